/* Rebinding, on the Controls screen and in its file. */
#include "settings/desk.h"

#include "games/climb/view/show.h"
#include "shell/settings/controls_rows.h"

#define FILE_NAME "climb_controls.json"

static const desk_desc QUICK = {.quality_flag = true}, TWO = {.players = 2, .quality_flag = true};

enum { DEVICE_ROW, FIRST_ACTION_ROW };

static void go_to_row(rp_shell *shell, const char *device, int row)
{
    assert_screen(shell, "controls");
    for (int i = 0; i <= shell->sheet.row_count && shell->sheet.cursor != row; i++)
        desk_do(shell, "%s tap %s", device, device[0] == 'k' ? "Down" : "dpdown");
    assert_int_equal(shell->sheet.cursor, row);
}

static void go_to_action(rp_shell *shell, const char *device, int action)
{
    go_to_row(shell, device, FIRST_ACTION_ROW + action);
}

static void go_to_shortcut(rp_shell *shell, const char *device, rp_shortcut shortcut)
{
    go_to_action(shell, device, shell->couch.idle.bindings.action_count + shortcut);
}

static const char *bound(scratch *home, const rp_shell *shell, int player, int action, bool on_pad)
{
    rp_slots slots = rp_bindings_of(&shell->couch.players[player].bindings, action, on_pad);
    const char *text = "";
    for (int i = 0; i < slots.count; i++)
        text = rp_format(&home->arena, "%s%s%s", text, i ? ", " : "",
                         rp_binding_text(&slots.list[i]).text);
    return text;
}

static rp_vec3 position_of(const rp_shell *shell, int seat)
{
    return climb_subject_of(&shell->session->stage, seat).racer->walker.position;
}

static bool jumps_at(rp_shell *shell, int seat, const char *device, const char *button)
{
    float before = position_of(shell, seat).y;
    desk_do(shell, "%s press %s; wait 0.2", device, button);
    bool rose = position_of(shell, seat).y > before + 0.3f;
    desk_do(shell, "%s release %s; wait 1.5", device, button);
    return rose;
}

SCRATCH_TEST(a_new_key_works_at_once_has_the_prompt_and_comes_back_next_time)
{
    rp_shell *shell = desk_open(home, QUICK);
    assert_true(jumps_at(shell, 0, "key", "Space"));
    desk_open_screen(shell, "key", "Controls");
    go_to_action(shell, "key", CLIMB_JUMP);
    desk_do(shell, "key tap Return; key tap Backspace"); /* which the menus would take for "back" */
    assert_screen(shell, "controls");
    assert_json(home, FILE_NAME, "player1.jump.keyboard.0", "Backspace");
    assert_json(home, FILE_NAME, "player1", "1");
    assert_json(home, FILE_NAME, "version", "1");
    desk_do(shell, "key tap Escape; key tap Escape");
    assert_false(jumps_at(shell, 0, "key", "Space"));
    assert_true(jumps_at(shell, 0, "key", "Backspace"));
    const rp_binding *prompt = rp_controls_binding(shell->session->panes[0].controls, "jump", 4);
    assert_int_equal(prompt->sources[0], SDL_SCANCODE_BACKSPACE);
    desk_close(shell);

    shell = desk_open(home, QUICK);
    assert_true(jumps_at(shell, 0, "key", "Backspace"));
    desk_close(shell);
}

SCRATCH_TEST(identical_pads_have_bindings_of_their_own)
{
    rp_shell *shell = desk_open(home, TWO);
    desk_do(shell, "pad1 plug; pad2 plug; pad1 tap b; pad2 tap b");
    desk_open_screen(shell, "pad2", "Controls");
    go_to_action(shell, "pad2", CLIMB_JUMP);
    desk_do(shell, "pad2 tap a; pad1 tap x; pad2 tap y"); /* the other pad is not heard */
    go_to_shortcut(shell, "pad2", RP_SHORTCUT_PANEL);
    desk_do(shell, "pad2 tap a; pad2 tap misc1; pad2 tap b; pad2 tap b");
    assert_screen(shell, "match");
    assert_true(jumps_at(shell, 0, "pad1", "a"));
    assert_false(jumps_at(shell, 0, "pad1", "y"));
    assert_false(jumps_at(shell, 1, "pad2", "a"));
    assert_true(jumps_at(shell, 1, "pad2", "y"));
    desk_do(shell, "pad1 tap misc1");
    assert_false(shell->timings.shown);
    desk_do(shell, "pad2 tap misc1");
    assert_true(shell->timings.shown);
    assert_json(home, FILE_NAME, "player1", "absent");
    desk_close(shell);
}

SCRATCH_TEST(bindings_move_up_with_their_player)
{
    scratch_write(home, FILE_NAME, "{\"player3\": {\"jump\": {\"pad\": \"y\"}}}");
    rp_shell *shell = desk_open(home, (desk_desc){.in_lobby = true, .quality_flag = true});
    desk_do(shell,
            "pad1 plug; pad2 plug; pad3 plug; pad1 tap a; pad2 tap a; pad3 tap a; pad2 tap b");
    assert_int_equal(shell->couch.player_count, 2);
    assert_string_equal(bound(home, shell, 1, CLIMB_JUMP, true), "y");
    assert_string_equal(bound(home, shell, 2, CLIMB_JUMP, true), "a");
    assert_json(home, FILE_NAME, "player2.jump.pad.0", "y");
    desk_close(shell);
}

SCRATCH_TEST(sticks_chords_toggles_and_the_mouse_can_all_be_bound)
{
    rp_shell *shell = desk_open(home, QUICK);
    desk_open_screen(shell, "key", "Controls");
    go_to_action(shell, "key", CLIMB_MOVE);
    desk_do(shell, "key tap Return; key tap I; key tap I; key tap J; key tap K; key tap L");
    assert_string_equal(bound(home, shell, 0, CLIMB_MOVE, false), "I|J|K|L");
    desk_do(shell, "key tap Down; key tap Delete; key tap Delete");
    assert_json(home, FILE_NAME, "player1.look.keyboard", "0");
    desk_do(shell, "key tap Return; mouse tap left");
    assert_string_equal(bound(home, shell, 0, CLIMB_LOOK, false), "mouse");

    desk_do(shell,
            "key tap Down; key tap Return; key press Left Ctrl; key tap U; key release Left Ctrl");
    desk_click(shell, rp_rect_centre(rp_controls_slot_box(
                          rp_sheet_row(&shell->sheet, FIRST_ACTION_ROW + CLIMB_JUMP), 2)));
    desk_do(shell, "mouse tap middle; key tap F2");
    assert_string_equal(bound(home, shell, 0, CLIMB_JUMP, false),
                        "Left Ctrl + U, toggle mouse middle");
    assert_false(shell->couch.devices.pointer.captured);

    go_to_row(shell, "key", DEVICE_ROW);
    desk_do(shell, "pad1 plug; key tap Right; key tap Down; key tap Left; key tap Return;"
                   "pad1 axis rightx 0.3; pad1 axis righty -1; wait 1; pad1 axis righty 0");
    assert_string_equal(bound(home, shell, 0, CLIMB_MOVE, true), "right stick, dpad");
    go_to_action(shell, "key", CLIMB_SPRINT);
    desk_do(shell, "key tap Return; pad1 tap lefttrigger");
    assert_string_equal(bound(home, shell, 0, CLIMB_SPRINT, true), "toggle lefttrigger");
    desk_close(shell);
}

static int reddish_pixels(rp_shell *shell)
{
    rp_picture picture = rp_shell_capture(shell);
    rp_rect rows = shell->sheet.rows;
    float pixels = DESK_WIDTH / shell->area.width;
    int count = 0;
    for (int y = (int)(rows.y * pixels); y < (rows.y + rows.height) * pixels; y++) {
        for (int x = (int)(rows.x * pixels); x < (rows.x + rows.width) * pixels; x++) {
            const uint8_t *pixel = &picture.pixels[3 * (y * DESK_WIDTH + x)];
            count += pixel[0] > 80 && pixel[0] > 2 * pixel[1];
        }
    }
    rp_picture_free(&picture);
    return count;
}

SCRATCH_TEST(a_clash_is_shown_until_the_defaults_are_back)
{
    rp_shell *shell = desk_open(home, QUICK);
    desk_open_screen(shell, "key", "Controls");
    assert_int_equal(reddish_pixels(shell), 0);
    go_to_action(shell, "key", CLIMB_JUMP);
    desk_do(shell, "key tap Return; key tap W"); /* a part of "move" */
    assert_true(reddish_pixels(shell) > 100);
    desk_do(shell, "key tap Return; key tap R"); /* a shortcut's */
    assert_true(reddish_pixels(shell) > 100);

    go_to_row(shell, "key", shell->sheet.row_count - 1);
    desk_do(shell, "key tap Return; wait 5");
    go_to_row(shell, "key", DEVICE_ROW);
    assert_int_equal(reddish_pixels(shell), 0);
    assert_string_equal(bound(home, shell, 0, CLIMB_JUMP, false), "Space");
    assert_json(home, FILE_NAME, "player1", "absent");
    desk_close(shell);
}

SCRATCH_TEST(the_left_handed_layout_keeps_left_on_the_left_and_has_no_clash)
{
    rp_shell *shell = desk_open(home, QUICK);
    desk_open_screen(shell, "key", "Controls");
    go_to_row(shell, "key", shell->sheet.row_count - 2);
    desk_do(shell, "key tap Return");
    assert_string_equal(bound(home, shell, 0, CLIMB_MOVE, false), "O|K|L|;");
    assert_string_equal(bound(home, shell, 0, CLIMB_GRAB_LEFT, false), "I, mouse left");
    assert_string_equal(bound(home, shell, 0, CLIMB_MOVE, true), "left stick, dpad");
    const rp_keymap *keymap = &shell->couch.keymap;
    for (rp_context context = 0; context < RP_CONTEXT_COUNT; context++) {
        for (int i = 0; i < keymap->seats[0][context].count; i++) {
            const rp_binding *binding = &keymap->seats[0][context].list[i];
            rp_keymap_entry entry = {0, context, binding->action, binding->hardware}, other;
            assert_false(rp_keymap_find_clash(keymap, entry, binding, &other));
        }
    }
    desk_close(shell);
}

SCRATCH_TEST(listening_ends_on_esc_select_unplugging_or_by_itself)
{
    const char *const endings[] = {"key tap Escape", "pad1 tap back", "wait 7",
                                   "pad1 unplug; pad1 plug"};
    rp_shell *shell = desk_open(home, QUICK);
    desk_do(shell, "pad1 plug");
    desk_open_screen(shell, "pad1", "Controls");
    go_to_action(shell, "pad1", CLIMB_JUMP);
    for (int i = 0; i < RP_COUNT(endings); i++) {
        desk_do(shell, "pad1 tap a");
        assert_true(shell->rebinding.listening_until > 0);
        desk_do(shell, "%s", endings[i]);
        assert_true(shell->rebinding.listening_until == 0);
        assert_screen(shell, "controls");
    }
    assert_null(scratch_read(home, FILE_NAME));
    desk_close(shell);
}

SCRATCH_TEST(neither_the_screen_nor_the_file_can_take_the_pause_menu_away)
{
    scratch_write(home, FILE_NAME,
                  "player1: {shortcut_pause: {keyboard: [], pad: [y]}, shortcut_again: {pad: []},\n"
                  "          jump: {keyboard: Escape, pad: [back, dpdown]}}");
    rp_shell *shell = desk_open(home, QUICK);
    desk_open_screen(shell, "key", "Controls");
    go_to_shortcut(shell, "key", RP_SHORTCUT_PAUSE);
    desk_do(shell, "key tap Delete; key tap Return; key tap P; key tap Escape; key tap Escape");
    assert_screen(shell, "match");
    desk_do(shell, "key tap Escape");
    assert_screen(shell, "pause");
    desk_close(shell);

    shell = desk_open(home, QUICK);
    desk_do(shell, "pad1 plug; pad1 tap b");
    assert_string_equal(bound(home, shell, 0, CLIMB_JUMP, true), "dpdown");
    desk_open_screen(shell, "pad1", "Controls");
    assert_screen(shell, "controls");
    desk_close(shell);
}

SCRATCH_TEST(a_bad_entry_is_named_with_its_place_and_the_rest_loads)
{
    scratch_write(home, "climb_controls.yaml",
                  "player1:\n"
                  "  jmup: {keyboard: F}\n"
                  "  move: {keyboard: W, pad: [Right Stick]}\n"
                  "  jump: {keyboard: [Spcae, mouse, Escape], pda: a}\n"
                  "  let_go: {keyboard: [V, B, N, M]}\n"
                  "  walk: 7\n"
                  "player9: {}\n");
    run_result result = run(home, "rumpus", "--size", "64x64", "--quality", "low", "--script",
                            scratch_write(home, "quit.txt", "0 quit\n"));
    assert_status(result, 0);
    assert_contains(
        result.err,
        "climb_controls.yaml:2:3: warning: unknown key \"jmup\"; did you mean \"jump\"");
    assert_contains(result.err, ":3:20: warning: \"W\" is skipped: that action needs a stick");
    assert_contains(result.err, "\"Spcae\" is skipped: the keyboard has no such input");
    assert_contains(result.err, "\"mouse\" is skipped");
    assert_contains(result.err, "\"Escape\" is skipped: Esc and Select always pause");
    assert_contains(result.err, "unknown key \"pda\"");
    assert_contains(result.err, "\"M\" is skipped: the action has no room for more");
    assert_contains(result.err, "\"walk\" must be a mapping");
    assert_contains(result.err, "unknown key \"player9\"");

    rp_shell *shell = desk_open(home, QUICK);
    assert_string_equal(bound(home, shell, 0, CLIMB_MOVE, false), "W|A|S|D");
    assert_string_equal(bound(home, shell, 0, CLIMB_MOVE, true), "right stick");
    assert_string_equal(bound(home, shell, 0, CLIMB_JUMP, false), "Space");
    assert_string_equal(bound(home, shell, 0, CLIMB_LET_GO, false), "V, B, N");
    assert_true(rp_keymap_save(&shell->couch.keymap, "climb", NULL));
    assert_json(home, "climb_controls.yaml", "player1.jmup.keyboard", "F");
    desk_close(shell);
}

SCRATCH_TEST(a_pad_that_is_only_plugged_in_presses_nothing)
{
    rp_shell *shell = desk_open(home, QUICK);
    desk_do(shell, "pad1 plug; wait 0.5");
    const rp_device *pad = &shell->couch.devices.list[RP_KEYBOARD + 1];
    assert_true(pad->connected);
    for (int source = 0; source < RP_SOURCE_COUNT; source++)
        assert_true(pad->values[source] == 0);
    assert_int_equal(shell->couch.players[0].device, RP_NO_DEVICE);
    desk_close(shell);
}

SCRATCH_TEST(no_button_restarts_or_quits_a_race_that_is_being_run)
{
    rp_shell *shell = desk_open(home, QUICK);
    desk_do(shell, "pad1 plug");
    uint32_t next_seed = shell->match_seed;
    for (int source = RP_SOURCE_FIRST_BUTTON; source < RP_SOURCE_TRIGGER; source++) {
        desk_do(shell, "pad1 tap %s", rp_source_name(source).text);
        if (shell->screen != &rp_match_screen)
            desk_do(shell, "pad1 tap b");
        assert_screen(shell, "match");
    }
    desk_do(shell, "key tap R; key tap N; key tap Escape; key tap Escape; key tap Escape");
    assert_false(shell->quitting);
    assert_int_equal(shell->match_seed, next_seed);
    desk_close(shell);
}

TEST(a_game_cannot_claim_esc_or_select)
{
    static const rp_action actions[RP_MAX_ACTIONS] = {{"map", .keyboard = {"M"}, .pad = {"back"}}};
    static rp_keymap keymap;
    rp_error error;
    assert_false(rp_keymap_make(&keymap, actions, &error));
    assert_contains(error.message, "\"map\"");
}

TEST(every_input_is_written_so_that_it_reads_back)
{
    for (int source = 1; source < RP_SOURCE_COUNT; source++) {
        rp_hardware hardware = source >= RP_SOURCE_TRIGGER        ? RP_ON_JOYSTICK
                               : source >= RP_SOURCE_FIRST_BUTTON ? RP_ON_PAD
                                                                  : RP_ON_KEYS;
        const rp_binding bindings[] = {
            {.hardware = hardware,
             .source_count = 1,
             .sources = {source},
             .modifier = source,
             .trigger = RP_TRIGGER_TOGGLE},
            {.hardware = hardware, .source_count = 4, .sources = {source, source, source, source}},
        };
        for (int i = 0; source != RP_SOURCE_MOUSE_MOTION && i < RP_COUNT(bindings); i++) {
            rp_binding read = {.hardware = hardware};
            if (!rp_binding_parse(&read, rp_binding_text(&bindings[i]).text))
                fail_msg("%s", rp_binding_text(&bindings[i]).text);
            assert_memory_equal(read.sources, bindings[i].sources, sizeof read.sources);
            assert_true(read.modifier == bindings[i].modifier &&
                        read.trigger == bindings[i].trigger);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_new_key_works_at_once_has_the_prompt_and_comes_back_next_time),
        scratch_test(identical_pads_have_bindings_of_their_own),
        scratch_test(bindings_move_up_with_their_player),
        scratch_test(sticks_chords_toggles_and_the_mouse_can_all_be_bound),
        scratch_test(a_clash_is_shown_until_the_defaults_are_back),
        scratch_test(the_left_handed_layout_keeps_left_on_the_left_and_has_no_clash),
        scratch_test(listening_ends_on_esc_select_unplugging_or_by_itself),
        scratch_test(neither_the_screen_nor_the_file_can_take_the_pause_menu_away),
        scratch_test(a_bad_entry_is_named_with_its_place_and_the_rest_loads),
        scratch_test(a_pad_that_is_only_plugged_in_presses_nothing),
        scratch_test(no_button_restarts_or_quits_a_race_that_is_being_run),
        cmocka_unit_test(a_game_cannot_claim_esc_or_select),
        cmocka_unit_test(every_input_is_written_so_that_it_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
