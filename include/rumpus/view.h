/* The view of a game: it turns controls into inputs, and a state into a picture. It only ever reads
 * the match. The engine adds the title, start menu, split screen, pause and results. */
#ifndef RUMPUS_VIEW_H
#define RUMPUS_VIEW_H

#include "rumpus/assets.h"
#include "rumpus/camera.h"
#include "rumpus/game.h"
#include "rumpus/model.h"
#include "rumpus/person.h"

#define RP_MAX_HOW_TO_CARDS 6
#define RP_MAX_TOOLS 4
#define RP_MAX_PAUSE_ROWS 6
#define RP_MAX_TOUCH_ZONES 12
#define RP_SHARED_HUD_HEIGHT 128 /* points along the top of a shared pane: the view's alone */

/* One seat of an earlier match on the same level, at the same moment. No rule knows of it. */
typedef struct rp_ghost {
    const void *state; /* as for the stage, but only this seat's part is sure to be there */
    int seat;
    rp_seat who;
    rp_standing standing; /* now; its place is not set */
    const void *world;    /* of its own match */
} rp_ghost;

/* A match as its view sees it. */
typedef struct rp_stage {
    const rp_setup *setup; /* a seat's name and kind are those of whoever drives it now */
    const void *world;
    const rp_physics *physics; /* for rays and sweeps */
    const void *state;         /* the shown fields, blended between two ticks; the rest are zero */
    const rp_standings *standings;
    float clock;         /* the match's, blended likewise */
    float seconds;       /* that this frame lasts; 0 while paused */
    int camera;          /* index into the view's cameras */
    int pane_count;      /* that share the screen */
    bool reduced_motion; /* the player wants no shake, flashing or swooping */
    float field_of_view; /* the player's, which a camera that names none gets */
    bool is_showcase;    /* it plays behind the title's menu */
    rp_rect clear;       /* the part of the screen that a menu, or a replay's bar, leaves in view */
    const rp_ghost *ghost; /* or NULL */
    rp_scene *scene;
    struct rp_audio *audio; /* for rumpus/sound.h */
    void *own;            /* own_size zeroed bytes for the view, which last as long as the stage */
    struct rp_cast *cast; /* the engine's */
    /* By seat: those of its player at this screen, for prompts; otherwise NULL. */
    const rp_controls *controls[RP_MAX_SEATS];
} rp_stage;

/* One part of the screen. */
typedef struct rp_pane {
    int seat; /* that it follows; RP_NO_SEAT for the overview */
    rp_rect area;
    rp_camera camera;            /* the latest that film returned */
    const rp_controls *controls; /* idle ones, if nobody is at them */
    const void *input; /* the seat's latest, checked only by its ranges; NULL for the overview */
    bool is_played;    /* its seat is a player's at this screen, and is not just being watched */
    /* If it is played: a number that the engine keeps for its player from one match to the next,
     * for a view that lets each choose a camera. It starts at 0. */
    int *camera_choice;
} rp_pane;

typedef struct rp_how_to_card {
    const char *title;
    const char *text;                            /* with {action} prompts */
    void (*illustrate)(rp_ui *ui, rp_rect area); /* optional */
} rp_how_to_card;

/* What a seat is in the game, whoever has it: "Blue corner". */
typedef struct rp_seat_title {
    const char *text;
    rp_ink ink;
} rp_seat_title;

typedef enum rp_touch_kind {
    RP_TOUCH_NONE,
    RP_TOUCH_BUTTON, /* a disc at `mark`, over any other zone */
    RP_TOUCH_AREA,   /* held while a finger is anywhere in it */
    RP_TOUCH_SLIDER, /* `action` left of its middle and `other` right of it, by how far */
} rp_touch_kind;

/* A part of a player's pane that works an action, and is labelled with that action's `touch`. */
typedef struct rp_touch_zone {
    rp_touch_kind kind;
    int action, other;
    rp_rect area;                           /* these two are in shares of the pane */
    rp_vec2 mark;                           /* where it is drawn */
    bool (*applies)(const rp_stage *stage); /* optional */
} rp_touch_zone;

/* A game's own row in the pause menu. It works by giving commands. */
typedef struct rp_pause_row {
    const char *title;
    bool (*applies)(const rp_stage *stage, int seat); /* optional */
    rp_label (*value)(const rp_stage *stage);         /* NULL: a button, which ends the pause */
    void (*choose)(const rp_stage *stage, int seat, int step); /* -1 or 1; for a button, 0 */
} rp_pause_row;

/* A view needs `game`, `open`, `control`, `draw` and `film`. The rest may be left at zero. */
typedef struct rp_view {
    const rp_game *game;
    rp_action actions[RP_MAX_ACTIONS];       /* a NULL id ends the list */
    rp_touch_zone touch[RP_MAX_TOUCH_ZONES]; /* optional; the engine adds a pause button */
    /* Names for --camera. The first is the usual one, and one called "tv" films for the title. */
    const char *cameras[8];
    const char *mood;                           /* for levels that name none; NULL: "clear_day" */
    const char *again;                          /* the words for a rematch; NULL: "Play again" */
    rp_how_to_card how_to[RP_MAX_HOW_TO_CARDS]; /* a NULL title ends the list */
    /* Optional: in their place, the RP_MAX_HOW_TO_CARDS cards for the match in hand. */
    const rp_how_to_card *(*how_to_for)(const rp_stage *stage);
    rp_pause_row pause_rows[RP_MAX_PAUSE_ROWS]; /* a NULL title ends the list */
    size_t own_size; /* of the stage's `own`, where a view keeps its drawables and the like */
    /* All players share one pane: film and hud run once a frame, for the first player's seat or
     * else a watched one. That HUD shows names, scores and the clock, so the engine does not. */
    bool shares_pane;
    /* In mid-match a player may take a CPU's seat, or hand theirs to one. It needs shares_pane. */
    bool swaps_seats;
    bool stacks_panes;    /* two are one above the other, not side by side */
    bool shows_countdown; /* its HUD has starting lights, so the engine draws no numbers */
    bool shows_standings; /* likewise for their list; hud is then called for the overview too */
    /* The start menu shows the seats where the rules start them, and film is asked for its camera:
     * with RP_NO_SEAT if nobody at this screen plays, and else with the seat that last changed. */
    bool films_line_up;
    bool offers_replay; /* on the results */
    /* A click does not capture the mouse: it and the fingers point, as rumpus/command.h needs. */
    bool frees_mouse;
    bool has_uniforms; /* so the start menu offers no trousers or shoes */
    /* "Paint": a seat's colour is all that shows of its look, and this is its row's title. */
    const char *color_title;
    rp_seat_title seat_titles[RP_MAX_LOCAL_SEATS]; /* optional: by seat */
    rp_ink team_inks[RP_MAX_LOCAL_SEATS];          /* optional: in the order of the game's teams */

    /* Optional: how tall a seat's person is, in metres, for the start menu's line-up. */
    float (*height_of)(const rp_setup *setup, int seat);
    /* Uploads meshes and places scenery. */
    void (*open)(const rp_stage *stage);
    /* Optional: frees what open made, besides the scene's drawables. */
    void (*close)(const rp_stage *stage);
    /* Optional: the start menu has changed the seats' number, looks or picks, and with them the
     * stage's world. The world that open saw lasts too. Without it, the stage is opened anew. */
    void (*reseat)(const rp_stage *stage);
    /* Before each tick, for each local player: fills a zeroed input. */
    void (*control)(const rp_stage *stage, const rp_pane *pane, void *input);
    /* Whether an occasional action counts for a seat just now. While it does not, it is never held,
     * hints leave it out, and its buttons work the engine's shortcuts. */
    bool (*offers)(const rp_stage *stage, int seat, int action);
    /* Optional, with frees_mouse: whether the seat that has the mouse wants it captured now. */
    bool (*captures_mouse)(const rp_stage *stage, int seat);
    /* Optional: what a seat's steering wheel should feel now, from -1 to 1 and to the right. The
     * engine scales it, limits it, and cuts it in menus. */
    float (*wheel_force)(const rp_stage *stage, int seat);
    /* Optional: after each tick, for each of its events. */
    void (*react)(const rp_stage *stage, const rp_event *event);
    /* Once a frame: adds whatever moves to the scene. */
    void (*draw)(const rp_stage *stage);
    /* Once a frame for each pane, whose seat is RP_NO_SEAT for the overview. */
    rp_camera (*film)(const rp_stage *stage, const rp_pane *pane);
    /* Optional: for each player's pane, when a frame is shown. */
    void (*hud)(const rp_stage *stage, const rp_pane *pane, rp_ui *ui);
    /* Optional: how a seat that has not finished stands, for lists. NULL: its score. */
    rp_label (*describe)(const rp_standing *standing);
    /* Optional: how the match was decided, for the results: "2–1, by knockout". It may be empty. */
    rp_label (*explain)(const rp_stage *stage);
    /* Optional: the units that a seat has selected, for scripts. */
    const struct rp_units *(*selected)(const rp_stage *stage, int seat);
    /* For a game with a kind of model: whether this one can be used as that, or else why not.
     * findings may be NULL. */
    bool (*examine)(const rp_assembly *model, rp_findings *findings, rp_error *error);
    const struct rp_importer *importer;        /* optional: see rumpus/import.h */
    const struct rp_tool *tools[RP_MAX_TOOLS]; /* optional: see rumpus/tool.h */
} rp_view;

/* Where the middle of the start menu's line-up stands; it is filmed from +z. Call it from open. */
void rp_stage_line_up_at(const rp_stage *stage, rp_vec3 middle);
/* Whether the stage is the start menu's. */
bool rp_stage_is_lined_up(const rp_stage *stage);

/* For control: a stick action as a way over the ground, on which up is away from the camera. */
rp_stick rp_pane_stick(const rp_pane *pane, int action);

/* Sends a command for a seat that is played at this screen; for any other it does nothing. It is
 * copied, and obeyed a few ticks later. */
void rp_stage_command(const rp_stage *stage, int seat, const void *command);

/* Draws a seat's person, dressed as it chose and named in the other panes. Call it from draw. */
void rp_stage_draw_person(const rp_stage *stage, int seat, const rp_motion *motion);
/* The same for a walker. gesture is as in rp_motion, or NULL. */
void rp_stage_draw_walker(const rp_stage *stage, int seat, const rp_walker *walker,
                          const char *gesture);

/* A seat's person, for rp_person_landmark. NULL until it has been drawn. */
const rp_person *rp_stage_person(const rp_stage *stage, int seat);

/* Draws the ghost likewise, but pale. */
void rp_stage_draw_ghost(const rp_stage *stage, const rp_motion *motion);

/* For a hud that shows the standings to call beside a seat's name: draws the engine's mark for it,
 * which is its ping, HOST, or how to join in, at the left or right of `room`. Returns its width. */
float rp_stage_draw_mark(const rp_stage *stage, int seat, rp_rect room, rp_align align);

/* A whole program, with the title screen and every command. NULL ends views. Returns the exit
 * status, which is 1 with a message if a view or a game lacks something that it needs. */
int rp_main(int argc, char **argv, const rp_view *const *views);

#endif
