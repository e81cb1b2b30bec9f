/* Commands in a match on one machine: their ticks, rolling them back, and replays of them. */
#include "tally.h"

#include "match/core.h"
#include "match/pilot.h"
#include "replay/recorder.h"
#include "replay/replay.h"
#include "replay/verify.h"
#include "support/scratch.h"

static void play(rp_match *match, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        rp_match_step(match, NULL);
}

static bool count(rp_match *match, int seat, int number)
{
    tally_command command = tally_count(number, RP_MAX_THINGS);
    return rp_match_command(match, seat, &command);
}

TEST(commands_wait_for_go_and_are_obeyed_once_in_order)
{
    rp_match *match = tally_match(&tally_game, (rp_setup){0}, 1, 0);
    for (int number = 0; number < RP_MOST_COMMANDS; number++)
        assert_true(count(match, 0, number));
    assert_false(count(match, 0, RP_MOST_COMMANDS));
    play(match, 2 * RP_TICK_RATE);
    const tally_seat *seat = &tally_of(match)->seats[0];
    assert_int_equal(seat->first_tick, RP_TICK_RATE + 1);
    assert_int_equal(seat->count, RP_MOST_COMMANDS);
    assert_int_equal(seat->misplaced, 0);
    rp_match_destroy(match);
}

TEST(a_command_is_checked_and_its_words_are_only_text)
{
    rp_match *match = tally_match(&tally_game, (rp_setup){.mode = TALLY_ENDLESS}, 1, 0);
    assert_false(count(match, 0, -2));
    assert_false(count(match, 1, 0));
    assert_false(count(match, RP_NO_SEAT, 0));
    assert_true(rp_match_command(match, 0, &(tally_command){.words = "a\x1b[2J"}));
    play(match, 1);
    assert_string_equal(tally_of(match)->words, "a [2J");
    rp_match_destroy(match);
}

TEST(a_pilot_gives_the_commands_that_a_cpu_would)
{
    rp_match *by_cpu = tally_match(&tally_game, (rp_setup){.seed = 3}, 0, 2);
    rp_match *by_pilot = tally_match(&tally_game, (rp_setup){.seed = 3}, 1, 1);
    rp_arena arena = {0};
    rp_pilot pilot = rp_pilot_make(by_pilot, 0, &arena);
    while (by_cpu->tick < 2 * RP_TICK_RATE) {
        rp_pilot_decide(&pilot, by_pilot, &by_pilot->core->waiting);
        play(by_pilot, 1);
        play(by_cpu, 1);
    }
    assert_int_equal(tally_of(by_cpu)->seats[0].count, RP_TICK_RATE / TALLY_CPU_EVERY);
    assert_int_equal(tally_of(by_pilot)->digest, tally_of(by_cpu)->digest);
    rp_arena_free(&arena);
    rp_match_destroy(by_pilot);
    rp_match_destroy(by_cpu);
}

TEST(the_sync_test_replays_the_right_commands)
{
    rp_match *match = tally_match(&tally_game, (rp_setup){0}, 1, 1);
    rp_match *plain = tally_match(&tally_game, (rp_setup){0}, 1, 1);
    rp_sync_test *test = rp_sync_test_create(match);
    rp_error error;
    for (int given = 0; match->tick < 100; play(plain, 1)) {
        if (match->tick % 7 == 0)
            assert_true(count(match, 0, given) && count(plain, 0, given++));
        if (!rp_sync_test_step(test, NULL, &error))
            fail_msg("%s", error.message);
    }
    assert_int_equal(tally_of(match)->seats[0].count, 15);
    assert_int_equal(rp_match_hash(match), rp_match_hash(plain));
    rp_sync_test_destroy(test);
    rp_match_destroy(plain);
    rp_match_destroy(match);
}

static int obeyed;

static void obey_outside_the_state(rp_match *match, void *state, int seat, const void *command)
{
    (void)match, (void)state, (void)seat, (void)command;
    obeyed++;
}

static void step_from_outside(rp_match *match, void *any_state, const void *inputs)
{
    (void)match, (void)inputs;
    tally_state *state = any_state;
    state->digest = obeyed;
}

TEST(the_sync_test_strays_on_wrong_commands)
{
    rp_game leaky = tally_game;
    leaky.obey = obey_outside_the_state;
    leaky.step = step_from_outside;
    rp_match *match = tally_match(&leaky, (rp_setup){.mode = TALLY_ENDLESS}, 1, 0);
    rp_sync_test *test = rp_sync_test_create(match);
    rp_error error = {0};
    while (match->tick < RP_TICK_RATE && rp_sync_test_step(test, NULL, &error))
        continue;
    assert_contains(error.message, "tally_state.digest");
    rp_sync_test_destroy(test);
    rp_match_destroy(match);
}

/* Over two spans, with commands on both sides of their border. */
static void record(const rp_game *game, const char *path)
{
    rp_match *match = tally_match(game, (rp_setup){.save = &(tally_save){.colour = 3}}, 1, 1);
    rp_recorder *recorder = rp_recorder_create(match);
    for (int given = 0; match->tick < RP_SPAN_TICKS + 20; rp_recorder_take(recorder)) {
        for (int i = 0; i < 2 && (match->tick == 5 || match->tick > RP_SPAN_TICKS - 4); i++)
            count(match, 0, given++);
        play(match, 1);
    }
    rp_result result;
    rp_result_take(&result, match, 0);
    assert_true(rp_recorder_export(recorder, &result, path, NULL));
    rp_recorder_destroy(recorder);
    rp_match_destroy(match);
}

static bool verifies(const rp_game *game, const char *path, rp_error *doubt)
{
    rp_replay *replay = rp_replay_open(path, (const rp_game *const[]){game, NULL}, doubt);
    assert_non_null(replay);
    rp_result result;
    bool is_verified = rp_replay_verify(replay, NULL, &result, doubt);
    rp_replay_close(replay);
    return is_verified;
}

SCRATCH_TEST(a_replay_holds_its_commands_and_its_save)
{
    const char *path = scratch_path(home, "tally.replay");
    record(&tally_game, path);
    rp_error doubt;
    if (!verifies(&tally_game, path, &doubt))
        fail_msg("%s", doubt.message);

    rp_game deaf = tally_game, forgetful = tally_game;
    deaf.obey = obey_outside_the_state;
    assert_false(verifies(&deaf, path, &doubt));
    assert_contains(doubt.message, "tick 61");
    forgetful.command = NULL;
    assert_false(verifies(&forgetful, path, &doubt));
}

SCRATCH_TEST(a_replay_from_before_a_game_had_commands_still_verifies)
{
    const char *path = scratch_path(home, "tally.replay");
    rp_game earlier = tally_game, later = tally_game;
    earlier.command = NULL;
    earlier.decide = later.decide = NULL;
    record(&earlier, path);
    rp_error doubt;
    if (!verifies(&later, path, &doubt))
        fail_msg("%s", doubt.message);
}

TEST(a_team_shares_its_best_place)
{
    rp_match *match = tally_match(&tally_game, (rp_setup){0}, 4, 0);
    rp_match_command(match, 3, &(tally_command){.verb = TALLY_WIN});
    play(match, RP_TICK_RATE + 1);
    rp_standings standings;
    rp_match_standings(match, &standings);
    for (int seat = 0; seat < 4; seat++)
        assert_int_equal(standings.seats[seat].place, seat % 2 ? 1 : 2);
    rp_match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_wait_for_go_and_are_obeyed_once_in_order),
        cmocka_unit_test(a_command_is_checked_and_its_words_are_only_text),
        cmocka_unit_test(a_pilot_gives_the_commands_that_a_cpu_would),
        cmocka_unit_test(the_sync_test_replays_the_right_commands),
        cmocka_unit_test(the_sync_test_strays_on_wrong_commands),
        scratch_test(a_replay_holds_its_commands_and_its_save),
        scratch_test(a_replay_from_before_a_game_had_commands_still_verifies),
        cmocka_unit_test(a_team_shares_its_best_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
