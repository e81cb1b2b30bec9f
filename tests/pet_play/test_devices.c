/* A mouse, a pad and a finger each play the real game. */
#include "settings/desk.h"

#include "command/hud_layout.h"
#include "games/pet/view/show.h"
#include "games/pet/view/view.h"
#include "shell/flow.h"

enum { BALL = PET_FIRST_TOY + PET_TENNIS_BALL };

typedef enum device { MOUSE, PAD, FINGER } device;

static const pet_state *state_of(const rp_shell *shell)
{
    return rp_match_state(shell->session->match);
}

#define await(shell, condition)                    \
    for (int waits_ = 0; !(condition); waits_++) { \
        if (waits_ == 100)                         \
            fail_msg("never: %s", #condition);     \
        desk_do(shell, "wait 0.1");                \
    }

static rp_vec2 in_pixels(const rp_shell *shell, rp_vec2 point)
{
    float scale = DESK_WIDTH / shell->area.width;
    return (rp_vec2){point.x * scale, point.y * scale};
}

static void tap(rp_shell *shell, rp_vec2 point)
{
    rp_vec2 at = in_pixels(shell, point);
    desk_do(shell, "finger down %.0f %.0f; finger up %.0f %.0f", at.x, at.y, at.x, at.y);
}

static rp_vec2 button_of(const rp_shell *shell, int action, device hand)
{
    rp_command_hud hud = pet_hud_of(&shell->session->stage, 0);
    rp_hud_layout layout = rp_hud_lay_out(&hud, shell->session->panes[0].area, hand == FINGER);
    rp_rect tile = layout.tiles[action - PET_ACTION_COME];
    return (rp_vec2){tile.x + tile.width / 2, tile.y + tile.height / 2};
}

static void pick(rp_shell *shell, device hand, rp_order_kind kind)
{
    int item = 0;
    while (pet_wheel_orders[item] != kind)
        item++;
    float right = rp_sin(item * RP_PI / 4), down = -rp_cos(item * RP_PI / 4);
    float x = 200 + 25 * right, y = 85 + 25 * down;
    if (hand == MOUSE)
        desk_do(shell, "mouse move 200 85; key press Tab; mouse move %.0f %.0f; key release Tab", x,
                y);
    else if (hand == PAD)
        desk_do(shell,
                "pad1 press leftshoulder; pad1 axis rightx %.2f; pad1 axis righty %.2f; pad1 "
                "release leftshoulder; pad1 axis rightx 0; pad1 axis righty 0",
                right, down);
    else
        desk_do(shell, "finger down 200 85; wait 0.6; finger move %.0f %.0f; finger up %.0f %.0f",
                x, y, x, y);
}

static rp_shell *sit_down(scratch *home, device hand)
{
    static const char *const FIRST_TOUCHES[] = {"key tap W", "pad1 plug; pad1 tap b",
                                                "finger down 30 150; finger up 30 150"};
    rp_shell *shell = desk_open(home, (desk_desc){.view = &pet_view});
    desk_do(shell, "%s", FIRST_TOUCHES[hand]);
    return shell;
}

static void play_with(scratch *home, device hand)
{
    rp_shell *shell = sit_down(home, hand);
    const pet_state *state = state_of(shell);
    const rp_thing *dog = &state->things[PET_DOG];
    if (hand == MOUSE)
        desk_click(shell, button_of(shell, PET_ACTION_TOY, hand));
    else if (hand == PAD)
        desk_do(shell, "pad1 axis righttrigger 1; pad1 axis righttrigger 0");
    else
        tap(shell, button_of(shell, PET_ACTION_TOY, hand));
    await(shell, state->things[BALL].holder == PET_DOG);
    await(shell, state->things[BALL].holder == PET_FIRST_OWNER);
    assert_int_equal(state->owners[0].stats[PET_STAT_FETCHES], 1);

    const rp_order_kind plain[] = {RP_ORDER_SIT, RP_ORDER_FOLLOW, RP_ORDER_STAY, RP_ORDER_MOVE,
                                   RP_ORDER_FETCH};
    for (int i = 0; i < RP_COUNT(plain); i++) {
        pick(shell, hand, plain[i]);
        assert_int_equal(dog->duty.kind, plain[i]);
        if (plain[i] == RP_ORDER_MOVE)
            await(shell, dog->duty.kind == RP_ORDER_STAY);
    }
    await(shell, pet_held_by(state, PET_DOG) != RP_NO_THING);
    if (hand == FINGER) /* a long press takes longer than the way back */
        tap(shell, button_of(shell, PET_ACTION_STAY, hand));
    pick(shell, hand, RP_ORDER_DROP);
    assert_int_equal(pet_held_by(state, PET_DOG), RP_NO_THING);
    assert_int_equal(state->owners[0].stats[PET_STAT_FETCHES], 1);
    pick(shell, hand, RP_ORDER_FREE);
    assert_true(state->dog.is_at_ease);
    pick(shell, hand, RP_ORDER_PET);
    await(shell, state->dog.deed == PET_BEING_PATTED);
    desk_close(shell);
}

SCRATCH_TEST(a_mouse_throws_the_ball_and_gives_every_order_on_the_wheel)
{
    play_with(home, MOUSE);
}

SCRATCH_TEST(so_does_a_pad)
{
    play_with(home, PAD);
}

SCRATCH_TEST(so_does_a_finger)
{
    play_with(home, FINGER);
}

static rp_vec2 on_screen(const rp_shell *shell, rp_vec3 point)
{
    const rp_pane *pane = &shell->session->panes[0];
    rp_projection seen = rp_camera_project(pane->camera, pane->area, point);
    assert_true(seen.visible);
    return seen.at;
}

SCRATCH_TEST(a_finger_walks_looks_and_taps_on_things)
{
    rp_shell *shell = sit_down(home, FINGER);
    const pet_state *state = state_of(shell);
    const rp_thing *dog = &state->things[PET_DOG];
    tap(shell, on_screen(shell, rp_add(dog->body.position, rp_v3(0, 0.3f, 0))));
    assert_int_equal(dog->duty.kind, RP_ORDER_PET);
    tap(shell, on_screen(shell, state->things[PET_FIRST_TOY + PET_DUCK].body.position));
    assert_int_equal(dog->duty.target, PET_FIRST_TOY + PET_DUCK);
    rp_vec3 lawn = {1, 0, -3}, feet = state->owners[0].walker.position;
    tap(shell, on_screen(shell, lawn));
    assert_between(rp_flat_distance(dog->duty.point, lawn), 0, 0.4);

    desk_do(shell, "finger down 30 150; finger move 30 120; wait 1; finger up 30 120");
    assert_between(feet.z - state->owners[0].walker.position.z, 4.5,
                   8); /* past its rim: a sprint */
    desk_do(shell, "finger down 180 60; finger move 240 60; finger up 240 60");
    assert_between(state->owners[0].look.yaw, -14000, -10000);
    desk_close(shell);
}

SCRATCH_TEST(a_press_on_the_guide_gives_no_order)
{
    rp_shell *shell = sit_down(home, MOUSE);
    const rp_thing *dog = &state_of(shell)->things[PET_DOG];
    desk_do(shell, "shot %s",
            scratch_path(home, "guide.png")); /* a script draws only when it must */
    rp_vec2 middle = rp_rect_centre(pet_hud_of(&shell->session->stage, 0).own_cards[0]);
    desk_click(shell, middle);
    assert_int_equal(dog->duty.kind, RP_ORDER_NONE);
    desk_click(shell, (rp_vec2){middle.x, middle.y + 48});
    assert_int_equal(dog->duty.kind, RP_ORDER_MOVE);
    desk_close(shell);
}

SCRATCH_TEST(a_second_player_on_the_couch_plays_with_the_same_dog)
{
    rp_shell *shell = desk_open(home, (desk_desc){.view = &pet_view, .players = 2});
    const pet_state *state = state_of(shell);
    desk_do(shell, "key tap W; pad1 plug; pad1 tap b; key tap 2");
    assert_int_equal(shell->session->stage.pane_count, 2);
    assert_int_equal(state->things[PET_DOG].duty.kind, RP_ORDER_SIT);
    desk_do(shell, "pad1 tap dpright");
    await(shell, pet_held_by(state, pet_thing_of_seat(1)) != RP_NO_THING &&
                     state->owners[1].stats[PET_STAT_FETCHES] == 1);
    assert_int_equal(state->owners[1].stats[PET_STAT_ORDERS_DONE], 1);
    assert_int_equal(state->owners[0].stats[PET_STAT_ORDERS_DONE], 1);
    assert_int_equal(state->owners[0].stats[PET_STAT_FETCHES], 0);
    desk_close(shell);
}

SCRATCH_TEST(the_visit_goes_on_when_a_second_player_joins_but_not_after_starting_again)
{
    rp_shell *shell = sit_down(home, MOUSE);
    desk_do(shell, "key tap F");
    await(shell, state_of(shell)->owners[0].stats[PET_STAT_FETCHES] == 1);
    desk_do(shell, "key press D; wait 0.8; key release D; wait 1");
    rp_vec3 feet = state_of(shell)->owners[0].walker.position;
    rp_vec3 dog = state_of(shell)->things[PET_DOG].body.position;
    desk_do(shell, "pad1 plug; pad1 tap a");
    const pet_state *state = state_of(shell);
    assert_int_equal(shell->session->stage.pane_count, 2);
    assert_between(rp_flat_distance(state->owners[0].walker.position, feet), 0, 0.1);
    assert_between(rp_flat_distance(state->things[PET_DOG].body.position, dog), 0, 0.8);
    assert_int_equal(state->things[BALL].holder, PET_FIRST_OWNER);
    assert_int_equal(state->owners[0].stats[PET_STAT_FETCHES], 1);
    assert_int_equal(pet_lesson_of(&shell->session->stage, 0), PET_LESSON_PAT);
    assert_int_equal(pet_lesson_of(&shell->session->stage, 1), PET_LESSON_THROW);
    desk_do(shell, "wait 0.2");
    rp_shell_start_match(shell);
    assert_int_equal(state_of(shell)->owners[0].stats[PET_STAT_FETCHES], 0);
    desk_close(shell);
}

SCRATCH_TEST(against_a_wall_the_camera_stays_out_of_its_owner)
{
    rp_shell *shell = sit_down(home, MOUSE);
    const pet_owner *owner = &state_of(shell)->owners[0];
    desk_do(shell, "key press S; wait 4; key release S");
    assert_between(owner->walker.position.z, 11.5, 13); /* its back is to the hedge */
    desk_do(shell, "key tap E");
    for (int i = 0; i < 25; i++) {
        rp_vec3 eye = shell->session->panes[0].camera.eye, spine = owner->walker.position;
        spine.y = rp_clamp(eye.y, 0, 1.8f);
        assert_between(rp_distance(eye, spine), 1, 7);
        desk_do(shell, "wait 0.2");
    }
    desk_close(shell);
}

SCRATCH_TEST(the_dog_brings_a_toy_to_where_its_owner_does_not_hide_it)
{
    const float clear = 0.5f; /* m across the picture, from the owner's middle */
    rp_shell *shell = sit_down(home, MOUSE);
    const pet_state *state = state_of(shell);
    const rp_pane *pane = &shell->session->panes[0];
    desk_do(shell, "key tap F");
    await(shell, state->dog.deed == PET_BRINGING);
    while (state->dog.deed == PET_BRINGING || state->dog.deed == PET_JUMPING_FOR_JOY) {
        rp_projection owner =
            rp_camera_project(pane->camera, pane->area, state->owners[0].walker.position);
        rp_vec2 dog = on_screen(shell, state->things[PET_DOG].body.position);
        assert_between((dog.x - owner.at.x) / owner.per_metre, clear, 3);
        desk_do(shell, "wait 0.2");
    }
    desk_close(shell);
}

SCRATCH_TEST(the_keys_and_the_dpad_give_the_common_orders_and_a_captured_mouse_throws)
{
    const rp_order_kind orders[] = {RP_ORDER_FOLLOW, RP_ORDER_SIT, RP_ORDER_STAY, RP_ORDER_FETCH};
    const char *const dpad[] = {"dpup", "dpdown", "dpleft", "dpright"};
    for (device hand = MOUSE; hand <= PAD; hand++) {
        rp_shell *shell = sit_down(home, hand);
        for (int i = 0; i < RP_COUNT(orders); i++) {
            if (hand == PAD)
                desk_do(shell, "pad1 tap %s", dpad[i]);
            else
                desk_do(shell, "key tap %d", i + 1);
            assert_int_equal(state_of(shell)->things[PET_DOG].duty.kind, orders[i]);
        }
        assert_screen(shell, "match");
        if (hand == PAD) {
            desk_do(shell, "pad1 tap start");
            assert_screen(shell, "pause");
        } else {
            desk_do(shell, "key tap V; wait 0.1; mouse tap left; wait 0.5");
            assert_true(state_of(shell)->toys[PET_TENNIS_BALL].since_thrown < RP_TICK_RATE);
        }
        desk_close(shell);
    }
}

SCRATCH_TEST(the_pause_menu_changes_the_dog_and_starts_a_run_and_it_is_there_next_time)
{
    rp_shell *shell = sit_down(home, MOUSE);
    desk_open_screen(shell, "key", "Agility run");
    desk_do(shell, "wait 0.2");
    assert_between(
        rp_flat_distance(state_of(shell)->things[PET_DOG].body.position, rp_v3(13, 0, -1)), 0, 0.1);
    desk_open_screen(shell, "key", "Breed");
    desk_do(shell, "key tap Down; key tap Right; key tap Down; key tap Right");
    pet_companion dog = state_of(shell)->dog;
    assert_true(dog.breed == PET_CORGI && dog.coat == 1);
    desk_close(shell);

    assert_json(home, "pet_companion_save.json", "breed", "corgi");
    shell = sit_down(home, MOUSE);
    assert_true(state_of(shell)->dog.breed == PET_CORGI && state_of(shell)->dog.coat == 1);
    assert_string_equal(state_of(shell)->dog.name, "Pepper");
    assert_between(state_of(shell)->dog.care.hunger, dog.care.hunger, dog.care.hunger + 0.01);
    desk_close(shell);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_mouse_throws_the_ball_and_gives_every_order_on_the_wheel),
        scratch_test(so_does_a_pad),
        scratch_test(so_does_a_finger),
        scratch_test(a_finger_walks_looks_and_taps_on_things),
        scratch_test(a_press_on_the_guide_gives_no_order),
        scratch_test(a_second_player_on_the_couch_plays_with_the_same_dog),
        scratch_test(the_visit_goes_on_when_a_second_player_joins_but_not_after_starting_again),
        scratch_test(against_a_wall_the_camera_stays_out_of_its_owner),
        scratch_test(the_dog_brings_a_toy_to_where_its_owner_does_not_hide_it),
        scratch_test(the_keys_and_the_dpad_give_the_common_orders_and_a_captured_mouse_throws),
        scratch_test(the_pause_menu_changes_the_dog_and_starts_a_run_and_it_is_there_next_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
