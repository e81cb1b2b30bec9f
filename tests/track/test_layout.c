/* Each shape's course, against figures worked out by hand. */
#include "survey.h"

static survey open_text(const char *yaml)
{
    return survey_open(track_from(yaml, NULL));
}

static void assert_at(rp_vec3 point, float x, float y, float z)
{
    if (rp_distance(point, rp_v3(x, y, z)) > 0.05f)
        fail_msg("%g, %g, %g is not %g, %g, %g", point.x, point.y, point.z, x, y, z);
}

/* Where a ray first meets a wall. */
static rp_vec3 wall_on(const survey *s, rp_vec3 from, rp_vec3 to)
{
    rp_hit hit;
    assert_true(rp_physics_ray(s->physics, from, to, &hit));
    assert_int_equal(hit.body.id, s->solids.walls.id);
    return hit.point;
}

static rp_vec3 facing(rp_pose pose)
{
    return rp_rotate(pose.rotation, rp_v3(0, 0, -1));
}

static rp_ground ground_under(const survey *s, racing_spot spot)
{
    rp_footing footing;
    assert_false(
        isnan(survey_footing(s, spot, racing_course_pose(s->course, spot).position, &footing)));
    return footing.ground;
}

static float tightest_between(const racing_course *course, float from, float to)
{
    float greatest = 0;
    for (int i = (int)(from / course->spacing); i < (int)(to / course->spacing); i++)
        greatest = rp_max(greatest, fabsf(course->samples[i].curvature));
    return 1 / greatest;
}

TEST(the_speedway_is_two_straights_and_two_banked_left_turns)
{
    survey s = survey_open(track_shipped("speedway"));
    const racing_course *course = s.course;
    const float turn = 75 * RP_PI;
    assert_near(course->length, 2 * 260 + 2 * turn, 0.05);
    assert_at(course->samples[0].point, -75, 0, 0);
    assert_at(course->samples[0].forward, 0, 0, 1);
    assert_at(course->samples[0].left, 1, 0, 0);

    racing_sample apex = racing_course_at(course, 130 + turn / 2);
    assert_near(apex.curvature, 1 / 75.0, 1e-4);
    assert_near(apex.bank / RP_DEGREE, 14, 0.01);
    assert_at(apex.point, 0, 2.244f, 205); /* 9 m × tan 14° */
    assert_at(racing_course_pose(course, (racing_spot){130 + turn / 2, -9}).position, 0, 4.488f,
              214);
    assert_at(racing_course_pose(course, (racing_spot){130 + turn / 2, 18}).position, 0, 0, 187);
    assert_near(racing_course_at(course, 130 - 22).bank, 0, 1e-4);
    assert_near(racing_course_at(course, 130).bank / RP_DEGREE, 7, 0.5);
    assert_near(racing_course_at(course, 130 + 22).bank / RP_DEGREE, 14, 0.01);

    assert_at(wall_on(&s, rp_v3(-75, 1, 9), rp_v3(-99, 1, 9)), -84.4f, 1, 9);
    assert_at(wall_on(&s, rp_v3(-99, 1, 9), rp_v3(-75, 1, 9)), -85, 1, 9);
    assert_at(wall_on(&s, rp_v3(-75, 1, 9), rp_v3(0, 1, 9)), -55.6f, 1, 9);
    assert_at(wall_on(&s, rp_v3(-84.7f, 9, 9), rp_v3(-84.7f, 0, 9)), -84.7f, 1.2f, 9);
    survey_close(&s);
}

TEST(a_loops_grid_is_in_pairs_with_pole_on_the_left)
{
    survey s = survey_open(track_shipped("speedway"));
    assert_at(racing_grid_pose(s.course, 0, 24).position, -75 + 0.19f * 18, 0, -8);
    assert_at(racing_grid_pose(s.course, 1, 24).position, -75 - 0.19f * 18, 0, -8);
    assert_at(racing_grid_pose(s.course, 22, 24).position, -75 + 0.19f * 18, 0, -8 - 11 * 9);
    assert_at(facing(racing_grid_pose(s.course, 5, 24)), 0, 0, 1);
    survey_close(&s);
}

TEST(a_pit_needs_an_apron_of_over_three_metres)
{
    survey s = survey_open(track_shipped("speedway"));
    float line = s.course->length;
    assert_true(racing_is_in_pit(s.course, (racing_spot){line - 116, 9.5f}));
    assert_true(racing_is_in_pit(s.course, (racing_spot){line - 13, 18}));
    assert_false(racing_is_in_pit(s.course, (racing_spot){line - 118, 12}));
    assert_false(racing_is_in_pit(s.course, (racing_spot){line - 11, 12}));
    assert_false(racing_is_in_pit(s.course, (racing_spot){line - 50, 8.5f}));
    survey_close(&s);

    static const char *const PITLESS[] = {"apron: 3", "{event: drag, apron: 10}",
                                          "{event: derby, apron: 10}",
                                          "{radius: 20, straight: 20, width: 34, apron: 10}"};
    for (int i = 0; i < RP_COUNT(PITLESS); i++) {
        s = open_text(PITLESS[i]);
        assert_false(s.course->has_pit);
        survey_close(&s);
    }
}

TEST(kerbs_line_the_inside_of_bends_under_70_m_with_no_apron)
{
    static const struct {
        const char *yaml;
        int kerb;
    } CASES[] = {{"radius: 68", 1},
                 {"radius: 72", 0},
                 {"{radius: 40, apron: 1}", 0},
                 {"{shape: points, points: [[0, 0], [-45, 45], [-90, 0], [-45, -45]]}", -1}};
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        survey s = open_text(CASES[i].yaml);
        assert_int_equal(racing_course_at(s.course, s.course->length / 4).kerb, CASES[i].kerb);
        assert_int_equal(s.course->samples[0].kerb, rp_min_int(CASES[i].kerb, 0));
        survey_close(&s);
    }
}

TEST(banking_is_full_at_four_fifths_of_the_greatest_curvature)
{
    /* Near enough an ellipse, whose ends are eight times as curved as its sides. */
    racing_track *track = track_from("bank: 20", NULL);
    track->shape = RACING_SHAPE_POINTS;
    for (; track->point_count < 200; track->point_count++) {
        float angle = 2 * RP_PI * track->point_count / 200;
        track->points[track->point_count] =
            (racing_point){.x = 200 * rp_cos(angle), .z = 400 * rp_sin(angle)};
    }
    survey s = survey_open(track);
    assert_near(s.course->samples[0].bank / RP_DEGREE, -20 / (8 * 0.8), 0.2);
    assert_near(racing_course_at(s.course, s.course->length / 4).bank / RP_DEGREE, -20, 0.1);
    survey_close(&s);
}

TEST(a_strip_has_staging_eight_lanes_a_run_off_and_an_end_wall)
{
    survey s = survey_open(track_shipped("quarter_mile"));
    assert_near(s.course->length, 30 + 402 + 260, 0.01);
    assert_at(racing_course_at(s.course, s.course->start).point, 0, 0, 0);
    assert_at(racing_course_at(s.course, s.course->finish).point, 0, 0, 402);
    for (int lane = 0; lane < 8; lane++)
        assert_at(racing_grid_pose(s.course, lane, 8).position, 14 - 4 * lane, 0, -2.8f);
    assert_at(wall_on(&s, rp_v3(3, 1.9f, 600), rp_v3(3, 1.9f, 700)), 3, 1.9f, 662);
    assert_at(wall_on(&s, rp_v3(3, 1, 0), rp_v3(3, 1, -50)), 3, 1, -30);
    survey_close(&s);
}

TEST(an_arena_is_an_ellipse_with_its_cars_six_metres_inside_the_wall)
{
    survey s = survey_open(track_shipped("scrapyard_bowl"));
    assert_near(s.course->length, 196.05, 0.05);
    assert_near(wall_on(&s, rp_v3(0, 1, 0), rp_v3(50, 1, 0)).x, 36, 0.05);
    assert_near(wall_on(&s, rp_v3(50, 1, 0), rp_v3(0, 1, 0)).x, 36.8, 0.05);
    assert_near(wall_on(&s, rp_v3(0, 1, 0), rp_v3(0, 1, -50)).z, -26, 0.05);
    for (int slot = 0; slot < 12; slot++) {
        rp_pose car = racing_grid_pose(s.course, slot, 12);
        racing_spot spot = racing_follow(s.course, car.position, (racing_spot){0});
        assert_near(racing_wall_room(s.course, spot), 6, 0.05);
        assert_near(racing_ahead(s.course, s.course->length * slot / 12, spot.along), 0, 0.1);
        assert_near(rp_dot(facing(car), rp_unit(car.position)), -1, 1e-4);
    }
    for (int degrees = 0; degrees < 360; degrees++)
        wall_on(&s, rp_v3(3, 0.5f, 2),
                rp_add_scaled(rp_v3(3, 0.5f, 2), rp_heading(degrees * RP_DEGREE), 50));
    survey_close(&s);
}

TEST(wheels_find_the_ground_that_the_file_names)
{
    survey s = open_text("{event: derby, ground: mud}");
    assert_int_equal(ground_under(&s, (racing_spot){10, 10}), RP_GROUND_MUD);
    survey_close(&s);
    s = open_text(
        "{shape: stage, width: 10, ground: snow, verge: dirt, points: [[0, 0], [0, 300]]}");
    assert_int_equal(ground_under(&s, (racing_spot){100, -4.9f}), RP_GROUND_SNOW);
    assert_int_equal(ground_under(&s, (racing_spot){100, -5.1f}), RP_GROUND_DIRT);
    survey_close(&s);
}

TEST(a_curve_runs_through_its_points_with_their_heights_and_widths)
{
    survey s =
        open_text("{shape: stage, points: [[0, 0], [0, 100, 5, 10], [80, 160, 9], [90, 300, 2]]}");
    for (int i = 0; i < 4; i++) {
        racing_point given = s.course->track->points[i];
        racing_spot spot = racing_locate(s.course, rp_v3(given.x, given.y, given.z));
        racing_sample road = racing_course_at(s.course, spot.along);
        assert_at(road.point, given.x, given.y, given.z);
        assert_near(road.half_width, i == 1 ? 5 : 9, 0.02);
    }
    survey_close(&s);
    s = open_text("{shape: points, points: [[7, 3, 9], [0, 100, 5], [80, 160, 9], [90, 0, 2]]}");
    assert_at(s.course->samples[0].point, 7, 0, 3);
    survey_close(&s);
}

TEST(a_stage_has_its_marks_and_hills_that_start_clear_of_the_road)
{
    survey s =
        open_text("{shape: stage, width: 10, hills: 20, points: [[0, 0, 50], [0, 1000, 50]]}");
    const racing_course *course = s.course;
    assert_near(course->start, 90, 0);
    assert_near(course->finish, 960, 0.01);
    assert_at(racing_grid_pose(course, 0, 10).position, 0, 50, 87.2f);
    assert_at(racing_grid_pose(course, 9, 10).position, 0, 50, 87.2f - 72);
    assert_false(course->samples[100].has_walls);
    assert_between(course->terrain.x, -150, -145);
    assert_between(course->terrain.z + (course->terrain.rows - 1) * course->terrain.square, 1140,
                   1145);
    float beside = 0, afar = 0;
    for (int z = 0; z < 1000; z += 5) {
        beside = rp_max(beside, fabsf(racing_ground_height(course, 7, z) - 50));
        afar = rp_max(afar, fabsf(racing_ground_height(course, 46, z) - 50));
    }
    assert_between(beside, 0, 0.25);
    assert_between(afar, 10, 20);
    survey_close(&s);
}

TEST(trees_and_rocks_stand_solid_in_their_bands)
{
    survey s = open_text("{shape: stage, width: 10, trees: 0.8, points: [[0, 0], [0, 2040]]}");
    int counts[2] = {0};
    for (int i = 0; i < s.course->obstacle_count; i++) {
        racing_obstacle it = s.course->obstacles[i];
        counts[it.kind] += it.foot.z < 2000;
        if (it.kind == RACING_TREE)
            assert_between(fabsf(it.foot.x) - 5, 4, 22);
        else
            assert_between(fabsf(it.foot.x) - 5 - it.radius, 1.8, 5.8);
        assert_near(it.foot.y, racing_ground_height(s.course, it.foot.x, it.foot.z), 0.01);
        rp_hit hit;
        assert_true(rp_physics_ray(s.physics, rp_add(it.foot, rp_v3(0, 9, 0)), it.foot, &hit));
        assert_int_not_equal(hit.body.id, s.solids.ground.id);
    }
    assert_between(counts[RACING_TREE], 390, 400); /* one every 10 m, on each side */
    assert_between(counts[RACING_ROCK], 75, 125);
    survey_close(&s);
}

TEST(the_drift_loop_has_flowing_bends_and_one_hairpin)
{
    survey s = survey_open(track_shipped("harbour_drift"));
    assert_near(s.course->length, 1250, 25);
    assert_between(tightest_between(s.course, 0, 110), 100, INFINITY);
    assert_between(tightest_between(s.course, 0, s.course->length - 110), 16, 22);
    assert_between(tightest_between(s.course, s.course->length - 110, s.course->length), 9, 11);
    survey_close(&s);
}

TEST(the_forest_stage_has_a_crest_to_jump)
{
    survey s = survey_open(track_shipped("forest_stage"));
    assert_near(s.course->length, 1425, 15);
    assert_near(tightest_between(s.course, 0, s.course->length), 31, 3);
    assert_near(racing_course_at(s.course, 546).forward.y, 0.13, 0.02);
    assert_near(racing_course_at(s.course, 567).forward.y, -0.16, 0.02);
    survey_close(&s);
}

/* Along each of several lines, on the road and off it, in steps of 10 cm. */
TEST(footing_has_no_steps_in_it)
{
    const char *ids[] = {"speedway", "forest_stage"};
    for (int i = 0; i < RP_COUNT(ids) * 5; i++) {
        survey s = {0};
        s.course = racing_course_build(track_shipped(ids[i / 5]), &s.arena);
        racing_spot spot = {0};
        rp_footing last = {0}, footing;
        float last_height = NAN;
        for (int step = 0; step < 10 * (s.course->length + 20 * s.course->is_closed); step++) {
            float weave = rp_sin(step * 0.004f + i) * (s.course->is_closed ? 9 : 12);
            rp_vec3 point =
                racing_course_pose(s.course,
                                   (racing_spot){step * 0.1f, weave + 4 * s.course->is_closed})
                    .position;
            spot = racing_follow(s.course, point, spot);
            float height = survey_footing(&s, spot, point, &footing);
            if (step > 0) {
                assert_near(height, last_height, 0.04);
                assert_between(rp_dot(footing.normal, last.normal), rp_cos(15 * RP_DEGREE), 1.001);
            }
            last = footing;
            last_height = height;
        }
        rp_arena_free(&s.arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_speedway_is_two_straights_and_two_banked_left_turns),
        cmocka_unit_test(a_loops_grid_is_in_pairs_with_pole_on_the_left),
        cmocka_unit_test(a_pit_needs_an_apron_of_over_three_metres),
        cmocka_unit_test(kerbs_line_the_inside_of_bends_under_70_m_with_no_apron),
        cmocka_unit_test(banking_is_full_at_four_fifths_of_the_greatest_curvature),
        cmocka_unit_test(a_strip_has_staging_eight_lanes_a_run_off_and_an_end_wall),
        cmocka_unit_test(an_arena_is_an_ellipse_with_its_cars_six_metres_inside_the_wall),
        cmocka_unit_test(wheels_find_the_ground_that_the_file_names),
        cmocka_unit_test(a_curve_runs_through_its_points_with_their_heights_and_widths),
        cmocka_unit_test(a_stage_has_its_marks_and_hills_that_start_clear_of_the_road),
        cmocka_unit_test(trees_and_rocks_stand_solid_in_their_bands),
        cmocka_unit_test(the_drift_loop_has_flowing_bends_and_one_hairpin),
        cmocka_unit_test(the_forest_stage_has_a_crest_to_jump),
        cmocka_unit_test(footing_has_no_steps_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
