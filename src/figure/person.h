/* What the engine may do with a person, besides what games can. */
#ifndef RP_FIGURE_PERSON_H
#define RP_FIGURE_PERSON_H

#include "figure/audit.h"

/* Pale and see-through, and without a shadow. */
rp_person *rp_ghost_create(rp_scene *scene, rp_look look);

/* Adds the pose that was last drawn, for that motion, to a report. */
void rp_person_audit(rp_person *person, const rp_motion *motion, rp_pose_report *report);

#endif
