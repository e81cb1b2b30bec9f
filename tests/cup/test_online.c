/* Cups in a room, in virtual time. */
#include "cups.h"

#include "net/cup_host.h"
#include "net/party.h"

static const rp_line_faults BAD_LINE = {.lag = 0.08f, .jitter = 0.01f, .loss = 0.03f};

static rp_cup_host cup_host;
static double hosted_until;

static void run_cup(machine *host)
{
    rp_error error;
    if (cup_host.steward && !rp_cup_host_update(&cup_host, host->last_frame - hosted_until, &error))
        fail_msg("%s", error.message);
    hosted_until = host->last_frame;
}

static void say_ready(machine *guest)
{
    rp_room_say_ready(guest->room, (1u << guest->plan.players) - 1);
}

static machine *join(party *all, const char *name, const char *address, int players)
{
    machine *guest = party_join(
        all, (machine_plan){name, address, players, .faults = BAD_LINE, .games = quick_games});
    guest->before_frame = say_ready;
    return guest;
}

static party *open_server(int cpus, uint32_t seed)
{
    party *all = party_open(&rp_cup_game, seed, (machine_plan){0}, NULL);
    all->machines[0].before_frame = run_cup;
    party_propose(all, *field_of(0, 0, 3, seed), cpus, (rp_terms){2, .time_limit = 2});
    return all;
}

static const rp_cup *begin(party *all)
{
    rp_error error;
    rp_steward_desc desc = {quick_games, .all_open = true};
    if (!rp_cup_host_open(&cup_host, all->machines[0].room, &desc, &error))
        fail_msg("%s", error.message);
    return &all->machines[0].view->cup;
}

static void close_server(party *all)
{
    rp_cup_host_close(&cup_host);
    party_close(all);
}

static bool agrees(const machine *guest, const rp_cup *cup)
{
    return rp_schema_hash(&rp_cup_schema, &guest->view->cup, 0) ==
           rp_schema_hash(&rp_cup_schema, cup, 0);
}

static int seats_in_round(const machine *one)
{
    const rp_round *round = one->view->round;
    return round && round->number == one->view->cup.match ? round->player_count : -1;
}

SCRATCH_TEST(a_cup_reaches_the_same_podium_everywhere_and_a_latecomer_only_watches)
{
    party *all = open_server(2, seed_with_bracket_in(1));
    machine *pair = join(all, "Ada", NULL, 2), *single = join(all, "Bo", NULL, 1);
    const rp_cup *cup = begin(all);
    assert_int_equal(cup->entrant_count, 5);
    party_run_until(all, 10, cup->phase == RP_CUP_PLAYING);
    machine *late = join(all, "Cy", NULL, 1);
    party_finish(all, 15);
    assert_int_equal(seats_in_round(pair), 2);
    assert_int_equal(seats_in_round(late), 0);

    party_run_until(all, 20, cup->round == 1 && cup->phase == RP_CUP_PLAYING);
    party_finish(all, 15);
    assert_int_equal(all->machines[0].view->round->lineup.setup.seat_count, 2);
    assert_between(seats_in_round(pair) + seats_in_round(single), 1, 2);

    party_run_until(all, 120, cup->phase == RP_CUP_PODIUM);
    party_run_until(all, 2, agrees(pair, cup) && agrees(single, cup) && agrees(late, cup));
    assert_int_equal(rp_cup_rounds_played(&late->view->cup), 3);
    assert_int_equal(seats_in_round(late), 0);

    assert_int_equal(begin(all)->entrant_count, 6);
    rp_room_stop(all->machines[0].room);
    rp_cup_host_close(&cup_host);
    party_run_until(all, 2, late->view->cup.phase == RP_CUP_NONE);
    close_server(all);
}

SCRATCH_TEST(a_cpu_plays_for_one_who_has_gone_until_they_come_back_from_the_same_address)
{
    party *all = open_server(1, seed_with_bracket_in(2));
    machine *stayer = join(all, "Ada", NULL, 1), *goer = join(all, "Bo", "home", 1);
    stayer->before_frame = NULL;
    const rp_cup *cup = begin(all);
    machine_quit(goer);
    party_run_until(all, 10, cup->phase == RP_CUP_BRIEFING);
    const rp_setup *setup = &all->machines[0].view->round->lineup.setup;
    assert_string_equal(setup->seats[1].name, "Bo");
    assert_int_equal(setup->seats[1].kind, RP_SEAT_CPU);

    machine *impostor = join(all, "Bo", "elsewhere", 1);
    party_run(all, 1);
    assert_true(cup->seats[1].is_away);
    assert_int_equal(all->machines[0].view->round->phase, RP_ROUND_WAITING); /* Ada is reading */
    machine_quit(impostor);
    party_run(all, 0.5);

    machine *back = join(all, "Bo", "home", 1);
    stayer->before_frame = say_ready;
    party_run_until(all, 30, cup->round == 1 && seats_in_round(back) == 1);
    assert_false(cup->seats[1].is_away);
    assert_int_equal(cup->entrant_count, 3);
    close_server(all);
}

/* The name that the host gave first is free again by then, and is not the one to come back under.
 */
SCRATCH_TEST(a_nameless_player_whose_line_drops_between_matches_gets_their_own_seat_back)
{
    party *all = open_server(1, seed_with_bracket_in(2));
    machine *first = join(all, NULL, NULL, 1), *second = join(all, NULL, NULL, 1);
    const rp_cup *cup = begin(all);
    party_run_until(all, 1, agrees(second, cup));
    uint32_t machine_before = second->view->machine;
    machine_quit(first);
    rp_virtual_unplug(second->cable, true);
    party_run_until(all, 15, !rp_room_machine(all->machines[0].room, machine_before));
    assert_true(cup->seats[1].is_away);
    rp_virtual_unplug(second->cable, false);
    party_run_until(all, 10, !cup->seats[1].is_away);
    assert_true(cup->seats[0].is_away);
    close_server(all);
}

SCRATCH_TEST(a_latecomer_cannot_have_the_place_of_those_who_have_gone)
{
    party *all = open_server(0, 1);
    join(all, "Ada", NULL, 4);
    machine *pair = join(all, "Bo", "home", 2), *single = join(all, "Cy", "away", 1);
    const rp_cup *cup = begin(all);
    machine_quit(pair);
    machine_quit(single);
    party_run_until(all, 2, rp_cup_people(cup) == 4);

    join(all, "Di", NULL, 1); /* the eighth */
    machine *ninth = party_add(all, (machine_plan){"Ed", .players = 1, .games = quick_games});
    party_run_until(all, 5, ninth->view->phase == RP_ROOM_CLOSED);
    assert_string_equal(ninth->view->reason, "The game is full.");

    party_add(all, (machine_plan){"Bo", "home", 2, .games = quick_games});
    party_add(all, (machine_plan){"Cy", "away", 1, .games = quick_games});
    party_run_until(all, 5, rp_cup_people(cup) == 7);
    close_server(all);
}

/* Everyone who has chosen no name asks for the same one. */
SCRATCH_TEST(a_latecomer_cannot_have_the_name_of_one_who_has_gone)
{
    party *all = open_server(0, 1);
    join(all, "Pip", NULL, 1);
    machine *goer = join(all, "Pip", "home", 1);
    const rp_cup *cup = begin(all);
    machine_quit(goer);
    party_run_until(all, 2, cup->seats[1].is_away);

    join(all, "Pip", "elsewhere", 1);
    assert_string_equal(all->machines[0].view->lineup.setup.seats[1].name, "Pip 3");
    machine *back = join(all, "Pip", "home", 1);
    party_run_until(all, 2, !cup->seats[1].is_away);
    assert_int_equal(cup->seats[1].machine, back->view->machine);
    close_server(all);
}

SCRATCH_TEST(a_ninth_person_is_turned_away)
{
    party *all = open_server(0, 1);
    join(all, "Ada", NULL, 4);
    join(all, "Bo", NULL, 4);
    machine *ninth = party_add(all, (machine_plan){"Cy", .players = 1, .games = quick_games});
    party_run_until(all, 5, ninth->view->phase == RP_ROOM_CLOSED);
    assert_string_equal(ninth->view->reason, "The game is full.");
    close_server(all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_cup_reaches_the_same_podium_everywhere_and_a_latecomer_only_watches),
        scratch_test(a_cpu_plays_for_one_who_has_gone_until_they_come_back_from_the_same_address),
        scratch_test(a_nameless_player_whose_line_drops_between_matches_gets_their_own_seat_back),
        scratch_test(a_latecomer_cannot_have_the_place_of_those_who_have_gone),
        scratch_test(a_latecomer_cannot_have_the_name_of_one_who_has_gone),
        scratch_test(a_ninth_person_is_turned_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
