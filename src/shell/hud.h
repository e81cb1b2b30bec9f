/* What is drawn over every match. */
#ifndef RP_SHELL_HUD_H
#define RP_SHELL_HUD_H

#include "shell/shell.h"

/* Each pane's name tags and the view's HUD, the standings and the countdown. */
void rp_hud_draw(rp_shell *shell);
void rp_hud_draw_standings(const rp_shell *shell);
void rp_hud_draw_countdown(const rp_shell *shell, rp_rect pane);
/* Only the lines between panes. */
void rp_hud_draw_dividers(const rp_shell *shell);
/* The place and time of a pane's seat, once it has finished. */
void rp_hud_draw_finish(const rp_shell *shell, const rp_pane *pane);
void rp_hud_draw_name_tags(const rp_shell *shell, const rp_pane *pane, const rp_setup *setup,
                           int except_seat);

/* Darkens the scene behind a menu. */
void rp_hud_dim(rp_shell *shell);

rp_rect rp_hud_toast_room(const rp_shell *shell);

#endif
