/* Shipped, awkward, generated and scribbled tracks all make courses that can be raced. */
#include "survey.h"

#include "base/fields.h"
#include "data/mood.h"
#include <rumpus/random.h>

#define EIGHT "[[0, 0], [100, 100], [200, 0], [100, -100], [-100, 100], [-200, 0], [-100, -100]]"

TEST(the_shipped_tracks_can_be_raced)
{
    const char *ids[] = {"speedway", "harbour_drift", "quarter_mile", "scrapyard_bowl",
                         "forest_stage"};
    for (int i = 0; i < RP_COUNT(ids); i++)
        assert_raceable(track_shipped(ids[i]), ids[i]);
}

TEST(awkward_tracks_can_be_raced)
{
    static const char *const TRACKS[][2] = {
        {"a banked eight that crosses at its line", "{shape: points, bank: 15, points: " EIGHT "}"},
        {"a stage that crosses itself", "{shape: stage, apron: 5, trees: 1, points: " EIGHT "}"},
        {"a stage that curls under itself", "{shape: stage, points: [[0, 0], [0, 200], [10, 215], "
                                            "[20, 205], [10, 195], [-100, 190]]}"},
        {"a stage that turns straight back", "{shape: stage, points: [[0, 0], [0, 300], [0, 0]]}"},
        {"a loop of points in a line",
         "{shape: points, points: [[0, 0], [0, 100], [0, 200], [0, 300]]}"},
        {"a wide road with an apron, folded flat",
         "{shape: points, width: 30, apron: 8, points: [[0, 0], [0, 200], [6, 260], [12, 200], "
         "[14, 100], [200, 60], [200, -150], [0, -150]]}"},
        {"switchbacks up a cliff",
         "{shape: stage, width: 8, hills: 40, points: [[0, 0, 0], [0, 150, 12], [6, 156, 13], [12, "
         "150, 14], [12, 60, 22], [18, 54, 23], [24, 60, 24], [24, 200, 36]]}"},
        {"repeated points", "{shape: points, points: [[0, 0], [0, 0], [0, 90], [0, 90.1], [90, "
                            "90], [90, 0], [0, 0]]}"},
        {"a tiny loop", "{shape: points, points: [[0, 0], [0, 1], [1, 1], [1, 0]]}"},
        {"a tiny stage up a wall", "{shape: stage, points: [[0, 0], [0, 1, 9000]]}"},
        {"an oval too small for its road",
         "{radius: 20, straight: 20, width: 40, apron: 20, bank: 30}"},
        {"the largest oval", "{radius: 400, straight: 1000, width: 8, bank: 30, wall: 0.4}"},
        {"the narrowest strip", "{event: drag, width: 8, length: 60}"},
        {"the smallest pen", "{event: derby, size: [30, 30]}"},
        {"a narrow pen", "{event: derby, size: [30, 95]}"},
        {"the narrowest pen", "{event: derby, size: [300, 30]}"},
    };
    for (int i = 0; i < RP_COUNT(TRACKS); i++)
        assert_raceable(track_from(TRACKS[i][1], NULL), TRACKS[i][0]);
}

TEST(a_crossing_is_a_bridge_and_a_car_keeps_to_its_own_level)
{
    survey s = survey_open(track_from("{shape: points, points: " EIGHT "}", NULL));
    const racing_course *course = s.course;
    racing_spot under = racing_locate(course, rp_v3(0, 0.6f, 0)),
                over = racing_locate(course, rp_v3(0, 7, 0));
    assert_near(racing_ahead(course, 0, under.along), 0, 0.1);
    assert_near(over.along, course->length / 2, 0.5);
    assert_false(racing_course_at(course, under.along).is_bridge);
    racing_sample deck = racing_course_at(course, over.along);
    assert_true(deck.is_bridge);
    assert_near(deck.half_width, 9, 0);
    rp_footing footing;
    assert_near(survey_footing(&s, over, deck.point, &footing), 6.5, 0.3);
    assert_near(survey_footing(&s, under, rp_v3(0, 0, 0), &footing), 0, 0.01);
    assert_near(racing_follow(course, rp_v3(0, 0.6f, 0), over).along, over.along, 0.1);
    for (int i = 0; i < course->count; i++)
        assert_between(course->samples[i].forward.y, -0.081, 0.081);
    survey_close(&s);
}

TEST(a_car_that_strays_towards_another_stretch_stays_on_its_own)
{
    survey s =
        survey_open(track_from("{shape: stage, width: 8, points: [[0, 0], [0, 100], [0, 180], [0, "
                               "200], [10, 210], [20, 200], [20, 180], [20, 100], [20, 0]]}",
                               NULL));
    rp_vec3 stray = rp_v3(18, 0.5f, 50);
    racing_spot own = racing_follow(s.course, stray, (racing_spot){48, 15}),
                nearest = racing_locate(s.course, stray);
    assert_near(own.along, 50, 0.05);
    assert_near(own.across, 18, 0.05);
    assert_near(racing_edge_room(s.course, own), -14, 0.05);
    assert_near(nearest.along, s.course->length - 50, 0.05);
    assert_near(nearest.across, 2, 0.05);
    survey_close(&s);
}

TEST(a_hairpin_tighter_than_its_road_is_opened_and_keeps_its_length)
{
    const racing_track *track = track_from("{shape: stage, width: 24, points: [[0, 0], [0, 200], "
                                           "[0, 296], [2, 300], [4, 296], [30, 200], [90, 0]]}",
                                           NULL);
    assert_raceable(track, "the hairpin");
    survey s = survey_open(track);
    assert_near(s.course->length, racing_points_length(track), 6);
    racing_sample apex = racing_course_at(s.course, 300);
    assert_between(1 / apex.curvature, 8, 11);
    assert_between(apex.half_width, 5, 1 / apex.curvature - 1.9);
    assert_false(apex.is_bridge);
    assert_near(rp_distance(racing_course_at(s.course, 200).point, rp_v3(0, 0, 200)), 0, 0.3);
    assert_near(racing_course_at(s.course, 100).half_width, 12, 0);
    survey_close(&s);
}

TEST(a_stage_of_25_km_can_be_raced)
{
    racing_track *track = track_from("{width: 9, hills: 20}", NULL);
    track->shape = RACING_SHAPE_STAGE;
    for (int i = 0; i < RACING_MAX_POINTS; i++)
        track->points[track->point_count++] =
            (racing_point){.x = 200 * rp_sin(i * 0.04f), .z = i * 3.0f, .y = i * 0.4f};
    assert_between(racing_points_length(track), 25000, 26000);
    assert_raceable(track, "25 km");
}

/* From a range, and often one of its ends. */
static float extreme(rp_random *random, float low, float high)
{
    float span = high - low;
    return rp_clamp(rp_random_range(random, low - span / 3, high + span / 8), low, high);
}

/* Any values in range, with points thrown down anywhere and now and then repeated. */
static const racing_track *scribble(uint32_t seed)
{
    static const racing_shape SHAPES[] = {
        RACING_SHAPE_POINTS, RACING_SHAPE_STAGE, RACING_SHAPE_OVAL,   RACING_SHAPE_POINTS,
        RACING_SHAPE_STAGE,  RACING_SHAPE_ARENA, RACING_SHAPE_POINTS, RACING_SHAPE_STRIP};
    racing_track *track = track_from("{}", NULL);
    rp_random random = rp_random_seeded(seed, 0);
    for (int i = 0; i < racing_track_schema.field_count; i++) {
        const rp_field *field = &racing_track_schema.fields[i];
        float *values = rp_field_write(field, track, 0);
        for (int part = 0; part < rp_field_float_count(field); part++)
            values[part] = extreme(&random, (float)field->min, (float)field->max);
    }
    track->shape = SHAPES[seed % RP_COUNT(SHAPES)];
    track->point_count = 2 + rp_random_below(&random, 9);
    float size = rp_random_range(&random, 20, 400);
    for (racing_point *point = track->points; point < track->points + track->point_count; point++) {
        point->x = rp_random_range(&random, 0, size);
        point->z = rp_random_range(&random, 0, size);
        point->y = rp_random_range(&random, 0, size / 10);
        if (point > track->points && rp_random_chance(&random, 0.1f))
            *point = track->points[rp_random_below(&random, point - track->points)];
    }
    return track;
}

TEST(any_track_in_range_is_sound_and_few_are_too_tangled_to_race)
{
    const int count = 48;
    int tangled = 0;
    for (int seed = 0; seed < count; seed++) {
        survey s = survey_open(scribble(seed));
        rp_error fault;
        if (!survey_is_sound(&s, &fault))
            fail_msg("scribble %d: %s", seed, fault.message);
        racing_shape shape = s.course->track->shape;
        if (!survey_is_raceable(&s, &fault)) {
            print_message("scribble %d: %s\n", seed, fault.message);
            assert_true(shape == RACING_SHAPE_POINTS || shape == RACING_SHAPE_STAGE);
            tangled++;
        }
        survey_close(&s);
    }
    assert_between(tangled, 0, count / 16.0);
}

typedef struct character {
    float left, right; /* the greatest curvature each way */
    float steepest;
    bool has_bridge;
} character;

static character character_of(const racing_course *course)
{
    character c = {0};
    for (const racing_sample *at = course->samples; at < course->samples + course->count; at++) {
        c.left = rp_max(c.left, at->curvature);
        c.right = rp_max(c.right, -at->curvature);
        c.steepest = rp_max(c.steepest, fabsf(at->forward.y));
        c.has_bridge |= at->is_bridge;
        assert_between(at->half_width, course->track->width / 2 - 0.5f, course->track->width / 2);
    }
    return c;
}

static void assert_has_labels(const racing_track *track)
{
    rp_mood mood;
    rp_error error;
    assert_true(rp_mood_find(track->mood, &mood, &error));
    assert_true(track->name[0] && track->about[0]);
}

TEST(even_seeds_are_varied_circuits)
{
    int banked = 0, pits = 0, eights = 0;
    for (uint32_t seed = 0; seed < 120; seed += 2) {
        rp_arena arena = {0};
        const racing_course *course = racing_course_build(track_of_seed(seed), &arena);
        const racing_track *track = course->track;
        character c = character_of(course);
        assert_true(course->is_closed && track->event == RACING_OVAL);
        assert_between(course->length, 800, 2500);
        assert_between(track->width, 10, 18);
        assert_between(1 / rp_max(c.left, c.right), 9, 35);
        assert_between(1 / rp_min(c.left, c.right), 9, 110);
        assert_int_equal(course->has_pit, track->apron > 0);
        assert_int_equal(c.has_bridge, strstr(track->about, "eight") != NULL);
        assert_has_labels(track);
        banked += track->bank > 0;
        pits += course->has_pit;
        eights += c.has_bridge;
        if (seed < 24)
            assert_raceable(track, track->name);
        rp_arena_free(&arena);
    }
    assert_between(banked, 10, 30);
    assert_between(pits, 10, 30);
    assert_between(eights, 4, 15);
}

TEST(odd_seeds_are_stages_with_hairpins_and_crests)
{
    unsigned grounds = 0;
    for (uint32_t seed = 1; seed < 16; seed += 2) {
        survey s = survey_open(track_of_seed(seed));
        character c = character_of(s.course);
        rp_error fault;
        if (!survey_is_sound(&s, &fault) || !survey_is_raceable(&s, &fault))
            fail_msg("seed %u: %s", seed, fault.message);
        assert_int_equal(s.course->track->event, RACING_RALLY);
        assert_between(s.course->length, 1000, 2500);
        assert_between(1 / rp_max(c.left, c.right), 9, 20);
        assert_between(c.steepest, 0.06, 0.25);
        assert_false(c.has_bridge);
        assert_has_labels(s.course->track);
        grounds |= 1u << s.course->track->ground;
        survey_close(&s);
    }
    assert_int_equal(grounds, 1u << RP_GROUND_TARMAC | 1u << RP_GROUND_GRAVEL |
                                  1u << RP_GROUND_DIRT | 1u << RP_GROUND_SNOW);
}

/* Players share seeds, and records are kept by a track's shape. */
TEST(a_seed_makes_the_same_track_in_every_version)
{
    uint64_t hashes[2] = {0};
    rp_schema generated = racing_track_schema;
    generated.field_count--; /* the last is `pit`, which no seed uses */
    for (uint32_t seed = 0; seed < 100; seed++) {
        const racing_track *track = track_of_seed(seed);
        assert_near(track->pit, 0, 0);
        hashes[seed % 2] = rp_schema_hash(&generated, track, hashes[seed % 2]);
    }
    assert_int_equal(hashes[0], 0xab26c6d38c777e3b);
    assert_int_equal(hashes[1], 0x79dbb1fd2c034b96);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_tracks_can_be_raced),
        cmocka_unit_test(awkward_tracks_can_be_raced),
        cmocka_unit_test(a_crossing_is_a_bridge_and_a_car_keeps_to_its_own_level),
        cmocka_unit_test(a_car_that_strays_towards_another_stretch_stays_on_its_own),
        cmocka_unit_test(a_hairpin_tighter_than_its_road_is_opened_and_keeps_its_length),
        cmocka_unit_test(a_stage_of_25_km_can_be_raced),
        cmocka_unit_test(any_track_in_range_is_sound_and_few_are_too_tangled_to_race),
        cmocka_unit_test(even_seeds_are_varied_circuits),
        cmocka_unit_test(odd_seeds_are_stages_with_hairpins_and_crests),
        cmocka_unit_test(a_seed_makes_the_same_track_in_every_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
