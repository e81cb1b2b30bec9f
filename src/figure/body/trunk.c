/* From the neck to the hips, with openings that the limbs grow out of. */
#include "figure/body/body.h"

#include "figure/body/rings.h"
#include "rumpus/memory.h"

#define ARMHOLE_TOP 0.538f
#define ARMHOLE_BOTTOM 0.385f

/* Heights are above the hips. */
/* clang-format off */
static const rp_ring RINGS[] = {
    /*   detail  y        width   front   back    bone    next    share  paint     light */
    RING(FAR,     0.660f, 0.047f, 0.046f, 0.050f, HEAD,   HEAD,   0,     SKIN,     0.55f),
    RING(MEDIUM,  0.605f, 0.046f, 0.044f, 0.050f, NECK,   HEAD,   0.3f,  SKIN,     0.72f),
    RING(FAR,     0.562f, 0.056f, 0.056f, 0.056f, CHEST,  NECK,   0.4f,  SKIN,     0.85f),
    RING(MEDIUM,  0.571f, 0.064f, 0.064f, 0.064f, CHEST,  NECK,   0.3f,  TRIM,     1),
    RING(LOW,     0.556f, 0.082f, 0.076f, 0.074f, CHEST,  NECK,   0.1f,  TRIM,     1),
    RING(FAR, ARMHOLE_TOP, 0.128f, 0.084f, 0.082f, CHEST, CHEST,  0,     TOP,      1),
    RING(LOW,     0.490f, 0.154f, 0.102f, 0.098f, CHEST,  CHEST,  0,     TOP,      1),
    RING(MEDIUM,  0.440f, 0.162f, 0.120f, 0.108f, CHEST,  CHEST,  0,     TOP,      1),
    RING(FAR, ARMHOLE_BOTTOM, 0.158f, 0.126f, 0.108f, CHEST, CHEST, 0,   TOP,      1),
    RING(LOW,     0.365f, 0.158f, 0.126f, 0.107f, CHEST,  CHEST,  0,     TOP,      1),
    RING(LOW,     0.325f, 0.156f, 0.123f, 0.103f, CHEST,  WAIST,  0.1f,  TRIM,     1),
    RING(MEDIUM,  0.250f, 0.149f, 0.117f, 0.094f, CHEST,  WAIST,  0.55f, TOP,      0.98f),
    RING(LOW,     0.170f, 0.145f, 0.112f, 0.091f, WAIST,  WAIST,  0,     TOP,      0.95f),
    RING(MEDIUM,  0.105f, 0.157f, 0.116f, 0.101f, WAIST,  PELVIS, 0.5f,  TOP,      0.95f),
    RING(FAR,     0.062f, 0.164f, 0.117f, 0.110f, WAIST,  PELVIS, 0.8f,  TOP,      0.85f),
    RING(MEDIUM,  0.062f, 0.154f, 0.107f, 0.102f, WAIST,  PELVIS, 0.8f,  TOP,      0.60f),
    RING(LOW,     0.030f, 0.161f, 0.108f, 0.110f, PELVIS, PELVIS, 0,     BELT,     0.90f),
    RING(MEDIUM, -0.020f, 0.173f, 0.106f, 0.124f, PELVIS, PELVIS, 0,     TROUSERS, 1),
    RING(FAR,    -0.080f, 0.182f, 0.094f, 0.122f, PELVIS, PELVIS, 0,     TROUSERS, 0.95f),
};

/* A close vest with a band across the chest, tucked into trunks with a deep waistband. */
static const rp_ring BOXING_RINGS[] = {
    /*   detail  y        width   front   back    bone    next    share  paint     light */
    RING(FAR,     0.660f, 0.047f, 0.046f, 0.050f, HEAD,   HEAD,   0,     SKIN,     0.55f),
    RING(MEDIUM,  0.605f, 0.048f, 0.045f, 0.052f, NECK,   HEAD,   0.3f,  SKIN,     0.72f),
    RING(FAR,     0.572f, 0.060f, 0.054f, 0.060f, CHEST,  NECK,   0.4f,  SKIN,     0.88f),
    RING(LOW,     0.556f, 0.086f, 0.072f, 0.074f, CHEST,  NECK,   0.1f,  SKIN,     1),
    RING(FAR, ARMHOLE_TOP, 0.132f, 0.086f, 0.084f, CHEST, CHEST,  0,     TOP,      1),
    RING(LOW,     0.490f, 0.156f, 0.104f, 0.100f, CHEST,  CHEST,  0,     TEAM,     1),
    RING(MEDIUM,  0.440f, 0.164f, 0.122f, 0.110f, CHEST,  CHEST,  0,     TEAM,     1),
    RING(FAR, ARMHOLE_BOTTOM, 0.160f, 0.127f, 0.110f, CHEST, CHEST, 0,   TEAM,     1),
    RING(LOW,     0.325f, 0.155f, 0.122f, 0.104f, CHEST,  WAIST,  0.1f,  TOP,      1),
    RING(MEDIUM,  0.250f, 0.145f, 0.113f, 0.094f, CHEST,  WAIST,  0.55f, TEAM,     0.98f),
    RING(LOW,     0.180f, 0.139f, 0.108f, 0.090f, WAIST,  WAIST,  0,     TEAM,     0.92f),
    RING(FAR,     0.128f, 0.140f, 0.106f, 0.092f, WAIST,  PELVIS, 0.35f, TEAM,     0.72f),
    RING(LOW,     0.130f, 0.150f, 0.115f, 0.101f, WAIST,  PELVIS, 0.35f, WHITE,    1),
    RING(LOW,     0.110f, 0.153f, 0.116f, 0.104f, WAIST,  PELVIS, 0.55f, TROUSERS, 0.95f),
    RING(LOW,     0.076f, 0.155f, 0.116f, 0.106f, WAIST,  PELVIS, 0.7f,  TROUSERS, 0.95f),
    RING(FAR,     0.056f, 0.157f, 0.115f, 0.108f, WAIST,  PELVIS, 0.8f,  TROUSERS, 0.85f),
    RING(MEDIUM,  0.030f, 0.168f, 0.114f, 0.118f, PELVIS, PELVIS, 0,     TEAM,     0.95f),
    RING(LOW,    -0.020f, 0.179f, 0.110f, 0.126f, PELVIS, PELVIS, 0,     TEAM,     1),
    RING(FAR,    -0.080f, 0.188f, 0.100f, 0.124f, PELVIS, PELVIS, 0,     TEAM,     0.95f),
};
/* clang-format on */

static const float CROTCH_Y = -0.125f;

/* The shoulders keep most of their width, since the arms hang from the same place in every build.
 */
static rp_vec3 built(rp_vec3 at, const rp_physique *physique)
{
    float girth = rp_trunk_girth(physique, at.y);
    float shoulders = rp_smoothstep(0.38f, 0.5f, at.y) * rp_smoothstep(0.57f, 0.54f, at.y);
    float front = rp_smoothstep(-0.03f, -0.1f, at.z);
    return rp_v3(at.x * rp_mix(girth, 1, 0.8f * shoulders), at.y,
                 at.z * girth - front * rp_trunk_swell(physique, at.y));
}

/* Lowers the neckline, lets the flanks follow the limbs, and shades under the arms. */
static void refine(rp_point *point, rp_side unused, const rp_build *build)
{
    (void)unused;
    rp_vec3 at = point->position;
    rp_side side = at.x > 0 ? RP_RIGHT : RP_LEFT;
    float out = fabsf(at.x);
    float neckline = rp_smoothstep(0.48f, 0.56f, at.y) * rp_smoothstep(0.62f, 0.58f, at.y) *
                     rp_smoothstep(0.11f, 0.03f, out);
    point->position.y -= 0.028f * neckline * rp_smoothstep(0.02f, -0.08f, at.z);

    float shoulder = rp_smoothstep(0.04f, 0.17f, out) * rp_smoothstep(0.22f, 0.48f, at.y);
    float hip = rp_smoothstep(0, 0.09f, out) * rp_smoothstep(0.04f, -0.10f, at.y);
    point->skin = rp_skin_share(point->skin, rp_bone_of(side, RP_BONE_COLLAR), 0.9f * shoulder);
    point->skin = rp_skin_share(point->skin, rp_bone_of(side, RP_BONE_HIP), 0.7f * hip);

    float armpit = rp_distance(rp_v3(out, at.y, at.z), rp_v3(0.16f, 0.35f, 0));
    point->light *= rp_mix(0.7f, 1, rp_smoothstep(0.02f, 0.15f, armpit));
    point->position = built(point->position, &build->physique);
}

static void append(rp_loop *loop, const rp_loop *from, int column)
{
    loop->points[loop->count++] = from->points[column % from->count];
}

/* The rim of the panels between two columns, from the top row to the bottom one. */
static rp_loop rim(const rp_loop *top, const rp_loop *bottom, int first, int last)
{
    rp_loop loop = {0};
    for (int column = first; column < last; column++)
        append(&loop, top, column);
    for (const rp_loop *row = top; row < bottom; row++)
        append(&loop, row, last);
    for (int column = last; column > first; column--)
        append(&loop, bottom, column);
    for (const rp_loop *row = bottom; row > top; row--)
        append(&loop, row, first);
    return loop;
}

/* Parts the lowest ring in two, with a seam from front to back. */
static void split_for_legs(rp_sculpt *sculpt, const rp_loft *loft, const rp_loop *hips,
                           rp_loop leg_holes[2])
{
    rp_loop seam = {0};
    int count = sculpt->detail >= RP_DETAIL_MEDIUM ? 3 : 1;
    for (int i = 0; i < count; i++) {
        float z = 0.05f * (i - count / 2.0f + 0.5f);
        rp_vec3 at = {0, (CROTCH_Y + 4 * z * z) * loft->scale.y, (z + 0.01f) * loft->scale.z};
        rp_sculpt_point(sculpt, &seam,
                        (rp_point){.position = rp_pose_apply(loft->frame, at),
                                   .skin = rp_skin_of(RP_BONE_PELVIS),
                                   .light = 0.6f});
    }
    int half = hips->count / 2;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        leg_holes[side] = (rp_loop){0};
        for (int column = 0; column <= half; column++)
            append(&leg_holes[side], hips, side == RP_RIGHT ? column : half + column);
        for (int i = 0; i < count; i++)
            append(&leg_holes[side], &seam, side == RP_RIGHT ? count - 1 - i : i);
    }
}

void rp_sculpt_trunk(rp_sculpt *sculpt, rp_loop armholes[2], rp_loop leg_holes[2])
{
    const rp_proportions *size = &sculpt->skeleton->proportions;
    const rp_proportions *standard = &rp_standard_proportions;
    const rp_loft loft = {
        .frame = sculpt->skeleton->bind[RP_BONE_PELVIS],
        .scale = {size->shoulder_half / standard->shoulder_half,
                  size->shoulders_up / standard->shoulders_up,
                  size->chest_half / standard->chest_half},
        .sides = {8, 12, 20, 24},
        .boxiness = 0.25f,
        .refine = refine,
    };
    int sides = loft.sides[sculpt->detail], half = sides / 2;
    int hole_first = sides / 4 - (sides + 4) / 12, hole_last = half - hole_first;

    bool boxing = sculpt->outfit == RP_OUTFIT_BOXING;
    const rp_ring *rings = boxing ? BOXING_RINGS : RINGS;
    const rp_ring *end = rings + (boxing ? RP_COUNT(BOXING_RINGS) : RP_COUNT(RINGS));
    rp_loop rows[RP_COUNT(RINGS) + RP_COUNT(BOXING_RINGS)];
    rp_loop *row = rows, *hole_top = rows, *hole_bottom = rows;
    *row = rp_sculpt_ring(sculpt, &loft, rings);
    for (const rp_ring *ring = rings + 1; ring < end; ring++) {
        if (ring->detail > sculpt->detail)
            continue;
        *++row = rp_sculpt_ring(sculpt, &loft, ring);
        hole_top = ring->y >= ARMHOLE_TOP ? row : hole_top;
        hole_bottom = ring->y >= ARMHOLE_BOTTOM ? row : hole_bottom;
        bool beside_arms = row != hole_top && row == hole_bottom;
        for (int column = 0; column < sides; column++) {
            int in_half = column < half ? column : column - half;
            if (!beside_arms || in_half < hole_first || in_half >= hole_last)
                rp_sculpt_panel(sculpt, row - 1, row, column, ring->paint);
        }
    }
    armholes[RP_RIGHT] = rim(hole_top, hole_bottom, hole_first, hole_last);
    armholes[RP_LEFT] = rim(hole_top, hole_bottom, half + hole_first, half + hole_last);
    split_for_legs(sculpt, &loft, row, leg_holes);
}
