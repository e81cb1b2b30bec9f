/* A stage, one car at a time against the clock. */
#include "driver.h"
#include "parts.h"

static const float QUEUE_PACE = 0.2f;
static const float MOVES_UP_AFTER = 1.5f; /* s from the start of the car in front */
static const float IN_PLACE = 0.3f;       /* m */

static const float PARKS_AFTER = 4.5f;                /* s from its finish */
static const float BAY_LENGTH = 7, BAY_OFFSET = 2.2f; /* m; the second is from the road's edge */

static racing_spot bay_of(const racing_run *run)
{
    const racing_course *course = run->world->course;
    int row = run->entry->slot / 2;
    float along = course->length - (row + 0.5f) * BAY_LENGTH;
    racing_sample road = racing_course_at(course, along);
    float edge = road.half_width + BAY_OFFSET;
    return (racing_spot){along, run->entry->slot % 2 ? edge + road.apron : -edge};
}

static bool is_on_road(const racing_run *run)
{
    return racing_edge_room(run->world->course, run->racer->spot) > -BAY_OFFSET / 2;
}

/* There is too little road after the finish to leave cars on, so marshals park them beside it. */
static void park(const racing_run *run)
{
    const racing_timing *timing = &run->racer->timing;
    if (run->racer->status != RACING_FINISHED || !is_on_road(run) ||
        run->match->clock < timing->began + timing->time - timing->penalty + PARKS_AFTER)
        return;
    racing_spot bay = bay_of(run);
    rp_pose ground = racing_course_pose(run->world->course, bay);
    if (racing_has_room(run, ground.position))
        racing_place(run, ground, bay, 0);
}

/* The queue moves up, so that every car starts from rest at the line. */
static void control(const racing_run *run, const racing_input *input, rp_driving *driving)
{
    (void)input;
    if (run->racer->status == RACING_FINISHED && !is_on_road(run))
        racing_hold(driving);
    if (run->racer->status != RACING_WAITING)
        return;
    const racing_course *course = run->world->course;
    int gone = (int)ceilf((run->match->clock - MOVES_UP_AFTER) / racing_rally.interval);
    int place = rp_clamp_int(run->entry->slot - gone, 0, run->entry->slot);
    racing_spot spot = racing_grid_spot(course, place, run->match->setup->seat_count);
    float to_go = racing_ahead(course, run->racer->spot.along, spot.along);
    if (to_go < IN_PLACE)
        return;
    racing_driver driver = racing_driver_of(run->match, run->state, run->seat);
    racing_take_over(driving, racing_cruise(&driver, QUEUE_PACE, to_go));
    driving->clutch = false;
}

const racing_rulebook racing_rally = {
    .contest = {.max_seats = 10,
                .idle_options = RP_CHOICES("laps"),
                .idle_stats = RP_CHOICES("laps", "best_lap", "pit_stops", "reaction", "trap_speed"),
                .has_own_clocks = true},
    .interval = 8,
    .off_course = 30,
    .think = racing_think_road,
    .control = control,
    .step_car = park,
};
