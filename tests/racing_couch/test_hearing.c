/* Races as `--wav` records them, with every volume at its highest. */
#include "audio/audio.h"
#include "base/text.h"
#include "racing_couch/paddock.h"
#include "support/recording.h"

static const char NAME[] = "race.wav";

/* In the start menu, at second 0 of the file. */
static rp_shell *open_recorded(scratch *home, int players)
{
    rp_shell *shell =
        desk_open(home, (desk_desc){&racing_view, players, .in_lobby = true, .quality_flag = true});
    rp_error error;
    rp_audio_destroy(shell->audio);
    shell->audio = rp_audio_create(&(rp_audio_desc){.wav = scratch_path(home, NAME)}, &error);
    assert_non_null(shell->audio);
    shell->session->stage.audio = shell->audio;
    shell->settings.audio.master = shell->settings.audio.effects = 100;
    shell->settings.audio.ambience = 100;
    shell->autopilot = true;
    return shell;
}

static recording run_and_hear(rp_shell *shell, scratch *home, float seconds)
{
    paddock_run(shell, seconds);
    recording all = recording_read(home, NAME);
    double end = all.frames / (double)RECORDING_RATE;
    return part(all, end - seconds, end);
}

static float firing_hz(const rp_shell *shell)
{
    const racing_world *world = shell->session->stage.world;
    return paddock_racer(shell, 0)->vehicle.rpm * world->entries[0].car.cylinders / 120;
}

SCRATCH_TEST(the_pitch_follows_the_revs_down_the_strip)
{
    enum { MOMENTS = 60, LAG_TICKS = 3 };
    const float moment = 0.2f, window = 0.1f;
    rp_shell *shell = open_recorded(home, 1);
    paddock_start(shell, (paddock_plan){.track = "quarter_mile"});
    paddock_run(shell, 1.5f - shell->session->stage.clock);
    double began = recording_read(home, NAME).frames / (double)RECORDING_RATE;
    float notes[MOMENTS + 1];
    for (int i = 0; i <= MOMENTS; i++) {
        notes[i] = firing_hz(shell);
        paddock_run(shell, moment);
    }
    recording all = recording_read(home, NAME);
    double worst = 0, lowest = INFINITY, highest = 0;
    int measured = 0;
    for (int i = 1; i < MOMENTS; i++) {
        if (notes[i] < notes[i - 1] || notes[i + 1] < notes[i])
            continue; /* a shift */
        double middle = began + i * moment + LAG_TICKS * RP_TICK;
        double hz = pitch_of(part(all, middle - window / 2, middle + window / 2), 0.7 * notes[i],
                             1.4 * notes[i]);
        worst = fmax(worst, fabs(hz / notes[i] - 1));
        lowest = fmin(lowest, hz);
        highest = fmax(highest, hz);
        measured++;
    }
    print_message("%d moments from %.0f to %.0f Hz, %.1f%% out at worst\n", measured, lowest,
                  highest, 100 * worst);
    assert_true(measured > MOMENTS / 2 && highest > 1.5 * lowest);
    assert_between(worst, 0, 0.03);
    desk_close(shell);
}

SCRATCH_TEST(nothing_clips_when_four_players_hear_24_cars_pile_up)
{
    rp_shell *shell = open_recorded(home, 4);
    rp_picks *picks = &shell->choices.picks;
    rp_text_copy(picks->mode, sizeof picks->mode, "pileup");
    picks->fields[RACING_MODE_PILEUP] = 24;
    racing_options *options = shell->choices.options;
    options->damage = RACING_DAMAGE_BRUTAL;
    shell->camera = RACING_CAMERA_FIRST; /* where blows are near, and all in one ear */
    rp_shell_start_match(shell);
    assert_int_equal(shell->session->setup.seat_count, 24);
    assert_int_equal(shell->session->pane_count, 4);
    double peak = peak_of(run_and_hear(shell, home, 5.5f));
    print_message("the peak is %.1f dBFS\n", 20 * log10(peak));
    assert_between(peak, 0.3, 0.95);
    desk_close(shell);
}

SCRATCH_TEST(engines_idle_on_the_start_menus_grid_and_stop_for_a_pause)
{
    rp_shell *shell = open_recorded(home, 1);
    shell->settings.audio.ambience = 0;
    paddock_run(shell, 0.3f);
    assert_true(rms_of(run_and_hear(shell, home, 0.3f)) > 0.01);
    paddock_start(shell, (paddock_plan){.cpus = 1});
    assert_true(rms_of(run_and_hear(shell, home, 0.5f)) > 0.01);
    desk_do(shell, "key tap Escape; wait 0.5");
    assert_screen(shell, "pause");
    assert_true(peak_of(run_and_hear(shell, home, 0.3f)) < 0.001);
    desk_close(shell);
}

static rp_drone drone_after(rp_shell *shell, float seconds)
{
    paddock_run(shell, seconds);
    return racing_car_drone(&shell->session->stage, 0);
}

SCRATCH_TEST(a_car_sounds_of_what_is_happening_to_it)
{
    rp_shell *shell = paddock_open(home, (paddock_plan){0});
    paddock_run(shell, 0.1f - shell->session->stage.clock);
    const racing_world *world = shell->session->stage.world;
    racing_spot straight = {world->course->start + 5, 0};
    paddock_put(shell, 0, straight, 0, 40);
    rp_drone rolling = drone_after(shell, 0.1f);
    assert_true(rolling.is_ridden && !rolling.is_shut_in);
    assert_true(rolling.timbres[RP_TIMBRE_WIND].level > 0.4f);
    assert_true(rolling.timbres[RP_TIMBRE_SQUEAL].level == 0);

    racing_racer *racer = paddock_put(shell, 0, straight, 0, 15);
    racer->vehicle.wheels[RP_FRONT_LEFT].tyre.condition = RP_TYRE_FLAT;
    racer->vehicle.wheels[RP_REAR_LEFT].tyre.condition = RP_TYRE_BARE_RIM;
    racer->harm.health = 20;
    shell->camera_choices[0] = RACING_CAMERA_COCKPIT;
    rp_drone limping = drone_after(shell, 0.3f);
    assert_true(limping.is_shut_in && limping.engine.damage > 0.5f);
    assert_between(limping.timbres[RP_TIMBRE_FLAP].beats, 4, 10);
    assert_true(limping.timbres[RP_TIMBRE_GRIND].level > 0.4f);

    shell->camera_choices[0] = RACING_CAMERA_TV;
    paddock_put(shell, 0, straight, 0, 25);
    desk_do(shell, "key press Space");
    rp_drone skidding = drone_after(shell, 0.4f);
    assert_true(skidding.is_kept && !skidding.is_ridden);
    assert_true(skidding.timbres[RP_TIMBRE_SQUEAL].level > 0.5f);

    paddock_put(shell, 0, straight, 0, 0)->status = RACING_TOTALLED;
    rp_drone wreck = drone_after(shell, 0.1f);
    assert_true(wreck.engine.rpm == 0 && wreck.timbres[RP_TIMBRE_FIRE].level > 0);
    desk_close(shell);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_pitch_follows_the_revs_down_the_strip),
        scratch_test(nothing_clips_when_four_players_hear_24_cars_pile_up),
        scratch_test(engines_idle_on_the_start_menus_grid_and_stop_for_a_pause),
        scratch_test(a_car_sounds_of_what_is_happening_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
