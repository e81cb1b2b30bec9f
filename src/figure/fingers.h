/* Fingers close until they touch. */
#ifndef RP_FIGURE_FINGERS_H
#define RP_FIGURE_FINGERS_H

#include "figure/rock.h"
#include "figure/skeleton.h"

/* Places one hand's fingers; the hand must be in place. `grip` runs from flat to a fist. `clasp`,
 * from 0 to 1, closes the knuckles further, down onto whatever is under the fingers. */
void rp_fingers_close(const rp_skeleton *skeleton, const rp_rock *rock, rp_side side, float grip,
                      float clasp, rp_pose *bones);

/* From the wrist of a right hand whose fingers are opened right back. */
rp_vec3 rp_open_fingertip(const rp_skeleton *skeleton, int index);

#endif
