#include "figure/body/build.h"

#include "match/palettes.h"

/* In the order of rp_body_names. */
/* clang-format off */
static const rp_build BUILDS[RP_BODY_COUNT] = {
    /*  physique: neck, chest, waist, hips, arms, legs, bust, belly
     *  face:     width, jaw, eyes, brows, nose, mouth, brow slant
     *  haircut:  hairline, sweep, locks, top, sides, quiff, curls, fall, knot */
    {   /* Classic */
        {1.04f, 1.02f, 0.98f, 0.96f, 1, 1, 0, 0},
        {1, 1.03f, 0.94f, 1.15f, 1.05f, 1, 0, .beard = false},
        {{29, 25, -6, 6, -38, -54}, 9, 8, 0.026f, 0.016f, 0.008f, 0.003f, 0.2f, RP_KNOT_NONE},
        0x5c3620, 0x38241c, RP_SLEEVES_SHORT,
    },
    {   /* Swift */
        {0.86f, 0.89f, 0.80f, 1, 0.84f, 0.93f, 0.024f, 0},
        {0.95f, 0.86f, 1.06f, 0.75f, 0.78f, 0.85f, 2, .lashes = true, .lips = true},
        {{35, 25, -2, 4, -36, -52}, 7, 0, 0.016f, 0.012f, 0, 0, 0, RP_KNOT_TAIL},
        0xe3b95c, 0x5c3620, RP_SLEEVES_NONE,
    },
    {   /* Sturdy */
        {1.2f, 1.10f, 1.20f, 1.07f, 1.12f, 1.08f, 0, 0.022f},
        {1.04f, 1.12f, 0.86f, 1.5f, 1.3f, 0.9f, -1.5f, .moustache = true, .beard = true},
        {{40, 37, -10, 8, -34, -52}, 0, 2, 0.020f, 0.012f, 0.020f, 0.004f, 0, RP_KNOT_NONE},
        0x9a4620, 0x38241c, RP_SLEEVES_LONG,
    },
    {   /* Spark */
        {0.92f, 0.95f, 0.90f, 1.10f, 0.95f, 1.06f, 0.032f, 0},
        {1, 0.95f, 1.1f, 0.85f, 0.95f, 1.05f, 1, .lashes = true, .lips = true},
        {{36, 30, -4, -8, -40, -50}, 0, 2, 0.058f, 0.050f, 0, 0.006f, 0, RP_KNOT_NONE},
        0x38241c, 0x211c22, RP_SLEEVES_SHORT,
    },
    {   /* Willow */
        {0.82f, 0.85f, 0.76f, 0.92f, 0.78f, 0.84f, 0.017f, 0},
        {0.93f, 0.82f, 1.04f, 0.7f, 0.72f, 0.78f, 1, .lashes = true, .lips = true, .freckles = true},
        {{38, 14, -56, -68, -76, -82}, 3, 5, 0.018f, 0.024f, 0, 0, 1, RP_KNOT_NONE},
        0xb8501f, 0x5c2a1c, RP_SLEEVES_LONG,
    },
    {   /* Boulder */
        {1.34f, 1.17f, 1.04f, 1, 1.26f, 1.10f, 0.008f, 0},
        {1, 1.2f, 0.84f, 1.6f, 1.25f, 1.05f, 2.5f, .moustache = true},
        {{42, 40, -4, 10, -28, -46}, 0, 0, 0.012f, 0.008f, 0.004f, 0, 0, RP_KNOT_NONE},
        0x211c22, 0x211c22, RP_SLEEVES_NONE,
    },
    {   /* Breeze */
        {0.92f, 0.91f, 0.86f, 0.86f, 0.85f, 0.85f, 0, 0},
        {0.95f, 0.93f, 1, 1, 0.95f, 1.12f, -1, .freckles = true},
        {{25, 21, -16, -4, -42, -56}, -6, 12, 0.032f, 0.024f, 0, 0.007f, 0.7f, RP_KNOT_NONE},
        0xc79a4c, 0x38241c, RP_SLEEVES_SHORT,
    },
    {   /* Sage */
        {0.9f, 0.94f, 0.95f, 1.03f, 0.88f, 0.95f, 0.024f, 0.004f},
        {0.97f, 0.92f, 0.92f, 0.8f, 0.95f, 0.88f, -1, .lips = true, .glasses = true},
        {{40, 22, -4, 4, -34, -50}, 0, 0, 0.016f, 0.015f, 0, 0, 0, RP_KNOT_BUN},
        0xcfd0d6, 0xb4b4bc, RP_SLEEVES_LONG,
    },
};
/* clang-format on */

const rp_build *rp_build_of(rp_look look)
{
    return &BUILDS[look.body % RP_BODY_COUNT];
}

float rp_trunk_girth(const rp_physique *physique, float y)
{
    float girth = rp_mix(physique->hips, physique->waist, rp_smoothstep(-0.05f, 0.18f, y));
    girth = rp_mix(girth, physique->chest, rp_smoothstep(0.18f, 0.38f, y));
    return rp_mix(girth, physique->neck, rp_smoothstep(0.53f, 0.57f, y));
}

float rp_trunk_swell(const rp_physique *physique, float y)
{
    return physique->bust * rp_smoothstep(0.24f, 0.35f, y) * rp_smoothstep(0.5f, 0.37f, y) +
           physique->belly * rp_smoothstep(0, 0.13f, y) * rp_smoothstep(0.4f, 0.17f, y);
}
