/* The order wheel's geometry, which picking and drawing share. */
#ifndef RP_COMMAND_WHEEL_H
#define RP_COMMAND_WHEEL_H

#include "rumpus/command.h"

#define RP_WHEEL_HUB 28.0f /* points round its centre that pick nothing */

typedef struct rp_order_wheel {
    int count; /* of equal sectors: the first is at the top, and the rest follow clockwise */
    rp_vec2 centre;
    float ring, rim; /* radii: of the items, and of the whole */
} rp_order_wheel;

/* As near to `at` as leaves all of it in the pane. */
rp_order_wheel rp_order_wheel_at(rp_rect pane, rp_vec2 at, int count);

/* Radians clockwise from the top. An item's sector reaches from item - 0.5 to item + 0.5. */
float rp_order_wheel_angle(const rp_order_wheel *wheel, float item);
rp_vec2 rp_order_wheel_place(const rp_order_wheel *wheel, float item, float radius);

/* The item that lies that way on the screen. The one `picked` so far has a little more room. */
int rp_order_wheel_pick(const rp_order_wheel *wheel, rp_vec2 way, int picked);

#endif
