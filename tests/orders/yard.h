/* Things on a site, and all the news of them so far. */
#ifndef TEST_ORDERS_YARD_H
#define TEST_ORDERS_YARD_H

#include "rumpus/orders.h"
#include "support/test.h"

#define WALKER_RADIUS 0.35f

typedef struct yard {
    rp_arena arena;
    rp_random random;
    rp_troop troop;
    rp_thing things[RP_MAX_THINGS];
    char news[4096];            /* "ordered 0 move, done 0 move, " */
    int attacks[RP_MAX_THINGS]; /* that each has suffered */
} yard;

/* NULL: bare ground, 60 m across. */
yard *yard_open(const rp_site *site);
void yard_close(yard *y);

/* Each returns the thing's index. Units walk at 1.6 m/s, run at 4.2, and shoot 11 m. */
int put_unit(yard *y, int team, float x, float z);
int put_thing(yard *y, rp_thing_kind kind, int team, float x, float z);

rp_order order_for(rp_order_kind kind, int unit);
rp_order order_to(rp_order_kind kind, int unit, float x, float z);
rp_order order_about(rp_order_kind kind, int unit, int target);
void give(yard *y, rp_order order); /* it must be taken */

/* People keep their velocity. */
void yard_run(yard *y, float seconds);
/* Until no unit has a duty. Returns the seconds that it took, or more than `most`. */
float yard_finish(yard *y, float most);

float range_to(const yard *y, int thing, rp_vec3 point);
/* Checks the news since the last check. */
void assert_news(yard *y, const char *expected);

#endif
