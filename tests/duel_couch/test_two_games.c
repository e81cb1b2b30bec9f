/* The shell with more than one game in it. */
#include "duel_couch/ringside.h"

#include "games/climb/view/view.h"
#include "games/duel/view/view.h"
#include "games/racing/view/view.h"

static void assert_no_clash_within(const rp_bindings *bindings)
{
    for (int i = 0; i < bindings->count; i++)
        for (int j = 0; j < i; j++)
            assert_false(rp_bindings_clash(&bindings->list[i], &bindings->list[j]));
}

SCRATCH_TEST(no_default_binding_of_any_game_clashes)
{
    const rp_view *const views[] = {&climb_view, &racing_view, &duel_view};
    for (int i = 0; i < RP_COUNT(views); i++) {
        rp_shell *shell =
            desk_open(home, (desk_desc){.view = views[i], .in_lobby = true, .quality_flag = true});
        const rp_keymap *keymap = &shell->couch.keymap;
        for (int player = 0; player < RP_KEYMAP_SEATS; player++) {
            for (rp_context context = 0; context < RP_CONTEXT_COUNT; context++) {
                const rp_bindings *bindings = &keymap->seats[player][context];
                assert_no_clash_within(bindings);
                for (const rp_binding *at = bindings->list; at < bindings->list + bindings->count;
                     at++) {
                    rp_keymap_entry entry = {player, context, at->action, at->hardware}, other;
                    assert_false(rp_keymap_find_clash(keymap, entry, at, &other));
                }
            }
        }
        for (int shortcut = 0; rp_shortcut_actions[shortcut].id; shortcut++) {
            rp_keymap_entry on_keys = {0, RP_CONTEXT_SHORTCUTS, shortcut, false};
            assert_int_equal(rp_keymap_get(keymap, on_keys).count,
                             rp_shortcut_applies(views[i], shortcut));
        }
        desk_close(shell);
    }
}

SCRATCH_TEST(two_players_menu_keys_never_clash)
{
    rp_shell *shell = ringside_open(home, 1, true);
    for (int players = 1; players <= 2; players++) {
        desk_do(shell, "key tap %s", players == 1 ? "W" : "Right Shift");
        assert_int_equal(shell->couch.player_count, players);
        rp_bindings first = shell->couch.menus[RP_KEYBOARD].bindings;
        rp_bindings_yield(&first, &shell->couch.menus[RP_SECOND_KEYS].bindings);
        assert_int_equal(first.count, shell->couch.menus[RP_KEYBOARD].bindings.count);
    }
    desk_close(shell);
}

SCRATCH_TEST(the_title_shows_the_game_under_its_cursor_and_players_go_along)
{
    play(home,
         "0.1 pad1 plug\n0.1 pad2 plug\n0.2 pad1 tap dpdown\n0.3 pad1 tap dpdown\n"
         "0.35 pad1 tap dpdown\n1 dump title.json\n1.1 pad1 tap a\n"
         "1.2 pad2 tap a\n1.3 pad2 tap dpright\n1.4 dump duel.json\n"
         "1.5 pad1 tap back\n1.6 pad1 tap dpup\n1.7 pad1 tap dpup\n1.8 pad1 tap a\n1.9 dump "
         "back.json\n"
         "2 pad1 tap dpup\n2.05 pad1 tap dpup\n2.1 pad1 tap dpup\n2.15 pad1 tap a\n"
         "2.2 dump climb.json\n",
         "rumpus");
    assert_json(home, "title.json", "screen", "title");
    assert_json(home, "title.json", "game", "duel");
    assert_json(home, "duel.json", "screen", "lobby");
    assert_json(home, "back.json", "row", "Duel");
    assert_json(home, "climb.json", "game", "climb");
    assert_json(home, "climb.json", "seats.1.device", "pad2");
    assert_json(home, "climb.json", "seats.1.name", json_at(home, "duel.json", "seats.1.name"));
    assert_string_not_equal(json_at(home, "duel.json", "seats.1.name"), "Juno");
}

SCRATCH_TEST(a_held_key_goes_on_repeating_as_the_title_changes_its_game)
{
    play(home, "0.1 key press Down\n0.8 dump title.json\n", "rumpus");
    assert_json(home, "title.json", "row", "Pet Companion"); /* four rows down */
}

SCRATCH_TEST(a_player_on_the_second_keys_sits_out_a_game_that_has_none)
{
    play(home,
         "0.1 key tap W\n0.2 key tap Right Shift\n0.3 dump duel.json\n0.4 key tap Escape\n"
         "0.5 key tap W\n0.6 key tap W\n0.7 key tap Return\n0.8 key tap Up\n0.9 key tap Up\n"
         "1 key tap Up\n2 key tap Return\n"
         "2.1 key tap Down\n2.2 dump climb.json\n",
         "rumpus", "play", "duel", "--lobby");
    assert_json(home, "duel.json", "seats", "2");
    assert_json(home, "climb.json", "game", "climb");
    assert_json(home, "climb.json", "seats", "1");
    assert_json(home, "climb.json", "row", "Body");
    assert_contains(json_at(home, "climb.json", "toast"), "needs a pad");
}

SCRATCH_TEST(the_titles_controls_screen_reaches_each_games_bindings)
{
    play(home,
         "0.1 key tap Up\n0.2 key tap Up\n0.3 key tap Return\n0.4 key tap Right\n"
         "0.44 key tap Right\n0.47 key tap Right\n0.5 key tap Down\n"
         "0.6 key tap Down\n0.7 key tap Down\n0.8 key tap Return\n0.9 key tap U\n1 key tap Escape\n"
         "1.1 dump title.json\n",
         "rumpus");
    assert_json(home, "title.json", "row", "Controls");
    assert_json(home, "duel_controls.json", "player1.punch.keyboard.0", "U");
    assert_null(scratch_read(home, "climb_controls.json"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(no_default_binding_of_any_game_clashes),
        scratch_test(two_players_menu_keys_never_clash),
        scratch_test(the_title_shows_the_game_under_its_cursor_and_players_go_along),
        scratch_test(a_held_key_goes_on_repeating_as_the_title_changes_its_game),
        scratch_test(a_player_on_the_second_keys_sits_out_a_game_that_has_none),
        scratch_test(the_titles_controls_screen_reaches_each_games_bindings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
