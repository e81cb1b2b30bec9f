#include "support/scratch.h"

#include "base/files.h"
#include <stdlib.h>
#include <unistd.h>

SCRATCH_TEST(a_path_has_a_name_a_stem_and_an_extension)
{
    assert_string_equal(rp_path_name("rocks.d/Big.Top.yaml"), "Big.Top.yaml");
    assert_string_equal(rp_path_stem("rocks.d/Big.Top.yaml", &home->arena), "Big.Top");
    assert_string_equal(rp_path_extension("rocks.d/Big.Top.yaml"), ".yaml");
    assert_string_equal(rp_path_extension("rocks.d/.hidden"), "");
}

SCRATCH_TEST(replacing_makes_folders_and_leaves_only_the_file)
{
    scratch_write(home, "a/b/file", "a longer first text");
    scratch_write(home, "a/b/file", "second");
    assert_string_equal(scratch_read(home, "a/b/file"), "second");
    const char **names = rp_folder_list(scratch_path(home, "a/b"), &home->arena, NULL);
    assert_string_equal(names[0], "file");
    assert_null(names[1]);
}

SCRATCH_TEST(replacing_follows_a_link)
{
    const char *target = scratch_write(home, "elsewhere/file", "old");
    assert_int_equal(symlink(target, scratch_path(home, "link")), 0);
    scratch_write(home, "link", "new");
    assert_string_equal(scratch_read(home, "elsewhere/file"), "new");
}

SCRATCH_TEST(a_missing_folder_is_empty_and_a_file_is_no_folder)
{
    assert_null(rp_folder_list(scratch_path(home, "missing"), &home->arena, NULL)[0]);
    rp_error error;
    assert_null(rp_folder_list(scratch_write(home, "file", ""), &home->arena, &error));
    assert_string_equal(error.message, "Not a directory");
}

SCRATCH_TEST(users_folders_are_rumpus_home_or_else_xdg)
{
    rp_arena *arena = &home->arena;
    setenv("HOME", "/home/zoë b", 1);
    setenv("XDG_CONFIG_HOME", "/config", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    assert_string_equal(rp_settings_folder(arena), home->path);
    assert_string_equal(rp_user_data_folder(arena), home->path);

    setenv("RUMPUS_HOME", "", 1);
    assert_string_equal(rp_settings_folder(arena), "/config/rumpus");
    assert_string_equal(rp_user_data_folder(arena), "/data/rumpus");

    unsetenv("XDG_CONFIG_HOME");
    setenv("XDG_DATA_HOME", "relative", 1);
    assert_string_equal(rp_settings_folder(arena), "/home/zoë b/.config/rumpus");
    assert_string_equal(rp_user_data_folder(arena), "/home/zoë b/.local/share/rumpus");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_path_has_a_name_a_stem_and_an_extension),
        scratch_test(replacing_makes_folders_and_leaves_only_the_file),
        scratch_test(replacing_follows_a_link),
        scratch_test(a_missing_folder_is_empty_and_a_file_is_no_folder),
        scratch_test(users_folders_are_rumpus_home_or_else_xdg),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
