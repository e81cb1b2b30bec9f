/* Arms with their hands, and legs with their shoes. */
#include "figure/body/body.h"

#include "figure/body/rings.h"
#include "rumpus/memory.h"

/* The bones that the tables are drawn for. A loft stretches to the skeleton's. */
#define ARM_BONE 0.295f
#define LEG_BONE 0.4175f

/* clang-format off */
static const rp_ring ARM[] = {
    /*   detail  y        width   front   back    bone      next      share  paint  light */
    RING(FAR,    -0.010f, 0.052f, 0.063f, 0.063f, SHOULDER, COLLAR,   0.1f , TOP,   1),
    RING(MEDIUM, -0.034f, 0.054f, 0.062f, 0.062f, SHOULDER, ARM,      0.4f,  TOP,   1),
    RING(LOW,    -0.066f, 0.055f, 0.060f, 0.060f, SHOULDER, ARM,      0.8f,  TOP,   1),
    RING(MEDIUM, -0.110f, 0.054f, 0.060f, 0.060f, SHOULDER, ARM,      0.95f, TOP,   1),
    RING(FAR,    -0.160f, 0.054f, 0.058f, 0.058f, ARM,      ARM,      0,     TOP,   1),
    RING(LOW,    -0.182f, 0.053f, 0.057f, 0.057f, ARM,      ARM,      0,     TRIM,  1),
    RING(LOW,    -0.178f, 0.044f, 0.049f, 0.047f, ARM,      ARM,      0,     TRIM,  0.65f),
    RING(MEDIUM, -0.215f, 0.042f, 0.047f, 0.045f, ARM,      ARM,      0,     SKIN,  0.95f),
    RING(LOW,    -0.255f, 0.039f, 0.040f, 0.041f, ARM,      ELBOW,    0.3f,  SKIN,  1),
    RING(FAR, -ARM_BONE,  0.039f, 0.038f, 0.040f, ELBOW,    ELBOW,    0,     SKIN,  0.96f),
    RING(LOW,    -0.340f, 0.041f, 0.043f, 0.042f, FOREARM,  ELBOW,    0.25f, SKIN,  1),
    RING(MEDIUM, -0.390f, 0.041f, 0.044f, 0.042f, FOREARM,  FOREARM,  0,     SKIN,  1),
    RING(MEDIUM, -0.470f, 0.033f, 0.037f, 0.036f, FOREARM,  WRIST,    0.1f,  SKIN,  1),
    RING(LOW,    -0.525f, 0.028f, 0.033f, 0.032f, FOREARM,  WRIST,    0.4f,  SKIN,  1),
    RING(LOW,    -0.560f, 0.025f, 0.030f, 0.030f, FOREARM,  WRIST,    0.7f,  SKIN,  1),
};

/* Bare and trained. The glove hides its end. */
static const rp_ring BOXING_ARM[] = {
    /*   detail  y        width   front   back    bone      next      share  paint  light */
    RING(FAR,    -0.010f, 0.054f, 0.064f, 0.064f, SHOULDER, COLLAR,   0.1f,  SKIN,  1),
    RING(MEDIUM, -0.036f, 0.059f, 0.066f, 0.066f, SHOULDER, ARM,      0.4f,  SKIN,  1),
    RING(LOW,    -0.072f, 0.059f, 0.064f, 0.064f, SHOULDER, ARM,      0.8f,  SKIN,  1),
    RING(MEDIUM, -0.120f, 0.052f, 0.057f, 0.060f, SHOULDER, ARM,      0.95f, SKIN,  0.96f),
    RING(FAR,    -0.170f, 0.053f, 0.063f, 0.058f, ARM,      ARM,      0,     SKIN,  1),
    RING(MEDIUM, -0.218f, 0.050f, 0.058f, 0.053f, ARM,      ARM,      0,     SKIN,  1),
    RING(LOW,    -0.258f, 0.045f, 0.046f, 0.048f, ARM,      ELBOW,    0.3f,  SKIN,  1),
    RING(FAR, -ARM_BONE,  0.045f, 0.043f, 0.048f, ELBOW,    ELBOW,    0,     SKIN,  0.96f),
    RING(LOW,    -0.340f, 0.047f, 0.050f, 0.049f, FOREARM,  ELBOW,    0.25f, SKIN,  1),
    RING(MEDIUM, -0.390f, 0.048f, 0.052f, 0.049f, FOREARM,  FOREARM,  0,     SKIN,  1),
    RING(MEDIUM, -0.460f, 0.039f, 0.042f, 0.041f, FOREARM,  WRIST,    0.1f,  SKIN,  0.95f),
    RING(FAR,    -0.525f, 0.031f, 0.034f, 0.034f, FOREARM,  WRIST,    0.4f,  SKIN,  0.7f),
};

/* Heights are from the wrist. */
static const rp_ring PALM[] = {
    /*   detail  y        width   front   back    bone   next  share  paint  light */
    RING(FAR,     0.000f, 0.023f, 0.031f, 0.030f, WRIST, HAND, 0.3f,  SKIN,  0.95f),
    RING(MEDIUM, -0.030f, 0.023f, 0.043f, 0.040f, HAND,  HAND, 0,     SKIN,  1),
    RING(MEDIUM, -0.070f, 0.021f, 0.049f, 0.047f, HAND,  HAND, 0,     SKIN,  1),
    RING(FAR,    -0.094f, 0.018f, 0.049f, 0.046f, HAND,  HAND, 0,     SKIN,  1),
    RING(MEDIUM, -0.106f, 0.010f, 0.041f, 0.032f, HAND,  HAND, 0,     SKIN,  0.9f),
    RING(FAR,    -0.112f, 0,      0,      0,      HAND,  HAND, 0,     SKIN,  0.85f),
};

static const rp_ring LEG[] = {
    /*   detail  y        width   front   back    bone   next   share  paint     light */
    RING(FAR,    -0.135f, 0.089f, 0.094f, 0.104f, HIP,   THIGH, 0.65f, TROUSERS, 0.95f),
    RING(MEDIUM, -0.205f, 0.085f, 0.093f, 0.093f, THIGH, THIGH, 0,     TROUSERS, 1),
    RING(MEDIUM, -0.290f, 0.077f, 0.085f, 0.082f, THIGH, THIGH, 0,     TROUSERS, 1),
    RING(LOW,    -0.375f, 0.069f, 0.077f, 0.069f, THIGH, KNEE,  0.35f,  TROUSERS, 1),
    RING(FAR, -LEG_BONE,  0.066f, 0.070f, 0.062f, KNEE,  KNEE,  0,     TROUSERS, 1),
    RING(LOW,    -0.460f, 0.064f, 0.071f, 0.068f, SHIN,  KNEE,  0.35f,  TROUSERS, 1),
    RING(MEDIUM, -0.545f, 0.064f, 0.060f, 0.078f, SHIN,  SHIN,  0,     TROUSERS, 1),
    RING(FAR,    -0.615f, 0.058f, 0.055f, 0.070f, SHIN,  SHIN,  0,     TROUSERS, 0.85f),
    RING(MEDIUM, -0.614f, 0.064f, 0.061f, 0.076f, SHIN,  SHIN,  0,     CUFF,     1),
    RING(LOW,    -0.658f, 0.061f, 0.059f, 0.071f, SHIN,  SHIN,  0,     CUFF,     1),
    RING(LOW,    -0.654f, 0.045f, 0.043f, 0.055f, SHIN,  SHIN,  0,     CUFF,     0.60f),
    RING(MEDIUM, -0.700f, 0.039f, 0.039f, 0.046f, SHIN,  SHIN,  0,     SKIN,     0.92f),
    RING(FAR,    -0.755f, 0.034f, 0.036f, 0.039f, SHIN,  SHIN,  0,     SKIN,     1),
    RING(MEDIUM, -0.756f, 0.037f, 0.039f, 0.042f, SHIN,  SHIN,  0,     WHITE,    1),
    RING(FAR,    -0.835f, 0.035f, 0.039f, 0.040f, SHIN,  FOOT,  0.7f,  WHITE,    0.70f),
};

/* Baggy trousers, tucked into a boot. */
static const rp_ring SOLDIERS_LEG[] = {
    /*   detail  y        width   front   back    bone   next   share  paint     light */
    RING(FAR,    -0.135f, 0.094f, 0.100f, 0.110f, HIP,   THIGH, 0.65f, TROUSERS, 0.95f),
    RING(MEDIUM, -0.250f, 0.092f, 0.098f, 0.096f, THIGH, THIGH, 0,     TROUSERS, 1),
    RING(LOW,    -0.375f, 0.078f, 0.086f, 0.076f, THIGH, KNEE,  0.35f, TROUSERS, 1),
    RING(FAR, -LEG_BONE,  0.078f, 0.084f, 0.072f, KNEE,  KNEE,  0,     TROUSERS, 1),
    RING(LOW,    -0.460f, 0.073f, 0.080f, 0.075f, SHIN,  KNEE,  0.35f, TROUSERS, 1),
    RING(FAR,    -0.615f, 0.072f, 0.070f, 0.084f, SHIN,  SHIN,  0,     TROUSERS, 0.9f),
    RING(LOW,    -0.640f, 0.054f, 0.054f, 0.064f, SHIN,  SHIN,  0,     TROUSERS, 0.6f),
    RING(FAR,    -0.835f, 0.046f, 0.052f, 0.050f, SHIN,  FOOT,  0.7f,  SHOE,     0.9f),
};

/* Loose trunks, a bare knee, and the shaft of a boot with a sock rolled over it. */
static const rp_ring BOXING_LEG[] = {
    /*   detail  y        width   front   back    bone   next   share  paint     light */
    RING(FAR,    -0.135f, 0.094f, 0.100f, 0.108f, HIP,   THIGH, 0.65f, TEAM,     0.95f),
    RING(MEDIUM, -0.205f, 0.094f, 0.102f, 0.102f, THIGH, THIGH, 0,     TEAM,     1),
    RING(FAR,    -0.272f, 0.093f, 0.101f, 0.099f, THIGH, THIGH, 0,     TEAM,     1),
    RING(LOW,    -0.298f, 0.092f, 0.100f, 0.098f, THIGH, THIGH, 0,     WHITE,    1),
    RING(FAR,    -0.285f, 0.070f, 0.078f, 0.074f, THIGH, THIGH, 0,     TEAM,     0.45f),
    RING(MEDIUM, -0.330f, 0.065f, 0.074f, 0.067f, THIGH, THIGH, 0,     SKIN,     0.85f),
    RING(LOW,    -0.378f, 0.057f, 0.066f, 0.057f, THIGH, KNEE,  0.35f, SKIN,     1),
    RING(FAR, -LEG_BONE,  0.054f, 0.062f, 0.052f, KNEE,  KNEE,  0,     SKIN,     1),
    RING(LOW,    -0.460f, 0.051f, 0.055f, 0.057f, SHIN,  KNEE,  0.35f, SKIN,     1),
    RING(LOW,    -0.530f, 0.055f, 0.049f, 0.072f, SHIN,  SHIN,  0,     SKIN,     1),
    RING(FAR,    -0.605f, 0.048f, 0.045f, 0.062f, SHIN,  SHIN,  0,     SKIN,     0.92f),
    RING(MEDIUM, -0.606f, 0.052f, 0.049f, 0.066f, SHIN,  SHIN,  0,     TROUSERS, 1),
    RING(LOW,    -0.635f, 0.050f, 0.048f, 0.062f, SHIN,  SHIN,  0,     TROUSERS, 0.9f),
    RING(MEDIUM, -0.634f, 0.054f, 0.053f, 0.066f, SHIN,  SHIN,  0,     SHOE,     1),
    RING(MEDIUM, -0.700f, 0.047f, 0.050f, 0.054f, SHIN,  SHIN,  0,     SHOE,     1),
    RING(LOW,    -0.775f, 0.044f, 0.052f, 0.048f, SHIN,  SHIN,  0,     SHOE,     1),
    RING(FAR,    -0.835f, 0.045f, 0.066f, 0.052f, SHIN,  FOOT,  0.7f,  SHOE,     1),
};

/* Heights are from the ankle. */
static const rp_ring SHOE[] = {
    /*   detail  y        width   front   back    bone  next  share  paint  light */
    RING(MEDIUM,  0.012f, 0.032f, 0.036f, 0.036f, FOOT, SHIN, 0.3f,  SHOE,  0.5f),
    RING(FAR,     0.026f, 0.044f, 0.056f, 0.050f, FOOT, SHIN, 0.3f,  SHOE,  1),
    RING(MEDIUM,  0.004f, 0.047f, 0.085f, 0.055f, FOOT, FOOT, 0,     SHOE,  1),
    RING(LOW,    -0.016f, 0.049f, 0.135f, 0.061f, FOOT, FOOT, 0,     SHOE,  1),
    RING(MEDIUM, -0.029f, 0.051f, 0.178f, 0.065f, FOOT, FOOT, 0,     SHOE,  1),
    RING(FAR,    -0.060f, 0.053f, 0.196f, 0.067f, FOOT, FOOT, 0,     SHOE,  0.88f),
    RING(MEDIUM, -0.060f, 0.057f, 0.202f, 0.071f, FOOT, FOOT, 0,     SOLE,  1),
    RING(FAR,    -0.085f, 0.056f, 0.199f, 0.069f, FOOT, FOOT, 0,     SOLE,  0.9f),
    RING(FAR,    -0.085f, 0,      0,      0,      FOOT, FOOT, 0,     BELT,  1),
};
/* clang-format on */

static void sculpt_finger(rp_sculpt *sculpt, rp_side side, int finger)
{
    int root = rp_finger_bone(finger, 0), middle = root + 1, tip = root + 2;
    float base = finger == RP_THUMB ? 1.7f : 1.05f, joint = finger == RP_THUMB ? 1.25f : 1;
    float length = rp_length(sculpt->skeleton->rest[middle].position), radius = 0.0116f;
    float inset = finger == RP_THUMB ? -0.1f : 0.2f;
    /* Heights are in bones, and widths in radii. */
    const rp_ring rings[] = {
        {RP_DETAIL_MEDIUM, 0.7f, 0.6f, 0.6f, 0.6f, RP_BONE_HAND, root, 0, RP_PAINT_SKIN, 1},
        {RP_DETAIL_LOW, inset, base, base, base, RP_BONE_HAND, root, 0.3f, RP_PAINT_SKIN, 0.95f},
        {RP_DETAIL_LOW, -1, joint, joint, joint, root, middle, 0.5f, RP_PAINT_SKIN, 1},
        {RP_DETAIL_LOW, -2, 1, 0.96f, 0.96f, middle, tip, 0.5f, RP_PAINT_SKIN, 1},
        {RP_DETAIL_HIGH, -2.5f, 0.9f, 0.9f, 0.9f, tip, tip, 0, RP_PAINT_SKIN, 1},
        {RP_DETAIL_LOW, -2.74f, 0.62f, 0.62f, 0.62f, tip, tip, 0, RP_PAINT_SKIN, 1},
        {RP_DETAIL_LOW, -2.82f, 0, 0, 0, tip, tip, 0, RP_PAINT_SKIN, 1},
    };
    const rp_loft loft = {
        .frame = sculpt->skeleton->bind[rp_bone_of(side, root)],
        .scale = {radius, length, radius},
        .side = side,
        .sides = {0, 4, 5, 6},
    };
    rp_sculpt_loft(sculpt, &loft, NULL, rings, RP_COUNT(rings));
}

static void thicken(rp_point *point, float girth)
{
    point->position.x *= girth;
    point->position.z *= girth;
}

/* Deepens the root of the arm towards the armpit, and flattens its top. */
static void refine_arm(rp_point *point, rp_side side, const rp_build *build)
{
    thicken(point,
            rp_mix(build->physique.arms, 1, rp_smoothstep(-0.4f, -0.62f, point->position.y)));
    point->position.x -= rp_outward(side) * 0.011f * rp_smoothstep(-0.11f, 0, point->position.y);
}

/* The table has a short sleeve. For the others its hem is smoothed away, and the paint changes. */
static rp_ring sleeved(rp_ring ring, rp_sleeves sleeves)
{
    const float cuff_from = -0.54f, bare = 0.92f, clothed = 1.1f;
    if (sleeves == RP_SLEEVES_SHORT)
        return ring;
    bool in_sleeve = ring.paint != RP_PAINT_SKIN, in_hem = ring.paint == RP_PAINT_TRIM;
    float girth =
        sleeves == RP_SLEEVES_NONE ? (in_sleeve ? bare : 1) : (in_sleeve ? 0.96f : clothed);
    ring.half_width *= girth;
    ring.front *= girth;
    ring.back *= girth;
    ring.light = 1;
    ring.detail = in_hem ? RP_DETAIL_COUNT : ring.detail;
    if (sleeves == RP_SLEEVES_NONE)
        ring.paint = ring.y < ARM[0].y ? RP_PAINT_SKIN : RP_PAINT_TOP;
    else
        ring.paint = ring.y < cuff_from ? RP_PAINT_TRIM : RP_PAINT_TOP;
    return ring;
}

void rp_sculpt_arm(rp_sculpt *sculpt, rp_side side, const rp_loop *armhole)
{
    const rp_skeleton *skeleton = sculpt->skeleton;
    rp_ring rings[RP_COUNT(ARM)];
    for (int i = 0; i < RP_COUNT(ARM); i++)
        rings[i] = sleeved(ARM[i], sculpt->outfit == RP_OUTFIT_SOLDIER ? RP_SLEEVES_LONG
                                                                       : sculpt->build->sleeves);
    if (sculpt->outfit ==
        RP_OUTFIT_SOLDIER) { /* the team's colour reaches the wrist, even from afar */
        rings[RP_COUNT(ARM) - 1].detail = RP_DETAIL_FAR;
        rings[RP_COUNT(ARM) - 1].paint = RP_PAINT_TOP;
    }
    rp_loft loft = {
        .frame = skeleton->bind[rp_bone_of(side, RP_BONE_ARM)],
        .scale = {1, skeleton->arm_bone / ARM_BONE, 1},
        .side = side,
        .sides = {4, 6, 10, 12},
        .refine = refine_arm,
    };
    if (sculpt->outfit == RP_OUTFIT_BOXING) {
        rp_sculpt_loft(sculpt, &loft, armhole, BOXING_ARM, RP_COUNT(BOXING_ARM));
        rp_sculpt_glove(sculpt, side, 1);
        return;
    }
    rp_loop wrist = rp_sculpt_loft(sculpt, &loft, armhole, rings, RP_COUNT(rings));

    float size = skeleton->proportions.hand / rp_standard_proportions.hand;
    loft.frame = skeleton->bind[rp_bone_of(side, RP_BONE_HAND)];
    loft.scale = rp_v3(size, size, size);
    loft.refine = NULL;
    rp_sculpt_loft(sculpt, &loft, &wrist, PALM, RP_COUNT(PALM));
    for (int finger = 0; finger < RP_FINGER_COUNT; finger++)
        sculpt_finger(sculpt, side, finger);
}

/* Shades the inside of the thigh. */
static void refine_leg(rp_point *point, rp_side side, const rp_build *build)
{
    float inside = rp_smoothstep(0, -0.08f, point->position.x * rp_outward(side));
    point->light *= 1 - 0.3f * inside * rp_smoothstep(-0.5f, -0.1f, point->position.y);
    thicken(point,
            rp_mix(build->physique.legs, 1, rp_smoothstep(-0.6f, -0.85f, point->position.y)));
}

/* Broadens the forefoot, and gives its tip to the toes. */
static void refine_shoe(rp_point *point, rp_side side, const rp_build *build)
{
    point->position.x *= rp_min(build->physique.legs, 1);
    float ahead = -point->position.z;
    point->position.x *= 1 + 0.3f * rp_smoothstep(0, 0.16f, ahead);
    point->skin = rp_skin_share(point->skin, rp_bone_of(side, RP_BONE_TOES),
                                rp_smoothstep(0.10f, 0.16f, ahead));
}

void rp_sculpt_leg(rp_sculpt *sculpt, rp_side side, const rp_loop *leg_hole)
{
    const rp_skeleton *skeleton = sculpt->skeleton;
    const rp_loft leg = {
        .frame = skeleton->bind[rp_bone_of(side, RP_BONE_THIGH)],
        .scale = {1, skeleton->leg_bone / LEG_BONE, 1},
        .side = side,
        .sides = {4, 6, 10, 14},
        .refine = refine_leg,
    };
    const rp_loft shoe = {
        .frame = skeleton->bind[rp_bone_of(side, RP_BONE_FOOT)],
        .scale = {1, 1, 1},
        .side = side,
        .sides = {4, 7, 12, 16},
        .boxiness = 0.2f,
        .refine = refine_shoe,
    };
    if (sculpt->outfit == RP_OUTFIT_BOXING)
        rp_sculpt_loft(sculpt, &leg, leg_hole, BOXING_LEG, RP_COUNT(BOXING_LEG));
    else if (sculpt->outfit == RP_OUTFIT_SOLDIER)
        rp_sculpt_loft(sculpt, &leg, leg_hole, SOLDIERS_LEG, RP_COUNT(SOLDIERS_LEG));
    else
        rp_sculpt_loft(sculpt, &leg, leg_hole, LEG, RP_COUNT(LEG));
    rp_sculpt_loft(sculpt, &shoe, NULL, SHOE, RP_COUNT(SHOE));
}
