/* What a player feels through a steering wheel. Forces are shares of its strength, to the right. */
#include "show.h"

/* A tyre pulls itself straight hardest a little before it slides, and much less once it does. */
static const float HEAVIEST_SLIP = 4 * RP_DEGREE, SLIDING_SLIP = 14 * RP_DEGREE;
static const float ALIGNING = 0.6f, LEFT_IN_A_SLIDE = 0.4f;
static const float MOST_LOAD = 1.5f;                                 /* of a wheel's at rest */
static const float LEAST_SPEED = 1, FIRM_SPEED = 8, FULL_SPEED = 25; /* m/s */
static const float KERB = 0.2f, LOOSE_GROUND = 0.12f;
static const float FLAT_PULL = 0.2f, BENT_PULL = 0.2f, WOBBLE = 0.12f;
/* Hz. A frame rate could not carry the real ones. */
static const float KERB_RATE = 13, GRAVEL_RATES[] = {7.3f, 11.9f}, WOBBLE_RATE = 6;
static const float FULL_HIT = 15, LEAST_KICK = 0.25f;    /* m/s; a force */
static const float KICK_FADING = 9, TURN_SMOOTHING = 30; /* per second */
static const float FASTEST_TURN = 4;                     /* rad/s: more is a reset */

void racing_force_react(const rp_stage *stage, const rp_event *event)
{
    racing_show *show = stage->own;
    if (event->kind == RACING_NEWS_HIT && stage->controls[event->seat])
        show->feels[event->seat].hit =
            rp_mix(LEAST_KICK, 1, rp_min(event->strength * RACING_HARDEST_HIT / FULL_HIT, 1));
}

void racing_force_update(const rp_stage *stage)
{
    racing_show *show = stage->own;
    for (int seat = 0; seat < stage->setup->seat_count && stage->seconds > 0; seat++) {
        if (!stage->controls[seat])
            continue;
        const rp_vehicle *vehicle = &racing_racer_of(stage, seat)->vehicle;
        racing_feel *feel = &show->feels[seat];
        rp_vec3 right = rp_rotate(vehicle->pose.rotation, rp_v3(1, 0, 0));
        float turning = -rp_dot(feel->forward, right) / stage->seconds;
        feel->turning = rp_mix(feel->turning, fabsf(turning) < FASTEST_TURN ? turning : 0,
                               rp_ease(TURN_SMOOTHING, stage->seconds));
        feel->forward = rp_rotate(vehicle->pose.rotation, rp_v3(0, 0, -1));
        /* The shown velocity lags the event by a frame, and only then says which way it went. */
        float shove = rp_dot(rp_sub(vehicle->velocity, feel->velocity), right);
        feel->velocity = vehicle->velocity;
        feel->kick *= 1 - rp_ease(KICK_FADING, stage->seconds);
        if (fabsf(feel->kick) < feel->blow)
            feel->kick = copysignf(feel->blow, shove);
        feel->blow = feel->hit;
        feel->hit = 0;
    }
}

static float shaking(const rp_stage *stage, float rate)
{
    const racing_show *show = stage->own;
    return rp_sin(2 * RP_PI * fmodf(rate * show->age, 1));
}

/* Towards the way that the front axle is going, which in a slide is the way to catch it. */
static float aligning(const rp_vehicle *vehicle, const rp_car *car, float turning)
{
    float speed = rp_vehicle_speed(vehicle);
    float sideways = rp_dot(vehicle->velocity, rp_rotate(vehicle->pose.rotation, rp_v3(1, 0, 0)));
    float slip = rp_atan2(sideways + turning * rp_car_wheelbase(car) / 2, speed) - vehicle->steer;
    float trail =
        rp_mix(1, LEFT_IN_A_SLIDE, rp_smoothstep(HEAVIEST_SLIP, SLIDING_SLIP, fabsf(slip)));
    return ALIGNING * rp_clamp(slip / HEAVIEST_SLIP, -1, 1) * trail *
           rp_smoothstep(LEAST_SPEED, FIRM_SPEED, speed);
}

float racing_wheel_force(const rp_stage *stage, int seat)
{
    const racing_world *world = stage->world;
    const racing_show *show = stage->own;
    const racing_racer *racer = racing_racer_of(stage, seat);
    const rp_car *car = &world->entries[seat].car;
    if (racer->status != RACING_RUNNING)
        return 0;
    float pace = rp_smoothstep(LEAST_SPEED, FULL_SPEED, rp_length(racer->vehicle.velocity));
    float straightening = aligning(&racer->vehicle, car, show->feels[seat].turning);
    float kerb = racing_is_on_kerb(world->course, racer, car) * KERB * shaking(stage, KERB_RATE);
    float force = show->feels[seat].kick;
    for (int corner = RP_FRONT_LEFT; corner <= RP_FRONT_RIGHT; corner++) {
        const rp_wheel *wheel = &racer->vehicle.wheels[corner];
        if (!wheel->is_down)
            continue;
        const rp_ground_traits *ground = &rp_ground_table[wheel->ground];
        float side = corner == RP_FRONT_LEFT ? -1 : 1, flat = 1 - wheel->tyre.air;
        float load = rp_min(wheel->load * RP_CORNER_COUNT / (car->mass * RP_GRAVITY), MOST_LOAD);
        float road = kerb + LOOSE_GROUND * ground->looseness * shaking(stage, GRAVEL_RATES[corner]);
        float harm = side * (FLAT_PULL * flat + BENT_PULL * wheel->tyre.bend) +
                     WOBBLE * rp_max(flat, wheel->tyre.bend) * shaking(stage, WOBBLE_RATE);
        force += straightening * load * ground->grip * rp_tyre_grip(&wheel->tyre) / 2 +
                 pace * (road / 2 + harm);
    }
    return force;
}
