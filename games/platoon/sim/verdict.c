/* The flag, the end of a battle, and how the seats stand. */
#include "parts.h"

enum { FLAG_TICKS = PLATOON_FLAG_SECONDS * RP_TICK_RATE };
enum { DEFEATED = 1, OUT_OF_TIME }; /* among the game's out_reasons */

static int side_with_more(int blue, int red)
{
    return blue == red ? PLATOON_NO_SIDE : blue > red ? PLATOON_BLUE : PLATOON_RED;
}

static void contest_flag(rp_match *match, platoon_state *state)
{
    const platoon_world *world = match->world;
    int near[PLATOON_SIDES] = {0};
    for (int i = 0; i < state->thing_count; i++)
        near[platoon_side_of(world, i)] +=
            platoon_is_standing(state, i) &&
            rp_distance(platoon_position(state, i), world->layout->flag) <= PLATOON_FLAG_RADIUS;
    int holder = side_with_more(near[PLATOON_BLUE], near[PLATOON_RED]);
    if (holder != PLATOON_NO_SIDE) {
        state->flag_ticks[holder] = rp_min_int(state->flag_ticks[holder] + 1, FLAG_TICKS);
        if (holder != state->flag_holder)
            rp_emit(match, (rp_event){.kind = PLATOON_EVENT_FLAG,
                                      .seat = RP_NO_SEAT,
                                      .detail = holder,
                                      .position = world->layout->flag});
    }
    state->flag_holder = holder;
}

/* A side gives up once all of its seats have left. Red has none in an assault. */
static bool has_deserted(const rp_match *match, platoon_side side)
{
    int seats = 0, gone = 0;
    for (int seat = 0; seat < match->setup->seat_count; seat++)
        if (platoon_side_of_seat(match->world, seat) == side) {
            seats++;
            gone += rp_has_left(match, seat);
        }
    return seats > 0 && gone == seats;
}

static void decide(rp_match *match, platoon_state *state, platoon_ending ending, int winner)
{
    state->ending = ending;
    state->winner = winner;
    state->ended_at = match->clock;
    rp_emit(match, (rp_event){.kind = PLATOON_EVENT_END, .seat = RP_NO_SEAT});
}

void platoon_judge(rp_match *match, platoon_state *state)
{
    platoon_battle battle = {match->world, state};
    if (state->ending != PLATOON_UNDECIDED) {
        state->since_ended = rp_min_int(state->since_ended + 1, PLATOON_LAST_BOW);
        return;
    }
    bool is_versus = battle.world->mode == PLATOON_VERSUS;
    if (is_versus)
        contest_flag(match, state);
    int blue = has_deserted(match, PLATOON_BLUE) ? 0 : platoon_health_of(battle, PLATOON_BLUE);
    int red = has_deserted(match, PLATOON_RED) ? 0 : platoon_health_of(battle, PLATOON_RED);
    int leader = side_with_more(state->flag_ticks[PLATOON_BLUE], state->flag_ticks[PLATOON_RED]);
    if (blue == 0 || red == 0)
        decide(match, state, PLATOON_WIPED_OUT, side_with_more(blue, red));
    else if (leader != PLATOON_NO_SIDE && state->flag_ticks[leader] == FLAG_TICKS)
        decide(match, state, PLATOON_FLAG_HELD, leader);
    else if (match->clock >= platoon_time_limit(battle.world) && !is_versus)
        decide(match, state, PLATOON_TIME_UP, PLATOON_RED);
    else if (match->clock >= platoon_time_limit(battle.world))
        decide(match, state, PLATOON_TIME_UP,
               leader != PLATOON_NO_SIDE ? leader : side_with_more(blue, red));
}

/* Seats of one side share its result. */
void platoon_standings(const rp_match *match, const void *any_state, rp_standings *standings)
{
    const platoon_state *state = any_state;
    platoon_battle battle = {match->world, state};
    standings->over = state->since_ended == PLATOON_LAST_BOW;
    for (int seat = 0; seat < match->setup->seat_count; seat++) {
        rp_standing *standing = &standings->seats[seat];
        int side = platoon_side_of_seat(battle.world, seat), foe = platoon_other(side);
        standing->team = side + 1;
        standing->stats[PLATOON_STAT_KILLS] = state->kills[seat];
        standing->stats[PLATOON_STAT_STANDING] = platoon_squad(battle, side).count;
        standing->score = battle.world->layout->counts[foe] - platoon_squad(battle, foe).count;
        standing->finished = standings->over && state->winner == side;
        standing->time = standing->finished ? state->ended_at : 0;
        standing->out = standings->over && state->winner == foe;
        if (standing->out)
            standing->why_out = state->ending == PLATOON_TIME_UP ? OUT_OF_TIME : DEFEATED;
    }
}
