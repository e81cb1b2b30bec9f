/* Matches of Platoon to try things in, and commanders to compare. */
#ifndef TEST_PLATOON_SKIRMISH_H
#define TEST_PLATOON_SKIRMISH_H

#include "games/platoon/sim/parts.h"
#include "rumpus/match.h"
#include "support/test.h"

enum { FIRST_RED = 6 };

/* The CPU's levels, and then those that the tests play through commands. */
typedef enum commander {
    EASY_CPU,
    NORMAL_CPU,
    HARD_CPU,
    EXPERT_CPU,
    IDLER,
    WALKER,  /* sends everyone to the enemy's middle, and again if nobody is in reach there */
    CHARGER, /* has everyone attack the nearest enemy, and then the next */
    FRONTAL, /* takes cover and focuses its fire as Hard does, but never goes round a flank */
} commander;

typedef struct skirmish_plan {
    uint32_t seed;
    platoon_mode mode;
    const platoon_field *field; /* NULL: the outpost */
    commander blue, red;        /* red's counts only in versus */
} skirmish_plan;

typedef struct skirmish {
    rp_match *match;
    platoon_battle battle;
    skirmish_plan plan;
    platoon_brain brain; /* these two are FRONTAL's */
    rp_random random;
    int orders[RP_ORDER_KIND_COUNT];                 /* that blue's soldiers have begun */
    int shots[PLATOON_SIDES][PLATOON_OUTCOME_COUNT]; /* by the side that fired */
} skirmish;

const platoon_rules *shipped_rules(void);
const platoon_field *shipped_field(const char *id); /* until the next call with another */
platoon_field random_field(uint32_t seed);

rp_setup setup_of(skirmish_plan plan);
skirmish skirmish_open(skirmish_plan plan);
void skirmish_run(skirmish *fight, float seconds); /* or until it is over */
/* Plays it to its end, and closes it. */
rp_standing skirmish_result(skirmish *fight);
int wins_of(skirmish_plan plan, int seeds); /* blue's, from seed 1 */

/* For those soldiers, as a bit each. It is obeyed in the next tick. */
platoon_command command_for(unsigned soldiers, rp_order_kind kind);
void give(skirmish *fight, int seat, platoon_command command);

#endif
