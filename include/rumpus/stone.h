/* A still surface of any number of triangles, and questions about it that rules may ask. */
#ifndef RUMPUS_STONE_H
#define RUMPUS_STONE_H

#include "rumpus/memory.h"
#include "rumpus/mesh.h"
#include <stdbool.h>

typedef struct rp_stone rp_stone;

typedef struct rp_bounds {
    rp_vec3 low, high;
} rp_bounds;

/* It is solid behind the triangles' fronts. They need not be joined, and any without area are left
 * out. Keeps no pointer into the mesh. */
const rp_stone *rp_stone_build(const rp_mesh *mesh, rp_arena *arena);
rp_bounds rp_stone_bounds(const rp_stone *stone);

typedef struct rp_stone_point {
    rp_vec3 point, normal;
    float distance; /* from where it was looked for; negative from inside the stone */
} rp_stone_point;

/* False if no surface is within range. */
bool rp_stone_nearest(const rp_stone *stone, rp_vec3 point, float range, rp_stone_point *nearest);
/* Behind a fold in the mesh, the nearest surface can face a point that is inside. This casts rays
 * to say whether that is so. */
bool rp_stone_buries(const rp_stone *stone, rp_vec3 point, rp_vec3 nearest);
/* The first surface on the way, whichever way it faces. */
bool rp_stone_ray(const rp_stone *stone, rp_vec3 from, rp_vec3 to, rp_stone_point *hit);

/* The part of one triangle that lies in a ball. */
typedef struct rp_stone_piece {
    rp_vec3 normal;
    float area; /* m² */
} rp_stone_piece;

/* Calls `visit` for each triangle that the ball touches. Returns how many triangles it tried. */
int rp_stone_visit(const rp_stone *stone, rp_vec3 centre, float radius,
                   void (*visit)(void *context, rp_stone_piece piece), void *context);

/* Distances to a stone that stands on level ground at y = 0, for those who ask very often. They are
 * exact at the corners of a grid and blended between. Each corner is worked out when it is first
 * needed, so no answer depends on what was asked before, or by which thread. */
typedef struct rp_gap_map rp_gap_map;

/* `cell` is the grid's spacing; it is quickest within 64 cells of where it was last used. Further
 * than `range` from the stone, inside it or out, only the ground counts. */
rp_gap_map *rp_gap_map_build(const rp_stone *stone, float cell, float range, rp_arena *arena);
/* It also asks rp_stone_buries of each corner, for things as thin as fingers. */
rp_gap_map *rp_gap_map_build_wary(const rp_stone *stone, float cell, float range, rp_arena *arena);
/* Negative inside. `way_out`, which may be NULL, gets the slope: about 1 long near one surface, and
 * shorter between two. */
float rp_gap_map_at(rp_gap_map *map, rp_vec3 point, rp_vec3 *way_out);

#endif
