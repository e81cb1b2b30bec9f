/* One sub-step of the suspension, the tyres and the air, worked out in the body's own axes.
 *
 * A tyre is far too stiff to be stepped as a force. So each is two constraints on the velocity
 * after the sub-step, one along it and one across, which give in proportion to its speed. That is a
 * slip curve at speed and a firm hold at rest, with no change of model between them. */
#include "kits/vehicle/parts.h"

enum { SOLVER_PASSES = 2 }; /* from the last sub-step's forces */
/* Each sum in a car's solver waits for the one before, so cars take turns and the processor
 * overlaps them. */
enum { CARS_AT_ONCE = 4 };

static const float MASS_HEIGHT = 0.3f;      /* m from the centre of mass down to where tyres push */
static const float FULL_BUMP = 0.1f;        /* m of extension at which the bump stop begins */
static const float BUMP_STOP = 10;          /* times as stiff as the spring */
static const float MOST_ANTI_ROLL = 1.5f;   /* likewise: a stiffer bar could not be stepped */
static const float STEEPEST_FOOTING = 0.3f; /* cosine: anything steeper is a wall */

static const float FORWARD_GRIP = 1.25f;       /* times the sideways */
static const float LOAD_SENSITIVITY = -0.234f; /* the power of the load: 85% at double */
static const float LOAD_FACTORS[] = {0.7f, 1.3f};
/* Slip along a tyre, and the sine of its angle across: at the peak, and halfway down from it. */
static const struct curve {
    float peak, half;
} ALONG = {0.06f, 0.2f}, ACROSS = {0.052f, 0.34f};
static const float REAR_STIFFNESS =
    1.4f; /* times the front's, which keeps a car straight at speed */
static const float SPIN_SLIP[] = {0.1f, 0.7f}; /* over which sideways grip is lost */
static const float MOST_ACROSS = 0.99f;        /* of the circle; the rest keeps a wheel rolling */
static const float SLOWEST_SLIP = 3;           /* m/s: slip is a share of at least this */

static const float AIR_DENSITY = 1.2f;   /* kg/m³ */
static const float FRONTAL_AREA = 0.85f; /* of its width times its height */
static const float BEST_SHELTER = 0.4f;  /* of the drag, that a slipstream takes away */

typedef struct chassis {
    rp_vec3 velocity, spin;
    float inverse_mass;
    rp_vec3 inverse_inertia;
} chassis;

/* A direction in which a wheel pushes the chassis. */
typedef struct line {
    rp_vec3 way, arm, turn;
    float give; /* m/s that the point gains for each N s */
} line;

typedef struct contact {
    rp_vec3 point, normal; /* where it pushes the chassis, and the ground's up */
    float load_factor;     /* of its grip */
    line along, across;
    float most_along, most_across; /* N s */
    float across_kept;             /* the share of that which a spin or a lock leaves */
    float give_along, give_across; /* m/s of slip for each N s */
    rp_vec2 impulse;               /* so far: across, and along */
    float radius, inertia, free_spin;
    float brake, held_brake; /* N m s: that anti-lock may ease, and that it may not */
} contact;

/* One car, in the course of a sub-step. */
typedef struct pushed_car {
    const rp_driver *driver;
    rp_quat rotation;
    chassis before, chassis;
    rp_vec3 fall; /* m/s that gravity is about to add */
    contact contacts[RP_CORNER_COUNT];
} pushed_car;

static inline line line_of(const chassis *c, rp_vec3 point, rp_vec3 way)
{
    rp_vec3 arm = rp_cross(point, way), by = c->inverse_inertia;
    rp_vec3 turn = {arm.x * by.x, arm.y * by.y, arm.z * by.z};
    return (line){way, arm, turn, c->inverse_mass + rp_dot(arm, turn)};
}

static inline float speed_on(const chassis *c, const line *l)
{
    return rp_dot(c->velocity, l->way) + rp_dot(c->spin, l->arm);
}

static inline void push_on(chassis *c, const line *l, float impulse)
{
    c->velocity = rp_add_scaled(c->velocity, l->way, impulse * c->inverse_mass);
    c->spin = rp_add_scaled(c->spin, l->turn, impulse);
}

static chassis chassis_of(const rp_car *car, const rp_body_state *body, rp_quat to_body)
{
    rp_vec3 half = rp_car_half_size(car);
    float xx = half.x * half.x, yy = half.y * half.y, zz = half.z * half.z, box = 3 / car->mass;
    return (chassis){rp_rotate(to_body, body->velocity),
                     rp_rotate(to_body, body->spin),
                     1 / car->mass,
                     {box / (yy + zz), box / (xx + zz), box / (xx + yy)}};
}

static bool cast_ray(const rp_physics *physics, rp_vec3 from, rp_vec3 to, rp_footing *footing)
{
    rp_hit hit;
    if (!rp_physics_ray(physics, from, to, &hit))
        return false;
    *footing = (rp_footing){hit.share, hit.normal, RP_GROUND_TARMAC};
    return true;
}

static void find_footings(const rp_physics *physics, const rp_traffic *traffic, int index,
                          rp_pose pose, contact contacts[RP_CORNER_COUNT])
{
    const rp_driver *driver = &traffic->drivers[index];
    rp_vec3 up = rp_rotate(pose.rotation, rp_v3(0, 1, 0));
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++) {
        rp_wheel *wheel = &driver->vehicle->wheels[corner];
        float radius = rp_wheel_radius(driver->car, &wheel->tyre), reach = RP_FULL_DROOP + radius;
        rp_vec3 mount = rp_car_mount(driver->car, corner), from = rp_pose_apply(pose, mount);
        rp_vec3 to = rp_add_scaled(from, up, -reach);
        rp_footing footing;
        bool is_found = traffic->find_ground ? traffic->find_ground(traffic->context, index, corner,
                                                                    from, to, &footing)
                                             : cast_ray(physics, from, to, &footing);
        wheel->is_down = is_found && rp_dot(footing.normal, up) > STEEPEST_FOOTING;
        wheel->extension = RP_FULL_DROOP;
        contacts[corner] = (contact){.point = {mount.x, -MASS_HEIGHT, mount.z}, .radius = radius};
        if (!wheel->is_down)
            continue;
        wheel->ground = footing.ground;
        wheel->extension = rp_clamp(footing.share * reach - radius, 0, RP_FULL_DROOP);
        contacts[corner].normal = rp_rotate(rp_quat_inverse(pose.rotation), footing.normal);
    }
}

static float load_of(const rp_driver *driver, rp_corner corner, float rising)
{
    const rp_car *car = driver->car;
    const rp_wheel *wheels = driver->vehicle->wheels;
    float extension = wheels[corner].extension, rest_load = rp_car_rest_load(car, corner);
    float spring = rest_load / rp_car_sag(car);
    float damper = 2 * car->damping * sqrtf(spring * rest_load / RP_GRAVITY);
    float bar = rp_min(car->anti_roll, MOST_ANTI_ROLL * spring);
    float load =
        spring * (RP_FULL_DROOP - extension + BUMP_STOP * rp_max(FULL_BUMP - extension, 0)) +
        bar * (wheels[rp_across(corner)].extension - extension) - damper * rising;
    return rp_clamp(load, 0, RP_MOST_FORCE);
}

static void suspend(const rp_driver *driver, chassis *c, const contact contacts[RP_CORNER_COUNT],
                    float seconds)
{
    const chassis before = *c;
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++) {
        rp_wheel *wheel = &driver->vehicle->wheels[corner];
        line up = line_of(c, contacts[corner].point, contacts[corner].normal);
        wheel->load = wheel->is_down ? load_of(driver, corner, speed_on(&before, &up)) : 0;
        push_on(c, &up, wheel->load * seconds);
    }
}

/* A tyre grips less for each newton as its load grows. */
static void weigh_tyres(const rp_driver *driver, contact contacts[RP_CORNER_COUNT])
{
    float usual_load = driver->car->mass * RP_GRAVITY / RP_CORNER_COUNT;
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++)
        contacts[corner].load_factor =
            rp_clamp(rp_pow(driver->vehicle->wheels[corner].load / usual_load, LOAD_SENSITIVITY),
                     LOAD_FACTORS[0], LOAD_FACTORS[1]);
}

/* The share of its peak that a tyre has left at that slip. */
static float past_peak(struct curve curve, float slip, float sliding_grip)
{
    float way = (rp_ramp(curve.peak, curve.half, slip) + rp_ramp(curve.half, 1, slip)) / 2;
    return rp_mix(1, sliding_grip, way);
}

/* The inner wheel turns further, so that both roll round one point. */
static rp_vec3 heading_of(const rp_car *car, rp_corner corner, float steer_tangent)
{
    if (!rp_is_front(corner))
        return rp_v3(0, 0, -1);
    float inwards = rp_car_mount(car, corner).x / rp_car_wheelbase(car);
    return rp_v3(steer_tangent, 0, steer_tangent * inwards - 1);
}

static void meet_ground(const rp_driver *driver, const chassis *c, rp_corner corner,
                        float steer_tangent, float seconds, contact *at)
{
    const rp_car *car = driver->car;
    const rp_wheel *wheel = &driver->vehicle->wheels[corner];
    const rp_ground_traits *ground = &rp_ground_table[wheel->ground];
    bool is_front = rp_is_front(corner);
    rp_vec3 right = rp_unit(rp_cross(heading_of(car, corner, steer_tangent), at->normal));
    at->across = line_of(c, at->point, right);
    at->along = line_of(c, at->point, rp_cross(at->normal, right));

    float peak = car->grip * ground->grip * rp_tyre_grip(&wheel->tyre) * at->load_factor *
                 wheel->load * seconds;
    if (peak < 1e-3f)
        return;
    float peak_along = FORWARD_GRIP * peak, peak_across = is_front ? peak : car->rear_grip * peak;
    float rolling = fabsf(speed_on(c, &at->along)), sideways = fabsf(speed_on(c, &at->across));
    float angle = sideways / rp_max(rp_length2d((rp_vec2){rolling, sideways}), SLOWEST_SLIP);
    float sliding_grip = rp_mix(car->slide_grip, 1, ground->looseness), slip = fabsf(wheel->slip);
    at->most_along = peak_along * past_peak(ALONG, slip, sliding_grip);
    at->most_across = peak_across * past_peak(ACROSS, angle, sliding_grip);
    at->across_kept = MOST_ACROSS * (1 - (is_front ? car->spin_loss : car->rear_spin_loss) *
                                             rp_ramp(SPIN_SLIP[0], SPIN_SLIP[1], slip));
    rolling = rp_max(rolling - RP_GRAVITY * seconds, 0); /* less is only this sub-step's fall */
    at->give_along = rolling * ALONG.peak / peak_along;
    at->give_across = rolling * ACROSS.peak / peak_across / (is_front ? 1 : REAR_STIFFNESS);
}

/* Returns what the friction circle leaves for the other direction. */
static float hold_across(chassis *c, contact *at)
{
    if (at->most_across == 0)
        return 0;
    float most = at->most_across * at->across_kept;
    float unheld = speed_on(c, &at->across) - at->across.give * at->impulse.x;
    float impulse = rp_clamp(-unheld / (at->across.give + at->give_across), -most, most);
    push_on(c, &at->across, impulse - at->impulse.x);
    at->impulse.x = impulse;
    float used = impulse / at->most_across;
    return at->most_along * sqrtf(1 - used * used);
}

/* The wheel either stands still, if its brake is strong enough for that, or turns against all of
 * its brake. Returns its spin. */
static float hold_along(chassis *c, contact *at, float most, float brake)
{
    float unheld = speed_on(c, &at->along) - at->along.give * at->impulse.y;
    float give = at->along.give + at->give_along, r = at->radius;
    float impulse = most > 0 ? rp_clamp(-unheld / give, -most, most) : 0;
    float to_stop = impulse * r - at->free_spin * at->inertia, spin = 0;
    if (fabsf(to_stop) > brake) {
        spin = at->free_spin + rp_clamp(to_stop, -brake, brake) / at->inertia;
        impulse = rp_clamp((spin * r - unheld) / (give + r * r / at->inertia), -most, most);
        spin -= impulse * r / at->inertia;
    }
    push_on(c, &at->along, impulse - at->impulse.y);
    at->impulse.y = impulse;
    return rp_clamp(spin, -RP_MOST_SPIN, RP_MOST_SPIN);
}

/* Anti-lock eases a brake, and traction control puts it on, to leave the wheel with the slip at
 * which its tyre grips best. `most` is what that can then take. */
static float aided_brake(const rp_driving *driving, const chassis *c, const contact *at, float most)
{
    float speed = fabsf(speed_on(c, &at->along)), spin = fabsf(at->free_spin);
    float slowest = speed * (1 - ALONG.peak) / at->radius;
    float fastest = (speed + ALONG.peak * rp_max(speed, SLOWEST_SLIP)) / at->radius;
    float brake = at->brake;
    if (driving->anti_lock)
        brake = rp_min(brake, at->inertia * (spin - slowest) + most * at->radius - at->held_brake);
    if (driving->traction_control)
        brake = rp_max(brake, at->inertia * (spin - fastest) - most * at->radius - at->held_brake);
    return rp_max(brake, 0) + at->held_brake;
}

static void prepare_tyres(const rp_driver *driver, chassis *c, contact contacts[RP_CORNER_COUNT],
                          float seconds)
{
    rp_axle_end ends[RP_CORNER_COUNT];
    rp_drivetrain_turn(driver, seconds, ends);
    float steer_tangent = rp_tan(driver->vehicle->steer);
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++) {
        const rp_wheel *wheel = &driver->vehicle->wheels[corner];
        contact *at = &contacts[corner];
        if (wheel->is_down)
            meet_ground(driver, c, corner, steer_tangent, seconds, at);
        float rolling =
            rp_ground_table[wheel->ground].rolling * rp_tyre_drag(&wheel->tyre) * wheel->load;
        float hand = driver->driving.handbrake && !rp_is_front(corner) ? driver->car->handbrake : 0;
        at->inertia = ends[corner].inertia;
        at->free_spin = wheel->spin;
        at->brake = ends[corner].brake * seconds;
        at->held_brake = (rolling * at->radius + hand) * seconds;
        if (at->most_across > 0)
            at->impulse = (rp_vec2){wheel->force.x * seconds, wheel->force.y * seconds};
    }
    for (const contact *at = contacts; at < contacts + RP_CORNER_COUNT; at++) {
        push_on(c, &at->across, at->impulse.x);
        push_on(c, &at->along, at->impulse.y);
    }
}

static void note_contact(rp_wheel *wheel, const chassis *c, const contact *at, float seconds)
{
    float tread = wheel->spin * at->radius;
    rp_vec2 ground = {speed_on(c, &at->across), speed_on(c, &at->along)};
    float pace = rp_max(rp_max(rp_length2d(ground), fabsf(tread)), SLOWEST_SLIP);
    float sliding = rp_length2d((rp_vec2){ground.x, tread - ground.y});
    wheel->slip = wheel->is_down ? rp_clamp((tread - ground.y) / pace, -1, 1) : 0;
    wheel->sliding = wheel->is_down ? rp_min(sliding, RP_MOST_SLIDING) : 0;
    wheel->force.x = rp_clamp(at->impulse.x / seconds, -RP_MOST_FORCE, RP_MOST_FORCE);
    wheel->force.y = rp_clamp(at->impulse.y / seconds, -RP_MOST_FORCE, RP_MOST_FORCE);
}

static void grip(pushed_car *cars, int count)
{
    for (int pass = 0; pass < SOLVER_PASSES; pass++) {
        for (rp_corner turn = 0; turn < RP_CORNER_COUNT; turn++) {
            rp_corner corner = pass % 2 ? rp_across(turn) : turn; /* so that neither side leads */
            float most[CARS_AT_ONCE], brake[CARS_AT_ONCE];
            for (int i = 0; i < count; i++)
                most[i] = hold_across(&cars[i].chassis, &cars[i].contacts[corner]);
            for (int i = 0; i < count; i++)
                brake[i] = aided_brake(&cars[i].driver->driving, &cars[i].chassis,
                                       &cars[i].contacts[corner], most[i]);
            for (int i = 0; i < count; i++)
                cars[i].driver->vehicle->wheels[corner].spin =
                    hold_along(&cars[i].chassis, &cars[i].contacts[corner], most[i], brake[i]);
        }
    }
}

static void meet_air(const rp_driver *driver, chassis *c, float seconds)
{
    const rp_car *car = driver->car;
    float area = car->drag * FRONTAL_AREA * car->width * car->height *
                 (1 - BEST_SHELTER * rp_clamp(driver->driving.shelter, 0, 1));
    float loss = AIR_DENSITY / 2 * area * rp_length(c->velocity) * c->inverse_mass * seconds;
    c->velocity = rp_scale(c->velocity, 1 - loss);
}

/* All that comes before the tyres' solver. False if the car is parked. */
static bool begin_push(const rp_physics *physics, const rp_traffic *traffic, int index,
                       float seconds, pushed_car *car)
{
    const rp_driver *driver = &traffic->drivers[index];
    rp_body_state body = rp_body_get(physics, driver->body);
    if (body.parked)
        return false;
    rp_quat to_body = rp_quat_inverse(body.pose.rotation);
    chassis *c = &car->chassis;
    car->driver = driver;
    car->rotation = body.pose.rotation;
    *c = car->before = chassis_of(driver->car, &body, to_body);
    find_footings(physics, traffic, index, body.pose, car->contacts);
    suspend(driver, c, car->contacts, seconds);
    weigh_tyres(driver, car->contacts);
    meet_air(driver, c, seconds);

    /* The tyres must hold against the gravity that is about to act, or a parked car would creep. */
    car->fall = rp_rotate(to_body, rp_v3(0, -RP_GRAVITY * seconds, 0));
    c->velocity = rp_add(c->velocity, car->fall);
    prepare_tyres(driver, c, car->contacts, seconds);
    return true;
}

static void end_push(rp_physics *physics, const pushed_car *car, float seconds)
{
    const chassis *c = &car->chassis;
    for (rp_corner corner = 0; corner < RP_CORNER_COUNT; corner++)
        note_contact(&car->driver->vehicle->wheels[corner], c, &car->contacts[corner], seconds);
    rp_vec3 gain = rp_sub(rp_sub(c->velocity, car->fall), car->before.velocity);
    rp_body_speed_up(physics, car->driver->body, rp_rotate(car->rotation, gain),
                     rp_rotate(car->rotation, rp_sub(c->spin, car->before.spin)));
}

void rp_traffic_push(rp_physics *physics, const rp_traffic *traffic, float seconds)
{
    for (int next = 0; next < traffic->count;) {
        pushed_car cars[CARS_AT_ONCE];
        int count = 0;
        for (; next < traffic->count && count < CARS_AT_ONCE; next++)
            count += begin_push(physics, traffic, next, seconds, &cars[count]);
        grip(cars, count);
        for (int i = 0; i < count; i++)
            end_push(physics, &cars[i], seconds);
    }
}
