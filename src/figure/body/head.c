/* The bare head and its face. */
#include "figure/body/body.h"

#include "rumpus/memory.h"

static const rp_vec3 SKULL_RADII = {0.121f, 0.138f, 0.127f};

/* An oval painted on the face. Measures are degrees, and bearings the right side's. */
typedef struct feature {
    rp_detail detail; /* the coarsest that has it */
    float bearing, latitude;
    float half_width, half_height;
    float arch;  /* how far its middle stands above its ends */
    float slant; /* how far its outer end stands above its middle */
    float lift;  /* metres */
    rp_paint paint;
    rp_bone bone; /* that moves it */
} feature;

#define EYE_LATITUDE (-4.0f)
#define EYE_HALF_HEIGHT 9.0f
#define MOUTH_LATITUDE (-31.5f)

/* clang-format off */
/*   detail            bearing latitude              width  height arch   slant lift */
static const feature EYE[] = {
    {RP_DETAIL_MEDIUM, 24.0f, EYE_LATITUDE + 1.5f,  10.9f, 8.9f,  0,     0,    0.0007f, RP_PAINT_PUPIL, RP_BONE_LIDS},
    {RP_DETAIL_LOW,    23.7f, EYE_LATITUDE,         10.3f, 8.9f,  0,     0,    0.0014f, RP_PAINT_WHITE, RP_BONE_LIDS},
    {RP_DETAIL_FAR,    22.5f, EYE_LATITUDE + 0.9f,  8.0f,  8.6f,  0,     0,    0.0022f, RP_PAINT_PUPIL, RP_BONE_LIDS},
    {RP_DETAIL_MEDIUM, 23.6f, EYE_LATITUDE + 3.4f,  2,     1.9f,  0,     0,    0.0029f, RP_PAINT_WHITE, RP_BONE_LIDS},
};
static const feature LASHES =
    {RP_DETAIL_LOW,    28.5f, EYE_LATITUDE + 6.4f,  11,    2.3f,  1.4f,  -0.8f, 0.0026f, RP_PAINT_PUPIL, RP_BONE_LIDS};
static const feature BROW =
    {RP_DETAIL_LOW,    24,    13,                   12,    2.4f,  2.4f,  0,    0.0020f, RP_PAINT_BROW,  RP_BONE_BROWS};
static const feature MOUTH =
    {RP_DETAIL_LOW,    0,     MOUTH_LATITUDE,       19,    2.1f,  -5.2f, 0,    0.0018f, RP_PAINT_MOUTH, RP_BONE_LIP};
static const feature LIPS =
    {RP_DETAIL_MEDIUM, 0,     MOUTH_LATITUDE - 0.6f, 19,   4.4f,  -4.8f, 0,    0.0010f, RP_PAINT_LIPS,  RP_BONE_LIP};
static const feature MOUSTACHE =
    {RP_DETAIL_LOW,    13,    -29.5f,               14,    3.8f,  2,     -2.5f, 0.0050f, RP_PAINT_HAIR, RP_BONE_HEAD};
static const feature FRECKLES[] = {
    {RP_DETAIL_MEDIUM, 21,    -19,                  1.2f,  1.1f,  0,     0,    0.0008f, RP_PAINT_FRECKLE, RP_BONE_HEAD},
    {RP_DETAIL_MEDIUM, 28,    -22.5f,               1.1f,  1,     0,     0,    0.0008f, RP_PAINT_FRECKLE, RP_BONE_HEAD},
    {RP_DETAIL_MEDIUM, 33,    -18,                  1.2f,  1.1f,  0,     0,    0.0008f, RP_PAINT_FRECKLE, RP_BONE_HEAD},
};
/* clang-format on */

rp_point rp_head_point(const rp_sculpt *sculpt, float bearing, float latitude, float lift)
{
    const rp_skeleton *skeleton = sculpt->skeleton;
    const rp_face *face = &sculpt->build->face;
    float across = rp_sin(bearing * RP_DEGREE), ahead = rp_cos(bearing * RP_DEGREE);
    float up = rp_sin(latitude * RP_DEGREE), level = rp_cos(latitude * RP_DEGREE);
    float fullness = level * (1 + 0.22f * up * up); /* squarer than an egg */
    float jaw = up < 0 ? up * up : 0;
    rp_vec3 at = {SKULL_RADII.x * fullness * across * (1 - 0.12f * jaw), SKULL_RADII.y * up,
                  -SKULL_RADII.z * fullness * ahead * (1 - 0.12f * jaw) - 0.034f * jaw};
    at.x *= face->width * rp_mix(1, face->jaw, rp_smoothstep(0, -0.8f, up));
    at = rp_add_scaled(at, rp_v3(level * across, up, -level * ahead), lift);
    return (rp_point){
        .position = rp_pose_apply(skeleton->bind[RP_BONE_HEAD], rp_add(skeleton->skull, at)),
        .skin = rp_skin_of(RP_BONE_HEAD),
        .light = 1,
    };
}

static void sculpt_skull(rp_sculpt *sculpt)
{
    static const int SIDES[] = {8, 12, 18, 22}, BANDS[] = {3, 6, 10, 13};
    static const float SUNK[] = {0.012f, 0.006f, 0, 0}; /* out of the way of coarse hair */
    const float highest = 52, behind_ears = 100;        /* hair covers what lies beyond */
    int bands = BANDS[sculpt->detail];
    rp_loop upper = {0};
    for (int row = 0; row <= bands; row++) {
        float latitude = rp_mix(highest, -90, (float)row / bands);
        int sides = row < bands ? SIDES[sculpt->detail] : 1;
        rp_loop lower = {0};
        for (int i = 0; i < sides; i++) {
            float bearing = 360.0f * i / sides, from_nose = rp_min(bearing, 360 - bearing);
            float sunk = row == 0 || from_nose > behind_ears ? SUNK[sculpt->detail] : 0;
            rp_point point = rp_head_point(sculpt, bearing, latitude, -sunk);
            point.light = rp_mix(0.72f, 1, rp_smoothstep(-90, -45, latitude));
            point.blush =
                0.7f * rp_smoothstep(24, 0, rp_length2d((rp_vec2){from_nose - 40, latitude + 22}));
            rp_sculpt_point(sculpt, &lower, point);
        }
        if (row)
            rp_sculpt_join(sculpt, &upper, &lower, RP_PAINT_SKIN);
        upper = lower;
    }
}

/* x and y run from -1 to 1 across the feature. */
static rp_point feature_point(const rp_sculpt *sculpt, const feature *shape, float outward, float x,
                              float y)
{
    float latitude = shape->latitude + y * shape->half_height + shape->arch * (1 - x * x) +
                     shape->slant * outward * x;
    rp_point point = rp_head_point(sculpt, outward * shape->bearing + x * shape->half_width,
                                   latitude, shape->lift);
    float pull = -y;
    if (shape->bone == RP_BONE_LIDS)
        pull = 0.42f + (latitude - EYE_LATITUDE) / (2.5f * EYE_HALF_HEIGHT);
    else if (shape->bone == RP_BONE_BROWS)
        pull = 0.5f - 0.5f * outward * x;
    point.skin = rp_skin_share(point.skin, shape->bone, rp_clamp(pull, 0, 1));
    return point;
}

/* A strip of upright slices, which follows an arch better than a fan would. */
static void sculpt_feature(rp_sculpt *sculpt, const feature *shape, float outward)
{
    static const int SLICES[] = {2, 4, 6, 8};
    if (shape->detail > sculpt->detail)
        return;
    int slices = shape->half_width < 3 ? 3 : SLICES[sculpt->detail];
    rp_loop top = {0}, middle = {0}, bottom = {0};
    for (int i = 0; i <= slices; i++) {
        float angle = rp_mix(0.07f, 0.93f, (float)i / slices) * RP_PI; /* the ends are blunt */
        float x = -rp_cos(angle), y = rp_sin(angle);
        rp_sculpt_point(sculpt, &top, feature_point(sculpt, shape, outward, x, y));
        rp_sculpt_point(sculpt, &middle, feature_point(sculpt, shape, outward, x, 0));
        rp_sculpt_point(sculpt, &bottom, feature_point(sculpt, shape, outward, x, -y));
    }
    bool domed = sculpt->detail >= RP_DETAIL_MEDIUM && shape->half_height > 4;
    for (int i = 0; i < slices; i++) {
        rp_sculpt_panel(sculpt, &top, domed ? &middle : &bottom, i, shape->paint);
        if (domed)
            rp_sculpt_panel(sculpt, &middle, &bottom, i, shape->paint);
    }
}

static void redden(rp_point *point, rp_side side, const rp_build *build)
{
    (void)side;
    (void)build;
    point->blush = 0.4f;
}

static void sculpt_nub(rp_sculpt *sculpt, float bearing, float latitude, rp_vec3 radii,
                       rp_quat turn)
{
    if (sculpt->detail == RP_DETAIL_FAR)
        return;
    const rp_loft loft = {
        .frame = {rp_head_point(sculpt, bearing, latitude, 0).position, turn},
        .scale = radii,
        .sides = {0, 4, 7, 8},
        .refine = redden,
    };
    rp_sculpt_lump(sculpt, &loft, RP_BONE_HEAD, RP_PAINT_SKIN);
}

/* A flat rim round an eye, and an arm back to the ear. */
static void sculpt_glasses(rp_sculpt *sculpt, float outward)
{
    static const int SIDES[] = {0, 7, 12, 16};
    const float bearing = 23.5f, radii[] = {14.2f, 16.6f}, lift = 0.007f;
    rp_loop rims[2] = {0};
    for (int rim = 0; rim < 2; rim++)
        for (int i = 0; i < SIDES[sculpt->detail]; i++) {
            float angle = -2 * RP_PI * i / SIDES[sculpt->detail];
            rp_sculpt_point(sculpt, &rims[rim],
                            rp_head_point(sculpt, outward * bearing + radii[rim] * rp_sin(angle),
                                          EYE_LATITUDE + 0.85f * radii[rim] * rp_cos(angle), lift));
        }
    rp_sculpt_join(sculpt, &rims[0], &rims[1], RP_PAINT_BELT);
    const feature bridge = {RP_DETAIL_LOW, 3, 0, 7, 1.2f, 0, 0, lift, RP_PAINT_BELT, RP_BONE_HEAD};
    const feature arm = {RP_DETAIL_LOW, 62, -1, 25, 1.4f, 0, 0, lift, RP_PAINT_BELT, RP_BONE_HEAD};
    sculpt_feature(sculpt, &bridge, outward);
    sculpt_feature(sculpt, &arm, outward);
}

static void sculpt_eye_part(rp_sculpt *sculpt, feature part, float outward)
{
    float size = sculpt->build->face.eyes;
    part.bearing = rp_mix(EYE[1].bearing, part.bearing, size);
    part.latitude = rp_mix(EYE_LATITUDE, part.latitude, size);
    part.half_width *= size;
    part.half_height *= size;
    sculpt_feature(sculpt, &part, outward);
}

static void sculpt_half_face(rp_sculpt *sculpt, float outward)
{
    const rp_vec3 ear = {0.013f, 0.029f, 0.022f};
    const rp_face *face = &sculpt->build->face;
    for (int i = 0; i < RP_COUNT(EYE); i++)
        sculpt_eye_part(sculpt, EYE[i], outward);
    if (face->lashes)
        sculpt_eye_part(sculpt, LASHES, outward);
    feature brow = BROW;
    brow.half_height *= face->brows;
    brow.slant = face->brow_slant;
    sculpt_feature(sculpt, &brow, outward);
    for (int i = 0; face->freckles && i < RP_COUNT(FRECKLES); i++)
        sculpt_feature(sculpt, &FRECKLES[i], outward);
    if (face->moustache)
        sculpt_feature(sculpt, &MOUSTACHE, outward);
    if (face->glasses)
        sculpt_glasses(sculpt, outward);
    sculpt_nub(sculpt, outward * 92, -11, ear, rp_quat_yaw(outward * 40 * RP_DEGREE));
}

void rp_sculpt_head(rp_sculpt *sculpt)
{
    const rp_vec3 nose = {0.016f, 0.019f, 0.017f};
    const rp_face *face = &sculpt->build->face;
    sculpt_skull(sculpt);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
        sculpt_half_face(sculpt, rp_outward(side));
    feature mouth = MOUTH, lips = LIPS;
    mouth.half_width = lips.half_width = MOUTH.half_width * face->mouth;
    if (face->lips) {
        mouth.half_height *= 0.65f;
        sculpt_feature(sculpt, &lips, 1);
    }
    sculpt_feature(sculpt, &mouth, 1);
    sculpt_nub(sculpt, 0, -17, rp_scale(nose, face->nose), rp_quat_pitch(25 * RP_DEGREE));
}
