#include "support/scratch.h"

#include "base/compare.h"
#include "base/files.h"
#include "data/user_files.h"
#include "sample.h"
#include <signal.h>
#include <sys/resource.h>

static const rp_user_file file = {.name = "choices", .version = 2, .schema = &sample_schema};

static sample load(void)
{
    sample value;
    rp_error error;
    if (!rp_user_file_load(&file, &value, &error))
        fail_msg("%s", error.message);
    return value;
}

static void save(const sample *value)
{
    rp_error error;
    if (!rp_user_file_save(&file, value, &error))
        fail_msg("%s", error.message);
}

SCRATCH_TEST(no_file_gives_the_defaults_and_writes_nothing)
{
    assert_true(load().height == 36);
    assert_null(rp_folder_list(home->path, &home->arena, NULL)[0]);
}

SCRATCH_TEST(what_is_saved_loads_again_in_either_format)
{
    const sample value = {.name = "\"Zoë\" \\ 🧗\n// %s # ~: \033",
                          .height = 1.0f / 0.3f,
                          .seed = UINT32_MAX,
                          .is_wet = true,
                          .rock = SANDSTONE,
                          .tint = {0.1f, 2, 1e-9f},
                          .start.label = "null",
                          .stop_count = 2,
                          .stops = {{"007", 1, {1, 2, 3}}, {"", 0, {0, 0, 0}}},
                          .layers = {LIMESTONE, GRANITE}};
    for (int in_yaml = 0; in_yaml < 2; in_yaml++) {
        save(&value);
        sample again = load();
        rp_error difference;
        if (!rp_schema_equal(&sample_schema, &value, &again, &difference))
            fail_msg("%s", difference.message);
        if (!in_yaml) {
            assert_contains(scratch_read(home, "choices.json"), "{\n  \"version\": 2,\n");
            scratch_date(home, "choices.json", 1000);
            scratch_write(home, "choices.yml", "");
        }
    }
    assert_contains(scratch_read(home, "choices.yml"), "version: 2\n");
    assert_contains(scratch_read(home, "choices.yml"), "rock: \"sandstone\"\n");
}

SCRATCH_TEST(a_file_may_have_a_folder_of_its_own)
{
    const rp_user_file nested = {.name = "game/choices", .version = 1, .schema = &sample_schema};
    sample value = load();
    value.ledges = 7;
    assert_true(rp_user_file_save(&nested, &value, NULL));
    assert_non_null(scratch_read(home, "game/choices.json"));
    assert_true(rp_user_file_load(&nested, &value, NULL));
    assert_int_equal(value.ledges, 7);
}

SCRATCH_TEST(unknown_keys_survive_a_save_at_any_depth)
{
    scratch_write(home, "choices.json",
                  "{\"version\": 1, \"extra\": [1.50, \"2\", null, true], \"HEIGHT\": 9,"
                  "\"start\": {\"pause\": 3, \"hat\": {}}, \"stops\": [{\"cape\": \"red\"}]}");
    sample value = load();
    value.height = 10;
    save(&value);
    const char *text = scratch_read(home, "choices.json");
    assert_contains(text, "\"extra\": [1.50, \"2\", null, true]");
    assert_contains(text, "\"hat\": {}");
    assert_contains(text, "\"cape\": \"red\"");
    assert_true(load().height == 10 && load().start.wait_time == 3);
}

SCRATCH_TEST(a_damaged_file_is_set_aside_and_never_over_an_earlier_one)
{
    const char *cases[][2] = {{"{\"height\": 9, \"na", "choices.json.damaged"},
                              {"{\"version\": \"new\"}", "choices.json.damaged-2"}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        scratch_write(home, "choices.json", cases[i][0]);
        sample value;
        rp_error error;
        assert_false(rp_user_file_load(&file, &value, &error));
        assert_true(value.height == 36);
        assert_contains(error.message, cases[i][1]);
        assert_null(scratch_read(home, "choices.json"));
    }
    for (int i = 0; i < RP_COUNT(cases); i++)
        assert_string_equal(scratch_read(home, cases[i][1]), cases[i][0]);
}

SCRATCH_TEST(a_file_damaged_after_loading_is_set_aside_by_the_save)
{
    sample value = load();
    scratch_write(home, "choices.json", "{{");
    save(&value);
    assert_string_equal(scratch_read(home, "choices.json.damaged"), "{{");
}

SCRATCH_TEST(a_newer_version_is_read_and_never_replaced)
{
    const char *newer = "{\"version\": 3, \"height\": 9}";
    scratch_write(home, "choices.json", newer);
    sample value = load();
    assert_true(value.height == 9);
    rp_error error;
    assert_false(rp_user_file_save(&file, &value, &error));
    assert_contains(error.message, "it has version 3");
    assert_string_equal(scratch_read(home, "choices.json"), newer);
}

SCRATCH_TEST(a_save_that_runs_out_of_room_loses_nothing)
{
    scratch_write(home, "choices.json", "{\"height\": 9}");
    sample value = load();
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){.rlim_cur = 40, .rlim_max = usual.rlim_max});
    rp_error error;
    bool saved = rp_user_file_save(&file, &value, &error);
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_false(saved);
    assert_contains(error.message, "choices.json cannot be saved: File too large");
    assert_string_equal(scratch_read(home, "choices.json"), "{\"height\": 9}");
    assert_null(rp_folder_list(home->path, &home->arena, NULL)[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(no_file_gives_the_defaults_and_writes_nothing),
        scratch_test(what_is_saved_loads_again_in_either_format),
        scratch_test(a_file_may_have_a_folder_of_its_own),
        scratch_test(unknown_keys_survive_a_save_at_any_depth),
        scratch_test(a_damaged_file_is_set_aside_and_never_over_an_earlier_one),
        scratch_test(a_file_damaged_after_loading_is_set_aside_by_the_save),
        scratch_test(a_newer_version_is_read_and_never_replaced),
        scratch_test(a_save_that_runs_out_of_room_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
