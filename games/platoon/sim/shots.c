/* One shot: its chance, its outcome, and the event that tells of it. */
#include "parts.h"

static const float HIT_CHANCE = 0.45f, DEFENDER_HIT_CHANCE = 0.38f;
static const float AIM_HEIGHT = 1.25f, COVERED_AIM_HEIGHT = 1.05f; /* m */
enum { DETAIL_BASE = 256 }; /* replays store an event's detail, so it is fixed */
_Static_assert(PLATOON_MOST_SOLDIERS <= DETAIL_BASE, "a soldier is one digit of a detail");

float platoon_reach(const platoon_world *world)
{
    const rp_species *species = rp_ai_species(world->ai, world->species);
    return species->attack_range + 2 * species->radius;
}

rp_vec3 platoon_eye(platoon_battle battle, int soldier)
{
    const rp_creature *body = &battle.state->things[soldier].body;
    float usual = rp_ai_species(battle.world->ai, battle.world->species)->senses.eye_height;
    return rp_add(body->position, rp_v3(0, body->eye_height > 0 ? body->eye_height : usual, 0));
}

static bool has_clear_line(platoon_battle battle, int shooter, int target)
{
    return !rp_grounds_blocker(battle.world->layout->grounds, platoon_eye(battle, shooter),
                               platoon_eye(battle, target), NULL);
}

bool platoon_can_hit(platoon_battle battle, int shooter, int target)
{
    return rp_distance(platoon_position(battle.state, shooter),
                       platoon_position(battle.state, target)) <= platoon_reach(battle.world) &&
           has_clear_line(battle, shooter, target);
}

static float open_chance(platoon_battle battle, int shooter, int target)
{
    if (!has_clear_line(battle, shooter, target))
        return 0;
    bool defends = battle.world->mode == PLATOON_ASSAULT &&
                   platoon_side_of(battle.world, shooter) == PLATOON_RED;
    return defends ? DEFENDER_HIT_CHANCE : HIT_CHANCE;
}

float platoon_hit_chance(platoon_battle battle, int shooter, int target)
{
    bool is_covered = platoon_is_covered(battle, target, platoon_position(battle.state, shooter));
    return open_chance(battle, shooter, target) * (is_covered ? PLATOON_COVER_FACTOR : 1);
}

int platoon_easiest_mark(platoon_battle battle, int shooter)
{
    const platoon_state *state = battle.state;
    const rp_mind *mind = &state->things[shooter].mind;
    rp_vec3 here = platoon_position(state, shooter);
    int easiest = RP_NO_THING;
    float least = INFINITY;
    for (int i = 0; i < mind->impression_count; i++) {
        int other = mind->impressions[i].creature;
        if (!mind->impressions[i].is_tracked || other >= state->thing_count ||
            !platoon_is_standing(state, other) ||
            platoon_side_of(battle.world, other) == platoon_side_of(battle.world, shooter))
            continue;
        float toughness = state->soldiers[other].health /
                          (platoon_is_covered(battle, other, here) ? PLATOON_COVER_FACTOR : 1);
        /* Health goes in steps of more than any range, which so only breaks a tie. */
        float rank = toughness + rp_distance(here, platoon_position(state, other));
        if (rank < least && platoon_can_hit(battle, shooter, other)) {
            least = rank;
            easiest = other;
        }
    }
    return easiest;
}

platoon_shot platoon_fire(rp_match *match, platoon_state *state, int shooter, int target)
{
    platoon_battle battle = {match->world, state};
    float roll = rp_random_range(&state->random, 0, 1);
    platoon_shot shot = {shooter, target, PLATOON_MISSED};
    if (roll < open_chance(battle, shooter, target))
        shot.outcome =
            roll < platoon_hit_chance(battle, shooter, target) ? PLATOON_HIT : PLATOON_STOPPED;
    rp_vec3 aim = platoon_position(state, target);
    aim.y = platoon_is_covered(battle, target, platoon_position(state, shooter))
                ? COVERED_AIM_HEIGHT
                : AIM_HEIGHT;
    state->soldiers[shooter].since_shot = 0;
    int outcome = shot.outcome;
    rp_emit(match, (rp_event){.kind = PLATOON_EVENT_SHOT,
                              .seat = RP_NO_SEAT,
                              .detail = (outcome * DETAIL_BASE + target) * DETAIL_BASE + shooter,
                              .position = aim});
    return shot;
}

bool platoon_shot_of_event(const platoon_world *world, const rp_event *event, platoon_shot *shot)
{
    if (event->kind != PLATOON_EVENT_SHOT || event->detail < 0)
        return false;
    *shot = (platoon_shot){event->detail % DETAIL_BASE, event->detail / DETAIL_BASE % DETAIL_BASE,
                           event->detail / (DETAIL_BASE * DETAIL_BASE)};
    return shot->shooter < world->soldier_count && shot->target < world->soldier_count &&
           shot->outcome < PLATOON_OUTCOME_COUNT;
}
