/* Seeded evenings in which anything may happen to anyone, at any moment. */
#include "climbing.h"

#include "match/core.h"
#include "net/room/core.h"
#include <stdlib.h>

enum { MISHAPS = 25, USUAL_SEEDS = 4, DECIMAL = 10 };
enum {
    JOIN,
    QUIT,
    RESTART,
    UNPLUG,
    FREEZE,
    BUILD_SLOWLY,
    MEND,
    DISTURB,
    RESEAT,
    START,
    STOP,
    KINDS
};

static long seeds = USUAL_SEEDS;

static void mend(machine *one)
{
    one->is_frozen = one->is_building = false;
    if (one->room && !one->view->is_host)
        rp_virtual_unplug(one->cable, false);
}

static void restart(party *all, machine *one)
{
    machine_crash(one);
    party_add(all, one->plan);
}

static void start_short_round(party *all, rp_random *random)
{
    climb_mountain mountain;
    rp_schema_reset(climb_game.level.schema, &mountain);
    mountain.height = 6;
    mountain.ledges = 0;
    rp_setup setup = {rp_random_bits(random), .level = &mountain};
    setup.mode = rp_random_below(random, CLIMB_MODE_TIME_TRIAL);
    party_propose(all, setup, 1, (rp_terms){rp_random_below(random, RP_MAX_INPUT_DELAY + 1), 15});
    party_start(all);
}

static void cause_mishap(party *all, rp_random *random)
{
    static const char *const NAMES[] = {"Ann", "Bea", NULL};
    machine *one = &all->machines[rp_random_below(random, all->count)];
    bool is_guest = one->room && !one->view->is_host;
    machine_plan plan = {NAMES[rp_random_below(random, RP_COUNT(NAMES))], "one house",
                         .faults = {0.25f, 0.05f, 0.1f, 0.05f}};
    plan.players = rp_random_below(random, 3);
    plan.faults.lag *= rp_random_range(random, 0, 2);
    int kind = rp_random_below(random, KINDS);
    if (kind == START)
        start_short_round(all, random);
    else if (kind == STOP && rp_random_chance(random, 0.3f))
        rp_room_stop(all->machines[0].room);
    else if (kind == JOIN || !one->room)
        party_add(all, plan);
    else if (kind == QUIT && is_guest)
        machine_quit(one);
    else if (kind == RESTART && is_guest)
        restart(all, one);
    else if (kind == UNPLUG && is_guest)
        rp_virtual_unplug(one->cable, true);
    else if (kind == FREEZE || kind == BUILD_SLOWLY)
        *(kind == FREEZE ? &one->is_frozen : &one->is_building) = true;
    else if (kind == DISTURB && is_guest && one->view->round &&
             one->view->round->phase == RP_ROUND_PLAYING)
        one->view->round->settled->core->now.ledger.serials[0]++;
    else if (kind == RESEAT)
        rp_room_set_players(one->room, (rp_seat[2]){{.name = "Cat"}}, 1 + plan.players / 2);
    else
        mend(one);
}

static void play_chaotic_evening(uint32_t seed)
{
    rp_random random = rp_random_seeded(seed, 0);
    party *all = party_of(2);
    start_short_round(all, &random);
    for (int i = 0; i < MISHAPS; i++) {
        cause_mishap(all, &random);
        party_run(all, rp_random_range(&random, 0, rp_random_chance(&random, 0.5f) ? 0.3f : 4));
        if (rp_random_chance(&random, 0.5f))
            mend(&all->machines[0]);
    }
    for (int i = 0; i < all->count; i++)
        mend(&all->machines[i]);
    party_run(all, 15);

    /* Whoever is still there has the result of the round that they were in, and plays the next. */
    const rp_round *last = all->machines[0].view->round;
    party_run_until(all, 20, !last || last->phase == RP_ROUND_ENDED);
    party_run(all, 5);
    for (const machine *one = all->machines; one < all->machines + all->count; one++) {
        if (one->room && one->view->phase != RP_ROOM_CLOSED && one->view->round) {
            assert_non_null(last);
            assert_int_equal(one->view->round->result.hash, last->result.hash);
        }
    }
    start_short_round(all, &random);
    party_finish(all, 35);
    for (const machine *one = all->machines; one < all->machines + all->count; one++)
        assert_int_equal(one->room ? one->room->malformed_count : 0, 0);
    party_close(all);
}

TEST(honest_machines_always_find_their_way_back_to_one_match)
{
    for (int seed = 0; seed < seeds; seed++)
        play_chaotic_evening(seed);
}

/* Takes a count of seeds, for a longer run. */
int main(int argc, char **argv)
{
    seeds = argc > 1 ? strtol(argv[1], NULL, DECIMAL) : seeds;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(honest_machines_always_find_their_way_back_to_one_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
