/* Things, lists of them, and news of them. */
#include "kits/orders/kit.h"

#include <string.h>

rp_thing rp_thing_make(const rp_ai *ai, rp_thing_kind kind, int id, rp_creature body)
{
    body.is_gone = kind == RP_THING_NONE;
    body.is_item = kind == RP_THING_ITEM;
    int species = kind == RP_THING_UNIT ? body.species : RP_NO_SPECIES;
    return (rp_thing){.kind = kind,
                      .id = id,
                      .body = body,
                      .holder = RP_NO_THING,
                      .duty = {.target = RP_NO_THING, .issuer = RP_NO_THING},
                      .foe = RP_NO_THING,
                      .mind = rp_mind_make(ai, species, body.position)};
}

static bool is_duty_valid(const rp_duty *duty, int count)
{
    return duty->target < count && duty->issuer < count;
}

bool rp_things_valid(const rp_thing *things, int count, const rp_ai *ai)
{
    for (const rp_thing *thing = things; thing < things + count; thing++) {
        if (thing->holder >= count || thing->foe >= count || !is_duty_valid(&thing->duty, count) ||
            !rp_mind_valid(&thing->mind, ai))
            return false;
        for (int i = 0; i < thing->queue_count; i++)
            if (!is_duty_valid(&thing->queue[i], count))
                return false;
    }
    return true;
}

int rp_thing_held_by(const rp_thing *things, int count, int holder)
{
    for (int i = 0; i < count; i++)
        if (things[i].kind == RP_THING_ITEM && things[i].holder == holder)
            return i;
    return RP_NO_THING;
}

bool rp_units_have(const rp_units *units, int thing)
{
    return thing >= 0 && thing < RP_MAX_THINGS && memchr(units->things, thing, units->count);
}

void rp_units_add(rp_units *units, int thing)
{
    if (thing >= 0 && thing < RP_MAX_THINGS && units->count < RP_MAX_THINGS &&
        !rp_units_have(units, thing))
        units->things[units->count++] = thing;
}

void rp_units_remove(rp_units *units, int thing)
{
    int kept = 0;
    for (int i = 0; i < units->count; i++)
        if (units->things[i] != thing)
            units->things[kept++] = units->things[i];
    units->count = kept;
}

/* An event's detail holds these as the digits of one number. Replays store it, so they are fixed.
 */
enum { NEWS_KINDS = 8, ORDER_KINDS = 15, UNITS = 256, UNITS_OR_NONE = UNITS + 1 };
_Static_assert(RP_MAX_THINGS <= UNITS && (int)RP_ORDER_KIND_COUNT <= ORDER_KINDS,
               "digits are too small");

rp_event rp_event_of_news(const rp_news *news, int event_kind)
{
    int detail = news->duty.issuer + 1;
    detail = detail * UNITS_OR_NONE + news->duty.target + 1;
    detail = detail * UNITS + news->unit;
    detail = detail * ORDER_KINDS + (int)news->duty.kind;
    detail = detail * NEWS_KINDS + (int)news->kind;
    return (rp_event){.kind = event_kind,
                      .seat = RP_NO_SEAT,
                      .detail = detail,
                      .position = news->duty.point,
                      .strength = news->duty.has_point};
}

static int take_digit(int *number, int base)
{
    int digit = *number % base;
    *number /= base;
    return digit;
}

bool rp_news_of_event(const rp_event *event, int thing_count, rp_news *news)
{
    int rest = event->detail;
    *news = (rp_news){.duty = {.has_point = event->strength > 0, .point = event->position}};
    news->kind = take_digit(&rest, NEWS_KINDS);
    news->duty.kind = take_digit(&rest, ORDER_KINDS);
    news->unit = take_digit(&rest, UNITS);
    news->duty.target = take_digit(&rest, UNITS_OR_NONE) - 1;
    news->duty.issuer = rest - 1;
    return event->detail >= 0 && news->kind <= RP_NEWS_PATTED &&
           news->duty.kind < RP_ORDER_KIND_COUNT && news->unit < thing_count &&
           is_duty_valid(&news->duty, thing_count);
}
