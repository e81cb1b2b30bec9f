/* Duel: two boxers, best of three rounds. docs/duel-rules.md has the rules. */
#ifndef DUEL_H
#define DUEL_H

#include <rumpus/combat.h>

/* Seats. Blue starts at -x, and the canvas is at y = 0. */
typedef enum duel_corner { DUEL_BLUE, DUEL_RED, DUEL_CORNERS } duel_corner;

typedef enum duel_mode { DUEL_FIGHT, DUEL_TRAINING, DUEL_BOUT } duel_mode;

#define DUEL_RING_HALF 4.2f /* m, from the middle to the ropes */
#define DUEL_ROPE_GAP 0.3f  /* m: a boxer who is nearer to the ropes than this leans into them */

#define DUEL_ROUND_SECONDS 90
#define DUEL_INTRO_SECONDS 2.0f
#define DUEL_CALL_SECONDS 1.2f   /* into the intro: "Fight!" */
#define DUEL_BREAK_SECONDS 3.5f  /* after a round */
#define DUEL_SKIP_SECONDS 1.0f   /* of the break, before it can be skipped */
#define DUEL_GET_UP_SECONDS 0.9f /* the last part of a knockdown */
#define DUEL_ROUNDS_TO_WIN 2
#define DUEL_MOST_ROUNDS 5
#define DUEL_BOUT_SECONDS 30 /* of a quick bout's only round */

typedef struct duel_format {
    int round_seconds, rounds_to_win, most_rounds;
} duel_format;

static inline duel_format duel_format_of(const rp_setup *setup)
{
    return setup->mode == DUEL_BOUT
               ? (duel_format){DUEL_BOUT_SECONDS, 1, 1}
               : (duel_format){DUEL_ROUND_SECONDS, DUEL_ROUNDS_TO_WIN, DUEL_MOST_ROUNDS};
}

/* The rule files */

typedef enum duel_button { DUEL_PUNCH, DUEL_HEAVY, DUEL_KICK, DUEL_BUTTONS } duel_button;
typedef enum duel_lean { DUEL_ANY_WAY, DUEL_FORWARD, DUEL_BACK } duel_lean;

/* A button throws the attack of its first row that fits. */
typedef struct duel_throw {
    duel_button button;
    duel_lean stick;
    float within; /* m between the boxers' middles; 0: any distance */
    char attack[32];
} duel_throw;

typedef struct duel_moves {
    rp_combat_rules fighter;
    int32_t button_count;
    duel_throw buttons[RP_MAX_ATTACKS];
} duel_moves;

/* What goes in */

typedef enum duel_dummy {
    DUEL_DUMMY_STANDS,
    DUEL_DUMMY_BLOCKS,
    DUEL_DUMMY_FIGHTS,
    DUEL_DUMMY_REPEATS,
    DUEL_DUMMY_COUNT
} duel_dummy;

typedef struct duel_options {
    duel_dummy dummy; /* as training starts */
} duel_options;

typedef struct duel_input {
    rp_stick move; /* over the ground */
    bool punch, heavy, kick, block, dodge;
    bool skip;                      /* the break between rounds */
    bool next_dummy, record, reset; /* in training */
} duel_input;

/* The state. Times in it are ticks. */

/* Why a boxer last reeled. */
typedef enum duel_setback_kind {
    DUEL_UNHURT,
    DUEL_BLOCKED_IT,
    DUEL_PARRIED_IT,
    DUEL_WAS_PARRIED,
    DUEL_GUARD_BROKEN,
    DUEL_WAS_HIT,
    DUEL_WAS_FLOORED, /* or knocked out */
} duel_setback_kind;

typedef struct duel_setback {
    duel_setback_kind kind;
    int32_t attack; /* that caused it, whoever threw it */
    int32_t age;    /* stops counting at a minute */
    rp_vec3 push;   /* m/s: what the body took, lift included; for a ragdoll */
} duel_setback;

typedef enum duel_stat {
    DUEL_STAT_LANDED,
    DUEL_STAT_BLOCKED,
    DUEL_STAT_PARRIED,
    DUEL_STAT_GUARD_BREAKS,
    DUEL_STAT_KNOCKDOWNS,
    DUEL_STAT_ROUNDS_WON,
    DUEL_STAT_COUNT
} duel_stat;

typedef struct duel_boxer {
    /* Shown. */
    rp_combatant body;
    rp_vec3 velocity; /* m/s, of footwork and knockback together */
    rp_vec3 dodge;    /* the way of the latest dodge, 1 long */
    duel_setback setback;
    int32_t combo;    /* clean blows in a row, each before the other could act again */
    bool is_assisted; /* its Assist holds the guard up just now */
    int32_t stats[DUEL_STAT_COUNT];
    float damage_dealt;
    uint8_t placings; /* counts teleports */

    rp_vec3 slide; /* m/s of knockback left */
    duel_input held;
    int32_t assist_wait;
} duel_boxer;

typedef enum duel_phase { DUEL_INTRO, DUEL_FIGHTING, DUEL_BREAK, DUEL_OVER } duel_phase;

typedef enum duel_ending {
    DUEL_BY_KNOCKOUT, /* with no winner: both fell */
    DUEL_ON_TIME,     /* with no winner: their health was the same */
    DUEL_BY_WALKOVER, /* the other has left */
    DUEL_ON_DAMAGE,   /* of a match that is level after the most rounds */
} duel_ending;

typedef struct duel_verdict {
    duel_ending ending;
    int32_t winner; /* a corner, or RP_NO_SEAT for a draw */
} duel_verdict;

/* An input as a boxer means it, whichever way it faces. */
typedef struct duel_gesture {
    int8_t right, forward; /* -127 to 127 */
    bool punch, heavy, kick, block, dodge;
} duel_gesture;

typedef struct duel_held_gesture {
    duel_gesture gesture;
    int32_t ticks; /* stops counting at a minute */
} duel_held_gesture;

#define DUEL_HISTORY 12
#define DUEL_RECORDING_SECONDS 10

typedef struct duel_history {
    int32_t count;
    duel_held_gesture rows[DUEL_HISTORY]; /* the newest first; sticks are -127, 0 or 127 */
} duel_history;

/* The latest blow of a training session, and how its attacker came out of it. */
typedef struct duel_exchange {
    int32_t attacker; /* a corner, or RP_NO_SEAT before the first */
    int32_t attack;
    rp_blow_outcome outcome;
    float damage, combo_damage;
    int32_t advantage; /* ticks by which the attacker is free first; negative: the target is */
} duel_exchange;

typedef struct duel_training {
    /* Shown. */
    duel_dummy dummy;
    bool is_recording; /* blue's controls drive red meanwhile */
    int32_t tape_length, tape_at;
    duel_exchange exchange;
    duel_history histories[DUEL_CORNERS];

    int32_t tape_count;
    duel_gesture tape[DUEL_RECORDING_SECONDS * RP_TICK_RATE];
} duel_training;

typedef struct duel_state {
    duel_phase phase;
    int32_t phase_ticks;
    int32_t round;           /* from 1, drawn ones included */
    int32_t round_ticks;     /* fought in it */
    duel_verdict last_round; /* from its break on */
    bool is_decided;         /* the match is, from its last break on */
    duel_verdict match;      /* once it is decided */
    duel_boxer boxers[DUEL_CORNERS];
    duel_training training;
} duel_state;

/* What comes out. A blow is one kind whatever came of it, so that a rollback that turns a hit into
 * a block does not sound it twice. */
typedef enum duel_event {
    DUEL_EVENT_SWING, /* an attack starts; the detail is which */
    DUEL_EVENT_DODGE,
    DUEL_EVENT_BLOW,      /* its seat threw it; the detail is an rp_blow_outcome */
    DUEL_EVENT_WINDED,    /* a press found too little stamina */
    DUEL_EVENT_ROPES,     /* a boxer is thrown against them */
    DUEL_EVENT_INTRO,     /* of a round */
    DUEL_EVENT_BELL,      /* the fighting starts */
    DUEL_EVENT_CLAPPER,   /* ten seconds are left */
    DUEL_EVENT_ROUND_END, /* the detail is a duel_ending */
    DUEL_EVENT_MATCH_END,
    DUEL_EVENT_COUNT
} duel_event;

extern const rp_game duel_game;

const duel_moves *duel_moves_of(const rp_setup *setup);
/* The first person in the ring: only they can skip a break. */
duel_corner duel_skipper(const rp_setup *setup);

static inline duel_corner duel_other(duel_corner corner)
{
    return corner == DUEL_BLUE ? DUEL_RED : DUEL_BLUE;
}

#endif
