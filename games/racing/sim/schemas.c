#include "parts.h"

#define STEP .shown = RP_SHOWN_STEP
#define LINEAR .shown = RP_SHOWN_LINEAR
#define COUNT .max = 1e9
#define SECONDS .min = -RACING_LONGEST, .max = RACING_LONGEST, .unit = "s"
#define METRES .min = -100 * RACING_LONGEST, .max = 100 * RACING_LONGEST, .unit = "m"
#define SPEED .min = -RACING_FASTEST, .max = RACING_FASTEST, .unit = "m/s"
#define POINTS .max = RACING_MOST_POINTS
#define ON_BODY .min = -10, .max = 10, .unit = "m"

const char *const racing_status_ids[] = {"waiting",   "running",   "finished",
                                         "totalled",  "red_light", "idled",
                                         "timed_out", "retired",   NULL};
const char *const racing_trouble_ids[] = {"none", "overturned", "off_course", "wrong_way", NULL};

RP_SCHEMA(racing_options_schema, racing_options, &(racing_options){.damage = RACING_DAMAGE_NORMAL},
          {
              RP_FIELD(racing_options, laps, .max = 99, .help = "of a closed track; 0: its own",
                       .steps = RP_STEPS(1, 2, 3, 5, 8, 10, 15, 20), .follows_level = true),
              RP_FIELD(racing_options, damage, .choices = RP_CHOICES("off", "normal", "brutal"),
                       .help = "how much a hit hurts; in a derby it always does"),
          });

RP_SCHEMA(racing_rules_schema, racing_rules, NULL,
          {RP_LIST(racing_rules, car_count, cars, .schema = &rp_car_schema)});

RP_SCHEMA(racing_input_schema, racing_input, NULL,
          {
              RP_FIELD(racing_input, steer, .min = -RACING_FULL_STEER, .max = RACING_FULL_STEER),
              RP_FIELD(racing_input, is_direct),
              RP_FIELD(racing_input, throttle, .max = RACING_FULL_PEDAL),
              RP_FIELD(racing_input, brake, .max = RACING_FULL_PEDAL),
              RP_FIELD(racing_input, handbrake),
              RP_FIELD(racing_input, shift_up),
              RP_FIELD(racing_input, shift_down),
              RP_FIELD(racing_input, reset),
          });

static RP_SCHEMA(spot_schema, racing_spot, NULL,
                 {
                     RP_FIELD(racing_spot, along, METRES, STEP),
                     RP_FIELD(racing_spot, across, METRES, LINEAR),
                 });

static RP_SCHEMA(timing_schema, racing_timing, NULL,
                 {
                     RP_FIELD(racing_timing, release, SECONDS, STEP),
                     RP_FIELD(racing_timing, is_timed, STEP),
                     RP_FIELD(racing_timing, began, SECONDS, STEP),
                     RP_FIELD(racing_timing, time, SECONDS, STEP),
                     RP_FIELD(racing_timing, penalty, SECONDS, STEP),
                     RP_FIELD(racing_timing, laps, COUNT, STEP),
                     RP_FIELD(racing_timing, lap_began, SECONDS, STEP),
                     RP_FIELD(racing_timing, last_lap, SECONDS, STEP),
                     RP_FIELD(racing_timing, best_lap, SECONDS, STEP),
                 });

static RP_SCHEMA(crush_schema, racing_crush, NULL,
                 {
                     RP_FIELD(racing_crush, depth, .max = RACING_DEEPEST_CRUSH, .unit = "m", STEP),
                     RP_FIELD(racing_crush, at, ON_BODY, STEP),
                     RP_FIELD(racing_crush, way, .min = -1.01, .max = 1.01, STEP),
                 });

static RP_SCHEMA(harm_schema, racing_harm, &(racing_harm){.health = RACING_FULL_HEALTH},
                 {
                     RP_FIELD(racing_harm, health, .max = RACING_FULL_HEALTH, STEP),
                     RP_ARRAY(racing_harm, crushes, .schema = &crush_schema),
                     RP_FIELD(racing_harm, scraping, SPEED, STEP),
                     RP_FIELD(racing_harm, scrape_at, ON_BODY, STEP),
                     RP_FIELD(racing_harm, since_hit, SECONDS, STEP),
                 });

static RP_SCHEMA(slide_schema, racing_slide, &(racing_slide){.combo = 1},
                 {
                     RP_FIELD(racing_slide, angle, .min = -RP_PI, .max = RP_PI, LINEAR),
                     RP_FIELD(racing_slide, chain, POINTS, STEP),
                     RP_FIELD(racing_slide, combo, .min = 1, .max = RACING_MOST_COMBO, STEP),
                     RP_FIELD(racing_slide, held, SECONDS, STEP),
                     RP_FIELD(racing_slide, rest, SECONDS, STEP),
                 });

static RP_SCHEMA(launch_schema, racing_launch, NULL,
                 {
                     RP_FIELD(racing_launch, has_left, STEP),
                     RP_FIELD(racing_launch, reaction, SECONDS, STEP),
                     RP_FIELD(racing_launch, trap_speed, SPEED, STEP),
                 });

static RP_SCHEMA(racer_schema, racing_racer, NULL,
                 {
                     RP_FIELD(racing_racer, vehicle, .schema = &rp_vehicle_schema),
                     RP_FIELD(racing_racer, placings, .shown = RP_SHOWN_CUT),
                     RP_FIELD(racing_racer, status, .choices = racing_status_ids, STEP),
                     RP_FIELD(racing_racer, spot, .schema = &spot_schema),
                     RP_FIELD(racing_racer, distance, METRES, LINEAR),
                     RP_FIELD(racing_racer, timing, .schema = &timing_schema),
                     RP_FIELD(racing_racer, harm, .schema = &harm_schema),
                     RP_FIELD(racing_racer, slide, .schema = &slide_schema),
                     RP_FIELD(racing_racer, launch, .schema = &launch_schema),
                     RP_FIELD(racing_racer, points, POINTS, STEP),
                     RP_FIELD(racing_racer, idle, SECONDS, STEP),
                     RP_FIELD(racing_racer, shelter, .max = 1, LINEAR),
                     RP_FIELD(racing_racer, top_speed, SPEED, STEP),
                     RP_FIELD(racing_racer, resets, COUNT, STEP),
                     RP_FIELD(racing_racer, pit_stops, COUNT, STEP),
                     RP_FIELD(racing_racer, handbrake, STEP),
                     RP_FIELD(racing_racer, is_in_pit, STEP),
                     RP_FIELD(racing_racer, is_being_mended, STEP),
                     RP_FIELD(racing_racer, trouble, .choices = racing_trouble_ids, STEP),
                     RP_FIELD(racing_racer, trouble_seconds, SECONDS, STEP),
                     RP_FIELD(racing_racer, wheel, .min = -1, .max = 1),
                     RP_FIELD(racing_racer, last, .schema = &racing_input_schema),
                     RP_FIELD(racing_racer, kept, METRES),
                     RP_FIELD(racing_racer, cut, METRES),
                     RP_FIELD(racing_racer, furthest, METRES),
                     RP_FIELD(racing_racer, since_reset, SECONDS),
                     RP_FIELD(racing_racer, stopped, SECONDS),
                 });

RP_SCHEMA(racing_state_schema, racing_state, NULL,
          {
              RP_PER_SEAT(racing_state, racers, .schema = &racer_schema),
              RP_FIELD(racing_state, is_flag_out, STEP),
              RP_FIELD(racing_state, closes, SECONDS, STEP),
              RP_FIELD(racing_state, is_over, STEP),
              RP_FIELD(racing_state, random, .schema = &rp_random_schema),
          });
