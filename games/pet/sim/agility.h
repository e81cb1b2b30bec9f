/* The agility course: sending the dog over obstacles, its crossings, and the clock. */
#ifndef PET_AGILITY_H
#define PET_AGILITY_H

#include "play.h"

/* Whether the one run of the agility mode is over. */
bool pet_is_decided(const rp_setup *setup, const pet_state *state);
/* With the penalties. */
float pet_run_seconds(const pet_agility *agility);
/* The obstacle that the dog should be sent over next; past the last, the course's count. */
int pet_obstacle_due(const pet_agility *agility);
/* The dog's footing at so many metres from an obstacle's middle, along the course. A leap is as
 * high as a dog of that height needs. */
float pet_height_on(const pet_obstacle *obstacle, float along, float tilt, float dog_height);

void pet_agility_reset(const pet_play *play);
/* An owner points at one: it takes the place of any that the dog has yet to start. */
void pet_send_over(pet_play *play, int seat, int obstacle);
/* The dog finishes a crossing, and forgets the rest. */
void pet_call_off_obstacles(const pet_play *play);

/* Before the dog thinks. */
void pet_agility_step(pet_play *play);
/* While it has been sent over one, at that share of its speed. Crossing, it is moved from here. */
pet_deed pet_agility_drive(const pet_play *play, rp_thought *thought, float pace);

#endif
