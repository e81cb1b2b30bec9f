#include "rounds.h"

#include "boxer.h"

enum { CLAPPER_SECONDS = 10 }; /* before a round's end */

static void announce(rp_match *match, duel_event kind, int detail)
{
    rp_emit(match, (rp_event){kind, RP_NO_SEAT, .detail = detail, .strength = 1});
}

void duel_enter(duel_state *state, duel_phase phase)
{
    state->phase = phase;
    state->phase_ticks = 0;
}

static int whoever_has_more(float blue, float red)
{
    return blue > red ? DUEL_BLUE : red > blue ? DUEL_RED : RP_NO_SEAT;
}

static void end_round(rp_match *match, duel_state *state, duel_ending ending, int winner)
{
    state->last_round = (duel_verdict){ending, winner};
    if (winner != RP_NO_SEAT)
        state->boxers[winner].stats[DUEL_STAT_ROUNDS_WON]++;
    duel_enter(state, DUEL_BREAK);
    announce(match, DUEL_EVENT_ROUND_END, ending);
}

static int healthier(const duel_state *state)
{
    return whoever_has_more(state->boxers[DUEL_BLUE].body.health,
                            state->boxers[DUEL_RED].body.health);
}

bool duel_end_round_by_knockout(rp_match *match, duel_state *state)
{
    if (state->boxers[DUEL_BLUE].body.phase != RP_COMBAT_DEAD &&
        state->boxers[DUEL_RED].body.phase != RP_COMBAT_DEAD)
        return false;
    end_round(match, state, DUEL_BY_KNOCKOUT, healthier(state));
    return true;
}

static void judge_match(duel_state *state, duel_format format)
{
    const duel_boxer *boxers = state->boxers;
    int winner = state->last_round.winner;
    if (winner != RP_NO_SEAT && boxers[winner].stats[DUEL_STAT_ROUNDS_WON] >= format.rounds_to_win)
        state->match = state->last_round;
    else if (state->round >= format.most_rounds)
        state->match =
            (duel_verdict){DUEL_ON_DAMAGE, whoever_has_more(boxers[DUEL_BLUE].damage_dealt,
                                                            boxers[DUEL_RED].damage_dealt)};
    else
        return;
    state->is_decided = true;
}

static void judge_round(rp_match *match, duel_state *state)
{
    duel_format format = duel_format_of(match->setup);
    int ticks_left = format.round_seconds * RP_TICK_RATE - ++state->round_ticks;
    if (!duel_end_round_by_knockout(match, state) && ticks_left <= 0)
        end_round(match, state, DUEL_ON_TIME, healthier(state));
    if (state->phase == DUEL_BREAK)
        judge_match(state, format);
    else if (ticks_left == CLAPPER_SECONDS * RP_TICK_RATE)
        announce(match, DUEL_EVENT_CLAPPER, 0);
}

static void judge_walkover(rp_match *match, duel_state *state)
{
    bool blue_stays = !rp_has_left(match, DUEL_BLUE), red_stays = !rp_has_left(match, DUEL_RED);
    if (state->is_decided || (blue_stays && red_stays))
        return;
    state->match = (duel_verdict){DUEL_BY_WALKOVER, whoever_has_more(blue_stays, red_stays)};
    state->last_round = state->match;
    state->is_decided = true;
    duel_enter(state, DUEL_BREAK);
    announce(match, DUEL_EVENT_ROUND_END, DUEL_BY_WALKOVER);
}

duel_corner duel_skipper(const rp_setup *setup)
{
    return setup->seats[DUEL_BLUE].kind == RP_SEAT_CPU ? DUEL_RED : DUEL_BLUE;
}

bool duel_break_is_over(const rp_match *match, const duel_state *state,
                        const duel_input inputs[DUEL_CORNERS])
{
    float seconds =
        inputs[duel_skipper(match->setup)].skip ? DUEL_SKIP_SECONDS : DUEL_BREAK_SECONDS;
    return state->phase_ticks >= rp_ticks_in(seconds);
}

static void end_break(rp_match *match, duel_state *state)
{
    if (state->is_decided) {
        duel_enter(state, DUEL_OVER);
        announce(match, DUEL_EVENT_MATCH_END, state->match.ending);
        return;
    }
    state->round++;
    state->round_ticks = 0;
    duel_boxers_place(state, &duel_moves_of(match->setup)->fighter);
    duel_enter(state, DUEL_INTRO);
}

void duel_rounds_step(rp_match *match, duel_state *state, const duel_input inputs[DUEL_CORNERS])
{
    static const duel_input HANDS_DOWN[DUEL_CORNERS];
    rp_blow blows[DUEL_CORNERS];
    duel_boxers_step(match, state, state->phase == DUEL_FIGHTING ? inputs : HANDS_DOWN, blows);
    if (state->phase == DUEL_INTRO && state->phase_ticks == 0)
        announce(match, DUEL_EVENT_INTRO, state->round);
    state->phase_ticks++;
    if (state->phase == DUEL_FIGHTING) {
        judge_round(match, state);
    } else if (state->phase == DUEL_BREAK && duel_break_is_over(match, state, inputs)) {
        end_break(match, state);
    } else if (state->phase == DUEL_INTRO &&
               state->phase_ticks >= rp_ticks_in(DUEL_INTRO_SECONDS)) {
        duel_enter(state, DUEL_FIGHTING);
        announce(match, DUEL_EVENT_BELL, state->round);
    }
    judge_walkover(match, state);
}
