#include "evenings.h"

#include "games/climb/sim/climb.h"
#include "party/levels.h"

static const rp_line_faults WORST = {
    .lag = 0.25f, .jitter = 0.05f, .loss = 0.1f, .duplicates = 0.05f};

/* A third of the machines have the worst line in every way. */
static machine_plan any_machine(rp_random *random, int most_players, bool is_host)
{
    static const double FRAMES[] = {1 / 30.0, 1 / 60.0, 1 / 60.0, 1 / 144.0};
    machine_plan plan = {.faults = WORST};
    plan.players =
        rp_random_chance(random, 0.6f) ? 1 : 1 + rp_random_below(random, RP_MAX_LOCAL_SEATS);
    plan.players = rp_min_int(plan.players, most_players);
    plan.hands = rp_random_chance(random, 0.25f) ? HANDS_MASHING : HANDS_AUTOPILOT;
    plan.frame = FRAMES[rp_random_below(random, RP_COUNT(FRAMES))];
    if (is_host) {
        plan.faults = (rp_line_faults){0};
        plan.players *= rp_random_chance(random, 0.7f);
    } else if (rp_random_chance(random, 2 / 3.0f)) {
        plan.faults.lag *= rp_random_range(random, 0, 1);
        plan.faults.jitter *= rp_random_range(random, 0, 1);
        plan.faults.loss *= rp_random_range(random, 0, 1);
    }
    return plan;
}

static void add_up(const party *all, evening_totals *totals)
{
    const rp_result *result = &all->machines[0].view->round->result;
    totals->matches++;
    totals->finished += result->standings.over;
    totals->ticks += result->ticks;
    for (int i = 1; i < all->count; i++) {
        assert_int_equal(all->machines[i].view->phase, RP_ROOM_OPEN);
        const rp_net_figures *figures = &all->machines[i].view->round->figures;
        assert_int_equal(figures->resyncs, 0);
        totals->guests++;
        totals->guest_ticks += result->ticks;
        totals->rollbacks += figures->rollbacks;
        totals->stalled_ticks += figures->stalled_ticks;
        totals->most_rollback = rp_max_int(totals->most_rollback, figures->max_rollback_ticks);
    }
}

void play_evening(uint32_t seed, float time_limit, evening_totals *totals)
{
    rp_random random = rp_random_seeded(seed, 1);
    int seats = 2 + seed % (CLIMB_MAX_RACERS - 1);
    int cpus = rp_random_chance(&random, 0.5f) ? 0 : rp_random_below(&random, seats - 1);
    machine_plan plan = any_machine(&random, seats - cpus - 1, true);
    party *all = party_open(&climb_game, seed, plan, NULL);
    for (int left = seats - cpus - plan.players; left > 0; left -= plan.players) {
        plan = any_machine(&random, left, false);
        party_add(all, plan);
    }

    rp_arena arena = {0};
    rp_setup setup = {.seed = seed, .level = rp_level_random(&climb_game, seed, &arena).data};
    setup.mode = rp_random_below(&random, rp_game_mode_count(&climb_game));
    party_propose(all, setup, cpus, (rp_terms){rp_random_below(&random, 5), time_limit});
    party_run_until(all, 12, all->machines[0].view->lineup.setup.seat_count == seats);
    party_start(all);
    party_finish(all, time_limit + 20);
    add_up(all, totals);
    party_close(all);
    rp_arena_free(&arena);
}

void print_totals(const evening_totals *totals)
{
    print_message("%d matches (%d ended by their rules), %ld ticks, %d guests: all had the host's "
                  "hash, with no resync.\n%ld rollbacks, of %d ticks at most; guests stalled for "
                  "%.3f%% of their ticks.\n",
                  totals->matches, totals->finished, totals->ticks, totals->guests,
                  totals->rollbacks, totals->most_rollback,
                  100.0 * totals->stalled_ticks / totals->guest_ticks);
}
