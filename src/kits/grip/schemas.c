#include "kits/grip/body.h"
#include "rumpus/ascent.h"

/* Wider than anything the kit makes, and narrow enough for its sums to stay finite. */
#define PLACE .min = -2 * RP_FURTHEST, .max = 2 * RP_FURTHEST, .unit = "m"
#define DIRECTION .min = -1.01, .max = 1.01
#define SHARE .min = 0, .max = 1
#define SPEED .min = -RP_MOST_SPEED, .max = RP_MOST_SPEED
#define SECONDS .min = 0, .max = RP_MOST_SECONDS, .unit = "s"
#define AREA .min = 0, .max = 1e6, .unit = "m²"

static RP_SCHEMA(patch_schema, rp_grip_patch, NULL,
                 {RP_FIELD(rp_grip_patch, normal, DIRECTION), RP_FIELD(rp_grip_patch, area, AREA)});

RP_SCHEMA(rp_feel_schema, rp_feel, NULL,
          {
              RP_FIELD(rp_feel, point, PLACE),
              RP_FIELD(rp_feel, facing, DIRECTION),
              RP_FIELD(rp_feel, area, AREA),
              RP_LIST(rp_feel, patch_count, patches, .schema = &patch_schema),
          });

static RP_SCHEMA(place_schema, rp_place, NULL,
                 {RP_FIELD(rp_place, x), RP_FIELD(rp_place, y), RP_FIELD(rp_place, z)});

const char *const rp_limb_ids[] = {"left_hand", "right_hand", "left_foot", "right_foot", NULL};
static const char *const MOVE_IDS[] = {"none", "place", "lift", "jump", "stand", "let_go", NULL};

RP_SCHEMA(rp_move_schema, rp_move, NULL,
          {
              RP_FIELD(rp_move, kind, .choices = MOVE_IDS),
              RP_FIELD(rp_move, limb, .choices = rp_limb_ids),
              RP_FIELD(rp_move, aim, .schema = &place_schema),
          });

RP_SCHEMA(rp_boulderer_input_schema, rp_boulderer_input, NULL,
          {
              RP_FIELD(rp_boulderer_input, stick, .schema = &rp_stick_schema),
              RP_FIELD(rp_boulderer_input, move, .schema = &rp_move_schema),
          });

static RP_SCHEMA(contact_schema, rp_contact, NULL,
                 {
                     RP_FIELD(rp_contact, phase, .choices = RP_CHOICES("free", "moving", "on"),
                              .shown = RP_SHOWN_STEP),
                     RP_FIELD(rp_contact, position, PLACE, .shown = RP_SHOWN_LINEAR),
                     RP_FIELD(rp_contact, hold, PLACE, .shown = RP_SHOWN_STEP),
                     RP_FIELD(rp_contact, normal, DIRECTION, .shown = RP_SHOWN_STEP),
                     RP_FIELD(rp_contact, outward, DIRECTION, .shown = RP_SHOWN_STEP),
                     RP_FIELD(rp_contact, progress, SHARE, .shown = RP_SHOWN_STEP),
                     RP_FIELD(rp_contact, support, SHARE, .shown = RP_SHOWN_LINEAR),
                     RP_FIELD(rp_contact, pinch, SHARE, .shown = RP_SHOWN_STEP),
                     RP_FIELD(rp_contact, feel, .schema = &rp_feel_schema),
                     RP_FIELD(rp_contact, from, PLACE),
                     RP_FIELD(rp_contact, can_return),
                     RP_FIELD(rp_contact, seconds, .min = 0, .max = 2 * RP_MOST_SECONDS,
                              .unit = "s"),
                 });

RP_SCHEMA(rp_boulderer_schema, rp_boulderer,
          (&(const rp_boulderer){
              .height = RP_STANDARD_HEIGHT, .trunk.rotation.w = 1, .stamina = 1}),
          {
              RP_FIELD(rp_boulderer, phase, .shown = RP_SHOWN_STEP,
                       .choices = RP_CHOICES("on_foot", "climbing", "coiling", "flying", "rising",
                                             "falling")),
              RP_FIELD(rp_boulderer, height, .min = RP_SHORTEST_CLIMBER, .max = RP_TALLEST_CLIMBER,
                       .unit = "m", .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_boulderer, trunk, .schema = &rp_pose_schema),
              RP_FIELD(rp_boulderer, velocity, SPEED, .unit = "m/s", .shown = RP_SHOWN_LINEAR),
              RP_FIELD(rp_boulderer, soles, PLACE, .shown = RP_SHOWN_LINEAR),
              RP_FIELD(rp_boulderer, yaw, .min = -2 * RP_PI, .max = 2 * RP_PI, .unit = "rad",
                       .shown = RP_SHOWN_ANGLE),
              RP_ARRAY(rp_boulderer, limbs, .schema = &contact_schema),
              RP_FIELD(rp_boulderer, stamina, SHARE, .shown = RP_SHOWN_LINEAR),
              RP_FIELD(rp_boulderer, support, .min = 0, .max = 6, .shown = RP_SHOWN_LINEAR),
              RP_FIELD(rp_boulderer, opposition, .min = 0, .max = 2, .shown = RP_SHOWN_LINEAR),
              RP_FIELD(rp_boulderer, seconds, SECONDS, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_boulderer, fall_cause, .choices = RP_FALL_CAUSES, .shown = RP_SHOWN_STEP),
              RP_FIELD(rp_boulderer, spin, SPEED, .unit = "rad/s"),
              RP_FIELD(rp_boulderer, asked, .schema = &rp_move_schema),
              RP_FIELD(rp_boulderer, waiting, .schema = &rp_move_schema),
              RP_FIELD(rp_boulderer, idle, SECONDS),
              RP_FIELD(rp_boulderer, has_caught),
          });

#define COUNTER .min = 0, .max = 1e9

RP_SCHEMA(rp_ascent_brain_schema, rp_ascent_brain, NULL,
          {
              RP_FIELD(rp_ascent_brain, step, COUNTER),
              RP_FIELD(rp_ascent_brain, attempts, COUNTER),
              RP_FIELD(rp_ascent_brain, retries, COUNTER),
              RP_FIELD(rp_ascent_brain, is_climbing),
              RP_FIELD(rp_ascent_brain, wait, SECONDS),
              RP_FIELD(rp_ascent_brain, lost, SECONDS),
          });
