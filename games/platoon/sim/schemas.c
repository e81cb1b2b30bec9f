#include "parts.h"

#define SHOWN .shown = RP_SHOWN_STEP
#define SIDE .min = PLATOON_NO_SIDE, .max = PLATOON_RED

RP_SCHEMA(platoon_options_schema, platoon_options, NULL,
          {
              RP_FIELD(platoon_options, fronts, .max = PLATOON_MOST_FRONTS,
                       .help = "for benchmarks: so many tens a side on open ground, and no field"),
          });

RP_SCHEMA(platoon_rules_schema, platoon_rules, NULL,
          {RP_FIELD(platoon_rules, soldier, .schema = &rp_bestiary_schema)});

RP_SCHEMA(platoon_input_schema, platoon_input, NULL, {RP_FIELD(platoon_input, is_unused)});

RP_SCHEMA(platoon_command_schema, platoon_command, NULL,
          {
              RP_FIELD(platoon_command, order, .schema = &rp_order_schema),
              RP_FIELD(platoon_command, takes_cover),
          });

static RP_SCHEMA(soldier_schema, platoon_soldier, NULL,
                 {
                     RP_FIELD(platoon_soldier, health, .max = PLATOON_MOST_HEALTH, SHOWN),
                     RP_FIELD(platoon_soldier, spot, .min = PLATOON_NO_SPOT,
                              .max = PLATOON_MOST_SPOTS - 1, SHOWN),
                     RP_FIELD(platoon_soldier, commander, .min = RP_NO_SEAT,
                              .max = PLATOON_MOST_SEATS - 1, SHOWN),
                     RP_FIELD(platoon_soldier, mark, .min = RP_NO_THING,
                              .max = PLATOON_MOST_SOLDIERS - 1),
                     RP_FIELD(platoon_soldier, since_shot, .max = PLATOON_LONG_AGO, SHOWN),
                     RP_FIELD(platoon_soldier, since_hit, .max = PLATOON_LONG_AGO, SHOWN),
                     RP_FIELD(platoon_soldier, hit_yaw, .min = -4, .max = 4, SHOWN),
                 });

RP_SCHEMA(
    platoon_state_schema, platoon_state, NULL,
    {
        RP_LIST(platoon_state, thing_count, things, .schema = &rp_thing_schema),
        RP_LIST(platoon_state, soldier_count, soldiers, .schema = &soldier_schema),
        RP_FIELD(platoon_state, random, .schema = &rp_random_schema),
        RP_PER_SEAT(platoon_state, kills, .max = PLATOON_MOST_A_SIDE, SHOWN),
        RP_FIELD(platoon_state, flag_holder, SIDE, SHOWN),
        RP_ARRAY(platoon_state, flag_ticks, .max = PLATOON_FLAG_SECONDS * RP_TICK_RATE, SHOWN),
        RP_FIELD(platoon_state, ending,
                 .choices = RP_CHOICES("undecided", "wiped_out", "flag_held", "time_up"), SHOWN),
        RP_FIELD(platoon_state, winner, SIDE, SHOWN),
        RP_FIELD(platoon_state, ended_at, .max = 1e6, .unit = "s", SHOWN),
        RP_FIELD(platoon_state, since_ended, .max = PLATOON_LAST_BOW, SHOWN),
    });

RP_SCHEMA(platoon_brain_schema, platoon_brain, (&(platoon_brain){.quarry = RP_NO_THING}),
          {
              RP_FIELD(platoon_brain, wait, .max = PLATOON_LONGEST_WAIT),
              RP_FIELD(platoon_brain, quarry, .min = RP_NO_THING, .max = PLATOON_MOST_SOLDIERS - 1),
              RP_FIELD(platoon_brain, patience, .max = PLATOON_LONGEST_WAIT),
          });
