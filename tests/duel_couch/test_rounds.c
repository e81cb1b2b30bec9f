/* Breaks, pauses and rematches. */
#include "duel_couch/ringside.h"

#include "rumpus/match.h"
#include "ui/canvas.h"

/* Against a CPU, with blue idle on that device, until the break can be skipped. */
static rp_shell *open_in_break(scratch *home, const char *steps)
{
    rp_shell *shell = ringside_open(home, 1, false);
    desk_do(shell, "%s", steps);
    ringside_await(shell, DUEL_BREAK);
    desk_do(shell, "wait %f", DUEL_SKIP_SECONDS);
    assert_int_equal(ringside_state(shell)->phase, DUEL_BREAK);
    return shell;
}

SCRATCH_TEST(start_skips_a_break_and_otherwise_pauses)
{
    rp_shell *shell = open_in_break(home, "pad1 plug; pad1 tap leftstick");
    desk_do(shell, "pad1 tap back");
    assert_screen(shell, "pause");
    desk_do(shell, "pad1 tap start; pad1 tap start");
    assert_screen(shell, "match");
    assert_int_equal(ringside_state(shell)->phase, DUEL_INTRO);
    desk_do(shell, "pad1 tap start");
    assert_screen(shell, "pause");
    desk_close(shell);
}

SCRATCH_TEST(r_skips_a_break_and_never_restarts_before_the_results_are_up)
{
    rp_shell *shell = open_in_break(home, "key tap R");
    uint32_t next_seed = shell->match_seed;
    desk_do(shell, "key tap R");
    assert_int_equal(ringside_state(shell)->round, 2);
    while (shell->screen == &rp_match_screen)
        desk_do(shell, "key tap R; wait 0.1");
    desk_do(shell, "key tap R; wait 0.5; key tap R");
    assert_screen(shell, "results");
    assert_int_equal(shell->match_seed, next_seed);

    desk_do(shell, "wait 1; key tap R");
    assert_screen(shell, "match");
    assert_int_equal(ringside_state(shell)->round, 1);
    desk_close(shell);
}

static uint64_t picture_of_hint(rp_shell *shell, const char *text)
{
    rp_session_render(shell->session, DESK_WIDTH, DESK_HEIGHT);
    rp_ui_begin(shell->ui, DESK_WIDTH, DESK_HEIGHT);
    rp_ui_hint(shell->ui, shell->area, text, &shell->couch.players[0]);
    rp_ui_flush(shell->ui);
    rp_picture picture = rp_picture_capture(DESK_WIDTH, DESK_HEIGHT);
    uint64_t sum = 0;
    for (int i = 0; i < 3 * DESK_WIDTH * DESK_HEIGHT; i++)
        sum = 31 * sum + picture.pixels[i];
    rp_picture_free(&picture);
    return sum;
}

SCRATCH_TEST(a_hint_leaves_out_an_action_that_is_not_offered)
{
    const char *both = "{skip} Skip  ·  {punch} Punch", *one = "{punch} Punch";
    rp_shell *shell = ringside_open(home, 1, false);
    assert_int_equal(picture_of_hint(shell, both), picture_of_hint(shell, one));
    ringside_await(shell, DUEL_BREAK);
    assert_int_not_equal(picture_of_hint(shell, both), picture_of_hint(shell, one));
    desk_close(shell);
}

SCRATCH_TEST(training_has_its_own_buttons_which_a_fight_ignores)
{
    for (duel_mode mode = DUEL_FIGHT; mode <= DUEL_TRAINING; mode++) {
        rp_shell *shell = ringside_open(home, 1, true);
        rp_choices_offer_mode(&shell->choices, mode);
        desk_do(shell, "key tap Tab; key press 1");
        const duel_input *inputs = rp_match_inputs(shell->session->match);
        assert_int_equal(inputs[DUEL_BLUE].next_dummy, mode == DUEL_TRAINING);
        desk_close(shell);
    }
}

SCRATCH_TEST(the_second_player_can_ask_for_the_rematch)
{
    rp_shell *shell = ringside_open(home, 1, false);
    desk_do(shell, "key tap W; pad1 plug");
    ringside_await(shell, DUEL_OVER);
    desk_do(shell, "wait 2; pad1 tap a");
    assert_screen(shell, "results");
    desk_do(shell, "pad1 tap start");
    assert_screen(shell, "match");
    assert_int_equal(shell->session->match->setup->seats[DUEL_RED].kind, RP_SEAT_PLAYER);
    desk_close(shell);
}

SCRATCH_TEST(two_cpus_fight_again_by_themselves_unless_their_watcher_stirs)
{
    rp_shell *shell = ringside_open(home, 1, false);
    desk_open_screen(shell, "key", "Blue corner to a CPU");
    ringside_await(shell, DUEL_OVER);
    desk_do(shell, "wait 3.5");
    assert_screen(shell, "results");
    desk_do(shell, "wait 1");
    assert_screen(shell, "match");
    assert_int_equal(shell->session->player_count, 0);

    ringside_await(shell, DUEL_OVER);
    desk_do(shell, "wait 2; key tap Down; wait 5");
    assert_screen(shell, "results");
    desk_close(shell);
}

SCRATCH_TEST(the_frame_rate_does_not_change_a_fight)
{
    const int rates[] = {15, 60, 144};
    rp_shell *shell = ringside_open(home, 1, true);
    uint64_t hashes[RP_COUNT(rates)];
    for (int i = 0; i < RP_COUNT(rates); i++) {
        rp_setup setup;
        rp_choices_setup(&shell->choices, 1, 3, &setup);
        rp_shell_open_session(
            shell, &(rp_session_desc){
                       .setup = &setup, .autopilot = true, .unrecorded = true, .time_limit = 20});
        while (!shell->session->ended)
            rp_session_advance(shell->session, 1.0 / rates[i], shell->area);
        assert_true(ringside_state(shell)->boxers[DUEL_BLUE].damage_dealt > 0);
        hashes[i] = shell->session->result.hash;
        assert_int_equal(hashes[i], hashes[0]);
    }
    desk_close(shell);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(start_skips_a_break_and_otherwise_pauses),
        scratch_test(r_skips_a_break_and_never_restarts_before_the_results_are_up),
        scratch_test(a_hint_leaves_out_an_action_that_is_not_offered),
        scratch_test(training_has_its_own_buttons_which_a_fight_ignores),
        scratch_test(the_second_player_can_ask_for_the_rematch),
        scratch_test(two_cpus_fight_again_by_themselves_unless_their_watcher_stirs),
        scratch_test(the_frame_rate_does_not_change_a_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
