/* What an agent makes of what it knows: who matters, where its herd is, and where to feed. */
#include "kits/ai/thinker.h"

#define CURIOUS_ABOVE 0.25f /* of curiosity */
#define DEFIANT_ABOVE 0.6f  /* of aggression */
#define FAINTEST_ALARM 0.05f
#define INTEREST_WANES (8 * RP_TICK_RATE)
#define INTEREST_ENDS (16 * RP_TICK_RATE)
#define DANGER_FEAR_DISTANCES 1.5f
#define DANGER_SIGHT_RANGES 0.7f
#define HERD_FLOCK_RADII 4
#define SUPPLY_HOME_RADII 2

static rp_attitude attitude_to(const rp_thinker *t, const rp_impression *known)
{
    const rp_creature *other = &t->around->creatures[known->creature];
    const rp_mind *mind = t->mind;
    if (known->attitude != RP_ATTITUDE_USUAL)
        return known->attitude;
    if (t->body->team && other->team)
        return t->body->team == other->team ? RP_ATTITUDE_FRIENDLY : RP_ATTITUDE_HOSTILE;
    rp_attitude listed = rp_ai_has_species(t->ai, other->species)
                             ? t->breed->attitudes[other->species]
                             : t->breed->to_anyone;
    if (listed == RP_ATTITUDE_FEAR && mind->mood.aggression > DEFIANT_ABOVE)
        return RP_ATTITUDE_HOSTILE;
    if (listed != RP_ATTITUDE_USUAL)
        return listed;
    return mind->mood.curiosity > CURIOUS_ABOVE ? RP_ATTITUDE_CURIOUS : RP_ATTITUDE_IGNORE;
}

rp_vec3 rp_believed_position(const rp_thinker *t, const rp_impression *known)
{
    return known->is_tracked ? t->around->creatures[known->creature].position : known->position;
}

static float believed_range(const rp_thinker *t, const rp_impression *known)
{
    return rp_range_to(t, rp_believed_position(t, known));
}

/* Awareness soon stands at 1 for all in view, so a tie goes to the nearer. */
static void consider(const rp_thinker *t, rp_focus *best, rp_impression *known, float strength)
{
    bool wins_tie = strength == best->strength && best->known &&
                    believed_range(t, known) < believed_range(t, best->known);
    if (strength > best->strength || wins_tie)
        *best = (rp_focus){known->creature, strength, known};
}

rp_focus rp_most_pressing(const rp_thinker *t, rp_attitude attitude)
{
    float range = t->species->senses.sight_range;
    if (attitude == RP_ATTITUDE_FEAR || attitude == RP_ATTITUDE_HOSTILE)
        range =
            rp_max(DANGER_FEAR_DISTANCES * t->species->fear_distance, DANGER_SIGHT_RANGES * range);
    rp_focus best = {.creature = RP_NO_CREATURE};
    for (int i = 0; i < t->mind->impression_count; i++) {
        rp_impression *known = &t->mind->impressions[i];
        if (known->awareness <= 0 || attitude_to(t, known) != attitude)
            continue;
        float distance = believed_range(t, known);
        if (distance < range)
            consider(t, &best, known, known->awareness * (1 - distance / range));
    }
    return best;
}

rp_focus rp_most_curious(const rp_thinker *t)
{
    rp_focus best = {.creature = RP_NO_CREATURE};
    for (int i = 0; i < t->mind->impression_count; i++) {
        rp_impression *known = &t->mind->impressions[i];
        if (known->awareness <= 0 || attitude_to(t, known) != RP_ATTITUDE_CURIOUS)
            continue;
        float interest = 1 - rp_smoothstep(INTEREST_WANES, INTEREST_ENDS, known->studied);
        consider(t, &best, known, known->awareness * interest);
    }
    return best;
}

rp_focus rp_most_alarming(const rp_thinker *t)
{
    rp_focus best = {.creature = RP_NO_CREATURE};
    for (int i = 0; i < t->mind->impression_count; i++) {
        rp_impression *known = &t->mind->impressions[i];
        if (known->awareness <= FAINTEST_ALARM || known->is_spotted)
            continue;
        rp_attitude attitude = attitude_to(t, known);
        if (attitude != RP_ATTITUDE_FRIENDLY && attitude != RP_ATTITUDE_IGNORE)
            consider(t, &best, known, known->awareness);
    }
    return best;
}

rp_focus rp_most_noticed(const rp_thinker *t)
{
    rp_focus best = {.creature = RP_NO_CREATURE};
    for (int i = 0; i < t->mind->impression_count; i++) {
        rp_impression *known = &t->mind->impressions[i];
        if (known->awareness > 0 && attitude_to(t, known) != RP_ATTITUDE_FRIENDLY)
            consider(t, &best, known, known->awareness);
    }
    return best;
}

rp_herd rp_herd_within(const rp_thinker *t, float distance)
{
    rp_herd herd = {0};
    for (int i = 0; i < t->around->creature_count; i++) {
        const rp_creature *other = &t->around->creatures[i];
        if (other->species != t->mind->species || !rp_is_other(t, i) ||
            rp_range_to(t, other->position) > distance)
            continue;
        herd.count++;
        herd.centre = rp_lerp(herd.centre, other->position, 1.0f / herd.count);
        herd.velocity = rp_lerp(herd.velocity, other->velocity, 1.0f / herd.count);
    }
    return herd;
}

rp_herd rp_whole_herd(const rp_thinker *t)
{
    return rp_herd_within(t, HERD_FLOCK_RADII * t->species->flock_radius);
}

static bool is_among(const rp_ai_place *place, uint32_t kinds)
{
    return place->kind >= 0 && place->kind < RP_MAX_PLACE_KINDS && (kinds >> place->kind & 1);
}

static rp_supply nearest_supply(const rp_thinker *t, uint32_t kinds)
{
    rp_supply supply = {0};
    float least = SUPPLY_HOME_RADII * t->species->home_radius;
    for (int i = 0; i < t->around->place_count; i++) {
        const rp_ai_place *place = &t->around->places[i];
        float distance = rp_range_to(t, place->position) - place->radius;
        if (is_among(place, kinds) && distance <= least) {
            least = distance;
            supply = (rp_supply){true, place->position, place->radius};
        }
    }
    return supply;
}

/* Where a game marks out no grass, it grows everywhere. */
static bool stands_on_food(const rp_thinker *t)
{
    for (int i = 0; i < t->around->place_count; i++)
        if (is_among(&t->around->places[i], t->breed->grass))
            return false;
    return t->breed->eats_grass;
}

rp_supply rp_nearest_food(const rp_thinker *t)
{
    rp_supply supply = nearest_supply(t, t->breed->eats);
    if (!supply.exists && stands_on_food(t))
        return (rp_supply){.exists = true, .position = t->body->position};
    return supply;
}

rp_supply rp_nearest_water(const rp_thinker *t)
{
    return nearest_supply(t, t->breed->drinks);
}
