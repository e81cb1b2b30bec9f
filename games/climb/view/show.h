/* What the parts of the view share. */
#ifndef CLIMB_SHOW_H
#define CLIMB_SHOW_H

#include "debris.h"
#include "lanes.h"
#include "rocks.h"
#include "scenery.h"
#include "sounds.h"
#include <rumpus/view.h>

typedef enum climb_action {
    CLIMB_MOVE,
    CLIMB_LOOK,
    CLIMB_JUMP,
    CLIMB_SPRINT,
    CLIMB_STROLL,
    CLIMB_GRAB_LEFT,
    CLIMB_GRAB_RIGHT,
    CLIMB_FOOT_LEFT,
    CLIMB_FOOT_RIGHT,
    CLIMB_LET_GO,
} climb_action;

typedef enum climb_camera {
    CLIMB_CAMERA_FOLLOW,
    CLIMB_CAMERA_CLOSE,
    CLIMB_CAMERA_OVERVIEW,
    CLIMB_CAMERA_TV
} climb_camera;

#define CLIMB_LOWEST_LEDGE 1.0f /* metres: whoever stands lower is on the ground */

/* Each side has a colour, and a shape too, wherever it is shown. */
#define CLIMB_INK_LEFT 0x2ee6f5ffu
#define CLIMB_INK_RIGHT 0xff5ad9ffu

#define CLIMB_LAST_SECONDS 10 /* of a round of Elimination, in which the bell is urgent */

typedef struct climb_watcher {
    int seat;   /* whom it watches */
    int filmed; /* whom its camera last followed */
    int way;    /* that its triggers pointed in the last tick: -1, 0 or 1 */
} climb_watcher;

typedef struct climb_show {
    float age; /* seconds; unlike the clock, it runs in the start menu too */
    climb_scenery *scenery;
    climb_debris debris;
    rp_puffs *puffs;
    climb_rocks rocks;
    climb_watcher watchers[CLIMB_MAX_RACERS];
    bool cheered; /* for the last one climbing */
    climb_sounds sounds;
    rp_follow_camera cameras[CLIMB_MAX_RACERS], overview;
    rp_vec2 crosshair; /* metres from the middle of the mouse player's view, at the climber */
} climb_show;

/* One racer, as a pane or an event needs it. */
typedef struct climb_subject {
    const climb_world *world;
    const rp_wall *wall;
    const climb_racer *racer;
    const rp_climber *climber;
    rp_vec3 origin; /* of its lane */
} climb_subject;

static inline climb_subject climb_subject_of(const rp_stage *stage, int seat)
{
    const climb_world *world = stage->world;
    const climb_state *state = stage->state;
    const climb_racer *racer = &state->racers[seat];
    return (climb_subject){world, world->wall, racer, &racer->climber,
                           climb_lane_origin(seat, stage->setup->seat_count)};
}

static inline rp_ink climb_side_ink(rp_side side)
{
    return side == RP_LEFT ? CLIMB_INK_LEFT : CLIMB_INK_RIGHT;
}

/* From 1 as a rock hits, to 0 so many seconds later. */
static inline float climb_hit_left(const climb_racer *racer, float seconds)
{
    return rp_max(1 - (CLIMB_HURT_SECONDS - racer->hurt) / seconds, 0);
}

static inline float climb_seconds_to_bell(float clock)
{
    return CLIMB_ROUND_SECONDS - fmodf(rp_max(clock, 0), CLIMB_ROUND_SECONDS);
}

/* watching.c: a seat watches itself until it is out. */
int climb_watched_seat(const rp_stage *stage, int seat);
void climb_switch_watched(const rp_stage *stage, int seat, const bool reach[2]);

/* controls.c */
void climb_control(const rp_stage *stage, const rp_pane *pane, void *input);

/* cameras.c */
rp_camera climb_film(const rp_stage *stage, const rp_pane *pane);
rp_camera climb_film_for_tv(const rp_stage *stage, const rp_pane *pane);

/* Whether a camera that eases after the racer would lose it off the bottom of the picture. */
bool climb_outruns_camera(const climb_racer *racer);
/* The point in the world that the mouse player's crosshair is over. */
rp_vec3 climb_crosshair_point(const rp_stage *stage, const rp_pane *pane);

/* markers.c */
void climb_draw_markers(const rp_stage *stage, const rp_pane *pane, rp_ui *ui);
void climb_draw_hand_marker(rp_ui *ui, rp_side side, rp_vec2 at, float radius);
void climb_draw_foot_marker(rp_ui *ui, rp_side side, rp_vec2 at, float radius);
void climb_draw_lunge_marker(rp_ui *ui, rp_vec2 at, float radius);

/* hud.c */
void climb_draw_hud(const rp_stage *stage, const rp_pane *pane, rp_ui *ui);

/* hud_modes.c */
void climb_draw_mode(const rp_stage *stage, const rp_pane *pane, rp_rect panel, rp_ui *ui);
void climb_draw_danger_sign(rp_ui *ui, rp_vec2 at, float radius);
void climb_draw_ghost_sign(rp_ui *ui, rp_vec2 at, float radius);

/* advice.c: a word on how the racer is doing, and what to press next. The hint may be NULL. */
typedef struct climb_advice {
    const char *status;
    rp_ink status_ink;
    const char *hint;
} climb_advice;

climb_advice climb_advise(const rp_stage *stage, const rp_pane *pane);

/* how_to.c */
void climb_picture_get_on(rp_ui *ui, rp_rect area);
void climb_picture_choose(rp_ui *ui, rp_rect area);
void climb_picture_reach(rp_ui *ui, rp_rect area);
void climb_picture_breathe(rp_ui *ui, rp_rect area);
void climb_picture_top(rp_ui *ui, rp_rect area);
void climb_picture_slip(rp_ui *ui, rp_rect area);

#endif
