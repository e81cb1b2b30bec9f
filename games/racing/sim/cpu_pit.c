/* A CPU driver's way into the pit, and out again. */
#include "driver.h"

static const float DECIDES_AT = 330, TOO_LATE = 120;   /* m before the pit lane */
static const float TURNS_OFF_AT = 110, MERGES_IN = 40; /* m */
static const float BRAKING = 3.5f;                     /* m/s² */
static const float FLAT_PACE = 0.8f; /* of the speed for the banking, on the apron */
static const float THROUGH_LANE = 0.28f, BOXES = 0.72f; /* of the apron */
static const float BOX_APPROACH = 16;                   /* m */
static const float REJOINS_AT = 0.8f;                   /* of the speed of the road */

/* Where along the course this car stops. */
static float box_of(const racing_driver *driver)
{
    const racing_course *course = driver->world->course;
    float length = racing_ahead(course, course->pit_from, course->pit_to);
    return course->pit_from + length * (0.3f + 0.6f * (driver->seat * 5 % 8) / 7);
}

static void decide(const racing_driver *driver, float to_pit)
{
    const racing_racer *racer = driver->racer;
    const racing_world *world = driver->world;
    racing_brain *brain = driver->brain;
    bool is_last_lap = racer->distance + to_pit + world->course->length / 2 > world->goal ||
                       driver->state->is_flag_out;
    float latest = rp_min(TOO_LATE, world->course->length / 4);
    if (brain->errand == RACING_ERRAND_RACE && racing_needs_pit(racer) && !is_last_lap &&
        to_pit < DECIDES_AT && to_pit > latest)
        brain->errand = RACING_ERRAND_ENTER_PIT;
    bool is_new = racer->is_in_pit && !racer->is_being_mended && !racing_needs_pit(racer);
    bool has_missed = !racer->is_in_pit && to_pit > DECIDES_AT &&
                      racing_ahead(world->course, racer->spot.along, world->course->pit_to) < 0;
    if (brain->errand == RACING_ERRAND_ENTER_PIT && (is_new || has_missed))
        brain->errand = RACING_ERRAND_LEAVE_PIT;
    if (brain->errand == RACING_ERRAND_LEAVE_PIT &&
        racer->spot.across < driver->road.half_width - 1)
        brain->errand = RACING_ERRAND_RACE;
}

bool racing_run_errand(const racing_driver *driver, const racing_traffic *traffic, float *speed)
{
    const racing_course *course = driver->world->course;
    const racing_racer *racer = driver->racer;
    if (!course->has_pit)
        return false;
    float to_pit = racing_wrap(course, course->pit_from - racer->spot.along);
    decide(driver, to_pit);
    if (driver->brain->errand == RACING_ERRAND_RACE)
        return false;

    float half = driver->road.half_width, apron = driver->road.apron;
    float lane = half + rp_max(THROUGH_LANE * apron, driver->car->width / 2);
    float to_box = racing_ahead(course, racer->spot.along, box_of(driver));
    bool is_along_pit = racing_wrap(course, racer->spot.along - course->pit_from) <
                        racing_wrap(course, course->pit_to - course->pit_from);
    if (driver->brain->errand == RACING_ERRAND_LEAVE_PIT) {
        if (!is_along_pit && driver->speed > REJOINS_AT * rp_min(*speed, 40))
            lane = half - 3;
    } else if (is_along_pit) {
        if (to_box < BOX_APPROACH)
            lane = half + rp_min(BOXES * apron, apron - driver->car->width / 2 - 0.3f);
        bool may_stop = racer->is_in_pit;
        *speed = rp_min(*speed, racer->is_being_mended
                                    ? 0
                                    : sqrtf(2 * BRAKING * rp_max(to_box - 1, may_stop ? 0 : 3)));
    } else {
        lane = to_pit < TURNS_OFF_AT ? lane : half - 2;
        *speed = rp_min(*speed, sqrtf(RACING_PIT_SPEED * RACING_PIT_SPEED + 2 * BRAKING * to_pit));
    }
    if (!is_along_pit) { /* the apron may not have begun, or may be about to end */
        float ahead = racing_course_at(course, racer->spot.along + MERGES_IN).apron;
        if (rp_min(apron, ahead) < driver->car->width)
            lane = rp_min(lane, half - 2);
    }
    if (racer->spot.across > half - 1)
        *speed *= FLAT_PACE;
    racing_choose_lane(driver, traffic, rp_min(*speed, driver->speed), lane, true);
    return true;
}
