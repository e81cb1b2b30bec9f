/* Each example does what its page says: with CPU players under the sync test, and with a pad. */
#include "base/text.h"
#include "support/dump.h"
#include "support/recording.h"
#include <stdio.h>
#include <stdlib.h>

/* Past the how-to-play sheet. "Go" is 3 s later. */
#define BEGIN "0.1 pad1 plug\n0.2 pad1 tap a\n"

/* Plays a whole match in which every tick is rolled back, and leaves its result in result.json. */
#define simulate(home, program, ...) \
    keep_result(                     \
        home, run(home, program, "sim", "--sync-test", "--json", "--seconds", "60", __VA_ARGS__))

static void keep_result(scratch *home, run_result result)
{
    assert_status(result, 0);
    assert_null(strstr(result.err, "warning"));
    scratch_write(home, "result.json", result.out);
    assert_json(home, "result.json", "finished", "true");
}

static double lines_of(scratch *home, const char *example)
{
    const char *path = rp_format(&home->arena, TEST_SOURCE_DIR "/examples/%s", example);
    run_result result = run(home, "wc", "-l", path);
    assert_status(result, 0);
    return strtod(result.out, NULL);
}

SCRATCH_TEST(a_car_drives_two_laps_at_its_pace)
{
    simulate(home, "example_car", "--cpus", "1", "--difficulty", "normal");
    assert_json(home, "result.json", "seats.0.score", "2");
    const double lane_radius = 26.1, pace = 13;
    assert_near(json_number(home, "result.json", "seats.0.time"),
                4 * M_PI * lane_radius / pace + 1.5, 2);
}

SCRATCH_TEST(a_pad_drives_a_car_away_from_one_that_is_left_alone)
{
    play(home,
         "0.1 pad1 plug\n0.1 pad2 plug\n0.2 pad1 tap a\n3 pad2 axis righttrigger 1\n5 dump "
         "end.json\n",
         "example_car", "play", "--players", "2", "--cpus", "0");
    assert_json(home, "end.json", "match.seats.1.place", "1");
    assert_json(home, "end.json", "match.seats.0.place", "2");
}

SCRATCH_TEST(a_climber_tops_out)
{
    simulate(home, "example_climber", "--difficulty", "easy,expert");
    assert_json(home, "result.json", "seats.1.finished", "true");
    assert_json(home, "result.json", "seats.1.score", "10");
    assert_between(json_number(home, "result.json", "seats.0.score"), 1, 9);
}

SCRATCH_TEST(a_pad_climbs)
{
    static const char *const LIMBS[] = {"lefttrigger", "leftshoulder", "righttrigger",
                                        "rightshoulder"};
    char script[2048] = BEGIN "3 pad1 axis lefty -1\n8 dump end.json\n";
    for (int move = 0; move < 12; move++) {
        size_t used = strlen(script);
        snprintf(script + used, sizeof script - used, "%g pad1 tap %s\n", 4.5 + move / 4.0,
                 LIMBS[move % 4]);
    }
    play(home, script, "example_climber", "play", "--cpus", "0");
    assert_between(json_number(home, "end.json", "match.seats.0.score"), 2, 9);
}

SCRATCH_TEST(a_brawl_leaves_one_standing)
{
    simulate(home, "example_fighter", "--difficulty", "easy,expert");
    assert_json(home, "result.json", "seats.0.score", "0");
    assert_between(json_number(home, "result.json", "seats.1.score"), 1, 60);
}

SCRATCH_TEST(a_haymaker_does_the_damage_that_its_file_gives)
{
    play(home,
         "0.1 pad1 plug\n0.1 pad2 plug\n0.2 pad1 tap a\n3 pad1 axis leftx 1\n5 pad1 axis leftx 0\n"
         "5.2 pad1 tap y\n6.2 dump end.json\n",
         "example_fighter", "play", "--players", "2", "--cpus", "0");
    assert_json(home, "end.json", "match.seats.0.score", "60");
    assert_json(home, "end.json", "match.seats.1.score", "40");
}

SCRATCH_TEST(a_deeper_edge_gives_more_and_hanging_beats_leaning)
{
    run_result result = run(home, "kit_grip");
    assert_status(result, 0);
    double shallower = 0;
    int rows = 0;
    for (char *at = strstr(result.out, "cm"); at; at = strstr(at, "cm"), rows++) {
        double hanging = strtod(at + 2, &at), leaning = strtod(at, &at), aside = strtod(at, &at);
        assert_true(hanging > shallower && hanging >= leaning && leaning > aside);
        shallower = hanging;
    }
    assert_int_equal(rows, 5);
}

SCRATCH_TEST(each_kit_by_itself_is_short_and_prints_what_its_page_shows)
{
    static const char *const KITS[] = {"car", "climber", "fighter", "grip", "unit"};
    const char *page = run(home, "cat", TEST_SOURCE_DIR "/docs/examples.md").out;
    for (int i = 0; i < RP_COUNT(KITS); i++) {
        run_result result = run(home, rp_format(&home->arena, "kit_%s", KITS[i]));
        assert_status(result, 0);
        assert_contains(page, rp_format(&home->arena, "kit_%s\n%s```", KITS[i], result.out));
        assert_true(lines_of(home, rp_format(&home->arena, "kits/%s.c", KITS[i])) < 50);
    }
}

SCRATCH_TEST(the_template_is_under_250_lines)
{
    assert_true(lines_of(home, "sumo/sumo.c") < 250);
}

SCRATCH_TEST(a_helper_fetches_every_ball)
{
    simulate(home, "example_unit", "--cpus", "1");
    assert_json(home, "result.json", "seats.0.score", "7");
}

SCRATCH_TEST(a_click_on_a_ball_has_it_fetched)
{
    play(home, "0.1 key tap Return\n1 mouse move 267 150\n1.1 mouse tap right\n12 dump end.json\n",
         "example_unit", "play", "--cpus", "0");
    assert_json(home, "end.json", "match.seats.0.score", "1");
}

SCRATCH_TEST(the_gongs_option_and_pick_are_flags)
{
    simulate(home, "example_gong", "--strikes", "2", "--metal", "gold,silver", "--difficulty",
             "expert");
    assert_json(home, "result.json", "seats.1.metal", "silver");
    assert_between(json_number(home, "result.json", "seats.0.score"), 101, 200);
}

SCRATCH_TEST(a_strike_rings_at_the_pitch_of_its_metal)
{
    play(home, BEGIN "4.1 pad1 tap a\n5.2 dump end.json\n", "example_gong", "play", "--cpus", "0",
         "--metal", "silver", "--wav", "gong.wav");
    assert_null(strstr(scratch_read(home, RUN_ERRORS), "clip"));
    assert_between(json_number(home, "end.json", "match.seats.0.score"), 80, 100);
    assert_near(pitch_of(part(recording_read(home, "gong.wav"), 4.5, 5), 150, 450), 330, 15);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_car_drives_two_laps_at_its_pace),
        scratch_test(a_pad_drives_a_car_away_from_one_that_is_left_alone),
        scratch_test(a_climber_tops_out),
        scratch_test(a_pad_climbs),
        scratch_test(a_brawl_leaves_one_standing),
        scratch_test(a_haymaker_does_the_damage_that_its_file_gives),
        scratch_test(a_deeper_edge_gives_more_and_hanging_beats_leaning),
        scratch_test(each_kit_by_itself_is_short_and_prints_what_its_page_shows),
        scratch_test(the_template_is_under_250_lines),
        scratch_test(a_helper_fetches_every_ball),
        scratch_test(a_click_on_a_ball_has_it_fetched),
        scratch_test(the_gongs_option_and_pick_are_flags),
        scratch_test(a_strike_rings_at_the_pitch_of_its_metal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
