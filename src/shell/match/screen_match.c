/* The match itself, from its countdown to its end. */
#include "shell/couch/seating.h"
#include "shell/couch/touch.h"
#include "shell/flow.h"
#include "shell/match/hud.h"
#include "shell/match/swapping.h"

enum { LOG_EVERY_SECONDS = 5 };

/* In a shared pane nobody is, before the match is over for all. */
static bool is_done(const rp_shell *shell, int device)
{
    int seat = rp_session_seat_at(shell->session, rp_couch_player_of(&shell->couch, device));
    const rp_standing *seats = shell->session->standings.seats;
    return seat != RP_NO_SEAT && !shell->view->shares_pane &&
           (seats[seat].finished || seats[seat].out);
}

/* True if the press led to another screen or match. */
static bool follow_shortcuts(rp_shell *shell, int device)
{
    const rp_controls *shortcuts = &shell->couch.shortcuts[device];
    /* Online or in a cup, no single press ends the others' match: that takes the pause menu. */
    bool is_binding = shell->session->desc.round || rp_shell_is_in_cup(shell);
    bool again = rp_pressed(shortcuts, RP_SHORTCUT_AGAIN),
         done = !is_binding && is_done(shell, device);
    bool to_lobby = rp_pressed(shortcuts, RP_SHORTCUT_LOBBY);
    /* The keyboard is within everyone's reach; a spare pad may be under a cushion. */
    bool trusted = device == RP_KEYBOARD || rp_couch_player_of(&shell->couch, device) != RP_NO_SEAT;
    if (rp_pressed(shortcuts, RP_SHORTCUT_SWAP))
        rp_swapping_toggle(shell);
    /* A pad's Start is "again" only once its player is done; until then it pauses. */
    if (rp_pressed(shortcuts, RP_SHORTCUT_PAUSE) || (again && !done && device != RP_KEYBOARD) ||
        (to_lobby && trusted && is_binding))
        rp_shell_show(shell, &rp_pause_screen);
    else if (again && done)
        rp_shell_start_match(shell);
    else if (rp_pressed(shortcuts, RP_SHORTCUT_NEXT) && done)
        rp_shell_start_next_level(shell);
    else if (rp_pressed(shortcuts, RP_SHORTCUT_HELP) && trusted && rp_how_to_cards(shell)->title)
        rp_shell_show(shell, &rp_how_to_screen);
    else if (to_lobby && trusted)
        rp_shell_go_to_lobby(shell);
    else
        return false;
    return true;
}

static void capture_mouse(rp_shell *shell)
{
    rp_couch *couch = &shell->couch;
    if (!couch->devices.pointer.clicked || couch->devices.pointer.is_finger || shell->autopilot)
        return;
    int waiting = rp_couch_player_of(couch, RP_NO_DEVICE);
    if (rp_couch_is_free(couch, RP_KEYBOARD) && waiting != RP_NO_SEAT)
        rp_couch_give(couch, waiting, RP_KEYBOARD);
    if (rp_couch_player_of(couch, RP_KEYBOARD) != RP_NO_SEAT)
        rp_devices_capture_mouse(&couch->devices, true);
}

static void capture_mouse_if_wanted(rp_shell *shell)
{
    rp_couch *couch = &shell->couch;
    int seat = rp_session_seat_at(shell->session, rp_couch_player_of(couch, RP_KEYBOARD));
    rp_devices_capture_mouse(
        &couch->devices, seat != RP_NO_SEAT && !shell->autopilot && shell->view->captures_mouse &&
                             shell->view->captures_mouse(&shell->session->stage, seat));
}

static void log_standings(const rp_shell *shell, float seconds)
{
    float clock = shell->session->stage.clock;
    if (clock < LOG_EVERY_SECONDS ||
        floorf(clock / LOG_EVERY_SECONDS) == floorf((clock - seconds) / LOG_EVERY_SECONDS))
        return;
    rp_result result;
    rp_session_result(shell->session, &result);
    rp_result_log(&result);
}

static bool is_in(const rp_session *session, int seat)
{
    return !session->standings.seats[seat].out &&
           session->desc.round->attendance.seats[seat] != RP_GONE;
}

/* Seats that have left or are out are passed over, while any other is in. */
static void choose_watched_seat(rp_shell *shell)
{
    rp_session *session = shell->session;
    int count = session->stage.setup->seat_count;
    int step = rp_couch_any_pressed(&shell->couch, RP_MENU_RIGHT) -
               rp_couch_any_pressed(&shell->couch, RP_MENU_LEFT);
    int seat = (session->panes[0].seat + step + count) % count;
    for (int tried = 0; tried < count && !is_in(session, seat); tried++)
        seat = (seat + (step ? step : 1) + count) % count;
    rp_session_follow(session, 0, seat);
}

static void hear_skip(rp_shell *shell)
{
    const rp_couch *couch = &shell->couch;
    if (!rp_shell_can_skip(shell))
        shell->skippable_since = shell->now;
    for (int player = 0; rp_hud_offers_skip(shell) && player < couch->player_count; player++)
        shell->session->is_hurried |=
            rp_pressed(rp_couch_menu(couch, couch->players[player].device), RP_MENU_ACCEPT);
}

static void update(rp_shell *shell, float seconds)
{
    (void)seconds;
    rp_seating_admit_late(shell);
    hear_skip(shell);
    if (!rp_hud_is_watching(shell) && shell->view->frees_mouse)
        capture_mouse_if_wanted(shell);
    else if (!rp_hud_is_watching(shell))
        capture_mouse(shell);
    else if (!shell->view->shares_pane)
        choose_watched_seat(shell);
    if (shell->invocation->options.verbose)
        log_standings(shell, shell->session->stage.seconds);
    if (rp_touch_pauses(shell)) {
        rp_shell_show(shell, &rp_pause_screen);
        return;
    }
    for (int device = 0; device < RP_MAX_DEVICES; device++)
        if (follow_shortcuts(shell, device))
            return;
}

static void draw(rp_shell *shell)
{
    if (shell->view->frees_mouse) /* its wheel may open over the pause button */
        rp_touch_draw(shell);
    rp_hud_draw(shell);
    if (!shell->view->frees_mouse)
        rp_touch_draw(shell);
}

const rp_screen rp_match_screen = {
    .name = "match", .update = update, .draw = draw, .toast_room = rp_hud_toast_room};
