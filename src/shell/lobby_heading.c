/* The start menu's heading: the chosen level, its record and medals, and its place on the tour. */
#include "shell/badges.h"
#include "shell/lobby_layout.h"

static const float MARGIN = 16, LINE = 32, TEXT = 16;
static const float BADGE = 11, PITCH = 30;
enum { MOST_PIPS = 12 };

static rp_label record_text(const rp_tour_stop *stop)
{
    const rp_record *record = stop->record;
    if (record->best == 0)
        return rp_label_of(stop->level.path ? "No time yet" : "Times here are not kept");
    return rp_label_of("Best %s%s%s%s%s%s", rp_label_of_time(record->best).text,
                       record->name[0] ? " by " : "", record->name,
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

static rp_label tour_line(const rp_tour *tour, int stop)
{
    int opens = rp_tour_opens(tour, stop);
    return opens >= 0 ? rp_label_of("Finish it to open %s", tour->stops[opens].level.name)
                      : record_text(&tour->stops[stop]);
}

void rp_lobby_draw_heading(const rp_shell *shell)
{
    rp_ui *ui = shell->ui;
    const rp_game *game = shell->view->game;
    const rp_tour *tour = &shell->choices.tour;
    const rp_level *level = rp_choices_level(&shell->choices);
    int stop = rp_choices_stop(&shell->choices);
    bool on_tour = level && game->level.is_tour;
    const char *title = level ? level->name : game->title;
    const char *about = level && level->about[0] ? level->about : game->about ? game->about : "";
    rp_label line = on_tour ? tour_line(tour, stop) : (rp_label){0};

    rp_rect card = rp_lobby_heading(shell);
    bool brief = rp_lobby_heading_is_brief(shell);
    about = brief && on_tour ? "" : about;
    float room = card.width - 2 * MARGIN, pips_width = pips(ui, tour, stop, NULL);
    float times_width = on_tour ? medal_times(ui, level, NULL) : 0;
    rp_text_style big = {.size = brief ? 28 : 36, .width = room - pips_width - MARGIN};
    rp_text_style small = {.size = 17, .ink = RP_INK_QUIET, .width = room};
    rp_text_style record = {.size = TEXT, .width = room - times_width};
    float width = rp_max(rp_ui_text_width(ui, title, big) + (on_tour ? MARGIN + pips_width : 0),
                         rp_max(rp_ui_text_width(ui, about, small),
                                times_width + rp_ui_text_width(ui, line.text, record)));

    float left = card.x + MARGIN, first_line = card.y + (brief ? 22 : 32);
    float last_line = card.y + card.height - (brief ? 18 : 24);
    rp_ui_card(ui, (rp_rect){card.x, card.y, width + 2 * MARGIN,
                             card.height - (on_tour || brief ? 0 : LINE)});
    rp_ui_text(ui, (rp_vec2){left, first_line}, title, big);
    rp_ui_text(ui, (rp_vec2){left, brief ? last_line : card.y + 66}, about, small);
    if (!on_tour)
        return;
    pips(ui, tour, stop, &(rp_vec2){left + width - pips_width, first_line - 2});
    medal_times(ui, level, &(rp_vec2){left, last_line});
    rp_ui_text(ui, (rp_vec2){left + times_width, last_line}, line.text, record);
}
