/* Measures a posed body. It reads only the bones that are drawn, the skin that they move and the
 * motion that the game gave, and shares no figure with the solver. */
#ifndef RP_FIGURE_AUDIT_H
#define RP_FIGURE_AUDIT_H

#include "figure/character/character.h"
#include "figure/skeleton.h"
#include "match/pose_report.h"
#include "rumpus/person.h"

/* Points all over one body's skin. */
typedef struct rp_probes rp_probes;

rp_probes *rp_probes_create(const rp_skeleton *skeleton, rp_look look);
rp_probes *rp_probes_create_in(const rp_skeleton *skeleton, rp_look look, rp_outfit outfit);
rp_probes *rp_probes_create_on(const rp_character *character); /* which must outlive them */
void rp_probes_destroy(rp_probes *probes);                     /* accepts NULL */

/* Adds one pose to the report. */
void rp_audit_body(rp_pose_report *report, const rp_probes *probes, const rp_skeleton *skeleton,
                   const rp_pose *bones, const rp_motion *motion);

/* Multiplies every length in a report. */
void rp_audit_rescale(rp_pose_report *report, float factor);

/* How many joints are outside a person's range. */
int rp_audit_joints(const rp_skeleton *skeleton, const rp_pose *bones);

#endif
