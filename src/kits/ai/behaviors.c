/* What each behaviour wants in a tick. One with nothing to act on stands still. */
#include "kits/ai/thinker.h"

/* Shares of the walking speed. */
#define WANDERING_PACE 0.8f
#define INVESTIGATING_PACE 0.7f
#define REGROUPING_PACE 1.3f

/* Metres. */
#define ARRIVAL_RANGE 1.0f
#define STATION_RANGE 0.6f /* of a follower's spot, or a point that is held */
#define TOUCHING_GAP 0.5f  /* from a thing or a place that it uses */

#define FEEDING_RATE (1.0f / 15) /* per s */
#define RESTING_RATE (1.0f / 25)
#define SHORTEST_PAUSE 1.0f /* s, between two strolls */
#define LONGEST_PAUSE 4.0f

#define HEEL_ANGLE (125 * RP_DEGREE) /* from the leader's heading */
#define HEEL_WIDENING 0.6f           /* m, when the leader goes at HEEL_WIDEST_SPEED */
#define HEEL_WIDEST_SPEED 5.0f
#define HEEL_LEAD 0.3f    /* s of the leader's travel */
#define CATCH_UP_BEYOND 3 /* follow distances */
#define PATH_SECONDS 1.5f /* of the leader's travel, that a follower keeps out of */
#define PATH_HALF_WIDTH 0.9f
#define LEADER_MOVES_ABOVE 0.3f /* m/s */

static const rp_urge STAND = {0};

static rp_urge face(const rp_thinker *t, rp_vec3 point)
{
    return (rp_urge){.facing = rp_way_to(t, point)};
}

/* It aims for the middle of the range, so as to get well inside. */
static rp_urge get_within(const rp_thinker *t, float range, rp_vec3 goal, float speed)
{
    return rp_is_within(t, range, goal) ? STAND : rp_go_to(t, goal, speed, range / 2);
}

static rp_urge with_flock(rp_urge urge)
{
    urge.with_flock = true;
    return urge;
}

/* Between the agent's middle and another's, when they touch. */
static float both_radii(const rp_thinker *t, int creature)
{
    return t->radius + rp_creature_radius(t->ai, &t->around->creatures[creature]);
}

static bool take_target(const rp_thinker *t, int creature)
{
    t->thought->target = creature;
    return creature != RP_NO_CREATURE;
}

/* Anywhere in its home; but a flocker picks one near its herd, which so drifts as a whole. */
static rp_vec3 pick_spot(const rp_thinker *t)
{
    const rp_species *species = t->species;
    rp_vec3 home = t->mind->home;
    rp_herd herd = species->flocks ? rp_whole_herd(t) : (rp_herd){0};
    float bearing = rp_random_range(t->random, -RP_PI, RP_PI);
    float share = sqrtf(rp_random_range(t->random, 0, 1));
    rp_vec3 spot =
        rp_add_scaled(herd.count ? herd.centre : home, rp_heading(bearing),
                      share * (herd.count ? species->flock_radius : species->home_radius));
    return rp_within_bounds(rp_add(home, rp_at_most(rp_sub(spot, home), species->home_radius)));
}

static rp_urge wander(const rp_thinker *t)
{
    rp_mind_memory *memory = &t->mind->memory;
    float speed = WANDERING_PACE * t->species->walk_speed;
    if (memory->spot_wait == 0) {
        memory->spot = pick_spot(t);
        float journey = speed > 0 ? rp_range_to(t, memory->spot) / speed : 0;
        memory->spot_wait =
            rp_ai_ticks(journey + rp_random_range(t->random, SHORTEST_PAUSE, LONGEST_PAUSE));
    }
    return with_flock(get_within(t, STATION_RANGE, memory->spot, speed));
}

static rp_urge regroup(const rp_thinker *t)
{
    rp_herd herd = rp_whole_herd(t);
    float speed = REGROUPING_PACE * t->species->walk_speed;
    return herd.count ? with_flock(get_within(t, ARRIVAL_RANGE, herd.centre, speed)) : STAND;
}

static rp_urge feed(const rp_thinker *t, rp_supply supply, int need)
{
    float range = supply.radius + t->radius + TOUCHING_GAP;
    if (!supply.exists)
        return STAND;
    if (!rp_is_within(t, range, supply.position))
        return rp_go_to(t, supply.position, t->species->walk_speed, range - TOUCHING_GAP);
    return (rp_urge){.facing = rp_way_to(t, supply.position), .need = need, .sating = FEEDING_RATE};
}

static rp_urge watch(const rp_thinker *t)
{
    rp_focus other = rp_most_noticed(t);
    return take_target(t, other.creature) ? face(t, rp_believed_position(t, other.known)) : STAND;
}

static rp_urge investigate(const rp_thinker *t)
{
    rp_focus other = rp_most_curious(t);
    if (!take_target(t, other.creature))
        return STAND;
    other.known->studied++; /* its interest ends long before the range does */
    rp_vec3 position = rp_believed_position(t, other.known);
    float range = rp_max(t->species->investigate_distance, both_radii(t, other.creature));
    if (rp_range_to(t, position) <= range)
        return face(t, position);
    return rp_go_to(t, position, INVESTIGATING_PACE * t->species->walk_speed, 0);
}

bool rp_creature_reaches(const rp_creature *creature, const rp_ai *ai, const rp_creature *other)
{
    return rp_flat_distance(other->position, creature->position) <=
           rp_ai_species(ai, creature->species)->attack_range +
               (rp_creature_radius(ai, creature) + rp_creature_radius(ai, other));
}

static bool is_in_reach(const rp_thinker *t, int other)
{
    rp_creature self = *t->body;
    self.species = t->mind->species;
    return rp_creature_reaches(&self, t->ai, &t->around->creatures[other]);
}

static rp_urge strike(const rp_thinker *t, int other)
{
    rp_vec3 position = t->around->creatures[other].position;
    if (t->mind->memory.attack_wait == 0) {
        t->mind->memory.attack_wait = rp_ai_ticks(t->species->attack_cooldown);
        rp_tell(t, RP_AI_ATTACKS, other, position);
    }
    return face(t, position);
}

/* It brakes for where the other would come to rest, so one that runs away does not slow it. */
static rp_urge assail(const rp_thinker *t, int other)
{
    const rp_creature *foe = &t->around->creatures[other];
    if (is_in_reach(t, other))
        return rp_has_clear_line(t, foe)
                   ? strike(t, other)
                   : rp_go_to(t, foe->position, t->species->run_speed, both_radii(t, other));
    float away = rp_max(rp_dot(foe->velocity, rp_unit(rp_way_to(t, foe->position))), 0);
    float short_by = both_radii(t, other) + t->species->attack_range / 2 -
                     away * away / (2 * t->species->acceleration);
    return rp_go_to(t, foe->position, t->species->run_speed, short_by);
}

/* It strikes only what it sees or feels, and looks for the rest where it last sensed them. */
static rp_urge pursue(const rp_thinker *t, rp_attitude attitude)
{
    rp_focus other = rp_most_pressing(t, attitude);
    if (!take_target(t, other.creature))
        return STAND;
    const rp_impression *known = other.known;
    return known->is_tracked ? assail(t, other.creature)
                             : get_within(t, STATION_RANGE, known->position, t->species->run_speed);
}

static rp_urge fight(const rp_thinker *t)
{
    const rp_species *species = t->species;
    rp_mind *mind = t->mind;
    float leash = species->home_radius + (mind->memory.is_homing ? 0 : species->fear_distance);
    mind->memory.is_homing = rp_range_to(t, mind->home) > rp_max(leash, STATION_RANGE);
    if (mind->memory.is_homing)
        return rp_go_to(t, mind->home, species->walk_speed, 0);
    return pursue(t, RP_ATTITUDE_HOSTILE);
}

/* It slows to a walk once it is safe. */
static rp_urge run_from(const rp_thinker *t, rp_vec3 danger)
{
    const rp_species *species = t->species;
    float range = rp_range_to(t, danger);
    rp_vec3 away = range > 0 ? rp_unit(rp_way_to(t, danger)) : rp_heading(t->body->yaw);
    float speed = range < species->fear_distance ? species->run_speed : species->walk_speed;
    return (rp_urge){
        .velocity = rp_scale(away, -speed), .distance = species->fear_distance, .with_flock = true};
}

/* An agent always knows where the target of its order is. */
static rp_vec3 ordered_position(const rp_thinker *t)
{
    const rp_ai_order *order = &t->mind->order;
    return take_target(t, order->target) ? t->around->creatures[order->target].position
                                         : order->point;
}

static float ordered_speed(const rp_thinker *t)
{
    return t->mind->order.runs ? t->species->run_speed : t->species->walk_speed;
}

static void finish_order(const rp_thinker *t)
{
    rp_mind_order(t->mind, (rp_ai_order){.kind = RP_AI_ORDER_NONE});
}

static rp_urge flee(const rp_thinker *t)
{
    if (t->mind->order.kind == RP_AI_ORDER_FLEE) {
        rp_vec3 danger = ordered_position(t);
        if (rp_range_to(t, danger) >= t->species->fear_distance)
            finish_order(t);
        return run_from(t, danger);
    }
    rp_focus other = rp_most_pressing(t, RP_ATTITUDE_FEAR);
    if (!other.known)
        other = rp_most_pressing(t, RP_ATTITUDE_HOSTILE);
    return take_target(t, other.creature) ? run_from(t, rp_believed_position(t, other.known))
                                          : STAND;
}

static rp_urge go_to_point(const rp_thinker *t)
{
    rp_ai_order order = t->mind->order;
    if (rp_is_within(t, ARRIVAL_RANGE, order.point)) {
        rp_tell(t, RP_AI_ARRIVED, RP_NO_CREATURE, order.point);
        order.kind = RP_AI_ORDER_HOLD;
        rp_mind_order(t->mind, order);
    }
    return get_within(t, STATION_RANGE, order.point, ordered_speed(t));
}

/* Behind the leader's shoulder, on the side where the follower already is. */
static rp_vec3 heel_of(const rp_thinker *t, const rp_creature *leader, float distance)
{
    rp_vec3 ahead = rp_heading(leader->yaw);
    bool is_on_left = rp_cross(rp_way_to(t, leader->position), ahead).y > 0;
    float out =
        distance + HEEL_WIDENING * rp_min(rp_length(leader->velocity) / HEEL_WIDEST_SPEED, 1);
    rp_vec3 side = rp_heading(leader->yaw + (is_on_left ? HEEL_ANGLE : -HEEL_ANGLE));
    return rp_add_scaled(rp_add_scaled(leader->position, side, out), leader->velocity, HEEL_LEAD);
}

/* The way out of the leader's path, or zero if it is not in it. */
static rp_vec3 way_out_of_path(const rp_thinker *t, const rp_creature *leader)
{
    rp_vec3 ahead = rp_unit(rp_flat(leader->velocity)), right = {-ahead.z, 0, ahead.x};
    rp_vec3 off = rp_scale(rp_way_to(t, leader->position), -1);
    float pace = rp_dot(ahead, leader->velocity), along = rp_dot(off, ahead);
    rp_vec3 nearest = rp_scale(ahead, rp_clamp(along, 0, pace * PATH_SECONDS));
    if (pace <= LEADER_MOVES_ABOVE || rp_distance(off, nearest) >= PATH_HALF_WIDTH)
        return rp_v3(0, 0, 0);
    return rp_scale(right, rp_dot(off, right) < 0 ? -1 : 1);
}

static rp_urge follow(const rp_thinker *t)
{
    const rp_species *species = t->species;
    const rp_creature *leader = &t->around->creatures[t->mind->order.target];
    float distance = rp_follow_distance(&t->mind->order);
    bool hurries = rp_range_to(t, ordered_position(t)) > CATCH_UP_BEYOND * distance ||
                   rp_length(leader->velocity) > species->walk_speed;
    rp_vec3 spot = heel_of(t, leader, distance), aside = way_out_of_path(t, leader);
    if (rp_dot(aside, aside) > 0)
        return (rp_urge){.velocity = rp_scale(aside, species->run_speed),
                         .distance = PATH_HALF_WIDTH};
    if (rp_is_within(t, STATION_RANGE, spot))
        return (rp_urge){.velocity = rp_flat(leader->velocity), .distance = distance};
    float pace = rp_length(leader->velocity);
    return rp_go_to(t, spot, hurries ? species->run_speed : species->walk_speed,
                    -pace * pace / (2 * species->acceleration));
}

static rp_urge attack(const rp_thinker *t)
{
    take_target(t, t->mind->order.target);
    return assail(t, t->mind->order.target);
}

static rp_urge hold(const rp_thinker *t)
{
    rp_urge urge = get_within(t, STATION_RANGE, t->mind->order.point, ordered_speed(t));
    rp_focus other = rp_most_pressing(t, RP_ATTITUDE_HOSTILE);
    if (take_target(t, other.creature) && other.known->is_tracked && is_in_reach(t, other.creature))
        urge.facing = strike(t, other.creature).facing;
    return urge;
}

static rp_urge interact(const rp_thinker *t)
{
    int thing = t->mind->order.target;
    rp_vec3 position = ordered_position(t);
    float touching = thing == RP_NO_CREATURE ? t->radius : both_radii(t, thing);
    if (!rp_is_within(t, touching + TOUCHING_GAP, position))
        return rp_go_to(t, position, ordered_speed(t), touching + TOUCHING_GAP / 2);
    rp_tell(t, RP_AI_ARRIVED, thing, position);
    finish_order(t);
    return face(t, position);
}

rp_urge rp_behave(const rp_thinker *t, rp_behavior behavior)
{
    rp_ai_order_kind order = t->mind->order.kind;
    switch (behavior) {
    case RP_BEHAVIOR_IDLE: break;
    case RP_BEHAVIOR_WANDER: return wander(t);
    case RP_BEHAVIOR_REGROUP: return regroup(t);
    case RP_BEHAVIOR_REST: return (rp_urge){.need = t->breed->tiredness, .sating = RESTING_RATE};
    case RP_BEHAVIOR_DRINK: return feed(t, rp_nearest_water(t), t->breed->thirst);
    case RP_BEHAVIOR_GRAZE: return feed(t, rp_nearest_food(t), t->breed->hunger);
    case RP_BEHAVIOR_WATCH: return watch(t);
    case RP_BEHAVIOR_INVESTIGATE: return investigate(t);
    case RP_BEHAVIOR_HUNT: return pursue(t, RP_ATTITUDE_HUNT);
    case RP_BEHAVIOR_FIGHT: return fight(t);
    case RP_BEHAVIOR_FLEE: return flee(t);
    case RP_BEHAVIOR_GOTO: return order == RP_AI_ORDER_MOVE_TO ? go_to_point(t) : STAND;
    case RP_BEHAVIOR_FOLLOW: return order == RP_AI_ORDER_FOLLOW ? follow(t) : STAND;
    case RP_BEHAVIOR_ATTACK: return order == RP_AI_ORDER_ATTACK ? attack(t) : STAND;
    case RP_BEHAVIOR_HOLD: return order == RP_AI_ORDER_HOLD ? hold(t) : STAND;
    case RP_BEHAVIOR_INTERACT: return order == RP_AI_ORDER_INTERACT ? interact(t) : STAND;
    }
    return STAND;
}
