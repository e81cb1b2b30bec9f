#include "shell/shell.h"

void rp_settings_open(rp_shell *shell)
{
    shell->settings = (rp_settings){.audio = {80, 60, 80, true}, .controls.rumble = true};
}
