/* What sounds.c and menus.c keep from one frame to the next. */
#ifndef RP_SHELL_SOUNDS_STATE_H
#define RP_SHELL_SOUNDS_STATE_H

#include "shell/sounds/sounds.h"

/* The menus as a frame found them. */
typedef struct rp_menu_moment {
    const rp_screen *screen;
    double screen_since;
    int cursor, sheet_row, tab, slot;
    int rows[RP_MAX_LOCAL_SEATS]; /* each player's cursor in the start menu */
    bool accepted, backed;
    bool pressed; /* anything that a menu or a shortcut knows */
    bool asked;   /* for the tone below */
    rp_tone tone;
} rp_menu_moment;

typedef struct rp_sounds {
    rp_menu_moment menus;
    bool pings[RP_MAX_LOCAL_SEATS]; /* by pane, in this frame */
    bool celebrates;
    double age;   /* the session's */
    float clock;  /* the stage's */
    float volume; /* glides to 0 while another window has the keyboard */
} rp_sounds;

/* The one tone, if any, for what the frame did to the menus. */
void rp_sounds_answer_menus(rp_shell *shell);

#endif
