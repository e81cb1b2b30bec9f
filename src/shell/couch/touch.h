/* Playing a match with fingers, on the zones that its view lays out. */
#ifndef RP_SHELL_TOUCH_H
#define RP_SHELL_TOUCH_H

#include "shell/shell.h"

/* Works the actions from where the fingers are. Call it once a frame. */
void rp_touch_update(rp_shell *shell);
/* The same after each touch. If the pointer is free, it goes to the player whose pane it began in.
 */
void rp_touch_hear(rp_shell *shell);
/* Frees the pointer while a view that wants it so is played. Call it at the end of each frame. */
void rp_touch_free_pointer(rp_shell *shell);
bool rp_touch_pauses(const rp_shell *shell); /* the pause button was tapped in this frame */
/* Nothing is drawn unless a finger was the last thing used. */
void rp_touch_draw(const rp_shell *shell);

#endif
