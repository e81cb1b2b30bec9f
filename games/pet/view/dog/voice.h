/* The dog's noises, synthesised once for a middling dog and pitched by size. */
#ifndef PET_DOG_VOICE_H
#define PET_DOG_VOICE_H

#include "mover.h"

enum { DOG_TAKES = 2, DOG_LONGEST_NOISE = RP_SAMPLE_RATE * 3 / 4 };

typedef struct dog_voice {
    float takes[DOG_NOISE_COUNT][DOG_TAKES][DOG_LONGEST_NOISE];
    rp_random random;
} dog_voice;

void dog_voice_make(dog_voice *voice);
/* What to play for a dog of that height in metres. It points into the voice, and has no place. */
rp_sample dog_voice_sample(dog_voice *voice, dog_noise noise, float height);

#endif
