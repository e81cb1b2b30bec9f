#include "render/facets.h"

#include "support/test.h"

static rp_mesh bumpy_sheet(int size)
{
    rp_mesh mesh = {0};
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            rp_vertex vertex = {{x, y, rp_sin(x * y)}, {1, 0, 0}, {x, y, 0}};
            uint32_t here = rp_mesh_vertex(&mesh, vertex);
            if (x > 0 && y > 0)
                rp_mesh_quad(&mesh, here - size - 1, here - size, here, here - 1);
        }
    }
    return mesh;
}

TEST(each_triangle_ends_in_a_vertex_with_its_own_normal_and_colour)
{
    rp_mesh mesh = bumpy_sheet(12);
    rp_facets facets = rp_facets_of(&(rp_drawable_desc){.mesh = &mesh});
    for (int i = 0; i < mesh.index_count; i += 3) {
        rp_vec3 a = facets.vertices[facets.indices[i]].vertex.position;
        rp_vec3 b = facets.vertices[facets.indices[i + 1]].vertex.position;
        rp_facet_vertex last = facets.vertices[facets.indices[i + 2]];
        rp_vec3 normal = rp_unit(rp_cross(rp_sub(b, a), rp_sub(last.vertex.position, a)));
        assert_true(normal.z > 0);
        assert_near(rp_dot(normal, last.vertex.normal), 1, 1e-5);
        assert_near(last.middle.x, (a.x + b.x + last.vertex.position.x) / 3, 1e-5);
        assert_near(last.vertex.color.r, last.middle.x, 1e-5);
    }
    assert_between(facets.vertex_count, 0, 1.1 * mesh.index_count / 3);
    rp_facets_free(&facets);
    rp_mesh_free(&mesh);
}

TEST(own_normals_are_kept)
{
    rp_mesh mesh = bumpy_sheet(3);
    rp_facets facets = rp_facets_of(&(rp_drawable_desc){.mesh = &mesh, .own_normals = true});
    for (int i = 2; i < mesh.index_count; i += 3)
        assert_near(facets.vertices[facets.indices[i]].vertex.normal.x, 1, 1e-6);
    rp_facets_free(&facets);
    rp_mesh_free(&mesh);
}

TEST(corners_are_shared_unless_their_bones_differ)
{
    rp_mesh box = {0};
    rp_mesh_box(&box, (rp_pose){0}, rp_v3(1, 1, 1), (rp_color){1, 1, 1});
    rp_facets rigid = rp_facets_of(&(rp_drawable_desc){.mesh = &box});
    assert_between(rigid.vertex_count, 12, 14);
    rp_skin skin[36];
    for (int i = 0; i < box.vertex_count; i++)
        skin[i] = (rp_skin){{i / 3}, {255}};
    rp_facets skinned = rp_facets_of(&(rp_drawable_desc){.mesh = &box, .skin = skin});
    for (int i = 0; i < box.index_count; i++)
        assert_int_equal(skinned.skin[skinned.indices[i]].bones[0], i / 3);
    rp_facets_free(&skinned);
    rp_facets_free(&rigid);
    rp_mesh_free(&box);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_triangle_ends_in_a_vertex_with_its_own_normal_and_colour),
        cmocka_unit_test(own_normals_are_kept),
        cmocka_unit_test(corners_are_shared_unless_their_bones_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
