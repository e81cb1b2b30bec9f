/* The public headers stand on their own, and the reference is what they say. */
#include "support/run.h"

#define HEADERS TEST_SOURCE_DIR "/include/rumpus"
#define API_REFERENCE TEST_SOURCE_DIR "/scripts/api-reference"
#define COMPILE "cc -std=c11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -I \"$0/..\" -x c"

SCRATCH_TEST(each_header_compiles_alone)
{
    run_result result = run(home, "sh", "-c", COMPILE " \"$0\"/*.h", HEADERS);
    assert_string_equal(result.err, "");
    assert_status(result, 0);
}

SCRATCH_TEST(all_headers_compile_together)
{
    run_result result = run(home, "sh", "-c",
                            "ls \"$0\" | sed 's|.*|#include <rumpus/&>|' | " COMPILE " -", HEADERS);
    assert_string_equal(result.err, "");
    assert_status(result, 0);
}

SCRATCH_TEST(the_reference_is_up_to_date)
{
    assert_status(run(home, API_REFERENCE, HEADERS, "api"), 0);
    run_result result = run(home, "diff", "-r", (TEST_SOURCE_DIR "/docs/api"), "api");
    if (result.status != 0)
        fail_msg("docs/api is out of date: run make docs\n%s", result.out);
}

SCRATCH_TEST(a_page_has_each_entry_with_its_comment_and_links)
{
    scratch_write(home, "in/bell.h",
                  "/* Bells. They ring. */\n#ifndef RUMPUS_BELL_H\n#define RUMPUS_BELL_H\n\n"
                  "typedef struct rp_bell {\n    float hz; /* its note */\n} rp_bell;\n\n#endif\n");
    scratch_write(home, "in/tower.h",
                  "/* Towers. */\n#ifndef RUMPUS_TOWER_H\n#define RUMPUS_TOWER_H\n\n"
                  "/* Rings an rp_bell\n * once. */\n"
                  "static inline float rp_ring(rp_bell bell)\n{\n    return bell.hz;\n}\n\n"
                  "#define RP_SECRET_(x) (x)\n\n#endif\n");
    assert_status(run(home, API_REFERENCE, "in", "out"), 0);
    assert_contains(scratch_read(home, "out/README.md"), "| [bell.h](bell.md) | Bells |\n");
    assert_contains(scratch_read(home, "out/bell.md"), "    float hz; /* its note */\n");
    const char *tower = scratch_read(home, "out/tower.md");
    assert_contains(tower, "### rp_ring\n\nRings an [`rp_bell`](bell.md#rp_bell)\nonce.\n\n"
                           "```c\nfloat rp_ring(rp_bell bell);\n```\n");
    assert_null(strstr(tower, "SECRET"));
}

SCRATCH_TEST(a_comment_on_a_name_that_is_gone_is_found)
{
    scratch_write(
        home, "in/bell.h",
        "/* Bells. */\n#ifndef RUMPUS_BELL_H\n\n/* See rp_gong. */\nvoid rp_ring(void);\n");
    run_result result = run(home, API_REFERENCE, "in", "out");
    assert_status(result, 1);
    assert_contains(result.err, "bell.h: a comment speaks of rp_gong");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_header_compiles_alone),
        scratch_test(all_headers_compile_together),
        scratch_test(the_reference_is_up_to_date),
        scratch_test(a_page_has_each_entry_with_its_comment_and_links),
        scratch_test(a_comment_on_a_name_that_is_gone_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
