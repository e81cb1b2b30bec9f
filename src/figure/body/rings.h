/* Shorthand for tables of rings. Their measures are metres, on a person of standard proportions. */
#ifndef RP_FIGURE_RINGS_H
#define RP_FIGURE_RINGS_H

#include "figure/body/sculpt.h"

#define RING(detail, y, half_width, front, back, bone, next_bone, share, paint, light)       \
    {                                                                                        \
        RP_DETAIL_##detail, y, half_width, front, back, RP_BONE_##bone, RP_BONE_##next_bone, \
            share, RP_PAINT_##paint, light                                                   \
    }

#endif
