#include "training.h"

#include "boxer.h"
#include "rounds.h"
#include <string.h>

enum { SESSION_MINUTES = 60 };       /* with a person in it; CPUs alone spar for a round's time */
enum { FULL_TILT = 127, TILT = 48 }; /* less stick than TILT is none, in the history */
static const float HEAL_WAIT = 2;    /* s from the last blow */
static const float HEAL_SECONDS = 1; /* from nothing to full health */

void duel_training_start(const rp_match *match, duel_state *state)
{
    const duel_options *options = match->setup->options;
    state->training.dummy = options->dummy;
    duel_enter(state, DUEL_FIGHTING);
}

bool duel_dummy_acts(const rp_match *match, const duel_state *state, duel_corner corner,
                     duel_input *input)
{
    const duel_training *training = &state->training;
    if (match->setup->mode != DUEL_TRAINING || corner != DUEL_RED ||
        training->dummy == DUEL_DUMMY_FIGHTS)
        return false;
    if (training->dummy == DUEL_DUMMY_REPEATS && training->tape_at < training->tape_count)
        *input = duel_input_of(training->tape[training->tape_at], state->boxers[corner].body.yaw);
    input->block |= training->dummy == DUEL_DUMMY_BLOCKS;
    return true;
}

static int8_t coarsely(int8_t tilt)
{
    if (tilt > TILT)
        return FULL_TILT;
    return tilt < -TILT ? -FULL_TILT : 0;
}

static bool is_same_gesture(duel_gesture a, duel_gesture b)
{
    return a.right == b.right && a.forward == b.forward && a.punch == b.punch &&
           a.heavy == b.heavy && a.kick == b.kick && a.block == b.block && a.dodge == b.dodge;
}

static void note_gesture(duel_history *history, duel_gesture gesture)
{
    gesture.right = coarsely(gesture.right);
    gesture.forward = coarsely(gesture.forward);
    duel_held_gesture *rows = history->rows;
    if (history->count == 0 || !is_same_gesture(rows[0].gesture, gesture)) {
        history->count = rp_min_int(history->count + 1, DUEL_HISTORY);
        memmove(rows + 1, rows, (history->count - 1) * sizeof *rows);
        rows[0] = (duel_held_gesture){gesture, 0};
    }
    rows[0].ticks = rp_min_int(rows[0].ticks + 1, DUEL_LONG_AGO);
}

static void stop_recording(duel_training *training)
{
    training->is_recording = false;
    training->dummy = DUEL_DUMMY_REPEATS;
    training->tape_at = 0;
}

static void reset_ring(const rp_match *match, duel_state *state)
{
    duel_boxers_place(state, &duel_moves_of(match->setup)->fighter);
    state->training.tape_at = 0;
    duel_enter(state, DUEL_FIGHTING);
}

static void follow_controls(const rp_match *match, duel_state *state, const duel_input *input)
{
    duel_training *training = &state->training;
    const duel_input held = state->boxers[DUEL_BLUE].held;
    if (input->record && !held.record && training->is_recording) {
        stop_recording(training);
    } else if (input->record && !held.record) {
        training->is_recording = true;
        training->tape_count = 0;
    } else if (input->next_dummy && !held.next_dummy && !training->is_recording) {
        training->dummy = (training->dummy + 1) % DUEL_DUMMY_COUNT;
        training->tape_at = 0;
    }
    if (input->reset && !held.reset)
        reset_ring(match, state);
}

/* While recording, blue's controls drive red, and blue stands still. */
static void run_tape(duel_state *state, duel_input inputs[DUEL_CORNERS])
{
    duel_training *training = &state->training;
    if (training->is_recording) {
        float yaw = state->boxers[DUEL_RED].body.yaw;
        duel_gesture gesture = duel_gesture_of(&inputs[DUEL_BLUE], yaw);
        inputs[DUEL_RED] = duel_input_of(gesture, yaw);
        inputs[DUEL_BLUE] = (duel_input){0};
        if (training->tape_count < RP_COUNT(training->tape))
            training->tape[training->tape_count++] = gesture;
        training->tape_at = training->tape_count;
        if (training->tape_count == RP_COUNT(training->tape))
            stop_recording(training);
    } else if (training->dummy == DUEL_DUMMY_REPEATS) {
        training->tape_at =
            training->tape_at + 1 < training->tape_count ? training->tape_at + 1 : 0;
    }
    training->tape_length = training->tape_count;
}

static void note_exchange(duel_state *state, const rp_combat_rules *rules, const rp_blow *blow)
{
    const duel_boxer *attacker = &state->boxers[blow->attacker];
    duel_exchange *exchange = &state->training.exchange;
    float so_far = attacker->combo > 1 ? exchange->combo_damage : 0;
    *exchange = (duel_exchange){
        blow->attacker,
        blow->attack,
        blow->outcome,
        blow->damage,
        .combo_damage = so_far + blow->damage,
        .advantage = rp_combatant_busy_ticks(&state->boxers[blow->target].body, rules) -
                     rp_combatant_busy_ticks(&attacker->body, rules),
    };
}

static void heal(duel_boxer *boxer, const rp_combat_rules *rules)
{
    rp_combatant *body = &boxer->body;
    if (body->phase < RP_COMBAT_STUNNED && boxer->setback.age >= rp_ticks_in(HEAL_WAIT))
        body->health =
            rp_approach(body->health, rules->health, rules->health * RP_TICK / HEAL_SECONDS);
}

static bool session_is_over(const rp_match *match)
{
    const rp_seat *seats = match->setup->seats;
    bool has_person = seats[DUEL_BLUE].kind != RP_SEAT_CPU || seats[DUEL_RED].kind != RP_SEAT_CPU;
    return rp_has_left(match, DUEL_BLUE) ||
           match->clock >= (has_person ? SESSION_MINUTES * 60 : DUEL_ROUND_SECONDS);
}

void duel_training_step(rp_match *match, duel_state *state, const duel_input inputs[DUEL_CORNERS])
{
    const rp_combat_rules *rules = &duel_moves_of(match->setup)->fighter;
    duel_input played[DUEL_CORNERS] = {0};
    if (state->phase != DUEL_OVER)
        follow_controls(match, state, &inputs[DUEL_BLUE]);
    if (state->phase == DUEL_FIGHTING) {
        memcpy(played, inputs, sizeof played);
        run_tape(state, played);
    }
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++) {
        duel_boxer *boxer = &state->boxers[corner];
        note_gesture(&state->training.histories[corner],
                     duel_gesture_of(&played[corner], boxer->body.yaw));
        heal(boxer, rules);
    }

    rp_blow blows[DUEL_CORNERS];
    if (duel_boxers_step(match, state, played, blows) > 0)
        note_exchange(state, rules, &blows[0]);
    state->boxers[DUEL_BLUE].held = inputs[DUEL_BLUE];

    state->phase_ticks++;
    if (state->phase == DUEL_FIGHTING)
        duel_end_round_by_knockout(match, state);
    else if (state->phase == DUEL_BREAK && duel_break_is_over(match, state, inputs))
        reset_ring(match, state);
    if (state->phase != DUEL_OVER && session_is_over(match))
        duel_enter(state, DUEL_OVER);
}
