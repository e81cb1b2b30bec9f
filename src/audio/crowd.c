#include "audio/crowd.h"

#include <string.h>

static const float RISE_RATE = 7, FALL_RATE = 2.5f; /* of each level, per second */
static const float VOICE_LEVEL = 0.55f, CLAP_LEVEL = 1.1f;
static const float LOWEST_VOICE = 130, HIGHEST_VOICE = 390; /* Hz */
static const float CLAP_SECONDS = 0.007f;                   /* a time constant */

/* A gasp is "ooh", and a roar "aah". */
static const struct {
    float gasp_hz, roar_hz, q, level;
} FORMANTS[RP_FORMANTS] = {{360, 760, 2.5f, 1}, {780, 1250, 3, 0.6f}, {2200, 2650, 3, 0.16f}};

static float glide(float level, float wanted, float seconds)
{
    return rp_approach(level, wanted, (wanted > level ? RISE_RATE : FALL_RATE) * seconds);
}

/* A few buzzing throats stand out of the hiss of all the others. */
static void shout(rp_onlookers *self, int side, float frames[RP_SLICE][2])
{
    float force = rp_max(self->now.roar, self->now.gasp);
    float openness = self->now.roar / (self->now.roar + 2 * self->now.gasp);
    float time = (float)self->time, level = force * (1 + 0.2f * rp_noise(side, 1.3f * time, 0));
    float pitches[RP_SHOUTERS], strengths[RP_SHOUTERS];
    for (int who = side; who < RP_SHOUTERS; who += 2) {
        pitches[who] = rp_mix(LOWEST_VOICE, HIGHEST_VOICE, who / (RP_SHOUTERS - 1.0f)) *
                       (0.8f + 0.35f * force + 0.16f * rp_noise(who, 2.1f * time, 1));
        strengths[who] = 0.25f * rp_smoothstep(-0.6f, 0.7f, rp_noise(who, 1.7f * time, 2));
    }
    for (int i = 0; i < RP_FORMANTS; i++)
        rp_filter_tune(&self->mouths[side][i],
                       rp_mix(FORMANTS[i].gasp_hz, FORMANTS[i].roar_hz, openness), FORMANTS[i].q);
    rp_filter_tune(&self->distance[side], rp_mix(1400, 3600, self->now.roar), RP_FLAT_Q);
    for (int frame = 0; frame < RP_SLICE; frame++) {
        float breath = rp_white_noise(&self->random), voice = 0;
        for (int who = side; who < RP_SHOUTERS; who += 2) {
            self->phases[who] = rp_phase_after(self->phases[who], pitches[who]);
            breath += strengths[who] * (2 * self->phases[who] - 1);
        }
        for (int i = 0; i < RP_FORMANTS; i++) {
            rp_filter_feed(&self->mouths[side][i], breath);
            voice += FORMANTS[i].level * self->mouths[side][i].band;
        }
        rp_filter_feed(&self->distance[side], voice);
        frames[frame][side] += VOICE_LEVEL * level * self->distance[side].low;
    }
}

/* Each clapper stands for many hands: no two of its claps are alike. */
static void clap(rp_onlookers *self, int who, float frames[RP_SLICE][2])
{
    struct rp_clapper *clapper = &self->clappers[who];
    float kept = expf(-1 / (CLAP_SECONDS * RP_SAMPLE_RATE)), right = (who + 0.5f) / RP_CLAPPERS;
    for (int frame = 0; frame < RP_SLICE; frame++) {
        if (--clapper->wait < 0) {
            clapper->wait = rp_samples_in(rp_random_range(&self->random, 0.03f, 0.14f));
            clapper->level = rp_random_range(&self->random, 0.25f, 1);
            rp_filter_tune(&clapper->hands, rp_random_range(&self->random, 800, 2400), 2.5f);
        }
        rp_filter_feed(&clapper->hands, clapper->level * rp_white_noise(&self->random));
        clapper->level *= kept;
        float sample = CLAP_LEVEL * self->now.applause * clapper->hands.band;
        frames[frame][0] += sample * (1 - right);
        frames[frame][1] += sample * right;
    }
}

static void render_slice(rp_onlookers *onlookers, float frames[RP_SLICE][2])
{
    float seconds = RP_SLICE_SECONDS;
    rp_crowd *now = &onlookers->now;
    *now = (rp_crowd){glide(now->roar, onlookers->wanted.roar, seconds),
                      glide(now->gasp, onlookers->wanted.gasp, seconds),
                      glide(now->applause, onlookers->wanted.applause, seconds)};
    for (int side = 0; side < 2 && now->roar + now->gasp > 0; side++)
        shout(onlookers, side, frames);
    for (int who = 0; who < RP_CLAPPERS && now->applause > 0; who++)
        clap(onlookers, who, frames);
    onlookers->time += seconds;
}

void rp_onlookers_render(rp_onlookers *onlookers, float frames[RP_AMBIENCE_BLOCK][2])
{
    memset(frames, 0, RP_AMBIENCE_BLOCK * sizeof frames[0]);
    for (int first = 0; first < RP_AMBIENCE_BLOCK; first += RP_SLICE)
        render_slice(onlookers, frames + first);
}
