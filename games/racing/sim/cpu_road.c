/* A CPU driver on a road: laps and stages. */
#include "driver.h"

static const float PACES[] = {0.8f, 0.855f, 0.91f, 0.965f}, FLAIR_PACE = 0.05f;
static const float WIDE_FROM = 0.8f, WIDE_COST = 0.05f; /* m off its path; of its speed, a metre */
static const float OFF_ROAD_SPEED = 12;                 /* m/s */

static const float STOPPED = 1; /* m/s */
static const float STUCK_SECONDS = 1.2f, BLOCKED_SECONDS = 3, BACKING_SECONDS = 1.4f;
static const float PROGRESS = 8;                           /* m */
static const float GIVES_UP = 12, GIVES_UP_IN_TRAFFIC = 3; /* s without it */
static const float TRAFFIC = 3;                            /* s behind it */
static const float TURNING_SPEED = 6;                      /* m/s */

static const float RUN_OUT = 8, STOPPING = 0.7f; /* m before a road's end; of its grip */

float racing_road_pace(const racing_driver *driver)
{
    return PACES[driver->level] + FLAIR_PACE * driver->brain->flair;
}

/* The nearest running car in front, or NULL. */
static const racing_racer *prey_of(const racing_driver *driver)
{
    const racing_racer *prey = NULL;
    float nearest = 60; /* m */
    for (int seat = 0; seat < driver->match->setup->seat_count; seat++) {
        const racing_racer *other = &driver->state->racers[seat];
        float ahead =
            racing_ahead(driver->world->course, driver->racer->spot.along, other->spot.along);
        if (other->status == RACING_RUNNING && ahead > 0 && ahead < nearest) {
            nearest = ahead;
            prey = other;
        }
    }
    return prey;
}

static float speed_on_path(const racing_driver *driver, float pace)
{
    racing_spot spot = driver->racer->spot;
    float astray = fabsf(spot.across - racing_line_at(driver->world, spot.along).across);
    float speed =
        racing_safe_speed(driver, pace, rp_max(driver->brain->hold, rp_smoothstep(1, 3, astray)));
    float wide =
        (racing_path_across(driver, 0) - spot.across) * (driver->road.curvature > 0 ? 1 : -1);
    if (fabsf(driver->road.curvature) * speed * speed > driver->grip * RP_GRAVITY / 2)
        speed *= 1 - WIDE_COST * rp_clamp(wide - WIDE_FROM, 0, 5);
    return racing_edge_room(driver->world->course, spot) < -1 ? rp_min(speed, OFF_ROAD_SPEED)
                                                              : speed;
}

float racing_plan(const racing_driver *driver, float pace, float line_share)
{
    const racing_world *world = driver->world;
    racing_brain *brain = driver->brain;
    float speed = speed_on_path(driver, pace);
    const racing_racer *prey =
        driver->match->setup->mode == RACING_MODE_CRASH ? prey_of(driver) : NULL;
    if (prey) {
        brain->hold = 1;
        brain->lane = brain->wanted_lane = prey->spot.across;
        return speed / pace;
    }
    racing_traffic traffic;
    racing_look_round(driver, &traffic);
    if (!racing_run_errand(driver, &traffic, &speed)) {
        bool has_lanes = world->course->track->shape == RACING_SHAPE_OVAL;
        float preferred =
            has_lanes ? driver->road.half_width * (0.6f - 0.7f * brain->flair)
                      : line_share *
                            racing_line_at(world, driver->racer->spot.along + driver->speed).across;
        if (has_lanes)
            preferred = racing_tuck_in(driver, &traffic, preferred);
        racing_choose_lane(driver, &traffic, speed, preferred, has_lanes || line_share < 1);
    }
    return rp_min(speed, racing_following_speed(driver, &traffic));
}

static bool has_traffic_coming(const racing_driver *driver)
{
    for (int seat = 0; seat < driver->match->setup->seat_count; seat++) {
        const racing_racer *other = &driver->state->racers[seat];
        float behind =
            racing_ahead(driver->world->course, other->spot.along, driver->racer->spot.along);
        float speed = rp_length(other->vehicle.velocity);
        if (seat != driver->seat && behind > 0 && speed > OFF_ROAD_SPEED &&
            behind < TRAFFIC * speed)
            return true;
    }
    return false;
}

static bool gives_up(const racing_driver *driver)
{
    const racing_racer *racer = driver->racer;
    racing_brain *brain = driver->brain;
    brain->lost += RP_TICK;
    if (racer->distance > brain->mark + PROGRESS || racer->is_in_pit || racer->since_reset < 1) {
        brain->mark = racer->distance;
        brain->lost = 0;
    }
    return brain->lost > GIVES_UP ||
           (racer->trouble == RACING_OVERTURNED && racer->trouble_seconds > 2.5f) ||
           (racer->trouble == RACING_WRONG_WAY && racer->trouble_seconds > GIVES_UP_IN_TRAFFIC &&
            has_traffic_coming(driver));
}

bool racing_recover(const racing_driver *driver, float wanted_speed, racing_input *input)
{
    racing_brain *brain = driver->brain;
    if (gives_up(driver)) {
        *input = (racing_input){.reset = !driver->racer->last.reset};
        brain->backing = brain->stuck = 0;
        return true;
    }
    float bearing =
        racing_bearing(driver, racing_path_point(driver, racing_look_ahead(driver) + 3));
    bool is_stopped = fabsf(driver->speed) < STOPPED && !driver->racer->is_being_mended;
    float patience = wanted_speed > STOPPED ? STUCK_SECONDS : BLOCKED_SECONDS;
    brain->stuck = is_stopped && brain->backing <= 0 ? brain->stuck + RP_TICK / patience : 0;
    if (brain->stuck >= 1)
        brain->backing = BACKING_SECONDS * rp_random_range(driver->random, 1, 1.4f);
    if (brain->backing > 0) {
        brain->backing -= RP_TICK;
        *input =
            racing_input_of(-2 * bearing, 0, driver->speed > -TURNING_SPEED / 2 ? 0.6f : 0.32f);
        return true;
    }
    if (driver->speed < -STOPPED) { /* spun, or still rolling back */
        bool is_in_reverse = driver->racer->vehicle.gear == RP_REVERSE;
        *input = racing_input_of(0, is_in_reverse ? 1 : 0.12f, !is_in_reverse);
        return true;
    }
    if (fabsf(bearing) < RP_PI / 3 || fabsf(driver->drift) > RP_PI / 6)
        return false;
    *input = racing_drive(driver, bearing, rp_min(wanted_speed, TURNING_SPEED));
    return true;
}

racing_input racing_cruise(const racing_driver *driver, float pace, float within)
{
    const racing_course *course = driver->world->course;
    float edge = driver->road.half_width - driver->car->width;
    racing_brain brain = {.lane = rp_clamp(driver->racer->spot.across, -edge, edge), .hold = 1};
    racing_driver calm = *driver;
    calm.brain = &brain;
    if (!course->is_closed)
        within = rp_min(within, course->length - RUN_OUT - driver->racer->spot.along);
    racing_traffic traffic;
    racing_look_round(driver, &traffic);
    float speed =
        rp_min(racing_safe_speed(driver, pace, 1), racing_following_speed(&calm, &traffic));
    speed =
        rp_min(speed, sqrtf(2 * STOPPING * pace * driver->grip * RP_GRAVITY * rp_max(within, 0)));
    rp_vec3 aim = racing_path_point(&calm, racing_look_ahead(driver));
    return racing_drive(driver, racing_arc_to(driver, aim), driver->racer->trouble ? 0 : speed);
}

racing_input racing_think_road(racing_driver *driver)
{
    if (driver->racer->status == RACING_WAITING)
        return racing_input_of(
            0, driver->racer->timing.release - driver->match->clock < 1 ? 0.3f : 0, 0);
    float speed = racing_plan(driver, racing_road_pace(driver), 1);
    racing_input input;
    if (racing_recover(driver, speed, &input))
        return input;
    rp_vec3 aim = racing_path_point(driver, racing_look_ahead(driver));
    return racing_drive(driver, racing_arc_to(driver, aim), speed);
}
