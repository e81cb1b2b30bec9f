/* A line-up with its level, the match that is built of it, and that match's first ticks. */
#include "fuzz/fuzz.h"

#include "fuzz/boulder.h"
#include "net/room/messages.h"
#include "party/roster.h"
#include "rumpus/match.h"
#include <stdlib.h>

const int fuzz_quick_runs = 3000;

void fuzz_try(rp_bytes input)
{
    enum { TICKS = 10 };
    rp_arena arena = {0};
    rp_lineup lineup;
    if (rp_lineup_read(input, boulder_games(), &lineup, &arena, NULL)) {
        rp_error error;
        rp_match *match = rp_match_create(lineup.game, &lineup.setup, &error);
        for (int tick = 0; match && tick < TICKS; tick++)
            rp_match_step(match, NULL);
        rp_match_destroy(match);
    }
    rp_arena_free(&arena);
}

void fuzz_make_seeds(void)
{
    for (int mode = 0; mode <= CLIMB_MODE_TIME_TRIAL; mode++) {
        rp_lineup lineup = {boulder_games()[0], boulder_setup(mode), .machines = {0, 1}};
        rp_buffer packed = {0};
        rp_roster_add(&lineup.setup, RP_SEAT_PLAYER, RP_HARD);
        rp_lineup_write(&lineup, &packed);
        fuzz_add_seed(rp_buffer_bytes(&packed));
        free(packed.bytes);
    }
}
