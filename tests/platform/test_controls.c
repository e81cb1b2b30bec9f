#include "platform/controls.h"
#include "platform/prompt.h"
#include "support/test.h"

enum { JUMP, MOVE, SPRINT, SAVE, POKE, DODGE, CHARGE, SCROLL, GRAB, PAD = 1 };

static const rp_action actions[RP_MAX_ACTIONS] = {
    [JUMP] = {"jump", .keyboard = {"Space"}, .pad = {"a"}},
    [MOVE] = {"move", .keyboard = {"W|A|S|D"}, .pad = {"left stick"}},
    [SPRINT] = {"sprint", .keyboard = {"toggle Left Shift"}, .pad = {NULL}},
    [SAVE] = {"save", .keyboard = {"Left Ctrl + Space"}, .pad = {NULL}},
    [POKE] = {"poke", .keyboard = {"tap F"}, .pad = {NULL}},
    [DODGE] = {"dodge", .keyboard = {"double F"}, .pad = {NULL}},
    [CHARGE] = {"charge", .keyboard = {"hold F"}, .pad = {NULL}},
    [SCROLL] = {"scroll", .keyboard = {"repeat Down"}, .pad = {NULL}},
    [GRAB] = {"grab", .keyboard = {"Q", "mouse left"}, .pad = {"lefttrigger"}},
};

typedef struct rig {
    rp_devices devices;
    rp_controls controls;
    double now;
    int presses[RP_MAX_ACTIONS];
} rig;

static void set_up(rig *desk, int device)
{
    rp_bindings bindings;
    memset(desk, 0, sizeof *desk);
    assert_true(rp_bindings_make(&bindings, actions, NULL));
    desk->devices.list[PAD].family = RP_FAMILY_PLAYSTATION;
    rp_controls_init(&desk->controls, &bindings, &desk->devices, device);
}

static void set(rig *desk, const char *name, float value)
{
    int device = desk->controls.device;
    desk->devices.list[device].values[rp_source_named(name, device == PAD)] = value;
    rp_controls_update(&desk->controls, desk->now);
}

static void wait_frames(rig *desk, int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        desk->now += 0.01;
        rp_controls_begin_frame(&desk->controls, desk->now, 0.01f);
        for (int action = 0; action < RP_MAX_ACTIONS; action++)
            desk->presses[action] += rp_pressed(&desk->controls, action);
    }
}

static void hold_for(rig *desk, const char *name, int frames)
{
    set(desk, name, 1);
    wait_frames(desk, frames);
    set(desk, name, 0);
}

static bool next_tick_holds(rig *desk, int action)
{
    rp_controls_begin_tick(&desk->controls);
    return rp_held(&desk->controls, action);
}

TEST(taps_between_two_ticks_all_reach_the_rules)
{
    rig desk;
    set_up(&desk, RP_KEYBOARD);
    hold_for(&desk, "Space", 0);
    hold_for(&desk, "Space", 0);
    hold_for(&desk, "W", 0);
    assert_true(next_tick_holds(&desk, JUMP));
    assert_true(rp_tilt(&desk.controls, MOVE).y == 1);
    assert_false(next_tick_holds(&desk, JUMP));
    assert_true(rp_tilt(&desk.controls, MOVE).y == 0);
    assert_true(next_tick_holds(&desk, JUMP));
    assert_false(next_tick_holds(&desk, JUMP));
    assert_false(next_tick_holds(&desk, JUMP));
}

TEST(a_release_between_two_ticks_reaches_them_too)
{
    rig desk;
    set_up(&desk, RP_KEYBOARD);
    set(&desk, "Space", 1);
    assert_true(next_tick_holds(&desk, JUMP));
    set(&desk, "Space", 0);
    set(&desk, "Space", 1);
    assert_false(next_tick_holds(&desk, JUMP));
    assert_true(next_tick_holds(&desk, JUMP));
    assert_true(next_tick_holds(&desk, JUMP));
}

TEST(a_stick_has_a_round_dead_zone_and_reaches_one)
{
    rig desk;
    set_up(&desk, PAD);
    set(&desk, "+leftx", 0.15f);
    rp_controls_begin_tick(&desk.controls);
    assert_true(rp_tilt(&desk.controls, MOVE).x == 0);
    set(&desk, "+leftx", 1);
    set(&desk, "-lefty", 1);
    rp_controls_begin_tick(&desk.controls);
    assert_near(rp_tilt(&desk.controls, MOVE).x, sqrtf(0.5f), 1e-6);
    assert_near(rp_tilt(&desk.controls, MOVE).y, sqrtf(0.5f), 1e-6);
}

TEST(a_trigger_that_trembles_half_way_presses_once)
{
    rig desk;
    set_up(&desk, PAD);
    for (int i = 0; i < 10; i++) {
        set(&desk, "lefttrigger", i % 2 ? 0.52f : 0.48f);
        wait_frames(&desk, 1);
    }
    assert_int_equal(desk.presses[GRAB], 1);
}

TEST(a_toggle_stays_on_until_the_next_press)
{
    rig desk;
    set_up(&desk, RP_KEYBOARD);
    hold_for(&desk, "Left Shift", 2);
    assert_true(next_tick_holds(&desk, SPRINT) && next_tick_holds(&desk, SPRINT));
    hold_for(&desk, "Left Shift", 2);
    assert_false(next_tick_holds(&desk, SPRINT));
}

TEST(a_modifier_silences_the_plain_binding)
{
    rig desk;
    set_up(&desk, RP_KEYBOARD);
    set(&desk, "Left Ctrl", 1);
    hold_for(&desk, "Space", 2);
    assert_true(desk.presses[SAVE] == 1 && desk.presses[JUMP] == 0);
    set(&desk, "Left Ctrl", 0);
    hold_for(&desk, "Space", 2);
    assert_true(desk.presses[SAVE] == 1 && desk.presses[JUMP] == 1);
}

TEST(only_one_of_tap_double_and_hold_fires)
{
    const struct {
        int first, second, fires;
    } cases[] = {{5, 0, POKE}, {5, 5, DODGE}, {50, 0, CHARGE}};
    for (int i = 0; i < 3; i++) {
        rig desk;
        set_up(&desk, RP_KEYBOARD);
        hold_for(&desk, "F", cases[i].first);
        wait_frames(&desk, 5);
        if (cases[i].second)
            hold_for(&desk, "F", cases[i].second);
        wait_frames(&desk, 50);
        for (int action = POKE; action <= CHARGE; action++)
            assert_int_equal(desk.presses[action], action == cases[i].fires);
    }
}

TEST(a_held_direction_repeats_after_a_pause)
{
    rig desk;
    set_up(&desk, RP_KEYBOARD);
    set(&desk, "Down", 1);
    wait_frames(&desk, 38);
    assert_int_equal(desk.presses[SCROLL], 1);
    wait_frames(&desk, 32);
    assert_int_equal(desk.presses[SCROLL], 4);
}

TEST(a_flushed_button_does_nothing_until_it_is_pressed_again)
{
    rig desk;
    set_up(&desk, PAD);
    set(&desk, "a", 1);
    rp_controls_flush(&desk.controls);
    wait_frames(&desk, 5);
    assert_false(next_tick_holds(&desk, JUMP));
    set(&desk, "a", 0);
    set(&desk, "a", 1);
    assert_true(next_tick_holds(&desk, JUMP));
}

static rp_prompt prompt_for_grab(const rig *desk)
{
    rp_prompt prompts[RP_MAX_PROMPTS];
    assert_int_equal(rp_prompts_of(rp_controls_binding(&desk->controls, "grab", 4),
                                   rp_controls_family(&desk->controls), prompts),
                     1);
    return prompts[0];
}

TEST(prompts_follow_the_device_in_hand)
{
    rig desk;
    set_up(&desk, PAD);
    rp_prompt prompt = prompt_for_grab(&desk);
    assert_string_equal(prompt.label, "L2");
    desk.devices.list[PAD].family = RP_FAMILY_SWITCH;
    prompt = prompt_for_grab(&desk);
    assert_string_equal(prompt.label, "ZL");
    desk.controls.device = RP_KEYBOARD;
    prompt = prompt_for_grab(&desk);
    assert_string_equal(prompt.label, "Q");
    desk.devices.pointer.captured = true;
    assert_int_equal(prompt_for_grab(&desk).shape, RP_PROMPT_MOUSE);
}

TEST(a_binding_that_no_device_has_is_named)
{
    rp_bindings bindings;
    rp_error error;
    assert_false(rp_bindings_make(
        &bindings, (const rp_action[RP_MAX_ACTIONS]){{"jump", .keyboard = {"Spcae"}, .pad = {"a"}}},
        &error));
    assert_contains(error.message, "\"jump\" is bound to \"Spcae\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(taps_between_two_ticks_all_reach_the_rules),
        cmocka_unit_test(a_release_between_two_ticks_reaches_them_too),
        cmocka_unit_test(a_stick_has_a_round_dead_zone_and_reaches_one),
        cmocka_unit_test(a_trigger_that_trembles_half_way_presses_once),
        cmocka_unit_test(a_toggle_stays_on_until_the_next_press),
        cmocka_unit_test(a_modifier_silences_the_plain_binding),
        cmocka_unit_test(only_one_of_tap_double_and_hold_fires),
        cmocka_unit_test(a_held_direction_repeats_after_a_pause),
        cmocka_unit_test(a_flushed_button_does_nothing_until_it_is_pressed_again),
        cmocka_unit_test(prompts_follow_the_device_in_hand),
        cmocka_unit_test(a_binding_that_no_device_has_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
