/* The shell's side of sound: the listener, ambience, menu tones, the ping and the sound ring. */
#ifndef RP_SHELL_SOUNDS_H
#define RP_SHELL_SOUNDS_H

#include "shell/shell.h"

/* Sets shell->audio. Fails only if the file of --wav cannot be written. */
bool rp_sounds_open(rp_shell *shell, bool offscreen, rp_error *error);
void rp_sounds_close(rp_shell *shell);

/* At the start of a frame, while the presses that a menu will take can still be seen. */
void rp_sounds_hear_menus(rp_shell *shell);
/* At the end of a frame. */
void rp_sounds_update(rp_shell *shell, double seconds);
void rp_sounds_draw_ring(rp_shell *shell);

/* For a new mountain, or a new best time. */
void rp_sounds_celebrate(rp_shell *shell);

#endif
