/* Climb Race: first over the summit wins.
 *
 * Everyone has an identical face, so the rules hold one wall and every racer moves in its
 * coordinates. Only the view sets the lanes side by side. */
#ifndef CLIMB_H
#define CLIMB_H

#include "rock.h"
#include <rumpus/climber_brain.h>
#include <rumpus/walk.h>

#define CLIMB_MAX_RACERS 16
#define CLIMB_LANE_SPACING 20.0f   /* between the middles of two faces */
#define CLIMB_LANE_HALF_WIDTH 8.0f /* a racer on foot stays within this of the middle... */
#define CLIMB_LANE_DEPTH 14.0f     /* ...and within this of the foot of the face */
#define CLIMB_START_LINE 3.5f      /* from the foot of the face */

#define CLIMB_MAX_ROCKS 40    /* at once, in all lanes */
#define CLIMB_ROCK_BLOW 35.0f /* stamina */
#define CLIMB_SPENT 5.0f      /* stamina: with less, a reach or two is a fall */
#define CLIMB_HURT_SECONDS 1.5f
#define CLIMB_ROUND_SECONDS 30 /* between two eliminations */

typedef enum climb_mode {
    CLIMB_MODE_RACE,
    CLIMB_MODE_ROCKFALL,
    CLIMB_MODE_ELIMINATION,
    CLIMB_MODE_TIME_TRIAL,
} climb_mode;

typedef struct climb_mountain {
    char name[96], about[256];
    int32_t order;
    char mood[256];
    uint32_t seed;
    float height;
    int32_t ledges;
    float overhang, slab, holds, jugs, crimps, loose, step;
    float medals[3]; /* gold, silver and bronze times; 0: no such medal */
} climb_mountain;

typedef struct climb_world {
    const rp_wall *wall;
    const rp_wall_route *route;
    rp_vec3 start; /* on the start line, in front of the first hold */
} climb_world;

typedef struct climb_input {
    rp_walk_input walk;
    rp_climber_input rock; /* on foot, a reach grabs the rock */
} climb_input;

typedef enum climb_fall_cause {
    CLIMB_FALL_NONE,
    CLIMB_FALL_PUMPED,
    CLIMB_FALL_MISSED_CATCH,
    CLIMB_FALL_HOLD_BROKE,
    CLIMB_FALL_LET_GO,
    CLIMB_FALL_KNOCKED, /* a rock took the last of its stamina */
} climb_fall_cause;

/* On the rock unless climber.phase is RP_CLIMB_OFF; then the walker moves it. */
typedef struct climb_racer {
    /* Shown. */
    rp_walker walker; /* follows the climber's soles while on the rock */
    rp_climber climber;
    bool finished, out;
    bool in_danger;   /* it would be out if the round ended now */
    float time;       /* when it finished, or went out */
    float out_height; /* where it was then */
    float hurt;       /* seconds left of CLIMB_HURT_SECONDS, after a rock hit it */
    float dead_end;   /* the height of the one that Assist is leading it round; 0: none */
    int32_t falls, lunges, rock_hits;
    climb_fall_cause fall_cause; /* of the last fall; none again once back on the rock */

    /* Hidden. */
    bool broke_hold;           /* in the lunge that is under way */
    bool jump_spent;           /* held since it was on the rock, so it is no jump on foot */
    float rock_wait;           /* seconds until its lane's next rock */
    int32_t level, level_tick; /* for Elimination's ties: its height in cm, and since when */
} climb_racer;

typedef struct climb_state {
    climb_racer racers[CLIMB_MAX_RACERS];
    int32_t rock_count; /* places of the pool, up to the last that is in use */
    climb_rock rocks[CLIMB_MAX_ROCKS];
    uint32_t rocks_dropped;
    rp_random random;
} climb_state;

/* Positions are in the wall's coordinates. */
typedef enum climb_event {
    CLIMB_EVENT_GRAB, /* a hand closed on a hold; detail: the hold */
    CLIMB_EVENT_STEP, /* a foot arrived; detail: the hold */
    CLIMB_EVENT_LUNGE,
    CLIMB_EVENT_HOLD_BROKE, /* detail: the hold */
    CLIMB_EVENT_CUT_LOOSE,  /* a hand was pulled off; detail: its side */
    CLIMB_EVENT_SLIP,       /* a foot came off; detail: its side */
    CLIMB_EVENT_FALL,       /* detail: the cause */
    CLIMB_EVENT_LAND,
    CLIMB_EVENT_FINISH,
    CLIMB_EVENT_ROCK_BOUNCE, /* seat: whose lane it is in */
    CLIMB_EVENT_ROCK_HIT,
    CLIMB_EVENT_OUT,
} climb_event;

typedef enum climb_stat {
    CLIMB_STAT_FALLS,
    CLIMB_STAT_HEIGHT,
    CLIMB_STAT_LUNGES,
    CLIMB_STAT_ROCK_HITS,
    CLIMB_STAT_OUT,
} climb_stat;

extern const rp_game climb_game;

/* Queries. They read only shown fields. */

static inline bool climb_racer_is_done(const climb_racer *racer)
{
    return racer->finished || racer->out;
}

/* From coming off the rock until it lands, hangs or grabs on again. */
static inline bool climb_is_falling(const climb_racer *racer)
{
    return racer->climber.phase == RP_CLIMB_PEELING ||
           (racer->climber.phase == RP_CLIMB_OFF && racer->walker.phase == RP_WALK_AIR &&
            racer->fall_cause != CLIMB_FALL_NONE);
}

/* Metres above the ground. It stays as it was when the racer finished, or went out. */
float climb_racer_height(const climb_racer *racer, const climb_world *world);
float climb_lead_height(const climb_state *race, int seat_count, const climb_world *world);
rp_vec3 climb_racer_chest(const climb_racer *racer);

/* Of the rocks in a lane that are at least so many seconds old, the one that will pass nearest to
 * its racer. Players are warned by it, and it is all that a CPU knows of rocks. */
bool climb_next_rock(const climb_state *race, const rp_wall *wall, int seat, float least_age,
                     climb_pass *pass);

/* Whether Assist makes the hands wait: the arms are nearly spent, and here they can recover. */
bool climb_assist_holds_back(const rp_climber *climber);

/* The input, with the next hold picked for it if Assist is leading the racer round a dead end. */
rp_climber_input climb_assist_lead(const climb_racer *racer, const climb_world *world,
                                   rp_climber_input input);

/* Whether a seat had rivals, and all of them are out. */
bool climb_has_outlasted(const climb_state *race, int seat_count, int seat);

#endif
