#include "shell/match/source.h"

#include "base/text.h"
#include "data/assets.h"
#include "party/roster.h"
#include "script/scripts.h"
#include <stdlib.h>
#include <string.h>

static const char USUAL_MOOD[] = "clear_day";
static const float USUAL_FIELD_OF_VIEW = 60 * RP_DEGREE;

static bool find_mood(const rp_session_desc *desc, rp_mood *mood, rp_error *error)
{
    if (desc->mood && desc->mood[0]) {
        if (rp_mood_find(desc->mood, mood, error))
            return true;
        rp_log("%s: warning: %s", desc->setup->level_id, error->message);
    }
    return rp_mood_find(desc->view->mood ? desc->view->mood : USUAL_MOOD, mood, error);
}

int rp_session_seat_of(const rp_session *session, int player)
{
    return player >= 0 && player < session->player_count ? session->source->seats[player]
                                                         : RP_NO_SEAT;
}

static int couch_player_of(const rp_session *session, int player)
{
    return player + session->desc.passed_over[player];
}

int rp_session_seat_at(const rp_session *session, int couch_player)
{
    for (int player = 0; player < session->player_count; player++)
        if (couch_player_of(session, player) == couch_player)
            return session->source->seats[player];
    return RP_NO_SEAT;
}

rp_controls *rp_session_controls(const rp_session *session, int player)
{
    return &session->desc.controls[couch_player_of(session, player)];
}

bool rp_session_is_local(const rp_session *session, int seat)
{
    for (int player = 0; player < session->player_count; player++)
        if (session->source->seats[player] == seat)
            return true;
    return false;
}

void rp_session_follow(rp_session *session, int pane, int seat)
{
    session->panes[pane].seat = seat;
    session->panes[pane].input = session->source->inputs + seat * session->match->game->input->size;
}

const rp_recorder *rp_session_recorder(const rp_session *session)
{
    return session->desc.round ? session->desc.round->recorder : session->source->recorder;
}

static rp_pane pane_of_player(const rp_session *session, int player)
{
    int seat = session->source->seats[player];
    return (rp_pane){.seat = seat,
                     .controls = rp_session_controls(session, player),
                     .input = session->source->inputs + seat * session->match->game->input->size,
                     .is_played = true,
                     .camera_choice =
                         &session->desc.camera_choices[couch_player_of(session, player)]};
}

static int panes_followed(const rp_session *session)
{
    bool is_shared = session->desc.lined_up || session->desc.view->shares_pane;
    return is_shared ? 1 : rp_max_int(session->player_count, 1);
}

void rp_session_seat_players(rp_session *session)
{
    session->player_count = session->source->player_count;
    memset(session->stage.controls, 0, sizeof session->stage.controls);
    for (int player = 0; session->desc.controls && player < session->player_count; player++)
        session->stage.controls[session->source->seats[player]] =
            rp_session_controls(session, player);

    /* With nobody playing, the first seat is watched. Three players leave a quarter spare. */
    int followed = panes_followed(session);
    session->pane_count = !session->desc.renderer ? 0 : followed == 3 ? 4 : followed;
    session->stage.pane_count = session->pane_count;
    for (int i = 0; i < session->pane_count; i++) {
        rp_pane *pane = &session->panes[i], before = *pane;
        *pane = (rp_pane){.seat = RP_NO_SEAT, .controls = session->desc.idle_controls};
        if (i < session->player_count)
            *pane = pane_of_player(session, i);
        else if (i < followed)
            rp_session_follow(session, i, session->source->seats[i]);
        pane->area = before.area;
        pane->camera = before.camera;
    }
}

void rp_session_show_driver(rp_session *session, int seat, rp_presence presence, const char *name)
{
    const rp_seat *owner = &session->match->setup->seats[seat];
    rp_seat *driver = &session->setup.seats[seat];
    rp_seat_kind kind = rp_brain_drives(owner, presence) ? RP_SEAT_CPU : RP_SEAT_PLAYER;
    if (kind == driver->kind)
        return;
    *driver = *owner;
    driver->kind = kind;
    if (kind == RP_SEAT_CPU && owner->kind != RP_SEAT_CPU)
        rp_roster_rename(&session->setup, seat);
    else if (kind == RP_SEAT_PLAYER && name)
        rp_text_copy(driver->name, sizeof driver->name, name);
    else if (kind != owner->kind)
        snprintf(driver->name, sizeof driver->name, "Player %d", seat + 1);
}

void rp_session_control(rp_session *session, int player, void *input)
{
    const rp_view *view = session->desc.view;
    const rp_pane *seen = &session->panes[view->shares_pane ? 0 : player];
    rp_pane pane = view->shares_pane ? pane_of_player(session, player) : *seen;
    pane.area = seen->area;
    pane.camera = seen->camera;
    view->control(&session->stage, &pane, input);
}

/* By the frame that the players have last seen. */
static void withhold_actions(rp_session *session)
{
    const rp_view *view = session->desc.view;
    bool is_playing = !session->hands_off && !session->ended && view->offers;
    for (int player = 0; session->desc.controls && player < session->player_count; player++)
        for (int action = 0; action < RP_MAX_ACTIONS; action++)
            rp_session_controls(session, player)->withheld[action] =
                view->actions[action].is_occasional &&
                !(is_playing &&
                  view->offers(&session->stage, session->source->seats[player], action));
}

static void show_ghost(rp_session *session)
{
    rp_ghost_run *run = session->desc.ghost;
    if (!run)
        return;
    float later = 0; /* where seats start in turn, it leaves with the first player */
    if (session->match->contest.has_own_clocks)
        later = run->playback->replay->result.standings.seats[run->seat].start -
                session->standings.seats[session->source->seats[0]].start;
    rp_ghost_run_show(run, session->stage.clock + later);
    session->ghost =
        (rp_ghost){run->state, run->seat, run->playback->match->setup->seats[run->seat],
                   run->standing, run->playback->match->world};
    session->stage.ghost = &session->ghost;
}

void rp_session_show_match(rp_session *session)
{
    const rp_match *match = session->match = session->source->match;
    session->desc.setup = match->setup;
    session->setup = *match->setup;
    session->stage.world = match->world;
    session->stage.physics = match->physics;
    rp_session_seat_players(session);
    session->source->advance(session, 0);
}

rp_session *rp_session_open(const rp_session_desc *desc, rp_source *source, rp_error *error)
{
    const rp_match *match = source->match;
    rp_session *session = rp_alloc(1, sizeof *session);
    session->desc = *desc;
    session->desc.setup = match->setup;
    if (!find_mood(&session->desc, &session->mood, error)) {
        rp_ghost_run_close(desc->ghost);
        source->destroy(source);
        free(session);
        return NULL;
    }

    if (!desc->camera_choices)
        session->desc.camera_choices =
            rp_arena_alloc(&session->arena, RP_MAX_LOCAL_SEATS, sizeof *desc->camera_choices);
    session->source = source;
    session->dressed = RP_NO_SEAT;
    session->cast.session = session;
    session->cast.lined_up = desc->lined_up;
    session->shown_state = rp_arena_alloc(&session->arena, 1, match->game->state->size);
    session->stage = (rp_stage){
        .setup = &session->setup,
        .state = session->shown_state,
        .standings = &session->standings,
        .camera = desc->camera,
        .field_of_view = USUAL_FIELD_OF_VIEW,
        .is_showcase = desc->is_showcase,
        .scene = rp_scene_create(desc->renderer, &session->mood),
        .own = rp_arena_alloc(&session->arena, 1, desc->view->own_size),
        .audio = desc->audio,
        .cast = &session->cast,
    };
    rp_session_show_match(session);
    show_ghost(session);
    desc->view->open(&session->stage);
    return session;
}

void rp_session_destroy(rp_session *session)
{
    if (!session)
        return;
    if (session->desc.view->close)
        session->desc.view->close(&session->stage);
    rp_scripts_close(session->scripts);
    rp_cast_free(&session->cast);
    rp_scene_destroy(session->stage.scene);
    rp_ghost_run_close(session->desc.ghost);
    session->source->destroy(session->source);
    rp_arena_free(&session->arena);
    free(session);
}

void rp_session_react(rp_session *session, const rp_event *events, int count)
{
    for (int i = 0; i < count && session->desc.view->react; i++)
        session->desc.view->react(&session->stage, &events[i]);
}

void rp_session_settle(rp_session *session, const rp_match *final)
{
    session->final = final;
    rp_scripts_hear(session->scripts, final);
}

bool rp_session_command(rp_session *session, int seat, const void *command)
{
    return session->source->command && !session->desc.lined_up && !session->ended &&
           session->source->command(session, seat, command);
}

void rp_stage_command(const rp_stage *stage, int seat, const void *command)
{
    if (rp_session_is_local(stage->cast->session, seat))
        rp_session_command(stage->cast->session, seat, command);
}

bool rp_session_is_stacked(const rp_session *session)
{
    return session->pane_count == 2 && session->desc.view->stacks_panes;
}

/* One, two halves, or quarters. */
static rp_rect pane_area(const rp_session *session, rp_rect screen, int index)
{
    if (rp_session_is_stacked(session))
        return (rp_rect){0, index * screen.height / 2, screen.width, screen.height / 2};
    int count = session->pane_count;
    float width = count > 1 ? screen.width / 2 : screen.width;
    float height = count > 2 ? screen.height / 2 : screen.height;
    return (rp_rect){index & 1 ? width : 0, index & 2 ? height : 0, width, height};
}

/* Turns a camera until its target is in the middle of what is not covered. */
static rp_camera turned_aside(rp_camera camera, rp_rect area, float covered)
{
    rp_projection target = rp_camera_project(camera, area, camera.target);
    if (covered > 0 && target.visible)
        camera.target = rp_add_scaled(camera.target, rp_camera_ground(camera, (rp_vec2){1, 0}),
                                      covered / 2 / target.per_metre);
    return camera;
}

/* With nobody playing here, a model from the command line dresses the seat that is followed first.
 */
static void dress_watched(rp_session *session)
{
    const rp_model_kind *kind = &session->match->game->model;
    const char *name = kind->id ? rp_assets_chosen(kind->folder) : NULL;
    if (!name || session->player_count > 0 || session->desc.is_showcase || session->desc.lined_up)
        return;
    if (session->dressed == RP_NO_SEAT)
        session->dressed = rp_max_int(session->panes[0].seat, 0);
    rp_seat *seat = &session->setup.seats[session->dressed];
    rp_text_copy(seat->model, sizeof seat->model, name);
}

void rp_session_advance(rp_session *session, double seconds, rp_rect screen)
{
    const rp_view *view = session->desc.view;
    session->stage.clear = session->clear.width > 0 ? session->clear : screen;
    session->frame_ticks = 0;
    session->frame_cpu_seconds = 0;
    double shown_seconds = session->source->advance(session, seconds);
    show_ghost(session);
    dress_watched(session);
    withhold_actions(session);
    session->age += shown_seconds;
    session->stage.seconds = (float)shown_seconds;
    rp_scene_begin_frame(session->stage.scene, (float)session->age);
    rp_cast_begin_frame(&session->cast);
    view->draw(&session->stage);
    for (int i = 0; i < session->pane_count; i++) {
        rp_pane *pane = &session->panes[i];
        pane->area = pane_area(session, screen, i);
        pane->camera = session->free_camera ? *session->free_camera
                                            : turned_aside(view->film(&session->stage, pane),
                                                           pane->area, session->covered);
    }
}

void rp_session_result(const rp_session *session, rp_result *result)
{
    if (session->ended)
        *result = session->result;
    else
        session->source->result(session, result);
}

void rp_session_render(rp_session *session, int width, int height)
{
    rp_session_render_within(session, width, height, (rp_rect){0, 0, width, height});
}

void rp_session_render_within(rp_session *session, int width, int height, rp_rect pixels)
{
    rp_viewport viewports[RP_MAX_VIEWPORTS];
    for (int i = 0; i < session->pane_count; i++) {
        rp_rect area = pane_area(session, pixels, i);
        area.x += pixels.x;
        area.y += pixels.y;
        int x = (int)area.x, y = (int)area.y;
        viewports[i] = (rp_viewport){x, y, (int)(area.x + area.width) - x,
                                     (int)(area.y + area.height) - y, session->panes[i].camera};
    }
    rp_renderer_draw(session->desc.renderer, session->stage.scene, width, height, viewports,
                     session->pane_count);
}
