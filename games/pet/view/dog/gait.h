/* Footwork. A paw on the ground stays where it is in the world until its turn comes to step. */
#ifndef PET_DOG_GAIT_H
#define PET_DOG_GAIT_H

#include "posture.h"

typedef struct dog_paw {
    bool is_swinging;
    float swing;    /* 0 to 1 through a step */
    rp_vec3 world;  /* the point of the ground under it */
    rp_vec3 local;  /* the same in the ground's frame, with y as its lift */
    rp_vec3 lifted; /* `local` as the step began */
    rp_vec3 lead;   /* m ahead of its home that it lands */
    rp_vec3 drift;  /* m that the ground passes during a step */
    float yaw;      /* in the world */
    float rise;     /* m by which the terrain under it stands above the ground's plane */
    float tilt;     /* radians by which it is steeper */
    float curl;     /* 0 to 1: how far it is folded back */
} dog_paw;

typedef struct dog_gait {
    dog_paw paws[DOG_LEGS];
    float phase;                /* 0 to 1 through a stride */
    float moving, trot, gallop; /* 0 to 1 each */
    int footfalls;              /* so far */
} dog_gait;

typedef struct dog_footing {
    rp_pose ground;   /* under the middle of the dog, facing as it does and sloping with the land */
    float yaw, spin;  /* radians, and radians a second */
    rp_vec3 velocity; /* m/s in the ground's frame */
    rp_vec3 homes[DOG_LEGS]; /* where the paws belong in that frame */
    float leg;               /* m */
    dog_terrain terrain;
} dog_footing;

void dog_gait_place(dog_gait *gait, const dog_footing *footing);
void dog_gait_step(dog_gait *gait, const dog_footing *footing, float seconds);
/* What the stride does to the rest of the body. */
dog_posture dog_gait_sway(const dog_gait *gait, const dog_build *build);

#endif
