/* An installation, moved after it was made, and a game built against it alone. */
#include "base/text.h"
#include "support/dump.h"

static void install(scratch *home)
{
    /* By components, which leaves the manifest of a real installation as it is. */
    for (const char *const *part = (const char *const[]){"games", "data", "dev", NULL}; *part;
         part++)
        assert_status(run(home, TEST_CMAKE, "--install", TEST_BUILD_DIR, "--prefix", "first",
                          "--component", *part),
                      0);
    assert_status(run(home, "sh", "-c", "mv first prefix && ln -s prefix/bin/rumpus link"), 0);
}

static void assert_folder(scratch *home, run_result listed, const char *key, const char *folder)
{
    assert_string_equal(listed.err, "");
    scratch_write(home, "list.json", listed.out);
    assert_string_equal(json_at(home, "list.json", key), scratch_path(home, folder));
}

static void assert_files_of_its_own(scratch *home, const char *program)
{
    assert_folder(home, run(home, program, "list", "dash", "--json"), "folders.moods",
                  "games/dash/moods");
    const char *xdg = rp_format(&home->arena, "XDG_DATA_HOME=%s", home->path);
    assert_folder(home, run(home, "RUMPUS_HOME=", xdg, program, "list", "dash", "--json"),
                  "folders.moods", "dash/moods");
}

SCRATCH_TEST(a_game_is_made_built_tested_and_installed_with_an_installation)
{
    install(home);
    assert_folder(home, run(home, "./link", "list", "climb", "--json"), "folders.shipped",
                  "prefix/share/rumpus/climb/mountains");
    assert_status(run(home, "./link", "new", "[my] games/Dash"), 0);
    assert_status(run(home, ("CC=" TEST_COMPILER), TEST_CMAKE, "-S", "[my] games/Dash", "-B",
                      "[my] games/Dash/build", "-G", "Ninja",
                      "-DCMAKE_COMPILE_WARNING_AS_ERROR=ON"),
                  0);
    assert_contains(scratch_read(home, "[my] games/Dash/build/build.ninja"), "-ffp-contract=off");
    assert_null(strstr(scratch_read(home, "[my] games/Dash/build/build.ninja"),
                       TEST_SOURCE_DIR "/include"));
    run_result built = run(home, TEST_CMAKE, "--build", "[my] games/Dash/build");
    assert_contains(built.out, "Linking C executable dash");
    assert_status(built, 0);
    assert_contains(
        run(home, TEST_CMAKE, "--build", "[my] games/Dash/build", "--target", "test").out,
        "0 tests failed out of 2");
    assert_files_of_its_own(home, "[my] games/Dash/build/dash");

    assert_status(run(home, TEST_CMAKE, "--install", "[my] games/Dash/build", "--prefix", "games"),
                  0);
    assert_folder(home, run(home, "games/bin/dash", "list", "dash", "--json"), "folders.shipped",
                  "games/share/rumpus/dash/platforms");
}

/* Whole archives, so that a library which only some games need cannot be forgotten. */
SCRATCH_TEST(all_of_the_engine_links_through_pkg_config)
{
    static const char script[] =
        "PKG_CONFIG_PATH=\"$2/lib/pkgconfig\" pkg-config --cflags --libs rumpus |"
        "xargs \"$1\" -o linked \"$3/examples/sumo/sumo.c\" -Wl,--whole-archive -lrumpus "
        "-lrumpus-server -Wl,--no-whole-archive";
    scratch_write(home, "link", script);
    assert_status(run(home, "sh", "link", TEST_COMPILER, TEST_BUILD_DIR, TEST_SOURCE_DIR), 0);
    assert_contains(run(home, "./linked", "list").out, "Sumo");
}

static const char *completed(scratch *home, const char *line)
{
    static const char script[] =
        ". ./completion; COMP_WORDS=($0); [[ $0 = *' ' ]] && COMP_WORDS+=('');"
        "n=$((${#COMP_WORDS[@]} - 1)); COMP_CWORD=$n;"
        "_complete_rumpus rumpus \"${COMP_WORDS[n]}\" \"${COMP_WORDS[n - 1]}\"; printf %s "
        "\"${COMPREPLY[*]}\"";
    return run(home, "bash", "-c", script, line).out;
}

SCRATCH_TEST(the_manual_page_and_completions_follow_the_tables)
{
    const char *page = run(home, "rumpus", "man").out;
    assert_contains(page, ".SS rumpus new DIR\n");
    assert_contains(page, ".B \\-\\-laps N\n");
    assert_null(strstr(run(home, "rumpus-server", "man").out, "\\-\\-quality"));

    scratch_write(home, "completion", run(home, "rumpus", "completion", "bash").out);
    assert_string_equal(completed(home, "rumpus sh"), "shot");
    assert_string_equal(completed(home, "rumpus --no-l"), "--no-logo");
    assert_string_equal(completed(home, "rumpus sim ra"), "racing");
    assert_string_equal(completed(home, "rumpus sim racing --lap"), "--laps");
    assert_string_equal(completed(home, "rumpus play --quality "), "low medium high");
    assert_string_equal(completed(home, "rumpus new --from d"), "duel");
    assert_status(run(home, "rumpus", "completion", "csh"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_game_is_made_built_tested_and_installed_with_an_installation),
        scratch_test(all_of_the_engine_links_through_pkg_config),
        scratch_test(the_manual_page_and_completions_follow_the_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
