/* A game that counts its commands. Its level, command and state are as large as a game's may be. */
#ifndef TEST_COMMANDS_TALLY_H
#define TEST_COMMANDS_TALLY_H

#include "rumpus/match.h"
#include "rumpus/orders.h"

enum { TALLY_CONTEST, TALLY_ENDLESS }; /* its modes */
enum { TALLY_COLOURS = 5, TALLY_CPU_EVERY = 20 /* ticks */, TALLY_BALLAST = 320 };

typedef enum tally_verb { TALLY_COUNT, TALLY_PAINT, TALLY_WIN, TALLY_GIVE_UP } tally_verb;

typedef struct tally_command {
    tally_verb verb;
    int32_t number; /* for counting: the seat's commands before this one. For painting: a step */
    rp_units units;
    char words[16];
} tally_command;

typedef struct tally_seat {
    int32_t count, misplaced; /* the second: those whose number was not the count */
    int32_t first_tick;
    bool has_won, has_given_up;
} tally_seat;

typedef struct tally_thing {
    float place;
    uint32_t ballast[TALLY_BALLAST];
} tally_thing;

typedef struct tally_state {
    int32_t colour;
    uint32_t digest; /* of every command, and its tick */
    char words[16];
    tally_seat seats[RP_MAX_SEATS];
    int32_t thing_count;
    tally_thing things[RP_MAX_THINGS]; /* one for each of its level's props */
} tally_state;

typedef struct tally_save {
    int32_t colour, ticks;
    int32_t echoes[64]; /* each is `ticks`, unless the file is a mix of two saves */
} tally_save;

extern const rp_game tally_game;

/* Of the players, and then the CPUs. In a contest, even seats are Blue and odd ones Red. */
rp_match *tally_match(const rp_game *game, rp_setup setup, int players, int cpus);
const tally_state *tally_of(const rp_match *match);
tally_command tally_count(int number, int units);

#endif
