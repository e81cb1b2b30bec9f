/* Plain shapes to grip and to climb. */
#ifndef TESTS_GRIP_SHAPES_H
#define TESTS_GRIP_SHAPES_H

#include "rumpus/ascent.h"
#include "support/test.h"

#define UP ((rp_vec3){0, 1, 0})
#define TOWER_RADIUS 3.0f

/* Sweeps a line of (z, y) points along x, 4 m wide. One that rises faces +z. */
void extrude(rp_mesh *mesh, const rp_vec2 *profile, int count);
/* Cuts each triangle into four. */
void subdivide(rp_mesh *mesh);
void transform(rp_mesh *mesh, rp_pose pose);
/* A wall that faces +z, with bumps of a hand's size, in triangles of about `cell` metres. */
void bumpy_wall(rp_mesh *mesh, float half_width, float cell);

/* A round tower with a flat top, so that it has no corners to hug. */
typedef struct tower {
    float height;
    float lean;                 /* degrees outwards */
    float edge_depth;           /* of the edges that ring it; 0: it is smooth */
    float edge_rise;            /* from one to the next; 0: 0.45 m */
    float blank_from, blank_to; /* heights between which there are none */
    rp_vec3 wind;
} tower;

const rp_boulder *tower_of(tower shape, rp_arena *arena);

/* One climber, driven by hand. */
typedef struct trial {
    rp_arena arena;
    const rp_boulder *boulder;
    rp_boulderer climber;
    rp_stick stick;
    bool assist;
    int falls, slips, refusals;
} trial;

/* It stands 0.45 m from the tower's +z side. */
void trial_start(trial *test, tower shape);
void trial_wait(trial *test, float seconds);
/* Makes the move, and waits until the limb has arrived or given up. */
void trial_move(trial *test, rp_move_kind kind, rp_limb_id limb, rp_vec3 aim);
/* The rock on the +z side at that height, a little to that limb's side. */
rp_vec3 trial_rock(const trial *test, rp_limb_id limb, float height);

#endif
