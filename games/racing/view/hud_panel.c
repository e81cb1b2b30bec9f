/* The card that says how one car is doing, with the figures that matter in its event. */
#include "show.h"

static const float PADDING = 14, HEADLINE_Y = 32, BAR_Y = 60, FIRST_ROW_Y = 80, ROW = 23;
static const float COUNT_WIDTH = 60, HURRY_SECONDS = 30;

static racing_figure time_figure(const char *title, float seconds)
{
    return (racing_figure){title, seconds > 0 ? rp_label_of_time(seconds) : rp_label_of("–"),
                           seconds > 0 ? RP_INK_TEXT : RP_INK_QUIET};
}

static racing_figure clock_figure(const racing_hud *hud)
{
    return (racing_figure){"Time", rp_label_of_time(racing_own_time(hud->racer, hud->stage->clock)),
                           RP_INK_TEXT};
}

static racing_figure points_figure(const racing_hud *hud)
{
    return (racing_figure){"Points", racing_label_of_points(hud->racer->points), RP_INK_GOLD};
}

static int lap_of(const racing_hud *hud)
{
    return rp_min_int(hud->racer->timing.laps + (hud->racer->status != RACING_FINISHED),
                      hud->world->laps);
}

static racing_figure lap_figure(const racing_hud *hud)
{
    return (racing_figure){"LAP", rp_label_of("%d/%d", lap_of(hud), hud->world->laps), RP_INK_TEXT};
}

static racing_figure gap_figure(const char *title, bool is_known, float seconds, rp_ink behind)
{
    if (!is_known)
        return (racing_figure){title, rp_label_of("–"), RP_INK_QUIET};
    return (racing_figure){title, racing_label_of_gap(seconds), seconds < 0 ? RP_INK_GOOD : behind};
}

static racing_figure ghost_figure(const racing_hud *hud)
{
    float seconds = 0;
    bool is_known = racing_time_gap(hud->stage, hud->seat, RACING_GHOST, &seconds);
    return gap_figure("vs ghost", is_known, seconds, RP_INK_BAD);
}

/* To the car in front; the leader's is over the one behind. */
static racing_figure rival_figure(const racing_hud *hud)
{
    const racing_show *show = hud->stage->own;
    if (hud->stage->ghost)
        return ghost_figure(hud);
    if (hud->stage->setup->seat_count == 1)
        return time_figure("Last", hud->racer->timing.last_lap);
    int rank = racing_rank_of(hud->stage, hud->seat);
    float seconds = 0;
    bool is_known =
        racing_time_gap(hud->stage, hud->seat, show->order[rank ? rank - 1 : 1], &seconds);
    return gap_figure(rank ? "Gap" : "Lead", is_known, fabsf(seconds),
                      rank ? RP_INK_TEXT : RP_INK_GOOD);
}

/* To the fastest of those who have been this far. */
static racing_figure split_figure(const racing_hud *hud)
{
    const racing_show *show = hud->stage->own;
    if (hud->stage->ghost)
        return ghost_figure(hud);
    float most = -INFINITY;
    for (int other = 0; other < hud->stage->setup->seat_count; other++) {
        float seconds = 0;
        if (other != hud->seat && show->logs[other].mark >= show->logs[hud->seat].mark &&
            racing_time_gap(hud->stage, hud->seat, other, &seconds))
            most = rp_max(most, seconds);
    }
    return gap_figure("Split", !isinf(most), most, RP_INK_BAD);
}

static racing_figure to_go_figure(const racing_hud *hud)
{
    float metres = rp_clamp(hud->world->goal - hud->racer->distance, 0, hud->world->goal);
    return (racing_figure){"To go", rp_label_of("%.0f m", metres), RP_INK_TEXT};
}

static void fill_oval(const racing_hud *hud, racing_panel *panel)
{
    const racing_timing *timing = &hud->racer->timing;
    panel->count = lap_figure(hud);
    panel->rows[0] = clock_figure(hud);
    if (hud->racer->status == RACING_RUNNING)
        panel->rows[0] = time_figure("This lap", hud->stage->clock - timing->lap_began);
    panel->rows[1] = time_figure("Best", timing->best_lap);
    panel->rows[2] = rival_figure(hud);
}

static void fill_drift(const racing_hud *hud, racing_panel *panel)
{
    const racing_show *show = hud->stage->own;
    int rank = racing_rank_of(hud->stage, hud->seat);
    panel->count = lap_figure(hud);
    panel->rows[0] = points_figure(hud);
    panel->rows[1] = clock_figure(hud);
    if (hud->stage->setup->seat_count > 1) {
        float theirs = racing_racer_of(hud->stage, show->order[rank ? rank - 1 : 1])->points;
        panel->rows[2] = (racing_figure){rank ? "Gap" : "Lead",
                                         racing_label_of_points(fabsf(theirs - hud->racer->points)),
                                         rank ? RP_INK_TEXT : RP_INK_GOOD};
    }
}

static void fill_drag(const racing_hud *hud, racing_panel *panel)
{
    const racing_launch *launch = &hud->racer->launch;
    panel->rows[0] = clock_figure(hud);
    panel->rows[1] = time_figure("Reaction", 0);
    if (launch->has_left) {
        panel->rows[1].value = rp_label_of("%.2f s", launch->reaction);
        panel->rows[1].ink = launch->reaction < 0 ? RP_INK_BAD : RP_INK_TEXT;
    }
    panel->rows[2] = to_go_figure(hud);
    if (hud->racer->status == RACING_FINISHED)
        panel->rows[2] = (racing_figure){
            "Speed", rp_label_of("%.0f km/h", launch->trap_speed * RACING_KMH), RP_INK_TEXT};
}

static racing_figure seconds_figure(const char *title, float seconds, float hurry)
{
    int whole = (int)ceilf(rp_max(seconds, 0));
    return (racing_figure){title, rp_label_of("%d:%02d", whole / 60, whole % 60),
                           seconds < hurry ? RP_INK_WARNING : RP_INK_TEXT};
}

static void fill_derby(const racing_hud *hud, racing_panel *panel)
{
    const racing_state *state = hud->stage->state;
    float length = state->closes > 0 ? state->closes : RACING_DERBY_SECONDS;
    float played = rp_clamp(hud->stage->clock, 0, length);
    int left = racing_cars_left(hud->stage);
    panel->count = (racing_figure){"LEFT", rp_label_of("%d", left), RP_INK_TEXT};
    panel->progress = played / length;
    panel->rows[0] = points_figure(hud);
    panel->rows[1] = seconds_figure("Clock", length - played, HURRY_SECONDS);
    if (hud->stage->setup->mode == RACING_MODE_PILEUP)
        panel->count = (racing_figure){
            "ROUND", rp_label_of("%d/%d", racing_pileup_round(hud->stage), RACING_PILEUP_ROUNDS),
            RP_INK_TEXT};
    else if (left > 2 && !racing_is_done(hud->racer))
        panel->rows[2] =
            seconds_figure("Hit within", RACING_IDLE_SECONDS - hud->racer->idle, HURRY_SECONDS);
}

/* A place means nothing while cars are at different points of the stage. */
static void fill_rally(const racing_hud *hud, racing_panel *panel)
{
    float penalty = hud->racer->timing.penalty;
    panel->headline = clock_figure(hud).value;
    panel->out_of = (rp_label){""};
    panel->rows[0] = to_go_figure(hud);
    panel->rows[1] = split_figure(hud);
    if (penalty > 0)
        panel->rows[2] = (racing_figure){"Penalty", racing_label_of_gap(penalty), RP_INK_BAD};
}

racing_panel racing_panel_of(const racing_hud *hud)
{
    static void (*const FILLERS[RACING_EVENT_COUNT])(const racing_hud *, racing_panel *) = {
        [RACING_OVAL] = fill_oval,   [RACING_DRIFT] = fill_drift, [RACING_DRAG] = fill_drag,
        [RACING_DERBY] = fill_derby, [RACING_RALLY] = fill_rally,
    };
    racing_panel panel = {rp_label_of_place(racing_place_of(hud->stage, hud->seat)),
                          rp_label_of("/%d", hud->stage->setup->seat_count),
                          .progress = hud->racer->distance / rp_max(hud->world->goal, 1)};
    FILLERS[FILLERS[hud->world->event] ? hud->world->event : RACING_OVAL](hud, &panel);
    if (hud->stage->setup->seat_count == 1 && hud->world->goal > 0 &&
        hud->world->course->is_closed) {
        panel.headline = rp_label_of("Lap %d", lap_of(hud)); /* there is nobody to be ahead of */
        panel.out_of = rp_label_of("/%d", hud->world->laps);
        panel.count.title = NULL;
    }
    return panel;
}

static void draw_head(const racing_panel *panel, racing_plate plate)
{
    float right = plate.width - PADDING;
    rp_text_style small = {18, RP_INK_QUIET, .width = 0};
    float room = right - PADDING - (panel->count.title ? COUNT_WIDTH : 0) -
                 racing_plate_text_width(plate, panel->out_of.text, small);
    float taken = racing_plate_text(plate, PADDING, HEADLINE_Y, panel->headline.text,
                                    (rp_text_style){.size = 42, .width = room});
    racing_plate_text(plate, PADDING + taken + 2, HEADLINE_Y + 8, panel->out_of.text, small);
    if (!panel->count.title)
        return;
    racing_plate_text(plate, right, HEADLINE_Y - 13, panel->count.title,
                      (rp_text_style){15, RP_INK_QUIET, .align = RP_ALIGN_RIGHT});
    racing_plate_text(
        plate, right, HEADLINE_Y + 7, panel->count.value.text,
        (rp_text_style){24, panel->count.ink, RP_ALIGN_RIGHT, .width = COUNT_WIDTH - 4});
}

void racing_draw_panel(const racing_hud *hud, racing_plate plate)
{
    racing_panel panel = racing_panel_of(hud);
    int rows = 0;
    while (rows < RP_COUNT(panel.rows) && panel.rows[rows].title)
        rows++;
    float inner = plate.width - 2 * PADDING;
    float spare = (RP_COUNT(panel.rows) - rows) * ROW;
    racing_plate_card(plate, (rp_rect){0, 0, plate.width, plate.height - spare});
    draw_head(&panel, plate);
    racing_plate_bar(plate, (rp_rect){PADDING, BAR_Y, inner, 5}, panel.progress,
                     rp_ink_of_seat(&hud->stage->setup->seats[hud->seat]));
    for (int i = 0; i < rows; i++) {
        const racing_figure *row = &panel.rows[i];
        float y = FIRST_ROW_Y + i * ROW;
        float taken = racing_plate_text(plate, PADDING, y, row->title,
                                        (rp_text_style){.size = 18, .ink = RP_INK_QUIET});
        racing_plate_text(
            plate, plate.width - PADDING, y, row->value.text,
            (rp_text_style){20, row->ink, RP_ALIGN_RIGHT, .width = inner - taken - 4});
    }
}
