/* A mouse, a pad and fingers, through the real shell. Steps are in pixels, each of four points. */
#include "command/hud_layout.h"
#include "pointing/drill.h"
#include "settings/desk.h"
#include "shell/loop.h"

enum { POINTS = 4 };

#define assert_at(point, pixel_x, pixel_y) \
    assert_true(rp_distance2d(point, (rp_vec2){POINTS * (pixel_x), POINTS * (pixel_y)}) < 0.1f)

static rp_shell *shell;
static drill_own *own;
static drill_notes *notes;

static void open_drill(scratch *home, int players)
{
    shell =
        desk_open(home, (desk_desc){.view = &drill_view, .players = players, .quality_flag = true});
    own = shell->session->stage.own;
    notes = own->notes;
}

static int world_deeds(const drill_notes *of)
{
    return of->clicks + of->contexts + of->boxes + of->openings + of->items;
}

/* "160 170" */
static rp_label tile_at(int tile, bool is_touch)
{
    rp_hud_layout layout = rp_hud_lay_out(&own->hud, shell->session->panes[0].area, is_touch);
    rp_vec2 middle = rp_rect_centre(layout.tiles[tile]);
    return rp_label_of("%.0f %.0f", middle.x / POINTS, middle.y / POINTS);
}

SCRATCH_TEST(a_mouse_clicks_boxes_orders_and_scrolls_and_stays_free)
{
    open_drill(home, 1);
    desk_do(shell, "mouse move 200 60; mouse press left; mouse move 202 61; mouse release left");
    assert_true(notes->clicks == 1 && notes->double_clicks == 0 && !notes->latest.is_reticle);
    assert_at(notes->last_deed.pointer, 202, 61);
    desk_do(shell, "mouse tap left; wait 0.5; mouse tap left");
    assert_true(notes->clicks == 3 && notes->double_clicks == 1);

    desk_do(shell, "mouse press left; mouse move 198 60; wait 0.7");
    assert_true(notes->latest.is_boxing && notes->openings == 0);
    desk_do(shell, "mouse move 150 100; mouse release left");
    assert_true(notes->boxes == 1 && notes->clicks == 3);
    assert_at(((rp_vec2){notes->last_deed.box.x, notes->last_deed.box.y}), 150, 61);
    assert_at(((rp_vec2){notes->last_deed.box.width, notes->last_deed.box.height}), 52, 39);

    desk_do(shell, "key press Left Ctrl; key press Left Shift; mouse tap right; key tap H");
    assert_true(notes->contexts == 1 && notes->last_deed.force && notes->last_deed.queue);
    assert_int_equal(notes->holds, 1);
    desk_do(shell, "mouse scroll -2");
    assert_between(notes->zoomed, 0.23, 0.25);
    assert_false(shell->couch.devices.pointer.captured);
    desk_close(shell);
}

SCRATCH_TEST(nothing_is_lost_or_misplaced_within_one_frame)
{
    open_drill(home, 1);
    rp_script script;
    assert_true(rp_script_load(
        &script,
        scratch_write(home, "frame.txt",
                      "0 mouse move 100 50\n0 mouse press left\n0 mouse move 140 90\n"
                      "0 mouse release left\n0 mouse tap left\n0 mouse tap left\n"
                      "0 key press Tab\n0 mouse move 170 90\n0 key release Tab\n"
                      "0 key press Left Ctrl\n0 mouse tap right\n0 key release Left Ctrl\n"
                      "0 mouse move 250 20\n"),
        NULL));
    rp_loop_run_script(shell, &script);
    rp_script_free(&script);
    desk_do(shell, "wait 0.2");
    assert_true(notes->boxes == 1 && notes->clicks == 2 && notes->double_clicks == 1);
    assert_true(notes->items == 1 && notes->contexts == 1 && notes->last_deed.force);
    assert_at(notes->last_deed.pointer, 170, 90);
    assert_at(notes->latest.pointer, 250, 20);
    desk_close(shell);
}

SCRATCH_TEST(a_press_on_the_hud_never_reaches_the_world)
{
    open_drill(home, 1);
    desk_do(shell, "mouse move 20 15; mouse tap left; mouse tap right; mouse press left; wait 0.7;"
                   "mouse move 200 90; mouse release left");
    desk_do(shell, "mouse move %s; mouse tap right; mouse press left; wait 0.7; mouse release left",
            tile_at(1, false).text);
    assert_true(notes->buttons == 1 && notes->last_deed.button == 1 && notes->latest.is_on_hud);
    desk_do(shell, "mouse press left; mouse move 200 90; mouse release left");
    desk_do(shell, "mouse move %s; mouse tap left", tile_at(2, false).text); /* it is off */
    desk_do(shell, "finger down %s; finger up %s", tile_at(3, true).text, tile_at(3, true).text);
    assert_true(notes->buttons == 2 && notes->last_deed.button == 3);
    own->hud.own_cards[0] = (rp_rect){1000, 16, 264, 96};
    desk_do(shell, "finger down 280 15; finger up 280 15");
    assert_int_equal(world_deeds(notes), 0);
    desk_close(shell);
}

SCRATCH_TEST(the_wheel_keeps_its_target_and_can_be_called_off)
{
    open_drill(home, 1);
    desk_do(shell,
            "mouse move 200 80; mouse press middle; mouse move 230 80; mouse release middle");
    assert_int_equal(notes->last_deed.wheel_item, 2);
    assert_at(notes->last_deed.wheel_target, 200, 80);
    desk_do(shell, "mouse move 200 80; mouse press left; wait 0.35");
    assert_false(notes->latest.is_wheel_open);
    desk_do(shell, "wait 0.1; mouse move 200 110; mouse release left");
    assert_true(notes->items == 2 && notes->last_deed.wheel_item == 4 && notes->clicks == 0);

    desk_do(shell, "key press Tab; mouse move 200 60; mouse move 201 112; key release Tab");
    desk_do(shell, "key press Tab; mouse move 200 60; mouse tap right; key release Tab");
    desk_do(shell,
            "key press Tab; mouse move 200 20; key tap Escape; key release Tab; key tap Escape");
    assert_screen(shell, "match");
    own->hud.wheel[4].is_off = true;
    desk_do(shell, "mouse move 200 80; key press Tab; mouse move 200 110; key release Tab");
    assert_true(notes->openings == 6 && notes->items == 2 && notes->contexts == 0);

    /* In a corner it is drawn further in, and the pointer starts on an item without picking it. */
    desk_do(shell, "mouse move 318 2; key tap Tab");
    assert_int_equal(notes->items, 2);
    desk_do(shell, "key press Tab; mouse move 305 45; key release Tab");
    assert_true(notes->items == 3 && notes->last_deed.wheel_item == 2);
    assert_at(notes->last_deed.wheel_target, 318, 2);
    desk_close(shell);
}

SCRATCH_TEST(a_captured_mouse_is_a_reticle_and_picks_by_its_motion)
{
    open_drill(home, 1);
    desk_do(shell, "key tap V; mouse move 20 15; mouse tap left");
    assert_true(shell->couch.devices.pointer.captured && notes->last_deed.is_reticle);
    assert_at(notes->last_deed.pointer, 160, 90);
    assert_int_equal(
        rp_controls_binding(shell->couch.players, "wheel", strlen("wheel"))->sources[0],
        SDL_SCANCODE_TAB);
    desk_do(shell, "key press Tab; mouse move 900 15; mouse move 700 15; key release Tab");
    assert_int_equal(notes->last_deed.wheel_item, 6);
    desk_do(shell, "key tap Escape");
    assert_false(shell->couch.devices.pointer.captured);
    desk_do(shell, "key tap Escape; wait 0.1");
    assert_true(shell->couch.devices.pointer.captured);
    desk_do(shell, "key tap V");
    assert_false(shell->couch.devices.pointer.captured);
    desk_close(shell);
}

static void flick(double reach, const char *then)
{
    desk_do(shell,
            "pad1 press leftshoulder; pad1 axis rightx %g; pad1 axis rightx 0; %s;"
            "pad1 release leftshoulder",
            reach, then);
}

SCRATCH_TEST(a_pad_flicks_cancels_grows_a_box_and_may_use_the_mouse)
{
    open_drill(home, 1);
    desk_do(shell, "pad1 plug; pad1 tap a; pad1 axis lefttrigger 0.42; pad1 tap rightshoulder");
    assert_true(notes->clicks == 1 && notes->contexts == 1 && notes->last_deed.force);
    assert_at(notes->last_deed.pointer, 160, 90);

    flick(0.4, "wait 0");
    flick(1.0, "pad1 tap b");
    assert_int_equal(notes->items, 0);
    flick(-0.5, "wait 0.3");
    assert_true(notes->items == 1 && notes->last_deed.wheel_item == 6);

    desk_do(shell, "pad1 press a; wait 0.4");
    float width = notes->latest.box.width;
    desk_do(shell, "wait 0.3; pad1 release a");
    assert_true(notes->boxes == 1 && notes->clicks == 1 && width > 0);
    assert_true(notes->last_deed.box.width > width);
    assert_at(rp_rect_centre(notes->last_deed.box), 160, 90);

    desk_do(shell, "mouse move 250 40; mouse tap left; pad1 axis leftx 0.3");
    assert_at(notes->last_deed.pointer, 250, 40);
    assert_false(notes->latest.is_reticle);
    desk_do(shell, "pad1 axis leftx 0.4");
    assert_true(notes->latest.is_reticle);
    desk_close(shell);
}

SCRATCH_TEST(fingers_tap_walk_pinch_twist_queue_and_pause)
{
    open_drill(home, 1);
    desk_do(shell,
            "finger down 26 154; finger move 26 120; finger2 down 200 60; finger2 up 200 60");
    assert_true(notes->clicks == 1 && notes->last_deed.is_touch && !notes->last_deed.queue);
    assert_between(notes->latest.walk.y, 0.99, 1.01);
    desk_do(shell, "finger up 26 120; finger down %s; finger up %s", tile_at(4, true).text,
            tile_at(4, true).text);
    desk_do(shell, "finger down 200 80; wait 0.6; finger move 175 55; finger up 175 55");
    assert_true(notes->last_deed.wheel_item == 7 && notes->last_deed.queue && notes->buttons == 0);
    assert_true(notes->latest.walk.y == 0);

    desk_do(shell, "finger down 150 90; finger2 down 170 90; wait 0.6; finger2 move 150 50;"
                   "finger2 up 150 50; finger up 150 90");
    assert_between(notes->zoomed, 0.69, 0.70);
    assert_between(notes->twisted, 1.57, 1.58);
    assert_at(notes->dragged, -10, -20);
    desk_do(shell, "finger down 150 90; finger move 180 100; finger up 180 100");
    own->hud.drags_box = false;
    desk_do(shell, "finger down 150 90; finger move 180 100; finger up 180 100");
    assert_at(notes->dragged, 20, -10);
    assert_true(notes->clicks == 1 && notes->boxes == 1 && notes->openings == 1);

    desk_do(shell, "finger down 306 76; finger up 306 76");
    assert_screen(shell, "pause");
    assert_int_equal(notes->clicks, 1);
    desk_close(shell);
}

SCRATCH_TEST(each_seat_points_in_its_own_pane)
{
    open_drill(home, 2);
    desk_do(shell,
            "key tap H; pad1 plug; pad1 tap a; mouse move 240 90; mouse tap left; mouse tap right");
    assert_true(world_deeds(&notes[0]) == 0 && world_deeds(&notes[1]) == 1);
    assert_at(notes[1].last_deed.pointer, 240, 90);

    desk_do(shell, "mouse move 100 60; mouse press left; finger down 260 50; mouse move 200 100;"
                   "finger up 260 50; mouse release left");
    assert_true(notes[0].boxes == 1 && notes[0].clicks == 0 && !notes[0].latest.is_touch);
    assert_at(((rp_vec2){notes[0].last_deed.box.width, notes[0].last_deed.box.height}), 60, 40);
    assert_true(notes[1].clicks == 2 && notes[1].latest.is_touch);
    assert_at(notes[1].last_deed.pointer, 260, 50);
    desk_close(shell);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_mouse_clicks_boxes_orders_and_scrolls_and_stays_free),
        scratch_test(nothing_is_lost_or_misplaced_within_one_frame),
        scratch_test(a_press_on_the_hud_never_reaches_the_world),
        scratch_test(the_wheel_keeps_its_target_and_can_be_called_off),
        scratch_test(a_captured_mouse_is_a_reticle_and_picks_by_its_motion),
        scratch_test(a_pad_flicks_cancels_grows_a_box_and_may_use_the_mouse),
        scratch_test(fingers_tap_walk_pinch_twist_queue_and_pause),
        scratch_test(each_seat_points_in_its_own_pane),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
