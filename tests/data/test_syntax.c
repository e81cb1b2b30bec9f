/* The same values load however a file was typed or saved. */
#include "support/run.h"

#include "base/compare.h"
#include "data/write.h"
#include "rumpus/random.h"
#include "sample.h"
#include <locale.h>
#include <stdlib.h>

#define PLAIN_YAML "name: Zoë 🧗\nheight: 12.5\nmedals: [1, 2, 3]\nstart:\n  waitTime: 4\n"

static void assert_is_plain(loaded result)
{
    assert_string_equal(result.problems, "");
    loaded plain = load_yaml(PLAIN_YAML);
    assert_string_equal(plain.value.name, "Zoë 🧗");
    rp_error difference;
    if (!rp_schema_equal(&sample_schema, &result.value, &plain.value, &difference))
        fail_msg("%s", difference.message);
}

TEST(yaml_loads_however_it_is_typed)
{
    static const char *const cases[] = {
        "\xef\xbb\xbf" PLAIN_YAML,
        "name:\u00a0Zoë 🧗\nheight:\u00a012.5\nmedals: [1,\u00a02, "
        "3]\nstart:\n\u00a0\u00a0pause: 4",
        "%YAML 1.2\n---\n" PLAIN_YAML "...\n",
        PLAIN_YAML "---\n",
        "name: Zoë 🧗\r\nheight: 12.5\r\nmedals: [1, 2, 3]\r\nstart:\r\n  waitTime: 4",
        "name: Zoë 🧗\rheight: 12.5\rmedals: [1, 2, 3]\rstart:\r  waitTime: 4\r",
        "NAME: 'Zoë 🧗'\nHeight: '12.50'\nmedals:\n- 1\n- 2\n- 3\nstart: {wait-time: +4.}",
        "name:\tZoë 🧗\t\nheight: 12,5 m\nmedals: [\n1,\n2,3,\n]\nstart:\n    wait_time: 04",
        "// it's: a note\nname: Zoë 🧗 # \"note\nheight: 1.25e1 // note: this\n/* a\nb: 1 */\n"
        "medals: [1, /* é */ 2, 3] // note\nstart: // note\n  pause: 4\n",
        "{name: Zoë 🧗, height: 12.5, medals: [1, 2, 3], start: {waitTime: 4}}",
    };
    for (int i = 0; i < RP_COUNT(cases); i++)
        assert_is_plain(load_yaml(cases[i]));
}

TEST(an_empty_item_is_a_warning_however_its_list_is_indented)
{
    loaded deep = load_yaml("medals:\n  - 1\n  -\n  -\nheight: 12\n");
    loaded flush = load_yaml("medals:\n- 1\n-\n-\nheight: 12\n");
    assert_contains(flush.problems, "medals[1]");
    assert_true(rp_schema_equal(&sample_schema, &flush.value, &deep.value, NULL));
    assert_near(flush.value.height, 12, 0);
}

TEST(json_loads_however_it_is_typed)
{
    static const char *const cases[] = {
        "{\"name\":\"Zo\\u00eb \\ud83e\\uddd7\",\"height\":12.5,\"medals\":[1,2,3],"
        "\"start\":{\"waitTime\":4}}",
        "\xef\xbb\xbf// note\r\n{\r\n\t\"name\":\t\"Zoë 🧗\", // \"note\r\n\t\"height\": "
        "12.5,/* "
        "é\n*/"
        "\t\"medals\": [1, 2, 3],\r\n\t\"start\": {\"waitTime\": 4// note\n}\r\n}\r\n",
        "{\n\tname: 'Zoë 🧗',\n\t\"height\":+12.50,\n\t\"medals\": [1., 02, .3e1,],\n"
        "\t\"start\": {\"WAIT_TIME\": \"4\"},\n}",
    };
    for (int i = 0; i < RP_COUNT(cases); i++)
        assert_is_plain(load_json(cases[i]));
    assert_is_plain(load_bytes("sample.JSON", cases[0], strlen(cases[0])));
    assert_is_plain(load_bytes("sample", cases[0], strlen(cases[0])));
}

TEST(wide_encodings_load_with_or_without_a_mark)
{
    const uint16_t little[] = u"\ufeff" PLAIN_YAML;
    const uint32_t wide[] = U"\ufeff" PLAIN_YAML;
    char bytes[sizeof wide];
    assert_is_plain(load_bytes("a.yaml", memcpy(bytes, wide, sizeof wide), sizeof wide - 4));

    memcpy(bytes, little, sizeof little);
    for (int swaps = 0; swaps < 2; swaps++) {
        assert_is_plain(load_bytes("a.yaml", bytes, sizeof little - 2));
        assert_is_plain(load_bytes("a.yaml", bytes + 2, sizeof little - 4));
        for (int i = 0; i < RP_COUNT(little); i++) {
            bytes[2 * i + 1] = bytes[2 * i];
            bytes[2 * i] = little[i] >> 8;
        }
    }
}

TEST(a_windows_code_page_loads_with_a_warning)
{
    loaded result = load_yaml("name: Zo\xeb\x92s\n");
    assert_string_equal(result.value.name, "Zoë’s");
    assert_contains(result.problems, "warning: read as Windows-1252");
}

TEST(slashes_in_text_stay_text)
{
    static const char *const cases[][2] = {
        {"name: up // down /* round", "up // down /* round"},
        {"name: \"// a \\\" // b\" // note", "// a \" // b"},
        {"name: 'it''s // here'", "it's // here"},
        {"name: &it '1 // 2'", "1 // 2"},
        {"name: |-\n  // one\n\n  /* two\nheight: 9 // note", "// one\n\n/* two"},
        {"{name: a://b, height: 9}", "a://b"},
        {"name: 100%s %n [{", "100%s %n [{"},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        loaded result = load_yaml(cases[i][0]);
        assert_string_equal(result.problems, "");
        assert_string_equal(result.value.name, cases[i][1]);
    }
}

TEST(aliases_and_merges_repeat_what_an_anchor_names)
{
    loaded result = load_yaml("height: &tall 9\n"
                              "start: &first {label: a, waitTime: *tall}\n"
                              "stops: [*first, {label: b, <<: *first}]\n");
    assert_string_equal(result.problems, "");
    assert_string_equal(result.value.stops[0].label, "a");
    assert_string_equal(result.value.stops[1].label, "b");
    assert_true(result.value.stops[0].wait_time == 9 && result.value.stops[1].wait_time == 9);
}

TEST(an_empty_file_is_all_defaults_with_a_warning)
{
    static const char *const cases[] = {"", "\n\n", "# nothing\n", "// nothing\n", "---\n"};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        loaded result = load_yaml(cases[i]);
        assert_true(result.usable && result.value.height == 36);
        assert_contains(result.problems, "warning: there is nothing in it");
    }
    assert_string_equal(load_yaml("{}").problems, "");
}

TEST(a_second_document_is_not_dropped_in_silence)
{
    loaded result = load_yaml("height: 9\n---\nheight: 10\n");
    assert_true(result.value.height == 9);
    assert_string_equal(result.problems,
                        "2:1 warning: only the first document of a file is read\n");
}

static void assert_refused(loaded result, const char *place, const char *cause)
{
    assert_false(result.usable);
    assert_true(result.value.height == 36);
    assert_contains(result.problems, place);
    assert_contains(result.problems, cause);
}

TEST(a_syntax_error_gives_its_place_and_cause)
{
    assert_refused(load_yaml("height: 9\nname: a: b\n"), "2:8 error", "needs quotes");
    assert_refused(load_yaml("height: 9\nstart:\n\tlabel: a\n"), "3:1 error", "not tabs");
    assert_refused(load_yaml("height: 9\nname: *star\n"), "2:7 error", "no anchor \"star\"");
    assert_refused(load_yaml("start: &loop\n  label: *loop\n"), "2:10 error", "no anchor");
    assert_refused(load_yaml("height: 9\n[a]: 1\n"), "2:1 error", "a key cannot be a list");
    assert_refused(load_yaml("height: 9\n/* note\n"), "2:1 error", "never closed");
    assert_refused(load_yaml("name: a\n height: 9\n"), "1:7 error", "next line is indented");
    assert_refused(load_yaml("name: a\nheight:9\nseed: 1\n"), "2:1 error", "space after the colon");
    assert_refused(load_yaml("name: a\nheight = 9\n"), "2:1 error", "`key: value`");
    assert_refused(load_json("{\"name\": \"a,\n\"seed\": 1}"), "1:11 error", "no closing quote");
    assert_refused(load_yaml("```yaml\nheight: 9\n```\n"), "1:1 error", "remove the ``` lines");
    assert_refused(load_json("null"), "1:1 error", "expected a mapping");
    assert_refused(load_yaml("- 1\n- 2\n"), "1:1 error", "found a list of 2");
    assert_refused(load_json("{\n\"height\": 12,5\n}"), "2:14 error", "decimal comma");
    assert_refused(load_json("{\"height\": 9,\n\"name\": }"), "error", "not valid JSON");
    assert_refused(load_json("{\"height\": 9\n\"ledges\": 2}"), "1:12 error", "comma missing");
    assert_refused(load_json("{\"height\": 9"), "error", "still open");
    assert_refused(load_json("{\"height\": 9} }"), "1:15 error", "not valid JSON");
    assert_refused(load_bytes("a.yaml", "height: 9\n\0\0", 12), "0:0 error", "not text");
}

SCRATCH_TEST(numbers_keep_their_point_in_a_comma_locale)
{
    assert_status(run(home, "localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./de_DE"), 0);
    setenv("LOCPATH", home->path, 1);
    assert_non_null(setlocale(LC_ALL, "de_DE"));
    assert_string_equal(localeconv()->decimal_point, ",");

    loaded result = load_yaml("height: 0.75\nmedals: [1.5, '2,5', 3]\nseed: 8.5");
    char json[1024] = "";
    FILE *out = fmemopen(json, sizeof json, "w");
    rp_tree_write(rp_tree_of(&sample_schema, &result.value, NULL, &home->arena), RP_JSON_LINE, out);
    fclose(out);
    setlocale(LC_ALL, "C");
    unsetenv("LOCPATH");
    assert_contains(json, "\"height\": 0.75, ");
    assert_contains(json, "\"medals\": [1.5, 2.5, 3]");
    assert_contains(result.problems, "not 8.5");
}

TEST(a_mangled_file_loads_within_range_or_gives_an_error)
{
    static const char whole[] = PLAIN_YAML "stops: [&a {label: \"x\"}, *a] /* c */\ntint: |\n a\n";
    static const char marks[] = "[]{},:&*!|>'\"#/\\-? \t\n\r%@<0\xc3\xff";
    rp_random random = rp_random_seeded(1, 0);
    for (int i = 0; i < 4000; i++) {
        char text[sizeof whole];
        memcpy(text, whole, sizeof whole);
        for (int changes = 1 + i % 6; changes > 0; changes--) {
            int at = rp_random_below(&random, sizeof whole - 1);
            text[at] = marks[rp_random_below(&random, sizeof marks - 1)];
        }
        int size = i % 3 ? RP_COUNT(whole) - 1 : rp_random_below(&random, sizeof whole);
        loaded result = load_bytes(i % 2 ? "a.yaml" : "a.json", text, size);
        assert_int_equal(result.usable, !strstr(result.problems, " error: "));
        assert_between(result.value.height, 0.7f, 80);
        assert_true(rp_utf8_valid(result.value.name));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(yaml_loads_however_it_is_typed),
        cmocka_unit_test(an_empty_item_is_a_warning_however_its_list_is_indented),
        cmocka_unit_test(json_loads_however_it_is_typed),
        cmocka_unit_test(wide_encodings_load_with_or_without_a_mark),
        cmocka_unit_test(a_windows_code_page_loads_with_a_warning),
        cmocka_unit_test(slashes_in_text_stay_text),
        cmocka_unit_test(aliases_and_merges_repeat_what_an_anchor_names),
        cmocka_unit_test(an_empty_file_is_all_defaults_with_a_warning),
        cmocka_unit_test(a_second_document_is_not_dropped_in_silence),
        cmocka_unit_test(a_syntax_error_gives_its_place_and_cause),
        scratch_test(numbers_keep_their_point_in_a_comma_locale),
        cmocka_unit_test(a_mangled_file_loads_within_range_or_gives_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
