/* The AI kit chooses among the actions of boxer.yml, and this turns its wish into footwork. */
#include "bot.h"

#include "boxer.h"
#include "footwork.h"

enum { STAMINA, HEALTH, FOE_OPEN, FOE_GUARD, PATIENCE, INPUT_COUNT };
const char *const duel_ai_inputs[] = {
    [STAMINA] = "stamina",     [HEALTH] = "health",     [FOE_OPEN] = "foe_open",
    [FOE_GUARD] = "foe_guard", [PATIENCE] = "patience", [INPUT_COUNT] = NULL};

enum { SELF, FOE, CREATURES };

static const float PATIENCE_SECONDS[] = {1.2f, 3.2f}, STRAFE_SECONDS[] = {0.8f, 2.4f};
static const float MOST_PATIENCE = 1.3f; /* less its aggression */
static const float STANDS_STILL = 0.3f;  /* chance, in place of a strafe */
static const float STRAFE_PACE = 0.6f;
static const float CIRCLING_RANGE = 1.8f, BREATHING_RANGE = 2.7f; /* m */
static const float RANGE_KEEPING = 1.5f; /* stick for each metre off that */

void duel_bot_wake_mind(const duel_bot *bot, const duel_world *world)
{
    rp_mind *mind = &bot->brain->mind;
    *mind = rp_mind_make(world->ai, world->boxer, rp_v3(0, 0, 0));
    mind->mood.aggression = bot->skill->aggression;
}

static int roll_ticks(rp_random *random, const float seconds[2])
{
    return rp_ticks_in(rp_random_range(random, seconds[0], seconds[1]));
}

static void drift(const duel_bot *bot)
{
    duel_brain *brain = bot->brain;
    if (brain->patience_wait-- == 0) {
        brain->patience = rp_random_range(bot->random, 0, MOST_PATIENCE - bot->skill->aggression);
        brain->patience_wait = roll_ticks(bot->random, PATIENCE_SECONDS);
    }
    if (brain->strafe_wait-- == 0) {
        int side = rp_random_chance(bot->random, 0.5f) ? 1 : -1;
        brain->strafe = rp_random_chance(bot->random, STANDS_STILL) ? 0 : side;
        brain->strafe_wait = roll_ticks(bot->random, STRAFE_SECONDS);
    }
}

static void ask_mind(const duel_bot *bot, const rp_ai *ai, rp_thought *thought)
{
    const rp_combat_rules *rules = &bot->moves->fighter;
    const duel_glimpse *foe = &bot->foe;
    rp_mind *mind = &bot->brain->mind;
    const float inputs[INPUT_COUNT] = {
        [STAMINA] = bot->self->stamina / rules->stamina,
        [HEALTH] = bot->self->health / rules->health,
        [FOE_OPEN] = foe->phase == RP_COMBAT_RECOVERY || foe->phase == RP_COMBAT_STUNNED,
        [FOE_GUARD] = foe->blocking,
        [PATIENCE] = bot->brain->patience,
    };
    const rp_creature creatures[CREATURES] = {
        [SELF] = {bot->self->position, .yaw = bot->yaw, .species = mind->species, .team = 1},
        [FOE] = {foe->position, .species = mind->species, .team = 2},
    };
    rp_ai_think(ai, (rp_agent){mind, SELF, inputs, .random = bot->random},
                &(rp_surroundings){creatures, .creature_count = CREATURES}, thought);
}

static rp_vec3 circling(const duel_bot *bot)
{
    float closing = rp_clamp((rp_length(bot->gap) - CIRCLING_RANGE) * RANGE_KEEPING, -1, 1);
    return rp_add_scaled(rp_scale(rp_unit(bot->gap), closing), duel_right_of(bot->yaw),
                         bot->brain->strafe * STRAFE_PACE);
}

duel_tactic duel_bot_manoeuvre(const duel_bot *bot, const rp_ai *ai, duel_input *input)
{
    drift(bot);
    rp_thought thought;
    ask_mind(bot, ai, &thought);
    rp_vec3 way = rp_scale(thought.velocity, 1 / DUEL_WALK_SPEED);
    if (thought.behavior == RP_BEHAVIOR_WATCH || bot->foe.phase >= RP_COMBAT_DOWN)
        way = circling(bot);
    else if (thought.behavior == RP_BEHAVIOR_FLEE && rp_length(bot->gap) > BREATHING_RANGE)
        way = rp_v3(0, 0, 0);
    input->move = rp_stick_from_ground(way);
    if (rp_thought_has(&thought, RP_AI_ATTACKS))
        return DUEL_STRIKES;
    return thought.behavior == RP_BEHAVIOR_FIGHT ? DUEL_CLOSES_IN : DUEL_HOLDS_OFF;
}
