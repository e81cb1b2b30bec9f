/* What tells one body from another. All hang on the same skeleton, so all have the same reach. */
#ifndef RP_FIGURE_BUILD_H
#define RP_FIGURE_BUILD_H

#include "rumpus/seat.h"

typedef enum rp_sleeves { RP_SLEEVES_SHORT, RP_SLEEVES_NONE, RP_SLEEVES_LONG } rp_sleeves;
typedef enum rp_knot { RP_KNOT_NONE, RP_KNOT_BUN, RP_KNOT_TAIL } rp_knot;

/* Girths are shares of the standard person's. */
typedef struct rp_physique {
    float neck, chest, waist, hips, arms, legs;
    float bust, belly; /* metres forwards */
} rp_physique;

/* Sizes are shares of the standard face's. */
typedef struct rp_face {
    float width, jaw, eyes, brows, nose, mouth;
    float brow_slant; /* degrees by which the outer ends are higher */
    bool lashes, lips, freckles, glasses, moustache, beard;
} rp_face;

enum { RP_HAIRLINE_POINTS = 6 };

typedef struct rp_haircut {
    /* Latitudes at the brow, the temple, before the ear, over it, behind it, and at the nape. */
    float hairline[RP_HAIRLINE_POINTS];
    float sweep;      /* degrees by which the fringe falls to one side */
    float locks;      /* degrees by which every other column hangs lower */
    float top, sides; /* thickness, in metres */
    float quiff;      /* metres more above the brow */
    float curls;      /* metres by which the surface is lumpy */
    float fall;       /* 1: hangs straight down from the widest part */
    rp_knot knot;
} rp_haircut;

typedef struct rp_build {
    rp_physique physique;
    rp_face face;
    rp_haircut haircut;
    uint32_t hair_srgb, dark_hair_srgb; /* the second goes with dark skin */
    rp_sleeves sleeves;
} rp_build;

const rp_build *rp_build_of(rp_look look);

/* The trunk's girth at a height above the hips, as a share of the standard person's. */
float rp_trunk_girth(const rp_physique *physique, float y);
/* Metres by which the bust or the belly stands out at that height. */
float rp_trunk_swell(const rp_physique *physique, float y);

#endif
