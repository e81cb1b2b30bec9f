#include "scan/stones.h"

static rp_color paint_at(rp_vec3 at)
{
    float moss = rp_smoothstep(0.3f, 0.7f, sinf(2 * at.x + at.z) * sinf(1.7f * at.y + at.z));
    return rp_color_mix(rp_hex(0x9c8f80), rp_hex(0x5c7040), moss);
}

static float lumps(rp_vec3 at)
{
    return 0.2f * sinf(1.9f * at.x + 1) * sinf(1.5f * at.y) * sinf(2.2f * at.z + 2) +
           0.07f * tanhf(6 * sinf(9 * at.y + 2 * sinf(2 * at.x + 3 * at.z))) +
           0.005f * sinf(60 * at.x) * sinf(63 * at.y) * sinf(57 * at.z + 1);
}

static rp_vec3 boulder_at(rp_vec3 direction)
{
    rp_vec3 round = {2.5f * direction.x, 2 * direction.y, 2.25f * direction.z};
    return rp_add_scaled(round, direction, lumps(round));
}

/* u and v run from 0 to 1, and make the front by the right-hand rule. */
static void add_grid(rp_mesh *mesh, int triangles, int part,
                     rp_vec3 (*at)(int part, float u, float v))
{
    int cells = (int)roundf(sqrtf(triangles / 2.0f)), side = cells + 1;
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++) {
            rp_vec3 place = at(part, (float)column / cells, (float)row / cells);
            uint32_t last = rp_mesh_vertex(mesh, (rp_vertex){place, .color = paint_at(place)});
            if (row > 0 && column > 0)
                rp_mesh_quad(mesh, last - side - 1, last - side, last, last - 1);
        }
}

static rp_vec3 on_boulder(int face, float u, float v)
{
    float cube[3], sign = face < 3 ? 1 : -1;
    cube[face % 3] = sign;
    cube[(face + 1) % 3] = 2 * (sign > 0 ? u : v) - 1;
    cube[(face + 2) % 3] = 2 * (sign > 0 ? v : u) - 1;
    return boulder_at(rp_unit(rp_v3(cube[0], cube[1], cube[2])));
}

void add_boulder(rp_mesh *mesh, int triangles)
{
    for (int face = 0; face < 6; face++)
        add_grid(mesh, triangles / 6, face, on_boulder);
}

static rp_vec3 on_cliff(int part, float u, float v)
{
    (void)part;
    rp_vec3 at = {8 * u - 4 + 0.2f * sinf(14 * v), 6 * v + 0.15f * sinf(19 * u), 0};
    at.z = lumps(at) + 0.06f * at.x * at.x;
    return at;
}

void add_cliff(rp_mesh *mesh, int triangles)
{
    add_grid(mesh, triangles, 0, on_cliff);
}

static rp_vec3 on_dome(int part, float u, float v)
{
    (void)part;
    float angle = u < 1 ? 2 * RP_PI * u : 0, rise = RP_PI * rp_max(v - 0.5f, 0);
    float out = v < 0.5f ? 7 - 9 * v : v < 1 ? 2.5f * cosf(rise) : 0;
    rp_vec3 at = {out * sinf(angle), 3 * sinf(rise), out * cosf(angle)};
    at.y += 0.04f * at.x + 0.04f * sinf(3 * at.x) * sinf(4 * at.z);
    return at;
}

void add_dome_on_ground(rp_mesh *mesh, int triangles)
{
    add_grid(mesh, triangles, 0, on_dome);
}
