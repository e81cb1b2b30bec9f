#include "audio/synth.h"

#include "audio/materials.h"
#include "rumpus/memory.h"

static const float TONE_VARIES = 0.002f; /* too little to be out of tune */
static const float NEAREST_PING_HZ = 2400, FARTHEST_PING_HZ = 500;
static const float PING_WALL_SECONDS = 0.09f, PING_OPEN_SECONDS = 0.18f;

static const struct tone {
    float level;
    rp_tone_note notes[2];
} TONES[] = {
    [RP_TONE_FOCUS] = {0.35f, {{.seconds = 0.035f, .hz = 1320}}},
    [RP_TONE_TICK] = {0.3f, {{.seconds = 0.012f, .hz = 2000}}},
    [RP_TONE_ACTIVATE] = {0.5f, {{0, 0.045f, .hz = 880}, {0.05f, 0.06f, .hz = 1320}}},
    [RP_TONE_BACK] = {0.5f, {{0, 0.045f, .hz = 1320}, {0.05f, 0.06f, .hz = 880}}},
    [RP_TONE_TOGGLE_ON] = {0.45f, {{.seconds = 0.08f, .hz = 660, .end_hz = 990}}},
    [RP_TONE_TOGGLE_OFF] = {0.45f, {{.seconds = 0.08f, .hz = 990, .end_hz = 660}}},
    [RP_TONE_ERROR] = {0.5f, {{0, 0.07f, 220, .buzzes = true}, {0.1f, 0.07f, 220, .buzzes = true}}},
};

/* One sound in the making. */
typedef struct making {
    rp_wave *wave;
    const rp_recipe *recipe;
    rp_random *random;
    float pitch; /* multiplies every frequency */
} making;

/* `damping` shortens the ring, as whatever stays pressed against it does. */
static void strike(const making *now, rp_material material, float start, float level, float damping)
{
    const rp_resonance *timbre = rp_resonance_of(material);
    float intensity = now->recipe->intensity, mode_level = level;
    for (int i = 0; i < RP_MAX_MODES && timbre->ratios[i] > 0; i++) {
        rp_wave_add_ring(now->wave,
                         (rp_struck_sine){start, mode_level,
                                          timbre->hz * timbre->ratios[i] * now->pitch,
                                          timbre->ring / (damping * (1 + timbre->tilt * i))});
        mode_level *= timbre->brightness * rp_mix(0.6f, 1, intensity);
    }
    rp_wave_add_burst(now->wave,
                      (rp_burst){start, level * timbre->noise,
                                 timbre->cutoff * rp_mix(0.5f, 1, intensity),
                                 timbre->noise_seconds},
                      now->random);
}

/* The hiss's frequencies are given before the pitch, and its start after the delay. */
static void blow(const making *now, rp_hiss hiss)
{
    hiss.start += now->recipe->delay;
    hiss.hz *= now->pitch;
    hiss.end_hz *= now->pitch;
    rp_wave_add_hiss(now->wave, hiss, now->random);
}

static void make_impact(const making *now)
{
    const rp_recipe *recipe = now->recipe;
    strike(now, recipe->material, recipe->delay, 1, 1);
    if (recipe->against != RP_MATERIAL_DEFAULT)
        strike(now, recipe->against, recipe->delay, 1, 1);
}

/* Short rings at random pitches, which thin out and fade over that many seconds. */
static void scatter(const making *now, int count, float seconds, rp_struck_sine lowest,
                    float octaves)
{
    for (int i = 0; i < count; i++) {
        float late = rp_random_range(now->random, 0, 1);
        float hz = lowest.hz * exp2f(rp_random_range(now->random, 0, octaves));
        rp_wave_add_ring(now->wave,
                         (rp_struck_sine){now->recipe->delay + lowest.start + late * late * seconds,
                                          lowest.level * rp_mix(1, 0.2f, late), hz * now->pitch,
                                          rp_varied(now->random, lowest.seconds, 0.5f)});
    }
}

/* The thump of the whole body, what it struck, panels that buckle one by one, and falling bits. */
static void make_crash(const making *now)
{
    const float pressed = 3;
    const rp_recipe *recipe = now->recipe;
    float force = recipe->intensity, seconds = rp_mix(0.08f, 0.45f, force);
    float give = 1 - 0.7f * rp_resonance_of(recipe->material)->grit; /* soft ground spares panels */
    scatter(now, 2, 0.02f, (rp_struck_sine){0, 0.9f, 52, 0.15f + seconds / 2}, 0.8f);
    strike(now, recipe->material, recipe->delay, 0.8f, pressed);
    scatter(now, 4 + (int)(14 * force), seconds, (rp_struck_sine){0, 0.4f * give, 170, 0.11f},
            3.4f);
    blow(now, (rp_hiss){0, 2.2f * give, 1.3f * seconds, rp_mix(900, 2400, force), 600, .q = 0.7f,
                        .crest = 0.04f, .grit = 1});
    scatter(now, (int)(8 * force), 0.6f, (rp_struck_sine){seconds / 2, 0.09f, 1100, 0.07f}, 2);
}

static void make_shatter(const making *now)
{
    blow(now, (rp_hiss){0, 1.2f, 0.2f, 6000, 4000, .q = 0.8f, .crest = 0.03f, .grit = 1});
    scatter(now, 26, 0.7f, (rp_struck_sine){0, 0.4f, 2600, 0.08f}, 1.9f);
}

static void make_burst(const making *now)
{
    float bang = now->recipe->intensity * now->recipe->intensity;
    rp_wave_add_burst(now->wave, (rp_burst){0, 2 * bang, 2600, 0.014f}, now->random);
    scatter(now, 2, 0.005f, (rp_struck_sine){0, 0.7f * bang, 75, 0.16f}, 0.7f);
    blow(now, (rp_hiss){0, 0.4f, 0.8f, 4500, 2200, .q = 1.2f, .crest = 0.05f, .grit = 0.3f});
}

/* A sole's thud, the ground under the heel and then under the toes, and whatever crunches. */
static void make_step(const making *now)
{
    const float sole_damping = 2.5f;
    const rp_recipe *recipe = now->recipe;
    const rp_resonance *ground = rp_resonance_of(recipe->material);
    float roll = rp_varied(now->random, rp_mix(0.07f, 0.025f, recipe->intensity), 0.25f);
    float toes = rp_varied(now->random, 0.4f, 0.4f), crunch_hz = ground->cutoff * 0.4f + 1200;
    strike(now, RP_MATERIAL_RUBBER, recipe->delay, 0.5f, 1);
    strike(now, recipe->material, recipe->delay, 0.8f, sole_damping);
    strike(now, recipe->material, recipe->delay + roll, toes, sole_damping);
    blow(now, (rp_hiss){0, 0.7f * ground->grit, roll + 0.09f, crunch_hz, 0.7f * crunch_hz,
                        .q = 0.8f, .crest = 0.2f, .grit = 0.9f});
}

static void make_scrape(const making *now)
{
    const rp_resonance *on = rp_resonance_of(now->recipe->material);
    float seconds = now->recipe->seconds, hz = on->cutoff * 0.45f;
    blow(now, (rp_hiss){0, 1, seconds, hz, 0.6f * hz, .q = 0.9f, .crest = 0.15f, .grit = on->grit});
    blow(now, (rp_hiss){0, 1, seconds, 2 * on->hz, on->hz, .q = 2, .crest = 0.15f, .grit = 1});
}

/* Air that rises in pitch as the body gathers speed, and falls as it passes. */
static void make_whoosh(const making *now)
{
    float seconds = now->recipe->seconds, top = rp_mix(700, 1500, now->recipe->intensity);
    blow(now, (rp_hiss){0, 1, 0.55f * seconds, 250, top, .q = 1.6f, .crest = 0.7f});
    blow(now, (rp_hiss){0.2f * seconds, 1, 0.8f * seconds, top, 300, .q = 1.6f, .crest = 0.25f});
}

/* Noise through the resonances of an open mouth: "hee" on the way in, and "haa" on the way out. */
static void make_breath(const making *now)
{
    static const rp_hiss in[] = {{.level = 0.5f, .hz = 480, .end_hz = 560, .q = 3},
                                 {.level = 1, .hz = 1650, .end_hz = 1900, .q = 5},
                                 {.level = 0.5f, .hz = 2700, .end_hz = 2900, .q = 5}};
    static const rp_hiss out[] = {{.level = 1, .hz = 760, .end_hz = 620, .q = 4},
                                  {.level = 0.7f, .hz = 1250, .end_hz = 1100, .q = 5},
                                  {.level = 0.2f, .hz = 2550, .end_hz = 2450, .q = 5}};
    bool inwards = now->recipe->kind == RP_SOUND_BREATH_IN;
    for (int i = 0; i < RP_COUNT(in); i++) {
        rp_hiss formant = inwards ? in[i] : out[i];
        formant.seconds = now->recipe->seconds;
        formant.crest = inwards ? 0.6f : 0.18f;
        formant.grit = 0.35f * now->recipe->intensity; /* a rasp */
        blow(now, formant);
    }
}

static void make_wall_ping(const making *now)
{
    float hz = FARTHEST_PING_HZ * powf(NEAREST_PING_HZ / FARTHEST_PING_HZ, now->recipe->intensity);
    rp_wave_add_note(now->wave,
                     (rp_tone_note){now->recipe->delay, PING_WALL_SECONDS, .hz = hz * now->pitch});
}

static void make_open_ping(const making *now)
{
    blow(now, (rp_hiss){0, 1, PING_OPEN_SECONDS, 900, 700, .q = RP_FLAT_Q, .crest = 0.3f});
}

static void make_tone(const making *now)
{
    const struct tone *tone = &TONES[now->recipe->tone];
    for (int i = 0; i < RP_COUNT(tone->notes) && tone->notes[i].hz > 0; i++) {
        rp_tone_note note = tone->notes[i];
        note.start += now->recipe->delay;
        note.hz *= now->pitch;
        note.end_hz *= now->pitch;
        rp_wave_add_note(now->wave, note);
    }
}

static void make_tune(const making *now)
{
    const float overlap = 1.3f, last_rings = 3;
    const rp_tune *tune = &now->recipe->tune;
    for (int i = 0; i < RP_COUNT(tune->hz) && tune->hz[i] > 0; i++) {
        bool is_last = i + 1 == RP_COUNT(tune->hz) || tune->hz[i + 1] == 0;
        rp_wave_add_note(now->wave,
                         (rp_tone_note){i * tune->seconds,
                                        tune->seconds * (is_last ? last_rings : overlap),
                                        tune->hz[i] * now->pitch, .buzzes = tune->buzzes});
    }
}

static void make_sample(const making *now)
{
    rp_wave_add_values(now->wave, now->recipe->values, now->recipe->count);
}

static void make_loop(const making *now)
{
    rp_wave_add_loop(now->wave, now->recipe->values, now->recipe->count);
}

static const struct kind {
    void (*make)(const making *now);
    float softest, loudest; /* peaks, at intensities of 0 and 1 */
    float varies;           /* in pitch */
} KINDS[RP_SOUND_KINDS] = {
    [RP_SOUND_IMPACT] = {make_impact, 0.15f, 1, RP_PITCH_VARIES},
    [RP_SOUND_CRASH] = {make_crash, 0.2f, 0.75f, 4 * RP_PITCH_VARIES},
    [RP_SOUND_SHATTER] = {make_shatter, 0.1f, 0.4f, 3 * RP_PITCH_VARIES},
    [RP_SOUND_BURST] = {make_burst, 0.05f, 0.7f, 3 * RP_PITCH_VARIES},
    [RP_SOUND_STEP] = {make_step, 0.06f, 0.4f, 3 * RP_PITCH_VARIES},
    [RP_SOUND_SCRAPE] = {make_scrape, 0.04f, 0.35f, 3 * RP_PITCH_VARIES},
    [RP_SOUND_WHOOSH] = {make_whoosh, 0.05f, 0.45f, 3 * RP_PITCH_VARIES},
    [RP_SOUND_BREATH_IN] = {make_breath, 0.005f, 0.12f, RP_PITCH_VARIES},
    [RP_SOUND_BREATH_OUT] = {make_breath, 0.01f, 0.2f, RP_PITCH_VARIES},
    [RP_SOUND_PING_WALL] = {make_wall_ping, 0.3f, 0.45f, TONE_VARIES},
    [RP_SOUND_PING_OPEN] = {make_open_ping, 0.14f, 0.14f, RP_PITCH_VARIES},
    [RP_SOUND_TONE] = {make_tone, .varies = TONE_VARIES},
    [RP_SOUND_TUNE] = {make_tune, 0.35f, 0.35f, TONE_VARIES},
    [RP_SOUND_SAMPLE] = {make_sample, .loudest = 1},
    [RP_SOUND_LOOP] = {make_loop, .loudest = 1},
};

float rp_recipe_peak(const rp_recipe *recipe)
{
    const struct kind *kind = &KINDS[recipe->kind];
    return recipe->kind == RP_SOUND_TONE ? TONES[recipe->tone].level
                                         : rp_mix(kind->softest, kind->loudest, recipe->intensity);
}

void rp_synthesise(rp_wave *wave, const rp_recipe *recipe, rp_random *random)
{
    const struct kind *kind = &KINDS[recipe->kind];
    float pitch = rp_varied(random, recipe->size > 0 ? 1 / recipe->size : 1, kind->varies);
    wave->count = 0;
    kind->make(&(making){wave, recipe, random, pitch});
    rp_wave_scale_to(wave, recipe->kind == RP_SOUND_LOOP ? 1 : rp_recipe_peak(recipe));
}
