/* Fields, replays and benchmarks, through the real program. */
#include "support/dump.h"

static const char *warnings_of(scratch *home, const char *field)
{
    run_result result =
        run(home, "rumpus-server", "check", "--as", "field", scratch_write(home, "f.yaml", field));
    assert_status(result, 0);
    return result.err;
}

SCRATCH_TEST(a_field_that_cannot_be_fought_on_says_why)
{
    assert_string_equal(warnings_of(home, "site: {size: 50}\n"), "");
    assert_contains(warnings_of(home, "starts: [[0, 20], [10, 10]]\n"
                                      "site:\n  size: 50\n  props:\n"
                                      "  - {name: wall, at: [10, 8]}\n"
                                      "  - {name: wall, at: [10, 12]}\n"
                                      "  - {name: wall, at: [8, 10], turn: 90}\n"
                                      "  - {name: wall, at: [12, 10], turn: 90}\n"),
                    "f.yaml:1:9: warning: starts[1] is walled in");
    assert_contains(
        warnings_of(home,
                    "posts: [[0, -15]]\nsite: {size: 50, props: [{name: house, at: [0, -15]}]}\n"),
        "posts[0] is inside something");
    assert_contains(warnings_of(home, "posts: []\nsite: {size: 50}\n"), "posts is empty");
    assert_contains(warnings_of(home, "flag: [0, 22]\nsite: {size: 50}\n"),
                    "flag must have a lower z");
}

SCRATCH_TEST(slips_in_a_field_are_pointed_out)
{
    assert_contains(warnings_of(home, "starts: [[0, 20], [0, 20]]\n"),
                    "starts[1] is on top of starts[0]");
    assert_contains(warnings_of(home, "site: {size: 50, props: [{name: crate, at: [90, 0]}]}\n"),
                    "props[0] is over 15 m off");
    assert_contains(warnings_of(home, "site: {size: 50, props: [{name: sandbgs}]}\n"),
                    "did you mean \"sandbag\"?");
    assert_string_equal(warnings_of(home, "site: {size: 50, props: [{name: fountain}]}\n"), "");
}

SCRATCH_TEST(a_cpu_joins_versus_only_to_make_up_the_numbers)
{
    const char *const players[] = {"1", "2"}, *const second[] = {"cpu", "player"};
    for (int i = 0; i < RP_COUNT(players); i++) {
        play(home, "0.1 dump match.json\n", "rumpus", "play", "platoon", "--mode", "versus",
             "--players", players[i]);
        assert_json(home, "match.json", "match.seats", "2");
        assert_json(home, "match.json", "match.seats.1.kind", second[i]);
    }
}

SCRATCH_TEST(a_field_with_nobody_on_it_ends_at_once)
{
    scratch_write(home, "f.yaml", "starts: []\nposts: []\nsite: {size: 10}\n");
    run_result result = run(home, "rumpus", "shot", "platoon", "--level", "f.yaml", "--at", "1",
                            "--size", "320x180", "--quality", "low", "--out", "empty.png");
    assert_status(result, 0);
    result = run(home, "rumpus-server", "sim", "platoon", "--level", "f.yaml", "--json");
    scratch_write(home, "result.json", result.out);
    assert_json(home, "result.json", "ticks", "181");
}

SCRATCH_TEST(a_replay_verifies_and_can_be_watched)
{
    run_result result = run(home, "rumpus-server", "sim", "platoon", "--level", "depot", "--record",
                            "battle.replay", "--json");
    scratch_write(home, "result.json", result.out);
    assert_json(home, "result.json", "seats.0.stats.kills", "5");
    assert_status(run(home, "rumpus-server", "replay", "battle.replay", "--verify"), 0);
    assert_status(run(home, "rumpus", "replay", "battle.replay", "--at", "20", "--size", "320x180",
                      "--quality", "low", "--out", "battle.png"),
                  0);
}

SCRATCH_TEST(the_crowds_benchmark_is_ten_times_the_soldiers)
{
    const char *const fronts[] = {"1", "10"}, *const standing[] = {"10", "100"};
    for (int i = 0; i < RP_COUNT(fronts); i++) {
        run_result result = run(home, "rumpus-server", "sim", "platoon", "--fronts", fronts[i],
                                "--seconds", "1", "--json");
        scratch_write(home, "result.json", result.out);
        assert_json(home, "result.json", "seats.0.stats.standing", standing[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_field_that_cannot_be_fought_on_says_why),
        scratch_test(slips_in_a_field_are_pointed_out),
        scratch_test(a_cpu_joins_versus_only_to_make_up_the_numbers),
        scratch_test(a_field_with_nobody_on_it_ends_at_once),
        scratch_test(a_replay_verifies_and_can_be_watched),
        scratch_test(the_crowds_benchmark_is_ten_times_the_soldiers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
