#include "render/nature_land.h"
#include "render/nature_shapes.h"
#include "support/test.h"

static float top_of(const rp_mesh *mesh)
{
    float top = 0;
    for (int i = 0; i < mesh->vertex_count; i++)
        top = rp_max(top, mesh->vertices[i].position.y);
    return top;
}

static rp_vec3 area_of(const rp_mesh *mesh, int first_index)
{
    const uint32_t *corners = &mesh->indices[first_index];
    rp_vec3 a = mesh->vertices[corners[0]].position;
    return rp_scale(rp_cross(rp_sub(mesh->vertices[corners[1]].position, a),
                             rp_sub(mesh->vertices[corners[2]].position, a)),
                    0.5f);
}

TEST(shapes_have_their_stated_height_at_every_detail)
{
    static const float heights[RP_NATURE_KIND_COUNT] = {
        [RP_NATURE_PINE] = 8,     [RP_NATURE_BROADLEAF] = 6,  [RP_NATURE_SHRUB] = 0.8f,
        [RP_NATURE_CRAG] = 7,     [RP_NATURE_BOULDER] = 1.3f, [RP_NATURE_STONES] = 0.12f,
        [RP_NATURE_TUFT] = 0.25f, [RP_NATURE_GRASS] = 0.25f,  [RP_NATURE_FLOWERS] = 0.3f};
    for (int i = 0; i < RP_NATURE_KIND_COUNT * RP_NATURE_VARIANTS; i++) {
        rp_nature_shape shape = {
            .kind = i / RP_NATURE_VARIANTS, .variant = i % RP_NATURE_VARIANTS, .seed = i};
        int finer_count = 3 * 200;
        for (shape.detail = RP_DETAIL_FINE; shape.detail <= RP_DETAIL_LEAST; shape.detail++) {
            rp_mesh mesh = rp_nature_mesh(&shape);
            assert_near(top_of(&mesh) / heights[shape.kind], 1, 0.35);
            assert_between(mesh.index_count, 3, finer_count);
            finer_count = mesh.index_count;
            rp_mesh_free(&mesh);
        }
    }
}

TEST(a_clearing_is_exactly_level_and_wholly_covered)
{
    for (uint32_t seed = 0; seed < 8; seed++) {
        rp_valley_desc desc = {.middle = {3, -4, 17},
                               .clear_radius = 5 + 6 * seed,
                               .half_length = seed % 4 * 45,
                               .seed = seed};
        rp_mesh land = rp_land_mesh(&desc);
        float level_area = 0;
        for (int i = 0; i < land.index_count; i += 3) {
            assert_true(area_of(&land, i).y > 0);
            bool inside = false, level = true;
            for (int corner = i; corner < i + 3; corner++) {
                rp_vec3 point = land.vertices[land.indices[corner]].position;
                inside |= rp_land_beyond_clearing(&desc, point) < 0;
                level &= point.y == desc.middle.y;
            }
            assert_true(level || !inside);
            level_area += inside ? area_of(&land, i).y : 0;
        }
        float radius = desc.clear_radius;
        assert_true(level_area >= RP_PI * radius * radius + 4 * radius * desc.half_length);
        assert_between(top_of(&land), 200, 500);
        rp_mesh_free(&land);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_have_their_stated_height_at_every_detail),
        cmocka_unit_test(a_clearing_is_exactly_level_and_wholly_covered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
