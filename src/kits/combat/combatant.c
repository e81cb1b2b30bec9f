#include "kits/combat/combatant.h"

#include "base/text.h"

/* With this share of an action's cost a fighter may start it, and then pays all that it has. */
static const float STAMINA_TO_START = 0.5f;

int rp_attack_find(const rp_combat_rules *rules, const char *id)
{
    for (int i = 0; id[0] && i < rules->attack_count; i++)
        if (rp_same_name(rules->attacks[i].id, id))
            return i;
    return RP_NO_ATTACK;
}

rp_combatant rp_combatant_make(const rp_combat_rules *rules)
{
    rp_combatant fresh;
    rp_schema_reset(&rp_combatant_schema, &fresh);
    fresh.health = rules->health;
    fresh.stamina = rules->stamina;
    fresh.poise = rules->poise;
    return fresh;
}

static bool is_swinging(rp_combat_phase phase)
{
    return phase >= RP_COMBAT_WINDUP && phase <= RP_COMBAT_RECOVERY;
}

bool rp_combatant_valid(const rp_combatant *combatant, const rp_combat_rules *rules)
{
    int count = rules->attack_count;
    return is_swinging(combatant->phase) == (combatant->attack != RP_NO_ATTACK) &&
           combatant->attack < count && combatant->memory.wish < count &&
           combatant->memory.link < count;
}

bool rp_combatant_can_be_hit(const rp_combatant *combatant)
{
    return combatant->phase != RP_COMBAT_DODGING && combatant->phase < RP_COMBAT_DOWN;
}

bool rp_combatant_is_committed(const rp_combatant *combatant)
{
    return combatant->phase == RP_COMBAT_ACTIVE || combatant->phase == RP_COMBAT_RECOVERY;
}

int rp_combatant_busy_ticks(const rp_combatant *combatant, const rp_combat_rules *rules)
{
    int left = combatant->length - combatant->ticks;
    if (combatant->phase == RP_COMBAT_WINDUP)
        left += rp_ticks_in(rules->attacks[combatant->attack].active);
    if (combatant->phase == RP_COMBAT_WINDUP || combatant->phase == RP_COMBAT_ACTIVE)
        left += rp_ticks_in(rules->attacks[combatant->attack].recovery);
    return rp_max_int(left, combatant->block_stun);
}

void rp_combatant_enter(rp_combatant *self, rp_combat_phase phase, int length)
{
    self->phase = phase;
    self->ticks = 0;
    self->length = length;
    self->attack = is_swinging(phase) ? self->attack : RP_NO_ATTACK;
    self->blocking = false;
    self->block_stun = 0;
}

void rp_combatant_tire(rp_combatant *self, const rp_combat_rules *rules, float stamina)
{
    if (stamina <= 0)
        return;
    self->stamina = rp_max(self->stamina - stamina, 0);
    self->memory.stamina_wait = rp_ticks_in(rules->stamina_wait);
}

/* Asking for a chain's first attack means the next link, while the chain lasts. */
static int chained(const rp_combatant *self, const rp_combat_rules *rules, int asked)
{
    int link = self->memory.link_left > 0 ? self->memory.link : RP_NO_ATTACK;
    for (int each = asked, steps = 0; each != RP_NO_ATTACK && steps < rules->attack_count;
         steps++) {
        if (each == link)
            return link;
        each = rp_attack_find(rules, rules->attacks[each].next);
    }
    return asked;
}

static bool pay(rp_combatant *self, const rp_combat_rules *rules, float cost)
{
    if (self->stamina < cost * STAMINA_TO_START)
        return false;
    rp_combatant_tire(self, rules, cost);
    return true;
}

static bool start_attack(rp_combatant *self, const rp_combat_rules *rules, int index)
{
    const rp_attack *attack = &rules->attacks[index];
    if (!pay(self, rules, attack->cost))
        return false;
    self->attack = index;
    rp_combatant_enter(self, RP_COMBAT_WINDUP, rp_ticks_in(attack->windup));
    self->memory.struck = 0;
    self->memory.link = rp_attack_find(rules, attack->next);
    self->memory.link_left = rp_ticks_in(rules->chain_window);
    return true;
}

static bool start_dodge(rp_combatant *self, const rp_combat_rules *rules)
{
    if (!pay(self, rules, rules->dodge_cost))
        return false;
    rp_combatant_enter(self, RP_COMBAT_DODGING, rp_ticks_in(rules->dodge_time));
    return true;
}

static void follow_intent(rp_combatant *self, const rp_combat_rules *rules, rp_combat_intent intent)
{
    rp_combat_memory *memory = &self->memory;
    bool attacks = intent.attacks && intent.attack >= 0 && intent.attack < rules->attack_count;
    if (intent.dodges || attacks) {
        memory->wish = intent.dodges ? RP_WISH_DODGE : intent.attack;
        memory->wish_left = rp_ticks_in(rules->buffer);
    }
    if (memory->wish != RP_NO_ATTACK && self->phase == RP_COMBAT_IDLE && self->block_stun == 0) {
        bool started = memory->wish == RP_WISH_DODGE
                           ? start_dodge(self, rules)
                           : start_attack(self, rules, chained(self, rules, memory->wish));
        memory->wish_left = started ? 0 : memory->wish_left;
    }
    if (memory->wish_left == 0)
        memory->wish = RP_NO_ATTACK;
}

/* A guard that comes straight back up counts as an old one, or tapping would parry everything. */
static void hold_guard(rp_combatant *self, const rp_combat_rules *rules, bool wants_to)
{
    rp_combat_memory *memory = &self->memory;
    bool blocks = self->phase == RP_COMBAT_IDLE && (wants_to || self->block_stun > 0);
    if (!blocks || !self->blocking)
        memory->guard_age = blocks && memory->parry_wait > 0 ? RP_LONGEST_COMBAT_TICKS : 0;
    memory->guard_age = rp_min_int(memory->guard_age + blocks, RP_LONGEST_COMBAT_TICKS);
    memory->parry_wait =
        blocks ? rp_ticks_in(rules->parry_rest) : rp_max_int(memory->parry_wait - 1, 0);
    self->blocking = blocks;
}

static void end_phase(rp_combatant *self, const rp_combat_rules *rules)
{
    if (self->phase == RP_COMBAT_DOWN)
        self->poise = rules->poise;
    if (self->phase == RP_COMBAT_WINDUP)
        rp_combatant_enter(self, RP_COMBAT_ACTIVE,
                           rp_ticks_in(rules->attacks[self->attack].active));
    else if (self->phase == RP_COMBAT_ACTIVE)
        rp_combatant_enter(self, RP_COMBAT_RECOVERY,
                           rp_ticks_in(rules->attacks[self->attack].recovery));
    else
        rp_combatant_enter(self, RP_COMBAT_IDLE, 0);
}

/* True if it had run out already. */
static bool count_down(int32_t *ticks)
{
    if (*ticks == 0)
        return true;
    --*ticks;
    return false;
}

static void recover(rp_combatant *self, const rp_combat_rules *rules)
{
    bool is_down = self->phase == RP_COMBAT_DOWN;
    float breath = rules->stamina_regain * (self->blocking ? rules->blocking_regain : 1);
    if (count_down(&self->memory.stamina_wait) && !is_down)
        self->stamina = rp_min(self->stamina + breath * RP_TICK, rules->stamina);
    if (count_down(&self->memory.poise_wait) && !is_down)
        self->poise = rp_min(self->poise + rules->poise_regain * RP_TICK, rules->poise);
}

void rp_combatant_advance(const rp_fighter *fighter)
{
    rp_combatant *self = fighter->combatant;
    const rp_combat_rules *rules = fighter->rules;
    if (self->phase == RP_COMBAT_DEAD)
        return;
    follow_intent(self, rules, fighter->intent);
    hold_guard(self, rules, fighter->intent.blocks);
    recover(self, rules);
    count_down(&self->block_stun);
    count_down(&self->memory.wish_left);
    count_down(&self->memory.link_left);
    if (self->phase != RP_COMBAT_IDLE && ++self->ticks >= self->length)
        end_phase(self, rules);
}
