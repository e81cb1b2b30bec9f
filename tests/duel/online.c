#include "online.h"

#include "bout.h"
#include "net/party.h"

enum { MOST_MACHINES = 3, LONGEST_MATCH = 500 };
/* Ticks. One boxer's blows are further apart than this: at their nearest, there are a jab's stun
 * and a jab's windup between them. Two that are heard nearer are one, whatever their serials say.
 */
enum { ONE_BLOW = 36 };

static const rp_line_faults LINE = {.lag = 0.15f, .loss = 0.05f};

static struct {
    const party *all;
    int last_heard[MOST_MACHINES][DUEL_CORNERS];
} ears;

static void hear(machine *one, const rp_event *event)
{
    if (event->kind != DUEL_EVENT_BLOW)
        return;
    int tick = one->driven->shown->tick;
    int *last = &ears.last_heard[one - ears.all->machines][event->seat];
    if (*last && tick - *last < ONE_BLOW)
        fail_msg("a blow of corner %d was heard at ticks %d and %d", event->seat, *last, tick);
    *last = tick;
}

static machine_plan boxer_on(rp_line_faults faults, rp_random *random)
{
    return (machine_plan){.players = 1,
                          .faults = faults,
                          .hands =
                              rp_random_chance(random, 0.3f) ? HANDS_MASHING : HANDS_AUTOPILOT};
}

static void add_up(const party *all, online_totals *totals)
{
    const machine *host = all->machines;
    const duel_state *state = rp_match_state(host->view->round->settled);
    int blows = 0;
    for (int corner = 0; corner < DUEL_CORNERS; corner++)
        for (duel_stat stat = DUEL_STAT_LANDED; stat <= DUEL_STAT_GUARD_BREAKS; stat++)
            blows += state->boxers[corner].stats[stat];
    totals->matches++;
    totals->finished += state->phase == DUEL_OVER;
    for (const machine *one = host + (host->plan.players == 0); one < host + all->count; one++) {
        const rp_net_figures *figures = &one->view->round->figures;
        assert_int_equal(one->view->phase, RP_ROOM_OPEN);
        assert_int_equal(figures->resyncs, 0);
        totals->rollbacks += figures->rollbacks;
        totals->most_rollback = rp_max_int(totals->most_rollback, figures->max_rollback_ticks);
        totals->screens++;
        totals->blows += blows;
        totals->blows_heard += one->events[DUEL_EVENT_BLOW];
    }
}

/* Every other match is on a dedicated server, with both boxers on poor lines. */
void play_online(int seed, float time_limit, online_totals *totals)
{
    rp_random random = rp_random_seeded(seed, 1);
    machine_plan host = boxer_on((rp_line_faults){0}, &random);
    host.players = seed % 2;
    party *all = party_open(&duel_game, seed, host, NULL);
    for (int boxers = host.players; boxers < DUEL_CORNERS; boxers++)
        party_add(all, boxer_on(LINE, &random));
    memset(&ears, 0, sizeof ears);
    ears.all = all;
    for (int i = 0; i < all->count; i++)
        all->machines[i].hear = hear;

    rp_terms terms = {rp_random_below(&random, 4), time_limit};
    party_propose(all, (rp_setup){seed, .rules = shipped_rules()}, 0, terms);
    party_run_until(all, 12, all->machines[0].view->player_count == DUEL_CORNERS);
    party_start(all);
    party_finish(all, LONGEST_MATCH);
    add_up(all, totals);
    party_close(all);
}

void print_online_totals(const online_totals *totals)
{
    print_message(
        "%d matches (%d ended by their rules) on %d screens: all had the host's hash, with "
        "no resync and no blow heard twice.\n%d rollbacks, of %d ticks at most; %d blows "
        "were heard where %d landed.\n",
        totals->matches, totals->finished, totals->screens, totals->rollbacks,
        totals->most_rollback, totals->blows_heard, totals->blows);
}
