/* A bot decides once for each swing that it sees, and then only times its answer. */
#include "bot.h"

#include "boxer.h"
#include "footwork.h"

static const float SLOW_WINDUP = 0.45f;    /* s: only a slower swing than this is dodged */
static const float DODGE_SHARE = 0.5f;     /* of its chance to block */
static const float DODGE_LEAD = 0.25f;     /* s before the blow, at most */
static const float PARRY_LEAD = 0.8f;      /* of the parry window */
static const float MOST_COVER = 1.2f;      /* s that it stays behind a guard which has been hit */
static const float COVER_STAMINA = 0.3f;   /* with less of it, it drops the guard to breathe */
static const float COUNTER_MARGIN = 0.08f; /* s to spare, as the chain may throw a slower punch */
static const float COUNTER_STEP = 0.35f;   /* m that it gains in a windup */

static duel_reflex choose(const duel_bot *bot, const rp_attack *attack)
{
    if (attack->windup > SLOW_WINDUP && bot->self->stamina > bot->moves->fighter.dodge_cost &&
        rp_random_chance(bot->random, bot->skill->block * DODGE_SHARE))
        return DUEL_DODGES_IT;
    if (!rp_random_chance(bot->random, bot->skill->block))
        return DUEL_TAKES_IT;
    return rp_random_chance(bot->random, bot->skill->parry) ? DUEL_PARRIES_IT : DUEL_BLOCKS_IT;
}

/* Late enough, if it can be, for the dodge to outlast the strike. */
static int dodge_lead(const duel_bot *bot)
{
    const rp_combat_rules *rules = &bot->moves->fighter;
    float spare = rules->dodge_time - rules->attacks[bot->foe.attack].active;
    return rp_max_int(rp_ticks_in(rp_min(spare, DODGE_LEAD)) - 1, 1);
}

static void dodge(const duel_bot *bot, duel_input *input)
{
    float side = rp_random_chance(bot->random, 0.5f) ? 1 : -1;
    input->move = rp_stick_from_ground(rp_scale(duel_right_of(bot->yaw), side));
    input->dodge = true;
    bot->brain->reflex = DUEL_TAKES_IT;
}

/* A slow swing loses to a quick one that is thrown in time. */
static bool can_beat_it(const duel_bot *bot, int due)
{
    const rp_combat_rules *rules = &bot->moves->fighter;
    float distance = rp_length(bot->gap);
    int punch = duel_attack_of(bot->moves, DUEL_PUNCH, 1, distance);
    if (punch == RP_NO_ATTACK || rp_combatant_busy_ticks(bot->self, rules) > 0)
        return false;
    const rp_attack *attack = &rules->attacks[punch];
    return due > rp_ticks_in(attack->windup + COUNTER_MARGIN) &&
           bot->self->stamina > attack->cost &&
           distance < attack->reach + attack->radius + rules->radius + COUNTER_STEP;
}

/* `due` is how many ticks old a guard would be when the blow came, if it were raised now. */
static bool answer(const duel_bot *bot, int due, duel_input *input)
{
    const rp_combat_rules *rules = &bot->moves->fighter;
    int window = rp_ticks_in(rules->parry_window);
    bool can_act =
        bot->self->phase == RP_COMBAT_IDLE && due > 0 && rp_length(bot->gap) < DUEL_THREAT_RANGE;
    switch (bot->brain->reflex) {
    case DUEL_BLOCKS_IT:
        if (can_beat_it(bot, due)) {
            input->move = rp_stick_from_ground(rp_unit(bot->gap));
            input->punch = true;
            return true;
        }
        input->block = bot->self->blocking || (can_act && due > window);
        return input->block || due > window;
    case DUEL_PARRIES_IT:
        input->block = bot->self->blocking ? due <= window + rp_ticks_in(rules->parry_rest)
                                           : can_act && due < PARRY_LEAD * window;
        return true;
    case DUEL_DODGES_IT:
        if (can_act && bot->self->block_stun == 0 && due <= dodge_lead(bot))
            dodge(bot, input);
        return true;
    default: return false;
    }
}

static bool meets_swing(const duel_bot *bot, duel_input *input)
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
    return answer(bot, rp_ticks_in(attack->windup) - foe->ticks - bot->skill->reaction, input);
}

bool duel_bot_defends(const duel_bot *bot, duel_input *input)
{
    duel_brain *brain = bot->brain;
    if (bot->self->block_stun > 0 && brain->cover == 0)
        brain->cover = 1 + rp_ticks_in(rp_random_range(bot->random, 0, MOST_COVER));
    brain->cover = bot->self->blocking ? rp_max_int(brain->cover - 1, 0) : 0;
    bool is_busy = meets_swing(bot, input);
    bool covers = brain->cover > 0 && !is_busy &&
                  bot->self->stamina > COVER_STAMINA * bot->moves->fighter.stamina;
    input->block |= covers;
    return is_busy || covers;
}
