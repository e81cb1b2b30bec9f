/* A boxing glove: a padded fist that curls towards the palm, a thumb beside it, and a cuff. */
#include "figure/body/body.h"

#include "figure/body/rings.h"
#include "rumpus/memory.h"

/* Heights are from the wrist. Widths run from the palm to the back, and the thumb is in front. */
/* clang-format off */
static const rp_ring GLOVE[] = {
    /*   detail  y        width   front   back    bone     next   share  paint  light */
    RING(LOW,     0.078f, 0.026f, 0.030f, 0.030f, FOREARM, WRIST, 0.5f,  TEAM,  0.4f),
    RING(FAR,     0.088f, 0.043f, 0.047f, 0.047f, FOREARM, WRIST, 0.5f,  TEAM,  0.7f),
    RING(MEDIUM,  0.074f, 0.047f, 0.051f, 0.051f, FOREARM, WRIST, 0.6f,  TEAM,  1),
    RING(LOW,     0.066f, 0.047f, 0.051f, 0.051f, FOREARM, WRIST, 0.7f,  TEAM,  1),
    RING(LOW,     0.022f, 0.045f, 0.050f, 0.050f, WRIST,   HAND,  0.3f,  WHITE, 1),
    RING(FAR,     0.006f, 0.042f, 0.047f, 0.047f, WRIST,   HAND,  0.6f,  TEAM,  0.7f),
    RING(MEDIUM, -0.012f, 0.051f, 0.056f, 0.056f, HAND,    HAND,  0,     TEAM,  0.95f),
    RING(LOW,    -0.045f, 0.061f, 0.064f, 0.066f, HAND,    HAND,  0,     TEAM,  1),
    RING(MEDIUM, -0.082f, 0.069f, 0.068f, 0.072f, HAND,    HAND,  0,     TEAM,  1),
    RING(FAR,    -0.118f, 0.073f, 0.069f, 0.072f, HAND,    HAND,  0,     TEAM,  1.05f),
    RING(MEDIUM, -0.146f, 0.066f, 0.063f, 0.065f, HAND,    HAND,  0,     TEAM,  1.15f),
    RING(LOW,    -0.166f, 0.050f, 0.050f, 0.051f, HAND,    HAND,  0,     TEAM,  1.2f),
    RING(MEDIUM, -0.177f, 0.027f, 0.029f, 0.029f, HAND,    HAND,  0,     TEAM,  1.2f),
    RING(FAR, -RP_GLOVE_LENGTH, 0, 0,     0,      HAND,    HAND,  0,     TEAM,  1.2f),
};

/* Heights are from its root. */
static const rp_ring THUMB[] = {
    /*   detail  y        width   front   back    bone  next  share  paint  light */
    RING(LOW,     0.010f, 0,      0,      0,      HAND, HAND, 0,     TEAM,  0.8f),
    RING(LOW,    -0.012f, 0.026f, 0.024f, 0.024f, HAND, HAND, 0,     TEAM,  0.85f),
    RING(MEDIUM, -0.050f, 0.031f, 0.031f, 0.028f, HAND, HAND, 0,     TEAM,  1),
    RING(LOW,    -0.090f, 0.028f, 0.028f, 0.026f, HAND, HAND, 0,     TEAM,  1.05f),
    RING(MEDIUM, -0.110f, 0.019f, 0.019f, 0.018f, HAND, HAND, 0,     TEAM,  1.1f),
    RING(LOW,    -0.118f, 0,      0,      0,      HAND, HAND, 0,     TEAM,  1.1f),
};
/* clang-format on */

/* Hollows the palm, and rolls the padding over it. */
static void refine_glove(rp_point *point, rp_side side, const rp_build *unused)
{
    (void)unused;
    float y = point->position.y, inwards = -rp_outward(side);
    float palm = rp_smoothstep(0, 0.05f, point->position.x * inwards);
    float hollow = palm * rp_smoothstep(0, -0.05f, y) * rp_smoothstep(-0.115f, -0.07f, y);
    point->position.x += inwards * (0.01f * rp_smoothstep(-0.06f, -0.15f, y) - 0.022f * hollow);
    point->light *= 1 - 0.45f * hollow;
}

/* Bows it out from the wrist, and back in to the fist. */
static void refine_thumb(rp_point *point, rp_side side, const rp_build *unused)
{
    (void)unused;
    float y = point->position.y;
    point->position.x -= rp_outward(side) * (0.012f - 0.27f * y);
    point->position.z -= 0.034f + 0.026f * rp_smoothstep(0.01f, -0.06f, y) -
                         0.01f * rp_smoothstep(-0.07f, -0.12f, y);
    point->position.y -= 0.014f;
}

void rp_sculpt_glove(rp_sculpt *sculpt, rp_side side, float girth)
{
    rp_loft loft = {
        .frame = sculpt->skeleton->bind[rp_bone_of(side, RP_BONE_HAND)],
        .scale = {girth, 1, girth},
        .side = side,
        .sides = {4, 8, 14, 18},
        .boxiness = 0.15f,
        .refine = refine_glove,
    };
    rp_sculpt_loft(sculpt, &loft, NULL, GLOVE, RP_COUNT(GLOVE));

    const rp_loft thumb = {loft.frame, loft.scale, side, {0, 5, 8, 10}, .refine = refine_thumb};
    rp_sculpt_loft(sculpt, &thumb, NULL, THUMB, RP_COUNT(THUMB));
}
