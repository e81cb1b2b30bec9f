/* The engine's side of a match. */
#ifndef RP_MATCH_CORE_H
#define RP_MATCH_CORE_H

#include "match/attendance.h"
#include "match/commands.h"
#include "match/groundwork.h"
#include "physics/snapshot.h"
#include "rumpus/match.h"

enum { RP_MAX_EVENTS_PER_TICK = 256 };

typedef struct rp_seat_ledger {
    rp_random random; /* its CPU's */
    uint32_t serials[RP_MAX_EVENT_KINDS];
} rp_seat_ledger;

/* What the engine itself carries from tick to tick. */
typedef struct rp_ledger {
    int32_t tick;
    uint32_t serials[RP_MAX_EVENT_KINDS]; /* of events with no seat */
    int32_t seat_count;
    rp_seat_ledger seats[RP_MAX_SEATS];
} rp_ledger;

/* All that a snapshot holds. */
typedef struct rp_moment {
    rp_ledger ledger;
    void *state;
    char *brains; /* one a seat */
    rp_physics_snapshot physics;
} rp_moment;

struct rp_match_core {
    rp_arena arena;
    rp_setup setup;
    rp_attachment *attachment;       /* held, if the level names one */
    rp_foundation *ground;           /* held, if the game has groundwork */
    rp_moment now;                   /* its physics is filled only to be saved or hashed */
    rp_moment incoming;              /* a snapshot that is being checked */
    char *inputs;                    /* one a seat */
    rp_command_queue waiting;        /* for the next tick that takes inputs */
    rp_command_queue given, decided; /* the tick's: from outside, and by CPUs */
    rp_attendance attendance;
    int event_count;
    rp_event events[RP_MAX_EVENTS_PER_TICK];
};

void rp_moment_allocate(rp_moment *moment, const rp_match *match);
bool rp_moment_unpack(rp_moment *moment, const rp_match *match, const uint8_t *snapshot,
                      size_t size, rp_error *error);
bool rp_moment_equal(rp_moment *a, rp_moment *b, const rp_match *match, rp_error *difference);

/* Makes a match what another of the same setup is, without the checks of a snapshot. */
void rp_match_copy(rp_match *to, const rp_match *from);

/* The two halves of rp_match_step: filling the core's inputs and commands, and playing them. */
void rp_match_gather_inputs(rp_match *match, const void *inputs);
void rp_match_advance(rp_match *match);

/* Copies the ledger's tick to where rules see it. */
void rp_match_set_clock(rp_match *match);

/* Whether a tick's inputs and commands reach the rules. The first tick is 1. */
static inline bool rp_tick_takes_inputs(const rp_match *match, int tick)
{
    return tick > match->contest.countdown * RP_TICK_RATE || match->game->acts_in_countdown;
}

/* The same for the next. */
static inline bool rp_match_takes_inputs(const rp_match *match)
{
    return rp_tick_takes_inputs(match, match->tick + 1);
}

static inline size_t rp_brain_size(const rp_game *game)
{
    return game->brain ? game->brain->size : 0;
}

#endif
