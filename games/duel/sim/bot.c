/* What a bot sees, and which blow it throws. */
#include "bot.h"

#include "boxer.h"
#include "schemas.h"

const duel_skill duel_skills[] = {
    [RP_EASY] = {.reaction = 11, .block = 0.3f, .parry = 0.05f, .aggression = 0.35f},
    [RP_NORMAL] = {.reaction = 6, .block = 0.6f, .parry = 0.3f, .aggression = 0.55f},
    [RP_HARD] = {.reaction = 3, .block = 0.85f, .parry = 0.5f, .aggression = 0.75f},
    [RP_EXPERT] = {.reaction = 2, .block = 0.97f, .parry = 0.8f, .aggression = 0.8f},
};

static const float SHAKY_POISE = 0.45f;        /* of it: an uppercut would floor the foe */
static const float STUNNED_UPPERCUTS = 0.5f;   /* chance */
static const float KICK_RANGE = 1.25f;         /* m: the edge of a punch's reach */
static const float LONG_KICKS = 0.35f;         /* chance, beyond that */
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
        brain->forget_wait = rp_combat_ticks(FORGET_BLOCK);
    }
}

static duel_button choose_blow(const duel_bot *bot)
{
    if (bot->brain->recent_blocks >= STUBBORN_BLOCKS && bot->foe.blocking)
        return DUEL_KICK;
    if (bot->foe.is_shaky ||
        (bot->foe.phase == RP_COMBAT_STUNNED && rp_random_chance(bot->random, STUNNED_UPPERCUTS)))
        return DUEL_HEAVY;
    if (rp_length(bot->gap) > KICK_RANGE && rp_random_chance(bot->random, LONG_KICKS))
        return DUEL_KICK;
    return DUEL_PUNCH;
}

static void strike(const duel_bot *bot, duel_input *input)
{
    duel_button button = choose_blow(bot);
    input->punch = button == DUEL_PUNCH;
    input->heavy = button == DUEL_HEAVY;
    input->kick = button == DUEL_KICK;
    float pause = LEAST_PAUSE + rp_random_range(bot->random, 0, 1 - bot->skill->aggression);
    bot->brain->strike_wait = rp_combat_ticks(pause);
    bot->brain->urge = 0;
}

static void act(const duel_bot *bot, const rp_ai *ai, duel_input *input)
{
    duel_brain *brain = bot->brain;
    const rp_combat_rules *rules = &bot->moves->fighter;
    count_blocks(brain, &bot->foe);
    brain->strike_wait = rp_max_int(brain->strike_wait - 1, 0);
    brain->urge = rp_max_int(brain->urge - 1, 0);
    if (duel_bot_manoeuvres(bot, ai, input))
        brain->urge = 1 + rp_min_int(rp_combat_ticks(rules->buffer), RP_TICK_RATE);
    if (!duel_bot_defends(bot, input) && brain->urge > 0 && brain->strike_wait == 0 &&
        bot->foe.phase < RP_COMBAT_DOWN && rp_combatant_busy_ticks(bot->self, rules) == 0)
        strike(bot, input);
}

void duel_bot_think(const rp_match *match, const duel_state *state, rp_cpu cpu, duel_input *input)
{
    if (state->phase != DUEL_FIGHTING)
        return;
    duel_brain *brain = cpu.brain;
    const duel_boxer *self = &state->boxers[cpu.seat];
    duel_bot bot = {brain, cpu.random, &duel_skills[cpu.difficulty], duel_moves_of(match->setup),
                    .self = &self->body};
    duel_glimpse now = glimpse_of(&state->boxers[duel_other(cpu.seat)], &bot.moves->fighter);
    if (brain->next_tick != match->tick || brain->placings != self->placings) {
        wake(brain, now);
        duel_bot_wake_mind(&bot, match->world);
    }
    brain->next_tick = match->tick + 1;
    brain->placings = self->placings;
    brain->glimpses[match->tick % DUEL_GLIMPSES] = now;

    bot.foe_tick = match->tick - bot.skill->reaction;
    bot.foe = brain->glimpses[(bot.foe_tick + DUEL_GLIMPSES) % DUEL_GLIMPSES];
    bot.gap = rp_sub(bot.foe.position, self->body.position);
    act(&bot, match->world, input);
}
