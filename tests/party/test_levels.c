#include "rings.h"

static uint32_t radius_of(const char *word)
{
    rp_levels levels;
    rp_levels_load(&levels, &ring_game);
    const rp_level *level = rp_levels_find(&levels, word);
    const ring *found = level ? level->data : NULL;
    uint32_t radius = found ? found->radius : 0;
    rp_levels_free(&levels);
    return radius;
}

SCRATCH_TEST(levels_come_by_order_and_then_by_id)
{
    scratch_write(home, "rings/yards/b.yaml", "name: Bee");
    scratch_write(home, "rings/yards/a.JSON", "{\"name\": \"\"}");
    scratch_write(home, "rings/yards/c.yml", "order: -1");
    scratch_write(home, "rings/yards/notes.txt", "order: 1");
    scratch_write(home, "rings/yards/._c.yml", "order: 1");
    scratch_write(home, "rings/yards/folder.yaml/d.yaml", "order: 1");
    rp_levels levels;
    rp_levels_load(&levels, &ring_game);
    assert_int_equal(levels.count, 3);
    assert_string_equal(levels.items[0].id, "c");
    assert_string_equal(levels.items[1].name, "a");
    assert_string_equal(levels.items[2].name, "Bee");
    assert_string_equal(levels.items[2].about, "");
    assert_true(levels.items[0].is_users);
    rp_levels_free(&levels);
}

SCRATCH_TEST(a_level_is_found_by_its_id_before_any_name)
{
    scratch_write(home, "rings/yards/a.yaml", "name: big_ring\nradius: 1");
    scratch_write(home, "rings/yards/big_ring.yaml", "name: Étoile d'or\nradius: 2");
    assert_int_equal(radius_of("Big Ring"), 2);
    assert_int_equal(radius_of("ÉTOILE D'OR"), 2);
    assert_int_equal(radius_of("A"), 1);
    assert_int_equal(radius_of("big"), 0);
}

SCRATCH_TEST(of_twins_the_newest_is_read_and_ties_go_json_yml_yaml)
{
    const char *names[] = {"rings/yards/a.yaml", "rings/yards/A.yml", "rings/yards/a.json"};
    const char *texts[] = {"radius: 1", "radius: 2", "{\"radius\": 3}"};
    for (int i = 0; i < RP_COUNT(names); i++) {
        scratch_write(home, names[i], texts[i]);
        scratch_date(home, names[i], 1000);
        assert_int_equal(radius_of("a"), i + 1);
    }
    scratch_date(home, names[0], 2000);
    assert_int_equal(radius_of("a"), 1);
}

SCRATCH_TEST(a_broken_file_loses_itself_and_its_older_twin_and_no_more)
{
    scratch_write(home, "rings/yards/a.json", "{\"radius\": 1}");
    scratch_date(home, "rings/yards/a.json", 1000);
    scratch_write(home, "rings/yards/a.yaml", "radius: [");
    scratch_write(home, "rings/yards/b.yaml", "radius: 2");
    assert_int_equal(radius_of("a"), 0);
    assert_int_equal(radius_of("b"), 2);
}

SCRATCH_TEST(the_random_level_is_the_generators_and_no_files)
{
    scratch_write(home, "rings/yards/Random.yaml", "radius: 5");
    assert_int_equal(radius_of("random"), 0);
    rp_level level = rp_level_random(&ring_game, 7, &home->arena);
    const ring *generated = level.data;
    assert_int_equal(generated->radius, 7);
    assert_string_equal(level.id, "random");
    assert_null(level.path);
}

SCRATCH_TEST(a_moods_path_starts_from_the_levels_folder)
{
    const char *mood = scratch_write(home, "pack/skies/red.yaml", "");
    rp_level level;
    const char *path = scratch_write(home, "pack/a.yaml", "mood: skies/red.yaml");
    assert_true(rp_level_load(&level, &ring_game, path, &home->arena));
    assert_string_equal(level.mood, mood);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(levels_come_by_order_and_then_by_id),
        scratch_test(a_level_is_found_by_its_id_before_any_name),
        scratch_test(of_twins_the_newest_is_read_and_ties_go_json_yml_yaml),
        scratch_test(a_broken_file_loses_itself_and_its_older_twin_and_no_more),
        scratch_test(the_random_level_is_the_generators_and_no_files),
        scratch_test(a_moods_path_starts_from_the_levels_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
