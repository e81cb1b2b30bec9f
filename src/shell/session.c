#include "shell/session.h"

#include "base/clock.h"
#include "base/compare.h"
#include "rumpus/match.h"
#include <stdlib.h>
#include <string.h>

static const char USUAL_MOOD[] = "clear_day";
static const double ROUNDING = 1e-6; /* of a tick: sixty frames of 1/60 s are sixty ticks */

static bool find_mood(const rp_session_desc *desc, rp_mood *mood, rp_error *error)
{
    if (desc->mood && desc->mood[0]) {
        if (rp_mood_find(desc->mood, mood, error))
            return true;
        rp_log("%s: warning: %s", desc->setup->level_id, error->message);
    }
    return rp_mood_find(desc->view->mood ? desc->view->mood : USUAL_MOOD, mood, error);
}

static void seat_players(rp_session *session)
{
    const rp_setup *setup = session->match->setup;
    while (session->player_count < rp_min_int(setup->seat_count, RP_MAX_LOCAL_SEATS) &&
           setup->seats[session->player_count].kind == RP_SEAT_PLAYER) {
        int seat = session->player_count++;
        session->pilots[seat] = rp_pilot_make(session->match, seat, &session->arena);
    }
    /* With nobody playing, the first seat is watched. Three players leave a quarter spare. */
    int followed = session->desc.lined_up ? 1 : rp_max_int(session->player_count, 1);
    session->pane_count = followed == 3 ? 4 : followed;
    const char *played = rp_match_inputs(session->match);
    for (int i = 0; i < session->pane_count; i++) {
        session->panes[i] = (rp_pane){.seat = RP_NO_SEAT, .controls = session->desc.idle_controls};
        if (i < followed) {
            session->panes[i].seat = i;
            session->panes[i].input = played + i * session->match->game->input->size;
        }
        if (i < session->player_count)
            session->panes[i].controls = &session->desc.controls[i];
    }
}

static void blend(rp_session *session, float share)
{
    rp_schema_blend(session->match->game->state, session->previous_state,
                    rp_match_state(session->match), share, session->shown_state);
    session->stage.clock = rp_mix(session->previous_clock, session->match->clock, share);
}

static void remember_state(rp_session *session)
{
    memcpy(session->previous_state, rp_match_state(session->match),
           session->match->game->state->size);
    session->previous_clock = session->match->clock;
}

rp_session *rp_session_create(const rp_session_desc *desc, rp_error *error)
{
    const rp_game *game = desc->view->game;
    rp_mood mood;
    rp_match *match =
        find_mood(desc, &mood, error) ? rp_match_create(game, desc->setup, error) : NULL;
    if (!match)
        return NULL;

    rp_session *session = rp_alloc(1, sizeof *session);
    session->desc = *desc;
    session->desc.setup = match->setup;
    session->match = match;
    session->mood = mood;
    session->cast.lined_up = desc->lined_up;
    session->inputs = rp_arena_alloc(&session->arena, match->setup->seat_count, game->input->size);
    session->previous_state = rp_arena_alloc(&session->arena, 1, game->state->size);
    session->shown_state = rp_arena_alloc(&session->arena, 1, game->state->size);
    session->stage = (rp_stage){
        .setup = match->setup,
        .world = match->world,
        .physics = match->physics,
        .state = session->shown_state,
        .standings = &session->standings,
        .camera = desc->camera,
        .scene = rp_scene_create(desc->renderer, &mood),
        .own = rp_arena_alloc(&session->arena, 1, desc->view->own_size),
        .audio = desc->audio,
        .cast = &session->cast,
    };
    seat_players(session);
    remember_state(session);
    blend(session, 1);
    rp_match_standings(match, &session->standings);
    desc->view->open(&session->stage);
    return session;
}

void rp_session_destroy(rp_session *session)
{
    if (!session)
        return;
    if (session->desc.view->close)
        session->desc.view->close(&session->stage);
    rp_cast_free(&session->cast);
    rp_scene_destroy(session->stage.scene);
    rp_match_destroy(session->match);
    rp_arena_free(&session->arena);
    free(session);
}

static void gather_inputs(rp_session *session)
{
    size_t size = session->match->game->input->size;
    for (int seat = 0; seat < session->player_count; seat++) {
        void *input = memset(session->inputs + seat * size, 0, size);
        rp_controls_begin_tick(&session->desc.controls[seat]);
        if (session->ended)
            continue;
        if (session->desc.autopilot)
            rp_pilot_think(&session->pilots[seat], session->match, input);
        else
            session->desc.view->control(&session->stage, &session->panes[seat], input);
    }
}

static void take_standings(rp_session *session)
{
    const rp_match *match = session->match;
    rp_match_standings(match, &session->standings);
    float limit = session->desc.time_limit;
    if (session->standings.over || (limit > 0 && match->clock >= limit) ||
        match->tick >= RP_MAX_MATCH_TICKS) {
        rp_session_result(session, &session->result);
        session->ended = true;
    }
}

static void play_tick(rp_session *session)
{
    remember_state(session);
    gather_inputs(session);
    double started = rp_cpu_seconds();
    rp_match_step(session->match, session->inputs);
    session->cpu_seconds += rp_cpu_seconds() - started;
    if (!session->ended)
        take_standings(session);

    int count;
    const rp_event *events = rp_match_events(session->match, &count);
    for (int i = 0; i < count && session->desc.view->react; i++)
        session->desc.view->react(&session->stage, &events[i]);
}

/* One, side by side, or quarters. */
static rp_rect pane_area(rp_rect screen, int index, int count)
{
    float width = count > 1 ? screen.width / 2 : screen.width;
    float height = count > 2 ? screen.height / 2 : screen.height;
    return (rp_rect){index & 1 ? width : 0, index & 2 ? height : 0, width, height};
}

void rp_session_advance(rp_session *session, double seconds, rp_rect screen)
{
    const rp_view *view = session->desc.view;
    session->age += seconds;
    if (!session->desc.lined_up)
        session->ticks_due += seconds * RP_TICK_RATE;
    while (session->ticks_due >= 1 - ROUNDING) {
        session->ticks_due--;
        play_tick(session);
    }
    blend(session, rp_clamp((float)session->ticks_due, 0, 1));

    session->stage.seconds = (float)seconds;
    rp_scene_begin_frame(session->stage.scene, (float)session->age);
    rp_cast_begin_frame(&session->cast);
    view->draw(&session->stage);
    for (int i = 0; i < session->pane_count; i++) {
        rp_pane *pane = &session->panes[i];
        pane->area = pane_area(screen, i, session->pane_count);
        pane->camera = view->film(&session->stage, pane);
    }
}

void rp_session_result(const rp_session *session, rp_result *result)
{
    if (session->ended)
        *result = session->result;
    else
        rp_result_take(result, session->match, session->cpu_seconds);
}

void rp_session_render(rp_session *session, int width, int height)
{
    rp_viewport viewports[RP_MAX_VIEWPORTS];
    for (int i = 0; i < session->pane_count; i++) {
        rp_rect area = pane_area((rp_rect){0, 0, width, height}, i, session->pane_count);
        int x = (int)area.x, y = (int)area.y;
        viewports[i] = (rp_viewport){x, y, (int)(area.x + area.width) - x,
                                     (int)(area.y + area.height) - y, session->panes[i].camera};
    }
    rp_renderer_draw(session->desc.renderer, session->stage.scene, width, height, viewports,
                     session->pane_count);
}
