#include "shell/results_card.h"

#include "shell/badges.h"
#include "shell/flow.h"

static const float LEAST_WIDTH = 440, NAME_AND_TIME = 400, STAT_WIDTH = 72;
static const float PADDING = 16, MARGIN = 24, HEADING = 112, NEWS = 48;
static const float MOST_ROW_HEIGHT = 48, TWO_LINES = 40;

static bool has_column(const rp_result *result, int stat)
{
    bool any = false;
    for (int seat = 0; seat < result->setup.seat_count; seat++)
        any |= result->standings.seats[seat].stats[stat] != 0;
    return any && result->game->stats[stat].title;
}

rp_results_card rp_results_card_place(rp_shell *shell)
{
    const rp_result *result = &shell->session->result;
    rp_rect screen = shell->area;
    rp_results_card card = {.rivals = rp_rivals_of(shell->session)};
    for (int stat = 0; stat < rp_game_stat_count(result->game); stat++)
        if (has_column(result, stat))
            card.stats[card.stat_count++] = stat;

    float menu_height = rp_menu_height(&shell->menu);
    float fixed = HEADING + (shell->honours.opened ? NEWS : 0) + menu_height + 2 * PADDING;
    card.row_height = rp_min((screen.height - MARGIN - fixed) / card.rivals.count, MOST_ROW_HEIGHT);
    float height = fixed + card.rivals.count * card.row_height;
    float width = rp_clamp(NAME_AND_TIME + card.stat_count * STAT_WIDTH, LEAST_WIDTH,
                           screen.width - 2 * MARGIN);
    /* Beside the player, if there is only one to keep in view. */
    float x = shell->session->pane_count == 1 ? screen.width - MARGIN - width
                                              : (screen.width - width) / 2;
    card.box = (rp_rect){x, (screen.height - height) / 2, width, height};
    rp_menu_place(&shell->menu, x + PADDING, card.box.y + height - PADDING - menu_height,
                  width - 2 * PADDING);
    return card;
}

/* The right edge of a stat's column; the times' is -1. */
static float column_x(const rp_results_card *card, int column)
{
    return card->box.x + card->box.width - 2 * PADDING -
           (card->stat_count - 1 - column) * STAT_WIDTH;
}

static rp_label headline(const rp_rivals *rivals)
{
    const rp_rival *first = &rivals->list[0], *second = &rivals->list[1];
    if (rivals->count == 1)
        return rp_label_of(first->standing->finished ? "Well done, %s!" : "Time's up, %s!",
                           first->who->name);
    if (!rp_standing_is_ahead(first->standing, second->standing))
        return rp_label_of("A dead heat!");
    return rp_label_of("%s wins!", rp_rival_name(first).text);
}

static void draw_heading(const rp_shell *shell, const rp_results_card *card)
{
    const rp_result *result = &shell->session->result;
    const rp_game *game = result->game;
    const rp_level *level = rp_shell_level(shell);
    rp_vec2 at = {card->box.x + card->box.width / 2, card->box.y + 40};
    rp_text_style style = {.size = 36,
                           .ink = rp_ink_of_seat(card->rivals.list[0].who),
                           .align = RP_ALIGN_CENTRE,
                           .width = card->box.width - 2 * PADDING};
    rp_ui_text(shell->ui, at, headline(&card->rivals).text, style);
    rp_label where = rp_label_of("%s", level ? level->name : game->title);
    if (rp_game_mode_count(game) > 1)
        where = rp_label_of("%s  ·  %s", where.text, rp_game_mode(game, result->setup.mode).title);
    style.size = 16;
    style.ink = RP_INK_QUIET;
    rp_ui_text(shell->ui, (rp_vec2){at.x, at.y + 32}, where.text, style);
    for (int i = 0; i < card->stat_count; i++)
        rp_ui_text(
            shell->ui, (rp_vec2){column_x(card, i), card->box.y + HEADING - 12},
            game->stats[card->stats[i]].title,
            (rp_text_style){
                .size = 14, .ink = RP_INK_QUIET, .align = RP_ALIGN_RIGHT, .width = STAT_WIDTH - 4});
}

static void add_note(rp_label *notes, bool applies, const char *note)
{
    if (applies)
        *notes = rp_label_of("%s%s%s", notes->text, notes->text[0] ? " · " : "", note);
}

static rp_label notes_on(const rp_rival *rival, rp_honour honour)
{
    rp_label notes = {0};
    add_note(&notes, honour.medal != RP_NO_MEDAL, rp_medal_title(honour.medal));
    add_note(&notes, honour.is_best, "New best");
    add_note(&notes, rival->who->assist, "Assisted");
    add_note(&notes, rival->standing->out, rival->has_left ? "Left" : "Out");
    return notes;
}

static void draw_name_and_notes(rp_ui *ui, const rp_rival *rival, rp_honour honour, rp_rect room,
                                float size)
{
    rp_label notes = notes_on(rival, honour);
    bool stacked = notes.text[0] && room.height >= TWO_LINES - 2;
    float y = room.y + room.height / 2;
    float taken = rp_ui_text(ui, (rp_vec2){room.x, stacked ? y - 9 : y}, rp_rival_name(rival).text,
                             (rp_text_style){.size = size, .width = room.width}) +
                  PADDING / 2;
    rp_text_style style = {.size = rp_min(size, 14),
                           .ink = honour.is_best ? RP_INK_GOOD : rp_medal_ink(honour.medal),
                           .width = stacked ? room.width : room.width - taken};
    if (style.width > 2 * PADDING)
        rp_ui_text(ui, stacked ? (rp_vec2){room.x, y + 11} : (rp_vec2){room.x + taken, y},
                   notes.text, style);
}

static void draw_stats(const rp_shell *shell, const rp_results_card *card, const rp_rival *rival,
                       float y, float size)
{
    for (int i = 0; i < card->stat_count; i++) {
        const char *unit = shell->view->game->stats[card->stats[i]].unit;
        float stat = rival->standing->stats[card->stats[i]];
        rp_label value = unit ? rp_label_of("%.1f %s", stat, unit) : rp_label_of("%.0f", stat);
        rp_ui_text(shell->ui, (rp_vec2){column_x(card, i), y}, value.text,
                   (rp_text_style){.size = size,
                                   .ink = RP_INK_QUIET,
                                   .align = RP_ALIGN_RIGHT,
                                   .width = STAT_WIDTH - 8});
    }
}

static void draw_row(const rp_shell *shell, const rp_results_card *card, int row)
{
    const rp_rival *rival = &card->rivals.list[row];
    bool is_seat = rival->seat != RP_NO_SEAT;
    rp_honour honour = is_seat ? shell->honours.seats[rival->seat] : (rp_honour){0};
    rp_ui *ui = shell->ui;
    rp_rect box = {card->box.x + PADDING, card->box.y + HEADING + row * card->row_height,
                   card->box.width - 2 * PADDING, card->row_height - 2};
    float y = box.y + box.height / 2, size = rp_min(20, card->row_height * 0.75f);
    if (rp_session_is_local(shell->session, rival->seat))
        rp_ui_box(ui, box, PADDING / 2, RP_INK_TRACK);
    rp_rival_draw_place(ui, rival, (rp_vec2){box.x + 24, y}, size * 0.7f);

    float right = column_x(card, -1);
    right -= rp_ui_text(ui, (rp_vec2){right, y}, rp_rival_state(shell->view, rival).text,
                        (rp_text_style){.size = size,
                                        .ink = row == 0 ? RP_INK_GOLD : RP_INK_TEXT,
                                        .align = RP_ALIGN_RIGHT});
    if (honour.medal) {
        rp_badge_medal(ui, (rp_vec2){right - size, y}, size * 0.7f, honour.medal);
        right -= size * 1.7f;
    }
    draw_name_and_notes(ui, rival, honour,
                        (rp_rect){box.x + 48, box.y, right - box.x - 56, box.height}, size);
    draw_stats(shell, card, rival, y, size * 0.8f);
}

void rp_results_card_draw(const rp_shell *shell, const rp_results_card *card)
{
    rp_ui_card(shell->ui, card->box);
    draw_heading(shell, card);
    for (int row = 0; row < card->rivals.count; row++)
        draw_row(shell, card, row);
    if (shell->honours.opened)
        rp_ui_pill(
            shell->ui,
            (rp_vec2){card->box.x + card->box.width / 2, shell->menu.area.y - (NEWS + PADDING) / 2},
            rp_label_of("%s is open!", shell->honours.opened).text,
            (rp_text_style){.ink = RP_INK_DARK, .width = card->box.width - 4 * PADDING},
            RP_INK_GOOD);
    rp_menu_draw(&shell->menu, &shell->couch, shell->ui);
}
