#include "shell/match/pause_rows.h"

#include "match/core.h"
#include "shell/flow.h"

/* That of the player whose device was used last, or else the first player's. */
static int seat_at_menu(const rp_shell *shell)
{
    int player = rp_couch_player_of(&shell->couch, shell->couch.last_used);
    int seat = rp_session_seat_at(shell->session, player);
    return seat != RP_NO_SEAT ? seat : rp_session_seat_of(shell->session, 0);
}

void rp_pause_rows_add(rp_shell *shell, int first_id)
{
    const rp_session *session = shell->session;
    const rp_pause_row *rows = shell->view->pause_rows;
    shell->paused_seat = seat_at_menu(shell);
    if (shell->paused_seat == RP_NO_SEAT || session->desc.lined_up || session->ended ||
        !rp_match_takes_inputs(session->match))
        return;
    for (int i = 0; i < RP_MAX_PAUSE_ROWS && rows[i].title; i++) {
        if (rows[i].applies && !rows[i].applies(&session->stage, shell->paused_seat))
            continue;
        rp_menu_add(&shell->menu, first_id + i, rows[i].title, NULL);
        shell->menu.items[shell->menu.count - 1].has_value = rows[i].value != NULL;
    }
}

void rp_pause_rows_show_values(rp_shell *shell, int first_id)
{
    for (int i = 0; i < shell->menu.count; i++) {
        rp_menu_item *item = &shell->menu.items[i];
        if (item->has_value)
            item->value =
                shell->view->pause_rows[item->id - first_id].value(&shell->session->stage);
    }
}

void rp_pause_rows_choose(rp_shell *shell, int index)
{
    const rp_pause_row *row = &shell->view->pause_rows[index];
    row->choose(&shell->session->stage, shell->paused_seat, shell->menu.step);
    if (!row->value)
        rp_shell_resume(shell);
    else if (!shell->session->desc.round)
        rp_session_obey_now(shell->session);
}
