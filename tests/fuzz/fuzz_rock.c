/* A rock file, as a host sends it. One that opens makes a stone, and bakes to the same mesh. */
#include "fuzz/fuzz.h"

#include "rumpus/rock_file.h"
#include "rumpus/stone.h"
#include <string.h>

const int fuzz_quick_runs = 4000;

void fuzz_try(rp_bytes input)
{
    rp_mesh mesh = {0}, again = {0};
    bool has_colors;
    if (!rp_rock_file_decode(input.at, rp_bytes_size(input), &mesh, &has_colors, NULL)) {
        fuzz_require(!mesh.vertices && !mesh.indices);
        return;
    }
    rp_arena arena = {0};
    rp_stone_point nearest;
    if (rp_stone_nearest(rp_stone_build(&mesh, &arena), rp_v3(0, 1, 0), 200, &nearest))
        fuzz_require(isfinite(nearest.distance));
    size_t size;
    const void *bytes = rp_rock_file_encode(&mesh, has_colors, &size, &arena, NULL);
    fuzz_require(bytes && rp_rock_file_decode(bytes, size, &again, NULL, NULL));
    fuzz_require(again.vertex_count == mesh.vertex_count);
    fuzz_require(memcmp(again.vertices, mesh.vertices, mesh.vertex_count * sizeof(rp_vertex)) == 0);
    rp_mesh_free(&mesh);
    rp_mesh_free(&again);
    rp_arena_free(&arena);
}

void fuzz_make_seeds(void)
{
    rp_arena arena = {0};
    rp_mesh mesh = {0};
    for (int has_colors = 0; has_colors < 2; has_colors++) {
        rp_mesh_box(&mesh, (rp_pose){0}, rp_v3(1, 2, 3), rp_hex(0x806040));
        size_t size;
        const void *bytes = rp_rock_file_encode(&mesh, has_colors, &size, &arena, NULL);
        fuzz_add_seed(rp_bytes_of(bytes, size));
    }
    rp_mesh_free(&mesh);
    rp_arena_free(&arena);
}
