/* The view in a session of its own, with two CPUs in the ring. */
#include "games/duel/view/show.h"
#include "games/duel/view/view.h"
#include "party/roster.h"
#include "party/rule_files.h"
#include "platform/window.h"
#include "shell/couch/couch.h"
#include "shell/match/session.h"
#include "support/test.h"
#include "ui/canvas.h"

static const rp_rect NARROW = {0, 0, 960, 720};
static const double FRAME = 1.0 / RP_TICK_RATE;

static rp_window *window;
static rp_renderer *renderer;
static rp_ui *ui;
static rp_couch couch;
static rp_arena arena;
static const void *rules;

static int open_context(void **state)
{
    (void)state;
    rp_error error;
    rules = rp_rules_load(&duel_game, &arena);
    window = rp_window_create(&(rp_window_desc){"test", 64, 64, .offscreen = true}, &error);
    renderer = window ? rp_renderer_create(RP_QUALITY_LOW, &error) : NULL;
    ui = renderer ? rp_ui_create(&error) : NULL;
    if (!ui)
        rp_log("%s", error.message);
    return !ui;
}

static int close_context(void **state)
{
    (void)state;
    rp_arena_free(&arena);
    rp_ui_destroy(ui);
    rp_renderer_destroy(renderer);
    rp_window_destroy(window);
    return 0;
}

/* Players are on autopilot, and have the widest names. */
static rp_session *open_bout(duel_mode mode, int players, duel_camera camera)
{
    rp_setup setup = {.seed = 2, .mode = mode, .rules = rules};
    memset(&couch, 0, sizeof couch);
    assert_true(rp_couch_bind(&couch, duel_view.actions, NULL));
    for (int seat = 0; seat < DUEL_CORNERS; seat++) {
        rp_seat *added = rp_roster_add(&setup, seat < players ? RP_SEAT_PLAYER : RP_SEAT_CPU,
                                       seat ? RP_EASY : RP_HARD);
        memset(added->name, 'W', sizeof added->name - 1);
        if (seat < players)
            rp_couch_join(&couch, RP_KEYBOARD);
    }
    rp_session *session = rp_session_create(
        &(rp_session_desc){&duel_view, &setup, renderer, .camera = camera,
                           .controls = couch.players, .idle_controls = &couch.idle,
                           .autopilot = true, .unrecorded = true},
        NULL);
    assert_non_null(session);
    return session;
}

/* A stage on which the test sets the state. */
typedef struct rehearsal {
    rp_session *session;
    rp_stage stage;
    duel_state state;
    rp_pane pane;
} rehearsal;

static void open_rehearsal(rehearsal *self, duel_mode mode, int players)
{
    self->session = open_bout(mode, players, DUEL_CAMERA_SIDE);
    rp_session_advance(self->session, FRAME, NARROW);
    const duel_state *shown = self->session->stage.state;
    self->state = *shown;
    self->state.phase = DUEL_FIGHTING;
    self->stage = self->session->stage;
    self->stage.state = &self->state;
    self->pane = self->session->panes[0];
}

static void rehearse(rehearsal *self, float seconds)
{
    for (int frame = 0; frame < rp_ticks_in(seconds); frame++) {
        self->stage.seconds = RP_TICK;
        self->stage.clock += RP_TICK;
        rp_scene_begin_frame(self->stage.scene, self->stage.clock);
        duel_view.draw(&self->stage);
        self->pane.camera = duel_view.film(&self->stage, &self->pane);
    }
}

static float yaw_of(rp_camera camera)
{
    return rp_yaw_of(rp_sub(camera.target, camera.eye));
}

static void assert_in_frame(const duel_state *state, rp_camera camera)
{
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++) {
        rp_vec3 soles = state->boxers[corner].body.position;
        rp_projection head = rp_camera_project(camera, NARROW, rp_add(soles, rp_v3(0, 1.8f, 0)));
        assert_true(head.visible && rp_camera_project(camera, NARROW, soles).visible);
        assert_true(head.at.y > RP_SHARED_HUD_HEIGHT);
    }
}

/* A wider screen only shows more at the sides. */
TEST(every_camera_keeps_both_boxers_in_frame_through_a_match)
{
    for (duel_camera camera = DUEL_CAMERA_SIDE; camera <= DUEL_CAMERA_TV; camera++) {
        rp_session *session = open_bout(DUEL_FIGHT, 0, camera);
        const duel_show *show = session->stage.own;
        while (!session->ended) {
            rp_session_advance(session, 4 * FRAME, NARROW);
            if (!show->rerun.is_on)
                assert_in_frame(session->stage.state, session->panes[0].camera);
        }
        rp_session_destroy(session);
    }
}

TEST(the_winner_stands_clear_of_the_results_card)
{
    const float card = 424, shoulder = 0.4f; /* points, and m */
    for (duel_camera camera = DUEL_CAMERA_SIDE; camera <= DUEL_CAMERA_TV; camera++) {
        rp_session *session = open_bout(DUEL_FIGHT, 0, camera);
        const duel_state *state = session->stage.state;
        while (!session->ended)
            rp_session_advance(session, 0.25, NARROW);
        session->covered = card;
        for (int frame = 0; frame < 10; frame++)
            rp_session_advance(session, 0.1, NARROW);
        rp_projection winner = rp_camera_project(session->panes[0].camera, NARROW,
                                                 state->boxers[state->match.winner].body.position);
        float half = shoulder * winner.per_metre;
        assert_between(winner.at.x, half, NARROW.width - card - half);
        rp_session_destroy(session);
    }
}

TEST(the_camera_backs_away_as_they_part_and_stays_in_the_hall)
{
    const struct {
        rp_vec3 blue, red;
        float distance;
    } cases[] = {{{-0.4f, 0, 0}, {0.4f, 0, 0}, 4.2f},
                 {{-2, 0, 3.9f}, {2, 0, 3.9f}, 7.6f},
                 {{-3.9f, 0, -3.9f}, {3.9f, 0, 3.9f}, 16.39f}};
    rehearsal bout;
    open_rehearsal(&bout, DUEL_FIGHT, 0);
    for (int i = 0; i < RP_COUNT(cases); i++) {
        bout.state.boxers[DUEL_BLUE].body.position = cases[i].blue;
        bout.state.boxers[DUEL_RED].body.position = cases[i].red;
        rehearse(&bout, 2);
        rp_camera camera = bout.pane.camera;
        assert_near(rp_distance(camera.eye, camera.target), cases[i].distance, 0.02);
        assert_near(camera.target.y, 1.05, 0.001);
        assert_near(camera.field_of_view, 50 * RP_DEGREE, 0.001);
        assert_true(rp_max(fabsf(camera.eye.x), fabsf(camera.eye.z)) < DUEL_HALL_HALF);
        assert_in_frame(&bout.state, camera);
    }
    rp_session_destroy(bout.session);
}

TEST(the_camera_keeps_its_side_when_the_boxers_swap_theirs)
{
    rehearsal bout;
    open_rehearsal(&bout, DUEL_FIGHT, 0);
    for (int step = 0; step <= 40; step++) {
        float x = 0.1f * step - 2;
        bout.state.boxers[DUEL_BLUE].body.position = rp_v3(x, 0, 0.02f);
        bout.state.boxers[DUEL_RED].body.position = rp_v3(-x, 0, 0);
        rehearse(&bout, 0.05f);
        assert_near(yaw_of(bout.pane.camera), 0, 0.1);
    }
    rp_session_destroy(bout.session);
}

TEST(the_ropes_give_to_a_boxer_twang_and_come_to_rest)
{
    const rp_vec3 leaning = {1, 0, -DUEL_RING_HALF + 0.1f};
    rehearsal bout;
    open_rehearsal(&bout, DUEL_FIGHT, 0);
    const duel_show *show = bout.stage.own;
    bout.state.boxers[DUEL_RED].body.position = leaning;
    rehearse(&bout, 1);
    assert_between(duel_scenery_rope_give(show->scenery, leaning), 0.2, 0.4);
    assert_near(duel_scenery_rope_give(show->scenery, rp_scale(leaning, -1)), 0, 0);

    bout.state.boxers[DUEL_RED].body.position = rp_v3(1, 0, 0);
    rehearse(&bout, 0.2f);
    assert_true(duel_scenery_rope_give(show->scenery, leaning) < -0.03f);
    rehearse(&bout, 3);
    assert_near(duel_scenery_rope_give(show->scenery, leaning), 0, 0.002);
    duel_view.react(&bout.stage, &(rp_event){DUEL_EVENT_ROPES, .position = leaning, .strength = 1});
    rehearse(&bout, 0.05f);
    assert_between(duel_scenery_rope_give(show->scenery, leaning), 0.05, 0.4);
    rp_session_destroy(bout.session);
}

static void play_to_knockout(rp_session *session, double frame)
{
    const duel_state *state = session->stage.state;
    while (state->phase != DUEL_BREAK)
        rp_session_advance(session, state->boxers[DUEL_RED].body.health > 30 ? 0.1 : frame, NARROW);
    assert_int_equal(state->last_round.ending, DUEL_BY_KNOCKOUT);
}

TEST(a_knockout_is_shown_again_slowly_at_any_frame_rate)
{
    const int rates[] = {15, 60, 144};
    for (int i = 0; i < RP_COUNT(rates); i++) {
        rp_session *session = open_bout(DUEL_FIGHT, 0, DUEL_CAMERA_SIDE);
        const duel_show *show = session->stage.own;
        const duel_state *state = session->stage.state;
        play_to_knockout(session, 1.0 / rates[i]);
        duel_corner loser = duel_other(state->last_round.winner);
        int frames = 0, standing = 0, flashes = 0;
        while (state->phase == DUEL_BREAK) {
            float flash = show->corners[loser].flash.left;
            rp_session_advance(session, 1.0 / rates[i], NARROW);
            frames += show->rerun.is_on;
            standing += show->rerun.is_on && show->rerun.shown.boxers[loser].body.health > 0;
            flashes += show->corners[loser].flash.left > flash;
        }
        assert_near(frames / (float)rates[i], DUEL_BREAK_SECONDS - DUEL_RERUN_AFTER, 0.1);
        assert_between(standing / (float)rates[i], 0.7, 1.1); /* for a quarter of a second */
        assert_int_equal(flashes, 1);
        assert_false(show->rerun.is_on);
        rp_session_destroy(session);
    }
}

TEST(the_rerun_waits_in_a_pause_and_ends_at_a_rollback_or_a_seek)
{
    rp_session *session = open_bout(DUEL_FIGHT, 0, DUEL_CAMERA_SIDE);
    const duel_show *show = session->stage.own;
    const duel_state *state = session->stage.state;
    play_to_knockout(session, FRAME);
    while (show->rerun.progress < 0.3f)
        rp_session_advance(session, FRAME, NARROW);
    rp_stage stage = session->stage;
    duel_rerun rerun = show->rerun;
    duel_moment paused = duel_rerun_advance(&rerun, &stage);
    assert_true(paused.is_rerun && !paused.is_cut && paused.seconds == 0);

    duel_state undone = *state;
    undone.phase = DUEL_FIGHTING;
    stage.state = &undone;
    assert_ptr_equal(duel_rerun_advance(&rerun, &stage).state, &undone);

    stage.state = state;
    const float seeks[] = {-1, 1};
    for (int i = 0; i < RP_COUNT(seeks); i++) {
        rerun = show->rerun;
        stage.clock = session->stage.clock + seeks[i];
        duel_moment sought = duel_rerun_advance(&rerun, &stage);
        assert_true(!sought.is_rerun && sought.is_cut);
    }
    rerun = (duel_rerun){0}; /* of someone who has only just joined */
    assert_false(duel_rerun_advance(&rerun, &session->stage).is_rerun);
    rp_session_destroy(session);
}

static int draw_hud(rehearsal *bout, int width, int height, float zoom)
{
    rp_rect screen = rp_ui_screen(width, height);
    bout->pane.area = (rp_rect){0, 0, screen.width / zoom, screen.height / zoom};
    ui->zoom = zoom;
    rp_ui_begin(ui, width, height);
    duel_view.hud(&bout->stage, &bout->pane, ui);
    int count = ui->vertex_count;
    rp_ui_flush(ui);
    return count;
}

TEST(reduced_motion_has_no_shake_flash_blink_or_confetti)
{
    for (int reduced = 0; reduced <= 1; reduced++) {
        rehearsal bout;
        open_rehearsal(&bout, DUEL_FIGHT, 0);
        const duel_show *show = bout.stage.own;
        bout.stage.reduced_motion = reduced;
        bout.state.is_decided = true;
        bout.state.match.winner = DUEL_BLUE;
        duel_view.react(&bout.stage, &(rp_event){.kind = DUEL_EVENT_MATCH_END, .seat = RP_NO_SEAT});
        assert_int_equal(rp_puffs_draw(show->puffs, 0) > 0, !reduced);

        bout.state.boxers[DUEL_RED].body.health = 10;
        rehearse(&bout, 3);
        rp_camera calm = bout.pane.camera;
        int plain = draw_hud(&bout, 960, 720, 1);
        duel_view.react(&bout.stage, &(rp_event){DUEL_EVENT_BLOW, .detail = RP_BLOW_KNOCKDOWN,
                                                 .position = {0, 1.3f, 0}, .strength = 1});
        rehearse(&bout, 0.04f);
        assert_int_equal(rp_distance(calm.eye, bout.pane.camera.eye) > 0.005f, !reduced);
        assert_int_equal(draw_hud(&bout, 960, 720, 1) > plain, !reduced);

        rehearse(&bout, 1);
        int inks[2] = {0};
        for (int half = 0; half < 2; half++) {
            bout.stage.clock = 10 + half / 6.0f;
            for (int i = draw_hud(&bout, 960, 720, 1); i-- > 0;)
                inks[half] += ui->vertices[i].ink[1];
        }
        assert_int_equal(inks[0] != inks[1], !reduced);
        rp_session_destroy(bout.session);
    }
}

TEST(the_hud_stays_on_any_screen_whatever_the_names)
{
    const struct {
        int width, height;
        float zoom;
    } screens[] = {
        {640, 480, 1}, {1280, 720, 1}, {2520, 1080, 1}, {1024, 768, 1.25f}, {1280, 720, 1.5f}};
    for (int kind = 0; kind < 4; kind++) {
        rehearsal bout;
        open_rehearsal(&bout, kind == 3 ? DUEL_TRAINING : DUEL_FIGHT, kind == 3 ? 1 : kind);
        bout.state.phase_ticks = RP_TICK_RATE;
        bout.state.training.histories[DUEL_BLUE].count = DUEL_HISTORY;
        bout.state.training.exchange = (duel_exchange){.damage = 10, .combo_damage = 100};
        for (duel_phase phase = DUEL_INTRO; phase <= DUEL_OVER; phase++) {
            bout.state.phase = phase;
            for (int i = 0; i < RP_COUNT(screens); i++) {
                int count = draw_hud(&bout, screens[i].width, screens[i].height, screens[i].zoom);
                assert_true(count > 0);
                for (int vertex = 0; vertex < count; vertex++) {
                    assert_between(ui->vertices[vertex].position.x, 0, screens[i].width);
                    assert_between(ui->vertices[vertex].position.y, 0, screens[i].height);
                }
            }
        }
        rp_session_destroy(bout.session);
    }
}

TEST(a_note_says_how_each_boxer_is_doing)
{
    const struct {
        rp_combatant body;
        duel_setback_kind setback;
        bool is_assisted;
        const char *text;
    } cases[] = {
        {{.phase = RP_COMBAT_DOWN}, .text = "down!"},
        {{.phase = RP_COMBAT_STUNNED}, DUEL_GUARD_BROKEN, .text = "guard broken"},
        {{.phase = RP_COMBAT_STUNNED}, DUEL_WAS_PARRIED, .text = "stunned"},
        {{.blocking = true}, DUEL_PARRIED_IT, .text = "parry!"},
        {{.blocking = true}, .text = "blocking"},
        {{.blocking = true}, .is_assisted = true, .text = "Assist blocks"},
        {{.stamina = 11}, .text = "winded"},
        {{.stamina = 12}, .text = ""},
    };
    rehearsal bout;
    open_rehearsal(&bout, DUEL_FIGHT, 0);
    for (int i = 0; i < RP_COUNT(cases); i++) {
        bout.state.boxers[DUEL_RED] = (duel_boxer){cases[i].body, .setback.kind = cases[i].setback,
                                                   .is_assisted = cases[i].is_assisted};
        const char *text = duel_note_of(&bout.stage, DUEL_RED).text;
        assert_string_equal(text ? text : "", cases[i].text);
    }
    rp_session_destroy(bout.session);
}

TEST(only_a_player_who_faces_someone_elsewhere_is_marked_as_you)
{
    rehearsal bout;
    open_rehearsal(&bout, DUEL_FIGHT, 2);
    assert_string_equal(duel_tag_of(&bout.stage, DUEL_RED), "RED");
    bout.stage.controls[DUEL_BLUE] = NULL;
    assert_string_equal(duel_tag_of(&bout.stage, DUEL_RED), "YOU");
    assert_string_equal(duel_tag_of(&bout.stage, DUEL_BLUE), "BLUE");
    rp_session_destroy(bout.session);
}

TEST(there_is_no_dummy_to_change_while_a_person_has_its_corner)
{
    for (int players = 1; players <= 2; players++) {
        rehearsal bout;
        open_rehearsal(&bout, DUEL_TRAINING, players);
        assert_int_equal(duel_offers(&bout.stage, DUEL_BLUE, DUEL_ACTION_NEXT_DUMMY), players == 1);
        assert_true(duel_offers(&bout.stage, DUEL_BLUE, DUEL_ACTION_RESET));
        rp_session_destroy(bout.session);
    }
}

TEST(a_banner_says_who_won_and_why)
{
    const struct {
        duel_phase phase;
        int ticks;
        duel_verdict verdict;
        const char *title, *line;
    } cases[] = {
        {DUEL_INTRO, 71, {0}, "Round 1", "First to 2 rounds"},
        {DUEL_INTRO, 73, {0}, "Fight!", ""},
        {DUEL_FIGHTING, 0, {0}, "", ""},
        {DUEL_BREAK, 0, {DUEL_BY_KNOCKOUT, DUEL_RED}, "K.O.", "Juno takes round 1"},
        {DUEL_BREAK,
         0,
         {DUEL_ON_TIME, DUEL_BLUE},
         "Decision",
         "Pip takes round 1, with more health"},
        {DUEL_BREAK, 0, {DUEL_ON_TIME, RP_NO_SEAT}, "Draw", "The round is fought again"},
        {DUEL_BREAK, 0, {DUEL_BY_KNOCKOUT, RP_NO_SEAT}, "Double K.O.", "The round is fought again"},
        {DUEL_BREAK, 0, {DUEL_BY_WALKOVER, DUEL_BLUE}, "Walkover", "Juno has left"},
        {DUEL_OVER, 0, {DUEL_BY_KNOCKOUT, DUEL_RED}, "Juno wins", "2–1, by knockout"},
        {DUEL_OVER, 0, {DUEL_BY_WALKOVER, DUEL_BLUE}, "Pip wins", "By walkover: Juno left"},
        {DUEL_OVER, 0, {DUEL_ON_DAMAGE, DUEL_BLUE}, "Pip wins", "On damage dealt"},
        {DUEL_OVER, 0, {DUEL_ON_DAMAGE, RP_NO_SEAT}, "Draw", "Nothing parts them"},
    };
    const rp_setup setup = {.seats = {{.name = "Pip"}, {.name = "Juno"}}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        duel_state state = {cases[i].phase, cases[i].ticks, .round = 1,
                            .last_round = cases[i].verdict, .match = cases[i].verdict};
        state.boxers[DUEL_BLUE].stats[DUEL_STAT_ROUNDS_WON] = cases[i].phase == DUEL_OVER;
        state.boxers[DUEL_RED].stats[DUEL_STAT_ROUNDS_WON] = 2;
        duel_banner banner = duel_banner_of(&(rp_stage){&setup, .state = &state});
        assert_string_equal(banner.title.text, cases[i].title);
        assert_string_equal(banner.line.text, cases[i].line);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_camera_keeps_both_boxers_in_frame_through_a_match),
        cmocka_unit_test(the_winner_stands_clear_of_the_results_card),
        cmocka_unit_test(the_camera_backs_away_as_they_part_and_stays_in_the_hall),
        cmocka_unit_test(the_camera_keeps_its_side_when_the_boxers_swap_theirs),
        cmocka_unit_test(the_ropes_give_to_a_boxer_twang_and_come_to_rest),
        cmocka_unit_test(a_knockout_is_shown_again_slowly_at_any_frame_rate),
        cmocka_unit_test(the_rerun_waits_in_a_pause_and_ends_at_a_rollback_or_a_seek),
        cmocka_unit_test(reduced_motion_has_no_shake_flash_blink_or_confetti),
        cmocka_unit_test(the_hud_stays_on_any_screen_whatever_the_names),
        cmocka_unit_test(a_note_says_how_each_boxer_is_doing),
        cmocka_unit_test(only_a_player_who_faces_someone_elsewhere_is_marked_as_you),
        cmocka_unit_test(there_is_no_dummy_to_change_while_a_person_has_its_corner),
        cmocka_unit_test(a_banner_says_who_won_and_why),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
