/* Training's cards: the player's inputs on the left, and on the right the latest exchange and the
 * dummy. */
#include "show.h"

#include <ctype.h>

static const float MARGIN = 16, PADDING = 12, GAP = 8, TOP = RP_SHARED_HUD_HEIGHT + 8;
static const float ROW = 28, HISTORY_WIDTH = 176, CARD_WIDTH = 232, HINT_ROOM = 72;
static const float EXCHANGE_HEIGHT = 152;
enum { MOST_TICKS_SHOWN = 99 };

static rp_text_style small(rp_ink ink, rp_align align)
{
    return (rp_text_style){.size = 15, .ink = ink, .align = align};
}

/* Forward is towards the opponent, whichever side of the picture that is. */
static void draw_arrow(rp_ui *ui, rp_vec2 at, duel_gesture gesture, float facing)
{
    rp_vec3 way = rp_unit(rp_v3(facing * gesture.forward, facing * gesture.right, 0));
    if (!gesture.forward && !gesture.right) {
        rp_ui_disc(ui, at, 3, RP_INK_QUIET);
        return;
    }
    rp_ui_line(ui, (rp_vec2){at.x - 9 * way.x, at.y - 9 * way.y}, at, 4, RP_INK_TEXT);
    rp_ui_polygon(ui,
                  (const rp_vec2[]){{at.x + 10 * way.x, at.y + 10 * way.y},
                                    {at.x - 7 * way.y - way.x, at.y + 7 * way.x - way.y},
                                    {at.x + 7 * way.y - way.x, at.y - 7 * way.x - way.y}},
                  3, RP_INK_TEXT);
}

/* As the player's own buttons; without a player, in words. */
static void draw_buttons(rp_ui *ui, rp_vec2 at, duel_gesture gesture, const rp_controls *prompts)
{
    const struct {
        bool is_held;
        const char *action;
    } buttons[] = {{gesture.punch, "punch"},
                   {gesture.heavy, "heavy"},
                   {gesture.kick, "kick"},
                   {gesture.block, "block"},
                   {gesture.dodge, "dodge"}};
    rp_label text = {0};
    for (int i = 0; i < RP_COUNT(buttons); i++)
        if (buttons[i].is_held)
            text = rp_label_of(prompts ? "%s{%s} " : "%s%s ", text.text, buttons[i].action);
    rp_ui_text(ui, at, text.text,
               (rp_text_style){.size = 16, .width = HISTORY_WIDTH - 84, .prompts = prompts});
}

static void draw_history(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    const duel_state *state = stage->state;
    duel_corner own = pane->seat == DUEL_RED ? DUEL_RED : DUEL_BLUE;
    duel_corner driven = state->training.is_recording ? DUEL_RED : own;
    const duel_history *history = &state->training.histories[driven];
    rp_vec3 right = rp_camera_ground(pane->camera, (rp_vec2){1, 0});
    float facing = rp_dot(right, rp_heading(state->boxers[driven].body.yaw)) < 0 ? -1 : 1;
    int rows = rp_min_int(history->count, (int)((pane->area.height - TOP - HINT_ROOM) / ROW) - 2);
    rp_rect card = {pane->area.x + MARGIN, pane->area.y + TOP, HISTORY_WIDTH,
                    (rows + 1) * ROW + PADDING};
    float left = card.x + PADDING, y = card.y + 20;
    rp_ui_card(ui, card);
    rp_ui_text(ui, (rp_vec2){left, y}, "Inputs", small(RP_INK_TEXT, RP_ALIGN_LEFT));
    rp_ui_text(ui, (rp_vec2){left + HISTORY_WIDTH - 2 * PADDING, y}, "ticks",
               small(RP_INK_QUIET, RP_ALIGN_RIGHT));
    for (const duel_held_gesture *row = history->rows; row < history->rows + rows; row++) {
        y += ROW;
        draw_arrow(ui, (rp_vec2){left + 10, y}, row->gesture, facing);
        draw_buttons(ui, (rp_vec2){left + 30, y}, row->gesture, stage->controls[own]);
        rp_ui_text(ui, (rp_vec2){left + HISTORY_WIDTH - 2 * PADDING, y},
                   rp_label_of("%d%s", rp_min_int(row->ticks, MOST_TICKS_SHOWN),
                               row->ticks > MOST_TICKS_SHOWN ? "+" : "")
                       .text,
                   small(RP_INK_QUIET, RP_ALIGN_RIGHT));
    }
}

/* "front_kick" is "Front kick". */
static rp_label title_of(const rp_attack *attack)
{
    rp_label title = rp_label_of("%s", attack->id);
    for (char *letter = title.text; *letter; letter++)
        *letter = *letter == '_' ? ' ' : *letter;
    title.text[0] = (char)toupper((unsigned char)title.text[0]);
    return title;
}

/* A bar of the three phases to scale, over their lengths in ticks. */
static void draw_phases(rp_ui *ui, rp_rect place, const rp_attack *attack)
{
    static const char *const names[] = {"windup", "active", "recovery"};
    const int ticks[] = {rp_ticks_in(attack->windup), rp_ticks_in(attack->active),
                         rp_ticks_in(attack->recovery)};
    float x = place.x, per_tick = place.width / rp_max_int(ticks[0] + ticks[1] + ticks[2], 1);
    for (int i = 0; i < RP_COUNT(ticks); i++) {
        rp_ink ink = duel_phase_ink(RP_COMBAT_WINDUP + i);
        float column = place.x + place.width * (i + 0.5f) / RP_COUNT(ticks);
        rp_ui_box(ui, (rp_rect){x, place.y, rp_max(ticks[i] * per_tick - 2, 1), 8}, 2, ink);
        rp_ui_text(ui, (rp_vec2){column, place.y + 22}, rp_label_of("%d", ticks[i]).text,
                   (rp_text_style){.size = 18, .ink = ink, .align = RP_ALIGN_CENTRE});
        rp_ui_text(ui, (rp_vec2){column, place.y + 40}, names[i],
                   (rp_text_style){
                       .size = 14, .ink = RP_INK_QUIET, .align = RP_ALIGN_CENTRE, .regular = true});
        x += ticks[i] * per_tick;
    }
}

static void draw_row(rp_ui *ui, rp_rect card, float down, const char *title, rp_label value,
                     rp_ink ink)
{
    float room = card.width - 2 * PADDING - GAP;
    room -= rp_ui_text(ui, (rp_vec2){card.x + card.width - PADDING, card.y + down}, value.text,
                       (rp_text_style){.size = 18, .ink = ink, .align = RP_ALIGN_RIGHT});
    rp_ui_text(ui, (rp_vec2){card.x + PADDING, card.y + down}, title,
               (rp_text_style){.size = 16, .width = room});
}

static void draw_exchange(const rp_stage *stage, rp_rect card, rp_ui *ui)
{
    static const char *const outcomes[] = {
        [RP_BLOW_PARRIED] = "parried",          [RP_BLOW_BLOCKED] = "blocked",
        [RP_BLOW_GUARD_BROKE] = "guard broken", [RP_BLOW_HIT] = "hit",
        [RP_BLOW_KNOCKDOWN] = "knockdown",      [RP_BLOW_KILLED] = "knockout"};
    const duel_state *state = stage->state;
    const duel_exchange *exchange = &state->training.exchange;
    rp_ui_card(ui, card);
    if (exchange->attacker == RP_NO_SEAT) {
        rp_ui_paragraph(
            ui, (rp_vec2){card.x + card.width / 2, card.y + 48},
            "Land a blow to see its damage, and who is free first.",
            (rp_text_style){16, RP_INK_QUIET, RP_ALIGN_CENTRE, .width = card.width - 4 * PADDING});
        return;
    }
    const rp_attack *attack = &duel_rules_of(stage)->attacks[exchange->attack];
    rp_label damage = rp_label_of("%.3g", exchange->damage);
    if (exchange->combo_damage > exchange->damage)
        damage = rp_label_of("%s (%.3g in all)", damage.text, exchange->combo_damage);
    draw_row(ui, card, 20, title_of(attack).text, rp_label_of("%s", outcomes[exchange->outcome]),
             duel_corner_ink(exchange->attacker));
    draw_phases(ui, (rp_rect){card.x + PADDING, card.y + 38, card.width - 2 * PADDING, 0}, attack);
    draw_row(ui, card, 106, "Damage", damage, RP_INK_TEXT);
    draw_row(ui, card, 132, "Advantage", rp_label_of("%+d ticks", exchange->advantage),
             exchange->advantage < 0 ? RP_INK_BAD : RP_INK_GOOD);
}

static rp_label dummy_doing(const duel_training *training)
{
    static const char *const modes[] = {[DUEL_DUMMY_STANDS] = "stands",
                                        [DUEL_DUMMY_BLOCKS] = "blocks",
                                        [DUEL_DUMMY_FIGHTS] = "fights",
                                        [DUEL_DUMMY_REPEATS] = "repeats"};
    if (training->is_recording)
        return rp_label_of("recording %.1f s", training->tape_length * RP_TICK);
    bool is_blank = training->dummy == DUEL_DUMMY_REPEATS && training->tape_length == 0;
    return rp_label_of("%s", is_blank ? "nothing to repeat" : modes[training->dummy]);
}

static void draw_dummy(const rp_stage *stage, rp_rect card, rp_ui *ui)
{
    const duel_state *state = stage->state;
    const duel_training *training = &state->training;
    const rp_controls *prompts = stage->controls[DUEL_BLUE];
    const char *const lines[] = {"{next_dummy} Change the dummy",
                                 training->is_recording ? "{record} Stop recording"
                                                        : "{record} Record its moves",
                                 "{reset} Start over"};
    int line_count = prompts ? RP_COUNT(lines) : 0;
    card.height = 56 + line_count * ROW;
    rp_ui_card(ui, card);
    draw_row(ui, card, 20, "Dummy", dummy_doing(training),
             training->is_recording ? RP_INK_BAD : RP_INK_GOLD);
    float share = 0;
    if (training->is_recording)
        share = training->tape_length * RP_TICK / DUEL_RECORDING_SECONDS;
    else if (training->dummy == DUEL_DUMMY_REPEATS)
        share = training->tape_at / rp_max(training->tape_length, 1);
    rp_ui_bar(ui, (rp_rect){card.x + PADDING, card.y + 38, card.width - 2 * PADDING, 4}, share,
              training->is_recording ? RP_INK_BAD : RP_INK_GOLD);
    for (int i = 0; i < line_count; i++)
        rp_ui_text(
            ui, (rp_vec2){card.x + PADDING, card.y + 62 + i * ROW}, lines[i],
            (rp_text_style){.size = 16, .width = card.width - 2 * PADDING, .prompts = prompts});
}

/* A person has taken the dummy's place. */
static void draw_sparring(const rp_stage *stage, rp_rect card, rp_ui *ui)
{
    const rp_controls *prompts = stage->controls[DUEL_BLUE];
    card.height = 40 + (prompts ? ROW : 0);
    rp_ui_card(ui, card);
    draw_row(ui, card, 20, "Red corner", rp_label_of("a player"), RP_INK_GOLD);
    if (prompts)
        rp_ui_text(
            ui, (rp_vec2){card.x + PADDING, card.y + 20 + ROW}, "{reset} Start over",
            (rp_text_style){.size = 16, .width = card.width - 2 * PADDING, .prompts = prompts});
}

void duel_draw_training(const rp_stage *stage, const rp_pane *pane, rp_ui *ui)
{
    rp_rect area = pane->area;
    rp_rect card = {area.x + area.width - MARGIN - CARD_WIDTH, area.y + TOP, CARD_WIDTH,
                    EXCHANGE_HEIGHT};
    draw_history(stage, pane, ui);
    draw_exchange(stage, card, ui);
    card.y += card.height + GAP;
    if (duel_has_dummy(stage))
        draw_dummy(stage, card, ui);
    else
        draw_sparring(stage, card, ui);
}
