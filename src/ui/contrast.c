#include "ui/contrast.h"

#include "rumpus/memory.h"

enum { DARKEST_COLOR = 0x30, OPAQUE = 0xff }; /* a ground has no channel as bright as that */
static const float GROUND_THICKENING = 1.6f;

static const struct {
    rp_ink usual, strong;
} REPLACEMENTS[] = {
    {RP_INK_QUIET, RP_INK_TEXT}, {RP_INK_TRACK, 0xffffff55u}, {RP_INK_GOOD, 0x5cff6cffu},
    {RP_INK_BAD, 0xff7d73ffu},   {RP_INK_GOLD, 0xffe93bffu},
};

static bool is_ground(rp_ink ink)
{
    return ink >> 24 < DARKEST_COLOR && (ink >> 16 & 0xff) < DARKEST_COLOR &&
           (ink >> 8 & 0xff) < DARKEST_COLOR;
}

rp_ink rp_ink_in_high_contrast(rp_ink ink)
{
    for (int i = 0; i < RP_COUNT(REPLACEMENTS); i++)
        if (ink == REPLACEMENTS[i].usual)
            return REPLACEMENTS[i].strong;
    return is_ground(ink) ? (rp_ink)rp_min((ink & OPAQUE) * GROUND_THICKENING, OPAQUE) : ink;
}
