/* Draws every game's start menu, match and pause menu with odd names for the players, the
 * level, the pet and a character. `names_sweep FOLDER` keeps the pictures there. */
#include "mishaps/odd_names.h"

#include "base/text.h"
#include "support/dump.h"

static const char *kept_in = ".";

static void draw_with_odd_names(scratch *home, const char *game)
{
    rp_arena *arena = &home->arena;
    const char *level = odd_level_write(home, game),
               *picture = rp_format(arena, "%s/%s", kept_in, game);
    const char *const scripts[] = {
        rp_format(arena,
                  "0.1 key tap Return\n0.2 pad1 plug\n0.3 pad1 tap a\n1.5 shot %s_lobby.png\n"
                  "1.5 dump names.json\n",
                  picture),
        rp_format(
            arena,
            "0.1 key tap Return\n4.5 shot %s_match.png\n4.5 dump names.json\n4.6 key tap Escape\n"
            "5 shot %s_pause.png\n",
            picture, picture)};
    for (int i = 0; i < RP_COUNT(scripts); i++) {
        odd_names_give(home);
        run_result result =
            run(home, "rumpus", "play", game, i == 0 ? "--lobby" : "--verbose", "--size", "960x540",
                "--quality", "low", "--script", scratch_write(home, "script.txt", scripts[i]),
                level ? "--level" : NULL, level);
        assert_status(result, 0);
        assert_plain(result.err);
        if (strstr(result.err, "names no action"))
            fail_msg("%s: %s", game, result.err);
        assert_json(home, "names.json", "seats.0.name", ODD_NAME);
    }
}

SCRATCH_TEST(odd_names_are_drawn_as_text_in_every_game)
{
    const char *const games[] = {"climb", "crag", "racing", "duel", "pet", "platoon", "cup"};
    scratch_write(home, "characters/" ODD_ID ".glb", "glTF");
    for (int i = 0; i < RP_COUNT(games); i++)
        draw_with_odd_names(home, games[i]);
}

int main(int argc, char **argv)
{
    kept_in = argc > 1 ? argv[1] : kept_in;
    const struct CMUnitTest tests[] = {scratch_test(odd_names_are_drawn_as_text_in_every_game)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
