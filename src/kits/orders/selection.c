#include "rumpus/selection.h"

#include "kits/orders/kit.h"

void rp_selection_set(rp_selection *selection, int unit)
{
    selection->units.count = 0;
    rp_units_add(&selection->units, unit);
}

void rp_selection_toggle(rp_selection *selection, int unit)
{
    if (rp_units_have(&selection->units, unit))
        rp_units_remove(&selection->units, unit);
    else
        rp_units_add(&selection->units, unit);
}

static bool is_group(int group)
{
    return group >= 1 && group <= RP_GROUP_COUNT;
}

void rp_selection_store(rp_selection *selection, int group)
{
    if (is_group(group))
        selection->groups[group - 1] = selection->units;
}

bool rp_selection_recall(rp_selection *selection, int group)
{
    if (!is_group(group) || selection->groups[group - 1].count == 0)
        return false;
    selection->units = selection->groups[group - 1];
    return true;
}

int rp_selection_next(rp_selection *selection, const rp_units *candidates, int step)
{
    int count = candidates->count;
    if (count == 0)
        return RP_NO_THING;
    int place = step > 0 ? -1 : 0;
    for (int i = 0; i < count; i++)
        if (selection->units.count > 0 && candidates->things[i] == selection->units.things[0])
            place = step > 0 && selection->units.count > 1 ? i - 1 : i;
    int unit = candidates->things[((place + step) % count + count) % count];
    rp_selection_set(selection, unit);
    return unit;
}

static void keep_survivors(rp_units *units, const rp_thing *things, int count)
{
    int kept = 0;
    for (int i = 0; i < units->count; i++)
        if (units->things[i] < count && things[units->things[i]].kind == RP_THING_UNIT)
            units->things[kept++] = units->things[i];
    units->count = kept;
}

void rp_selection_prune(rp_selection *selection, const rp_thing *things, int count)
{
    keep_survivors(&selection->units, things, count);
    for (int i = 0; i < RP_GROUP_COUNT; i++)
        keep_survivors(&selection->groups[i], things, count);
}

static rp_order_kind kind_in_context(const rp_units *units, const rp_thing *things,
                                     rp_pointing pointing)
{
    if (pointing.thing == RP_NO_THING || things[pointing.thing].kind == RP_THING_NONE)
        return pointing.is_forced ? RP_ORDER_STAY : RP_ORDER_MOVE;
    const rp_thing *pointed = &things[pointing.thing];
    if (pointed->kind == RP_THING_ITEM)
        return pointing.can_fetch ? RP_ORDER_FETCH : RP_ORDER_MOVE;
    if (units->count == 0 || !rp_are_foes(&things[units->things[0]], pointed))
        return rp_units_have(units, pointing.thing) ? RP_ORDER_MOVE : RP_ORDER_FOLLOW;
    if (!pointing.can_fight)
        return RP_ORDER_MOVE;
    return pointing.is_forced ? RP_ORDER_FOCUS : RP_ORDER_ATTACK;
}

rp_order rp_order_in_context(const rp_units *units, const rp_thing *things, rp_pointing pointing)
{
    rp_order order = rp_order_make(kind_in_context(units, things, pointing));
    order.units = *units;
    order.has_point = order.kind == RP_ORDER_MOVE || order.kind == RP_ORDER_STAY;
    if (order.has_point)
        order.point = rp_order_point(pointing.point);
    else
        order.target = pointing.thing;
    return order;
}
