/* A Party Cup as it stands: plain data, which a host sends to its guests as it is. Points and
 * standings are worked out from the places, so they cannot disagree. docs/cup.md has the rules. */
#ifndef RP_PARTY_CUP_H
#define RP_PARTY_CUP_H

#include "match/result.h"

enum {
    RP_CUP_SEATS = 8,
    RP_CUP_LEAST_BRACKET = 4,
    RP_CUP_LEAST_ROUNDS = 3,
    RP_CUP_MOST_ROUNDS = 9,
};

typedef enum rp_cup_phase {
    RP_CUP_NONE,
    RP_CUP_STANDINGS, /* before each round, the first included */
    RP_CUP_BRACKET,   /* before each bout, and after the last */
    RP_CUP_BRIEFING,  /* a round's first match is built, and waits while its controls are read */
    RP_CUP_PLAYING,
    RP_CUP_RESULT,
    RP_CUP_PODIUM,
    RP_CUP_PHASE_COUNT
} rp_cup_phase;

extern const char *const rp_cup_phase_ids[];

typedef struct rp_cup_seat {
    rp_seat who;
    uint32_t machine; /* a person's; offline, 0 */
    uint8_t player;   /* which of that machine's */
    bool is_away;     /* a CPU plays for them */
    bool is_ready;    /* to go on from this phase */
} rp_cup_seat;

/* One round. */
typedef struct rp_cup_leg {
    char game[64], level[64], goal[96]; /* as they are shown */
    bool is_bracket;
    uint8_t places[RP_CUP_SEATS]; /* by entrant, from 1; all 0 until it is over */
} rp_cup_leg;

/* Zeroed, there is none. */
typedef struct rp_cup {
    uint32_t seed;
    rp_cup_phase phase;
    uint32_t step; /* counts the changes of phase, and the bouts */

    int32_t entrant_count; /* the first seats; the rest are CPUs that only fill a bracket */
    int32_t seat_count;
    rp_cup_seat seats[RP_CUP_SEATS];

    int32_t round; /* in hand, or to come; from 0 */
    int32_t round_count;
    rp_cup_leg legs[RP_CUP_MOST_ROUNDS];

    /* The bracket in hand: every seat as it was drawn, and then each bout's winner. Bout N is
     * between slots 2N and 2N + 1. */
    int32_t slot_count;
    uint8_t slots[2 * RP_CUP_SEATS - 1];

    uint8_t seconds_left; /* of the phase, at most */

    int32_t match; /* the room's number for the latest that was shown */
    int32_t seated_count;
    uint8_t seated[RP_CUP_SEATS]; /* which of the cup's seats each of its seats is */

    int32_t ticks; /* these two are of all its matches */
    uint32_t hash[2];
} rp_cup;

extern const rp_schema rp_cup_schema;

/* What its schema cannot say of one that came from outside. */
bool rp_cup_valid(const rp_cup *cup);

/* The cup as a game among the others: it has a name, a field and options, and so a start menu, a
 * room and flags. Its own match has no rules. */
extern const rp_game rp_cup_game;

typedef struct rp_cup_options {
    int32_t rounds;
} rp_cup_options;

/* Whether a program has a cup. NULL ends the games. */
bool rp_games_make_cup(const rp_game *const *games);

static inline bool rp_cup_seat_is_played(const rp_cup_seat *seat)
{
    return seat->who.kind == RP_SEAT_PLAYER && !seat->is_away;
}

int rp_cup_people(const rp_cup *cup); /* who are there */
bool rp_cup_has_player(const rp_cup *cup, uint32_t machine, int player);
int rp_cup_rounds_played(const rp_cup *cup);

/* That a place is worth in a round; the last round's count double. */
int rp_cup_award(const rp_cup *cup, int round, int place);

typedef struct rp_cup_table {
    int points[RP_CUP_SEATS], places[RP_CUP_SEATS]; /* by entrant */
    int order[RP_CUP_SEATS];                        /* the entrants, best first */
} rp_cup_table;

/* After so many rounds. Equal points are parted by most wins, then most seconds and so on, and then
 * by the latest round that parts them. Failing that, they share a place. */
rp_cup_table rp_cup_table_after(const rp_cup *cup, int rounds);

/* In the shape of a match's. */
void rp_cup_result(const rp_cup *cup, double cpu_seconds, rp_result *result);

/* cup_bracket.c */

/* The leader meets the last, and so on, so that the first two can meet only in the final. */
void rp_cup_draw_bracket(rp_cup *cup);
int rp_cup_next_bout(const rp_cup *cup); /* from 0; -1 once the final has been fought */
const char *rp_cup_bout_title(const rp_cup *cup, int bout); /* "Semi-final" */
int rp_cup_better_seed(const rp_cup *cup, int seat, int other);
/* After the final, the entrants are placed by how far they went. */
void rp_cup_send_through(rp_cup *cup, int winner);

#endif
