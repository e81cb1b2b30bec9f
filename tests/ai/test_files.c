/* Species files, and `check` on them. */
#include "field.h"

#include "support/dump.h"

SCRATCH_TEST(every_form_of_a_file_reads_alike_and_is_known_by_its_keys)
{
    static const char *const forms[] = {
        "id: elk\nwalkSpeed: 2\nsenses: {fov: 90}",
        "- {id: elk, walk_speed: 2, runSpeed: null, senses: {fovDegrees: 90, smell: ~}}",
        "species: {ID: elk, walkSpeed: 2 m/s, senses: {fov: 90}, actions: []}",
        "species: [{id: elk, walkSpeed: 2, actions: [{name: idle}]}, {id: Elk, senses: {fov: 90}}]",
        "// a list\n[{\"id\": \"elk\", \"walkSpeed\": 2, \"senses\": {\"fov\": 90}}]",
    };
    const char *first = NULL;
    for (int i = 0; i < RP_COUNT(forms); i++) {
        scratch_write(home, "elk.yml", forms[i]);
        run_result result = run(home, "rumpus-server", "check", "elk.yml", "--json", "--strict");
        assert_status(result, 0);
        first = first ? first : result.out;
        assert_string_equal(result.out, first);
    }
    scratch_write(home, "out.json", first);
    assert_json(home, "out.json", "kind", "species");
    assert_json(home, "out.json", "values.species.0.label", "elk");
    assert_json(home, "out.json", "values.species.0.senses.fovDegrees", "90");
    assert_json(home, "out.json", "values.species.0.actions", "15");
}

SCRATCH_TEST(check_knows_the_games_inputs_and_other_kinds_still_refuse_a_list)
{
    const char *boxer = TEST_SOURCE_DIR "/games/duel/data/boxer.yml";
    assert_status(run(home, "rumpus-server", "check", "--strict", boxer), 0);
    scratch_write(home, "list.yml", "- id: elk");
    run_result result = run(home, "rumpus-server", "check", "list.yml", "--as", "mood");
    assert_status(result, 1);
    assert_contains(result.err, "expected a mapping of `key: value` pairs, found a list of 1");
}

SCRATCH_TEST(a_known_id_changes_only_the_keys_given)
{
    const char *text = "- &quick {id: dog, runSpeed: 9, senses: {smell: 5}}\n"
                       "- {<<: *quick, id: hare, needs: [], eats: [], hunts: fox}";
    const rp_species *dog = bestiary_of(text, &home->arena, NULL)->species, *hare = dog + 1;
    assert_near(dog->run_speed, 9, 0);
    assert_near(dog->walk_speed, 1.5, 0);
    assert_near(dog->senses.smell, 5, 0);
    assert_near(dog->senses.sight_range, 25, 0);
    assert_string_equal(dog->eats[0], "dogfood");
    assert_int_equal(dog->need_count, 3);
    assert_near(hare->run_speed, 9, 0);
    assert_near(hare->senses.sight_range, 20, 0);
    assert_int_equal(hare->need_count, 0);
    assert_string_equal(hare->actions[8].name, "hunt");
    assert_string_equal(hare->actions[11].name, "drink");
}

#define WITH(consideration) "actions: [{name: idle, considerations: [{" consideration "}]}]"

SCRATCH_TEST(each_mistake_is_named_and_placed_and_the_rest_loads)
{
    static const struct {
        const char *line;
        int column;
        const char *message;
    } rows[] = {
        {"walkSped: 2", 3, "unknown key \"walkSped\" in species[0]; did you mean \"walkSpeed\"?"},
        {"senses: {sightRang: 2}", 12, "did you mean \"sightRange\"?"},
        {"senses: 4", 11, "species[0].senses must be a mapping"},
        {"radius: big", 11, "radius must be a number, not \"big\""},
        {"radius: -1", 11, "is -1, outside 0 to 100 m; using 0"},
        {"needs: [{start: 1}]", 11, "needs[0] has no name, so it is skipped"},
        {"needs: hunger", 10, "needs must be a list"},
        {"actions: [{weight: 1}]", 13, "actions[0] has no name"},
        {"actions: [{name: fihgt}]", 20, "stands still; did you mean \"fight\"?"},
        {"actions: [{name: x, behavior: flea}]", 33, "did you mean \"flee\"?"},
        {WITH("input: hungre"), 51, "unknown input \"hungre\""},
        {WITH("input: thret"), 51, "did you mean \"threat\"?"},
        {WITH("input: a, curve: logistc"), 61, "did you mean \"logistic\"?"},
        {WITH("input: a, treshold: 1"), 54, "did you mean \"threshold\"?"},
        {WITH("input: a, slope: 2, m: 3"), 64, "m means the same as slope, which counts instead"},
        {WITH("curve: step"), 43, "has no input"},
    };
    for (int i = 0; i < RP_COUNT(rows); i++) {
        rp_report report = {0};
        const char *text = rp_format(&home->arena, "- id: x\n  %s\n  runSpeed: 3", rows[i].line);
        assert_near(bestiary_of(text, &home->arena, &report)->species[0].run_speed, 3, 0);
        assert_int_equal(report.count, 1);
        assert_contains(report.problems[0].message, rows[i].message);
        assert_int_equal(report.problems[0].line, 2);
        assert_int_equal(report.problems[0].column, rows[i].column);
        assert_false(report.problems[0].is_error);
        rp_report_free(&report);
    }
}

SCRATCH_TEST(entries_with_no_id_or_no_room_are_skipped)
{
    const char *text = "- radius: 1\n- 7\n";
    for (int i = 0; i <= RP_MAX_SPECIES; i++)
        text = rp_format(&home->arena, "%s- id: s%d\n", text, i);
    rp_report report = {0};
    assert_int_equal(bestiary_of(text, &home->arena, &report)->species_count, RP_MAX_SPECIES);
    assert_int_equal(report.count, 3);
    assert_contains(report.problems[0].message, "species[0] has no id, so it is skipped");
    assert_contains(report.problems[2].message, "\"s16\" is skipped");
    rp_report_free(&report);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_form_of_a_file_reads_alike_and_is_known_by_its_keys),
        scratch_test(check_knows_the_games_inputs_and_other_kinds_still_refuse_a_list),
        scratch_test(a_known_id_changes_only_the_keys_given),
        scratch_test(each_mistake_is_named_and_placed_and_the_rest_loads),
        scratch_test(entries_with_no_id_or_no_room_are_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
