/* `rumpus new`: the names that it chooses, what it writes, and what it refuses. */
#include "base/files.h"
#include "cli/new.h"
#include "support/dump.h"

static const rp_game climb = {.id = "climb"};
static const rp_game *const games[] = {&climb, NULL};

SCRATCH_TEST(a_folder_names_the_game)
{
    static const char source[] = "sumo_state *state = any_state;";
    static const char *const cases[][4] = {
        /* path, id, title, C prefix */
        {"dash", "dash", "Dash", "dash_"},
        {"games/My Game/", "my_game", "My Game", "my_game_"},
        {"tug-of-war/./", "tug-of-war", "Tug Of War", "tug_of_war_"},
        {"2fast", "2fast", "2fast", "game_2fast_"},
        {"int", "int", "Int", "int_"},
        {"Café Straße", "cafe_strasse", "Café Straße", "cafe_strasse_"},
        {"Zoë's \"go\"\\?\n", "zoes_go", "Zoë's Go", "zoes_go_"},
        {"Climb", "my_climb", "Climb", "my_climb_"},
        {"test", "my_test", "Test", "my_test_"},
        {"rumpus_server", "my_rumpus_server", "Rumpus Server", "my_rumpus_server_"},
        {"rp", "rp", "Rp", "game_rp_"},
        {"any", "any", "Any", "game_any_"},
        {"sumo", "sumo", "Sumo", "sumo_"},
        {"bad\xff"
         "byte",
         "bad_byte", "Bad Byte", "bad_byte_"},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        rp_new_names names;
        const char *name = rp_folder_name(cases[i][0], &home->arena);
        assert_true(rp_new_names_choose(&names, name, "", games, &home->arena, NULL));
        assert_string_equal(names.id, cases[i][1]);
        assert_string_equal(names.title, cases[i][2]);
        assert_string_equal(rp_new_c_prefix(names.id, source, &home->arena), cases[i][3]);
    }
}

SCRATCH_TEST(the_template_is_written_under_its_new_name)
{
    run_result result = run(home, "rumpus", "new", "all mine/Tug-of-War/", "--json");
    assert_status(result, 0);
    scratch_write(home, "made.json", result.out);
    assert_json(home, "made.json", "id", "tug-of-war");
    assert_json(home, "made.json", "from", "sumo");
    assert_json(home, "made.json", "files", "5");
    for (int i = 0; i < 5; i++) {
        const char *name = json_at(home, "made.json", rp_format(&home->arena, "files.%d", i));
        const char *text =
            scratch_read(home, rp_format(&home->arena, "all mine/Tug-of-War/%s", name));
        assert_non_null(text);
        assert_null(strstr(text, "sumo"));
        assert_null(strstr(text, "Sumo"));
    }
    const char *source = scratch_read(home, "all mine/Tug-of-War/tug-of-war.c");
    assert_contains(source,
                    "tug_of_war_game = {\n    .id = \"tug-of-war\",\n    .title = \"Tug Of War\",");
    assert_contains(scratch_read(home, "all mine/Tug-of-War/CMakeLists.txt"), TEST_BUILD_DIR);
}

SCRATCH_TEST(each_game_is_copied_under_an_id_of_its_own)
{
    static const char *const ids[] = {"climb", "crag", "racing", "duel", "pet", "platoon"};
    rp_arena *arena = &home->arena;
    for (int i = 0; i < RP_COUNT(ids); i++) {
        const char *id = ids[i];
        run_result result = run(home, "rumpus", "new", id, "--from", id);
        assert_status(result, 0);
        assert_contains(result.err, "is taken");
        assert_contains(scratch_read(home, rp_format(arena, "%s/sim/%s.c", id, id)),
                        rp_format(arena, " %s_game = {\n    .id = \"my_%s\",\n    .title = \"%s\",",
                                  id, id, rp_capitalise(rp_format(arena, "%s", id))));
        assert_contains(scratch_read(home, rp_format(arena, "%s/server.c", id)),
                        rp_format(arena, "&%s_game", id));
    }
    assert_contains(scratch_read(home, "duel/data/boxer.yml"), "`my_duel check");
    assert_non_null(scratch_read(home, "crag/import/import.h"));
}

SCRATCH_TEST(the_current_folder_will_do_if_it_has_only_a_repository)
{
    scratch_write(home, "dash/.git/HEAD", "");
    assert_status(run(home, "sh", "-c", "cd dash && \"$0/rumpus\" new .", TEST_BUILD_DIR), 0);
    assert_non_null(scratch_read(home, "dash/dash.c"));
}

SCRATCH_TEST(nothing_is_overwritten_and_wrong_usage_is_explained)
{
    scratch_write(home, "used/.notes", "mine");
    run_result result = run(home, "rumpus", "new", "used");
    assert_status(result, 1);
    assert_contains(result.err, "\"used\" is not empty");
    assert_null(scratch_read(home, "used/used.c"));
    assert_status(run(home, "rumpus", "new", "used/.notes"), 1);
    assert_string_equal(scratch_read(home, "used/.notes"), "mine");

    assert_status(run(home, "rumpus", "new"), 2);
    assert_status(run(home, "rumpus", "new", ""), 2);
    assert_contains(run(home, "rumpus", "new", "a", "--from", "dule").err, "\"duel\"");
    assert_status(run(home, "rumpus", "new", "a", "--from", "cup"), 2);
    assert_contains(run(home, "rumpus", "new", "相撲").err, "--id");
    assert_false(rp_folder_exists(scratch_path(home, "相撲")));
    assert_status(run(home, "rumpus", "new", "相撲", "--id", "basho"), 0);
    assert_contains(scratch_read(home, "相撲/basho.c"), ".title = \"相撲\"");
    assert_status(run(home, "sumo", "new", "a"), 2);
    assert_contains(run(home, "rumpus", "new", "a;b").err, "CMake cannot build");
}

SCRATCH_TEST(a_failure_leaves_nothing)
{
    rp_new_file again = {"data/one", "b", 1, NULL}, first = {"data/one", "a", 1, &again};
    rp_error error;
    assert_false(rp_new_folder_write(scratch_path(home, "deep/er"), &first, &error));
    assert_contains(error.message, "exists");
    assert_false(rp_folder_exists(scratch_path(home, "deep")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_folder_names_the_game),
        scratch_test(the_template_is_written_under_its_new_name),
        scratch_test(each_game_is_copied_under_an_id_of_its_own),
        scratch_test(the_current_folder_will_do_if_it_has_only_a_repository),
        scratch_test(nothing_is_overwritten_and_wrong_usage_is_explained),
        scratch_test(a_failure_leaves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
