/* Combat kit: melee between any number of fighters. It knows nothing of input, animation or AI, and
 * moves nobody: a game places its fighters, says what they try, and applies the pushes. */
#ifndef RUMPUS_COMBAT_H
#define RUMPUS_COMBAT_H

#include "rumpus/game.h"

#define RP_MAX_ATTACKS 32
#define RP_MAX_COMBATANTS 32
#define RP_NO_ATTACK (-1)

/* Times here and in the rules are seconds, and last the nearest whole number of ticks. */
typedef struct rp_attack {
    char id[32];
    char next[32]; /* the attack that follows it in a chain; empty: none */
    float windup, active, recovery;
    float damage, cost, poise;
    float reach, height, radius; /* of its strike, a ball in front of the feet */
    float knockback;             /* m/s */
    float hit_stun, block_stun;
    float chip;       /* the share of its damage that passes a block */
    float guard_cost; /* the stamina that blocking it takes */
    bool sweeps;      /* it strikes all that it touches, and not just the nearest */
    bool unblockable;
} rp_attack;

/* One kind of fighter. The defaults are a boxer's, with no attacks. */
typedef struct rp_combat_rules {
    float health, stamina, poise;
    float stamina_regain, stamina_wait; /* a second, from this long after any loss */
    float blocking_regain;              /* the share of that which comes behind a block */
    float poise_regain, poise_wait;
    float block_arc; /* degrees to each side */
    float parry_window, parry_rest, parry_stun, guard_break_stun;
    float dodge_time, dodge_cost, knockdown_time;
    float buffer, chain_window;
    float radius, height; /* of the capsule that can be hurt */
    int32_t attack_count;
    rp_attack attacks[RP_MAX_ATTACKS];
} rp_combat_rules;

typedef enum rp_combat_phase {
    RP_COMBAT_IDLE,
    RP_COMBAT_WINDUP,
    RP_COMBAT_ACTIVE,
    RP_COMBAT_RECOVERY,
    RP_COMBAT_DODGING,
    RP_COMBAT_STUNNED,
    RP_COMBAT_DOWN,
    RP_COMBAT_DEAD,
} rp_combat_phase;

/* Times are in ticks. */
typedef struct rp_combat_memory {
    int32_t guard_age;  /* since the block went up */
    int32_t parry_wait; /* until a new block can parry */
    int32_t stamina_wait, poise_wait;
    int32_t wish, wish_left; /* what it will do as soon as it can */
    int32_t link, link_left; /* the next attack of the chain that it is in */
    uint32_t struck;         /* a bit for each fighter that this swing has met */
} rp_combat_memory;

typedef struct rp_combatant {
    /* Shown. The game sets the first three. */
    rp_vec3 position; /* between the soles */
    float yaw;
    uint8_t team; /* 0: it is against everyone */
    rp_combat_phase phase;
    int32_t ticks, length; /* spent in the phase, and that it lasts; 0 and 0 while idle or dead */
    int32_t attack;        /* in the first three phases after idle; else RP_NO_ATTACK */
    float health, stamina, poise;
    bool blocking;
    int32_t block_stun; /* ticks for which it can only block */

    rp_combat_memory memory; /* the kit's own */
} rp_combatant;

extern const rp_schema rp_combat_rules_schema, rp_combatant_schema;

/* Fresh, and at the origin. */
rp_combatant rp_combatant_make(const rp_combat_rules *rules);
/* What its schema's ranges cannot say, for a game's `valid`. */
bool rp_combatant_valid(const rp_combatant *combatant, const rp_combat_rules *rules);

/* In any letter case. RP_NO_ATTACK if there is none. */
int rp_attack_find(const rp_combat_rules *rules, const char *id);

/* What a fighter tries in a tick. An attack or a dodge that cannot start yet is kept for the rules'
 * `buffer`, until another replaces it. */
typedef struct rp_combat_intent {
    bool attacks; /* once, as on a press */
    int attack;   /* asking for a chain's first attack again goes on with the chain */
    bool dodges;  /* once; it wins over an attack */
    bool blocks;  /* for as long as it is held */
} rp_combat_intent;

typedef struct rp_fighter {
    rp_combatant *combatant;
    const rp_combat_rules *rules;
    rp_combat_intent intent;
} rp_fighter;

typedef enum rp_blow_outcome {
    RP_BLOW_PARRIED,
    RP_BLOW_BLOCKED,
    RP_BLOW_GUARD_BROKE,
    RP_BLOW_HIT,
    RP_BLOW_KNOCKDOWN,
    RP_BLOW_KILLED,
} rp_blow_outcome;

typedef struct rp_blow {
    int attacker, target; /* among the fighters */
    int attack;           /* among the attacker's */
    rp_blow_outcome outcome;
    float damage;  /* whether or not the target had that much health */
    rp_vec3 point; /* on the target */
    rp_vec3 push;  /* m/s, for the target */
} rp_blow;

typedef struct rp_combat_news {
    int count;
    rp_blow blows[RP_MAX_COMBATANTS * (RP_MAX_COMBATANTS - 1)];
} rp_combat_news;

/* Plays a tick. The fighters come in the same order every time, but no result depends on it: every
 * strike meets its target as that was before any landed, so two in one tick trade. */
void rp_combat_step(const rp_fighter *fighters, int count, bool friendly_fire,
                    rp_combat_news *news);

/* Queries. They read only shown fields. */

/* The middle of an attack's strike, as the fighter stands now. */
rp_vec3 rp_strike_centre(const rp_combatant *combatant, const rp_attack *attack);
/* A swing goes where it was aimed: the game must not turn the fighter. */
bool rp_combatant_is_committed(const rp_combatant *combatant);
/* Not while it dodges, or is down. */
bool rp_combatant_can_be_hit(const rp_combatant *combatant);
/* Ticks until it can attack again, if nothing more happens to it. Of two, the difference is the
 * frame advantage. */
int rp_combatant_busy_ticks(const rp_combatant *combatant, const rp_combat_rules *rules);

#endif
