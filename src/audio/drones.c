#include "audio/drones.h"

#include "audio/hearing.h"
#include <string.h>

static const float FULL_WITHIN = 7, OUT_OF_EARSHOT = 400; /* metres */
static const float INCUMBENCY = 0.8f; /* of its distance: one with a voice is slow to lose it */
static const float SPEED_OF_SOUND = 343, FASTEST = 150; /* m/s; any faster is a camera's cut */
static const float EARS_RATE = 12, GLIDE_RATE = 30;     /* per second */
static const float WIDEST_PAN = 0.8f, PAN_WITHIN = 2;   /* a share; metres */
static const float UNRIDDEN = 0.7f;                     /* the gain beside one that is ridden */
static const float MOST_POWER = 1.25f; /* of all together, in drones that are close by */
static const float CABIN_TREBLE = 0.2f;
static const float BASS_SHARE = 0.1f; /* of the way, each sample: it parts the two at 800 Hz */
static const float SILENT = 0.0002f;

static void follow_ears(rp_drones *drones, rp_drone_frame frame)
{
    for (int i = 0; i < frame.audience->count && frame.seconds > 0; i++) {
        struct rp_ears *ears = &drones->ears[i];
        rp_vec3 eye = frame.audience->listeners[i].eye;
        rp_vec3 velocity = rp_scale(rp_sub(eye, ears->at), 1 / (frame.seconds * frame.pace));
        if (rp_length(velocity) < FASTEST)
            ears->velocity = rp_lerp(ears->velocity, velocity, rp_ease(EARS_RATE, frame.seconds));
        ears->at = eye;
    }
}

static rp_drone_voice *voice_of(rp_drones *drones, uint32_t name)
{
    for (int i = 0; i < RP_DRONE_VOICES; i++)
        if (drones->voices[i].is_used && drones->voices[i].drone.name == name)
            return &drones->voices[i];
    return NULL;
}

static void give_voice(rp_drones *drones, const rp_drone *drone)
{
    rp_drone_voice *voice = voice_of(drones, drone->name);
    for (int i = 0; i < RP_DRONE_VOICES && !voice; i++)
        if (!drones->voices[i].is_used) {
            voice = &drones->voices[i];
            *voice = (rp_drone_voice){.is_used = true};
        }
    if (voice) {
        voice->drone = *drone;
        voice->is_wanted = true;
    }
}

static void share_voices(rp_drones *drones, const rp_audience *audience)
{
    int count = drones->asked_count;
    float distances[RP_MAX_DRONES];
    for (int i = 0; i < count; i++) {
        const rp_drone *drone = &drones->asked[i];
        const rp_drone_voice *voice = voice_of(drones, drone->name);
        distances[i] = rp_distance_to(rp_nearest_listener(audience, drone->at), drone->at) *
                       (voice && voice->is_wanted ? INCUMBENCY : 1);
    }
    for (int i = 0; i < RP_DRONE_VOICES; i++)
        drones->voices[i].is_wanted = false;
    for (int i = 0; i < count; i++) {
        int nearer = 0;
        for (int j = 0; j < count; j++)
            nearer += !drones->asked[j].is_kept &&
                      (distances[j] < distances[i] || (distances[j] == distances[i] && j < i));
        if (drones->asked[i].is_kept ||
            (nearer < RP_NEAREST_DRONES && distances[i] < OUT_OF_EARSHOT))
            give_voice(drones, &drones->asked[i]);
    }
}

static float doppler(const rp_drone *drone, const struct rp_ears *ears)
{
    rp_vec3 away = rp_unit(rp_sub(rp_add(drone->at.position, drone->at.origin), ears->at));
    return (SPEED_OF_SOUND + rp_dot(ears->velocity, away)) /
           (SPEED_OF_SOUND + rp_clamp(rp_dot(drone->velocity, away), -FASTEST, FASTEST));
}

static struct rp_heard hear(const rp_drones *drones, const rp_drone *drone, rp_drone_frame frame)
{
    const rp_listener *listener = rp_nearest_listener(frame.audience, drone->at);
    rp_placing placing = rp_place_spot(listener, drone->at, 1);
    float distance = rp_distance_to(listener, drone->at), pitch = sqrtf(frame.pace);
    if (drone->is_ridden) {
        float centre = sqrtf(0.5f);
        return (struct rp_heard){{centre, centre}, drone->is_shut_in ? CABIN_TREBLE : 1, pitch};
    }
    float gain = UNRIDDEN * FULL_WITHIN / rp_max(distance, FULL_WITHIN);
    float side = WIDEST_PAN * placing.direction.x * rp_min(distance / PAN_WITHIN, 1);
    float angle = (side + 1) * RP_PI / 4;
    return (struct rp_heard){
        {gain * cosf(angle), gain * sinf(angle)},
        placing.treble * (drone->is_shut_in ? CABIN_TREBLE : 1),
        pitch * doppler(drone, &drones->ears[listener - frame.audience->listeners])};
}

void rp_drones_update(rp_drones *drones, rp_drone_frame frame)
{
    follow_ears(drones, frame);
    share_voices(drones, frame.audience);
    float power = 0;
    for (int i = 0; i < RP_DRONE_VOICES; i++) {
        rp_drone_voice *voice = &drones->voices[i];
        float *gains = voice->wanted.gains;
        if (voice->is_wanted)
            voice->wanted = hear(drones, &voice->drone, frame);
        else
            gains[0] = gains[1] = 0;
        power += gains[0] * gains[0] + gains[1] * gains[1];
    }
    float gain = frame.gain / sqrtf(rp_max(power / MOST_POWER, 1));
    for (int i = 0; i < RP_DRONE_VOICES; i++)
        for (int side = 0; side < 2; side++)
            drones->voices[i].wanted.gains[side] *= gain;
}

static void glide(rp_drone_voice *voice)
{
    struct rp_heard *now = &voice->now, *wanted = &voice->wanted;
    if (now->pitch == 0)
        *now = (struct rp_heard){.treble = wanted->treble, .pitch = wanted->pitch};
    float share = rp_ease(GLIDE_RATE, RP_SLICE_SECONDS);
    *now = (struct rp_heard){{rp_mix(now->gains[0], wanted->gains[0], share),
                              rp_mix(now->gains[1], wanted->gains[1], share)},
                             rp_mix(now->treble, wanted->treble, share),
                             rp_mix(now->pitch, wanted->pitch, share)};
}

/* A whole draw for each sample would cost more than the engine that it feeds. */
static void make_noise(rp_random *random, float noise[RP_SLICE])
{
    uint32_t bits = rp_random_bits(random) | 1;
    for (int i = 0; i < RP_SLICE; i++) {
        bits ^= bits << 13;
        bits ^= bits >> 17;
        bits ^= bits << 5;
        noise[i] = (bits >> 8) * 0x1p-23f - 1;
    }
}

static void render_slice(rp_drone_voice *voice, rp_random *random, float frames[RP_SLICE][2])
{
    struct rp_heard was = voice->now;
    glide(voice);
    const struct rp_heard *now = &voice->now;
    if (rp_max(now->gains[0], now->gains[1]) < SILENT) {
        voice->is_used = voice->is_wanted;
        return;
    }
    float samples[RP_SLICE] = {0}, noise[RP_SLICE];
    make_noise(random, noise);
    rp_slice slice = {samples, noise, random, now->pitch};
    rp_engine_render(&voice->engine, &voice->drone.engine, &slice);
    for (rp_timbre_kind kind = 0; kind < RP_TIMBRE_COUNT; kind++)
        rp_timbre_render(&voice->timbres[kind], kind, voice->drone.timbres[kind], &slice);
    float bass = fabsf(voice->bass) > SILENT * SILENT ? voice->bass : 0; /* denormals are slow */
    for (int i = 0; i < RP_SLICE; i++) {
        bass += BASS_SHARE * (samples[i] - bass);
        float share = i * (1.0f / RP_SLICE), sample = rp_mix(bass, samples[i], now->treble);
        frames[i][0] += sample * rp_mix(was.gains[0], now->gains[0], share);
        frames[i][1] += sample * rp_mix(was.gains[1], now->gains[1], share);
    }
    voice->bass = bass;
}

void rp_drones_render(rp_drones *drones, float frames[RP_DRONE_BLOCK][2])
{
    memset(frames, 0, RP_DRONE_BLOCK * sizeof frames[0]);
    for (int i = 0; i < RP_DRONE_VOICES; i++)
        for (int first = 0; first < RP_DRONE_BLOCK && drones->voices[i].is_used; first += RP_SLICE)
            render_slice(&drones->voices[i], &drones->random, frames + first);
}
