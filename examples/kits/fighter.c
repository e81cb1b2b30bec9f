/* The combat kit: one fighter swings again and again at another, who blocks until that fails. */
#include <rumpus/combat.h>
#include <stdio.h>

int main(void)
{
    static const char *const OUTCOMES[] = {"parried", "blocked",   "guard broken",
                                           "hit",     "knockdown", "knockout"};
    rp_combat_rules rules;
    rp_schema_reset(&rp_combat_rules_schema, &rules);
    rules.attacks[rules.attack_count++] = (rp_attack){
        "swing",       .windup = 0.3f, .active = 0.1f, .recovery = 0.3f, .damage = 40,
        .reach = 0.8f, .height = 1.5f, .radius = 0.2f, .chip = 0.1f,     .guard_cost = 40};

    /* The kit moves nobody. A yaw of 0 faces -z. */
    rp_combatant red = rp_combatant_make(&rules), blue = rp_combatant_make(&rules);
    blue.position.z = -1;
    blue.yaw = RP_PI;
    const rp_fighter fighters[] = {
        {&red, &rules, {.attacks = true, .attack = rp_attack_find(&rules, "swing")}},
        {&blue, &rules, {.blocks = true}}};

    rp_combat_news news;
    for (int tick = 1; tick <= 4 * RP_TICK_RATE; tick++) {
        rp_combat_step(fighters, RP_COUNT(fighters), false, &news);
        for (int i = 0; i < news.count; i++)
            printf("%.1f s: %-12s health %3.0f, stamina %3.0f\n", tick * RP_TICK,
                   OUTCOMES[news.blows[i].outcome], blue.health, blue.stamina);
    }
    return 0;
}
