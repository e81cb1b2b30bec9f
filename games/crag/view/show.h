/* What the parts of the view share. */
#ifndef CRAG_SHOW_H
#define CRAG_SHOW_H

#include "../sim/crag.h"
#include <rumpus/view.h>

typedef enum crag_camera {
    CRAG_CAMERA_FOLLOW,
    CRAG_CAMERA_CLOSE,
    CRAG_CAMERA_OVERVIEW,
    CRAG_CAMERA_TV,
    CRAG_CAMERA_HEAT, /* films as the first does, and starts with the heat map on */
} crag_camera;

typedef struct crag_show {
    struct crag_scenery *scenery;
    struct crag_bodies *bodies;
    struct crag_cameras *cameras;
    struct crag_effects *effects;
    struct crag_players *players;
    /* By seat: radians, as from rp_turned. The controls add to it, and the camera uses it up. */
    rp_vec2 turned[CRAG_MAX_CLIMBERS];
    float cheer_left; /* seconds of applause */
    bool shows_heat;  /* the rock is shaded by what it is worth to a hand */
} crag_show;

/* One climber, as a pane or an event needs it. */
typedef struct crag_subject {
    const crag_world *world;
    const rp_boulder *boulder;
    const crag_climber *climber;
    const rp_boulderer *body;
    rp_vec3 origin; /* of its rock, in the scene */
} crag_subject;

/* scenery.c. In a race each seat has a rock of its own; otherwise all share one, at zero. */
rp_vec3 crag_rock_origin(const rp_stage *stage, int seat);
void crag_scenery_open(const rp_stage *stage);
void crag_scenery_close(const rp_stage *stage);
void crag_scenery_draw(const rp_stage *stage);
/* The heat map's key, on a card of this size with its top left corner there. */
#define CRAG_HEAT_LEGEND_WIDTH 208
#define CRAG_HEAT_LEGEND_HEIGHT 64
void crag_heat_legend(const rp_stage *stage, rp_ui *ui, rp_vec2 corner);

/* bodies.c */
void crag_bodies_open(const rp_stage *stage);
void crag_bodies_close(const rp_stage *stage);
void crag_bodies_draw(const rp_stage *stage);

/* Something on the rock that a pane must show. Both places are in the scene. */
typedef struct crag_sight_line {
    rp_vec3 eye, point;
    float radius;    /* m round the point */
    bool is_of_grip; /* the limbs are then part of what is shown */
} crag_sight_line;

/* The seat's body fades for a while if it is in that line. */
void crag_bodies_reveal(const rp_stage *stage, int seat, crag_sight_line line);

/* effects.c */
void crag_effects_open(const rp_stage *stage);
void crag_effects_close(const rp_stage *stage);
void crag_effects_react(const rp_stage *stage, const rp_event *event);
void crag_effects_draw(const rp_stage *stage);

/* sounds.c */
void crag_sounds_react(const rp_stage *stage, const rp_event *event);
void crag_sounds_update(const rp_stage *stage);

/* cameras.c */
void crag_cameras_open(const rp_stage *stage);
void crag_cameras_close(const rp_stage *stage);
rp_camera crag_film(const rp_stage *stage, const rp_pane *pane);

static inline crag_subject crag_subject_of(const rp_stage *stage, int seat)
{
    const crag_world *world = stage->world;
    const crag_state *state = stage->state;
    const crag_climber *climber = &state->climbers[seat];
    return (crag_subject){world, world->boulder, climber, &climber->body,
                          crag_rock_origin(stage, seat)};
}

#endif
