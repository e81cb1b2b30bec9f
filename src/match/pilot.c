#include "match/pilot.h"

#include "match/core.h"
#include <string.h>

rp_pilot rp_pilot_make(const rp_match *match, int seat, rp_arena *arena)
{
    /* A copy of the seat's own brain, which plays just as a CPU in that seat would. */
    const rp_moment *now = &match->core->now;
    size_t size = rp_brain_size(match->game);
    return (rp_pilot){seat, now->ledger.seats[seat].random,
                      rp_arena_copy(arena, now->brains + seat * size, size)};
}

static rp_cpu cpu_of(rp_pilot *pilot, const rp_match *match)
{
    return (rp_cpu){pilot->seat, match->setup->seats[pilot->seat].difficulty, &pilot->random,
                    pilot->brain};
}

void rp_pilot_think(rp_pilot *pilot, const rp_match *match, void *input)
{
    memset(input, 0, match->game->input->size);
    if (rp_match_takes_inputs(match) && match->game->think)
        match->game->think(match, rp_match_state(match), cpu_of(pilot, match), input);
}

void rp_pilot_decide(rp_pilot *pilot, const rp_match *match, rp_command_queue *commands)
{
    if (rp_match_takes_inputs(match))
        rp_commands_decide(commands, match, cpu_of(pilot, match));
}
