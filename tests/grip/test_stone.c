/* Queries on a stone, against the same questions put to each triangle alone. */
#include "shapes.h"

static rp_vec3 anywhere(rp_random *random, float half_size)
{
    rp_vec3 point;
    point.x = rp_random_range(random, -half_size, half_size);
    point.y = rp_random_range(random, -half_size, half_size);
    point.z = rp_random_range(random, -half_size, half_size);
    return point;
}

static float box_gap(rp_vec3 point, rp_vec3 half)
{
    rp_vec3 out = {fabsf(point.x) - half.x, fabsf(point.y) - half.y, fabsf(point.z) - half.z};
    return rp_length(rp_v3(rp_max(out.x, 0), rp_max(out.y, 0), rp_max(out.z, 0))) +
           rp_min(rp_max(out.x, rp_max(out.y, out.z)), 0);
}

static const rp_vec3 HALF = {0.5f, 0.3f, 0.2f};

static const rp_stone *box(rp_vec3 middle, rp_arena *arena)
{
    rp_mesh mesh = {0};
    rp_mesh_box(&mesh, (rp_pose){.position = middle}, HALF, (rp_color){0});
    for (int i = 0; i < 3; i++)
        subdivide(&mesh);
    const rp_stone *stone = rp_stone_build(&mesh, arena);
    rp_mesh_free(&mesh);
    return stone;
}

TEST(the_nearest_point_has_a_boxs_own_signed_distance)
{
    rp_arena arena = {0};
    const rp_stone *stone = box(rp_v3(0, 0, 0), &arena);
    rp_random random = rp_random_seeded(1, 0);
    for (int i = 0; i < 2000; i++) {
        rp_vec3 point = anywhere(&random, 0.7f);
        rp_stone_point nearest;
        assert_true(rp_stone_nearest(stone, point, 2, &nearest));
        assert_near(nearest.distance, box_gap(point, HALF), 1e-4);
        assert_near(box_gap(nearest.point, HALF), 0, 1e-5);
        assert_false(rp_stone_nearest(stone, point, fabsf(nearest.distance) * 0.99f, &nearest));
    }
    rp_arena_free(&arena);
}

TEST(outside_is_outside_all_round_a_knife_edge)
{
    rp_arena arena = {0};
    rp_mesh mesh = {0};
    extrude(&mesh, (const rp_vec2[]){{0.05f, -1}, {0, 0}, {-0.05f, -1}}, 3);
    const rp_stone *stone = rp_stone_build(&mesh, &arena);
    for (int degrees = -150; degrees <= 150; degrees += 10) {
        rp_stone_point nearest;
        rp_vec3 point = {0.3f, 0.1f * rp_cos(degrees * RP_DEGREE),
                         0.1f * rp_sin(degrees * RP_DEGREE)};
        assert_true(rp_stone_nearest(stone, point, 1, &nearest));
        assert_true(nearest.distance > 0);
    }
    rp_mesh_free(&mesh);
    rp_arena_free(&arena);
}

TEST(a_flap_that_is_folded_the_wrong_way_puts_no_rock_in_the_air)
{
    const rp_pose flap = {.position = {0, 0, 1.01f}};
    rp_arena arena = {0};
    rp_mesh mesh = {0};
    rp_mesh_box(&mesh, (rp_pose){0}, rp_v3(1, 1, 1), (rp_color){0});
    int first = mesh.index_count;
    rp_mesh_box(&mesh, flap, rp_v3(0.03f, 0.03f, 0.002f), (rp_color){0});
    for (int i = first; i < mesh.index_count; i += 3) {
        uint32_t corner = mesh.indices[i];
        mesh.indices[i] = mesh.indices[i + 1];
        mesh.indices[i + 1] = corner;
    }
    const rp_stone *stone = rp_stone_build(&mesh, &arena);
    rp_stone_point nearest;
    for (int centimetres = 3; centimetres < 40; centimetres++) {
        float off = centimetres / 100.0f;
        assert_true(rp_stone_nearest(stone, rp_v3(0.005f, 0, 1.012f + off), 1, &nearest));
        assert_near(nearest.distance, off, 1e-4);
        assert_true(rp_stone_nearest(stone, rp_v3(0.005f, 0, 1 - off), 1, &nearest));
        assert_near(nearest.distance, -off, 1e-4);
    }
    rp_mesh_free(&mesh);
    rp_arena_free(&arena);
}

TEST(no_ray_slips_between_triangles_and_each_stops_at_the_first)
{
    rp_arena arena = {0};
    const rp_stone *stone = box(rp_v3(0, 0, 0), &arena);
    rp_stone_point hit;
    for (int x = -7; x <= 7; x++) { /* along the seams */
        rp_vec3 from = {x * HALF.x / 8, x * HALF.y / 8, 1};
        assert_true(rp_stone_ray(stone, from, rp_v3(from.x, from.y, -1), &hit));
        assert_near(hit.distance, 1 - HALF.z, 1e-5);
        assert_near(hit.normal.z, 1, 1e-5);
    }
    assert_true(rp_stone_ray(stone, rp_v3(0, 0, 0), rp_v3(0, 2, 0), &hit));
    assert_near(hit.distance, -HALF.y, 1e-5);
    assert_false(rp_stone_ray(stone, rp_v3(0, 0, 1), rp_v3(0, 0, 0.21f), &hit));
    rp_arena_free(&arena);
}

typedef struct sum {
    double area;
    int pieces;
} sum;

static void add_up(void *context, rp_stone_piece piece)
{
    sum *total = context;
    total->area += piece.area;
    total->pieces++;
}

TEST(a_ball_takes_exactly_a_disc_out_of_a_plane_however_it_is_cut_up)
{
    rp_mesh mesh = {0};
    extrude(&mesh, (const rp_vec2[]){{0, -2}, {0, 2}}, 2);
    for (int cuts = 0; cuts < 7; cuts++) {
        rp_arena arena = {0};
        sum total = {0};
        rp_stone_visit(rp_stone_build(&mesh, &arena), rp_v3(0.03f, 0.11f, 0.12f), 0.2f, add_up,
                       &total);
        assert_near(total.area, RP_PI * (0.04 - 0.0144), 1e-5);
        rp_arena_free(&arena);
        subdivide(&mesh);
    }
    rp_mesh_free(&mesh);
}

static int tried_on_wall(float half_width, float cell, int *touched)
{
    rp_arena arena = {0};
    rp_mesh mesh = {0};
    bumpy_wall(&mesh, half_width, cell);
    const rp_stone *stone = rp_stone_build(&mesh, &arena);
    sum total = {0};
    int tried = 0;
    for (int i = -5; i < 5; i++) {
        rp_stone_point hit;
        assert_true(rp_stone_nearest(stone, rp_v3(i * 0.03f, i * 0.02f, 0), 1, &hit));
        tried += rp_stone_visit(stone, hit.point, RP_GRIP_RADIUS, add_up, &total);
    }
    *touched = total.pieces;
    rp_mesh_free(&mesh);
    rp_arena_free(&arena);
    return tried;
}

TEST(a_query_tries_a_few_triangles_for_each_that_it_touches_however_many_there_are)
{
    static const float walls[][2] = {{0.3f, 0.02f}, {3, 0.02f}, {0.3f, 0.005f}, {0.3f, 0.002f}};
    for (int i = 0; i < RP_COUNT(walls); i++) {
        int touched, tried = tried_on_wall(walls[i][0], walls[i][1], &touched);
        print_message("touched %d, tried %d\n", touched, tried);
        assert_between(tried, touched, 2 * touched);
    }
}

TEST(a_mesh_with_nothing_in_it_or_no_area_answers_no)
{
    rp_arena arena = {0};
    rp_mesh mesh = {0};
    rp_stone_point found;
    for (int i = 0; i < 2; i++) {
        const rp_stone *stone = rp_stone_build(&mesh, &arena);
        assert_false(rp_stone_nearest(stone, rp_v3(0, 0, 0), 9, &found));
        assert_false(rp_stone_ray(stone, rp_v3(0, 1, 0), rp_v3(0, -1, 0), &found));
        const rp_boulder *boulder = rp_boulder_build(&(rp_boulder_desc){.mesh = &mesh}, &arena);
        assert_false(rp_ascent_find(boulder, 1.8f, &arena)->found);
        rp_mesh_facet(&mesh, rp_v3(0, 0, 0), rp_v3(1, 0, 0), rp_v3(2, 0, 0), (rp_color){0});
    }
    rp_mesh_free(&mesh);
    rp_arena_free(&arena);
}

TEST(a_wary_gap_map_finds_no_air_behind_a_flap_that_faces_into_the_stone)
{
    const rp_pose flap = {.position = {0, 5, 0.99f}};
    rp_arena arena = {0};
    rp_mesh mesh = {0};
    rp_mesh_box(&mesh, (rp_pose){.position = {0, 5, 0}}, rp_v3(1, 1, 1), (rp_color){0});
    rp_mesh_box(&mesh, flap, rp_v3(0.03f, 0.03f, 0.002f), (rp_color){0});
    rp_gap_map *map = rp_gap_map_build_wary(rp_stone_build(&mesh, &arena), 0.01f, 0.5f, &arena);
    for (int centimetres = 3; centimetres < 30; centimetres++) {
        float off = centimetres / 100.0f;
        assert_near(rp_gap_map_at(map, rp_v3(0.005f, 5, 0.988f - off), NULL), -off, 1e-3);
        assert_near(rp_gap_map_at(map, rp_v3(0.005f, 5, 1 + off), NULL), off, 1e-3);
    }
    rp_mesh_free(&mesh);
    rp_arena_free(&arena);
}

TEST(a_gap_map_is_close_and_does_not_depend_on_what_was_asked_before)
{
    rp_arena arena = {0};
    rp_vec3 middle = {0, 5, 0};
    const rp_stone *stone = box(middle, &arena);
    const float cell = 0.01f; /* so that its corners evict each other */
    rp_gap_map *used = rp_gap_map_build(stone, cell, 1, &arena);
    rp_gap_map *other = rp_gap_map_build(stone, cell, 1, &arena);
    enum { POINTS = 2000 };
    rp_vec3 points[POINTS];
    float gaps[POINTS];
    rp_random random = rp_random_seeded(2, 0);
    for (int i = 0; i < POINTS; i++) {
        points[i] = anywhere(&random, 0.7f);
        gaps[i] = rp_gap_map_at(used, rp_add(points[i], middle), NULL);
        assert_near(gaps[i], box_gap(points[i], HALF), cell / 2);
    }
    for (int i = POINTS; i-- > 0;)
        assert_true(rp_gap_map_at(other, rp_add(points[i], middle), NULL) == gaps[i]);
    rp_vec3 way_out;
    assert_near(rp_gap_map_at(used, rp_v3(9, 0.25f, 9), &way_out), 0.25, 0);
    assert_near(way_out.y, 1, 0);
    rp_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_point_has_a_boxs_own_signed_distance),
        cmocka_unit_test(outside_is_outside_all_round_a_knife_edge),
        cmocka_unit_test(a_flap_that_is_folded_the_wrong_way_puts_no_rock_in_the_air),
        cmocka_unit_test(no_ray_slips_between_triangles_and_each_stops_at_the_first),
        cmocka_unit_test(a_ball_takes_exactly_a_disc_out_of_a_plane_however_it_is_cut_up),
        cmocka_unit_test(
            a_query_tries_a_few_triangles_for_each_that_it_touches_however_many_there_are),
        cmocka_unit_test(a_mesh_with_nothing_in_it_or_no_area_answers_no),
        cmocka_unit_test(a_wary_gap_map_finds_no_air_behind_a_flap_that_faces_into_the_stone),
        cmocka_unit_test(a_gap_map_is_close_and_does_not_depend_on_what_was_asked_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
