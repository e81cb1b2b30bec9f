#include "shell/seating.h"

#include "shell/flow.h"
#include "shell/personas.h"
#include "shell/sounds.h"

static const char *name_of(const rp_shell *shell, int player)
{
    return shell->choices.picks.players[player].name;
}

/* True if the device took a seat that was waiting for one. */
static bool claim_waiting_seat(rp_couch *couch, int device)
{
    int waiting = rp_couch_player_of(couch, RP_NO_DEVICE);
    if (waiting == RP_NO_SEAT || rp_couch_player_of(couch, device) != RP_NO_SEAT)
        return false;
    rp_couch_give(couch, waiting, device);
    return true;
}

static void greet(rp_shell *shell, int device)
{
    const rp_couch *couch = &shell->couch;
    int player = rp_couch_player_of(couch, device);
    if (player != RP_NO_SEAT)
        rp_toast_show(&shell->toasts, rp_label_of("%s's pad is back", name_of(shell, player)).text,
                      NULL);
    else if (!shell->showcase.running && rp_couch_player_of(couch, RP_NO_DEVICE) == RP_NO_SEAT &&
             couch->player_count < RP_MAX_LOCAL_SEATS && !shell->autopilot &&
             !shell->meeting.watches)
        rp_toast_show(&shell->toasts, "A new pad: press {accept} to join",
                      rp_couch_menu(couch, device));
}

static void pause_match(rp_shell *shell)
{
    if (shell->screen == &rp_match_screen && !shell->autopilot && shell->couch.player_count > 0)
        rp_shell_show(shell, &rp_pause_screen);
}

void rp_seating_hear(rp_shell *shell, rp_signal signal)
{
    rp_couch *couch = &shell->couch;
    /* On the title, nobody has a seat until they choose to play. */
    bool claimed = signal.kind == RP_SIGNAL_PRESSED && !shell->showcase.running &&
                   claim_waiting_seat(couch, signal.device);
    rp_couch_hear(couch, signal, shell->now);
    if (claimed && shell->screen == &rp_lobby_screen &&
        couch->menus[signal.device].action_states[RP_MENU_ACCEPT].held) {
        rp_controls_flush(&couch->menus[signal.device]); /* joining is all that press does */
        rp_sounds_tone(shell, RP_TONE_TOGGLE_ON);
        shell->cursors[rp_couch_player_of(couch, signal.device)].changed_at = shell->now;
    }

    if (signal.kind == RP_SIGNAL_PLUGGED)
        greet(shell, signal.device);
    int unplugged =
        signal.kind == RP_SIGNAL_UNPLUGGED ? rp_couch_player_of(couch, signal.device) : RP_NO_SEAT;
    /* Online, the menu would stop nothing, and take the controls from the rest of the couch. */
    bool is_online = shell->session && shell->session->desc.round;
    if (is_online && unplugged != RP_NO_SEAT)
        rp_toast_show(&shell->toasts,
                      rp_label_of("%s's pad is unplugged", name_of(shell, unplugged)).text, NULL);
    else if (!is_online && (signal.kind == RP_SIGNAL_FOCUS_LOST || unplugged != RP_NO_SEAT))
        pause_match(shell);
}

static bool admit(rp_shell *shell, int device, bool may_join)
{
    rp_couch *couch = &shell->couch;
    int unplugged = rp_couch_first_unplugged(couch), player = couch->player_count;
    /* In the start menu a newcomer is a new player, while there is room. */
    bool has_room =
        may_join && player < rp_game_max_seats(shell->view->game) && player < RP_MAX_LOCAL_SEATS;
    if (unplugged != RP_NO_SEAT && !(has_room && unplugged > 0)) {
        rp_couch_give(couch, unplugged, device);
        rp_toast_show(&shell->toasts, rp_label_of("%s is back", name_of(shell, unplugged)).text,
                      NULL);
        return true;
    }
    if (!has_room)
        return false;
    rp_couch_join(couch, device);
    if (!shell->meeting.guises.players[player].is_left_to_host)
        rp_persona_make_distinct(&shell->choices.picks, player);
    shell->cursors[player] = (rp_lobby_cursor){.changed_at = shell->now};
    return true;
}

bool rp_seating_admit(rp_shell *shell, bool may_join)
{
    rp_couch *couch = &shell->couch;
    bool anyone = false;
    for (int device = 0; device < RP_MAX_DEVICES; device++) {
        rp_controls *menu = &couch->menus[device];
        if (rp_couch_player_of(couch, device) == RP_NO_SEAT && rp_pressed(menu, RP_MENU_ACCEPT) &&
            admit(shell, device, may_join)) {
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
    int newcomer = shell->couch.player_count;
    if (shell->autopilot || newcomer == 0 || shell->meeting.watches)
        return;
    bool is_online = shell->session->desc.round != NULL;
    rp_seating_admit(shell, !is_online || rp_couch_first_unplugged(&shell->couch) == RP_NO_SEAT);
    for (; newcomer < shell->couch.player_count; newcomer++) {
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
    while (couch->player_count > rp_game_max_seats(shell->view->game))
        rp_couch_leave(couch, couch->player_count - 1);
}
