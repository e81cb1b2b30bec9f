/* What is drawn over every match. */
#ifndef RP_SHELL_HUD_H
#define RP_SHELL_HUD_H

#include "shell/shell.h"

/* Each pane's name tags and the view's HUD, the standings and the countdown. */
void rp_hud_draw(rp_shell *shell);
void rp_hud_draw_countdown(const rp_shell *shell, rp_rect pane);
/* Only the lines between panes. */
void rp_hud_draw_dividers(const rp_shell *shell);
bool rp_hud_offers_skip(const rp_shell *shell); /* to the results */
/* The place and time of a pane's seat once it has finished, and what to press next. */
void rp_hud_draw_finish(const rp_shell *shell, const rp_pane *pane);

/* Darkens the scene behind a menu. */
void rp_hud_dim(rp_shell *shell);

rp_rect rp_hud_toast_room(const rp_shell *shell);

/* Whether the match is online, and nobody at this screen has a seat in it. */
bool rp_hud_is_watching(const rp_shell *shell);

/* hud_tags.c */

void rp_hud_draw_name_tags(const rp_shell *shell, const rp_pane *pane, const rp_setup *setup,
                           int except_seat);

/* hud_standings.c */

void rp_hud_draw_standings(const rp_shell *shell);
rp_rect rp_hud_standings_card(const rp_shell *shell); /* where they go */

/* hud_shared.c */

void rp_hud_draw_views(const rp_shell *shell, const rp_pane *pane); /* only the view's own HUD */
void rp_hud_draw_shared(const rp_shell *shell);
rp_rect rp_hud_shared_toast_room(const rp_shell *shell);

/* online/hud.c */

void rp_hud_draw_online(const rp_shell *shell);
bool rp_hud_has_line_mark(const rp_shell *shell, int seat);
void rp_hud_draw_line_mark(const rp_shell *shell, int seat, rp_vec2 right);
/* Whole seconds until time is up; INFINITY unless a person has finished and the round goes on. */
float rp_hud_seconds_left(const rp_shell *shell);
rp_label rp_hud_online_notice(const rp_shell *shell); /* what holds the match up, or nothing */

#endif
