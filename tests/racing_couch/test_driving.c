/* Keys and pads, through the real shell. */
#include "audio/audio.h"
#include "racing_couch/paddock.h"

static const racing_input *input_of(const rp_shell *shell)
{
    return shell->session->panes[0].input;
}

/* Holds one of two keys, or neither: -1, 1 or 0. Returns the steps that takes. */
static rp_label hold(int *held, int wanted, const char *low_key, const char *high_key)
{
    rp_label steps = {""};
    if (wanted != *held && *held != 0)
        steps = rp_label_of("key release %s;", *held < 0 ? low_key : high_key);
    if (wanted != *held && wanted != 0)
        steps = rp_label_of("%skey press %s;", steps.text, wanted < 0 ? low_key : high_key);
    *held = wanted;
    return steps;
}

/* Towards the middle of the road a little way on, allowing for how fast it is already turning. */
static int way_to_steer(const racing_course *course, const racing_racer *racer)
{
    const float look_ahead = 0.9f, least_look = 14, slack = 2 * RP_DEGREE, anticipation = 0.5f;
    const rp_vehicle *car = &racer->vehicle;
    float ahead = racer->spot.along + rp_max(look_ahead * rp_length(car->velocity), least_look);
    rp_vec3 aim = rp_sub(racing_course_at(course, ahead).point, car->pose.position);
    float error =
        rp_wrap_angle(rp_yaw_of(rp_rotate(car->pose.rotation, rp_v3(0, 0, -1))) - rp_yaw_of(aim)) -
        anticipation * car->steer;
    return (error > slack) - (error < -slack);
}

SCRATCH_TEST(a_keyboard_completes_a_lap_of_the_speedway)
{
    const float pace = 26, most_slide = 4 * RP_DEGREE, longest = 120;
    rp_shell *shell = paddock_open(home, (paddock_plan){.laps = 1});
    const racing_world *world = shell->session->stage.world;
    const racing_racer *racer = paddock_racer(shell, 0);
    int steering = 0, pedal = 0;
    while (racer->status != RACING_FINISHED) {
        assert_true(shell->session->stage.clock < longest);
        bool is_steady = fabsf(rp_vehicle_drift(&racer->vehicle)) < most_slide;
        float speed = rp_vehicle_speed(&racer->vehicle);
        rp_label wheel = hold(&steering, way_to_steer(world->course, racer), "A", "D");
        rp_label feet = hold(&pedal, speed < pace && (is_steady || speed < 5), "S", "W");
        if (wheel.text[0] || feet.text[0])
            desk_do(shell, "%s%s", wheel.text, feet.text);
        else
            paddock_run(shell, 0.05f);
    }
    desk_do(shell, "wait 3; dump %s", scratch_path(home, "lap.json"));
    assert_json(home, "lap.json", "screen", "results");
    assert_json(home, "lap.json", "seats.0.device", "key");
    assert_json(home, "lap.json", "match.seats.0.finished", "true");
    assert_json(home, "lap.json", "match.seats.0.stats.laps", "1");
    assert_json(home, "lap.json", "match.seats.0.stats.resets", "0");

    desk_do(shell, "key tap R; wait 0.2");
    assert_screen(shell, "match");
    assert_true(shell->session->stage.clock < 0);
    desk_close(shell);
}

static void assert_pad_is_analogue(rp_shell *shell)
{
    desk_do(shell, "pad1 axis leftx 0.05; pad1 axis righttrigger 0.5");
    assert_int_equal(input_of(shell)->steer, 0);
    assert_near(input_of(shell)->throttle, RACING_FULL_PEDAL / 2.0, 2);
    desk_do(shell, "pad1 axis leftx -0.5; pad1 axis lefttrigger 0.25");
    assert_between(input_of(shell)->steer, -0.45 * RACING_FULL_STEER, -0.2 * RACING_FULL_STEER);
    assert_near(input_of(shell)->brake, RACING_FULL_PEDAL / 4.0, 2);
    desk_do(shell, "pad1 axis leftx 0.98");
    assert_int_equal(input_of(shell)->steer, RACING_FULL_STEER);
}

SCRATCH_TEST(each_default_works_one_thing_and_a_pad_is_analogue)
{
    const struct {
        const char *key, *button;
        racing_input input;
    } cases[] = {
        {"Left", NULL, {.steer = -RACING_FULL_STEER}},
        {"D", NULL, {.steer = RACING_FULL_STEER}},
        {"Up", "righttrigger", {.throttle = RACING_FULL_PEDAL}},
        {"S", "lefttrigger", {.brake = RACING_FULL_PEDAL}},
        {"Space", "a", {.handbrake = true}},
        {"E", "b", {.shift_up = true}},
        {"Q", "x", {.shift_down = true}},
        {"T", "dpup", {.reset = true}},
        {"B", "leftshoulder", {0}},
        {"C", "y", {0}},
    };
    for (int on_pad = 0; on_pad < 2; on_pad++) {
        const char *device = on_pad ? "pad1" : "key";
        rp_shell *shell = paddock_open(home, (paddock_plan){0});
        desk_do(shell, on_pad ? "pad1 plug; pad1 tap a" : "key tap W");
        for (int i = 0; i < RP_COUNT(cases); i++) {
            const char *name = on_pad ? cases[i].button : cases[i].key;
            if (!name)
                continue;
            desk_do(shell, "%s press %s", device, name);
            assert_screen(shell, "match");
            assert_memory_equal(input_of(shell), &cases[i].input,
                                offsetof(racing_input, reset) + 1);
            desk_do(shell, "%s release %s", device, name);
        }
        assert_int_equal(shell->camera_choices[0], 1);
        if (on_pad)
            assert_pad_is_analogue(shell);
        desk_do(shell, on_pad ? "pad1 tap dpdown" : "key tap H");
        assert_screen(shell, "how_to_play");
        desk_close(shell);
    }
}

static rp_rumble strongest_rumble(rp_shell *shell, float seconds)
{
    rp_rumble most = {0};
    for (int tick = 0; tick < seconds * RP_TICK_RATE; tick++) {
        paddock_run(shell, RP_TICK);
        rp_rumble now = rp_audio_rumble(shell->audio, 0);
        most = (rp_rumble){rp_max(most.low, now.low), rp_max(most.high, now.high), 0};
    }
    return most;
}

SCRATCH_TEST(a_pad_feels_kerbs_hits_and_gravel_but_not_plain_road)
{
    rp_shell *shell = paddock_open(home, (paddock_plan){.track = "harbour_drift"});
    const racing_world *world = shell->session->stage.world;
    const racing_sample *kerbed = world->course->samples;
    while (kerbed->kerb == 0 || kerbed[4].kerb != kerbed->kerb)
        kerbed++;
    float along = (kerbed - world->course->samples) * world->course->spacing;
    desk_do(shell, "pad1 plug; pad1 tap a; wait 3");
    for (int on_kerb = 0; on_kerb < 2; on_kerb++) {
        float across = on_kerb * kerbed->kerb * (kerbed->half_width - 1.5f);
        paddock_put(shell, 0, (racing_spot){along, across}, 0, 12);
        paddock_run(shell, 0.15f); /* for any change of gear to die away */
        assert_int_equal(strongest_rumble(shell, 0.1f).high > 0.1f, on_kerb);
    }
    paddock_put(shell, 0, (racing_spot){20, 0}, 90, 15);
    assert_true(strongest_rumble(shell, 1).low > 0.7f);

    paddock_start(shell, (paddock_plan){.track = "forest_stage"});
    paddock_run(shell, 3.1f);
    paddock_put(shell, 0, (racing_spot){100, 0}, 0, 20);
    paddock_run(shell, 0.5f);
    assert_between(strongest_rumble(shell, RP_TICK).low, 0.1, 0.4);
    desk_close(shell);
}

SCRATCH_TEST(a_drag_racer_is_told_of_a_red_light_and_of_each_shift)
{
    rp_shell *shell = paddock_open(home, (paddock_plan){"quarter_mile", .cpus = 1});
    desk_do(shell, "pad1 plug; pad1 tap a; pad1 axis righttrigger 1; wait 4");
    racing_hud hud = paddock_hud(shell, 0);
    assert_string_equal(racing_alert_of(&hud).title.text, "False start");
    assert_contains(racing_alert_of(&hud).reason.text, "s before green");

    desk_do(shell, "pad1 axis righttrigger 0; pad1 tap start; wait 4.2");
    const racing_show *show = shell->session->stage.own;
    desk_do(shell, "pad1 press b");
    assert_string_equal(show->logs[0].notes[0].words.text, "Early shift");
    assert_true(rp_audio_rumble(shell->audio, 0).low > 0);
    desk_do(shell, "pad1 release b; pad1 axis righttrigger 1");
    const racing_world *world = shell->session->stage.world;
    while (paddock_racer(shell, 0)->vehicle.rpm < 0.95f * world->entries[0].car.max_rpm) {
        assert_true(shell->session->stage.clock < 20);
        paddock_run(shell, RP_TICK);
    }
    desk_do(shell, "pad1 tap b");
    assert_string_equal(show->logs[0].notes[0].words.text, "Perfect shift");
    desk_close(shell);
}

SCRATCH_TEST(the_title_leads_to_the_grid_and_each_event_has_its_sheet_once)
{
    play(home,
         "0.1 key tap Down\n0.2 key tap Down\n1 dump title.json\n1.1 key tap Return\n1.5 key tap "
         "Tab\n"
         "1.7 dump sheet.json\n1.8 key tap Return\n2 dump race.json\n",
         "rumpus");
    assert_json(home, "title.json", "game", "racing");
    assert_json(home, "sheet.json", "screen", "how_to_play");
    assert_json(home, "race.json", "screen", "match");
    assert_json(home, "race.json", "match.level", "speedway");

    rp_shell *shell = paddock_open(home, (paddock_plan){0});
    shell->explained = false;
    rp_shell_start_match(shell);
    assert_string_equal(rp_how_to_cards(shell)[1].title, "Use the slipstream");
    desk_do(shell, "key tap Return");
    rp_shell_start_match(shell);
    assert_screen(shell, "match");
    rp_shell_start_next_level(shell);
    assert_screen(shell, "how_to_play");
    assert_string_equal(rp_how_to_cards(shell)[1].title, "Start a slide");
    desk_close(shell);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_keyboard_completes_a_lap_of_the_speedway),
        scratch_test(each_default_works_one_thing_and_a_pad_is_analogue),
        scratch_test(a_pad_feels_kerbs_hits_and_gravel_but_not_plain_road),
        scratch_test(a_drag_racer_is_told_of_a_red_light_and_of_each_shift),
        scratch_test(the_title_leads_to_the_grid_and_each_event_has_its_sheet_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
