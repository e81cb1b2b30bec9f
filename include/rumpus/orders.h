/* Orders kit: units that are told what to do, and do it with the AI kit's minds and a site's paths.
 * It moves units and what they carry; damage is the game's. docs/orders.md has the rules. */
#ifndef RUMPUS_ORDERS_H
#define RUMPUS_ORDERS_H

#include "rumpus/ai.h"
#include "rumpus/site.h"

#define RP_MAX_THINGS RP_MAX_CREATURES
#define RP_MAX_QUEUED_ORDERS 8
#define RP_NO_THING RP_NO_CREATURE

typedef enum rp_order_kind {
    RP_ORDER_NONE,
    RP_ORDER_MOVE,    /* to the point, in formation */
    RP_ORDER_REGROUP, /* in a circle round the point, or else round the issuer */
    RP_ORDER_FOLLOW,  /* the target */
    RP_ORDER_STAY,    /* at the point in formation, or else where each is */
    RP_ORDER_SIT,
    RP_ORDER_ATTACK, /* the target, but each answers a foe that is in reach meanwhile */
    RP_ORDER_FOCUS,  /* the target, and no other */
    RP_ORDER_FETCH,  /* the target, to the issuer, or else to where the unit set out from */
    RP_ORDER_PET,    /* come to the target, or else the issuer, and stand for a pat */
    RP_ORDER_DROP,
    RP_ORDER_FREE,
    RP_ORDER_KIND_COUNT,
} rp_order_kind;

typedef enum rp_formation {
    RP_FORMATION_WEDGE,
    RP_FORMATION_LINE,
    RP_FORMATION_COLUMN,
    RP_FORMATION_CIRCLE,
    RP_FORMATION_COUNT,
} rp_formation;

/* Names are as scripts have them: "move". Labels are for players: "Go there". Looking a name up
 * takes its synonyms too, in any case; an unknown one gives RP_ORDER_NONE, or a wedge. */
const char *rp_order_name(rp_order_kind kind);
const char *rp_order_label(rp_order_kind kind);
rp_order_kind rp_order_named(const char *name);
const char *rp_formation_label(rp_formation formation);
rp_formation rp_formation_named(const char *name);

/* Things by their index, in order and each once. Zeroed, it is empty. */
typedef struct rp_units {
    int32_t count;
    uint8_t things[RP_MAX_THINGS];
} rp_units;

extern const rp_schema rp_units_schema;

bool rp_units_have(const rp_units *units, int thing);
void rp_units_add(rp_units *units, int thing); /* at the end, unless it is there */
void rp_units_remove(rp_units *units, int thing);

/* How an order of RP_ORDER_NONE ends the one in hand. */
typedef enum rp_ending {
    RP_ENDING_CANCELLED, /* with its queue, and no news */
    RP_ENDING_DONE,
    RP_ENDING_FAILED,
} rp_ending;

/* For a game's command. */
typedef struct rp_order {
    rp_order_kind kind;
    rp_units units;
    int32_t target, issuer; /* things, or RP_NO_THING */
    rp_vec3 point;
    float facing; /* a yaw; without one, a formation faces the way that it goes */
    bool has_point, has_facing;
    bool is_queued; /* it waits for the orders before it, in place of wiping them */
    rp_formation formation;
    rp_ending ending;
} rp_order;

extern const rp_schema rp_order_schema;

/* With no units, target, issuer or point. */
rp_order rp_order_make(rp_order_kind kind);

/* What one unit has been told. */
typedef struct rp_duty {
    rp_order_kind kind;
    int32_t target, issuer;
    bool has_point;
    rp_vec3 point; /* its own slot */
    float facing;  /* once it is there */
} rp_duty;

/* How far a unit has got with its duty. */
typedef enum rp_duty_stage {
    RP_DUTY_GOING,
    RP_DUTY_THERE,    /* it holds its point, sits, or is being patted */
    RP_DUTY_BRINGING, /* what it has fetched */
} rp_duty_stage;

typedef enum rp_thing_kind {
    RP_THING_NONE,   /* dead, or an empty place */
    RP_THING_UNIT,   /* it has a mind, takes orders, and is moved by the kit */
    RP_THING_PERSON, /* the game moves it, and minds perceive it */
    RP_THING_ITEM,   /* the game moves it, until a unit has fetched it */
} rp_thing_kind;

typedef struct rp_thing_memory {
    int32_t ticks;    /* in this stage of its duty */
    int32_t hindered; /* ticks for which it has hardly got on */
    rp_vec3 start;    /* where its duty began */
    rp_route route;
} rp_thing_memory;

/* For a list in a game's state. A view is shown all but the memory and most of the mind. */
typedef struct rp_thing {
    rp_thing_kind kind;
    int32_t id; /* above 0: what scripts call it */
    rp_creature body;
    int32_t holder; /* of an item: the thing that has it, or RP_NO_THING; a game may set it */

    /* Of a unit. */
    rp_duty duty;
    rp_duty_stage stage;
    int32_t queue_count;
    rp_duty queue[RP_MAX_QUEUED_ORDERS];
    int32_t foe; /* that it has in its sights, or RP_NO_THING */
    rp_mind mind;
    rp_thing_memory memory; /* the kit's own */
} rp_thing;

extern const rp_schema rp_thing_schema;

/* A unit gets the mind of its body's species, with its home where it stands. */
rp_thing rp_thing_make(const rp_ai *ai, rp_thing_kind kind, int id, rp_creature body);
/* What their schema's ranges cannot say, for a game's `valid`. */
bool rp_things_valid(const rp_thing *things, int count, const rp_ai *ai);
/* The item that a thing holds, or RP_NO_THING. */
int rp_thing_held_by(const rp_thing *things, int count, int holder);

typedef enum rp_news_kind {
    RP_NEWS_ORDERED, /* the duty has become the unit's current one */
    RP_NEWS_DONE,
    RP_NEWS_FAILED,
    RP_NEWS_PICKED_UP, /* the duty's target is the item, as for the next */
    RP_NEWS_DROPPED,
    RP_NEWS_PATTED, /* the pat begins */
} rp_news_kind;

typedef struct rp_news {
    rp_news_kind kind;
    int unit;
    rp_duty duty;
} rp_news;

/* News as an event of the game's own kind, and back again, less the duty's facing. The way back
 * fails unless the event is about things below that count, so it serves `valid_event` too. */
rp_event rp_event_of_news(const rp_news *news, int event_kind);
bool rp_news_of_event(const rp_event *event, int thing_count, rp_news *news);

/* Zero picks each one's default. */
typedef struct rp_drill {
    float spacing;         /* m between slots: 1.6 */
    float run_beyond;      /* m from its slot: 8 */
    float follow_distance; /* m: 2 */
    float pat_seconds;     /* 3.2 */
} rp_drill;

/* A game's things and what they act in, borrowed for a call. */
typedef struct rp_troop {
    rp_thing *things;
    int count;
    const rp_ai *ai;
    const rp_grounds *grounds;
    rp_random *random;
    rp_drill drill;

    /* The rest is optional. */
    rp_surroundings around; /* places, noises and wind; the kit fills in the others */
    rp_scents *scents;      /* the kit lays and fades them */
    void *context;          /* for these three, which must give no orders */
    void (*report)(void *context, const rp_news *news);
    /* Before a unit thinks: its values for the game's AI inputs, or NULL. */
    const float *(*brief)(void *context, int unit);
    /* After it has, and before anyone moves: acts on the thought's events, and may change its
     * velocity and yaw. False means that the game moves the unit itself in this tick. */
    bool (*heed)(void *context, int unit, rp_thought *thought);
} rp_troop;

/* Why an order would be refused, in a few words, or NULL. Any order that its schema allows is safe
 * to try; who may give it is for the game to say. */
const char *rp_order_fault(const rp_order *order, const rp_thing *things, int count);
/* False if it is refused. A unit whose queue is full keeps what it has. */
bool rp_troop_order(const rp_troop *troop, const rp_order *order);
/* Plays one tick of every unit. One with no duty does what rp_mind_order last told its mind. */
void rp_troop_step(const rp_troop *troop);
/* Takes a thing out of the world, and ends the orders that are about it. */
void rp_troop_remove(const rp_troop *troop, int thing);

typedef struct rp_ranks {
    rp_formation formation;
    int count;
    rp_vec3 point;
    float facing, spacing;
} rp_ranks;

rp_vec3 rp_ranks_slot(const rp_ranks *ranks, int slot);
/* Gives each of up to RP_MAX_THINGS positions a slot, for exactly the least total distance. */
void rp_assign_slots(const rp_vec3 *positions, const rp_vec3 *slots, int count, int *slot_of);
/* The units that would take an order, and the duty of each, for a view to show before it is given.
 * `duties` needs room for all the order's units. A refused order has none. */
rp_units rp_order_plan(const rp_order *order, const rp_thing *things, int count,
                       const rp_grounds *grounds, rp_drill drill, rp_duty *duties);

#endif
