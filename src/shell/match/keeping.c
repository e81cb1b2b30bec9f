#include "shell/match/keeping.h"

#include "party/keepsake.h"
#include "shell/shell.h"
#include <stdlib.h>

enum { WRITE_EVERY = 30 * RP_TICK_RATE };

void rp_keeping_open(rp_shell *shell)
{
    const rp_game *game = shell->view->game;
    rp_keeping_close(shell);
    if (!game->save.schema || shell->autopilot)
        return;
    shell->keeping.save = rp_alloc(1, game->save.schema->size);
    rp_error error;
    if (rp_keepsake_load(game, shell->keeping.save, &error))
        return;
    rp_shell_warn(shell, &error);
    /* A damaged one is out of the way by now. */
    shell->keeping.is_unread = !rp_keepsake_load(game, shell->keeping.save, &error);
}

void rp_keeping_close(rp_shell *shell)
{
    rp_keeping_write(shell);
    free(shell->keeping.save);
    shell->keeping = (rp_keeping){0};
}

void rp_keeping_begin(rp_shell *shell)
{
    const rp_session *session = shell->session;
    void *save = shell->keeping.save;
    bool is_unread = shell->keeping.is_unread;
    if (save)
        rp_keepsake_forget(shell->view->game, save);
    shell->keeping = (rp_keeping){
        save, is_unread,
        .is_running = save && !is_unread && session && session->player_count > 0 &&
                      !session->desc.playback && !session->desc.autopilot &&
                      !session->desc.is_showcase && !rp_meeting_is_guest(&shell->meeting) &&
                      !rp_shell_is_in_cup(shell)};
}

void rp_keeping_write(rp_shell *shell)
{
    rp_keeping *keeping = &shell->keeping;
    const rp_match *final = keeping->is_running ? shell->session->final : NULL;
    if (!final || final->tick == keeping->written_tick)
        return;
    keeping->written_tick = final->tick;
    rp_error error;
    bool is_written = rp_keepsake_write(final, keeping->save, &error);
    if (!keeping->is_renewing)
        rp_keepsake_forget(final->game, keeping->save);
    if (!is_written && !keeping->has_warned)
        rp_shell_warn(shell, &error);
    keeping->has_warned = !is_written;
}

void rp_keeping_carry_over(rp_shell *shell)
{
    if (shell->keeping.is_renewing)
        return;
    shell->keeping.is_renewing = true;
    shell->keeping.written_tick = -1;
    rp_keeping_write(shell);
}

void rp_keeping_update(rp_shell *shell)
{
    const rp_session *session = shell->session;
    if (session->ended ||
        (session->final && session->final->tick - shell->keeping.written_tick >= WRITE_EVERY))
        rp_keeping_write(shell);
    shell->keeping.is_running &= !session->ended; /* what plays on behind the results is not kept */
}
