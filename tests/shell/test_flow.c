/* Pausing, results and rematches, through the real programs. */
#include "base/text.h"
#include "support/dump.h"

#define TWO_PADS_RACE                                                                             \
    "0.1 pad1 plug\n0.1 pad2 plug\n0.2 pad1 tap a\n0.3 pad2 tap a\n0.4 pad1 tap start\n0.5 pad1 " \
    "tap a\n"

SCRATCH_TEST(every_device_can_open_and_work_the_pause_menu)
{
    play(home,
         TWO_PADS_RACE
         "1 pad2 tap start\n1.1 dump a.json\n2 dump b.json\n2.1 pad2 tap a\n2.2 dump c.json\n"
         "3 pad1 tap back\n3.1 dump d.json\n3.2 pad1 tap b\n4 key tap Escape\n4.1 dump e.json\n4.2 "
         "key tap Escape\n4.3 dump f.json\n"
         "5 key tap Escape\n5.1 key tap Up\n5.2 key tap Return\n6 dump never.json\n",
         "rumpus");
    assert_json(home, "a.json", "screen", "pause");
    assert_json(home, "b.json", "match.ticks", json_at(home, "a.json", "match.ticks"));
    assert_json(home, "c.json", "screen", "match");
    assert_json(home, "d.json", "screen", "pause");
    assert_json(home, "e.json", "screen", "pause");
    assert_json(home, "f.json", "screen", "match");
    assert_null(scratch_read(home, "never.json"));
}

SCRATCH_TEST(a_mouse_that_reappears_over_quit_chooses_nothing_until_it_is_moved)
{
    const char *script =
        "0.1 key tap Space\n0.2 mouse move 320 180\n0.3 mouse tap left\n0.5 key tap Escape\n"
        "0.52 mouse move 320 265\n0.7 mouse move 322 266\n0.8 key tap Return\n0.9 dump "
        "resumed.json\n"
        "1 mouse tap left\n1.2 key tap Escape\n1.4 mouse move 380 266\n1.5 key tap Return\n1.6 "
        "dump never.json\n";
    play(home, script, "rumpus", "play", "climb");
    assert_json(home, "resumed.json", "screen", "match");
    assert_null(scratch_read(home, "never.json"));
}

SCRATCH_TEST(the_keyboard_opens_the_sheet_and_the_menu_for_players_with_pads)
{
    play(home,
         TWO_PADS_RACE
         "1 key tap H\n1.1 dump help.json\n1.2 key tap H\n1.3 key tap M\n1.4 dump menu.json\n",
         "rumpus");
    assert_json(home, "help.json", "screen", "how_to_play");
    assert_json(home, "menu.json", "screen", "lobby");
}

SCRATCH_TEST(each_damaged_file_is_reported)
{
    const char *const names[] = {"players.json", "climb_lobby.json", "climb_progress.json",
                                 "settings.json"};
    for (int i = 0; i < RP_COUNT(names); i++)
        scratch_write(home, names[i], "{\"");
    run_result result = run(home, "rumpus", "--size", "64x64", "--quality", "low", "--script",
                            scratch_write(home, "script.txt", "0.1 key tap Return\n"));
    for (int i = 0; i < RP_COUNT(names); i++)
        assert_contains(result.err, rp_format(&home->arena, "%s.damaged", names[i]));
}

SCRATCH_TEST(unplugging_pauses_and_a_spare_pad_can_take_the_seat)
{
    play(home,
         TWO_PADS_RACE "1 pad2 unplug\n1.1 dump lost.json\n1.2 pad3 plug\n1.3 pad3 tap a\n1.4 dump "
                       "spare.json\n1.5 pad3 tap a\n1.6 dump on.json\n",
         "rumpus");
    assert_json(home, "lost.json", "screen", "pause");
    assert_json(home, "spare.json", "screen", "pause");
    assert_json(home, "spare.json", "seats.1.device", "pad3");
    assert_json(home, "on.json", "screen", "match");
}

SCRATCH_TEST(a_latecomer_is_in_the_next_race)
{
    play(home,
         TWO_PADS_RACE "1 pad3 plug\n1.1 pad3 tap a\n1.2 dump now.json\n1.3 pad1 tap start\n1.4 "
                       "pad1 tap dpdown\n1.5 pad1 tap a\n1.6 dump next.json\n",
         "rumpus");
    assert_json(home, "now.json", "match.seats", "3");
    assert_json(home, "next.json", "screen", "match");
    assert_json(home, "next.json", "match.seats.2.kind", "player");
    assert_json(home, "next.json", "match.seats", "4");
}

SCRATCH_TEST(the_results_lead_to_a_rematch_the_next_level_or_the_menu)
{
    play(home,
         "1 key tap R\n1 key tap N\n2 dump early.json\n45 dump results.json\n45.1 key tap R\n45.2 "
         "dump again.json\n"
         "90 key tap N\n90.1 dump next.json\n90.2 key tap Escape\n90.3 key tap Up\n90.4 key tap "
         "Up\n90.5 key tap Return\n90.6 dump lobby.json\n",
         "rumpus", "play", "climb", "--players", "0", "--level", "pebble_hill", "--unlock-all");
    assert_json(home, "early.json", "match.ticks", "120");
    assert_json(home, "results.json", "screen", "results");
    assert_json(home, "results.json", "match.finished", "true");
    assert_json(home, "again.json", "match.level", "pebble_hill");
    assert_json(home, "again.json", "match.seed", "2");
    assert_json(home, "next.json", "match.level", "meadow_crag");
    assert_json(home, "lobby.json", "screen", "lobby");
}

SCRATCH_TEST(a_match_that_is_shown_ends_as_it_does_headless)
{
    const char *script = scratch_write(home, "wait.txt", "200 quit\n");
    const char *const programs[][2] = {{"rumpus", "climb"}, {"sumo", "sumo"}};
    for (int i = 0; i < 2; i++) {
        const char *program = programs[i][0], *game = programs[i][1];
        scratch_write(
            home, "sim.json",
            run(home, program, "sim", game, "--cpus", "3", "--seconds", "10", "--json").out);
        scratch_write(home, "play.json",
                      run(home, program, "play", game, "--players", "0", "--cpus", "3", "--seconds",
                          "10", "--json", "--size", "64x64", "--quality", "low", "--script", script)
                          .out);
        assert_json(home, "play.json", "ticks", "780");
        assert_json(home, "play.json", "hash", json_at(home, "sim.json", "hash"));
    }
}

SCRATCH_TEST(a_shot_is_the_size_asked_for_and_a_sheet_holds_its_frames)
{
    assert_status(run(home, "rumpus", "shot", "climb", "--at", "2", "--size", "320x200",
                      "--quality", "low", "--out", "one.png"),
                  0);
    assert_status(run(home, "rumpus", "shot", "climb", "--at", "1..3", "--frames", "6", "--players",
                      "3", "--size", "100x64", "--out", "six.png"),
                  0);
    /* A PNG's width and height stand at bytes 16 and 20. */
    assert_memory_equal(scratch_read(home, "one.png") + 16, "\0\0\x01\x40\0\0\0\xc8", 8);
    assert_memory_equal(scratch_read(home, "six.png") + 16, "\0\0\x01\x34\0\0\0\x84", 8);
}

SCRATCH_TEST(faults_are_explained)
{
    run_result result =
        run(home, "rumpus", "shot", "climb", "--at", "1", "--camera", "clsoe", "--out", "a.png");
    assert_status(result, 2);
    assert_contains(result.err, "did you mean \"close\"");
    result = run(home, "rumpus", "shot", "climb", "--at", "0", "--size", "64x64", "--quality",
                 "low", "--out", "/proc/a.png");
    assert_status(result, 1);
    assert_contains(result.err, "/proc/a.png");
    result =
        run(home, "rumpus", "--script", scratch_write(home, "bad.txt", "1 quit\n2 pad1 tap a\n"));
    assert_status(result, 1);
    assert_contains(result.err, "bad.txt:2: pad1 is not plugged in");
    result = run(home, "DISPLAY=", "WAYLAND_DISPLAY=", "rumpus", "play", "climb");
    assert_status(result, 1);
    assert_contains(result.err, "no display");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_device_can_open_and_work_the_pause_menu),
        scratch_test(a_mouse_that_reappears_over_quit_chooses_nothing_until_it_is_moved),
        scratch_test(the_keyboard_opens_the_sheet_and_the_menu_for_players_with_pads),
        scratch_test(each_damaged_file_is_reported),
        scratch_test(unplugging_pauses_and_a_spare_pad_can_take_the_seat),
        scratch_test(a_latecomer_is_in_the_next_race),
        scratch_test(the_results_lead_to_a_rematch_the_next_level_or_the_menu),
        scratch_test(a_match_that_is_shown_ends_as_it_does_headless),
        scratch_test(a_shot_is_the_size_asked_for_and_a_sheet_holds_its_frames),
        scratch_test(faults_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
