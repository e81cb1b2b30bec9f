/* Every person is posed as the standard body, in a world that is shrunk or grown to suit. */
#ifndef RP_FIGURE_STATURE_H
#define RP_FIGURE_STATURE_H

#include "rumpus/person.h"

typedef struct rp_stature {
    float scale;  /* the person's height, over the standard */
    rp_rock rock; /* as it was given, which the measured one asks */
} rp_stature;

static inline float rp_scale_of(const rp_motion *motion)
{
    return motion->height > 0 ? motion->height / RP_STANDARD_HEIGHT : 1;
}

/* The motion with every length divided by its scale. Its rock points to `stature`. */
rp_motion rp_stature_measure(rp_stature *stature, const rp_motion *motion);

#endif
