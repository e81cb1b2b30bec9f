/* A soldier's colours, helmet and pack. They are large and plain, to be told apart from above. */
#include "figure/body/body.h"

#include "figure/body/rings.h"
#include "rumpus/memory.h"

/* clang-format off */
/* Heights are from the middle of the skull. */
static const rp_ring HELMET[] = {
    /*   detail  y        width   front   back    bone  next  share  paint  light */
    RING(FAR,     0.185f, 0,      0,      0,      HEAD, HEAD, 0,     TEAM,  1.25f),
    RING(MEDIUM,  0.177f, 0.055f, 0.060f, 0.060f, HEAD, HEAD, 0,     TEAM,  1.25f),
    RING(FAR,     0.152f, 0.105f, 0.115f, 0.115f, HEAD, HEAD, 0,     TEAM,  1.2f),
    RING(LOW,     0.110f, 0.137f, 0.148f, 0.148f, HEAD, HEAD, 0,     TEAM,  1.05f),
    RING(FAR,     0.072f, 0.150f, 0.160f, 0.162f, HEAD, HEAD, 0,     TEAM,  1),
    RING(FAR,     0.040f, 0.158f, 0.168f, 0.170f, HEAD, HEAD, 0,     TRIM,  1),
    RING(FAR,     0.018f, 0.182f, 0.205f, 0.188f, HEAD, HEAD, 0,     TEAM,  0.8f),
    RING(FAR,     0.040f, 0,      0,      0,      HEAD, HEAD, 0,     BELT,  0.5f),
};

/* Heights are from its middle. */
static const rp_ring PACK[] = {
    /*   detail  y        width   front   back    bone   next   share  paint  light */
    RING(FAR,     0.140f, 0,      0,      0,      CHEST, CHEST, 0,     CUFF,  1),
    RING(FAR,     0.125f, 0.125f, 0.070f, 0.055f, CHEST, CHEST, 0,     CUFF,  1),
    RING(LOW,     0.030f, 0.140f, 0.070f, 0.078f, CHEST, CHEST, 0,     CUFF,  1),
    RING(LOW,     0.010f, 0.136f, 0.070f, 0.074f, CHEST, CHEST, 0,     BELT,  1),
    RING(FAR,    -0.130f, 0.135f, 0.070f, 0.075f, CHEST, WAIST, 0.3f,  CUFF,  0.8f),
    RING(FAR,    -0.150f, 0,      0,      0,      CHEST, WAIST, 0.3f,  CUFF,  0.5f),
};
/* clang-format on */

static const float HELMET_TILT = 13 * RP_DEGREE;     /* back, off the brows */
static const rp_vec3 PACK_PLACE = {0, 0.37f, 0.15f}; /* from the hips */

void rp_paint_uniform(rp_color paints[RP_PAINT_COUNT])
{
    rp_color team = paints[RP_PAINT_TEAM];
    paints[RP_PAINT_TOP] = rp_color_scale(team, 0.8f);
    paints[RP_PAINT_TRIM] = rp_color_mix(team, rp_hex(0xfff8ec), 0.7f);
    paints[RP_PAINT_TROUSERS] = rp_color_mix(rp_color_scale(team, 0.55f), rp_hex(0x4c5058), 0.35f);
    paints[RP_PAINT_CUFF] = rp_color_mix(rp_hex(0xb39c6b), team, 0.1f); /* canvas */
    paints[RP_PAINT_SHOE] = rp_hex(0x43342b);
    paints[RP_PAINT_SOLE] = rp_hex(0x26211f);
}

void rp_sculpt_helmet(rp_sculpt *sculpt, rp_vec3 skull, float scale)
{
    const rp_loft helmet = {
        .frame = {rp_pose_apply(sculpt->skeleton->bind[RP_BONE_HEAD], skull),
                  rp_quat_pitch(HELMET_TILT)},
        .scale = {scale, scale, scale},
        .sides = {8, 12, 18, 22},
    };
    rp_sculpt_loft(sculpt, &helmet, NULL, HELMET, RP_COUNT(HELMET));
}

void rp_sculpt_soldiers_gear(rp_sculpt *sculpt)
{
    const rp_skeleton *skeleton = sculpt->skeleton;
    rp_sculpt_helmet(sculpt, skeleton->skull, 1);
    const rp_loft pack = {
        .frame.position = rp_pose_apply(skeleton->bind[RP_BONE_PELVIS], PACK_PLACE),
        .scale = {1, 1, 1},
        .sides = {6, 8, 16, 16},
        .boxiness = 0.8f,
    };
    rp_sculpt_loft(sculpt, &pack, NULL, PACK, RP_COUNT(PACK));
}
