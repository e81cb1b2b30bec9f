/* What a race sounds and feels like. The engine adds the countdown, footsteps and breath. */
#ifndef CLIMB_SOUNDS_H
#define CLIMB_SOUNDS_H

#include <rumpus/sound.h>
#include <rumpus/view.h>

typedef struct climb_sounds {
    float rush[RP_SAMPLE_RATE]; /* of air, past a falling climber or rock */
} climb_sounds;

void climb_sounds_open(climb_sounds *sounds);
void climb_sounds_react(const rp_stage *stage, const rp_event *event);
void climb_sounds_update(const climb_sounds *sounds, const rp_stage *stage); /* once a frame */

#endif
