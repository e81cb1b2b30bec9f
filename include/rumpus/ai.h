/* AI kit: creatures that perceive, score their species' actions, and steer. It moves nobody and
 * deals no damage: a game says what is round an agent, and acts on what that wants.
 * docs/species.md gives every key, input, sense and behaviour. */
#ifndef RUMPUS_AI_H
#define RUMPUS_AI_H

#include "rumpus/game.h"

#define RP_MAX_SPECIES 16
#define RP_MAX_SPECIES_NAMES 8 /* in each of a species' lists of names */
#define RP_MAX_NEEDS 8
#define RP_MAX_AI_ACTIONS 24
#define RP_MAX_CONSIDERATIONS 6
#define RP_MAX_CREATURES 256
#define RP_MAX_IMPRESSIONS 16 /* creatures that one mind attends to */
#define RP_MAX_NEIGHBOURS 8   /* that it keeps clear of */
#define RP_MAX_SCENT_MARKS 512
#define RP_AI_NAME_SIZE 32

#define RP_NO_SPECIES (-1)
#define RP_NO_CREATURE (-1)
#define RP_NO_AI_ACTION (-1)

/* Species, as their files give them: in metres, seconds and degrees. */

typedef enum rp_curve {
    RP_CURVE_LINEAR,
    RP_CURVE_INVERSE,
    RP_CURVE_QUADRATIC,
    RP_CURVE_LOGISTIC,
    RP_CURVE_LOGIT,
    RP_CURVE_STEP,
    RP_CURVE_CONSTANT,
} rp_curve;

typedef struct rp_consideration {
    char input[RP_AI_NAME_SIZE];
    rp_curve curve;
    bool invert;
    float m, k, c, b;
} rp_consideration;

typedef enum rp_behavior {
    RP_BEHAVIOR_IDLE,
    RP_BEHAVIOR_WANDER,
    RP_BEHAVIOR_REGROUP,
    RP_BEHAVIOR_REST,
    RP_BEHAVIOR_DRINK,
    RP_BEHAVIOR_GRAZE,
    RP_BEHAVIOR_WATCH,
    RP_BEHAVIOR_INVESTIGATE,
    RP_BEHAVIOR_HUNT,
    RP_BEHAVIOR_FIGHT,
    RP_BEHAVIOR_FLEE,
    RP_BEHAVIOR_GOTO,
    RP_BEHAVIOR_FOLLOW,
    RP_BEHAVIOR_ATTACK,
    RP_BEHAVIOR_HOLD,
    RP_BEHAVIOR_INTERACT,
} rp_behavior;

typedef struct rp_ai_action {
    char name[RP_AI_NAME_SIZE];
    rp_behavior behavior;
    float weight, momentum, cooldown;
    int32_t consideration_count;
    rp_consideration considerations[RP_MAX_CONSIDERATIONS];
} rp_ai_action;

typedef struct rp_need {
    char name[RP_AI_NAME_SIZE];
    float per_second, start;
} rp_need;

typedef struct rp_flocking {
    float separation, alignment, cohesion, separation_distance;
} rp_flocking;

typedef struct rp_senses {
    float sight_range, fov_degrees, touch_range, eye_height;
    float hearing, smell;
    float awareness_gain, awareness_decay, memory_seconds;
} rp_senses;

/* Each from 0 to 1. */
typedef struct rp_temperament {
    float boldness, curiosity, aggression, sociability;
} rp_temperament;

typedef struct rp_species {
    char id[RP_AI_NAME_SIZE], label[2 * RP_AI_NAME_SIZE];
    float walk_speed, run_speed, acceleration, turn_rate, radius;
    int32_t fear_count;
    char fears[RP_MAX_SPECIES_NAMES][RP_AI_NAME_SIZE];
    int32_t hunt_count;
    char hunts[RP_MAX_SPECIES_NAMES][RP_AI_NAME_SIZE];
    int32_t friend_count;
    char friends[RP_MAX_SPECIES_NAMES][RP_AI_NAME_SIZE];
    int32_t hostile_count;
    char hostile_to[RP_MAX_SPECIES_NAMES][RP_AI_NAME_SIZE];
    int32_t eat_count;
    char eats[RP_MAX_SPECIES_NAMES][RP_AI_NAME_SIZE];
    int32_t drink_count;
    char drinks[RP_MAX_SPECIES_NAMES][RP_AI_NAME_SIZE];
    float fear_distance, investigate_distance, home_radius;
    float attack_range, attack_cooldown;
    bool flocks;
    float flock_radius;
    rp_flocking flock;
    float footsteps_walk, footsteps_run, scent;
    rp_senses senses;
    rp_temperament temperament;
    int32_t need_count;
    rp_need needs[RP_MAX_NEEDS];
    int32_t action_count; /* 0: the default set */
    rp_ai_action actions[RP_MAX_AI_ACTIONS];
} rp_species;

/* A field of this type in a game's rules is read from a species file. */
typedef struct rp_bestiary {
    int32_t species_count;
    rp_species species[RP_MAX_SPECIES];
} rp_bestiary;

extern const rp_schema rp_species_schema, rp_bestiary_schema;

/* The built-in species with that id, such as "dog", or else the defaults under that id. */
rp_species rp_species_make(const char *id);

/* A bestiary with its names looked up: a part of a game's read-only world. */
typedef struct rp_ai rp_ai;

typedef struct rp_ai_desc {
    const rp_bestiary *bestiary;    /* any values that its schema allows */
    const char *const *inputs;      /* that the game sets; NULL, or ended by NULL */
    const char *const *place_kinds; /* such as "grass"; likewise, and the first 32 count */
} rp_ai_desc;

/* In the arena. Keeps no pointer into desc, and cannot fail. */
const rp_ai *rp_ai_build(const rp_ai_desc *desc, rp_arena *arena);
/* An index into the bestiary, or RP_NO_SPECIES. */
int rp_ai_find_species(const rp_ai *ai, const char *id);
/* With its actions filled in. For RP_NO_SPECIES, the default figures with no needs or actions. */
const rp_species *rp_ai_species(const rp_ai *ai, int species);

/* What is round an agent. Every number must be finite. */

/* Anyone or anything that can be perceived, whether or not a mind drives it. Minds know it by its
 * index, so it must keep its place among the creatures. */
typedef struct rp_creature {
    rp_vec3 position, velocity; /* of its feet */
    float yaw;
    int32_t species;  /* or RP_NO_SPECIES */
    float radius;     /* 0: its species' */
    uint8_t team;     /* 0: none */
    bool is_gone;     /* dead, or an empty place: every mind forgets it */
    bool is_item;     /* a ball, say: an order may be about it, but no mind notices or avoids it */
    float eye_height; /* 0: its species'; it sees and is seen from there */
} rp_creature;

extern const rp_schema rp_creature_schema; /* all shown */

typedef struct rp_ai_place {
    int kind; /* among the desc's place_kinds */
    rp_vec3 position;
    float radius;
} rp_ai_place;

/* An upright cylinder. */
typedef struct rp_obstacle {
    rp_vec3 position;
    float radius;
} rp_obstacle;

/* Made in this tick. */
typedef struct rp_ai_noise {
    rp_vec3 position;
    float loudness; /* m that it carries */
    int maker;      /* or RP_NO_CREATURE */
} rp_ai_noise;

typedef struct rp_scent_mark {
    rp_vec3 position;
    float strength;
    int32_t maker;
} rp_scent_mark;

/* Everyone's trails, for a game's state. Zeroed, there are none. */
typedef struct rp_scents {
    float walked[RP_MAX_CREATURES]; /* m since each one's last mark */
    int32_t mark_count;
    rp_scent_mark marks[RP_MAX_SCENT_MARKS];
} rp_scents;

extern const rp_schema rp_scents_schema;

/* Lays and fades marks for one tick. */
void rp_scents_step(rp_scents *scents, const rp_ai *ai, const rp_creature *creatures, int count);

/* How a creature gets to a goal. */
typedef struct rp_way {
    rp_vec3 next;    /* the point to head for now */
    float beyond;    /* m on from there to the way's end */
    float shortfall; /* m from its end to a goal that cannot be reached */
} rp_way;

/* Borrowed for a call. All but the creatures may be left out. */
typedef struct rp_surroundings {
    const rp_creature *creatures;
    int creature_count; /* at most RP_MAX_CREATURES */
    const rp_ai_place *places;
    int place_count;
    const rp_obstacle *obstacles;
    int obstacle_count;
    const rp_ai_noise *noises;
    int noise_count;
    const rp_scents *scents;
    rp_vec3 wind; /* m/s */

    void *context; /* for these two */
    bool (*is_clear)(void *context, rp_vec3 eye, rp_vec3 target);
    rp_way (*find_way)(void *context, int creature, rp_vec3 goal);
} rp_surroundings;

/* One agent */

typedef enum rp_attitude {
    RP_ATTITUDE_USUAL, /* whatever teams and species make it */
    RP_ATTITUDE_IGNORE,
    RP_ATTITUDE_FRIENDLY,
    RP_ATTITUDE_CURIOUS,
    RP_ATTITUDE_FEAR,
    RP_ATTITUDE_HOSTILE,
    RP_ATTITUDE_HUNT,
} rp_attitude;

typedef enum rp_ai_order_kind {
    RP_AI_ORDER_NONE,
    RP_AI_ORDER_MOVE_TO, /* the point; on arrival it becomes an order to hold that */
    RP_AI_ORDER_FOLLOW,  /* the target */
    RP_AI_ORDER_ATTACK,  /* the target */
    RP_AI_ORDER_HOLD,    /* the point */
    RP_AI_ORDER_FLEE,    /* from the target, or with RP_NO_CREATURE from the point */
    RP_AI_ORDER_INTERACT /* with the target, or likewise at the point */
} rp_ai_order_kind;

/* It ends when it is done, or when its target is gone. */
typedef struct rp_ai_order {
    rp_ai_order_kind kind;
    int32_t target;
    rp_vec3 point;
    float distance; /* m at which to follow; 0: 2 */
    bool runs;      /* to the point, or to the thing */
} rp_ai_order;

/* What an agent knows of one creature. Times here and below are ticks. */
typedef struct rp_impression {
    int32_t creature;
    float awareness; /* 0 to 1 */
    bool is_spotted;
    bool is_tracked;      /* it is seen or felt, so the agent knows where it is just now */
    rp_attitude attitude; /* as rp_mind_regard set it */
    rp_vec3 position;     /* where it was last sensed */
    float heard;          /* the strength of its noises since the agent last perceived */
    int32_t unsensed, studied;
} rp_impression;

typedef struct rp_mind_memory {
    bool is_awake, is_newly_ordered;
    bool is_homing; /* a fight has led it too far */
    int32_t decision_wait, perception_wait, restless_wait, attack_wait, spot_wait;
    float restless;
    rp_vec3 spot; /* that it wanders to */
    int32_t cooldown_count;
    int32_t cooldowns[RP_MAX_AI_ACTIONS];
    int32_t neighbour_count;
    uint8_t neighbours[RP_MAX_NEIGHBOURS];
} rp_mind_memory;

/* For a game's state, or a brain. A view is shown its species, action and needs. */
typedef struct rp_mind {
    int32_t species; /* with RP_NO_SPECIES it stands still */
    int32_t action;  /* among its species', or RP_NO_AI_ACTION */

    /* The game may change these three, within their ranges. */
    rp_temperament mood;
    rp_vec3 home;
    float needs[RP_MAX_NEEDS]; /* 0 to 1, in its species' order */

    rp_ai_order order;
    int32_t impression_count;
    rp_impression impressions[RP_MAX_IMPRESSIONS]; /* of the nearest, and strangers first */
    rp_mind_memory memory;                         /* the kit's own */
} rp_mind;

extern const rp_schema rp_mind_schema;

/* With its species' mood and needs, and aware of nothing. */
rp_mind rp_mind_make(const rp_ai *ai, int species, rp_vec3 home);
/* What its schema's ranges cannot say, for a game's `valid`. Thinking is safe either way. */
bool rp_mind_valid(const rp_mind *mind, const rp_ai *ai);

/* Replaces its order. It decides anew at its next thought. */
void rp_mind_order(rp_mind *mind, rp_ai_order order);
/* Overrides how it regards one creature, until that is gone. */
void rp_mind_regard(rp_mind *mind, int creature, rp_attitude attitude);
/* NULL if it is not attending to that creature. */
const rp_impression *rp_mind_impression(const rp_mind *mind, int creature);

/* Whether the other is within the attack range of the creature's species. */
bool rp_creature_reaches(const rp_creature *creature, const rp_ai *ai, const rp_creature *other);

typedef enum rp_ai_event_kind {
    RP_AI_SPOTTED,
    RP_AI_LOST_SIGHT,
    RP_AI_HEARD, /* the clearest noise of the tick */
    RP_AI_SCARED,
    RP_AI_CALMED,
    RP_AI_ATTACKS, /* its target is in reach, and its cooldown is over */
    RP_AI_ARRIVED,
    RP_AI_STARTS_DOING, /* the thought's action */
} rp_ai_event_kind;

typedef struct rp_ai_event {
    rp_ai_event_kind kind;
    int other;        /* the creature that it is about, or RP_NO_CREATURE */
    rp_vec3 position; /* of what it is about, or else of the agent */
} rp_ai_event;

/* What an agent wants in one tick. */
typedef struct rp_thought {
    rp_vec3 velocity; /* level */
    float yaw;        /* radians */
    int action;       /* or RP_NO_AI_ACTION, and then it idles */
    rp_behavior behavior;
    int target; /* the creature that the behaviour is about, or RP_NO_CREATURE */
    int event_count;
    rp_ai_event events[3 * RP_MAX_IMPRESSIONS + 8];
} rp_thought;

typedef struct rp_agent {
    rp_mind *mind;
    int creature;        /* which of the creatures it is */
    const float *inputs; /* 0 to 1, one for each of the desc's; NULL: all are 0 */
    rp_random *random;   /* also staggers its decisions, so that no index has an edge */
    bool squeezes;       /* it is stuck in a crowd, and pushes through in place of keeping clear */
} rp_agent;

/* Plays one tick of one mind, and fills the thought. */
void rp_ai_think(const rp_ai *ai, rp_agent agent, const rp_surroundings *surroundings,
                 rp_thought *thought);

/* Whether the thought has an event of that kind. */
bool rp_thought_has(const rp_thought *thought, rp_ai_event_kind kind);

/* For a game with no movement of its own: one tick towards a thought's velocity and yaw, within the
 * acceleration and the turn rate of the creature's species. */
void rp_creature_move(rp_creature *creature, const rp_ai *ai, rp_vec3 velocity, float yaw);

#endif
