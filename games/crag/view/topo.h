/* A route drawn as a page of a guidebook: the rock with its line, and a column of words. */
#ifndef CRAG_TOPO_H
#define CRAG_TOPO_H

#include "show.h"
#include <rumpus/tool.h>

#define CRAG_TOPO_BADGE 11.0f /* points: the radius of a move's number */
#define CRAG_TOPO_PAPER 0xf8f4eaffu
#define CRAG_TOPO_RED 0xe0282cffu

typedef enum crag_topo_sign {
    CRAG_SIGN_LEFT_HAND, /* these four are in the order of rp_limb_id */
    CRAG_SIGN_RIGHT_HAND,
    CRAG_SIGN_LEFT_FOOT,
    CRAG_SIGN_RIGHT_FOOT,
    CRAG_SIGN_REST,
    CRAG_SIGN_JUMP,
    CRAG_SIGN_CRUX,
    CRAG_SIGN_STUCK, /* where the search ended */
    CRAG_SIGN_COUNT,
} crag_topo_sign;

static inline bool crag_is_foothold(crag_topo_sign sign)
{
    return sign == CRAG_SIGN_LEFT_FOOT || sign == CRAG_SIGN_RIGHT_FOOT;
}

typedef struct crag_topo_mark {
    crag_topo_sign sign;
    int number;   /* of a hand's move, from 1; otherwise 0 */
    rp_vec2 hold; /* points */
    rp_vec2 at;   /* of its sign, which is clear of the others */
} crag_topo_mark;

typedef struct crag_topo {
    const crag_world *world;
    const rp_ascent *ascent;
    float climber_height;
    rp_arena *arena;

    /* Filled in by crag_topo_lay_out. */
    rp_rect page, column;
    rp_camera camera;
    crag_topo_mark *marks;
    int mark_count, hand_moves;
    float sign_scale; /* below 1 where there are many */
    rp_vec2 *line;
    int line_count;
} crag_topo;

/* topo_layout.c */
rp_vec3 crag_topo_figure(const crag_topo *topo); /* where the figure for scale stands */
void crag_topo_lay_out(crag_topo *topo, rp_rect page);

/* topo.c */
bool crag_topo_save(rp_job *job, const rp_ascent *ascent, float climber_height, rp_error *error);

#endif
