#include "kits/walk/body.h"

enum { PUSHES = 4 }; /* enough for a corner of three walls */

static const float TRUNK_HEIGHT = RP_WALKER_HEIGHT - WALK_STEP_HEIGHT;
static const float HIP_HEIGHT = WALK_STEP_HEIGHT + RP_WALKER_RADIUS; /* always clear of the world */
static const float LONGEST_MOVE = 0.2f; /* m between two looks; under the radius, or it tunnels */
static const float SKIN = 0.001f;       /* m of overlap that need no push */
static const float TIGHT_FIT = 0.02f;   /* m of overlap that still count as room */
static const float FOOT_REACH = 0.18f;  /* m from the middle at which a foot still finds ground */

static const float WALKABLE = 0.76f; /* the upward part of a normal: slopes of up to 40 degrees */
static const float LEVEL = 0.97f;    /* the same for 14 degrees */
static const float SHEER = 0.1f;     /* and for 84 */
static const float STEEPEST_RISE = 0.86f; /* m a metre, of a walkable slope */
static const float LONG_SLOPE = 2.4f; /* m that a slope must go on for, to be more than a bump */
static const float SCRAPE = 0.4f;     /* friction of a slide down a steep face */

static const float LEAST_AIR_SPEED = 1.6f; /* m/s that steering reaches from a standing jump */
static const float EMERGE_PUSH = 0.04f;    /* m at a time, so that it does not look like a jump */
static const float SQUEEZED_AFTER = 0.4f, GIVE_UP_AFTER = 2; /* seconds of emerging */

/* The trunk */

static bool trunk_overlap(const rp_physics *physics, rp_vec3 soles, rp_overlap *overlap)
{
    return rp_physics_overlap(physics, RP_WALKER_RADIUS, TRUNK_HEIGHT,
                              rp_raised(soles, WALK_STEP_HEIGHT + TRUNK_HEIGHT / 2), overlap);
}

bool rp_walk_has_room(const rp_physics *physics, rp_vec3 soles)
{
    rp_overlap overlap;
    return !trunk_overlap(physics, soles, &overlap) || overlap.depth < TIGHT_FIT;
}

/* Returns the speed that was lost. */
static float stop_against(rp_walker *walker, rp_vec3 normal)
{
    float into = rp_max(-rp_dot(walker->velocity, normal), 0);
    walker->velocity = rp_add_scaled(walker->velocity, normal, into);
    return into;
}

static void push_sideways(rp_walker *walker, rp_vec3 normal, float distance)
{
    rp_vec3 away = rp_unit(rp_flat(normal));
    walker->position = rp_add_scaled(walker->position, away, rp_min(distance, RP_WALKER_RADIUS));
    stop_against(walker, away);
}

static void glance_off(rp_walker *walker, rp_vec3 normal, float depth)
{
    walker->position = rp_add_scaled(walker->position, normal, rp_min(depth, RP_WALKER_RADIUS));
    if (normal.y < SHEER) {
        stop_against(walker, normal);
        return;
    }
    stop_against(walker, rp_unit(rp_flat(normal))); /* or a run-up would turn into height */
    walker->memory.sliding = true;
    float loss = SCRAPE * stop_against(walker, normal);
    float speed = rp_length(walker->velocity);
    walker->velocity = rp_scale(rp_unit(walker->velocity), rp_max(speed - loss, 0));
}

/* How far the trunk must go, keeping its height, to clear the point that is deepest in it. */
static float sideways_depth(const rp_overlap *overlap)
{
    float gap = RP_WALKER_RADIUS - overlap->depth;
    if (gap <= 0)
        return overlap->depth;
    float rise = gap * overlap->normal.y;
    return sqrtf(RP_WALKER_RADIUS * RP_WALKER_RADIUS - rise * rise) -
           gap * rp_length(rp_flat(overlap->normal));
}

static void push_trunk_out(rp_walker *walker, const rp_physics *physics)
{
    rp_overlap overlap;
    for (int i = 0; i < PUSHES; i++) {
        if (!trunk_overlap(physics, walker->position, &overlap) || overlap.depth < SKIN)
            return;
        if (walker->phase != RP_WALK_GROUND)
            glance_off(walker, overlap.normal, overlap.depth);
        else if (fabsf(overlap.normal.y) < LEVEL)
            push_sideways(walker, overlap.normal, sideways_depth(&overlap));
        else
            return; /* grazing a step or a ceiling */
    }
}

bool rp_walk_emerge(rp_walker *walker, const rp_physics *physics)
{
    rp_walker_memory *memory = &walker->memory;
    for (int i = 0; i < PUSHES; i++) {
        /* Legs and all: under an overhang, they may be the only part that is near the surface. */
        rp_overlap overlap;
        if (!rp_physics_overlap(physics, RP_WALKER_RADIUS, RP_WALKER_HEIGHT,
                                rp_raised(walker->position, RP_WALKER_HEIGHT / 2), &overlap) ||
            overlap.depth < TIGHT_FIT)
            return true;
        if (memory->stuck < SQUEEZED_AFTER)
            walker->position =
                rp_add_scaled(walker->position, overlap.normal, rp_min(overlap.depth, EMERGE_PUSH));
        else
            walker->position =
                rp_add_scaled(walker->position, rp_heading(walker->yaw), -EMERGE_PUSH);
    }
    memory->stuck = rp_min(memory->stuck + RP_TICK, GIVE_UP_AFTER);
    return memory->stuck >= GIVE_UP_AFTER;
}

/* The legs */

static bool leg_ray(const rp_physics *physics, rp_vec3 soles, float below, rp_hit *hit)
{
    return rp_physics_ray(physics, rp_raised(soles, HIP_HEIGHT), rp_raised(soles, -below), hit);
}

/* A gentle patch of a steep face: the rock towers behind it, and falls away in front. */
static bool is_bump(const rp_physics *physics, const rp_hit *patch)
{
    rp_vec3 downhill = rp_scale(rp_unit(rp_flat(patch->normal)), LONG_SLOPE);
    rp_vec3 start = rp_raised(patch->point, TIGHT_FIT);
    float rise = LONG_SLOPE * STEEPEST_RISE;
    rp_hit hit;
    if (!rp_physics_ray(physics, start, rp_raised(rp_sub(start, downhill), rise), &hit))
        return false;
    rp_vec3 out = rp_add(start, downhill);
    return !rp_physics_ray(physics, out, rp_raised(out, -rise), &hit) ||
           hit.body.id != patch->body.id;
}

static bool is_footing(const rp_physics *physics, const rp_hit *hit)
{
    return hit->normal.y >= LEVEL || (hit->normal.y >= WALKABLE && !is_bump(physics, hit));
}

/* Finds footing from hip height to `below` the soles, and keeps the legs out of steep faces. */
static bool find_footing(rp_walker *walker, const rp_physics *physics, float below, rp_hit *hit)
{
    if (leg_ray(physics, walker->position, below, hit)) {
        if (is_footing(physics, hit))
            return true;
        float depth = (hit->point.y - walker->position.y) * hit->normal.y;
        if (depth > 0 && walker->phase == RP_WALK_GROUND)
            push_sideways(walker, hit->normal, depth / rp_length(rp_flat(hit->normal)));
        else if (depth > 0)
            glance_off(walker, hit->normal, depth);
    }
    const rp_vec3 feet[] = {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    for (int i = 0; i < RP_COUNT(feet); i++)
        if (leg_ray(physics, rp_add_scaled(walker->position, feet[i], FOOT_REACH), below, hit) &&
            hit->point.y <= walker->position.y + WALK_STEP_HEIGHT && is_footing(physics, hit))
            return true;
    return false;
}

/* Slopes are followed at once. What is more sudden is a step, which the body takes in its time. */
static void stand_on(rp_walker *walker, const rp_hit *footing, float travelled)
{
    float rise = footing->point.y - walker->position.y;
    if (travelled == 0 && fabsf(rise) < 2 * SKIN)
        return; /* rays at round shapes are a little uneven */
    float by_slope = travelled * STEEPEST_RISE + TIGHT_FIT;
    float lag = walker->memory.step_lag - (rise - rp_clamp(rise, -by_slope, by_slope));
    walker->memory.step_lag = rp_clamp(lag, -WALK_STEP_HEIGHT, WALK_STEP_HEIGHT);
    walker->position.y = footing->point.y;
}

/* The whole body */

void rp_walk_ride(rp_walker *walker, const rp_physics *physics, rp_body body, rp_vec3 point)
{
    rp_body_state state = rp_body_get(physics, body);
    rp_vec3 carry = state.velocity;
    float spin = rp_length(state.spin);
    if (spin > 0) { /* along the chord: along the tangent it would drift outwards */
        rp_vec3 arm = rp_sub(point, state.pose.position);
        rp_vec3 turned = rp_rotate(rp_quat_axis(rp_unit(state.spin), spin * RP_TICK), arm);
        carry = rp_add_scaled(carry, rp_sub(turned, arm), RP_TICK_RATE);
        walker->yaw = rp_wrap_angle(walker->yaw + state.spin.y * RP_TICK);
    }
    walker->memory.carry = walk_limited(carry, WALK_MAX_SPEED);
}

void rp_walk_take_off(rp_walker *walker)
{
    walker->phase = RP_WALK_AIR;
    walker->velocity = rp_add(walker->velocity, walker->memory.carry);
    walker->memory.carry = rp_v3(0, 0, 0);
    walker->memory.kept_speed = rp_max(rp_length(rp_flat(walker->velocity)), LEAST_AIR_SPEED);
    walker->memory.stuck = 0;
    walker->memory.sliding = false;
}

static int moves_in_a_tick(rp_vec3 velocity)
{
    return 1 + (int)(rp_length(velocity) * RP_TICK / LONGEST_MOVE);
}

bool rp_walk_over_ground(rp_walker *walker, const rp_physics *physics)
{
    walker->position = rp_add_scaled(walker->position, walker->memory.carry, RP_TICK);
    int moves = moves_in_a_tick(walker->velocity);
    rp_hit footing = {0};
    for (int i = 0; i < moves; i++) {
        rp_vec3 move = rp_scale(walker->velocity, RP_TICK / moves);
        float travelled = rp_length(move);
        walker->position = rp_add(walker->position, move);
        if (travelled > 0 || rp_physics_has_driven_bodies(physics))
            push_trunk_out(walker, physics);
        if (!find_footing(walker, physics, WALK_SNAP_DOWN + SKIN, &footing))
            return false;
        stand_on(walker, &footing, travelled);
    }
    rp_walk_ride(walker, physics, footing.body, walker->position);
    return true;
}

/* Rising past a lip is not yet a landing. */
static bool comes_down_on(const rp_walker *walker, const rp_physics *physics, const rp_hit *footing)
{
    rp_vec3 closing = rp_sub(walker->velocity, rp_body_get(physics, footing->body).velocity);
    return closing.y <= 0 || rp_dot(closing, footing->normal) <= 0;
}

bool rp_walk_fly_until_landing(rp_walker *walker, const rp_physics *physics)
{
    int moves = moves_in_a_tick(walker->velocity);
    walker->memory.sliding = false;
    float seconds = RP_TICK / moves, gain = RP_GRAVITY * seconds;
    for (int i = 0; i < moves; i++) {
        rp_vec3 move = rp_scale(rp_raised(walker->velocity, -gain / 2), seconds);
        walker->position = rp_add(walker->position, move);
        walker->velocity.y -= gain;
        push_trunk_out(walker, physics);
        rp_hit footing;
        if (find_footing(walker, physics, 0, &footing) &&
            comes_down_on(walker, physics, &footing)) {
            stand_on(walker, &footing, rp_length(move) / STEEPEST_RISE);
            rp_walk_ride(walker, physics, footing.body, walker->position);
            return true;
        }
    }
    return false;
}
