#include "shell/cup/cards.h"

#include "shell/couch/seating.h"
#include "shell/flow.h"
#include "shell/lobby/badges.h"
#include "shell/match/hud.h"
#include "shell/sounds/sounds.h"
#include "shell/widgets/lettering.h"

static const float TABLE_HEADER = 56, PADDING = 8, LEAST_TABLE = 376, MOST_TABLE = 456;
static const float TABLE_SHARE = 0.34f; /* of the screen's width */
static const float DEAF_SECONDS = 0.5f; /* a thumb that is still playing skips nothing */

/* On the briefing, Start is for starting. */
bool rp_cup_mind_couch(rp_shell *shell)
{
    const rp_couch *couch = &shell->couch;
    rp_seating_admit(shell, false);
    bool wants_menu =
        rp_couch_any_pressed(couch, RP_MENU_SELECT) ||
        (rp_couch_any_pressed(couch, RP_MENU_START) && shell->screen != &rp_cup_briefing_screen) ||
        (rp_couch_any_pressed(couch, RP_MENU_BACK) && rp_shell_screen_age(shell) > DEAF_SECONDS);
    if (wants_menu)
        rp_shell_show(shell, &rp_pause_screen);
    return shell->screen != &rp_pause_screen;
}

void rp_cup_hear_couch(rp_shell *shell, bool each)
{
    const unsigned everyone = (1u << RP_MAX_LOCAL_SEATS) - 1;
    const rp_couch *couch = &shell->couch;
    if (!rp_cup_mind_couch(shell) || rp_shell_screen_age(shell) < DEAF_SECONDS)
        return;
    unsigned players = 0;
    for (int player = 0; player < couch->player_count; player++)
        if (rp_pressed(rp_couch_menu(couch, couch->players[player].device), RP_MENU_ACCEPT))
            players |= each ? 1u << player : everyone;
    if (couch->devices.pointer.clicked || rp_couch_any_pressed(couch, RP_MENU_START))
        players = everyone;
    if (players) {
        rp_cup_run_say_ready(shell, players);
        rp_sounds_tone(shell, RP_TONE_TOGGLE_ON);
    }
}

const rp_controls *rp_cup_prompts(const rp_shell *shell)
{
    const rp_couch *couch = &shell->couch;
    return rp_couch_menu(couch, couch->last_used);
}

static rp_label awaited(const rp_shell *shell, bool *is_here)
{
    const rp_cup *cup = &shell->cup.cup;
    int bout = cup->phase == RP_CUP_BRACKET ? rp_cup_next_bout(cup) : -1, pair = 2 * bout;
    rp_label words = {""};
    *is_here = false;
    for (int seat = 0; seat < cup->entrant_count; seat++) {
        const rp_cup_seat *one = &cup->seats[seat];
        if (!rp_cup_seat_is_played(one) || one->is_ready ||
            (bout >= 0 && cup->slots[pair] != seat && cup->slots[pair + 1] != seat))
            continue;
        *is_here |= rp_cup_run_is_local(shell, seat);
        words = words.text[0] ? rp_label_of("Waiting for the others")
                              : rp_label_of("Waiting for %s", one->who.name);
    }
    return words;
}

void rp_cup_draw_footer(const rp_shell *shell, const char *action)
{
    const rp_cup *cup = &shell->cup.cup;
    rp_vec2 middle = {shell->area.width / 2, shell->area.height - RP_CUP_FOOTER / 2};
    rp_text_style style = {.size = 20, .width = shell->area.width / 2};
    bool is_here;
    rp_label words = awaited(shell, &is_here), notice = rp_hud_online_notice(shell);
    if (shell->meeting.room && shell->meeting.room->phase != RP_ROOM_OPEN) {
        rp_ui_pill(shell->ui, middle, notice.text[0] ? notice.text : "Reconnecting…", style,
                   RP_INK_CARD);
        return;
    }
    if (is_here) {
        words = rp_label_of("%s", action);
        style.ink = RP_INK_DARK;
        style.prompts = rp_cup_prompts(shell);
    }
    if (cup->seconds_left == 0)
        rp_ui_pill(shell->ui, middle, "Getting ready…", (rp_text_style){.size = 20}, RP_INK_CARD);
    else if (words.text[0])
        rp_ui_pill(shell->ui, middle, rp_label_of("%s  ·  %d", words.text, cup->seconds_left).text,
                   style, is_here ? RP_INK_GOLD : RP_INK_CARD);
}

void rp_cup_draw_heading(const rp_shell *shell, rp_vec2 middle, float width, const char *title,
                         const char *line)
{
    const float size = 56, under = 56;
    rp_lettering name = {.text = title, .size = size};
    name.size *= rp_min(1, width / rp_max(rp_lettering_width(shell->ui, &name), 1));
    rp_lettering_draw(
        shell->ui, (rp_vec2){middle.x - rp_lettering_width(shell->ui, &name) / 2, middle.y}, &name);
    if (line[0])
        rp_ui_pill(shell->ui, (rp_vec2){middle.x, middle.y + under}, line,
                   (rp_text_style){.size = 20, .width = width - 2 * RP_CUP_MARGIN}, RP_INK_CARD);
}

rp_label rp_cup_round_label(const rp_cup *cup, int round)
{
    return round == cup->round_count - 1
               ? rp_label_of("Last round: double points")
               : rp_label_of("Round %d of %d", round + 1, cup->round_count);
}

rp_label rp_cup_bracket_news(const rp_cup *cup)
{
    int bout = rp_cup_next_bout(cup), pair = 2 * bout;
    if (bout < 0)
        return rp_label_of("%s wins the final",
                           cup->seats[cup->slots[cup->slot_count - 1]].who.name);
    return rp_label_of("%s: %s against %s", rp_cup_bout_title(cup, bout),
                       cup->seats[cup->slots[pair]].who.name,
                       cup->seats[cup->slots[pair + 1]].who.name);
}

static void draw_place(rp_ui *ui, rp_vec2 centre, int place)
{
    const float radius = 15;
    if (place >= 1 && place <= RP_GOLD)
        rp_badge_medal(ui, centre, radius, RP_GOLD + 1 - place);
    else
        rp_ui_text(ui, centre, place ? rp_label_of("%d", place).text : "–",
                   (rp_text_style){.size = 20, .ink = RP_INK_QUIET, .align = RP_ALIGN_CENTRE});
}

void rp_cup_draw_row(const rp_shell *shell, rp_rect box, const rp_cup_row *row)
{
    const float corner = 8, place_width = 48, stripe = 6, figure_width = 60;
    const rp_ink ground = 0x232e49ffu;
    rp_ui *ui = shell->ui;
    const rp_cup_seat *seat = &shell->cup.cup.seats[row->seat];
    rp_ink ink = rp_ink_of_seat(&seat->who);
    float y = box.y + box.height / 2, right = box.x + box.width - 1.5f * PADDING;
    rp_rect bar = {box.x + place_width, box.y, box.width - place_width, box.height};
    rp_ui_box(ui, bar, corner, ground);
    bar.width = rp_max(bar.width * row->share, 2 * corner);
    if (row->share > 0)
        rp_ui_box(ui, bar, corner, rp_ink_faded(ink, 0.3f));
    rp_ui_box(ui, (rp_rect){bar.x, bar.y, stripe, bar.height}, stripe / 2, ink);
    draw_place(ui, (rp_vec2){box.x + place_width / 2 - 2, y}, row->place);

    rp_ui_text(ui, (rp_vec2){right, y}, row->figure.text,
               (rp_text_style){.size = 26, .align = RP_ALIGN_RIGHT});
    right -= row->figure.text[0] ? figure_width : 0;
    right -= rp_ui_text(ui, (rp_vec2){right, y}, row->note.text,
                        (rp_text_style){.size = 18,
                                        .ink = row->note_ink ? row->note_ink : RP_INK_QUIET,
                                        .align = RP_ALIGN_RIGHT,
                                        .width = box.width / 3});
    bool is_cpu = !rp_cup_seat_is_played(seat);
    const char *tag = seat->is_away ? "AWAY" : is_cpu ? "CPU" : "";
    rp_text_style small = {.size = 12, .ink = seat->is_away ? RP_INK_WARNING : RP_INK_QUIET};
    float left = bar.x + stripe + 1.5f * PADDING;
    float room = right - left - rp_ui_text_width(ui, tag, small) - 2 * PADDING;
    left += rp_ui_text(ui, (rp_vec2){left, y}, seat->who.name,
                       (rp_text_style){.size = 22, .width = room});
    rp_ui_text(ui, (rp_vec2){left + PADDING, y + 2}, tag, small);
}

rp_rect rp_cup_table_card(const rp_shell *shell, int rows, float bottom)
{
    const float widest_layout = 1440;
    float width = rp_clamp(shell->area.width * TABLE_SHARE, LEAST_TABLE, MOST_TABLE);
    float height = TABLE_HEADER + rows * RP_CUP_ROW + PADDING;
    float margin = RP_CUP_MARGIN + rp_max(shell->area.width - widest_layout, 0) / 2;
    return (rp_rect){shell->area.width - margin - width, (bottom - height) / 2, width, height};
}

void rp_cup_draw_table_card(rp_ui *ui, rp_rect card, const char *title, const char *aside)
{
    float y = card.y + TABLE_HEADER / 2;
    rp_ui_card(ui, card);
    float taken =
        rp_ui_text(ui, (rp_vec2){card.x + card.width - 2.5f * PADDING, y + 2}, aside,
                   (rp_text_style){.size = 16, .ink = RP_INK_QUIET, .align = RP_ALIGN_RIGHT});
    rp_ui_text(ui, (rp_vec2){card.x + 2 * PADDING, y}, title,
               (rp_text_style){.size = 26, .width = card.width - taken - 6 * PADDING});
}

rp_rect rp_cup_table_row(rp_rect card, float rank)
{
    return (rp_rect){card.x + PADDING, card.y + TABLE_HEADER + rank * RP_CUP_ROW,
                     card.width - 2 * PADDING, RP_CUP_ROW - PADDING / 2};
}

void rp_cup_draw_trophy(rp_ui *ui, rp_vec2 centre, float height)
{
    static const rp_vec2 bowl[] = {{-0.3f, -0.5f}, {0.3f, -0.5f},   {0.27f, -0.16f}, {0.16f, 0.04f},
                                   {0, 0.12f},     {-0.16f, 0.04f}, {-0.27f, -0.16f}};
    rp_vec2 corners[RP_COUNT(bowl)];
    for (int i = 0; i < RP_COUNT(bowl); i++)
        corners[i] = (rp_vec2){centre.x + bowl[i].x * height, centre.y + bowl[i].y * height};
    for (int side = -1; side <= 1; side += 2)
        rp_ui_ring(ui, (rp_vec2){centre.x + side * 0.3f * height, centre.y - 0.25f * height},
                   0.14f * height, 0.06f * height, 1, RP_INK_WARNING);
    rp_ui_box(ui, (rp_rect){centre.x - 0.05f * height, centre.y, 0.1f * height, 0.4f * height}, 0,
              RP_INK_WARNING);
    rp_ui_box(ui,
              (rp_rect){centre.x - 0.22f * height, centre.y + 0.36f * height, 0.44f * height,
                        0.14f * height},
              0.04f * height, RP_INK_GOLD);
    rp_ui_polygon(ui, corners, RP_COUNT(corners), RP_INK_GOLD);
}

/* Beside the prompt. */
rp_rect rp_cup_toast_room(const rp_shell *shell)
{
    const float half_prompt = 192;
    return (rp_rect){RP_CUP_MARGIN, shell->area.height - RP_CUP_FOOTER + PADDING / 2,
                     shell->area.width / 2 - half_prompt - RP_CUP_MARGIN, RP_CUP_FOOTER - PADDING};
}
