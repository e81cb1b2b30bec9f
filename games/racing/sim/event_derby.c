/* A pen of braced cars. The last one running wins, and points for damage dealt decide the rest. */
#include "driver.h"
#include "parts.h"

static const float BRACED = 0.55f, ENGINE_END = 1.4f, BOOT_END = 0.6f;
static const float TAKEDOWN_POINTS = 50;
static const float SOFTEST_RAM = 2.5f; /* m/s */

static float frailty(const racing_run *run, const racing_blow *blow)
{
    float quarter = run->entry->car.length / 4;
    return BRACED * (blow->at.z < -quarter ? ENGINE_END : blow->at.z > quarter ? BOOT_END : 1);
}

static void award(const racing_run *run, racing_news news, float points)
{
    run->racer->points = rp_min(run->racer->points + points, RACING_MOST_POINTS);
    if (points >= 1)
        racing_tell(run, news, (int)roundf(points));
}

void racing_derby_credit(const racing_run *run, const racing_blow *blow, float lost)
{
    if (!blow->is_rammed)
        return;
    racing_run rammer = racing_run_of(run->match, run->state, blow->other);
    if (rammer.racer->status != RACING_RUNNING)
        return;
    if (blow->closing >= SOFTEST_RAM)
        rammer.racer->idle = 0;
    award(&rammer, RACING_NEWS_RAMMED, lost);
    if (lost > 0 && run->racer->harm.health <= 0)
        award(&rammer, RACING_NEWS_TAKEDOWN, TAKEDOWN_POINTS);
}

static void referee(rp_match *match, racing_state *state)
{
    int count = match->setup->seat_count, running = 0;
    for (int seat = 0; seat < count; seat++)
        running += !racing_is_done(&state->racers[seat]);
    for (int seat = 0; seat < count && running > 2; seat++) {
        racing_run run = racing_run_of(match, state, seat);
        if (run.racer->status != RACING_RUNNING)
            continue;
        run.racer->idle += RP_TICK;
        if (run.racer->idle >= RACING_IDLE_SECONDS) {
            racing_put_out(&run, RACING_IDLED);
            running--;
        }
    }
    state->closes = RACING_DERBY_SECONDS;
    state->is_over = running < rp_min_int(count, 2) || match->clock >= state->closes;
    for (int seat = 0; seat < count; seat++) {
        racing_run run = racing_run_of(match, state, seat);
        if (running <= 2)
            run.racer->idle = 0;
        if (state->is_over && !racing_is_done(run.racer))
            racing_finish(&run, rp_max(match->clock, 0));
    }
}

/* Between equal points, the one that lasted longer, or has more health left. */
static void rank(const racing_racer *racer, rp_standing *standing)
{
    standing->progress = standing->out ? racer->timing.time : racer->harm.health;
}

const racing_rulebook racing_derby = {
    .contest = {.min_seats = 2,
                .max_seats = 12,
                .idle_options = RP_CHOICES("laps"),
                .idle_stats = RP_CHOICES("laps", "best_lap", "pit_stops", "reaction", "trap_speed"),
                .is_scored = true},
    .wants_slides = true,
    .think = racing_think_derby,
    .frailty = frailty,
    .touched = racing_derby_credit,
    .referee = referee,
    .rank = rank,
};
