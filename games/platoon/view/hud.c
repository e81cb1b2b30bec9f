/* A pane's HUD: the marks in the world, the Command kit's parts, the flag and the verdict. */
#include "show.h"

/* Points. */
static const struct score_size {
    float margin, padding, width, row, letters, bar;
} LARGE_SCORE = {16, 16, 208, 24, 16, 8}, SMALL_SCORE = {8, 12, 152, 16, 13, 6};

static const float MARGIN = 16;
static const float BANNER_HEIGHT = 128, BANNER_SECONDS = 0.25f, BANNER_STAYS = 2.9f;
static const char *const SIDES[] = {"Blue", "Red"};

static void draw_flag_score(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    platoon_battle battle = platoon_battle_of(stage);
    const platoon_state *state = battle.state;
    platoon_post *post = platoon_post_of(stage, pane->seat);
    const struct score_size *size = rp_command_is_compact(pane->area) ? &SMALL_SCORE : &LARGE_SCORE;
    rp_rect card = {pane->area.x + pane->area.width - size->margin - size->width,
                    pane->area.y + size->margin, size->width, (PLATOON_SIDES + 2) * size->row};
    float clock = state->ending == PLATOON_UNDECIDED ? rp_max(stage->clock, 0) : state->ended_at;
    int left = (int)ceilf(rp_max(platoon_time_limit(battle.world) - clock, 0));
    float x = card.x + size->padding, right = card.x + card.width - size->padding;
    float y = card.y + size->row, badge = size->row / 4, bar_x = x + size->row;
    rp_ui_card(ui, post->card = card);
    rp_ui_text(ui, (rp_vec2){x, y},
               state->flag_holder == PLATOON_NO_SIDE
                   ? "Take the flag"
                   : rp_label_of("%s holds it", SIDES[state->flag_holder]).text,
               (rp_text_style){.size = size->letters, .ink = platoon_ink_of(state->flag_holder)});
    rp_ui_text(
        ui, (rp_vec2){right, y}, platoon_minutes(left).text,
        (rp_text_style){.size = size->letters, .ink = RP_INK_QUIET, .align = RP_ALIGN_RIGHT});
    for (platoon_side side = 0; side < PLATOON_SIDES; side++) {
        y += size->row;
        platoon_draw_badge(ui, side, (rp_vec2){x + badge, y}, badge);
        rp_ui_bar(ui, (rp_rect){bar_x, y - size->bar / 2, right - bar_x, size->bar},
                  state->flag_ticks[side] * RP_TICK / PLATOON_FLAG_SECONDS, platoon_ink_of(side));
    }
}

rp_label platoon_explain(const rp_stage *stage)
{
    platoon_battle battle = platoon_battle_of(stage);
    const platoon_state *state = battle.state;
    if (state->ending == PLATOON_UNDECIDED)
        return rp_label_of("%s", "");
    if (state->winner == PLATOON_NO_SIDE)
        return rp_label_of("%s", state->ending == PLATOON_TIME_UP ? "Level when time ran out"
                                                                  : "Nobody is left standing");
    const char *winner = SIDES[state->winner];
    int standing = platoon_squad(battle, state->winner).count;
    if (battle.world->mode == PLATOON_ASSAULT && state->winner == PLATOON_BLUE)
        return rp_label_of("Every enemy down, with %d of %d standing", standing,
                           battle.world->layout->counts[PLATOON_BLUE]);
    if (battle.world->mode == PLATOON_ASSAULT)
        return rp_label_of("%s, with %d %s left",
                           state->ending == PLATOON_TIME_UP ? "Out of time" : "Squad lost",
                           standing, standing == 1 ? "enemy" : "enemies");
    if (state->ending == PLATOON_FLAG_HELD)
        return rp_label_of("%s held the flag for %d seconds", winner, PLATOON_FLAG_SECONDS);
    return state->ending == PLATOON_TIME_UP
               ? rp_label_of("%s was ahead when time ran out", winner)
               : rp_label_of("%s has the field, with %d standing", winner, standing);
}

static void draw_verdict(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    platoon_battle battle = platoon_battle_of(stage);
    float age = battle.state->since_ended * RP_TICK;
    float shown = rp_smoothstep(0, BANNER_SECONDS, rp_min(age, BANNER_STAYS - age));
    if (battle.state->ending == PLATOON_UNDECIDED || shown == 0)
        return;
    bool is_assault = battle.world->mode == PLATOON_ASSAULT;
    bool has_won = battle.state->winner == (int)platoon_side_at(stage, pane->seat);
    const char *title = has_won ? (is_assault ? "AREA CLEAR" : "VICTORY") : "DEFEAT";
    rp_ink ink = has_won ? RP_INK_GOLD : RP_INK_BAD;
    if (battle.state->winner == PLATOON_NO_SIDE) {
        title = "DRAW";
        ink = RP_INK_TEXT;
    }
    rp_rect band = {pane->area.x, pane->area.y + pane->area.height * 0.92f - BANNER_HEIGHT,
                    pane->area.width, BANNER_HEIGHT};
    rp_vec2 at = {band.x + band.width / 2, band.y + 48};
    rp_text_style style = {56, rp_ink_faded(ink, shown), RP_ALIGN_CENTRE,
                           .width = band.width - 2 * MARGIN};
    rp_ui_box(ui, band, 0, rp_ink_faded(RP_INK_CARD, shown));
    rp_ui_text(ui, at, title, style);
    style.size = 20;
    style.ink = rp_ink_faded(RP_INK_TEXT, shown);
    rp_ui_text(ui, (rp_vec2){at.x, at.y + 52}, platoon_explain(stage).text, style);
}

void platoon_draw_hud(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    platoon_battle battle = platoon_battle_of(stage);
    if (battle.state->ending == PLATOON_UNDECIDED) {
        platoon_draw_plans(stage, pane, ui);
        platoon_draw_tags(stage, pane, ui);
        platoon_draw_guide(stage, pane, ui);
    }
    if (stage->standings->over)
        return;
    if (battle.world->mode == PLATOON_VERSUS)
        draw_flag_score(stage, pane, ui);
    rp_command_hud hud;
    platoon_fill_hud(stage, pane, &hud);
    rp_command_desk_draw(platoon_post_of(stage, pane->seat)->desk, stage, pane, &hud, ui);
    draw_verdict(stage, pane, ui);
}
