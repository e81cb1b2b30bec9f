#include "show.h"

static const float GRAB = 0.18f, HOLD_BREAKS = 0.8f, FALL = 0.5f, ROCK_HITS = 1; /* intensities */
static const float FOOTHOLD = 0.15f, SLIP = 0.2f, LUNGE = 0.5f;
static const float SLIP_SECONDS = 0.25f, CRUMBLE_SECONDS = 0.7f, LUNGE_SECONDS = 0.45f;
static const float ROCK_SIZE = 1.4f; /* beside a hold's */

static const float RUSH_FROM = 5, RUSH_FULL = 18; /* m/s */
static const float RUSH_LEVEL = 0.4f, ROCK_RUSH_LEVEL = 0.18f, ROCK_RUSH_PITCH = 0.55f;

static const float HANGING_EFFORT = 0.3f, COILED_EFFORT = 0.5f, MANTLE_EFFORT = 0.9f;
static const float COIL_RUMBLE = 0.35f, TREMBLE_RUMBLE = 0.25f;
static const float TREMBLES_UNDER = 0.25f * RP_FULL_STAMINA;

static const rp_rumble RUMBLES[RP_MAX_EVENT_KINDS] = {
    [CLIMB_EVENT_GRAB] = {0.1f, 0.4f, 0.08f},      [CLIMB_EVENT_STEP] = {0.2f, 0, 0.06f},
    [CLIMB_EVENT_LUNGE] = {0.5f, 0.3f, 0.18f},     [CLIMB_EVENT_HOLD_BROKE] = {0.7f, 0.9f, 0.3f},
    [CLIMB_EVENT_CUT_LOOSE] = {0.2f, 0.5f, 0.12f}, [CLIMB_EVENT_SLIP] = {0.3f, 0.3f, 0.15f},
    [CLIMB_EVENT_FALL] = {0.6f, 0.2f, 0.35f},      [CLIMB_EVENT_LAND] = {1, 0.6f, 0.35f},
    [CLIMB_EVENT_FINISH] = {0.4f, 0.8f, 0.6f},     [CLIMB_EVENT_ROCK_HIT] = {1, 1, 0.5f},
    [CLIMB_EVENT_OUT] = {0.8f, 0.3f, 0.8f},
};

/* White noise with its top and its bottom taken off. */
void climb_sounds_open(climb_sounds *sounds)
{
    const float top = 0.14f, bottom = 0.03f; /* about 1150 Hz and 230 Hz */
    rp_random random = rp_random_seeded(0, 0);
    float dull = 0, duller = 0, drift = 0;
    for (int i = 0; i < RP_COUNT(sounds->rush); i++) {
        dull = rp_mix(dull, rp_random_range(&random, -1, 1), top);
        duller = rp_mix(duller, dull, top);
        drift = rp_mix(drift, duller, bottom);
        sounds->rush[i] = duller - drift;
    }
}

static rp_material ground_under(rp_vec3 soles)
{
    return soles.y < CLIMB_LOWEST_LEDGE ? RP_MATERIAL_DIRT : RP_MATERIAL_STONE;
}

static void sound(rp_audio *audio, const rp_event *event, rp_spot at)
{
    const rp_material stone = RP_MATERIAL_STONE;
    switch (event->kind) {
    case CLIMB_EVENT_GRAB:
        rp_sound_impact(audio, &(rp_impact){at, stone, .intensity = GRAB});
        break;
    case CLIMB_EVENT_STEP: rp_sound_step(audio, at, stone, FOOTHOLD); break;
    case CLIMB_EVENT_LUNGE: rp_sound_whoosh(audio, at, LUNGE, LUNGE_SECONDS); break;
    case CLIMB_EVENT_HOLD_BROKE:
        rp_sound_impact(audio, &(rp_impact){at, stone, .intensity = HOLD_BREAKS});
        rp_sound_scrape(audio, at, stone, HOLD_BREAKS, CRUMBLE_SECONDS);
        break;
    case CLIMB_EVENT_CUT_LOOSE:
    case CLIMB_EVENT_SLIP: rp_sound_scrape(audio, at, stone, SLIP, SLIP_SECONDS); break;
    case CLIMB_EVENT_FALL:
        rp_sound_impact(audio, &(rp_impact){at, RP_MATERIAL_DIRT, .intensity = FALL});
        break;
    case CLIMB_EVENT_LAND:
        rp_sound_impact(audio, &(rp_impact){at, ground_under(at.position), RP_MATERIAL_RUBBER,
                                            .intensity = event->strength});
        break;
    case CLIMB_EVENT_ROCK_BOUNCE: /* a lane's rocks are one pair, so a rolling one does not rattle
                                   */
        rp_sound_impact(audio, &(rp_impact){at, stone, .intensity = event->strength,
                                            .size = ROCK_SIZE, .pair = 1 + event->seat});
        break;
    case CLIMB_EVENT_ROCK_HIT:
        rp_sound_impact(audio, &(rp_impact){at, stone, .intensity = ROCK_HITS, .size = ROCK_SIZE});
        break;
    case CLIMB_EVENT_FINISH: rp_sound_tone_for(audio, event->seat, RP_TONE_TOGGLE_ON); break;
    case CLIMB_EVENT_OUT: rp_sound_tone(audio, RP_TONE_BACK); break;
    default: break;
    }
}

void climb_sounds_react(const rp_stage *stage, const rp_event *event)
{
    rp_spot at = {event->position, climb_subject_of(stage, event->seat).origin};
    sound(stage->audio, event, at);
    rp_rumble rumble = RUMBLES[event->kind];
    rumble.low *= event->strength;
    rumble.high *= event->strength;
    if (rumble.seconds > 0)
        rp_sound_rumble(stage->audio, event->seat, rumble);
}

static float effort_of(const rp_climber *climber)
{
    switch (climber->phase) {
    case RP_CLIMB_HOLDING: return rp_mix(HANGING_EFFORT, COILED_EFFORT, climber->charge);
    case RP_CLIMB_FLYING: return 1;
    case RP_CLIMB_MANTLING: return MANTLE_EFFORT;
    default: return 0;
    }
}

/* The pad hums as a lunge is wound up, and trembles as the arms give out. */
static rp_rumble strain_of(const rp_climber *climber)
{
    if (climber->phase != RP_CLIMB_HOLDING)
        return (rp_rumble){0};
    return (rp_rumble){COIL_RUMBLE * climber->charge,
                       TREMBLE_RUMBLE * rp_max(1 - climber->stamina / TREMBLES_UNDER, 0), 0};
}

/* `usual` has the level at full speed, and the pitch at half of it. */
static void rush(const climb_sounds *sounds, rp_audio *audio, float speed, rp_sample usual)
{
    if (speed <= RUSH_FROM)
        return;
    float share = rp_min((speed - RUSH_FROM) / (RUSH_FULL - RUSH_FROM), 1);
    rp_sound_sample(audio,
                    &(rp_sample){usual.at, sounds->rush, RP_COUNT(sounds->rush),
                                 usual.level * share, usual.pitch * (0.5f + share), usual.loop});
}

void climb_sounds_update(const climb_sounds *sounds, const rp_stage *stage)
{
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        climb_subject subject = climb_subject_of(stage, seat);
        const rp_walker *walker = &subject.racer->walker;
        rp_sound_surround(stage->audio, seat,
                          &(rp_acoustics){subject.origin, ground_under(walker->position),
                                          RP_MATERIAL_STONE, effort_of(subject.climber)});
        rp_sound_rumble(stage->audio, seat, strain_of(subject.climber));
        rush(sounds, stage->audio, -walker->velocity.y,
             (rp_sample){{walker->position, subject.origin},
                         .level = RUSH_LEVEL,
                         .pitch = 1,
                         .loop = 1 + seat});
    }
    const climb_state *race = stage->state;
    for (const climb_rock *rock = race->rocks; rock < race->rocks + race->rock_count; rock++)
        if (rock->number)
            rush(sounds, stage->audio, rp_length(rock->velocity),
                 (rp_sample){{rock->position, climb_subject_of(stage, rock->seat).origin},
                             .level = ROCK_RUSH_LEVEL,
                             .pitch = ROCK_RUSH_PITCH,
                             .loop = CLIMB_MAX_RACERS + rock->number});
}
