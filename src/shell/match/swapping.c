#include "shell/match/swapping.h"

#include "shell/couch/personas.h"
#include "shell/match/seat_titles.h"
#include "shell/sounds/sounds.h"

static bool is_offered(const rp_shell *shell)
{
    const rp_session *session = shell->session;
    return shell->view->swaps_seats && !shell->autopilot && !session->desc.round &&
           !session->desc.lined_up && !shell->showcase.running && !rp_shell_is_in_cup(shell);
}

bool rp_swapping_can_take(const rp_shell *shell)
{
    return is_offered(shell) &&
           shell->couch.player_count <
               rp_min_int(shell->session->setup.seat_count, RP_MAX_LOCAL_SEATS);
}

bool rp_swapping_can_hand_over(const rp_shell *shell)
{
    return is_offered(shell) && shell->couch.player_count > 0;
}

/* For the rematch. It is no choice of the start menu's, and so is not saved. */
static void keep_arrangement(rp_shell *shell)
{
    const rp_setup *setup = &shell->session->setup;
    rp_picks *picks = &shell->choices.picks;
    int players = shell->couch.player_count;
    picks->cpus = rp_max_int(setup->seat_count - players, 0);
    for (int cpu = 0; cpu < picks->cpus; cpu++)
        rp_choices_set_difficulty(&shell->choices, cpu, setup->seats[players + cpu].difficulty);
    rp_remembered_offer(&shell->choices.remembered_picks, picks);
}

void rp_swapping_take(rp_shell *shell, int device)
{
    rp_couch *couch = &shell->couch;
    int player = couch->player_count;
    rp_label news =
        rp_label_of("%s  {%s}", rp_swapping_take_label(shell).text, shell->view->actions[0].id);
    rp_couch_join(couch, device);
    rp_controls_flush(&couch->players[player]);
    rp_persona_make_distinct(&shell->choices.picks, player);
    if (!shell->session->ended) /* its results keep their names */
        rp_session_add_player(shell->session, shell->choices.picks.players[player].name);
    keep_arrangement(shell);
    rp_toasts_withdraw(&shell->toasts, rp_couch_menu(couch, device));
    rp_toast_show(&shell->toasts, news.text, &couch->players[player]);
    rp_sounds_tone(shell, RP_TONE_TOGGLE_ON);
}

void rp_swapping_hand_over(rp_shell *shell)
{
    int player = shell->couch.player_count - 1;
    rp_toasts_withdraw(&shell->toasts, &shell->couch.players[player]);
    rp_toast_show(&shell->toasts, rp_swapping_hand_over_label(shell).text, NULL);
    rp_couch_drop_last(&shell->couch);
    if (!shell->session->ended)
        rp_session_drop_player(shell->session);
    keep_arrangement(shell);
    rp_sounds_tone(shell, RP_TONE_TOGGLE_OFF);
}

void rp_swapping_toggle(rp_shell *shell)
{
    const rp_couch *couch = &shell->couch;
    bool is_for_the_asker = couch->player_count == 0 && couch->last_used != RP_NO_DEVICE &&
                            rp_couch_is_free(couch, couch->last_used);
    if (rp_swapping_can_take(shell))
        rp_swapping_take(shell, is_for_the_asker ? couch->last_used : rp_couch_spare_device(couch));
    else if (rp_swapping_can_hand_over(shell))
        rp_swapping_hand_over(shell);
}

static rp_label name_of_seat(const rp_view *view, int seat)
{
    const char *title = rp_seat_title_of(view, seat);
    return title ? rp_label_of("%s", title) : rp_label_of("Seat %d", seat + 1);
}

rp_label rp_swapping_take_label(const rp_shell *shell)
{
    int seat = shell->couch.player_count;
    return rp_label_of("%s to player %d", name_of_seat(shell->view, seat).text, seat + 1);
}

rp_label rp_swapping_hand_over_label(const rp_shell *shell)
{
    return rp_label_of("%s to a CPU",
                       name_of_seat(shell->view, shell->couch.player_count - 1).text);
}
