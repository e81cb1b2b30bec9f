/* The mistakes that a newcomer makes in a game's code are named, and crash nothing. */
#include "base/text.h"
#include "support/run.h"
#include <signal.h>

static void assert_told(run_result result, int status, const char *message)
{
    assert_contains(result.err, message);
    assert_status(result, status);
}

#define MISTAKE(home, name) rp_format(&(home)->arena, "MISTAKE=%s", name), "mistaken"

SCRATCH_TEST(a_declaration_is_checked_before_any_command)
{
    static const char *const cases[][2] = {
        {"no views", "its list of games is empty"},
        {"no game", "an rp_view needs .game"},
        {"no id", "an rp_game needs .id"},
        {"bad id", "the id \"My Game\" must be"},
        {"no title", "dash's rp_game needs .title"},
        {"no step", "dash's rp_game needs .step"},
        {"no think", "needs .think, or else .decide"},
        {"half a level", "needs .level.schema"},
        {"half a pick", "pick hat needs .title and .choice"},
        {"difficulty", "did you mean \"hard\"?"},
        {"no max_seats", "dash_state.steps has room for 2 seats, but dash takes 24"},
        {"field left out", "the schema of dash_state lacks the member before `steps`"},
        {"no film", "dash's rp_view needs .film"},
        {"gap in actions", "a gap in .actions, before \"jump\""},
        {"same action", "two actions called \"run\""},
        {"half a card", "needs .how_to[0].text"},
    };
    assert_told(run(home, MISTAKE(home, "none"), "list"), 0, "");
    for (int i = 0; i < RP_COUNT(cases); i++)
        assert_told(run(home, MISTAKE(home, cases[i][0]), "list"), 1, cases[i][1]);
}

SCRATCH_TEST(a_mistake_in_the_rules_is_named)
{
    scratch_write(home, "games/dash/dash/lanes/long.yaml", "x: 1");
    assert_told(run(home, MISTAKE(home, "default level"), "sim"), 0,
                "default lane, \"lnog\", is missing; using \"long\"");
    assert_told(run(home, MISTAKE(home, "no world"), "sim"), 1, "dash's build returned NULL");
    assert_told(run(home, MISTAKE(home, "event"), "sim"), 128 + SIGABRT,
                "rp_emit: this match has no seat 5");
}

SCRATCH_TEST(a_name_that_the_view_misspells_is_warned_of_once)
{
    run_result result = run(home, MISTAKE(home, "names"), "shot", "--at", "0.1..0.2", "--frames",
                            "2", "--size", "64x64", "--quality", "low", "--out", "a.png");
    assert_status(result, 0);
    assert_string_equal(result.err, "warning: the gesture \"wvae\" is not a built-in clip; a "
                                    "game's own is played as an action\n"
                                    "warning: the prompt {rnu} names no action\n");
}

SCRATCH_TEST(a_game_with_no_importer_offers_no_import)
{
    assert_null(strstr(run(home, MISTAKE(home, "none"), "--help").out, "import"));
    assert_contains(run(home, "rumpus", "--help").out, "import");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_declaration_is_checked_before_any_command),
        scratch_test(a_mistake_in_the_rules_is_named),
        scratch_test(a_name_that_the_view_misspells_is_warned_of_once),
        scratch_test(a_game_with_no_importer_offers_no_import),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
