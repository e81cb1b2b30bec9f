#include "figure/body/rifle.h"

#include "rumpus/memory.h"

enum { WOOD = 0xb9773c, STEEL = 0x363b44, PALE_STEEL = 0x5d6571, TIP = 0xff8a2a };

static const float HELD_WITHIN = 0.45f, LET_GO_BEYOND = 0.62f; /* m between the hands */

/* It is far stouter than a real one, to be seen from high above. */
static const struct {
    rp_vec3 middle, half_size;
    float droop; /* degrees by which its back is lower */
    uint32_t srgb;
} PARTS[] = {
    {{0, 0.06f, 0.13f}, {0.03f, 0.05f, 0.11f}, 10, WOOD},        /* stock */
    {{0, 0.085f, -0.08f}, {0.04f, 0.05f, 0.13f}, 0, STEEL},      /* body */
    {{0, 0, 0}, {0.02f, 0.055f, 0.025f}, -15, STEEL},            /* grip */
    {{0, -0.02f, -0.14f}, {0.024f, 0.07f, 0.035f}, 12, STEEL},   /* magazine */
    {{0, 0.075f, -0.35f}, {0.042f, 0.045f, 0.14f}, 0, WOOD},     /* fore-end */
    {{0, 0.15f, -0.08f}, {0.018f, 0.02f, 0.07f}, 0, PALE_STEEL}, /* sight */
};

rp_mesh rp_rifle_mesh(void)
{
    const float barrel_length = 0.26f, tip_length = 0.07f;
    const int sides = 6;
    rp_mesh mesh = {0};
    for (int i = 0; i < RP_COUNT(PARTS); i++)
        rp_mesh_box(&mesh, (rp_pose){PARTS[i].middle, rp_quat_pitch(PARTS[i].droop * RP_DEGREE)},
                    PARTS[i].half_size, rp_hex(PARTS[i].srgb));
    rp_vec3 tip = rp_add(RP_RIFLE_MUZZLE, rp_v3(0, 0, tip_length / 2));
    rp_mesh_rod(&mesh, rp_add(tip, rp_v3(0, 0, barrel_length)), tip, 0.028f, sides, rp_hex(STEEL));
    rp_mesh_cylinder(&mesh, (rp_pose){tip, rp_quat_pitch(RP_PI / 2)}, 0.042f, tip_length, sides,
                     rp_hex(TIP));
    return mesh;
}

rp_pose rp_rifle_pose(const rp_skeleton *skeleton, const rp_pose *joints)
{
    rp_pose right = rp_palm(skeleton, joints, RP_RIGHT);
    rp_vec3 to_left = rp_sub(rp_skeleton_landmark(skeleton, joints, RP_LANDMARK_LEFT_HAND),
                             rp_skeleton_landmark(skeleton, joints, RP_LANDMARK_RIGHT_HAND));
    rp_vec3 chest_up = rp_rotate(joints[RP_BONE_CHEST].rotation, rp_v3(0, 1, 0));
    rp_quat in_both = rp_quat_look(rp_unit(to_left), chest_up);
    rp_quat in_one = rp_quat_mul(right.rotation, rp_quat_pitch(-RP_PI / 2));
    float let_go = rp_smoothstep(HELD_WITHIN, LET_GO_BEYOND, rp_length(to_left));
    return (rp_pose){right.position, rp_quat_mix(in_both, in_one, let_go)};
}
