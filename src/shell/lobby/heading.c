/* The start menu's heading: the chosen level, its record and medals, and its place on the tour.
 * Online, how that is going takes the place of what is said about the level. */
#include "shell/flow.h"
#include "shell/lobby/badges.h"
#include "shell/lobby/layout.h"
#include "shell/match/rivals.h"

static const float MARGIN = 16, LINE = 32, SHORT_LINE = 24, TEXT = 16;
static const float BADGE = 11, PITCH = 30;
enum { MOST_PIPS = 12 };

static rp_label record_text(const rp_level *level, const rp_record *record)
{
    const char *noun = record->is_scored ? "score" : "time";
    if (record->best == 0)
        return level->path ? rp_label_of("No %s yet", noun)
                           : rp_label_of("%ss here are not kept", rp_title_of(noun).text);
    rp_label best =
        record->is_scored ? rp_label_of_points((int)record->best) : rp_label_of_time(record->best);
    return rp_label_of("Best %s%s%s%s%s%s", best.text, record->name[0] ? " by " : "", record->name,
                       record->assisted ? " (assisted)" : "", record->medal ? "  ·  " : "",
                       rp_medal_title(record->medal));
}

/* Each of these measures a row of things, and draws it if it is given a place. */

static float medal_times(rp_ui *ui, const rp_level *level, const rp_vec2 *at)
{
    const rp_text_style style = {.size = TEXT, .ink = RP_INK_QUIET};
    float width = 0;
    for (rp_medal medal = RP_GOLD; medal > RP_NO_MEDAL; medal--) {
        if (level->medal_times[medal] <= 0)
            continue;
        rp_label time = rp_label_of_time(level->medal_times[medal]);
        if (at) {
            rp_badge_medal(ui, (rp_vec2){at->x + width + BADGE, at->y}, BADGE, medal);
            rp_ui_text(ui, (rp_vec2){at->x + width + PITCH - 2, at->y}, time.text, style);
        }
        width += PITCH + rp_ui_text_width(ui, time.text, style) + MARGIN;
    }
    return width;
}

static float pips(rp_ui *ui, const rp_tour *tour, int chosen, const rp_vec2 *at)
{
    int count = 0;
    for (int stop = 0; stop < tour->count && count < MOST_PIPS; stop++) {
        if (!rp_tour_includes(tour, stop))
            continue;
        count++;
        if (!at)
            continue;
        const rp_record *record = tour->stops[stop].record;
        rp_vec2 centre = {at->x + (count - 0.5f) * PITCH, at->y};
        if (!rp_tour_is_open(tour, stop))
            rp_badge_lock(ui, centre, BADGE);
        else if (record->finishes > 0 && !record->medal)
            rp_badge_tick(ui, centre, BADGE);
        else
            rp_badge_medal(ui, centre, BADGE, record->medal);
        if (stop == chosen)
            rp_ui_box(ui, (rp_rect){centre.x - BADGE, centre.y + BADGE + 4, 2 * BADGE, 3}, 1,
                      RP_INK_TEXT);
    }
    return count * PITCH;
}

static rp_label tour_line(const rp_shell *shell, int stop)
{
    const rp_tour *tour = &shell->choices.tour;
    if (stop < 0)
        return rp_label_of("Only the host has this one, so times are not kept");
    if (!shell->honours.record)
        return rp_label_of("This mode keeps no records");
    int opens = rp_tour_opens(tour, stop);
    return opens >= 0 ? rp_label_of("Finish it to open %s", tour->stops[opens].level.name)
                      : record_text(&tour->stops[stop].level, shell->honours.record);
}

static rp_label subtitle(const rp_shell *shell, const rp_level *level, bool on_tour)
{
    const char *about = shell->view->game->about;
    if (shell->meeting.role != RP_ROLE_OFF)
        return rp_meeting_status(shell);
    if (on_tour && rp_lobby_heading_is_brief(shell))
        return (rp_label){""};
    if (shell->session && shell->session->match->contest.about)
        return rp_label_of("%s", shell->session->match->contest.about);
    return rp_label_of("%s", level && level->about[0] ? level->about : about ? about : "");
}

static void draw_remark(rp_ui *ui, rp_vec2 at, const char *words, rp_text_style style, bool wraps)
{
    const float least_size = 11;
    if (!wraps) {
        rp_ui_text(ui, at, words, style);
        return;
    }
    while (style.size > least_size && rp_ui_paragraph_height(ui, words, style) > SHORT_LINE + LINE)
        style.size--;
    rp_ui_paragraph(ui, at, words, style);
}

void rp_lobby_draw_heading(const rp_shell *shell)
{
    rp_ui *ui = shell->ui;
    const rp_game *game = shell->view->game;
    const rp_tour *tour = &shell->choices.tour;
    const rp_level *level = rp_shell_level(shell);
    int stop = rp_shell_stop(shell);
    bool brief = rp_lobby_heading_is_brief(shell), is_online = shell->meeting.role != RP_ROLE_OFF;
    rp_rect card = rp_lobby_heading(shell);
    float room = card.width - 2 * MARGIN;
    rp_remark remark = rp_meeting_remark(shell);
    /* A long remark runs on into the records' line. */
    bool wraps =
        !brief && rp_ui_text_width(ui, remark.words.text, (rp_text_style){.size = TEXT}) > room;
    bool on_tour = level && rp_game_keeps_records(game) && !(brief && is_online) && !wraps;
    const rp_level *timed =
        on_tour && stop >= 0 && shell->honours.record ? &tour->stops[stop].level : NULL;
    const char *title = level ? level->name : game->title;
    rp_label about = subtitle(shell, level, on_tour);
    rp_label line = on_tour ? tour_line(shell, stop) : (rp_label){0};

    card.height -= (is_online && !remark.words.text[0] ? SHORT_LINE : 0) +
                   (on_tour || brief || wraps ? 0 : LINE);
    float pips_width = pips(ui, tour, stop, NULL);
    float times_width = timed ? medal_times(ui, timed, NULL) : 0;
    rp_text_style big = {.size = brief ? 28 : 36, .width = room - pips_width - MARGIN};
    rp_text_style small = {
        .size = 17, .ink = is_online ? RP_INK_GOOD : RP_INK_QUIET, .width = room};
    rp_text_style aside = {
        .size = TEXT, .ink = remark.is_warning ? RP_INK_WARNING : RP_INK_TEXT, .width = room};
    rp_text_style record = {.size = TEXT, .width = room - times_width};
    if (is_online && !shell->meeting.room)
        small.ink = RP_INK_TEXT;
    float width = rp_max(rp_ui_text_width(ui, title, big) + (on_tour ? MARGIN + pips_width : 0),
                         times_width + rp_ui_text_width(ui, line.text, record));
    float remark_width = wraps ? room : rp_ui_text_width(ui, remark.words.text, aside);
    width = rp_max(width, rp_max(rp_ui_text_width(ui, about.text, small), remark_width));

    float left = card.x + MARGIN, first_line = card.y + (brief ? 22 : 32);
    float second_line = card.y + (brief ? 54 : 66),
          last_line = card.y + card.height - (brief ? 18 : 24);
    rp_ui_card(ui, (rp_rect){card.x, card.y, width + 2 * MARGIN, card.height});
    rp_ui_text(ui, (rp_vec2){left, first_line}, title, big);
    rp_ui_text(ui, (rp_vec2){left, second_line}, about.text, small);
    draw_remark(ui, (rp_vec2){left, second_line + SHORT_LINE}, remark.words.text, aside, wraps);
    if (!on_tour)
        return;
    pips(ui, tour, stop, &(rp_vec2){left + width - pips_width, first_line - 2});
    if (timed)
        medal_times(ui, timed, &(rp_vec2){left, last_line});
    rp_ui_text(ui, (rp_vec2){left + times_width, last_line}, line.text, record);
}
