/* What each order has a unit's mind do, and when it is over. */
#include "kits/orders/kit.h"

static const float HIGHEST_ITEM = 1.2f; /* m off the ground, that a unit can take */
static const float OUT_OF_REACH = 1;    /* m beyond the end of a route */
static const float AT_REST = 0.2f;      /* m/s */
static const float HURRIES_BEYOND = 3;  /* m from whoever will pat it */
enum { PATIENCE = 3 * RP_TICK_RATE };   /* ticks at the end of a route that falls short */

static void tell_mind(rp_thing *thing, rp_ai_order order)
{
    const rp_ai_order *told = &thing->mind.order;
    bool is_same = told->kind == order.kind && told->target == order.target &&
                   told->distance == order.distance && told->runs == order.runs &&
                   rp_flat_distance(told->point, order.point) == 0;
    if (!is_same)
        rp_mind_order(&thing->mind, order);
}

static void enter(rp_thing *thing, rp_duty_stage stage)
{
    thing->stage = stage;
    thing->memory.ticks = thing->memory.hindered = 0;
}

void rp_drop_what_is_held(const rp_troop *troop, int unit)
{
    int item = rp_thing_held_by(troop->things, troop->count, unit);
    if (item == RP_NO_THING)
        return;
    troop->things[item].holder = RP_NO_THING;
    rp_troop_tell(troop, RP_NEWS_DROPPED, unit,
                  (rp_duty){.kind = RP_ORDER_DROP, .target = item, .issuer = RP_NO_THING});
}

/* A slot that cannot be reached gives way to the nearest point that can. */
static void set_out(const rp_troop *troop, rp_thing *thing)
{
    rp_vec3 here = thing->body.position;
    if (!thing->duty.has_point) {
        thing->duty.point = rp_order_point(here);
        thing->duty.facing = thing->body.yaw;
    }
    thing->memory.route = rp_route_plan(troop->grounds, here, thing->duty.point);
    thing->mind.home = thing->duty.point = thing->memory.route.goal = thing->memory.route.end;
    bool runs =
        rp_flat_distance(here, thing->duty.point) > rp_drill_filled(troop->drill).run_beyond;
    rp_mind_order(&thing->mind,
                  (rp_ai_order){RP_AI_ORDER_MOVE_TO, RP_NO_THING, thing->duty.point, .runs = runs});
}

bool rp_duty_begin(const rp_troop *troop, int unit)
{
    rp_thing *thing = &troop->things[unit];
    switch (thing->duty.kind) {
    case RP_ORDER_MOVE:
    case RP_ORDER_REGROUP:
    case RP_ORDER_STAY:
    case RP_ORDER_SIT: set_out(troop, thing); break;
    case RP_ORDER_FETCH:
        if (rp_thing_held_by(troop->things, troop->count, unit) == thing->duty.target)
            enter(thing, RP_DUTY_BRINGING);
        break;
    case RP_ORDER_DROP: rp_drop_what_is_held(troop, unit); return false;
    case RP_ORDER_FREE: return false;
    default: break;
    }
    return true;
}

static bool can_strike(const rp_troop *troop, const rp_thing *thing, const rp_impression *known)
{
    return known && known->is_tracked &&
           rp_thing_is_here(troop->things, troop->count, known->creature) &&
           rp_creature_reaches(&thing->body, troop->ai, &troop->things[known->creature].body);
}

/* Until its own target can be hit, an attacker answers the nearest foe that can. */
static int quarry_of(const rp_troop *troop, const rp_thing *thing)
{
    int quarry = thing->duty.target;
    if (thing->duty.kind == RP_ORDER_FOCUS ||
        can_strike(troop, thing, rp_mind_impression(&thing->mind, quarry)))
        return quarry;
    float least = INFINITY;
    for (int i = 0; i < thing->mind.impression_count; i++) {
        int other = thing->mind.impressions[i].creature;
        if (!can_strike(troop, thing, &thing->mind.impressions[i]) ||
            !rp_are_foes(thing, &troop->things[other]))
            continue;
        float range = rp_flat_distance(thing->body.position, troop->things[other].body.position);
        if (range < least) {
            least = range;
            quarry = other;
        }
    }
    return quarry;
}

static rp_ai_order errand_of(const rp_thing *thing)
{
    if (thing->stage != RP_DUTY_BRINGING)
        return (rp_ai_order){RP_AI_ORDER_INTERACT, thing->duty.target, .runs = true};
    return (rp_ai_order){RP_AI_ORDER_INTERACT, thing->duty.issuer, thing->memory.start,
                         .runs = true};
}

static rp_ai_order visit_of(const rp_troop *troop, const rp_thing *thing)
{
    if (thing->stage == RP_DUTY_THERE)
        return (rp_ai_order){RP_AI_ORDER_HOLD, RP_NO_THING, .point = thing->memory.start};
    rp_vec3 there = troop->things[thing->duty.target].body.position;
    return (rp_ai_order){RP_AI_ORDER_INTERACT, thing->duty.target,
                         .runs = rp_flat_distance(thing->body.position, there) > HURRIES_BEYOND};
}

static bool can_be_fetched(const rp_thing *item, int unit)
{
    return item->kind == RP_THING_ITEM && (item->holder == RP_NO_THING || item->holder == unit);
}

/* Whether it is about a target that will not do. A state from outside may hold any duty. */
static bool is_hopeless(const rp_troop *troop, int unit)
{
    const rp_thing *thing = &troop->things[unit];
    bool has_target = rp_thing_is_here(troop->things, troop->count, thing->duty.target);
    switch (thing->duty.kind) {
    case RP_ORDER_FETCH:
        return !has_target || !can_be_fetched(&troop->things[thing->duty.target], unit) ||
               (thing->stage == RP_DUTY_BRINGING &&
                troop->things[thing->duty.target].holder != unit);
    case RP_ORDER_FOLLOW:
    case RP_ORDER_ATTACK:
    case RP_ORDER_FOCUS:
    case RP_ORDER_PET: return !has_target;
    default: return false;
    }
}

void rp_duty_prompt(const rp_troop *troop, int unit)
{
    rp_thing *thing = &troop->things[unit];
    while (is_hopeless(troop, unit))
        rp_duty_end(troop, unit, RP_NEWS_FAILED);
    switch (thing->duty.kind) {
    case RP_ORDER_FOLLOW:
        tell_mind(thing, (rp_ai_order){RP_AI_ORDER_FOLLOW, thing->duty.target,
                                       .distance = rp_drill_filled(troop->drill).follow_distance});
        break;
    case RP_ORDER_ATTACK:
    case RP_ORDER_FOCUS:
        tell_mind(thing, (rp_ai_order){RP_AI_ORDER_ATTACK, .target = quarry_of(troop, thing)});
        break;
    case RP_ORDER_FETCH: tell_mind(thing, errand_of(thing)); break;
    case RP_ORDER_PET: tell_mind(thing, visit_of(troop, thing)); break;
    default: break;
    }
}

void rp_duty_shape(const rp_troop *troop, int unit, rp_thought *thought)
{
    const rp_thing *thing = &troop->things[unit];
    bool is_there = thing->stage == RP_DUTY_THERE;
    if (thing->duty.kind == RP_ORDER_PET && is_there) {
        rp_vec3 there = troop->things[thing->duty.target].body.position;
        thought->velocity = rp_v3(0, 0, 0);
        thought->yaw = rp_yaw_of(rp_sub(there, thing->body.position));
    } else if (thing->duty.kind == RP_ORDER_SIT) {
        thought->velocity = rp_v3(0, 0, 0);
        thought->yaw = thing->body.yaw;
    } else if (thought->behavior == RP_BEHAVIOR_HOLD && rp_length(thought->velocity) < AT_REST) {
        bool has_foe = thought->target != RP_NO_THING;
        if (has_foe)
            thought->yaw = rp_yaw_of(
                rp_sub(troop->things[thought->target].body.position, thing->body.position));
        else if (is_there)
            thought->yaw = thing->duty.facing;
    }
}

/* Whether it has waited long enough as near to its target as the site allows. */
static bool is_thwarted(const rp_thing *thing, const rp_thing *target)
{
    const rp_route *route = &thing->memory.route;
    bool is_out_of_reach = rp_flat_distance(route->end, route->goal) > OUT_OF_REACH ||
                           target->body.position.y > HIGHEST_ITEM;
    return thing->memory.hindered > PATIENCE &&
           (is_out_of_reach || thing->memory.hindered > 2 * PATIENCE);
}

static void review_fetch(const rp_troop *troop, int unit, bool has_arrived)
{
    rp_thing *thing = &troop->things[unit], *item = &troop->things[thing->duty.target];
    if (thing->stage == RP_DUTY_BRINGING && has_arrived) {
        rp_drop_what_is_held(troop, unit);
        rp_duty_end(troop, unit, RP_NEWS_DONE);
    } else if (has_arrived && item->body.position.y <= HIGHEST_ITEM &&
               item->holder == RP_NO_THING) {
        rp_drop_what_is_held(troop, unit);
        item->holder = unit;
        enter(thing, RP_DUTY_BRINGING);
        rp_troop_tell(troop, RP_NEWS_PICKED_UP, unit, thing->duty);
    } else if (is_thwarted(thing, item)) {
        rp_duty_end(troop, unit, RP_NEWS_FAILED);
    }
}

static void review_pat(const rp_troop *troop, int unit, bool has_arrived)
{
    rp_thing *thing = &troop->things[unit];
    if (thing->stage == RP_DUTY_THERE) {
        if (thing->memory.ticks >= roundf(rp_drill_filled(troop->drill).pat_seconds * RP_TICK_RATE))
            rp_duty_end(troop, unit, RP_NEWS_DONE);
    } else if (has_arrived) {
        enter(thing, RP_DUTY_THERE);
        thing->memory.start = rp_order_point(thing->body.position);
        rp_troop_tell(troop, RP_NEWS_PATTED, unit, thing->duty);
    } else if (is_thwarted(thing, &troop->things[thing->duty.target])) {
        rp_duty_end(troop, unit, RP_NEWS_FAILED);
    }
}

void rp_duty_review(const rp_troop *troop, int unit, bool has_arrived)
{
    rp_thing *thing = &troop->things[unit];
    thing->memory.ticks = rp_min_int(thing->memory.ticks + 1, RP_LONGEST_STAGE);
    switch (thing->duty.kind) {
    case RP_ORDER_MOVE:
    case RP_ORDER_REGROUP:
    case RP_ORDER_STAY:
    case RP_ORDER_SIT:
        if (!has_arrived)
            break;
        enter(thing, RP_DUTY_THERE);
        if (thing->duty.kind == RP_ORDER_MOVE || thing->duty.kind == RP_ORDER_REGROUP)
            rp_duty_end(troop, unit, RP_NEWS_DONE);
        break;
    case RP_ORDER_FETCH: review_fetch(troop, unit, has_arrived); break;
    case RP_ORDER_PET: review_pat(troop, unit, has_arrived); break;
    default: break;
    }
}
