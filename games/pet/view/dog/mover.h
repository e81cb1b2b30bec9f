/* A dog's motion through time, with nothing to draw. */
#ifndef PET_DOG_MOVER_H
#define PET_DOG_MOVER_H

#include "rig.h"
#include <rumpus/random.h>

typedef struct dog_spring {
    float value, speed;
} dog_spring;

typedef enum dog_noise {
    DOG_NOISE_BARK,
    DOG_NOISE_WHINE,
    DOG_NOISE_PANT,
    DOG_NOISE_CRUNCH,
    DOG_NOISE_LAP,
    DOG_NOISE_SNIFF,
    DOG_NOISE_COUNT
} dog_noise;

/* All zero but for its build is ready: its first move places it. */
typedef struct dog_mover {
    dog_build build;
    bool is_placed;
    dog_motion motion; /* the last that it was given */
    dog_footing footing;
    dog_gait gait;
    dog_posture posture;
    dog_stirring stirring;
    dog_skeleton skeleton;
    unsigned noises; /* a bit for each that is due; whoever plays them clears it */

    rp_random random;
    dog_spring weights[DOG_ACTION_COUNT];
    float clocks[DOG_ACTION_COUNT]; /* seconds into each */
    dog_spring yaw, slope, climb, turn;
    dog_spring happiness, excitement, tiredness, illness, carrying, panting;
    dog_spring gaze_yaw, gaze_pitch, tilt, bark;
    rp_vec3 velocity;
    float exertion;     /* 0 to 1 */
    float breath_phase; /* 0 to 1 */
    float blink_clock;  /* seconds; it blinks as this passes 0 */
    float whim_left;    /* seconds until it next glances about or tilts its head */
    float whim_yaw, whim_tilt;
    float bark_left; /* seconds of open mouth */
    rp_vec3 head, head_velocity, ear_lag, ear_speed;
} dog_mover;

void dog_move(dog_mover *mover, const dog_motion *motion, float seconds);
void dog_mover_bark(dog_mover *mover);
/* Takes a point of the model to the world, as a bone moves it. */
rp_pose dog_bone_pose(const dog_mover *mover, int bone);

#endif
