/* What a newcomer with a pad can do. */
#include "base/text.h"
#include "support/dump.h"

enum { SEEDS = 5, SECONDS = 40 };

/* It holds the stick towards red, and taps punch twice a second. */
static const char *walk_in_punching(scratch *home)
{
    const char *script = "0 pad1 plug\n0.1 pad1 tap start\n0.2 pad1 axis leftx 1\n";
    for (int tap = 1; tap < 2 * SECONDS; tap++)
        script = rp_format(&home->arena, "%s%.1f pad1 tap x\n", script, tap / 2.0);
    return rp_format(&home->arena, "%s%d dump end.json\n", script, SECONDS);
}

SCRATCH_TEST(a_scripted_pad_wins_a_round_against_an_easy_cpu)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        play(home, walk_in_punching(home), "rumpus", "play", "duel", "--difficulty", "easy",
             "--seed", rp_format(&home->arena, "%d", seed));
        assert_json(home, "end.json", "seats.0.device", "pad1");
        assert_json(home, "end.json", "match.seats.1.difficulty", "easy");
        assert_string_not_equal(json_at(home, "end.json", "match.seats.0.stats.rounds_won"), "0");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_scripted_pad_wins_a_round_against_an_easy_cpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
