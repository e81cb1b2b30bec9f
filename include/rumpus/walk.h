/* Walk kit: a person on foot among a physics world's fixed and driven bodies. */
#ifndef RUMPUS_WALK_H
#define RUMPUS_WALK_H

#include "rumpus/game.h"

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

typedef struct rp_walker {
    /* Shown. */
    rp_walk_phase phase;
    rp_vec3 position; /* between the soles */
    rp_vec3 velocity;
    float yaw;
    rp_vec3 ledge;  /* where the hands are, while hanging or climbing up */
    float progress; /* of a climb up, 0 to 1 */
} rp_walker;

extern const rp_schema rp_walk_input_schema, rp_walker_schema;

/* What happened in a tick. */
typedef struct rp_walk_news {
    bool jumped, caught_ledge;
    float landing_speed; /* m/s downwards; 0 unless it landed */
} rp_walk_news;

/* Starts in the air, and lands at once if there is ground under it. */
rp_walker rp_walker_at(rp_vec3 position, rp_vec3 velocity, float yaw);
rp_walk_news rp_walker_step(rp_walker *walker, const rp_physics *physics,
                            const rp_walk_input *input);

#endif
