#include "schemas.h"

#include "pet.h"

#define STEP .shown = RP_SHOWN_STEP
#define COUNT .max = PET_LONG_AGO
#define POINT .min = -2 * RP_MAX_SITE_SIZE, .max = 2 * RP_MAX_SITE_SIZE, .unit = "m"
#define SEAT .max = (PET_MAX_OWNERS - 1)
#define DEED                                                                                       \
    .choices = RP_CHOICES("idling", "following", "roaming", "listening", "investigating",          \
                          "waiting", "having_a_look", "going", "chasing", "bringing", "sitting",   \
                          "staying", "coming", "being_patted", "jumping_for_joy", "off_to_bowl",   \
                          "eating", "drinking", "begging", "off_to_bed", "sleeping",               \
                          "off_to_corner", "relieving", "off_to_obstacle", "crossing", "lounging", \
                          "scratching", "bowing", "shaking", "gone")

RP_SCHEMA(pet_options_schema, pet_options, NULL,
          {RP_FIELD(pet_options, neglect_is_fatal,
                    .help = "a dog that is left with no health dies after a minute")});

RP_SCHEMA(pet_rules_schema, pet_rules, NULL,
          {RP_FIELD(pet_rules, animals, .schema = &rp_bestiary_schema)});

static RP_SCHEMA(look_schema, pet_look, NULL,
                 {RP_FIELD(pet_look, yaw, STEP), RP_FIELD(pet_look, pitch, STEP)});

RP_SCHEMA(pet_input_schema, pet_input, NULL,
          {
              RP_FIELD(pet_input, walk, .schema = &rp_walk_input_schema),
              RP_FIELD(pet_input, look, .schema = &look_schema),
              RP_FIELD(pet_input, tend),
              RP_FIELD(pet_input, toy),
          });

RP_SCHEMA(pet_command_schema, pet_command, NULL,
          {
              RP_FIELD(pet_command, kind,
                       .choices = RP_CHOICES("order", "send_over", "line_up", "breed", "coat",
                                             "name", "adopt")),
              RP_FIELD(pet_command, number, .min = -1, .max = PET_MAX_OBSTACLES - 1),
              RP_FIELD(pet_command, order, .schema = &rp_order_schema),
              RP_FIELD(pet_command, is_from_wheel),
          });

static RP_SCHEMA(
    owner_schema, pet_owner, NULL,
    {
        RP_FIELD(pet_owner, walker, .schema = &rp_walker_schema),
        RP_FIELD(pet_owner, intent, .schema = &rp_intent_schema),
        RP_FIELD(pet_owner, look, .schema = &look_schema),
        RP_FIELD(pet_owner, gesture, STEP,
                 .choices = RP_CHOICES("none", "throwing", "picking_up", "filling", "cleaning",
                                       "patting", "pointing", "calling", "cheering")),
        RP_FIELD(pet_owner, gesture_ticks, COUNT, STEP),
        RP_FIELD(pet_owner, gesture_at, POINT, STEP),
        RP_ARRAY(pet_owner, stats, COUNT, STEP),
        RP_FIELD(pet_owner, placings, COUNT, .shown = RP_SHOWN_CUT),
        RP_FIELD(pet_owner, beside, .min = PET_NO_OBSTACLE, .max = PET_MAX_OBSTACLES - 1),
        RP_FIELD(pet_owner, held_tend),
        RP_FIELD(pet_owner, held_toy),
        RP_ARRAY(pet_owner, has_learnt, STEP),
    });

static RP_SCHEMA(toy_schema, pet_toy, NULL,
                 {
                     RP_FIELD(pet_toy, pose, .schema = &rp_pose_schema),
                     RP_FIELD(pet_toy, since_thrown, COUNT, STEP),
                     RP_FIELD(pet_toy, thrower, SEAT),
                     RP_FIELD(pet_toy, still_ticks, COUNT),
                     RP_FIELD(pet_toy, is_in_play, STEP),
                     RP_FIELD(pet_toy, is_gliding),
                     RP_FIELD(pet_toy, placings, COUNT, .shown = RP_SHOWN_CUT),
                 });

static RP_SCHEMA(companion_schema, pet_companion, NULL,
                 {
                     RP_FIELD(pet_companion, breed, .max = PET_BREED_COUNT - 1, STEP),
                     RP_FIELD(pet_companion, coat, .max = PET_MAX_COATS - 1, STEP),
                     RP_FIELD(pet_companion, name, STEP),
                     RP_FIELD(pet_companion, care, .schema = &pet_care_schema),
                     RP_FIELD(pet_companion, deed, DEED, STEP),
                     RP_FIELD(pet_companion, favourite, SEAT, STEP),
                     RP_FIELD(pet_companion, is_at_ease, STEP),
                     RP_FIELD(pet_companion, is_own_idea, STEP),
                     RP_FIELD(pet_companion, interest, .min = RP_NO_THING,
                              .max = PET_THING_COUNT - 1, STEP),
                     RP_FIELD(pet_companion, interest_ticks, COUNT),
                     RP_FIELD(pet_companion, noise, POINT, STEP),
                     RP_FIELD(pet_companion, since_noise, COUNT, STEP),
                     RP_FIELD(pet_companion, since_play, COUNT),
                     RP_FIELD(pet_companion, since_bark, COUNT),
                     RP_FIELD(pet_companion, joy_ticks, COUNT),
                     RP_FIELD(pet_companion, errand, STEP,
                              .choices = RP_CHOICES("none", "meal", "drink", "nap", "toilet")),
                     RP_FIELD(pet_companion, errand_ticks, COUNT),
                     RP_FIELD(pet_companion, settled_ticks, COUNT),
                     RP_FIELD(pet_companion, corner, POINT),
                     RP_FIELD(pet_companion, pastime, DEED),
                     RP_FIELD(pet_companion, pastime_ticks, COUNT),
                     RP_FIELD(pet_companion, route, .schema = &rp_route_schema),
                 });

static RP_SCHEMA(poo_schema, pet_poo, NULL,
                 {RP_FIELD(pet_poo, position, POINT, STEP), RP_FIELD(pet_poo, age, COUNT)});

static RP_SCHEMA(visitor_schema, pet_visitor, NULL,
                 {
                     RP_FIELD(pet_visitor, name),
                     RP_FIELD(pet_visitor, feet, POINT),
                     RP_FIELD(pet_visitor, yaw, .min = -4, .max = 4),
                     RP_FIELD(pet_visitor, toy, .min = RP_NO_THING, .max = PET_THING_COUNT - 1),
                     RP_ARRAY(pet_visitor, stats, COUNT),
                     RP_ARRAY(pet_visitor, has_learnt),
                 });

RP_SCHEMA(pet_visit_schema, pet_visit, NULL,
          {
              RP_LIST(pet_visit, visitor_count, visitors, .schema = &visitor_schema),
              RP_FIELD(pet_visit, dog, POINT),
              RP_FIELD(pet_visit, dog_yaw, .min = -4, .max = 4),
              RP_ARRAY(pet_visit, toys, POINT),
              RP_LIST(pet_visit, poo_count, poos, .schema = &poo_schema),
          });

static RP_SCHEMA(agility_schema, pet_agility, NULL,
                 {
                     RP_FIELD(pet_agility, phase, .choices = RP_CHOICES("none", "running", "over"),
                              STEP),
                     RP_FIELD(pet_agility, next, .max = PET_MAX_OBSTACLES, STEP),
                     RP_FIELD(pet_agility, ticks, COUNT, STEP),
                     RP_FIELD(pet_agility, faults, COUNT, STEP),
                     RP_FIELD(pet_agility, handler, SEAT),
                     RP_FIELD(pet_agility, since_end, COUNT, STEP),
                     RP_FIELD(pet_agility, best_time, .max = PET_LONGEST_RUN, STEP),
                     RP_LIST(pet_agility, sent_count, sent, .max = PET_MAX_OBSTACLES - 1, STEP),
                     RP_FIELD(pet_agility, is_crossing, STEP),
                     RP_FIELD(pet_agility, is_backwards, STEP),
                     RP_FIELD(pet_agility, along, .min = -4, .max = 4),
                     RP_ARRAY(pet_agility, tilts, .min = -1, .max = 1, .shown = RP_SHOWN_LINEAR),
                 });

RP_SCHEMA(pet_state_schema, pet_state, NULL,
          {
              RP_ARRAY(pet_state, things, .schema = &rp_thing_schema),
              RP_PER_SEAT(pet_state, owners, .schema = &owner_schema),
              RP_ARRAY(pet_state, toys, .schema = &toy_schema),
              RP_FIELD(pet_state, dog, .schema = &companion_schema),
              RP_ARRAY(pet_state, bowls, .max = 1, STEP),
              RP_LIST(pet_state, poo_count, poos, .schema = &poo_schema),
              RP_FIELD(pet_state, agility, .schema = &agility_schema),
              RP_FIELD(pet_state, scents, .schema = &rp_scents_schema),
              RP_FIELD(pet_state, random, .schema = &rp_random_schema),
          });
