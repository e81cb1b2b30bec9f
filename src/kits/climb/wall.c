/* Questions about a finished wall. */
#include "rumpus/wall.h"
#include <xxhash.h>

static const float NORMAL_SAMPLE = 0.2f; /* m either side of the point */
static const float ROCK_FRICTION = 0.9f;

/* A place between two neighbouring points of a row or a column. */
typedef struct grid_place {
    int before;
    float share;
} grid_place;

static grid_place locate(float share_of_whole, int point_count)
{
    float at = rp_clamp(share_of_whole, 0, 1) * (point_count - 1);
    int before = rp_min_int((int)at, point_count - 2);
    return (grid_place){before, at - before};
}

static float sample(const float *values, grid_place place)
{
    return rp_mix(values[place.before], values[place.before + 1], place.share);
}

float rp_wall_depth(const rp_wall *wall, float x, float y)
{
    grid_place column = locate(x / RP_WALL_WIDTH + 0.5f, wall->columns);
    grid_place row = locate(y / wall->height, wall->rows);
    const float *below = &wall->depths[row.before * wall->columns];
    return rp_mix(sample(below, column), sample(below + wall->columns, column), row.share);
}

rp_vec3 rp_wall_normal(const rp_wall *wall, float x, float y)
{
    const float near = NORMAL_SAMPLE;
    float across = rp_wall_depth(wall, x + near, y) - rp_wall_depth(wall, x - near, y);
    float up = rp_wall_depth(wall, x, y + near) - rp_wall_depth(wall, x, y - near);
    return rp_unit(rp_v3(-across, -up, 2 * near));
}

rp_vec3 rp_wall_up(const rp_wall *wall, float y)
{
    return rp_unit(rp_v3(0, 1, sample(wall->slopes, locate(y / wall->height, wall->rows))));
}

int rp_wall_first_hold_from(const rp_wall *wall, float y)
{
    int low = 0, high = wall->hold_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (wall->holds[middle].grip.y < y)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

rp_ledge rp_wall_ledge(const rp_wall *wall, int index)
{
    if (index < wall->ledge_count)
        return wall->ledges[index];
    float lip = rp_wall_depth(wall, 0, wall->height);
    return (rp_ledge){.left = -RP_WALL_WIDTH / 2,
                      .right = RP_WALL_WIDTH / 2,
                      .top = wall->height,
                      .back = lip - RP_WALL_SUMMIT_DEPTH,
                      .front = lip};
}

float rp_wall_reach_distance(rp_vec3 a, rp_vec3 b)
{
    return rp_length(rp_v3(a.x - b.x, a.y - b.y, (a.z - b.z) / 2));
}

static void add_face(const rp_wall *wall, rp_physics *physics)
{
    rp_mesh face = {0};
    for (int row = 0; row < wall->rows; row++) {
        for (int column = 0; column < wall->columns; column++) {
            int point = row * wall->columns + column;
            float x = RP_WALL_WIDTH * (column / (wall->columns - 1.0f) - 0.5f);
            float y = wall->height * row / (wall->rows - 1);
            rp_mesh_vertex(&face, (rp_vertex){.position = {x, y, wall->depths[point]}});
            int below = point - wall->columns;
            if (row > 0 && column > 0)
                rp_mesh_quad(&face, below - 1, below, point, point - 1);
        }
    }
    rp_body_add(physics, &(rp_body_desc){.collider = {.kind = RP_COLLIDER_MESH, .mesh = &face},
                                         .friction = ROCK_FRICTION});
    rp_mesh_free(&face);
}

void rp_wall_add_bodies(const rp_wall *wall, rp_physics *physics)
{
    add_face(wall, physics);
    for (int i = 0; i <= wall->ledge_count; i++) {
        rp_ledge ledge = rp_wall_ledge(wall, i);
        rp_vec3 low = {ledge.left, ledge.top - RP_LEDGE_THICKNESS, ledge.back};
        rp_vec3 half_size = rp_scale(rp_sub(rp_v3(ledge.right, ledge.top, ledge.front), low), 0.5f);
        rp_body_add(physics, &(rp_body_desc){.collider = {.half_size = half_size},
                                             .pose = {.position = rp_add(low, half_size)},
                                             .friction = ROCK_FRICTION});
    }
}

uint64_t rp_wall_hash(const rp_wall *wall)
{
    uint64_t hash = XXH64(wall->depths, sizeof(float) * wall->rows * wall->columns, 0);
    hash = XXH64(wall->slopes, sizeof(float) * wall->rows, hash);
    hash = XXH64(wall->ledges, sizeof(rp_ledge) * wall->ledge_count, hash);
    for (int i = 0; i < wall->hold_count; i++) {
        const rp_hold *hold = &wall->holds[i];
        const float numbers[] = {hold->kind,   hold->base.x,     hold->base.y,
                                 hold->grip.x, hold->grip.y,     hold->grip.z,
                                 hold->loose,  hold->half_width, hold->on_line};
        hash = XXH64(numbers, sizeof numbers, hash);
    }
    return hash;
}
