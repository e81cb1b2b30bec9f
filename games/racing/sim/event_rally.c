/* A stage, one car at a time against the clock. */
#include "driver.h"
#include "parts.h"

static const float QUEUE_PACE = 0.2f;
static const float MOVES_UP_AFTER = 1.5f; /* s from the start of the car in front */
static const float IN_PLACE = 0.3f;       /* m */

static const float PARKS_AFTER = 4.5f;                /* s from its finish */
static const float BAY_LENGTH = 7, BAY_OFFSET = 2.2f; /* m; the second is from the road's edge */

static const float DAWDLES_AFTER = 5.5f, DAWDLING = 2; /* s from its start; m/s */

/* One of a row on each side of the road, which ends there. */
static racing_spot bay_of(const racing_run *run, float end)
{
    const racing_course *course = run->world->course;
    int row = run->entry->slot / 2;
    float along = end - (row + 0.5f) * BAY_LENGTH;
    racing_sample road = racing_course_at(course, along);
    float edge = road.half_width + BAY_OFFSET;
    return (racing_spot){along, run->entry->slot % 2 ? edge + road.apron : -edge};
}

static bool is_on_road(const racing_run *run)
{
    return racing_edge_room(run->world->course, run->racer->spot) > -BAY_OFFSET / 2;
}

static bool blocks_start(const racing_run *run)
{
    const racing_racer *racer = run->racer;
    float last_release = (run->match->setup->seat_count - 1) * racing_rally.interval;
    return racer->status != RACING_WAITING && racer->distance < RACING_START_AREA &&
           racer->timing.release < last_release &&
           run->match->clock < last_release + DAWDLES_AFTER &&
           run->match->clock > racer->timing.release + DAWDLES_AFTER &&
           rp_length(racer->vehicle.velocity) < DAWDLING;
}

/* Marshals move to the verge a car that holds up the queue, which may still set off from there, and
 * one that has finished, as there is too little road left to leave it on. */
static void park(const racing_run *run)
{
    const racing_course *course = run->world->course;
    const racing_timing *timing = &run->racer->timing;
    bool is_home = run->racer->status == RACING_FINISHED &&
                   run->match->clock > timing->began + timing->time - timing->penalty + PARKS_AFTER;
    if (!is_on_road(run) || !(is_home || blocks_start(run)))
        return;
    racing_spot bay = bay_of(run, is_home ? course->length : course->start - BAY_LENGTH);
    rp_pose ground = racing_course_pose(course, bay);
    if (!racing_has_room(run, ground))
        return;
    racing_place(run, ground, bay, 0);
    if (!is_home)
        run->racer->kept = run->racer->distance = bay.along - course->start;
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
    .think = racing_think_rally,
    .control = control,
    .step_car = park,
};
