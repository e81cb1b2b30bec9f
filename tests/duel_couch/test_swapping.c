/* Corners that pass between players and CPUs in mid-match. */
#include "duel_couch/ringside.h"

#include "rumpus/match.h"

static const rp_seat *driver(const rp_shell *shell, duel_corner corner)
{
    return &shell->session->stage.setup->seats[corner];
}

static bool moves_by_itself(rp_shell *shell, duel_corner corner)
{
    bool moves = false;
    for (int tick = 0; tick < 2 * RP_TICK_RATE; tick++) {
        rp_shell_update(shell, RP_TICK);
        const duel_input *inputs = rp_match_inputs(shell->session->match);
        moves |= inputs[corner].move.x != 0 || inputs[corner].move.y != 0;
    }
    return moves;
}

SCRATCH_TEST(f2_gives_red_to_whichever_device_is_free_and_takes_it_back)
{
    const struct {
        const char *before, *device, *punch, *name;
    } cases[] = {
        {"key tap W", "key", ",", "key2"},
        {"pad1 plug; key tap W", "pad1", "x", "pad1"},
        {"pad1 plug; pad1 tap leftstick", "key", "J", "key"},
        {"pad1 plug; pad2 plug; pad1 tap leftstick", "pad2", "x", "pad2"},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        rp_shell *shell = ringside_open(home, 1, false);
        const rp_match *match = shell->session->match;
        desk_do(shell, "%s; key tap F2", cases[i].before);
        assert_string_equal(ringside_device(shell, 1), cases[i].name);
        assert_false(moves_by_itself(shell, DUEL_RED));
        assert_true(ringside_punches(shell, DUEL_RED, cases[i].device, cases[i].punch));
        int tick = match->tick;
        desk_do(shell, "key tap F2");
        assert_true(moves_by_itself(shell, DUEL_RED));
        assert_true(shell->session->match->tick > tick + 2 * RP_TICK_RATE);
        desk_close(shell);
    }
}

SCRATCH_TEST(the_name_follows_the_driver_and_the_rematch_keeps_the_arrangement)
{
    scratch_write(home, "players.json",
                  "{\"players\": [{\"name\": \"Ada\"}, {\"name\": \"Bo\"}, {}, {}]}");
    rp_shell *shell = ringside_open(home, 1, false);
    rp_seat cpu = *driver(shell, DUEL_RED);
    desk_do(shell, "key tap W; pad1 plug; pad1 tap a");
    assert_string_equal(driver(shell, DUEL_RED)->name, "Bo");
    desk_open_screen(shell, "pad1", "Red corner to a CPU");
    assert_screen(shell, "match");
    assert_string_equal(driver(shell, DUEL_RED)->name, cpu.name);
    desk_open_screen(shell, "pad1", "Red corner to player 2");
    desk_open_screen(shell, "pad1", "Rematch");
    assert_true(shell->session->match->tick < RP_TICK_RATE);
    assert_int_equal(shell->session->match->setup->seats[DUEL_RED].kind, RP_SEAT_PLAYER);

    desk_do(shell, "key tap F2");
    assert_string_not_equal(driver(shell, DUEL_RED)->name, "Bo");
    assert_int_equal(driver(shell, DUEL_RED)->difficulty, cpu.difficulty);
    desk_open_screen(shell, "key", "Blue corner to a CPU");
    ringside_await(shell, DUEL_FIGHTING);
    assert_true(moves_by_itself(shell, DUEL_BLUE));
    desk_do(shell, "pad1 tap a");
    assert_string_equal(driver(shell, DUEL_BLUE)->name, "Ada");
    assert_false(moves_by_itself(shell, DUEL_BLUE));
    desk_close(shell);
    assert_null(scratch_read(home, "duel_lobby.json"));
}

SCRATCH_TEST(a_replay_of_it_verifies_and_shows_who_drove)
{
    play(home,
         "0.1 key tap Return\n4 key tap F2\n4.5 key press Left\n5 key tap ,\n6 key tap /\n"
         "6.5 dump taken.json\n7 key tap F2\n10 dump back.json\n",
         "rumpus", "play", "duel", "--record", "swapped.replay");
    assert_json(home, "taken.json", "drivers.1.kind", "player");
    assert_json(home, "back.json", "drivers.1.kind", "cpu");
    assert_status(run(home, "rumpus-server", "replay", "swapped.replay", "--verify"), 0);

    play(home, "3 dump before.json\n5.5 dump during.json\n9 dump after.json\n", "rumpus", "replay",
         "swapped.replay");
    assert_json(home, "before.json", "drivers.1.kind", "cpu");
    assert_json(home, "during.json", "drivers.1.name", "Player 2");
    assert_json(home, "after.json", "drivers.1.name",
                json_at(home, "before.json", "drivers.1.name"));
}

SCRATCH_TEST(a_game_that_does_not_swap_seats_ignores_f2)
{
    rp_shell *shell = desk_open(home, (desk_desc){.quality_flag = true});
    desk_do(shell, "pad1 plug; key tap F2");
    assert_int_equal(shell->couch.player_count, 1);
    desk_close(shell);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(f2_gives_red_to_whichever_device_is_free_and_takes_it_back),
        scratch_test(the_name_follows_the_driver_and_the_rematch_keeps_the_arrangement),
        scratch_test(a_replay_of_it_verifies_and_shows_who_drove),
        scratch_test(a_game_that_does_not_swap_seats_ignores_f2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
