/* Watching a replay: its controls, its cameras and its timeline. */
#ifndef RP_SHELL_VIEWER_H
#define RP_SHELL_VIEWER_H

#include "shell/replays/free_camera.h"
#include "shell/replays/source_replay.h"
#include "shell/shell.h"

#define RP_FREE_CAMERA "free" /* for --camera */

enum { RP_STORY_PARTS = 240 };

/* What the timeline tells of the match. */
typedef struct rp_story {
    int leaders[RP_STORY_PARTS];  /* in each equal part of it; RP_NO_SEAT if nobody leads alone */
    double done_at[RP_MAX_SEATS]; /* the tick at which each finishes or is out; 0: never */
} rp_story;

typedef struct rp_viewer {
    rp_controls controls[RP_MAX_DEVICES], idle;
    rp_story story;
    rp_free_camera flier;
    bool hidden;       /* the interface is */
    bool from_menu;    /* leaving goes back there, rather than ending the program */
    bool from_results; /* and that menu is the start menu */
    enum { RP_DRAG_NOTHING, RP_DRAG_TIMELINE, RP_DRAG_CAMERA } drag;
    rp_vec2 dragged_from; /* points */
} rp_viewer;

extern const rp_screen rp_viewer_screen;

/* In place of the session. On failure that, and the screen, stay as they were. */
bool rp_viewer_open(rp_shell *shell, rp_replay *replay, bool from_menu, rp_error *error);
void rp_viewer_follow(rp_shell *shell, int seat);
/* Goes over to the free camera, from where the camera now is. */
void rp_viewer_take_off(rp_shell *shell);
const char *rp_viewer_camera_name(const rp_shell *shell);

/* viewer_bar.c: the bar along the bottom. */
typedef enum rp_viewer_button {
    RP_BUTTON_PLAY,
    RP_BUTTON_SPEED,
    RP_BUTTON_SEAT,
    RP_BUTTON_CAMERA,
    RP_BUTTON_COUNT
} rp_viewer_button;

typedef struct rp_viewer_bar {
    rp_rect card, timeline, buttons[RP_BUTTON_COUNT];
} rp_viewer_bar;

rp_story rp_story_of(rp_playback *playback);
rp_viewer_bar rp_viewer_bar_place(rp_rect screen);
/* The tick under a point of the timeline. */
double rp_viewer_bar_tick(const rp_shell *shell, float x);
void rp_viewer_bar_draw(const rp_shell *shell);

#endif
