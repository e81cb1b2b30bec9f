#include "figure/hull.h"

#include "figure/fingers.h"
#include "rumpus/memory.h"
#include <assert.h>

/* Level slices of the standard trunk. Heights are above the hips. */
static const struct slice {
    int joint, bone;
    float y, half_width, front, back;
} SLICES[] = {
    {RP_JOINT_PELVIS, RP_BONE_PELVIS, -0.03f, 0.18f, 0.106f, 0.124f},
    {RP_JOINT_WAIST, RP_BONE_WAIST, 0.09f, 0.16f, 0.117f, 0.106f},
    {RP_JOINT_WAIST, RP_BONE_WAIST, 0.21f, 0.147f, 0.115f, 0.093f},
    {RP_JOINT_CHEST, RP_BONE_CHEST, 0.34f, 0.157f, 0.126f, 0.107f},
    {RP_JOINT_CHEST, RP_BONE_CHEST, 0.45f, 0.16f, 0.118f, 0.106f},
};

static const float COLLAR_HEIGHT = 0.515f;

static void add(rp_hull *hull, rp_capsule capsule)
{
    assert(hull->count < RP_MAX_CAPSULES);
    hull->capsules[hull->count++] = capsule;
}

static void add_trunk(rp_hull *hull, const rp_skeleton *skeleton, const rp_physique *physique)
{
    for (const struct slice *slice = SLICES; slice < SLICES + RP_COUNT(SLICES); slice++) {
        float girth = rp_trunk_girth(physique, slice->y), back = slice->back * girth;
        float radius = (slice->front * girth + rp_trunk_swell(physique, slice->y) + back) / 2;
        float x = rp_max(slice->half_width * girth - radius, 0);
        float y =
            skeleton->proportions.hips_height + slice->y - skeleton->bind[slice->bone].position.y;
        add(hull, (rp_capsule){slice->joint,
                               {{-x, y, back - radius}, {x, y, back - radius}},
                               {radius, radius},
                               .part = RP_PART_TRUNK});
    }
    float collar = skeleton->proportions.hips_height + COLLAR_HEIGHT -
                   skeleton->bind[RP_BONE_CHEST].position.y;
    add(hull, (rp_capsule){RP_JOINT_CHEST,
                           {{-0.085f, collar, 0.01f}, {0.085f, collar, 0.01f}},
                           {0.07f, 0.07f},
                           .part = 0});
}

static void add_to_head(rp_hull *hull, const rp_skeleton *skeleton, rp_vec3 from, float from_radius,
                        rp_vec3 to, float to_radius, unsigned part)
{
    add(hull, (rp_capsule){RP_JOINT_HEAD,
                           {rp_add(skeleton->skull, from), rp_add(skeleton->skull, to)},
                           {from_radius, to_radius},
                           .part = part});
}

/* An arm may brush through hair, but hair stays out of the rock. */
static void add_head(rp_hull *hull, const rp_skeleton *skeleton, const rp_build *build)
{
    const rp_haircut *cut = &build->haircut;
    float jaw = 0.1f * build->face.jaw + (build->face.beard ? 0.014f : 0);
    rp_vec3 middle = {0, 0.005f, 0}, chin = {0, -0.05f, -0.025f}, crown = {0, 0.025f, -0.005f};
    add_to_head(hull, skeleton, middle, 0.128f, chin, jaw, RP_PART_HEAD);
    add_to_head(hull, skeleton, rp_v3(0, -0.055f * cut->fall, 0.008f * cut->fall),
                0.132f + cut->sides, crown, 0.125f + cut->top + cut->quiff / 2, 0);
    if (cut->knot == RP_KNOT_BUN)
        add_to_head(hull, skeleton, crown, 0.1f, rp_v3(0, 0.155f, 0.1f), 0.056f, 0);
    if (cut->knot != RP_KNOT_TAIL)
        return;
    add_to_head(hull, skeleton, rp_v3(0, 0.075f, 0.19f), 0.056f, rp_v3(0, -0.04f, 0.245f), 0.048f,
                0);
    const rp_vec3 tip = {0, 0.092f, 0.21f}; /* it stays behind the neck as the head turns */
    add(hull, (rp_capsule){RP_JOINT_NECK, {tip, tip}, {0.01f, 0.01f}, .part = 0});
}

/* The capsule is given for the right side. */
static void add_to_limb(rp_hull *hull, rp_side side, rp_capsule capsule)
{
    capsule.joint = rp_joint_of(side, capsule.joint);
    capsule.ends[0].x *= rp_outward(side);
    capsule.ends[1].x *= rp_outward(side);
    capsule.part <<= side;
    add(hull, capsule);
}

static void add_leg(rp_hull *hull, const rp_skeleton *skeleton, rp_side side, float girth)
{
    const unsigned leg = RP_PART_LEG, other = side == RP_RIGHT ? leg : 0;
    float bone = skeleton->leg_bone, knee = 0.073f * girth, thigh = 0.09f * girth;
    /* clang-format off */
    const rp_capsule capsules[] = {
        {RP_JOINT_HIP,   {{0, -0.06f, 0}, {0, -0.2f, 0}},        {thigh + 0.01f, thigh}, 0,   0,     false},
        {RP_JOINT_HIP,   {{0, -0.26f, 0}, {0, -bone, 0}},        {0.92f * thigh, knee},  leg, other, false},
        {RP_JOINT_KNEE,  {{0, 0, 0}, {0, -0.21f, 0.007f}},       {knee, 0.89f * knee},   leg, other, false},
        {RP_JOINT_KNEE,  {{0, -0.28f, 0}, {0, -bone, 0}},        {0.044f, 0.046f},       leg, other, false},
        {RP_JOINT_ANKLE, {{0, -0.03f, 0}, {0, -0.045f, -0.12f}}, {0.05f, 0.038f},        leg, other, true},
        {RP_JOINT_ANKLE, {{-0.04f, -0.068f, 0.025f}, {-0.043f, -0.068f, -0.125f}},{0.017f, 0.017f}, 0, 0, true},
        {RP_JOINT_ANKLE, {{0.04f, -0.068f, 0.025f}, {0.043f, -0.068f, -0.125f}},  {0.017f, 0.017f}, 0, 0, true},
        {RP_JOINT_ANKLE, {{-0.018f, -0.068f, 0.053f}, {0.018f, -0.068f, 0.053f}},  {0.017f, 0.017f}, 0, 0, true},
        {RP_JOINT_TOES,  {{-0.016f, 0.018f, -0.06f}, {0.016f, 0.018f, -0.06f}},    {0.018f, 0.018f}, 0, 0, true},
        {RP_JOINT_TOES,  {{-0.018f, 0.034f, -0.035f}, {0.018f, 0.034f, -0.035f}},  {0.027f, 0.027f}, 0, 0, true},
    };
    /* clang-format on */
    for (int i = 0; i < RP_COUNT(capsules); i++)
        add_to_limb(hull, side, capsules[i]);
}

/* The fingers count as opened right back, since they can always go there to be clear. */
static void add_arm(rp_hull *hull, const rp_skeleton *skeleton, rp_side side, float girth)
{
    const unsigned arm = RP_PART_ARM, upper = RP_PART_TRUNK | RP_PART_HEAD;
    const unsigned other = side == RP_RIGHT ? arm : 0;
    const unsigned all = upper | RP_PART_LEG | RP_PART_LEG << 1 | other;
    float bone = skeleton->arm_bone, sleeve = 0.058f * girth,
          elbow = (skeleton->is_gloved ? 0.05f : 0.044f) * girth;
    /* clang-format off */
    const rp_capsule capsules[] = {
        {RP_JOINT_SHOULDER, {{0, -0.01f, 0}, {0, -0.16f, 0}},      {sleeve, sleeve}, 0, RP_PART_HEAD, false},
        {RP_JOINT_SHOULDER, {{0, -0.22f, 0}, {0, -bone, 0}},       {elbow, elbow},   arm, upper, false},
        {RP_JOINT_ELBOW,    {{0, -0.05f, 0}, {0, -bone, 0}},       {elbow, 0.028f},  arm, all,   false},
    };
    const rp_capsule palm =
        {RP_JOINT_WRIST,    {{0, -0.03f, 0}, {0, -0.08f, 0}},      {0.026f, 0.022f}, arm, all,   true};
    const rp_capsule glove[] = {
        {RP_JOINT_WRIST,    {{0, 0.05f, 0}, {-0.006f, -0.105f, 0}}, {0.052f, 0.076f}, arm, all,  false},
        {RP_JOINT_WRIST,    {{-0.02f, -0.05f, -0.05f}, {-0.04f, -0.11f, -0.055f}}, {0.034f, 0.032f}, 0, 0, false},
    };
    /* clang-format on */
    for (int i = 0; i < RP_COUNT(capsules); i++)
        add_to_limb(hull, side, capsules[i]);
    if (skeleton->is_gloved) {
        for (int i = 0; i < RP_COUNT(glove); i++)
            add_to_limb(hull, side, glove[i]);
        return;
    }

    add_to_limb(hull, side, palm);
    static const int OUTLINE[] = {RP_THUMB, 1, 2, 4};
    for (int i = 0; i < RP_COUNT(OUTLINE); i++) {
        rp_vec3 root = skeleton->rest[rp_bone_of(RP_RIGHT, rp_finger_bone(OUTLINE[i], 0))].position;
        bool meets_other = OUTLINE[i] == 1; /* the forefingers, in a match */
        add_to_limb(hull, side,
                    (rp_capsule){RP_JOINT_WRIST,
                                 {root, rp_open_fingertip(skeleton, OUTLINE[i])},
                                 {0.015f, 0.011f},
                                 meets_other ? arm : 0,
                                 meets_other ? other : 0,
                                 true});
    }
}

void rp_hull_build(rp_hull *hull, const rp_skeleton *skeleton, const rp_build *build)
{
    hull->count = 0;
    add_trunk(hull, skeleton, &build->physique);
    add_head(hull, skeleton, build);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
        add_leg(hull, skeleton, side, build->physique.legs);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
        add_arm(hull, skeleton, side, build->physique.arms);
}

void rp_hull_add_head(rp_hull *hull, rp_vec3 low, rp_vec3 high)
{
    const float largest = 0.21f; /* any more would hold the hands off their holds */
    rp_vec3 size = rp_sub(high, low), middle = rp_lerp(low, high, 0.5f);
    float radius = rp_min(rp_min(size.x, rp_min(size.y, size.z)) / 2, largest);
    add(hull, (rp_capsule){RP_JOINT_HEAD, {middle, middle}, {radius, radius}, .part = 0});
}

void rp_hull_add_extremities(rp_hull *hull, rp_extremities sizes)
{
    const float bare_hand = 0.04f, bare_leg = 0.06f, shoe = 0.07f, welt = 0.03f;
    const float flat_belly = 0.14f, paunch_radius = 0.1f;
    float edge = sizes.sole - welt;
    rp_vec3 paunch = {0, RP_PAUNCH_HEIGHT, paunch_radius - sizes.paunch};
    if (sizes.paunch > flat_belly)
        add(hull,
            (rp_capsule){
                RP_JOINT_PELVIS, {paunch, paunch}, {paunch_radius, paunch_radius}, .part = 0});
    /* clang-format off */
    const rp_capsule hand = {RP_JOINT_WRIST, {{0, 0.05f, 0}, {0, -0.06f, 0}}, {sizes.cuff, sizes.fist}, 0, 0, true};
    const rp_capsule shaft = {RP_JOINT_ANKLE, {{0, 0.1f, 0}, {0, 0.02f, 0}}, {sizes.ankle, sizes.ankle}, 0, 0, true};
    /* clang-format on */
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        if (rp_max(sizes.cuff, sizes.fist) > bare_hand)
            add_to_limb(hull, side, hand);
        if (sizes.ankle > bare_leg)
            add_to_limb(hull, side, shaft);
        for (rp_side rim = RP_LEFT; sizes.sole > shoe && rim <= RP_RIGHT; rim++) {
            float x = rp_outward(rim) * edge;
            add_to_limb(hull, side,
                        (rp_capsule){RP_JOINT_ANKLE,
                                     {{x, -0.05f, 0.04f}, {x, -0.05f, -0.11f}},
                                     {welt, welt},
                                     .grips = true});
        }
    }
}
