/* How a dog holds itself for each action. Postures are blended as plain lists of numbers. */
#ifndef PET_DOG_POSTURE_H
#define PET_DOG_POSTURE_H

#include "build.h"
#include "dog.h"

/* Angles are radians, and all zero is standing as it was modelled. */
typedef struct dog_posture {
    float chest_drop, hips_drop; /* m */
    rp_vec3 shift;               /* m, of the whole trunk */
    float pitch, roll;
    float arch, bend, twist; /* of the spine: its back up, both ends to the left, its chest left */
    float neck_pitch, neck_yaw;
    float head_pitch, head_yaw, head_roll; /* against the ground */
    float distraction;                     /* 0 to 1: how much it ignores what it should look at */
    float jaw, tongue, lids, squint;       /* 0 to 1: open, out, shut, and smiling */
    float mouth_shut;                      /* 0 to 1: it does not pant */
    float worry;                           /* -1 to 1: the brows */
    float ears_back, ears_out;
    float tail_lift, tail_sweep, wag;
    float lifeless;             /* 0 to 1: stills its breath, tail and ears */
    float fore_flat, hind_flat; /* 0 to 1: its pasterns lie on the ground */
    float knees_out;
    rp_vec3 homes[DOG_LEGS]; /* m from where each paw stands to where it steps to */
    float loose[DOG_LEGS];   /* 0 to 1: a paw leaves the ground, and goes to its `reach` */
    rp_vec3 reach[DOG_LEGS]; /* in legs from its shoulder or hip, times `loose` */
} dog_posture;

typedef struct dog_moment {
    const dog_build *build;
    float seconds; /* since the action began */
    float climb;   /* radians of its flight above level */
} dog_moment;

/* Seconds from one to the next. */
#define DOG_BITE_PERIOD 0.42f
#define DOG_LAP_PERIOD 0.27f
#define DOG_BARK_PERIOD 0.55f

dog_posture dog_posture_for(dog_action action, const dog_moment *moment);
void dog_posture_add(dog_posture *sum, const dog_posture *part, float weight);

#endif
