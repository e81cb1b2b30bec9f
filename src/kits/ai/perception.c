/* The four senses, and the awareness that they feed. */
#include "kits/ai/thinker.h"

#define PERCEPTION_SECONDS (RP_PERCEPTION_TICKS * RP_TICK)
#define LOST_AWARENESS 0.15f

#define STILL_SPEED 0.2f    /* m/s */
#define SILENT_SPEED 0.3f   /* m/s */
#define RUNNING_FACTOR 1.3f /* of a creature's walk */
#define STILL_VISIBILITY 0.75f
#define RUNNING_VISIBILITY 1.25f
#define USUAL_RADIUS 0.4f
#define LEAST_SIZE 0.7f
#define GREATEST_SIZE 1.4f
#define SIGHT_AT_RIM 0.5f
#define FOOTSTEP_STRENGTH 0.8f

#define SMELL_RANGE 6.0f /* m */
#define SMELL_STRENGTH 0.7f
#define DOWNWIND_FACTOR 3.0f
#define FULL_WIND 4.0f /* m/s, at which scent carries farthest */

typedef struct stimulus {
    float strength;
    rp_vec3 position;
} stimulus;

/* 1 out to a share of the range, and 0 from the range on. */
static float fade(float distance, float range, float full_share)
{
    return distance < range ? 1 - rp_smoothstep(range * full_share, range, distance) : 0;
}

static float loudness_at(const rp_thinker *t, float distance, float loudness)
{
    return fade(distance, loudness * t->species->senses.hearing, 1.0f / 3);
}

static bool is_running(const rp_species *species, float speed)
{
    return speed > RUNNING_FACTOR * species->walk_speed;
}

static float share_in_cone(const rp_thinker *t, rp_vec3 position)
{
    rp_vec3 way = rp_way_to(t, position);
    float range = rp_length(way);
    float cosine = range > 0 ? rp_max(rp_dot(way, rp_heading(t->body->yaw)) / range, -1) : 1;
    if (cosine >= t->breed->clear_cosine)
        return 1;
    if (cosine < t->breed->rim_cosine)
        return 0;
    float off = rp_acos(cosine) / (t->species->senses.fov_degrees * RP_DEGREE / 2);
    return rp_mix(1, SIGHT_AT_RIM, rp_clamp((off - RP_CLEAR_CONE) / (1 - RP_CLEAR_CONE), 0, 1));
}

static rp_vec3 eye_of(const rp_creature *creature, const rp_species *species)
{
    float height = creature->eye_height > 0 ? creature->eye_height : species->senses.eye_height;
    return rp_add(creature->position, rp_v3(0, height, 0));
}

bool rp_has_clear_line(const rp_thinker *t, const rp_creature *other)
{
    const rp_surroundings *around = t->around;
    return !around->is_clear ||
           around->is_clear(around->context, eye_of(t->body, t->species),
                            eye_of(other, rp_ai_species(t->ai, other->species)));
}

static float sight_of(const rp_thinker *t, const rp_creature *other, float distance)
{
    const rp_species *kind = rp_ai_species(t->ai, other->species);
    float speed = rp_length(other->velocity);
    float visibility = speed < STILL_SPEED       ? STILL_VISIBILITY
                       : is_running(kind, speed) ? RUNNING_VISIBILITY
                                                 : 1;
    float size =
        rp_clamp(sqrtf(rp_creature_radius(t->ai, other) / USUAL_RADIUS), LEAST_SIZE, GREATEST_SIZE);
    float strength = fade(distance, t->species->senses.sight_range * visibility * size, 0.5f);
    if (strength > 0)
        strength *= share_in_cone(t, other->position);
    return strength > 0 && rp_has_clear_line(t, other) ? strength : 0;
}

static float footsteps_of(const rp_thinker *t, const rp_creature *other, float distance)
{
    const rp_species *kind = rp_ai_species(t->ai, other->species);
    float speed = rp_length(other->velocity);
    if (speed < SILENT_SPEED)
        return 0;
    float loudness = is_running(kind, speed) ? kind->footsteps_run : kind->footsteps_walk;
    return FOOTSTEP_STRENGTH * loudness_at(t, distance, loudness);
}

/* Keeps the strongest mark for each impression. */
static void sniff(const rp_thinker *t, stimulus *smells)
{
    const rp_scents *scents = t->around->scents;
    rp_vec3 wind = t->around->wind;
    wind = rp_scale(wind, 1 / rp_max(rp_length(wind), FULL_WIND));
    for (int i = 0; i < scents->mark_count; i++) {
        const rp_scent_mark *mark = &scents->marks[i];
        rp_vec3 drift = rp_sub(t->body->position, mark->position);
        float range = SMELL_RANGE * t->species->senses.smell * mark->strength;
        float farthest = DOWNWIND_FACTOR * range;
        const rp_impression *known = rp_dot(drift, drift) < farthest * farthest
                                         ? rp_mind_impression(t->mind, mark->maker)
                                         : NULL;
        if (!known)
            continue;
        stimulus *smell = &smells[known - t->mind->impressions];
        range = rp_mix(range, farthest, rp_max(rp_dot(rp_unit(drift), wind), 0));
        float strength = SMELL_STRENGTH * mark->strength * fade(rp_length(drift), range, 0);
        if (strength > smell->strength)
            *smell = (stimulus){strength, mark->position};
    }
}

static void lose(const rp_thinker *t, rp_impression *known)
{
    if (known->is_spotted)
        rp_tell(t, RP_AI_LOST_SIGHT, known->creature, known->position);
    known->is_spotted = false;
}

static void grow_aware(const rp_thinker *t, rp_impression *known, float strength)
{
    float gain = t->species->senses.awareness_gain * strength * strength * (1 + 4 * strength);
    known->awareness = rp_min(known->awareness + gain * PERCEPTION_SECONDS, 1);
    known->unsensed = 0;
    if (known->is_spotted || known->awareness < RP_SPOTTED_AWARENESS)
        return;
    known->is_spotted = true;
    rp_tell(t, RP_AI_SPOTTED, known->creature, known->position);
}

static void grow_unaware(const rp_thinker *t, rp_impression *known)
{
    const rp_senses *senses = &t->species->senses;
    known->awareness -= senses->awareness_decay * PERCEPTION_SECONDS;
    known->unsensed = rp_min_int(known->unsensed + RP_PERCEPTION_TICKS, RP_LONGEST_AI_TICKS);
    bool is_forgotten =
        known->awareness <= 0 || known->unsensed >= rp_ai_ticks(senses->memory_seconds);
    if (is_forgotten || known->awareness < LOST_AWARENESS)
        lose(t, known);
    if (is_forgotten)
        *known = (rp_impression){known->creature, .attitude = known->attitude};
}

/* It places the creature by the best sense that has it: a noise has placed it already. */
static void perceive_one(const rp_thinker *t, rp_impression *known, stimulus smell)
{
    const rp_creature *other = &t->around->creatures[known->creature];
    float distance = rp_distance(other->position, t->body->position);
    float direct =
        rp_max(sight_of(t, other, distance), fade(distance, t->species->senses.touch_range, 0.5f));
    float present = rp_max(direct, footsteps_of(t, other, distance));
    known->is_tracked = direct > 0;
    if (present > 0)
        known->position = rp_within_bounds(other->position);
    else if (smell.strength > known->heard)
        known->position = smell.position;

    float strongest = rp_max(present, rp_max(known->heard, smell.strength));
    known->heard = 0;
    if (strongest > 0)
        grow_aware(t, known, strongest);
    else
        grow_unaware(t, known);
}

void rp_perceive(const rp_thinker *t)
{
    stimulus smells[RP_MAX_IMPRESSIONS] = {0};
    if (t->around->scents)
        sniff(t, smells);
    for (int i = 0; i < t->mind->impression_count; i++)
        perceive_one(t, &t->mind->impressions[i], smells[i]);
}

void rp_hear_noises(const rp_thinker *t)
{
    const rp_ai_noise *clearest = NULL;
    float most = 0;
    for (int i = 0; i < t->around->noise_count; i++) {
        const rp_ai_noise *noise = &t->around->noises[i];
        float distance = rp_distance(noise->position, t->body->position);
        float strength = noise->maker == t->self ? 0 : loudness_at(t, distance, noise->loudness);
        if (strength > most) {
            most = strength;
            clearest = noise;
        }
        rp_impression *known = strength > 0 ? rp_impression_in(t->mind, noise->maker) : NULL;
        if (!known || strength <= known->heard)
            continue;
        known->heard = strength;
        known->position = rp_within_bounds(noise->position);
    }
    if (clearest)
        rp_tell(t, RP_AI_HEARD, clearest->maker, clearest->position);
}
