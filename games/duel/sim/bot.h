/* The CPU boxer. It knows its own body at once, and the other's only as that was a reaction time
 * ago. Its tactics are boxer.yml, on the AI kit; its reflexes are code. */
#ifndef DUEL_BOT_H
#define DUEL_BOT_H

#include "duel.h"

#include <rumpus/ai.h>

typedef struct duel_world {
    const rp_ai *ai;
    int boxer; /* among its species */
} duel_world;

enum { DUEL_GLIMPSES = 12 }; /* ticks: more than the slowest reaction */

typedef struct duel_skill {
    int reaction;       /* ticks */
    float block, parry; /* chances: of meeting a swing, and then of timing it */
    float aggression;
} duel_skill;

/* What anyone can see of the other boxer, the bars at the top of the screen included. */
typedef struct duel_glimpse {
    rp_vec3 position;
    rp_combat_phase phase;
    int32_t ticks, attack;
    bool blocking, is_shaky;
    int32_t blocks; /* so far */
} duel_glimpse;

typedef enum duel_reflex {
    DUEL_TAKES_IT,
    DUEL_BLOCKS_IT,
    DUEL_PARRIES_IT,
    DUEL_DODGES_IT
} duel_reflex;

typedef enum duel_tactic { DUEL_HOLDS_OFF, DUEL_CLOSES_IN, DUEL_STRIKES } duel_tactic;

/* Times are ticks. */
typedef struct duel_brain {
    int32_t next_tick; /* that it expects; at any other it has been away, and starts afresh */
    uint8_t placings;
    duel_glimpse glimpses[DUEL_GLIMPSES]; /* by tick, round and round */

    int32_t swing;      /* when the foe's latest began */
    duel_reflex reflex; /* to that */
    int32_t cover;      /* for which it leaves its guard up afterwards */

    int32_t strike_wait, urge; /* until it may strike; for which it still wants to */
    int32_t blocks_seen, recent_blocks, forget_wait;
    float patience;
    int32_t patience_wait, strafe, strafe_wait;
    rp_mind mind;
} duel_brain;

/* One thought of one bot. It may read all of this, and nothing else of the state. */
typedef struct duel_bot {
    duel_brain *brain;
    rp_random *random;
    const duel_skill *skill;
    const duel_moves *moves;
    const rp_combatant *self;
    duel_glimpse foe;
    int foe_tick; /* when that was */
    rp_vec3 gap;  /* to the foe */
    float yaw;    /* of that. Its body's own yaw would give away where the foe is now. */
} duel_bot;

extern const rp_schema duel_brain_schema;
extern const char *const duel_ai_inputs[];

void duel_bot_think(const rp_match *match, const duel_state *state, rp_cpu cpu, duel_input *input);

/* Blocks, parries or dodges. True while it is busy with a swing, and so must not strike. */
bool duel_bot_defends(const duel_bot *bot, duel_input *input);

void duel_bot_wake_mind(const duel_bot *bot, const duel_world *world);
/* Moves as its species would. */
duel_tactic duel_bot_manoeuvre(const duel_bot *bot, const rp_ai *ai, duel_input *input);

#endif
