/* The pit lane: its limiter, and its mechanics. */
#include "parts.h"

static const float LIMITER_SPAN = 1; /* m/s over which the throttle shuts, and the brakes go on */
static const float STOPPED = 1.5f;   /* m/s */
static const float MENDING = 30;     /* health a second */
static const float STRAIGHTENING = 0.6f;  /* of a full bend, a second */
static const float TYRE_CHANGE = 1.5f;    /* s: no stop is shorter */
static const float WORTH_MENDING = 0.02f; /* of a tyre's life */

static const float POOR_HEALTH = 55, POOR_WEAR = 0.6f, POOR_BEND = 0.5f;

static bool has_tyre_worse_than(const racing_racer *racer, float wear, float bend)
{
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++) {
        const rp_tyre *tyre = &racer->vehicle.wheels[corner].tyre;
        if (tyre->condition != RP_TYRE_INFLATED || tyre->leak > 0 || tyre->wear > wear ||
            tyre->bend > bend)
            return true;
    }
    return false;
}

bool racing_needs_pit(const racing_racer *racer)
{
    return racer->harm.health < POOR_HEALTH || has_tyre_worse_than(racer, POOR_WEAR, POOR_BEND);
}

void racing_limit_pit_speed(const racing_racer *racer, rp_driving *driving)
{
    float over = (rp_vehicle_speed(&racer->vehicle) - RACING_PIT_SPEED) / LIMITER_SPAN;
    if (!racer->is_in_pit || over < -1)
        return;
    driving->throttle = rp_min(driving->throttle, rp_max(-over, 0));
    driving->brake = rp_max(driving->brake, rp_min(over, 1));
}

void racing_pit_step(const racing_run *run)
{
    racing_racer *racer = run->racer;
    racer->is_in_pit = racing_is_in_pit(run->world->course, racer->spot);
    racer->is_being_mended =
        racer->is_in_pit && racer->status == RACING_RUNNING &&
        rp_length(racer->vehicle.velocity) < STOPPED &&
        (racer->harm.health < RACING_FULL_HEALTH || has_tyre_worse_than(racer, WORTH_MENDING, 0));
    if (!racer->is_in_pit)
        racer->stopped = 0;
    if (!racer->is_being_mended)
        return;
    racer->pit_stops += racer->stopped == 0;
    racer->stopped += RP_TICK;
    racer->harm.health = rp_min(racer->harm.health + MENDING * RP_TICK, RACING_FULL_HEALTH);
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++) {
        rp_tyre *tyre = &racer->vehicle.wheels[corner].tyre;
        tyre->bend = rp_max(tyre->bend - STRAIGHTENING * RP_TICK, 0);
    }
    if (racer->harm.health < RACING_FULL_HEALTH)
        return;
    if (racer->stopped < TYRE_CHANGE) {
        racer->harm.health -= MENDING * RP_TICK;
        return;
    }
    racing_make_new(racer);
    racing_tell(run, RACING_NEWS_MENDED, 0);
}
