#include "rings.h"

static RP_SCHEMA(ring_schema, ring, &(ring){.order = 100},
                 {RP_FIELD(ring, name), RP_FIELD(ring, order), RP_FIELD(ring, mood),
                  RP_FIELD(ring, radius), RP_ARRAY(ring, medals)});

static void generate(void *level, uint32_t seed)
{
    ring *generated = level;
    generated->radius = seed;
}

const rp_game ring_game = {
    .id = "rings",
    .title = "Ring Toss",
    .level = {.id = "ring",
              .folder = "yards",
              .schema = &ring_schema,
              .generate = generate,
              .is_tour = true},
};

void open_tour(rp_tour *tour)
{
    static const char *const ids[] = {"a", "b", "c"};
    rp_levels users;
    rp_levels_load(&users, &ring_game);
    rp_levels all = {
        .items = rp_arena_alloc(&users.arena, RP_COUNT(ids) + users.count, sizeof(rp_level))};
    for (; all.count < RP_COUNT(ids); all.count++) {
        ring shipped = {.radius = all.count + 1, .medals = {10, 20, 30}};
        all.items[all.count] = rp_level_of(&ring_game, ids[all.count], &shipped, &users.arena);
        all.items[all.count].is_shipped = true;
    }
    for (int i = 0; i < users.count; i++)
        all.items[all.count++] = users.items[i];
    rp_tour_open(tour, &ring_game, &all, 1);
    rp_levels_free(&users);
    rp_progress_load(&tour->progress, NULL);
}

bool finish(rp_tour *tour, const char *id, const char *name, float time, rp_error *error)
{
    rp_seat who = {0};
    rp_text_copy(who.name, sizeof who.name, name);
    rp_progress_load(&tour->progress, NULL);
    rp_tour_finish(tour, rp_tour_find(tour, id), NULL, &who, time);
    return rp_progress_save(&tour->progress, error);
}

const rp_record *record_of(const rp_tour *tour, const char *id)
{
    return tour->stops[rp_tour_find(tour, id)].record;
}
