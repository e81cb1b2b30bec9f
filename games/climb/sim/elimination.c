/* Elimination: at each bell the lowest racer is out, for as long as two are still climbing. */
#include "modes.h"
#include "racer.h"

static const float CENTIMETRES = 100;

/* Of two who are level, the one who got there later is behind. */
static bool is_no_higher(const climb_racer *racer, const climb_racer *other)
{
    return racer->level != other->level ? racer->level < other->level
                                        : racer->level_tick >= other->level_tick;
}

static int lowest_seat(const climb_state *race, int seat_count)
{
    int lowest = RP_NO_SEAT, climbing = 0;
    for (int seat = 0; seat < seat_count; seat++) {
        const climb_racer *racer = &race->racers[seat];
        if (climb_racer_is_done(racer))
            continue;
        if (climbing++ == 0 || is_no_higher(racer, &race->racers[lowest]))
            lowest = seat;
    }
    return climbing >= 2 ? lowest : RP_NO_SEAT;
}

void climb_elimination_step(climb_state *race, rp_match *match)
{
    int seat_count = match->setup->seat_count;
    for (int seat = 0; seat < seat_count; seat++) {
        climb_racer *racer = &race->racers[seat];
        int level = (int)roundf(climb_racer_height(racer, match->world) * CENTIMETRES);
        if (level != racer->level)
            racer->level_tick = match->tick;
        racer->level = level;
    }

    int lowest = lowest_seat(race, seat_count);
    int since_go = match->tick - match->game->countdown * RP_TICK_RATE;
    if (lowest != RP_NO_SEAT && since_go > 0 &&
        since_go % (CLIMB_ROUND_SECONDS * RP_TICK_RATE) == 0) {
        climb_racer_put_out(&race->racers[lowest], match, lowest);
        lowest = lowest_seat(race, seat_count);
    }
    for (int seat = 0; seat < seat_count; seat++) {
        race->racers[seat].in_danger = seat == lowest;
        if (climb_has_outlasted(race, seat_count, seat)) /* a winner does not drop off */
            race->racers[seat].climber.stamina = RP_FULL_STAMINA;
    }
}

bool climb_has_outlasted(const climb_state *race, int seat_count, int seat)
{
    for (int other = 0; other < seat_count; other++)
        if (race->racers[other].out == (other == seat))
            return false;
    return seat_count > 1;
}
