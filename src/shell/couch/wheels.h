/* Steering wheels: their file, their set-up, and their force. */
#ifndef RP_SHELL_WHEELS_H
#define RP_SHELL_WHEELS_H

#include "platform/calibration.h"

typedef struct rp_shell rp_shell;

typedef struct rp_wheels {
    rp_calibration calibration;
    rp_profile profile;        /* that it ended with; it has no model if nothing was found */
    int settings_tab;          /* to go back to; -1 if the set-up was not opened from there */
    float driven_for;          /* seconds since a menu was last up */
    bool has_advised;          /* of a wheel that is not set up */
    const rp_controls *advice; /* the prompts of that toast, until a menu takes its button */
} rp_wheels;

/* Reads wheels.json, once the devices are open. */
void rp_wheels_load(rp_shell *shell);
/* Puts a profile into effect, and saves it. */
void rp_wheels_keep(rp_shell *shell, const rp_profile *profile);
/* Opens the set-up screen over the one in front. */
void rp_wheels_set_up(rp_shell *shell);
/* Once a frame, after the session has advanced. */
void rp_wheels_push(rp_shell *shell, float seconds);

#endif
