/* Every noise is a buzz and a hiss, through two resonances of a mouth that opens and shuts. */
#include "voice.h"

#define MIDDLING_HEIGHT 0.75f /* m */

typedef struct recipe {
    float seconds, level;
    float hz, hz_rise; /* of the buzz at its ends, and how much higher it is at its peak */
    float hiss;        /* 0 to 1, against the buzz */
    float grit;        /* 0 to 1: the share of the hiss that comes as crackles */
    float low_hz, high_hz,
        opening;     /* the resonances, and the share by which the peak raises them */
    float bandwidth; /* Hz */
    float peak;      /* of the way through each pulse */
    int pulses;
} recipe;

static const recipe RECIPES[DOG_NOISE_COUNT] = {
    [DOG_NOISE_BARK] = {0.2f, 0.75f, 210, 260, 0.4f, 0, 420, 1050, 0.8f, 190, 0.17f, 1},
    [DOG_NOISE_WHINE] = {0.75f, 0.25f, 760, 420, 0.03f, 0, 900, 2100, 0.25f, 260, 0.4f, 2},
    [DOG_NOISE_PANT] = {0.28f, 0.07f, 0, 0, 1, 0, 900, 1900, 0.25f, 520, 0.35f, 2},
    [DOG_NOISE_CRUNCH] = {0.2f, 0.25f, 0, 0, 1, 0.9f, 700, 2600, 0.3f, 1100, 0.12f, 2},
    [DOG_NOISE_LAP] = {0.11f, 0.17f, 380, 620, 0.6f, 0.6f, 520, 1500, 1.1f, 240, 0.6f, 1},
    [DOG_NOISE_SNIFF] = {0.42f, 0.07f, 0, 0, 1, 0, 2200, 4200, 0.3f, 1200, 0.6f, 3},
};

typedef struct resonator {
    float last, before;
} resonator;

static float resonate(resonator *filter, float input, float hz, float bandwidth)
{
    float radius = 1 - RP_PI * bandwidth / RP_SAMPLE_RATE, angle = 2 * RP_PI * hz / RP_SAMPLE_RATE;
    float output =
        angle * input + 2 * radius * cosf(angle) * filter->last - radius * radius * filter->before;
    *filter = (resonator){output, filter->last};
    return output;
}

static int length_of(const recipe *sound)
{
    return rp_min_int((int)(sound->seconds * RP_SAMPLE_RATE), DOG_LONGEST_NOISE);
}

static void synthesise(float *values, const recipe *sound, rp_random *random)
{
    const float CRACKLE_CHANCE = 0.006f, CRACKLE_GAIN = 14, JITTER = 0.06f;
    int count = length_of(sound);
    float mouth = rp_random_range(random, 0.92f, 1.08f), phase = 0, wobble = 1;
    resonator low = {0}, high = {0};
    for (int i = 0; i < count; i++) {
        float along = fmodf((float)i / count * sound->pulses, 1);
        float swell = along < sound->peak ? rp_smoothstep(0, sound->peak, along)
                                          : rp_smoothstep(1, sound->peak, along);
        phase += wobble * mouth * (sound->hz + sound->hz_rise * swell) / RP_SAMPLE_RATE;
        if (phase >= 1) {
            phase -= 1;
            wobble = 1 + rp_random_range(random, -JITTER, JITTER) * (0.2f + 2 * sound->hiss);
        }
        float buzz = sound->hz > 0 ? 1 - 2 * phase : 0;
        float hiss = rp_random_range(random, -2, 2);
        hiss *= rp_random_chance(random, CRACKLE_CHANCE) ? 1 + CRACKLE_GAIN * sound->grit
                                                         : 1 - sound->grit;
        float source = swell * rp_mix(buzz, hiss, sound->hiss),
              open = mouth * (1 + sound->opening * swell);
        values[i] = resonate(&low, source, sound->low_hz * open, sound->bandwidth) +
                    0.7f * resonate(&high, source, sound->high_hz * open, 1.5f * sound->bandwidth);
    }
}

void dog_voice_make(dog_voice *voice)
{
    voice->random = rp_random_seeded(1, 1);
    for (int noise = 0; noise < DOG_NOISE_COUNT; noise++)
        for (int take = 0; take < DOG_TAKES; take++)
            synthesise(voice->takes[noise][take], &RECIPES[noise], &voice->random);
}

rp_sample dog_voice_sample(dog_voice *voice, dog_noise noise, float height)
{
    bool is_voiced = noise == DOG_NOISE_BARK || noise == DOG_NOISE_WHINE;
    return (rp_sample){.values = voice->takes[noise][rp_random_below(&voice->random, DOG_TAKES)],
                       .count = length_of(&RECIPES[noise]),
                       .level = RECIPES[noise].level,
                       .pitch = powf(MIDDLING_HEIGHT / height, is_voiced ? 1 : 0.4f)};
}
