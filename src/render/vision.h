/* Corrections for eyes that lack one kind of cone. */
#ifndef RP_RENDER_VISION_H
#define RP_RENDER_VISION_H

#include "rumpus/maths.h"

typedef enum rp_vision {
    RP_VISION_TYPICAL,
    RP_VISION_PROTANOPIA,
    RP_VISION_DEUTERANOPIA,
    RP_VISION_TRITANOPIA,
    RP_VISION_COUNT
} rp_vision;

/* Adds `push` to a linear colour, as many times as the colour has of `measure`. That is a 3x3
 * matrix in the form that costs a shader least. Zeroed, it changes nothing. */
typedef struct rp_color_filter {
    rp_vec3 measure, push;
} rp_color_filter;

/* Turns what such an eye misses into differences that it sees, and leaves greys alone. strength is
 * from 0 to 1. */
rp_color_filter rp_vision_correction(rp_vision vision, float strength);

#endif
