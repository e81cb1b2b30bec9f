/* Flight sticks, wheels, pedals and fingers, through the real shell. */
#include "base/text.h"
#include "racing_couch/paddock.h"
#include "shell/couch/seating.h"
#include "shell/lobby/rows.h"

static const racing_input *input_of(const rp_shell *shell)
{
    return shell->session->panes[0].input;
}

static void assert_input(const rp_shell *shell, float steer, float throttle, float brake)
{
    assert_near(input_of(shell)->steer, steer * RACING_FULL_STEER, 0.05 * RACING_FULL_STEER);
    assert_near(input_of(shell)->throttle, throttle * RACING_FULL_PEDAL, 0.05 * RACING_FULL_PEDAL);
    assert_near(input_of(shell)->brake, brake * RACING_FULL_PEDAL, 0.05 * RACING_FULL_PEDAL);
}

static void choose(rp_shell *shell, const char *device, const char *label)
{
    const rp_menu *menu = &shell->menu;
    for (int tries = 0; strcmp(menu->items[menu->cursor].label.text, label) != 0; tries++) {
        assert_true(tries < menu->count);
        desk_do(shell, "%s tap hat down", device);
    }
    desk_do(shell, "%s tap button 1", device);
}

typedef struct axis {
    const char *name; /* as a script has it */
    float rest, full;
} axis;

static void move(rp_shell *shell, axis moved, float share)
{
    desk_do(shell, "%s %f", moved.name, rp_mix(moved.rest, moved.full, share));
}

/* While another axis of the wheel jitters. */
static void sweep(rp_shell *shell, axis moved, float from, float to)
{
    for (int step = 1; step <= 4; step++) {
        move(shell, moved, rp_mix(from, to, step / 4.0f));
        desk_do(shell, "wheel1 axis 6 %f", step % 2 ? 0.04 : -0.04);
    }
    desk_do(shell, "wait 0.6");
}

typedef struct seat_rig {
    const char *plugs;
    axis right, gas, brake;
    const char *waking; /* what it reports as it is first touched */
} seat_rig;

static const seat_rig RIGS[] = {
    /* Pedals on the wheel's plug, that rest at their maximum. */
    {"wheel1 plug 0 1 1",
     {"wheel1 axis 1", 0, 1},
     {"wheel1 axis 2", 1, -1},
     {"wheel1 axis 3", 1, -1},
     ""},
    /* The same, but they read as fully down until anything moves. */
    {"wheel1 plug 0 -1 -1",
     {"wheel1 axis 1", 0, 1},
     {"wheel1 axis 2", 1, -1},
     {"wheel1 axis 3", 1, -1},
     "wheel1 axis 2 1; wheel1 axis 3 1; wait 0.7"},
    /* Inverted steering, and half-range pedals on a plug of their own. */
    {"wheel1 plug; pedals1 plug 0 -1",
     {"wheel1 axis 4", 0, -1},
     {"pedals1 axis 1", 0, 1},
     {"pedals1 axis 2", -1, 0},
     ""},
    /* Half-range steering, and both pedals on one axis. */
    {"wheel1 plug 0.5",
     {"wheel1 axis 1", 0.5f, 1},
     {"wheel1 axis 2", 0, -1},
     {"wheel1 axis 2", 0, 1},
     ""},
    /* Pedals that read as the middle until they are touched, on a plug that has buttons. */
    {"wheel1 plug; stick1 plug",
     {"wheel1 axis 1", 0, 1},
     {"stick1 axis 1", 1, -1},
     {"stick1 axis 2", -1, 1},
     ""},
};

static void set_up(rp_shell *shell, const seat_rig *rig)
{
    desk_do(shell, "%s; wheel1 tap button 9", rig->plugs);
    choose(shell, "wheel1", "Set up a wheel or stick");
    assert_screen(shell, "wheel");
    desk_do(shell, "wait 0;%s", rig->waking);
    sweep(shell, rig->right, 0, -1);
    sweep(shell, rig->right, -1, 1);
    sweep(shell, rig->right, 1, 0);
    for (int pedal = 0; pedal < 2; pedal++) {
        assert_int_equal(shell->wheels.calibration.step, RP_DUTY_GAS + pedal);
        sweep(shell, pedal ? rig->brake : rig->gas, 0, 1);
        sweep(shell, pedal ? rig->brake : rig->gas, 1, 0);
    }
    assert_int_equal(shell->wheels.calibration.step, RP_DUTIES);
    desk_do(shell, "wheel1 tap button 1; wheel1 tap button 2");
    assert_screen(shell, "match");
}

static void lose_and_regain_pedals(rp_shell *shell, const seat_rig *rig)
{
    desk_do(shell, "pedals1 unplug");
    assert_screen(shell, "pause");
    assert_int_equal(rp_seating_first_cut_off(shell), 0);
    assert_contains(rp_seating_loss(shell, 0).text, "'s pedals are unplugged");
    desk_do(shell, "wheel1 tap button 2");
    assert_input(shell, 0, 0, 0);
    desk_do(shell, "pedals1 plug 0 -1");
    assert_int_equal(rp_seating_first_cut_off(shell), RP_NO_SEAT);
    move(shell, rig->gas, 1);
    assert_input(shell, 0, 1, 0);
    desk_do(shell, "pedals1 unplug");
}

SCRATCH_TEST(every_kind_of_wheel_and_pedals_is_set_up_and_then_drives)
{
    rp_shell *shell = paddock_open(home, (paddock_plan){.track = "quarter_mile"});
    for (const seat_rig *rig = RIGS; rig < RIGS + RP_COUNT(RIGS); rig++) {
        set_up(shell, rig);
        assert_input(shell, 0, 0, 0);
        assert_true(input_of(shell)->is_direct);
        move(shell, rig->right, -0.25f);
        move(shell, rig->brake, 1);
        assert_input(shell, -0.5f, 0, 1);
        move(shell, rig->brake, 0);
        move(shell, rig->right, 0.25f);
        move(shell, rig->gas, 0.5f);
        assert_input(shell, 0.5f, 0.48f, 0);

        move(shell, rig->gas, 0);
        move(shell, rig->right, 0);
        desk_do(shell, "wait %f", rp_max(-shell->session->stage.clock, 0) + 0.1);
        move(shell, rig->gas, 1);
        desk_do(shell, "wait 1");
        assert_true(rp_vehicle_speed(&paddock_racer(shell, 0)->vehicle) > 2);
        if (strstr(rig->plugs, "stick1"))
            desk_do(shell, "stick1 tap button 1; stick1 unplug");
        if (strstr(rig->plugs, "pedals1")) {
            lose_and_regain_pedals(shell, rig);
        }
        assert_int_equal(shell->couch.player_count, 1);
        desk_do(shell, "wheel1 unplug");
        assert_screen(shell, "pause");
        paddock_start(shell, (paddock_plan){.track = "quarter_mile"});
    }
    desk_close(shell);

    /* The last one comes back from its file, and pedals that read as half down are released. */
    assert_json(home, "wheels.json", "version", "1");
    shell = paddock_open(home, (paddock_plan){.track = "quarter_mile"});
    desk_do(shell, "stick1 plug; wheel1 plug; stick1 tap button 1; wheel1 tap button 1");
    assert_input(shell, 0, 0, 0);
    desk_do(shell, "stick1 axis 1 -1; wheel1 axis 1 0.25");
    assert_input(shell, 0.5f, 1, 0);
    desk_change(shell, "Wheel sensitivity", "Left", 4);
    desk_do(shell, "key tap Escape; wait 0.1");
    assert_input(shell, 0.25f, 1, 0);
    desk_close(shell);
}

static void go_to_title(rp_shell *shell)
{
    rp_text_copy(shell->choices.picks.level, sizeof shell->choices.picks.level, "quarter_mile");
    shell->choices.picks.fields[RACING_MODE_RACE] = 2;
    shell->explained = false;
    rp_couch_reset(&shell->couch, 0);
    rp_shell_go_to_title(shell);
}

static void run_the_strip(rp_shell *shell, const char *gas, const char *shift)
{
    const racing_world *world = shell->session->stage.world;
    desk_do(shell, "wait %f; %s", rp_max(-shell->session->stage.clock, 0) + 0.1, gas);
    while (shell->screen == &rp_match_screen) {
        const rp_vehicle *vehicle = &paddock_racer(shell, 0)->vehicle;
        assert_true(shell->session->stage.clock < 40);
        if (vehicle->rpm > 0.9f * world->entries[0].car.max_rpm)
            desk_do(shell, "%s", shift);
        paddock_run(shell, 0.3f);
    }
    assert_screen(shell, "results");
    assert_true(shell->session->standings.seats[0].finished);
}

SCRATCH_TEST(a_flight_stick_plays_from_the_title_to_the_results)
{
    rp_shell *shell =
        desk_open(home, (desk_desc){&racing_view, .in_lobby = true, .quality_flag = true});
    go_to_title(shell);
    desk_do(shell, "stick1 plug 0 0 1; stick1 tap trigger");
    assert_screen(shell, "lobby");
    desk_do(shell, "stick1 axis 2 -1; stick1 axis 2 0; stick1 tap trigger");
    assert_screen(shell, "how_to_play");
    desk_do(shell, "stick1 tap trigger");
    desk_do(shell,
            "stick1 axis 1 -1; stick1 axis 2 1; stick1 press trigger; stick1 press button 5");
    assert_input(shell, -1, 0, 1);
    assert_true(input_of(shell)->handbrake && input_of(shell)->shift_down &&
                !input_of(shell)->is_direct);
    desk_do(shell, "stick1 press hat left; stick1 press button 3; stick1 tap button 2");
    assert_true(rp_tilt(shell->couch.players, RACING_ACTION_LOOK_ROUND).x < -0.9f);
    assert_true(rp_held(shell->couch.players, RACING_ACTION_LOOK_BACK));
    assert_int_equal(shell->camera_choices[0], 1);

    desk_do(shell, "stick1 unplug; stick1 plug 0 0 1");
    assert_screen(shell, "pause");
    choose(shell, "stick1", "Resume");
    run_the_strip(shell, "stick1 axis 2 -1", "stick1 tap button 6");
    desk_do(shell, "stick1 tap trigger");
    assert_screen(shell, "results");
    desk_do(shell, "wait 1.3; stick1 tap trigger; stick1 axis 2 0");
    assert_screen(shell, "match");

    /* Its lever becomes the gas, and pulling back still brakes. */
    desk_do(shell, "stick1 tap button 9");
    choose(shell, "stick1", "Set up a wheel or stick");
    desk_do(shell,
            "key tap Backspace; stick1 axis 3 -1; stick1 axis 3 1; wait 0.6; stick1 tap button 2");
    desk_do(shell, "stick1 tap trigger");
    choose(shell, "stick1", "Controls");
    desk_do(shell,
            "stick1 tap hat down; stick1 tap trigger; stick1 tap button 7; stick1 tap button 2");
    assert_json(home, "racing_controls.json", "player1.steer_left.joystick.0", "button 7");
    desk_do(shell, "stick1 tap button 2; stick1 axis 3 -1; stick1 axis 2 1; stick1 press button 7");
    assert_input(shell, -1, 1, 1);
    desk_close(shell);
}

/* At a share of the safe area. */
static rp_label touch(const rp_shell *shell, const char *step, rp_vec2 at)
{
    float margin = shell->settings.graphics.safe_margin / 100.0f;
    return rp_label_of("%s %f %f", step, rp_mix(margin, 1 - margin, at.x) * DESK_WIDTH,
                       rp_mix(margin, 1 - margin, at.y) * DESK_HEIGHT);
}

static rp_label tap(const rp_shell *shell, rp_vec2 at)
{
    return rp_label_of("%s; %s", touch(shell, "finger down", at).text,
                       touch(shell, "finger up", at).text);
}

static void tap_box(rp_shell *shell, rp_rect box, float across)
{
    rp_vec2 at = {(box.x + across * box.width) / shell->area.width,
                  rp_rect_centre(box).y / shell->area.height};
    desk_do(shell, "%s", tap(shell, at).text);
}

static void tap_item(rp_shell *shell, const char *label)
{
    rp_rect row = shell->menu.area;
    row.height /= shell->menu.count;
    for (int i = 0; strcmp(shell->menu.items[i].label.text, label) != 0; i++) {
        assert_true(i + 1 < shell->menu.count);
        row.y += row.height;
    }
    tap_box(shell, row, 0.5f);
}

static bool has_black_edge(rp_shell *shell)
{
    rp_picture picture = rp_shell_capture(shell);
    int sum = 0;
    for (int i = 0; i < DESK_WIDTH; i++)
        sum += picture.pixels[i];
    rp_picture_free(&picture);
    return sum == 0;
}

SCRATCH_TEST(fingers_play_from_the_title_to_the_results_within_a_safe_margin)
{
    const rp_vec2 pause = {0.955f, 0.42f}, gear_up = {0.23f, 0.42f}, gas = {0.9f, 0.9f};
    rp_shell *shell =
        desk_open(home, (desk_desc){&racing_view, .in_lobby = true, .quality_flag = true});
    go_to_title(shell);
    desk_do(shell, "wait 0.1");
    tap_item(shell, "Play");
    assert_true(rp_lobby_is_touched(shell, 0));
    rp_rows rows;
    rp_lobby_rows(shell, 0, &rows);
    tap_box(shell, rows.list[rows.count - 1].box, 0.5f);
    assert_screen(shell, "how_to_play");
    desk_do(shell, "%s", tap(shell, gas).text);

    desk_do(shell, "finger2 down 80 170; finger3 down 200 170; finger2 move 2 170");
    assert_input(shell, -1, 0, 1);
    desk_do(shell, "finger2 move 250 170; finger4 down 300 170");
    assert_input(shell, 1, 1, 1);
    desk_do(shell, "finger2 up 250 170; finger4 up 300 170; %s", tap(shell, pause).text);
    desk_do(shell, "finger3 up 160 90"); /* over the menu, which it did not come down on */
    assert_screen(shell, "pause");
    assert_false(has_black_edge(shell));
    tap_item(shell, "Settings");
    tap_box(shell, shell->sheet.tabs.box, 0.85f);
    for (int i = 0; i < 10; i++)
        tap_box(shell, rp_sheet_row(&shell->sheet, shell->sheet.row_count - 1), 0.95f);
    assert_int_equal(shell->settings.graphics.safe_margin, 10);
    assert_true(has_black_edge(shell));
    tap_box(shell, shell->sheet.footer.box, 0.95f);
    tap_item(shell, "Resume");
    assert_input(shell, 0, 0, 0);

    run_the_strip(shell, touch(shell, "finger2 down", gas).text, tap(shell, gear_up).text);
    assert_false(shell->couch.devices.pointer.captured);
    desk_do(shell, "wait 1.3");
    tap_item(shell, "Race again");
    assert_screen(shell, "match");
    desk_close(shell);
}

static float force_of(const rp_shell *shell)
{
    return shell->couch.devices.joysticks.list[0].force;
}

/* On the straight, turned so far to the left of the way that it goes. */
static racing_racer *put(rp_shell *shell, float degrees)
{
    const racing_world *world = shell->session->stage.world;
    racing_spot spot = paddock_racer(shell, 0)->spot;
    spot.along = world->course->start + 20;
    spot.across = 0;
    return paddock_put(shell, 0, spot, degrees, 25);
}

static float force_when_turned(rp_shell *shell, float turn)
{
    desk_do(shell, "wheel1 axis 1 %f; wait 0.2", turn);
    put(shell, 0);
    paddock_run(shell, 0.15f);
    return force_of(shell);
}

/* The least and the most in a second of that shown state. */
static rp_vec2 range_of_force(const rp_stage *stage)
{
    racing_show *show = stage->own;
    rp_vec2 range = {1, -1};
    for (int frame = 0; frame < RP_TICK_RATE; frame++) {
        show->age += RP_TICK;
        float force = racing_wheel_force(stage, 0);
        range = (rp_vec2){rp_min(range.x, force), rp_max(range.y, force)};
    }
    return range;
}

static void assert_road_and_harm_are_felt(rp_shell *shell)
{
    const rp_stage *stage = &shell->session->stage;
    racing_state *shown = shell->session->shown_state;
    rp_wheel *wheel = &shown->racers[0].vehicle.wheels[RP_FRONT_RIGHT], sound = *wheel;
    rp_vec2 smooth = range_of_force(stage);
    assert_near(smooth.x, smooth.y, 0.001);
    wheel->ground = RP_GROUND_GRAVEL;
    rp_vec2 loose = range_of_force(stage);
    assert_true(loose.x < -0.02f && loose.y > 0.02f);
    for (int is_flat = 0; is_flat < 2; is_flat++) {
        *wheel = sound;
        wheel->tyre.air = !is_flat;
        wheel->tyre.bend = !is_flat;
        rp_vec2 harmed = range_of_force(stage);
        assert_true(harmed.x > 0.03f && harmed.y > harmed.x + 0.1f);
    }
    *wheel = sound;
    rp_vehicle *vehicle = &shown->racers[0].vehicle; /* with its tail out to the right */
    vehicle->velocity = rp_rotate(vehicle->pose.rotation, rp_v3(8, 0, -20));
    assert_true(range_of_force(stage).x > 0.1f);
}

SCRATCH_TEST(a_kerb_shakes_a_wheel)
{
    rp_shell *shell = paddock_open(home, (paddock_plan){.track = "harbour_drift"});
    const racing_world *world = shell->session->stage.world;
    paddock_run(shell, 0.1f - shell->session->stage.clock);
    racing_spot spot = paddock_racer(shell, 0)->spot;
    for (spot.along = 0; racing_course_at(world->course, spot.along).kerb == 0; spot.along++)
        assert_true(spot.along < 2000);
    spot.along += 3;
    for (int is_on = 0; is_on < 2; is_on++) {
        racing_sample road = racing_course_at(world->course, spot.along);
        spot.across = is_on * road.kerb * (road.half_width - RACING_KERB_WIDTH);
        paddock_put(shell, 0, spot, 0, 25);
        paddock_run(shell, 3 * RP_TICK);
        rp_vec2 range = range_of_force(&shell->session->stage);
        assert_int_equal(range.y - range.x > 0.1f, is_on);
    }
    desk_close(shell);
}

SCRATCH_TEST(a_wheel_pushes_back_as_the_front_tyres_do_and_only_while_driving)
{
    rp_shell *shell = paddock_open(home, (paddock_plan){.track = "quarter_mile"});
    desk_do(shell, "wheel1 plug; wheel1 tap button 1");
    assert_contains(shell->toasts.list[shell->toasts.count - 1].text, "set up the pedals");
    desk_do(shell, "wheel1 tap button 9; wait 0.3");
    for (int i = 0; i < shell->toasts.count; i++)
        assert_null(strstr(shell->toasts.list[i].text, "set up the pedals"));
    desk_do(shell, "wheel1 tap button 2");
    paddock_run(shell, 0.1f - shell->session->stage.clock);
    assert_near(force_when_turned(shell, 0), 0, 0.01);
    float gripping = force_when_turned(shell, 0.08f), sliding = force_when_turned(shell, 0.4f);
    assert_between(gripping, -0.5, -0.1);
    assert_between(sliding, 0.7 * gripping, -0.03);
    assert_true(force_when_turned(shell, -0.08f) > 0.1f);

    force_when_turned(shell, 0);
    assert_road_and_harm_are_felt(shell);

    put(shell, 40); /* into the wall */
    float hardest = 0;
    for (int frame = 0; frame < RP_TICK_RATE; frame++) {
        paddock_run(shell, RP_TICK);
        hardest = rp_max(hardest, fabsf(force_of(shell)));
    }
    assert_between(hardest, 0.3, 0.5);

    paddock_start(shell, (paddock_plan){.track = "quarter_mile"});
    desk_do(shell, "wait %f", 0.1 - shell->session->stage.clock);
    force_when_turned(shell, 0.08f);
    desk_change(shell, "Reverse the force", "Return", 1);
    assert_true(force_of(shell) == 0);
    desk_change(shell, "Force feedback", "Left", 5);
    desk_do(shell, "key tap Escape");
    assert_near(force_of(shell), 0, 0.03);
    desk_do(shell, "wheel1 axis 1 0; wait 1");
    assert_near(force_when_turned(shell, 0.08f), -gripping / 2, 0.03);
    desk_close(shell);
}

SCRATCH_TEST(a_game_without_bindings_for_a_joystick_gives_it_the_pads)
{
    rp_shell *shell = desk_open(home, (desk_desc){.quality_flag = true});
    desk_do(shell, "stick1 plug; stick1 tap button 12; stick1 tap button 2; stick1 axis 2 -1");
    assert_screen(shell, "match");
    const rp_controls *controls = &shell->couch.players[0];
    int move = rp_controls_binding(controls, "move", strlen("move"))->action;
    assert_near(rp_tilt(controls, move).y, 1, 0.01);
    desk_close(shell);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_kind_of_wheel_and_pedals_is_set_up_and_then_drives),
        scratch_test(a_flight_stick_plays_from_the_title_to_the_results),
        scratch_test(fingers_play_from_the_title_to_the_results_within_a_safe_margin),
        scratch_test(a_wheel_pushes_back_as_the_front_tyres_do_and_only_while_driving),
        scratch_test(a_kerb_shakes_a_wheel),
        scratch_test(a_game_without_bindings_for_a_joystick_gives_it_the_pads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
