/* Each unit's current duty and its queue. */
#include "kits/orders/kit.h"

#include <string.h>

static const rp_duty NO_DUTY = {.target = RP_NO_THING, .issuer = RP_NO_THING};

void rp_troop_tell(const rp_troop *troop, rp_news_kind kind, int unit, rp_duty duty)
{
    if (troop->report)
        troop->report(troop->context, &(rp_news){kind, unit, duty});
}

/* One that has arrived stays there; after any other duty a unit is its own master. */
static void close_duty(const rp_troop *troop, int unit, rp_news_kind outcome)
{
    rp_thing *thing = &troop->things[unit];
    rp_duty ended = thing->duty;
    thing->duty = NO_DUTY;
    if (outcome != RP_NEWS_DONE || thing->mind.order.kind != RP_AI_ORDER_HOLD || !ended.has_point ||
        ended.kind == RP_ORDER_STAY)
        rp_mind_order(&thing->mind, (rp_ai_order){.kind = RP_AI_ORDER_NONE});
    else
        thing->duty.facing = ended.facing;
    rp_troop_tell(troop, outcome, unit, ended);
}

static void start_next(const rp_troop *troop, int unit)
{
    rp_thing *thing = &troop->things[unit];
    while (thing->duty.kind == RP_ORDER_NONE && thing->queue_count > 0) {
        thing->duty = thing->queue[0];
        memmove(thing->queue, thing->queue + 1, --thing->queue_count * sizeof *thing->queue);
        thing->stage = RP_DUTY_GOING;
        thing->memory = (rp_thing_memory){.start = rp_order_point(thing->body.position)};
        rp_troop_tell(troop, RP_NEWS_ORDERED, unit, thing->duty);
        if (!rp_duty_begin(troop, unit))
            close_duty(troop, unit, RP_NEWS_DONE);
    }
}

void rp_duty_end(const rp_troop *troop, int unit, rp_news_kind outcome)
{
    if (troop->things[unit].duty.kind == RP_ORDER_NONE)
        return;
    close_duty(troop, unit, outcome);
    start_next(troop, unit);
}

static void wipe(rp_thing *thing)
{
    thing->duty = NO_DUTY;
    thing->queue_count = 0;
    rp_mind_order(&thing->mind, (rp_ai_order){.kind = RP_AI_ORDER_NONE});
}

static void hand_over(const rp_troop *troop, const rp_order *order, int unit, rp_duty duty)
{
    rp_thing *thing = &troop->things[unit];
    if (order->kind == RP_ORDER_NONE && order->ending != RP_ENDING_CANCELLED) {
        rp_duty_end(troop, unit, order->ending == RP_ENDING_DONE ? RP_NEWS_DONE : RP_NEWS_FAILED);
        return;
    }
    if (!order->is_queued || order->kind == RP_ORDER_NONE)
        wipe(thing);
    if (order->kind != RP_ORDER_NONE && thing->queue_count < RP_MAX_QUEUED_ORDERS)
        thing->queue[thing->queue_count++] = duty;
    start_next(troop, unit);
}

bool rp_troop_order(const rp_troop *troop, const rp_order *order)
{
    rp_duty duties[RP_MAX_THINGS];
    rp_units units =
        rp_order_plan(order, troop->things, troop->count, troop->grounds, troop->drill, duties);
    for (int i = 0; i < units.count; i++)
        hand_over(troop, order, units.things[i], duties[i]);
    return units.count > 0;
}

static void forget(const rp_troop *troop, int unit, int gone)
{
    rp_thing *thing = &troop->things[unit];
    int kept = 0;
    for (int i = 0; i < thing->queue_count; i++) {
        if (thing->queue[i].issuer == gone)
            thing->queue[i].issuer = RP_NO_THING;
        if (thing->queue[i].target != gone)
            thing->queue[kept++] = thing->queue[i];
    }
    thing->queue_count = kept;
    if (thing->duty.issuer == gone)
        thing->duty.issuer = RP_NO_THING;
    if (thing->foe == gone)
        thing->foe = RP_NO_THING;
    bool was_the_aim = thing->duty.kind == RP_ORDER_ATTACK || thing->duty.kind == RP_ORDER_FOCUS;
    if (thing->duty.target == gone)
        rp_duty_end(troop, unit, was_the_aim ? RP_NEWS_DONE : RP_NEWS_FAILED);
}

void rp_troop_remove(const rp_troop *troop, int thing)
{
    if (!rp_thing_is_here(troop->things, troop->count, thing))
        return;
    rp_thing *gone = &troop->things[thing];
    rp_drop_what_is_held(troop, thing);
    wipe(gone);
    gone->kind = RP_THING_NONE;
    gone->body.is_gone = true;
    gone->body.velocity = rp_v3(0, 0, 0);
    gone->holder = gone->foe = RP_NO_THING;
    for (int unit = 0; unit < troop->count; unit++)
        if (troop->things[unit].kind == RP_THING_UNIT)
            forget(troop, unit, thing);
}
