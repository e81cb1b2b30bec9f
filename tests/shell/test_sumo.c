/* The example is a whole game, and stays short. */
#include "base/files.h"
#include "support/dump.h"

SCRATCH_TEST(it_is_under_250_lines)
{
    size_t size;
    const char *text =
        rp_file_read(TEST_SOURCE_DIR "/examples/sumo/sumo.c", 1 << 20, &size, &home->arena, NULL);
    int lines = 0;
    for (size_t i = 0; i < size; i++)
        lines += text[i] == '\n';
    assert_between(lines, 1, 249);
}

SCRATCH_TEST(it_passes_the_sync_test)
{
    assert_status(run(home, "sumo", "sim", "--cpus", "5", "--shrink", "3", "--sync-test"), 0);
}

SCRATCH_TEST(an_expert_mostly_beats_an_easy_cpu)
{
    run_result result = run(home, "sumo", "sim", "--cpus", "2", "--difficulty", "easy,expert",
                            "--runs", "20", "--json");
    int wins = 0;
    for (const char *at = result.out; (at = strstr(at + 1, "\"expert\", \"place\": 1"));)
        wins++;
    assert_between(wins, 16, 20);
}

SCRATCH_TEST(two_pads_play_it_from_the_start_menu_to_the_results)
{
    play(home,
         "0.1 pad1 plug\n0.1 pad2 plug\n0.2 pad1 tap a\n0.3 pad2 tap a\n0.4 pad1 tap start\n0.5 "
         "pad1 tap a\n"
         "4 pad2 axis leftx -1\n4 shot split.png\n10 dump end.json\n",
         "sumo", "play", "--lobby", "--players", "2", "--cpus", "0");
    assert_json(home, "end.json", "screen", "results");
    assert_json(home, "end.json", "match.seats.0.place", "1");
    assert_json(home, "end.json", "match.seats.1.place", "2"); /* it ran off the edge */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(it_is_under_250_lines),
        scratch_test(it_passes_the_sync_test),
        scratch_test(an_expert_mostly_beats_an_easy_cpu),
        scratch_test(two_pads_play_it_from_the_start_menu_to_the_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
