#include "toys.h"

static const float THROW_FORWARD = 10, THROW_UP = 4; /* m/s */
static const rp_vec3 HAND = {0.25f, 1.5f, -0.35f};   /* from the feet */

/* A frisbee's lift is a share of gravity, which it has in full at the speed of a throw. */
static const float LIFT = 0.62f, AIR_DRAG = 0.3f, SINK_DRAG = 1.1f; /* the drags are per s */

static const float SPIN_DRAG = 2;                 /* per s, on the ground */
static const float STILL = 0.15f, STILL_SPIN = 2; /* m/s and rad/s */
static const float HIGHEST_REST = 1.2f;           /* m: nobody could reach one above this */
static const float HIGHEST_FLIGHT = 50, LOWEST_FLIGHT = -1;
static const float HEARD_ABOVE = 1, LOUDNESS = 2.5f; /* m/s, and m for each of those */
static const float RETURN_HEIGHT = 1.5f, SPREAD = 3.5f, SPREAD_STEP = 0.6f; /* m */
static const float MASS = 0.2f, FETCH_RADIUS = 0.11f; /* kg and m, of every toy */
static const float KICK = 1.6f, KICK_LIFT = 0.3f; /* of the speed at which an owner meets a ball */
static const float KICK_HEIGHT = 0.5f;            /* m above the feet */
enum { RESTS_AFTER = RP_TICK_RATE / 4 };

#define BALL(size) {RP_COLLIDER_SPHERE, .radius = (size)}, (size)
#define BOX(x, y, z) {RP_COLLIDER_BOX, .half_size = {(x), (y), (z)}}, (y)

const pet_toy_facts pet_toys[PET_TOY_COUNT] = {
    [PET_TENNIS_BALL] = {"ball", BALL(0.11f), 0.6f, 3.5f, {4, 0, 0}},
    [PET_FOOTBALL] = {"football", BALL(0.16f), 0.6f, 2.8f, {2, 1, 0}},
    [PET_FRISBEE] = {"frisbee",
                     {RP_COLLIDER_CYLINDER, .radius = 0.19f, .height = 0.05f},
                     0.025f,
                     0.1f,
                     5,
                     {0, 18, 0}},
    [PET_BONE] = {"bone", BOX(0.19f, 0.045f, 0.07f), 0.3f, 5, {-3, 8, 2}},
    [PET_DUCK] = {"duck", BOX(0.12f, 0.09f, 0.085f), 0.45f, 5, {-7, 2, 0}},
    [PET_STICK] = {"stick", BOX(0.32f, 0.03f, 0.04f), 0.25f, 5, {0, 11, 1}},
};

void pet_toys_build(pet_world *world, rp_physics *physics)
{
    for (int kind = 0; kind < PET_TOY_COUNT; kind++)
        world->toys[kind] = rp_body_add(
            physics, &(rp_body_desc){RP_BODY_FREE, pet_toys[kind].collider, .mass = MASS,
                                     .bounce = pet_toys[kind].bounce, .parked = true});
}

void pet_toy_lay(const pet_play *play, pet_toy_kind kind, rp_vec3 near)
{
    rp_vec3 at = rp_grounds_nearest(play->world->grounds, rp_flat(near));
    at.y = pet_toys[kind].rest_height;
    play->state->toys[kind].pose.position = at;
    play->state->things[PET_FIRST_TOY + kind].body.position = at;
}

/* The ball lies at the first owner's feet, and the rest are strewn round the lawn. */
void pet_toys_start(const pet_play *play)
{
    for (int kind = 0; kind < PET_TOY_COUNT; kind++) {
        float bearing = 2 * RP_PI * (kind - 0.5f) / (PET_TOY_COUNT - 1);
        rp_vec3 off = kind == PET_TENNIS_BALL
                          ? rp_v3(0.3f, 0, 2)
                          : rp_scale(rp_heading(bearing), SPREAD + SPREAD_STEP * kind);
        int toy = PET_FIRST_TOY + kind;
        play->state->things[toy] =
            rp_thing_make(play->world->minds[0], RP_THING_ITEM, toy + 1,
                          (rp_creature){.species = RP_NO_SPECIES, .radius = FETCH_RADIUS});
        play->state->toys[kind] =
            (pet_toy){.pose.rotation = rp_quat_yaw(bearing), .since_thrown = PET_LONG_AGO};
        pet_toy_lay(play, kind, rp_add(rp_on_ground(play->garden->centre), off));
    }
}

static void let_go(const pet_play *play, int kind, rp_body_state body)
{
    pet_toy *toy = &play->state->toys[kind];
    play->state->things[PET_FIRST_TOY + kind].holder = RP_NO_THING;
    toy->pose = body.pose;
    toy->is_in_play = true;
    toy->is_gliding = false;
    toy->still_ticks = 0;
    rp_body_set(play->match->physics, play->world->toys[kind], &body);
}

static void put_by(const pet_play *play, int kind)
{
    pet_toy *toy = &play->state->toys[kind];
    toy->is_in_play = toy->is_gliding = false;
    play->state->things[PET_FIRST_TOY + kind].body.velocity = rp_v3(0, 0, 0);
    rp_body_set(play->match->physics, play->world->toys[kind],
                &(rp_body_state){toy->pose, .parked = true});
}

pet_flight pet_throw_from(rp_vec3 feet, float yaw)
{
    rp_quat facing = rp_quat_yaw(yaw);
    return (pet_flight){rp_add(feet, rp_rotate(facing, HAND)),
                        rp_rotate(facing, rp_v3(0, THROW_UP, -THROW_FORWARD))};
}

void pet_toy_throw(const pet_play *play, int toy, int seat, float yaw)
{
    int kind = toy - PET_FIRST_TOY;
    pet_flight flight = pet_throw_from(play->state->owners[seat].walker.position, yaw);
    rp_quat facing = rp_quat_yaw(yaw);
    let_go(play, kind,
           (rp_body_state){{flight.position, facing},
                           flight.velocity,
                           .spin = rp_rotate(facing, pet_toys[kind].tumble)});
    pet_toy *thrown = &play->state->toys[kind];
    thrown->since_thrown = 0;
    thrown->thrower = seat;
    thrown->is_gliding = kind == PET_FRISBEE;
    pet_emit(play, PET_EVENT_THROW, seat, kind, flight.position);
}

void pet_toy_drop(const pet_play *play, int toy)
{
    const rp_creature *body = &play->state->things[toy].body;
    let_go(play, toy - PET_FIRST_TOY,
           (rp_body_state){.pose = {body->position, rp_quat_yaw(body->yaw)}});
}

/* What the air adds to a gliding frisbee's velocity in a tick. */
static rp_vec3 glide(rp_vec3 velocity)
{
    float pace = rp_min(rp_length(rp_flat(velocity)) / THROW_FORWARD, 1);
    rp_vec3 gain = rp_scale(velocity, -AIR_DRAG);
    gain.y = LIFT * RP_GRAVITY * pace - SINK_DRAG * velocity.y;
    return rp_scale(gain, RP_TICK);
}

pet_flight pet_flight_step(pet_flight flight, pet_toy_kind kind)
{
    if (kind == PET_FRISBEE)
        flight.velocity = rp_add(flight.velocity, glide(flight.velocity));
    flight.velocity.y -= RP_GRAVITY * RP_TICK;
    flight.position = rp_add_scaled(flight.position, flight.velocity, RP_TICK);
    return flight;
}

/* Its hardest in the last step, or NULL. */
static const rp_touch *touch_of(const rp_physics *physics, rp_body body)
{
    int count;
    const rp_touch *touches = rp_physics_touches(physics, &count), *hardest = NULL;
    for (const rp_touch *touch = touches; touch < touches + count; touch++)
        if ((touch->bodies[0].id == body.id || touch->bodies[1].id == body.id) &&
            (!hardest || touch->closing > hardest->closing))
            hardest = touch;
    return hardest;
}

/* Being pushed back out of the ground adds to a fast toy's rebound, so that share is taken off. */
static rp_vec3 excess_of(const rp_touch *touch, rp_body body, rp_vec3 velocity, float bounce)
{
    rp_vec3 out = rp_scale(touch->normal, touch->bodies[0].id == body.id ? 1 : -1);
    return rp_scale(out, rp_max(rp_dot(velocity, out) - bounce * touch->closing, 0));
}

static void bring_back(const pet_play *play, int kind)
{
    rp_vec3 at = rp_add(rp_on_ground(play->garden->centre), rp_v3(0, RETURN_HEIGHT, 0));
    let_go(play, kind, (rp_body_state){.pose = {at, RP_NO_ROTATION}});
    pet_count_up(&play->state->toys[kind].placings);
    pet_emit(play, PET_EVENT_TOY_BACK, RP_NO_SEAT, kind, at);
}

static void follow_body(pet_play *play, int kind)
{
    rp_physics *physics = play->match->physics;
    pet_toy *toy = &play->state->toys[kind];
    rp_body id = play->world->toys[kind];
    rp_body_state body = rp_body_get(physics, id);
    rp_vec3 at = body.pose.position, level = rp_flat(body.velocity);
    bool is_still = rp_length(body.velocity) < STILL && rp_length(body.spin) < STILL_SPIN;
    toy->still_ticks = is_still ? rp_min_int(toy->still_ticks + 1, RESTS_AFTER) : 0;
    if (rp_flat_distance(at, pet_within_site(&play->garden->site, at, 0)) > 0 ||
        at.y < LOWEST_FLIGHT || at.y > HIGHEST_FLIGHT ||
        (toy->still_ticks == RESTS_AFTER && at.y > HIGHEST_REST)) {
        bring_back(play, kind);
        return;
    }
    toy->pose = body.pose;
    const rp_touch *touch = touch_of(physics, id);
    rp_vec3 gain = {0}, spin_gain = {0};
    toy->is_gliding = toy->is_gliding && !touch;
    if (toy->is_gliding) {
        gain = glide(body.velocity);
    } else if (touch) {
        gain = rp_scale(rp_unit(level), -rp_min(pet_toys[kind].drag * RP_TICK, rp_length(level)));
        spin_gain = rp_scale(body.spin, -SPIN_DRAG * RP_TICK);
    }
    if (touch && touch->closing > HEARD_ABOVE) {
        gain = rp_sub(gain, excess_of(touch, id, body.velocity, pet_toys[kind].bounce));
        pet_make_noise(play, at, LOUDNESS * touch->closing);
        rp_emit(play->match,
                (rp_event){PET_EVENT_BOUNCE, RP_NO_SEAT, .detail = kind, .position = at,
                           .strength = rp_min(touch->closing / THROW_FORWARD, 1)});
    }
    rp_body_speed_up(physics, id, gain, spin_gain);
    play->state->things[PET_FIRST_TOY + kind].body.velocity = rp_add(body.velocity, gain);
    if (toy->still_ticks == RESTS_AFTER)
        put_by(play, kind);
}

/* A loose ball flies off an owner who walks into it. */
static void kick(const pet_play *play, int kind, const rp_creature *owner)
{
    const rp_thing *ball = &play->state->things[PET_FIRST_TOY + kind];
    const rp_collider *collider = &pet_toys[kind].collider;
    rp_vec3 off = rp_sub(ball->body.position, owner->position), away = rp_unit(rp_flat(off));
    float speed = rp_dot(owner->velocity, away);
    if (collider->kind != RP_COLLIDER_SPHERE || ball->holder != RP_NO_THING ||
        fabsf(off.y) > KICK_HEIGHT || rp_length(rp_flat(off)) > owner->radius + collider->radius ||
        speed <= rp_max(rp_dot(ball->body.velocity, away), STILL))
        return;
    rp_vec3 velocity = rp_add(rp_scale(away, KICK * speed), rp_v3(0, KICK_LIFT * speed, 0));
    let_go(play, kind, (rp_body_state){play->state->toys[kind].pose, .velocity = velocity});
}

void pet_toys_step(pet_play *play)
{
    pet_state *state = play->state;
    bool is_any_in_play = false;
    for (int kind = 0; kind < PET_TOY_COUNT; kind++) {
        if (state->things[PET_FIRST_TOY + kind].holder != RP_NO_THING &&
            state->toys[kind].is_in_play)
            put_by(play, kind);
        for (int seat = 0; seat < play->match->setup->seat_count; seat++)
            if (!rp_has_left(play->match, seat))
                kick(play, kind, &state->things[pet_thing_of_seat(seat)].body);
        is_any_in_play = is_any_in_play || state->toys[kind].is_in_play;
    }
    if (is_any_in_play)
        rp_physics_step(play->match->physics);

    for (int kind = 0; kind < PET_TOY_COUNT; kind++) {
        pet_toy *toy = &state->toys[kind];
        rp_thing *thing = &state->things[PET_FIRST_TOY + kind];
        pet_count_up(&toy->since_thrown);
        if (toy->is_in_play) {
            follow_body(play, kind);
        } else if (pet_seat_of_thing(thing->holder) != RP_NO_SEAT) {
            const rp_creature *holder = &state->things[thing->holder].body;
            toy->pose.position = pet_throw_from(holder->position, holder->yaw).position;
        } else if (thing->holder != RP_NO_THING) {
            toy->pose.position = thing->body.position;
        }
        thing->body.position = toy->pose.position;
    }
}

int pet_nearest_toy(const pet_state *state, rp_vec3 point, float within)
{
    int nearest = RP_NO_THING;
    for (int toy = PET_FIRST_TOY; pet_is_toy(toy); toy++) {
        float range = rp_flat_distance(point, state->things[toy].body.position);
        if (state->things[toy].holder == RP_NO_THING && range < within) {
            within = range;
            nearest = toy;
        }
    }
    return nearest;
}
