/* Recording, keeping and watching matches in the real programs. */
#include "base/files.h"
#include "base/text.h"
#include "support/dump.h"
#include <stdlib.h>

static const char SAMPLE[] = TEST_SOURCE_DIR "/tests/replay/samples/climb.replay";

static const char SUMO_SHELF[] = "games/sumo/replays";

static int shelved_count(scratch *home, const char *shelf)
{
    const char **names = rp_folder_list(scratch_path(home, shelf), &home->arena, NULL);
    int count = 0;
    while (names[count])
        count++;
    return count;
}

static void record_a_race(scratch *home, const char *name)
{
    assert_status(run(home, "rumpus-server", "sim", "climb", "--level", "pebble_hill", "--cpus",
                      "3", "--record", name),
                  0);
}

SCRATCH_TEST(a_match_played_by_pad_is_recorded_kept_and_verified_in_the_example_game)
{
    play(home, "0.1 pad1 plug\n0.2 pad1 tap a\n4 pad1 axis leftx -1\n25 dump end.json\n", "sumo",
         "play", "--cpus", "1", "--record", "bout.replay");
    assert_json(home, "end.json", "screen", "results");
    run_result verified = run(home, "sumo", "replay", "--verify", "--json", "bout.replay");
    assert_status(verified, 0);
    assert_contains(verified.out, json_at(home, "end.json", "match.hash"));
    assert_int_equal(shelved_count(home, SUMO_SHELF), 1);

    play(home,
         "0.1 key tap Down\n0.2 key tap Return\n0.3 shot menu.png\n0.4 key tap Return\n"
         "0.5 key tap Return\n0.6 key tap C\n1 shot watch.png\n30 dump seen.json\n"
         "31 key tap Escape\n31 dump menu.json\n32 key tap Escape\n32 dump title.json\n",
         "sumo");
    assert_json(home, "seen.json", "replay.camera", "free");
    assert_json(home, "seen.json", "match.hash", json_at(home, "end.json", "match.hash"));
    assert_json(home, "menu.json", "screen", "replays");
    assert_json(home, "title.json", "screen", "title");
    assert_int_equal(shelved_count(home, SUMO_SHELF),
                     1); /* neither the title's matches nor the replay */
}

SCRATCH_TEST(each_match_of_a_run_gets_a_file_and_a_false_start_is_not_among_the_last_ten)
{
    play(home,
         "0.1 key tap Return\n1 key tap Escape\n1.1 key tap Down\n1.2 key tap Return\n10 quit\n",
         "rumpus", "play", "climb", "--level", "pebble_hill", "--record", "a.replay");
    assert_status(run(home, "rumpus-server", "replay", "--verify", "a.replay", "a-2.replay"), 0);
    assert_int_equal(shelved_count(home, "replays"), 1);
    assert_status(run(home, "sumo", "shot", "--at", "6", "--size", "64x64", "--out", "a.png"), 0);
    assert_int_equal(shelved_count(home, SUMO_SHELF), 0);
}

SCRATCH_TEST(a_save_that_fails_is_told)
{
    scratch_write(home, "replays", "a file, where the folder should be");
    scratch_write(home, SUMO_SHELF, "likewise");
    run_result result =
        run(home, "sumo", "play", "--autopilot", "--seconds", "1", "--size", "64x64", "--record",
            "replays/a.replay", "--script", scratch_write(home, "s.txt", "9 quit\n"));
    assert_status(result, 1);
    assert_contains(result.err, "replays/a.replay: the replay was not saved");
    assert_contains(result.err, "_sumo_meadow.replay: the replay was not saved");
}

/* The words are for pause, later, earlier, faster, slower, next seat, previous seat and camera. */
static void assert_worked_by(scratch *home, const char *plug, const char *const press[8])
{
    const int order[] = {1, 1, 2, 3, 4, 0, 1, 5, 6, 6, 7};
    const char *script = plug;
    for (int i = 0; i < RP_COUNT(order); i++)
        script = rp_format(&home->arena, "%s%d %s\n%d.5 dump %d.json\n", script, i + 1,
                           press[order[i]], i + 1, i + 1);
    play(home, script, "rumpus", "replay", "a.replay");
    const double clocks[] = {3.5, 9.5, 5.5, 7, 8.5, 9, 9.05, 9.05};
    for (int i = 0; i < RP_COUNT(clocks); i++)
        assert_near(json_number(home, rp_format(&home->arena, "%d.json", i + 1), "replay.clock"),
                    clocks[i], 0.02);
    assert_json(home, "4.json", "replay.speed", "2");
    assert_json(home, "6.json", "replay.paused", "true");
    assert_json(home, "8.json", "replay.seat", "2");
    assert_json(home, "10.json", "replay.seat", "3");
    assert_true(json_number(home, "10.json", "replay.eye.0") >
                json_number(home, "9.json", "replay.eye.0") + 10); /* two faces along */
    assert_json(home, "11.json", "replay.camera", "close");
}

SCRATCH_TEST(a_pad_and_the_keyboard_each_pause_seek_and_change_speed_seat_and_camera)
{
    record_a_race(home, "a.replay");
    assert_worked_by(home, "0 pad1 plug\n",
                     (const char *const[]){"pad1 tap a", "pad1 tap dpright", "pad1 tap dpleft",
                                           "pad1 tap dpup", "pad1 tap dpdown",
                                           "pad1 tap rightshoulder", "pad1 tap leftshoulder",
                                           "pad1 tap y"});
    assert_worked_by(home, "",
                     (const char *const[]){"key tap Space", "key tap Right", "key tap Left",
                                           "key tap Up", "key tap Down", "key tap E", "key tap Q",
                                           "key tap C"});
}

SCRATCH_TEST(the_free_camera_flies_while_the_match_stands_still)
{
    play(home,
         "0 pad1 plug\n0.1 pad1 tap a\n1 dump before.json\n1 pad1 axis lefty 1\n"
         "1 pad1 axis righttrigger 1\n2 pad1 axis lefty 0\n2 pad1 axis righttrigger 0\n"
         "4 dump after.json\n4 mouse move 100 100\n4.1 mouse press left\n4.2 mouse move 200 100\n"
         "4.3 mouse release left\n4.4 mouse move 500 100\n4.5 dump turned.json\n5 pad1 tap y\n"
         "5 dump back.json\n",
         "rumpus", "replay", SAMPLE, "--at", "8");
    assert_json(home, "after.json", "replay.camera", "free");
    assert_json(home, "after.json", "replay.clock", json_at(home, "before.json", "replay.clock"));
    assert_near(json_number(home, "after.json", "replay.clock"), 8.1, 0.05);
    for (int axis = 1; axis <= 2; axis++) { /* up, and back from the rock */
        const char *path = rp_format(&home->arena, "replay.eye.%d", axis);
        assert_near(json_number(home, "after.json", path) - json_number(home, "before.json", path),
                    7, 1);
    }
    assert_near(json_number(home, "turned.json", "replay.target.0") -
                    json_number(home, "after.json", "replay.target.0"),
                3.1, 0.5); /* 40 degrees to the right */
    assert_json(home, "back.json", "replay.camera", "follow");
}

SCRATCH_TEST(the_mouse_alone_goes_from_the_title_to_a_moment_of_a_replay)
{
    record_a_race(home, "replays/friend.replay");
    play(home,
         "0.1 mouse move 80 258\n0.2 mouse tap left\n0.3 mouse move 450 255\n0.4 mouse tap left\n"
         "0.5 mouse move 78 315\n0.6 mouse tap left\n0.7 mouse move 400 315\n0.8 mouse press left\n"
         "0.9 mouse move 639 100\n1 mouse release left\n1.1 dump end.json\n"
         "1.2 mouse move 330 315\n1.3 mouse tap left\n1.4 mouse move 450 337\n1.5 mouse tap left\n"
         "1.6 dump middle.json\n",
         "rumpus");
    assert_json(home, "end.json", "replay.paused", "true");
    assert_json(home, "end.json", "match.finished", "true");
    assert_near(json_number(home, "middle.json", "match.ticks") /
                    json_number(home, "end.json", "match.ticks"),
                0.5, 0.02);
    assert_json(home, "middle.json", "replay.seat", "2");
}

SCRATCH_TEST(the_wheel_moves_down_the_list)
{
    record_a_race(home, "replays/older.replay");
    scratch_date(home, "replays/older.replay", 1);
    scratch_write(home, "replays/broken.replay", "not a replay");
    const char *open = "0.3 key tap Return\n0.4 key tap Return\n0.5 dump chosen.json\n";
    const char *screens[2];
    for (int notches = 0; notches < 2; notches++) {
        play(home,
             rp_format(&home->arena,
                       "0.02 key tap Up\n0.05 key tap Up\n0.08 key tap Up\n0.1 key tap Up\n"
                       "0.1 key tap Return\n0.2 mouse scroll %d\n%s",
                       notches ? 1 : -1, open),
             "rumpus");
        screens[notches] = json_at(home, "chosen.json", "screen");
    }
    assert_string_not_equal(screens[0], screens[1]);
}

SCRATCH_TEST(pictures_are_taken_of_what_is_whole)
{
    size_t size;
    const char *bytes = rp_file_read(SAMPLE, 1 << 20, &size, &home->arena, NULL);
    scratch_write_bytes(home, "cut.replay", bytes, size * 2 / 3);
    run_result result = run(home, "rumpus", "replay", "cut.replay", "--at", "5..60", "--frames",
                            "2", "--size", "160x90", "--quality", "low", "--out", "sheet.png");
    assert_status(result, 0);
    assert_contains(result.err, "cut.replay is cut short: only the first");
    assert_contains(result.err, "before --at does");
    assert_contains(scratch_read(home, "sheet.png"), "PNG");
    assert_status(run(home, "rumpus", "replay", "cut.replay", "--verify"), 1);
}

SCRATCH_TEST(wrong_usage_and_wrong_files_are_explained)
{
    assert_contains(run(home, "rumpus", "replay", SAMPLE, "--seat", "2").err, "has only 1");
    assert_contains(run(home, "rumpus", "replay", SAMPLE, "--camera", "clos").err, "\"close\"");
    assert_status(run(home, "rumpus", "replay", SAMPLE, SAMPLE), 2);
    assert_status(run(home, "rumpus", "replay", SAMPLE, "--trace", "a.csv"), 2);
    assert_status(run(home, "rumpus-server", "replay", SAMPLE), 2);
    run_result result = run(home, "sumo", "replay", SAMPLE);
    assert_status(result, 1);
    assert_contains(result.err, "which is another game");
}

SCRATCH_TEST(a_replay_traces_as_its_match_did)
{
    assert_status(run(home, "sumo", "sim", "--cpus", "2", "--seconds", "1", "--sync-test",
                      "--record", "a.replay", "--trace", "live.csv"),
                  0);
    assert_status(run(home, "sumo", "replay", "--verify", "a.replay", "--trace", "again.csv"), 0);
    const char *trace = scratch_read(home, "live.csv");
    assert_contains(trace, "seed,tick,clock,seat,input.");
    assert_contains(trace, "\n1,240,1,1,");
    assert_string_equal(trace, scratch_read(home, "again.csv"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_match_played_by_pad_is_recorded_kept_and_verified_in_the_example_game),
        scratch_test(each_match_of_a_run_gets_a_file_and_a_false_start_is_not_among_the_last_ten),
        scratch_test(a_save_that_fails_is_told),
        scratch_test(a_pad_and_the_keyboard_each_pause_seek_and_change_speed_seat_and_camera),
        scratch_test(the_free_camera_flies_while_the_match_stands_still),
        scratch_test(the_mouse_alone_goes_from_the_title_to_a_moment_of_a_replay),
        scratch_test(the_wheel_moves_down_the_list),
        scratch_test(pictures_are_taken_of_what_is_whole),
        scratch_test(wrong_usage_and_wrong_files_are_explained),
        scratch_test(a_replay_traces_as_its_match_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
