/* A CPU driver among other cars: its lane, overtaking and following. */
#include "driver.h"

enum { LANES = 7, CHOICE_TICKS = 12 };
static const float SIGHT = 150;        /* m */
static const float EDGE_MARGIN = 1.1f; /* m beside a car */
static const float VERGE = 2.2f;       /* m more, to get round a car that has stopped */
static const float PASSING_ROOM = 0.9f, BRUSHING_ROOM = 0.35f;
static const float BESIDE = 2.5f;     /* m past either end, that still count as beside it */
static const float CATCHES_IN = 1.5f; /* s: a car that will be beside it by then counts too */
static const float HORIZON = 3;       /* s of a lane that it judges */
static const float CHANGE_SPEED = 2.2f, SWERVE_SPEED = 4.5f; /* m/s across the road */
static const float TAKES_LANE = 1.2f, LEAVES_LANE = 0.5f;    /* of a hold, a second */
/* In m/s of lost speed, for each metre away from the lane preferred and from the one chosen. */
static const float STRAY_COST = 0.12f, CHANGE_COST = 0.06f;
static const float NEAREST_GAP = 1.2f, GAP_SECONDS = 0.16f;
static const float TUCKS_IN = 0.5f;     /* of the way to its place in a slipstream, a second */
static const float STANDING_GAP = 7;    /* m behind a stopped car, which leaves room to go round */
static const float SLOW = 5, CREEP = 3; /* m/s */
static const float GETAWAY = 6; /* s from its start, when the cars in front are only pulling away */
static const float FOLLOWING_BRAKES = 0.45f; /* of its grip */

/* Half of what a car covers along a direction, if its length lies along `axis`. */
static float extent_of(const rp_car *car, rp_vec3 axis, rp_vec3 direction)
{
    float along = fabsf(rp_dot(axis, direction));
    return (car->length * along + car->width * sqrtf(rp_max(1 - along * along, 0))) / 2;
}

void racing_look_round(const racing_driver *driver, racing_traffic *traffic)
{
    const racing_course *course = driver->world->course;
    traffic->count = 0;
    for (int seat = 0; seat < driver->match->setup->seat_count; seat++) {
        const racing_racer *other = &driver->state->racers[seat];
        float ahead = racing_ahead(course, driver->racer->spot.along, other->spot.along);
        if (seat == driver->seat || fabsf(ahead) > SIGHT)
            continue;
        float slower =
            driver->speed - rp_length(other->vehicle.velocity) * (other->trouble ? -1 : 1);
        if (fabsf(ahead) > 25 + 4 * rp_max(ahead > 0 ? slower : -slower, 0) &&
            fabsf(other->harm.since_hit) > 1)
            continue;
        racing_axes road = racing_course_axes(course, other->spot.along);
        const rp_car *car = &driver->world->entries[seat].car;
        rp_vec3 axis = rp_rotate(other->vehicle.pose.rotation, rp_v3(0, 0, 1));
        float reach = extent_of(car, axis, road.left) + driver->car->width / 2;
        float soon = 0.4f * rp_dot(other->vehicle.velocity, road.left);
        float shrink = rp_clamp(1 - road.curvature * other->spot.across, 0.5f, 1);
        traffic->cars[traffic->count++] = (racing_neighbour){
            fabsf(ahead) * shrink - extent_of(car, axis, road.forward) - driver->car->length / 2,
            ahead > 0, other->spot.across + rp_min(soon, 0) - reach,
            other->spot.across + rp_max(soon, 0) + reach,
            .speed = rp_dot(other->vehicle.velocity, road.forward)};
    }
}

float racing_path_across(const racing_driver *driver, float ahead)
{
    const racing_brain *brain = driver->brain;
    if (brain->hold >= 1)
        return brain->lane;
    float line = racing_line_at(driver->world, driver->racer->spot.along + ahead).across;
    return rp_mix(line, brain->lane, brain->hold);
}

rp_vec3 racing_path_point(const racing_driver *driver, float ahead)
{
    const racing_course *course = driver->world->course;
    float along = driver->racer->spot.along + ahead;
    racing_sample road = racing_course_at(course, along);
    float beyond = course->is_closed ? 0 : rp_max(along - course->length, 0);
    float across = racing_path_across(driver, ahead);
    if (road.curvature * across > 0.5f)
        across = 0.5f / road.curvature;
    return rp_add_scaled(rp_add_scaled(road.point, road.left, across), road.forward, beyond);
}

static bool is_beside(const racing_driver *driver, const racing_neighbour *other)
{
    float closing = other->is_ahead ? 0 : rp_max(other->speed - driver->speed, 0);
    return other->gap < (other->is_ahead ? 0.5f : BESIDE) + CATCHES_IN * closing;
}

/* The m/s that the cars ahead in a lane would cost it. */
static float hindrance(const racing_traffic *traffic, float lane, float speed)
{
    float worst = 0;
    for (const racing_neighbour *other = traffic->cars; other < traffic->cars + traffic->count;
         other++)
        if (other->is_ahead && other->gap > -1 && lane > other->low - PASSING_ROOM + 0.2f &&
            lane < other->high + PASSING_ROOM - 0.2f)
            worst = rp_max(worst, speed - other->speed - other->patience -
                                      rp_max(other->gap - 0.3f * speed, 0) / HORIZON);
    return worst;
}

/* Narrows the road to what it can reach without crossing a car that is beside it. */
static bool find_corridor(const racing_driver *driver, const racing_traffic *traffic, float *low,
                          float *high)
{
    float across = driver->racer->spot.across;
    bool is_hemmed = false;
    for (const racing_neighbour *other = traffic->cars; other < traffic->cars + traffic->count;
         other++) {
        bool is_in_line = across > other->low + 0.3f && across < other->high - 0.3f;
        if (!is_beside(driver, other) || (is_in_line && other->gap > -0.5f))
            continue;
        is_hemmed = true;
        if (across < (other->low + other->high) / 2)
            *high = rp_min(*high, rp_max(other->low - PASSING_ROOM, *low));
        else
            *low = rp_max(*low, rp_min(other->high + PASSING_ROOM, *high));
    }
    return is_hemmed;
}

/* Whether it would reach a slower car while still crossing behind it, on its way to a lane. */
static bool is_cut_off(const racing_driver *driver, const racing_traffic *traffic, float lane)
{
    float across = driver->racer->spot.across;
    for (const racing_neighbour *other = traffic->cars; other < traffic->cars + traffic->count;
         other++) {
        bool is_between = (across > other->high && lane < other->high) ||
                          (across < other->low && lane > other->low);
        float to_cross = across > other->high ? across - other->low : other->high - across;
        if (other->is_ahead && is_between && driver->speed - other->speed > 2 * SLOW &&
            (to_cross / CHANGE_SPEED + CATCHES_IN) * (driver->speed - other->speed) > other->gap)
            return true;
    }
    return false;
}

static float best_lane(const racing_driver *driver, const racing_traffic *traffic, float speed,
                       rp_vec2 corridor, float preferred)
{
    float chosen = rp_clamp(driver->brain->wanted_lane, corridor.x, corridor.y);
    float best = chosen, least = 1e9f;
    for (int i = -2; i < LANES; i++) {
        float lane = i == -2   ? chosen
                     : i == -1 ? rp_clamp(preferred, corridor.x, corridor.y)
                               : rp_mix(corridor.x, corridor.y, i / (LANES - 1.0f));
        float cost = hindrance(traffic, lane, speed) + STRAY_COST * fabsf(lane - preferred) +
                     CHANGE_COST * fabsf(lane - chosen);
        if (is_cut_off(driver, traffic, lane))
            cost += speed;
        if (cost < least) {
            least = cost;
            best = lane;
        }
    }
    return best;
}

static bool is_blocked(const racing_traffic *traffic)
{
    for (const racing_neighbour *other = traffic->cars; other < traffic->cars + traffic->count;
         other++)
        if (other->speed < CREEP && other->gap < (other->is_ahead ? SIGHT / 3 : BESIDE))
            return true;
    return false;
}

void racing_choose_lane(const racing_driver *driver, const racing_traffic *traffic, float speed,
                        float preferred, bool keeps_lane)
{
    racing_brain *brain = driver->brain;
    float across = driver->racer->spot.across;
    float half = rp_min(driver->road.half_width,
                        racing_course_at(driver->world->course,
                                         driver->racer->spot.along + 2 * racing_look_ahead(driver))
                            .half_width);
    float edge = half - EDGE_MARGIN - driver->car->width / 2;
    if (!driver->road.has_walls && is_blocked(traffic))
        edge += VERGE;
    rp_vec2 corridor = {-edge, rp_max(edge, brain->errand ? preferred : 0)};
    bool is_hemmed = find_corridor(driver, traffic, &corridor.x, &corridor.y);
    speed = rp_min(speed, driver->speed + 2 * SLOW);
    float held_up = rp_max(hindrance(traffic, across, speed),
                           hindrance(traffic, racing_path_across(driver, driver->speed), speed));
    if (brain->hold <= 0)
        brain->lane = brain->wanted_lane = across;
    bool holds = keeps_lane || is_hemmed || held_up > 1 ||
                 (brain->hold > 0 && hindrance(traffic, preferred, speed) > 1);
    brain->hold = rp_clamp(brain->hold + (holds ? TAKES_LANE : -LEAVES_LANE) * RP_TICK, 0, 1);
    if ((driver->match->tick + driver->seat) % CHOICE_TICKS == 0)
        brain->wanted_lane = best_lane(driver, traffic, speed, corridor, preferred);
    float wanted = rp_clamp(brain->wanted_lane, corridor.x, corridor.y);
    bool must_swerve = held_up > 2 * SLOW || brain->lane < corridor.x || brain->lane > corridor.y;
    brain->lane =
        rp_approach(brain->lane, wanted, (must_swerve ? SWERVE_SPEED : CHANGE_SPEED) * RP_TICK);
}

float racing_following_speed(const racing_driver *driver, const racing_traffic *traffic)
{
    float across = driver->racer->spot.across, most = 1e3f;
    float soon = across + 0.4f * rp_dot(driver->racer->vehicle.velocity, driver->road.left);
    bool is_under_way = driver->racer->status == RACING_RUNNING &&
                        driver->match->clock > driver->racer->timing.release + GETAWAY;
    float braking = FOLLOWING_BRAKES * driver->grip * RP_GRAVITY;
    for (const racing_neighbour *other = traffic->cars; other < traffic->cars + traffic->count;
         other++) {
        if (!other->is_ahead || other->gap < -1)
            continue;
        float low = other->low - BRUSHING_ROOM, high = other->high + BRUSHING_ROOM;
        float there = racing_path_across(driver, other->gap + driver->car->length);
        bool is_on_path = there > low && there < high;
        if (!is_on_path && (rp_max(across, soon) < low || rp_min(across, soon) > high))
            continue;
        float speed = rp_max(other->speed, 0);
        float room =
            other->gap - (speed < SLOW && is_under_way ? STANDING_GAP
                                                       : NEAREST_GAP + GAP_SECONDS * driver->speed);
        float allowed = room > 0 ? sqrtf(speed * speed + 2 * braking * room) : speed + room;
        allowed = rp_min(allowed, speed + 1 + rp_max(room, 0) * 0.8f);
        if (other->patience > 0)
            allowed = speed + TUCKS_IN * (other->gap - other->wanted_gap);
        most = rp_min(most, is_on_path ? allowed : rp_max(allowed, speed + CREEP));
    }
    return rp_max(most, 0);
}
