#include "rings.h"
#include "support/dump.h"
#include <stdio.h>

#define FILE_NAME "rings_progress.json"

static rp_record saved_record(const char *id)
{
    rp_tour tour;
    open_tour(&tour);
    rp_record record = *record_of(&tour, id);
    rp_tour_close(&tour);
    return record;
}

static void finish_in_a_run_of_its_own(const char *id, float time)
{
    rp_tour tour;
    open_tour(&tour);
    assert_true(finish(&tour, id, "Pip", time, NULL));
    rp_tour_close(&tour);
}

SCRATCH_TEST(each_finish_opens_the_next_level_and_stepping_skips_closed_ones)
{
    scratch_write(home, "rings/yards/mine.yaml", "radius: 9\n");
    rp_tour tour;
    open_tour(&tour);
    assert_int_equal(rp_tour_step(&tour, 0, 1), rp_tour_find(&tour, "mine"));
    assert_int_equal(rp_tour_step(&tour, 0, -1), rp_tour_find(&tour, "random"));
    assert_int_equal(rp_tour_opens(&tour, 0), 1);
    assert_int_equal(rp_tour_opens(&tour, rp_tour_find(&tour, "mine")), -1);
    finish(&tour, "a", "Pip", 999, NULL);
    assert_true(rp_tour_is_open(&tour, 1));
    assert_false(rp_tour_is_open(&tour, 2));
    assert_int_equal(rp_tour_opens(&tour, 0), -1);
    rp_tour_close(&tour);
}

SCRATCH_TEST(a_finish_on_a_closed_level_is_kept_and_opens_nothing_until_the_tour_gets_there)
{
    finish_in_a_run_of_its_own("b", 12);
    rp_tour tour;
    open_tour(&tour);
    assert_near(record_of(&tour, "b")->best, 12, 0);
    assert_false(rp_tour_is_open(&tour, 1));
    assert_false(rp_tour_is_open(&tour, 2));
    assert_int_equal(rp_tour_opens(&tour, 1), -1);
    finish(&tour, "a", "Pip", 20, NULL);
    assert_true(rp_tour_is_open(&tour, 1));
    assert_true(rp_tour_is_open(&tour, 2));
    finish(&tour, "b", "Pip", 20, NULL);
    rp_tour_close(&tour);
    assert_false(saved_record("b").early);
}

SCRATCH_TEST(a_tie_earns_a_medal_but_not_a_record)
{
    rp_tour tour;
    open_tour(&tour);
    const rp_level *level = &tour.stops[0].level;
    assert_int_equal(rp_level_medal(level, 10), RP_GOLD);
    assert_int_equal(rp_level_medal(level, 10.01f), RP_SILVER);
    assert_int_equal(rp_level_medal(level, 30), RP_BRONZE);
    assert_int_equal(rp_level_medal(level, 30.01f), RP_NO_MEDAL);
    assert_int_equal(rp_level_medal(&(rp_level){.medal_times[RP_SILVER] = 20}, 1), RP_SILVER);
    finish(&tour, "a", "Pip", 15, NULL);
    finish(&tour, "a", "Juno", 15, NULL);
    finish(&tour, "a", "Rook", 0, NULL);
    assert_string_equal(record_of(&tour, "a")->name, "Pip");
    assert_int_equal(record_of(&tour, "a")->finishes, 2);
    rp_tour_close(&tour);
}

SCRATCH_TEST(a_random_level_has_a_best_only_until_the_program_ends)
{
    rp_tour tour;
    open_tour(&tour); /* its random ring has the shape of ring a */
    finish(&tour, "random", "Pip", 5, NULL);
    assert_near(record_of(&tour, "random")->best, 5, 0);
    rp_tour_close(&tour);
    assert_int_equal(saved_record("random").finishes, 0);
    assert_int_equal(saved_record("a").finishes, 0);
}

SCRATCH_TEST(a_record_follows_the_shape_and_not_the_name)
{
    const char *path = scratch_write(home, "rings/yards/mine.yaml", "radius: 9\n");
    finish_in_a_run_of_its_own("mine", 12);
    scratch_write(home, "rings/yards/mine.yaml", "radius: 8\n");
    assert_int_equal(saved_record("mine").finishes, 0);
    finish_in_a_run_of_its_own("mine", 40);
    assert_near(saved_record("mine").best, 40, 0);

    remove(path);
    scratch_write(home, "rings/yards/renamed.yaml",
                  "name: New\nmood: dusk\norder: 3\nmedals: [1, 2, 3]\nradius: 9\n");
    assert_near(saved_record("renamed").best, 12, 0);
}

TEST(a_shape_never_changes_even_when_the_format_gains_a_key)
{
    const ring level = {.order = 100, .radius = 9};
    assert_int_equal(rp_level_shape(&ring_game, &level), 0xca7072f7ae842c0cu);

    rp_schema without_radius = *ring_game.level.schema;
    without_radius.field_count = 3;
    rp_game older = {.level.schema = &without_radius};
    assert_int_equal(rp_level_shape(&older, &(ring){0}), rp_level_shape(&ring_game, &(ring){0}));
}

SCRATCH_TEST(a_file_without_a_version_or_shapes_is_accepted_under_either_name)
{
    const char *file = "{\"yards\": {\"a\": {\"best\": 24.1, \"finishes\": 3, \"medal\": \"gold\"},"
                       "\"b\": {\"best\": 131.5, \"finishes\": -4, \"medal\": \"tin\"},"
                       "\"c\": 7, \"not_installed\": {\"best\": 5}}}";
    const char *const names[] = {"ring_toss_progress.json", FILE_NAME};
    for (int i = 0; i < RP_COUNT(names); i++) {
        const char *path = scratch_write(home, names[i], file);
        assert_near(saved_record("a").best, 24.1f, 0);
        assert_int_equal(saved_record("a").medal, RP_GOLD);
        assert_int_equal(saved_record("b").finishes, 1);
        assert_int_equal(saved_record("b").medal, RP_NO_MEDAL);
        assert_int_equal(saved_record("c").finishes, 0);
        finish_in_a_run_of_its_own("a", 25);
        assert_json(home, FILE_NAME, "yards.a.finishes", "4");
        assert_json(home, FILE_NAME, "yards.a.best", "24.1");
        assert_json(home, FILE_NAME, "yards.b.best", "131.5");
        if (i == 0) {
            assert_string_equal(scratch_read(home, names[i]), file);
            remove(path);
        }
    }
    assert_json(home, FILE_NAME, "version", "1");
    assert_json(home, FILE_NAME, "yards.not_installed.best", "5");
}

SCRATCH_TEST(a_file_of_the_first_version_loads_whole_and_keeps_unknown_keys)
{
    scratch_write(home, FILE_NAME,
                  "{\"version\": 1, \"later\": [1], \"yards\": {\"old name\": {\"best\": 9.5, "
                  "\"finishes\": 2, "
                  "\"medal\": \"silver\", \"name\": \"Zoë\", \"assisted\": true, \"shape\": "
                  "\"020b7a40df34cca1\", \"note\": \"x\"}}}");
    rp_record record = saved_record("a");
    assert_near(record.best, 9.5, 0);
    assert_int_equal(record.medal, RP_SILVER);
    assert_string_equal(record.name, "Zoë");
    assert_true(record.assisted);
    finish_in_a_run_of_its_own("a", 50);
    assert_json(home, FILE_NAME, "yards", "1");
    assert_json(home, FILE_NAME, "yards.old name.finishes", "3");
    assert_json(home, FILE_NAME, "yards.old name.note", "x");
    assert_json(home, FILE_NAME, "later.0", "1");
}

SCRATCH_TEST(two_programs_at_once_keep_each_others_records)
{
    rp_tour first;
    open_tour(&first);
    finish(&first, "a", "Juno", 20, NULL);
    finish_in_a_run_of_its_own("a", 12);
    finish(&first, "b", "Juno", 20, NULL);
    rp_tour_close(&first);
    assert_near(saved_record("a").best, 12, 0);
    assert_int_equal(saved_record("a").finishes, 2);
    assert_int_equal(saved_record("b").finishes, 1);
}

SCRATCH_TEST(a_damaged_file_is_set_aside_whole)
{
    scratch_write(home, FILE_NAME, "{\"yards\": {\"a\": {\"be");
    finish_in_a_run_of_its_own("a", 12);
    assert_string_equal(scratch_read(home, FILE_NAME ".damaged"), "{\"yards\": {\"a\": {\"be");
    assert_near(saved_record("a").best, 12, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_finish_opens_the_next_level_and_stepping_skips_closed_ones),
        scratch_test(
            a_finish_on_a_closed_level_is_kept_and_opens_nothing_until_the_tour_gets_there),
        scratch_test(a_tie_earns_a_medal_but_not_a_record),
        scratch_test(a_random_level_has_a_best_only_until_the_program_ends),
        scratch_test(a_record_follows_the_shape_and_not_the_name),
        cmocka_unit_test(a_shape_never_changes_even_when_the_format_gains_a_key),
        scratch_test(a_file_without_a_version_or_shapes_is_accepted_under_either_name),
        scratch_test(a_file_of_the_first_version_loads_whole_and_keeps_unknown_keys),
        scratch_test(two_programs_at_once_keep_each_others_records),
        scratch_test(a_damaged_file_is_set_aside_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
