/* The announcer's words, and the frame round a rerun. */
#include "show.h"

static const float FADE_SECONDS = 0.15f;
static const float BAND_TOP = RP_SHARED_HUD_HEIGHT + 8, TITLE_SIZE = 64, LINE_SIZE = 22;
static const float LEAST_BAND_WIDTH = 360, SLANT = 20, MARGIN = 24; /* points */
static const float LETTERBOX = 72;
static const rp_ink BLACK = 0x05070dffu;

static const char *name_of(const rp_stage *stage, int corner)
{
    return stage->setup->seats[corner].name;
}

static int wins_of(const duel_state *state, duel_corner corner)
{
    return state->boxers[corner].stats[DUEL_STAT_ROUNDS_WON];
}

static duel_banner round_banner(const rp_stage *stage, float age)
{
    const duel_state *state = stage->state;
    if (age >= DUEL_CALL_SECONDS)
        return (duel_banner){{"Fight!"},
                             .ink = RP_INK_GOLD,
                             .age = age - DUEL_CALL_SECONDS,
                             .left = DUEL_INTRO_SECONDS - age};
    duel_banner banner = {rp_label_of("Round %d", state->round), .ink = RP_INK_TEXT, .age = age,
                          .left = DUEL_CALL_SECONDS - age};
    bool is_level = wins_of(state, DUEL_BLUE) == wins_of(state, DUEL_RED);
    if (stage->setup->mode == DUEL_BOUT)
        banner.line = rp_label_of("One round decides it");
    else if (state->round == DUEL_MOST_ROUNDS)
        banner.line = rp_label_of("The last round");
    else if (is_level && wins_of(state, DUEL_BLUE) == DUEL_ROUNDS_TO_WIN - 1)
        banner.line = rp_label_of("The decider");
    else if (state->round == 1)
        banner.line = rp_label_of("First to %d rounds", DUEL_ROUNDS_TO_WIN);
    return banner;
}

static duel_banner break_banner(const rp_stage *stage, float age)
{
    const duel_state *state = stage->state;
    duel_verdict verdict = state->last_round;
    bool is_knockout = verdict.ending == DUEL_BY_KNOCKOUT, is_time = verdict.ending == DUEL_ON_TIME;
    duel_banner banner = {.ink = RP_INK_TEXT, .age = age, .left = DUEL_BREAK_SECONDS - age};
    if (verdict.winner == RP_NO_SEAT) {
        banner.title = rp_label_of("%s", is_knockout ? "Double K.O." : "Draw");
        banner.line = rp_label_of("%s", state->is_decided ? "Nobody takes the round"
                                                          : "The round is fought again");
        return banner;
    }
    banner.title = rp_label_of("%s", is_knockout ? "K.O." : is_time ? "Decision" : "Walkover");
    banner.line = rp_label_of("%s takes round %d%s", name_of(stage, verdict.winner), state->round,
                              is_time ? ", with more health" : "");
    if (verdict.ending == DUEL_BY_WALKOVER)
        banner.line = rp_label_of("%s has left", name_of(stage, duel_other(verdict.winner)));
    banner.ink = duel_corner_ink(verdict.winner);
    return banner;
}

rp_label duel_explain(const rp_stage *stage)
{
    const duel_state *state = stage->state;
    int winner = state->match.winner;
    if (!state->is_decided && state->phase != DUEL_OVER)
        return (rp_label){""};
    if (winner == RP_NO_SEAT)
        return rp_label_of("Nothing parts them");
    if (state->match.ending == DUEL_BY_WALKOVER)
        return rp_label_of("By walkover: %s left", name_of(stage, duel_other(winner)));
    if (state->match.ending == DUEL_ON_DAMAGE)
        return rp_label_of("On damage dealt");
    const char *means = state->match.ending == DUEL_BY_KNOCKOUT ? "knockout" : "decision";
    if (stage->setup->mode == DUEL_BOUT)
        return rp_label_of("By %s", means);
    return rp_label_of("%d–%d, by %s", wins_of(state, winner), wins_of(state, duel_other(winner)),
                       means);
}

static duel_banner match_banner(const rp_stage *stage, float age)
{
    const duel_state *state = stage->state;
    int winner = state->match.winner;
    if (winner == RP_NO_SEAT)
        return (duel_banner){{"Draw"}, duel_explain(stage), RP_INK_TEXT, age, INFINITY};
    return (duel_banner){rp_label_of("%s wins", name_of(stage, winner)), duel_explain(stage),
                         duel_corner_ink(winner), age, INFINITY};
}

duel_banner duel_banner_of(const rp_stage *stage)
{
    const duel_state *state = stage->state;
    float age = state->phase_ticks * RP_TICK;
    switch (state->phase) {
    case DUEL_INTRO: return round_banner(stage, age);
    case DUEL_BREAK: return break_banner(stage, age);
    case DUEL_OVER: return match_banner(stage, age + FADE_SECONDS); /* its ticks may stop at once */
    default: return (duel_banner){0};
    }
}

static void draw_slanted(rp_ui *ui, rp_rect box, rp_ink ink)
{
    float right = box.x + box.width, bottom = box.y + box.height;
    rp_ui_polygon(ui,
                  (const rp_vec2[]){{box.x + SLANT / 2, box.y},
                                    {right + SLANT / 2, box.y},
                                    {right - SLANT / 2, bottom},
                                    {box.x - SLANT / 2, bottom}},
                  4, ink);
}

void duel_draw_banner(const rp_stage *stage, rp_rect area, rp_ui *ui)
{
    const float stripe = 12;
    duel_banner banner = duel_banner_of(stage);
    if (!banner.title.text[0])
        return;
    float shown = rp_smoothstep(0, FADE_SECONDS, rp_min(banner.age, banner.left));
    float room = area.width - 6 * MARGIN, middle = area.x + area.width / 2, top = area.y + BAND_TOP;
    rp_text_style title = {TITLE_SIZE, rp_ink_faded(banner.ink, shown), RP_ALIGN_CENTRE,
                           .width = room};
    rp_text_style line = {LINE_SIZE, rp_ink_faded(RP_INK_TEXT, shown), RP_ALIGN_CENTRE,
                          .width = room};
    banner.title = rp_ui_keep_last_word(ui, banner.title.text, title);
    float width = rp_max(rp_ui_text_width(ui, banner.title.text, title),
                         rp_ui_text_width(ui, banner.line.text, line));
    width = rp_max(width + 3 * MARGIN, LEAST_BAND_WIDTH);
    if (!stage->reduced_motion)
        width *= rp_mix(1.3f, 1, shown);
    rp_rect band = {middle - width / 2, top, width, banner.line.text[0] ? 112 : 88};
    draw_slanted(ui, band, rp_ink_faded(RP_INK_CARD, shown));
    draw_slanted(ui, (rp_rect){band.x - 1.5f * stripe, top, stripe, band.height}, title.ink);
    draw_slanted(ui, (rp_rect){band.x + width + stripe / 2, top, stripe, band.height}, title.ink);
    rp_ui_text(ui, (rp_vec2){middle, top + 42}, banner.title.text, title);
    rp_ui_text(ui, (rp_vec2){middle, top + 91}, banner.line.text, line);
}

void duel_draw_letterbox(const rp_stage *stage, rp_rect area, rp_ui *ui)
{
    const duel_show *show = stage->own;
    duel_banner banner = duel_banner_of(stage);
    float y = area.y + LETTERBOX / 2, left = area.x + MARGIN;
    rp_ui_box(ui, (rp_rect){area.x, area.y, area.width, LETTERBOX}, 0, BLACK);
    rp_ui_box(ui, (rp_rect){area.x, area.y + area.height - LETTERBOX, area.width, LETTERBOX}, 0,
              BLACK);
    rp_ui_ring(ui, (rp_vec2){left + 14, y}, 14, 3, show->rerun.progress, RP_INK_GOLD);
    rp_ui_polygon(ui, (const rp_vec2[]){{left + 10, y - 7}, {left + 22, y}, {left + 10, y + 7}}, 3,
                  RP_INK_GOLD);
    float taken = rp_ui_text(ui, (rp_vec2){left + 40, y}, "Replay",
                             (rp_text_style){.size = 28, .ink = RP_INK_GOLD});
    rp_ui_text(ui, (rp_vec2){area.x + area.width - MARGIN, y},
               rp_label_of("%s  ·  %s", banner.title.text, banner.line.text).text,
               (rp_text_style){
                   .size = 24, .align = RP_ALIGN_RIGHT, .width = area.width - taken - 5 * MARGIN});
}
