/* Who strikes whom in a tick, and what comes of it. */
#include "kits/combat/combatant.h"

#include "base/misuse.h"

static const float BLOCKED_PUSH = 0.5f, LIFT = 0.25f; /* shares of an attack's knockback */

rp_vec3 rp_strike_centre(const rp_combatant *combatant, const rp_attack *attack)
{
    rp_vec3 centre = rp_add_scaled(combatant->position, rp_heading(combatant->yaw), attack->reach);
    centre.y += attack->height;
    return centre;
}

/* The point on the axis of a fighter's capsule that is nearest to another. */
static rp_vec3 spine_near(const rp_fighter *fighter, rp_vec3 point)
{
    const rp_combat_rules *rules = fighter->rules;
    rp_vec3 spine = fighter->combatant->position;
    float top = rp_max(rules->height - rules->radius, rules->radius);
    spine.y += rp_clamp(point.y - spine.y, rules->radius, top);
    return spine;
}

static bool can_hurt(const rp_combatant *attacker, const rp_combatant *target, bool friendly_fire)
{
    bool are_mates = attacker->team != 0 && attacker->team == target->team;
    return attacker != target && (friendly_fire || !are_mates) && rp_combatant_can_be_hit(target);
}

/* Parried, blocked or hit; what follows from the losses is settled later. */
static rp_blow_outcome defence_of(const rp_fighter *target, const rp_combatant *attacker,
                                  const rp_attack *attack)
{
    const rp_combatant *self = target->combatant;
    rp_vec3 towards = rp_flat(rp_sub(attacker->position, self->position));
    float least_alignment = rp_cos(target->rules->block_arc * RP_DEGREE) * rp_length(towards);
    if (!self->blocking || attack->unblockable ||
        rp_dot(towards, rp_heading(self->yaw)) < least_alignment)
        return RP_BLOW_HIT;
    bool is_in_time = self->memory.guard_age <= rp_ticks_in(target->rules->parry_window);
    return is_in_time ? RP_BLOW_PARRIED : RP_BLOW_BLOCKED;
}

static rp_blow blow_of(const rp_fighter *fighters, int attacker, int target)
{
    const rp_combatant *from = fighters[attacker].combatant;
    const rp_attack *attack = &fighters[attacker].rules->attacks[from->attack];
    const rp_fighter *to = &fighters[target];
    rp_vec3 centre = rp_strike_centre(from, attack), spine = spine_near(to, centre);
    rp_vec3 gap = rp_flat(rp_sub(to->combatant->position, from->position));
    rp_vec3 away = rp_length(gap) > 0 ? rp_unit(gap) : rp_heading(from->yaw);
    rp_blow blow = {attacker, target, from->attack, defence_of(to, from, attack),
                    .point = rp_add_scaled(spine, away, -to->rules->radius)};
    if (blow.outcome == RP_BLOW_BLOCKED) {
        blow.damage = attack->damage * attack->chip;
        blow.push = rp_scale(away, attack->knockback * BLOCKED_PUSH);
    } else if (blow.outcome == RP_BLOW_HIT) {
        blow.damage = attack->damage;
        blow.push = rp_scale(rp_add(away, rp_v3(0, LIFT, 0)), attack->knockback);
    }
    return blow;
}

/* A swing that does not sweep is spent on the nearest, or on all who are just as near. */
static void find_blows(const rp_fighter *fighters, int count, int attacker, bool friendly_fire,
                       rp_combat_news *news)
{
    rp_combatant *self = fighters[attacker].combatant;
    const rp_attack *attack = &fighters[attacker].rules->attacks[self->attack];
    if (self->memory.struck && !attack->sweeps)
        return;
    rp_vec3 centre = rp_strike_centre(self, attack);
    int first = news->count;
    float nearest = INFINITY;
    for (int target = 0; target < count; target++) {
        const rp_fighter *other = &fighters[target];
        if (self->memory.struck >> target & 1 || !can_hurt(self, other->combatant, friendly_fire) ||
            rp_distance(centre, spine_near(other, centre)) > attack->radius + other->rules->radius)
            continue;
        float distance =
            attack->sweeps ? 0 : rp_distance(self->position, other->combatant->position);
        if (distance < nearest)
            news->count = first;
        nearest = rp_min(nearest, distance);
        if (distance == nearest)
            news->blows[news->count++] = blow_of(fighters, attacker, target);
    }
    for (int i = first; i < news->count; i++)
        self->memory.struck |= 1u << news->blows[i].target;
}

/* All that befalls one fighter in a tick. Doubles keep the order of the sums from mattering. */
typedef struct toll {
    double health, stamina, poise;
    int stun, block_stun; /* ticks: the longest of each */
    bool was_hit, has_blocked;
} toll;

static void add_blow(const rp_fighter *fighters, const rp_blow *blow, toll *tolls)
{
    const rp_attack *attack = &fighters[blow->attacker].rules->attacks[blow->attack];
    toll *target = &tolls[blow->target], *attacker = &tolls[blow->attacker];
    target->health += blow->damage;
    if (blow->outcome == RP_BLOW_PARRIED) {
        int stun = rp_ticks_in(fighters[blow->target].rules->parry_stun);
        attacker->stun = rp_max_int(attacker->stun, stun);
    } else if (blow->outcome == RP_BLOW_BLOCKED) {
        target->has_blocked = true;
        target->stamina += attack->guard_cost;
        target->block_stun = rp_max_int(target->block_stun, rp_ticks_in(attack->block_stun));
    } else {
        target->was_hit = true;
        target->poise += attack->poise;
        target->stun = rp_max_int(target->stun, rp_ticks_in(attack->hit_stun));
    }
}

static void take_toll(const rp_fighter *fighter, const toll *sum)
{
    rp_combatant *self = fighter->combatant;
    const rp_combat_rules *rules = fighter->rules;
    if (!sum->was_hit && !sum->has_blocked && sum->stun == 0)
        return;
    self->health = rp_max(self->health - (float)sum->health, 0);
    self->poise = rp_max(self->poise - (float)sum->poise, 0);
    rp_combatant_tire(self, rules, (float)sum->stamina);
    if (sum->was_hit)
        self->memory.poise_wait = rp_ticks_in(rules->poise_wait);

    bool guard_broke = sum->has_blocked && self->stamina == 0;
    int stun = rp_max_int(sum->stun, guard_broke ? rp_ticks_in(rules->guard_break_stun) : 0);
    if (self->health == 0)
        rp_combatant_enter(self, RP_COMBAT_DEAD, 0);
    else if (sum->was_hit && self->poise == 0)
        rp_combatant_enter(self, RP_COMBAT_DOWN, rp_ticks_in(rules->knockdown_time));
    else if (stun > 0)
        rp_combatant_enter(self, RP_COMBAT_STUNNED, stun);
    else
        self->block_stun = sum->block_stun;
}

static rp_blow_outcome final_outcome(rp_blow_outcome defence, const rp_combatant *target)
{
    if (defence != RP_BLOW_PARRIED && target->phase == RP_COMBAT_DEAD)
        return RP_BLOW_KILLED;
    if (defence == RP_BLOW_HIT && target->phase == RP_COMBAT_DOWN)
        return RP_BLOW_KNOCKDOWN;
    return defence == RP_BLOW_BLOCKED && target->stamina == 0 ? RP_BLOW_GUARD_BROKE : defence;
}

void rp_combat_step(const rp_fighter *fighters, int count, bool friendly_fire, rp_combat_news *news)
{
    RP_REQUIRE(count <= RP_MAX_COMBATANTS, "a fight may have %d fighters at most",
               RP_MAX_COMBATANTS);
    for (int i = 0; i < count; i++)
        rp_combatant_advance(&fighters[i]);
    news->count = 0;
    for (int i = 0; i < count; i++)
        if (fighters[i].combatant->phase == RP_COMBAT_ACTIVE)
            find_blows(fighters, count, i, friendly_fire, news);
    if (news->count == 0)
        return;

    toll tolls[RP_MAX_COMBATANTS] = {0};
    for (int i = 0; i < news->count; i++)
        add_blow(fighters, &news->blows[i], tolls);
    for (int i = 0; i < count; i++)
        take_toll(&fighters[i], &tolls[i]);
    for (rp_blow *blow = news->blows; blow < news->blows + news->count; blow++)
        blow->outcome = final_outcome(blow->outcome, fighters[blow->target].combatant);
}
