/* A CPU driver in a derby. Several times a second it pictures a few manoeuvres, each followed by a
 * charge at its victim, and starts on the one that ends in the best hit. Run-ups, three-point turns
 * and ramming in reverse all come of that. */
#include "driver.h"

static const float TOP_SPEEDS[] = {9, 12, 16, 20};  /* m/s */
static const float LEADS[] = {0.2f, 0.6f, 0.9f, 1}; /* of the right lead on a moving car */
static const float TAIL_WORTHS[] = {0, 0, 1.25f,
                                    1.5f};    /* of a hit with its tail; its nose's is 1 */
static const float RETHINKS[] = {2.5f, 4.5f}; /* s: soonest and latest */
/* In metres further away that a victim seems: when whole, and for each radian off either end. */
static const float HEALTH_COST = 14, TURN_COST = 7, WHIM = 10;
static const float RUN_UP = 16; /* m: a nearer car cannot be hit hard */

enum { PLAN_TICKS = 15, STEPS = 18, OPENING_STEPS = 6 };
static const float STEP = 0.25f, LONGEST_LEAD = 1.5f; /* s */
static const float CHARGE = 2;                        /* as a plan's steering: at the victim */
static const float OPENINGS[] = {2, -1, -0.35f, 0.35f, 1};
static const float PULL = 0.5f, BRAKING = 0.85f; /* of its grip */
static const float HARMLESS = 3;                 /* m/s */
/* A plan's worth is in m/s of a hit. */
static const float DELAY_COST = 0.7f, RANGE_COST = 0.05f, JAM_COST = 4, RESOLVE = 0.6f;

static const float STEERING = 2.2f;                    /* full locks for each radian */
static const float TURNING_SPEED = 8;                  /* m/s, at full lock */
static const float WALL_MARGIN = 3.5f, WALL_SPEED = 3; /* m; m/s at which a wall does not hurt */
static const float JAMMED = 0.8f, JAM_SECONDS = 1.1f, BACKS_OUT = 1.4f; /* m/s; s; s */

static void choose_victim(const racing_driver *driver)
{
    racing_brain *brain = driver->brain;
    const racing_racer *racers = driver->state->racers;
    brain->rethink -= RP_TICK;
    int count = driver->match->setup->seat_count;
    if (brain->rethink > 0 && brain->victim < count && !racing_is_done(&racers[brain->victim]))
        return;
    float least = 1e9f;
    brain->victim = driver->seat;
    for (int seat = 0; seat < count; seat++) {
        if (seat == driver->seat || racing_is_done(&racers[seat]))
            continue;
        rp_vec3 place = racers[seat].vehicle.pose.position;
        float whim = rp_random_range(driver->random, 0, WHIM);
        float bearing = fabsf(racing_bearing(driver, place));
        float cost = fabsf(rp_distance(place, driver->racer->vehicle.pose.position) - RUN_UP) +
                     whim + HEALTH_COST * racers[seat].harm.health / RACING_FULL_HEALTH +
                     TURN_COST * rp_min(bearing, RP_PI - bearing);
        if (cost < least) {
            least = cost;
            brain->victim = seat;
        }
    }
    brain->rethink = rp_random_range(driver->random, RETHINKS[0], RETHINKS[1]);
}

/* A car as it is pictured: level, and never sliding. */
typedef struct token {
    rp_vec3 place, heading;
    rp_vec3 velocity; /* of any but the driver's own, as far as it allows for that */
    float speed;      /* of its own */
    float reach;      /* m from its middle to the middle of either rounded end */
    bool is_running;
} token;

typedef struct picture {
    const racing_driver *driver;
    token own, others[RP_MAX_SEATS], victim;
    int other_count;
    float tightest; /* curvature */
} picture;

static token token_of(const racing_driver *driver, int seat)
{
    const racing_racer *racer = &driver->state->racers[seat];
    const rp_car *car = &driver->world->entries[seat].car;
    return (token){rp_flat(racer->vehicle.pose.position),
                   rp_unit(rp_flat(rp_rotate(racer->vehicle.pose.rotation, rp_v3(0, 0, -1)))),
                   rp_scale(rp_flat(racer->vehicle.velocity), LEADS[driver->level]),
                   rp_vehicle_speed(&racer->vehicle),
                   (car->length - car->width) / 2,
                   .is_running = !racing_is_done(racer)};
}

/* Positive to the right, whichever end leads. */
static float steering_towards(const token *own, int way, const token *victim, float seconds)
{
    float soon = rp_distance(victim->place, own->place) / rp_max(fabsf(own->speed), TURNING_SPEED);
    rp_vec3 aim =
        rp_add_scaled(victim->place, victim->velocity, rp_min(seconds + soon, LONGEST_LEAD));
    rp_vec3 to = rp_unit(rp_sub(aim, own->place));
    float right = rp_cross(to, own->heading).y;
    if (way * rp_dot(to, own->heading) < 0)
        return right > 0 ? 1 : -1;
    return rp_clamp(STEERING * right, -1, 1);
}

static float speed_for(const racing_driver *driver, float steer)
{
    return rp_mix(TOP_SPEEDS[driver->level], TURNING_SPEED, rp_smoothstep(0.5f, 1, fabsf(steer)));
}

static void roll(const picture *scene, token *own, int way, float steer)
{
    float grip = scene->driver->grip * RP_GRAVITY;
    own->speed = rp_approach(own->speed, way * speed_for(scene->driver, steer),
                             (way * own->speed < 0 ? BRAKING : PULL) * grip * STEP);
    float most = grip / rp_max(own->speed * own->speed, 1);
    float turn = rp_clamp(steer * scene->tightest, -most, most) * own->speed * STEP;
    rp_vec3 before = own->heading, right = {-before.z, 0, before.x};
    own->heading = rp_unit(rp_add_scaled(before, right, turn));
    own->place = rp_add_scaled(own->place, rp_add(before, own->heading), own->speed * STEP / 2);
}

/* Whether its leading end has run into anything, and if so what that is worth. */
static bool has_struck(const picture *scene, const token *own, float seconds, float *worth)
{
    const racing_driver *driver = scene->driver;
    float width = driver->car->width;
    rp_vec3 velocity = rp_scale(own->heading, own->speed);
    rp_vec3 end =
        rp_add_scaled(own->place, own->heading, own->speed < 0 ? -own->reach : own->reach);
    rp_vec2 size = driver->world->course->track->size;
    rp_vec3 out = {end.x / (size.x / 2 - width / 2), 0, end.z / (size.y / 2 - width / 2)};
    if (rp_dot(out, out) > 1 && rp_dot(out, velocity) > 0) {
        *worth = -JAM_COST;
        return true;
    }
    for (const token *other = scene->others; other < scene->others + scene->other_count; other++) {
        rp_vec3 apart = rp_sub(
            rp_add_scaled(other->place, other->velocity, rp_min(seconds, LONGEST_LEAD)), end);
        apart =
            rp_add_scaled(apart, other->heading,
                          rp_clamp(-rp_dot(apart, other->heading), -other->reach, other->reach));
        if (rp_dot(apart, apart) > width * width || rp_dot(apart, velocity) <= 0)
            continue;
        rp_vec3 line = rp_unit(rp_add(rp_unit(apart), rp_unit(velocity)));
        float own_share = rp_dot(velocity, line),
              closing = own_share - rp_dot(other->velocity, line);
        bool scores = other->is_running && closing > HARMLESS && 2 * own_share > closing;
        *worth = scores ? (closing - HARMLESS) * (own->speed < 0 ? TAIL_WORTHS[driver->level] : 1)
                        : -JAM_COST;
        return true;
    }
    return false;
}

static float worth_of(const picture *scene, int opening_way, float opening, int charge_way)
{
    token own = scene->own;
    for (int step = 0; step < STEPS; step++) {
        int way = step < OPENING_STEPS ? opening_way : charge_way;
        bool charges = step >= OPENING_STEPS || opening == CHARGE;
        roll(scene, &own, way,
             charges ? steering_towards(&own, way, &scene->victim, step * STEP) : opening);
        float worth;
        if (has_struck(scene, &own, (step + 1) * STEP, &worth)) /* a late jam can be avoided */
            return worth < 0 ? worth * (2 - (float)step / STEPS) : worth - DELAY_COST * step * STEP;
    }
    rp_vec3 to = rp_sub(scene->victim.place, own.place);
    return charge_way * rp_dot(rp_unit(to), own.heading) - RANGE_COST * rp_length(to) -
           DELAY_COST * STEPS * STEP;
}

static void plan(const racing_driver *driver)
{
    racing_brain *brain = driver->brain;
    picture scene = {
        driver, .own = token_of(driver, driver->seat), .victim = token_of(driver, brain->victim),
        .tightest = rp_tan(driver->car->lock * RP_DEGREE) / rp_car_wheelbase(driver->car)};
    for (int seat = 0; seat < driver->match->setup->seat_count; seat++)
        if (seat != driver->seat)
            scene.others[scene.other_count++] = token_of(driver, seat);
    bool was_reversing = brain->reverses;
    float best = -1e9f;
    for (int i = 0; i < 4 * RP_COUNT(OPENINGS); i++) {
        bool reverses = i % 2, charges_in_reverse = i / 2 % 2;
        if ((charges_in_reverse && TAIL_WORTHS[driver->level] == 0) ||
            (brain->backing > 0 && reverses != was_reversing))
            continue;
        float worth =
            worth_of(&scene, reverses ? -1 : 1, OPENINGS[i / 4], charges_in_reverse ? -1 : 1) +
            (reverses == was_reversing ? RESOLVE : 0);
        if (worth > best) {
            best = worth;
            brain->reverses = reverses;
            brain->steering = OPENINGS[i / 4];
        }
    }
    if (brain->reverses != was_reversing)
        brain->backing = BACKS_OUT / 2;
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
    return WALL_SPEED + sqrtf(2 * driver->grip * RP_GRAVITY * room);
}

/* The pedals change places in reverse. */
static racing_input go(const racing_driver *driver)
{
    const racing_brain *brain = driver->brain;
    token own = token_of(driver, driver->seat), victim = token_of(driver, brain->victim);
    int way = brain->reverses ? -1 : 1;
    float steer =
        brain->steering == CHARGE ? steering_towards(&own, way, &victim, 0) : brain->steering;
    float speed = rp_min(speed_for(driver, steer), wall_speed(driver, rp_scale(own.heading, way)));
    float short_by = speed - way * driver->speed;
    float drive = way * driver->speed < -1
                      ? 1
                      : rp_clamp(short_by, 0, rp_max(racing_traction(driver), 0.55f));
    float stop = rp_clamp(-short_by / 2, 0, 1), lock = driver->car->lock * RP_DEGREE;
    if (way < 0)
        return racing_input_of(steer + 0.3f * driver->turning, stop, drive);
    float angle =
        racing_within_grip(driver, (steer - 0.15f * driver->turning) * lock, 12 * RP_DEGREE);
    return racing_input_of(angle / lock, drive, stop);
}

racing_input racing_think_derby(racing_driver *driver)
{
    racing_brain *brain = driver->brain;
    if (driver->racer->status == RACING_WAITING)
        return racing_input_of(0, driver->match->clock > -1 ? 0.5f : 0, 0);
    choose_victim(driver);
    brain->backing = rp_max(brain->backing - RP_TICK, 0);
    brain->stuck = fabsf(driver->speed) < JAMMED ? brain->stuck + RP_TICK : 0;
    if (brain->stuck > JAM_SECONDS) {
        brain->reverses = !brain->reverses;
        brain->backing = BACKS_OUT * rp_random_range(driver->random, 0.7f, 1.3f);
        brain->stuck = -JAM_SECONDS * rp_random_range(driver->random, 0, 1);
    }
    if ((driver->match->tick + driver->seat) % PLAN_TICKS == 0)
        plan(driver);
    return go(driver);
}
