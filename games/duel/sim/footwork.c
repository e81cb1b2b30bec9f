#include "footwork.h"

#include "boxer.h"

static const float TURN_RATE = 14, WINDUP_TURN_RATE = 6, SLIDE_DECAY = 7; /* per second */
static const float BLOCK_SPEED = 1, DODGE_SPEED = 5.5f;                   /* m/s */
static const float WINDUP_STEP = 0.5f, ACTIVE_STEP = 1.2f;                /* m/s, forwards */
static const float SWINGING_PACE = 0.4f, DODGE_END_PACE = 0.4f;           /* shares of a speed */
static const float DODGE_TILT = 0.3f; /* less stick than this dodges straight back */
static const float LEAST_GAP = 0.72f, FLOORED_GAP = 1.35f; /* m, between middles */
static const float CRAMPED = 0.9f;                         /* of either */
static const float PARTING_SPEED = 1.5f;                   /* m/s each, when cramped */
static const float AT_REST = 0.01f;                        /* m/s */

static const float ROPE_GIVE = 0.25f;  /* m that a boxer can be driven into the ropes */
static const float ROPE_SPRING = 8;    /* m/s back out, for each metre of that */
static const float ROPE_THUD = 1;      /* m/s: the least that is heard */
static const float HARDEST_THUD = 5;   /* m/s */
static const float GET_UP_ROOM = 0.5f; /* m inside the ropes */
static const float GET_UP_SHUFFLE = 1; /* m/s, to get there */

static bool is_floored(const duel_boxer *boxer)
{
    return boxer->body.phase >= RP_COMBAT_DOWN;
}

static rp_vec3 gap_to_other(const duel_boxer boxers[DUEL_CORNERS], duel_corner corner)
{
    return rp_sub(boxers[duel_other(corner)].body.position, boxers[corner].body.position);
}

void duel_face_each_other(duel_boxer boxers[DUEL_CORNERS])
{
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++) {
        rp_combatant *body = &boxers[corner].body;
        rp_vec3 gap = gap_to_other(boxers, corner);
        if (rp_combatant_is_committed(body) || is_floored(&boxers[corner]) || rp_length(gap) == 0)
            continue;
        float rate = body->phase == RP_COMBAT_WINDUP ? WINDUP_TURN_RATE : TURN_RATE;
        float turn = rp_wrap_angle(rp_yaw_of(gap) - body->yaw);
        body->yaw = rp_wrap_angle(body->yaw + turn * rp_ease(rate, RP_TICK));
    }
}

rp_vec3 duel_dodge_way(float yaw, rp_stick stick)
{
    rp_vec3 forward = rp_heading(yaw), tilt = rp_stick_ground(stick);
    rp_vec3 way = rp_add_scaled(tilt, forward, -rp_max(rp_dot(tilt, forward), 0));
    return rp_length(way) < DODGE_TILT ? rp_scale(forward, -1) : rp_unit(way);
}

static rp_vec3 stride_of(const duel_boxer *boxer, rp_stick stick)
{
    const rp_combatant *body = &boxer->body;
    rp_vec3 wish = rp_stick_ground(stick);
    rp_vec3 swinging = rp_scale(wish, SWINGING_PACE * DUEL_WALK_SPEED);
    float spent = body->ticks;
    switch (body->phase) {
    case RP_COMBAT_IDLE: return rp_scale(wish, body->blocking ? BLOCK_SPEED : DUEL_WALK_SPEED);
    case RP_COMBAT_WINDUP: return rp_add_scaled(swinging, rp_heading(body->yaw), WINDUP_STEP);
    case RP_COMBAT_ACTIVE: return rp_scale(rp_heading(body->yaw), ACTIVE_STEP);
    case RP_COMBAT_RECOVERY: return swinging;
    case RP_COMBAT_DODGING:
        spent = rp_min(spent / rp_max_int(body->length, 1), 1);
        return rp_scale(boxer->dodge, DODGE_SPEED * rp_mix(1, DODGE_END_PACE, spent));
    default: return rp_v3(0, 0, 0);
    }
}

/* Takes away the speed that would close the last of the gap, and parts boxers who are nearer. One
 * who is down gives way to nobody, and is given room to get up. */
static rp_vec3 keep_apart(const duel_boxer boxers[DUEL_CORNERS], duel_corner corner,
                          rp_vec3 velocity)
{
    rp_vec3 gap = gap_to_other(boxers, corner);
    float distance = rp_length(gap);
    float least = is_floored(&boxers[duel_other(corner)]) ? FLOORED_GAP : LEAST_GAP;
    if (distance >= least || is_floored(&boxers[corner]))
        return velocity;
    rp_vec3 towards = distance > 0 ? rp_unit(gap) : rp_v3(corner == DUEL_BLUE ? 1 : -1, 0, 0);
    float most_closing = distance < CRAMPED * least ? -PARTING_SPEED : 0;
    return rp_add_scaled(velocity, towards, -rp_max(rp_dot(velocity, towards) - most_closing, 0));
}

/* Along one axis. Walking stops at the ropes; knockback stretches them, and they spring back. */
static float roped_in(float from, float speed, float slide, bool is_down)
{
    float edge = DUEL_RING_HALF - (is_down ? GET_UP_ROOM : DUEL_ROPE_GAP);
    float side = from < 0 ? -1 : 1, depth = from * side - edge;
    float spring = is_down ? GET_UP_SHUFFLE : depth * ROPE_SPRING;
    float most = depth > 0 ? -spring : -depth * RP_TICK_RATE;
    float outwards = rp_min(speed * side, most + rp_max(slide * side, 0));
    float limit = DUEL_RING_HALF - DUEL_ROPE_GAP + ROPE_GIVE;
    return rp_clamp(from + outwards * side * RP_TICK, -limit, limit);
}

static bool is_on_ropes(rp_vec3 position)
{
    const float clear = DUEL_RING_HALF - DUEL_ROPE_GAP + ROPE_GIVE / 10;
    return fabsf(position.x) > clear || fabsf(position.z) > clear;
}

static void travel(rp_match *match, duel_boxer *boxer, duel_corner corner, rp_vec3 velocity)
{
    rp_vec3 from = boxer->body.position, slide = boxer->slide;
    rp_vec3 to = {roped_in(from.x, velocity.x, slide.x, is_floored(boxer)), 0,
                  roped_in(from.z, velocity.z, slide.z, is_floored(boxer))};
    boxer->body.position = to;
    boxer->velocity = rp_scale(rp_sub(to, from), RP_TICK_RATE);
    float speed = rp_length(slide);
    if (speed > ROPE_THUD && is_on_ropes(to) && !is_on_ropes(from))
        rp_emit(match, (rp_event){DUEL_EVENT_ROPES, corner, .position = to,
                                  .strength = rp_min(speed / HARDEST_THUD, 1)});
    boxer->slide = rp_scale(slide, speed > AT_REST ? 1 - rp_ease(SLIDE_DECAY, RP_TICK) : 0);
}

void duel_move(rp_match *match, duel_boxer boxers[DUEL_CORNERS],
               const duel_input inputs[DUEL_CORNERS])
{
    rp_vec3 velocities[DUEL_CORNERS];
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++) {
        rp_vec3 stride = stride_of(&boxers[corner], inputs[corner].move);
        velocities[corner] = keep_apart(boxers, corner, rp_add(stride, boxers[corner].slide));
    }
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++)
        travel(match, &boxers[corner], corner, velocities[corner]);
}
