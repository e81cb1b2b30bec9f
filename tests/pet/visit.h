/* A match of Pet Companion in the shipped garden, played by hand. */
#ifndef TEST_PET_VISIT_H
#define TEST_PET_VISIT_H

#include "games/pet/sim/pet.h"
#include "rumpus/match.h"
#include "support/test.h"

typedef struct visit_plan {
    uint32_t seed;
    pet_mode mode;
    int players, cpus; /* with neither, one player */
    rp_difficulty difficulty;
    bool is_mortal;
    const pet_save *save;     /* NULL: a new dog */
    const pet_garden *garden; /* NULL: the shipped one, as for the next */
    const pet_rules *rules;
} visit_plan;

typedef struct visit {
    rp_match *match;
    const pet_state *state;
    const rp_thing *dog;
    pet_input inputs[PET_MAX_OWNERS];
    int events[PET_EVENT_COUNT]; /* so far, by kind */
} visit;

const pet_garden *shipped_garden(void);
const pet_rules *shipped_animals(void);
pet_save new_dog(void);

/* It returns past any countdown. Everyone looks at the sky, and so at no thing. */
visit visit_open(visit_plan plan);
void visit_close(visit *v);
void visit_tick(visit *v);
void visit_wait(visit *v, float seconds);

#define visit_until(v, seconds, condition)                                   \
    for (int left_ = (int)((seconds)*RP_TICK_RATE); !(condition); left_--) { \
        if (left_ == 0)                                                      \
            fail_msg("not within %s s: %s", #seconds, #condition);           \
        visit_tick(v);                                                       \
    }

/* These are the first player's. */
pet_command order_of(rp_order_kind kind);
void visit_command(visit *v, pet_command command);
void visit_press(visit *v, bool *button);
/* In a straight line, and at the pace that its input has. */
void visit_walk_to(visit *v, float x, float z);
float dog_range(const visit *v, rp_vec3 point);
rp_vec3 feet_of(const visit *v);

#endif
