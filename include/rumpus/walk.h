/* Walk kit: a person on foot among a physics world's fixed and driven bodies. */
#ifndef RUMPUS_WALK_H
#define RUMPUS_WALK_H

#include "rumpus/game.h"

#define RP_WALKER_RADIUS 0.3f /* m, of its capsule */
#define RP_WALKER_HEIGHT 1.8f

typedef struct rp_walk_input {
    rp_stick move; /* over the ground */
    bool jump;     /* also climbs up what is in front */
    bool sprint, stroll;
    bool drop; /* lets go of a ledge */
} rp_walk_input;

typedef enum rp_walk_phase {
    RP_WALK_GROUND,
    RP_WALK_AIR,
    RP_WALK_HANG,     /* from a ledge, by the hands */
    RP_WALK_CLIMB_UP, /* onto or over something */
} rp_walk_phase;

/* Times are in seconds. */
typedef struct rp_walker_memory {
    rp_vec3 carry;    /* the velocity of what it stands on or holds */
    rp_vec3 from, to; /* of a climb up; in a hang, the body's way still to go and the next grip */
    float wall_yaw;   /* faces the ledge */
    float duration;   /* of a climb up; in a hang, until it is settled */
    float kept_speed; /* the most that steering gives in the air; the speed after a vault */
    float step_lag;   /* how far the body trails above its footing after a step, in metres */
    float grace;      /* left for a jump after an edge */
    float jump_wish;  /* left for an early press to count */
    float no_grab;    /* left until a ledge can be caught again */
    float stuck;      /* spent wedged in the air, or emerging */
    int8_t turn_side; /* of the last turn: 1 is left */
    bool jump_held;   /* in the last tick */
    bool sliding;     /* down a face that is too steep to stand on */
    bool emerging;    /* just placed, and perhaps inside something */
} rp_walker_memory;

typedef struct rp_walker {
    /* Shown. */
    rp_walk_phase phase;
    rp_vec3 position; /* between the soles */
    rp_vec3 velocity; /* over what it stands on; a game may add to it, as a shove */
    float yaw;
    rp_vec3 ledge;  /* where the hands are, while hanging or climbing up */
    float progress; /* of a climb up, 0 to 1 */
    bool vaulting;  /* the climb up is a vault, over and down the other side */

    rp_walker_memory memory; /* the kit's own */
} rp_walker;

extern const rp_schema rp_walk_input_schema, rp_walker_schema;

/* What happened in a tick. */
typedef struct rp_walk_news {
    bool jumped, caught_ledge;
    float landing_speed; /* m/s downwards; 0 unless it landed */
} rp_walk_news;

/* Starts in the air, and lands at once if there is ground under it. If it is partly inside
 * something it first moves out, backwards if there is no other way. */
rp_walker rp_walker_make(rp_vec3 position, rp_vec3 velocity, float yaw);
/* Plays one tick. It only reads the physics world, and passes through free bodies such as a ball:
 * push those yourself. */
rp_walk_news rp_walker_step(rp_walker *walker, const rp_physics *physics,
                            const rp_walk_input *input);

/* Walkers pass through each other. For a crowd, call this each tick for every pair, both ways
 * round: it gives one that is too close to the other the velocity to part from it. */
void rp_walker_make_way(rp_walker *walker, const rp_walker *other);
/* Whether a point is ahead of its feet, within about 70 degrees and `reach` metres. */
bool rp_walker_faces(const rp_walker *walker, rp_vec3 point, float reach);

#endif
