/* The program around a match: a window, the couch, and one screen at a time. */
#ifndef RP_SHELL_SHELL_H
#define RP_SHELL_SHELL_H

#include "platform/capture.h"
#include "platform/window.h"
#include "render/picture.h"
#include "shell/couch/wheels.h"
#include "shell/cup/cup.h"
#include "shell/lobby/choices.h"
#include "shell/lobby/dropping.h"
#include "shell/lobby/grid.h"
#include "shell/lobby/reloading.h"
#include "shell/match/keeping.h"
#include "shell/match/session.h"
#include "shell/online/meeting.h"
#include "shell/online/net_panel.h"
#include "shell/replays/replays.h"
#include "shell/results/honours.h"
#include "shell/settings/settings.h"
#include "shell/timings.h"
#include "shell/title/showcase.h"
#include "shell/widgets/menu.h"
#include "shell/widgets/sheet.h"
#include "shell/widgets/toasts.h"
#include "shell/widgets/typist.h"

typedef struct rp_screen {
    const char *name;               /* in a script's dump */
    bool freezes;                   /* the scene behind it stands still, unless it is online */
    void (*enter)(rp_shell *shell); /* optional */
    void (*update)(rp_shell *shell, float seconds);
    void (*draw)(rp_shell *shell);
    /* Optional: sees each signal first, and returns true to keep it from the couch. */
    bool (*hear)(rp_shell *shell, rp_signal signal);
    /* The least that it fits in, in points and without its menu's height. A larger interface grows
     * until only that is left. Zero: 960 by 720. */
    rp_vec2 room;
    rp_vec2 (*least_room)(const rp_shell *shell); /* in place of that, for the whole of it */
    /* Where toasts cover nothing that is needed. Without it, they go along the top. */
    rp_rect (*toast_room)(const rp_shell *shell);
} rp_screen;

extern const rp_screen rp_logo_screen, rp_title_screen, rp_lobby_screen, rp_how_to_screen,
    rp_match_screen, rp_pause_screen, rp_results_screen;
/* These are opened over another screen, and go back to it. */
extern const rp_screen rp_settings_screen, rp_controls_screen, rp_name_screen, rp_typing_screen,
    rp_replays_screen, rp_wheel_screen;

enum { RP_LOBBY_LISTS = 2 }; /* a player's card, and the match's panel */

/* A player's place in the start menu. */
typedef struct rp_lobby_cursor {
    int row;
    int scrolled[RP_LOBBY_LISTS];
    double changed_at; /* when they last joined or changed their look or a pick */
    double moved_at;   /* when they last came to a row */
} rp_lobby_cursor;

/* Where the Controls screen stands, beside its sheet's tab and row. */
typedef struct rp_rebinding {
    rp_hardware hardware;
    bool on_second_keys;
    int slot;
    double listening_until; /* 0 unless it is waiting for the new input */
    rp_capture capture;
} rp_rebinding;

struct rp_shell {
    const rp_invocation *invocation;
    const rp_view *const *views; /* NULL ends them */
    rp_window *window;
    rp_renderer *renderer;
    rp_ui *ui;
    struct rp_audio *audio;
    struct rp_sounds *sounds; /* sounds.c's own */
    rp_replays replays;
    rp_settings settings;
    double settings_due; /* when they are to be saved; 0 if they have been */
    bool unfocused;      /* another window has the keyboard */
    rp_couch couch;
    rp_toasts toasts;
    rp_dropping dropping;
    rp_rect area;      /* the window within its safe margin, in points */
    double now;        /* seconds of frames so far */
    double pressed_at; /* when any device last had anything pressed */
    bool quitting;
    rp_exit status;

    /* The game in hand. */
    const rp_view *view;
    rp_choices choices;
    rp_keeping keeping;
    rp_reloading reloading;
    int camera, camera_choices[RP_MAX_LOCAL_SEATS];
    uint32_t match_seed, level_seed; /* of the next match, and of the random level */
    bool autopilot;
    bool stays_on_results;                /* even on autopilot */
    bool explained;                       /* its how-to-play sheet has been seen */
    const rp_how_to_card *sheets_seen[8]; /* likewise, of games that have several; newest first */
    bool cpus_only;                       /* the start menu is setting up a match to watch */
    int matches_ended;                    /* for --rounds */
    rp_session *session;
    rp_grid grid;           /* that the start menu's session shows */
    double skippable_since; /* when the players were last not all done */
    rp_honours honours;
    rp_showcase showcase;
    rp_meeting meeting;
    rp_cup_run cup;

    const rp_screen *screen;
    const rp_screen *screen_below; /* that it was opened over */
    int cursor_below;
    int naming;      /* the player whose name is being typed */
    int paused_seat; /* that the game's rows in the pause menu are for */
    int how_to_card; /* one on the page that is being read */
    double screen_since;
    rp_menu menu;   /* the screen's, if it has one */
    rp_sheet sheet; /* likewise */
    rp_rebinding rebinding;
    rp_wheels wheels;
    rp_typist typist;
    rp_timings timings;
    rp_net_traffic traffic;
    rp_lobby_cursor cursors[RP_MAX_LOCAL_SEATS];
};

typedef struct rp_shell_desc {
    const rp_invocation *invocation; /* its program's context is the list of views */
    bool offscreen;                  /* with no real devices, and the same seeds every time */
} rp_shell_desc;

/* Logs why, if it cannot. */
rp_shell *rp_shell_create(const rp_shell_desc *desc);
/* Returns the exit status. */
rp_exit rp_shell_destroy(rp_shell *shell);

const rp_view *rp_view_of(const rp_program *program, const rp_game *game); /* one of its games */
const char *rp_shell_title(const rp_shell *shell);                         /* of the program */

/* Logs the error, and shows it in a toast in plain words. */
void rp_shell_warn(rp_shell *shell, const rp_error *error);
/* Logs the error, and ends the program. */
void rp_shell_fail(rp_shell *shell, const rp_error *error);

/* A frame is these three, in order; drawing may be left out. */
void rp_shell_listen(rp_shell *shell);
void rp_shell_update(rp_shell *shell, double seconds);
void rp_shell_draw(rp_shell *shell);

/* Draws the frame, and returns it. */
rp_picture rp_shell_capture(rp_shell *shell);

#endif
