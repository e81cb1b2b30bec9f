/* Grip kit: how much a hand or a foot can do with the rock under it. Nothing marks a hold: it all
 * follows from the triangles, and from where the body is. docs/grip.md has the formulas. */
#ifndef RUMPUS_GRIP_H
#define RUMPUS_GRIP_H

#include "rumpus/schema.h"
#include "rumpus/stone.h"

#define RP_GRIP_RADIUS 0.06f /* m of rock around its middle that a palm or a sole can use */
#define RP_MAX_GRIP_PATCHES 8
#define RP_RESTING_SUPPORT \
    1.0f /* in all: with this much stamina returns, and with less it drains */

/* Surface that faces much the same way, however many triangles it is cut into. */
typedef struct rp_grip_patch {
    rp_vec3 normal;
    float area; /* m² */
} rp_grip_patch;

/* The rock within reach of a palm or a sole. It does not depend on the body, so it can be kept. */
typedef struct rp_feel {
    rp_vec3 point;
    rp_vec3 facing; /* the mean of its normals, by area: 1 long if flat, and short if they oppose */
    float area;     /* m² */
    int32_t patch_count;
    rp_grip_patch patches[RP_MAX_GRIP_PATCHES];
} rp_feel;

extern const rp_schema rp_feel_schema;

/* One pass over the triangles near a point. `outward` is roughly the way off the rock there, and
 * `up` is against gravity; both are unit vectors. */
rp_feel rp_feel_at(const rp_stone *stone, rp_vec3 point, rp_vec3 outward, rp_vec3 up);

/* How a limb is being used. */
typedef struct rp_load {
    bool is_foot;
    rp_vec3 joint; /* its shoulder or hip */
    rp_vec3 force; /* that the body needs; only its direction counts */
} rp_load;

/* What a limb gives, and why. Each number is from 0 to 1. */
typedef struct rp_support {
    float value;      /* size * with_joint * with_force * leverage + pinch */
    rp_vec3 normal;   /* of the patch that serves best, to which the next three belong */
    float size;       /* its area, on the curve */
    float with_joint; /* its alignment with the line from the joint, to pull or to push */
    float with_force; /* its alignment with the force, or else friction */
    float leverage;   /* 1 if the joint is on the force's line through the grip */
    float pinch;      /* the bonus for surfaces that oppose each other under this limb */
} rp_support;

rp_support rp_support_of(const rp_feel *feel, const rp_load *load);

/* The bonus to the total for limbs whose rock faces opposite ways, as in a chimney. */
float rp_opposition(const rp_vec3 *facings, int count);

/* The share of full stamina that a total support gains in a second; negative while it drains. */
float rp_stamina_rate(float total);

#endif
