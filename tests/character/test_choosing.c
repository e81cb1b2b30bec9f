/* The Body row and --body, in the real program. */
#include "puppet.h"

#include "support/dump.h"

#define TO_THE_BODY_ROW "0.1 key tap Down\n"

SCRATCH_TEST(a_character_is_in_the_body_row_and_is_remembered)
{
    puppet_write(home, "characters/Sir Tube", (puppet){0});
    play(home, TO_THE_BODY_ROW "0.2 key tap Left\n0.3 key tap Tab\n0.4 dump first.json\n", "rumpus",
         "play", "duel", "--lobby");
    assert_json(home, "first.json", "drivers.0.character", "Sir Tube");
    assert_json(home, "players.json", "players.0.look.character", "Sir Tube");

    const char *other = puppet_write(home, "elsewhere/dog", (puppet){.is_on_all_fours = true});
    run_result result =
        run(home, "rumpus", "play", "duel", "--body", other, "--size", "640x360", "--quality",
            "low", "--script", scratch_write(home, "script.txt", "0.2 dump second.json\n"));
    assert_status(result, 0);
    assert_non_null(
        strstr(result.err, "dog.gltf: warning: the built-in body is used: it is not a person"));
    assert_json(home, "second.json", "drivers.0.character", "dog");
    assert_json(home, "second.json", "drivers.1.character", "");
    assert_json(home, "players.json", "players.0.look.character", "Sir Tube");
}

SCRATCH_TEST(check_says_what_was_matched_and_what_is_missing)
{
    const char *path =
        puppet_write(home, "tube", (puppet){AS_NUMBERS, .is_simple = true, .has_clips = true});
    run_result result = run(home, "rumpus", "check", path);
    assert_status(result, 0);
    const char *const lines[] = {"character, ok", "matched_by: shape", "missing: neck, ",
                                 "walk_clip: Armature|Walk_Loop"};
    for (int i = 0; i < RP_COUNT(lines); i++)
        assert_non_null(strstr(result.out, lines[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_character_is_in_the_body_row_and_is_remembered),
        scratch_test(check_says_what_was_matched_and_what_is_missing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
