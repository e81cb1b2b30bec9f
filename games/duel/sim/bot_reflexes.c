/* A bot decides once for each swing that it sees, and then only times its answer. */
#include "bot.h"

#include "boxer.h"
#include "footwork.h"

static const float SLOW_WINDUP = 0.45f; /* s: only a slower swing than this is dodged */
static const float DODGE_SHARE = 0.5f;  /* of its chance to block */
static const float DODGE_LEAD = 0.25f;  /* s before the blow */
static const float PARRY_LEAD = 0.8f;   /* of the parry window */

static duel_reflex choose(const duel_bot *bot, const rp_attack *attack)
{
    if (attack->windup > SLOW_WINDUP && bot->self->stamina > bot->moves->fighter.dodge_cost &&
        rp_random_chance(bot->random, bot->skill->block * DODGE_SHARE))
        return DUEL_DODGES_IT;
    if (!rp_random_chance(bot->random, bot->skill->block))
        return DUEL_TAKES_IT;
    return rp_random_chance(bot->random, bot->skill->parry) ? DUEL_PARRIES_IT : DUEL_BLOCKS_IT;
}

static void dodge(const duel_bot *bot, duel_input *input)
{
    float side = rp_random_chance(bot->random, 0.5f) ? 1 : -1;
    input->move = rp_stick_from_ground(rp_scale(duel_right_of(bot->self->yaw), side));
    input->dodge = true;
    bot->brain->reflex = DUEL_TAKES_IT;
}

/* `due` is how many ticks old a guard would be when the blow came, if it were raised now. */
static bool answer(const duel_bot *bot, int due, duel_input *input)
{
    const rp_combat_rules *rules = &bot->moves->fighter;
    int window = rp_combat_ticks(rules->parry_window);
    bool can_act =
        bot->self->phase == RP_COMBAT_IDLE && due > 0 && rp_length(bot->gap) < DUEL_THREAT_RANGE;
    switch (bot->brain->reflex) {
    case DUEL_BLOCKS_IT:
        input->block = bot->self->blocking || (can_act && due > window);
        return input->block || due > window;
    case DUEL_PARRIES_IT:
        input->block = due < PARRY_LEAD * window && (bot->self->blocking || can_act);
        return true;
    case DUEL_DODGES_IT:
        if (can_act && bot->self->block_stun == 0 && due < rp_combat_ticks(DODGE_LEAD))
            dodge(bot, input);
        return true;
    default: return false;
    }
}

bool duel_bot_defends(const duel_bot *bot, duel_input *input)
{
    const duel_glimpse *foe = &bot->foe;
    const rp_combat_rules *rules = &bot->moves->fighter;
    if (foe->attack == RP_NO_ATTACK || foe->attack >= rules->attack_count)
        return false;
    if (foe->phase != RP_COMBAT_WINDUP)
        return foe->phase == RP_COMBAT_ACTIVE && answer(bot, 0, input);
    const rp_attack *attack = &rules->attacks[foe->attack];
    if (bot->brain->swing != bot->foe_tick - foe->ticks) {
        bot->brain->swing = bot->foe_tick - foe->ticks;
        bot->brain->reflex = choose(bot, attack);
    }
    return answer(bot, rp_combat_ticks(attack->windup) - foe->ticks - bot->skill->reaction, input);
}
