/* From one order to a duty for each of its units. */
#include "kits/orders/kit.h"

static const rp_drill USUAL = {
    .spacing = 1.6f, .run_beyond = 8, .follow_distance = 2, .pat_seconds = 3.2f};
static const float NO_WAY = 0.01f; /* m to go, which give a formation no facing */

static float or_else(float given, float usual)
{
    return given > 0 ? given : usual;
}

rp_drill rp_drill_filled(rp_drill drill)
{
    return (rp_drill){or_else(drill.spacing, USUAL.spacing),
                      or_else(drill.run_beyond, USUAL.run_beyond),
                      or_else(drill.follow_distance, USUAL.follow_distance),
                      or_else(drill.pat_seconds, USUAL.pat_seconds)};
}

static bool needs_target(rp_order_kind kind)
{
    return kind == RP_ORDER_FOLLOW || kind == RP_ORDER_ATTACK || kind == RP_ORDER_FOCUS ||
           kind == RP_ORDER_FETCH || kind == RP_ORDER_PET;
}

static bool takes_point(rp_order_kind kind)
{
    return kind == RP_ORDER_MOVE || kind == RP_ORDER_REGROUP || kind == RP_ORDER_STAY;
}

static int target_of(const rp_order *order)
{
    if (order->kind == RP_ORDER_PET && order->target == RP_NO_THING)
        return order->issuer;
    return needs_target(order->kind) ? order->target : RP_NO_THING;
}

static rp_units takers_of(const rp_order *order, const rp_thing *things, int count)
{
    rp_units takers = {0};
    for (int i = 0; i < order->units.count; i++) {
        int unit = order->units.things[i];
        if (unit < count && things[unit].kind == RP_THING_UNIT && unit != target_of(order))
            rp_units_add(&takers, unit);
    }
    return takers;
}

/* For an order that has takers and a target: an item, or one of the takers' own team. */
static bool is_misaimed(const rp_order *order, const rp_thing *things, int count)
{
    if (order->kind != RP_ORDER_ATTACK && order->kind != RP_ORDER_FOCUS)
        return false;
    const rp_thing *target = &things[order->target];
    int team = things[takers_of(order, things, count).things[0]].body.team;
    return target->kind == RP_THING_ITEM || (team != 0 && target->body.team == team);
}

const char *rp_order_fault(const rp_order *order, const rp_thing *things, int count)
{
    bool is_finite = isfinite(order->point.x) && isfinite(order->point.y) &&
                     isfinite(order->point.z) && isfinite(order->facing);
    bool has_place = order->has_point || (order->kind == RP_ORDER_REGROUP &&
                                          rp_thing_is_here(things, count, order->issuer));
    if (takers_of(order, things, count).count == 0)
        return "nobody to do it";
    if (needs_target(order->kind) && !rp_thing_is_here(things, count, target_of(order)))
        return "no target";
    if (is_misaimed(order, things, count))
        return "not an enemy";
    if (takes_point(order->kind) && (!is_finite || (!has_place && order->kind != RP_ORDER_STAY)))
        return "nowhere to go";
    return NULL;
}

static rp_ranks ranks_for(const rp_order *order, const rp_thing *things, const rp_units *units,
                          float spacing)
{
    rp_vec3 point = order->has_point ? order->point : things[order->issuer].body.position;
    rp_ranks ranks = {order->kind == RP_ORDER_REGROUP ? RP_FORMATION_CIRCLE : order->formation,
                      units->count, rp_order_point(point), rp_wrap_angle(order->facing), spacing};
    if (order->has_facing)
        return ranks;
    rp_vec3 middle = {0};
    for (int i = 0; i < units->count; i++)
        middle = rp_lerp(middle, things[units->things[i]].body.position, 1.0f / (i + 1));
    ranks.facing = rp_flat_distance(middle, ranks.point) > NO_WAY
                       ? rp_yaw_of(rp_sub(ranks.point, middle))
                       : things[units->things[0]].body.yaw;
    return ranks;
}

static void give_slots(const rp_ranks *ranks, const rp_thing *things, const rp_units *units,
                       const rp_grounds *grounds, rp_duty *duties)
{
    rp_vec3 positions[RP_MAX_THINGS] = {0}, slots[RP_MAX_THINGS] = {0};
    int slot_of[RP_MAX_THINGS];
    for (int i = 0; i < units->count; i++) {
        positions[i] = rp_flat(things[units->things[i]].body.position);
        slots[i] = rp_grounds_nearest(grounds, rp_ranks_slot(ranks, i));
    }
    rp_assign_slots(positions, slots, units->count, slot_of);
    for (int i = 0; i < units->count; i++) {
        rp_vec3 slot = slots[slot_of[i]];
        bool faces_out = ranks->formation == RP_FORMATION_CIRCLE && ranks->count > 1;
        duties[i].has_point = true;
        duties[i].point = slot;
        duties[i].facing = faces_out ? rp_yaw_of(rp_sub(slot, ranks->point)) : ranks->facing;
    }
}

rp_units rp_order_plan(const rp_order *order, const rp_thing *things, int count,
                       const rp_grounds *grounds, rp_drill drill, rp_duty *duties)
{
    if (rp_order_fault(order, things, count))
        return (rp_units){0};
    rp_units units = takers_of(order, things, count);
    int issuer = rp_thing_is_here(things, count, order->issuer) ? order->issuer : RP_NO_THING;
    for (int i = 0; i < units.count; i++)
        duties[i] = (rp_duty){.kind = order->kind, .target = target_of(order), .issuer = issuer};
    if (takes_point(order->kind) && (order->has_point || order->kind == RP_ORDER_REGROUP)) {
        rp_ranks ranks = ranks_for(order, things, &units, rp_drill_filled(drill).spacing);
        give_slots(&ranks, things, &units, grounds, duties);
    }
    return units;
}
