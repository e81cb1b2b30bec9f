#include "schemas.h"

#include "boxer.h"

#define STEP .shown = RP_SHOWN_STEP
#define SPEED .min = -100, .max = 100, .unit = "m/s"
#define TICKS .max = DUEL_MOST_TICKS
#define AGE .max = DUEL_LONG_AGO
#define COUNT .max = DUEL_MOST_TICKS
#define POINTS .max = 1e15
#define WINNER .min = RP_NO_SEAT, .max = DUEL_RED
#define TAPE .max = (DUEL_RECORDING_SECONDS * RP_TICK_RATE)
#define TILT .min = -127, .max = 127

static const char *const DUMMIES[] = {"stand", "block", "fight", "repeat", NULL};
const char *const duel_ending_names[] = {"knockout", "time", "walkover", "damage", NULL};
const char *const duel_outcome_names[] = {"parried",   "blocked",  "guard_broke", "hit",
                                          "knockdown", "knockout", NULL};

RP_SCHEMA(duel_options_schema, duel_options, NULL,
          {RP_FIELD(duel_options, dummy, .choices = DUMMIES,
                    .help = "what the red corner does as training starts")});

RP_SCHEMA(duel_input_schema, duel_input, NULL,
          {
              RP_FIELD(duel_input, move, .schema = &rp_stick_schema),
              RP_FIELD(duel_input, punch),
              RP_FIELD(duel_input, heavy),
              RP_FIELD(duel_input, kick),
              RP_FIELD(duel_input, block),
              RP_FIELD(duel_input, dodge),
              RP_FIELD(duel_input, skip),
              RP_FIELD(duel_input, next_dummy),
              RP_FIELD(duel_input, record),
              RP_FIELD(duel_input, reset),
          });

static RP_SCHEMA(setback_schema, duel_setback, NULL,
                 {
                     RP_FIELD(duel_setback, kind, STEP,
                              .choices = RP_CHOICES("none", "blocked_it", "parried_it",
                                                    "was_parried", "guard_broken", "was_hit",
                                                    "was_floored")),
                     RP_FIELD(duel_setback, attack, DUEL_AN_ATTACK, STEP),
                     RP_FIELD(duel_setback, age, AGE, STEP),
                     RP_FIELD(duel_setback, push, SPEED, STEP),
                 });

static RP_SCHEMA(boxer_schema, duel_boxer, NULL,
                 {
                     RP_FIELD(duel_boxer, body, .schema = &rp_combatant_schema),
                     RP_FIELD(duel_boxer, velocity, SPEED, .shown = RP_SHOWN_LINEAR),
                     RP_FIELD(duel_boxer, dodge, .min = -2, .max = 2, STEP),
                     RP_FIELD(duel_boxer, setback, .schema = &setback_schema),
                     RP_FIELD(duel_boxer, combo, COUNT, STEP),
                     RP_FIELD(duel_boxer, is_assisted, STEP),
                     RP_ARRAY(duel_boxer, stats, COUNT, STEP),
                     RP_FIELD(duel_boxer, damage_dealt, POINTS, STEP),
                     RP_FIELD(duel_boxer, placings, .shown = RP_SHOWN_CUT),
                     RP_FIELD(duel_boxer, slide, SPEED),
                     RP_FIELD(duel_boxer, held, .schema = &duel_input_schema),
                     RP_FIELD(duel_boxer, assist_wait, AGE),
                 });

static RP_SCHEMA(verdict_schema, duel_verdict, &(duel_verdict){.winner = RP_NO_SEAT},
                 {
                     RP_FIELD(duel_verdict, ending, .choices = duel_ending_names, STEP),
                     RP_FIELD(duel_verdict, winner, WINNER, STEP),
                 });

#define GESTURE_FIELDS(...)                                                                        \
    {                                                                                              \
        RP_FIELD(duel_gesture, right, TILT, __VA_ARGS__),                                          \
            RP_FIELD(duel_gesture, forward, TILT, __VA_ARGS__),                                    \
            RP_FIELD(duel_gesture, punch, __VA_ARGS__),                                            \
            RP_FIELD(duel_gesture, heavy, __VA_ARGS__), RP_FIELD(duel_gesture, kick, __VA_ARGS__), \
            RP_FIELD(duel_gesture, block, __VA_ARGS__),                                            \
            RP_FIELD(duel_gesture, dodge, __VA_ARGS__),                                            \
    }

static RP_SCHEMA(shown_gesture_schema, duel_gesture, NULL, GESTURE_FIELDS(STEP));
static RP_SCHEMA(taped_gesture_schema, duel_gesture, NULL, GESTURE_FIELDS(.shown = RP_HIDDEN));

static RP_SCHEMA(held_gesture_schema, duel_held_gesture, NULL,
                 {
                     RP_FIELD(duel_held_gesture, gesture, .schema = &shown_gesture_schema),
                     RP_FIELD(duel_held_gesture, ticks, AGE, STEP),
                 });

static RP_SCHEMA(history_schema, duel_history, NULL,
                 {RP_LIST(duel_history, count, rows, .schema = &held_gesture_schema)});

static const duel_exchange NO_EXCHANGE = {.attacker = RP_NO_SEAT, .attack = RP_NO_ATTACK};

static RP_SCHEMA(exchange_schema, duel_exchange, &NO_EXCHANGE,
                 {
                     RP_FIELD(duel_exchange, attacker, WINNER, STEP),
                     RP_FIELD(duel_exchange, attack, DUEL_AN_ATTACK, STEP),
                     RP_FIELD(duel_exchange, outcome, .choices = duel_outcome_names, STEP),
                     RP_FIELD(duel_exchange, damage, POINTS, STEP),
                     RP_FIELD(duel_exchange, combo_damage, POINTS, STEP),
                     RP_FIELD(duel_exchange, advantage, .min = -DUEL_MOST_TICKS, TICKS, STEP),
                 });

static RP_SCHEMA(training_schema, duel_training, NULL,
                 {
                     RP_FIELD(duel_training, dummy, .choices = DUMMIES, STEP),
                     RP_FIELD(duel_training, is_recording, STEP),
                     RP_FIELD(duel_training, tape_length, TAPE, STEP),
                     RP_FIELD(duel_training, tape_at, TAPE, STEP),
                     RP_FIELD(duel_training, exchange, .schema = &exchange_schema),
                     RP_ARRAY(duel_training, histories, .schema = &history_schema),
                     RP_LIST(duel_training, tape_count, tape, .schema = &taped_gesture_schema),
                 });

RP_SCHEMA(duel_state_schema, duel_state, NULL,
          {
              RP_FIELD(duel_state, phase, STEP,
                       .choices = RP_CHOICES("intro", "fighting", "break", "over")),
              RP_FIELD(duel_state, phase_ticks, TICKS, STEP),
              RP_FIELD(duel_state, round, .max = DUEL_MOST_ROUNDS, STEP),
              RP_FIELD(duel_state, round_ticks, .max = DUEL_ROUND_SECONDS * RP_TICK_RATE, STEP),
              RP_FIELD(duel_state, last_round, .schema = &verdict_schema),
              RP_FIELD(duel_state, is_decided, STEP),
              RP_FIELD(duel_state, match, .schema = &verdict_schema),
              RP_PER_SEAT(duel_state, boxers, .schema = &boxer_schema),
              RP_FIELD(duel_state, training, .schema = &training_schema),
          });
