#include "audio/ambience.h"

#include "audio/filter.h"
#include "rumpus/memory.h"
#include <string.h>

/* Whatever drifts is moved once a slice, by too little to hear. */
enum { SINGERS = 4, TALKERS = 10 };
static const float GLIDE_RATE = 1.5f; /* of a layer's level, per second */
static const float WIND_LEVEL = 0.55f, CROWD_LEVEL = 0.22f, WATER_LEVEL = 0.17f;

typedef struct range {
    float low, high;
} range;

/* Every song is drawn afresh from these. Times are in seconds. */
typedef struct species {
    float level;
    range hz, slide; /* a note's pitch, and the share of it by which it glides */
    range note, gap, notes, rest;
    float wander; /* of the pitch, from one note to the next */
    float warble;
    bool roams; /* sings each song from a new place */
} species;

static const species BIRD = {0.11f,           {2200, 4400}, {-0.35f, 0.35f}, {0.045f, 0.2f},
                             {0.025f, 0.11f}, {2, 8},       {2.5f, 13},      0.1f,
                             0.035f,          true};
static const species CRICKET = {0.05f,
                                {3900, 5000},
                                {-0.03f, -0.01f},
                                {0.016f, 0.02f},
                                {0.012f, 0.015f},
                                {3, 5},
                                {0.25f, 0.7f},
                                0.002f,
                                0,
                                false};

typedef struct singer {
    float hz, slide, note, gap, warble_hz; /* of this song */
    float gains[2];
    int notes_left;
    float time; /* into the note; negative before it */
    float phase;
} singer;

typedef struct talker {
    rp_filter mouth;
    float phase;
} talker;

struct rp_ambience {
    rp_random random;
    uint32_t seed;
    double time;
    float levels[RP_LAYERS];
    rp_filter roar[2], whistle[2], leaves[2], waves[2];
    singer birds[SINGERS], crickets[SINGERS];
    talker talkers[TALKERS];
    rp_filter distance[2]; /* dulls the crowd */
};

rp_ambience *rp_ambience_create(unsigned seed)
{
    rp_ambience *ambience = rp_alloc(1, sizeof *ambience);
    ambience->seed = seed;
    ambience->random = rp_random_seeded(seed, 0);
    return ambience;
}

/* From -1 to 1, turning about `rate` times a second. Strands that are a whole number apart have
 * nothing in common. */
static float drift(const rp_ambience *ambience, float strand, float rate)
{
    return rp_noise(ambience->seed, (float)(ambience->time * rate), strand);
}

/* From -1 on the left to 1 on the right, at constant power. */
static void pan(float gains[2], float side, float level)
{
    float angle = (side + 1) * RP_PI / 4;
    gains[0] = level * cosf(angle);
    gains[1] = level * sinf(angle);
}

/* A gust is louder and brighter, whistles, and stirs the leaves. It reaches one ear first. */
static void blow(rp_ambience *ambience, float frames[RP_SLICE][2])
{
    float wind = ambience->levels[RP_LAYER_WIND];
    for (int side = 0; side < 2; side++) {
        float gust = 0.5f + 0.36f * drift(ambience, 0.2f * side, 0.19f) +
                     0.14f * drift(ambience, 2 + 0.4f * side, 0.83f);
        float level = WIND_LEVEL * wind * rp_mix(0.3f, 1, gust), force = gust * rp_min(wind, 1);
        rp_filter *roar = &ambience->roar[side], *whistle = &ambience->whistle[side],
                  *leaves = &ambience->leaves[side];
        rp_filter_tune(roar, rp_mix(170, 420, gust) + 300 * force, 0.6f);
        rp_filter_tune(whistle, rp_mix(420, 980, gust), 14);
        rp_filter_tune(leaves, 3200, 1);
        for (int i = 0; i < RP_SLICE; i++) {
            float noise = rp_white_noise(&ambience->random);
            rp_filter_feed(roar, noise);
            rp_filter_feed(whistle, noise);
            rp_filter_feed(leaves, noise);
            frames[i][side] += level * (roar->low + 0.9f * force * whistle->band +
                                        0.035f * gust * gust * leaves->band);
        }
    }
}

/* Small waves against a quay: each is brighter as it breaks. */
static void lap(rp_ambience *ambience, float frames[RP_SLICE][2])
{
    const int first_strand = -8;
    for (int side = 0; side < 2; side++) {
        float swell = rp_smoothstep(-0.7f, 0.9f, drift(ambience, first_strand + 0.5f * side, 0.7f));
        float ripple = drift(ambience, first_strand + 2 + side, 11);
        float level = WATER_LEVEL * ambience->levels[RP_LAYER_WATER] * rp_mix(0.2f, 1, swell);
        rp_filter *wave = &ambience->waves[side];
        rp_filter_tune(wave, rp_mix(300, 950, swell) * (1 + 0.4f * ripple), 2.5f);
        for (int i = 0; i < RP_SLICE; i++) {
            rp_filter_feed(wave, rp_white_noise(&ambience->random));
            frames[i][side] += level * wave->low;
        }
    }
}

static float draw_from(rp_random *random, range from)
{
    return rp_random_range(random, from.low, from.high);
}

static void begin_song(singer *self, const species *kind, rp_random *random)
{
    bool is_first = self->hz == 0;
    if (is_first || kind->roams) {
        float side = rp_white_noise(random);
        pan(self->gains, side, kind->level * rp_random_range(random, 0.25f, 1));
        self->hz = draw_from(random, kind->hz);
    }
    self->slide = draw_from(random, kind->slide);
    self->note = draw_from(random, kind->note);
    self->gap = draw_from(random, kind->gap);
    self->warble_hz = rp_random_range(random, 18, 60);
    self->notes_left = (int)draw_from(random, kind->notes);
    self->time = -draw_from(random, kind->rest) + (is_first ? kind->rest.low * 0.9f : 0);
}

static void begin_note(singer *self, const species *kind, rp_random *random)
{
    if (--self->notes_left <= 0) {
        begin_song(self, kind, random);
        return;
    }
    self->hz = rp_clamp(rp_varied(random, self->hz, kind->wander), kind->hz.low, kind->hz.high);
    self->time = -rp_varied(random, self->gap, 0.15f);
}

static void sing(singer *self, const species *kind, float level, rp_random *random,
                 float frames[RP_SLICE][2])
{
    for (int i = 0; i < RP_SLICE; i++) {
        self->time += 1.0f / RP_SAMPLE_RATE;
        if (self->time >= self->note)
            begin_note(self, kind, random);
        if (self->time < 0)
            continue;
        float share = self->time / self->note, swell = 4 * share * (1 - share);
        float warble = kind->warble * sinf(2 * RP_PI * self->warble_hz * self->time);
        self->phase = rp_phase_after(self->phase, self->hz * (1 + self->slide * share + warble));
        float sample = level * swell * swell * sinf(2 * RP_PI * self->phase);
        frames[i][0] += sample * self->gains[0];
        frames[i][1] += sample * self->gains[1];
    }
}

/* Each talker is a breathy buzz, shaped into vowels and cut into syllables. */
static void murmur(rp_ambience *ambience, float frames[RP_SLICE][2])
{
    const int first_strand = 4, strands = 3;
    float swell =
        CROWD_LEVEL * ambience->levels[RP_LAYER_CROWD] * (1 + 0.3f * drift(ambience, -1, 0.15f));
    float voices[RP_SLICE][2] = {{0}};
    for (int who = 0; who < TALKERS; who++) {
        talker *self = &ambience->talkers[who];
        int strand = first_strand + strands * who;
        float share = who / (TALKERS - 1.0f), pace = rp_mix(3.5f, 5.5f, share), gains[2];
        float hz = rp_mix(100, 240, share) * (1 + 0.2f * drift(ambience, strand, 0.4f * pace));
        pan(gains, sinf(who * 2.4f),
            swell * rp_smoothstep(-0.5f, 0.9f, drift(ambience, strand + 1, pace)));
        rp_filter_tune(&self->mouth, 750 * exp2f(drift(ambience, strand + 2, pace)), 2);
        for (int i = 0; i < RP_SLICE; i++) {
            self->phase = rp_phase_after(self->phase, hz);
            rp_filter_feed(&self->mouth, self->phase - 0.5f + rp_white_noise(&ambience->random));
            voices[i][0] += self->mouth.band * gains[0];
            voices[i][1] += self->mouth.band * gains[1];
        }
    }
    for (int side = 0; side < 2; side++) {
        rp_filter_tune(&ambience->distance[side], 1600, RP_FLAT_Q);
        for (int i = 0; i < RP_SLICE; i++) {
            rp_filter_feed(&ambience->distance[side], voices[i][side]);
            frames[i][side] += ambience->distance[side].low;
        }
    }
}

static void render_slice(rp_ambience *ambience, float frames[RP_SLICE][2])
{
    const float *levels = ambience->levels;
    if (levels[RP_LAYER_WIND] > 0)
        blow(ambience, frames);
    for (int i = 0; i < SINGERS && levels[RP_LAYER_BIRDS] > 0; i++)
        sing(&ambience->birds[i], &BIRD, levels[RP_LAYER_BIRDS], &ambience->random, frames);
    for (int i = 0; i < SINGERS && levels[RP_LAYER_CRICKETS] > 0; i++)
        sing(&ambience->crickets[i], &CRICKET, levels[RP_LAYER_CRICKETS], &ambience->random,
             frames);
    if (levels[RP_LAYER_CROWD] > 0)
        murmur(ambience, frames);
    if (levels[RP_LAYER_WATER] > 0)
        lap(ambience, frames);
    ambience->time += RP_SLICE_SECONDS;
}

void rp_ambience_render(rp_ambience *ambience, const float levels[RP_LAYERS],
                        float frames[RP_AMBIENCE_BLOCK][2])
{
    memset(frames, 0, RP_AMBIENCE_BLOCK * sizeof frames[0]);
    for (int first = 0; first < RP_AMBIENCE_BLOCK; first += RP_SLICE) {
        for (int layer = 0; layer < RP_LAYERS; layer++)
            ambience->levels[layer] =
                rp_approach(ambience->levels[layer], levels[layer], GLIDE_RATE * RP_SLICE_SECONDS);
        render_slice(ambience, frames + first);
    }
}
