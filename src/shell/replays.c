#include "shell/replays.h"

void rp_replays_prepare(rp_shell *shell, rp_session_desc *desc, const char *best_run)
{
    (void)shell;
    (void)desc;
    (void)best_run;
}
void rp_replays_keep(rp_shell *shell)
{
    (void)shell;
}
bool rp_replays_save_ghost(rp_shell *shell, int seat, const char *path, rp_error *error)
{
    return shell || seat || path || error;
}
void rp_replays_close(rp_shell *shell)
{
    (void)shell;
}
