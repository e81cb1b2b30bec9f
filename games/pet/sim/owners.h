/* The owners: walking, throwing, and looking after the dog. */
#ifndef PET_OWNERS_H
#define PET_OWNERS_H

#include "play.h"

#define PET_THROW_TICKS 40 /* the toy leaves the hand two fifths of the way through */

/* What the tend button would do. */
typedef enum pet_chore_kind { PET_CHORE_PAT, PET_CHORE_FILL, PET_CHORE_CLEAN } pet_chore_kind;

typedef struct pet_chore {
    pet_chore_kind kind;
    int which; /* bowl or poo */
    rp_vec3 position;
} pet_chore;

pet_chore pet_chore_at(const pet_state *state, const pet_garden *garden, rp_vec3 feet);
rp_vec3 pet_bowl_place(const pet_garden *garden, pet_bowl bowl);

pet_look pet_look_of(float yaw, float pitch);
float pet_look_yaw(pet_look look);
/* What an owner's camera swings round: over the right shoulder, so that they hide nothing. */
rp_vec3 pet_pivot_of(rp_vec3 feet, float yaw);
int pet_gesture_ticks(pet_gesture gesture);

void pet_owner_place(const pet_play *play, int seat, rp_vec3 feet, float yaw);
/* It does not cut short a throw or a pat. */
void pet_owner_gesture(const pet_play *play, int seat, pet_gesture gesture, rp_vec3 at);
void pet_owner_step(pet_play *play, int seat, const pet_input *input);

#endif
