#include "rumpus/relief.h"

#include "render/relief_chips.h"
#include "render/relief_chunks.h"
#include "render/relief_survey.h"
#include "rumpus/random.h"
#include "studio.h"
#include <stdlib.h>

static const float RADIUS = 1.6f;

/* A lumpy ball, whose triangles are not joined. */
static rp_mesh lumpy_ball(void)
{
    enum { RINGS = 50, SIDES = 100 };
    rp_vec3 points[RINGS + 1][SIDES];
    for (int ring = 0; ring <= RINGS; ring++) {
        for (int side = 0; side < SIDES; side++) {
            float across = ring % RINGS ? rp_sin(RP_PI * ring / RINGS) : 0;
            rp_vec3 way = ring % RINGS ? rp_scale(rp_heading(2 * RP_PI * side / SIDES), across)
                                       : rp_v3(0, 0, 0);
            way.y = -rp_cos(RP_PI * ring / RINGS);
            points[ring][side] = rp_scale(way, RADIUS + 0.06f * rp_noise(1, 5 * way.x, 5 * way.y));
        }
    }
    rp_mesh mesh = {0};
    for (int ring = 0; ring < RINGS; ring++) {
        for (int side = 0; side < SIDES; side++) {
            const rp_vec3 *below = points[ring], *above = points[ring + 1];
            int next = (side + 1) % SIDES;
            if (ring > 0)
                rp_mesh_facet(&mesh, below[side], below[next], above[next], rp_hex(0x808080));
            if (ring < RINGS - 1)
                rp_mesh_facet(&mesh, below[side], above[next], above[side], rp_hex(0x808080));
        }
    }
    return mesh;
}

static uint64_t hash_of(rp_vec3 point)
{
    uint32_t words[3];
    memcpy(words, &point, sizeof words);
    uint64_t hash = 1;
    for (int i = 0; i < RP_COUNT(words); i++)
        hash = (hash ^ hash >> 29 ^ words[i]) * 0x9e3779b97f4a7c15u;
    return hash;
}

/* Zero if every edge is met by one that runs the other way. */
static uint64_t open_edges(const rp_mesh *mesh)
{
    uint64_t sum = 0;
    for (int i = 0; i < mesh->index_count; i++) {
        uint64_t from = hash_of(mesh->vertices[mesh->indices[i]].position);
        uint64_t to = hash_of(mesh->vertices[mesh->indices[i - i % 3 + (i + 1) % 3]].position);
        sum += from * to * (from - to);
    }
    return sum;
}

TEST(chunks_meet_without_cracks_at_any_mixture_of_details)
{
    rp_mesh ball = lumpy_ball(), canvas = rp_relief_canvas(&ball);
    rp_vec3 *guides = rp_alloc(canvas.vertex_count, sizeof *guides);
    rp_chunks chunks = rp_chunks_of(&canvas, guides, 1);
    free(guides);
    assert_between(chunks.count, 4, 30);
    assert_true(open_edges(&chunks.items[0].details[0]) != 0);
    int indices[RP_CHUNK_DETAILS] = {0};
    for (int detail = 0; detail < RP_CHUNK_DETAILS; detail++) {
        uint64_t open = 0;
        for (int i = 0; i < chunks.count; i++) {
            open += open_edges(&chunks.items[i].details[(detail + i) % RP_CHUNK_DETAILS]);
            indices[detail] += chunks.items[i].details[detail].index_count;
        }
        assert_true(open == 0);
        assert_between(indices[detail], 1, detail ? indices[detail - 1] : canvas.index_count);
    }
    assert_between(indices[RP_CHUNK_DETAILS - 1], 1, indices[0] / 3.0);
    rp_chunks_free(&chunks);
    rp_mesh_free(&canvas);
    rp_mesh_free(&ball);
}

static float proud_at(const rp_mesh *canvas, const rp_relief_spot *spots, rp_vec2 place)
{
    int nearest = 0;
    float least = INFINITY;
    for (int i = 0; i < canvas->vertex_count; i++) {
        rp_vec3 at = spots[i].vertex.position;
        float off = rp_length2d((rp_vec2){rp_length(rp_flat(at)) - place.x, at.y - place.y});
        if (off < least) {
            least = off;
            nearest = i;
        }
    }
    return spots[nearest].proud[RP_RELIEF_FINGER];
}

TEST(a_small_ledge_has_a_proud_lip_and_a_hollow_root)
{
    const rp_vec2 profile[] = {{1.04f, 0}, {1.04f, 0.6f}, {1, 0.6f}, {1, 1.2f}};
    rp_mesh tower = {0};
    rp_mesh_lathe(&tower, (rp_pose){0}, profile, RP_COUNT(profile), 64, rp_hex(0x808080));
    rp_mesh canvas = rp_relief_canvas(&tower);
    rp_relief_spot *spots = rp_relief_survey(&canvas);
    assert_between(proud_at(&canvas, spots, profile[1]), 0.5, 2);
    assert_between(proud_at(&canvas, spots, profile[2]), -2, -0.3);
    assert_near(proud_at(&canvas, spots, (rp_vec2){1, 0.9f}), 0, 0.15);
    free(spots);
    rp_mesh_free(&canvas);
    rp_mesh_free(&tower);
}

static rp_color own_color(const void *context, const rp_relief_spot *spot)
{
    (void)context;
    return spot->vertex.color;
}

static float area_of(const rp_mesh *mesh)
{
    double area = 0;
    for (const uint32_t *at = mesh->indices; at < mesh->indices + mesh->index_count; at += 3) {
        rp_vec3 a = mesh->vertices[at[0]].position;
        area += rp_length(rp_cross(rp_sub(mesh->vertices[at[1]].position, a),
                                   rp_sub(mesh->vertices[at[2]].position, a)));
    }
    return (float)area / 2;
}

TEST(chips_vary_the_paint_and_leave_the_shape_whole)
{
    rp_mesh ball = lumpy_ball();
    float area = area_of(&ball), paint = ball.vertices[0].color.r, darkest = paint,
          lightest = paint;
    rp_relief_chip(&ball, 1);
    rp_relief_chip(&ball, 0.3f);
    assert_int_equal(open_edges(&ball), 0);
    assert_near(area_of(&ball), area, 1e-3);
    for (int i = 0; i < ball.vertex_count; i++) {
        darkest = rp_min(darkest, ball.vertices[i].color.r);
        lightest = rp_max(lightest, ball.vertices[i].color.r);
    }
    assert_between(darkest / paint, 0.4, 0.9);
    assert_between(lightest / paint, 1.1, 1.9);
    rp_mesh_free(&ball);
}

static int overlay_calls;

static rp_color red(const void *context, rp_vertex vertex)
{
    (void)context, (void)vertex;
    overlay_calls++;
    return (rp_color){1, 0, 0};
}

static bool looks_red_from(studio *set, rp_vec3 way)
{
    studio_shoot(set, rp_scale(way, 4), rp_v3(0, 0, 0));
    return studio_is_red(set, STUDIO_MIDDLE, STUDIO_MIDDLE);
}

STUDIO_TEST(an_overlay_is_painted_in_slices_from_its_focus_and_can_be_hidden)
{
    const rp_vec3 near = {0.7f, 0.5f, 0.7f}, far = {-0.7f, -0.5f, -0.7f};
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    rp_mesh ball = lumpy_ball();
    rp_relief *relief = rp_relief_create(set->scene, &(rp_relief_desc){.mesh = &ball, own_color});
    rp_mesh_free(&ball);
    rp_relief_place(relief, (rp_pose){0});
    rp_overlay_desc slice = {.paint = red, .focus = rp_scale(near, RADIUS), .vertices = 100};
    for (int slices = 1; rp_relief_paint_overlay(relief, &slice) < 0.4f; slices++)
        assert_int_equal(overlay_calls, 2 * slices * slice.vertices);
    assert_false(looks_red_from(set, near));
    rp_relief_show_overlay(relief, true);
    assert_true(looks_red_from(set, near));
    assert_false(looks_red_from(set, far));
    while (rp_relief_paint_overlay(relief, &slice) < 1)
        continue;
    rp_relief_show_overlay(relief, true);
    assert_true(looks_red_from(set, far));
    assert_true(looks_red_from(set, rp_scale(near, 5)));
    rp_relief_show_overlay(relief, false);
    assert_false(looks_red_from(set, near));
    rp_relief_destroy(relief);
}

STUDIO_TEST(an_empty_mesh_makes_an_empty_relief)
{
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    rp_relief *relief =
        rp_relief_create(set->scene, &(rp_relief_desc){.mesh = &(rp_mesh){0}, own_color});
    rp_overlay_desc slice = {.paint = red, .vertices = 1};
    assert_near(rp_relief_paint_overlay(relief, &slice), 1, 0);
    rp_relief_destroy(relief);
}

STUDIO_TEST(a_turned_sun_lights_another_side)
{
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    rp_drawable box = studio_box(set, rp_v3(1, 1, 1), rp_hex(0x808080),
                                 (rp_drawable_desc){.finish = RP_FINISH_MATT});
    rp_scene_place(set->scene, box, &(rp_instance){0});
    studio_shoot(set, rp_v3(4, 0, 0), rp_v3(0, 0, 0));
    float sunlit = studio_brightness(set, STUDIO_MIDDLE, STUDIO_MIDDLE);
    studio_shoot(set, rp_v3(0, 0, -4), rp_v3(0, 0, 0));
    assert_between(studio_brightness(set, STUDIO_MIDDLE, STUDIO_MIDDLE), 0, sunlit - 10);
    rp_scene_turn_sun(set->scene, RP_PI / 2);
    studio_shoot(set, rp_v3(0, 0, -4), rp_v3(0, 0, 0));
    assert_near(studio_brightness(set, STUDIO_MIDDLE, STUDIO_MIDDLE), sunlit, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chunks_meet_without_cracks_at_any_mixture_of_details),
        cmocka_unit_test(a_small_ledge_has_a_proud_lip_and_a_hollow_root),
        cmocka_unit_test(chips_vary_the_paint_and_leave_the_shape_whole),
        cmocka_unit_test(an_overlay_is_painted_in_slices_from_its_focus_and_can_be_hidden),
        cmocka_unit_test(an_empty_mesh_makes_an_empty_relief),
        cmocka_unit_test(a_turned_sun_lights_another_side),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
