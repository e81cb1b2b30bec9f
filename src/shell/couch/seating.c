#include "shell/couch/seating.h"

#include "shell/couch/personas.h"
#include "shell/flow.h"
#include "shell/match/swapping.h"
#include "shell/sounds/sounds.h"

static const char *name_of(const rp_shell *shell, int player)
{
    return shell->choices.picks.players[player].name;
}

/* The last seat but player 1's that waits for a device, if the press is of the second keys. */
static int seat_for_second_keys(const rp_shell *shell, rp_signal signal)
{
    const rp_couch *couch = &shell->couch;
    const rp_bindings *keys = shell->screen == &rp_match_screen
                                  ? &couch->keymap.seats[RP_SECOND_KEYS_SEAT][RP_CONTEXT_GAME]
                                  : &couch->menus[RP_SECOND_KEYS].bindings;
    if (couch->devices.list[RP_SECOND_KEYS].seated || !rp_bindings_use(keys, signal.source))
        return RP_NO_SEAT;
    for (int player = couch->player_count - 1; player > 0; player--)
        if (couch->players[player].device == RP_NO_DEVICE)
            return player;
    return RP_NO_SEAT;
}

/* Returns the player whose seat was waiting for a device and has one now, or RP_NO_SEAT. */
static int claim_waiting_seat(rp_shell *shell, rp_signal signal)
{
    rp_couch *couch = &shell->couch;
    int player = seat_for_second_keys(shell, signal);
    int device = player == RP_NO_SEAT ? signal.device : RP_SECOND_KEYS;
    if (player == RP_NO_SEAT && rp_couch_player_of(couch, device) == RP_NO_SEAT)
        player = rp_couch_player_of(couch, RP_NO_DEVICE);
    if (player != RP_NO_SEAT)
        rp_couch_give(couch, player, device);
    return player;
}

/* "pad", "stick" or "wheel" */
static const char *device_noun(const rp_shell *shell, int device)
{
    rp_device_family family = shell->couch.devices.list[device].family;
    return family == RP_FAMILY_WHEEL ? "wheel" : family == RP_FAMILY_STICK ? "stick" : "pad";
}

/* "Pip's pedals are", and then the state. A stick has a throttle instead. */
static rp_label pedals_are(const rp_shell *shell, int player, const char *state)
{
    const rp_couch *couch = &shell->couch;
    bool is_wheel = couch->devices.list[couch->players[player].device].family == RP_FAMILY_WHEEL;
    return rp_label_of("%s's %s %s", name_of(shell, player),
                       is_wheel ? "pedals are" : "throttle is", state);
}

int rp_seating_first_cut_off(const rp_shell *shell)
{
    const rp_couch *couch = &shell->couch;
    int first = rp_couch_first_unplugged(couch);
    for (int player = 0; player < couch->player_count && first == RP_NO_SEAT; player++)
        if (rp_devices_lacks_pedals(&couch->devices, couch->players[player].device))
            first = player;
    return first;
}

rp_label rp_seating_loss(const rp_shell *shell, int player)
{
    if (!rp_couch_is_unplugged(&shell->couch, player))
        return pedals_are(shell, player, "unplugged");
    return rp_label_of("%s's %s is unplugged", name_of(shell, player),
                       device_noun(shell, shell->couch.players[player].device));
}

/* What was last said of a device is untrue once it has come or gone. */
static void drop_notices_of(rp_shell *shell, int device)
{
    int player = rp_couch_player_of(&shell->couch, device);
    rp_toasts_withdraw(&shell->toasts, rp_couch_menu(&shell->couch, device));
    if (player == RP_NO_SEAT)
        return;
    const char *name = name_of(shell, player);
    rp_toasts_drop_starting(&shell->toasts,
                            rp_label_of("%s's %s is", name, device_noun(shell, device)).text);
    rp_toasts_drop_starting(&shell->toasts, pedals_are(shell, player, "").text);
    rp_toasts_drop_starting(&shell->toasts, rp_label_of("%s is back", name).text);
}

static void greet(rp_shell *shell, int device)
{
    const rp_couch *couch = &shell->couch;
    int player = rp_couch_player_of(couch, device);
    if (player != RP_NO_SEAT)
        rp_toast_show_news(&shell->toasts, rp_label_of("%s's %s is back", name_of(shell, player),
                                                       device_noun(shell, device))
                                               .text);
    else if (!shell->showcase.running && rp_couch_player_of(couch, RP_NO_DEVICE) == RP_NO_SEAT &&
             (couch->player_count < rp_shell_local_seats(shell) ||
              couch->devices.list[RP_SECOND_KEYS].seated) &&
             !shell->autopilot && !shell->meeting.watches && !rp_shell_is_in_cup(shell))
        rp_toast_show(
            &shell->toasts,
            rp_label_of("A new %s: press {accept} to join", device_noun(shell, device)).text,
            rp_couch_menu(couch, device));
}

static void pause_match(rp_shell *shell)
{
    bool is_running = rp_shell_is_in_cup(shell)
                          ? rp_cup_is_in_front(shell) && shell->cup.cup.phase != RP_CUP_PODIUM
                          : shell->screen == &rp_match_screen;
    if (is_running && !shell->autopilot && shell->couch.player_count > 0)
        rp_shell_show(shell, &rp_pause_screen);
}

void rp_seating_hear(rp_shell *shell, rp_signal signal)
{
    rp_couch *couch = &shell->couch;
    /* On the title, nobody has a seat until they choose to play. A joystick's axes claim none, as
     * they may be pedals that have yet to be set up. */
    int claimed = signal.kind == RP_SIGNAL_PRESSED && signal.source < RP_SOURCE_STICK_UP &&
                          !shell->showcase.running
                      ? claim_waiting_seat(shell, signal)
                      : RP_NO_SEAT;
    rp_couch_hear(couch, signal, shell->now);
    if (claimed != RP_NO_SEAT && shell->screen == &rp_lobby_screen &&
        couch->menus[signal.device].action_states[RP_MENU_ACCEPT].held) {
        rp_controls_flush(&couch->menus[signal.device]); /* joining is all that press does */
        rp_sounds_tone(shell, RP_TONE_TOGGLE_ON);
        shell->cursors[claimed].changed_at = shell->now;
    }

    bool is_loss = signal.kind == RP_SIGNAL_UNPLUGGED || signal.kind == RP_SIGNAL_PEDALS_UNPLUGGED;
    if (is_loss || signal.kind == RP_SIGNAL_PLUGGED || signal.kind == RP_SIGNAL_PEDALS_PLUGGED)
        drop_notices_of(shell, signal.device);
    if (signal.kind == RP_SIGNAL_PLUGGED)
        greet(shell, signal.device);
    int player = rp_couch_player_of(couch, signal.device);
    if (signal.kind == RP_SIGNAL_PEDALS_PLUGGED && player != RP_NO_SEAT)
        rp_toast_show(&shell->toasts, pedals_are(shell, player, "plugged in").text, NULL);
    int unplugged = is_loss ? player : RP_NO_SEAT;
    /* Online, the menu would stop nothing, and take the controls from the rest of the couch. */
    bool is_online = shell->session && (shell->session->desc.round ||
                                        (shell->meeting.room && rp_shell_is_in_cup(shell)));
    if (is_online && unplugged != RP_NO_SEAT)
        rp_toast_show(&shell->toasts, rp_seating_loss(shell, unplugged).text, NULL);
    else if (!is_online && (signal.kind == RP_SIGNAL_FOCUS_LOST || unplugged != RP_NO_SEAT))
        pause_match(shell);
}

void rp_seating_add(rp_shell *shell, int device)
{
    int player = shell->couch.player_count;
    rp_couch_join(&shell->couch, device);
    if (!shell->meeting.guises.players[player].is_left_to_host)
        rp_persona_make_distinct(&shell->choices.picks, player);
    shell->cursors[player] = (rp_lobby_cursor){.changed_at = shell->now};
    shell->cpus_only = false;
    if (device == RP_SECOND_KEYS)
        rp_toast_show(&shell->toasts,
                      rp_label_of("Player %d has {up}{left}{down}{right} now", player + 1).text,
                      rp_couch_menu(&shell->couch, device));
}

void rp_seating_remove(rp_shell *shell, int player)
{
    int count = shell->couch.player_count;
    rp_toasts_withdraw(&shell->toasts,
                       rp_couch_menu(&shell->couch, shell->couch.players[player].device));
    rp_persona_leave(&shell->choices.picks, count, player);
    rp_couch_leave(&shell->couch, player);
    for (; player + 1 < count; player++)
        shell->cursors[player] = shell->cursors[player + 1];
}

static bool admit(rp_shell *shell, int device, bool may_join)
{
    rp_couch *couch = &shell->couch;
    int unplugged = rp_couch_first_unplugged(couch);
    int cramped = rp_couch_player_of(couch, RP_SECOND_KEYS);
    /* In the start menu a newcomer is a new player, while there is room. */
    bool has_room = may_join && couch->player_count < rp_shell_local_seats(shell);
    if (unplugged != RP_NO_SEAT && !(has_room && unplugged > 0)) {
        rp_couch_give(couch, unplugged, device);
        rp_toast_show(&shell->toasts, rp_label_of("%s is back", name_of(shell, unplugged)).text,
                      NULL);
    } else if (has_room && rp_swapping_can_take(shell)) {
        rp_swapping_take(shell, device);
    } else if (has_room) {
        rp_seating_add(shell, device);
    } else if (may_join && cramped != RP_NO_SEAT && rp_device_is_pad(device)) {
        rp_couch_give(couch, cramped, device);
        rp_toast_show(&shell->toasts, rp_label_of("%s has a pad", name_of(shell, cramped)).text,
                      NULL);
    } else {
        return false;
    }
    return true;
}

/* In a match, the second keys are too near the others to seat anyone by a slip of a finger. */
static bool knocks(const rp_shell *shell, int device)
{
    return rp_couch_is_free(&shell->couch, device) &&
           rp_pressed(&shell->couch.menus[device], RP_MENU_ACCEPT) &&
           (device != RP_SECOND_KEYS || shell->screen != &rp_match_screen);
}

bool rp_seating_admit(rp_shell *shell, bool may_join)
{
    rp_couch *couch = &shell->couch;
    bool anyone = false;
    for (int device = 0; device < RP_MAX_DEVICES; device++) {
        rp_controls *menu = &couch->menus[device];
        if (knocks(shell, device) && admit(shell, device, may_join)) {
            if (rp_device_is_pad(device)) /* its greeting */
                rp_toasts_withdraw(&shell->toasts, menu);
            rp_controls_flush(menu);
            rp_controls_flush(&couch->players[rp_couch_player_of(couch, device)]);
            rp_sounds_tone(shell, RP_TONE_TOGGLE_ON);
            anyone = true;
        }
    }
    return anyone;
}

void rp_seating_admit_late(rp_shell *shell)
{
    if (rp_shell_is_in_cup(shell)) { /* its seats are fixed */
        rp_seating_admit(shell, false);
        return;
    }
    int newcomer = shell->couch.player_count;
    bool swaps = rp_swapping_can_take(shell);
    /* With nobody playing, "accept" on the results is for their menu. */
    if (shell->autopilot || shell->meeting.watches ||
        (newcomer == 0 && (!swaps || shell->session->ended)))
        return;
    bool is_online = shell->session->desc.round != NULL;
    rp_seating_admit(shell, !is_online || rp_couch_first_unplugged(&shell->couch) == RP_NO_SEAT);
    bool must_wait = !swaps && !shell->session->match->contest.is_endless;
    for (; must_wait && newcomer < shell->couch.player_count; newcomer++) {
        rp_label news = rp_label_of("Player %d joins next time", newcomer + 1);
        if (!is_online)
            news = rp_label_of("%s. To start now, pause and choose \"%s\"", news.text,
                               rp_shell_again_label(shell));
        rp_toast_show(&shell->toasts, news.text, NULL);
    }
}

void rp_seating_gather(rp_shell *shell)
{
    rp_couch *couch = &shell->couch;
    /* A click leaves the first seat open for the first pad or key to be pressed. */
    int chooser = couch->devices.pointer.clicked ? RP_NO_DEVICE : couch->last_used;
    if (couch->player_count == 0 ||
        (chooser != RP_NO_DEVICE && rp_couch_player_of(couch, chooser) == RP_NO_SEAT)) {
        rp_couch_reset(couch, 1);
        if (chooser != RP_NO_DEVICE)
            rp_couch_give(couch, 0, chooser);
    }
    rp_seating_fit_keyboard(shell);
    while (couch->player_count > rp_game_max_seats(shell->view->game))
        rp_couch_leave(couch, couch->player_count - 1);
}

void rp_seating_fit_keyboard(rp_shell *shell)
{
    rp_couch *couch = &shell->couch;
    int player = rp_couch_player_of(couch, RP_SECOND_KEYS);
    if (player == RP_NO_SEAT || couch->devices.list[RP_SECOND_KEYS].connected)
        return;
    rp_toast_show(
        &shell->toasts,
        rp_label_of("%s needs a pad for %s", name_of(shell, player), shell->view->game->title).text,
        NULL);
    rp_seating_remove(shell, player);
}
