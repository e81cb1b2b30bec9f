/* Holds that have broken off, tumbling down the face. They change no result. */
#ifndef CLIMB_DEBRIS_H
#define CLIMB_DEBRIS_H

#include "scenery.h"

enum { CLIMB_MAX_DEBRIS = 12 };

typedef struct climb_fragment {
    rp_body body;
    int hold;
    rp_vec3 origin; /* of its lane */
} climb_fragment;

/* Zeroed, it is ready. The newest fragment replaces the oldest. */
typedef struct climb_debris {
    rp_physics *physics; /* made for the first fragment */
    climb_fragment fragments[CLIMB_MAX_DEBRIS];
    int dropped;
    float seconds_due, seconds_to_settle;
} climb_debris;

void climb_debris_drop(climb_debris *debris, const rp_wall *wall, int hold, rp_vec3 origin);
void climb_debris_draw(climb_debris *debris, const climb_scenery *scenery, rp_scene *scene,
                       float seconds);
void climb_debris_close(climb_debris *debris);

#endif
