/* What a person does, for each thing that the rules say of a boulderer. */
#include "bodies.h"

static const float TIRED_BELOW = 0.55f, SPENT = 0.1f;           /* stamina */
static const float GRIP_RATE = 14, LAG_RATE = 6, STEP_RATE = 9; /* per second */
static const float SETTLING_SECONDS = 0.18f; /* for feet that are put on as a climb starts */
static const float OPEN_CURL = 0.08f;
static const float PASSING_ROOM = 0.07f;                  /* m round a limb in mid-move */
static const float COIL = 0.55f, COIL_SECONDS = 0.3f;     /* the rules sink the trunk too */
static const float SHAKE = 0.014f, SHAKE_HZ = 6.5f;       /* m, of spent hips */
static const float ON_ROUTE = 0.3f;                       /* m from a step of the ascent */
static const float CHEERING_SPEED = 0.3f;                 /* m/s at most */
static const float CHEER_AFTER = 0.3f, CHEER_SECONDS = 6; /* since it stood */

/* From the limb's own joint, in the trunk's frame, with x outwards. */
static const rp_vec3 FLAGGING_FOOT = {0.42f, -0.74f, -0.2f}, TRAILING_HAND = {0.2f, 0.2f, -0.25f};
static const rp_vec3 SWINGING_FOOT = {0.08f, -0.6f, 0};
static const float SWINGING_DROP = 0.45f; /* m more, straight down, from a trunk that lies back */

static float scale_of(const rp_boulderer *body)
{
    return body->height / RP_STANDARD_HEIGHT;
}

static rp_vec3 from_joint(const rp_boulderer *body, rp_limb_id id, rp_vec3 way)
{
    way.x *= id % 2 ? 1 : -1;
    return rp_add_scaled(rp_boulderer_joint(body, id), rp_rotate(body->trunk.rotation, way),
                         scale_of(body));
}

/* A spare leg flags out for balance, and under a roof it hangs. Otherwise the clips have it. */
static rp_limb_target free_limb(const crag_poser *poser, const rp_boulderer *body, rp_limb_id id)
{
    rp_vec3 back = rp_rotate(body->trunk.rotation, rp_v3(0, 0, 1)), place;
    float lying = rp_smoothstep(0.3f, 0.8f, -back.y);
    if (!rp_is_foot(id)) {
        if (body->phase != RP_BOULDER_FLYING)
            return (rp_limb_target){0};
        place = from_joint(body, id, TRAILING_HAND);
    } else {
        if (body->limbs[id ^ 1].phase == RP_CONTACT_FREE || body->phase == RP_BOULDER_RISING)
            return (rp_limb_target){0};
        place = from_joint(body, id, rp_lerp(FLAGGING_FOOT, SWINGING_FOOT, lying));
        place.y -= lying * SWINGING_DROP * scale_of(body);
    }
    return (rp_limb_target){1, crag_vicinity_clear(&poser->vicinity, place, PASSING_ROOM), back,
                            .grip = OPEN_CURL};
}

static void ease_grip(crag_grip *grip, crag_grip wanted, float share)
{
    *grip = (crag_grip){rp_lerp(grip->offset, wanted.offset, share),
                        rp_unit(rp_lerp(grip->normal, wanted.normal, share)),
                        rp_unit(rp_lerp(grip->along, wanted.along, share)),
                        rp_mix(grip->curl, wanted.curl, share)};
}

/* A hand opens as it sets off, and closes over the last fifth of its way. */
static rp_limb_target limb_target(crag_poser *poser, const rp_boulderer *body, rp_limb_id id,
                                  float seconds)
{
    const rp_contact *limb = &body->limbs[id];
    if (limb->phase == RP_CONTACT_FREE) {
        poser->limbs[id].guided = 0;
        return free_limb(poser, body, id);
    }
    crag_grip *grip = &poser->limbs[id].grip;
    ease_grip(grip, crag_grip_of(&poser->vicinity, body, id),
              poser->limbs[id].guided > 0 ? rp_ease(GRIP_RATE, seconds) : 1);
    poser->limbs[id].guided += seconds;
    bool is_on = limb->phase == RP_CONTACT_ON;
    float progress = is_on ? 1 : limb->progress;
    if (!is_on)
        poser->last_hold = limb->hold;
    rp_vec3 place = rp_add(is_on ? limb->hold : limb->position, grip->offset);
    return (rp_limb_target){
        1,
        crag_vicinity_clear(&poser->vicinity, place, 4 * progress * (1 - progress) * PASSING_ROOM),
        grip->normal,
        rp_mix(OPEN_CURL, grip->curl, rp_smoothstep(0.8f, 1, progress)),
        .holding = is_on && (!rp_is_foot(id) || poser->limbs[id].guided > SETTLING_SECONDS),
        .along = grip->along,
    };
}

/* A free limb is not where the rules hang it, so its target would leap between the two. */
static void carry_over(crag_limb_past *past, const crag_vicinity *vicinity, const rp_contact *limb,
                       float seconds, rp_limb_target *target)
{
    bool is_free = limb->phase == RP_CONTACT_FREE;
    if (is_free != past->was_free && past->had_target)
        past->lag = rp_sub(past->place, target->position);
    float kept = target->holding || target->weight <= 0 ? 0 : rp_exp(-LAG_RATE * seconds);
    past->lag = rp_scale(past->lag, kept);
    rp_vec3 lag = rp_scale(past->lag, is_free ? 1 : rp_smoothstep(1, 0, limb->progress));
    target->position = rp_add(target->position, lag);
    if (kept > 0)
        target->position =
            crag_vicinity_clear(vicinity, target->position, rp_min(rp_length(lag), PASSING_ROOM));
    past->had_target = target->weight > 0;
    past->was_free = is_free;
    past->place = target->position;
}

/* Where a limb is going, or will go next; otherwise up the rock. */
static rp_vec3 point_of_interest(const crag_poser *poser, const rp_boulderer *body,
                                 const rp_ascent *ascent)
{
    const rp_vec3 up_ahead = {0, 1.3f, -0.7f};
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++)
        if (body->limbs[id].phase == RP_CONTACT_MOVING)
            return body->limbs[id].hold;
    rp_vec3 point = rp_pose_apply(body->trunk, up_ahead);
    float nearest = ON_ROUTE;
    for (int i = 0; i + 1 < ascent->step_count && body->phase != RP_BOULDER_RISING; i++) {
        rp_move next = ascent->steps[i + 1].move;
        float off = rp_distance(rp_place_point(ascent->steps[i].move.aim), poser->last_hold);
        if (off < nearest && (next.kind == RP_MOVE_PLACE || next.kind == RP_MOVE_JUMP)) {
            nearest = off;
            point = rp_place_point(next.aim);
        }
    }
    return point;
}

static void climb(crag_poser *poser, rp_motion *motion, const rp_boulderer *body, rp_vec3 origin,
                  float seconds)
{
    poser->shake = fmodf(poser->shake + SHAKE_HZ * seconds, 1);
    float shake = SHAKE * rp_smoothstep(0.5f, 1, motion->tiredness);
    rp_vec3 hips = {shake * rp_sin(2 * RP_PI * poser->shake),
                    -rp_standard_proportions.shoulders_up / 2 * scale_of(body), 0};
    motion->activity = RP_ACTIVITY_CLIMBING;
    motion->hips = rp_add(rp_pose_apply(body->trunk, hips), origin);
    motion->flying = body->phase == RP_BOULDER_FLYING;
    if (body->phase == RP_BOULDER_COILING)
        motion->coil = COIL * rp_min(body->seconds / COIL_SECONDS, 1);
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++) {
        rp_limb_target *target = rp_is_foot(id) ? &motion->feet[id % 2] : &motion->hands[id];
        *target = limb_target(poser, body, id, seconds);
        carry_over(&poser->limbs[id], &poser->vicinity, &body->limbs[id], seconds, target);
        target->position = rp_add(target->position, origin);
    }
}

/* As it starts to rise, the rules' soles leap from under the trunk to where it will stand. */
static rp_vec3 soles_of(const rp_boulderer *body)
{
    const float trunk_height = 2.0f / 3, arriving_seconds = 0.3f; /* of the person's; s */
    if (body->phase != RP_BOULDER_RISING)
        return body->soles;
    return rp_lerp(rp_raised(body->trunk.position, -trunk_height * body->height), body->soles,
                   rp_smoothstep(0, arriving_seconds, body->seconds));
}

/* The rules take a step in the floor in one tick, and lift a body onto a ledge that it falls past.
 */
static float lag_of_steps(crag_poser *poser, const rp_boulderer *body, float seconds)
{
    const float highest = 1.3f; /* m: any more is a restart, or a seek */
    rp_vec3 moved = rp_sub(body->soles, poser->soles);
    float slope = rp_length(rp_flat(moved)), step = moved.y - rp_clamp(moved.y, -slope, slope);
    bool has_landed = poser->phase == RP_BOULDER_FALLING && step > 0;
    if (body->phase == RP_BOULDER_ON_FOOT && rp_length(moved) < highest &&
        (poser->phase == RP_BOULDER_ON_FOOT || has_landed))
        poser->step_lag -= step;
    poser->step_lag *= rp_exp(-STEP_RATE * seconds);
    poser->phase = body->phase;
    poser->soles = body->soles;
    return poser->step_lag;
}

rp_motion crag_pose(crag_poser *poser, const crag_climber *climber, const rp_ascent *ascent,
                    rp_vec3 origin, float seconds)
{
    const rp_boulderer *body = &climber->body;
    rp_motion motion = {
        .position = rp_add(soles_of(body), origin),
        .velocity = body->velocity,
        .yaw = body->yaw,
        .tilt = rp_quat_mul(body->trunk.rotation, rp_quat_yaw(-body->yaw)),
        .height = body->height,
        .rock = crag_vicinity_rock(&poser->vicinity, origin),
        .tiredness = rp_smoothstep(TIRED_BELOW, SPENT, body->stamina),
    };
    motion.position.y += lag_of_steps(poser, body, seconds);
    motion.rock.normal = rp_rotate(body->trunk.rotation, rp_v3(0, 0, 1));
    if (body->phase != RP_BOULDER_ON_FOOT && body->phase != RP_BOULDER_FALLING) {
        climb(poser, &motion, body, origin, seconds);
        motion.looking = true;
        motion.look_at = rp_add(point_of_interest(poser, body, ascent), origin);
        return motion;
    }
    for (rp_limb_id id = 0; id < RP_LIMB_COUNT; id++)
        poser->limbs[id] = (crag_limb_past){0};
    if (body->phase == RP_BOULDER_FALLING)
        motion.activity = RP_ACTIVITY_AIRBORNE;
    else if (rp_boulderer_is_on_top(body, poser->vicinity.boulder) &&
             rp_length(body->velocity) < CHEERING_SPEED && body->seconds > CHEER_AFTER &&
             (climber->done || body->seconds < CHEER_SECONDS))
        motion.gesture = "cheer";
    return motion;
}
