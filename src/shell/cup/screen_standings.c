/* The cup's standings between rounds, and its podium. */
#include "shell/cup/cards.h"
#include "shell/cup/stage.h"
#include "shell/flow.h"
#include "shell/match/hud.h"
#include "shell/sounds/sounds.h"
#include "ui/canvas.h"

typedef enum item { AGAIN, LOBBY, STAY, LEAVE } item;

/* Points. */
static const float STRIP = 88, GAP = 8, FULL_TILE = 144, MOST_TILE = 216;
static const float HEADING_Y = 56, HEADING = 136;
/* Seconds: the points count up, and then the rows change places. */
static const float COUNT_FROM = 0.5f, COUNT_UNTIL = 1.4f, SORTED_AT = 2, FADE_SECONDS = 0.3f;
static const float MENU_AFTER = RP_PODIUM_CROWNING + 1.5f;

static int rank_of(const rp_cup_table *table, int entrant)
{
    int rank = 0;
    while (table->order[rank] != entrant)
        rank++;
    return rank;
}

static void draw_table(const rp_shell *shell, rp_rect card, float age)
{
    const rp_cup *cup = &shell->cup.cup;
    int played = rp_cup_rounds_played(cup);
    rp_cup_table before = rp_cup_table_after(cup, rp_max_int(played - 1, 0));
    rp_cup_table now = rp_cup_table_after(cup, played);
    float counted = rp_smoothstep(COUNT_FROM, COUNT_UNTIL, age);
    float sorted =
        shell->ui->reduced_motion ? age > COUNT_UNTIL : rp_smoothstep(COUNT_UNTIL, SORTED_AT, age);
    const char *title = cup->phase == RP_CUP_PODIUM ? "Final standings"
                        : played > 0                ? "Standings"
                                                    : "The field";
    rp_cup_draw_table_card(shell->ui, card, title, played > 0 ? "Points" : "");
    for (int rank = cup->entrant_count - 1; rank >= 0; rank--) { /* a riser passes in front */
        int entrant = now.order[rank];
        float points = rp_mix(before.points[entrant], now.points[entrant], counted);
        rp_cup_row row = {.seat = entrant, .note_ink = RP_INK_GOOD};
        if (played > 0) {
            row.place = sorted > 0.5f ? now.places[entrant]
                        : played > 1  ? before.places[entrant]
                                      : 0;
            row.note = rp_label_of("+%d", now.points[entrant] - before.points[entrant]);
            row.figure = rp_label_of("%.0f", points);
            row.share = points / now.points[now.order[0]];
        }
        rp_cup_draw_row(
            shell, rp_cup_table_row(card, rp_mix(rank_of(&before, entrant), rank, sorted)), &row);
    }
}

/* NULL if the win is shared. */
static const rp_seat *winner_of(const rp_cup *cup, const int places[RP_CUP_SEATS])
{
    const rp_seat *winner = NULL;
    int count = 0;
    for (int entrant = 0; entrant < cup->entrant_count; entrant++) {
        if (places[entrant] == 1) {
            winner = &cup->seats[entrant].who;
            count++;
        }
    }
    return count == 1 ? winner : NULL;
}

static void draw_tile(rp_ui *ui, const rp_cup *cup, int round, rp_rect box)
{
    const rp_cup_leg *leg = &cup->legs[round];
    int played = rp_cup_rounds_played(cup), places[RP_CUP_SEATS];
    bool is_next = round == played, is_last = round == cup->round_count - 1;
    float middle = box.x + box.width / 2;
    rp_text_style style = {.size = 13,
                           .ink = is_next ? RP_INK_DARK : RP_INK_QUIET,
                           .align = RP_ALIGN_CENTRE,
                           .width = box.width - 1.5f * GAP};
    rp_ui_box(ui, box, 1.5f * GAP, is_next ? RP_INK_GOLD : RP_INK_DARK);
    rp_label top = rp_label_of("%s%s", is_next ? "NEXT" : rp_label_of("ROUND %d", round + 1).text,
                               is_last ? "  ×2" : "");
    rp_ui_text(ui, (rp_vec2){middle, box.y + 16}, top.text, style);
    rp_text_style name = style;
    bool is_narrow = !is_next && box.width + GAP < FULL_TILE;
    name.size = is_narrow ? 15 : 20;
    name.ink = is_next ? RP_INK_DARK : round < played ? RP_INK_QUIET : RP_INK_TEXT;
    rp_ui_text(ui, (rp_vec2){middle, box.y + (is_narrow && round > played ? 52 : 41)}, leg->game,
               name);
    style.size = 14;
    if (round >= played) {
        if (!is_narrow)
            rp_ui_text(ui, (rp_vec2){middle, box.y + 68}, leg->level, style);
        return;
    }
    for (int entrant = 0; entrant < RP_CUP_SEATS; entrant++)
        places[entrant] = leg->places[entrant];
    const rp_seat *winner = winner_of(cup, places);
    style.ink = RP_INK_DARK;
    style.width -= 2.5f * GAP;
    rp_ui_pill(ui, (rp_vec2){middle, box.y + 69}, winner ? winner->name : "Shared", style,
               winner ? rp_ink_of_seat(winner) : RP_INK_QUIET);
}

/* Where there is no room to name every level, the next round still has room for its own. */
static void draw_programme(const rp_shell *shell, float top)
{
    const rp_cup *cup = &shell->cup.cup;
    float room = rp_min(shell->area.width - 2 * RP_CUP_MARGIN + GAP, cup->round_count * MOST_TILE);
    float next = rp_max(room / cup->round_count, FULL_TILE);
    float other = (room - next) / rp_max_int(cup->round_count - 1, 1);
    float left = (shell->area.width - room + GAP) / 2;
    for (int round = 0; round < cup->round_count; round++) {
        float pitch = round == rp_cup_rounds_played(cup) ? next : other;
        draw_tile(shell->ui, cup, round, (rp_rect){left, top, pitch - GAP, STRIP});
        left += pitch;
    }
}

/* Left of the table, as far from the screen's edge as that is. */
static rp_rect stage_room(const rp_shell *shell, rp_rect card, float top, float bottom)
{
    float left = shell->area.width - card.x - card.width - RP_CUP_MARGIN;
    return (rp_rect){left, top, card.x - left, bottom - top};
}

static float strip_top(const rp_shell *shell)
{
    return shell->area.height - RP_CUP_FOOTER - STRIP;
}

static rp_rect standings_card(const rp_shell *shell)
{
    return rp_cup_table_card(shell, shell->cup.cup.entrant_count, strip_top(shell));
}

static void sound_count(rp_shell *shell, float seconds)
{
    const float ticks_a_second = 10;
    float age = rp_cup_run_age(shell);
    if (shell->cup.cup.round > 0 && age > COUNT_FROM && age < COUNT_UNTIL &&
        floorf(age * ticks_a_second) != floorf((age - seconds) * ticks_a_second))
        rp_sounds_tone(shell, RP_TONE_TICK);
}

static void update_standings(rp_shell *shell, float seconds)
{
    sound_count(shell, seconds);
    shell->session->clear = stage_room(shell, standings_card(shell), 0, strip_top(shell));
    rp_cup_hear_couch(shell, false);
}

static void draw_names(const rp_shell *shell)
{
    const rp_session *session = shell->session;
    rp_hud_draw_name_tags(shell, &session->panes[0], session->stage.setup, RP_NO_SEAT);
}

static void draw_standings(rp_shell *shell)
{
    const rp_cup *cup = &shell->cup.cup;
    bool is_waiting = cup->phase != RP_CUP_STANDINGS;
    float age = is_waiting ? SORTED_AT : rp_cup_run_age(shell);
    draw_names(shell);
    shell->ui->opacity = rp_smoothstep(0, FADE_SECONDS, age);
    draw_table(shell, standings_card(shell), age);
    draw_programme(shell, strip_top(shell));
    rp_cup_draw_footer(shell, cup->round == 0 ? "{accept} Let's go" : "{accept} Next round");
}

/* Listed anew in each frame, as what a guest waits for changes. */
static void list_items(rp_shell *shell)
{
    rp_menu *menu = &shell->menu;
    menu->count = 0;
    if (!rp_meeting_is_guest(&shell->meeting)) {
        rp_menu_add(menu, AGAIN, "Another cup", NULL);
        rp_menu_add(menu, LOBBY, "Main menu", NULL);
    } else if (shell->meeting.is_last_round) {
        rp_menu_add(menu, LEAVE, "Main menu", NULL);
        menu->highlight = menu->cursor = 0;
    } else {
        rp_menu_add(menu, STAY, rp_meeting_awaited(&shell->meeting, "Wait for the host").text,
                    NULL);
        rp_menu_add(menu, LEAVE, "Leave", NULL);
    }
}

/* Returns the table's card. The menu is under it. */
static rp_rect place_podium(rp_shell *shell)
{
    list_items(shell);
    float menu = rp_menu_height(&shell->menu) + 3 * GAP;
    rp_rect card =
        rp_cup_table_card(shell, shell->cup.cup.entrant_count, shell->area.height - menu);
    rp_menu_place(&shell->menu, card.x + GAP, card.y + card.height + 2 * GAP, card.width - 2 * GAP);
    return card;
}

static void update_podium(rp_shell *shell, float seconds)
{
    rp_rect room = stage_room(shell, place_podium(shell), HEADING, shell->area.height);
    shell->session->clear = room;
    if (!rp_cup_mind_couch(shell) || rp_cup_run_age(shell) < MENU_AFTER)
        return;
    switch (rp_menu_update(&shell->menu, &shell->couch, shell->area, seconds)) {
    case AGAIN: rp_cup_run_begin(shell); break;
    case LOBBY: rp_shell_go_to_lobby(shell); break;
    case LEAVE: rp_meeting_leave(shell); break;
    default: break;
    }
}

static rp_label how_it_was_won(const rp_cup *cup, const rp_cup_table *table)
{
    int first = table->order[0], second = table->order[1];
    int lead = table->points[first] - table->points[second];
    if (table->places[second] == 1)
        return rp_label_of("Nothing parts them");
    if (lead == 0)
        return rp_label_of("Level on points with %s, and ahead on places",
                           cup->seats[second].who.name);
    return rp_label_of("Champion, by %d point%s", lead, lead == 1 ? "" : "s");
}

static void draw_podium(rp_shell *shell)
{
    const rp_cup *cup = &shell->cup.cup;
    rp_ui *ui = shell->ui;
    rp_cup_table table = rp_cup_table_after(cup, cup->round_count);
    const rp_seat *winner = winner_of(cup, table.places);
    rp_rect card = place_podium(shell), room = stage_room(shell, card, 0, HEADING);
    float age = rp_cup_run_age(shell);
    ui->opacity = rp_smoothstep(0, FADE_SECONDS, age);
    draw_table(shell, card, age);
    ui->opacity = rp_smoothstep(0, FADE_SECONDS, age - RP_PODIUM_CROWNING);
    rp_cup_draw_heading(shell, (rp_vec2){room.x + room.width / 2, HEADING_Y},
                        room.width - 2 * RP_CUP_MARGIN,
                        winner ? rp_label_of("%s wins!", winner->name).text : "A shared cup!",
                        how_it_was_won(cup, &table).text);
    ui->opacity = rp_smoothstep(0, FADE_SECONDS, age - MENU_AFTER);
    rp_rect menu = shell->menu.area;
    rp_ui_card(ui, (rp_rect){card.x, menu.y - GAP, card.width, menu.height + 2 * GAP});
    rp_menu_draw(&shell->menu, &shell->couch, ui);
}

const rp_screen rp_cup_standings_screen = {.name = "standings",
                                           .update = update_standings,
                                           .draw = draw_standings,
                                           .toast_room = rp_cup_toast_room};

const rp_screen rp_cup_podium_screen = {.name = "podium",
                                        .enter = list_items,
                                        .update = update_podium,
                                        .draw = draw_podium,
                                        .toast_room = rp_cup_toast_room};
