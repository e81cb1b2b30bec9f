/* What a climb sounds like, and how it feels through a pad. */
#include "show.h"

#include <rumpus/sound.h>

/* Intensities. */
static const float POOR_GRAB = 0.08f, GOOD_GRAB = 0.22f, FOOTHOLD = 0.15f, SKID = 0.1f;
static const float SLIP = 0.25f, JUMP = 0.5f, FALL = 0.4f, STAND = 0.3f;
static const float SKID_SECONDS = 0.14f, SLIP_SECONDS = 0.3f, JUMP_SECONDS = 0.45f;
static const float POOR = 0.15f, GOOD = 0.6f; /* a limb's support */

static const float RESTING_EFFORT = 0.2f, HARD_EFFORT = 0.55f, RISING_EFFORT = 0.6f;
static const float COIL_RUMBLE = 0.35f, TREMBLE_RUMBLE = 0.3f;
static const float TREMBLES_UNDER = 0.3f; /* stamina */

static const float RUSH_FROM = 4, RUSH_FULL = 14;               /* m/s */
static const float BIRDS = 0.3f, WIND_ON_TOP = 0.3f, GALE = 14; /* the last is m/s */
static const float APPLAUSE = 0.7f, ROAR = 0.3f, CHEER_SECONDS = 3.5f;
static const rp_tune FANFARE = {{523.3f, 659.3f, 784, 1046.5f}, .seconds = 0.11f};

/* A good hold is one short thud, and a poor one a longer, thin buzz. */
static const rp_rumble POOR_HOLD = {0, 0.45f, 0.22f}, GOOD_HOLD = {0.7f, 0.05f, 0.09f};
static const rp_rumble RUMBLES[RP_MAX_EVENT_KINDS] = {
    [CRAG_EVENT_SLIP] = {0.3f, 0.5f, 0.18f},   [CRAG_EVENT_FELL_SHORT] = {0, 0.2f, 0.06f},
    [CRAG_EVENT_JUMP] = {0.5f, 0.3f, 0.18f},   [CRAG_EVENT_FALL] = {0.6f, 0.2f, 0.35f},
    [CRAG_EVENT_LAND] = {1, 0.6f, 0.35f},      [CRAG_EVENT_STAND] = {0.25f, 0, 0.1f},
    [CRAG_EVENT_TOP_OUT] = {0.4f, 0.8f, 0.6f},
};

static rp_material ground_at(rp_vec3 point)
{
    const float lowest_rock = 0.04f; /* m */
    return point.y < lowest_rock ? RP_MATERIAL_DIRT : RP_MATERIAL_STONE;
}

static float worth_of(const rp_event *place)
{
    return rp_smoothstep(POOR, GOOD, place->strength);
}

static void sound_placing(rp_audio *audio, const rp_event *event, rp_spot at)
{
    float worth = worth_of(event);
    if (rp_is_foot(event->detail))
        rp_sound_step(audio, at, ground_at(at.position), FOOTHOLD);
    else
        rp_sound_impact(audio, &(rp_impact){at, RP_MATERIAL_STONE,
                                            .intensity = rp_mix(POOR_GRAB, GOOD_GRAB, worth)});
    if (worth < 0.5f)
        rp_sound_scrape(audio, at, RP_MATERIAL_STONE, SKID * (1 - worth), SKID_SECONDS);
}

static void sound(rp_audio *audio, const rp_event *event, rp_spot at)
{
    switch ((crag_event)event->kind) {
    case CRAG_EVENT_PLACE: sound_placing(audio, event, at); break;
    case CRAG_EVENT_SLIP: rp_sound_scrape(audio, at, RP_MATERIAL_STONE, SLIP, SLIP_SECONDS); break;
    case CRAG_EVENT_FELL_SHORT: rp_sound_tone_for(audio, event->seat, RP_TONE_BACK); break;
    case CRAG_EVENT_JUMP: rp_sound_whoosh(audio, at, JUMP, JUMP_SECONDS); break;
    case CRAG_EVENT_FALL:
        if (event->detail != RP_FALL_WALKED_OFF && event->detail != RP_FALL_LET_GO)
            rp_sound_scrape(audio, at, RP_MATERIAL_STONE, FALL, SLIP_SECONDS);
        rp_sound_whoosh(audio, at, FALL, JUMP_SECONDS);
        break;
    case CRAG_EVENT_LAND:
        rp_sound_impact(audio, &(rp_impact){at, ground_at(at.position), RP_MATERIAL_RUBBER,
                                            .intensity = event->strength});
        break;
    case CRAG_EVENT_STAND: rp_sound_step(audio, at, RP_MATERIAL_STONE, STAND); break;
    case CRAG_EVENT_TOP_OUT: rp_sound_tune(audio, event->seat, FANFARE); break;
    }
}

static rp_rumble rumble_of(const rp_event *event)
{
    rp_rumble rumble = RUMBLES[event->kind];
    float strength = event->kind == CRAG_EVENT_LAND ? event->strength : 1;
    if (event->kind == CRAG_EVENT_PLACE) {
        float worth = worth_of(event);
        rumble = (rp_rumble){rp_mix(POOR_HOLD.low, GOOD_HOLD.low, worth),
                             rp_mix(POOR_HOLD.high, GOOD_HOLD.high, worth),
                             rp_mix(POOR_HOLD.seconds, GOOD_HOLD.seconds, worth)};
        strength = rp_is_foot(event->detail) ? 0.5f : 1;
    }
    return (rp_rumble){strength * rumble.low, strength * rumble.high, rumble.seconds};
}

void crag_sounds_react(const rp_stage *stage, const rp_event *event)
{
    crag_show *show = stage->own;
    sound(stage->audio, event, (rp_spot){event->position, crag_rock_origin(stage, event->seat)});
    rp_sound_rumble(stage->audio, event->seat, rumble_of(event));
    if (event->kind == CRAG_EVENT_TOP_OUT)
        show->cheer_left = CHEER_SECONDS;
}

static float effort_of(const rp_boulderer *body)
{
    switch (body->phase) {
    case RP_BOULDER_CLIMBING:
    case RP_BOULDER_COILING:
        return rp_mix(
            RESTING_EFFORT, HARD_EFFORT,
            rp_smoothstep(1.3f * RP_RESTING_SUPPORT, RP_RESTING_SUPPORT / 2, body->support));
    case RP_BOULDER_FLYING: return 1;
    case RP_BOULDER_RISING: return RISING_EFFORT;
    default: return 0;
    }
}

/* The pad hums as a jump is wound up, and trembles as the arms give out. */
static rp_rumble strain_of(const rp_boulderer *body)
{
    if (body->phase == RP_BOULDER_ON_FOOT || body->phase == RP_BOULDER_FALLING)
        return (rp_rumble){0};
    return (rp_rumble){body->phase == RP_BOULDER_COILING ? COIL_RUMBLE : 0,
                       TREMBLE_RUMBLE * rp_max(1 - body->stamina / TREMBLES_UNDER, 0), 0};
}

static void rush(rp_audio *audio, int seat, crag_subject subject)
{
    float speed = rp_smoothstep(RUSH_FROM, RUSH_FULL, -subject.body->velocity.y);
    if (speed > 0)
        rp_sound_drone(audio, &(rp_drone){1 + seat,
                                          {subject.body->trunk.position, subject.origin},
                                          .timbres[RP_TIMBRE_WIND] = {speed, speed, 0}});
}

void crag_sounds_update(const rp_stage *stage)
{
    crag_show *show = stage->own;
    const crag_level *level = stage->setup->level;
    float aloft = 0;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        crag_subject subject = crag_subject_of(stage, seat);
        rp_sound_surround(stage->audio, seat,
                          &(rp_acoustics){subject.origin, ground_at(subject.body->soles),
                                          RP_MATERIAL_STONE, effort_of(subject.body)});
        rp_sound_rumble(stage->audio, seat, strain_of(subject.body));
        rush(stage->audio, seat, subject);
        if (seat == 0 || stage->controls[seat])
            aloft = rp_max(aloft, rp_smoothstep(0, subject.boulder->summit, subject.body->soles.y));
    }
    float wind = rp_min(rp_length(level->wind) / GALE + WIND_ON_TOP * aloft, 1);
    rp_sound_bed(stage->audio,
                 (rp_bed){wind, .birds = rp_scene_is_dark(stage->scene) ? 0 : BIRDS * (1 - wind)});
    show->cheer_left = rp_max(show->cheer_left - stage->seconds, 0);
    float cheer = rp_smoothstep(0, CHEER_SECONDS / 2, show->cheer_left);
    rp_sound_crowd(stage->audio, (rp_crowd){ROAR * cheer, .applause = APPLAUSE * cheer});
}
