#include "clay.h"

#include <rumpus/memory.h>
#include <stdlib.h>

void dog_hide_free(dog_hide *hide)
{
    rp_mesh_free(&hide->mesh);
    free(hide->skin);
    *hide = (dog_hide){0};
}

rp_skin dog_skin(int first, int second, float share)
{
    uint8_t weight = (uint8_t)lroundf(255 * share);
    return (rp_skin){{first, second}, {255 - weight, weight}};
}

void dog_hide_bind(dog_hide *hide, int first, rp_skin skin)
{
    int count = hide->mesh.vertex_count;
    hide->skin = rp_grow(hide->skin, &hide->skin_capacity, count, sizeof *hide->skin);
    for (int i = first; i < count; i++)
        hide->skin[i] = skin;
}

/* Joins `count` rings of vertices, which begin at `first`. */
static void stitch(rp_mesh *mesh, int first, int count, int sides)
{
    for (int ring = 0; ring + 1 < count; ring++)
        for (int side = 0; side < sides; side++) {
            int here = first + ring * sides + side;
            int next = first + ring * sides + (side + 1) % sides;
            rp_mesh_quad(mesh, here, next, next + sides, here + sides);
        }
}

void dog_hide_loft(dog_hide *hide, const dog_ring *rings, int count, int sides)
{
    rp_mesh part = {0};
    for (int i = 0; i < count; i++)
        for (int side = 0; side < sides; side++) {
            const dog_ring *ring = &rings[i];
            float x = cosf(2 * RP_PI * side / sides), y = sinf(2 * RP_PI * side / sides);
            rp_vec3 point = rp_add_scaled(ring->middle, ring->across, x);
            point = rp_add_scaled(point, ring->through, y + ring->cup * x * x);
            rp_color color =
                rp_color_mix(ring->color, ring->face_color, rp_smoothstep(0.5f, 0.9f, y));
            rp_mesh_vertex(&part, (rp_vertex){.position = point, .color = color});
        }
    stitch(&part, 0, count, sides);
    rp_mesh_smooth(&part);

    int first = hide->mesh.vertex_count;
    rp_mesh_append(&hide->mesh, &part, (rp_pose){0}, rp_v3(1, 1, 1));
    for (int i = 0; i < count; i++)
        dog_hide_bind(hide, first + i * sides, rings[i].skin);
    rp_mesh_free(&part);
}

void dog_mesh_egg(rp_mesh *mesh, rp_pose pose, rp_vec3 radii, int sides, rp_color color)
{
    int first = mesh->vertex_count, count = sides / 2 + 2;
    for (int ring = 0; ring < count; ring++)
        for (int side = 0; side < sides; side++) {
            float down = RP_PI * ring / (count - 1), round = 2 * RP_PI * side / sides;
            rp_vec3 way = {sinf(down) * cosf(round), sinf(down) * sinf(round), -cosf(down)};
            rp_vec3 point = {way.x * radii.x, way.y * radii.y, way.z * radii.z};
            rp_vec3 normal = rp_unit(rp_v3(way.x / radii.x, way.y / radii.y, way.z / radii.z));
            rp_mesh_vertex(mesh, (rp_vertex){rp_pose_apply(pose, point),
                                             rp_rotate(pose.rotation, normal), color});
        }
    stitch(mesh, first, count, sides);
}
