#include "fuzz/evening.h"

#include "fuzz/boulder.h"
#include "fuzz/rig.h"
#include "net/virtual.h"
#include "rumpus/match.h"
#include <stdlib.h>

enum { ROUNDS = 2, GUESTS = 2, SHOWN_EVERY = 16 /* ticks, for it is slow */ };
enum { SHOUT_EVERY = 7 }; /* ticks */
/* Seconds. A long round outlasts what inputs can make up for, so a late guest needs a snapshot. */
static const float SHORT_ROUND = 0.3f, LONG_ROUND = 4;

/* Enough for several pieces. */
static rp_attachment *make_attachment(void)
{
    uint32_t words[700];
    rp_random random = rp_random_seeded(1, 0);
    for (int i = 0; i < RP_COUNT(words); i++)
        words[i] = rp_random_bits(&random);
    return rp_attachment_create(words, sizeof words);
}

rp_room *evening_host(rp_transport *transport, uint8_t style)
{
    bool is_dedicated = style & EVENING_DEDICATED;
    rig_chance(true);
    rp_room *room = rp_room_host(transport, &(rp_room_desc){.games = boulder_games(),
                                                            .welcome = "Welcome",
                                                            .max_players = 6,
                                                            .shows_nothing = is_dedicated});
    rp_setup setup =
        boulder_setup(style & EVENING_ROCKFALL ? CLIMB_MODE_ROCKFALL : CLIMB_MODE_RACE);
    setup.seat_count = is_dedicated;
    climb_mountain mountain = *(const climb_mountain *)setup.level;
    rp_attachment *attachment = style & EVENING_ATTACHED ? make_attachment() : NULL;
    if (attachment)
        rp_text_copy(mountain.about, sizeof mountain.about, rp_attachment_hash(attachment));
    setup.level = &mountain;
    rp_room_set_players(room, &(rp_seat){.name = "Ada"}, !is_dedicated);
    rp_room_propose(
        room, boulder_games()[0], &setup,
        (rp_terms){RP_DEFAULT_INPUT_DELAY, style & EVENING_LONG ? LONG_ROUND : SHORT_ROUND});
    rp_attachment_release(attachment);
    return room;
}

rp_room *evening_guest(rp_transport *transport, uint8_t style)
{
    /* Nothing can be stored there, so it lacks every attachment. */
    rp_room *room = rp_room_join(
        transport, &(rp_room_desc){boulder_games(), .records = true, .home = "/dev/null"});
    rp_room_set_players(room, (rp_seat[2]){{.name = "Bo"}}, style & EVENING_WATCHER ? 0 : 2);
    return room;
}

static void check_text(const char *text)
{
    while (*text) {
        uint32_t character = rp_utf8_next(&text);
        fuzz_require(character != RP_BAD_CHARACTER && !rp_is_control(character));
    }
}

static void check_lineup(const rp_lineup *lineup)
{
    const rp_setup *setup = &lineup->setup;
    fuzz_require(setup->seat_count >= 1 && setup->seat_count <= CLIMB_MAX_RACERS);
    fuzz_require(setup->mode >= 0 && setup->mode < rp_game_mode_count(lineup->game));
    check_text(setup->level_id);
    for (int seat = 0; seat < setup->seat_count; seat++)
        check_text(setup->seats[seat].name);
}

static void check_view(rp_room *room)
{
    const rp_room_view *view = rp_room_view_of(room);
    for (rp_phrase news; rp_room_take_news(room, &news);)
        check_text(news.text);
    check_text(view->reason);
    fuzz_require(rp_cup_valid(&view->cup));
    for (int seat = 0; seat < view->cup.seat_count; seat++)
        check_text(view->cup.seats[seat].who.name);
    rp_room_errand errand = rp_room_errand_of(view);
    check_text(errand.words.text);
    fuzz_require(!(errand.share < 0 || errand.share > 1));
    fuzz_require(view->parting <= RP_PARTING_HOST_LEFT);
    for (int i = 0; i < view->machine_count; i++)
        check_text(view->machines[i].name);
    if (view->lineup.game)
        check_lineup(&view->lineup);
    if (view->round) {
        static climb_state shown;
        check_lineup(&view->round->lineup);
        if (view->round->shown->tick % SHOWN_EVERY == 1)
            fuzz_require(isfinite(rp_round_show(view->round, RP_TICK, &shown)));
    }
}

/* So that a cup's messages are among those on the tapes. */
static void mention_cup(rp_room *room)
{
    const rp_cup cup = {.phase = RP_CUP_STANDINGS,
                        .step = 1,
                        .entrant_count = 2,
                        .seat_count = RP_CUP_LEAST_BRACKET,
                        .round_count = RP_CUP_LEAST_ROUNDS};
    const rp_room_view *view = rp_room_view_of(room);
    if (view->is_host && view->cup.phase == RP_CUP_NONE)
        rp_room_set_cup(room, &cup);
    rp_room_say_ready(room, 1);
}

/* No guest may be able to keep a round from starting. */
static void direct(rp_room *room)
{
    const rp_room_view *view = rp_room_view_of(room);
    const rp_round *round = view->round;
    bool is_due = round ? round->phase == RP_ROUND_ENDED && round->number < ROUNDS &&
                              round->lineup.terms.time_limit == SHORT_ROUND
                        : view->machine_count > 1;
    if (is_due)
        fuzz_require(rp_room_start(room, NULL));
}

/* Far quicker than a brain, and its inputs change more. */
static void fidget(void *context, int player, void *any_input)
{
    rp_round *round = context;
    climb_input *input = any_input;
    rp_random random = rp_random_seeded(round->shown->tick / 8, player);
    input->rock.aim.x = rp_random_below(&random, INT8_MAX);
    input->walk.move.y = -rp_random_below(&random, INT8_MAX);
    input->rock.reach[RP_LEFT] = rp_random_chance(&random, 0.5f);
    if (round->shown->tick % SHOUT_EVERY == player)
        rp_round_command(round, round->players[player], &(boulder_shout){"Below!", 3, {1, 2, 3}});
}

void evening_update(rp_room *room, double now)
{
    const rp_room_view *view = rp_room_view_of(room);
    if (view->is_host)
        direct(room);
    mention_cup(room);
    if (view->round)
        rp_round_drive(view->round, (rp_round_driver){fidget, .context = view->round});
    rp_room_update(room, now);
    check_view(room);
}

bool evening_play(rp_bytes input, bool is_host)
{
    uint8_t style = 0;
    rp_bytes_take(&input, &style, 1);
    rp_transport *tape = tape_play(input, is_host, 0);
    rp_room *room = is_host ? evening_host(tape, style) : evening_guest(tape, style);
    const rp_room_view *view = rp_room_view_of(room);
    bool has_seen_result = false;
    double now = 0;
    do {
        evening_update(room, now);
        has_seen_result |= view->round && view->round->phase == RP_ROUND_ENDED;
    } while (view->phase != RP_ROOM_CLOSED && tape_advance(tape, &now));
    rp_room_destroy(room);
    return has_seen_result;
}

typedef struct recording {
    rp_buffer tape;
    rp_transport *line;
    rp_room *room;
} recording;

static rp_transport *start_recording(recording *r, rp_transport *line, uint8_t style)
{
    rp_buffer_append(&r->tape, &style, 1);
    r->line = line;
    return tape_record(line, &r->tape);
}

/* A player who changes clothes, and a watcher who comes late. A cable that is pulled for long
 * enough makes the player dial again. */
static void record(recording machines[1 + GUESTS], uint8_t style, int cable_out_ticks)
{
    enum { CABLE_PULLED = 40, CLOTHES_CHANGED = 20 };
    bool is_long = style & EVENING_LONG;
    int watcher_comes = is_long ? 220 : 30, ticks = cable_out_ticks + (is_long ? 290 : 110);
    recording *host = &machines[0], *player = &machines[1], *watcher = &machines[2];
    rp_virtual_network *network = rp_virtual_network_create();
    host->room = evening_host(start_recording(host, rp_virtual_host(network), style), style);
    player->room = evening_guest(start_recording(player, rp_virtual_guest(network, "a"), 0), 0);
    watcher->room = evening_guest(
        start_recording(watcher, rp_virtual_guest(network, "b"), EVENING_WATCHER), EVENING_WATCHER);

    for (int tick = 0; tick < ticks; tick++) {
        rp_virtual_unplug(player->line,
                          tick >= CABLE_PULLED && tick < CABLE_PULLED + cable_out_ticks);
        if (tick == CLOTHES_CHANGED)
            rp_room_set_players(player->room, (rp_seat[2]){{.name = "Bo", .look.top = 3}}, 2);
        for (int i = 0; i < (tick < watcher_comes ? GUESTS : 1 + GUESTS); i++)
            evening_update(machines[i].room, tick / (double)RP_TICK_RATE);
    }
    rp_room_destroy(watcher->room);
    evening_update(host->room, ticks / (double)RP_TICK_RATE);
    rp_room_stop(host->room);
    rp_room_destroy(host->room);
    evening_update(player->room, ticks / (double)RP_TICK_RATE);
    rp_room_destroy(player->room);
    rp_virtual_network_destroy(network);
}

void evening_add_seeds(bool for_host)
{
    static const struct {
        uint8_t style;
        int cable_out_ticks;
    } evenings[] = {
        {0, 0},
        {EVENING_DEDICATED | EVENING_ROCKFALL, 0},
        {EVENING_LONG | EVENING_ROCKFALL, 0},
        {EVENING_LONG | EVENING_ATTACHED, 0},
        {EVENING_LONG | EVENING_DEDICATED, 11 * RP_TICK_RATE},
    };
    int results = 0;
    for (int i = 0; i < RP_COUNT(evenings); i++) {
        recording machines[1 + GUESTS] = {0};
        record(machines, evenings[i].style, evenings[i].cable_out_ticks);
        for (int machine = 0; machine < RP_COUNT(machines); machine++) {
            rp_bytes tape = rp_buffer_bytes(&machines[machine].tape);
            if (for_host == (machine == 0)) {
                results += evening_play(tape, for_host);
                fuzz_add_seed(tape);
            }
            free(machines[machine].tape.bytes);
        }
    }
    fuzz_require(results >= RP_COUNT(evenings)); /* or the tapes no longer reach into a round */
}
