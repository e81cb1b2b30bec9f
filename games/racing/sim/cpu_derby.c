/* A CPU driver in a derby: picks a victim, and drives or backs into where it is going to be. */
#include "driver.h"

static const float TOP_SPEEDS[] = {11, 14, 17, 20}; /* m/s */
static const float LEADS[] = {0.2f, 0.6f, 0.9f, 1}; /* of the right lead on a moving car */
static const float RETHINKS[] = {2.5f, 4.5f};       /* s: soonest and latest */
/* In metres further away that a victim seems: when whole, and for each radian off the nose. */
static const float HEALTH_COST = 14, TURN_COST = 7, WHIM = 10;
static const float RUN_UP = 9; /* m: a nearer car cannot be hit hard */
static const float REVERSE_RANGE = 26, REVERSE_ARC = 1.15f, REVERSE_FROM = 7; /* m, radians, m/s */
static const float STEERING = 2.2f;                    /* full locks for each radian */
static const float TURNING_SPEED = 7;                  /* m/s, with the victim behind it */
static const float WALL_MARGIN = 3.5f, WALL_SPEED = 3; /* m; m/s at which a wall does not hurt */
static const float JAMMED = 1.2f, JAM_SECONDS = 0.7f;  /* m/s */
static const float BACKS_UP[] = {1.3f, 2.3f};          /* s */

static const racing_racer *victim_of(const racing_driver *driver)
{
    racing_brain *brain = driver->brain;
    const racing_racer *racers = driver->state->racers;
    brain->rethink -= RP_TICK;
    int count = driver->match->setup->seat_count;
    if (brain->rethink > 0 && brain->victim < count && !racing_is_done(&racers[brain->victim]))
        return &racers[brain->victim];
    float least = 1e9f;
    brain->victim = driver->seat;
    for (int seat = 0; seat < count; seat++) {
        if (seat == driver->seat || racing_is_done(&racers[seat]))
            continue;
        rp_vec3 place = racers[seat].vehicle.pose.position;
        float whim = rp_random_range(driver->random, 0, WHIM);
        float cost = fabsf(rp_distance(place, driver->racer->vehicle.pose.position) - RUN_UP) +
                     whim + HEALTH_COST * racers[seat].harm.health / RACING_FULL_HEALTH +
                     TURN_COST * fabsf(racing_bearing(driver, place));
        if (cost < least) {
            least = cost;
            brain->victim = seat;
        }
    }
    brain->rethink = rp_random_range(driver->random, RETHINKS[0], RETHINKS[1]);
    return &racers[brain->victim];
}

/* The speed from which it could stop short of the wall, going that way. */
static float wall_speed(const racing_driver *driver, rp_vec3 way)
{
    rp_vec2 size = driver->world->course->track->size;
    rp_vec3 from = driver->racer->vehicle.pose.position;
    float x = 1 / (size.x / 2 - WALL_MARGIN), z = 1 / (size.y / 2 - WALL_MARGIN);
    rp_vec3 start = {from.x * x, 0, from.z * z}, ray = {way.x * x, 0, way.z * z};
    float a = rp_max(rp_dot(ray, ray), 1e-9f), b = rp_dot(start, ray), c = rp_dot(start, start) - 1;
    float room = rp_max((sqrtf(rp_max(b * b - a * c, 0)) - b) / a, 0);
    return WALL_SPEED + sqrtf(1.5f * driver->grip * RP_GRAVITY * room);
}

/* `way` is 1 for nose first and -1 for tail first. The pedals change places in reverse. */
static racing_input go(const racing_driver *driver, int way, float bearing, float speed)
{
    rp_vec3 heading = rp_rotate(driver->racer->vehicle.pose.rotation, rp_v3(0, 0, -way));
    float short_by = rp_min(speed, wall_speed(driver, heading)) - way * driver->speed;
    float drive = rp_clamp(short_by, 0, rp_max(racing_traction(driver), 0.45f));
    float stop = rp_clamp(-short_by / 2, 0, 1);
    if (way * driver->speed < -1)
        drive = 1;
    float lock = driver->car->lock * RP_DEGREE;
    if (way > 0) {
        float angle = (STEERING * bearing - 0.3f * driver->turning) * lock;
        return racing_input_of(racing_within_grip(driver, angle, 12 * RP_DEGREE) / lock, drive,
                               stop);
    }
    float astern = rp_wrap_angle(bearing - RP_PI);
    return racing_input_of(-STEERING * astern + 0.5f * driver->turning, stop, drive);
}

racing_input racing_think_derby(racing_driver *driver)
{
    racing_brain *brain = driver->brain;
    const racing_racer *racer = driver->racer;
    if (racer->status == RACING_WAITING)
        return racing_input_of(0, driver->match->clock > -1 ? 0.5f : 0, 0);
    const rp_vehicle *victim = &victim_of(driver)->vehicle;
    float range = rp_distance(victim->pose.position, racer->vehicle.pose.position);
    float lead = LEADS[driver->level] * rp_min(range / rp_max(fabsf(driver->speed), 8), 1.5f);
    float bearing =
        racing_bearing(driver, rp_add_scaled(victim->pose.position, victim->velocity, lead));
    float off_tail = RP_PI - fabsf(bearing);

    if (brain->attacks_in_reverse)
        brain->attacks_in_reverse = off_tail < 1.5f * REVERSE_ARC;
    else
        brain->attacks_in_reverse = driver->level >= RP_HARD && off_tail < REVERSE_ARC &&
                                    range < REVERSE_RANGE && driver->speed < REVERSE_FROM;
    int way = brain->attacks_in_reverse ? -1 : 1;

    brain->stuck = fabsf(driver->speed) < JAMMED ? brain->stuck + RP_TICK : 0;
    if (brain->stuck > JAM_SECONDS * (brain->backing > 0 ? 2 : 1)) {
        brain->backs_up_forwards = racer->vehicle.gear == RP_REVERSE;
        brain->backing = rp_random_range(driver->random, BACKS_UP[0], BACKS_UP[1]);
        brain->stuck = 0;
    }
    if (brain->backing > 0) {
        brain->backing -= RP_TICK;
        /* Turning the attacking end towards the victim makes this a three-point turn. */
        float to_turn =
            brain->backs_up_forwards && way < 0 ? rp_wrap_angle(bearing - RP_PI) : bearing;
        return brain->backs_up_forwards ? go(driver, 1, to_turn, TURNING_SPEED)
                                        : go(driver, -1, to_turn + RP_PI, TURNING_SPEED);
    }
    float off_aim = way > 0 ? fabsf(bearing) : off_tail;
    return go(driver, way, bearing,
              rp_mix(TOP_SPEEDS[driver->level], TURNING_SPEED, rp_smoothstep(0.3f, 1.2f, off_aim)));
}
