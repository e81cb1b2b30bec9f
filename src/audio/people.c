/* Footsteps and breath, for every game's people. */
#include "audio/core.h"

static const float SLOWEST_STEP = 0.4f, SPRINT = 6.2f; /* m/s */
static const float TOUCHDOWN = 0.6f;                   /* a step's intensity */
static const float MOUTH_HEIGHT = 1.6f;

static const float STRAIN_OF_EFFORT = 0.6f;                   /* only tiredness takes it further */
static const float STRAIN_RISES = 0.8f, STRAIN_FALLS = 0.22f; /* per second */
static const float SILENT_STRAIN = 0.1f;
static const float CALM_BREATH = 3.4f, PANTING_BREATH = 0.8f; /* seconds, in and out */
static const float LONGEST_AIRFLOW = 0.8f;                    /* seconds each way; then it rests */
static const float GASP_AT = 0.45f, GASP_SECONDS = 0.28f;     /* a leap in effort, and its sound */

static rp_spot spot_of(const rp_seat_sound *own, const rp_heard_person *person, float height)
{
    rp_vec3 origin = own->surroundings.origin;
    return (rp_spot){rp_raised(rp_sub(person->soles, origin), height), origin};
}

static void tread(rp_audio *audio, const rp_seat_sound *own, const rp_heard_person *person)
{
    bool changed_foot = (person->stride < 0.5f) != (own->last.stride < 0.5f);
    bool touched_down = !own->last.on_foot;
    if (!person->on_foot || !(touched_down || (changed_foot && person->speed > SLOWEST_STEP)))
        return;
    float intensity = touched_down ? TOUCHDOWN : person->speed / SPRINT;
    rp_sound_step(audio, spot_of(own, person, 0), own->surroundings.ground,
                  rp_varied(&audio->random, intensity, 0.2f));
}

/* Everyone's throat is another size. */
static void sound_breath(rp_audio *audio, int seat, const rp_heard_person *person, float intensity,
                         float seconds)
{
    const rp_seat_sound *own = &audio->seats[seat];
    rp_recipe recipe = {own->breathing_in ? RP_SOUND_BREATH_IN : RP_SOUND_BREATH_OUT,
                        .intensity = intensity, .size = 1 + 0.12f * sinf(2.4f * seat),
                        .seconds = seconds};
    rp_audio_cue(audio, (rp_cue){recipe, .spot = spot_of(own, person, MOUTH_HEIGHT)});
}

static void breathe(rp_audio *audio, int seat, const rp_heard_person *person, float seconds)
{
    rp_seat_sound *own = &audio->seats[seat];
    float effort = rp_clamp(own->surroundings.effort, 0, 1);
    float running = person->on_foot ? rp_smoothstep(0, SPRINT, person->speed) : 0;
    float wanted = rp_mix(STRAIN_OF_EFFORT * rp_max(effort, running), 1, person->tiredness);
    own->strain = rp_mix(own->strain, wanted,
                         rp_ease(wanted > own->strain ? STRAIN_RISES : STRAIN_FALLS, seconds));
    own->breath_left -= seconds;

    if (effort - own->last_effort > GASP_AT) {
        own->breathing_in = false;
        own->breath_left = rp_varied(&audio->random, 1.5f * GASP_SECONDS, 0.15f);
        sound_breath(audio, seat, person, effort, GASP_SECONDS);
    } else if (own->breath_left <= 0) {
        float cycle = CALM_BREATH * powf(PANTING_BREATH / CALM_BREATH, own->strain);
        own->breathing_in = !own->breathing_in;
        own->breath_left =
            rp_varied(&audio->random, cycle * (own->breathing_in ? 0.42f : 0.58f), 0.12f);
        if (own->strain > SILENT_STRAIN)
            sound_breath(audio, seat, person, rp_varied(&audio->random, own->strain, 0.15f),
                         rp_min(0.9f * own->breath_left, LONGEST_AIRFLOW));
    }
}

void rp_audio_hear_person(rp_audio *audio, int seat, const rp_heard_person *person, float seconds)
{
    rp_seat_sound *own = &audio->seats[seat];
    if (own->is_known) {
        tread(audio, own, person);
        breathe(audio, seat, person, seconds);
    } else {
        own->strain = person->tiredness;
    }
    own->is_known = true;
    own->last = *person;
    own->last_effort = own->surroundings.effort;
}
