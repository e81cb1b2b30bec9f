/* Playing a match with fingers, on the zones that its view lays out. */
#ifndef RP_SHELL_TOUCH_H
#define RP_SHELL_TOUCH_H

#include "shell/shell.h"

/* Works the actions from where the fingers are. Call it after each touch, and once a frame. */
void rp_touch_update(rp_shell *shell);
bool rp_touch_pauses(const rp_shell *shell); /* the pause button was tapped in this frame */
/* Nothing is drawn unless a finger was the last thing used. */
void rp_touch_draw(const rp_shell *shell);

#endif
