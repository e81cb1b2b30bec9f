/* Grip kit: a rock of any shape, standing on level ground at y = 0, made ready for climbers. */
#ifndef RUMPUS_BOULDER_H
#define RUMPUS_BOULDER_H

#include "rumpus/grip.h"

#define RP_BOULDER_EXTENT 64.0f /* m from the origin, along each axis, that can be climbed */

typedef struct rp_boulder_desc {
    const rp_mesh *mesh; /* no pointer into it is kept */
    rp_vec3 wind;        /* m/s, steady */
} rp_boulder_desc;

typedef struct rp_boulder {
    const rp_stone *stone;
    rp_gap_map *gaps; /* coarse: for trunks and cameras, not fingers */
    rp_vec3 pull;     /* m/s² on a body: gravity and wind together */
    float summit;     /* to stand at this height is to have topped out */
    /* False for a spike with nowhere to stand near its top. Both hands at `summit` then count. */
    bool has_standing_top;
    const struct rp_spots *spots; /* the kit's own notes on where the rock looks useful */
} rp_boulder;

/* It lives in the arena. */
const rp_boulder *rp_boulder_build(const rp_boulder_desc *desc, rp_arena *arena);

/* The support of a hand that hangs at ease from a point on the rock: what a heat map shows. */
float rp_boulder_worth(const rp_boulder *boulder, rp_vec3 point, rp_vec3 normal);

#endif
