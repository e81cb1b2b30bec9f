/* A match of Duel, played tick by tick through the real rules and the shipped rule files. */
#ifndef TEST_DUEL_BOUT_H
#define TEST_DUEL_BOUT_H

#include "games/duel/sim/rule_files.h"
#include "rumpus/match.h"
#include "support/test.h"

enum { PERSON = -1 }; /* in place of a difficulty */

typedef struct bout_plan {
    uint32_t seed;
    int blue, red; /* a difficulty, or PERSON */
    duel_mode mode;
    duel_dummy dummy;
    bool blue_has_assist;
    const duel_rules *rules; /* NULL: the shipped ones */
} bout_plan;

typedef struct bout {
    rp_match *match;
    duel_state *state; /* tests may set a scene in it */
    duel_boxer *blue, *red;
    duel_input inputs[DUEL_CORNERS]; /* held until they are changed */
    int events[DUEL_EVENT_COUNT];    /* so far, by kind */
    int swings[RP_MAX_ATTACKS], outcomes[RP_BLOW_KILLED + 1];
} bout;

const duel_rules *shipped_rules(void);
int attack_called(const char *id);

rp_setup setup_of(bout_plan plan, duel_options *options);
bout bout_open(bout_plan plan);
/* Two people, that far apart, just after the bell. */
bout bout_at(float distance);
void bout_close(bout *b);

void bout_run(bout *b, int ticks);
/* Holds a button of b->inputs for one tick. */
void bout_tap(bout *b, bool *button);
void bout_place(bout *b, float blue_x, float red_x);
float bout_distance(const bout *b);
const void *bout_brain(const bout *b, duel_corner corner);

#define bout_until(b, most_ticks, condition)                              \
    for (int limit_ = (most_ticks); !(condition); bout_run(b, 1)) {       \
        if (limit_-- == 0)                                                \
            fail_msg("not within %s ticks: %s", #most_ticks, #condition); \
    }

#endif
