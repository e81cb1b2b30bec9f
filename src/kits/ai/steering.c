/* From where a behaviour wants to go to a velocity: flocking, swerving, and keeping clear. */
#include "kits/ai/thinker.h"

#define PERSONAL_GAP 0.3f /* m that it keeps from others outside its flock */
#define OBSTACLE_GAP 0.2f
#define LOOK_AHEAD 1.0f /* s of travel */
#define IN_THE_WAY 0.5f /* a creature is, below this share of the agent's speed along its path */
#define HARDEST_PUSH 2.0f
#define SQUEEZING_PUSH 0.15f /* of the usual */
#define AT_THE_END 0.3f      /* m from the end of a way that falls short */

/* A goal within an obstacle cannot be reached, so its rim stands for it. */
static rp_vec3 outside_obstacles(const rp_thinker *t, rp_vec3 goal)
{
    for (int i = 0; i < t->around->obstacle_count; i++) {
        const rp_obstacle *obstacle = &t->around->obstacles[i];
        float clear = obstacle->radius + t->radius + OBSTACLE_GAP;
        if (rp_flat_distance(goal, obstacle->position) >= obstacle->radius + t->radius)
            continue;
        rp_vec3 out = rp_unit(rp_flat(rp_sub(goal, obstacle->position)));
        if (rp_dot(out, out) == 0)
            out = rp_scale(rp_unit(rp_way_to(t, goal)), -1);
        goal = rp_add_scaled(obstacle->position, out, clear);
    }
    return goal;
}

static rp_way way_to(const rp_thinker *t, rp_vec3 goal)
{
    const rp_surroundings *around = t->around;
    return around->find_way ? around->find_way(around->context, t->self, goal)
                            : (rp_way){.next = goal};
}

bool rp_is_within(const rp_thinker *t, float range, rp_vec3 point)
{
    if (rp_range_to(t, point) > range)
        return false;
    rp_way way = way_to(t, point);
    return rp_range_to(t, way.next) + way.beyond + way.shortfall <= range;
}

rp_urge rp_go_to(const rp_thinker *t, rp_vec3 goal, float speed, float short_by)
{
    /* Whatever it stops short of may be the obstacle itself, as a trough is. */
    rp_vec3 reachable = outside_obstacles(t, goal);
    rp_way way = way_to(t, reachable);
    float to_next = rp_range_to(t, way.next), to_end = to_next + way.beyond;
    float detour = to_end + way.shortfall - rp_range_to(t, reachable);
    float left = rp_min(rp_range_to(t, goal) + detour - short_by,
                        to_end - (way.shortfall > 0 ? 0 : rp_min(short_by, 0)));
    if (way.shortfall > 0 && to_end < AT_THE_END)
        left = 0;
    speed = rp_min(speed, sqrtf(2 * t->species->acceleration * rp_max(left, 0)));
    return (rp_urge){.velocity = rp_scale(rp_unit(rp_way_to(t, way.next)), speed),
                     .distance = to_next};
}

/* The flock bends its way, and leaves its speed alone. */
static rp_vec3 flocked(const rp_thinker *t, rp_vec3 way, float speed)
{
    const rp_species *species = t->species;
    rp_herd flock = rp_herd_within(t, species->flock_radius);
    if (!flock.count || species->flock_radius <= 0)
        return way;
    rp_vec3 along = rp_scale(rp_at_most(rp_flat(flock.velocity), speed), 1 / speed);
    rp_vec3 inward = rp_scale(rp_unit(rp_way_to(t, flock.centre)),
                              rp_min(rp_range_to(t, flock.centre) / species->flock_radius, 1));
    way = rp_add_scaled(way, along, species->flock.alignment);
    return rp_unit(rp_add_scaled(way, inward, species->flock.cohesion));
}

/* The search for the first thing that stands on a path. */
typedef struct path {
    rp_vec3 way;
    float length; /* to the goal */
    float free;   /* to that thing's edge */
    rp_vec3 swerve;
} path;

/* `to` leads to its middle, which the agent's must miss by `clear`. */
static void meet(path *p, rp_vec3 to, float clear)
{
    float ahead = rp_dot(to, p->way), aside = rp_cross(p->way, to).y;
    if (ahead <= 0 || ahead >= p->length || fabsf(aside) >= clear || ahead - clear >= p->free)
        return;
    p->free = ahead - clear;
    /* Along the tangent on the nearer side; of two that meet head on, each keeps right. */
    float sine = rp_min(clear / rp_length(to), 1);
    rp_vec3 towards = rp_unit(to), right = rp_v3(-towards.z, 0, towards.x);
    p->swerve =
        rp_add_scaled(rp_scale(towards, sqrtf(1 - sine * sine)), right, aside >= 0 ? sine : -sine);
}

static rp_vec3 swerved(const rp_thinker *t, rp_vec3 way, float speed, float length)
{
    const rp_surroundings *around = t->around;
    path p = {.way = way, .length = length, .free = speed * LOOK_AHEAD, .swerve = way};
    for (int i = 0; i < around->obstacle_count; i++)
        meet(&p, rp_way_to(t, around->obstacles[i].position),
             around->obstacles[i].radius + t->radius + OBSTACLE_GAP);
    for (int i = 0; i < t->mind->memory.neighbour_count && !t->squeezes; i++) {
        int neighbour = t->mind->memory.neighbours[i];
        if (!rp_is_alive(t, neighbour) || neighbour == t->thought->target)
            continue;
        const rp_creature *other = &around->creatures[neighbour];
        if (rp_dot(other->velocity, way) < IN_THE_WAY * speed)
            meet(&p, rp_way_to(t, other->position),
                 rp_creature_radius(t->ai, other) + t->radius + PERSONAL_GAP);
    }
    return p.swerve;
}

/* Away from something nearer than `touching` and the gap: 1 long when they touch. Two in the very
 * same spot part along x, by `side`. */
static rp_vec3 push_from(rp_vec3 to, float touching, float gap, float side)
{
    float near = touching + gap;
    if (rp_dot(to, to) >= near * near)
        return rp_v3(0, 0, 0);
    float range = rp_length(to);
    float force = rp_min((near - range) / rp_max(gap, OBSTACLE_GAP), HARDEST_PUSH);
    return range > 0 ? rp_scale(rp_unit(to), -force) : rp_v3(side * force, 0, 0);
}

static float gap_from(const rp_thinker *t, int creature)
{
    if (creature == t->thought->target)
        return 0;
    bool is_flockmate =
        t->species->flocks && t->around->creatures[creature].species == t->mind->species;
    return is_flockmate ? t->species->flock.separation_distance : PERSONAL_GAP;
}

static rp_vec3 separation(const rp_thinker *t)
{
    const rp_surroundings *around = t->around;
    rp_vec3 push = {0};
    for (int i = 0; i < t->mind->memory.neighbour_count; i++) {
        int neighbour = t->mind->memory.neighbours[i];
        if (!rp_is_alive(t, neighbour))
            continue;
        const rp_creature *other = &around->creatures[neighbour];
        push = rp_add(push, push_from(rp_way_to(t, other->position),
                                      rp_creature_radius(t->ai, other) + t->radius,
                                      gap_from(t, neighbour), neighbour < t->self ? 1 : -1));
    }
    push = rp_scale(push, t->species->flock.separation * (t->squeezes ? SQUEEZING_PUSH : 1));
    for (int i = 0; i < around->obstacle_count; i++)
        push = rp_add(push, push_from(rp_way_to(t, around->obstacles[i].position),
                                      around->obstacles[i].radius + t->radius, OBSTACLE_GAP, 1));
    return rp_scale(push, t->species->walk_speed);
}

void rp_steer(const rp_thinker *t, const rp_urge *urge)
{
    const rp_species *species = t->species;
    rp_vec3 way = rp_unit(urge->velocity);
    float speed = rp_dot(way, urge->velocity);
    if (speed > 0) {
        if (urge->with_flock && species->flocks)
            way = flocked(t, way, speed);
        way = swerved(t, way, speed, urge->distance);
    }
    t->thought->velocity = rp_at_most(rp_add_scaled(separation(t), way, speed),
                                      rp_max(species->run_speed, species->walk_speed));
    rp_vec3 facing = rp_dot(urge->facing, urge->facing) > 0 ? urge->facing : way;
    if (rp_dot(facing, facing) > 0)
        t->thought->yaw = rp_yaw_of(facing);
}

void rp_creature_move(rp_creature *creature, const rp_ai *ai, rp_vec3 velocity, float yaw)
{
    const rp_species *species = rp_ai_species(ai, creature->species);
    rp_vec3 change = rp_flat(rp_sub(velocity, creature->velocity));
    creature->velocity =
        rp_add(creature->velocity, rp_at_most(change, species->acceleration * RP_TICK));
    creature->position = rp_add_scaled(creature->position, creature->velocity, RP_TICK);
    float most = species->turn_rate * RP_DEGREE * RP_TICK;
    float turn = rp_clamp(rp_wrap_angle(yaw - creature->yaw), -most, most);
    creature->yaw = rp_wrap_angle(creature->yaw + turn);
}
