#include "rerun.h"

static const float LEAD_IN = 0.25f, FOLLOW_THROUGH = 0.65f; /* seconds round the blow */
static const float STARTING_PACE = 0.55f;                   /* of its mean; it then speeds up */
static const float LONGEST_STEP = 0.5f; /* seconds of the clock: a longer one is a seek */
static const float MOST_DRIFT = 0.2f;   /* seconds: any more is another knockout */

/* The one in play at that time. */
static int tick_at(float clock)
{
    const float rounding = 0.02f;
    return (int)ceilf(clock * RP_TICK_RATE - rounding);
}

static int oldest(const duel_rerun *rerun)
{
    return rp_max_int(rerun->count - DUEL_STILLS, 0);
}

static const duel_still *still_of(const duel_rerun *rerun, int number)
{
    return &rerun->stills[rp_clamp_int(number, oldest(rerun), rerun->count - 1) % DUEL_STILLS];
}

void duel_rerun_react(duel_rerun *rerun, const rp_event *event)
{
    if (event->kind != DUEL_EVENT_BLOW)
        return;
    rerun->blow = *event;
    rerun->blow.detail = RP_BLOW_KILLED; /* whatever it was thought to be before a rollback */
}

static void note_ending(duel_rerun *rerun, const duel_state *state, float clock)
{
    float ended_at = (tick_at(clock) - state->phase_ticks) * RP_TICK;
    if (!rerun->has_ending || fabsf(ended_at - rerun->ended_at) > MOST_DRIFT)
        rerun->ended_at = ended_at;
    rerun->has_ending = state->phase == DUEL_BREAK && state->last_round.ending == DUEL_BY_KNOCKOUT;
}

static void keep(duel_rerun *rerun, const duel_state *state, float clock)
{
    bool has_enough = rerun->has_ending && clock > rerun->ended_at + DUEL_RERUN_AFTER;
    if (has_enough || (rerun->count > 0 && still_of(rerun, rerun->count)->tick >= tick_at(clock)))
        return;
    rerun->stills[rerun->count++ % DUEL_STILLS] =
        (duel_still){tick_at(clock), clock, {state->boxers[DUEL_BLUE], state->boxers[DUEL_RED]}};
}

static bool has_seen_it(const duel_rerun *rerun)
{
    return rerun->has_ending && rerun->count > 0 &&
           still_of(rerun, 0)->clock <= rerun->ended_at - LEAD_IN &&
           still_of(rerun, rerun->count)->clock >= rerun->ended_at + FOLLOW_THROUGH;
}

/* What counts in ticks is as in that tick's still, and what glides is blended. */
static void show_at(duel_rerun *rerun, float clock)
{
    int after = oldest(rerun), tick = tick_at(clock);
    while (after < rerun->count - 1 && still_of(rerun, after)->clock < clock)
        after++;
    const duel_still *from = still_of(rerun, after - 1), *to = still_of(rerun, after);
    const duel_still *held = to->tick <= tick ? to : from;
    float share = to == from ? 0 : (clock - from->clock) / (to->clock - from->clock);
    int missed = rp_max_int(tick - held->tick, 0); /* by a screen that shows few frames */
    for (duel_corner corner = 0; corner < DUEL_CORNERS; corner++) {
        const rp_combatant *before = &from->boxers[corner].body, *later = &to->boxers[corner].body;
        duel_boxer *boxer = &rerun->shown.boxers[corner];
        *boxer = held->boxers[corner];
        boxer->body.position = rp_lerp(before->position, later->position, share);
        boxer->body.yaw = before->yaw + share * rp_wrap_angle(later->yaw - before->yaw);
        boxer->body.ticks = rp_min_int(boxer->body.ticks + missed, boxer->body.length);
        boxer->setback.age += missed;
    }
    rerun->shown.phase = tick < tick_at(rerun->ended_at) ? DUEL_FIGHTING : DUEL_BREAK;
    rerun->shown.phase_ticks = rp_max_int(tick - tick_at(rerun->ended_at), 0);
    rerun->shown_clock = clock;
}

duel_moment duel_rerun_advance(duel_rerun *rerun, const rp_stage *stage)
{
    float step = stage->clock - rerun->last_clock;
    bool has_jumped = step < -MOST_DRIFT || step > LONGEST_STEP, was_on = rerun->is_on;
    rerun->last_clock = stage->clock;
    if (has_jumped)
        rerun->count = 0;
    note_ending(rerun, stage->state, stage->clock);
    keep(rerun, stage->state, stage->clock);

    float age = stage->clock - rerun->ended_at - DUEL_RERUN_AFTER;
    rerun->is_on = age > 0 && has_seen_it(rerun);
    duel_moment moment = {stage->state, stage->clock, stage->seconds, rerun->is_on,
                          .is_cut = has_jumped || rerun->is_on != was_on};
    if (!rerun->is_on)
        return moment;

    rerun->progress = rp_min(age / (DUEL_BREAK_SECONDS - DUEL_RERUN_AFTER), 1);
    float share = rerun->progress * rp_mix(STARTING_PACE, 1, rerun->progress);
    moment.clock = rerun->ended_at + rp_mix(-LEAD_IN, FOLLOW_THROUGH, share);
    float before = was_on ? rerun->shown_clock : moment.clock;
    moment.seconds = rp_max(moment.clock - before, 0);
    if (before < rerun->ended_at && moment.clock >= rerun->ended_at)
        moment.blow = &rerun->blow;
    rerun->shown = *moment.state;
    show_at(rerun, moment.clock);
    moment.state = &rerun->shown;
    return moment;
}
