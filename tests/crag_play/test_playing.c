/* Free Climb through the real shell, with virtual pads, keys and a mouse. */
#include "crag_play/sitter.h"

static void assert_hint(const sitter *who, const char *part)
{
    crag_hud hud = sitter_hud(who);
    assert_non_null(crag_hint(&hud));
    assert_contains(crag_hint(&hud), part);
}

static void tap_and_land(sitter *who, crag_action action)
{
    sitter_work(who, "tap", action);
    sitter_wait_until_still(who);
}

static void tops_out(sitter *who)
{
    who->shake = 0.02f;
    assert_true(sitter_climb(who, 10));
    assert_screen(who->shell, "match");
    assert_hint(who, "{finish}");
    assert_null(crag_lesson_now(&who->shell->session->stage, &who->shell->session->panes[0]).title);
    sitter_work(who, "tap", CRAG_FINISH);
    desk_do(who->shell, "wait 0.1");
    assert_screen(who->shell, "results");
}

static void follows_the_lesson(sitter *who)
{
    const crag_lesson *lesson = &sitter_player(who)->lesson;
    assert_hint(who, "{move}");
    desk_do(who->shell, "pad1 axis lefty -1; wait 2; pad1 axis lefty 0; wait 0.2");
    assert_int_equal(lesson->step, CRAG_STEP_HAND);
    tap_and_land(who, CRAG_LEFT_HAND);
    assert_hint(who, "{right_hand}");
    /* Three taps within a fifth of a second are all made, in turn. */
    desk_do(who->shell, "pad1 tap righttrigger; pad1 tap leftshoulder; pad1 tap rightshoulder");
    desk_do(who->shell, "wait 2.5");
    assert_int_equal(sitter_subject(who).climber->moves, 4);
    assert_int_equal(lesson->step, CRAG_STEP_AIM);
}

static void fades_only_while_the_marker_is_behind_the_body(sitter *who)
{
    const rp_motion *drawn = &who->shell->session->cast.members[0].motion;
    crag_subject subject = sitter_subject(who);
    rp_vec3 eye = who->shell->session->panes[0].camera.eye;
    rp_stone_point behind;
    assert_true(rp_stone_ray(subject.boulder->stone, eye,
                             rp_lerp(eye, subject.body->trunk.position, 2), &behind));
    assert_near(drawn->fade, 0, 0);
    sitter_aim(who, RP_RIGHT_HAND, behind.point);
    desk_do(who->shell, "wait 0.2");
    assert_between(drawn->fade, 0.5, 0.8);
    desk_do(who->shell, "pad1 tap b; pad1 release righttrigger; wait 0.7");
    assert_near(drawn->fade, 0, 0);
}

/* Sweeps the marker upwards until it shows that. */
static void aim_until(sitter *who, rp_reach reach)
{
    const crag_aim *aim = &sitter_player(who)->aim;
    sitter_work(who, "press", CRAG_RIGHT_HAND);
    for (int i = 0; i < 60 && aim->forecast.reach != reach; i++)
        sitter_tilt(who, CRAG_AIM, (rp_vec2){0, 0.8f});
    sitter_tilt(who, CRAG_AIM, (rp_vec2){0, 0});
    assert_int_equal(aim->forecast.reach, reach);
}

static void jumps_too_far_and_is_told_why_it_fell(sitter *who)
{
    crag_subject subject = sitter_subject(who);
    crag_hud hud = sitter_hud(who);

    aim_until(who, RP_REACH_TOO_FAR);
    assert_string_equal(crag_verdict(&sitter_player(who)->aim.forecast).text, "Too far");
    sitter_work(who, "release", CRAG_RIGHT_HAND);
    desk_do(who->shell, "wait 0.1");
    assert_string_equal(crag_refusal_words(&hud), "Too far");
    assert_int_equal(subject.climber->moves, 4);

    aim_until(who, RP_REACH_TOO_FAR);
    desk_do(who->shell, "pad1 axis righty -1; wait 0.6; pad1 axis righty 0; pad1 tap a; wait 0.45");
    assert_int_equal(subject.body->phase, RP_BOULDER_FLYING);
    desk_do(who->shell, "pad1 release righttrigger; wait 3");
    assert_int_equal(subject.climber->falls, 1);
    assert_string_equal(crag_status(&hud).text, "Missed the catch");
    assert_hint(who, "star");
}

static void races_a_ghost_that_waits_for_the_first_move(sitter *who)
{
    desk_do(who->shell, "wait 1.5; pad1 tap start; wait 2");
    const rp_ghost *ghost = who->shell->session->stage.ghost;
    assert_non_null(ghost);
    const crag_state *past = ghost->state;
    const rp_boulderer *pale = &past->climbers[ghost->seat].body;
    sitter_walk_up(who);
    desk_do(who->shell, "wait 4");
    int moves = past->climbers[ghost->seat].moves; /* of its earlier attempt */
    assert_between(pale->soles.y, -0.2, 0.1);
    tap_and_land(who, CRAG_LEFT_HAND);
    desk_do(who->shell, "wait 4");
    assert_int_equal(pale->phase, RP_BOULDER_CLIMBING);
    assert_true(past->climbers[ghost->seat].moves >= moves + 2);
}

SCRATCH_TEST(a_pad_takes_the_lesson_falls_tops_out_and_races_its_ghost)
{
    sitter who = sitter_open(home, (sitting){.device = WITH_PAD});
    follows_the_lesson(&who);
    fades_only_while_the_marker_is_behind_the_body(&who);
    jumps_too_far_and_is_told_why_it_fell(&who);
    desk_do(who.shell, "pad1 press dpleft; wait 1; pad1 release dpleft; wait 0.5");
    tops_out(&who);
    assert_true(who.shell->honours.seats[0].is_best);
    races_a_ghost_that_waits_for_the_first_move(&who);
    desk_close(who.shell);
}

SCRATCH_TEST(a_keyboard_alone_tops_out_and_then_so_does_a_mouse)
{
    sitter who = sitter_open(home, (sitting){.device = WITH_KEYS});
    tops_out(&who);
    desk_do(who.shell, "wait 1.5; key tap R; wait 0.5; mouse tap left; wait 0.1");
    assert_true(rp_has_mouse(who.shell->session->panes[0].controls));
    who.device = WITH_MOUSE;
    tops_out(&who);
    desk_close(who.shell);
}

SCRATCH_TEST(four_pads_each_work_their_own_climber_and_nothing_drastic_comes_of_a_tap)
{
    sitter who = sitter_open(home, (sitting){WITH_PAD, .players = 4});
    const crag_state *state = who.shell->session->stage.state;
    const crag_show *show = who.shell->session->stage.own;
    who.seat = 2;
    const crag_climber *third = &state->climbers[who.seat];
    desk_do(who.shell, "pad3 axis lefty -1; wait 2; pad3 axis lefty 0; wait 0.2");
    tap_and_land(&who, CRAG_LEFT_HAND);
    tap_and_land(&who, CRAG_RIGHT_HAND);
    desk_do(who.shell, "pad3 tap b; pad3 tap dpleft; pad3 tap dpdown; pad2 tap dpup; wait 0.5");
    desk_do(who.shell, "pad3 press lefttrigger; pad3 press b; pad3 release lefttrigger; wait 0.6");
    assert_true(show->shows_heat);
    assert_int_equal(third->body.phase, RP_BOULDER_CLIMBING);
    for (int seat = 0; seat < 4; seat++)
        assert_int_equal(state->climbers[seat].moves, seat == who.seat ? 2 : 0);

    desk_do(who.shell, "pad3 release b; pad3 press lefttrigger; wait 0.1; pad3 tap y; wait 0.2");
    assert_int_equal(third->body.limbs[RP_LEFT_HAND].phase, RP_CONTACT_FREE);
    desk_do(who.shell, "pad3 release lefttrigger; pad3 press b; wait 2");
    assert_int_equal(third->body.phase, RP_BOULDER_ON_FOOT);
    desk_do(who.shell, "pad3 press dpleft; wait 1.2; pad3 release dpleft");
    assert_int_equal(third->restarts, 1);
    assert_false(third->done);
    desk_do(who.shell, "pad3 press dpdown; wait 1.6");
    assert_true(third->done && !state->climbers[0].done);
    desk_close(who.shell);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_pad_takes_the_lesson_falls_tops_out_and_races_its_ghost),
        scratch_test(a_keyboard_alone_tops_out_and_then_so_does_a_mouse),
        scratch_test(four_pads_each_work_their_own_climber_and_nothing_drastic_comes_of_a_tap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
