/* The shell's side of sound and rumble: what every game and screen gets without asking. */
#ifndef RP_SHELL_SOUNDS_H
#define RP_SHELL_SOUNDS_H

#include "rumpus/sound.h"
#include "shell/shell.h"

/* Sets shell->audio. Fails only if the file of --wav cannot be written. */
bool rp_sounds_open(rp_shell *shell, bool offscreen, rp_error *error);
void rp_sounds_close(rp_shell *shell);

/* At the start of a frame, while the presses that a menu will take can still be seen. */
void rp_sounds_hear_menus(rp_shell *shell);
/* At the end of a frame. */
void rp_sounds_update(rp_shell *shell, double seconds);
void rp_sounds_draw_ring(rp_shell *shell);

/* Moving the cursor, choosing and going back sound by themselves. A screen that knows better asks
 * for the frame's tone with this: for a value changed, a switch thrown, or a refusal. */
void rp_sounds_tone(rp_shell *shell, rp_tone tone);

/* For a level that has opened, or a new best time. */
void rp_sounds_celebrate(rp_shell *shell);

#endif
