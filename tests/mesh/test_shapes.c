#include "rumpus/mesh.h"
#include "support/test.h"

/* Positive, and right, only for a closed mesh that faces outwards. */
static float volume(const rp_mesh *mesh)
{
    float sum = 0;
    for (int i = 0; i < mesh->index_count; i += 3) {
        const uint32_t *corners = &mesh->indices[i];
        sum += rp_dot(
            mesh->vertices[corners[0]].position,
            rp_cross(mesh->vertices[corners[1]].position, mesh->vertices[corners[2]].position));
    }
    return sum / 6;
}

TEST(shapes_are_closed_and_face_outwards)
{
    rp_pose pose = {{1, 2, 3}, rp_quat_axis(rp_unit(rp_v3(1, 1, 0)), 1)};
    rp_mesh box = {0}, cylinder = {0};
    rp_mesh_box(&box, pose, rp_v3(1, 2, 3), rp_hex(0xffffff));
    rp_mesh_cylinder(&cylinder, pose, 1, 3, 4, rp_hex(0xffffff));
    assert_near(volume(&box), 48, 1e-3);
    assert_near(volume(&cylinder), 6, 1e-3);
    rp_mesh_free(&box);
    rp_mesh_free(&cylinder);
}

TEST(a_sphere_is_round_and_closed)
{
    const rp_pose pose = {.position = {1, 2, 3}};
    rp_mesh mesh = {0};
    rp_mesh_sphere(&mesh, pose, 2, 64, rp_hex(0xffffff));
    for (int i = 0; i < mesh.vertex_count; i++)
        assert_near(rp_distance(mesh.vertices[i].position, pose.position), 2, 1e-4);
    assert_near(volume(&mesh), 32 * RP_PI / 3, 0.2);
    rp_mesh_free(&mesh);
}

TEST(a_mirrored_copy_still_faces_outwards)
{
    rp_mesh box = {0}, copy = {0};
    rp_mesh_box(&box, (rp_pose){0}, rp_v3(1, 1, 1), rp_hex(0xffffff));
    rp_mesh_append(&copy, &box, (rp_pose){0}, rp_v3(-2, 1, 1));
    assert_near(volume(&copy), 16, 1e-3);
    for (int i = 0; i < copy.vertex_count; i++)
        assert_true(rp_dot(copy.vertices[i].normal, copy.vertices[i].position) > 0);
    rp_mesh_free(&box);
    rp_mesh_free(&copy);
}

TEST(a_mesh_may_pass_65535_vertices)
{
    rp_mesh mesh = {0};
    for (int i = 0; i < 2000; i++)
        rp_mesh_box(&mesh, (rp_pose){0}, rp_v3(0.5f, 0.5f, 0.5f), rp_hex(0xffffff));
    assert_int_equal(mesh.indices[mesh.index_count - 1], 2000 * 36 - 1);
    rp_mesh_free(&mesh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_are_closed_and_face_outwards),
        cmocka_unit_test(a_sphere_is_round_and_closed),
        cmocka_unit_test(a_mirrored_copy_still_faces_outwards),
        cmocka_unit_test(a_mesh_may_pass_65535_vertices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
