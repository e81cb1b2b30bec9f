/* A tiny game: each seat pushes a ball along x, and finishes when it has gone far enough. */
#ifndef TEST_MATCH_TOY_H
#define TEST_MATCH_TOY_H

#include "rumpus/match.h"

enum { TOY_SEATS = 3, TOY_EVENT_PUSH = 2 };

typedef struct toy_input {
    bool push;
} toy_input;

typedef struct toy_runner {
    bool finished;
    uint8_t forgotten; /* hides in padding, and the schema leaves it out */
    float time, distance;
    int32_t pushes;
} toy_runner;

typedef struct toy_state {
    toy_runner runners[TOY_SEATS];
} toy_state;

extern const rp_game toy_game;

/* One player and then two CPUs. */
rp_match *toy_match(const rp_game *game, uint32_t seed);

#endif
