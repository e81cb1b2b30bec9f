#include "climbing.h"

#include "rumpus/match.h"

const rp_line_faults POOR_LINE = {.lag = 0.15f, .jitter = 0.01f, .loss = 0.05f};

party *party_of(int guests)
{
    static const char *const NAMES[] = {"Ann", "Bea", "Cat", "Dot", "Eve", "Fay", "Gus"};
    party *all = party_open(&climb_game, 1, (machine_plan){"Hal", .players = 1}, NULL);
    for (int i = 0; i < guests; i++)
        party_join(all, (machine_plan){NAMES[i], .players = 1, .faults = POOR_LINE});
    return all;
}

void race_up(party *all, float height, rp_terms terms)
{
    climb_mountain mountain;
    rp_schema_reset(climb_game.level.schema, &mountain);
    mountain.height = height;
    mountain.ledges = (int)(height / 12);
    party_propose(all, (rp_setup){.seed = 1, .level = &mountain}, 0, terms);
    party_start(all);
    party_run_until(all, 15, all->machines[0].view->round->settled->clock > 0);
}

const climb_racer *racer_in(const rp_match *match, int seat)
{
    const climb_state *race = rp_match_state(match);
    return &race->racers[seat];
}

rp_presence presence_of(const party *all, int seat)
{
    return all->machines[0].view->round->attendance.seats[seat];
}
