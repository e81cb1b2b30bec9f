/* The boxers' panels and the clock along the top, and the hints along the bottom. */
#include "show.h"

#include <string.h>

static const float MARGIN = 16, PADDING = 14, GAP = 8;
static const float PANEL_HEIGHT = 80, MOST_PANEL_WIDTH = 560, CLOCK_WIDTH = 104;
static const float LOW_HEALTH = 0.25f, BLINKS_A_SECOND = 3, HURRY_SECONDS = 10;
static const float TRAIL_WAIT = 0.6f, TRAIL_SPEED = 0.5f; /* seconds, and bars a second */
static const float NOTE_SECONDS = 0.8f, COMBO_SECONDS = 1.2f;
static const float HINT_SECONDS = 12; /* of the first round */
static const rp_ink STAMINA = 0x5fd4e8ffu;

void duel_hud_react(const rp_stage *stage, const rp_event *event)
{
    duel_show *show = stage->own;
    if (event->kind == DUEL_EVENT_WINDED)
        show->corners[event->seat].winded_left = NOTE_SECONDS;
}

void duel_hud_update(const rp_stage *stage)
{
    duel_show *show = stage->own;
    const duel_state *state = stage->state;
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++) {
        const duel_boxer *boxer = &state->boxers[corner];
        duel_corner_show *own = &show->corners[corner];
        float health = boxer->body.health / duel_rules_of(stage)->health;
        own->trail_wait = health < own->health ? TRAIL_WAIT : own->trail_wait - stage->seconds;
        own->health = health;
        own->trail =
            rp_max(own->trail - (own->trail_wait < 0) * TRAIL_SPEED * stage->seconds, health);
        own->winded_left = rp_max(own->winded_left - stage->seconds, 0);
        own->combo_left = rp_max(own->combo_left - stage->seconds, 0);
        if (boxer->combo > 1 && boxer->combo > own->last_combo) {
            own->combo = boxer->combo;
            own->combo_left = COMBO_SECONDS;
        }
        own->last_combo = boxer->combo;
    }
}

static bool can_attack(const rp_combat_rules *rules, float stamina)
{
    for (int i = 0; i < rules->attack_count; i++)
        if (stamina >= rules->attacks[i].cost)
            return true;
    return false;
}

duel_note duel_note_of(const rp_stage *stage, duel_corner corner)
{
    const duel_show *show = stage->own;
    const duel_state *state = stage->state;
    const duel_boxer *boxer = &state->boxers[corner];
    rp_combat_phase phase = boxer->body.phase;
    if (phase == RP_COMBAT_DEAD)
        return (duel_note){"knocked out", RP_INK_BAD};
    if (state->phase != DUEL_FIGHTING)
        return (duel_note){0};
    if (phase == RP_COMBAT_DOWN)
        return (duel_note){"down!", RP_INK_BAD};
    if (phase == RP_COMBAT_STUNNED)
        return (duel_note){boxer->setback.kind == DUEL_GUARD_BROKEN ? "guard broken" : "stunned",
                           RP_INK_WARNING};
    if (boxer->setback.kind == DUEL_PARRIED_IT && boxer->setback.age * RP_TICK < NOTE_SECONDS)
        return (duel_note){"parry!", DUEL_INK_PARRY};
    if (boxer->body.blocking)
        return (duel_note){boxer->is_assisted ? "Assist blocks" : "blocking", RP_INK_TEXT};
    if (show->corners[corner].winded_left > 0 ||
        !can_attack(duel_rules_of(stage), boxer->body.stamina))
        return (duel_note){"winded", RP_INK_WARNING};
    return (duel_note){0};
}

/* Red's panel mirrors blue's, so places in one are measured outwards from the clock. */
typedef struct panel {
    rp_ui *ui;
    float inner, way; /* x of its inner edge, and which way is outwards */
    float top, width;
    rp_align inwards; /* for text that starts at the outer edge */
} panel;

static rp_vec2 point_in(const panel *box, float out, float down)
{
    return (rp_vec2){box->inner + box->way * out, box->top + down};
}

static rp_rect rect_in(const panel *box, float out, float down, float width, float height)
{
    rp_vec2 corner = point_in(box, box->way > 0 ? out : out + width, down);
    return (rp_rect){corner.x, corner.y, width, height};
}

/* `place` is within the panel. */
static void fill(const panel *box, rp_rect place, float share, rp_ink ink)
{
    float width = place.width * rp_clamp(share, 0, 1);
    if (width > 0)
        rp_ui_box(box->ui, rect_in(box, place.x, place.y, rp_max(width, 2), place.height),
                  rp_min(place.height / 2, 5), ink);
}

static rp_ink health_ink(const rp_stage *stage, float share)
{
    const duel_state *state = stage->state;
    bool blinks = state->phase == DUEL_FIGHTING && !stage->reduced_motion;
    if (share >= LOW_HEALTH)
        return RP_INK_GOOD;
    return blinks && fmodf(stage->clock * BLINKS_A_SECOND, 1) < 0.4f ? 0xffb3adffu : RP_INK_BAD;
}

static void draw_bars(const rp_stage *stage, duel_corner corner, const panel *box)
{
    const int poise_marks = 5;
    const duel_show *show = stage->own;
    const duel_state *state = stage->state;
    const rp_combatant *body = &state->boxers[corner].body;
    const rp_combat_rules *rules = duel_rules_of(stage);
    const duel_corner_show *own = &show->corners[corner];
    float width = box->width - 2 * PADDING;
    rp_rect health = {PADDING, 36, width, 20}, stamina = {PADDING, 62, 0.68f * width, 8};
    fill(box, health, 1, RP_INK_TRACK);
    fill(box, health, own->trail, 0xfff1c9ffu);
    fill(box, health, own->health, health_ink(stage, own->health));
    fill(box, stamina, 1, RP_INK_TRACK);
    fill(box, stamina, body->stamina / rules->stamina,
         own->winded_left > 0 || !can_attack(rules, body->stamina) ? RP_INK_WARNING : STAMINA);
    float pitch = (width - stamina.width - GAP) / poise_marks;
    for (int i = 0; i < poise_marks; i++) {
        rp_rect mark = {PADDING + stamina.width + GAP + 3 + i * pitch, 64, pitch - 3, 4};
        fill(box, mark, 1, RP_INK_TRACK);
        fill(box, mark, poise_marks * body->poise / rules->poise - i, DUEL_INK_POISE);
    }
}

/* Returns the width that they take. */
static float draw_wins(const panel *box, int wins, int to_win)
{
    const float pitch = 22, radius = 8;
    for (int i = 0; i < to_win; i++) {
        rp_vec2 at = point_in(box, PADDING + radius + i * pitch, 19);
        if (i < wins)
            rp_ui_disc(box->ui, at, radius, RP_INK_GOLD);
        else
            rp_ui_ring(box->ui, at, radius - 1, 2, 1, rp_ink_faded(RP_INK_QUIET, 0.6f));
    }
    return to_win * pitch;
}

static rp_label role_of(const rp_stage *stage, duel_corner corner)
{
    static const char *const levels[] = {"Easy", "Normal", "Hard", "Expert"};
    const rp_seat *seat = &stage->setup->seats[corner];
    if (seat->kind != RP_SEAT_CPU)
        return rp_label_of("%s", seat->assist ? "Assist" : "");
    if (stage->setup->mode == DUEL_TRAINING && corner == DUEL_RED)
        return rp_label_of("Dummy");
    return rp_label_of("%s CPU", levels[seat->difficulty]);
}

const char *duel_tag_of(const rp_stage *stage, duel_corner corner)
{
    duel_corner other = duel_other(corner);
    bool other_is_elsewhere =
        stage->setup->seats[other].kind == RP_SEAT_PLAYER && !stage->controls[other];
    if (stage->controls[corner] && other_is_elsewhere)
        return "YOU";
    return corner == DUEL_BLUE ? "BLUE" : "RED";
}

static void draw_name(const rp_stage *stage, duel_corner corner, const panel *box, float least_out)
{
    const float tag = 48, edge = 2, roomy = 72, least_name = 32; /* points */
    const char *word = duel_tag_of(stage, corner);
    float out = box->width - PADDING - tag;
    if (strcmp(word, "YOU") == 0)
        rp_ui_box(box->ui, rect_in(box, out - edge, 9 - edge, tag + 2 * edge, 20 + 2 * edge),
                  5 + edge, RP_INK_TEXT);
    rp_ui_box(box->ui, rect_in(box, out, 9, tag, 20), 5, duel_corner_ink(corner));
    rp_ui_text(box->ui, point_in(box, out + tag / 2, 19), word,
               (rp_text_style){.size = 14, .ink = RP_INK_DARK, .align = RP_ALIGN_CENTRE});
    float mark = rp_stage_draw_mark(
        stage, corner, rect_in(box, least_out, 9, out - least_out - least_name - 2 * GAP, 20),
        corner == DUEL_BLUE ? RP_ALIGN_RIGHT : RP_ALIGN_LEFT);
    least_out += mark > 0 ? mark + GAP : 0;
    out -= GAP;
    out -= GAP +
           rp_ui_text(box->ui, point_in(box, out, 19), stage->setup->seats[corner].name,
                      (rp_text_style){.size = 22, .align = box->inwards, .width = out - least_out});
    if (out - least_out > roomy)
        rp_ui_text(
            box->ui, point_in(box, out, 21), role_of(stage, corner).text,
            (rp_text_style){
                .size = 15, .ink = RP_INK_QUIET, .align = box->inwards, .width = out - least_out});
}

/* Under the panel, from `out` onwards or else backwards. */
static void draw_tag(const panel *box, float out, float way, const char *text, rp_ink patch)
{
    rp_text_style style = {.size = 18, .ink = RP_INK_DARK};
    float half = rp_ui_text_width(box->ui, text, style) / 2 + 0.6f * style.size;
    rp_ui_pill(box->ui, point_in(box, out + way * half, PANEL_HEIGHT + 18), text, style, patch);
}

/* The lamps would shine through a single one. */
static void draw_solid_card(rp_ui *ui, rp_rect box)
{
    rp_ui_card(ui, box);
    rp_ui_card(ui, box);
}

static void draw_panel(const rp_stage *stage, duel_corner corner, rp_rect area, rp_ui *ui)
{
    const duel_show *show = stage->own;
    const duel_state *state = stage->state;
    float way = corner == DUEL_BLUE ? -1 : 1, from_middle = CLOCK_WIDTH / 2 + GAP;
    panel box = {ui,
                 area.x + area.width / 2 + way * from_middle,
                 way,
                 area.y + MARGIN,
                 rp_min(area.width / 2 - from_middle - MARGIN, MOST_PANEL_WIDTH),
                 corner == DUEL_BLUE ? RP_ALIGN_LEFT : RP_ALIGN_RIGHT};
    draw_solid_card(ui, rect_in(&box, 0, 0, box.width, PANEL_HEIGHT));
    draw_bars(stage, corner, &box);
    float taken = PADDING;
    if (stage->setup->mode != DUEL_TRAINING)
        taken += draw_wins(&box, state->boxers[corner].stats[DUEL_STAT_ROUNDS_WON],
                           duel_format_of(stage->setup).rounds_to_win);
    draw_name(stage, corner, &box, taken);

    duel_note note = duel_note_of(stage, corner);
    if (note.text)
        draw_tag(&box, 0, 1, note.text, note.ink);
    if (show->corners[corner].combo_left > 0)
        draw_tag(&box, box.width, -1, rp_label_of("%d hits", show->corners[corner].combo).text,
                 RP_INK_GOLD);
}

static void draw_clock(const rp_stage *stage, rp_rect area, rp_ui *ui)
{
    const duel_state *state = stage->state;
    bool is_training = stage->setup->mode == DUEL_TRAINING;
    float middle = area.x + area.width / 2, top = area.y + MARGIN;
    int left = rp_max_int(
        duel_format_of(stage->setup).round_seconds - state->round_ticks / RP_TICK_RATE, 0);
    draw_solid_card(ui, (rp_rect){middle - CLOCK_WIDTH / 2, top, CLOCK_WIDTH, PANEL_HEIGHT});
    rp_ui_text(ui, (rp_vec2){middle, top + 17},
               is_training ? "TRAINING" : rp_label_of("ROUND %d", state->round).text,
               (rp_text_style){.size = 15, .ink = RP_INK_QUIET, .align = RP_ALIGN_CENTRE});
    if (is_training) { /* it has no end */
        rp_ui_ring(ui, (rp_vec2){middle - 11, top + 50}, 11, 5, 1, RP_INK_TEXT);
        rp_ui_ring(ui, (rp_vec2){middle + 11, top + 50}, 11, 5, 1, RP_INK_TEXT);
        return;
    }
    rp_ui_text(ui, (rp_vec2){middle, top + 49}, rp_label_of("%d", left).text,
               (rp_text_style){.size = 44,
                               .ink = left > HURRY_SECONDS ? RP_INK_TEXT : RP_INK_WARNING,
                               .align = RP_ALIGN_CENTRE});
}

#define ATTACKS "{punch} Punch   {heavy} Uppercut   {kick} Kick"
#define DEFENCES "{block} Block   {dodge} Dodge"

static void draw_hint(const rp_stage *stage, duel_corner corner, rp_rect area, rp_ui *ui)
{
    const float roomy = 720, line = 40; /* points */
    const duel_state *state = stage->state;
    const rp_controls *prompts = stage->controls[corner];
    bool is_first = corner == duel_skipper(stage->setup);
    if (state->phase == DUEL_BREAK && is_first && state->phase_ticks * RP_TICK >= DUEL_SKIP_SECONDS)
        rp_ui_hint(ui, area, state->is_decided ? "{skip} Skip" : "{skip} Next round", prompts);

    bool is_early = state->round == 1 && state->round_ticks * RP_TICK < HINT_SECONDS;
    bool is_learning = is_early || stage->setup->mode == DUEL_TRAINING;
    if (state->phase != DUEL_INTRO && !(state->phase == DUEL_FIGHTING && is_learning))
        return;
    if (area.width < roomy)
        rp_ui_hint(ui, (rp_rect){area.x, area.y, area.width, area.height - line}, ATTACKS, prompts);
    rp_ui_hint(ui, area, area.width < roomy ? DEFENCES : ATTACKS "   " DEFENCES, prompts);
}

/* Two players have half of the width each, under their own panels. */
static void draw_hints(const rp_stage *stage, rp_rect area, rp_ui *ui)
{
    bool is_shared = stage->controls[DUEL_BLUE] && stage->controls[DUEL_RED];
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++) {
        rp_rect half = {area.x + corner * area.width / 2, area.y, area.width / 2, area.height};
        if (stage->controls[corner])
            draw_hint(stage, corner, is_shared ? half : area, ui);
    }
}

void duel_draw_hud(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    const duel_show *show = stage->own;
    if (stage->setup->mode == DUEL_TRAINING) {
        duel_draw_volumes(stage, pane, ui);
        duel_draw_training(stage, pane, ui);
    }
    duel_draw_flashes(stage, pane, ui);
    if (show->rerun.is_on) {
        duel_draw_letterbox(stage, pane->area, ui);
    } else {
        for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++)
            draw_panel(stage, corner, pane->area, ui);
        draw_clock(stage, pane->area, ui);
        duel_draw_banner(stage, pane->area, ui);
    }
    draw_hints(stage, pane->area, ui);
}
