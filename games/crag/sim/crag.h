/* Free Climb: any rock can be climbed wherever its shape allows.
 *
 * Climbers never touch, so the rules hold one rock and all move in its coordinates. In a race the
 * view gives each a copy of their own. */
#ifndef CRAG_H
#define CRAG_H

#include "level.h"
#include <rumpus/ascent.h>

#define CRAG_MAX_CLIMBERS 8
#define CRAG_ROAMING 7.0f     /* m beyond the rock's bounds that anyone may walk */
#define CRAG_CPU_ATTEMPTS 6   /* after which a CPU gives up */
#define CRAG_RACE_SECONDS 900 /* at most */

typedef enum crag_mode { CRAG_MODE_FREE, CRAG_MODE_RACE } crag_mode;
typedef enum crag_pick { CRAG_PICK_HEIGHT } crag_pick;

typedef struct crag_world {
    rp_mesh mesh;    /* in the arena: not to be freed or added to */
    bool is_painted; /* its vertices have a scan's own colours */
    uint64_t hash;   /* of its shape */
    const rp_boulder *boulder;
    /* By seat: a way up for a climber of that height, and where the seat starts. */
    const rp_ascent *ascents[CRAG_MAX_CLIMBERS];
    rp_vec3 starts[CRAG_MAX_CLIMBERS];
} crag_world;

typedef struct crag_input {
    rp_boulderer_input body;
    bool restart; /* back to the start, on foot */
    bool done; /* in `free`, after topping out: has finished looking round. Otherwise: gives up */
} crag_input;

typedef struct crag_climber {
    /* Shown. */
    rp_boulderer body;
    bool finished; /* has topped out */
    bool done;     /* takes no further part */
    float set_off; /* on the match's clock: when the climb in hand left the ground */
    float time;    /* of the climb that topped out; in a race, from "go" */
    float highest; /* m that a hand has held */
    int32_t falls, moves;
    int32_t restarts;

    /* Hidden. */
    bool restart_held;
} crag_climber;

typedef struct crag_state {
    crag_climber climbers[CRAG_MAX_CLIMBERS];
} crag_state;

/* Positions are in the rock's coordinates. */
typedef enum crag_event {
    CRAG_EVENT_PLACE,      /* detail: the limb; strength: its support */
    CRAG_EVENT_SLIP,       /* detail: the limb */
    CRAG_EVENT_FELL_SHORT, /* detail: the limb, whose move was refused or given up */
    CRAG_EVENT_JUMP,
    CRAG_EVENT_FALL, /* detail: the cause */
    CRAG_EVENT_LAND,
    CRAG_EVENT_STAND,
    CRAG_EVENT_TOP_OUT,
} crag_event;

typedef enum crag_stat { CRAG_STAT_FALLS, CRAG_STAT_HEIGHT, CRAG_STAT_MOVES } crag_stat;

extern const rp_game crag_game;

#endif
