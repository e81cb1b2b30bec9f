/* The start menu, the how-to sheet and toasts, in a larger interface. */
#include "settings/desk.h"

#include "shell/lobby/layout.h"
#include "shell/results/card.h"
#include "ui/canvas.h"

static rp_shell *open_at(scratch *home, float size, desk_desc desc)
{
    desc.quality_flag = true;
    rp_shell *shell = desk_open(home, desc);
    shell->settings.graphics.ui_scale = size;
    desk_do(shell, "wait 0");
    return shell;
}

static void assert_parts_are_apart(const rp_shell *shell)
{
    rp_rows rows;
    rp_lobby_rows(shell, 0, &rows);
    rp_rect parts[2 + RP_MAX_LOCAL_SEATS + 1] = {rp_lobby_heading(shell), rows.panel,
                                                 rp_lobby_toast_room(shell)};
    int count = 3;
    for (int player = 0; player < RP_MAX_LOCAL_SEATS; player++) {
        parts[count] = rp_lobby_card(shell, player);
        assert_true(player >= shell->couch.player_count || parts[count].width > 164);
        count += parts[count].width > 0;
    }
    for (int i = 0; i < count; i++) {
        assert_true(parts[i].x >= 0 && parts[i].x + parts[i].width <= shell->area.width);
        assert_true(parts[i].y >= 0 && parts[i].y + parts[i].height <= shell->area.height);
        for (int j = 0; j < i; j++)
            assert_false(rp_rect_overlaps(parts[i], parts[j]));
    }
}

SCRATCH_TEST(nothing_on_the_start_menu_overlaps_at_any_size_or_shape)
{
    static const int widths[] = {960, 1280, 1680};
    rp_shell *shell = open_at(home, 1, (desk_desc){.in_lobby = true});
    shell->choices.picks.cpus = 5;
    for (int players = 1; players <= RP_MAX_LOCAL_SEATS; players++) {
        rp_couch_reset(&shell->couch, players);
        for (int shape = 0; shape < RP_COUNT(widths); shape++) {
            for (int percent = 50; percent <= 250; percent += 5) {
                shell->settings.graphics.ui_scale = percent / 100.0f;
                float zoom = shell->ui->zoom = rp_settings_ui_zoom(shell, widths[shape], 720);
                shell->area = (rp_rect){0, 0, widths[shape] / zoom, 720 / zoom};
                assert_parts_are_apart(shell);
            }
        }
    }
    desk_close(shell);
}

SCRATCH_TEST(the_start_menu_scrolls_with_the_cursor_and_the_wheel)
{
    rp_shell *shell = open_at(home, 2, (desk_desc){.in_lobby = true});
    assert_true(shell->ui->zoom == 2);
    desk_do(shell, "key tap Return");
    rp_rows rows;
    rp_lobby_rows(shell, 0, &rows);
    assert_true(rows.lists[0].shown < rows.on_card);
    for (int i = 0; i < rows.count; i++) {
        desk_do(shell, "key tap Down");
        rp_lobby_rows(shell, 0, &rows);
        assert_true(rows.list[shell->cursors[0].row].box.height > 0);
    }

    rp_rect box = rows.lists[0].box;
    desk_click(shell, (rp_vec2){box.x + 4, box.y + box.height - 4});
    desk_do(shell, "mouse scroll 9");
    rp_lobby_rows(shell, 0, &rows);
    int one_end = rows.lists[0].scrolled;
    desk_do(shell, "mouse scroll -9");
    rp_lobby_rows(shell, 0, &rows);
    assert_int_equal(one_end + rows.lists[0].scrolled, rows.on_card - rows.lists[0].shown);
    assert_int_not_equal(one_end, rows.lists[0].scrolled);
    desk_close(shell);
}

SCRATCH_TEST(the_how_to_sheet_turns_into_pages)
{
    rp_shell *shell = open_at(home, 2, (desk_desc){0});
    desk_do(shell, "key tap H; key tap Return; key tap Return; key tap Left; key tap Return");
    assert_screen(shell, "how_to_play");
    assert_true(shell->ui->zoom == 2);
    assert_int_equal(shell->how_to_card, 4);
    desk_do(shell, "key tap Return");
    assert_screen(shell, "match");

    shell->settings.graphics.ui_scale = 1;
    desk_do(shell, "key tap H");
    assert_screen(shell, "how_to_play");
    desk_do(shell, "key tap Return");
    assert_screen(shell, "match");
    desk_close(shell);
}

SCRATCH_TEST(the_most_seats_fit_the_results_and_the_roster_clear_of_toasts)
{
    rp_shell *shell = open_at(home, 1, (desk_desc){.in_lobby = true});
    rp_session_result(shell->session, &shell->session->result);
    rp_room_view room = {.lineup.setup = *shell->session->stage.setup};
    room.lineup.setup.seat_count = RP_MAX_SEATS;
    shell->meeting.room = &room;
    shell->meeting.role = RP_ROLE_JOIN;
    shell->session->stage.setup = &room.lineup.setup;
    for (int seat = 0; seat < RP_MAX_SEATS; seat++)
        shell->session->standings.seats[seat].place = seat + 1;
    for (int item = 0; item < 3; item++)
        rp_menu_add(&shell->menu, item, "", NULL);
    for (int width = 960; width <= 1280; width += 320) {
        shell->area = (rp_rect){0, 0, width, 720};
        rp_rows rows;
        rp_lobby_rows(shell, 0, &rows);
        assert_parts_are_apart(shell);
        assert_false(rp_rect_overlaps(rp_lobby_roster(shell).card, rows.panel));
        rp_results_card card = rp_results_card_place(shell);
        assert_int_equal(card.rivals.count, RP_MAX_SEATS);
        assert_true(card.box.y >= 0 && card.row_height >= 16);
        assert_false(rp_rect_overlaps(card.box, rp_results_toast_room(shell)));
    }
    shell->meeting.room = NULL;
    shell->session->stage.setup = shell->session->match->setup;
    desk_close(shell);
}

TEST(news_that_has_waited_long_is_dropped_but_a_warning_is_not)
{
    const rp_rect room_for_one = {0, 0, 400, RP_TOAST_ROOM};
    rp_toasts toasts = {0};
    rp_toast_show(&toasts, "A warning so long that it takes well over five seconds to read it",
                  NULL);
    rp_toast_show_news(&toasts, "Rook joined");
    rp_toast_show(&toasts, "Another warning", NULL);
    rp_toasts_update(&toasts, room_for_one, 5);
    assert_int_equal(toasts.count, 2);
    assert_string_equal(toasts.list[1].text, "Another warning");
}

SCRATCH_TEST(a_line_that_is_cut_short_can_keep_its_last_word)
{
    rp_shell *shell = open_at(home, 1, (desk_desc){.in_lobby = true});
    rp_ui_begin(shell->ui, 1280, 720);
    rp_label line = rp_ui_keep_last_word(shell->ui, "Friday night climbs at the club (2/16)",
                                         (rp_text_style){.width = 160});
    assert_contains(line.text, "Friday");
    assert_contains(line.text, "… (2/16)");
    desk_close(shell);
}

SCRATCH_TEST(toasts_name_damaged_files_plainly_and_wait_their_turn)
{
    scratch_write(home, "settings.json", "{\"a/b: ");
    scratch_write(home, "players.json", "[");
    rp_shell *shell = open_at(home, 2, (desk_desc){.in_lobby = true});
    assert_string_equal(
        shell->toasts.list[0].text,
        "settings.json was damaged, and has been set aside as settings.json.damaged");
    desk_do(shell, "wait 7");
    assert_int_equal(shell->toasts.count, 1);
    assert_string_equal(shell->toasts.list[0].text,
                        "players.json was damaged, and has been set aside as players.json.damaged");
    assert_true(shell->toasts.list[0].age < 2);
    desk_close(shell);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(nothing_on_the_start_menu_overlaps_at_any_size_or_shape),
        scratch_test(the_start_menu_scrolls_with_the_cursor_and_the_wheel),
        scratch_test(the_how_to_sheet_turns_into_pages),
        scratch_test(the_most_seats_fit_the_results_and_the_roster_clear_of_toasts),
        cmocka_unit_test(news_that_has_waited_long_is_dropped_but_a_warning_is_not),
        scratch_test(a_line_that_is_cut_short_can_keep_its_last_word),
        scratch_test(toasts_name_damaged_files_plainly_and_wait_their_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
