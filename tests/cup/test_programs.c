/* Cups through the real programs. */
#include "base/text.h"
#include "support/dump.h"

#define FOUR_PADS "0 pad1 plug\n0 pad2 plug\n0 pad3 plug\n0 pad4 plug\n"

static void keep_last_line(scratch *home, const char *text, const char *file)
{
    const char *line = text + strlen(text) - 1;
    while (line > text && line[-1] != '\n')
        line--;
    scratch_write(home, file, line);
}

/* At a person's pace, with the logo and the screens that can be skipped, a bracket among them. */
SCRATCH_TEST(four_pads_get_from_launch_into_a_cup_in_under_thirty_seconds)
{
    play(home,
         FOUR_PADS "1 pad1 tap a\n2 pad1 tap dpup\n2.4 pad1 tap dpup\n2.8 pad1 tap dpup\n"
                   "3.2 pad1 tap dpup\n3.6 pad1 tap dpup\n3.7 dump title.json\n4 pad1 tap a\n"
                   "5 pad2 tap a\n5.5 pad3 tap a\n6 pad4 tap a\n7 pad1 tap start\n"
                   "9 dump field.json\n9 pad3 tap a\n11 pad1 tap a\n"
                   "13 pad1 tap a\n13 pad2 tap a\n13 pad3 tap a\n"
                   "14 dump briefing.json\n14 pad4 tap a\n14.5 dump match.json\n",
         "RUMPUS_NO_LOGO=0", "rumpus");
    assert_json(home, "title.json", "row", "Party Cup");
    assert_json(home, "field.json", "screen", "standings");
    assert_json(home, "field.json", "cup.rounds", "5");
    assert_json(home, "briefing.json", "screen", "briefing");
    assert_json(home, "match.json", "screen", "match");
    assert_json(home, "match.json", "cup.standings", "4");
    assert_json(home, "match.json", "match.seats.1.kind", "player");
    assert_json(home, "match.json", "seats.3.device", "pad4");
}

/* Seed 1 opens with the bracket: players 1 and 4, and then 2 and 3. */
SCRATCH_TEST(a_bout_is_fought_with_its_own_players_pads_and_a_pulled_pad_pauses_the_cup)
{
    play(home,
         FOUR_PADS
         "0.1 pad1 tap a\n0.1 pad2 tap a\n0.1 pad3 tap a\n0.1 pad4 tap a\n"
         "0.6 pad1 tap a\n0.6 wait screen bracket\n1.2 pad1 tap a\n1.2 wait screen briefing\n"
         "1.8 pad1 tap start\n1.8 wait cup.bracket 5\n1.8 wait screen bracket\n"
         "2 pad2 unplug\n9 dump paused.json\n9 pad2 plug\n9.1 pad2 tap a\n9.8 pad2 tap a\n"
         "9.8 wait screen match\n9.9 pad1 axis leftx 1\n9.9 pad3 axis leftx -1\n"
         "13.3 pad1 tap x\n13.8 pad1 tap x\n14.1 pad3 tap x\n14.5 pad3 tap x\n"
         "14.8 dump bout.json\n14.8 wait screen results\n14.9 pad4 tap start\n15 dump after.json\n",
         "rumpus", "play", "cup", "--players", "4", "--rounds", "3", "--seed", "1", "--seconds",
         "5.2");
    assert_json(home, "paused.json", "screen", "pause");
    assert_json(home, "paused.json", "cup.phase", "bracket");
    assert_json(home, "after.json", "screen", "pause");
    assert_json(home, "bout.json", "match.seats.0.name", "Juno");
    assert_json(home, "bout.json", "match.seats.0.stats.landed", "0");
    assert_json(home, "bout.json", "match.seats.1.name", "Rook");
    assert_string_not_equal(json_at(home, "bout.json", "match.seats.1.stats.landed"), "0");
}

SCRATCH_TEST(leaving_takes_a_confirmation_and_brings_the_menus_choices_back)
{
    play(home,
         "0 pad1 plug\n0.1 pad1 tap start\n0.8 pad1 tap a\n0.8 wait screen briefing\n"
         "1.4 pad1 tap a\n1.6 pad1 tap start\n1.7 pad1 tap dpup\n1.8 pad1 tap a\n1.9 dump "
         "asked.json\n"
         "2 pad1 tap a\n2.1 dump stayed.json\n2.2 pad1 tap start\n2.3 pad1 tap dpup\n2.4 pad1 tap "
         "a\n"
         "2.5 pad1 tap dpdown\n2.6 pad1 tap a\n2.7 dump left.json\n"
         "2.8 pad1 tap start\n2.9 dump again.json\n",
         "rumpus", "play", "cup", "--lobby", "--rounds", "3", "--cpus", "5", "--seed", "2");
    assert_json(home, "asked.json", "screen", "leave_cup");
    assert_json(home, "stayed.json", "screen", "match");
    assert_json(home, "left.json", "screen", "lobby");
    assert_json(home, "left.json", "game", "cup");
    assert_json(home, "left.json", "cup", "null");
    assert_json(home, "again.json", "cup.rounds", "3");
    assert_json(home, "again.json", "cup.standings", "6");
    const char *const saved[] = {"cup_lobby.json", "cup_options.json", "climb_lobby.json"};
    for (int i = 0; i < RP_COUNT(saved); i++)
        assert_null(scratch_read(home, saved[i]));
}

SCRATCH_TEST(a_cup_of_cpus_reaches_its_podium_on_a_screen_and_another_follows)
{
    play(
        home,
        "0 pad1 plug\n0 wait screen podium\n5 dump podium.json\n5 pad1 tap a\n5.1 dump next.json\n",
        "rumpus", "play", "cup", "--players", "0", "--cpus", "2", "--rounds", "3", "--seed", "2",
        "--seconds", "0.5");
    assert_json(home, "podium.json", "row", "Another cup");
    assert_json(home, "podium.json", "cup.standings.0.place", "1");
    assert_json(home, "next.json", "screen", "standings");
    assert_json(home, "next.json", "cup.round", "1");
    assert_json(home, "next.json", "cup.standings.0.points", "0");
}

SCRATCH_TEST(a_game_that_has_no_levels_is_printed_with_none)
{
    assert_contains(run(home, "rumpus-server", "sim", "duel", "--seconds", "1").out,
                    "Duel, fight, seed");
}

SCRATCH_TEST(a_notice_of_a_pad_goes_once_it_is_untrue)
{
    play(home,
         "0 pad1 plug\n0.1 pad1 tap a\n0.2 pad1 unplug\n0.3 pad1 plug\n0.4 dump back.json\n"
         "0.5 pad1 unplug\n0.6 dump gone.json\n0.7 pad1 plug\n0.7 pad2 plug\n0.8 pad1 unplug\n"
         "0.9 dump new.json\n1 pad2 unplug\n1.4 dump none.json\n",
         "rumpus", "play", "cup", "--lobby");
    assert_json(home, "back.json", "toast", "Pip's pad is back");
    assert_json(home, "gone.json", "toast", "");
    assert_contains(json_at(home, "new.json", "toast"), "A new pad");
    assert_json(home, "none.json", "toast", "");
}

SCRATCH_TEST(sim_prints_each_match_and_then_the_cup)
{
    run_result result =
        run(home, "rumpus-server", "sim", "cup", "--rounds", "3", "--seed", "1", "--json");
    assert_status(result, 0);
    assert_int_equal(count_in(result.out, "\n"), 2 + 3 + 1);
    keep_last_line(home, result.out, "cup.json");
    assert_json(home, "cup.json", "game", "cup");
    assert_json(home, "cup.json", "finished", "true");
    double total = 0, score;
    for (int seat = 0; seat < 4; seat++) {
        const char *path = rp_format(&home->arena, "seats.%d.score", seat);
        assert_true(rp_parse_number(json_at(home, "cup.json", path), &score));
        total += score;
    }
    /* Two races, and last the bracket, whose beaten semi-finalists share third place. */
    assert_near(total, 2 * (10 + 8 + 6 + 5) + 2 * (10 + 8 + 6 + 6), 0);
}

SCRATCH_TEST(flags_that_a_cup_cannot_meet_are_refused)
{
    run_result result = run(home, "rumpus-server", "serve", "cup", "--rounds", "2");
    assert_status(result, 2);
    assert_contains(result.err, "a cup has 3 to 9 rounds, not 2");
    assert_status(run(home, "rumpus-server", "sim", "cup", "--rounds", "10"), 2);
    assert_contains(run(home, "rumpus-server", "sim", "cup", "--cpus", "9").err, "2 to 8 seats");
    assert_contains(run(home, "rumpus-server", "sim", "cup", "--trace", "t.csv").err, "one game");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(four_pads_get_from_launch_into_a_cup_in_under_thirty_seconds),
        scratch_test(a_bout_is_fought_with_its_own_players_pads_and_a_pulled_pad_pauses_the_cup),
        scratch_test(leaving_takes_a_confirmation_and_brings_the_menus_choices_back),
        scratch_test(a_cup_of_cpus_reaches_its_podium_on_a_screen_and_another_follows),
        scratch_test(a_game_that_has_no_levels_is_printed_with_none),
        scratch_test(a_notice_of_a_pad_goes_once_it_is_untrue),
        scratch_test(sim_prints_each_match_and_then_the_cup),
        scratch_test(flags_that_a_cup_cannot_meet_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
