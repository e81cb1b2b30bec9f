/* A wrong key or value is a warning with its place, and the rest of the file loads. */
#include "support/test.h"

#include "sample.h"

TEST(every_kind_of_field_loads)
{
    loaded result = load_yaml("name: 1984\nseed: 4294967295\nisWet: Yes\nrock: Limestone\n"
                              "tint: '#FF8000'\nstart: foot\nlayers: [sandstone]\n"
                              "stops:\n- {label: a, place: [1, -2, 3]}\n- waitTime: 5\n");
    const sample *value = &result.value;
    assert_string_equal(result.problems, "");
    assert_string_equal(value->name, "1984");
    assert_int_equal(value->seed, UINT32_MAX);
    assert_true(value->is_wet);
    assert_int_equal(value->rock, LIMESTONE);
    assert_near(value->tint.g, 0.2159, 1e-4);
    assert_string_equal(value->start.label, "foot");
    assert_true(value->layers[0] == SANDSTONE && value->layers[1] == GRANITE);
    assert_int_equal(value->stop_count, 2);
    assert_true(value->stops[0].place.y == -2 && value->stops[0].wait_time == 2);
    assert_true(value->stops[1].wait_time == 5);
}

TEST(a_typo_gets_its_place_and_the_nearest_key)
{
    loaded result = load_yaml("hieght: 9\nledges: 1\nstart:\n  wait_tim: 3\nrock: granit\n");
    assert_string_equal(
        result.problems,
        "1:1 warning: unknown key \"hieght\"; did you mean \"height\"?\n"
        "4:3 warning: unknown key \"wait_tim\" in start; did you mean \"waitTime\"?\n"
        "5:7 warning: rock cannot be \"granit\"; did you mean \"granite\"?\n");
    assert_true(result.usable && result.value.height == 36 && result.value.ledges == 1);
}

TEST(columns_count_characters_and_comments_keep_their_room)
{
    loaded result = load_json("{\"name\": \"éé\", /* é */ \"hieght\": 9}");
    assert_contains(result.problems, "1:24 warning");
}

TEST(a_number_out_of_range_is_clamped)
{
    loaded result = load_yaml("height: 200\nledges: -1\nseed: 1e99\nstart: {place: [0, 0, -500]}");
    assert_string_equal(result.problems,
                        "1:9 warning: height is 200, outside 0.7 to 80 m; using 80\n"
                        "2:9 warning: ledges is -1, outside 0 to 8; using 0\n"
                        "3:7 warning: seed is 1e+99, outside 0 to 4294967295; using 4294967295\n"
                        "4:23 warning: start.place[2] is -500, outside -100 to 100; using -100\n");
    assert_true(result.value.height == 80 && result.value.ledges == 0);
    assert_true(result.value.start.place.z == -100);
}

TEST(a_number_at_its_limit_is_no_fault)
{
    assert_string_equal(load_yaml("height: 0.7").problems, "");
    assert_string_equal(load_yaml("height: 80\nledges: 8.0").problems, "");
}

TEST(a_whole_number_drops_its_fraction)
{
    loaded result = load_yaml("ledges: 2.7");
    assert_int_equal(result.value.ledges, 2);
    assert_contains(result.problems, "must be a whole number, not 2.7; using 2");
}

TEST(a_value_of_the_wrong_kind_keeps_the_default)
{
    static const char *const cases[][2] = {
        {"height: tall", "height must be a number, not \"tall\""},
        {"height: .nan", "height must be a number"},
        {"height: 12 ft", "height must be a number"},
        {"height:", "height must be a number, not nothing"},
        {"height: [1]", "not a list of 1"},
        {"name: {a: b}", "name must be text, not a mapping"},
        {"isWet: maybe", "must be true or false"},
        {"tint: #ff8000", "in quotes"},
        {"tint: '#ff80'", "#rrggbb"},
        {"tint: [1, red, 1]", "tint[1] must be a number"},
        {"medals: [1, 2]", "medals must be a list of 3 numbers, not a list of 2"},
        {"medals: [1, 2, soon]", "medals[2] must be a number"},
        {"medals: 5", "medals must be a list of 3 numbers"},
        {"stops: 5", "stops must be a list"},
        {"<<: 5", "must be a mapping"},
    };
    sample defaults = load_yaml("").value;
    for (int i = 0; i < RP_COUNT(cases); i++) {
        loaded result = load_yaml(cases[i][0]);
        assert_true(result.usable);
        assert_contains(result.problems, cases[i][1]);
        assert_int_equal(rp_schema_hash(&sample_schema, &result.value, 0),
                         rp_schema_hash(&sample_schema, &defaults, 0));
    }
}

TEST(null_leaves_text_and_sections_at_their_defaults)
{
    loaded result = load_yaml("name: ~\nstart:\nstops: null\n");
    assert_string_equal(result.problems, "");
    assert_string_equal(result.value.name, "unnamed");
    assert_string_equal(load_yaml("name: 'null'").value.name, "null");
}

TEST(a_decimal_comma_gets_its_value_or_a_message)
{
    loaded result = load_yaml("height: 12,125");
    assert_true(result.value.height == 12.125f); /* 12125 is out of range */
    assert_string_equal(result.problems, "");

    result = load_yaml("seed: 1,234");
    assert_int_equal(result.value.seed, 1234);
    assert_contains(result.problems, "could mean 1.234 or 1234; using 1234");

    assert_contains(load_yaml("medals: [25,5, 35, 55]").problems, "decimal comma");
    assert_string_equal(load_yaml("{height: 12,5, ledges: 2}").problems,
                        "1:10 warning: height is read as 12: in braces, write a decimal comma as a "
                        "point\n");
}

TEST(of_a_key_given_twice_the_later_counts)
{
    loaded result = load_yaml("height: 9\nHeight: 10\n");
    assert_true(result.value.height == 10);
    assert_string_equal(result.problems,
                        "2:1 warning: height was already given on line 1; the later one counts\n");
}

TEST(long_text_is_cut_between_characters)
{
    loaded result = load_yaml("start: {label: éééééééééé}");
    assert_string_equal(result.value.start.label, "ééééééé");
    assert_contains(result.problems, "start.label is longer than the limit of 15 bytes");
}

TEST(a_list_skips_what_is_wrong_and_what_it_has_no_room_for)
{
    loaded result = load_yaml("stops: [a, [1], b, c, d]");
    assert_int_equal(result.value.stop_count, 3);
    assert_string_equal(result.value.stops[2].label, "c");
    assert_contains(result.problems, "1:12 warning: stops[1] must be");
    assert_contains(result.problems, "1:23 warning: stops has room for 3 items");
}

TEST(a_check_sees_the_whole_struct)
{
    assert_string_equal(load_yaml("ledges: 5\nheight: 4").problems,
                        "1:9 warning: too many ledges\n");
    assert_string_equal(load_yaml("ledges: 5\nheight: 6").problems, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_field_loads),
        cmocka_unit_test(a_typo_gets_its_place_and_the_nearest_key),
        cmocka_unit_test(columns_count_characters_and_comments_keep_their_room),
        cmocka_unit_test(a_number_out_of_range_is_clamped),
        cmocka_unit_test(a_number_at_its_limit_is_no_fault),
        cmocka_unit_test(a_whole_number_drops_its_fraction),
        cmocka_unit_test(a_value_of_the_wrong_kind_keeps_the_default),
        cmocka_unit_test(null_leaves_text_and_sections_at_their_defaults),
        cmocka_unit_test(a_decimal_comma_gets_its_value_or_a_message),
        cmocka_unit_test(of_a_key_given_twice_the_later_counts),
        cmocka_unit_test(long_text_is_cut_between_characters),
        cmocka_unit_test(a_list_skips_what_is_wrong_and_what_it_has_no_room_for),
        cmocka_unit_test(a_check_sees_the_whole_struct),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
