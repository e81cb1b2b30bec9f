/* Climb kit: a person on a wall, who chooses every hold. Pure geometry, with no physics world. */
#ifndef RUMPUS_CLIMBER_H
#define RUMPUS_CLIMBER_H

#include "rumpus/game.h"
#include "rumpus/wall.h"

#define RP_FULL_STAMINA 100.0f

/* Arrays of two are indexed by rp_side. */
typedef struct rp_climber_input {
    rp_stick aim;   /* on the face: x right, y up */
    int16_t picked; /* a hold chosen outright, as by a crosshair, plus one; 0: aim decides */
    bool reach[2], step[2];
    bool jump; /* hold and release to lunge; press to mantle with both hands on a lip */
    bool let_go;
} rp_climber_input;

typedef enum rp_climb_phase {
    RP_CLIMB_OFF, /* not on the rock */
    RP_CLIMB_HOLDING,
    RP_CLIMB_FLYING, /* in a lunge */
    RP_CLIMB_MANTLING,
    RP_CLIMB_PEELING, /* the first moment of a fall: the body tips upright, clear of the rock */
} rp_climb_phase;

typedef enum rp_limb_phase { RP_LIMB_FREE, RP_LIMB_MOVING, RP_LIMB_ON } rp_limb_phase;

typedef struct rp_limb {
    rp_limb_phase phase;
    int16_t hold;     /* held, or moved to; RP_NO_HOLD when free */
    rp_vec3 position; /* of the knuckles or the toes, in every phase */
    float progress;   /* of a move, 0 to 1 */
} rp_limb;

typedef struct rp_climber {
    /* Shown. */
    rp_climb_phase phase;
    rp_vec3 hips;
    rp_vec3 spine; /* unit, from the hips to between the shoulders; shoulders lie along x */
    rp_limb hands[2], feet[2];
    float stamina;
    float charge; /* of a lunge, 0 to 1 */
    float mantle; /* 0 to 1 */
} rp_climber;

extern const rp_schema rp_climber_input_schema, rp_climber_schema;

/* Queries. They read only shown fields, so a view may call them. Holds may be RP_NO_HOLD. */

/* Where a hand would go if it reached now; in flight, what it would catch. */
int rp_climber_hand_target(const rp_climber *climber, const rp_wall *wall, rp_side side,
                           const rp_climber_input *input);
int rp_climber_foot_target(const rp_climber *climber, const rp_wall *wall, rp_side side);
/* The hold that would be in reach at the top of a lunge let go now. */
int rp_climber_lunge_target(const rp_climber *climber, const rp_wall *wall,
                            const rp_climber_input *input);
/* Whether someone standing or falling there could get on the rock. */
bool rp_climber_can_grab(const rp_climber *climber, const rp_wall *wall, rp_vec3 soles);
bool rp_climber_can_mantle(const rp_climber *climber, const rp_wall *wall);
bool rp_climber_has_broken(const rp_climber *climber, const rp_hold *hold);
float rp_climber_stamina_rate(const rp_climber *climber,
                              const rp_wall *wall); /* gained per second */

#endif
