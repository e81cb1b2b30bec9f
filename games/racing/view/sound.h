/* What a race sounds like. */
#ifndef RACING_SOUND_H
#define RACING_SOUND_H

#include "../sim/racing.h"

#include <rumpus/sound.h>
#include <rumpus/view.h>

/* What was last heard, to tell when it changes. */
typedef struct racing_sound {
    float clock;
    rp_crowd crowd; /* dying away */
    struct racing_heard_car {
        int gear, combo;
        float shifting; /* s for which its throttle is still lifted */
    } cars[RP_MAX_SEATS];
} racing_sound;

/* sound.c */
void racing_sound_react(const rp_stage *stage, const rp_event *event);
void racing_sound_update(const rp_stage *stage);

/* sound_car.c: all that goes on for as long as a car does. */
rp_drone racing_car_drone(const rp_stage *stage, int seat);

#endif
