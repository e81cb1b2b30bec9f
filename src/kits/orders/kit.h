/* What the parts of the orders kit share. */
#ifndef RP_KITS_ORDERS_KIT_H
#define RP_KITS_ORDERS_KIT_H

#include "rumpus/orders.h"

#define RP_FARTHEST_POINT (2 * RP_MAX_SITE_SIZE) /* m along each axis */
enum { RP_LONGEST_STAGE = 3600 * RP_TICK_RATE };

rp_drill rp_drill_filled(rp_drill drill);

static inline rp_vec3 rp_order_point(rp_vec3 point)
{
    return rp_v3(rp_clamp(point.x, -RP_FARTHEST_POINT, RP_FARTHEST_POINT), 0,
                 rp_clamp(point.z, -RP_FARTHEST_POINT, RP_FARTHEST_POINT));
}

static inline bool rp_thing_is_here(const rp_thing *things, int count, int thing)
{
    return thing >= 0 && thing < count && things[thing].kind != RP_THING_NONE;
}

static inline bool rp_are_foes(const rp_thing *a, const rp_thing *b)
{
    return a->body.team && b->body.team && a->body.team != b->body.team;
}

/* board.c: each unit's duty and queue. */

void rp_troop_tell(const rp_troop *troop, rp_news_kind kind, int unit, rp_duty duty);
/* Reports it, and starts the next. */
void rp_duty_end(const rp_troop *troop, int unit, rp_news_kind outcome);

/* duties.c: what each order has a unit's mind do. */

/* False if the duty is over at once. */
bool rp_duty_begin(const rp_troop *troop, int unit);
void rp_duty_prompt(const rp_troop *troop, int unit);
/* May change the thought's velocity and yaw. */
void rp_duty_shape(const rp_troop *troop, int unit, rp_thought *thought);
/* Once everyone has moved. */
void rp_duty_review(const rp_troop *troop, int unit, bool has_arrived);
void rp_drop_what_is_held(const rp_troop *troop, int unit);

#endif
