/* Finding the axes of a wheel and its pedals, each by what moves when it is asked for. */
#ifndef RP_PLATFORM_CALIBRATION_H
#define RP_PLATFORM_CALIBRATION_H

#include "platform/joysticks.h"

/* What one axis has done in the step in hand. */
typedef struct rp_sweep {
    bool is_begun;
    int moves;               /* by more than noise */
    float start, first_away; /* where it was, and the first that it reported away from there */
    float least, most;
    float settled, still_for; /* where it has stayed, and for how many seconds */
} rp_sweep;

typedef struct rp_finding {
    int plug;         /* among the joysticks */
    rp_travel travel; /* its axis is 0 if the step was skipped */
} rp_finding;

/* Start with it zeroed. */
typedef struct rp_calibration {
    rp_wheel_duty step; /* RP_DUTIES once it is over */
    rp_finding found[RP_DUTIES];
    rp_sweep sweeps[RP_MAX_JOYSTICKS][RP_MAX_AXES];
} rp_calibration;

/* Once a frame. A step ends when its axis has settled, or at once if `is_confirmed` and one has
 * moved. True if it ended. */
bool rp_calibration_update(rp_calibration *calibration, const rp_joysticks *joysticks,
                           float seconds, bool is_confirmed);
void rp_calibration_skip(rp_calibration *calibration);

/* For a bar, 0 to 1: how far that duty's axis is on, or the likeliest one in the step in hand. */
float rp_calibration_level(const rp_calibration *calibration, const rp_joysticks *joysticks,
                           rp_wheel_duty duty);
/* Whether the step in hand has seen an axis move. */
bool rp_calibration_has_lead(const rp_calibration *calibration);

/* For the plug that steers, or else for `owner`. False if nothing was found. */
bool rp_calibration_profile(const rp_calibration *calibration, const rp_joysticks *joysticks,
                            const rp_joystick *owner, rp_profile *profile);

#endif
