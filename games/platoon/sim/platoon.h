/* Platoon's rules: two squads of the orders kit's units, seeded shots, and cover. */
#ifndef PLATOON_H
#define PLATOON_H

#include "field.h"

#include <rumpus/orders.h>

#define PLATOON_MOST_SEATS 4
#define PLATOON_MOST_SOLDIERS (PLATOON_SIDES * PLATOON_MOST_A_SIDE)
#define PLATOON_SECTION 3 /* soldiers in Alpha, and in Bravo */
#define PLATOON_DAMAGE 20
#define PLATOON_NO_SIDE (-1)
#define PLATOON_LONG_AGO (60 * RP_TICK_RATE) /* ticks, at which a soldier's clocks stop */

#define PLATOON_FLAG_RADIUS 6.0f /* m */
#define PLATOON_FLAG_SECONDS 45  /* of holding it, to win */

typedef enum platoon_mode { PLATOON_ASSAULT, PLATOON_VERSUS } platoon_mode;
enum { PLATOON_STAT_KILLS, PLATOON_STAT_STANDING };

typedef enum platoon_event_kind {
    PLATOON_EVENT_NEWS, /* the orders kit's */
    PLATOON_EVENT_SHOT, /* see platoon_shot; it is at the point of aim */
    PLATOON_EVENT_DOWN, /* its detail is the soldier */
    PLATOON_EVENT_FLAG, /* its detail is the side that has taken it */
    PLATOON_EVENT_END,
    PLATOON_EVENT_COUNT,
} platoon_event_kind;

typedef enum platoon_outcome {
    PLATOON_MISSED,
    PLATOON_HIT,
    PLATOON_STOPPED, /* it would have hit, but for cover */
    PLATOON_OUTCOME_COUNT,
} platoon_outcome;

typedef struct platoon_shot {
    int shooter, target;
    platoon_outcome outcome;
} platoon_shot;

typedef enum platoon_ending {
    PLATOON_UNDECIDED,
    PLATOON_WIPED_OUT,
    PLATOON_FLAG_HELD,
    PLATOON_TIME_UP,
} platoon_ending;

typedef struct platoon_options {
    int32_t fronts;
} platoon_options;

typedef struct platoon_rules {
    rp_bestiary soldier;
} platoon_rules;

/* Every order is a command, so the engine's one input a tick has nothing to carry. */
typedef struct platoon_input {
    bool is_unused;
} platoon_input;

typedef struct platoon_command {
    rp_order order;
    /* In place of the order's kind: its units take the free spots nearest to them, or to its point.
     */
    bool takes_cover;
} platoon_command;

typedef struct platoon_world {
    const platoon_layout *layout;
    const rp_ai *ai;
    int species;
    platoon_mode mode;
    bool is_drill; /* the rules give the orders */
    int soldier_count;
} platoon_world;

typedef struct platoon_soldier {
    int32_t health;
    int32_t spot;                  /* that its order has it hold, or PLATOON_NO_SPOT */
    int32_t commander;             /* the seat that last ordered it, or RP_NO_SEAT */
    int32_t mark;                  /* that a defender has picked, or RP_NO_THING */
    int32_t since_shot, since_hit; /* ticks; one that is down fell to its last hit */
    float hit_yaw;                 /* the way that the bullet went */
} platoon_soldier;

/* Things and soldiers share their indices, and blue's come first. */
typedef struct platoon_state {
    int32_t thing_count;
    rp_thing things[PLATOON_MOST_SOLDIERS];
    int32_t soldier_count;
    platoon_soldier soldiers[PLATOON_MOST_SOLDIERS];
    rp_random random;
    int32_t kills[RP_MAX_SEATS];
    int32_t flag_holder; /* a side, or PLATOON_NO_SIDE, as is the winner */
    int32_t flag_ticks[PLATOON_SIDES];
    platoon_ending ending;
    int32_t winner;
    float ended_at;      /* s on the match's clock */
    int32_t since_ended; /* ticks */
} platoon_state;

/* A moment of a match. All that is asked of one below needs only what a view is shown. */
typedef struct platoon_battle {
    const platoon_world *world;
    const platoon_state *state;
} platoon_battle;

extern const rp_game platoon_game;
extern const rp_drill platoon_drill;

static inline platoon_side platoon_other(platoon_side side)
{
    return side == PLATOON_BLUE ? PLATOON_RED : PLATOON_BLUE;
}

static inline bool platoon_is_standing(const platoon_state *state, int soldier)
{
    return state->things[soldier].kind == RP_THING_UNIT;
}

static inline rp_vec3 platoon_position(const platoon_state *state, int soldier)
{
    return state->things[soldier].body.position;
}

/* squads.c */

platoon_side platoon_side_of(const platoon_world *world, int soldier);
platoon_side platoon_side_of_seat(const platoon_world *world, int seat);
int platoon_number_of(const platoon_world *world, int soldier); /* within its side, from 0 */
int platoon_full_health(const platoon_world *world, platoon_side side);
int platoon_time_limit(const platoon_world *world);               /* s */
rp_units platoon_squad(platoon_battle battle, platoon_side side); /* those who are standing */
rp_units platoon_charges(platoon_battle battle, int seat); /* those of them that it last ordered */
int platoon_health_of(platoon_battle battle, platoon_side side);
rp_vec3 platoon_middle_of(const platoon_state *state, const rp_units *units);
/* RP_NO_THING if there are no units. */
int platoon_nearest(const platoon_state *state, const rp_units *units, rp_vec3 point);

/* cover.c */

/* Whether a point is beyond the spot's piece. */
bool platoon_spot_shields(const platoon_spot *spot, rp_vec3 from);
/* Whether it is on the side of its piece that faces away from the nearest of the foes. */
bool platoon_spot_serves(platoon_battle battle, const platoon_spot *spot, const rp_units *foes);
/* Whether a soldier holds a spot, and has got there. */
bool platoon_is_in_cover(platoon_battle battle, int soldier);
bool platoon_is_covered(platoon_battle battle, int soldier, rp_vec3 from);
/* Take cover: gives each of the order's units a spot, or PLATOON_NO_SPOT when none is left. They
 * must all be standing, and of one side. */
void platoon_plan_cover(platoon_battle battle, const rp_order *order, int *spots);

/* shots.c */

float platoon_reach(const platoon_world *world); /* m between two soldiers' middles */
rp_vec3 platoon_eye(platoon_battle battle, int soldier);
bool platoon_can_hit(platoon_battle battle, int shooter,
                     int target); /* in reach, on a clear line */
float platoon_hit_chance(platoon_battle battle, int shooter, int target); /* at any range */
/* False if the event is no shot between two of the world's soldiers. */
bool platoon_shot_of_event(const platoon_world *world, const rp_event *event, platoon_shot *shot);

#endif
