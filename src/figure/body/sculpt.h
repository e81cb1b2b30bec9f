/* Tools for modelling a skin: loops of points around bones, joined by bands of one paint each. */
#ifndef RP_FIGURE_SCULPT_H
#define RP_FIGURE_SCULPT_H

#include "figure/body/build.h"
#include "figure/skeleton.h"
#include "rumpus/scene.h"

typedef enum rp_detail {
    RP_DETAIL_FAR,
    RP_DETAIL_LOW,
    RP_DETAIL_MEDIUM,
    RP_DETAIL_HIGH,
    RP_DETAIL_COUNT
} rp_detail;

typedef enum rp_paint {
    RP_PAINT_SKIN,
    RP_PAINT_TOP,
    RP_PAINT_TRIM, /* collar, sleeve ends and stripe */
    RP_PAINT_TROUSERS,
    RP_PAINT_CUFF,
    RP_PAINT_BELT,
    RP_PAINT_SHOE,
    RP_PAINT_SOLE,
    RP_PAINT_HAIR,
    RP_PAINT_BROW,
    RP_PAINT_WHITE,
    RP_PAINT_PUPIL,
    RP_PAINT_MOUTH,
    RP_PAINT_LIPS,
    RP_PAINT_FRECKLE,
    RP_PAINT_TEAM, /* of trunks and gloves */
    RP_PAINT_COUNT
} rp_paint;

/* A point becomes one vertex for each paint that meets it, which keeps the borders crisp. */
typedef struct rp_point {
    rp_vec3 position;
    rp_skin skin;
    float light;                       /* 1 in the open, less where it is hemmed in */
    float blush;                       /* 0 to 1 */
    uint16_t vertices[RP_PAINT_COUNT]; /* plus one; 0: not made yet */
} rp_point;

enum { RP_MAX_LOOP = 40 };

/* Points, clockwise as seen from above. A loop of one point closes an end. */
typedef struct rp_loop {
    int count;
    int points[RP_MAX_LOOP];
} rp_loop;

/* Fill in the first five members and zero the rest. */
typedef struct rp_sculpt {
    const rp_skeleton *skeleton;
    const rp_build *build;
    rp_detail detail;
    rp_outfit_kind outfit;
    rp_color paints[RP_PAINT_COUNT];
    rp_mesh mesh;
    rp_skin *skin; /* one for each vertex */
    rp_point *points;
    int skin_capacity, point_count, point_capacity;
} rp_sculpt;

void rp_sculpt_free(rp_sculpt *sculpt);

rp_skin rp_skin_of(int bone);
/* Gives a share of the weight to one more bone. A skin has room for four. */
rp_skin rp_skin_share(rp_skin skin, int bone, float share);

/* Adds a point to the sculpt and to the end of a loop. */
void rp_sculpt_point(rp_sculpt *sculpt, rp_loop *loop, rp_point point);
/* The quad from point `column` of two equal loops to the next. */
void rp_sculpt_panel(rp_sculpt *sculpt, const rp_loop *upper, const rp_loop *lower, int column,
                     rp_paint paint);
/* A band between any two loops. */
void rp_sculpt_join(rp_sculpt *sculpt, const rp_loop *upper, const rp_loop *lower, rp_paint paint);

/* A cross-section of a loft. */
typedef struct rp_ring {
    rp_detail detail; /* the coarsest that has it */
    float y;
    float half_width, front, back; /* all zero: the loft closes here */
    int bone, next_bone;
    float share;    /* of the weight that goes to next_bone */
    rp_paint paint; /* of the band above */
    float light;
} rp_ring;

/* A tube down its frame's y, through rings whose first point is at the front. */
typedef struct rp_loft {
    rp_pose frame;
    rp_vec3 scale;
    rp_side side; /* whose bones the rings name */
    int sides[RP_DETAIL_COUNT];
    float boxiness; /* 0: elliptical; 1: nearly square */
    /* Optional: changes a point while it is still unscaled and in the loft's frame. */
    void (*refine)(rp_point *point, rp_side side, const rp_build *build);
} rp_loft;

rp_loop rp_sculpt_ring(rp_sculpt *sculpt, const rp_loft *loft, const rp_ring *ring);
/* Grows the loft out of an opening, which may be NULL, and returns its last ring. */
rp_loop rp_sculpt_loft(rp_sculpt *sculpt, const rp_loft *loft, const rp_loop *opening,
                       const rp_ring *rings, int ring_count);
/* An ellipsoid on one bone, which the loft's scale gives its radii. */
void rp_sculpt_lump(rp_sculpt *sculpt, const rp_loft *loft, int bone, rp_paint paint);

#endif
