/* Where sounds are heard from, and what happens when there are too many. */
#include "booth.h"

static recording knock(booth *studio, rp_spot at)
{
    rp_sound_impact(studio->audio, &(rp_impact){at, RP_MATERIAL_GLASS, .intensity = 0.5f});
    return booth_listen(studio, 1);
}

static recording knock_at(booth *studio, float x, float z)
{
    return knock(studio, (rp_spot){.position = {x, 0, z}});
}

static rp_physics *add_box(rp_physics *physics, rp_vec3 middle, rp_vec3 half_size)
{
    if (!physics)
        physics = rp_physics_create(&(rp_physics_desc){0});
    rp_body_add(physics, &(rp_body_desc){.collider.half_size = half_size, .pose.position = middle});
    return physics;
}

SCRATCH_TEST(a_sound_is_panned_falls_with_distance_and_is_duller_from_behind)
{
    booth studio = booth_open(home);
    recording ahead = knock_at(&studio, 0, -3), left = knock_at(&studio, -3, 0);
    assert_near(side_of(ahead), 0, 0.01);
    assert_true(side_of(left) < -0.9 && side_of(knock_at(&studio, 3, 0)) > 0.9);
    assert_near(20 * log10(rms_of(left) / rms_of(ahead)), 1.5, 1); /* OpenAL's pan law */
    assert_near(rms_of(knock_at(&studio, 0, -16)) / rms_of(knock_at(&studio, 0, -8)), 0.5, 0.06);
    assert_true(brightness_of(knock_at(&studio, 0, 3)) < 0.85 * brightness_of(ahead));

    studio.frame.audience.listeners[0].target = rp_v3(1, 0, 0);
    assert_true(side_of(knock_at(&studio, 0, -3)) < -0.9);
    booth_close(&studio);
}

SCRATCH_TEST(in_split_screen_a_sound_plays_once_for_the_nearest_pane)
{
    booth studio = booth_open(home);
    recording alone = knock_at(&studio, 2, -2);
    studio.frame.audience.count = 2;
    studio.frame.audience.listeners[1] = (rp_listener){1, {20, 0, 0}, {20, 0, -1}};
    assert_near(rms_of(knock_at(&studio, 2, -2)) / rms_of(alone), 1, 0.15);
    rp_spot in_second_lane = {{-2, 0, -2}, {20, 0, 0}};
    recording second = knock(&studio, in_second_lane);
    assert_near(rms_of(second) / rms_of(alone), 1, 0.15);
    assert_near(side_of(second), -side_of(alone), 0.02);

    rp_sound_step(studio.audio, in_second_lane, RP_MATERIAL_DIRT, 1);
    booth_listen(&studio, 0.1);
    const rp_marks *marks = rp_audio_marks(studio.audio);
    assert_int_equal(marks->count, 2);
    assert_near(marks->list[0].bearing / RP_DEGREE, 84, 1);
    assert_near(marks->list[1].bearing / RP_DEGREE, -45, 1);
    assert_true(marks->list[0].loudness < marks->list[1].loudness);
    booth_listen(&studio, 0.75);
    assert_int_equal(marks->count, 0);

    rp_sound_tone_for(studio.audio, 2, RP_TONE_BACK);
    assert_true(peak_of(booth_listen(&studio, 0.2)) < BOOTH_SILENCE);
    rp_sound_tone_for(studio.audio, 1, RP_TONE_BACK);
    assert_true(peak_of(booth_listen(&studio, 0.2)) > 0.2);
    booth_close(&studio);
}

SCRATCH_TEST(a_wall_muffles_and_a_room_echoes)
{
    booth studio = booth_open(home);
    recording open = knock_at(&studio, 0, -3);
    rp_physics *physics = add_box(NULL, rp_v3(0, 0, -2), rp_v3(1, 1, 0.1f));
    studio.frame.audience.physics = physics;
    rp_sound_impact(studio.audio,
                    &(rp_impact){{.position.z = -3}, RP_MATERIAL_GLASS, .intensity = 0.5f});
    recording muffled = booth_listen(&studio, 0.5);
    assert_true(rp_audio_marks(studio.audio)->list[0].muffled);
    assert_between(peak_of(muffled) / peak_of(open), 0.3, 0.65);
    assert_true(brightness_of(muffled) < brightness_of(open));

    booth_listen(&studio, 1);
    rp_sound_impact(studio.audio,
                    &(rp_impact){{.position.z = -1}, RP_MATERIAL_WOOD, .intensity = 1});
    assert_true(peak_of(part(booth_listen(&studio, 0.5), 0.2, 0.5)) < BOOTH_SILENCE);
    const rp_vec3 walls[] = {{9, 0, 0}, {-9, 0, 0}, {0, 9, 0}, {0, -9, 0}, {0, 0, 9}, {0, 0, -9}};
    for (int i = 0; i < RP_COUNT(walls); i++)
        add_box(physics, rp_scale(walls[i], 2), rp_v3(10, 10, 10));
    booth_listen(&studio, 0.3);
    rp_sound_impact(studio.audio,
                    &(rp_impact){{.position.z = -1}, RP_MATERIAL_WOOD, .intensity = 1});
    assert_true(peak_of(part(booth_listen(&studio, 0.5), 0.2, 0.5)) > 10 * BOOTH_SILENCE);
    booth_close(&studio);
    rp_physics_destroy(physics);
}

SCRATCH_TEST(the_ping_goes_clockwise_and_a_nearer_wall_is_higher)
{
    booth studio = booth_open(home);
    rp_physics *physics = add_box(NULL, rp_v3(0, 0, -1.1f), rp_v3(0.3f, 1, 0.1f));
    add_box(physics, rp_v3(6.1f, 0, 0), rp_v3(0.1f, 1, 1));
    add_box(physics, rp_v3(-13, 0, 0), rp_v3(0.1f, 1, 1));
    studio.frame.audience = (rp_audience){1, {{0, {40, 0, 3}, {40, 0, 0}}}, physics};
    rp_sound_surround(studio.audio, 0, &(rp_acoustics){.origin.x = 40});
    rp_audio_ping(studio.audio, &studio.frame.audience, 0, rp_v3(40, 0, 0));
    recording sound = booth_listen(&studio, 0.8);
    recording ahead = part(sound, 0, 0.07), right = part(sound, 0.14, 0.19),
              left = part(sound, 0.45, 0.5);
    assert_near(pitch_of(ahead, 400, 3000), 2400 * pow(500.0 / 2400, 1.0 / 12), 20);
    assert_near(pitch_of(right, 400, 3000), sqrt(2400 * 500), 20);
    assert_true(side_of(right) > 0.7 && side_of(left) < -0.7);
    assert_true(level_at(left, pitch_of(left, 400, 3000)) < 0.6 * rms_of(left)); /* noise */
    assert_true(peak_of(part(sound, 0.68, 0.8)) < BOOTH_SILENCE);
    booth_close(&studio);
    rp_physics_destroy(physics);
}

static void rattle(booth *studio, float time, void *pair)
{
    if (time < 0.5f)
        rp_sound_impact(studio->audio, &(rp_impact){AHEAD, .pair = *(uint32_t *)pair});
}

SCRATCH_TEST(a_pair_sounds_once_in_eighty_milliseconds_and_a_frame_has_its_eight_loudest_impacts)
{
    booth studio = booth_open(home);
    assert_int_equal(bursts_in(booth_follow(&studio, 1.5, rattle, &(uint32_t){7}), 0.02, 0.02), 6);
    for (int i = 0; i < 12; i++)
        rp_sound_impact(studio.audio,
                        &(rp_impact){{.position = rp_heading(i * 0.5f)}, .intensity = i / 11.0f});
    booth_listen(&studio, 0.1);
    const rp_marks *marks = rp_audio_marks(studio.audio);
    assert_int_equal(marks->count, 8);
    assert_near(marks->list[7].bearing, -2, 0.01);
    booth_close(&studio);
}

static void batter(booth *studio, float time, void *with)
{
    (void)time;
    (void)with;
    for (int i = 0; i < 200; i++)
        rp_sound_impact(studio->audio,
                        &(rp_impact){{.position.x = 1}, RP_MATERIAL_METAL, .intensity = 1});
}

SCRATCH_TEST(the_worst_din_does_not_clip_or_keep_a_tone_out)
{
    booth studio = booth_open(home);
    recording din = booth_follow(&studio, 0.5, batter, NULL);
    assert_true(peak_of(din) > 0.8);
    int at_the_top = 0; /* the limiter lets a crest touch full scale, and no more */
    for (int i = 0; i < din.frames; i++)
        at_the_top += fabsf(din.right[i]) >= 1;
    assert_true(at_the_top < din.frames / 500);
    rp_sound_tone(studio.audio, RP_TONE_FOCUS);
    recording sound = part(booth_listen(&studio, 0.1), 0, 0.035);
    sound.right = sound.left;
    assert_near(pitch_of(sound, 100, 3000), 1320, 20);
    booth_close(&studio);
}

/* A hum of 100 Hz, which is cut off at its crest. */
enum { HUM_LENGTH = RP_SAMPLE_RATE + 120 };

static rp_sample hum(scratch *home)
{
    float *values = rp_arena_alloc(&home->arena, HUM_LENGTH, sizeof *values);
    for (int i = 0; i < HUM_LENGTH; i++)
        values[i] = 5 * sinf(2 * RP_PI * 100 * i / RP_SAMPLE_RATE);
    return (rp_sample){AHEAD, values, HUM_LENGTH, .level = 0.5f};
}

SCRATCH_TEST(the_quietest_of_thirty_two_voices_makes_way_without_a_click)
{
    booth studio = booth_open(home);
    rp_sample left = hum(home), right = left;
    left.at.position = rp_v3(-1, 0, 0);
    left.level = 0.02f;
    right.at.position = rp_v3(1, 0, 0);
    right.level = 0.025f;
    rp_sound_sample(studio.audio, &left);
    for (int i = 0; i < 31; i++)
        rp_sound_sample(studio.audio, &right);
    recording before = part(booth_listen(&studio, 0.1), 0.05, 0.1);
    before.right = before.left;
    assert_true(peak_of(before) > 0.015);
    rp_sound_sample(studio.audio, &right);
    recording after = booth_listen(&studio, 0.1);
    after.right = after.left;
    assert_true(peak_of(part(after, 0, 0.008)) > 0.008 && steepest_step(after) < 0.0005);
    assert_true(peak_of(part(after, 0.05, 0.1)) < BOOTH_SILENCE);
    booth_close(&studio);
}

SCRATCH_TEST(hushing_fades_the_world_but_not_the_interface)
{
    booth studio = booth_open(home);
    rp_sample sample = hum(home);
    rp_sound_sample(studio.audio, &sample);
    assert_near(peak_of(booth_listen(&studio, 0.2)), 0.5 * BOOTH_CENTRE, 0.02);
    rp_audio_tone_after(studio.audio, RP_TONE_FOCUS, 0.2f);
    booth_listen(&studio, BOOTH_FRAME);
    rp_sound_sample(studio.audio, &sample);
    rp_audio_hush(studio.audio);
    recording sound = booth_listen(&studio, 0.3);
    assert_true(peak_of(part(sound, 0, 0.008)) > 0.1 && steepest_step(part(sound, 0, 0.1)) < 0.005);
    assert_true(peak_of(part(sound, 0.05, 0.15)) < BOOTH_SILENCE);
    assert_true(peak_of(part(sound, 0.15, 0.3)) > 0.15);
    booth_close(&studio);
}

static void drive_past(booth *studio, float time, void *with)
{
    rp_sample *engine = with;
    engine->at.position = rp_v3(40 * (time - 1), 0, -3);
    if (time < 2)
        rp_sound_sample(studio->audio, engine);
}

SCRATCH_TEST(a_loop_passes_with_doppler_has_no_seam_and_ends_when_it_is_not_asked_for)
{
    booth studio = booth_open(home);
    rp_sample engine = hum(home);
    engine.loop = 1;
    engine.pitch = 2;
    recording sound = booth_follow(&studio, 2.3, drive_past, &engine);
    recording coming = part(sound, 0.55, 0.75), going = part(sound, 1.45, 1.65);
    assert_near(pitch_of(coming, 150, 260), 200 * 343.0 / (343 - 40), 4);
    assert_near(pitch_of(going, 150, 260), 200 * 343.0 / (343 + 40), 4);
    assert_true(side_of(coming) < -0.8 && side_of(going) > 0.8);
    for (int i = 0; i < 20; i++) {
        recording tenth = part(sound, 0.1 * i, 0.1 * (i + 1));
        assert_true(steepest_step(tenth) < 0.045 * peak_of(tenth));
    }
    assert_true(peak_of(part(sound, 2.1, 2.3)) < BOOTH_SILENCE);
    booth_close(&studio);
}

SCRATCH_TEST(nonsense_is_harmless)
{
    rp_sound_tone(NULL, RP_TONE_BACK);
    rp_sound_rumble(NULL, 0, (rp_rumble){1, 1, 1});
    booth studio = booth_open(home);
    rp_sound_tone(studio.audio, 99);
    rp_sound_impact(studio.audio, &(rp_impact){.at.position.x = NAN});
    rp_sound_sample(studio.audio, &(rp_sample){.count = 9, .level = 1});
    rp_sound_surround(studio.audio, RP_MAX_SEATS, &(rp_acoustics){0});
    rp_sound_rumble(studio.audio, -1, (rp_rumble){1, 1, 1});
    assert_true(peak_of(booth_listen(&studio, 0.1)) == 0);
    rp_sound_impact(studio.audio, &(rp_impact){.intensity = NAN, .size = INFINITY});
    rp_sound_whoosh(studio.audio, AHEAD, 1e9f, -1);
    rp_sound_scrape(studio.audio, AHEAD, -3, 1, INFINITY);
    rp_sound_sample(studio.audio, &(rp_sample){AHEAD, &(float){1}, 1, 1, NAN, 1});
    assert_between(peak_of(booth_listen(&studio, 0.5)), 0.1, 0.999);
    booth_close(&studio);
}

SCRATCH_TEST(each_motor_follows_the_strongest_shake_as_it_dies_away)
{
    booth studio = booth_open(home);
    rp_sound_rumble(studio.audio, 1, (rp_rumble){1, 0.2f, 1});
    rp_sound_rumble(studio.audio, 1, (rp_rumble){0.1f, 0.4f, 2});
    booth_listen(&studio, 0.5);
    assert_near(rp_audio_rumble(studio.audio, 1).low, 0.5, 0.02);
    assert_near(rp_audio_rumble(studio.audio, 1).high, 0.3, 0.02);
    assert_true(rp_audio_rumble(studio.audio, 0).low == 0);
    rp_audio_hush(studio.audio);
    assert_true(rp_audio_rumble(studio.audio, 1).low == 0);
    booth_close(&studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_sound_is_panned_falls_with_distance_and_is_duller_from_behind),
        scratch_test(in_split_screen_a_sound_plays_once_for_the_nearest_pane),
        scratch_test(a_wall_muffles_and_a_room_echoes),
        scratch_test(the_ping_goes_clockwise_and_a_nearer_wall_is_higher),
        scratch_test(
            a_pair_sounds_once_in_eighty_milliseconds_and_a_frame_has_its_eight_loudest_impacts),
        scratch_test(the_worst_din_does_not_clip_or_keep_a_tone_out),
        scratch_test(the_quietest_of_thirty_two_voices_makes_way_without_a_click),
        scratch_test(hushing_fades_the_world_but_not_the_interface),
        scratch_test(a_loop_passes_with_doppler_has_no_seam_and_ends_when_it_is_not_asked_for),
        scratch_test(nonsense_is_harmless),
        scratch_test(each_motor_follows_the_strongest_shake_as_it_dies_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
