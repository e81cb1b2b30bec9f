/* Where a squad should go to fight: the place where bringing down one foe would cost it least,
 * counting the fire that it takes on the way there. */
#include "parts.h"

enum { BEARINGS = 12, MOST_QUARRIES = 6, MOST_STEPS = 40 };
static const float RINGS[] = {0.55f, 0.8f}; /* of the reach, round a foe */
static const float STEP = 2.5f;             /* m between two samples of a way */
static const float SPREAD = 1.5f;           /* m from a squad's middle to its edge */
static const float IDLE_COST = 0.2f;        /* of a second on the way; one under fire costs 1 */
static const float RUNNING_COST = 2;        /* of one on the way under fire, which nobody answers */
static const float WHIM = 0.15f;            /* by which it may misjudge a cost */
static const float SPOTS_WITHIN = 6;        /* m of a station, that would shield its squad */

typedef struct survey {
    platoon_battle battle;
    const rp_species *species;
    rp_units foes;
    int strength; /* soldiers */
    rp_vec3 from;
    float reach;
    rp_random *random;
    platoon_station best;
    float least;
} survey;

/* `spot` is the one at the point, or NULL, as below. */
static bool has_line(const survey *s, int foe, rp_vec3 point, const platoon_spot *spot)
{
    rp_vec3 eye = spot ? platoon_eye_over(s->battle.world, spot)
                       : rp_v3(point.x, s->species->senses.eye_height, point.z);
    return !rp_grounds_blocker(s->battle.world->layout->grounds, platoon_eye(s->battle, foe), eye,
                               NULL);
}

/* How many foes could fire on a squad there. */
static float fire_at(const survey *s, rp_vec3 point, const platoon_spot *spot, float shielded)
{
    float fire = 0;
    for (int i = 0; i < s->foes.count; i++) {
        rp_vec3 there = platoon_position(s->battle.state, s->foes.things[i]);

        if (rp_distance(there, point) < s->reach + SPREAD &&
            has_line(s, s->foes.things[i], point, spot))
            fire += spot && platoon_spot_shields(spot, there)
                        ? rp_mix(1, PLATOON_COVER_FACTOR, shielded)
                        : 1;
    }
    return fire;
}

/* In seconds under one foe's fire. Infinite if there is no way, or it costs more than `most`. */
static float cost_of_way(const survey *s, rp_vec3 goal, float most)
{
    rp_route route = rp_route_plan(s->battle.world->layout->grounds, s->from, goal);
    if (rp_distance(route.end, goal) > SPREAD)
        return INFINITY;
    float cost = 0;
    rp_vec3 at = s->from;
    for (int corner = 0, steps = 0; corner < route.corner_count && steps < MOST_STEPS; steps++) {
        rp_vec3 way = rp_sub(route.corners[corner], at);
        float length = rp_min(rp_length(way), STEP);
        corner += length < STEP;
        at = rp_add_scaled(at, rp_unit(way), length);
        cost += (RUNNING_COST * fire_at(s, at, NULL, 0) + IDLE_COST) * length /
                rp_max(s->species->run_speed, 1);
        if (cost > most)
            return INFINITY;
    }
    return cost;
}

/* The share of the squad that would find a spot beside that one. */
static float shielded_share(const survey *s, const platoon_spot *spot)
{
    const platoon_layout *layout = s->battle.world->layout;
    int count = 0;
    for (const platoon_spot *other = layout->spots; other < layout->spots + layout->spot_count;
         other++)
        count += rp_distance(other->position, spot->position) < SPOTS_WITHIN &&
                 platoon_spot_serves(s->battle, other, &s->foes);
    return rp_min_int(count, s->strength) / (float)s->strength;
}

static void weigh(survey *s, int quarry, rp_vec3 point, const platoon_spot *spot)
{
    const float usual_chance = 0.45f;
    const platoon_soldier *soldier = &s->battle.state->soldiers[quarry];
    rp_vec3 there = platoon_position(s->battle.state, quarry);
    /* The whole squad must be past the quarry's cover, and not just its middle. */
    rp_vec3 rear = point;
    if (soldier->spot != PLATOON_NO_SPOT && platoon_is_in_cover(s->battle, quarry))
        rear = rp_add_scaled(point, s->battle.world->layout->spots[soldier->spot].forward, SPREAD);
    if (rp_distance(point, there) > s->reach || !has_line(s, quarry, point, spot))
        return;
    float chance =
        usual_chance * (platoon_is_covered(s->battle, quarry, rear) ? PLATOON_COVER_FACTOR : 1);
    float seconds =
        soldier->health * s->species->attack_cooldown / (PLATOON_DAMAGE * chance * s->strength);
    float cost = seconds * fire_at(s, point, spot, spot ? shielded_share(s, spot) : 0);
    float whim = rp_random_range(s->random, 1, 1 + WHIM);
    if (cost * whim < s->least)
        cost += cost_of_way(s, point, s->least / whim - cost);
    if (cost * whim < s->least) {
        s->least = cost * whim;
        s->best = (platoon_station){quarry, point, spot != NULL};
    }
}

static void weigh_flanks(survey *s, int quarry)
{
    const rp_grounds *grounds = s->battle.world->layout->grounds;
    rp_vec3 there = platoon_position(s->battle.state, quarry);
    float first = rp_yaw_of(rp_sub(s->from, there));
    for (int ring = 0; ring < RP_COUNT(RINGS); ring++)
        for (int i = 0; i < BEARINGS; i++) {
            rp_vec3 out = rp_heading(first + 2 * RP_PI * i / BEARINGS);
            rp_vec3 point = rp_add_scaled(there, out, RINGS[ring] * s->reach);
            weigh(s, quarry, rp_grounds_nearest(grounds, point), NULL);
        }
}

platoon_station platoon_choose_station(platoon_battle battle, const rp_units *own, bool flanks,
                                       rp_random *random)
{
    const platoon_layout *layout = battle.world->layout;
    platoon_side side = platoon_side_of(battle.world, own->things[0]);
    survey s = {.battle = battle,
                .species = rp_ai_species(battle.world->ai, battle.world->species),
                .foes = platoon_squad(battle, platoon_other(side)),
                .strength = own->count,
                .from = rp_grounds_nearest(layout->grounds, platoon_middle_of(battle.state, own)),
                .reach = platoon_reach(battle.world),
                .random = random,
                .best.quarry = RP_NO_THING,
                .least = INFINITY};
    for (const platoon_spot *spot = layout->spots; spot < layout->spots + layout->spot_count;
         spot++)
        if (platoon_spot_serves(battle, spot, &s.foes))
            weigh(&s, platoon_nearest(battle.state, &s.foes, spot->position), spot->position, spot);
    rp_units left = s.foes;
    for (int i = 0; flanks && i < MOST_QUARRIES && left.count > 0; i++) {
        int quarry = platoon_nearest(battle.state, &left, s.from);
        rp_units_remove(&left, quarry);
        weigh_flanks(&s, quarry);
    }
    return s.best;
}
