/* What every game sounds like without asking, as the real program writes it. */
#include "base/text.h"
#include "support/dump.h"
#include "support/recording.h"

#define NO_AMBIENCE "{\"audio\": {\"master\": 100, \"effects\": 100, \"ambience\": 0}}"
#define STRAIGHT_IN "0.5 pad1 plug\n1 pad1 tap a\n" /* the countdown starts at 1 */
#define SUMO "sumo", "play", "sumo"
#define SUMO_SETTINGS "games/sumo/settings.json"

#define listen_to(home, settings, script, ...)                  \
    do {                                                        \
        scratch_write(home, "settings.json", settings);         \
        scratch_write(home, SUMO_SETTINGS, settings);           \
        play(home, script, __VA_ARGS__, "--wav", "played.wav"); \
    } while (0)

static const double SILENCE = 0.0005;

static recording played(scratch *home)
{
    return recording_read(home, "played.wav");
}

/* The first note of a tone that was asked for at that second. */
static double note_at(recording sound, double second)
{
    recording note = part(sound, second, second + 0.03);
    assert_true(peak_of(note) > 0.1);
    return pitch_of(note, 200, 3000);
}

SCRATCH_TEST(the_countdown_ticks_on_the_second_and_feet_follow_go)
{
    listen_to(home, NO_AMBIENCE, "5 quit\n", SUMO, "--autopilot");
    recording sound = played(home);
    assert_int_equal(sound.frames, 5 * RECORDING_RATE);
    assert_int_equal(bursts_in(part(sound, 0, 3), SILENCE, 0.05), 3);
    for (int second = 0; second < 3; second++)
        assert_near(note_at(sound, second + 1.0 / 60), 2000, 30);
    assert_near(note_at(sound, 3 + 1.0 / 60), 880, 15);
    assert_true(bursts_in(part(sound, 3.2, 5), 0.01, 0.02) >= 4);

    listen_to(home, NO_AMBIENCE, "5 quit\n", SUMO, "--autopilot");
    assert_memory_equal(played(home).left, sound.left, sound.frames * sizeof *sound.left);
}

SCRATCH_TEST(menus_answer_each_press_and_the_match_behind_the_title_is_silent)
{
    listen_to(home, NO_AMBIENCE,
              "0.5 pad1 plug\n0.5 pad2 plug\n3 pad1 tap dpdown\n3.5 pad1 tap dpup\n4 pad1 tap a\n"
              "4.5 pad1 tap dpright\n5 pad1 tap dpdown\n5.5 pad2 tap a\n6 pad2 tap b\n"
              "6.5 pad1 tap b\n7 quit\n",
              "rumpus");
    recording sound = played(home);
    assert_true(peak_of(part(sound, 0, 3)) == 0);
    const double notes[] = {1320, 1320, 880, 2000, 1320, 700, 950, 1320};
    for (int i = 0; i < RP_COUNT(notes); i++)
        assert_near(note_at(sound, 3 + 0.5 * i) / notes[i], 1, 0.04);
    assert_near(pitch_of(part(sound, 6.55, 6.6), 200, 3000), 880, 15);
    assert_int_equal(bursts_in(sound, SILENCE, 0.05), RP_COUNT(notes));
}

SCRATCH_TEST(the_settings_screen_ticks_at_the_volume_just_chosen_and_switches_glide)
{
    listen_to(home, NO_AMBIENCE,
              "0.1 key tap Down\n0.2 key tap Down\n0.3 key tap Return\n1 key tap E\n"
              "1.5 key tap Left\n2 key tap Right\n2.5 key tap Down\n2.6 key tap Down\n"
              "2.7 key tap Down\n3 key tap Return\n3.5 key tap Return\n4 quit\n",
              "sumo");
    recording sound = played(home);
    const double notes[] = {1320, 2000, 2000, 1320, 950, 700};
    for (int i = 0; i < RP_COUNT(notes); i++)
        assert_near(note_at(sound, 1 + 0.5 * i) / notes[i], 1, 0.04);
    assert_near(peak_of(part(sound, 1.5, 2)) / peak_of(part(sound, 2, 2.5)), pow(0.95, 1.5), 0.01);
}

SCRATCH_TEST(a_pause_stops_the_matchs_sounds_and_its_rumble)
{
    listen_to(home, NO_AMBIENCE,
              STRAIGHT_IN "4.05 dump go.json\n4.1 pad1 tap back\n4.1 dump paused.json\n6 quit\n",
              SUMO);
    assert_json(home, "paused.json", "screen", "pause");
    assert_string_not_equal(json_at(home, "go.json", "rumble.pad1.0"), "0");
    assert_json(home, "paused.json", "rumble.pad1.0", "0");
    assert_true(peak_of(part(played(home), 4.4, 6)) < SILENCE);
}

SCRATCH_TEST(rumble_is_only_for_seated_pads_and_can_be_turned_off)
{
    const char *script = STRAIGHT_IN "2 pad2 plug\n4.05 dump go.json\n4.5 dump after.json\n";
    play(home, script, SUMO);
    assert_string_not_equal(json_at(home, "go.json", "rumble.pad1.1"), "0");
    assert_json(home, "go.json", "rumble.pad2.1", "0");
    assert_json(home, "after.json", "rumble.pad1.1", "0");
    scratch_write(home, SUMO_SETTINGS, "{\"controls\": {\"rumble\": false}}");
    play(home, script, SUMO);
    assert_json(home, "go.json", "rumble.pad1.1", "0");
}

typedef struct levels {
    double effects, ambience;
} levels;

static levels levels_at(scratch *home, int master, int effects, int ambience)
{
    listen_to(home,
              rp_format(&home->arena,
                        "{\"audio\": {\"master\": %d, \"effects\": %d, \"ambience\": %d}}", master,
                        effects, ambience),
              "2 quit\n", SUMO, "--autopilot");
    recording sound = played(home);
    return (levels){level_at(part(sound, 1.03, 1.045), 2000), rms_of(part(sound, 1.2, 2))};
}

SCRATCH_TEST(each_volume_turns_down_its_own_sounds)
{
    const double half = 0.354;
    levels full = levels_at(home, 100, 100, 100), master = levels_at(home, 50, 100, 100);
    levels effects = levels_at(home, 100, 50, 100), ambience = levels_at(home, 100, 100, 50);
    assert_near(master.effects / full.effects, half, 0.02);
    assert_near(master.ambience / full.ambience, half, 0.02);
    assert_near(effects.effects / full.effects, half, 0.02);
    assert_near(effects.ambience / full.ambience, 1, 0.02);
    assert_near(ambience.effects / full.effects, 1, 0.02);
    assert_near(ambience.ambience / full.ambience, half, 0.02);
    levels_at(home, 0, 100, 100);
    assert_true(peak_of(played(home)) == 0);
}

SCRATCH_TEST(behind_another_window_it_falls_silent_unless_told_not_to)
{
    const char *script = "1.2 window blur\n2.5 window focus\n3 quit\n";
    listen_to(home, "{}", script, SUMO, "--autopilot");
    assert_true(peak_of(part(played(home), 1.5, 2.5)) == 0);
    assert_true(peak_of(part(played(home), 2.7, 3)) > SILENCE);
    listen_to(home, "{\"audio\": {\"muteWhenUnfocused\": false}}", script, SUMO, "--autopilot");
    assert_true(peak_of(part(played(home), 1.5, 2.5)) > 0.05);
}

static bool shows_the_ping(scratch *home, const char *settings)
{
    scratch_write(home, "settings.json", settings);
    play(home, STRAIGHT_IN "1.3 key tap G\n1.5 shot pinged.png\n", "rumpus", "play", "climb");
    play(home, STRAIGHT_IN "1.5 shot quiet.png\n", "rumpus", "play", "climb");
    return run(home, "cmp", "quiet.png", "pinged.png").status != 0;
}

SCRATCH_TEST(the_sound_ring_is_drawn_if_asked_for_even_with_no_sound)
{
    assert_true(shows_the_ping(home, "{\"accessibility\": {\"soundRing\": true}}"));
    assert_false(shows_the_ping(home, "{}"));
}

SCRATCH_TEST(a_file_that_cannot_be_written_is_named)
{
    const char *script = scratch_write(home, "script.txt", "1 quit\n");
    run_result result = run(home, SUMO, "--script", script, "--wav", "nowhere/played.wav");
    assert_status(result, 1);
    assert_contains(result.err, "nowhere/played.wav: cannot write the sound: No such file");
    result = run(home, SUMO, "--script", script, "--wav", "/dev/full");
    assert_status(result, 1);
    assert_contains(result.err, "/dev/full: cannot write the sound: No space");
}

/* ALSA alone, with a configuration that has no card in it, is at its most talkative. */
SCRATCH_TEST(with_no_sound_card_the_terminal_stays_empty)
{
    const char *no_cards =
        rp_format(&home->arena, "ALSA_CONFIG_PATH=%s", scratch_write(home, "alsa.conf", "\n"));
    const char *program = TEST_BUILD_DIR "/rumpus";
    run_result result =
        run(home, "WAYLAND_DISPLAY=", "DBUS_SESSION_BUS_ADDRESS=disabled:", "ALSOFT_DRIVERS=alsa",
            no_cards, "xvfb-run", "-a", program, "play", "climb", "--autopilot", "--seconds", "0.1",
            "--json", "--size", "320x180", "--quality", "low");
    assert_status(result, 0);
    assert_string_equal(result.err, "");
    assert_true(result.out[0] == '{' && strchr(result.out, '\n')[1] == '\0');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_countdown_ticks_on_the_second_and_feet_follow_go),
        scratch_test(menus_answer_each_press_and_the_match_behind_the_title_is_silent),
        scratch_test(the_settings_screen_ticks_at_the_volume_just_chosen_and_switches_glide),
        scratch_test(a_pause_stops_the_matchs_sounds_and_its_rumble),
        scratch_test(rumble_is_only_for_seated_pads_and_can_be_turned_off),
        scratch_test(each_volume_turns_down_its_own_sounds),
        scratch_test(behind_another_window_it_falls_silent_unless_told_not_to),
        scratch_test(the_sound_ring_is_drawn_if_asked_for_even_with_no_sound),
        scratch_test(a_file_that_cannot_be_written_is_named),
        scratch_test(with_no_sound_card_the_terminal_stays_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
