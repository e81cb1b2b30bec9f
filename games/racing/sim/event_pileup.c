/* The worst case for the physics: every car is mended, and thrown into the middle of a pen. */
#include "driver.h"
#include "parts.h"

enum { ROUND_TICKS = RACING_PILEUP_SECONDS * RP_TICK_RATE };
static const float LAUNCH_SPEED = 30; /* m/s */

static void launch(const racing_run *run)
{
    const racing_course *course = run->world->course;
    int slot = run->entry->slot, count = run->match->setup->seat_count;
    racing_make_new(run->racer);
    run->racer->status = RACING_RUNNING;
    racing_place(run, racing_grid_pose(course, slot, count), racing_grid_spot(course, slot, count),
                 LAUNCH_SPEED);
}

static void referee(rp_match *match, racing_state *state)
{
    int tick = (int)roundf(match->clock * RP_TICK_RATE) - 1;
    state->closes = RACING_PILEUP_ROUNDS * ROUND_TICKS * RP_TICK;
    if (tick < 0 || tick % ROUND_TICKS != 0)
        return;
    state->is_over = tick >= RACING_PILEUP_ROUNDS * ROUND_TICKS;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        racing_run run = racing_run_of(match, state, seat);
        if (run.racer->status == RACING_RETIRED)
            continue;
        if (state->is_over)
            racing_finish(&run, state->closes);
        else
            launch(&run);
    }
}

static racing_input charge(racing_driver *driver)
{
    float angle = racing_bearing(driver, rp_v3(0, 0, 0));
    return racing_input_of(angle / (driver->car->lock * RP_DEGREE), 1, 0);
}

static void rank(const racing_racer *racer, rp_standing *standing)
{
    if (racer->status == RACING_TOTALLED) { /* only until the next round */
        standing->out = false;
        standing->why_out = 0;
    }
    standing->merit = standing->score;
}

const racing_rulebook racing_pileup = {
    .contest = {.min_seats = 2,
                .about = "A walled pen, and ten rounds of everyone thrown into its middle.",
                .idle_options = RP_CHOICES("laps", "damage"),
                .idle_stats = RP_CHOICES("reaction", "trap_speed"),
                .is_scored = true},
    .wants_slides = true,
    .think = charge,
    .touched = racing_derby_credit,
    .referee = referee,
    .rank = rank,
};
