/* Going where the room goes: into its line-up, into each round, and out again. */
#include "data/catalog.h"
#include "match/groundwork.h"
#include "shell/couch/seating.h"
#include "shell/flow.h"
#include "shell/lobby/rows.h"
#include "shell/match/hud.h"
#include "shell/sounds/sounds.h"
#include <string.h>

static void copy_hosts_level(rp_meeting *meeting, const rp_lineup *lineup)
{
    const rp_setup *setup = &lineup->setup;
    rp_level *level = &meeting->hosts_level;
    rp_arena_free(&meeting->level_arena);
    *level = (rp_level){0};
    if (!setup->level)
        return;
    *level = rp_level_of(lineup->game, setup->level_id, setup->level, &meeting->level_arena);
    if (rp_has_data_extension(level->mood)) /* a host names no file of this machine's */
        level->mood = "";
}

static void part(rp_shell *shell, const char *reason, bool is_fault)
{
    rp_phrase why;
    rp_text_copy(why.text, sizeof why.text, reason); /* it may be the room's */
    rp_log("%s", rp_capitalise(why.text));
    rp_meeting_leave(shell);
    rp_toast_show(&shell->toasts, why.text, NULL);
    rp_sounds_tone(shell, RP_TONE_ERROR);
    if (shell->autopilot) { /* nobody is there to read it */
        shell->status = is_fault ? RP_EXIT_FAILED : shell->status;
        shell->quitting = true;
    }
}

/* Of a round, or with none of the line-up. False if that has taken this machine offline. */
static bool open_scene(rp_shell *shell, const rp_lineup *lineup, rp_round *round)
{
    rp_meeting *meeting = &shell->meeting;
    rp_replays_keep(shell);
    if (!rp_shell_turn_to(shell, lineup->game))
        return false;
    rp_seating_fit_keyboard(shell);
    if (rp_meeting_is_guest(meeting))
        copy_hosts_level(meeting, lineup);
    const rp_level *level = rp_shell_level(shell);
    rp_session_desc desc = {.setup = &lineup->setup,
                            .mood = level ? level->mood : NULL,
                            .camera = shell->camera,
                            .audio = shell->audio,
                            .autopilot = shell->autopilot,
                            .lined_up = !round,
                            .round = round};
    rp_error error;
    if (!rp_shell_try_session(shell, &desc, &error)) {
        part(shell, error.message, true);
        return false;
    }
    meeting->scenes_built += round || !shell->grid.is_behind;
    return true;
}

void rp_meeting_line_up(rp_shell *shell)
{
    rp_meeting_tell(shell);
    open_scene(shell, &shell->meeting.room->lineup, NULL);
}

static void point_to_how_to(rp_shell *shell)
{
    if (!rp_how_to_is_due(shell) || shell->session->player_count == 0)
        return;
    rp_how_to_mark_seen(shell);
    const rp_controls *shortcuts =
        rp_couch_shortcuts(&shell->couch, shell->couch.players[0].device);
    bool has_button = rp_controls_binding(shortcuts, "help", strlen("help")) != NULL;
    rp_toast_show(&shell->toasts,
                  has_button ? "{help} shows how to play" : "{pause} has \"How to play\"",
                  shortcuts);
}

static void enter_round(rp_shell *shell, rp_round *round)
{
    rp_shell_save_choices(shell);
    if (!open_scene(shell, &round->lineup, round))
        return;
    shell->session->concluded = round->phase == RP_ROUND_ENDED; /* before this machine came */
    shell->meeting.last_call_told = false;
    rp_toasts_drop_news(&shell->toasts, 1);
    point_to_how_to(shell);
    rp_shell_resume(shell);
}

void rp_meeting_start(rp_shell *shell)
{
    rp_meeting *meeting = &shell->meeting;
    if (rp_meeting_is_guest(meeting)) {
        rp_label hosts_turn =
            rp_label_of("The host starts the %s", rp_round_noun(shell->view->game));
        rp_toast_show(&shell->toasts, rp_meeting_awaited(meeting, hosts_turn.text).text, NULL);
        return;
    }
    meeting->awaited = 0;
    rp_meeting_tell(shell);
    meeting->wants_start = rp_meeting_has_company(meeting) &&
                           !rp_groundwork_is_ready(shell->view->game, &meeting->room->lineup.setup);
    if (meeting->wants_start)
        return;
    rp_error error;
    if (!rp_room_start(meeting->online.room, &error)) {
        rp_shell_warn(shell, &error);
        return;
    }
    shell->match_seed++;
    enter_round(shell, meeting->room->round);
}

void rp_meeting_leave(rp_shell *shell)
{
    rp_meeting_take_role(shell, RP_ROLE_OFF);
    rp_shell_go_to_lobby(shell);
}

static void be_refused(rp_shell *shell, const rp_room_view *room)
{
    rp_meeting *meeting = &shell->meeting;
    rp_error refusal;
    rp_fail(&refusal, "%s", room->reason);
    if (meeting->must_join) {
        rp_shell_fail(shell, &refusal);
        return;
    }
    bool needs_password = room->parting == RP_PARTING_PASSWORD;
    rp_meeting_take_role(shell, RP_ROLE_JOIN);
    meeting->trouble = refusal;
    rp_sounds_tone(shell, RP_TONE_ERROR);
    if (needs_password)
        rp_meeting_ask(shell, RP_ASK_HOSTS_PASSWORD);
}

static void follow_dialling(rp_shell *shell)
{
    rp_meeting *meeting = &shell->meeting;
    const rp_room_view *room = rp_room_view_of(meeting->online.room);
    if (room->phase == RP_ROOM_CLOSED) {
        be_refused(shell, room);
    } else if (room->phase == RP_ROOM_OPEN && room->lineup.game) {
        meeting->room = room;
        rp_sounds_tone(shell, RP_TONE_TOGGLE_ON);
        if (!room->round && open_scene(shell, &room->lineup, NULL))
            rp_lobby_point_at(shell, RP_ROW_START); /* the row that it was on has gone */
    }
}

static void follow_closing(rp_shell *shell, const rp_room_view *room)
{
    rp_meeting *meeting = &shell->meeting;
    bool host_left = room->parting == RP_PARTING_HOST_LEFT;
    bool has_results = rp_shell_is_in_cup(shell)
                           ? room->cup.phase == RP_CUP_PODIUM
                           : shell->session->desc.round && shell->session->ended;
    bool is_unreported = rp_shell_is_in_cup(shell) && !shell->cup.is_reported;
    if (!host_left || !has_results || (shell->autopilot && !is_unreported)) {
        part(shell, room->reason, !host_left);
    } else if (!meeting->is_last_round) {
        meeting->is_last_round = true;
        rp_toasts_drop_news(&shell->toasts, 0);
        rp_log("%s", rp_hud_online_notice(shell).text);
    }
}

static void tell_of_last_call(rp_shell *shell)
{
    float left = rp_hud_seconds_left(shell);
    if (shell->meeting.last_call_told || isinf(left))
        return;
    shell->meeting.last_call_told = true;
    rp_toast_show_news(&shell->toasts,
                       rp_label_of("A player has finished: the others have %.0f s", left).text);
}

void rp_meeting_follow(rp_shell *shell)
{
    rp_meeting *meeting = &shell->meeting;
    if (rp_meeting_is_dialling(meeting))
        follow_dialling(shell);
    const rp_room_view *room = meeting->room;
    if (!room || shell->quitting)
        return;

    bool are_all_in = meeting->awaited > 0 && !room->round && rp_shell_is_lined_up(shell) &&
                      rp_meeting_players_elsewhere(meeting) >= meeting->awaited;
    if (room->phase == RP_ROOM_CLOSED) {
        follow_closing(shell, room);
    } else if (room->cup.phase != RP_CUP_NONE || rp_shell_is_in_cup(shell)) {
        return; /* the cup leads */
    } else if (meeting->wants_start || are_all_in) {
        rp_shell_start_match(shell);
    } else if (room->round) {
        if (room->round != shell->session->desc.round)
            enter_round(shell, room->round);
        else
            tell_of_last_call(shell);
    } else if (!rp_shell_is_lined_up(shell)) {
        rp_shell_go_to_lobby(shell);
    } else if (room->lineup.game != shell->view->game ||
               rp_grid_of(shell->view, &room->lineup.setup).scene != shell->grid.scene) {
        rp_meeting_line_up(shell);
    }
}
