/* A replay being watched. Any device can work it. */
#include "shell/replays/viewer.h"

#include "shell/flow.h"
#include "shell/match/hud.h"
#include "ui/canvas.h"
#include <stdlib.h>

typedef enum action {
    PLAY,
    EARLIER,
    LATER,
    FASTER,
    SLOWER,
    PREVIOUS_SEAT,
    NEXT_SEAT,
    CAMERA,
    HIDE,
    LEAVE,
    FLY,
    LOOK,
    RISE,
    SINK,
    HURRY,
} action;

static const rp_action ACTIONS[RP_MAX_ACTIONS] = {
    [PLAY] = {"play", .keyboard = {"Space", "Return"}, .pad = {"a", "start"}},
    [EARLIER] = {"earlier", .keyboard = {"repeat Left"}, .pad = {"repeat dpleft"}},
    [LATER] = {"later", .keyboard = {"repeat Right"}, .pad = {"repeat dpright"}},
    [FASTER] = {"faster", .keyboard = {"Up"}, .pad = {"dpup"}},
    [SLOWER] = {"slower", .keyboard = {"Down"}, .pad = {"dpdown"}},
    [PREVIOUS_SEAT] = {"previous", .keyboard = {"Q"}, .pad = {"leftshoulder"}},
    [NEXT_SEAT] = {"next", .keyboard = {"E", "Tab"}, .pad = {"rightshoulder"}},
    [CAMERA] = {"camera", .keyboard = {"C"}, .pad = {"y"}},
    [HIDE] = {"hide", .keyboard = {"H"}, .pad = {"x"}},
    [LEAVE] = {"leave", .keyboard = {"Escape", "Backspace"}, .pad = {"b", "back"}},
    [FLY] = {"fly", .keyboard = {"W|A|S|D"}, .pad = {"left stick"}},
    [LOOK] = {"look", .keyboard = {"I|J|K|L"}, .pad = {"right stick"}},
    [RISE] = {"rise", .keyboard = {"R"}, .pad = {"righttrigger"}},
    [SINK] = {"sink", .keyboard = {"F"}, .pad = {"lefttrigger"}},
    [HURRY] = {"hurry", .keyboard = {"Left Shift"}, .pad = {"leftstick"}},
};

static const float SLOWEST = 0.125f, FASTEST = 8;
static const float DRAG_TURN = 0.2f * RP_DEGREE;      /* a point */
static const float LEAST_DRAG = 4, LEAST_TILT = 0.2f; /* that takes off, in points and of a stick */
enum { SKIP_TICKS = 5 * RP_TICK_RATE, STEP_TICKS = RP_FRAME_TICKS };

static bool bind_controls(rp_shell *shell, rp_error *error)
{
    rp_viewer *viewer = shell->replays.viewer;
    rp_bindings bindings;
    if (!rp_bindings_make(&bindings, ACTIONS, error))
        return false;
    rp_controls_init(&viewer->idle, &bindings, &shell->couch.devices, RP_NO_DEVICE);
    for (int device = 0; device < RP_MAX_DEVICES; device++) {
        rp_controls_init(&viewer->controls[device], &bindings, &shell->couch.devices, device);
        rp_controls_flush(&viewer->controls[device]);
    }
    return true;
}

bool rp_viewer_open(rp_shell *shell, rp_replay *replay, bool from_menu, rp_error *error)
{
    free(shell->replays.viewer);
    rp_viewer *viewer = shell->replays.viewer = rp_alloc(1, sizeof *viewer);
    rp_playback *playback = bind_controls(shell, error) ? rp_playback_open(replay, error) : NULL;
    if (!playback || !rp_shell_turn_to(shell, replay->game)) {
        rp_playback_close(playback);
        return shell->quitting; /* which has been explained already */
    }
    viewer->from_menu = from_menu;
    viewer->story = rp_story_of(playback);
    rp_error fault;
    if (rp_playback_explain_fault(playback, from_menu ? "This replay" : replay->path, &fault))
        rp_shell_warn(shell, &fault);

    rp_shell_open_session(shell, &(rp_session_desc){.playback = playback,
                                                    .mood = replay->mood,
                                                    .camera = shell->camera,
                                                    .audio = shell->audio,
                                                    .unrecorded = true});
    if (shell->session)
        rp_viewer_follow(shell, rp_clamp_int(replay->head.runner, 0, replay->setup.seat_count - 1));
    rp_shell_show(shell, &rp_viewer_screen);
    return true;
}

void rp_viewer_follow(rp_shell *shell, int seat)
{
    rp_session *session = shell->session;
    rp_session_follow(session, 0, seat);
    session->free_camera = NULL;
    rp_replay_source_settle(rp_replay_source_of(session));
}

void rp_viewer_take_off(rp_shell *shell)
{
    rp_viewer *viewer = shell->replays.viewer;
    viewer->flier = rp_free_camera_from(shell->session->panes[0].camera);
    shell->session->free_camera = &viewer->flier.camera;
}

const char *rp_viewer_camera_name(const rp_shell *shell)
{
    const char *name = shell->view->cameras[shell->session->stage.camera];
    return shell->session->free_camera ? RP_FREE_CAMERA : name ? name : "game";
}

/* The view's cameras, and then the free one. */
static void next_camera(rp_shell *shell)
{
    rp_session *session = shell->session;
    int next = session->free_camera ? 0 : session->stage.camera + 1;
    if (next > 0 && (next == RP_COUNT(shell->view->cameras) || !shell->view->cameras[next])) {
        rp_viewer_take_off(shell);
        return;
    }
    session->stage.camera = next;
    rp_viewer_follow(shell, session->panes[0].seat);
}

static void step_seat(rp_shell *shell, int step)
{
    int count = shell->session->stage.setup->seat_count;
    rp_viewer_follow(shell, (shell->session->panes[0].seat + step + count) % count);
}

static void play_or_pause(rp_replay_source *source)
{
    bool starts_again = rp_replay_source_is_at_end(source);
    if (starts_again)
        rp_replay_source_seek(source, 0);
    source->paused = !source->paused && !starts_again;
}

static void leave(rp_shell *shell)
{
    shell->quitting = !shell->replays.viewer->from_menu;
    if (shell->quitting)
        return;
    if (shell->replays.viewer->from_results) {
        rp_shell_go_to_lobby(shell);
        return;
    }
    rp_showcase_open(shell);
    rp_shell_show(shell, &rp_replays_screen);
}

static bool any_pressed(const rp_viewer *viewer, action wanted)
{
    for (int device = 0; device < RP_MAX_DEVICES; device++)
        if (rp_pressed(&viewer->controls[device], wanted))
            return true;
    return false;
}

static void follow_buttons(rp_shell *shell)
{
    rp_viewer *viewer = shell->replays.viewer;
    rp_replay_source *source = rp_replay_source_of(shell->session);
    int way = any_pressed(viewer, LATER) - any_pressed(viewer, EARLIER);
    int seats = any_pressed(viewer, NEXT_SEAT) - any_pressed(viewer, PREVIOUS_SEAT);
    if (way)
        rp_replay_source_seek(source,
                              source->tick + way * (source->paused ? STEP_TICKS : SKIP_TICKS));
    if (seats)
        step_seat(shell, seats);
    if (any_pressed(viewer, PLAY))
        play_or_pause(source);
    if (any_pressed(viewer, FASTER))
        source->speed = rp_min(source->speed * 2, FASTEST);
    if (any_pressed(viewer, SLOWER))
        source->speed = rp_max(source->speed / 2, SLOWEST);
    if (any_pressed(viewer, CAMERA))
        next_camera(shell);
    viewer->hidden ^= any_pressed(viewer, HIDE);
}

static void click(rp_shell *shell, rp_viewer_button button)
{
    rp_replay_source *source = rp_replay_source_of(shell->session);
    switch (button) {
    case RP_BUTTON_PLAY: play_or_pause(source); break;
    case RP_BUTTON_SPEED:
        source->speed = source->speed < FASTEST ? source->speed * 2 : SLOWEST;
        break;
    case RP_BUTTON_SEAT: step_seat(shell, 1); break;
    default: next_camera(shell);
    }
}

static void begin_drag(rp_shell *shell, rp_vec2 at)
{
    rp_viewer *viewer = shell->replays.viewer;
    const rp_pointer *pointer = &shell->couch.devices.pointer;
    rp_viewer_bar bar = rp_viewer_bar_place(shell->area);
    viewer->dragged_from = at;
    if (viewer->hidden || !rp_pointer_is_over(pointer, shell->area, bar.card)) {
        viewer->drag = RP_DRAG_CAMERA;
        return;
    }
    if (rp_pointer_is_over(pointer, shell->area, bar.timeline))
        viewer->drag = RP_DRAG_TIMELINE;
    for (rp_viewer_button button = 0; button < RP_BUTTON_COUNT; button++)
        if (rp_pointer_is_over(pointer, shell->area, bar.buttons[button]))
            click(shell, button);
}

/* Returns the radians by which it turns the camera. */
static rp_vec2 follow_pointer(rp_shell *shell)
{
    rp_viewer *viewer = shell->replays.viewer;
    const rp_pointer *pointer = &shell->couch.devices.pointer;
    rp_vec2 at = {pointer->at.x * shell->area.width, pointer->at.y * shell->area.height};
    if (pointer->clicked)
        begin_drag(shell, at);
    if (viewer->drag == RP_DRAG_TIMELINE)
        rp_replay_source_seek(rp_replay_source_of(shell->session), rp_viewer_bar_tick(shell, at.x));

    rp_vec2 moved = {at.x - viewer->dragged_from.x, viewer->dragged_from.y - at.y};
    bool turns = viewer->drag == RP_DRAG_CAMERA &&
                 (shell->session->free_camera || rp_length2d(moved) > LEAST_DRAG);
    if (!pointer->held)
        viewer->drag = RP_DRAG_NOTHING;
    if (!turns)
        return (rp_vec2){0, 0};
    viewer->dragged_from = at;
    return (rp_vec2){moved.x * DRAG_TURN, moved.y * DRAG_TURN};
}

static void fly(rp_shell *shell, rp_vec2 dragged, float seconds)
{
    rp_viewer *viewer = shell->replays.viewer;
    rp_flight flight = {.turned = dragged};
    bool is_steered = rp_length2d(dragged) > 0;
    for (int device = 0; device < RP_MAX_DEVICES; device++) {
        const rp_controls *controls = &viewer->controls[device];
        rp_vec2 tilt = rp_tilt(controls, FLY), turned = rp_turned(controls, LOOK);
        flight.tilt = (rp_vec2){flight.tilt.x + tilt.x, flight.tilt.y + tilt.y};
        flight.turned = (rp_vec2){flight.turned.x + turned.x, flight.turned.y + turned.y};
        flight.rise += rp_held(controls, RISE) - rp_held(controls, SINK);
        flight.fast |= rp_held(controls, HURRY);
        is_steered |= rp_max(rp_length2d(tilt), rp_length2d(rp_tilt(controls, LOOK))) > LEAST_TILT;
    }
    /* Until a frame has been filmed there is nowhere to take off from. */
    if ((is_steered || flight.rise != 0) && !shell->session->free_camera && shell->session->age > 0)
        rp_viewer_take_off(shell);
    if (shell->session->free_camera)
        rp_free_camera_fly(&viewer->flier, flight, seconds);
}

static void update(rp_shell *shell, float seconds)
{
    rp_viewer *viewer = shell->replays.viewer;
    for (int device = 0; device < RP_MAX_DEVICES; device++) {
        viewer->controls[device].look_scale = shell->couch.look_scale;
        rp_controls_begin_frame(&viewer->controls[device], shell->now, seconds);
        rp_controls_begin_tick(&viewer->controls[device]);
    }
    follow_buttons(shell);
    fly(shell, follow_pointer(shell), seconds);
    rp_replay_source_of(shell->session)->held = viewer->drag == RP_DRAG_TIMELINE;
    shell->session->clear = shell->area;
    if (!viewer->hidden)
        shell->session->clear.height = rp_viewer_bar_place(shell->area).card.y;
    if (any_pressed(viewer, LEAVE))
        leave(shell);
}

/* Nobody takes a seat to watch. */
static bool hear(rp_shell *shell, rp_signal signal)
{
    rp_couch_hear(&shell->couch, signal, shell->now);
    if (signal.device != RP_NO_DEVICE)
        rp_controls_update(&shell->replays.viewer->controls[signal.device], shell->now);
    return true;
}

static void draw(rp_shell *shell)
{
    const rp_session *session = shell->session;
    const rp_pane *pane = &session->panes[0];
    if (shell->replays.viewer->hidden)
        return;
    bool is_views_own = shell->view->shares_pane && !session->free_camera;
    if (!is_views_own)
        rp_hud_draw_name_tags(shell, pane, session->stage.setup,
                              session->free_camera ? RP_NO_SEAT : pane->seat);
    if (!session->free_camera)
        rp_hud_draw_views(shell, pane);
    rp_hud_draw_countdown(shell, pane->area);
    if (!is_views_own)
        rp_hud_draw_standings(shell);
    rp_viewer_bar_draw(shell);
}

const rp_screen rp_viewer_screen = {.name = "replay", .update = update, .draw = draw, .hear = hear};
