/* Engines and whatever else sounds without a break, through the real mixer. */
#include "booth.h"
#include "rumpus/memory.h"

typedef struct field {
    int count;
    rp_drone drones[24];
} field;

static void drive(booth *studio, float time, void *with)
{
    const field *all = with;
    for (int i = 0; i < all->count; i++) {
        rp_drone drone = all->drones[i];
        drone.name = (uint32_t)i;
        drone.at.position = rp_add_scaled(drone.at.position, drone.velocity, time);
        rp_sound_drone(studio->audio, &drone);
    }
}

static rp_drone engine_of(int cylinders, float rpm, float load)
{
    return (rp_drone){.at = AHEAD, .engine = {cylinders, rpm, 20000, .load = load}};
}

/* Once it has settled. */
static recording hear(booth *studio, rp_drone drone)
{
    return part(booth_follow(studio, 0.6, drive, &(field){1, {drone}}), 0.3, 0.6);
}

SCRATCH_TEST(the_note_is_the_rate_of_firing_for_any_number_of_cylinders)
{
    booth studio = booth_open(home);
    for (int cylinders = 2; cylinders <= 16; cylinders++) {
        float rpm = cylinders % 3 ? 6000 : 3600, hz = rpm * cylinders / 120;
        recording sound = hear(&studio, engine_of(cylinders, rpm, 1));
        assert_near(pitch_of(part(sound, 0, 0.1), 0.55 * hz, 1.8 * hz), hz, 0.01 * hz);
    }
    booth_close(&studio);
}

SCRATCH_TEST(a_v8_burbles_a_v10_screams_and_load_and_cabins_tell)
{
    booth studio = booth_open(home);
    recording v8 = hear(&studio, engine_of(8, 4800, 1)),
              v10 = hear(&studio, engine_of(10, 4800, 1));
    /* Three to each turn of the camshaft, which turns at 40 Hz. */
    assert_true(level_at(v8, 120) > 3 * level_at(v10, 120));
    assert_true(brightness_of(v10) > 1.3 * brightness_of(v8));
    assert_true(rms_of(hear(&studio, engine_of(10, 4800, 0))) < 0.7 * rms_of(v10));
    rp_drone inside = engine_of(10, 4800, 1);
    inside.is_shut_in = true;
    assert_true(brightness_of(hear(&studio, inside)) < 0.7 * brightness_of(v10));
    booth_close(&studio);
}

SCRATCH_TEST(damage_roughens_an_engine_and_a_dead_one_is_silent)
{
    booth studio = booth_open(home);
    rp_drone drone = engine_of(6, 6000, 1);
    recording sweet = hear(&studio, drone);
    drone.engine.damage = 1;
    recording rough = hear(&studio, drone);
    assert_true(level_at(rough, 300) / rms_of(rough) < 0.9 * level_at(sweet, 300) / rms_of(sweet));
    drone.engine.rpm = 0;
    booth_follow(&studio, 1, drive, &(field){1, {drone}});
    assert_true(peak_of(hear(&studio, drone)) < BOOTH_SILENCE);
    booth_close(&studio);
}

SCRATCH_TEST(one_that_passes_falls_in_pitch_and_crosses_over)
{
    booth studio = booth_open(home);
    rp_drone drone = engine_of(10, 6000, 1);
    drone.at.position = rp_v3(-50, 0, -4);
    drone.velocity.x = 50;
    recording pass = booth_follow(&studio, 2, drive, &(field){1, {drone}});
    recording coming = part(pass, 0.3, 0.4), going = part(pass, 1.7, 1.8);
    assert_near(pitch_of(coming, 350, 700), 500.0 * 343 / (343 - 50), 5);
    assert_near(pitch_of(going, 350, 700), 500.0 * 343 / (343 + 50), 5);
    assert_true(side_of(coming) < -0.8 && side_of(going) > 0.8);
    assert_true(rms_of(part(pass, 1, 1.1)) > 3 * rms_of(going));
    booth_close(&studio);
}

static double hz_of(int place)
{
    return 410 + 30 * place;
}

SCRATCH_TEST(the_kept_and_the_seven_nearest_are_heard)
{
    booth studio = booth_open(home);
    field all = {.count = 12};
    for (int i = 0; i < all.count; i++) {
        all.drones[i] = engine_of(12, (float)hz_of(i) * 10, 1);
        all.drones[i].at.position.z = -5 - 0.5f * i;
    }
    all.drones[11].is_kept = true;
    recording sound = part(booth_follow(&studio, 1, drive, &all), 0.5, 1);
    for (int i = 0; i < all.count; i++)
        assert_int_equal(level_at(sound, hz_of(i)) > 0.008, i < RP_NEAREST_DRONES || i == 11);
    booth_close(&studio);
}

static void come_and_go(booth *studio, float time, void *with)
{
    if (fmodf(time, 0.2f) < 0.1f)
        drive(studio, time, with);
}

SCRATCH_TEST(a_voice_comes_and_goes_without_a_click_and_obeys_the_volume)
{
    booth studio = booth_open(home);
    rp_drone hum = {.at = AHEAD, .timbres[RP_TIMBRE_ROLL].level = 1};
    double steady = steepest_step(hear(&studio, hum));
    assert_true(steepest_step(booth_follow(&studio, 1, come_and_go, &(field){1, {hum}})) <
                1.3 * steady);
    studio.frame.effects_gain = 0;
    assert_true(peak_of(hear(&studio, engine_of(8, 5000, 1))) < BOOTH_SILENCE);
    booth_close(&studio);
}

SCRATCH_TEST(every_timbre_is_heard_and_nonsense_does_no_harm)
{
    booth studio = booth_open(home);
    for (int kind = 0; kind < RP_TIMBRE_COUNT; kind++) {
        rp_drone drone = {.at = AHEAD};
        drone.timbres[kind] = (rp_timbre){1, 0.5f, 20};
        assert_between(rms_of(hear(&studio, drone)), 0.005, 0.1);
    }
    rp_drone wild = {.at = AHEAD, .engine = {99, INFINITY, NAN, NAN, -3}};
    wild.timbres[RP_TIMBRE_FLAP] = (rp_timbre){INFINITY, NAN, -INFINITY};
    assert_between(peak_of(hear(&studio, wild)), 0.01, 0.9);
    booth_close(&studio);
}

SCRATCH_TEST(a_crash_grows_with_its_force_and_is_never_twice_alike)
{
    booth studio = booth_open(home);
    const float forces[] = {0.1f, 1, 1};
    double energies[RP_COUNT(forces)];
    for (int i = 0; i < RP_COUNT(forces); i++) {
        rp_sound_crash(studio.audio,
                       &(rp_impact){AHEAD, RP_MATERIAL_METAL, .intensity = forces[i]});
        energies[i] = rms_of(booth_listen(&studio, 1.2));
    }
    assert_true(energies[1] > 2 * energies[0]);
    assert_true(fabs(energies[1] / energies[2] - 1) > 0.01);
    booth_close(&studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_note_is_the_rate_of_firing_for_any_number_of_cylinders),
        scratch_test(a_v8_burbles_a_v10_screams_and_load_and_cabins_tell),
        scratch_test(damage_roughens_an_engine_and_a_dead_one_is_silent),
        scratch_test(one_that_passes_falls_in_pitch_and_crosses_over),
        scratch_test(the_kept_and_the_seven_nearest_are_heard),
        scratch_test(a_voice_comes_and_goes_without_a_click_and_obeys_the_volume),
        scratch_test(every_timbre_is_heard_and_nonsense_does_no_harm),
        scratch_test(a_crash_grows_with_its_force_and_is_never_twice_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
