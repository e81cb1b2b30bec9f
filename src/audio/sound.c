/* The calls that ask for sounds. */
#include "audio/core.h"

#include "rumpus/memory.h"

static const float SILENT_SPEED = 0.8f, FULL_SPEED = 9;
static const float SHORTEST = 0.02f, LONGEST = 3; /* seconds */
static const float SMALLEST = 0.1f, LARGEST = 10;

enum { LONGEST_SAMPLE = 10 * RP_SAMPLE_RATE };

enum { MOST_CYLINDERS = 16 };
static const float MOST_RPM = 25000, MOST_BEATS = 200;
static const float LONGEST_NOTE = 0.5f, HIGHEST_NOTE = 3000; /* seconds; Hz */
/* Tunes count down from here, so that one that four players earn at once is played once. */
static const uint32_t TUNE_PAIRS = UINT32_MAX;

enum { PING_DIRECTIONS = 8 };
static const float PING_RANGE = 12, PING_SPACING = 0.07f;

static bool is_finite(rp_spot spot)
{
    return isfinite(rp_length(spot.position)) && isfinite(rp_length(spot.origin));
}

void rp_audio_cue(rp_audio *audio, rp_cue cue)
{
    rp_recipe *recipe = &cue.recipe;
    int tone = recipe->tone;
    if (!audio || audio->cue_count == RP_MAX_CUES || !is_finite(cue.spot) || tone < 0 ||
        tone > RP_TONE_ERROR)
        return;
    recipe->intensity = rp_clamp(recipe->intensity, 0, 1);
    recipe->seconds = rp_clamp(recipe->seconds, SHORTEST, LONGEST);
    recipe->size = recipe->size > 0 ? rp_clamp(recipe->size, SMALLEST, LARGEST) : 1;
    audio->cues[audio->cue_count++] = cue;
}

static void collide(rp_audio *audio, rp_sound_kind kind, const rp_impact *impact)
{
    rp_recipe recipe = {kind,
                        impact->material,
                        impact->against,
                        .intensity = impact->intensity,
                        .size = impact->size,
                        .delay = rp_clamp(impact->delay, 0, LONGEST)};
    rp_audio_cue(audio, (rp_cue){recipe, .spot = impact->at, .pair = impact->pair});
}

void rp_sound_impact(rp_audio *audio, const rp_impact *impact)
{
    collide(audio, RP_SOUND_IMPACT, impact);
}

void rp_sound_crash(rp_audio *audio, const rp_impact *impact)
{
    collide(audio, RP_SOUND_CRASH, impact);
}

void rp_sound_shatter(rp_audio *audio, rp_spot at, float intensity)
{
    rp_audio_cue(audio, (rp_cue){{RP_SOUND_SHATTER, .intensity = intensity}, .spot = at});
}

void rp_sound_burst(rp_audio *audio, rp_spot at, float intensity)
{
    rp_audio_cue(audio, (rp_cue){{RP_SOUND_BURST, .intensity = intensity}, .spot = at});
}

/* Whatever is not a number counts as the least. */
static float within(float value, float least, float most)
{
    return value > least ? rp_min(value, most) : least;
}

void rp_sound_drone(rp_audio *audio, const rp_drone *drone)
{
    if (!audio || audio->drones.asked_count == RP_MAX_DRONES || !is_finite(drone->at) ||
        !isfinite(rp_length(drone->velocity)))
        return;
    rp_drone *asked = &audio->drones.asked[audio->drones.asked_count++];
    const rp_engine *engine = &drone->engine;
    *asked = *drone;
    asked->engine = (rp_engine){rp_clamp_int(engine->cylinders, 0, MOST_CYLINDERS),
                                within(engine->rpm, 0, MOST_RPM),
                                engine->max_rpm > 1 ? engine->max_rpm : MOST_RPM,
                                within(engine->load, 0, 1), within(engine->damage, 0, 1)};
    for (rp_timbre *each = asked->timbres; each < asked->timbres + RP_TIMBRE_COUNT; each++)
        *each = (rp_timbre){within(each->level, 0, 1), within(each->pitch, 0, 1),
                            within(each->beats, 0, MOST_BEATS)};
}

void rp_sound_bed(rp_audio *audio, rp_bed bed)
{
    if (audio)
        audio->bed = (rp_bed){within(bed.wind, 0, 1), within(bed.birds, 0, 1),
                              within(bed.crowd, 0, 1), within(bed.water, 0, 1)};
}

void rp_sound_tune(rp_audio *audio, int seat, rp_tune tune)
{
    tune.seconds = within(tune.seconds, SHORTEST, LONGEST_NOTE);
    for (int i = 0; i < RP_COUNT(tune.hz); i++)
        tune.hz[i] = within(tune.hz[i], 0, HIGHEST_NOTE);
    if (tune.hz[0] > 0)
        rp_audio_cue(audio, (rp_cue){{RP_SOUND_TUNE, .tune = tune},
                                     RP_FROM_NOWHERE,
                                     .is_for_seat = seat >= 0,
                                     .seat = seat,
                                     .pair = TUNE_PAIRS - (uint32_t)tune.hz[0]});
}

float rp_impact_intensity(float speed)
{
    return rp_clamp((speed - SILENT_SPEED) / (FULL_SPEED - SILENT_SPEED), 0, 1);
}

void rp_sound_step(rp_audio *audio, rp_spot at, rp_material ground, float intensity)
{
    rp_audio_cue(audio, (rp_cue){{RP_SOUND_STEP, ground, .intensity = intensity}, .spot = at});
}

void rp_sound_scrape(rp_audio *audio, rp_spot at, rp_material on, float intensity, float seconds)
{
    rp_recipe recipe = {RP_SOUND_SCRAPE, on, .intensity = intensity, .seconds = seconds};
    rp_audio_cue(audio, (rp_cue){recipe, .spot = at});
}

void rp_sound_whoosh(rp_audio *audio, rp_spot at, float intensity, float seconds)
{
    rp_recipe recipe = {RP_SOUND_WHOOSH, .intensity = intensity, .seconds = seconds};
    rp_audio_cue(audio, (rp_cue){recipe, .spot = at});
}

void rp_sound_crowd(rp_audio *audio, rp_crowd crowd)
{
    if (audio)
        audio->onlookers.wanted = (rp_crowd){rp_clamp(crowd.roar, 0, 1), rp_clamp(crowd.gasp, 0, 1),
                                             rp_clamp(crowd.applause, 0, 1)};
}

void rp_sound_sample(rp_audio *audio, const rp_sample *sample)
{
    rp_recipe recipe = {sample->loop ? RP_SOUND_LOOP : RP_SOUND_SAMPLE, .intensity = sample->level,
                        .size = sample->pitch > 0 ? 1 / sample->pitch : 1, .values = sample->values,
                        .count = rp_min_int(sample->count, LONGEST_SAMPLE)};
    if (sample->values && sample->count > 0)
        rp_audio_cue(audio, (rp_cue){recipe, .spot = sample->at, .loop = sample->loop});
}

void rp_audio_tone_after(rp_audio *audio, rp_tone tone, float seconds)
{
    rp_recipe recipe = {RP_SOUND_TONE, .tone = tone, .delay = seconds};
    rp_audio_cue(audio, (rp_cue){recipe, .whence = RP_FROM_NOWHERE});
}

void rp_sound_tone(rp_audio *audio, rp_tone tone)
{
    rp_audio_tone_after(audio, tone, 0);
}

void rp_sound_tone_for(rp_audio *audio, int seat, rp_tone tone)
{
    rp_recipe recipe = {RP_SOUND_TONE, .tone = tone};
    if (seat >= 0)
        rp_audio_cue(audio, (rp_cue){recipe, RP_FROM_NOWHERE, .is_for_seat = true, .seat = seat});
}

void rp_sound_surround(rp_audio *audio, int seat, const rp_acoustics *surroundings)
{
    if (audio && seat >= 0 && seat < RP_MAX_SEATS)
        audio->seats[seat].surroundings = *surroundings;
}

const rp_acoustics *rp_surroundings_of(const rp_audio *audio, const rp_listener *listener)
{
    return &audio->seats[rp_max_int(listener->seat, 0)].surroundings;
}

void rp_audio_ping(rp_audio *audio, const rp_audience *audience, int listener, rp_vec3 head)
{
    const rp_listener *ears = &audience->listeners[listener];
    rp_vec3 from = rp_sub(head, rp_surroundings_of(audio, ears)->origin);
    float ahead = rp_yaw_of(rp_sub(ears->target, ears->eye));
    for (int i = 0; i < PING_DIRECTIONS; i++) {
        float bearing = 2 * RP_PI * i / PING_DIRECTIONS;
        rp_vec3 to = rp_add_scaled(from, rp_heading(ahead - bearing), PING_RANGE);
        rp_hit hit;
        bool is_wall = audience->physics && rp_physics_ray(audience->physics, from, to, &hit);
        rp_recipe recipe = {is_wall ? RP_SOUND_PING_WALL : RP_SOUND_PING_OPEN,
                            .intensity = is_wall ? 1 - hit.share : 0, .delay = i * PING_SPACING};
        rp_audio_cue(audio,
                     (rp_cue){recipe, RP_FROM_BEARING, .bearing = bearing, .listener = listener});
    }
}
