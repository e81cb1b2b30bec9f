/* What each sound is like. */
#include "audio/synth.h"
#include "booth.h"

static recording strike(booth *studio, rp_impact impact, double seconds)
{
    impact.at = AHEAD;
    rp_sound_impact(studio->audio, &impact);
    return booth_listen(studio, seconds);
}

SCRATCH_TEST(each_material_rings_at_its_pitch_and_twice_the_size_is_an_octave_down)
{
    const struct {
        rp_material material;
        double hz;
    } cases[] = {{RP_MATERIAL_DEFAULT, 520}, {RP_MATERIAL_PLASTIC, 520}, {99, 520},
                 {RP_MATERIAL_STONE, 260},   {RP_MATERIAL_WOOD, 190},    {RP_MATERIAL_RUBBER, 90},
                 {RP_MATERIAL_GLASS, 1600},  {RP_MATERIAL_METAL, 420}};
    booth studio = booth_open(home);
    for (int i = 0; i < RP_COUNT(cases); i++) {
        recording sound =
            strike(&studio, (rp_impact){.material = cases[i].material, .intensity = 0.5f}, 1.5);
        assert_near(pitch_of(part(sound, 0, 0.1), 40, 4000) / cases[i].hz, 1, 0.08);
    }
    recording large = strike(&studio, (rp_impact){.material = RP_MATERIAL_GLASS, .size = 2}, 0.1);
    assert_near(pitch_of(large, 40, 4000), 800, 28);
    booth_close(&studio);
}

SCRATCH_TEST(a_harder_impact_is_louder_and_brighter_and_both_materials_sound)
{
    assert_true(rp_impact_intensity(0.8f) == 0 && rp_impact_intensity(20) == 1);
    assert_near(rp_impact_intensity(4.9f), 0.5, 0.001);
    booth studio = booth_open(home);
    recording soft = strike(&studio, (rp_impact){.material = RP_MATERIAL_WOOD}, 0.3);
    recording hard =
        strike(&studio, (rp_impact){.material = RP_MATERIAL_WOOD, .intensity = 1}, 0.3);
    assert_near(peak_of(soft) / BOOTH_CENTRE, 0.15, 0.01);
    assert_near(peak_of(hard) / BOOTH_CENTRE, 1, 0.05);
    assert_true(brightness_of(hard) > 1.3 * brightness_of(soft));

    recording both =
        strike(&studio, (rp_impact){.material = RP_MATERIAL_METAL, RP_MATERIAL_GLASS}, 0.1);
    assert_near(pitch_of(both, 100, 800), 420, 16);
    assert_near(pitch_of(both, 1400, 2000), 1600, 56);
    booth_close(&studio);
}

SCRATCH_TEST(metal_falls_by_sixty_decibels_in_its_time_and_never_rings_twice_alike)
{
    booth studio = booth_open(home);
    double lowest = INFINITY, highest = 0;
    for (int i = 0; i < 6; i++) {
        recording sound =
            strike(&studio, (rp_impact){.material = RP_MATERIAL_METAL, .intensity = 1}, 1.5);
        double hz = pitch_of(part(sound, 0, 0.2), 380, 460);
        double half_way = level_at(part(sound, 0.8, 0.9), hz) / level_at(part(sound, 0.1, 0.2), hz);
        assert_near(20 * log10(half_way), -30, 1);
        lowest = fmin(lowest, hz);
        highest = fmax(highest, hz);
    }
    assert_between(highest / lowest, 1.01, 1.07);
    booth_close(&studio);
}

SCRATCH_TEST(the_tones_have_their_notes_and_levels)
{
    const struct {
        rp_tone tone;
        double level, seconds, first_hz, last_hz;
    } cases[] = {
        {RP_TONE_FOCUS, 0.35, 0.035, 1320, 1320},  {RP_TONE_TICK, 0.3, 0.012, 2000, 2000},
        {RP_TONE_ACTIVATE, 0.5, 0.11, 880, 1320},  {RP_TONE_BACK, 0.5, 0.11, 1320, 880},
        {RP_TONE_TOGGLE_ON, 0.45, 0.08, 700, 860}, {RP_TONE_TOGGLE_OFF, 0.45, 0.08, 950, 790},
        {RP_TONE_ERROR, 0.5, 0.17, 220, 220}};
    booth studio = booth_open(home);
    for (int i = 0; i < RP_COUNT(cases); i++) {
        double seconds = cases[i].seconds;
        rp_sound_tone(studio.audio, cases[i].tone);
        rp_sound_tone(studio.audio, cases[i].tone); /* and is no louder for it */
        recording sound = booth_listen(&studio, 0.3);
        assert_near(peak_of(sound) / BOOTH_CENTRE, cases[i].level, 0.02);
        assert_near(side_of(sound), 0, 0.01);
        assert_near(pitch_of(part(sound, 0, 0.4 * seconds), 100, 3000) / cases[i].first_hz, 1,
                    0.04);
        assert_near(pitch_of(part(sound, seconds / 2, seconds), 100, 3000) / cases[i].last_hz, 1,
                    0.04);
        assert_true(peak_of(part(sound, seconds + 0.005, 0.3)) < BOOTH_SILENCE);
    }
    booth_close(&studio);
}

TEST(every_wave_rises_from_silence_and_returns_to_it)
{
    const float square[1000] = {1, 1, -1, NAN, [998] = 1, 1};
    rp_random random = rp_random_seeded(1, 1);
    rp_wave wave = {0};
    for (int i = 0; i < RP_SOUND_LOOP * 16; i++) {
        rp_recipe recipe = {i / 16,
                            i % 8,
                            .tone = i % 7,
                            .tune = {{440, 220.0f * (i % 3)}, 0.05f, i % 2},
                            .intensity = i % 16 < 8 ? 0.1f : 1,
                            .seconds = 0.02f * (1 + i % 16),
                            .values = square,
                            .count = RP_COUNT(square)};
        rp_synthesise(&wave, &recipe, &random);
        recording sound = {wave.samples, wave.samples, wave.count};
        assert_near(peak_of(sound), rp_recipe_peak(&recipe), 0.0001);
        assert_true(isfinite(rms_of(sound)));
        assert_near(wave.samples[0], 0, 0.0001);
        assert_near(wave.samples[wave.count - 1], 0, 0.0005);
    }
    rp_wave_free(&wave);
}

static recording bed_of(scratch *home, rp_layer layer, float level)
{
    booth studio = booth_open(home);
    studio.frame.layers[layer] = level;
    recording sound = booth_listen(&studio, 8);
    booth_close(&studio);
    return sound;
}

SCRATCH_TEST(each_layer_of_ambience_is_quiet_has_its_own_band_and_fades_in)
{
    const struct {
        double low, high;
    } brightness[RP_LAYERS] = {[RP_LAYER_WIND] = {0.03, 0.12},
                               [RP_LAYER_BIRDS] = {0.25, 0.6},
                               [RP_LAYER_CRICKETS] = {0.5, 0.65},
                               [RP_LAYER_CROWD] = {0.07, 0.16},
                               [RP_LAYER_WATER] = {0.06, 0.14}};
    for (int layer = 0; layer < RP_LAYERS; layer++) {
        recording sound = bed_of(home, layer, 0.8f);
        assert_between(rms_of(sound), 0.003, 0.04);
        assert_between(peak_of(sound), 0.02, 0.2);
        assert_between(brightness_of(sound), brightness[layer].low, brightness[layer].high);
        assert_true(peak_of(part(sound, 0, 0.02)) < 0.002);
    }
    assert_true(peak_of(bed_of(home, RP_LAYER_WIND, 0)) == 0);
}

typedef struct walk {
    rp_heard_person person;
    rp_acoustics surroundings;
} walk;

static void walk_on(booth *studio, float time, void *with)
{
    walk *self = with;
    self->person.stride = fmodf(time + 0.25f, 1);
    rp_sound_surround(studio->audio, 0, &self->surroundings);
    rp_audio_hear_person(studio->audio, 0, &self->person, (float)BOOTH_FRAME);
}

static recording hear(scratch *home, walk how, double seconds)
{
    booth studio = booth_open(home);
    how.person.soles = rp_v3(0, -1, -2);
    recording sound = booth_follow(&studio, seconds, walk_on, &how);
    booth_close(&studio);
    return sound;
}

SCRATCH_TEST(feet_come_down_twice_a_stride_and_sound_of_the_ground)
{
    walk how = {{.on_foot = true, .speed = 1.2f}, {.ground = RP_MATERIAL_METAL}};
    recording metal = hear(home, how, 3);
    assert_near(pitch_of(part(metal, 0.3, 0.5), 200, 800), 420, 42);
    how.surroundings.ground = RP_MATERIAL_DIRT;
    recording dirt = hear(home, how, 3);
    assert_int_equal(bursts_in(dirt, 0.01, 0.1), 6);
    assert_true(rms_of(part(dirt, 0.45, 0.6)) < rms_of(part(metal, 0.45, 0.6)) / 4);
    how.person.speed = 0;
    assert_true(peak_of(hear(home, how, 3)) == 0);
}

SCRATCH_TEST(a_tired_person_breathes_faster_and_louder)
{
    recording winded = hear(home, (walk){.person.tiredness = 0.3f}, 8);
    recording spent = hear(home, (walk){.person.tiredness = 1}, 8);
    assert_between(bursts_in(winded, 0.004, 0.04), 6, 9);
    assert_between(bursts_in(spent, 0.01, 0.04), 17, 23);
    assert_true(rms_of(spent) > 2.5 * rms_of(winded));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_material_rings_at_its_pitch_and_twice_the_size_is_an_octave_down),
        scratch_test(a_harder_impact_is_louder_and_brighter_and_both_materials_sound),
        scratch_test(metal_falls_by_sixty_decibels_in_its_time_and_never_rings_twice_alike),
        scratch_test(the_tones_have_their_notes_and_levels),
        cmocka_unit_test(every_wave_rises_from_silence_and_returns_to_it),
        scratch_test(each_layer_of_ambience_is_quiet_has_its_own_band_and_fades_in),
        scratch_test(feet_come_down_twice_a_stride_and_sound_of_the_ground),
        scratch_test(a_tired_person_breathes_faster_and_louder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
