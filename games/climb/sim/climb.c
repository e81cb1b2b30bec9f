#include "mountain.h"

static const void *build(rp_match *match, rp_arena *arena, rp_error *error)
{
    (void)error;
    climb_world *world = rp_arena_alloc(arena, 1, sizeof *world);
    world->wall = climb_mountain_wall(match->setup->level, arena);
    world->start = rp_v3(world->wall->holds[world->wall->line[0]].base.x, 0, CLIMB_START_LINE);
    return world;
}

const rp_game climb_game = {
    .id = "climb",
    .title = "Climb Race",
    .level = {.id = "mountain",
              .folder = "mountains",
              .schema = &climb_mountain_schema,
              .default_id = "granite_tower",
              .generate = climb_mountain_randomise},
    .build = build,
};
