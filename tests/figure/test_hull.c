/* The solver keeps only the hull out of the rock, so the skin must not stand far out of it. */
#include "figure/body/body.h"
#include "figure/hull.h"
#include "match/palettes.h"
#include "support/test.h"

static float gap_to_hull(const rp_hull *hull, const rp_rig *rig, rp_vec3 point)
{
    enum { BALLS = 16 };
    float gap = INFINITY;
    for (const rp_capsule *capsule = hull->capsules; capsule < hull->capsules + hull->count;
         capsule++) {
        for (int ball = 0; ball <= BALLS; ball++) {
            float share = (float)ball / BALLS;
            rp_vec3 centre = rp_pose_apply(rig->frames[capsule->joint],
                                           rp_lerp(capsule->ends[0], capsule->ends[1], share));
            gap = rp_min(gap, rp_distance(point, centre) -
                                  rp_mix(capsule->radii[0], capsule->radii[1], share));
        }
    }
    return gap;
}

/* Fingers look after themselves. */
static bool is_exposed(int bone)
{
    int left = bone >= RP_BONE_COLLAR + RP_BONES_A_SIDE ? bone - RP_BONES_A_SIDE : bone;
    return left < RP_BONE_FINGERS || left >= RP_BONE_THIGH;
}

TEST(the_hull_holds_each_of_the_eight_bodies)
{
    const rp_pose root = {.rotation = RP_NO_ROTATION};
    rp_skeleton skeleton;
    rp_skeleton_build(&skeleton, &rp_standard_proportions);
    rp_angles angles = rp_rig_measure(&skeleton, root, skeleton.bind);
    rp_rig rig;
    rp_rig_pose(&rig, &skeleton, root, &angles);
    for (rp_look look = {0}; look.body < RP_BODY_COUNT; look.body++) {
        rp_hull hull;
        rp_hull_build(&hull, &skeleton, rp_build_of(look));
        rp_sculpt body = rp_body_sculpt(&skeleton, look, RP_DETAIL_HIGH);
        for (int i = 0; i < body.mesh.vertex_count; i++)
            if (is_exposed(body.skin[i].bones[0]))
                assert_between(gap_to_hull(&hull, &rig, body.mesh.vertices[i].position), -1, 0.022);
        rp_sculpt_free(&body);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hull_holds_each_of_the_eight_bodies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
