#include "rule_files.h"

static RP_SCHEMA(
    throw_schema, duel_throw, NULL,
    {
        RP_FIELD(duel_throw, button, .choices = RP_CHOICES("punch", "heavy", "kick"),
                 .help = "a press throws the attack of its first row that fits"),
        RP_FIELD(duel_throw, stick, .choices = RP_CHOICES("any", "forward", "back"),
                 .help = "which way it must be pushed; forward is towards the other boxer"),
        RP_FIELD(duel_throw, within, .max = 100, .unit = "m",
                 .help = "the boxers' middles must be nearer than this; 0 is any distance"),
        RP_FIELD(duel_throw, attack, .help = "its id"),
    });

static bool buttons_have_attacks(const void *any_moves, rp_error *warning)
{
    const duel_moves *moves = any_moves;
    for (int i = 0; i < moves->button_count; i++)
        if (rp_attack_find(&moves->fighter, moves->buttons[i].attack) == RP_NO_ATTACK)
            return rp_fail(warning, "buttons[%d] throws \"%s\", and no attack has that id", i,
                           moves->buttons[i].attack);
    return true;
}

RP_SCHEMA(duel_moves_schema, duel_moves, NULL,
          {
              RP_FIELD(duel_moves, fighter, .schema = &rp_combat_rules_schema),
              RP_LIST(duel_moves, button_count, buttons, .schema = &throw_schema,
                      .check = buttons_have_attacks),
          });

RP_SCHEMA(duel_rules_schema, duel_rules, NULL,
          {
              RP_FIELD(duel_rules, moves, .schema = &duel_moves_schema),
              RP_FIELD(duel_rules, boxer, .schema = &rp_bestiary_schema),
          });

const duel_moves *duel_moves_of(const rp_setup *setup)
{
    const duel_rules *rules = setup->rules;
    return &rules->moves;
}
