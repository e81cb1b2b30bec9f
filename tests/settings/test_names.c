/* Typing a name, on a keyboard and on the keys that are drawn. */
#include "settings/desk.h"

#include "ui/canvas.h"
#include "ui/unicode.h"

static const desk_desc LOBBY = {.in_lobby = true, .quality_flag = true};

static const char *name_of(const rp_shell *shell, int player)
{
    return shell->choices.picks.players[player].name;
}

SCRATCH_TEST(a_name_in_any_script_is_raced_under_and_remembered_as_plain_text)
{
    const char *const names[] = {"שרה 山田 🧗", "{jump} %s%n", "../../\"x\" #1"};
    for (int i = 0; i < RP_COUNT(names); i++) {
        play(home,
             rp_format(&home->arena,
                       "0.1 key tap F2\n0.2 key type %s\n0.3 dump typing.json\n0.4 key tap Return\n"
                       "0.5 key tap Tab\n0.6 key tap Return\n0.7 dump race.json\n",
                       names[i]),
             "rumpus", "play", "climb", "--lobby");
        assert_json(home, "typing.json", "screen", "name");
        assert_json(home, "race.json", "match.seats.0.name", names[i]);
    }
    play(home, "0.1 dump next.json\n", "rumpus", "play", "climb");
    assert_json(home, "next.json", "seats.0.name", names[2]);
}

SCRATCH_TEST(keys_that_work_the_menus_only_type)
{
    rp_shell *shell = desk_open(home, LOBBY);
    desk_do(shell, "key tap F2; key tap End; key tap Space; key type x; key tap Backspace;"
                   "key tap Backspace; key tap Tab; key tap S; key type a");
    assert_screen(shell, "name");
    desk_do(shell, "key tap Return");
    assert_screen(shell, "lobby");
    assert_string_equal(name_of(shell, 0), "Pia");
    assert_int_equal(shell->cursors[0].row, 0);
    desk_do(shell, "key tap S");
    assert_int_equal(shell->cursors[0].row, 1);
    desk_close(shell);
}

SCRATCH_TEST(pasting_is_cut_to_fit_and_esc_or_a_blank_keeps_the_old_name)
{
    rp_shell *shell = desk_open(home, LOBBY);
    desk_do(shell, "key tap F2; key paste Wolfe\tschlegelsteinhausen");
    assert_contains(shell->typist.notice.text, "no room");
    desk_do(shell, "key tap Return");
    assert_string_equal(name_of(shell, 0), "Wolfeschlegelste");
    desk_do(shell, "key tap F2; key type Al; key tap Escape");
    desk_do(shell, "key tap F2; key type \u00a0\u3000; key tap Return");
    assert_screen(shell, "lobby");
    assert_string_equal(name_of(shell, 0), "Wolfeschlegelste");
    desk_close(shell);
}

SCRATCH_TEST(a_pad_types_on_the_drawn_keys_and_only_its_own_players_name)
{
    rp_shell *shell = desk_open(home, LOBBY);
    desk_do(shell, "pad1 plug; pad2 plug; pad1 tap a; pad2 tap a; pad2 tap x");
    desk_do(shell, "pad2 tap dpright; pad2 tap a; pad1 tap a; pad1 tap start; pad2 tap dpleft;"
                   "pad2 tap dpdown; pad2 tap a; pad2 tap a; pad2 tap b; pad2 tap x; pad2 tap dpup;"
                   "pad2 tap rightshoulder; pad2 tap rightshoulder; pad2 tap y; pad2 tap a;"
                   "pad2 tap x; pad2 tap start");
    assert_screen(shell, "lobby");
    assert_string_equal(name_of(shell, 1), "Bo \u0391");
    assert_string_equal(name_of(shell, 0), "Pip");

    desk_do(shell, "pad2 tap x; key type Pip; pad2 tap start");
    assert_screen(shell, "name");
    assert_contains(shell->typist.notice.text, "Another player");
    desk_do(shell, "pad2 unplug; pad1 tap back");
    assert_screen(shell, "lobby");
    assert_string_equal(name_of(shell, 1), "Bo \u0391");
    desk_close(shell);
}

SCRATCH_TEST(the_pointer_alone_types)
{
    rp_shell *shell = desk_open(home, LOBBY);
    const rp_typist *typist = &shell->typist;
    desk_do(shell, "key tap F2");
    desk_click(shell, rp_rect_centre(rp_typist_key_box(typist, 4)));
    desk_click(shell, rp_rect_centre(rp_typist_key_box(typist, 3)));
    int last = typist->footer.count - 1;
    desk_click(shell, rp_rect_centre(rp_rect_column(typist->footer.box, last, last + 1)));
    assert_string_equal(name_of(shell, 0), "Ed");
    desk_close(shell);
}

TEST(a_field_for_addresses_is_offered_only_keys_that_it_takes)
{
    static rp_couch couch;
    static rp_typist typist = {.field = {64, 64, .allowed = "0123456789abcdef.:[]"}};
    rp_typist_open(&typist, &couch);
    assert_int_equal(typist.tabs.count, 1);
    int keys = 0;
    for (int key = 0; key < RP_KEY_COUNT; key++)
        keys += rp_typist_character(&typist, key) != 0;
    assert_int_equal(keys, strlen(typist.field.allowed));
}

TEST(every_drawn_key_has_a_glyph)
{
    rp_fonts *fonts = rp_fonts_create(NULL);
    assert_non_null(fonts);
    for (int page = 0; page < RP_KEY_PAGE_COUNT; page++) {
        for (int key = 0; key < 2 * RP_KEY_COUNT; key++) {
            rp_letter letter =
                rp_letter_of(rp_key_page_character(&rp_key_pages[page], key / 2, key % 2));
            rp_shaped_line line;
            rp_fonts_shape(fonts, letter.text, strlen(letter.text), true, &line);
            for (int i = 0; i < line.count; i++)
                if (line.glyphs[i].index == 0)
                    fail_msg("no font has %s", letter.text);
        }
    }
    rp_fonts_destroy(fonts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_name_in_any_script_is_raced_under_and_remembered_as_plain_text),
        scratch_test(keys_that_work_the_menus_only_type),
        scratch_test(pasting_is_cut_to_fit_and_esc_or_a_blank_keeps_the_old_name),
        scratch_test(a_pad_types_on_the_drawn_keys_and_only_its_own_players_name),
        scratch_test(the_pointer_alone_types),
        cmocka_unit_test(a_field_for_addresses_is_offered_only_keys_that_it_takes),
        cmocka_unit_test(every_drawn_key_has_a_glyph),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
