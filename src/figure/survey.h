/* All that is wrong with one pose, as a strain for the solver to lessen. */
#ifndef RP_FIGURE_SURVEY_H
#define RP_FIGURE_SURVEY_H

#include "figure/solver.h"
#include "figure/strain.h"

enum { RP_MAX_NEAR_MISSES = 48 };

typedef struct rp_survey {
    const rp_goal *goal;
    rp_rig rig;
    rp_vec3 ends[RP_MAX_CAPSULES][2]; /* of the hull's capsules, in the world */
    float fault;                      /* as rp_solve returns it */
    rp_strain strain;
    int near_miss_count;
    rp_push near_misses[RP_MAX_NEAR_MISSES]; /* contacts that are not yet part of the strain */
} rp_survey;

/* Fills in all but the goal, which must be set. */
void rp_survey_take(rp_survey *now, const rp_angles *angles);
/* Along the way `back` into its range, a joint should change by `change`. */
void rp_survey_limit(rp_survey *now, int joint, rp_vec3 back, rp_vec3 change);

#endif
