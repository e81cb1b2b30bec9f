/* Four views cost four pictures, and no more of anything else. */
#include "games/climb/view/view.h"
#include "party/roster.h"
#include "platform/window.h"
#include "shell/couch/couch.h"
#include "shell/match/session.h"
#include "support/test.h"
#include <epoxy/gl.h>

enum { FRAMES = 5, SIDE = 64 };

typedef struct work {
    int steps, posings, cameras, uploads;
} work;

static work done;
static PFNGLBUFFERDATAPROC real_upload;

static void count_step(rp_match *match, void *state, const void *inputs)
{
    done.steps++;
    climb_view.game->step(match, state, inputs);
}

static void count_posing(const rp_stage *stage)
{
    done.posings++;
    climb_view.draw(stage);
}

static rp_camera count_camera(const rp_stage *stage, const rp_pane *pane)
{
    done.cameras++;
    return climb_view.film(stage, pane);
}

static void count_upload(GLenum target, GLsizeiptr size, const void *bytes, GLenum usage)
{
    done.uploads++;
    real_upload(target, size, bytes, usage);
}

static work work_of_frames(rp_renderer *renderer, int players)
{
    rp_game game = *climb_view.game;
    game.step = count_step;
    rp_view view = climb_view;
    view.game = &game;
    view.draw = count_posing;
    view.film = count_camera;

    static rp_couch couch;
    assert_true(rp_couch_bind(&couch, view.actions, NULL));
    rp_couch_reset(&couch, players);
    rp_setup setup = {.seed = 3};
    for (int seat = 0; seat < RP_MAX_LOCAL_SEATS; seat++)
        rp_roster_add(&setup, seat < players ? RP_SEAT_PLAYER : RP_SEAT_CPU, RP_HARD);
    rp_session *session =
        rp_session_create(&(rp_session_desc){&view, &setup, renderer, .controls = couch.players,
                                             .idle_controls = &couch.idle},
                          NULL);
    assert_non_null(session);

    real_upload = epoxy_glBufferData;
    epoxy_glBufferData = count_upload;
    done = (work){0};
    for (int frame = 0; frame < FRAMES; frame++) {
        rp_session_advance(session, 1.0 / RP_TICK_RATE, (rp_rect){0, 0, SIDE, SIDE});
        rp_session_render(session, SIDE, SIDE);
    }
    epoxy_glBufferData = real_upload;
    rp_session_destroy(session);
    return done;
}

TEST(ticks_posing_and_uploads_happen_once_a_frame)
{
    rp_window *window =
        rp_window_create(&(rp_window_desc){"test", SIDE, SIDE, .offscreen = true}, NULL);
    assert_non_null(window);
    rp_renderer *renderer = rp_renderer_create(RP_QUALITY_LOW, NULL);
    assert_non_null(renderer);
    work one = work_of_frames(renderer, 1), four = work_of_frames(renderer, 4);
    rp_renderer_destroy(renderer);
    rp_window_destroy(window);

    assert_int_equal(four.cameras, 4 * FRAMES);
    assert_int_equal(four.posings, FRAMES);
    assert_int_equal(four.steps, FRAMES);
    assert_true(one.uploads > 0);
    assert_int_equal(four.uploads, one.uploads);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ticks_posing_and_uploads_happen_once_a_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
