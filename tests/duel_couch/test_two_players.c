/* Each way for two to play, and the start menu that seats them. */
#include "duel_couch/ringside.h"

#include "shell/lobby/rows.h"

static const float A_STEP = 0.3f; /* metres */

/* How one player goes left, stops, and punches. */
typedef struct hands {
    const char *left, *stop, *device, *punch;
} hands;

static const hands WASD = {"key press A", "key release A", "key", "J"};
static const hands ARROWS = {"key press Left", "key release Left", "key", ","};
static const hands NUMBER_PAD = {"key press Left", "key release Left", "key", "Keypad 1"};
static const hands PAD1 = {"pad1 axis leftx -1", "pad1 axis leftx 0", "pad1", "x"};
static const hands PAD2 = {"pad2 axis leftx -1", "pad2 axis leftx 0", "pad2", "x"};

static void assert_drives(rp_shell *shell, hands player, duel_corner corner)
{
    assert_true(ringside_walks(shell, corner, player.left, player.stop) < -A_STEP);
    assert_true(fabsf(ringside_walks(shell, duel_other(corner), player.left, player.stop)) < 0.01f);
    assert_true(ringside_punches(shell, corner, player.device, player.punch));
    assert_false(ringside_punches(shell, duel_other(corner), player.device, player.punch));
}

SCRATCH_TEST(each_pair_of_devices_works_its_own_corners_in_one_pane)
{
    const hands pairs[][DUEL_CORNERS] = {{WASD, ARROWS}, {WASD, NUMBER_PAD}, {PAD1, PAD2},
                                         {WASD, PAD1},   {PAD1, WASD},       {PAD1, ARROWS}};
    for (int i = 0; i < RP_COUNT(pairs); i++) {
        rp_shell *shell = ringside_open(home, 2, false);
        desk_do(shell, "pad1 plug; pad2 plug");
        assert_drives(shell, pairs[i][DUEL_BLUE], DUEL_BLUE);
        assert_drives(shell, pairs[i][DUEL_RED], DUEL_RED);
        assert_int_equal(shell->session->pane_count, 1);
        assert_ptr_equal(shell->session->stage.controls[DUEL_RED], &shell->couch.players[1]);
        desk_close(shell);
    }
}

SCRATCH_TEST(the_second_keys_are_reds_whoever_presses_first)
{
    play(home, "0.1 key tap Return\n3 key tap Left\n3.1 key tap W\n3.2 dump state.json\n", "rumpus",
         "play", "duel", "--players", "2");
    assert_json(home, "state.json", "seats.0.device", "key");
    assert_json(home, "state.json", "seats.1.device", "key2");

    rp_shell *shell = ringside_open(home, 2, false);
    assert_true(ringside_punches(shell, DUEL_RED, "key", "Keypad 1"));
    assert_true(ringside_punches(shell, DUEL_BLUE, "key", "J"));
    desk_close(shell);
}

static int prompted_key(const rp_shell *shell, int player, const char *action)
{
    return rp_controls_binding(&shell->couch.players[player], action, strlen(action))->sources[0];
}

SCRATCH_TEST(a_second_keyboard_player_joins_with_a_cursor_and_prompts_of_their_own)
{
    rp_shell *shell = ringside_open(home, 1, true);
    desk_do(shell, "key tap Down; key tap Up; key tap Down");
    assert_int_equal(shell->cursors[0].row, 1);
    desk_do(shell, "key tap Right Shift");
    assert_string_equal(ringside_device(shell, 1), "key2");
    desk_do(shell, "key tap Down; key tap Down; key tap Right Shift; key tap W");
    assert_int_equal(shell->cursors[0].row, 0);
    assert_int_equal(shell->cursors[1].row, 3);
    assert_int_equal(prompted_key(shell, 0, "punch"), SDL_SCANCODE_J);
    assert_int_equal(prompted_key(shell, 1, "punch"), SDL_SCANCODE_COMMA);

    desk_do(shell, "key tap Backspace; key tap Down");
    assert_screen(shell, "lobby");
    assert_int_equal(shell->couch.player_count, 1);
    assert_int_equal(shell->cursors[0].row, 1);
    desk_close(shell);
}

SCRATCH_TEST(a_game_without_second_keys_seats_nobody_on_them)
{
    rp_shell *shell = desk_open(home, (desk_desc){.players = 2, .quality_flag = true});
    desk_do(shell, "key tap Left; key tap Right Shift; key tap Keypad 1");
    assert_string_equal(ringside_device(shell, 0), "key");
    assert_string_equal(ringside_device(shell, 1), "none");
    desk_close(shell);
}

SCRATCH_TEST(the_second_keys_are_rebound_and_saved_beside_an_older_files_entries)
{
    scratch_write(home, "duel_controls.json",
                  "{\"version\": 1, \"player1\": {\"punch\": {\"keyboard\": [\"U\"]}}}");
    rp_shell *shell = ringside_open(home, 2, false);
    desk_do(shell, "key tap W; key tap Up");
    desk_open_screen(shell, "key", "Controls");
    desk_do(shell, "key tap Q; key tap E");
    if (shell->sheet.tabs.chosen == 0)
        desk_do(shell, "key tap E");
    desk_do(shell, "key tap Down; key tap Down; key tap Return; key tap P");
    assert_json(home, "duel_controls.json", "second_keys.punch.keyboard.0", "P");
    assert_json(home, "duel_controls.json", "player1.punch.keyboard.0", "U");
    desk_close(shell);

    shell = ringside_open(home, 2, false);
    assert_true(ringside_punches(shell, DUEL_BLUE, "key", "U"));
    assert_true(ringside_punches(shell, DUEL_RED, "key", "P"));
    assert_false(ringside_punches(shell, DUEL_RED, "key", ","));
    desk_close(shell);
}

SCRATCH_TEST(an_unplugged_pad_pauses_and_the_keyboard_can_take_its_place)
{
    rp_shell *shell = ringside_open(home, 2, false);
    desk_do(shell, "pad1 plug; key tap W; pad1 tap leftstick; pad1 unplug");
    assert_screen(shell, "pause");
    desk_do(shell, "key tap Right Shift; key tap Escape");
    assert_screen(shell, "match");
    assert_drives(shell, ARROWS, DUEL_RED);

    desk_do(shell, "pad1 plug; pad1 tap a; wait 1");
    assert_string_equal(ringside_device(shell, 1), "pad1");
    assert_true(ringside_punches(shell, DUEL_RED, "pad1", "x"));
    desk_close(shell);
}

static bool has_row(const rp_shell *shell, const char *title)
{
    rp_rows rows;
    rp_lobby_rows(shell, 0, &rows);
    for (int i = 0; i < rows.count; i++)
        if (strcmp(rows.list[i].title.text, title) == 0)
            return true;
    return false;
}

SCRATCH_TEST(the_dummy_has_a_row_only_in_training)
{
    rp_shell *shell = ringside_open(home, 1, true);
    assert_false(has_row(shell, "Dummy"));
    rp_lobby_point_at(shell, RP_ROW_MODE);
    desk_do(shell, "key tap D");
    assert_true(has_row(shell, "Dummy"));
    desk_close(shell);
}

SCRATCH_TEST(the_match_row_goes_through_two_players_and_two_cpus)
{
    rp_shell *shell = ringside_open(home, 1, true);
    rp_lobby_point_at(shell, RP_ROW_PAIRING);
    desk_do(shell, "key tap D");
    assert_string_equal(ringside_device(shell, 1), "key2");
    desk_do(shell, "key tap D; key tap Tab");
    assert_screen(shell, "match");
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++)
        assert_int_equal(shell->session->stage.setup->seats[corner].kind, RP_SEAT_CPU);

    desk_do(shell, "key tap M; key tap D; key tap Tab");
    assert_screen(shell, "match");
    assert_int_equal(shell->session->stage.setup->seats[DUEL_BLUE].kind, RP_SEAT_PLAYER);
    assert_int_equal(shell->session->stage.setup->seats[DUEL_RED].kind, RP_SEAT_CPU);
    desk_close(shell);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_pair_of_devices_works_its_own_corners_in_one_pane),
        scratch_test(the_second_keys_are_reds_whoever_presses_first),
        scratch_test(a_second_keyboard_player_joins_with_a_cursor_and_prompts_of_their_own),
        scratch_test(a_game_without_second_keys_seats_nobody_on_them),
        scratch_test(the_second_keys_are_rebound_and_saved_beside_an_older_files_entries),
        scratch_test(an_unplugged_pad_pauses_and_the_keyboard_can_take_its_place),
        scratch_test(the_dummy_has_a_row_only_in_training),
        scratch_test(the_match_row_goes_through_two_players_and_two_cpus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
