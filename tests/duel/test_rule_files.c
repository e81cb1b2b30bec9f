/* The real program reads moves.yaml and boxer.yml each time, and the user's copies come first. */
#include "base/files.h"
#include "base/text.h"
#include "support/dump.h"
#include <stdio.h>

#define SIM "rumpus-server", "sim", "duel", "--json", "--seconds", "40"

/* Writes the user's copy of a shipped file, with one change. */
static const char *edit(scratch *home, const char *name, const char *from, const char *to)
{
    rp_arena *arena = &home->arena;
    size_t size;
    rp_error error;
    const char *path = rp_format(arena, TEST_SOURCE_DIR "/games/duel/data/%s", name);
    const char *bytes = rp_file_read(path, 1 << 20, &size, arena, &error);
    const char *text = rp_format(arena, "%.*s", (int)size, bytes), *at = strstr(text, from);
    assert_non_null(at);
    int before = at - text;
    return scratch_write(home, rp_format(arena, "duel/%s", name),
                         rp_format(arena, "%.*s%s%s", before, text, to, at + strlen(from)));
}

static const char *result_of(scratch *home, const char *path)
{
    return json_at(home, RUN_OUTPUT, path);
}

SCRATCH_TEST(editing_the_boxer_changes_how_it_fights)
{
    assert_status(run(home, SIM), 0);
    assert_string_not_equal(result_of(home, "seats.0.stats.landed"), "0");

    edit(home, "boxer.yml", "weight: 0.1", "weight: 10");
    assert_status(run(home, SIM), 0);
    assert_string_equal(result_of(home, "seats.0.stats.landed"), "0");
    assert_string_equal(result_of(home, "seats.1.stats.landed"), "0");
}

SCRATCH_TEST(a_mistake_in_the_boxer_is_named_and_the_rest_counts)
{
    edit(home, "boxer.yml", "{input: foe_open,", "{input: foe_opne,");
    run_result result = run(home, SIM);
    assert_status(result, 0);
    assert_contains(result.err, "boxer.yml:");
    assert_contains(result.err, "foe_opne");
    assert_contains(result.err, "foe_open");
    assert_string_not_equal(result_of(home, "seats.0.stats.landed"), "0");
}

SCRATCH_TEST(a_species_of_any_name_will_do_and_an_empty_file_is_named)
{
    edit(home, "boxer.yml", "id: boxer", "id: brawler");
    assert_status(run(home, SIM), 0);
    assert_string_not_equal(result_of(home, "seats.0.stats.landed"), "0");

    scratch_write(home, "duel/boxer.yml", "");
    run_result result = run(home, SIM);
    assert_status(result, 0);
    assert_contains(result.err, "it has no species");
}

SCRATCH_TEST(a_trace_leaves_out_the_training_tape)
{
    assert_status(run(home, "rumpus-server", "sim", "duel", "--seconds", "1", "--trace", "t.csv"),
                  0);
    assert_contains(scratch_read(home, "t.csv"), ",boxers.body.health,");
    assert_null(strstr(scratch_read(home, "t.csv"), "tape["));
}

SCRATCH_TEST(a_broken_file_gives_way_to_the_shipped_one)
{
    assert_status(run(home, SIM), 0);
    const char *hash = result_of(home, "hash");
    edit(home, "moves.yaml", "buttons:", "buttons: [");
    run_result result = run(home, SIM);
    assert_status(result, 0);
    assert_contains(result.err, "moves.yaml:");
    assert_contains(result.err, "is read in its place");
    assert_string_equal(result_of(home, "hash"), hash);
}

SCRATCH_TEST(a_replay_holds_the_rule_files_that_it_was_played_with)
{
    assert_status(run(home, SIM), 0);
    const char *usual_hash = result_of(home, "hash");
    const char *moves = edit(home, "moves.yaml", "damage: 10", "damage: 35");
    const char *boxer = edit(home, "boxer.yml", "attackRange: 0.45", "attackRange: 0.9");
    assert_status(run(home, SIM, "--record", "odd.replay"), 0);
    const char *hash = result_of(home, "hash");
    assert_string_not_equal(hash, usual_hash);

    assert_int_equal(remove(moves), 0);
    assert_int_equal(remove(boxer), 0);
    assert_status(run(home, "rumpus-server", "replay", "odd.replay", "--verify", "--json"), 0);
    assert_string_equal(result_of(home, "hash"), hash);
}

SCRATCH_TEST(check_knows_both_files_and_names_a_button_with_no_attack)
{
    const char *data = TEST_SOURCE_DIR "/games/duel/data/";
    const char *const kinds[][2] = {{"moves.yaml", "moves"}, {"boxer.yml", "species"}};
    for (int i = 0; i < RP_COUNT(kinds); i++) {
        const char *path = rp_format(&home->arena, "%s%s", data, kinds[i][0]);
        assert_status(run(home, "rumpus-server", "check", "--strict", "--json", path), 0);
        assert_string_equal(result_of(home, "kind"), kinds[i][1]);
    }
    const char *moves = edit(home, "moves.yaml", "attack: front_kick", "attack: Front Kick");
    assert_status(run(home, "rumpus-server", "check", "--strict", moves), 0);
    edit(home, "moves.yaml", "attack: uppercut", "attack: upercut");
    run_result result = run(home, "rumpus-server", "check", "--strict", moves);
    assert_status(result, 1);
    assert_contains(result.err, "upercut");

    edit(home, "moves.yaml", "id: cross", "id: jab");
    result = run(home, "rumpus-server", "check", moves);
    assert_contains(result.err, "\"jab\" is followed by \"cross\"");
    assert_contains(result.err, "attacks[1] needs an id of its own");
}

SCRATCH_TEST(the_sync_test_passes_in_both_modes)
{
    assert_status(run(home, SIM, "--sync-test", "--difficulty", "normal,expert"), 0);
    assert_status(run(home, "rumpus-server", "sim", "duel", "--sync-test", "--mode", "training",
                      "--dummy", "fight", "--seconds", "15"),
                  0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(editing_the_boxer_changes_how_it_fights),
        scratch_test(a_mistake_in_the_boxer_is_named_and_the_rest_counts),
        scratch_test(a_species_of_any_name_will_do_and_an_empty_file_is_named),
        scratch_test(a_trace_leaves_out_the_training_tape),
        scratch_test(a_broken_file_gives_way_to_the_shipped_one),
        scratch_test(a_replay_holds_the_rule_files_that_it_was_played_with),
        scratch_test(check_knows_both_files_and_names_a_button_with_no_attack),
        scratch_test(the_sync_test_passes_in_both_modes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
