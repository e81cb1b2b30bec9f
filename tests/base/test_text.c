#include "support/test.h"

#include "base/text.h"
#include "rumpus/random.h"
#include <float.h>

TEST(numbers_are_read_in_every_ordinary_spelling)
{
    static const struct {
        const char *text;
        double number;
    } cases[] = {
        {"12", 12},
        {"12.50", 12.5},
        {"+5", 5},
        {"-3", -3},
        {".5", 0.5},
        {"5.", 5},
        {"010", 10},
        {"1e3", 1000},
        {"1.5E-1", 0.15},
        {"0x10", 16},
        {"1_000", 1000},
        {" 7\t", 7},
        {"12,5", 12.5},
        {"-0,25", -0.25},
        {"1,234.5", 1234.5},
        {"1.234,5", 1234.5},
        {"1,234,567", 1234567},
        {"1.234.567", 1234567},
        {"1 234", 1234},
        {"1'234", 1234},
        {"1\u202f234,5", 1234.5},
        {"\u22124", -4},
        {"1e999", DBL_MAX},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        double number = 0;
        if (!rp_parse_number(cases[i].text, &number) || number != cases[i].number)
            fail_msg("%s was read as %g", cases[i].text, number);
    }
}

TEST(what_is_not_a_number_is_refused)
{
    static const char *const cases[] = {"",    " ",   "-",    ".",     "tall",  "12abc",
                                        "nan", "inf", ".inf", "1.2.3", "1,2,3", "25 35",
                                        "--1", "1e",  "30%",  "1-2"};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        double number = 99;
        if (rp_parse_number(cases[i], &number) || number != 99)
            fail_msg("\"%s\" was read as %g", cases[i], number);
    }
}

TEST(only_a_comma_that_could_part_thousands_is_ambiguous)
{
    assert_true(rp_number_is_ambiguous("1,250"));
    assert_true(rp_number_is_ambiguous("-100,000"));
    assert_false(rp_number_is_ambiguous("0,250"));
    assert_false(rp_number_is_ambiguous("1,25"));
    assert_false(rp_number_is_ambiguous("1,250.5"));
    assert_false(rp_number_is_ambiguous("1234,567"));
}

TEST(a_float_is_written_short_and_reads_back_the_same)
{
    assert_string_equal(rp_float_text(0.06f).text, "0.06");
    assert_string_equal(rp_float_text(2e6f).text, "2000000");
    rp_random random = rp_random_seeded(1, 0);
    for (int i = 0; i < 5000; i++) {
        uint32_t bits = rp_random_bits(&random);
        float written;
        memcpy(&written, &bits, sizeof written);
        double read = 0;
        if (isfinite(written))
            assert_true(rp_parse_number(rp_float_text(written).text, &read) &&
                        (float)read == written);
    }
}

TEST(names_match_in_any_case_and_word_style)
{
    assert_true(rp_same_name("horizon_falloff", "horizonFalloff"));
    assert_true(rp_same_name("horizon-falloff", "HORIZON FALLOFF"));
    assert_true(rp_same_name("ÉTOILE ŁĄKA ГОРА", "étoile łąka гора"));
    assert_false(rp_same_name("sun", "suns"));
    assert_false(rp_same_name("ł", "ń"));
}

static rp_phrase advice_for(const char *word)
{
    static const char *const names[] = {"height", "ledges", "overhang", "slab", NULL};
    rp_name_search search = {.word = word};
    assert_int_equal(rp_name_find(&search, names), -1);
    return rp_name_advice(&search);
}

TEST(advice_is_the_nearest_name_or_else_all_of_them)
{
    assert_string_equal(advice_for("hieght").text, "did you mean \"height\"?");
    assert_string_equal(advice_for("SLBA").text, "did you mean \"slab\"?");
    assert_string_equal(advice_for("over").text, "did you mean \"overhang\"?");
    assert_string_equal(advice_for("colour").text,
                        "expected one of: height, ledges, overhang, slab");
}

TEST(a_long_list_of_names_is_cut_between_names)
{
    rp_name_search search = {.word = ""};
    for (int i = 0; i < 100; i++)
        rp_name_offer(&search, "mountain");
    assert_contains(rp_name_advice(&search).text, "mountain, ...");
}

TEST(text_is_cut_between_characters)
{
    char copy[5];
    assert_true(rp_text_copy(copy, sizeof copy, "éé"));
    assert_false(rp_text_copy(copy, sizeof copy, "aéé"));
    assert_string_equal(copy, "aé");
    assert_false(rp_text_copy(copy, sizeof copy, "a🧗"));
    assert_string_equal(copy, "a");
}

TEST(malformed_utf8_is_known)
{
    assert_true(rp_utf8_valid("aé山🧗"));
    assert_int_equal(rp_utf8_length("aé山🧗"), 4);
    static const char *const cases[] = {"\x80", "\xc3", "\xc0\xaf", "\xed\xa0\x80",
                                        "\xf4\x90\x80\x80"};
    for (int i = 0; i < RP_COUNT(cases); i++)
        assert_false(rp_utf8_valid(cases[i]));
}

TEST(quoted_text_is_short_and_harmless)
{
    assert_string_equal(rp_quoted("a\033[2J\n%s\xff").text, "\"a?[2J?%s?\"");
    char wide[4 * 100 + 1] = "";
    for (int i = 0; i < 100; i++)
        memcpy(wide + 4 * i, "🧗", sizeof "🧗");
    assert_true(rp_utf8_valid(rp_quoted(wide).text));
    assert_contains(rp_quoted(wide).text, "🧗...\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_read_in_every_ordinary_spelling),
        cmocka_unit_test(what_is_not_a_number_is_refused),
        cmocka_unit_test(only_a_comma_that_could_part_thousands_is_ambiguous),
        cmocka_unit_test(a_float_is_written_short_and_reads_back_the_same),
        cmocka_unit_test(names_match_in_any_case_and_word_style),
        cmocka_unit_test(advice_is_the_nearest_name_or_else_all_of_them),
        cmocka_unit_test(a_long_list_of_names_is_cut_between_names),
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(malformed_utf8_is_known),
        cmocka_unit_test(quoted_text_is_short_and_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
