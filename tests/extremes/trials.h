/* Trying an extreme file as its author would: it is written, loaded and played, and maybe drawn. */
#ifndef TEST_EXTREMES_TRIALS_H
#define TEST_EXTREMES_TRIALS_H

#include "rumpus/game.h"
#include "support/run.h"

extern const rp_game *const trial_games[]; /* NULL ends them */

/* A shipped file to start from: a level, a rule file, or the first level's mood. */
typedef struct subject {
    const rp_game *game;
    const char *name; /* "racing/speedway" */
    const rp_schema *schema;
    const void *shipped;
    const char *const *files; /* in the user's folder: each gets the extreme; NULL ends them */
    const char *level;        /* the id of the level to play; NULL: the first */
    bool is_mood;
    const struct subject *next;
} subject;

const subject *subjects_of(const rp_game *game, rp_arena *arena);

typedef struct trial {
    const subject *subject;
    const void *value;
    int number;  /* gives the seed and the mode */
    int seconds; /* of play */
    bool is_drawn;
} trial;

/* NULL if it loads, and every state of its match is one that a peer would accept. Otherwise what
 * went wrong, in the scratch folder's arena. */
const char *trial_fault(scratch *home, trial t);

#endif
