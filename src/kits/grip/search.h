/* A search for a sequence of moves to the top. */
#ifndef RP_KITS_GRIP_SEARCH_H
#define RP_KITS_GRIP_SEARCH_H

#include "kits/grip/station.h"

typedef struct rp_ascent_search rp_ascent_search;

typedef struct rp_plan {
    bool tops_out;
    rp_vec3 start;
    rp_ascent_step *steps; /* the search's own; their `stamina` is what each one spends */
    int step_count;
    int stances_tried; /* by the search so far */
} rp_plan;

rp_ascent_search *rp_ascent_search_create(const rp_boulder *boulder, float climber_height);
void rp_ascent_search_destroy(rp_ascent_search *search);

/* The first way to the top that it finds; or else, once its effort is spent, the highest. */
rp_plan rp_ascent_search_run(rp_ascent_search *search);
/* Rules out a step of the last plan. The next run builds on the steps before it. */
void rp_ascent_search_forbid(rp_ascent_search *search, int step);

#endif
