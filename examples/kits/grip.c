/* The grip kit: how much a hand can do with edges of five depths, from three places of the
 * shoulder. Nothing marks them as holds. It prints a table, and needs no display. */
#include <rumpus/grip.h>
#include <stdio.h>

static const rp_vec3 UP = {0, 1, 0}, OUT = {0, 0, 1}, ALONG = {1, 0, 0};
static const float EDGE_HEIGHT = 2; /* m */

/* A wall that steps back to z = 0, leaving an edge. Any triangles will do, such as a scan's. */
static const rp_stone *build_wall(float edge_depth, rp_arena *arena)
{
    const rp_vec3 profile[] = {{0, 0, edge_depth},
                               {0, EDGE_HEIGHT, edge_depth},
                               {0, EDGE_HEIGHT, 0},
                               {0, 2 * EDGE_HEIGHT, 0}};
    rp_mesh mesh = {0};
    for (int i = 0; i < RP_COUNT(profile); i++) {
        uint32_t left = rp_mesh_vertex(&mesh, (rp_vertex){.position = rp_sub(profile[i], ALONG)});
        uint32_t right = rp_mesh_vertex(&mesh, (rp_vertex){.position = rp_add(profile[i], ALONG)});
        if (i > 0)
            rp_mesh_quad(&mesh, left - 2, right - 2, right, left);
    }
    const rp_stone *stone = rp_stone_build(&mesh, arena);
    rp_mesh_free(&mesh);
    return stone;
}

int main(void)
{
    const float depths[] = {0, 0.01f, 0.02f, 0.03f, 0.05f}; /* m */
    const rp_vec3 shoulders[] = {
        {0, -0.6f, 0.15f}, {0, -0.4f, 0.5f}, {0.6f, 0, 0.15f}}; /* from it */
    printf("Edge%14s%14s%14s\n", "Hanging", "Leaning back", "To one side");
    for (int i = 0; i < RP_COUNT(depths); i++) {
        rp_arena arena = {0};
        rp_vec3 grip = {0, EDGE_HEIGHT, depths[i] / 2};
        /* Feeling the rock is the costly half, and does not depend on the body. */
        rp_feel feel = rp_feel_at(build_wall(depths[i], &arena), grip, OUT, UP);
        printf("%.0f cm", depths[i] * 100);
        for (int pose = 0; pose < RP_COUNT(shoulders); pose++) {
            rp_load load = {.joint = rp_add(grip, shoulders[pose]), .force = UP};
            printf("%14.2f", rp_support_of(&feel, &load).value);
        }
        putchar('\n');
        rp_arena_free(&arena);
    }
    return 0;
}
