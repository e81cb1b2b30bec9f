#include "world.h"

#include <rumpus/rock_file.h>
#include <string.h>

static const float SIDE_BY_SIDE = 1.1f; /* m between the places where seats start */

static const struct height {
    const char *id, *name;
    float metres;
} HEIGHTS[] = {
    {"1.2", "1.20 m", 1.2f},   {"1.3", "1.30 m", 1.3f},   {"1.4", "1.40 m", 1.4f},
    {"1.5", "1.50 m", 1.5f},   {"1.55", "1.55 m", 1.55f}, {"1.6", "1.60 m", 1.6f},
    {"1.65", "1.65 m", 1.65f}, {"1.7", "1.70 m", 1.7f},   {"1.75", "1.75 m", 1.75f},
    {"1.8", "1.80 m", 1.8f},   {"1.85", "1.85 m", 1.85f}, {"1.9", "1.90 m", 1.9f},
    {"1.95", "1.95 m", 1.95f}, {"2", "2.00 m", 2},        {"2.1", "2.10 m", 2.1f},
};
enum { USUAL_HEIGHT = 9 };

struct rp_choice crag_height_choice(const void *rules, int index)
{
    (void)rules;
    if (index >= RP_COUNT(HEIGHTS))
        return (struct rp_choice){0};
    return (struct rp_choice){.id = HEIGHTS[index].id, .name = HEIGHTS[index].name};
}

int crag_usual_height(const rp_setup *setup, int seat)
{
    (void)setup, (void)seat;
    return USUAL_HEIGHT;
}

float crag_height_of(const rp_setup *setup, int seat)
{
    for (int i = 0; i < RP_COUNT(HEIGHTS); i++)
        if (strcmp(HEIGHTS[i].id, setup->seats[seat].picks[CRAG_PICK_HEIGHT].id) == 0)
            return HEIGHTS[i].metres;
    return HEIGHTS[USUAL_HEIGHT].metres;
}

bool crag_rock_valid(const uint8_t *bytes, size_t size, rp_error *cause)
{
    rp_mesh mesh = {0};
    bool is_valid = rp_rock_file_decode(bytes, size, &mesh, NULL, cause);
    rp_mesh_free(&mesh);
    return is_valid;
}

static bool make_rock(const rp_setup *setup, rp_mesh *mesh, bool *is_painted, rp_error *error)
{
    if (setup->attachment)
        return rp_rock_file_decode(setup->attachment, setup->attachment_size, mesh, is_painted,
                                   error);
    *is_painted = false;
    crag_shape(setup->level, mesh);
    return true;
}

static rp_mesh kept_in(rp_arena *arena, const rp_mesh *mesh)
{
    return (rp_mesh){
        .vertices =
            rp_arena_copy(arena, mesh->vertices, mesh->vertex_count * sizeof *mesh->vertices),
        .indices = rp_arena_copy(arena, mesh->indices, mesh->index_count * sizeof *mesh->indices),
        .vertex_count = mesh->vertex_count,
        .index_count = mesh->index_count};
}

/* FNV-1a over whole words. */
static uint64_t shape_hash(const rp_mesh *mesh)
{
    const uint64_t prime = 0x100000001b3;
    uint64_t hash = 0xcbf29ce484222325;
    for (int i = 0; i < mesh->index_count; i++) {
        uint32_t words[3];
        memcpy(words, &mesh->vertices[mesh->indices[i]].position, sizeof words);
        for (int axis = 0; axis < RP_COUNT(words); axis++)
            hash = (hash ^ words[axis]) * prime;
    }
    return hash;
}

const void *crag_rock_build(const rp_setup *setup, rp_arena *arena, rp_error *error)
{
    const crag_level *level = setup->level;
    crag_world *world = rp_arena_alloc(arena, 1, sizeof *world);
    rp_mesh mesh = {0};
    bool is_made = make_rock(setup, &mesh, &world->is_painted, error);
    world->mesh = kept_in(arena, &mesh);
    rp_mesh_free(&mesh);
    if (!is_made)
        return NULL;
    world->hash = shape_hash(&world->mesh);
    world->boulder = rp_boulder_build(&(rp_boulder_desc){&world->mesh, level->wind}, arena);
    return world;
}

const void *crag_ascent_build(const void *rock, const rp_setup *setup, rp_arena *arena)
{
    const crag_world *world = rock;
    return rp_ascent_find(world->boulder, crag_height_of(setup, 0), arena);
}

/* A few steps back from the seat's way up. On a shared rock, seats fan out to either side. */
static rp_vec3 start_for(const crag_world *world, const rp_setup *setup, int seat)
{
    const float room = 0.5f, stride = 0.25f;
    const rp_ascent *ascent = world->ascents[seat];
    rp_vec3 back = rp_scale(rp_heading(ascent->yaw), -1), right = {back.z, 0, -back.x};
    int rank = setup->mode == CRAG_MODE_FREE ? (seat + 1) / 2 * (seat % 2 ? 1 : -1) : 0;
    rp_vec3 start =
        rp_add_scaled(rp_add_scaled(ascent->start, back, RP_WALK_IN), right, rank * SIDE_BY_SIDE);
    rp_vec3 chest = {0, 1, 0}, sky = {0, 2 * RP_BOULDER_EXTENT, 0};
    rp_stone_point above;
    while (rp_gap_map_at(world->boulder->gaps, rp_add(start, chest), NULL) < room ||
           rp_stone_ray(world->boulder->stone, start, rp_add(start, sky), &above))
        start = rp_add_scaled(start, back, stride);
    return start;
}

const void *crag_world_build(rp_match *match, rp_arena *arena, rp_error *error)
{
    (void)error;
    const rp_setup *setup = match->setup;
    crag_world *world = rp_arena_copy(arena, match->ground.of_level, sizeof *world);
    for (int seat = 0; seat < setup->seat_count; seat++) {
        world->ascents[seat] = match->ground.of_seat[seat];
        world->starts[seat] = start_for(world, setup, seat);
    }
    return world;
}

uint64_t crag_world_hash(const void *any_world)
{
    const crag_world *world = any_world;
    return world->hash;
}
