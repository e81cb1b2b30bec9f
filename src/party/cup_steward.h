/* Running a cup: it says which match is next, takes each result, and times the phases between them.
 * Whoever owns it plays the matches: a screen, a room, or `sim`. */
#ifndef RP_PARTY_CUP_STEWARD_H
#define RP_PARTY_CUP_STEWARD_H

#include "party/cup_draw.h"

typedef struct rp_steward_desc {
    const rp_game *const *games; /* NULL ends them */
    /* Of rp_cup_game, with its people first. It gives the seed, the seats and the rounds. */
    const rp_setup *setup;
    const uint32_t *machines; /* by seat; NULL: all are at this one */
    bool all_open;            /* whatever the tours have opened */
    float most_seconds;       /* of each match, if that is less than its own limit; 0: no less */
    bool builds_at_once;      /* it never waits for another thread, so its timing is repeatable */
    /* Optional: hears of each bout that the steward has played itself, as nobody was in it. */
    void (*report)(void *context, const rp_result *result);
    void *context;
} rp_steward_desc;

typedef struct rp_steward {
    rp_cup cup;
    rp_steward_desc desc; /* without its setup and machines */
    rp_arena arena;
    const rp_fixture *fixtures[RP_CUP_MOST_ROUNDS];
    double age;       /* seconds in the phase */
    bool has_briefed; /* the round in hand */
    double cpu_seconds;
} rp_steward;

typedef struct rp_cup_match {
    const rp_fixture *fixture;
    rp_setup setup; /* its people come first; its structs are the steward's */
    uint8_t seated[RP_CUP_SEATS];
    float time_limit; /* on the match clock */
} rp_cup_match;

/* It begins at the standings before the first round. NULL and an error if no round can be played.
 */
rp_steward *rp_steward_create(const rp_steward_desc *desc, rp_error *error);
void rp_steward_destroy(rp_steward *steward); /* accepts NULL */

/* The match to play next, as the seats stand now. Not for a cup that is at its podium. */
void rp_steward_next(const rp_steward *steward, rp_cup_match *match);

/* Moves the phases on. True while the next match is due and can be built without a wait. */
bool rp_steward_update(rp_steward *steward, double seconds);
/* That match has been built. `number` is a room's for it, or any that differs from the last. */
void rp_steward_begin(rp_steward *steward, const rp_cup_match *match, int number);
void rp_steward_end(rp_steward *steward, const rp_result *result);
/* A bit for each of a machine's players who has seen enough of that step. */
void rp_steward_hear_ready(rp_steward *steward, uint32_t machine, uint32_t step, unsigned players);

/* With nobody watching: leaves out the phases, up to the next match or the podium. */
void rp_steward_hurry(rp_steward *steward);

#endif
