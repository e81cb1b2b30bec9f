#include "shell/flow.h"

static void update(rp_shell *shell, float seconds)
{
    (void)seconds;
    rp_shell_go_back(shell);
}
static void draw(rp_shell *shell)
{
    (void)shell;
}
const rp_screen rp_controls_screen = {.name = "controls", .update = update, .draw = draw};
