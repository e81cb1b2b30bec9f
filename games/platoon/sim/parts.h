/* What the parts of Platoon's rules share with each other, and not with a view. */
#ifndef PLATOON_PARTS_H
#define PLATOON_PARTS_H

#include "platoon.h"

#define PLATOON_COVER_FACTOR 0.35f /* of the chance to be hit */
#define PLATOON_MOST_HEALTH 120
enum { PLATOON_LAST_BOW = 3 * RP_TICK_RATE }; /* ticks from the decision to the results */

/* What a CPU commander has in mind. */
typedef struct platoon_brain {
    int32_t wait;     /* ticks until it may give another order */
    int32_t quarry;   /* the foe that it is moving against, or RP_NO_THING */
    int32_t patience; /* ticks for which it will let that move run */
} platoon_brain;

#define PLATOON_LONGEST_WAIT (30 * RP_TICK_RATE)

/* schemas.c */
extern const rp_schema platoon_options_schema, platoon_rules_schema, platoon_input_schema,
    platoon_command_schema, platoon_state_schema, platoon_brain_schema;

/* battle.c */
void platoon_start(rp_match *match, void *state);
void platoon_step(rp_match *match, void *state, const void *inputs);
void platoon_obey(rp_match *match, void *state, int seat, const void *command);

/* cover.c: the nearest spot beside a post that serves against the foes, or PLATOON_NO_SPOT. */
int platoon_spot_beside(platoon_battle battle, rp_vec3 post, const rp_units *foes);

/* From where a soldier at the spot fires. */
rp_vec3 platoon_eye_over(const platoon_world *world, const platoon_spot *spot);

/* shots.c: of the foes that a soldier sees and can hit, the one that it would soonest bring down,
 * or RP_NO_THING. */
int platoon_easiest_mark(platoon_battle battle, int shooter);
/* Draws its outcome, and reports it. It hurts nobody yet. */
platoon_shot platoon_fire(rp_match *match, platoon_state *state, int shooter, int target);

/* verdict.c: the flag, and the end of the battle. */
void platoon_judge(rp_match *match, platoon_state *state);
void platoon_standings(const rp_match *match, const void *state, rp_standings *standings);

/* commander.c */
typedef struct platoon_skill {
    float pause; /* s between two orders, at least */
    float dash;  /* m that it sends a soldier to cover under fire; 0: it never does */
    bool focuses, flanks;
    bool is_patient; /* while it is winning the flag, it keeps its cover and lets them come */
} platoon_skill;

extern const platoon_skill platoon_skills[RP_DIFFICULTY_COUNT];

bool platoon_decide_with(const platoon_skill *skill, const rp_match *match,
                         const platoon_state *state, rp_cpu cpu, platoon_command *command);
/* With the skill of its difficulty. */
bool platoon_decide(const rp_match *match, const void *state, rp_cpu cpu, void *command);

/* stations.c: where a squad should go to fight, and whom. */
typedef struct platoon_station {
    int quarry; /* RP_NO_THING: there is nowhere */
    rp_vec3 point;
    bool is_cover;
} platoon_station;

platoon_station platoon_choose_station(platoon_battle battle, const rp_units *own, bool flanks,
                                       rp_random *random);

#endif
