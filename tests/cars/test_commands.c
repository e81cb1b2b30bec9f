/* People's models on the command line, in the start menu, and in `check`. */
#include "base/text.h"
#include "cars/kit_car.h"
#include "support/dump.h"
#include "support/run.h"

#define NAMED .wheels = {"Wheel_FL", "Wheel_FR", "Wheel_RL", "Wheel_RR"}
#define PLAY \
    "rumpus", "play", "racing", "--level", "quarter_mile", "--cpus", "0", "--size", "320x180"

SCRATCH_TEST(check_says_what_a_model_is_and_what_it_lacks)
{
    kit_car_write(home, "named.OBJ",
                  (kit_car){NAMED, .turn = rp_quat_axis(rp_v3(1, 0, 0), RP_PI / 2), .scale = 100});
    kit_car_write(home, "unnamed.obj", (kit_car){.is_one_mesh = true});
    kit_car_write(home, "box.obj", (kit_car){.lacks_wheels = true});
    scratch_write(home, "cut.glb", "glTF\2");
    assert_status(run(home, "rumpus", "check", "--json", "--strict", "named.OBJ"), 0);
    assert_json(home, RUN_OUTPUT, "kind", "car");
    assert_json(home, RUN_OUTPUT, "values.wheels", "4");
    assert_json(home, RUN_OUTPUT, "values.up", "+z");
    assert_json(home, RUN_OUTPUT, "values.front", "+y");
    assert_json(home, RUN_OUTPUT, "values.wheelbase", "270");

    run_result result = run(home, "rumpus", "check", "--strict", "unnamed.obj", "box.obj");
    assert_status(result, 1);
    assert_contains(result.err, "unnamed.obj: warning: its front is taken to be -z");
    assert_contains(result.out, "box.obj: prop, ok");
    result = run(home, "rumpus", "check", "--as", "car", "box.obj", "cut.glb");
    assert_status(result, 1);
    assert_contains(result.err, "box.obj: error: no wheels were found");
    assert_contains(result.out, "cut.glb: cannot be used");
    result = run(home, "rumpus-server", "check", "named.OBJ");
    assert_status(result, 1);
    assert_contains(result.err, "needs `rumpus check`");
}

SCRATCH_TEST(a_missing_folder_or_model_is_an_error)
{
    run_result result = run(home, "RUMPUS_ASSETS=nowhere", PLAY);
    assert_status(result, 1);
    assert_contains(result.err, "nowhere: error: --assets cannot use it: there is no such folder");
    kit_car_write(home, "cars/truck.obj", (kit_car){NAMED});
    result = run(home, PLAY, "--car-model", "truk");
    assert_status(result, 1);
    assert_contains(result.err, "no such file; did you mean \"truck\"?");
}

SCRATCH_TEST(a_model_changes_no_result_and_a_broken_one_is_named)
{
    kit_car_write(home, "good.obj", (kit_car){NAMED});
    scratch_write(home, "bad.fbx", "PK\3\4 not a model");
    scratch_write(home, "drive.txt", "0.1 key press W\n6 dump race.json\n6 quit\n");
    const char *hash = NULL;
    static const char *const FLAGS[] = {"--seed=1", "--car-model=good.obj", "--car-model=bad.fbx"};
    for (int i = 0; i < RP_COUNT(FLAGS); i++) {
        run_result result =
            run(home, PLAY, "--seed=1", "--autopilot", "--script", "drive.txt", FLAGS[i]);
        assert_status(result, 0);
        assert_int_equal(strstr(result.err, ": warning: the built-in car is used: ") != NULL,
                         i == 2);
        hash = hash ? hash : json_at(home, "race.json", "match.hash");
        assert_int_equal(strlen(hash), 16);
        assert_json(home, "race.json", "match.hash", hash);
    }
}

SCRATCH_TEST(the_start_menus_choice_is_remembered_but_a_flags_is_not)
{
    kit_car_write(home, "racing/cars/buggy.obj", (kit_car){NAMED});
    kit_car_write(home, "other.obj", (kit_car){NAMED});
    scratch_write(home, "choose.txt",
                  "1 key tap Down\n1.2 key tap Down\n1.4 key tap Down\n1.6 key tap Right\n1.8 key "
                  "tap Tab\n2 quit\n");
    assert_status(run(home, PLAY, "--lobby", "--script", "choose.txt"), 0);
    assert_contains(scratch_read(home, "racing_lobby.json"), "buggy");
    scratch_write(home, "choose.txt",
                  "1 key tap Down\n1.2 key tap Right\n1.8 key tap Tab\n2 quit\n");
    assert_status(run(home, PLAY, "--lobby", "--script", "choose.txt", "--car-model", "other.obj"),
                  0);
    assert_contains(scratch_read(home, "racing_lobby.json"), "buggy");
    assert_null(strstr(scratch_read(home, "racing_lobby.json"), "other"));
}

SCRATCH_TEST(a_car_is_found_behind_a_packs_other_models_and_goes_on_into_a_cup)
{
    enum { SCRAPS = 30 };
    for (int i = 0; i < SCRAPS; i++)
        scratch_write(home, rp_format(&home->arena, "pack/debris_%d.obj", i),
                      "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    kit_car_write(home, "pack/van.obj", (kit_car){NAMED});
    scratch_write(home, "choose.txt",
                  "0.1 key tap Down\n0.2 key tap Down\n0.3 key tap Down\n0.4 key tap Right\n0.5 "
                  "key tap Tab\n0.6 dump race.json\n");
    assert_status(run(home, PLAY, "--lobby", "--script", "choose.txt", "--assets", "pack"), 0);
    assert_json(home, "race.json", "drivers.0.model", "van");
    play(home, "0.1 dump cup.json\n", "rumpus", "play", "cup", "--lobby");
    assert_json(home, "cup.json", "drivers.0.model", "van");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(check_says_what_a_model_is_and_what_it_lacks),
        scratch_test(a_missing_folder_or_model_is_an_error),
        scratch_test(a_model_changes_no_result_and_a_broken_one_is_named),
        scratch_test(the_start_menus_choice_is_remembered_but_a_flags_is_not),
        scratch_test(a_car_is_found_behind_a_packs_other_models_and_goes_on_into_a_cup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
