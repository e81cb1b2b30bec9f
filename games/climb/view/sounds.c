#include "sounds.h"

void climb_sounds_react(climb_sounds *sounds, const rp_stage *stage, const rp_event *event)
{
    (void)sounds;
    (void)stage;
    (void)event;
}
void climb_sounds_update(climb_sounds *sounds, const rp_stage *stage)
{
    (void)sounds;
    (void)stage;
}
