#include "fuzz/boulder.h"

#include "party/roster.h"

const rp_game *const *boulder_games(void)
{
    static rp_game game;
    static const rp_game *const games[] = {&game, NULL};
    game = climb_game;
    game.countdown = 0;
    game.level.attachment = (rp_attachment_kind){.key = "about", .most_mib = 1};
    return games;
}

rp_setup boulder_setup(int mode)
{
    static climb_mountain mountain;
    rp_schema_reset(climb_game.level.schema, &mountain);
    mountain.height = 6;
    mountain.ledges = 1;
    mountain.loose = 0.5f;
    rp_setup setup = {.seed = 1, .mode = mode, .level_id = "boulder", .level = &mountain};
    rp_roster_add(&setup, RP_SEAT_CPU, RP_EXPERT);
    return setup;
}
