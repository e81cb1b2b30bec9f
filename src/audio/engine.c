#include "audio/engine.h"

static const float FIRINGS_PER_RPM = 1 / 120.0f;            /* Hz, for each cylinder */
static const float RPM_RATE = 60, LOAD_RATE = 25;           /* per second */
static const float START_RATE = 8, STALL_RATE = 2;          /* likewise */
static const float HEAT_RATE = 2, COOL_RATE = 1.3f;         /* likewise */
static const float SOFT_PUFF = 0.007f, HARD_PUFF = 0.0036f; /* seconds: coasting, and flat out */
static const float LIMITER_REVS = 0.985f, LIMITER_HZ = 14, LIMITER_CUTS = 0.4f;
static const float MOST_POPS = 14;     /* a second */
static const float POP_KEPT = 0.9985f; /* from one sample to the next */
static const float MOST_MISFIRES = 0.16f, CUT_PUFF = 0.15f;
static const float PIPE_ECHO = -0.4f, PIPE_DAMPING = 0.3f; /* an open end turns a wave over */
static const float OFFSET_RATE = 0.003f;                   /* a sample: takes out all under 23 Hz */
static const float CRACK_SECONDS = 0.0006f, CRACK_LEVEL = 1.8f;
static const float BUILDS_VARY = 0.1f;
static const float NARROWEST = 0.005f; /* of a phase */
static const float LEVEL = 0.3f;

typedef struct character {
    float lope;    /* how much stronger one bank is than the other */
    float uneven;  /* likewise for single cylinders */
    int pipe;      /* samples */
    float body_hz; /* the silencer's resonance */
    float bark_hz; /* the manifold's */
    float bark;
} character;

static const character TWIN = {0.25f, 0.1f, 230, 170, 900, 0.9f},
                       FOUR = {0.06f, 0.2f, 190, 310, 1500, 1.2f},
                       SIX = {0.12f, 0.12f, 270, 260, 1150, 1.2f},
                       EIGHT = {0.5f, 0.15f, 410, 190, 950, 1.1f},
                       TEN = {0.16f, 0.08f, 130, 620, 2500, 1.7f};

static const character *character_of(int cylinders)
{
    if (cylinders < 6)
        return cylinders < 4 ? &TWIN : &FOUR;
    if (cylinders < 10)
        return cylinders < 8 ? &SIX : &EIGHT;
    return &TEN;
}

/* A cross-plane V8 fires twice running into each bank, and that is its burble. */
static float bank_of(int cylinder, int cylinders)
{
    static const float CROSS_PLANE[8] = {1, -1, 1, 1, -1, 1, -1, -1};
    if (cylinders == 8)
        return CROSS_PLANE[cylinder];
    return cylinder % 2 ? -1 : 1;
}

static void fire(rp_engine_voice *voice, const rp_engine *engine, float hz, rp_random *random)
{
    const character *kind = character_of(engine->cylinders);
    voice->cylinder = (voice->cylinder + 1) % engine->cylinders;
    float own = rp_noise(engine->cylinders, voice->cylinder, 0);
    float revs = rp_min(voice->rpm / engine->max_rpm, 1);
    float strength =
        1 + kind->lope * rp_mix(1, 0.55f, revs) * bank_of(voice->cylinder, engine->cylinders) +
        (kind->uneven + 0.5f * engine->damage) * own;
    bool is_cut = (voice->limiter > 0 && voice->limiter < LIMITER_CUTS) ||
                  rp_random_chance(random, MOST_MISFIRES * engine->damage);
    voice->puff = rp_varied(random, is_cut ? CUT_PUFF : strength, rp_mix(0.2f, 0.07f, voice->load));
    voice->width = rp_clamp(rp_mix(SOFT_PUFF, HARD_PUFF, voice->load) * hz, NARROWEST, 1);
}

/* Everything that changes too slowly to need doing for each sample. */
static void follow(rp_engine_voice *voice, const rp_engine *engine, const rp_slice *slice)
{
    const float seconds = RP_SLICE_SECONDS;
    bool runs = engine->rpm > 0;
    if (voice->level == 0) { /* so that a grid of like cars is not in step */
        voice->rpm = engine->rpm;
        voice->phase = rp_random_range(slice->random, 0, 1);
        voice->cylinder = rp_random_below(slice->random, engine->cylinders);
        voice->build = rp_varied(slice->random, 1, BUILDS_VARY);
    }
    float tuning = voice->build * slice->pitch;
    voice->rpm = rp_mix(voice->rpm, engine->rpm, rp_ease(runs ? RPM_RATE : STALL_RATE, seconds));
    voice->load = rp_mix(voice->load, runs * engine->load, rp_ease(LOAD_RATE, seconds));
    float revs = voice->rpm / engine->max_rpm, work = voice->load * rp_min(revs, 1);
    voice->heat =
        rp_approach(voice->heat, work, (work > voice->heat ? HEAT_RATE : COOL_RATE) * seconds);
    bool is_limited = revs > LIMITER_REVS && voice->load > 0.5f;
    voice->limiter = is_limited ? fmodf(voice->limiter + LIMITER_HZ * tuning * seconds, 1) : 0;
    float unburnt = voice->heat * rp_smoothstep(0.3f, 0.05f, voice->load) +
                    0.15f * engine->damage * voice->load;
    if (runs && rp_random_chance(slice->random, MOST_POPS * unburnt * seconds)) {
        voice->pop = rp_random_range(slice->random, 4, 10);
        rp_filter_tune(&voice->bang, rp_random_range(slice->random, 350, 1100) * slice->pitch, 1);
    }
    const character *kind = character_of(engine->cylinders);
    rp_filter_tune(&voice->body, kind->body_hz * tuning, 1.5f);
    rp_filter_tune(&voice->bark, kind->bark_hz * tuning * rp_mix(0.8f, 1.15f, work), 1.1f);
}

/* From 0 up to 1 and back, with no corner at either end that could alias. */
static float puff_shape(float share)
{
    const float to_unit_peak = 45.56f;
    float rest = rp_max(1 - share, 0), fall = rest * rest;
    return to_unit_peak * share * share * fall * fall;
}

static void add_pop(rp_engine_voice *voice, const rp_slice *slice)
{
    const float faintest = 0.001f;
    for (int i = 0; i < RP_SLICE && voice->pop > faintest; i++) {
        rp_filter_feed(&voice->bang, voice->pop * slice->noise[i]);
        slice->samples[i] += LEVEL * voice->bang.low;
        voice->pop *= POP_KEPT;
    }
}

void rp_engine_render(rp_engine_voice *voice, const rp_engine *engine, const rp_slice *slice)
{
    if (engine->cylinders == 0 || (engine->rpm == 0 && voice->level == 0))
        return;
    float per_rpm = engine->cylinders * FIRINGS_PER_RPM * slice->pitch;
    float hz = (voice->level > 0 ? voice->rpm : engine->rpm) * per_rpm, level = voice->level;
    follow(voice, engine, slice);
    float revs = rp_min(voice->rpm / engine->max_rpm, 1);
    float wanted = engine->rpm > 0 ? rp_mix(0.55f, 1, voice->load) * rp_mix(0.6f, 1, revs) : 0;
    voice->level = rp_approach(level, wanted,
                               (engine->rpm > 0 ? START_RATE : STALL_RATE / 2) * RP_SLICE_SECONDS);

    const character *kind = character_of(engine->cylinders);
    float hz_step = (voice->rpm * per_rpm - hz) / RP_SLICE;
    float level_step = (voice->level - level) / RP_SLICE;
    float bark = kind->bark * rp_mix(0.35f, 1, voice->load), rasp = 0.22f + 0.6f * engine->damage;
    float per_crack = 1 / rp_clamp(CRACK_SECONDS * hz, NARROWEST, 1);
    for (int i = 0; i < RP_SLICE; i++, hz += hz_step, level += level_step) {
        voice->phase += hz / RP_SAMPLE_RATE;
        if (voice->phase >= 1 || voice->width == 0) {
            voice->phase -= floorf(voice->phase);
            fire(voice, engine, hz, slice->random);
        }
        float puff = voice->puff * puff_shape(voice->phase / voice->width);
        voice->offset += OFFSET_RATE * (puff - voice->offset);
        voice->pipe_at = voice->pipe_at + 1 < kind->pipe ? voice->pipe_at + 1 : 0;
        voice->returning += PIPE_DAMPING * (voice->pipe[voice->pipe_at] - voice->returning);
        float wave = puff - voice->offset + PIPE_ECHO * voice->returning;
        voice->pipe[voice->pipe_at] = wave;
        rp_filter_feed(&voice->body, wave);
        /* The crack of the valve as it opens brings out the higher orders. */
        float crack = CRACK_LEVEL * voice->puff * puff_shape(voice->phase * per_crack);
        rp_filter_feed(&voice->bark, crack + puff * rasp * slice->noise[i]);
        slice->samples[i] +=
            LEVEL * level * (0.8f * wave + voice->body.band + bark * voice->bark.band);
    }
    add_pop(voice, slice);
}
