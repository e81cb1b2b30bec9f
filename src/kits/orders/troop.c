/* One tick of a troop: all think, then all move, and then each duty is reviewed. */
#include "kits/orders/kit.h"

#include "base/misuse.h"

static const float CRAWL = 0.4f;        /* m/s, below which a unit on its way is hindered */
static const float MOUTH_HEIGHT = 0.5f; /* of a carrier's eyes: where an item goes */
enum { SQUEEZES_AFTER = RP_TICK_RATE / 2 };

/* What a unit has settled on, before anyone moves. */
typedef struct resolve {
    rp_vec3 velocity;
    float yaw;
    bool moves, has_arrived;
} resolve;

static bool is_clear(void *any_troop, rp_vec3 eye, rp_vec3 target)
{
    const rp_troop *troop = any_troop;
    return !rp_grounds_blocker(troop->grounds, eye, target, NULL);
}

static rp_way find_way(void *any_troop, int unit, rp_vec3 goal)
{
    const rp_troop *troop = any_troop;
    rp_thing *thing = &troop->things[unit];
    rp_route *route = &thing->memory.route;
    rp_way way = {.next = rp_route_follow(route, troop->grounds, thing->body.position, goal)};
    for (int i = 0; i < route->corner_count; i++)
        way.beyond += rp_flat_distance(
            route->corners[i], i + 1 < route->corner_count ? route->corners[i + 1] : route->end);
    way.shortfall = rp_flat_distance(route->end, route->goal);
    return way;
}

static bool is_fighting(rp_behavior behavior)
{
    return behavior == RP_BEHAVIOR_ATTACK || behavior == RP_BEHAVIOR_FIGHT ||
           behavior == RP_BEHAVIOR_HUNT || behavior == RP_BEHAVIOR_HOLD;
}

static resolve think(const rp_troop *troop, const rp_surroundings *around, int unit)
{
    rp_thing *thing = &troop->things[unit];
    rp_duty_prompt(troop, unit);
    rp_thought thought;
    rp_agent agent = {.mind = &thing->mind,
                      .creature = unit,
                      .inputs = troop->brief ? troop->brief(troop->context, unit) : NULL,
                      .random = troop->random,
                      .squeezes = thing->memory.hindered > SQUEEZES_AFTER};
    rp_ai_think(troop->ai, agent, around, &thought);
    rp_duty_shape(troop, unit, &thought);
    thing->foe = is_fighting(thought.behavior) ? thought.target : RP_NO_THING;
    bool has_arrived = rp_thought_has(&thought, RP_AI_ARRIVED);
    bool moves = !troop->heed || troop->heed(troop->context, unit, &thought);
    return (resolve){thought.velocity, thought.yaw, moves, has_arrived};
}

static void move(const rp_troop *troop, rp_thing *thing, const resolve *wanted)
{
    rp_creature *body = &thing->body;
    rp_vec3 from = body->position;
    rp_creature_move(body, troop->ai, wanted->velocity, wanted->yaw);
    if (rp_dot(body->velocity, body->velocity) == 0)
        return;
    rp_vec3 free_end = body->position;
    body->position = rp_grounds_slide(troop->grounds, from, free_end);
    /* A wall takes speed away; but being put back on the ground gives none. */
    rp_vec3 slid = rp_scale(rp_flat(rp_sub(body->position, from)), RP_TICK_RATE);
    if (rp_flat_distance(body->position, free_end) > 0 &&
        rp_length(slid) < rp_length(body->velocity))
        body->velocity = slid;
}

static void note_progress(rp_thing *thing)
{
    bool is_on_its_way = thing->duty.kind != RP_ORDER_NONE && thing->stage != RP_DUTY_THERE &&
                         thing->foe == RP_NO_THING && thing->duty.kind != RP_ORDER_FOLLOW;
    bool is_hindered = is_on_its_way && rp_length(thing->body.velocity) < CRAWL;
    int32_t *hindered = &thing->memory.hindered;
    *hindered = rp_clamp_int(*hindered + (is_hindered ? 1 : -1), 0, RP_LONGEST_STAGE);
}

static void carry(const rp_troop *troop, rp_thing *item)
{
    if (!rp_thing_is_here(troop->things, troop->count, item->holder) ||
        troop->things[item->holder].kind != RP_THING_UNIT)
        return;
    const rp_creature *carrier = &troop->things[item->holder].body;
    const rp_species *species = rp_ai_species(troop->ai, carrier->species);
    item->body.position =
        rp_add_scaled(carrier->position, rp_heading(carrier->yaw),
                      rp_min(species->radius, carrier->radius > 0 ? carrier->radius : INFINITY));
    item->body.position.y += MOUTH_HEIGHT * species->senses.eye_height;
    item->body.velocity = carrier->velocity;
    item->body.yaw = carrier->yaw;
}

void rp_troop_step(const rp_troop *troop)
{
    RP_REQUIRE(troop->count <= RP_MAX_THINGS, "a troop may have %d things at most", RP_MAX_THINGS);
    rp_thing *things = troop->things;
    rp_creature creatures[RP_MAX_THINGS];
    resolve resolves[RP_MAX_THINGS];
    for (int i = 0; i < troop->count; i++) {
        things[i].body.is_gone = things[i].kind == RP_THING_NONE;
        things[i].body.is_item = things[i].kind == RP_THING_ITEM;
        creatures[i] = things[i].body;
    }
    if (troop->scents)
        rp_scents_step(troop->scents, troop->ai, creatures, troop->count);
    rp_surroundings around = troop->around;
    around.creatures = creatures;
    around.creature_count = troop->count;
    around.scents = troop->scents;
    rp_troop lent = *troop;
    around.context = &lent;
    around.is_clear = is_clear;
    around.find_way = find_way;

    for (int i = 0; i < troop->count; i++)
        resolves[i] = things[i].kind == RP_THING_UNIT ? think(troop, &around, i) : (resolve){0};
    for (int i = 0; i < troop->count; i++)
        if (resolves[i].moves) {
            move(troop, &things[i], &resolves[i]);
            note_progress(&things[i]);
        }
    for (int i = 0; i < troop->count; i++)
        if (things[i].kind == RP_THING_UNIT)
            rp_duty_review(troop, i, resolves[i].has_arrived);
    for (int i = 0; i < troop->count; i++)
        if (things[i].kind == RP_THING_ITEM)
            carry(troop, &things[i]);
}
