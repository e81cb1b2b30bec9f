#include "figure/body/body.h"
#include "match/palettes.h"
#include "support/test.h"

static rp_sculpt body_of(rp_skeleton *skeleton, int build, rp_detail detail)
{
    rp_skeleton_build(skeleton, &rp_standard_proportions);
    return rp_body_sculpt(skeleton, (rp_look){.body = build}, detail);
}

TEST(every_vertex_is_wholly_weighted_to_bones_near_it)
{
    const float flesh = 0.05f;
    for (rp_detail detail = RP_DETAIL_FAR; detail < RP_DETAIL_COUNT; detail++) {
        for (int build = 0; build < RP_BODY_COUNT; build++) {
            rp_skeleton skeleton;
            rp_sculpt body = body_of(&skeleton, build, detail);
            for (int i = 0; i < body.mesh.vertex_count; i++) {
                const rp_skin *skin = &body.skin[i];
                const rp_vertex *vertex = &body.mesh.vertices[i];
                int total = 0;
                for (int slot = 0; slot < 4 && skin->weights[slot]; slot++) {
                    assert_in_range(skin->bones[slot], 0, RP_BONE_COUNT - 1);
                    rp_vec3 joint = skeleton.bind[skin->bones[slot]].position;
                    assert_between(rp_distance(vertex->position, joint), 0,
                                   skeleton.leg_bone + flesh);
                    total += skin->weights[slot];
                }
                assert_int_equal(total, 255);
                assert_near(rp_length(vertex->normal), 1, 1e-3);
            }
            rp_sculpt_free(&body);
        }
    }
}

TEST(every_bone_moves_some_of_the_near_skin)
{
    for (rp_detail detail = RP_DETAIL_LOW; detail < RP_DETAIL_COUNT; detail++) {
        rp_skeleton skeleton;
        rp_sculpt body = body_of(&skeleton, 0, detail);
        int weights[RP_BONE_COUNT] = {0};
        for (int i = 0; i < body.mesh.vertex_count; i++)
            for (int slot = 0; slot < 4; slot++)
                weights[body.skin[i].bones[slot]] += body.skin[i].weights[slot];
        for (int bone = 0; bone < RP_BONE_COUNT; bone++)
            assert_true(weights[bone] > 0);
        rp_sculpt_free(&body);
    }
}

TEST(each_detail_keeps_to_its_triangles_and_stands_as_tall)
{
    const int budgets[] = {450, 1700, 4500, 6000};
    for (rp_detail detail = RP_DETAIL_FAR; detail < RP_DETAIL_COUNT; detail++) {
        for (int build = 0; build < RP_BODY_COUNT; build++) {
            rp_skeleton skeleton;
            rp_sculpt body = body_of(&skeleton, build, detail);
            assert_in_range(body.mesh.index_count / 3, budgets[detail] / 2, budgets[detail]);
            float lowest = 1, highest = 0;
            for (int i = 0; i < body.mesh.vertex_count; i++) {
                lowest = rp_min(lowest, body.mesh.vertices[i].position.y);
                highest = rp_max(highest, body.mesh.vertices[i].position.y);
            }
            assert_near(lowest, 0, 1e-4);
            assert_between(highest, 1.8, 1.92);
            rp_sculpt_free(&body);
        }
    }
}

static bool has_edge(const rp_mesh *mesh, rp_vec3 from, rp_vec3 to)
{
    for (int i = 0; i < mesh->index_count; i++) {
        int next = i - i % 3 + (i + 1) % 3;
        if (rp_distance(mesh->vertices[mesh->indices[i]].position, from) == 0 &&
            rp_distance(mesh->vertices[mesh->indices[next]].position, to) == 0)
            return true;
    }
    return false;
}

/* An edge with no twin running the other way is a hole, or a triangle turned inside out. */
TEST(the_limbs_grow_out_of_the_trunk_without_a_seam)
{
    for (rp_detail detail = RP_DETAIL_FAR; detail < RP_DETAIL_COUNT; detail++) {
        rp_skeleton skeleton;
        rp_sculpt body = body_of(&skeleton, 0, detail);
        const rp_mesh *mesh = &body.mesh;
        int checked = 0;
        for (int i = 0; i < mesh->index_count; i++) {
            rp_vec3 from = mesh->vertices[mesh->indices[i]].position;
            rp_vec3 to = mesh->vertices[mesh->indices[i - i % 3 + (i + 1) % 3]].position;
            bool at_hips = fabsf(from.y - 0.83f) < 0.1f;
            bool at_shoulder =
                rp_distance(rp_v3(fabsf(from.x), from.y, from.z), rp_v3(0.18f, 1.42f, 0)) < 0.12f;
            if (at_hips || at_shoulder) {
                assert_true(has_edge(mesh, to, from));
                checked++;
            }
        }
        assert_true(checked > 50);
        rp_sculpt_free(&body);
    }
}

TEST(no_two_bodies_are_alike)
{
    float outlines[RP_BODY_COUNT] = {0};
    for (int seat = 0; seat < RP_BODY_COUNT; seat++) {
        rp_skeleton skeleton;
        rp_sculpt body = body_of(&skeleton, seat, RP_DETAIL_LOW);
        for (int i = 0; i < body.mesh.vertex_count; i++)
            outlines[seat] += body.mesh.vertices[i].position.y;
        for (int other = 0; other < seat; other++)
            assert_true(fabsf(outlines[seat] - outlines[other]) > 0.01f);
        rp_sculpt_free(&body);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_vertex_is_wholly_weighted_to_bones_near_it),
        cmocka_unit_test(every_bone_moves_some_of_the_near_skin),
        cmocka_unit_test(each_detail_keeps_to_its_triangles_and_stands_as_tall),
        cmocka_unit_test(the_limbs_grow_out_of_the_trunk_without_a_seam),
        cmocka_unit_test(no_two_bodies_are_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
