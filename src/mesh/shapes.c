#include "rumpus/mesh.h"

#include "rumpus/memory.h"

void rp_mesh_box(rp_mesh *mesh, rp_pose pose, rp_vec3 half_size, rp_color color)
{
    /* A corner's bits 0, 1 and 2 pick the positive side in x, y and z. */
    static const int faces[6][4] = {{1, 3, 7, 5}, {0, 4, 6, 2}, {2, 6, 7, 3},
                                    {0, 1, 5, 4}, {4, 5, 7, 6}, {0, 2, 3, 1}};
    rp_vec3 corners[8];
    for (int i = 0; i < RP_COUNT(corners); i++)
        corners[i] = rp_pose_apply(pose, rp_v3(i & 1 ? half_size.x : -half_size.x,
                                               i & 2 ? half_size.y : -half_size.y,
                                               i & 4 ? half_size.z : -half_size.z));
    for (int i = 0; i < RP_COUNT(faces); i++) {
        const int *face = faces[i];
        rp_mesh_facet(mesh, corners[face[0]], corners[face[1]], corners[face[2]], color);
        rp_mesh_facet(mesh, corners[face[0]], corners[face[2]], corners[face[3]], color);
    }
}

void rp_mesh_cylinder(rp_mesh *mesh, rp_pose pose, float radius, float height, int sides,
                      rp_color color)
{
    float half = height / 2;
    const rp_vec2 profile[] = {{0, -half}, {radius, -half}, {radius, half}, {0, half}};
    rp_mesh_lathe(mesh, pose, profile, RP_COUNT(profile), sides, color);
}

void rp_mesh_sphere(rp_mesh *mesh, rp_pose pose, float radius, int sides, rp_color color)
{
    int bands = rp_max_int(sides / 2, 2);
    rp_vec2 band[2] = {{0, -radius}};
    for (int i = 1; i <= bands; i++) {
        float angle = RP_PI * i / bands;
        band[1] = (rp_vec2){i < bands ? radius * rp_sin(angle) : 0, -radius * rp_cos(angle)};
        rp_mesh_lathe(mesh, pose, band, RP_COUNT(band), sides, color);
        band[0] = band[1];
    }
}

void rp_mesh_rod(rp_mesh *mesh, rp_vec3 from, rp_vec3 to, float radius, int sides, rp_color color)
{
    const rp_vec2 profile[] = {{radius, 0}, {radius, rp_distance(from, to)}};
    rp_pose pose = {from, rp_quat_between(rp_v3(0, 1, 0), rp_unit(rp_sub(to, from)))};
    rp_mesh_lathe(mesh, pose, profile, RP_COUNT(profile), sides, color);
}

static rp_vec3 spun(rp_pose pose, rp_vec2 point, int side, int sides)
{
    rp_vec3 outwards = rp_heading(2 * RP_PI * (side % sides) / sides);
    return rp_pose_apply(pose, rp_add_scaled(rp_v3(0, point.y, 0), outwards, point.x));
}

void rp_mesh_lathe(rp_mesh *mesh, rp_pose pose, const rp_vec2 *profile, int point_count, int sides,
                   rp_color color)
{
    for (int i = 0; i + 1 < point_count; i++) {
        rp_vec2 from = profile[i], to = profile[i + 1];
        for (int side = 0; side < sides; side++) {
            rp_vec3 a = spun(pose, from, side, sides), b = spun(pose, from, side + 1, sides);
            rp_vec3 c = spun(pose, to, side + 1, sides), d = spun(pose, to, side, sides);
            if (from.x > 0)
                rp_mesh_facet(mesh, a, b, c, color);
            if (to.x > 0)
                rp_mesh_facet(mesh, a, c, d, color);
        }
    }
}
