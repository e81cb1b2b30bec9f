/* Reading track files, and what becomes of a track afterwards. */
#include "survey.h"

#include "data/load.h"
#include "data/write.h"
#include "games/racing/sim/racing.h"
#include "net/party.h"
#include "party/levels.h"
#include "party/rule_files.h"
#include "support/run.h"
#include <stdio.h>
#include <stdlib.h>

#define SQUARE "points: [[0, 0], [0, 100], [100, 100], [100, 0]]\n"

/* The file must give one warning that has those words, or for NULL none. */
static const racing_track *read_warned(const char *yaml, const char *words)
{
    rp_report report = {0};
    const racing_track *track = track_from(yaml, &report);
    if (report.count != (words != NULL))
        fail_msg("%.200s\ngives %d warnings: %s", yaml, report.count,
                 report.count ? report.problems[0].message : "");
    if (words)
        assert_contains(report.problems[0].message, words);
    rp_report_free(&report);
    return track;
}

static uint64_t hash_of(const racing_track *track)
{
    return rp_schema_hash(&racing_track_schema, track, 0);
}

TEST(all_keys_have_defaults)
{
    rp_error error;
    assert_true(rp_schema_verify(&racing_track_schema, &error));
    assert_int_equal(racing_track_schema.field_count, 21);
    uint64_t left_out = hash_of(read_warned("{}", NULL));
    assert_int_equal(
        left_out,
        hash_of(read_warned(
            "{name: '', about: '', event: oval, order: 100, mood: golden_hour, shape: oval, "
            "straight: 260, radius: 75, length: 402, points: [], size: [70, 50], width: 18, bank: "
            "0, "
            "apron: 0, pit: 0, wall: 1.2, laps: 5, ground: tarmac, verge: grass, hills: 6, trees: "
            "0.6}",
            NULL)));
}

TEST(a_number_is_clamped_to_its_range)
{
    static const struct {
        const char *key;
        double low, high;
    } RANGES[] = {{"straight", 20, 1000}, {"radius", 20, 400}, {"length", 60, 2000},
                  {"width", 8, 40},       {"bank", 0, 30},     {"apron", 0, 20},
                  {"pit", 0, 20},         {"wall", 0.4, 4},    {"laps", 1, 99},
                  {"hills", 0, 40},       {"trees", 0, 1}};
    for (int i = 0; i < 2 * RP_COUNT(RANGES); i++) {
        double limit = i % 2 ? RANGES[i / 2].high : RANGES[i / 2].low;
        char at[64], past[64];
        snprintf(at, sizeof at, "%s: %g", RANGES[i / 2].key, limit);
        snprintf(past, sizeof past, "%s: %g", RANGES[i / 2].key, limit + (i % 2 ? 1 : -1));
        uint64_t at_limit = hash_of(read_warned(at, NULL));
        assert_int_equal(hash_of(read_warned(past, "outside")), at_limit);
    }
    assert_near(read_warned("size: [80, 301]", "size[1] is 301")->size.y, 300, 0);
}

TEST(what_cannot_be_read_warns_and_keeps_the_default)
{
    static const char *const CASES[][2] = {
        {"widht: 12", "width"},
        {"width: wide", "width must be a number"},
        {"bank: .nan", "bank must be a number"},
        {"size: 60", "size must be [x, z]"},
        {"size: [60, 40, 20]", "size must be [x, z]"},
        {"size: [60, big]", "size[1] must be a number"},
        {"points: 4", "points must be a list"},
        {"name: [a, b]", "name must be text"},
        {"verge: [mud]", "verge must be a name"},
        {"order: first", "order must be a whole number"},
        {"laps: true", "laps must be a whole number"},
        {"event: slalom", "event cannot be"},
        {"shape: square", "shape cannot be"},
    };
    uint64_t defaults = hash_of(read_warned("{}", NULL));
    for (int i = 0; i < RP_COUNT(CASES); i++)
        assert_int_equal(hash_of(read_warned(CASES[i][0], CASES[i][1])), defaults);
}

TEST(the_shape_and_the_event_are_made_to_agree)
{
    static const struct {
        const char *yaml, *warning;
        racing_shape shape;
        racing_event event;
    } CASES[] = {
        {"shape: points\n" SQUARE, NULL, RACING_SHAPE_POINTS, RACING_OVAL},
        {"event: drift", NULL, RACING_SHAPE_OVAL, RACING_DRIFT},
        {"event: rally\nshape: stage\npoints: [[0, 0], [0, 500]]", NULL, RACING_SHAPE_STAGE,
         RACING_RALLY},
        {"shape: points\npoints: [[0, 0], [0, 90], [90, 0]]", "at least 4", RACING_SHAPE_OVAL,
         RACING_OVAL},
        {"shape: points\npoints: [[0, 0], [0, 90], [0, 90], [90, 0], [0, 0]]", "has 3",
         RACING_SHAPE_OVAL, RACING_OVAL},
        {"shape: stage\npoints: [[0, 0]]", "at least 2", RACING_SHAPE_OVAL, RACING_OVAL},
        {"event: drag\nshape: points\n" SQUARE, NULL, RACING_SHAPE_STRIP, RACING_DRAG},
        {"event: derby\nshape: strip", NULL, RACING_SHAPE_ARENA, RACING_DERBY},
        {"event: derby\nshape: stage", "at least 2", RACING_SHAPE_ARENA, RACING_DERBY},
        {"event: rally\nshape: points\n" SQUARE, "needs shape stage", RACING_SHAPE_POINTS,
         RACING_OVAL},
        {"event: rally", "using event oval", RACING_SHAPE_OVAL, RACING_OVAL},
        {"shape: strip", "using event drag", RACING_SHAPE_STRIP, RACING_DRAG},
        {"event: drift\nshape: arena", "using event derby", RACING_SHAPE_ARENA, RACING_DERBY},
        {"event: oval\nshape: stage\n" SQUARE, "using event rally", RACING_SHAPE_STAGE,
         RACING_RALLY},
        {SQUARE, "add shape: points", RACING_SHAPE_OVAL, RACING_OVAL},
        {"shape: points\npoints: [[0, 0], [0, 9], [9, 9], [9, 0]]", "only 36 m",
         RACING_SHAPE_POINTS, RACING_OVAL},
    };
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        const racing_track *track = read_warned(CASES[i].yaml, CASES[i].warning);
        assert_int_equal(track->shape, CASES[i].shape);
        assert_int_equal(track->event, CASES[i].event);
    }
}

TEST(a_stage_with_no_points_is_an_oval_in_every_way_and_both_lines_are_named)
{
    rp_report report = {0};
    const racing_track *track = track_from("name: A\nevent: rally\nshape: stage", &report);
    assert_int_equal(track->event, RACING_OVAL);
    assert_int_equal(track->ground, RP_GROUND_TARMAC);
    assert_int_equal(report.count, 2);
    assert_int_equal(report.problems[0].line, 2);
    assert_int_equal(report.problems[1].line, 3);
    rp_report_free(&report);
}

TEST(ground_and_verge_follow_the_event_unless_given)
{
    static const struct {
        const char *yaml, *warning;
        rp_ground ground, verge;
    } CASES[] = {
        {"event: drift", NULL, RP_GROUND_TARMAC, RP_GROUND_CONCRETE},
        {"event: drag", NULL, RP_GROUND_TARMAC, RP_GROUND_CONCRETE},
        {"event: derby", NULL, RP_GROUND_DIRT, RP_GROUND_DIRT},
        {"event: derby\nground: mud", NULL, RP_GROUND_MUD, RP_GROUND_DIRT},
        {"event: derby\nverge: snow", NULL, RP_GROUND_SNOW, RP_GROUND_SNOW},
        {"event: derby\nground: tarmac\nverge: grass", NULL, RP_GROUND_TARMAC, RP_GROUND_GRASS},
        {"event: derby\nground: {}", "must be a name", RP_GROUND_DIRT, RP_GROUND_DIRT},
        {"event: rally\nshape: stage\n" SQUARE, NULL, RP_GROUND_GRAVEL, RP_GROUND_GRASS},
        {"event: rally\nshape: stage\nground: ice\n" SQUARE, "ground cannot be", RP_GROUND_TARMAC,
         RP_GROUND_GRASS},
        {"ground: concrete\nverge: lava", "verge cannot be", RP_GROUND_CONCRETE, RP_GROUND_TARMAC},
    };
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        const racing_track *track = read_warned(CASES[i].yaml, CASES[i].warning);
        assert_int_equal(track->ground, CASES[i].ground);
        assert_int_equal(track->verge, CASES[i].verge);
    }
    for (int ground = 0; ground < RP_GROUND_ICE; ground++) {
        char yaml[32];
        snprintf(yaml, sizeof yaml, "ground: %s", rp_ground_ids[ground]);
        assert_int_equal(read_warned(yaml, NULL)->ground, ground);
    }
}

static const racing_track *stage_through(const char *point, const char *warning)
{
    char yaml[256];
    snprintf(yaml, sizeof yaml,
             "event: rally\nshape: stage\npoints:\n- [0, 0]\n- %s\n- [0, 400, 7]", point);
    return read_warned(yaml, warning);
}

TEST(points_mix_their_forms_with_the_height_third)
{
    const racing_track *track = stage_through("[1, 2, 3, 14]", NULL);
    const racing_point expected[] = {
        {0, 0, 0, 0}, {.x = 1, .z = 2, .y = 3, .width = 14}, {.z = 400, .y = 7}};
    assert_int_equal(track->point_count, 3);
    assert_memory_equal(track->points, expected, sizeof expected);
    assert_near(stage_through("[1, 2, 3, 5]", "widths under 8")->points[1].width, 8, 0);
    assert_near(stage_through("[1, 2, 3, 50]", "outside")->points[1].width, 40, 0);
}

TEST(a_point_that_is_wrong_is_dropped_alone)
{
    static const char *const CASES[][2] = {
        {"[1]", "points[1] must be [x, z], [x, z, y] or [x, z, y, width]"},
        {"[1, 2, 3, 4, 5]", "points[1] must be [x, z]"},
        {"7", "points[1] must be [x, z]"},
        {"~", "points[1] must be [x, z]"},
        {"{x: 1, z: 2}", "points[1] must be [x, z]"},
        {"[5, north]", "points[1].z must be a number"},
        {"[5, 5, [1]]", "points[1].y must be a number"},
        {"[.inf, 2]", "points[1].x must be a number"},
        {"[1, .nan]", "points[1].z must be a number"},
        {"[9, 18500]", "18 km across"},
        {"[0, 0.1]", NULL},
    };
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        const racing_track *track = stage_through(CASES[i][0], CASES[i][1]);
        assert_int_equal(track->point_count, 2);
        assert_memory_equal(&track->points[1], &((racing_point){.z = 400, .y = 7}),
                            sizeof(racing_point));
    }
    assert_int_equal(
        track_from("{shape: stage, points: [[0, 0], [1e300, 0], [0, 400]]}", NULL)->point_count, 2);
}

TEST(a_track_on_a_maps_own_grid_is_moved_to_the_origin)
{
    const racing_track *track = read_warned(
        "{event: rally, shape: stage, points: [[612000, 5150000], [612300, 5150400]]}", NULL);
    const racing_point expected[] = {{.x = -150, .z = -200}, {.x = 150, .z = 200}};
    assert_memory_equal(track->points, expected, sizeof expected);
}

/* The caller frees it. */
static char *circle_of(int points, float radius)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    fputs("shape: points\nlaps: 1\npoints:\n", out);
    for (int i = 0; i < points; i++)
        fprintf(out, "- [%.3f, %.3f]\n", radius * rp_cos(2 * RP_PI * i / points),
                radius * rp_sin(2 * RP_PI * i / points));
    fclose(out);
    return text;
}

TEST(points_past_the_limits_are_skipped)
{
    char *many = circle_of(RACING_MAX_POINTS + 1, 1000), *far = circle_of(100, 8500);
    assert_int_equal(read_warned(many, "room for 4096")->point_count, RACING_MAX_POINTS);
    assert_between(racing_points_length(read_warned(far, "50 km long")), 45000, 50000);
    free(many);
    free(far);
}

TEST(a_tangle_is_refused)
{
    racing_track *track =
        track_from("{event: rally, shape: stage, points: [[0, 0], [0, 900]]}", NULL);
    for (int i = 0; i < 60; i++)
        track->points[track->point_count++] = (racing_point){.x = i, .z = 900 + i % 2 * 50};
    racing_track_settle(track);
    assert_int_equal(track->shape, RACING_SHAPE_OVAL);
    assert_int_equal(track->event, RACING_OVAL);
}

TEST(a_track_written_as_json_reads_back_the_same)
{
    static racing_track copy;
    const racing_track *track = track_of_seed(3);
    rp_arena arena = {0};
    rp_report report = {0};
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    rp_tree_write(rp_tree_of(&racing_track_schema, track, NULL, &arena), RP_JSON_LINE, out);
    fclose(out);
    assert_true(rp_load_text("t.json", text, size, &racing_track_schema, &copy, &report));
    assert_int_equal(report.count, 0);
    assert_int_equal(hash_of(&copy), hash_of(track));
    free(text);
    rp_arena_free(&arena);
}

static uint64_t shape_of(const char *yaml)
{
    return rp_level_shape(&racing_game, read_warned(yaml, NULL));
}

TEST(records_follow_what_shapes_a_track_and_not_its_labels)
{
    uint64_t shape = shape_of("shape: points\n" SQUARE);
    assert_int_equal(shape_of("name: B\nabout: C\norder: 1\nmood: dusk\nshape: points\n" SQUARE),
                     shape);
    assert_int_not_equal(shape_of("shape: points\nground: snow\n" SQUARE), shape);
    assert_int_not_equal(
        shape_of("shape: points\npoints: [[0, 0], [0, 100], [100, 101], [100, 0]]"), shape);
}

SCRATCH_TEST(if_no_file_loads_there_is_the_speedway)
{
    rp_game unshipped = racing_game;
    unshipped.id = "unshipped";
    scratch_write(home, "unshipped/tracks/broken.yaml", "points: [");
    scratch_write(home, "unshipped/tracks/list.yaml", "- [0, 0]");
    rp_levels levels;
    rp_levels_load(&levels, &unshipped);
    assert_int_equal(levels.count, 1);
    assert_string_equal(levels.items[0].id, "speedway");
    assert_int_equal(rp_level_shape(&racing_game, levels.items[0].data),
                     rp_level_shape(&racing_game, track_shipped("speedway")));
    rp_levels_free(&levels);

    scratch_write(home, "unshipped/tracks/mine.json", "{\"event\": \"drag\"}");
    rp_levels_load(&levels, &unshipped);
    assert_int_equal(levels.count, 1);
    assert_string_equal(levels.items[0].id, "mine");
    rp_levels_free(&levels);
}

SCRATCH_TEST(check_knows_a_track_by_its_keys)
{
    scratch_write(home, "a.yaml", "name: A\nevent: derby\nsize: [400, 60]");
    scratch_write(home, "b.json",
                  "{\"shape\": \"points\", \"points\": [[0, 0], [0, 90], [90, 90], [90, 0]]}");
    scratch_write(home, "c.yaml", "name: C");
    run_result result = run(home, "rumpus-server", "check", "--json", "a.yaml", "b.json");
    assert_status(result, 0);
    assert_contains(result.out, "\"a.yaml\", \"kind\": \"track\"");
    assert_contains(result.out, "\"size\": [300, 60]");
    assert_contains(result.out, "\"points\": [[0, 0, 0, 0], [0, 90, 0, 0],");
    assert_contains(result.err, "a.yaml:3:8: warning: size[0] is 400");
    assert_status(run(home, "rumpus-server", "check", "--strict", "a.yaml"), 1);
    assert_contains(run(home, "rumpus-server", "check", "--as", "track", "c.yaml").out,
                    "track, ok");
}

SCRATCH_TEST(a_replay_holds_its_track)
{
    char *text = circle_of(RACING_MAX_POINTS, 400);
    const char *path = scratch_write(home, "ring.yaml", text);
    free(text);
    assert_status(run(home, "rumpus-server", "sim", "racing", "--level", "ring.yaml", "--cpus", "2",
                      "--seconds", "2", "--record", "a.replay"),
                  0);
    assert_int_equal(remove(path), 0);
    assert_status(run(home, "rumpus-server", "replay", "--verify", "a.replay"), 0);
}

SCRATCH_TEST(a_guest_is_sent_every_point_of_the_hosts_track)
{
    char *text = circle_of(RACING_MAX_POINTS, 400);
    const racing_track *track = read_warned(text, NULL);
    free(text);
    party *all = party_open(&racing_game, 1, (machine_plan){.players = 1}, NULL);
    const machine *guest =
        party_join(all, (machine_plan){.players = 1, .faults = {.lag = 0.05f, .loss = 0.05f}});
    rp_setup setup = {
        .seed = 1, .level = track, .rules = rp_rules_load(&racing_game, &home->arena)};
    party_propose(all, setup, 0, (rp_terms){.time_limit = 1});
    party_start(all);
    party_finish(all, 60);
    assert_int_equal(hash_of(guest->view->round->settled->setup->level), hash_of(track));
    party_close(all);
}

TEST(a_climb_or_a_bank_too_steep_for_its_ground_is_named)
{
    read_warned("{event: rally, shape: stage, points: [[0, 0, 0], [0, 400, 60]]}", NULL);
    const racing_track *snowy =
        read_warned("{event: rally, shape: stage, ground: snow, points: [[0, 0, 0], [0, 400, 60]]}",
                    "climbs 15% to [0, 400]; on snow, over 12%");
    assert_true(racing_track_needs_all_wheels(snowy));
    assert_false(racing_track_needs_all_wheels(read_warned("bank: 30", NULL)));
    read_warned("{bank: 30, ground: mud}", "over 15 degrees");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_climb_or_a_bank_too_steep_for_its_ground_is_named),
        cmocka_unit_test(all_keys_have_defaults),
        cmocka_unit_test(a_number_is_clamped_to_its_range),
        cmocka_unit_test(what_cannot_be_read_warns_and_keeps_the_default),
        cmocka_unit_test(the_shape_and_the_event_are_made_to_agree),
        cmocka_unit_test(a_stage_with_no_points_is_an_oval_in_every_way_and_both_lines_are_named),
        cmocka_unit_test(ground_and_verge_follow_the_event_unless_given),
        cmocka_unit_test(points_mix_their_forms_with_the_height_third),
        cmocka_unit_test(a_point_that_is_wrong_is_dropped_alone),
        cmocka_unit_test(a_track_on_a_maps_own_grid_is_moved_to_the_origin),
        cmocka_unit_test(points_past_the_limits_are_skipped),
        cmocka_unit_test(a_tangle_is_refused),
        cmocka_unit_test(a_track_written_as_json_reads_back_the_same),
        cmocka_unit_test(records_follow_what_shapes_a_track_and_not_its_labels),
        scratch_test(if_no_file_loads_there_is_the_speedway),
        scratch_test(check_knows_a_track_by_its_keys),
        scratch_test(a_replay_holds_its_track),
        scratch_test(a_guest_is_sent_every_point_of_the_hosts_track),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
