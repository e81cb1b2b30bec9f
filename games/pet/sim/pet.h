/* Pet Companion: up to four owners and one dog, in a garden with an agility field. */
#ifndef PET_PET_H
#define PET_PET_H

#include "breeds.h"
#include "care.h"
#include "garden.h"

#include <rumpus/intent.h>
#include <rumpus/walk.h>

#define PET_MAX_OWNERS 4
#define PET_MAX_POOS 8
#define PET_NAME_SIZE 32
#define PET_LONG_AGO (3600 * RP_TICK_RATE) /* where counts of ticks stop */
#define PET_NO_OBSTACLE (-1)
#define PET_FAULT_SECONDS 5
#define PET_LONGEST_RUN 2e6 /* s: more than the clock and the faults can come to */
#define PET_PAT_SECONDS 3.2f
#define PET_GUIDE_SECONDS 150 /* after which no more lessons are shown */
#define PET_CAMERA_DISTANCE 4.2f
#define PET_CAMERA_ASIDE 1.0f /* m to the right of its owner */
#define PET_CAMERA_PITCH (-16 * RP_DEGREE)

typedef enum pet_mode { PET_GARDEN, PET_AGILITY } pet_mode;
typedef enum pet_stat { PET_STAT_FETCHES, PET_STAT_ORDERS_DONE, PET_STAT_COUNT } pet_stat;
typedef enum pet_bowl { PET_FOOD, PET_WATER, PET_BOWL_COUNT } pet_bowl;

typedef enum pet_toy_kind {
    PET_TENNIS_BALL,
    PET_FOOTBALL,
    PET_FRISBEE,
    PET_BONE,
    PET_DUCK,
    PET_STICK,
    PET_TOY_COUNT
} pet_toy_kind;

/* The things, by index. Scripts know each by a number that is one more. */
enum {
    PET_FIRST_OWNER,
    PET_DOG,
    PET_FIRST_TOY,
    PET_HEDGEHOG = PET_FIRST_TOY + PET_TOY_COUNT,
    PET_SECOND_OWNER,
    PET_THING_COUNT = PET_SECOND_OWNER + PET_MAX_OWNERS - 1
};

typedef struct pet_options {
    bool neglect_is_fatal;
} pet_options;

typedef struct pet_rules {
    rp_bestiary animals;
} pet_rules;

/* What a newcomer is shown, in turn. */
typedef enum pet_lesson {
    PET_LESSON_THROW,
    PET_LESSON_PAT,
    PET_LESSON_WHEEL,
    PET_LESSON_BOWLS,
    PET_LESSON_AGILITY,
    PET_LESSON_COUNT
} pet_lesson;

typedef struct pet_poo {
    rp_vec3 position;
    int32_t age; /* ticks */
} pet_poo;

typedef struct pet_visitor {
    char name[sizeof((rp_seat *)0)->name];
    rp_vec3 feet;
    float yaw;
    int32_t toy; /* the thing in its hand, or RP_NO_THING */
    int32_t stats[PET_STAT_COUNT];
    bool has_learnt[PET_LESSON_COUNT];
} pet_visitor;

/* What lasts when a visit begins again for someone who joins. */
typedef struct pet_visit {
    int32_t visitor_count; /* 0: the visit is a new one */
    pet_visitor visitors[PET_MAX_OWNERS];
    rp_vec3 dog;
    float dog_yaw;
    rp_vec3 toys[PET_TOY_COUNT];
    int32_t poo_count;
    pet_poo poos[PET_MAX_POOS];
} pet_visit;

typedef struct pet_save {
    char breed[32], coat[32], name[PET_NAME_SIZE];
    pet_care care;
    float food, water; /* the share of each bowl that is left */
    float best_time;   /* s; 0: none yet */
    pet_visit so_far;  /* never in the file */
} pet_save;

/* Where someone looks, in 1/10,000 of a radian. */
typedef struct pet_look {
    int16_t yaw, pitch;
} pet_look;

typedef struct pet_input {
    rp_walk_input walk;
    pet_look look;
    bool tend; /* pat, fill a bowl or clean up */
    bool toy;  /* pick one up, or throw it */
} pet_input;

typedef enum pet_command_kind {
    PET_GIVE_ORDER,
    PET_SEND_OVER,  /* the obstacle of that number */
    PET_LINE_UP,    /* owners and dog go to the start of the course */
    PET_NEXT_BREED, /* for these three, the number is the step */
    PET_NEXT_COAT,
    PET_NEXT_NAME,
    PET_ADOPT,
} pet_command_kind;

typedef struct pet_command {
    pet_command_kind kind;
    int32_t number;
    rp_order order; /* its issuer is always the seat's owner */
    bool is_from_wheel;
} pet_command;

typedef enum pet_gesture {
    PET_NO_GESTURE,
    PET_THROWING,
    PET_PICKING_UP,
    PET_FILLING,
    PET_CLEANING,
    PET_PATTING,
    PET_POINTING,
    PET_CALLING,
    PET_CHEERING,
    PET_GESTURE_COUNT
} pet_gesture;

typedef struct pet_owner {
    rp_walker walker;
    rp_intent intent;
    pet_look look;
    pet_gesture gesture;
    int32_t gesture_ticks;
    rp_vec3 gesture_at; /* what it is about */
    int32_t stats[PET_STAT_COUNT];
    int32_t placings;
    int32_t beside; /* the obstacle that it last ran past, while it is still near */
    bool held_tend, held_toy;
    bool has_learnt[PET_LESSON_COUNT];
} pet_owner;

typedef struct pet_toy {
    rp_pose pose;
    int32_t since_thrown; /* ticks */
    int32_t thrower;      /* a seat */
    int32_t still_ticks;
    bool is_in_play; /* its body moves; otherwise it lies where it is, or is held */
    bool is_gliding;
    int32_t placings;
} pet_toy;

/* What the dog is doing. */
typedef enum pet_deed {
    PET_IDLING,
    PET_FOLLOWING,
    PET_ROAMING,
    PET_LISTENING,
    PET_INVESTIGATING,
    PET_WAITING,
    PET_HAVING_A_LOOK,
    PET_GOING,
    PET_CHASING,
    PET_BRINGING,
    PET_SITTING,
    PET_STAYING,
    PET_COMING,
    PET_BEING_PATTED,
    PET_JUMPING_FOR_JOY,
    PET_OFF_TO_BOWL,
    PET_EATING,
    PET_DRINKING,
    PET_BEGGING,
    PET_OFF_TO_BED,
    PET_SLEEPING,
    PET_OFF_TO_CORNER,
    PET_RELIEVING,
    PET_OFF_TO_OBSTACLE,
    PET_CROSSING,
    PET_LOUNGING,
    PET_SCRATCHING,
    PET_BOWING,
    PET_SHAKING,
    PET_GONE,
    PET_DEED_COUNT
} pet_deed;

/* Something that the dog sees to by itself. */
typedef enum pet_errand { PET_NO_ERRAND, PET_MEAL, PET_DRINK, PET_NAP, PET_TOILET } pet_errand;

typedef struct pet_companion {
    int32_t breed, coat;
    char name[PET_NAME_SIZE];
    pet_care care;
    pet_deed deed;
    int32_t favourite; /* the seat that it attends to */
    bool is_at_ease;   /* it was told to please itself, and pays no heed to what they intend */
    bool is_own_idea;  /* nobody gave the order in hand */
    int32_t interest;  /* a thing that it has its eye on, or RP_NO_THING */
    int32_t interest_ticks;
    rp_vec3 noise; /* where it last heard something */
    int32_t since_noise, since_play, since_bark;
    int32_t joy_ticks; /* left */
    pet_errand errand;
    int32_t errand_ticks, settled_ticks;
    rp_vec3 corner; /* the spot that it has picked for the toilet */
    pet_deed pastime;
    int32_t pastime_ticks; /* left */
    rp_route route;        /* for errands and obstacles */
} pet_companion;

typedef enum pet_run_phase { PET_NO_RUN, PET_RUNNING, PET_RUN_OVER } pet_run_phase;

typedef struct pet_agility {
    pet_run_phase phase;
    int32_t next;  /* the obstacle that is due */
    int32_t ticks; /* on the clock */
    int32_t faults;
    int32_t handler; /* a seat */
    int32_t since_end;
    float best_time; /* s; 0: none yet */
    int32_t sent_count;
    int32_t sent[PET_MAX_OBSTACLES]; /* that the dog has been sent over, in turn */
    bool is_crossing, is_backwards;  /* the first of those */
    float along;                     /* m from that one's middle, the way that the dog goes */
    float tilts[PET_MAX_OBSTACLES];  /* of seesaws: 1 with the near end down, -1 with the far one */
} pet_agility;

typedef struct pet_state {
    rp_thing things[PET_THING_COUNT];
    pet_owner owners[PET_MAX_OWNERS];
    pet_toy toys[PET_TOY_COUNT];
    pet_companion dog;
    float bowls[PET_BOWL_COUNT];
    int32_t poo_count;
    pet_poo poos[PET_MAX_POOS];
    pet_agility agility;
    rp_scents scents;
    rp_random random;
} pet_state;

typedef enum pet_event_kind {
    PET_EVENT_NEWS,    /* of the orders kit */
    PET_EVENT_REFUSED, /* detail: a pet_refusal */
    PET_EVENT_THROW,   /* detail: the toy, as for the next three */
    PET_EVENT_PICK_UP,
    PET_EVENT_BOUNCE,
    PET_EVENT_TOY_BACK,
    PET_EVENT_FILL, /* detail: the bowl */
    PET_EVENT_CLEAN,
    PET_EVENT_BARK,
    PET_EVENT_WHINE,
    PET_EVENT_JOY,
    PET_EVENT_RUN_START,
    PET_EVENT_CLEARED, /* detail: the obstacle, as for the next two */
    PET_EVENT_FAULT,
    PET_EVENT_SEESAW,
    PET_EVENT_RUN_END, /* detail: 1 for a best time */
    PET_EVENT_RUN_ABANDONED,
    PET_EVENT_DIED,
    PET_EVENT_ADOPTED,
    PET_EVENT_COUNT
} pet_event_kind;

typedef enum pet_refusal {
    PET_NO_TOY_TO_FETCH,
    PET_NO_TOY_IN_REACH,
    PET_NO_DOG,
    PET_REFUSAL_COUNT
} pet_refusal;

typedef struct pet_world {
    const rp_grounds *grounds;
    const rp_ai *minds[PET_BREED_COUNT]; /* the animals, with each breed's figures for the dog */
    int dog_species, hedgehog_species;
    pet_course course;
    rp_body toys[PET_TOY_COUNT];
} pet_world;

extern const rp_game pet_game;

static inline int pet_thing_of_seat(int seat)
{
    return seat == 0 ? PET_FIRST_OWNER : PET_SECOND_OWNER + seat - 1;
}

/* RP_NO_SEAT if it is no owner. */
static inline int pet_seat_of_thing(int thing)
{
    if (thing == PET_FIRST_OWNER)
        return 0;
    return thing >= PET_SECOND_OWNER ? thing - PET_SECOND_OWNER + 1 : RP_NO_SEAT;
}

static inline bool pet_is_toy(int thing)
{
    return thing >= PET_FIRST_TOY && thing < PET_FIRST_TOY + PET_TOY_COUNT;
}

/* The toy that a thing holds, or RP_NO_THING. */
static inline int pet_held_by(const pet_state *state, int holder)
{
    int held = rp_thing_held_by(state->things, PET_THING_COUNT, holder);
    return pet_is_toy(held) ? held : RP_NO_THING;
}

#endif
