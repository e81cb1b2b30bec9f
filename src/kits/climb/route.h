/* What a CPU climber knows of a wall. */
#ifndef RP_KITS_CLIMB_ROUTE_H
#define RP_KITS_CLIMB_ROUTE_H

#include "kits/climb/targets.h"
#include "rumpus/climber_brain.h"

#define RP_NO_WAY 1000000 /* the cost of a hold from which the summit cannot be reached */

struct rp_wall_route {
    const rp_wall *wall;
    const int *costs; /* for each hold, with both hands on it; a step along the line costs 1 */
    const int *next;  /* for each hold, the one after it on the line, or RP_NO_HOLD */
    bool mantles[RP_MAX_LEDGES + 1]; /* the line goes over this lip */
};

/* The aims that a keyboard has, as a hand sees them. */
typedef enum rp_aim {
    RP_AIM_NONE,
    RP_AIM_UP,
    RP_AIM_UP_OUT,
    RP_AIM_UP_IN,
    RP_AIM_OUT,
    RP_AIM_DOWN_OUT,
    RP_AIM_DOWN,
    RP_AIM_DOWN_IN,
    RP_AIM_IN, /* asks for a match */
} rp_aim;

rp_stick rp_aim_stick(rp_aim aim, rp_side side);

/* The cost from one hold to the summit by way of another. */
int rp_route_cost_via(const rp_wall_route *route, int from, int to);

#endif
