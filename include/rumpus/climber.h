/* Climb kit: a person on a wall, who chooses every hold. Pure geometry, with no physics world. */
#ifndef RUMPUS_CLIMBER_H
#define RUMPUS_CLIMBER_H

#include "rumpus/game.h"
#include "rumpus/walk.h"
#include "rumpus/wall.h"

#define RP_FULL_STAMINA 100.0f

/* Arrays of two are indexed by rp_side. */
typedef struct rp_climber_input {
    rp_stick aim;     /* on the face: x right, y up */
    int16_t picked;   /* a hold chosen outright, as by a crosshair, plus one; 0: aim decides */
    int16_t foothold; /* the same for a foot; 0, or one out of reach: the best there is */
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
    /* Shown. */
    rp_limb_phase phase;
    int16_t hold;     /* held, or moved to; RP_NO_HOLD when free */
    rp_vec3 position; /* of the knuckles or the toes, in every phase */
    float progress;   /* of a move, 0 to 1 */
    rp_vec3 grip;     /* its place on that hold: each limb keeps to its own side of the middle */

    /* Hidden. */
    rp_vec3 from;      /* where the move began */
    float duration;    /* of the move */
    float wanted;      /* seconds for which a press still counts */
    int16_t last_hold; /* the one that it left in a lunge */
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
    /* Where the middle of the shoulders is going: under the hands, to the top of a lunge, or over
     * the place where a mantle ends. */
    rp_vec3 stance;
    rp_vec2 heading;                          /* of a lunge, on the face */
    float seconds;                            /* since a lunge, a mantle or a fall began */
    float regrab_wait;                        /* seconds until it may grab again after a fall */
    uint32_t broken[RP_MAX_LOOSE_HOLDS / 32]; /* a bit for each loose hold */

    /* Hidden. */
    rp_vec3 origin;        /* of the hips in a mantle */
    rp_vec3 velocity;      /* of the hips */
    float grace;           /* seconds after grabbing on for which spent arms still hold */
    float jump_wanted;     /* seconds for which a press still counts */
    rp_climber_input held; /* last tick's */
} rp_climber;

/* A climber's defaults are fresh and off the rock. */
extern const rp_schema rp_climber_input_schema, rp_climber_schema;

/* What happened in a tick. */
typedef struct rp_climb_news {
    bool grabbed[2], stepped[2];   /* the limb arrived on its hold */
    bool cut_loose[2], slipped[2]; /* the hand, or the foot, was left out of reach */
    bool lunged;
    int broken_hold;                   /* or RP_NO_HOLD */
    bool pumped, missed_catch, let_go; /* the three ways that a fall begins */
} rp_climb_news;

/* Call it every tick, on the rock or off it, and step the walker only while the phase is
 * RP_CLIMB_OFF. Off the rock, standing restores stamina and a reach grabs on from where the walker
 * is. On the rock it carries the walker along, and hands it back after a fall or a mantle. */
rp_climb_news rp_climber_step(rp_climber *climber, rp_walker *walker, const rp_wall *wall,
                              const rp_climber_input *input);

/* A blow: takes stamina at once. True if it took the last, and so began a fall. */
bool rp_climber_knock(rp_climber *climber, float stamina);

/* Whether a climber that came from outside is safe to step and to query on this wall. */
bool rp_climber_valid(const rp_climber *climber, const rp_wall *wall);

/* Queries. They read only shown fields, so a view may call them. Holds may be RP_NO_HOLD. */

/* Where a hand would go if it reached now; in flight, what it would catch. */
int rp_climber_hand_target(const rp_climber *climber, const rp_wall *wall, rp_side side,
                           const rp_climber_input *input);
/* None if the foot is on that foothold already. The input may be NULL. */
int rp_climber_foot_target(const rp_climber *climber, const rp_wall *wall, rp_side side,
                           const rp_climber_input *input);
/* The foot that a good climber would move now. False if both are best left alone. */
bool rp_climber_next_step(const rp_climber *climber, const rp_wall *wall, rp_side *side);
/* The hold that would be in reach at the top of a lunge let go now, or of the one in flight. */
int rp_climber_lunge_target(const rp_climber *climber, const rp_wall *wall,
                            const rp_climber_input *input);
/* Whether someone standing or falling there could get on the rock. */
bool rp_climber_can_grab(const rp_climber *climber, const rp_wall *wall, rp_vec3 soles);
bool rp_climber_can_mantle(const rp_climber *climber, const rp_wall *wall);
bool rp_climber_has_broken(const rp_climber *climber, const rp_hold *hold);
/* Gained per second on the rock; negative while it drains. */
float rp_climber_stamina_rate(const rp_climber *climber, const rp_wall *wall);

#endif
