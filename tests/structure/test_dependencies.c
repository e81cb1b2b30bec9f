/* docs/dependencies.md is in step with what is installed and linked. */
#include "support/run.h"

#define CHECK TEST_SOURCE_DIR "/tests/structure/dependencies"
#define PAGE TEST_SOURCE_DIR "/docs/dependencies.md"
#define LISTS TEST_SOURCE_DIR "/packages.txt", TEST_SOURCE_DIR "/CMakeLists.txt"

SCRATCH_TEST(the_page_is_up_to_date)
{
    run_result result = run(home, CHECK, PAGE, LISTS);
    assert_string_equal(result.out, "");
    assert_status(result, 0);
}

SCRATCH_TEST(a_missing_row_a_spare_one_and_a_wrong_licence_are_found)
{
    run_result spoilt =
        run(home, "sed", "s/libsodium-dev/libother-dev/; /libbullet-dev/s/Zlib/GPL-9/", PAGE);
    run_result result = run(home, CHECK, scratch_write(home, "page.md", spoilt.out), LISTS);
    assert_status(result, 1);
    assert_contains(result.out, "libsodium-dev is not listed");
    assert_contains(result.out, "libother-dev is not used");
    if (run(home, "sh", "-c", "command -v dpkg").status != 0)
        return;
    assert_contains(result.out, "libsodium is linked, and no listed package has it");
    assert_contains(result.out, "libbullet-dev is not under GPL-9");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_page_is_up_to_date),
        scratch_test(a_missing_row_a_spare_one_and_a_wrong_licence_are_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
