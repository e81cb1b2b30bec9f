#include "kits/combat/combatant.h"

#include "base/text.h"
#include <string.h>

#define SECONDS .max = RP_LONGEST_COMBAT_TIME, .unit = "s"
/* A phase lasts a tick at least. */
#define PHASE .min = 0.01, SECONDS
#define POINTS .max = 1e6
#define METRES .max = 100, .unit = "m"
#define TICKS .max = RP_LONGEST_COMBAT_TICKS
#define ATTACK .max = (RP_MAX_ATTACKS - 1)

static const rp_attack JAB = {.windup = 0.28f,
                              .active = 0.12f,
                              .recovery = 0.32f,
                              .damage = 10,
                              .cost = 12,
                              .poise = 18,
                              .reach = 1,
                              .height = 1.25f,
                              .radius = 0.4f,
                              .knockback = 1.5f,
                              .hit_stun = 0.35f,
                              .block_stun = 0.18f,
                              .chip = 0.15f,
                              .guard_cost = 16};

static RP_SCHEMA(
    attack_schema, rp_attack, &JAB,
    {
        RP_FIELD(rp_attack, id, .help = "what the game and other attacks call it"),
        RP_FIELD(rp_attack, next, .help = "the attack that follows it in a chain"),
        RP_FIELD(rp_attack, windup, PHASE, .help = "until it can land"),
        RP_FIELD(rp_attack, active, PHASE, .help = "for which it can land"),
        RP_FIELD(rp_attack, recovery, PHASE, .help = "after that, until the fighter is free"),
        RP_FIELD(rp_attack, damage, POINTS, .help = "the health that a clean hit takes"),
        RP_FIELD(rp_attack, cost, POINTS, .help = "in stamina; half of it is enough to start"),
        RP_FIELD(rp_attack, poise, POINTS, .help = "that a clean hit takes"),
        RP_FIELD(rp_attack, reach, METRES, .help = "from the feet forward to the strike's middle"),
        RP_FIELD(rp_attack, height, METRES, .help = "of the strike's middle"),
        RP_FIELD(rp_attack, radius, METRES, .help = "of the strike"),
        RP_FIELD(rp_attack, knockback, .max = 100, .unit = "m/s", .help = "a block halves it"),
        RP_FIELD(rp_attack, hit_stun, PHASE, .help = "for which a clean hit stuns"),
        RP_FIELD(rp_attack, block_stun, SECONDS, .help = "for which a blocker can do nothing else"),
        RP_FIELD(rp_attack, chip, .max = 1, .help = "the share of its damage that passes a block"),
        RP_FIELD(rp_attack, guard_cost, POINTS, .help = "the stamina that blocking it takes"),
        RP_FIELD(rp_attack, sweeps, .help = "it strikes all that it touches, not just the nearest"),
        RP_FIELD(rp_attack, unblockable, .help = "only a dodge or distance saves its target"),
    });

static bool attacks_are_named(const void *any_rules, rp_error *warning)
{
    const rp_combat_rules *rules = any_rules;
    rp_arena arena = {0};
    const char *faults = "";
    for (int i = 0; i < rules->attack_count; i++) {
        const rp_attack *attack = &rules->attacks[i];
        if (rp_attack_find(rules, attack->id) != i)
            faults = rp_format(&arena, "%s; attacks[%d] needs an id of its own", faults, i);
        if (attack->next[0] && rp_attack_find(rules, attack->next) == RP_NO_ATTACK)
            faults = rp_format(&arena, "%s; %s is followed by %s, and no attack has that id",
                               faults, rp_quoted(attack->id).text, rp_quoted(attack->next).text);
    }
    bool are_named = !faults[0] || rp_fail(warning, "%s", faults + strlen("; "));
    rp_arena_free(&arena);
    return are_named;
}

static const rp_combat_rules BOXER = {.health = 100,
                                      .stamina = 100,
                                      .poise = 45,
                                      .stamina_regain = 28,
                                      .stamina_wait = 0.6f,
                                      .blocking_regain = 0.35f,
                                      .poise_regain = 15,
                                      .poise_wait = 1.5f,
                                      .block_arc = 75,
                                      .parry_window = 0.15f,
                                      .parry_rest = 0.4f,
                                      .parry_stun = 0.8f,
                                      .guard_break_stun = 1.1f,
                                      .dodge_time = 0.3f,
                                      .dodge_cost = 18,
                                      .knockdown_time = 2.2f,
                                      .buffer = 0.35f,
                                      .chain_window = 1.15f,
                                      .radius = 0.35f,
                                      .height = 1.8f};

RP_SCHEMA(
    rp_combat_rules_schema, rp_combat_rules, &BOXER,
    {
        RP_FIELD(rp_combat_rules, health, .min = 1, POINTS, .help = "at zero the fighter is out"),
        RP_FIELD(rp_combat_rules, stamina, .min = 1, POINTS,
                 .help = "pays for attacks, dodges and blocks; at zero a guard breaks"),
        RP_FIELD(rp_combat_rules, poise, .min = 1, POINTS, .help = "at zero the fighter goes down"),
        RP_FIELD(rp_combat_rules, stamina_regain, POINTS, .unit = "per s",
                 .help = "none comes back on the floor"),
        RP_FIELD(rp_combat_rules, stamina_wait, SECONDS, .help = "from any loss until it returns"),
        RP_FIELD(rp_combat_rules, blocking_regain, .max = 1,
                 .help = "the share of it that returns behind a block"),
        RP_FIELD(rp_combat_rules, poise_regain, POINTS, .unit = "per s",
                 .help = "getting up brings all of it back"),
        RP_FIELD(rp_combat_rules, poise_wait, SECONDS, .help = "from a clean hit until it returns"),
        RP_FIELD(rp_combat_rules, block_arc, .max = 180, .unit = "degrees",
                 .help = "to each side, within which an attacker is blocked"),
        RP_FIELD(rp_combat_rules, parry_window, SECONDS, .help = "a block this new is a parry"),
        RP_FIELD(rp_combat_rules, parry_rest, SECONDS,
                 .help = "for which a guard must have been down, to parry"),
        RP_FIELD(rp_combat_rules, parry_stun, PHASE, .help = "of the attacker that it parries"),
        RP_FIELD(rp_combat_rules, guard_break_stun, PHASE, .help = "when its guard breaks"),
        RP_FIELD(rp_combat_rules, dodge_time, PHASE, .help = "for which nothing can hit it"),
        RP_FIELD(rp_combat_rules, dodge_cost, POINTS, .help = "in stamina"),
        RP_FIELD(rp_combat_rules, knockdown_time, PHASE, .help = "getting up included"),
        RP_FIELD(rp_combat_rules, buffer, SECONDS, .help = "for which an early press is kept"),
        RP_FIELD(rp_combat_rules, chain_window, SECONDS,
                 .help = "from an attack's start, within which its chain goes on"),
        RP_FIELD(rp_combat_rules, radius, METRES, .help = "of the capsule that can be hurt"),
        RP_FIELD(rp_combat_rules, height, METRES, .help = "of that capsule"),
        RP_LIST(rp_combat_rules, attack_count, attacks, .schema = &attack_schema,
                .check = attacks_are_named),
    });

static RP_SCHEMA(memory_schema, rp_combat_memory, NULL,
                 {
                     RP_FIELD(rp_combat_memory, guard_age, TICKS),
                     RP_FIELD(rp_combat_memory, parry_wait, TICKS),
                     RP_FIELD(rp_combat_memory, stamina_wait, TICKS),
                     RP_FIELD(rp_combat_memory, poise_wait, TICKS),
                     RP_FIELD(rp_combat_memory, wish, .min = RP_WISH_DODGE, ATTACK),
                     RP_FIELD(rp_combat_memory, wish_left, TICKS),
                     RP_FIELD(rp_combat_memory, link, .min = RP_NO_ATTACK, ATTACK),
                     RP_FIELD(rp_combat_memory, link_left, TICKS),
                     RP_FIELD(rp_combat_memory, struck),
                 });

static const rp_combatant AT_REST = {.attack = RP_NO_ATTACK,
                                     .memory = {.wish = RP_NO_ATTACK, .link = RP_NO_ATTACK}};

RP_SCHEMA(rp_combatant_schema, rp_combatant, &AT_REST,
          {
              RP_FIELD(rp_combatant, position, .min = -1e5, .max = 1e5, .unit = "m",
                       .shown = RP_SHOWN_LINEAR),
              RP_FIELD(rp_combatant, yaw, .min = -2 * RP_PI, .max = 2 * RP_PI, .unit = "rad",
                       .shown = RP_SHOWN_ANGLE),
              RP_FIELD(rp_combatant, team, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_combatant, phase, .shown = RP_SHOWN_STEP,
                       .choices = RP_CHOICES("idle", "windup", "active", "recovery", "dodging",
                                             "stunned", "down", "dead")),
              RP_FIELD(rp_combatant, ticks, TICKS, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_combatant, length, TICKS, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_combatant, attack, .min = RP_NO_ATTACK, ATTACK, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_combatant, health, POINTS, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_combatant, stamina, POINTS, .shown = RP_SHOWN_LINEAR),
              RP_FIELD(rp_combatant, poise, POINTS, .shown = RP_SHOWN_LINEAR),
              RP_FIELD(rp_combatant, blocking, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_combatant, block_stun, TICKS, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_combatant, memory, .schema = &memory_schema),
          });
