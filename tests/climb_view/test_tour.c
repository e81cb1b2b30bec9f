/* Medals, records and unlocking, earned with a pad in the real program. */
#include "base/files.h"
#include "base/text.h"
#include "presses.h"
#include "rumpus/game.h"
#include <stdlib.h>

#define PROGRESS "climb_progress.json"
#define PEBBLE_HILL "mountains.pebble_hill."
#define STRAIGHT_IN "0.5 pad1 plug\n1 pad1 tap a\n"

/* From the title, steps the Mountain row once, and gives the id that a race then has. */
static const char *second_mountain(scratch *home)
{
    scratch_write(home, "climb_lobby.json", "{}");
    play(home,
         "0.1 key tap Return\n0.2 key tap Up\n0.3 key tap Up\n0.4 key tap Up\n0.5 key tap Up\n0.55 "
         "key tap Up\n"
         "0.6 key tap Right\n0.7 key tap Tab\n0.8 dump race.json\n",
         "rumpus");
    return json_at(home, "race.json", "match.level");
}

static float climb_pebble_hill(scratch *home, rp_difficulty pace, bool assist)
{
    presses climb =
        climb_presses(home, (climb_plan){.pace = pace, .assist = assist, .starts_at = 1});
    play(home,
         rp_format(&home->arena, STRAIGHT_IN "%s%f shot results.png\n", climb.lines,
                   climb.ends_at + 2),
         assist ? "RUMPUS_ASSIST=1" : "RUMPUS_ASSIST=0", "rumpus", "play", "climb", "--level",
         "pebble_hill");
    return climb.time;
}

static double best_time(scratch *home)
{
    return json_number(home, PROGRESS, PEBBLE_HILL "best");
}

SCRATCH_TEST(a_finish_opens_the_next_mountain_and_only_a_faster_one_takes_the_record)
{
    assert_string_equal(second_mountain(home), "random");
    float slow = climb_pebble_hill(home, RP_EASY, false);
    assert_near(best_time(home), slow, 0.002);
    assert_json(home, PROGRESS, PEBBLE_HILL "name", "Pip");
    assert_json(home, PROGRESS, PEBBLE_HILL "assisted", "false");
    assert_string_equal(second_mountain(home), "meadow_crag");

    scratch_write(home, "players.json", "{\"players\": [{\"name\": \"Zoë {a} %s\"}, {}, {}, {}]}");
    float fast = climb_pebble_hill(home, RP_EXPERT, true);
    assert_true(fast < slow);
    assert_near(best_time(home), fast, 0.002);
    assert_json(home, PROGRESS, PEBBLE_HILL "name", "Zoë {a} %s");
    assert_json(home, PROGRESS, PEBBLE_HILL "assisted", "true");
    assert_json(home, PROGRESS, PEBBLE_HILL "medal", "gold");

    climb_pebble_hill(home, RP_EASY, false);
    assert_near(best_time(home), fast, 0.002);
    assert_json(home, PROGRESS, PEBBLE_HILL "medal", "gold");
    assert_json(home, PROGRESS, PEBBLE_HILL "finishes", "3");
}

SCRATCH_TEST(cpus_and_the_autopilot_earn_nothing_and_unlock_all_is_not_saved)
{
    play(home, "45 dump cpus.json\n", "rumpus", "play", "climb", "--level", "pebble_hill",
         "--players", "0");
    play(home, "30 dump auto.json\n", "rumpus", "play", "climb", "--level", "pebble_hill",
         "--autopilot");
    assert_json(home, "cpus.json", "screen", "results");
    assert_json(home, "auto.json", "screen", "results");
    play(home,
         "0.2 key tap Up\n0.3 key tap Up\n0.4 key tap Up\n0.5 key tap Up\n0.55 key tap Up\n0.6 key "
         "tap Left\n"
         "0.7 key tap Left\n0.8 key tap Tab\n0.9 dump race.json\n",
         "rumpus", "play", "climb", "--lobby", "--unlock-all");
    assert_json(home, "race.json", "match.level", "cloud_spire");
    assert_null(scratch_read(home, PROGRESS));
    play(home, "0.1 key tap Return\n0.2 key tap Tab\n0.3 dump race.json\n", "rumpus");
    assert_json(home, "race.json", "match.level", "pebble_hill");
}

SCRATCH_TEST(a_users_own_mountain_is_always_open)
{
    scratch_write(home, "climb/mountains/mine.yaml", "order: 4\nheight: 7\n");
    assert_string_equal(second_mountain(home), "mine");
}

SCRATCH_TEST(progress_from_elsewhere_opens_the_tour_from_any_folder)
{
    scratch_write(home, "climb_race_progress.json",
                  "{\"mountains\": {\"pebble_hill\": {\"best\": 24.1}}}");
    assert_string_equal(second_mountain(home), "meadow_crag");
    const char *script =
        rp_format(&home->arena, "0.1 key tap Return\n0.2 key tap Tab\n0.3 dump %s\n",
                  scratch_path(home, "far.json"));
    const char *program = TEST_BUILD_DIR "/rumpus";
    play(home, script, "env", "--chdir=/", program);
    assert_json(home, "far.json", "match.level", "meadow_crag");
}

SCRATCH_TEST(a_save_that_fails_is_reported_and_the_tour_still_goes_on)
{
    const char *newer = "{\"version\": 99}";
    scratch_write(home, PROGRESS, newer);
    presses climb = climb_presses(home, (climb_plan){.pace = RP_EXPERT, .starts_at = 1});
    const char *script = rp_format(&home->arena, STRAIGHT_IN "%s%f pad1 tap y\n%f dump next.json\n",
                                   climb.lines, climb.ends_at + 1, climb.ends_at + 2);
    run_result result =
        run(home, "rumpus", "play", "climb", "--level", "pebble_hill", "--size", "64x64",
            "--quality", "low", "--script", scratch_write(home, "s.txt", script));
    assert_status(result, 0);
    assert_contains(result.err, PROGRESS " is left as it is");
    assert_string_equal(scratch_read(home, PROGRESS), newer);
    assert_json(home, "next.json", "match.level", "meadow_crag");
}

/* Pebble Hill stands in for Granite Tower, which seed 9 opens on, a frame after the briefing. */
SCRATCH_TEST(a_finish_in_a_cup_earns_points_but_no_record)
{
    size_t size;
    const char *hill = TEST_SOURCE_DIR "/games/climb/data/mountains/pebble_hill.yaml";
    scratch_write(home, "climb/mountains/granite_tower.yaml",
                  rp_file_read(hill, 1 << 16, &size, &home->arena, NULL));
    presses climb = climb_presses(home, (climb_plan){.pace = RP_EXPERT, .starts_at = 2 + RP_TICK});
    play(home,
         rp_format(&home->arena, STRAIGHT_IN "2 pad1 tap a\n%s%f dump won.json\n", climb.lines,
                   climb.ends_at + 1),
         "rumpus", "play", "cup", "--seed", "9", "--cpus", "1", "--difficulty", "easy");
    assert_json(home, "won.json", "match.seats.0.finished", "true");
    assert_json(home, "won.json", "cup.standings.0.name", "Pip");
    assert_json(home, "won.json", "cup.standings.0.points", "10");
    assert_null(scratch_read(home, PROGRESS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_finish_in_a_cup_earns_points_but_no_record),
        scratch_test(a_finish_opens_the_next_mountain_and_only_a_faster_one_takes_the_record),
        scratch_test(cpus_and_the_autopilot_earn_nothing_and_unlock_all_is_not_saved),
        scratch_test(a_users_own_mountain_is_always_open),
        scratch_test(progress_from_elsewhere_opens_the_tour_from_any_folder),
        scratch_test(a_save_that_fails_is_reported_and_the_tour_still_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
