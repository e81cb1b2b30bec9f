#include "kits/walk/body.h"

/* Wider than anything the kit makes, and narrow enough for its sums to stay finite. */
#define PLACE .min = -2 * WALK_RANGE, .max = 2 * WALK_RANGE, .unit = "m"
#define ANGLE .min = -2 * RP_PI, .max = 2 * RP_PI, .unit = "rad"
#define SHORT_TIME .min = 0, .max = 4, .unit = "s"

RP_SCHEMA(rp_walk_input_schema, rp_walk_input, NULL,
          {
              RP_FIELD(rp_walk_input, move, .schema = &rp_stick_schema),
              RP_FIELD(rp_walk_input, jump),
              RP_FIELD(rp_walk_input, sprint),
              RP_FIELD(rp_walk_input, stroll),
              RP_FIELD(rp_walk_input, drop),
          });

static RP_SCHEMA(memory_schema, rp_walker_memory, NULL,
                 {
                     RP_FIELD(rp_walker_memory, carry, .min = -WALK_MAX_SPEED,
                              .max = WALK_MAX_SPEED, .unit = "m/s"),
                     RP_FIELD(rp_walker_memory, from, PLACE),
                     RP_FIELD(rp_walker_memory, to, PLACE),
                     RP_FIELD(rp_walker_memory, wall_yaw, ANGLE),
                     RP_FIELD(rp_walker_memory, duration, SHORT_TIME),
                     RP_FIELD(rp_walker_memory, kept_speed, .min = 0, .max = 4 * WALK_MAX_SPEED,
                              .unit = "m/s"),
                     RP_FIELD(rp_walker_memory, step_lag, .min = -1, .max = 1, .unit = "m"),
                     RP_FIELD(rp_walker_memory, grace, SHORT_TIME),
                     RP_FIELD(rp_walker_memory, jump_wish, SHORT_TIME),
                     RP_FIELD(rp_walker_memory, no_grab, SHORT_TIME),
                     RP_FIELD(rp_walker_memory, stuck, SHORT_TIME),
                     RP_FIELD(rp_walker_memory, turn_side, .min = -1, .max = 1),
                     RP_FIELD(rp_walker_memory, jump_held),
                     RP_FIELD(rp_walker_memory, sliding),
                     RP_FIELD(rp_walker_memory, emerging),
                 });

RP_SCHEMA(rp_walker_schema, rp_walker, NULL,
          {
              RP_FIELD(rp_walker, phase, .choices = RP_CHOICES("ground", "air", "hang", "climb_up"),
                       .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_walker, position, PLACE, .shown = RP_SHOWN_LINEAR),
              RP_FIELD(rp_walker, velocity, .unit = "m/s", .shown = RP_SHOWN_LINEAR),
              RP_FIELD(rp_walker, yaw, ANGLE, .shown = RP_SHOWN_ANGLE),
              RP_FIELD(rp_walker, ledge, PLACE, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_walker, progress, .min = 0, .max = 1, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_walker, vaulting, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_walker, memory, .schema = &memory_schema),
          });
