/* The Settings screen and its file. */
#include "settings/desk.h"

#include "base/fields.h"
#include "shell/settings/rows.h"

#define FILE_NAME "settings.json"

static const desk_desc QUICK = {.quality_flag = true};

static int rows_for(const char *section, const char *key)
{
    int count = 0;
    for (int page = 0; page < RP_SETTINGS_PAGE_COUNT; page++)
        for (int i = 0; i < rp_settings_pages[page].count; i++)
            count += strcmp(rp_settings_pages[page].rows[i].section, section) == 0 &&
                     strcmp(rp_settings_pages[page].rows[i].key, key) == 0;
    return count;
}

TEST(every_key_has_one_row)
{
    for (int i = 0; i < rp_settings_schema.field_count; i++) {
        const rp_field *section = &rp_settings_schema.fields[i];
        for (int j = 0; j < section->schema->field_count; j++)
            assert_int_equal(rows_for(section->name, section->schema->fields[j].name), 1);
    }
}

TEST(a_rows_stops_are_in_range_and_have_the_default_among_them)
{
    rp_settings usual, changed;
    rp_schema_reset(&rp_settings_schema, &usual);
    for (int page = 0; page < RP_SETTINGS_PAGE_COUNT; page++) {
        for (int i = 0; i < rp_settings_pages[page].count; i++) {
            const rp_setting_row *row = &rp_settings_pages[page].rows[i];
            if (row->kind == RP_SETTING_DOOR)
                continue;
            const rp_schema *section = rp_schema_field(&rp_settings_schema, row->section)->schema;
            double min, max, value = -1;
            rp_field_range(rp_schema_field(section, row->key), &min, &max);
            bool met_default = false;
            while (rp_setting_next(row, value, 1) != value) {
                rp_setting_set(row, &changed, rp_setting_next(row, value, 1));
                value = rp_setting_get(row, &changed);
                assert_between(value, min - 1e-6, max);
                met_default |= value == rp_setting_get(row, &usual);
            }
            assert_true(met_default);
        }
    }
}

SCRATCH_TEST(every_row_changes_its_setting_which_comes_back_next_time)
{
    rp_shell *shell = desk_open(home, (desk_desc){0});
    desk_open_screen(shell, "key", "Settings");
    for (int page = 0; page < RP_SETTINGS_PAGE_COUNT; page++) {
        for (int i = 0; i < rp_settings_pages[page].count; i++) {
            const rp_setting_row *row = &rp_settings_pages[page].rows[i];
            if (row->kind == RP_SETTING_DOOR)
                continue;
            double before = rp_setting_get(row, &shell->settings);
            desk_go_to_setting(shell, row->title);
            desk_do(shell, "key tap %s", rp_setting_next(row, before, 1) > before ? "D" : "A");
            if (rp_setting_get(row, &shell->settings) == before)
                fail_msg("%s did not change", row->title);
        }
    }
    uint64_t chosen = rp_schema_hash(&rp_settings_schema, &shell->settings, 0);
    desk_close(shell); /* sooner than the last change would have been saved by itself */

    shell = desk_open(home, (desk_desc){.in_lobby = true});
    assert_int_equal(rp_schema_hash(&rp_settings_schema, &shell->settings, 0), chosen);
    desk_close(shell);
}

SCRATCH_TEST(a_pad_reaches_it_from_the_title_the_start_menu_and_a_race)
{
    play(home,
         "0.1 pad1 plug\n0.2 pad1 tap dpup\n0.3 pad1 tap dpup\n0.4 pad1 tap dpup\n0.5 pad1 tap a\n"
         "0.6 dump title.json\n0.7 pad1 tap rightshoulder\n0.8 pad1 tap dpleft\n0.9 pad1 tap b\n"
         "0.95 pad1 tap dpdown\n1.0 pad1 tap dpdown\n1.1 pad1 tap dpdown\n1.2 pad1 tap a\n"
         "1.3 pad1 tap back\n"
         "1.4 pad1 tap dpdown\n1.5 pad1 tap dpdown\n1.6 pad1 tap a\n1.7 dump lobby.json\n"
         "1.8 pad1 tap dpup\n1.9 pad1 tap dpright\n2.0 pad1 tap dpdown\n2.1 pad1 tap dpleft\n"
         "2.2 pad1 tap b\n2.3 pad1 tap b\n2.4 pad1 tap start\n2.5 pad1 tap a\n2.6 pad1 tap start\n"
         "2.7 pad1 tap dpdown\n2.8 pad1 tap dpdown\n2.9 pad1 tap dpdown\n3.0 pad1 tap a\n"
         "3.1 dump race.json\n4.0 dump later.json\n",
         "rumpus");
    assert_json(home, "title.json", "screen", "settings");
    assert_json(home, "lobby.json", "screen", "settings");
    assert_json(home, "race.json", "screen", "settings");
    assert_json(home, "later.json", "match.ticks", json_at(home, "race.json", "match.ticks"));
    assert_json(home, FILE_NAME, "audio.master", "70");
    assert_json(home, FILE_NAME, "version", "1");
}

static rp_vec2 in_row(const rp_shell *shell, int row, float share)
{
    rp_rect box = rp_sheet_row(&shell->sheet, row);
    return (rp_vec2){box.x + share * box.width, rp_rect_centre(box).y};
}

SCRATCH_TEST(the_mouse_alone_works_it)
{
    scratch_write(home, FILE_NAME, "{\"graphics\": {\"uiScale\": 2}}");
    rp_shell *shell = desk_open(home, QUICK);
    const rp_sheet *sheet = &shell->sheet;
    desk_open_screen(shell, "key", "Settings");
    desk_do(shell, "mouse scroll 20");
    assert_true(sheet->first_shown > 0 && rp_sheet_rows_end(sheet) == sheet->row_count);
    desk_click(shell, in_row(shell, sheet->row_count - 1, 0.95f));
    assert_int_equal(shell->settings.performance.background_frame_rate, 30);

    desk_click(shell, rp_rect_centre(rp_rect_column(sheet->tabs.box, 1, sheet->tabs.count)));
    desk_click(shell, in_row(shell, 3, 0.1f));
    assert_false(shell->settings.audio.mute_when_unfocused);
    desk_click(shell, in_row(shell, 0, 0.1f)); /* on its title */
    assert_int_equal(shell->settings.audio.master, 80);
    desk_click(shell, in_row(shell, 0, 0.69f));
    assert_between(shell->settings.audio.master, 45, 55);
    desk_do(shell, "mouse press left; mouse move 0 100; mouse release left; mouse move 200 100");
    assert_int_equal(shell->settings.audio.master, 0);
    assert_int_equal(shell->settings.audio.ambience, 60);

    rp_rect footer = sheet->footer.box;
    desk_click(shell, (rp_vec2){footer.x + footer.width - 32, rp_rect_centre(footer).y});
    assert_screen(shell, "pause");
    desk_close(shell);
}

SCRATCH_TEST(a_value_from_between_two_stops_steps_to_them_and_back_to_the_default)
{
    scratch_write(home, FILE_NAME, "{\"audio\": {\"master\": 47}}");
    rp_shell *shell = desk_open(home, QUICK);
    desk_change(shell, "Volume", "Left", 1);
    assert_json(home, FILE_NAME, "audio.master", "45");
    desk_change(shell, "Volume", "Delete", 1);
    assert_json(home, FILE_NAME, "audio.master", "80");
    desk_close(shell);
}

SCRATCH_TEST(flags_win_for_one_run_and_never_reach_the_file)
{
    scratch_write(home, FILE_NAME,
                  "{\"graphics\": {\"quality\": \"high\", \"frameRateLimit\": 30}}");
    rp_shell *shell = desk_open(home, (desk_desc){.quality_flag = true, .no_vsync = true});
    assert_int_equal(rp_scene_quality(shell->session->stage.scene), RP_QUALITY_LOW);
    assert_true(rp_settings_frame_seconds(shell) == 0);
    desk_change(shell, "Quality", "Left", 1);
    desk_change(shell, "VSync", "Return", 1);
    desk_change(shell, "Rumble", "Return", 1);
    desk_close(shell);
    assert_json(home, FILE_NAME, "controls.rumble", "false");
    assert_json(home, FILE_NAME, "graphics.quality", "high");
    assert_json(home, FILE_NAME, "graphics.vsync", "true");
    assert_json(home, FILE_NAME, "graphics.frameRateLimit", "30");
}

SCRATCH_TEST(former_names_load_and_keys_that_are_not_ours_survive)
{
    scratch_write(home, FILE_NAME,
                  "{\"version\": 1, \"graphics\": {\"fullscreen\": false, \"vsync\": \"often\","
                  " \"frameRateLimit\": 144, \"fieldOfView\": 500, \"shadows\": false, \"msaa\": 2,"
                  " \"brightness\": 1.5, \"uiScale\": 1.25},"
                  " \"audio\": {\"master\": 30, \"music\": 10, \"effects\": 20, "
                  "\"muteWhenUnfocused\": false},"
                  " \"controls\": {\"mouseSensitivity\": 2.5, \"invertY\": true},"
                  " \"gameplay\": {\"difficulty\": \"hard\", \"maxPhysicsStepsPerFrame\": 4},"
                  " \"performance\": {\"renderScale\": 0.75, \"backgroundFrameRate\": 0},"
                  " \"custom\": {\"hat\": \"fez\"}}");
    rp_shell *shell = desk_open(home, QUICK);
    const rp_settings *settings = &shell->settings;
    assert_true(settings->graphics.vsync && !settings->graphics.shadows);
    assert_true(settings->graphics.field_of_view == 120 && settings->graphics.msaa == 2);
    assert_true(settings->controls.look_speed == 2.5f && settings->controls.invert_look);
    assert_true(settings->audio.master == 30 && settings->performance.render_scale == 0.75f);
    desk_change(shell, "Look speed", "Right", 1);
    desk_close(shell);
    assert_json(home, FILE_NAME, "controls.lookSpeed", "2.6");
    assert_json(home, FILE_NAME, "controls.mouseSensitivity", "absent");
    assert_json(home, FILE_NAME, "audio.music", "10");
    assert_json(home, FILE_NAME, "gameplay.difficulty", "hard");
    assert_json(home, FILE_NAME, "custom.hat", "fez");
}

SCRATCH_TEST(a_save_that_fails_is_shown_and_the_setting_still_holds)
{
    const char *newer = "{\"version\": 2}";
    scratch_write(home, FILE_NAME, newer);
    rp_shell *shell = desk_open(home, QUICK);
    desk_change(shell, "Rumble", "Return", 1);
    assert_false(shell->settings.controls.rumble);
    assert_int_equal(shell->toasts.count, 1);
    assert_contains(shell->toasts.list[0].text, "settings.json is left as it is");
    desk_close(shell);
    assert_string_equal(scratch_read(home, FILE_NAME), newer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_has_one_row),
        cmocka_unit_test(a_rows_stops_are_in_range_and_have_the_default_among_them),
        scratch_test(every_row_changes_its_setting_which_comes_back_next_time),
        scratch_test(a_pad_reaches_it_from_the_title_the_start_menu_and_a_race),
        scratch_test(the_mouse_alone_works_it),
        scratch_test(a_value_from_between_two_stops_steps_to_them_and_back_to_the_default),
        scratch_test(flags_win_for_one_run_and_never_reach_the_file),
        scratch_test(former_names_load_and_keys_that_are_not_ours_survive),
        scratch_test(a_save_that_fails_is_shown_and_the_setting_still_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
