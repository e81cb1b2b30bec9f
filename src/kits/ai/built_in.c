/* The built-in species, and the default set of actions. */
#include "kits/ai/species.h"

#include "base/text.h"

enum { MOST_NAMES = 4 };

/* What sets a built-in species apart from the defaults. */
typedef struct animal {
    const char *id;
    struct {
        float walk, run, acceleration, turn, radius;
    } body;
    struct {
        float sight, fov, eye_height, hearing, smell;
    } senses;
    rp_temperament temperament;
    bool flocks;
    const char *fears[MOST_NAMES], *hunts[MOST_NAMES], *friends[MOST_NAMES];
    const char *hostile_to[MOST_NAMES], *eats[MOST_NAMES];
} animal;

/* clang-format off */
static const animal ANIMALS[] = {
    {"sheep", {1, 4.5f, 7, 270, 0.45f}, {20, 300, 0.8f, 1, 1}, {0.15f, 0.3f, 0, 0.9f},
     .flocks = true, .fears = {"dog", "fox", "wolf"}, .friends = {"farmer"}, .eats = {RP_GRASS}},
    {"cow", {0.9f, 3.5f, 4, 150, 0.8f}, {20, 300, 1.3f, 1, 1.5f}, {0.6f, 0.6f, 0.1f, 0.7f},
     .flocks = true, .fears = {"wolf"}, .friends = {"farmer"}, .eats = {RP_GRASS}},
    {"pig", {1, 4, 7, 270, 0.5f}, {12, 280, 0.6f, 1, 3}, {0.5f, 0.8f, 0.15f, 0.5f},
     .fears = {"wolf"}, .friends = {"farmer"}, .eats = {"trough", RP_GRASS}},
    {"chicken", {0.7f, 3, 12, 720, 0.18f}, {12, 300, 0.35f, 1, 0.3f}, {0.05f, 0.3f, 0, 0.7f},
     .flocks = true, .fears = {"fox", "wolf", "dog", "cat"}, .friends = {"farmer"},
     .eats = {"grain", RP_GRASS}},
    {"horse", {1.6f, 10, 6, 180, 0.7f}, {30, 340, 1.7f, 1.5f, 1}, {0.35f, 0.5f, 0.1f, 0.7f},
     .flocks = true, .fears = {"wolf"}, .friends = {"farmer"}, .eats = {RP_GRASS, "hay"}},
    {"goose", {0.8f, 3.5f, 10, 540, 0.25f}, {22, 300, 0.7f, 1.3f, 0.3f}, {0.9f, 0.5f, 0.8f, 0.7f},
     .flocks = true, .friends = {"farmer"}, .hostile_to = {"dog", "fox", "cat"},
     .eats = {RP_GRASS, "grain"}},
    {"cat", {1, 7, 18, 720, 0.2f}, {18, 200, 0.3f, 2, 1.5f}, {0.5f, 0.9f, 0.3f, 0.1f},
     .fears = {"dog", "wolf"}, .hunts = {"mouse"}, .friends = {"farmer"}, .eats = {"catfood"}},
    {"dog", {1.5f, 7, 14, 540, 0.35f}, {25, 240, 0.8f, 1.5f, 3}, {0.8f, 0.7f, 0.4f, 0.5f},
     .friends = {"farmer"}, .hostile_to = {"fox", "wolf"}, .eats = {"dogfood"}},
    {"fox", {1.3f, 7.5f, 15, 600, 0.28f}, {22, 240, 0.45f, 2, 2.5f}, {0.35f, 0.5f, 0.45f, 0.1f},
     .fears = {"dog", "farmer", "wolf"}, .hunts = {"chicken", "mouse"}},
    {"farmer", {1.4f, 4.5f, 8, 450, 0.35f}, {30, 190, 1.65f, 1, 0}, {0.9f, 0.2f, 0.4f, 0.5f},
     .friends = {"dog", "cat"}, .hostile_to = {"fox", "wolf"}},
};
/* clang-format on */

/* Returns how many there are. */
static int copy_names(char (*to)[RP_AI_NAME_SIZE], const char *const names[MOST_NAMES])
{
    int count = 0;
    for (; count < MOST_NAMES && names[count]; count++)
        rp_text_copy(to[count], RP_AI_NAME_SIZE, names[count]);
    return count;
}

static void take_after(rp_species *species, const animal *model)
{
    species->walk_speed = model->body.walk;
    species->run_speed = model->body.run;
    species->acceleration = model->body.acceleration;
    species->turn_rate = model->body.turn;
    species->radius = model->body.radius;
    species->senses.sight_range = model->senses.sight;
    species->senses.fov_degrees = model->senses.fov;
    species->senses.eye_height = model->senses.eye_height;
    species->senses.hearing = model->senses.hearing;
    species->senses.smell = model->senses.smell;
    species->temperament = model->temperament;
    species->flocks = model->flocks;
    species->fear_count = copy_names(species->fears, model->fears);
    species->hunt_count = copy_names(species->hunts, model->hunts);
    species->friend_count = copy_names(species->friends, model->friends);
    species->hostile_count = copy_names(species->hostile_to, model->hostile_to);
    species->eat_count = copy_names(species->eats, model->eats);
}

rp_species rp_species_make(const char *id)
{
    rp_species species;
    rp_schema_reset(&rp_species_schema, &species);
    rp_text_copy(species.id, sizeof species.id, id);
    rp_text_copy(species.label, sizeof species.label, id);
    for (int i = 0; i < RP_COUNT(ANIMALS); i++)
        if (rp_same_name(ANIMALS[i].id, id))
            take_after(&species, &ANIMALS[i]);
    return species;
}

#define LINEAR(input) rp_consideration_make(input, RP_CURVE_LINEAR)
#define INVERSE(input) rp_consideration_make(input, RP_CURVE_INVERSE)
#define STEP(input) rp_consideration_make(input, RP_CURVE_STEP)

static rp_consideration logistic(const char *input, float mid, float steepness)
{
    rp_consideration made = rp_consideration_make(input, RP_CURVE_LOGISTIC);
    made.c = mid;
    made.m = steepness;
    return made;
}

/* It is named after its behaviour. */
static rp_ai_action *add(rp_species *species, rp_behavior behavior, float weight,
                         rp_consideration first)
{
    rp_ai_action *action = &species->actions[species->action_count++];
    rp_schema_reset(&rp_ai_action_schema, action);
    rp_text_copy(action->name, sizeof action->name, rp_behavior_names[behavior]);
    action->behavior = behavior;
    action->weight = weight;
    action->considerations[action->consideration_count++] = first;
    return action;
}

static rp_ai_action *also(rp_ai_action *action, rp_consideration another)
{
    action->considerations[action->consideration_count++] = another;
    return action;
}

static void add_orders(rp_species *species)
{
    static const rp_behavior obeying[] = {RP_BEHAVIOR_GOTO,   RP_BEHAVIOR_FOLLOW,
                                          RP_BEHAVIOR_ATTACK, RP_BEHAVIOR_HOLD,
                                          RP_BEHAVIOR_FLEE,   RP_BEHAVIOR_INTERACT};
    for (int i = 0; i < RP_COUNT(obeying); i++) {
        const char *order = rp_ai_input_names[RP_INPUT_ORDER_MOVE_TO + i];
        rp_ai_action *action = add(species, obeying[i], 3, STEP(order));
        rp_text_copy(action->name, sizeof action->name, order);
    }
}

void rp_species_give_default_actions(rp_species *species)
{
    rp_consideration appetite = LINEAR(RP_HUNGER);
    appetite.m = 0.7f;
    appetite.b = 0.3f;

    species->action_count = 0;
    add_orders(species);
    add(species, RP_BEHAVIOR_FLEE, 2, logistic("fear", 0.3f, 12))->momentum = 0.35f;
    add(species, RP_BEHAVIOR_FIGHT, 1.8f, logistic("hostile", 0.3f, 12))->momentum = 0.3f;
    if (species->hunt_count)
        also(add(species, RP_BEHAVIOR_HUNT, 1.5f, logistic("prey", 0.25f, 12)), appetite)
            ->momentum = 0.3f;
    also(add(species, RP_BEHAVIOR_INVESTIGATE, 0.9f, logistic("curious", 0.3f, 10)),
         INVERSE("fear"));
    add(species, RP_BEHAVIOR_WATCH, 0.7f, LINEAR("alert"));
    if (species->eat_count)
        also(add(species, RP_BEHAVIOR_GRAZE, 1, logistic(RP_HUNGER, 0.45f, 10)), STEP("food"))
            ->momentum = 0.4f;
    if (species->drink_count)
        also(add(species, RP_BEHAVIOR_DRINK, 1, logistic(RP_THIRST, 0.5f, 10)), STEP("water"))
            ->momentum = 0.4f;
    add(species, RP_BEHAVIOR_REST, 0.9f, logistic(RP_TIREDNESS, 0.7f, 12))->momentum = 0.5f;
    if (species->flocks)
        add(species, RP_BEHAVIOR_REGROUP, 0.6f, LINEAR("alone"));
    add(species, RP_BEHAVIOR_WANDER, 0.35f, LINEAR("restless"));
    add(species, RP_BEHAVIOR_IDLE, 0.3f, INVERSE("restless"));
}
