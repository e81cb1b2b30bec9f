/* A file just within each limit loads, and one just past it is refused. */
#include "support/test.h"

#include "sample.h"
#include <stdio.h>
#include <stdlib.h>

/* Loads: start, then `count` times open, then as many times close, then end. */
static loaded load_repeated(const char *name, const char *start, int count, const char *open,
                            const char *close, const char *end)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    fputs(start, out);
    for (int i = 0; i < 2 * count; i++)
        fputs(i < count ? open : close, out);
    fputs(end, out);
    fclose(out);
    loaded result = load_bytes(name, text, size);
    free(text);
    return result;
}

static void assert_refused(loaded result, const char *limit)
{
    assert_false(result.usable);
    assert_contains(result.problems, limit);
}

TEST(a_file_may_have_8_mib)
{
    const int lines = RP_MAX_DATA_BYTES / 16 - 1;
    const char *first = "height: 9      \n", *line = "# a note to pad\n";
    assert_true(load_repeated("a.yaml", first, lines, line, "", "").value.height == 9);
    assert_refused(load_repeated("a.yaml", first, lines, line, "", "\n"), "limit of 8 MiB");
}

TEST(a_file_may_nest_64_levels)
{
    assert_true(load_repeated("a.json", "{\"x\": ", 63, "[", "]", "}").usable);
    assert_refused(load_repeated("a.json", "{\"x\": ", 64, "[", "]", "}"), "64 levels");
    assert_true(load_repeated("a.yaml", "x:\n", 63, "- ", "", "1").usable);
    assert_refused(load_repeated("a.yaml", "x:\n", 64, "- ", "", "1"), "64 levels");
    assert_refused(load_repeated("a.yaml", "x: ", 4000000, "[", "", ""), "64 levels");
    assert_refused(load_repeated("a.yaml", "x:\n", 4000000, "- ", "", "1"), "64 levels");
}

TEST(an_alias_is_as_deep_as_what_it_names)
{
    assert_true(load_repeated("a.yaml", "x: &deep ", 62, "[", "]", "\ny: [*deep]").usable);
    assert_refused(load_repeated("a.yaml", "x: &deep ", 62, "[", "]", "\ny: [[*deep]]"),
                   "64 levels");
}

#define TEN(x) "[" x "," x "," x "," x "," x "," x "," x "," x "," x "," x "]\n"
#define UP_TO_111111_VALUES \
    "a: &a " TEN("1") "b: &b " TEN("*a") "c: &c " TEN("*b") "d: &d " TEN("*c") "e: &e " TEN("*d")

TEST(a_file_may_have_a_million_values_with_its_aliases_expanded)
{
    /* With the root and f itself, these make 123457 + 7 * 111111 + 8 * 11111 = 990122 values. */
    const char *start = UP_TO_111111_VALUES "f: [*e,*e,*e,*e,*e,*e,*e,*d,*d,*d,*d,*d,*d,*d,*d";
    assert_true(load_repeated("a.yaml", start, 9878, ",1", "", "]").usable);
    assert_refused(load_repeated("a.yaml", start, 9879, ",1", "", "]"), "1000000 values");
    assert_refused(load_repeated("a.json", "{\"x\": [1", 3000000, ",1", "", "]}"),
                   "1000000 values");
}

TEST(aliases_cannot_multiply_long_text)
{
    const char *aliases = "\nb: &b " TEN("*a") "c: " TEN("*b");
    assert_refused(load_repeated("a.yaml", "a: &a ", 100000, "x", "", aliases), "limit of 8 MiB");
}

TEST(only_within_a_text_are_endless_empty_lines_refused)
{
    assert_true(load_repeated("a.yaml", "name: a", 200000, "\n", "", "seed: 1").usable);
    assert_refused(load_repeated("a.yaml", "name: a", 200000, "\n", "", " b"), "empty lines");
    assert_refused(load_repeated("a.yaml", "name: |", 200000, "\n", "", ""), "empty lines");
}

TEST(a_flood_of_warnings_is_cut_short)
{
    loaded result = load_repeated("a.yaml", "", 20000, "hieght: 1\n", "", "height: 9");
    assert_true(result.value.height == 9);
    assert_contains(result.problems, "more warnings than those shown");
    assert_contains(result.problems, "\n100:1 ");
    assert_null(strstr(result.problems, "\n101:1 "));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_may_have_8_mib),
        cmocka_unit_test(a_file_may_nest_64_levels),
        cmocka_unit_test(an_alias_is_as_deep_as_what_it_names),
        cmocka_unit_test(a_file_may_have_a_million_values_with_its_aliases_expanded),
        cmocka_unit_test(aliases_cannot_multiply_long_text),
        cmocka_unit_test(only_within_a_text_are_endless_empty_lines_refused),
        cmocka_unit_test(a_flood_of_warnings_is_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
