/* Coming, going and coming back. */
#include "climbing.h"

#include "party/levels.h"
#include "replay/verify.h"
#include "support/scratch.h"

static const rp_terms USUAL = {.input_delay = RP_DEFAULT_INPUT_DELAY};

static const char *name_at(const machine *one, int seat)
{
    return one->view->lineup.setup.seats[seat].name;
}

static const char *refusal_of(party *all, machine_plan plan)
{
    machine *one = party_add(all, plan);
    party_run_until(all, 3, one->view->phase != RP_ROOM_JOINING);
    assert_int_equal(one->view->phase, RP_ROOM_CLOSED);
    assert_int_equal(one->view->parting, RP_PARTING_REFUSED);
    return one->view->reason;
}

TEST(everyone_sees_the_line_up_and_each_change_of_clothes)
{
    party *all = party_of(2);
    machine *ann = &all->machines[1], *bea = &all->machines[2];
    party_propose(all, (rp_setup){.mode = CLIMB_MODE_ROCKFALL}, 1, USUAL);
    rp_seat couch[] = {{"Ann", .look.shoes = 3}, {"Hal", .look.top = 5}};
    rp_room_set_players(ann->room, couch, RP_COUNT(couch));
    party_run_until(all, 2, bea->view->player_count == 4);

    const rp_setup *setup = &bea->view->lineup.setup;
    const char *const names[] = {"Hal", "Ann", "Hal 2", "Bea", "Pip"};
    assert_int_equal(setup->seat_count, RP_COUNT(names));
    for (int seat = 0; seat < setup->seat_count; seat++)
        assert_string_equal(name_at(bea, seat), names[seat]);
    assert_int_equal(setup->mode, CLIMB_MODE_ROCKFALL);
    assert_int_equal(setup->seats[1].look.shoes, 3);
    assert_int_equal(setup->seats[2].look.top, 5);
    assert_int_equal(setup->seats[4].kind, RP_SEAT_CPU);
    assert_int_not_equal(setup->seats[4].look.top, setup->seats[0].look.top);
    assert_string_equal(all->machines[0].news, "Ann joined\nBea joined\n");
    party_close(all);
}

TEST(each_machine_knows_the_others_ping_and_loss)
{
    party *all = party_of(1);
    machine *near = party_join(all, (machine_plan){.players = 1});
    race_up(all, 30, USUAL);
    party_run(all, 30);
    const rp_machine *ann = rp_room_machine(near->room, all->machines[1].view->machine);
    assert_between(ann->ping, 150, 210); /* with jitter, and a wait for a frame at each end */
    assert_between(ann->loss, 2, 8);
    assert_between(rp_room_machine(near->room, near->view->machine)->ping, 0, 30);
    assert_int_equal(rp_room_machine(near->room, near->view->machine)->loss, 0);
    party_close(all);
}

TEST(people_take_the_cpus_seats_until_the_game_is_full)
{
    party *all = party_open(&climb_game, 1, (machine_plan){.players = 2}, NULL);
    party_propose(all, (rp_setup){0}, 5, USUAL);
    for (int i = 0; i < 3; i++)
        party_join(all, (machine_plan){.players = 4});
    assert_int_equal(all->machines[0].view->lineup.setup.seat_count, CLIMB_MAX_RACERS);
    assert_contains(refusal_of(all, (machine_plan){.players = 3}),
                    "room for 2 more, and not for 3");
    machine *last = party_join(all, (machine_plan){.players = 2});
    assert_string_equal(refusal_of(all, (machine_plan){.players = 1}), "The game is full.");
    assert_int_equal(party_join(all, (machine_plan){.players = 0})->view->player_count, 16);

    rp_room_set_players(last->room, (rp_seat[3]){0}, 3);
    party_run(all, 1);
    assert_contains(last->news, "not all of you can play");
    for (int seat = 0; seat < CLIMB_MAX_RACERS; seat++)
        for (int other = 0; other < seat; other++)
            assert_string_not_equal(name_at(last, seat), name_at(last, other));
    party_close(all);
}

static bool bans_max(void *context, const char *name, const char *address)
{
    (void)context;
    return strcmp(name, "Max") == 0 || strcmp(address, "a bad address") == 0;
}

TEST(each_refusal_has_its_reason)
{
    party *all =
        party_open(&climb_game, 1, (machine_plan){0}, &(rp_room_desc){.is_banned = bans_max});
    rp_game other = climb_game;
    machine_plan plan = {.players = 1, .games = (const rp_game *[]){&other, NULL}};
    other.rules_version = 99;
    assert_contains(refusal_of(all, plan), "you have rules 99");
    other = climb_game;
    other.brain = NULL;
    assert_contains(refusal_of(all, plan), "another version of Climb Race");
    other.id = "sumo";
    assert_contains(refusal_of(all, plan), "playing Climb Race, which this program has not got");
    assert_contains(refusal_of(all, (machine_plan){"Max", .players = 1}), "banned");
    assert_contains(refusal_of(all, (machine_plan){"Min", "a bad address", .players = 0}),
                    "banned");

    machine *sly = party_join(all, (machine_plan){"Min", .players = 1});
    rp_room_set_players(sly->room, &(rp_seat){.name = "Max"}, 1);
    party_run_until(all, 1, sly->view->phase == RP_ROOM_CLOSED);
    party_close(all);
}

TEST(guests_follow_the_host_to_another_game_if_they_have_it)
{
    rp_game second = climb_game;
    second.id = "second";
    party *all = party_of(1);
    machine *both =
        party_join(all, (machine_plan){.players = 1,
                                       .games = (const rp_game *[]){&climb_game, &second, NULL}});
    rp_room_propose(all->machines[0].room, &second, &(rp_setup){0}, USUAL);
    party_run(all, 2);
    assert_ptr_equal(both->view->lineup.game, &second);
    assert_int_equal(both->view->player_count, 2);
    assert_contains(all->machines[1].view->reason, "has not got");
    party_close(all);
}

TEST(any_level_travels_whole_and_a_time_trial_becomes_a_race)
{
    rp_levels levels;
    rp_levels_load(&levels, &climb_game);
    party *all = party_of(1);
    assert_true(levels.count >= 6);
    for (int i = 0; i < levels.count; i++) {
        const void *level = levels.items[i].data;
        party_propose(all, (rp_setup){.mode = CLIMB_MODE_TIME_TRIAL, .level = level}, 0, USUAL);
        party_start(all);
        party_run_until(all, 3, party_is(all, RP_ROUND_PLAYING));
        const rp_setup *setup = all->machines[1].view->round->settled->setup;
        assert_int_equal(setup->mode, CLIMB_MODE_RACE);
        assert_int_equal(rp_schema_hash(climb_game.level.schema, setup->level, 0),
                         rp_schema_hash(climb_game.level.schema, level, 0));
    }
    rp_room_stop(all->machines[0].room);
    party_run_until(all, 2, !all->machines[1].view->round);
    party_close(all);
    rp_levels_free(&levels);
}

TEST(the_countdown_waits_for_every_machine_but_for_eight_seconds_at_most)
{
    party *all = party_of(2);
    machine *slow = &all->machines[2];
    const rp_room_view *host = all->machines[0].view;
    slow->is_building = true;
    party_start(all);
    party_run(all, 5);
    assert_int_equal(host->round->phase, RP_ROUND_WAITING);
    slow->is_building = false;
    party_run_until(all, 1, host->round->phase == RP_ROUND_PLAYING);

    slow->is_building = true;
    party_start(all);
    double started = all->now;
    party_run_until(all, 9, host->round->phase == RP_ROUND_PLAYING);
    assert_near(all->now - started, 8, 0.1);
    party_run(all, 6);
    assert_int_equal(presence_of(all, 2), RP_AWAY);
    slow->is_building = false;
    party_run_until(all, 2, presence_of(all, 2) == RP_PRESENT);
    party_close(all);
}

TEST(a_guest_that_has_fallen_silent_in_the_start_menu_is_neither_seated_nor_waited_for)
{
    party *all = party_of(2);
    const rp_room_view *host = all->machines[0].view;
    all->machines[1].is_frozen = true;
    party_run(all, 3);
    assert_int_equal(host->player_count, 2);
    party_start(all);
    party_run_until(all, 1, host->round->phase == RP_ROUND_PLAYING);
    all->machines[1].is_frozen = false;
    party_run_until(all, 2, host->player_count == 3 && party_is(all, RP_ROUND_PLAYING));
    party_close(all);
}

TEST(a_servers_guests_know_what_it_is_waiting_for)
{
    party *all = party_open(&climb_game, 1, (machine_plan){0}, NULL);
    const rp_room_view *guest = party_join(all, (machine_plan){.players = 1})->view;
    rp_room_set_status(all->machines[0].room, "Soon");
    party_run(all, 0.1);
    assert_true(guest->is_dedicated);
    assert_string_equal(guest->status, "Soon");
    party_close(all);
}

TEST(a_late_joiner_watches_and_plays_the_next_round)
{
    party *all = party_of(1);
    race_up(all, 10, USUAL);
    party_run(all, 5);
    machine *late = party_join(all, (machine_plan){"Lee", .players = 2, .faults = POOR_LINE});
    party_run_until(all, 2, party_is(all, RP_ROUND_PLAYING));
    party_run(all, 0.1);
    assert_int_equal(late->view->round->player_count, 0);
    assert_near(late->view->round->shown->tick, all->machines[0].view->round->shown->tick, 3);
    party_finish(all, 60);
    assert_int_equal(late->view->round->figures.resyncs, 0);
    assert_int_equal(late->view->round->figures.stalled_ticks, 0);

    race_up(all, 6, USUAL);
    party_finish(all, 60);
    assert_int_equal(late->view->round->player_count, 2);
    assert_true(late->view->round->result.standings.seats[3].finished);
    party_close(all);
}

TEST(someone_who_leaves_is_out_and_is_not_waited_for)
{
    party *all = party_of(3);
    race_up(all, 10, USUAL);
    party_run(all, 5);
    machine_quit(&all->machines[1]);
    assert_true(rp_room_kick(all->machines[0].room, all->machines[2].view->machine, "Bye."));
    party_finish(all, 40);
    const rp_standings *standings = &all->machines[3].view->round->result.standings;
    assert_true(standings->over && standings->seats[1].out && standings->seats[2].out);
    assert_true(standings->seats[1].place > 2 && standings->seats[3].finished);
    assert_int_equal(all->machines[3].events[CLIMB_EVENT_OUT], 2);
    assert_contains(all->machines[3].news, "Ann left");
    assert_int_equal(all->machines[2].view->parting, RP_PARTING_KICKED);
    assert_string_equal(all->machines[2].view->reason, "Bye.");
    party_close(all);
}

TEST(a_race_ends_a_minute_after_the_first_person)
{
    party *all = party_of(1);
    all->machines[1].plan.hands = HANDS_IDLE;
    race_up(all, 6, USUAL);
    party_finish(all, 100);
    const rp_result *result = &all->machines[1].view->round->result;
    assert_true(result->standings.over && !result->standings.seats[1].finished);
    assert_near(all->machines[1].view->round->settled->clock - result->standings.seats[0].time, 60,
                1e-3);
    party_close(all);
}

TEST(a_server_ends_a_round_that_everyone_has_left_or_nobody_plays)
{
    party *all = party_open(&climb_game, 1, (machine_plan){0}, NULL);
    const rp_room_view *server = all->machines[0].view;
    party_join(all, (machine_plan){.players = 1, HANDS_IDLE});
    race_up(all, 6, USUAL);
    party_finish(all, 180);
    assert_between(server->round->result.ticks, 179 * RP_TICK_RATE, 181 * RP_TICK_RATE);
    race_up(all, 6, USUAL);
    machine_quit(&all->machines[1]);
    party_finish(all, 1);
    assert_false(server->round->result.standings.over);
    party_close(all);
}

/* The seat stands still while its person has it, and climbs while a brain does. */
static party *race_with_idle_guest(void)
{
    party *all = party_of(1);
    all->machines[0].plan.hands = all->machines[1].plan.hands = HANDS_IDLE;
    race_up(all, 80, USUAL);
    return all;
}

TEST(someone_who_is_cut_off_is_driven_and_has_the_seat_again_within_a_minute)
{
    const double outages[] = {2.2, 6, 20, 57};
    for (int i = 0; i < RP_COUNT(outages); i++) {
        party *all = race_with_idle_guest();
        machine *ann = &all->machines[1];
        const rp_round *round = ann->view->round;
        rp_virtual_unplug(ann->cable, true);
        party_run(all, outages[i]);
        assert_int_equal(presence_of(all, 1), RP_AWAY);
        assert_int_equal(ann->view->phase, outages[i] > 3 ? RP_ROOM_REJOINING : RP_ROOM_OPEN);
        rp_virtual_unplug(ann->cable, false);
        party_run_until(all, 4, presence_of(all, 1) == RP_PRESENT);
        party_run(all, 1);

        assert_ptr_equal(ann->view->round, round);
        assert_int_equal(ann->view->phase, RP_ROOM_OPEN);
        assert_near(round->shown->tick, all->machines[0].view->round->shown->tick, 3);
        assert_true(racer_in(round->settled, 1)->walker.position.z <
                    racer_in(round->settled, 0)->walker.position.z - 1);
        assert_string_equal(all->machines[0].news,
                            "Ann joined\nAnn is cut off: a CPU takes over\nAnn is back\n");
        party_close(all);
    }
}

TEST(a_link_outlasts_a_short_cut_and_what_was_said_meanwhile_arrives)
{
    party *all = race_with_idle_guest();
    machine *ann = &all->machines[1];
    rp_virtual_unplug(ann->cable, true);
    party_run(all, 2);
    rp_virtual_unplug(ann->cable, false);
    party_run_until(all, 2, strstr(ann->news, "Ann is back"));
    assert_contains(ann->news, "Ann is cut off");
    party_close(all);
}

TEST(after_a_minute_the_seat_stays_the_cpus)
{
    party *all = race_with_idle_guest();
    machine *ann = &all->machines[1];
    rp_virtual_unplug(ann->cable, true);
    party_run(all, 61);
    assert_int_equal(ann->view->phase, RP_ROOM_CLOSED);
    assert_int_equal(ann->view->parting, RP_PARTING_LOST);
    assert_contains(all->machines[0].news, "Ann did not come back");
    machine *again = party_join(all, (machine_plan){"Ann", "machine 1", .players = 1});
    party_run(all, 2);
    assert_int_equal(again->view->round->player_count, 0);
    assert_int_equal(presence_of(all, 1), RP_AWAY);
    party_close(all);
}

TEST(a_program_that_is_started_again_has_its_seat_but_a_namesake_takes_none)
{
    party *all = race_with_idle_guest();
    machine *twin = party_join(all, (machine_plan){"Ann", "machine 1", .players = 1});
    party_run(all, 1);
    assert_int_equal(twin->view->round->player_count, 0);
    assert_int_equal(presence_of(all, 1), RP_PRESENT);

    rp_room_set_players(all->machines[1].room, &(rp_seat){.name = "Annie"}, 1);
    party_run(all, 1);
    machine_crash(&all->machines[1]);
    machine *stranger = party_join(all, (machine_plan){"Ann", "elsewhere", .players = 1});
    machine *again = party_join(all, (machine_plan){"Ann", "machine 1", .players = 1});
    party_run(all, 2);
    assert_int_equal(stranger->view->round->player_count, 0);
    assert_int_equal(again->view->round->player_count, 1);
    assert_int_equal(presence_of(all, 1), RP_PRESENT);
    party_close(all);
}

TEST(someone_who_is_back_only_after_the_end_still_gets_the_result)
{
    party *all = party_of(1);
    race_up(all, 6, (rp_terms){2, .time_limit = 5});
    rp_virtual_unplug(all->machines[1].cable, true);
    party_run(all, 15);
    rp_virtual_unplug(all->machines[1].cable, false);
    party_finish(all, 5);
    party_close(all);
}

TEST(when_the_host_leaves_everyone_is_told)
{
    party *all = party_of(2);
    race_up(all, 10, USUAL);
    machine_quit(&all->machines[0]);
    party_run(all, 1.5);
    for (int i = 1; i < all->count; i++) {
        assert_int_equal(all->machines[i].view->phase, RP_ROOM_CLOSED);
        assert_int_equal(all->machines[i].view->parting, RP_PARTING_HOST_LEFT);
    }
    party_close(all);
}

SCRATCH_TEST(a_guests_replay_is_the_match_whoever_came_and_went)
{
    party *all = party_of(2);
    machine *witness =
        party_join(all, (machine_plan){.players = 1, HANDS_IDLE, POOR_LINE, .records = true});
    race_up(all, 6, USUAL);
    machine_quit(&all->machines[1]);
    machine_crash(&all->machines[2]);
    party_finish(all, 100);

    const rp_round *round = witness->view->round;
    const char *path = scratch_path(home, "online.replay");
    rp_error error;
    rp_result result = {0};
    assert_true(round->attendance.time_is_up);
    assert_true(rp_recorder_save(round->recorder, &round->result, RP_NO_SEAT, path, &error));
    rp_replay *replay = rp_replay_open(path, all->games, &error);
    if (!replay || !rp_replay_verify(replay, NULL, &result, &error))
        fail_msg("%s", error.message);
    assert_int_equal(result.hash, all->machines[0].view->round->result.hash);
    rp_replay_close(replay);
    party_close(all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyone_sees_the_line_up_and_each_change_of_clothes),
        cmocka_unit_test(each_machine_knows_the_others_ping_and_loss),
        cmocka_unit_test(people_take_the_cpus_seats_until_the_game_is_full),
        cmocka_unit_test(each_refusal_has_its_reason),
        cmocka_unit_test(guests_follow_the_host_to_another_game_if_they_have_it),
        cmocka_unit_test(any_level_travels_whole_and_a_time_trial_becomes_a_race),
        cmocka_unit_test(the_countdown_waits_for_every_machine_but_for_eight_seconds_at_most),
        cmocka_unit_test(
            a_guest_that_has_fallen_silent_in_the_start_menu_is_neither_seated_nor_waited_for),
        cmocka_unit_test(a_servers_guests_know_what_it_is_waiting_for),
        cmocka_unit_test(a_late_joiner_watches_and_plays_the_next_round),
        cmocka_unit_test(someone_who_leaves_is_out_and_is_not_waited_for),
        cmocka_unit_test(a_race_ends_a_minute_after_the_first_person),
        cmocka_unit_test(a_server_ends_a_round_that_everyone_has_left_or_nobody_plays),
        cmocka_unit_test(someone_who_is_cut_off_is_driven_and_has_the_seat_again_within_a_minute),
        cmocka_unit_test(a_link_outlasts_a_short_cut_and_what_was_said_meanwhile_arrives),
        cmocka_unit_test(after_a_minute_the_seat_stays_the_cpus),
        cmocka_unit_test(a_program_that_is_started_again_has_its_seat_but_a_namesake_takes_none),
        cmocka_unit_test(someone_who_is_back_only_after_the_end_still_gets_the_result),
        cmocka_unit_test(when_the_host_leaves_everyone_is_told),
        scratch_test(a_guests_replay_is_the_match_whoever_came_and_went),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
