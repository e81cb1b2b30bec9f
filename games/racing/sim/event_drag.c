/* A straight run from a tree of lights, on cold tyres and with a manual gearbox. */
#include "driver.h"
#include "parts.h"

static const float COLD_TREAD = 40, COLD_CARCASS = 35; /* degrees Celsius */
static const float FALSE_START = 0.4f;                 /* m */
static const float MOVING = 0.3f;                      /* m/s */
static const float GOOD_REVS = 0.78f;                  /* of the most */

static void chill_tyres(const racing_run *run)
{
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++)
        run->racer->vehicle.wheels[corner].tyre = rp_tyre_make(COLD_TREAD, COLD_CARCASS);
}

static void shift(const racing_run *run, const racing_input *input, rp_driving *driving)
{
    const racing_racer *racer = run->racer;
    int gear = racer->vehicle.gear;
    float revs = racer->vehicle.rpm / run->entry->car.max_rpm;
    driving->manual = true;
    if (input->shift_up && !racer->last.shift_up && gear < run->entry->car.gear_count) {
        driving->shift = 1;
        racing_tell(run, RACING_NEWS_SHIFT,
                    revs > RACING_PERFECT_REVS ? RACING_SHIFT_PERFECT
                    : revs > GOOD_REVS         ? RACING_SHIFT_GOOD
                                               : RACING_SHIFT_EARLY);
    } else if (input->shift_down && !racer->last.shift_down && gear > 1) {
        driving->shift = -1;
        racing_tell(run, RACING_NEWS_SHIFT, RACING_SHIFT_PLAIN);
    }
}

static void control(const racing_run *run, const racing_input *input, rp_driving *driving)
{
    driving->reverses = false;
    if (run->racer->status == RACING_RUNNING)
        shift(run, input, driving);
    if (run->racer->status != RACING_WAITING)
        return;
    bool is_braking = input->brake > RACING_FULL_PEDAL / 2;
    if (is_braking || run->match->clock > -RACING_AMBER_SECONDS) {
        racing_take_over(driving, *input);
        driving->brake = is_braking ? 1 : driving->brake;
        driving->steer = 0;
        driving->clutch = false;
    }
}

static void step_car(const racing_run *run)
{
    racing_racer *racer = run->racer;
    const racing_course *course = run->world->course;
    float staged = racing_grid_spot(course, run->entry->slot, run->match->setup->seat_count).along;
    bool jumps = racer->status == RACING_WAITING && racer->spot.along - staged > FALSE_START;
    bool leaves = racer->status == RACING_RUNNING && rp_vehicle_speed(&racer->vehicle) > MOVING;
    if ((jumps || leaves) && !racer->launch.has_left)
        racer->launch = (racing_launch){.has_left = true, .reaction = run->match->clock};
    if (jumps)
        racing_put_out(run, RACING_RED_LIGHT);
}

static void rank(const racing_racer *racer, rp_standing *standing)
{
    if (racer->status == RACING_RED_LIGHT)
        standing->progress = racer->launch.reaction - RACING_LONGEST;
}

const racing_rulebook racing_drag = {
    .contest = {.max_seats = RACING_STRIP_LANES,
                .countdown = 4,
                .idle_options = RP_CHOICES("laps"),
                .idle_stats = RP_CHOICES("laps", "best_lap", "health", "pit_stops", "top_speed")},
    .grace = 30,
    .is_one_make = true,
    .think = racing_think_drag,
    .start = chill_tyres,
    .control = control,
    .step_car = step_car,
    .rank = rank,
};
