/* A mind's memory, and the order of things in its tick. */
#include "kits/ai/thinker.h"

#include "base/misuse.h"

#define SHORTEST_WHIM 5.0f /* s, between two draws of `restless` */
#define LONGEST_WHIM 15.0f
#define FARTHEST_HEEL 1000
#define FASTEST 1000 /* m/s */

#define POINT .min = -RP_FARTHEST, .max = RP_FARTHEST, .unit = "m"
#define TICKS .max = RP_LONGEST_AI_TICKS

static RP_SCHEMA(order_schema, rp_ai_order, NULL,
                 {
                     RP_FIELD(rp_ai_order, kind,
                              .choices = RP_CHOICES("none", "move_to", "follow", "attack", "hold",
                                                    "flee", "interact")),
                     RP_FIELD(rp_ai_order, target, .min = RP_NO_CREATURE,
                              .max = RP_MAX_CREATURES - 1),
                     RP_FIELD(rp_ai_order, point, POINT),
                     RP_FIELD(rp_ai_order, distance, .max = FARTHEST_HEEL, .unit = "m"),
                     RP_FIELD(rp_ai_order, runs),
                 });

static RP_SCHEMA(impression_schema, rp_impression, NULL,
                 {
                     RP_FIELD(rp_impression, creature, .max = RP_MAX_CREATURES - 1),
                     RP_FIELD(rp_impression, awareness, .max = 1),
                     RP_FIELD(rp_impression, is_spotted),
                     RP_FIELD(rp_impression, is_tracked),
                     RP_FIELD(rp_impression, attitude,
                              .choices = RP_CHOICES("usual", "ignore", "friendly", "curious",
                                                    "fear", "hostile", "hunt")),
                     RP_FIELD(rp_impression, position, POINT),
                     RP_FIELD(rp_impression, heard, .max = 1),
                     RP_FIELD(rp_impression, unsensed, TICKS),
                     RP_FIELD(rp_impression, studied, TICKS),
                 });

static RP_SCHEMA(memory_schema, rp_mind_memory, NULL,
                 {
                     RP_FIELD(rp_mind_memory, is_awake),
                     RP_FIELD(rp_mind_memory, is_newly_ordered),
                     RP_FIELD(rp_mind_memory, is_homing),
                     RP_FIELD(rp_mind_memory, decision_wait, .max = RP_DECISION_TICKS),
                     RP_FIELD(rp_mind_memory, perception_wait, .max = RP_PERCEPTION_TICKS),
                     RP_FIELD(rp_mind_memory, restless_wait, TICKS),
                     RP_FIELD(rp_mind_memory, attack_wait, TICKS),
                     RP_FIELD(rp_mind_memory, spot_wait, TICKS),
                     RP_FIELD(rp_mind_memory, restless, .max = 1),
                     RP_FIELD(rp_mind_memory, spot, POINT),
                     RP_LIST(rp_mind_memory, cooldown_count, cooldowns, TICKS),
                     RP_LIST(rp_mind_memory, neighbour_count, neighbours),
                 });

RP_SCHEMA(rp_creature_schema, rp_creature, NULL,
          {
              RP_FIELD(rp_creature, position, POINT, .shown = RP_SHOWN_LINEAR),
              RP_FIELD(rp_creature, velocity, .min = -FASTEST, .max = FASTEST,
                       .shown = RP_SHOWN_LINEAR),
              RP_FIELD(rp_creature, yaw, .min = -4, .max = 4, .shown = RP_SHOWN_ANGLE),
              RP_FIELD(rp_creature, species, .min = RP_NO_SPECIES, .max = RP_MAX_SPECIES - 1,
                       .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_creature, radius, .max = 100, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_creature, team, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_creature, is_gone, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_creature, is_item, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_creature, eye_height, .max = RP_FARTHEST, .shown = RP_SHOWN_STEP),
          });

static const rp_mind BLANK = {
    .species = RP_NO_SPECIES, .action = RP_NO_AI_ACTION, .order.target = RP_NO_CREATURE};

RP_SCHEMA(rp_mind_schema, rp_mind, &BLANK,
          {
              RP_FIELD(rp_mind, species, .min = RP_NO_SPECIES, .max = RP_MAX_SPECIES - 1,
                       .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_mind, action, .min = RP_NO_AI_ACTION, .max = RP_MAX_AI_ACTIONS - 1,
                       .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_mind, mood, .schema = &rp_temperament_schema),
              RP_FIELD(rp_mind, home, POINT),
              RP_ARRAY(rp_mind, needs, .max = 1, .shown = RP_SHOWN_LINEAR),
              RP_FIELD(rp_mind, order, .schema = &order_schema),
              RP_LIST(rp_mind, impression_count, impressions, .schema = &impression_schema),
              RP_FIELD(rp_mind, memory, .schema = &memory_schema),
          });

rp_mind rp_mind_make(const rp_ai *ai, int species, rp_vec3 home)
{
    const rp_species *kind = rp_ai_species(ai, species);
    rp_mind mind = BLANK;
    mind.species = rp_ai_has_species(ai, species) ? species : RP_NO_SPECIES;
    mind.mood = kind->temperament;
    mind.home = rp_within_bounds(home);
    for (int i = 0; i < kind->need_count; i++)
        mind.needs[i] = kind->needs[i].start;
    return mind;
}

bool rp_mind_valid(const rp_mind *mind, const rp_ai *ai)
{
    return mind->species < ai->breed_count &&
           mind->action < rp_ai_species(ai, mind->species)->action_count;
}

static bool needs_target(rp_ai_order_kind kind)
{
    return kind == RP_AI_ORDER_FOLLOW || kind == RP_AI_ORDER_ATTACK;
}

static bool may_have_target(rp_ai_order_kind kind)
{
    return needs_target(kind) || kind == RP_AI_ORDER_FLEE || kind == RP_AI_ORDER_INTERACT;
}

void rp_mind_order(rp_mind *mind, rp_ai_order order)
{
    if (!may_have_target(order.kind) || order.target < 0 || order.target >= RP_MAX_CREATURES)
        order.target = RP_NO_CREATURE;
    order.point = rp_within_bounds(order.point);
    order.distance = rp_clamp(order.distance, 0, FARTHEST_HEEL);
    mind->order = order;
    mind->memory.is_newly_ordered = true;
}

/* From here on, every index in the mind can be used. */
static void gather_wits(const rp_thinker *t)
{
    rp_mind *mind = t->mind;
    rp_mind_memory *memory = &mind->memory;
    rp_forget_the_gone(t);
    while (memory->cooldown_count < t->species->action_count)
        memory->cooldowns[memory->cooldown_count++] = 0;
    if (mind->action >= t->species->action_count)
        mind->action = RP_NO_AI_ACTION;
    bool has_target = needs_target(mind->order.kind) || mind->order.target != RP_NO_CREATURE;
    if (has_target && !rp_is_other(t, mind->order.target))
        rp_mind_order(mind, (rp_ai_order){.kind = RP_AI_ORDER_NONE});
    if (!memory->is_awake) {
        memory->is_awake = true;
        rp_choose_attention(t);
        memory->perception_wait = 1 + rp_random_below(t->random, RP_PERCEPTION_TICKS);
        memory->decision_wait = 1 + rp_random_below(t->random, RP_DECISION_TICKS);
    }
}

/* Whether it has run out. */
static bool count_down(int32_t *ticks)
{
    *ticks -= *ticks > 0;
    return *ticks == 0;
}

/* Whether it is due in this tick. */
static bool recurs(int32_t *wait, int period)
{
    bool is_due = count_down(wait);
    if (is_due)
        *wait = period;
    return is_due;
}

static void pass_time(const rp_thinker *t)
{
    rp_mind_memory *memory = &t->mind->memory;
    count_down(&memory->attack_wait);
    count_down(&memory->spot_wait);
    for (int i = 0; i < memory->cooldown_count; i++)
        count_down(&memory->cooldowns[i]);
    if (count_down(&memory->restless_wait)) {
        memory->restless = rp_random_range(t->random, 0, 1);
        memory->restless_wait =
            rp_ai_ticks(rp_random_range(t->random, SHORTEST_WHIM, LONGEST_WHIM));
    }
}

static void decide(const rp_thinker *t)
{
    rp_mind *mind = t->mind;
    int best = rp_best_action(t);
    mind->memory.is_newly_ordered = false;
    if (best == mind->action)
        return;
    if (mind->action != RP_NO_AI_ACTION)
        mind->memory.cooldowns[mind->action] =
            rp_ai_ticks(t->species->actions[mind->action].cooldown);
    mind->action = best;
    mind->memory.spot_wait = 0;
    if (best != RP_NO_AI_ACTION)
        rp_tell(t, RP_AI_STARTS_DOING, RP_NO_CREATURE, t->body->position);
}

static rp_behavior running_behavior(const rp_thinker *t)
{
    int action = t->mind->action;
    return action == RP_NO_AI_ACTION ? RP_BEHAVIOR_IDLE : t->species->actions[action].behavior;
}

static void tell_of_fright(const rp_thinker *t, bool was_fleeing)
{
    int of = t->thought->target;
    bool flees = t->thought->behavior == RP_BEHAVIOR_FLEE;
    if (flees && !was_fleeing)
        rp_tell(t, RP_AI_SCARED, of,
                of == RP_NO_CREATURE ? t->body->position : t->around->creatures[of].position);
    if (was_fleeing && !flees)
        rp_tell(t, RP_AI_CALMED, RP_NO_CREATURE, t->body->position);
}

static void feel_needs(const rp_thinker *t, const rp_urge *urge)
{
    for (int i = 0; i < t->species->need_count; i++) {
        bool is_sated = urge->sating > 0 && urge->need == i;
        float rate = is_sated ? -urge->sating : t->species->needs[i].per_second;
        t->mind->needs[i] = rp_clamp(t->mind->needs[i] + rate * RP_TICK, 0, 1);
    }
}

static void think(const rp_thinker *t)
{
    rp_mind_memory *memory = &t->mind->memory;
    gather_wits(t);
    pass_time(t);
    rp_hear_noises(t);
    if (recurs(&memory->perception_wait, RP_PERCEPTION_TICKS)) {
        rp_choose_attention(t);
        rp_perceive(t);
    }
    bool was_fleeing = running_behavior(t) == RP_BEHAVIOR_FLEE;
    if (recurs(&memory->decision_wait, RP_DECISION_TICKS) || memory->is_newly_ordered)
        decide(t);

    t->thought->action = t->mind->action;
    t->thought->behavior = running_behavior(t);
    rp_urge urge = rp_behave(t, t->thought->behavior);
    tell_of_fright(t, was_fleeing);
    feel_needs(t, &urge);
    rp_steer(t, &urge);
}

void rp_ai_think(const rp_ai *ai, rp_agent agent, const rp_surroundings *surroundings,
                 rp_thought *thought)
{
    RP_REQUIRE(surroundings->creature_count <= RP_MAX_CREATURES,
               "surroundings may have %d creatures at most", RP_MAX_CREATURES);
    RP_REQUIRE(agent.creature >= 0 && agent.creature < surroundings->creature_count,
               "the creature %d is not in its own surroundings", agent.creature);
    const rp_creature *body = &surroundings->creatures[agent.creature];
    thought->velocity = rp_v3(0, 0, 0);
    thought->yaw = body->yaw;
    thought->action = RP_NO_AI_ACTION;
    thought->behavior = RP_BEHAVIOR_IDLE;
    thought->target = RP_NO_CREATURE;
    thought->event_count = 0;
    if (body->is_gone || !rp_ai_has_species(ai, agent.mind->species))
        return;
    const rp_breed *breed = rp_breed_of(ai, agent.mind->species);
    think(&(rp_thinker){.ai = ai,
                        .breed = breed,
                        .species = &breed->species,
                        .mind = agent.mind,
                        .around = surroundings,
                        .self = agent.creature,
                        .body = body,
                        .radius = rp_creature_radius(ai, body),
                        .inputs = agent.inputs,
                        .random = agent.random,
                        .thought = thought,
                        .squeezes = agent.squeezes});
}

bool rp_thought_has(const rp_thought *thought, rp_ai_event_kind kind)
{
    for (int i = 0; i < thought->event_count; i++)
        if (thought->events[i].kind == kind)
            return true;
    return false;
}
