/* The room that a body takes up: tapering capsules on the rig's joints. */
#ifndef RP_FIGURE_HULL_H
#define RP_FIGURE_HULL_H

#include "figure/body/build.h"
#include "figure/rig.h"

/* Bits, so that a capsule can name all the parts that it keeps out of. */
typedef enum rp_part {
    RP_PART_TRUNK = 1 << 0,
    RP_PART_HEAD = 1 << 1,
    RP_PART_ARM = 1 << 2, /* shifted left by the side */
    RP_PART_LEG = 1 << 4, /* likewise */
} rp_part;

typedef struct rp_capsule {
    int joint;
    rp_vec3 ends[2]; /* in the joint's frame */
    float radii[2];
    unsigned part, avoids; /* it is tested against the capsules before it of those parts */
    bool grips;            /* part of a hand or a foot, which is meant to press on holds */
} rp_capsule;

enum { RP_MAX_CAPSULES = 54 };

typedef struct rp_hull {
    int count;
    rp_capsule capsules[RP_MAX_CAPSULES];
} rp_hull;

void rp_hull_build(rp_hull *hull, const rp_skeleton *skeleton, const rp_build *build);
/* Keeps a character's head out of the rock, given its box from the head's joint. */
void rp_hull_add_head(rp_hull *hull, rp_vec3 low, rp_vec3 high);

#define RP_PAUNCH_HEIGHT 0.05f /* above the hips */

/* Metres from the middle of each. */
typedef struct rp_extremities {
    float cuff, fist, ankle, sole;
    float paunch; /* in front of the hips */
} rp_extremities;

/* Likewise its gauntlets, boots and paunch, where they stand out of the rest of the hull. */
void rp_hull_add_extremities(rp_hull *hull, rp_extremities sizes);

#endif
