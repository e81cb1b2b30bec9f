/* A match being shown: a view's stage, its panes, and a source that gives each frame its state. */
#ifndef RP_SHELL_SESSION_H
#define RP_SHELL_SESSION_H

#include "match/result.h"
#include "net/round.h"
#include "platform/controls.h"
#include "render/renderer.h"
#include "replay/ghost.h"
#include "shell/match/cast.h"

typedef struct rp_session_desc {
    const rp_view *view;
    const rp_setup *setup; /* its players come first */
    rp_renderer *renderer; /* NULL: the view draws, but there are no panes and no picture */
    const char *mood;      /* NULL or empty: the view's */
    int camera;
    rp_controls *controls; /* RP_MAX_LOCAL_SEATS of them */
    const rp_controls *idle_controls;
    struct rp_audio *audio; /* NULL: silence */
    bool autopilot;
    bool lined_up;    /* no tick is played, and whoever lines the people up sets the camera */
    bool unrecorded;  /* no replay is made of it */
    bool is_showcase; /* it plays behind the title */
    float time_limit; /* on the match clock; 0: none */
    rp_round *round;  /* for rp_session_attend, in place of the setup; the session shares it */
    /* The session takes these over, even if it cannot be made. */
    rp_ghost_run *ghost;   /* or NULL */
    rp_playback *playback; /* for rp_session_watch, in place of the setup */

    int *camera_choices; /* optional: RP_MAX_LOCAL_SEATS of them, which outlast the session */
    /* By player: how many of the couch come before them, and are not in this match. */
    int passed_over[RP_MAX_LOCAL_SEATS];
} rp_session_desc;

typedef struct rp_session {
    rp_session_desc desc;
    rp_arena arena;
    rp_mood mood;
    struct rp_source *source;
    const rp_match *match; /* the source's */
    rp_setup setup;        /* the stage's: the match's, but for who drives each seat */
    rp_stage stage;
    rp_cast cast;
    int player_count, pane_count;
    int dressed; /* the watched seat that has the model from the command line, or RP_NO_SEAT */
    rp_pane panes[RP_MAX_VIEWPORTS];
    const rp_camera *free_camera; /* if set, it films in place of the view */
    float covered; /* points at the right of the pane, which its camera turns away from */
    rp_rect clear; /* for the stage; of no width: the whole screen */
    rp_ghost ghost;
    struct rp_scripts *scripts; /* or NULL */
    void *shown_state;
    double age, cpu_seconds;
    int frame_ticks;          /* played in the latest frame */
    double frame_cpu_seconds; /* that they took */
    const rp_match *final;    /* at its last final tick; NULL until one has been played */
    rp_standings standings;
    bool hands_off;       /* a menu has the controls, and the match goes on without them */
    bool is_hurried;      /* what is left of it is played as fast as it goes, and unheard */
    bool concluded;       /* its end has been reported */
    bool ended;           /* the match plays on behind the results, but they stay as they were */
    rp_result result;     /* once ended */
    rp_label explanation; /* the view's, as it was concluded */
} rp_session;

/* Of a match that is played here. */
rp_session *rp_session_create(const rp_session_desc *desc, rp_error *error);
/* Of an online round, which hears from it until the room has gone on or been destroyed. */
rp_session *rp_session_attend(const rp_session_desc *desc, rp_error *error);
/* Of a match that someone else plays, as it stands at each frame. desc's setup is not read. */
rp_session *rp_session_look_on(const rp_session_desc *desc, const rp_match *match, rp_error *error);
void rp_session_destroy(rp_session *session); /* accepts NULL */

/* For one that is lined up here, in a view that can reseat: shows another setup on the same level.
 * On failure it stays as it was. */
bool rp_session_reseat(rp_session *session, const rp_setup *setup, rp_error *error);

/* Moves the source on, and has the view draw and film the frame. */
void rp_session_advance(rp_session *session, double seconds, rp_rect screen);

bool rp_session_is_stacked(const rp_session *session); /* two panes, one above the other */

/* The seat of a player at this screen, or RP_NO_SEAT if they are not in the match. */
int rp_session_seat_of(const rp_session *session, int player);
/* The same by their place on the couch, which differs where some of it sit out. */
int rp_session_seat_at(const rp_session *session, int couch_player);
rp_controls *rp_session_controls(const rp_session *session, int player);
bool rp_session_is_local(const rp_session *session, int seat);
/* In a match that is played here: the next seat passes from its CPU to one more player, or the last
 * player's to a CPU. */
void rp_session_add_player(rp_session *session, const char *name);
void rp_session_drop_player(rp_session *session);
/* Likewise, for a pause: if commands are waiting, plays one tick with the controls as they were. */
void rp_session_obey_now(rp_session *session);
void rp_session_follow(rp_session *session, int pane, int seat);

/* Sends any seat's command; online, only one of this machine's. False if it is refused. */
bool rp_session_command(rp_session *session, int seat, const void *command);

/* Of its final ticks; NULL if there is none. Ask each time: a round may lose its own. */
const rp_recorder *rp_session_recorder(const rp_session *session);

/* Final once it has ended; until then, as of the last final tick. */
void rp_session_result(const rp_session *session, rp_result *result);

/* Draws the frame that was last advanced to, in a window of that many pixels. */
void rp_session_render(rp_session *session, int width, int height);
void rp_session_render_within(rp_session *session, int width, int height, rp_rect pixels);

#endif
