/* Where on a boulder a limb can go, and a person can stand. Lengths in this kit are for a body
 * of RP_STANDARD_HEIGHT, and others scale them. */
#ifndef RP_KITS_GRIP_TERRAIN_H
#define RP_KITS_GRIP_TERRAIN_H

#include "rumpus/boulderer.h"

#define RP_UP ((rp_vec3){0, 1, 0})
#define RP_WALKABLE 0.76f /* the least rise of a floor's normal: about 40 degrees */

/* A body on foot is three balls, at these heights. */
#define RP_WALKING_BALLS \
    {                    \
        0.45f, 1, 1.55f  \
    }
#define RP_WALKING_RADIUS 0.24f

/* A place that a limb has, or might have. */
typedef struct rp_purchase {
    rp_feel feel;
    rp_vec3 outward; /* to open air; zero if there is no room for a limb */
} rp_purchase;

/* Against gravity and the wind. */
static inline rp_vec3 rp_boulder_up(const rp_boulder *boulder)
{
    return rp_unit(rp_scale(boulder->pull, -1));
}

/* At the rock or the ground that is nearest to `aim`. False if neither is near. */
bool rp_purchase_near(const rp_boulder *boulder, rp_vec3 aim, rp_purchase *purchase);

static inline bool rp_is_ground(rp_vec3 point)
{
    return point.y <= 0;
}

/* The support of a hand whose body hangs at ease below it, or of a foot that it stands over. */
rp_support rp_hanging_support(const rp_boulder *boulder, const rp_feel *feel, bool is_foot);

/* The first rock or ground that is straight below a point, within `depth`. */
bool rp_floor_below(const rp_boulder *boulder, rp_vec3 point, float depth, rp_vec3 *floor);
bool rp_is_walkable(const rp_boulder *boulder, rp_vec3 floor);
/* Walkable, broad enough for two feet, and with room for a body of that scale. */
bool rp_is_standable(const rp_boulder *boulder, rp_vec3 floor, float scale);

/* The same place if it is standable; otherwise ground near by that is, away from the rock. */
rp_vec3 rp_room_near(const rp_boulder *boulder, rp_vec3 floor, float scale);

#endif
