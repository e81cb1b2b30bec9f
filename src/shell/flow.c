#include "shell/flow.h"

#include "cli/online.h"
#include "figure/character/wardrobe.h"
#include "match/store.h"
#include "party/cup.h"
#include "shell/lobby/model_row.h"
#include "shell/replays/source_replay.h"
#include <string.h>

void rp_shell_show(rp_shell *shell, const rp_screen *screen)
{
    if (shell->quitting)
        return;
    shell->screen = screen;
    shell->screen_since = shell->now;
    shell->menu = (rp_menu){0};
    rp_couch_flush(&shell->couch);
    shell->couch.devices.pointer.is_free = false;
    if (screen != &rp_match_screen)
        rp_devices_capture_mouse(&shell->couch.devices, false);
    if (shell->couch.devices.typing)
        rp_devices_set_typing(&shell->couch.devices, false);
    if (screen->enter)
        screen->enter(shell);
}

void rp_shell_open_over(rp_shell *shell, const rp_screen *screen)
{
    shell->screen_below = shell->screen;
    shell->cursor_below = shell->menu.cursor;
    rp_shell_show(shell, screen);
}

void rp_shell_go_back(rp_shell *shell)
{
    rp_shell_show(shell, shell->screen_below);
    shell->menu.highlight = shell->menu.cursor = shell->cursor_below;
}

float rp_shell_screen_age(const rp_shell *shell)
{
    return (float)(shell->now - shell->screen_since);
}

static bool bind_game(rp_couch *couch, const rp_view *view, rp_error *error)
{
    if (!rp_couch_bind(couch, view->actions, error))
        return false;
    for (int shortcut = 0; rp_shortcut_actions[shortcut].id; shortcut++)
        if (!rp_shortcut_applies(view, shortcut))
            rp_keymap_forgo(&couch->keymap, shortcut);
    return true;
}

bool rp_shell_take_game(rp_shell *shell, const rp_view *view, const rp_levels *levels)
{
    rp_choices_close(&shell->choices);
    rp_choices_open(&shell->choices, view->game, levels, shell->level_seed);
    if (view->game == &rp_cup_game)
        rp_model_row_borrow(shell);
    rp_reloading_begin(shell);
    rp_wardrobe_open(view->game->id);
    shell->view = view;
    rp_keeping_open(shell);
    shell->explained = false;
    memset(shell->camera_choices, 0, sizeof shell->camera_choices);
    rp_error error;
    if (!bind_game(&shell->couch, view, &error))
        rp_shell_fail(shell, &error);
    else if (!rp_keymap_load(&shell->couch.keymap, view->game->id, &error))
        rp_shell_warn(shell, &error);
    rp_couch_rebind(&shell->couch);
    return !shell->quitting;
}

bool rp_shell_turn_to(rp_shell *shell, const rp_game *game)
{
    const rp_view *view = rp_view_of(shell->invocation->program, game);
    if (view == shell->view)
        return !shell->quitting;
    rp_shell_save_choices(shell);
    rp_choices *choices = &shell->choices;
    rp_picks before = choices->picks;
    shell->camera = 0;
    if (!rp_shell_take_game(shell, view, NULL))
        return false;
    rp_shell_recall_choices(shell);
    memcpy(choices->picks.players, before.players, sizeof before.players);
    rp_remembered_offer(&choices->remembered_players, &choices->picks);
    rp_model_row_prepare(shell);
    return true;
}

void rp_shell_recall_choices(rp_shell *shell)
{
    rp_error errors[RP_CHOICE_FILES];
    for (int i = 0, count = rp_choices_load(&shell->choices, errors); i < count; i++)
        rp_shell_warn(shell, &errors[i]);
}

void rp_shell_save_choices(rp_shell *shell)
{
    rp_error error;
    if (!shell->autopilot && !rp_choices_save(&shell->choices, &error))
        rp_shell_warn(shell, &error);
}

int rp_shell_local_seats(const rp_shell *shell)
{
    return rp_min_int(rp_game_max_seats(shell->view->game), RP_MAX_LOCAL_SEATS);
}

bool rp_shell_is_head_to_head(const rp_shell *shell)
{
    return rp_game_min_seats(shell->view->game) == 2 && rp_game_max_seats(shell->view->game) == 2;
}

int rp_shell_entrants(const rp_shell *shell)
{
    return shell->meeting.watches || shell->cpus_only ? 0 : shell->couch.player_count;
}

int rp_shell_people(const rp_shell *shell)
{
    const rp_meeting *meeting = &shell->meeting;
    return rp_shell_entrants(shell) + (meeting->room ? rp_meeting_players_elsewhere(meeting) : 0);
}

const rp_level *rp_shell_level(const rp_shell *shell)
{
    const rp_level *hosts = &shell->meeting.hosts_level;
    if (rp_shell_is_in_cup(shell))
        return shell->cup.level.data ? &shell->cup.level : NULL;
    if (rp_meeting_is_guest(&shell->meeting))
        return hosts->data ? hosts : NULL;
    return rp_choices_level(&shell->choices);
}

int rp_shell_stop(const rp_shell *shell)
{
    const rp_level *level = rp_shell_level(shell);
    if (!level)
        return -1;
    return rp_meeting_is_guest(&shell->meeting) ? rp_choices_stop_like(&shell->choices, level->data)
                                                : rp_choices_stop(&shell->choices);
}

bool rp_shell_try_session(rp_shell *shell, const rp_session_desc *wanted, rp_error *error)
{
    rp_session_desc desc = *wanted;
    desc.view = shell->view;
    desc.renderer = shell->renderer;
    desc.controls = shell->couch.players;
    desc.idle_controls = &shell->couch.idle;
    rp_keeping_write(shell);
    rp_replays_keep(shell);
    rp_honours_begin(shell, &desc);
    rp_replays_prepare(shell, &desc);
    rp_setup quick;
    if (desc.lined_up) {
        quick = *desc.setup;
        desc.setup = &quick;
        if (!rp_grid_plan(shell, &quick))
            return true;
    }
    desc.camera_choices = shell->camera_choices;
    shell->showcase.running = false;
    rp_session_destroy(shell->session);
    shell->session = desc.playback ? rp_session_watch(&desc, error)
                     : desc.round  ? rp_session_attend(&desc, error)
                                   : rp_session_create(&desc, error);
    rp_keeping_begin(shell);
    return shell->session != NULL;
}

void rp_shell_open_session(rp_shell *shell, const rp_session_desc *wanted)
{
    rp_error error;
    if (!rp_shell_try_session(shell, wanted, &error))
        rp_shell_fail(shell, &error);
}

void rp_shell_chosen_setup(const rp_shell *shell, rp_setup *setup)
{
    int players = rp_shell_entrants(shell);
    rp_choices_setup(&shell->choices, players, shell->match_seed, setup);
    setup->save = shell->keeping.save;
    /* A CPU that is handed a seat plays at the level that was picked for CPUs. */
    for (int seat = 0; shell->view->swaps_seats && !shell->autopilot && seat < players; seat++)
        setup->seats[seat].difficulty = rp_choices_difficulty(&shell->choices, 0);
}

static void open_chosen(rp_shell *shell, bool lined_up)
{
    rp_setup setup;
    rp_shell_chosen_setup(shell, &setup);
    const rp_level *level = rp_choices_level(&shell->choices);
    rp_session_desc desc = {
        .setup = &setup,
        .mood = level ? level->mood : NULL,
        .camera = shell->camera,
        .audio = shell->audio,
        .autopilot = shell->autopilot,
        .lined_up = lined_up,
        .time_limit = shell->invocation->options.seconds,
    };
    rp_shell_open_session(shell, &desc);
}

void rp_shell_line_up(rp_shell *shell)
{
    if (shell->meeting.room)
        rp_meeting_line_up(shell);
    else
        open_chosen(shell, true);
}

bool rp_shell_is_lined_up(const rp_shell *shell)
{
    return shell->session && shell->session->desc.lined_up;
}

void rp_shell_go_to_title(rp_shell *shell)
{
    rp_cup_run_end(shell);
    if (shell->couch.player_count == 0)
        rp_couch_reset(&shell->couch, 1);
    shell->cpus_only = false;
    rp_meeting_take_role(shell, RP_ROLE_OFF);
    rp_showcase_open(shell);
    rp_shell_show(shell, &rp_title_screen);
}

void rp_shell_go_to_lobby(rp_shell *shell)
{
    rp_cup_run_end(shell);
    shell->cpus_only = shell->couch.player_count == 0 && rp_shell_is_head_to_head(shell) &&
                       shell->meeting.role == RP_ROLE_OFF;
    if (shell->couch.player_count == 0)
        rp_couch_reset(&shell->couch, 1);
    for (int player = 0; player < RP_MAX_LOCAL_SEATS; player++)
        shell->cursors[player] = (rp_lobby_cursor){.changed_at = shell->now};
    rp_model_row_prepare(shell);
    rp_keeping_write(shell);
    if (rp_meeting_is_host(&shell->meeting))
        rp_room_stop(shell->meeting.online.room);
    shell->meeting.wants_start = false;
    rp_shell_line_up(shell);
    rp_shell_show(shell, &rp_lobby_screen);
    rp_error *unattached = &shell->choices.tour.unattached;
    if (unattached->brief[0])
        rp_toast_show(&shell->toasts, unattached->brief, NULL);
    *unattached = (rp_error){0};
}

/* The level's attachment may have gone since its file was read. */
static bool can_start(rp_shell *shell)
{
    const rp_level *level = rp_choices_level(&shell->choices);
    rp_error error;
    if (!level || rp_attachment_is_at_hand(shell->view->game, level->data, &error))
        return true;
    if (!shell->screen || shell->autopilot)
        rp_shell_fail(shell, &error);
    else if (shell->screen == &rp_lobby_screen)
        rp_shell_warn(shell, &error);
    else
        rp_shell_go_to_lobby(shell);
    return false;
}

void rp_shell_start_match(rp_shell *shell)
{
    rp_reloading_update_rules(shell);
    rp_keeping_write(shell);
    if (shell->view->game == &rp_cup_game && !rp_meeting_is_guest(&shell->meeting)) {
        rp_cup_run_begin(shell);
        return;
    }
    if (shell->meeting.room) {
        rp_meeting_start(shell);
        return;
    }
    if (!can_start(shell))
        return;
    rp_meeting_take_role(shell, RP_ROLE_OFF);
    if (shell->cpus_only)
        rp_couch_reset(&shell->couch, 0);
    shell->cpus_only = false;
    open_chosen(shell, false);
    shell->match_seed++;
    if (rp_how_to_is_due(shell) && shell->couch.player_count > 0)
        rp_shell_show(shell, &rp_how_to_screen);
    else
        rp_shell_resume(shell);
}

void rp_shell_renew(rp_shell *shell)
{
    const int last_tick = RP_MAX_MATCH_TICKS - 10 * RP_TICK_RATE;
    const rp_session *session = shell->session;
    const rp_match *match = session->match;
    const rp_room_view *room = shell->meeting.room;
    if (shell->screen != &rp_match_screen || !match->contest.is_endless || session->ended ||
        rp_meeting_is_guest(&shell->meeting) || rp_shell_is_in_cup(shell))
        return;
    int players = rp_min_int(rp_shell_entrants(shell), match->contest.max_seats);
    if (match->tick >= last_tick ||
        (room ? rp_room_has_newcomers(room) : players > session->player_count)) {
        rp_keeping_carry_over(shell);
        rp_shell_start_match(shell);
    }
}

/* Round again after the last file, rather than to Random; but Random follows Random. */
static int next_stop(const rp_shell *shell)
{
    const rp_tour *tour = &shell->choices.tour;
    int stop = rp_choices_stop(&shell->choices), next = rp_tour_step(tour, stop, 1);
    if (!tour->stops[stop].level.path)
        return stop;
    return tour->stops[next].level.path ? next : rp_tour_step(tour, next, 1);
}

bool rp_shell_has_next_level(const rp_shell *shell)
{
    const rp_level *level = rp_choices_level(&shell->choices);
    return level && (!level->path || next_stop(shell) != rp_choices_stop(&shell->choices));
}

void rp_shell_start_next_level(rp_shell *shell)
{
    const rp_level *level = rp_choices_level(&shell->choices);
    if (level && level->path)
        rp_choices_pick_stop(&shell->choices, next_stop(shell));
    else
        rp_tour_reroll(&shell->choices.tour, ++shell->level_seed);
    rp_shell_start_match(shell);
}

bool rp_shell_can_skip(const rp_shell *shell)
{
    const rp_session *session = shell->session;
    if (!shell->view->game->has_last_call || session->desc.round || session->desc.playback ||
        session->desc.lined_up || session->ended || session->is_hurried)
        return false;
    for (int player = 0; player < session->player_count; player++) {
        const rp_standing *standing =
            &session->standings.seats[rp_session_seat_of(session, player)];
        if (!standing->finished && !standing->out)
            return false;
    }
    return session->player_count > 0;
}

void rp_shell_print(const rp_shell *shell, const rp_result *result)
{
    const rp_options *options = &shell->invocation->options;
    const rp_session *session = shell->session;
    if (options->json && session->desc.round && result == &session->result)
        rp_round_write_json(session->desc.round, rp_meeting_is_guest(&shell->meeting), stdout);
    else if (options->json)
        rp_result_write_json(result, stdout);
    else if (options->seconds > 0 || options->rounds > 0)
        rp_result_write_table(result, stdout);
    if (options->json)
        putchar('\n');
    fflush(stdout);
}

void rp_shell_end_match(rp_shell *shell)
{
    const rp_options *options = &shell->invocation->options;
    shell->session->concluded = true;
    if (shell->view->explain)
        shell->session->explanation = shell->view->explain(&shell->session->stage);
    rp_replays_keep(shell);
    if (rp_shell_is_in_cup(shell)) { /* it goes on by itself */
        if (!shell->cup.is_on_stage)
            rp_shell_print(shell, &shell->session->result);
        return;
    }
    if (shell->screen == &rp_match_screen)
        rp_shell_show(shell, &rp_results_screen);
    if (shell->session->desc.round && shell->session->player_count == 0 && !shell->meeting.watches)
        return; /* it came late, and its own round is the next */
    rp_shell_print(shell, &shell->session->result);
    shell->matches_ended++;
    shell->quitting |=
        options->rounds > 0 ? shell->matches_ended >= options->rounds : options->seconds > 0;
}

void rp_shell_resume(rp_shell *shell)
{
    if (!shell->session)
        return;
    if (rp_shell_is_in_cup(shell))
        rp_shell_show(shell, rp_cup_run_screen(shell));
    else if (rp_shell_is_lined_up(shell))
        rp_shell_show(shell, &rp_lobby_screen);
    else
        rp_shell_show(shell, shell->session->ended ? &rp_results_screen : &rp_match_screen);
}

const char *rp_shell_again_label(const rp_shell *shell)
{
    return shell->view->again ? shell->view->again : "Play again";
}
