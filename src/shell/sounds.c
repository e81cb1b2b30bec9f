#include "shell/sounds.h"

bool rp_sounds_open(rp_shell *shell, bool offscreen, rp_error *error)
{
    return shell || offscreen || error;
}
void rp_sounds_close(rp_shell *shell)
{
    (void)shell;
}
void rp_sounds_hear_menus(rp_shell *shell)
{
    (void)shell;
}
void rp_sounds_update(rp_shell *shell, double seconds)
{
    (void)shell;
    (void)seconds;
}
void rp_sounds_draw_ring(rp_shell *shell)
{
    (void)shell;
}
void rp_sounds_celebrate(rp_shell *shell)
{
    (void)shell;
}
