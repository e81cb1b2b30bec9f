/* The start menu's cards, in front of the line-up. */
#include "shell/lobby/layout.h"

#include "platform/bindings.h"
#include "shell/flow.h"
#include "shell/lobby/line_up.h"
#include "shell/match/hud.h"
#include "shell/match/seat_titles.h"
#include "ui/canvas.h"
#include "ui/prompt_art.h"

static const float PADDING = 8, ROW_RADIUS = 8, EMPTY_CARD_HEIGHT = 56;
static const float ARROW_ROOM = 16, SWATCH_RADIUS = 7, SCROLL_BAR = 3;
static const float RISE_SECONDS = 0.25f;
static const rp_ink EMPTY_CARD = 0x131b2e99u, NOTE = 0xfffffff0u;

static void draw_value(rp_ui *ui, const rp_row *row, bool lit)
{
    rp_rect box = rp_row_value_box(row);
    rp_vec2 centre = rp_rect_centre(box);
    if (lit && !row->locked) {
        rp_ui_arrow(ui, (rp_vec2){box.x + ARROW_ROOM / 2, centre.y}, 6, RP_TILT_LEFT, RP_INK_DARK);
        rp_ui_arrow(ui, (rp_vec2){box.x + box.width - ARROW_ROOM / 2 - 2, centre.y}, 6,
                    RP_TILT_RIGHT, RP_INK_DARK);
    }
    const float roomy = 116; /* points that a swatch and a name need */
    float swatch_room = row->swatch ? 2 * SWATCH_RADIUS + 6 : 0;
    rp_text_style style = {.size = 17,
                           .ink = lit           ? RP_INK_DARK
                                  : row->locked ? RP_INK_QUIET
                                                : RP_INK_TEXT,
                           .width = box.width - (row->locked ? 0 : 2 * ARROW_ROOM) - swatch_room};
    rp_label value =
        row->kind == RP_ROW_GAME ? rp_ui_keep_last_word(ui, row->value.text, style) : row->value;
    bool named = !row->swatch || box.width >= roomy;
    float left = named ? centre.x - (rp_ui_text_width(ui, value.text, style) + swatch_room) / 2
                       : centre.x - SWATCH_RADIUS;
    if (row->swatch) {
        rp_vec2 at = {left + SWATCH_RADIUS, centre.y};
        rp_ui_disc(ui, at, SWATCH_RADIUS + 2, lit ? RP_INK_DARK : RP_INK_QUIET);
        rp_ui_disc(ui, at, SWATCH_RADIUS, row->swatch);
    }
    if (named)
        rp_ui_text(ui, (rp_vec2){left + swatch_room, centre.y}, value.text, style);
}

static void draw_start(rp_ui *ui, const rp_row *row, bool lit, rp_ink ink, const rp_controls *menu)
{
    rp_text_style style = {.size = row->locked ? 20 : 24,
                           .ink = row->locked && !lit ? RP_INK_QUIET : RP_INK_DARK,
                           .align = RP_ALIGN_CENTRE,
                           .width = row->box.width - 2 * PADDING,
                           .prompts = row->locked ? NULL : menu};
    rp_ui_box(ui, row->box, ROW_RADIUS, lit ? ink : row->locked ? RP_INK_TRACK : RP_INK_GOLD);
    rp_ui_text(ui, rp_rect_centre(row->box),
               row->locked ? row->title.text
               : lit       ? "Start  {accept}"
                           : "Start  {start}",
               style);
}

/* An answer that does not fit beside its question goes under it. */
static void draw_question(rp_ui *ui, const rp_row *row, rp_text_style title, bool lit)
{
    rp_rect box = rp_rect_inset(row->box, PADDING, 0), usual = rp_row_value_box(row);
    float y = box.y + box.height / 2,
          free_from = box.x + rp_ui_text_width(ui, row->title.text, title) + PADDING;
    rp_text_style answer = {.size = 17, .ink = lit || row->locked ? title.ink : RP_INK_TEXT};
    float width = rp_ui_text_width(ui, row->value.text, answer);
    rp_vec2 at = {rp_max(rp_rect_centre(usual).x - width / 2, free_from), y};
    if (at.x + width > box.x + box.width) {
        title.size = 12;
        answer.size = 15;
        answer.width = box.width;
        at = (rp_vec2){box.x, y + 7};
        y -= 9;
    }
    rp_ui_text(ui, (rp_vec2){box.x, y}, row->title.text, title);
    rp_ui_text(ui, at, row->value.text, answer);
}

static void draw_row(rp_ui *ui, const rp_row *row, bool lit, rp_ink ink, const rp_controls *menu)
{
    rp_rect box = row->box;
    rp_vec2 centre = rp_rect_centre(box);
    if (row->kind == RP_ROW_START) {
        draw_start(ui, row, lit, ink, menu);
        return;
    }
    if (row->kind == RP_ROW_JOIN && !lit)
        rp_ui_box(ui, rp_rect_inset(box, 0, 2), ROW_RADIUS, RP_INK_TRACK);
    if (lit)
        rp_ui_box(ui, box, ROW_RADIUS, ink);
    rp_text_style title = {.size = 15, .ink = lit ? RP_INK_DARK : RP_INK_QUIET};
    if (row->kind == RP_ROW_QUESTION) {
        draw_question(ui, row, title, lit);
        return;
    }
    if (row->kind == RP_ROW_JOIN && !row->locked)
        title = (rp_text_style){.size = 17, .ink = lit ? RP_INK_DARK : RP_INK_TEXT};
    if (row->kind == RP_ROW_PAUSE || row->kind == RP_ROW_JOIN) {
        title.width = box.width - 2 * PADDING;
        title.align = RP_ALIGN_CENTRE;
        rp_ui_text(ui, centre, rp_ui_keep_last_word(ui, row->title.text, title).text, title);
        return;
    }
    title.width = rp_row_value_box(row).x - box.x - PADDING;
    rp_ui_text(ui, (rp_vec2){box.x + PADDING, centre.y}, row->title.text, title);
    draw_value(ui, row, lit);
}

/* A seat's title, or else the player's number. Returns where it ends. */
static float draw_badge(const rp_shell *shell, int player, rp_rect card, rp_ink ink)
{
    const float radius = 12, least_for_a_title = 240;
    const char *title = rp_seat_title_of(shell->view, rp_lobby_seat_of_card(shell, player));
    bool is_titled = title && card.width >= least_for_a_title;
    rp_label words = is_titled ? rp_label_of("%s", title) : rp_label_of("%d", player + 1);
    rp_text_style style = {
        .size = is_titled ? 15 : 17, .ink = RP_INK_DARK, .align = RP_ALIGN_CENTRE};
    float width = is_titled ? rp_ui_text_width(shell->ui, title, style) + 2 * PADDING : 2 * radius;
    rp_rect badge = {card.x + 2 * PADDING, card.y + PADDING, width, 2 * radius};
    rp_ui_box(shell->ui, badge, radius, ink);
    rp_ui_text(shell->ui, rp_rect_centre(badge), words.text, style);
    return badge.x + width;
}

static const rp_controls *prompts_of(const rp_couch *couch, int player)
{
    int device = couch->players[player].device;
    return rp_couch_menu(couch, device == RP_NO_DEVICE ? rp_couch_free_device(couch) : device);
}

bool rp_lobby_is_touched(const rp_shell *shell, int player)
{
    const rp_controls *prompts = prompts_of(&shell->couch, player);
    return prompts && rp_controls_family(prompts) == RP_FAMILY_TOUCH;
}

static void draw_header(const rp_shell *shell, int player, rp_rect card, rp_ink ink)
{
    const rp_couch *couch = &shell->couch;
    float y = card.y + 20, free_from = draw_badge(shell, player, card, ink) + PADDING;
    int device = couch->players[player].device;
    rp_text_style style = {.size = 15,
                           .ink = RP_INK_QUIET,
                           .align = RP_ALIGN_RIGHT,
                           .width = card.x + card.width - 2 * PADDING - free_from,
                           .prompts = prompts_of(couch, player)};
    const char *note = player > 0 ? "{accept} Next  {back} Leave" : "{accept} Next  {back} Back";
    if (rp_ui_text_width(shell->ui, note,
                         (rp_text_style){.size = style.size, .prompts = style.prompts}) >
        style.width)
        note = player > 0 ? "{back} Leave" : "{accept} Next";
    if (device == RP_NO_DEVICE)
        note = "Press {accept}";
    if (rp_lobby_is_touched(shell, player))
        note = player > 0 && device == RP_NO_DEVICE ? "Needs a pad" : "";
    if (rp_couch_is_unplugged(couch, player)) {
        note = "Pad unplugged";
        style.ink = RP_INK_WARNING;
    }
    rp_ui_text(shell->ui, (rp_vec2){card.x + card.width - 2 * PADDING, y}, note, style);
}

static void draw_scroll_bar(rp_ui *ui, const rp_row_list *list)
{
    if (list->shown == list->count)
        return;
    rp_rect box = list->box;
    rp_rect bar = {box.x + box.width + (PADDING - SCROLL_BAR) / 2, box.y, SCROLL_BAR,
                   box.height - PADDING / 2};
    rp_ui_box(ui, bar, SCROLL_BAR / 2, RP_INK_TRACK);
    bar.y += bar.height * list->scrolled / list->count;
    bar.height = bar.height * list->shown / list->count;
    rp_ui_box(ui, bar, SCROLL_BAR / 2, RP_INK_QUIET);
}

static void draw_card(const rp_shell *shell, int player, const rp_seat *seat)
{
    rp_rows rows;
    rp_lobby_rows(shell, player, &rows);
    rp_rect card = rp_lobby_card(shell, player);
    rp_ink ink = rp_ui_legible(
        shell->ui, rp_seat_ink(shell->view, rp_lobby_seat_of_card(shell, player), seat));
    if (player == 0)
        rp_ui_card(shell->ui, rows.panel);
    if (rows.on_card > 0) { /* a watcher has only the panel */
        rp_ui_card(shell->ui, card);
        draw_header(shell, player, card, ink);
    }
    const rp_controls *menu = rp_couch_menu(&shell->couch, shell->couch.players[player].device);
    for (int i = 0; i < rows.count; i++)
        if (rows.list[i].box.height > 0)
            draw_row(shell->ui, &rows.list[i], i == shell->cursors[player].row, ink, menu);
    for (int i = 0; i < rows.list_count; i++)
        draw_scroll_bar(shell->ui, &rows.lists[i]);
}

/* Over the card of a seat that a CPU has, or someone at another machine. */
static void draw_seat_title(const rp_shell *shell, int player, const rp_setup *setup)
{
    int seat = rp_shell_entrants(shell) > 0 ? rp_lobby_seat_of_card(shell, player) : player;
    const char *title = rp_seat_title_of(shell->view, seat);
    rp_rect card = rp_lobby_card(shell, player);
    if (!title || seat >= setup->seat_count || card.width == 0)
        return;
    rp_ui_pill(
        shell->ui, (rp_vec2){card.x + card.width / 2, card.y + 20},
        rp_label_of("%s%s", title, setup->seats[seat].kind == RP_SEAT_CPU ? "  ·  CPU" : "").text,
        (rp_text_style){.size = 16, .ink = RP_INK_DARK, .width = card.width - 4 * PADDING},
        shell->view->seat_titles[seat].ink);
}

static void draw_empty_card(const rp_shell *shell, int player)
{
    const float height = EMPTY_CARD_HEIGHT, least_for_one_line = 160;
    rp_rect card = rp_lobby_card(shell, player);
    if (card.width == 0)
        return;
    card = (rp_rect){card.x, card.y + card.height - height, card.width, height};
    int device = rp_couch_free_device(&shell->couch);
    bool next_in_line = player == shell->couch.player_count;
    bool can_join =
        device != RP_NO_DEVICE &&
        (rp_device_is_pad(device) ||
         (next_in_line && rp_couch_player_of(&shell->couch, RP_NO_DEVICE) == RP_NO_SEAT));
    rp_ui_box(shell->ui, card, 2 * ROW_RADIUS, EMPTY_CARD);
    rp_vec2 centre = {card.x + card.width / 2, card.y + height / 2};
    bool narrow = card.width < least_for_one_line;
    rp_text_style style = {.size = can_join && !narrow ? 20 : 16,
                           .align = RP_ALIGN_CENTRE,
                           .width = card.width - 2 * PADDING,
                           .prompts = rp_couch_menu(&shell->couch, device)};
    const char *join =
        device == RP_SECOND_KEYS && !narrow ? "{accept} Share the keyboard" : "{accept} Join";
    if (can_join || !narrow)
        rp_ui_text(shell->ui, centre, can_join ? join : "Plug in a pad to join", style);
    else
        rp_ui_paragraph(shell->ui, (rp_vec2){centre.x, centre.y - 12}, "Plug in a\npad to join",
                        style);
}

/* The width that is free to the right of a player's card, where a note hides nobody's legs. */
static float room_beside(const rp_shell *shell, int player)
{
    rp_rect card = rp_lobby_card(shell, player);
    bool is_last = player == shell->couch.player_count - 1 && !rp_shell_is_head_to_head(shell);
    return is_last ? rp_lobby_panel_left(shell) - card.x - card.width - 2 * PADDING : 0;
}

/* Beside the row that a cursor came to last, if that has anything to say. */
static void draw_help(const rp_shell *shell)
{
    const float most_width = 360, most_enlarged_width = 480, least_beside = 160;
    int player = 0;
    for (int other = 1; other < shell->couch.player_count; other++)
        if (shell->cursors[other].moved_at > shell->cursors[player].moved_at)
            player = other;
    rp_rows rows;
    rp_lobby_rows(shell, player, &rows);
    int at = rp_min_int(shell->cursors[player].row, rows.count - 1);
    const rp_row *row = &rows.list[at];
    const char *help = row->help || !row->about.text[0] ? row->help : row->about.text;
    /* A larger interface has one place for notes: they are wider there, and make way for toasts. */
    bool enlarged = shell->ui->zoom > 1;
    if (!help || ((enlarged || shell->meeting.room) && shell->toasts.count > 0))
        return;
    rp_text_style style = {
        .size = 15,
        .ink = RP_INK_DARK,
        .prompts =
            row->help ? rp_couch_menu(&shell->couch, shell->couch.players[player].device) : NULL};
    rp_rect over = at < rows.on_card ? rp_lobby_card(shell, player) : rows.panel;
    bool is_beside = at < rows.on_card && !enlarged && room_beside(shell, player) >= least_beside;
    float room = is_beside ? room_beside(shell, player) : over.width;
    style.width = rp_min(rp_ui_text_width(shell->ui, help, style) + 1,
                         (enlarged ? most_enlarged_width : rp_min(room, most_width)) - 2 * PADDING);
    float height = rp_ui_paragraph_height(shell->ui, help, style) + PADDING;
    rp_rect note = {over.x + (over.width - style.width) / 2 - PADDING,
                    over.y - height - PADDING / 2, style.width + 2 * PADDING, height};
    if (is_beside) {
        note.x = over.x + over.width + PADDING;
        note.y = rp_min(row->box.y, over.y + over.height - EMPTY_CARD_HEIGHT - PADDING - height);
    }
    note.x = rp_clamp(note.x, 2 * PADDING, shell->area.width - 2 * PADDING - note.width);
    rp_ui_box(shell->ui, note, ROW_RADIUS, NOTE);
    rp_ui_paragraph(shell->ui, (rp_vec2){note.x + PADDING, note.y + 14}, help, style);
}

void rp_lobby_draw(rp_shell *shell)
{
    rp_setup setup;
    rp_line_up_seats(shell, &setup);
    shell->ui->opacity = rp_smoothstep(0, RISE_SECONDS, rp_shell_screen_age(shell));
    const rp_room_view *room = shell->meeting.room;
    const rp_setup *in_order = room ? &room->lineup.setup : &setup;
    rp_hud_draw_name_tags(shell, &shell->session->panes[0],
                          rp_shell_is_head_to_head(shell) ? in_order : &setup, RP_NO_SEAT);
    rp_lobby_draw_heading(shell);
    rp_lobby_draw_roster(shell);
    for (int player = 0; player < rp_shell_local_seats(shell); player++) {
        if (player >= rp_shell_entrants(shell))
            draw_seat_title(shell, player, in_order);
        if (player < shell->couch.player_count)
            draw_card(shell, player, &setup.seats[player]);
        else if (rp_shell_entrants(shell) > 0 && !(room && room->player_count >= room->max_players))
            draw_empty_card(shell, player);
    }
    draw_help(shell);
}
