#include "party.h"

#include "base/fields.h"
#include "net/secure.h"
#include "party/roster.h"
#include "rumpus/match.h"
#include <stdio.h>
#include <stdlib.h>

static const float MASHES_A_TICK = 10.0f / RP_TICK_RATE;
static const float FRAME_SPREAD = 0.1f; /* of a frame, either way */

static machine *add_machine(party *all, machine_plan plan, rp_transport *cable)
{
    machine *one = &all->machines[all->count++];
    *one = (machine){plan, .cable = cable, .next_frame = all->now};
    one->random = rp_random_seeded(rp_random_bits(&all->random), 0);
    one->clock_offset = rp_random_range(&all->random, 0, 1e6f);
    one->top = rp_bad_line_create(cable, plan.faults, rp_random_bits(&all->random));
    one->top = rp_secure_create(one->top, &(rp_secure_desc){.is_host = all->count == 1});
    return one;
}

static void seat_players(machine *one, rp_room *room)
{
    rp_seat players[RP_MAX_LOCAL_SEATS] = {0};
    for (int i = 0; one->plan.name && i < RP_MAX_LOCAL_SEATS; i++)
        rp_text_copy(players[i].name, sizeof players[i].name, one->plan.name);
    one->room = room;
    one->view = rp_room_view_of(room);
    rp_room_set_players(room, players, one->plan.players);
}

party *party_open(const rp_game *game, uint32_t seed, machine_plan host, const rp_room_desc *desc)
{
    party *all = rp_alloc(1, sizeof *all);
    all->games[0] = game;
    all->network = rp_virtual_network_create();
    all->random = rp_random_seeded(seed, 0);
    rp_room_desc full = desc ? *desc : (rp_room_desc){0};
    full.games = all->games;
    full.records = host.records;
    full.shows_nothing = host.players == 0;
    machine *one = add_machine(all, host, rp_virtual_host(all->network));
    seat_players(one, rp_room_host(one->top, &full));
    party_propose(all, (rp_setup){.seed = seed}, 0, (rp_terms){.input_delay = 2});
    return all;
}

void party_close(party *all)
{
    for (int i = all->count - 1; i >= 0; i--)
        machine_quit(&all->machines[i]);
    rp_virtual_network_destroy(all->network);
    free(all);
}

machine *party_add(party *all, machine_plan plan)
{
    char address[32];
    snprintf(address, sizeof address, "machine %d", all->count);
    machine *one = add_machine(
        all, plan, rp_virtual_guest(all->network, plan.address ? plan.address : address));
    rp_room_desc desc = {plan.games ? plan.games : all->games, plan.records, .name = plan.name,
                         .home = plan.home};
    seat_players(one, rp_room_join(one->top, &desc));
    return one;
}

machine *party_join(party *all, machine_plan plan)
{
    machine *one = party_add(all, plan);
    party_run_until(all, 12, one->view->phase != RP_ROOM_JOINING);
    assert_string_equal(one->view->reason, "");
    return one;
}

void machine_quit(machine *one)
{
    rp_room_destroy(one->room);
    rp_round_release(one->driven);
    one->room = NULL;
    one->driven = NULL;
}

void machine_crash(machine *one)
{
    rp_virtual_unplug(one->cable, true);
    machine_quit(one);
}

void party_propose(party *all, rp_setup setup, int cpus, rp_terms terms)
{
    for (int i = 0; i < cpus; i++)
        rp_roster_add(&setup, RP_SEAT_CPU, i % RP_DIFFICULTY_COUNT);
    rp_room_propose(all->machines[0].room, all->games[0], &setup, terms);
}

void party_start(party *all)
{
    rp_error error;
    if (!rp_room_start(all->machines[0].room, &error))
        fail_msg("%s", error.message);
}

static void control(void *context, int player, void *input)
{
    machine *one = context;
    const rp_schema *schema = one->view->round->lineup.game->input;
    assert_true(schema->size <= sizeof one->held[player]);
    if (one->plan.hands == HANDS_MASHING && rp_random_chance(&one->random, MASHES_A_TICK))
        rp_schema_scramble(schema, one->held[player], &one->random);
    memcpy(input, one->held[player], schema->size);
    if (one->control)
        one->control(one, player, input);
}

static void react(void *context, const rp_event *event)
{
    machine *one = context;
    one->events[event->kind]++;
    if (one->hear)
        one->hear(one, event);
}

static void play_frame(machine *one, double now)
{
    one->last_frame = now;
    if (one->before_frame)
        one->before_frame(one);
    rp_room_update(one->room, now + one->clock_offset);
    rp_round *round = one->view->round;
    if (round && round != one->driven && !one->is_building) {
        bool has_hands = one->plan.hands != HANDS_AUTOPILOT;
        rp_round_release(one->driven);
        one->driven = rp_round_share(round);
        memset(one->events, 0, sizeof one->events);
        rp_round_drive(round, (rp_round_driver){has_hands ? control : NULL, react, .context = one});
    }
    for (rp_phrase news; rp_room_take_news(one->room, &news);) {
        size_t size = strlen(one->news);
        snprintf(one->news + size, sizeof one->news - size, "%s\n", news.text);
    }
}

void party_step(party *all)
{
    machine *next = &all->machines[0];
    for (machine *one = next; one < all->machines + all->count; one++)
        next = one->next_frame < next->next_frame ? one : next;
    all->now = next->next_frame;
    next->next_frame += (next->plan.frame > 0 ? next->plan.frame : RP_TICK) *
                        rp_random_range(&all->random, 1 - FRAME_SPREAD, 1 + FRAME_SPREAD);
    if (next->room && !next->is_frozen)
        play_frame(next, all->now);
}

void party_run(party *all, double seconds)
{
    for (double until = all->now + seconds; all->now < until;)
        party_step(all);
}

static bool takes_part(const machine *one)
{
    return one->room && !one->is_frozen && !one->is_building && one->view->phase != RP_ROOM_CLOSED;
}

bool party_is(const party *all, rp_round_phase phase)
{
    int number = all->machines[0].view->round->number;
    for (const machine *one = all->machines; one < all->machines + all->count; one++) {
        const rp_round *round = takes_part(one) ? one->view->round : NULL;
        if (takes_part(one) && (!round || round->number != number || round->phase != phase))
            return false;
    }
    return true;
}

void party_finish(party *all, double most_seconds)
{
    party_run_until(all, most_seconds, party_is(all, RP_ROUND_ENDED));
    const rp_result *truth = &all->machines[0].view->round->result;
    for (const machine *one = all->machines; one < all->machines + all->count; one++) {
        if (!takes_part(one))
            continue;
        const rp_round *round = one->view->round;
        assert_int_equal(round->result.ticks, truth->ticks);
        assert_int_equal(round->result.hash, truth->hash);
        assert_int_equal(rp_match_hash(round->settled), truth->hash);
        assert_memory_equal(&round->result.standings, &truth->standings, sizeof truth->standings);
    }
}
