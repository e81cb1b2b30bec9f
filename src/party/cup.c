/* A cup's form on the wire, and its points. */
#include "party/cup.h"

static const int POINTS[RP_CUP_SEATS] = {10, 8, 6, 5, 4, 3, 2, 1}; /* by place */
enum { LAST_ROUND_FACTOR = 2 };

const char *const rp_cup_phase_ids[] = {"none",    "standings", "bracket", "briefing",
                                        "playing", "result",    "podium",  NULL};

static RP_SCHEMA(seat_schema, rp_cup_seat, NULL,
                 {
                     RP_FIELD(rp_cup_seat, who, .schema = &rp_seat_schema),
                     RP_FIELD(rp_cup_seat, machine),
                     RP_FIELD(rp_cup_seat, player, .max = RP_MAX_LOCAL_SEATS - 1),
                     RP_FIELD(rp_cup_seat, is_away),
                     RP_FIELD(rp_cup_seat, is_ready),
                 });

static RP_SCHEMA(leg_schema, rp_cup_leg, NULL,
                 {
                     RP_FIELD(rp_cup_leg, game),
                     RP_FIELD(rp_cup_leg, level),
                     RP_FIELD(rp_cup_leg, goal),
                     RP_FIELD(rp_cup_leg, is_bracket),
                     RP_ARRAY(rp_cup_leg, places, .max = RP_CUP_SEATS),
                 });

RP_SCHEMA(rp_cup_schema, rp_cup, NULL,
          {
              RP_FIELD(rp_cup, seed),
              RP_FIELD(rp_cup, phase, .choices = rp_cup_phase_ids),
              RP_FIELD(rp_cup, step),
              RP_FIELD(rp_cup, entrant_count, .max = RP_CUP_SEATS),
              RP_LIST(rp_cup, seat_count, seats, .schema = &seat_schema),
              RP_FIELD(rp_cup, round, .max = RP_CUP_MOST_ROUNDS - 1),
              RP_LIST(rp_cup, round_count, legs, .schema = &leg_schema),
              RP_LIST(rp_cup, slot_count, slots, .max = RP_CUP_SEATS - 1),
              RP_FIELD(rp_cup, seconds_left),
              RP_FIELD(rp_cup, match, .max = INT32_MAX),
              RP_LIST(rp_cup, seated_count, seated, .max = RP_CUP_SEATS - 1),
              RP_FIELD(rp_cup, ticks, .max = INT32_MAX),
              RP_ARRAY(rp_cup, hash),
          });

static bool are_places_valid(const rp_cup *cup)
{
    int played = rp_cup_rounds_played(cup);
    for (int round = 0; round < cup->round_count; round++) {
        for (int entrant = 0; entrant < cup->entrant_count; entrant++) {
            int place = cup->legs[round].places[entrant];
            if (place > cup->entrant_count || (place > 0) != (round < played))
                return false;
        }
    }
    return cup->phase == RP_CUP_PODIUM ? played == cup->round_count
                                       : played == cup->round || played == cup->round + 1;
}

static bool is_bracket_valid(const rp_cup *cup)
{
    if (cup->slot_count == 0)
        return cup->phase != RP_CUP_BRACKET;
    if (cup->slot_count < cup->seat_count || cup->slot_count >= 2 * cup->seat_count)
        return false;
    unsigned drawn = 0;
    for (int slot = 0; slot < cup->seat_count; slot++)
        drawn |= 1u << cup->slots[slot];
    for (int slot = cup->seat_count, pair = 0; slot < cup->slot_count; slot++, pair += 2)
        if (cup->slots[slot] != cup->slots[pair] && cup->slots[slot] != cup->slots[pair + 1])
            return false;
    return drawn + 1 == 1u << cup->seat_count;
}

bool rp_cup_valid(const rp_cup *cup)
{
    if (cup->phase == RP_CUP_NONE)
        return true;
    for (int seat = 0; seat < cup->seated_count; seat++)
        if (cup->seated[seat] >= cup->seat_count)
            return false;
    return (cup->seat_count == RP_CUP_LEAST_BRACKET || cup->seat_count == RP_CUP_SEATS) &&
           cup->entrant_count >= rp_cup_game.min_seats && cup->entrant_count <= cup->seat_count &&
           cup->round < cup->round_count && are_places_valid(cup) && is_bracket_valid(cup);
}

int rp_cup_people(const rp_cup *cup)
{
    int people = 0;
    for (int entrant = 0; entrant < cup->entrant_count; entrant++)
        people += rp_cup_seat_is_played(&cup->seats[entrant]);
    return people;
}

bool rp_cup_has_player(const rp_cup *cup, uint32_t machine, int player)
{
    for (const rp_cup_seat *seat = cup->seats; seat < cup->seats + cup->entrant_count; seat++)
        if (seat->who.kind == RP_SEAT_PLAYER && seat->machine == machine && seat->player == player)
            return true;
    return false;
}

int rp_cup_rounds_played(const rp_cup *cup)
{
    int played = 0;
    while (played < cup->round_count && cup->legs[played].places[0])
        played++;
    return played;
}

int rp_cup_award(const rp_cup *cup, int round, int place)
{
    return POINTS[place - 1] * (round == cup->round_count - 1 ? LAST_ROUND_FACTOR : 1);
}

static int times_placed(const rp_cup *cup, int rounds, int entrant, int place)
{
    int times = 0;
    for (int round = 0; round < rounds; round++)
        times += cup->legs[round].places[entrant] == place;
    return times;
}

static bool wins_countback(const rp_cup *cup, int rounds, int entrant, int other)
{
    int lead = 0;
    for (int place = 1; lead == 0 && place <= cup->entrant_count; place++)
        lead = times_placed(cup, rounds, entrant, place) - times_placed(cup, rounds, other, place);
    for (int round = rounds - 1; lead == 0 && round >= 0; round--)
        lead = cup->legs[round].places[other] - cup->legs[round].places[entrant];
    return lead > 0;
}

rp_cup_table rp_cup_table_after(const rp_cup *cup, int rounds)
{
    rp_cup_table table = {0};
    int count = cup->entrant_count, listed = 0;
    for (int entrant = 0; entrant < count; entrant++)
        for (int round = 0; round < rounds; round++)
            table.points[entrant] += rp_cup_award(cup, round, cup->legs[round].places[entrant]);
    for (int entrant = 0; entrant < count; entrant++) {
        table.places[entrant] = 1;
        for (int other = 0; other < count; other++)
            table.places[entrant] += table.points[other] == table.points[entrant]
                                         ? wins_countback(cup, rounds, other, entrant)
                                         : table.points[other] > table.points[entrant];
    }
    for (int place = 1; place <= count; place++)
        for (int entrant = 0; entrant < count; entrant++)
            if (table.places[entrant] == place)
                table.order[listed++] = entrant;
    return table;
}

void rp_cup_result(const rp_cup *cup, double cpu_seconds, rp_result *result)
{
    int played = rp_cup_rounds_played(cup);
    rp_cup_table table = rp_cup_table_after(cup, played);
    uint64_t high_half = cup->hash[1];
    *result = (rp_result){.game = &rp_cup_game,
                          .setup = {.seed = cup->seed, .seat_count = cup->entrant_count},
                          .contest.is_scored = true,
                          .ticks = cup->ticks,
                          .hash = high_half << 32 | cup->hash[0],
                          .cpu_seconds = cpu_seconds,
                          .standings.over = played == cup->round_count};
    for (int entrant = 0; entrant < cup->entrant_count; entrant++) {
        result->setup.seats[entrant] = cup->seats[entrant].who;
        result->standings.seats[entrant] =
            (rp_standing){.score = table.points[entrant],
                          .stats = {times_placed(cup, played, entrant, 1)},
                          .place = table.places[entrant]};
    }
}
