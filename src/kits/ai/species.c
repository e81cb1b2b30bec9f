/* The keys of a species, with their ranges and defaults. */
#include "kits/ai/species.h"

#include "base/text.h"

#define SECONDS .max = RP_LONGEST_AI_TIME, .unit = "s"
#define METRES .max = 1000, .unit = "m"
#define SPEED .max = 100, .unit = "m/s"
#define SHARE .max = 1
#define FACTOR .max = 100
#define PARAMETER .min = -1000, .max = 1000
#define NAMES .spreads = true

const char *const rp_ai_input_names[] = {
    [RP_INPUT_FEAR] = "fear",
    [RP_INPUT_HOSTILE] = "hostile",
    [RP_INPUT_THREAT] = "threat",
    [RP_INPUT_PREY] = "prey",
    [RP_INPUT_CURIOUS] = "curious",
    [RP_INPUT_ALERT] = "alert",
    [RP_INPUT_FOOD] = "food",
    [RP_INPUT_WATER] = "water",
    [RP_INPUT_ALONE] = "alone",
    [RP_INPUT_RESTLESS] = "restless",
    [RP_INPUT_LEADER_FAR] = "leader_far",
    [RP_INPUT_ORDER_MOVE_TO] = "order_moveto",
    [RP_INPUT_ORDER_FOLLOW] = "order_follow",
    [RP_INPUT_ORDER_ATTACK] = "order_attack",
    [RP_INPUT_ORDER_HOLD] = "order_hold",
    [RP_INPUT_ORDER_FLEE] = "order_flee",
    [RP_INPUT_ORDER_INTERACT] = "order_interact",
    [RP_INPUT_BOLDNESS] = "boldness",
    [RP_INPUT_CURIOSITY] = "curiosity",
    [RP_INPUT_AGGRESSION] = "aggression",
    [RP_INPUT_SOCIABILITY] = "sociability",
    [RP_INPUT_COUNT] = NULL,
};

const char *const rp_behavior_names[] = {
    "idle",  "wander", "regroup", "rest",   "drink",  "graze", "watch",    "investigate", "hunt",
    "fight", "flee",   "goto",    "follow", "attack", "hold",  "interact", NULL};

static const rp_consideration LINEAR = {.m = 1, .k = 1};

RP_SCHEMA(rp_consideration_schema, rp_consideration, &LINEAR,
          {
              RP_FIELD(rp_consideration, input, .help = "the game's, a need, or a built-in one"),
              RP_FIELD(rp_consideration, curve,
                       .choices = RP_CHOICES("linear", "inverse", "quadratic", "logistic", "logit",
                                             "step", "constant"),
                       .help = "turns the input into a share; it may change the defaults below"),
              RP_FIELD(rp_consideration, invert, .help = "takes the share from 1"),
              RP_FIELD(rp_consideration, m, PARAMETER, .help = "also `steepness` or `slope`"),
              RP_FIELD(rp_consideration, k, PARAMETER, .help = "also `exponent`"),
              RP_FIELD(rp_consideration, c, PARAMETER, .help = "also `mid` or `threshold`"),
              RP_FIELD(rp_consideration, b, PARAMETER, .help = "also `value`"),
          });

rp_consideration rp_consideration_make(const char *input, rp_curve curve)
{
    rp_consideration made = LINEAR;
    rp_text_copy(made.input, sizeof made.input, input);
    made.curve = curve;
    made.invert = curve == RP_CURVE_INVERSE;
    if (curve == RP_CURVE_QUADRATIC)
        made.k = 2;
    if (curve == RP_CURVE_LOGISTIC)
        made.m = 10;
    if (curve == RP_CURVE_LOGISTIC || curve == RP_CURVE_STEP)
        made.c = 0.5f;
    return made;
}

static const rp_ai_action PLAIN_ACTION = {.weight = 1, .momentum = 0.15f};

RP_SCHEMA(rp_ai_action_schema, rp_ai_action, &PLAIN_ACTION,
          {
              RP_FIELD(rp_ai_action, name, .help = "required"),
              RP_FIELD(rp_ai_action, behavior, .choices = rp_behavior_names,
                       .former_name = "behaviour", .help = "what it does; if absent, its name"),
              RP_FIELD(rp_ai_action, weight, .max = 1000, .help = "its highest score"),
              RP_FIELD(rp_ai_action, momentum, FACTOR,
                       .help = "the share that its score gains while it runs"),
              RP_FIELD(rp_ai_action, cooldown, SECONDS, .help = "for which it rests after it ends"),
              RP_LIST(rp_ai_action, consideration_count, considerations,
                      .schema = &rp_consideration_schema),
          });

static const rp_need PLAIN_NEED = {.per_second = 1.0f / 300, .start = 0.2f};

RP_SCHEMA(rp_need_schema, rp_need, &PLAIN_NEED,
          {
              RP_FIELD(rp_need, name, .help = "required; it becomes an input"),
              RP_FIELD(rp_need, per_second, .min = -10, .max = 10, .help = "how fast it grows"),
              RP_FIELD(rp_need, start, SHARE, .help = "its first value"),
          });

static RP_SCHEMA(
    flocking_schema, rp_flocking, NULL,
    {
        RP_FIELD(rp_flocking, separation, FACTOR, .help = "how hard it keeps clear of others"),
        RP_FIELD(rp_flocking, alignment, FACTOR, .help = "how much it goes its flock's way"),
        RP_FIELD(rp_flocking, cohesion, FACTOR, .help = "how much it makes for its flock's middle"),
        RP_FIELD(rp_flocking, separation_distance, METRES, .help = "the gap within a flock"),
    });

static RP_SCHEMA(
    senses_schema, rp_senses, NULL,
    {
        RP_FIELD(rp_senses, sight_range, METRES, .help = "for a walking creature of radius 0.4"),
        RP_FIELD(rp_senses, fov_degrees, .max = 360, .unit = "degrees", .former_name = "fov",
                 .help = "the whole cone of sight; also `fov`"),
        RP_FIELD(rp_senses, touch_range, METRES, .help = "within which it feels all round"),
        RP_FIELD(rp_senses, eye_height, METRES, .help = "where lines of sight start and end"),
        RP_FIELD(rp_senses, hearing, FACTOR, .help = "scales how far it hears; 0 is deaf"),
        RP_FIELD(rp_senses, smell, FACTOR, .help = "scales how far it smells"),
        RP_FIELD(rp_senses, awareness_gain, .max = 1000, .unit = "per s",
                 .help = "how fast it notices"),
        RP_FIELD(rp_senses, awareness_decay, .max = 1000, .unit = "per s",
                 .help = "how fast it loses what it cannot sense"),
        RP_FIELD(rp_senses, memory_seconds, SECONDS, .help = "after which it forgets that"),
    });

RP_SCHEMA(rp_temperament_schema, rp_temperament, NULL,
          {
              RP_FIELD(rp_temperament, boldness, SHARE, .help = "lessens fear"),
              RP_FIELD(rp_temperament, curiosity, SHARE,
                       .help = "above 0.25, strangers interest it"),
              RP_FIELD(rp_temperament, aggression, SHARE,
                       .help = "above 0.6, it fights what it would fear"),
              RP_FIELD(rp_temperament, sociability, SHARE, .help = "how much it misses its herd"),
          });

static const rp_species PLAIN_SPECIES = {
    .walk_speed = 1.2f,
    .run_speed = 5,
    .acceleration = 8,
    .turn_rate = 360,
    .radius = 0.4f,
    .eat_count = 1,
    .eats = {RP_GRASS},
    .drink_count = 1,
    .drinks = {"water"},
    .fear_distance = 12,
    .investigate_distance = 3,
    .home_radius = 25,
    .attack_range = 1.2f,
    .attack_cooldown = 1.5f,
    .flock_radius = 6,
    .flock = {.separation = 1.6f, .alignment = 0.6f, .cohesion = 0.5f, .separation_distance = 0.8f},
    .footsteps_walk = 1.5f,
    .footsteps_run = 5,
    .scent = 1,
    .senses = {.sight_range = 20,
               .fov_degrees = 220,
               .touch_range = 1.5f,
               .eye_height = 0.8f,
               .hearing = 1,
               .smell = 1,
               .awareness_gain = 2.5f,
               .awareness_decay = 0.2f,
               .memory_seconds = 12},
    .temperament = {.boldness = 0.3f, .curiosity = 0.4f, .aggression = 0.1f, .sociability = 0.6f},
    .need_count = 3,
    .needs = {{RP_HUNGER, 1.0f / 240, 0.3f},
              {RP_THIRST, 1.0f / 360, 0.2f},
              {RP_TIREDNESS, 1.0f / 600, 0.1f}},
};

RP_SCHEMA(
    rp_species_schema, rp_species, &PLAIN_SPECIES,
    {
        RP_FIELD(rp_species, id, .help = "required: what games and other species call it"),
        RP_FIELD(rp_species, label, .help = "the name to show; if absent, its id"),
        RP_FIELD(rp_species, walk_speed, SPEED, .help = "when at ease"),
        RP_FIELD(rp_species, run_speed, SPEED, .help = "when it flees, chases or hurries"),
        RP_FIELD(rp_species, acceleration, .min = 0.01, .max = 1000, .unit = "m/s²",
                 .help = "how fast it speeds up and brakes"),
        RP_FIELD(rp_species, turn_rate, .max = 36000, .unit = "degrees/s", .help = "of its facing"),
        RP_FIELD(rp_species, radius, .max = 100, .unit = "m", .help = "of its body"),
        RP_LIST(rp_species, fear_count, fears, NAMES, .help = "species' ids; `\"*\"` is anyone"),
        RP_LIST(rp_species, hunt_count, hunts, NAMES, .help = "likewise"),
        RP_LIST(rp_species, friend_count, friends, NAMES, .help = "likewise, without `\"*\"`"),
        RP_LIST(rp_species, hostile_count, hostile_to, NAMES, .help = "like `fears`"),
        RP_LIST(rp_species, eat_count, eats, NAMES, .help = "kinds of place"),
        RP_LIST(rp_species, drink_count, drinks, NAMES, .help = "likewise"),
        RP_FIELD(rp_species, fear_distance, METRES, .help = "at which it feels safe"),
        RP_FIELD(rp_species, investigate_distance, METRES, .help = "from which it sniffs"),
        RP_FIELD(rp_species, home_radius, METRES, .help = "within which it roams"),
        RP_FIELD(rp_species, attack_range, METRES, .help = "its reach, less both radii"),
        RP_FIELD(rp_species, attack_cooldown, SECONDS, .help = "between its attacks"),
        RP_FIELD(rp_species, flocks, .help = "it keeps with its kind"),
        RP_FIELD(rp_species, flock_radius, METRES, .help = "within which they steer it"),
        RP_FIELD(rp_species, flock, .schema = &flocking_schema),
        RP_FIELD(rp_species, footsteps_walk, METRES, .help = "how far its steps carry"),
        RP_FIELD(rp_species, footsteps_run, METRES, .help = "the same when it runs"),
        RP_FIELD(rp_species, scent, SHARE, .help = "the strength of its trail"),
        RP_FIELD(rp_species, senses, .schema = &senses_schema),
        RP_FIELD(rp_species, temperament, .schema = &rp_temperament_schema),
        RP_LIST(rp_species, need_count, needs, .schema = &rp_need_schema),
        RP_LIST(rp_species, action_count, actions, .schema = &rp_ai_action_schema),
    });

RP_SCHEMA(rp_bestiary_schema, rp_bestiary, NULL,
          {
              RP_LIST(rp_bestiary, species_count, species, .schema = &rp_species_schema),
          });

int rp_species_find_need(const rp_species *species, const char *name)
{
    for (int i = 0; i < species->need_count; i++)
        if (rp_same_name(species->needs[i].name, name))
            return i;
    return -1;
}

int rp_bestiary_find(const rp_bestiary *bestiary, const char *id)
{
    for (int i = 0; i < bestiary->species_count; i++)
        if (rp_same_name(bestiary->species[i].id, id))
            return i;
    return RP_NO_SPECIES;
}
