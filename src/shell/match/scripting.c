#include "shell/match/scripting.h"

#include "script/scripts.h"
#include "shell/shell.h"
#include "shell/sounds/sounds.h"

static void show(void *any_shell, const char *text, bool is_problem)
{
    rp_shell *shell = any_shell;
    if (is_problem) {
        rp_toasts_drop_news(&shell->toasts, 0); /* or it would wait behind them */
        rp_toast_show(&shell->toasts, text, NULL);
        rp_sounds_tone(shell, RP_TONE_ERROR);
    } else {
        rp_toast_show_aside(&shell->toasts, text);
    }
}

static void retract(void *any_shell, const char *start)
{
    rp_shell *shell = any_shell;
    rp_toasts_drop_starting(&shell->toasts, start);
}

void rp_scripting_update(rp_shell *shell)
{
    rp_session *session = shell->session;
    const rp_view *view = session->desc.view;
    if (!session->final || session->desc.is_showcase || session->concluded)
        return;
    if (!session->scripts)
        session->scripts = rp_scripts_open(
            &(rp_scripts_desc){view->game, shell->invocation->options.lua, show, retract, shell});

    int seat = rp_session_seat_of(session, 0);
    bool selects = view->selected && seat != RP_NO_SEAT;
    rp_scripts_run(session->scripts, session->final, seat,
                   selects ? view->selected(&session->stage, seat) : NULL);
    const rp_round *round = session->desc.round;
    const void *command;
    while ((command = rp_scripts_command(session->scripts)) &&
           !(round && rp_round_is_busy(round)) && rp_session_command(session, seat, command))
        rp_scripts_take_command(session->scripts);
}
