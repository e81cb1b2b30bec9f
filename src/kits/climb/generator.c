/* Runs the generator's stages, and puts their holds in order. */
#include "kits/climb/generator.h"

#include <stdlib.h>

/* Only the points of one lip share a height, and no two holds share a place. */
static int compare_heights(const void *first, const void *second)
{
    const rp_hold *a = first, *b = second;
    if (a->grip.y != b->grip.y)
        return a->grip.y < b->grip.y ? -1 : 1;
    return (a->grip.x > b->grip.x) - (a->grip.x < b->grip.x);
}

static void keep_holds(const rp_wall_draft *draft, rp_arena *arena)
{
    rp_wall *wall = draft->wall;
    qsort(draft->holds, draft->hold_count, sizeof(rp_hold), compare_heights);
    wall->holds = rp_arena_copy(arena, draft->holds, draft->hold_count * sizeof(rp_hold));
    wall->hold_count = draft->hold_count;

    int *line = rp_arena_alloc(arena, wall->hold_count, sizeof *line);
    for (int i = 0; i < wall->hold_count; i++)
        if (wall->holds[i].on_line)
            line[wall->line_count++] = i;
    wall->line = line;
}

const rp_wall *rp_wall_build(const rp_wall_desc *desc, rp_arena *arena)
{
    static const float GRID = 0.4f; /* m between surface points */
    rp_wall *wall = rp_arena_alloc(arena, 1, sizeof *wall);
    wall->height = desc->height;
    wall->columns = (int)roundf(RP_WALL_WIDTH / GRID) + 1;
    wall->rows = (int)roundf(desc->height / GRID) + 1;

    rp_wall_draft draft = {.desc = desc, .wall = wall};
    rp_draft_ledges(&draft);
    rp_draft_surface(&draft, arena);
    rp_draft_lips(&draft);
    rp_draft_line(&draft);
    rp_draft_scatter(&draft);
    rp_draft_chips(&draft);
    keep_holds(&draft, arena);
    free(draft.holds);
    return wall;
}
