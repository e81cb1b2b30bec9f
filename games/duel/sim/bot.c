/* What a bot sees, and which blow it throws. */
#include "bot.h"

#include "boxer.h"
#include "schemas.h"

static const duel_skill SKILLS[] = {
    [RP_EASY] = {.reaction = 11, .block = 0.3f, .parry = 0.05f, .aggression = 0.35f},
    [RP_NORMAL] = {.reaction = 6, .block = 0.6f, .parry = 0.3f, .aggression = 0.55f},
    [RP_HARD] = {.reaction = 3, .block = 0.85f, .parry = 0.5f, .aggression = 0.75f},
    [RP_EXPERT] = {.reaction = 2, .block = 0.97f, .parry = 0.8f, .aggression = 0.8f},
};

static const float SHAKY_POISE = 0.45f;          /* of it: an uppercut would floor the foe */
static const float STUNNED_UPPERCUTS = 0.5f;     /* chance */
static const float KICK_RANGE[] = {1.25f, 1.9f}; /* m: beyond a punch's easy reach */
static const float LONG_KICKS = 0.6f;            /* a second, while it closes in through that */
static const float URGE_SECONDS = 0.35f; /* for which it keeps a strike that it cannot throw yet */
static const float MOST_HESITATION = 0.3f;     /* s */
static const float MOST_WARINESS = 0.8f;       /* s: parried, it breaks its rhythm */
static const float LEAST_PAUSE = 0.25f;        /* s between strikes */
static const float FORGET_BLOCK = 4;           /* s for each of the foe's that it remembers */
enum { STUBBORN_BLOCKS = 2, MOST_BLOCKS = 9 }; /* it kicks a guard that has stopped this many */

#define WAIT .max = DUEL_LONG_AGO

static RP_SCHEMA(glimpse_schema, duel_glimpse, NULL,
                 {
                     RP_FIELD(duel_glimpse, position, DUEL_IN_RING),
                     RP_FIELD(duel_glimpse, phase, .max = RP_COMBAT_DEAD),
                     RP_FIELD(duel_glimpse, ticks, WAIT),
                     RP_FIELD(duel_glimpse, attack, DUEL_AN_ATTACK),
                     RP_FIELD(duel_glimpse, blocking),
                     RP_FIELD(duel_glimpse, is_shaky),
                     RP_FIELD(duel_glimpse, blocks, .max = DUEL_MOST_TICKS),
                 });

RP_SCHEMA(duel_brain_schema, duel_brain, NULL,
          {
              RP_FIELD(duel_brain, next_tick, .max = DUEL_MOST_TICKS),
              RP_FIELD(duel_brain, placings),
              RP_ARRAY(duel_brain, glimpses, .schema = &glimpse_schema),
              RP_FIELD(duel_brain, swing),
              RP_FIELD(duel_brain, reflex, .max = DUEL_DODGES_IT),
              RP_FIELD(duel_brain, cover, WAIT),
              RP_FIELD(duel_brain, strike_wait, WAIT),
              RP_FIELD(duel_brain, urge, WAIT),
              RP_FIELD(duel_brain, blocks_seen, .max = DUEL_MOST_TICKS),
              RP_FIELD(duel_brain, recent_blocks, .max = MOST_BLOCKS),
              RP_FIELD(duel_brain, forget_wait, WAIT),
              RP_FIELD(duel_brain, patience, .max = 1),
              RP_FIELD(duel_brain, patience_wait, WAIT),
              RP_FIELD(duel_brain, strafe, .min = -1, .max = 1),
              RP_FIELD(duel_brain, strafe_wait, WAIT),
              RP_FIELD(duel_brain, mind, .schema = &rp_mind_schema),
          });

static duel_glimpse glimpse_of(const duel_boxer *foe, const rp_combat_rules *rules)
{
    const rp_combatant *body = &foe->body;
    return (duel_glimpse){body->position,
                          body->phase,
                          body->ticks,
                          body->attack,
                          body->blocking,
                          .is_shaky = body->poise < SHAKY_POISE * rules->poise,
                          .blocks = foe->stats[DUEL_STAT_BLOCKED] + foe->stats[DUEL_STAT_PARRIED]};
}

/* It knows where the foe stands, and has yet to see what it is doing. */
static void wake(duel_brain *brain, duel_glimpse now)
{
    *brain = (duel_brain){.blocks_seen = now.blocks};
    for (int i = 0; i < DUEL_GLIMPSES; i++)
        brain->glimpses[i] =
            (duel_glimpse){now.position, .attack = RP_NO_ATTACK, .blocks = now.blocks};
}

static void count_blocks(duel_brain *brain, const duel_glimpse *foe)
{
    if (foe->blocks > brain->blocks_seen)
        brain->recent_blocks = rp_min_int(brain->recent_blocks + 1, MOST_BLOCKS);
    brain->blocks_seen = foe->blocks;
    if (brain->forget_wait-- == 0) {
        brain->recent_blocks = rp_max_int(brain->recent_blocks - 1, 0);
        brain->forget_wait = rp_ticks_in(FORGET_BLOCK);
    }
}

static duel_button choose_blow(const duel_bot *bot)
{
    if (bot->brain->recent_blocks >= STUBBORN_BLOCKS && bot->foe.blocking)
        return DUEL_KICK;
    if (bot->foe.is_shaky ||
        (bot->foe.phase == RP_COMBAT_STUNNED && rp_random_chance(bot->random, STUNNED_UPPERCUTS)))
        return DUEL_HEAVY;
    return DUEL_PUNCH;
}

static void strike(const duel_bot *bot, duel_button button, duel_input *input)
{
    input->punch = button == DUEL_PUNCH;
    input->heavy = button == DUEL_HEAVY;
    input->kick = button == DUEL_KICK;
    float pause = LEAST_PAUSE + rp_random_range(bot->random, 0, 1 - bot->skill->aggression);
    bot->brain->strike_wait = rp_ticks_in(pause);
    bot->brain->urge = 0;
}

/* Its pause runs while it is free, but it does not let a stunned foe recover. */
static bool may_strike(const duel_bot *bot)
{
    return rp_combatant_busy_ticks(bot->self, &bot->moves->fighter) == 0 &&
           bot->foe.phase < RP_COMBAT_DOWN &&
           (bot->brain->strike_wait == 0 || bot->foe.phase == RP_COMBAT_STUNNED);
}

static bool kicks_on_the_way_in(const duel_bot *bot)
{
    float distance = rp_length(bot->gap);
    return distance > KICK_RANGE[0] && distance < KICK_RANGE[1] &&
           rp_random_chance(bot->random, LONG_KICKS * RP_TICK);
}

/* Two who come into reach together would otherwise trade blows every time. */
static void take_urge(const duel_bot *bot)
{
    duel_brain *brain = bot->brain;
    brain->urge = rp_ticks_in(URGE_SECONDS);
    if (brain->strike_wait == 0 && bot->foe.phase == RP_COMBAT_IDLE)
        brain->strike_wait = rp_ticks_in(rp_random_range(bot->random, 0, MOST_HESITATION));
}

static void act(const duel_bot *bot, const rp_ai *ai, duel_input *input)
{
    duel_brain *brain = bot->brain;
    count_blocks(brain, &bot->foe);
    if (bot->self->phase == RP_COMBAT_IDLE)
        brain->strike_wait = rp_max_int(brain->strike_wait - 1, 0);
    brain->urge = rp_max_int(brain->urge - 1, 0);
    duel_tactic tactic = duel_bot_manoeuvre(bot, ai, input);
    if (tactic == DUEL_STRIKES)
        take_urge(bot);
    if (duel_bot_defends(bot, input) || !may_strike(bot))
        return;
    if (brain->urge > 0)
        strike(bot, choose_blow(bot), input);
    else if (tactic == DUEL_CLOSES_IN && kicks_on_the_way_in(bot))
        strike(bot, DUEL_KICK, input);
}

void duel_bot_think(const rp_match *match, const duel_state *state, rp_cpu cpu, duel_input *input)
{
    if (state->phase != DUEL_FIGHTING)
        return;
    const duel_world *world = match->world;
    duel_brain *brain = cpu.brain;
    const duel_boxer *self = &state->boxers[cpu.seat];
    duel_bot bot = {brain, cpu.random, &SKILLS[cpu.difficulty], duel_moves_of(match->setup),
                    .self = &self->body};
    duel_glimpse now = glimpse_of(&state->boxers[duel_other(cpu.seat)], &bot.moves->fighter);
    if (brain->next_tick != match->tick || brain->placings != self->placings) {
        wake(brain, now);
        duel_bot_wake_mind(&bot, world);
    }
    brain->next_tick = match->tick + 1;
    brain->placings = self->placings;
    brain->glimpses[match->tick % DUEL_GLIMPSES] = now;

    bot.foe_tick = match->tick - bot.skill->reaction;
    bot.foe = brain->glimpses[(bot.foe_tick + DUEL_GLIMPSES) % DUEL_GLIMPSES];
    bot.gap = rp_sub(bot.foe.position, self->body.position);
    bot.yaw = rp_yaw_of(bot.gap);
    if (self->setback.kind == DUEL_WAS_PARRIED && self->setback.age == 0)
        brain->strike_wait = rp_ticks_in(rp_random_range(cpu.random, 0, MOST_WARINESS));
    act(&bot, world->ai, input);
}
