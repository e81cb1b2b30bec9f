#include "series.h"

enum { LONGEST_MATCH = 500 * RP_TICK_RATE, REACTION = 12 }; /* ticks */
static const float RESTED = 40;                             /* stamina */

static void play_trick(bout *b, const one_trick *trick, int *wait)
{
    rp_vec3 gap = rp_sub(b->red->body.position, b->blue->body.position);
    float beyond = rp_length(gap) - trick->range;
    float closing = beyond > 0 ? 1 : trick->backs_off && beyond < -0.15f ? -1 : 0;
    bool presses = --*wait <= 0 && beyond <= 0 && b->red->body.phase < RP_COMBAT_DOWN &&
                   (!trick->rests || b->blue->body.stamina > RESTED);
    int beat = trick->guard_up + trick->guard_down;
    if (beat)
        presses = b->red->setback.kind == DUEL_WAS_PARRIED && b->red->setback.age == REACTION;
    if (presses)
        *wait = rp_max_int(rp_ticks_in(trick->pause), 2);
    b->inputs[DUEL_BLUE] = (duel_input){rp_stick_from_ground(rp_scale(rp_unit(gap), closing)),
                                        .punch = presses && trick->button == DUEL_PUNCH,
                                        .heavy = presses && trick->button == DUEL_HEAVY,
                                        .kick = presses && trick->button == DUEL_KICK,
                                        .block = beat && b->match->tick % beat < trick->guard_up};
}

static void play(bout_plan plan, const one_trick *trick, series *sum)
{
    bout b = bout_open(plan);
    for (int wait = 0; b.state->phase != DUEL_OVER; bout_run(&b, 1)) {
        assert_true(b.match->tick < LONGEST_MATCH);
        sum->rounds_on_time += b.state->phase == DUEL_BREAK && b.state->phase_ticks == 0 &&
                               b.state->last_round.ending == DUEL_ON_TIME;
        if (trick)
            play_trick(&b, trick, &wait);
    }
    sum->matches++;
    if (b.state->match.winner != RP_NO_SEAT)
        sum->wins[b.state->match.winner]++;
    sum->rounds += b.state->round;
    sum->ticks += b.match->tick;
    sum->dodges += b.events[DUEL_EVENT_DODGE];
    for (int i = 0; i < RP_COUNT(b.swings); i++)
        sum->swings[i] += b.swings[i];
    for (int i = 0; i < RP_COUNT(b.outcomes); i++)
        sum->outcomes[i] += b.outcomes[i];
    bout_close(&b);
}

series cpu_series(rp_difficulty blue, rp_difficulty red, int matches)
{
    series sum = {0};
    for (int seed = 1; seed <= matches; seed++)
        play((bout_plan){seed, blue, .red = red}, NULL, &sum);
    return sum;
}

series trick_series(one_trick trick, rp_difficulty red, int matches)
{
    series sum = {0};
    for (int seed = 1; seed <= matches; seed++)
        play((bout_plan){seed, PERSON, .red = red}, &trick, &sum);
    return sum;
}

double blue_share(const series *s)
{
    double wins = s->wins[DUEL_BLUE];
    return wins / s->matches;
}
