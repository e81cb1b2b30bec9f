/* The view in a session of its own, with a keyboard and mouse that the test works. */
#include "games/climb/view/show.h"
#include "games/climb/view/view.h"
#include "party/roster.h"
#include "platform/window.h"
#include "rumpus/match.h"
#include "shell/couch/couch.h"
#include "shell/match/session.h"
#include "support/test.h"

static const rp_rect SCREEN = {0, 0, 1280, 720};
static const double FRAME = 1.0 / RP_TICK_RATE;

static rp_window *window;
static rp_renderer *renderer;
static rp_couch couch;

static int open_context(void **state)
{
    (void)state;
    rp_error error;
    window = rp_window_create(&(rp_window_desc){"test", 64, 64, .offscreen = true}, &error);
    renderer = window ? rp_renderer_create(RP_QUALITY_LOW, &error) : NULL;
    if (!renderer)
        rp_log("%s", error.message);
    return !renderer;
}

static int close_context(void **state)
{
    (void)state;
    rp_renderer_destroy(renderer);
    rp_window_destroy(window);
    return 0;
}

/* A player and some Hard CPUs. */
static rp_session *open_mode(climb_mode mode, int cpus, bool autopilot, float time_limit)
{
    rp_setup setup = {.seed = 3, .mode = mode};
    rp_roster_add(&setup, RP_SEAT_PLAYER, RP_HARD);
    for (int i = 0; i < cpus; i++)
        rp_roster_add(&setup, RP_SEAT_CPU, RP_HARD);
    memset(&couch, 0, sizeof couch);
    couch.look_scale = (rp_vec2){1, 1};
    assert_true(rp_couch_bind(&couch, climb_view.actions, NULL));
    rp_couch_join(&couch, RP_KEYBOARD);
    rp_session *session = rp_session_create(
        &(rp_session_desc){&climb_view, &setup, renderer, .controls = couch.players,
                           .idle_controls = &couch.idle, .autopilot = autopilot,
                           .time_limit = time_limit},
        NULL);
    assert_non_null(session);
    return session;
}

static rp_session *open_session(bool autopilot, float time_limit)
{
    return open_mode(CLIMB_MODE_RACE, 1, autopilot, time_limit);
}

static void hold(rp_session *session, const char *key, double seconds)
{
    float *value = &couch.devices.list[RP_KEYBOARD].values[rp_source_named(key, false)];
    *value = 1;
    for (int frame = 0; frame < seconds * RP_TICK_RATE; frame++) {
        rp_couch_begin_frame(&couch, session->age, RP_TICK);
        rp_session_advance(session, FRAME, SCREEN);
        rp_devices_end_frame(&couch.devices);
    }
    *value = 0;
}

TEST(no_default_binding_clashes_within_its_context)
{
    rp_bindings contexts[3], shortcuts;
    assert_true(rp_bindings_make(&contexts[0], climb_view.actions, NULL));
    assert_true(rp_bindings_make(&contexts[1], rp_menu_actions, NULL));
    assert_true(rp_bindings_make(&contexts[2], rp_shortcut_actions, NULL));
    for (int context = 0; context < 3; context++)
        for (int i = 0; i < contexts[context].count; i++)
            for (int j = 0; j < i; j++)
                assert_false(
                    rp_bindings_clash(&contexts[context].list[i], &contexts[context].list[j]));
    shortcuts = contexts[2];
    rp_bindings_yield(&shortcuts, &contexts[0]);
    /* Two shortcuts have a second button on the D-pad, with which a climber moves, and their
     * buttons on a joystick are those for sprinting and walking. */
    assert_int_equal(shortcuts.count, contexts[2].count - 4);
    rp_bindings_yield(&shortcuts, &contexts[1]); /* which shares more */
    assert_true(shortcuts.count < contexts[2].count - 4);
}

TEST(the_frame_rate_does_not_change_a_match)
{
    const int rates[] = {15, 60, 240};
    uint64_t hashes[3];
    for (int i = 0; i < 3; i++) {
        rp_session *session = open_session(true, 12);
        while (!session->ended)
            rp_session_advance(session, 1.0 / rates[i], SCREEN);
        assert_true(session->result.standings.seats[0].progress > 2);
        hashes[i] = session->result.hash;
        rp_session_destroy(session);
    }
    assert_int_equal(hashes[0], hashes[1]);
    assert_int_equal(hashes[2], hashes[1]);
}

TEST(the_arrow_keys_turn_the_camera_and_walking_follows_it)
{
    rp_session *session = open_session(false, 0);
    hold(session, "P", 3);
    hold(session, "Right", 0.75); /* a quarter turn */
    rp_vec3 before = climb_subject_of(&session->stage, 0).racer->walker.position;
    hold(session, "W", 1);
    rp_vec3 walked = rp_sub(climb_subject_of(&session->stage, 0).racer->walker.position, before);
    assert_between(walked.x, 2, 4);
    assert_near(walked.z, 0, 0.5);
    rp_session_destroy(session);
}

TEST(the_crosshair_sends_a_hand_to_the_hold_under_it)
{
    rp_session *session = open_session(false, 0);
    couch.devices.pointer.captured = true;
    hold(session, "W", 4.5);
    hold(session, "mouse left", 2);
    climb_subject subject = climb_subject_of(&session->stage, 0);
    assert_int_equal(subject.climber->phase, RP_CLIMB_HOLDING);
    int wanted = rp_climber_hand_target(subject.climber, subject.wall, RP_RIGHT,
                                        &(rp_climber_input){.aim = {127, 40}});
    assert_int_not_equal(wanted, RP_NO_HOLD);

    for (int nudge = 0; nudge < 120; nudge++) { /* the mouse moves as a player's would */
        rp_vec2 at = rp_camera_project(session->panes[0].camera, SCREEN,
                                       rp_add(subject.wall->holds[wanted].base, subject.origin))
                         .at;
        rp_vec2 crosshair =
            rp_camera_project(session->panes[0].camera, SCREEN,
                              climb_crosshair_point(&session->stage, &session->panes[0]))
                .at;
        couch.devices.pointer.motion =
            (rp_vec2){(at.x - crosshair.x) / 2, (at.y - crosshair.y) / 2};
        hold(session, "P", FRAME);
    }
    hold(session, "mouse right", 1);
    assert_int_equal(subject.climber->hands[RP_RIGHT].hold, wanted);
    rp_session_destroy(session);
}

TEST(the_camera_keeps_its_distance_however_long_it_is_turned_on_the_rock)
{
    rp_session *session = open_session(false, 0);
    hold(session, "W", 4.5);
    hold(session, "Q", 2);
    for (int i = 0; i < 20; i++) {
        hold(session, i < 10 ? "Left" : "Right", 0.25);
        assert_between(rp_distance(session->panes[0].camera.eye, session->panes[0].camera.target),
                       3, 5);
    }
    rp_session_destroy(session);
}

TEST(a_broken_hold_tumbles_down_the_face_and_comes_to_rest)
{
    rp_session *session = open_session(false, 0);
    const climb_show *show = session->stage.own;
    const rp_wall *wall = climb_subject_of(&session->stage, 0).wall;
    int loose = 0;
    while (wall->holds[loose].loose < 0 || wall->holds[loose].base.y < 20)
        loose++;
    climb_view.react(&session->stage, &(rp_event){.kind = CLIMB_EVENT_HOLD_BROKE, .detail = loose});
    hold(session, "P", 15);
    rp_body_state body = rp_body_get(show->debris.physics, show->debris.fragments[0].body);
    assert_between(body.pose.position.y, 0, wall->holds[loose].base.y - 1);
    assert_near(rp_length(body.velocity), 0, 0.05);
    rp_session_destroy(session);
}

static int filmed_lane(const rp_session *session)
{
    float first = climb_subject_of(&session->stage, 0).origin.x;
    return (int)roundf((session->panes[0].camera.target.x - first) / CLIMB_LANE_SPACING);
}

TEST(a_player_who_is_out_watches_the_others_and_chooses_whom)
{
    rp_session *session = open_mode(CLIMB_MODE_ELIMINATION, 2, false, 0);
    while (session->stage.clock < 29)
        rp_session_advance(session, 0.1, SCREEN);
    assert_contains(climb_advise(&session->stage, &session->panes[0]).hint, "lowest");
    hold(session, "P", 2);
    assert_string_equal(climb_advise(&session->stage, &session->panes[0]).status, "Out");
    assert_int_equal(filmed_lane(session), 0);
    hold(session, "P", 2);
    int first = filmed_lane(session);
    assert_in_range(first, 1, 2);
    for (int press = 1; press <= 2; press++) {
        hold(session, "E", 0.2);
        hold(session, "P", 0.1);
        assert_int_equal(filmed_lane(session), press == 1 ? 3 - first : first);
    }
    rp_session_destroy(session);
}

TEST(a_falling_body_stays_near_the_middle_of_the_picture)
{
    rp_session *session = open_session(true, 0);
    hold(session, "P", 0.1);
    climb_state state = *(const climb_state *)session->stage.state;
    rp_stage stage = session->stage;
    stage.state = &state;
    stage.seconds = RP_TICK;
    climb_racer *racer = &state.racers[0];
    racer->walker = rp_walker_make(rp_v3(0, 30, 8), rp_v3(0, 0, 0), 0);
    racer->walker.phase = RP_WALK_AIR;
    racer->fall_cause = CLIMB_FALL_PUMPED;
    for (int frame = 0; frame < 2 * RP_TICK_RATE; frame++)
        climb_film(&stage, &session->panes[0]);
    while (racer->walker.position.y > 1) {
        racer->walker.velocity.y -= RP_GRAVITY * RP_TICK;
        racer->walker.position.y += racer->walker.velocity.y * RP_TICK;
        rp_vec3 hips = rp_add(racer->walker.position, climb_subject_of(&stage, 0).origin);
        hips.y += rp_standard_proportions.hips_height;
        rp_camera camera = climb_film(&stage, &session->panes[0]);
        assert_between(rp_camera_project(camera, SCREEN, hips).at.y / SCREEN.height, 0.4, 0.7);
    }
    rp_session_destroy(session);
}

TEST(a_spent_player_who_keeps_grabbing_is_told_to_stop_and_that_works)
{
    rp_session *session = open_mode(CLIMB_MODE_RACE, 0, false, 0);
    hold(session, "W", 4.5);
    const climb_racer *racer = climb_subject_of(&session->stage, 0).racer;
    const rp_wall *wall = climb_subject_of(&session->stage, 0).wall;
    int told = 0;
    for (int press = 0; racer->falls < 4; press++) {
        assert_true(press < 1000);
        if (rp_climber_can_mantle(&racer->climber, wall))
            hold(session, "Space", 0.1);
        hold(session, press % 2 ? "Q" : "E", 0.1);
        if (racer->falls == 0 || racer->climber.stamina > 4 ||
            racer->walker.phase == RP_WALK_GROUND || rp_climber_can_mantle(&racer->climber, wall))
            continue;
        assert_contains(climb_advise(&session->stage, &session->panes[0]).hint, "Stop pressing");
        told++;
    }
    assert_true(told > 10);
    hold(session, "P", 12);
    assert_true(racer->climber.stamina > 10);
    rp_session_destroy(session);
}

TEST(reduced_motion_stills_the_shake_of_a_hit_and_throws_no_confetti)
{
    for (int reduced = 0; reduced <= 1; reduced++) {
        rp_session *session = open_mode(CLIMB_MODE_ROCKFALL, 0, false, 0);
        hold(session, "P", 0.1);
        climb_state state = *(const climb_state *)session->stage.state;
        rp_stage stage = session->stage;
        stage.state = &state;
        stage.seconds = 0;
        stage.reduced_motion = reduced;
        rp_camera calm = climb_film(&stage, &session->panes[0]);
        state.racers[0].hurt = CLIMB_HURT_SECONDS - 0.05f;
        rp_camera hit = climb_film(&stage, &session->panes[0]);
        assert_int_equal(rp_distance(calm.eye, hit.eye) > 0.001f, !reduced);
        stage.clock = 1;
        assert_string_equal(climb_advise(&stage, &session->panes[0]).status, "Hit by a rock!");

        const climb_show *show = stage.own;
        climb_view.react(&stage, &(rp_event){.kind = CLIMB_EVENT_FINISH});
        assert_int_equal(rp_puffs_draw(show->puffs, 0) > 0, !reduced);
        rp_session_destroy(session);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_default_binding_clashes_within_its_context),
        cmocka_unit_test(the_frame_rate_does_not_change_a_match),
        cmocka_unit_test(the_arrow_keys_turn_the_camera_and_walking_follows_it),
        cmocka_unit_test(the_crosshair_sends_a_hand_to_the_hold_under_it),
        cmocka_unit_test(the_camera_keeps_its_distance_however_long_it_is_turned_on_the_rock),
        cmocka_unit_test(a_broken_hold_tumbles_down_the_face_and_comes_to_rest),
        cmocka_unit_test(a_player_who_is_out_watches_the_others_and_chooses_whom),
        cmocka_unit_test(a_falling_body_stays_near_the_middle_of_the_picture),
        cmocka_unit_test(a_spent_player_who_keeps_grabbing_is_told_to_stop_and_that_works),
        cmocka_unit_test(reduced_motion_stills_the_shake_of_a_hit_and_throws_no_confetti),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
