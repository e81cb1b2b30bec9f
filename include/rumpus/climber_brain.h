/* Climb kit: a CPU climber. It reads the wall and the climber's shown fields, and steers with no
 * more than a keyboard has: eight directions, or none. */
#ifndef RUMPUS_CLIMBER_BRAIN_H
#define RUMPUS_CLIMBER_BRAIN_H

#include "rumpus/climber.h"

/* A reading of a wall: how far it is from each hold to the summit, keeping to the line. */
typedef struct rp_wall_route rp_wall_route;

/* It lives in the arena, and the wall must last as long. */
const rp_wall_route *rp_wall_route_build(const rp_wall *wall, rp_arena *arena);

/* The hold that the line starts from for someone who stands there. RP_NO_HOLD if that is neither
 * the ground nor a ledge on the line. */
int rp_wall_route_entry(const rp_wall_route *route, rp_vec3 soles);

/* The hold that a climber on the rock had best take next, for rp_climber_input.picked. It may lie
 * to the side or below, or be a match. RP_NO_HOLD if none in reach leads on. */
int rp_wall_route_next_hold(const rp_wall_route *route, const rp_climber *climber);

typedef struct rp_climber_brain {
    float idle;  /* seconds since its last move, or since it came off the rock */
    float hurry; /* this pause, as a share less than the usual one */
    bool resting;
    bool gave_up;       /* it let go at a dead end, and falls until it stands */
    uint8_t blunders;   /* moves in a row that found no way on */
    int16_t lunge_hold; /* RP_NO_HOLD unless a lunge is under way */
    rp_stick lunge_aim;
    float lunge_charge;
} rp_climber_brain;

extern const rp_schema rp_climber_brain_schema;

/* What may strike a climber, as far as it can see. All zero: nothing. */
typedef struct rp_climb_hazard {
    float blow;    /* the stamina that a hit would cost, which it tries to keep in hand */
    rp_vec3 point; /* that something will fall through... */
    float radius;  /* ...hitting a chest this near; 0: nothing is coming */
    float seconds; /* until then */
} rp_climb_hazard;

/* Call it every tick; it can take over in any situation. Off the rock it grabs on when it falls
 * past the line, or stands rested at the route's entry: walking there is the caller's job. */
rp_climber_input rp_climber_think(rp_climber_brain *brain, const rp_climber *climber,
                                  const rp_walker *walker, const rp_wall_route *route,
                                  const rp_climb_hazard *hazard, rp_difficulty difficulty,
                                  rp_random *random);

#endif
