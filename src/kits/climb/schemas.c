#include "rumpus/climber_brain.h"

/* Far beyond any wall, and small enough that no sum of them overflows. */
#define PLACE .min = -1000, .max = 1000, .unit = "m"
#define SHARE .min = 0, .max = 1
#define SECONDS .min = 0, .max = 10, .unit = "s"
#define HOLD .min = RP_NO_HOLD, .max = INT16_MAX
#define FREE_LIMB                                   \
    {                                               \
        .hold = RP_NO_HOLD, .last_hold = RP_NO_HOLD \
    }

RP_SCHEMA(rp_climber_input_schema, rp_climber_input, NULL,
          {
              RP_FIELD(rp_climber_input, aim, .schema = &rp_stick_schema),
              RP_FIELD(rp_climber_input, picked, .min = 0, .max = INT16_MAX),
              RP_FIELD(rp_climber_input, foothold, .min = 0, .max = INT16_MAX),
              RP_ARRAY(rp_climber_input, reach),
              RP_ARRAY(rp_climber_input, step),
              RP_FIELD(rp_climber_input, jump),
              RP_FIELD(rp_climber_input, let_go),
          });

static RP_SCHEMA(limb_schema, rp_limb, NULL,
                 {
                     RP_FIELD(rp_limb, phase, .choices = RP_CHOICES("free", "moving", "on"),
                              .shown = RP_SHOWN_STEP),
                     RP_FIELD(rp_limb, hold, HOLD, .shown = RP_SHOWN_STEP),
                     RP_FIELD(rp_limb, position, PLACE, .shown = RP_SHOWN_LINEAR),
                     RP_FIELD(rp_limb, progress, SHARE, .shown = RP_SHOWN_STEP),
                     RP_FIELD(rp_limb, grip, PLACE, .shown = RP_SHOWN_STEP),
                     RP_FIELD(rp_limb, from, PLACE),
                     RP_FIELD(rp_limb, duration, SECONDS),
                     RP_FIELD(rp_limb, wanted, SECONDS),
                     RP_FIELD(rp_limb, last_hold, HOLD),
                 });

static const rp_climber FRESH = {.spine = {0, 1, 0},
                                 .hands = {FREE_LIMB, FREE_LIMB},
                                 .feet = {FREE_LIMB, FREE_LIMB},
                                 .stamina = RP_FULL_STAMINA};

RP_SCHEMA(rp_climber_schema, rp_climber, &FRESH,
          {
              RP_FIELD(rp_climber, phase,
                       .choices = RP_CHOICES("off", "holding", "flying", "mantling", "peeling"),
                       .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_climber, hips, PLACE, .shown = RP_SHOWN_LINEAR),
              RP_FIELD(rp_climber, spine, .min = -1.01, .max = 1.01, .shown = RP_SHOWN_LINEAR),
              RP_ARRAY(rp_climber, hands, .schema = &limb_schema),
              RP_ARRAY(rp_climber, feet, .schema = &limb_schema),
              RP_FIELD(rp_climber, stamina, .min = 0, .max = RP_FULL_STAMINA,
                       .shown = RP_SHOWN_LINEAR),
              RP_FIELD(rp_climber, charge, SHARE, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_climber, mantle, SHARE, .shown = RP_SHOWN_LINEAR),
              RP_FIELD(rp_climber, stance, PLACE, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_climber, heading, .min = -1.01, .max = 1.01, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_climber, seconds, SECONDS, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_climber, regrab_wait, SECONDS, .shown = RP_SHOWN_STEP),
              RP_ARRAY(rp_climber, broken, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_climber, origin, PLACE),
              RP_FIELD(rp_climber, velocity, .min = -1000, .max = 1000, .unit = "m/s"),
              RP_FIELD(rp_climber, grace, SECONDS),
              RP_FIELD(rp_climber, jump_wanted, SECONDS),
              RP_FIELD(rp_climber, held, .schema = &rp_climber_input_schema),
          });

RP_SCHEMA(rp_climber_brain_schema, rp_climber_brain, &(rp_climber_brain){.lunge_hold = RP_NO_HOLD},
          {
              RP_FIELD(rp_climber_brain, idle, SECONDS),
              RP_FIELD(rp_climber_brain, hurry, .min = -1, .max = 1),
              RP_FIELD(rp_climber_brain, resting),
              RP_FIELD(rp_climber_brain, gave_up),
              RP_FIELD(rp_climber_brain, blunders),
              RP_FIELD(rp_climber_brain, lunge_hold, HOLD),
              RP_FIELD(rp_climber_brain, lunge_aim, .schema = &rp_stick_schema),
              RP_FIELD(rp_climber_brain, lunge_charge, SHARE),
          });
