/* The title and the start menu, through the real program. */
#include "base/text.h"
#include "support/dump.h"

#define FOUR_PADS_JOIN                                             \
    "0.1 pad1 plug\n0.1 pad2 plug\n0.1 pad3 plug\n0.1 pad4 plug\n" \
    "0.2 pad3 tap a\n0.3 pad1 tap a\n0.4 pad4 tap a\n0.5 pad2 tap a\n"

static void assert_seated(scratch *home, const char *file, const char *const devices[4])
{
    const char *const paths[] = {"seats.0.device", "seats.1.device", "seats.2.device",
                                 "seats.3.device"};
    for (int seat = 0; seat < 4; seat++)
        assert_json(home, file, paths[seat], devices[seat] ? devices[seat] : "absent");
}

SCRATCH_TEST(four_pads_go_from_the_title_into_a_race)
{
    play(home,
         "0 dump title.json\n" FOUR_PADS_JOIN "0.6 pad5 plug\n0.7 pad5 tap a\n0.8 dump lobby.json\n"
         "0.9 pad1 tap start\n1 dump still.json\n1.1 pad3 tap start\n1.2 dump sheet.json\n"
         "1.3 pad2 tap a\n5 pad4 axis lefty -1\n6.5 pad4 tap lefttrigger\n7.5 pad4 tap "
         "righttrigger\n9 shot race.png\n9 dump race.json\n",
         "rumpus");
    assert_json(home, "title.json", "screen", "title");
    assert_json(home, "lobby.json", "screen", "lobby");
    assert_json(home, "lobby.json", "match", "null");
    assert_json(home, "lobby.json", "seats", "4");
    assert_seated(home, "lobby.json", (const char *[]){"pad3", "pad1", "pad4", "pad2"});
    assert_json(home, "still.json", "screen", "lobby"); /* only player 1 starts */
    assert_json(home, "sheet.json", "screen", "how_to_play");
    assert_json(home, "sheet.json", "match.ticks", "0");
    assert_json(home, "race.json", "screen", "match");
    assert_json(home, "race.json", "match.level", "pebble_hill");
    assert_json(home, "race.json", "match.seats.3.kind", "player");
    assert_json(home, "race.json", "match.seats.4.difficulty", "normal");
    /* Only the pad that was used moved its climber. */
    assert_string_not_equal(json_at(home, "race.json", "match.seats.2.stats.height"), "0");
    assert_json(home, "race.json", "match.seats.1.stats.height", "0");
    assert_json(home, "race.json", "match.seats.3.stats.height", "0");
    assert_non_null(scratch_read(home, "race.png"));
}

SCRATCH_TEST(each_seat_has_its_own_cursor_and_nobody_takes_anothers_name)
{
    play(home,
         FOUR_PADS_JOIN "0.8 pad3 tap dpdown\n0.8 pad4 tap dpup\n1 pad3 tap dpdown\n1 pad1 tap "
                        "dpright\n1 pad4 tap dpup\n"
                        "1.1 pad3 tap dpleft\n1.1 pad4 axis leftx 1\n1.2 pad4 axis leftx 0\n1.3 "
                        "dump lobby.json\n1.4 pad3 tap start\n1.5 quit\n",
         "rumpus", "play", "climb", "--lobby");
    assert_json(home, "lobby.json", "seats.0.name", "Pip");
    assert_json(home, "lobby.json", "seats.1.name", "Nova");
    assert_json(home, "lobby.json", "seats.2.name", "Rook");
    assert_json(home, "players.json", "players.0.look.top", "Stone");
    assert_json(home, "players.json", "players.1.look.top", "Ember");
    assert_json(home, "players.json", "players.2.look.shoes", "Lime");
}

SCRATCH_TEST(the_keyboard_joins_and_those_after_a_leaver_move_up)
{
    play(home,
         "0.1 pad1 plug\n0.1 pad2 plug\n0.2 pad1 tap a\n0.3 key tap Return\n0.4 pad2 tap a\n0.5 "
         "dump three.json\n"
         "0.6 key tap Escape\n0.7 dump two.json\n0.8 pad2 tap b\n0.9 pad1 tap b\n1 dump "
         "title.json\n",
         "rumpus");
    assert_seated(home, "three.json", (const char *[]){"pad1", "key", "pad2", NULL});
    assert_seated(home, "two.json", (const char *[]){"pad1", "pad2", NULL, NULL});
    assert_json(home, "two.json", "seats.1.name", "Rook");
    assert_json(home, "title.json", "screen", "title");
}

SCRATCH_TEST(seats_keep_their_pads_through_any_order_of_replugging)
{
    play(home,
         FOUR_PADS_JOIN "1 pad1 unplug\n1.1 pad2 unplug\n1.2 pad3 unplug\n1.3 pad2 plug\n1.4 pad4 "
                        "unplug\n1.5 pad3 plug\n1.6 pad4 plug\n1.7 pad1 plug\n"
                        "1.8 pad2 tap dpright\n2 dump lobby.json\n",
         "rumpus");
    assert_seated(home, "lobby.json", (const char *[]){"pad3", "pad1", "pad4", "pad2"});
    assert_json(home, "lobby.json", "seats.3.name", "Nova");
}

/* Script lines that tap the keys in turn, ten a second. */
static const char *taps(scratch *home, const char *keys)
{
    const char *lines = "";
    char *words = rp_format(&home->arena, "%s", keys);
    int count = 0;
    for (const char *key = strtok(words, " "); key; key = strtok(NULL, " "))
        lines = rp_format(&home->arena, "%s%.1f key tap %s\n", lines, ++count * 0.1, key);
    return rp_format(&home->arena, "%s%.1f dump after.json\n", lines, ++count * 0.1);
}

SCRATCH_TEST(pressing_next_all_the_way_starts_and_choices_come_back)
{
    play(home,
         taps(home,
              "Return  Right Return  Right Return  Return Return Return Return  Right Return  "
              "Right Return  Left Return  Return  Right Return  Right Return  Return  Return"),
         "rumpus");
    play(home, "0.1 key tap Return\n0.2 key tap Tab\n0.3 dump second.json\n", "rumpus");
    const char *const files[] = {"after.json", "second.json"};
    for (int i = 0; i < 2; i++) {
        assert_json(home, files[i], "match.level", "random");
        assert_json(home, files[i], "match.mode", "rockfall");
        assert_json(home, files[i], "match.seats", "3");
        assert_json(home, files[i], "match.seats.0.name", "Juno");
        assert_json(home, files[i], "match.seats.1.difficulty", "easy");
        assert_json(home, files[i], "match.seats.2.difficulty", "normal");
    }
    assert_json(home, "players.json", "players.0.look.body", "Swift");
    assert_json(home, "players.json", "players.0.assist", "true");

    play(home, "0.5 dump other.json\n", "rumpus", "play", "duel"); /* another game */
    assert_json(home, "other.json", "match.seats.0.name", "Juno");
}

SCRATCH_TEST(the_party_stays_seated_through_the_title_unless_a_stranger_starts)
{
    const char *script = FOUR_PADS_JOIN
        "1 pad3 tap b\n1.1 pad3 tap dpup\n1.2 pad3 tap dpup\n1.3 pad3 tap a\n1.4 dump title.json\n";
    play(home, rp_format(&home->arena, "%s2 pad4 tap a\n2.1 dump same.json\n", script), "rumpus");
    assert_json(home, "title.json", "screen", "title");
    assert_seated(home, "same.json", (const char *[]){"pad3", "pad1", "pad4", "pad2"});
    play(home, rp_format(&home->arena, "%s2 key tap Return\n2.1 dump new.json\n", script),
         "rumpus");
    assert_seated(home, "new.json", (const char *[]){"key", NULL, NULL, NULL});
}

SCRATCH_TEST(the_logo_ends_by_itself_or_at_any_press_which_does_nothing_else)
{
    play(home, "1 dump logo.json\n2 dump title.json\n", "RUMPUS_NO_LOGO=0", "rumpus");
    assert_json(home, "logo.json", "screen", "logo");
    assert_json(home, "title.json", "screen", "title");
    const char *const presses[] = {"pad1 tap a", "pad1 tap leftshoulder", "key tap K",
                                   "mouse tap left"};
    for (int i = 0; i < 4; i++) {
        play(home,
             rp_format(&home->arena, "0 pad1 plug\n0.2 %s\n0.4 dump skipped.json\n", presses[i]),
             "RUMPUS_NO_LOGO=0", "rumpus");
        assert_json(home, "skipped.json", "screen", "title");
    }
}

SCRATCH_TEST(the_cpus_behind_the_title_are_no_match_of_the_players_and_save_nothing)
{
    play(home, "45 shot title.png\n45 dump title.json\n", "RUMPUS_HOME=own", "rumpus");
    assert_json(home, "title.json", "screen", "title");
    assert_json(home, "title.json", "match", "null");
    assert_status(run(home, "test", "-e", "own"), 1);
}

SCRATCH_TEST(flags_set_the_menu_but_are_never_saved)
{
    play(home,
         "0.1 key tap Right\n0.2 key tap Up\n0.3 key tap Up\n0.4 key tap Up\n0.45 key tap Up\n0.5 "
         "key tap "
         "Right\n0.6 key tap Tab\n0.7 dump match.json\n",
         "rumpus", "play", "climb", "--lobby", "--cpus", "4", "--difficulty", "expert", "--level",
         "Cloud Spire", "--assist");
    assert_json(home, "match.json", "match.level", "cloud_spire");
    assert_json(home, "match.json", "match.seats.4.difficulty", "expert");
    assert_json(home, "players.json", "players.0.name", "Juno");
    assert_json(home, "players.json", "players.0.assist", "false");
    assert_json(home, "climb_lobby.json", "mode", "rockfall");
    assert_json(home, "climb_lobby.json", "cpus", "1");
    assert_json(home, "climb_lobby.json", "difficulties", "0");
    assert_json(home, "climb_lobby.json", "level", "");
}

SCRATCH_TEST(a_users_mountains_are_offered_and_their_faults_are_told_once)
{
    scratch_write(home, "climb/mountains/mine.yaml", "name: '{jump} 100%s'\norder: 0\nhieght: 9\n");
    scratch_write(home, "climb/mountains/broken.yaml", "name: [\n");
    run_result result =
        run(home, "rumpus", "play", "climb", "--lobby", "--size", "64x64", "--quality", "low",
            "--script",
            scratch_write(home, "s.txt", "0.1 shot a.png\n0.2 key tap Tab\n0.3 dump match.json\n"));
    assert_status(result, 0);
    assert_json(home, "match.json", "match.level", "mine");
    assert_contains(result.err, "hieght");
    assert_null(strstr(strstr(result.err, "hieght") + 1, "hieght"));
}

SCRATCH_TEST(a_damaged_file_of_choices_costs_only_those_choices)
{
    scratch_write(home, "players.json", "{\"players\": [{\"name\": \"Ne");
    play(home, "0.1 key tap Return\n0.2 key tap Tab\n0.3 dump match.json\n", "rumpus");
    assert_json(home, "match.json", "match.seats.0.name", "Pip");
}

SCRATCH_TEST(the_mouse_and_a_finger_work_the_menus)
{
    play(home,
         "0.1 mouse move 100 106\n0.2 mouse tap left\n0.3 dump lobby.json\n"
         "0.4 finger down 610 248\n0.5 finger up 610 248\n0.6 mouse move 550 336\n0.7 mouse tap "
         "left\n0.8 dump match.json\n",
         "rumpus");
    assert_json(home, "lobby.json", "screen", "lobby");
    assert_json(home, "match.json", "match.level", "random");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(four_pads_go_from_the_title_into_a_race),
        scratch_test(each_seat_has_its_own_cursor_and_nobody_takes_anothers_name),
        scratch_test(the_keyboard_joins_and_those_after_a_leaver_move_up),
        scratch_test(seats_keep_their_pads_through_any_order_of_replugging),
        scratch_test(pressing_next_all_the_way_starts_and_choices_come_back),
        scratch_test(the_party_stays_seated_through_the_title_unless_a_stranger_starts),
        scratch_test(the_logo_ends_by_itself_or_at_any_press_which_does_nothing_else),
        scratch_test(the_cpus_behind_the_title_are_no_match_of_the_players_and_save_nothing),
        scratch_test(flags_set_the_menu_but_are_never_saved),
        scratch_test(a_users_mountains_are_offered_and_their_faults_are_told_once),
        scratch_test(a_damaged_file_of_choices_costs_only_those_choices),
        scratch_test(the_mouse_and_a_finger_work_the_menus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
