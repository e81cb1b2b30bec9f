/* Grip kit: a person on a boulder. The trunk is a rigid body, and the limbs move it with no more
 * force than their support allows. It needs no physics world. */
#ifndef RUMPUS_BOULDERER_H
#define RUMPUS_BOULDERER_H

#include "rumpus/boulder.h"
#include "rumpus/game.h"

/* In the order of rp_side. */
typedef enum rp_limb_id {
    RP_LEFT_HAND,
    RP_RIGHT_HAND,
    RP_LEFT_FOOT,
    RP_RIGHT_FOOT,
    RP_LIMB_COUNT
} rp_limb_id;

static inline bool rp_is_foot(rp_limb_id limb)
{
    return limb >= RP_LEFT_FOOT;
}

/* A point as it travels in an input, in steps of 2 mm. */
typedef struct rp_place {
    int16_t x, y, z;
} rp_place;

rp_place rp_place_from(rp_vec3 point);
rp_vec3 rp_place_point(rp_place place);

typedef enum rp_move_kind {
    RP_MOVE_NONE,
    RP_MOVE_PLACE,  /* the limb goes to the rock nearest to `aim`; on foot, a hand starts a climb */
    RP_MOVE_LIFT,   /* the limb comes off */
    RP_MOVE_JUMP,   /* everything lets go, and that hand catches `aim` if it gets there */
    RP_MOVE_STAND,  /* up onto a ledge that a foot is on */
    RP_MOVE_LET_GO, /* everything comes off */
} rp_move_kind;

typedef struct rp_move {
    rp_move_kind kind;
    rp_limb_id limb;
    rp_place aim;
} rp_move;

typedef struct rp_boulderer_input {
    /* On foot, the way over the ground. On the rock it shifts the weight: x to the body's right,
     * and y along its spine. */
    rp_stick stick;
    /* Made in the tick that it changes. If a limb is still on its way, it waits its turn. */
    rp_move move;
} rp_boulderer_input;

typedef enum rp_boulder_phase {
    RP_BOULDER_ON_FOOT,
    RP_BOULDER_CLIMBING,
    RP_BOULDER_COILING, /* for a jump */
    RP_BOULDER_FLYING,  /* in one */
    RP_BOULDER_RISING,  /* to stand */
    RP_BOULDER_FALLING, /* also off an edge, on foot */
} rp_boulder_phase;

typedef enum rp_fall_cause {
    RP_FALL_NONE,
    RP_FALL_PUMPED,       /* stamina ran out */
    RP_FALL_SLIPPED,      /* the hands had too little support to bear the body */
    RP_FALL_MISSED_CATCH, /* a jump fell short, or its hand was torn off */
    RP_FALL_LET_GO,
    RP_FALL_WALKED_OFF,
} rp_fall_cause;
#define RP_FALL_CAUSES \
    RP_CHOICES("none", "pumped", "slipped", "missed_catch", "let_go", "walked_off")

typedef enum rp_contact_phase {
    RP_CONTACT_FREE,
    RP_CONTACT_MOVING,
    RP_CONTACT_ON
} rp_contact_phase;

/* A hand or a foot. Its hold is the one that it is on, or on its way to. */
typedef struct rp_contact {
    /* Shown. */
    rp_contact_phase phase;
    rp_vec3 position; /* of the palm or the ball of the foot, in every phase */
    rp_vec3 hold;     /* on the surface */
    rp_vec3 normal;   /* of the patch there that bears the load */
    rp_vec3 outward;  /* from there to open air */
    float progress;   /* of a move, 0 to 1 */
    float support;    /* 0 to 1, and 0 unless it is on */
    float pinch;      /* the part of that which comes from squeezing or jamming */

    /* Hidden. */
    rp_feel feel;
    rp_vec3 from;    /* where the move began */
    bool can_return; /* `from` is a hold, for a move that fails */
    float seconds;   /* that the move has taken */
} rp_contact;

typedef struct rp_boulderer {
    /* Shown. */
    rp_boulder_phase phase;
    float height;     /* of the person, in metres */
    rp_pose trunk;    /* midway from hips to shoulders; +y is the spine, and -z is in front */
    rp_vec3 velocity; /* of the trunk */
    rp_vec3 soles;    /* where it stands, or is rising to; in the air, a leg's length below it */
    float yaw;
    rp_contact limbs[RP_LIMB_COUNT];
    float stamina;            /* 0 to 1 */
    float support;            /* in all, with the opposition */
    float opposition;         /* the bonus for limbs that press against each other */
    float seconds;            /* in this phase */
    rp_fall_cause fall_cause; /* of the last fall, until the next climb */

    /* Hidden. */
    rp_vec3 spin;
    rp_move asked;   /* in the last tick */
    rp_move waiting; /* its turn */
    float idle;      /* seconds since a limb last moved */
    bool has_caught; /* a jump, a moment ago */
} rp_boulderer;

extern const char *const rp_limb_ids[]; /* as files have them; NULL ends them */
extern const rp_schema rp_move_schema, rp_boulderer_input_schema, rp_boulderer_schema;

/* What happened in a tick. Arrays are by limb. */
typedef struct rp_boulder_news {
    bool placed[RP_LIMB_COUNT];
    bool slipped[RP_LIMB_COUNT];    /* it was pulled off */
    bool fell_short[RP_LIMB_COUNT]; /* a move was refused, or the body could not get it there */
    bool started, jumped, stood;    /* a climb; off the rock; up, at the end of rising */
    bool fell;                      /* fall_cause says why */
    float landing_speed;            /* m/s downwards; 0 unless it landed */
} rp_boulder_news;

#define RP_SHORTEST_CLIMBER 1.2f /* m */
#define RP_TALLEST_CLIMBER 2.2f

rp_boulderer rp_boulderer_make(rp_vec3 soles, float yaw, float height);
/* With `assist`, the feet place themselves whenever no move is in hand. */
rp_boulder_news rp_boulderer_step(rp_boulderer *climber, const rp_boulder *boulder,
                                  const rp_boulderer_input *input, bool assist);

/* Queries. They read only shown fields, so a view may call them. */

rp_vec3 rp_boulderer_joint(const rp_boulderer *climber, rp_limb_id limb); /* shoulder or hip */
bool rp_boulderer_is_on_top(const rp_boulderer *climber, const rp_boulder *boulder);
/* Whether RP_MOVE_STAND would be made now. `soles`, which may be NULL, gets where it would end. */
bool rp_boulderer_can_stand(const rp_boulderer *climber, const rp_boulder *boulder, rp_vec3 *soles);

typedef enum rp_reach {
    RP_REACH_NO_ROCK, /* near that point */
    RP_REACH_TOO_FAR,
    RP_REACH_AWKWARD,  /* near enough, but crossed, cramped, taken, or behind rock */
    RP_REACH_TOO_WEAK, /* the other limbs cannot lift the body that far; it may still be tried */
    RP_REACH_BY_JUMP,
    RP_REACH_EASY,
} rp_reach;

/* What would come of putting a limb somewhere, once the body had settled with the stick let go. */
typedef struct rp_forecast {
    rp_reach reach;
    rp_vec3 point, normal;     /* on the rock */
    rp_support support;        /* of that limb; out of reach, as if the body hung below it */
    float total;               /* of all the limbs afterwards */
    float meanwhile;           /* of the others, while it moves */
    bool drops[RP_LIMB_COUNT]; /* a foot that would be left behind, and come off */
} rp_forecast;

/* Each takes some tens of microseconds. */
rp_forecast rp_boulderer_forecast(const rp_boulderer *climber, const rp_boulder *boulder,
                                  rp_limb_id limb, rp_vec3 aim);
/* A good place for a limb that is within easy reach, and onwards if possible. False if none is. */
bool rp_boulderer_suggest(const rp_boulderer *climber, const rp_boulder *boulder, rp_limb_id limb,
                          rp_vec3 *aim);

#endif
