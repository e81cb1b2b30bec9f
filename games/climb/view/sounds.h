/* What a race sounds and feels like. */
#ifndef CLIMB_SOUNDS_H
#define CLIMB_SOUNDS_H

#include "../sim/climb.h"
#include <rumpus/view.h>

/* Zeroed, it is ready. */
typedef struct climb_sounds {
    float strides[CLIMB_MAX_RACERS];
} climb_sounds;

void climb_sounds_react(climb_sounds *sounds, const rp_stage *stage, const rp_event *event);
/* Once a frame, after the people have been drawn. */
void climb_sounds_update(climb_sounds *sounds, const rp_stage *stage);

#endif
