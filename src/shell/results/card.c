#include "shell/results/card.h"

#include "shell/flow.h"
#include "shell/lobby/badges.h"
#include "shell/match/hud.h"
#include "shell/results/verdict.h"
#include <string.h>

static const float LEAST_WIDTH = 440, NAME_AND_TIME = 400, STAT_WIDTH = 72;
static const float PADDING = 16, MARGIN = 24, HEADING = 112, NEWS = 48;
static const float MOST_ROW_HEIGHT = 48, TWO_LINES = 40;
static const float PAIR_WIDTH = 400, PAIR_HEADING = 88;
static const rp_vec2 LEAST_ROOM = {640, 248}; /* without the menu and the rows */
static const float LEAST_ROW_OVER_MENU = 26, MENU_WIDTH = 304, LEAST_MENU_WIDTH = 240, GAP = 8;
static const float PICK_WIDTH = 88, WIDE_STAT_WIDTH = 86, STATE_WIDTH = 104;
static const float LEAST_ROW = 32, MOST_HEIGHT = 720;
enum { LONGEST_NARROW_TITLE = 7 }; /* letters */
enum { MOST_IN_LARGE_TYPE = 7 };   /* rows; less of the scene may show through more */

/* A ghost would make three. */
static bool is_pair(const rp_shell *shell)
{
    return rp_shell_is_head_to_head(shell) && !shell->session->stage.ghost;
}

static bool has_column(const rp_result *result, int stat)
{
    bool any = false;
    for (int seat = 0; seat < result->setup.seat_count; seat++)
        any |= result->standings.seats[seat].stats[stat] != 0;
    const rp_stat *kind = &result->game->stats[stat];
    return any && kind->title && rp_contest_has_stat(&result->contest, kind);
}

/* Between the list and the menu. */
static int count_news(const rp_shell *shell)
{
    return (shell->honours.opened != NULL) + (rp_hud_online_notice(shell).text[0] != '\0');
}

/* The first pick has a column only if there is room for all the others. */
static float fit_columns(const rp_game *game, rp_results_card *card, float room)
{
    for (int i = 0; i < card->stat_count; i++)
        if (game->stats[card->stats[i]].unit ||
            strlen(game->stats[card->stats[i]].title) > LONGEST_NARROW_TITLE)
            card->stat_width = WIDE_STAT_WIDTH;
    float width = NAME_AND_TIME + card->stat_count * card->stat_width;
    if (rp_game_pick_count(game) > 0 && width + PICK_WIDTH <= room)
        card->pick_width = PICK_WIDTH;
    return rp_clamp(width + card->pick_width, LEAST_WIDTH, room);
}

/* The list takes the screen's height, and the menu has a card of its own at its foot. */
static void lay_out_beside(const rp_shell *shell, rp_results_card *card)
{
    rp_rect screen = shell->area;
    float room = screen.width - 2 * PADDING - GAP;
    float width = fit_columns(shell->view->game, card, room - LEAST_MENU_WIDTH);
    float menu_width = rp_min(room - width, MENU_WIDTH);
    float menu_height = count_news(shell) * NEWS + rp_menu_height(&shell->menu) + 2 * PADDING;
    card->row_height =
        rp_min((screen.height - MARGIN - HEADING - GAP) / card->rivals.count, LEAST_ROW);
    float height = HEADING + card->rivals.count * card->row_height + GAP;
    float spare = room - width - menu_width;
    float right = screen.width - PADDING - (shell->session->pane_count == 1 ? 0 : spare / 2);
    card->box = (rp_rect){right - width, (screen.height - height) / 2, width, height};
    card->menu_box = (rp_rect){card->box.x - GAP - menu_width, card->box.y + height - menu_height,
                               menu_width, menu_height};
}

static rp_results_card lay_out(const rp_shell *shell)
{
    const rp_result *result = &shell->session->result;
    rp_rect screen = shell->area;
    rp_results_card card = {.rivals = rp_rivals_of(shell->session), .stat_width = STAT_WIDTH};
    for (int stat = 0; stat < rp_game_stat_count(result->game); stat++)
        if (is_pair(shell) ? result->game->stats[stat].title != NULL : has_column(result, stat))
            card.stats[card.stat_count++] = stat;

    float fixed = HEADING + count_news(shell) * NEWS + rp_menu_height(&shell->menu) + 2 * PADDING;
    card.row_height = rp_min((screen.height - MARGIN - fixed) / card.rivals.count, MOST_ROW_HEIGHT);
    if (!is_pair(shell) && card.row_height < LEAST_ROW_OVER_MENU &&
        screen.width >= LEAST_WIDTH + MENU_WIDTH + 2 * MARGIN) {
        lay_out_beside(shell, &card);
        return card;
    }
    float height = fixed + card.rivals.count * card.row_height;
    float width = fit_columns(result->game, &card, screen.width - 2 * MARGIN);
    if (is_pair(shell)) {
        width = PAIR_WIDTH;
        height = fixed - HEADING + PAIR_HEADING + rp_results_pair_height(&card);
    }
    /* Beside the player, if there is only one to keep in view. */
    float x = shell->session->pane_count == 1 ? screen.width - MARGIN - width
                                              : (screen.width - width) / 2;
    card.box = (rp_rect){x, (screen.height - height) / 2, width, height};
    return card;
}

rp_results_card rp_results_card_place(rp_shell *shell)
{
    rp_results_card card = lay_out(shell);
    rp_rect box =
        rp_rect_inset(card.menu_box.height > 0 ? card.menu_box : card.box, PADDING, PADDING);
    rp_menu_place(&shell->menu, box.x, box.y + box.height - rp_menu_height(&shell->menu),
                  box.width);
    return card;
}

rp_vec2 rp_results_least_room(const rp_shell *shell)
{
    float menu = rp_menu_height(&shell->menu);
    if (is_pair(shell))
        return (rp_vec2){LEAST_ROOM.x, lay_out(shell).box.height + MARGIN};
    return (rp_vec2){LEAST_ROOM.x, rp_min(LEAST_ROOM.y + menu +
                                              LEAST_ROW * shell->session->stage.setup->seat_count,
                                          MOST_HEIGHT)};
}

rp_rect rp_results_toast_room(const rp_shell *shell)
{
    const float least_over = 48, least_beside = 120;
    rp_rect card = lay_out(shell).box;
    if (card.y >= least_over)
        return rp_toasts_along_top(shell->area, rp_min(card.y, RP_TOAST_ROOM));
    if (card.x >= least_beside)
        return (rp_rect){PADDING / 2, PADDING, card.x - PADDING, RP_TOAST_ROOM + 2 * PADDING};
    return rp_toasts_along_top(shell->area, least_over); /* the card fills the screen */
}

static bool is_out_of_time(const rp_shell *shell)
{
    const rp_round *round = shell->session->desc.round;
    return round && round->attendance.time_is_up;
}

/* The right edge of a stat's column; the times' is -1. */
static float column_x(const rp_results_card *card, int column)
{
    return card->box.x + card->box.width - 2 * PADDING -
           (card->stat_count - 1 - column) * card->stat_width;
}

static float pick_x(const rp_results_card *card) /* its left edge */
{
    return column_x(card, -1) - STATE_WIDTH - card->pick_width;
}

/* A ghost's may not be among this match's choices. */
static rp_label pick_name(const rp_shell *shell, const rp_rival *rival)
{
    const rp_pick *pick = &shell->view->game->picks[0];
    const void *rules = shell->session->setup.rules;
    const char *id = rp_seat_pick(rival->who, 0);
    int index = rp_pick_find(pick, rules, &(rp_name_search){.word = id});
    return rp_label_of("%s", index >= 0 ? pick->choice(rules, index).name : id);
}

static void draw_heading(const rp_shell *shell, const rp_results_card *card)
{
    const rp_result *result = &shell->session->result;
    const rp_game *game = result->game;
    const rp_level *level = rp_shell_level(shell);
    rp_vec2 at = {card->box.x + card->box.width / 2, card->box.y + 40};
    rp_verdict verdict = rp_verdict_of(shell->session);
    rp_text_style style = {.size = 36,
                           .ink = verdict.ink,
                           .align = RP_ALIGN_CENTRE,
                           .width = card->box.width - 2 * PADDING};
    rp_label title = verdict.words;
    if (card->rivals.count > 1) /* it is the name that gives way */
        title = rp_ui_keep_last_word(shell->ui, title.text, style);
    rp_ui_text(shell->ui, at, title.text, style);
    rp_label where = rp_label_of("%s", level ? level->name : game->title);
    if (rp_game_mode_count(game) > 1)
        where = rp_label_of("%s  ·  %s", where.text, rp_game_mode(game, result->setup.mode).title);
    if (is_out_of_time(shell))
        where = rp_label_of("%s  ·  Out of time", where.text);
    style.size = 16;
    style.ink = RP_INK_QUIET;
    if (shell->session->explanation.text[0]) {
        style.ink = RP_INK_TEXT;
        where = rp_ui_keep_last_word(shell->ui, shell->session->explanation.text, style);
    }
    rp_ui_text(shell->ui, (rp_vec2){at.x, at.y + 32}, where.text, style);
}

static void draw_column_titles(const rp_shell *shell, const rp_results_card *card)
{
    if (card->pick_width > 0)
        rp_ui_text(shell->ui, (rp_vec2){pick_x(card), card->box.y + HEADING - 12},
                   shell->view->game->picks[0].title,
                   (rp_text_style){.size = 14, .ink = RP_INK_QUIET, .width = card->pick_width});
    for (int i = 0; i < card->stat_count; i++)
        rp_ui_text(shell->ui, (rp_vec2){column_x(card, i), card->box.y + HEADING - 12},
                   shell->view->game->stats[card->stats[i]].title,
                   (rp_text_style){.size = 14,
                                   .ink = RP_INK_QUIET,
                                   .align = RP_ALIGN_RIGHT,
                                   .width = card->stat_width - 4});
}

static void add_note(rp_label *notes, bool applies, const char *note)
{
    if (applies)
        *notes = rp_label_of("%s%s%s", notes->text, notes->text[0] ? " · " : "", note);
}

/* Why it is out then stands in place of its time. */
static bool is_out_in_words(const rp_shell *shell, const rp_rival *rival)
{
    return rival->standing->out && shell->view->game->out_reasons &&
           !shell->session->result.contest.is_scored;
}

/* In a field, those behind the winner have their gaps. */
static rp_label state_of(const rp_shell *shell, const rp_results_card *card, int row)
{
    const rp_rival *rival = &card->rivals.list[row];
    const rp_standing *own = rival->standing, *first = card->rivals.list[0].standing;
    const rp_game *game = shell->view->game;
    const float minute = 60;
    if (is_out_in_words(shell, rival))
        return rp_label_of("%s", rp_rival_why_out(game, rival));
    if (row == 0 || !rp_game_has_field(game) || shell->session->result.contest.is_scored ||
        !own->finished || !first->finished || own->merit != first->merit)
        return rp_rival_outcome(shell->session, rival);
    float gap = own->time - first->time;
    return gap < minute ? rp_label_of("+%.3f", gap)
                        : rp_label_of("+%s", rp_label_of_time(gap).text);
}

/* NULL unless another seat is of another team. */
static const char *side_of(const rp_session *session, const rp_rival *rival)
{
    const char *const *names = session->match->game->teams;
    bool is_opposed = false;
    for (int seat = 0; seat < session->stage.setup->seat_count; seat++)
        is_opposed |= session->standings.seats[seat].team != rival->standing->team;
    for (int i = 0; is_opposed && names && names[i]; i++)
        if (rival->standing->team == i + 1)
            return names[i];
    return NULL;
}

static rp_label notes_on(const rp_shell *shell, const rp_rival *rival, rp_honour honour)
{
    rp_label notes = {0};
    const char *side = side_of(shell->session, rival);
    add_note(&notes, side != NULL, side);
    add_note(&notes, honour.medal != RP_NO_MEDAL, rp_medal_title(honour.medal));
    add_note(&notes, honour.is_best, "New best");
    add_note(&notes, rival->who->assist, "Assisted");
    add_note(&notes, rival->standing->out && !is_out_in_words(shell, rival),
             rp_rival_why_out(shell->view->game, rival));
    add_note(&notes, is_out_of_time(shell) && !rival->standing->finished && !rival->standing->out,
             "Out of time");
    return notes;
}

static void draw_name_and_notes(const rp_shell *shell, const rp_rival *rival, rp_honour honour,
                                rp_rect room, float size)
{
    rp_ui *ui = shell->ui;
    rp_label notes = notes_on(shell, rival, honour);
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
        int stat = card->stats[i];
        rp_phrase value =
            rp_stat_text(&shell->view->game->stats[stat], rival->standing->stats[stat]);
        rp_ui_text(shell->ui, (rp_vec2){column_x(card, i), y}, value.text,
                   (rp_text_style){.size = size,
                                   .ink = RP_INK_QUIET,
                                   .align = RP_ALIGN_RIGHT,
                                   .width = card->stat_width - 8});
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
    rp_rival_draw_place(ui, rival, (rp_vec2){box.x + 24, y}, rp_min(size * 0.7f, box.height / 2));

    float right = column_x(card, -1);
    right -= rp_ui_text(ui, (rp_vec2){right, y}, state_of(shell, card, row).text,
                        (rp_text_style){.size = size,
                                        .ink = is_out_in_words(shell, rival)    ? RP_INK_WARNING
                                               : rp_has_won(&card->rivals, row) ? RP_INK_GOLD
                                                                                : RP_INK_TEXT,
                                        .align = RP_ALIGN_RIGHT,
                                        .width = card->pick_width > 0 ? STATE_WIDTH : 0});
    if (card->pick_width > 0) {
        right = pick_x(card);
        rp_ui_text(ui, (rp_vec2){right, y}, pick_name(shell, rival).text,
                   (rp_text_style){
                       .size = size * 0.8f, .ink = RP_INK_QUIET, .width = card->pick_width - GAP});
    }
    if (honour.medal) {
        rp_badge_medal(ui, (rp_vec2){right - size, y}, size * 0.7f, honour.medal);
        right -= size * 1.7f;
    }
    draw_name_and_notes(shell, rival, honour,
                        (rp_rect){box.x + 48, box.y, right - box.x - 56, box.height}, size);
    draw_stats(shell, card, rival, y, size * 0.8f);
}

static void draw_news(const rp_shell *shell)
{
    rp_rect menu = shell->menu.area;
    rp_vec2 at = {rp_rect_centre(menu).x, menu.y - (NEWS + PADDING) / 2};
    rp_text_style style = {.ink = RP_INK_DARK, .width = menu.width - 2 * PADDING};
    rp_label notice = rp_hud_online_notice(shell);
    if (notice.text[0]) {
        rp_ui_pill(shell->ui, at, notice.text, style, RP_INK_WARNING);
        at.y -= NEWS;
    }
    if (shell->honours.opened)
        rp_ui_pill(shell->ui, at, rp_label_of("%s is open!", shell->honours.opened).text, style,
                   RP_INK_GOOD);
}

void rp_results_card_draw(const rp_shell *shell, const rp_results_card *card)
{
    (card->rivals.count > MOST_IN_LARGE_TYPE ? rp_sheet_draw_card : rp_ui_card)(shell->ui,
                                                                                card->box);
    if (card->menu_box.height > 0)
        rp_sheet_draw_card(shell->ui, card->menu_box);
    draw_heading(shell, card);
    if (is_pair(shell)) {
        rp_results_pair_draw(shell, card, card->box.y + PAIR_HEADING);
    } else {
        draw_column_titles(shell, card);
        for (int row = 0; row < card->rivals.count; row++)
            draw_row(shell, card, row);
    }
    draw_news(shell);
    rp_menu_draw(&shell->menu, &shell->couch, shell->ui);
}
