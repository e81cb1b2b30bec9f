#include "support/test.h"
#include "ui/text_field.h"
#include "ui/unicode.h"

#define FAMILY "👩\u200d👩\u200d👧"

TEST(erasing_takes_what_a_reader_calls_one_character)
{
    const char *const characters[] = {"é", "q\u0307\u0323", "कि", "🇳🇿", FAMILY};
    for (int i = 0; i < 5; i++) {
        rp_text_field field = {64, 16, .text = "a"};
        assert_int_equal(rp_text_field_type(&field, characters[i]), RP_TYPED);
        rp_text_field_erase(&field);
        assert_string_equal(field.text, "a");
        rp_text_field_erase(&field);
        rp_text_field_erase(&field);
        assert_string_equal(field.text, "");
    }
}

TEST(a_limit_never_cuts_a_character_in_two)
{
    rp_text_field field = {.most_bytes = 16, .most_characters = 3};
    assert_int_equal(rp_text_field_type(&field, "a" FAMILY), RP_TYPING_FULL);
    assert_string_equal(field.text, "a");
    assert_int_equal(rp_text_field_type(&field, "ßçd"), RP_TYPING_FULL);
    assert_string_equal(field.text, "aßç");

    char flood[4096] = "";
    memset(flood, 'x', sizeof flood - 1);
    field = (rp_text_field){.most_bytes = RP_MAX_FIELD_BYTES, .most_characters = 1000};
    assert_int_equal(rp_text_field_type(&field, flood), RP_TYPING_FULL);
    assert_int_equal(strlen(field.text), RP_MAX_FIELD_BYTES);
}

TEST(accents_join_their_letters_however_they_were_typed)
{
    rp_text_field field = {64, 16, .text = "か"};
    rp_text_field_type(&field, "\u3099e\u0301");
    assert_string_equal(field.text, "\u304c\u00e9");
}

TEST(controls_broken_bytes_and_what_is_not_allowed_stay_out)
{
    const char turns_text_round[] = {'\xe2', '\x80', '\xae', '\0'};
    rp_text_field field = {.most_bytes = 64, .most_characters = 16};
    assert_int_equal(rp_text_field_type(&field, "a\n\x1b\xff\u2028z"), RP_TYPING_REFUSED);
    assert_int_equal(rp_text_field_type(&field, turns_text_round), RP_TYPING_REFUSED);
    assert_string_equal(field.text, "az");

    field = (rp_text_field){64, 64, .allowed = "0123456789.:"};
    assert_int_equal(rp_text_field_type(&field, " 127.0.0.1:9 \u0131\n"), RP_TYPING_REFUSED);
    assert_string_equal(field.text, "127.0.0.1:9");
}

TEST(trimming_leaves_the_inside_alone)
{
    rp_text_field field = {64, 16, .text = "\u3000 Jo  Ann \u3164"};
    rp_text_field_trim(&field);
    assert_string_equal(field.text, "Jo  Ann");
}

TEST(right_to_left_words_keep_their_place_in_a_sentence)
{
    const char *text = "Go שרה לוי's pad";
    rp_text_run runs[RP_MAX_TEXT_RUNS];
    assert_int_equal(rp_text_runs(text, strlen(text), runs), 3);
    assert_true(runs[0].start == 0 && !runs[0].right_to_left);
    assert_true(runs[1].start == 3 && runs[1].right_to_left);
    assert_int_equal(runs[1].length, strlen("שרה לוי"));

    text = "שרה 12";
    assert_int_equal(rp_text_runs(text, strlen(text), runs), 2);
    assert_true(runs[0].start == (int)strlen("שרה ") && !runs[0].right_to_left);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(erasing_takes_what_a_reader_calls_one_character),
        cmocka_unit_test(a_limit_never_cuts_a_character_in_two),
        cmocka_unit_test(accents_join_their_letters_however_they_were_typed),
        cmocka_unit_test(controls_broken_bytes_and_what_is_not_allowed_stay_out),
        cmocka_unit_test(trimming_leaves_the_inside_alone),
        cmocka_unit_test(right_to_left_words_keep_their_place_in_a_sentence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
