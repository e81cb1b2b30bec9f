/* A chip is all that is nearest to one of some scattered points. A triangle whose corners are in
 * different chips is cut where they meet, so that the line between them is sharp. */
#include "render/relief_chips.h"

#include "rumpus/memory.h"
#include <stdlib.h>

static const float SCATTER = 0.45f; /* of a cell, by which its point strays */
static const float SLANT = 0.16f;   /* added to a normal along each axis, at most */
static const float TONE = 0.07f;    /* of the light, between chips */
static const float FADE = 0.3f;     /* of the light, from the top of one to its foot */

typedef struct chip {
    uint32_t name;
    rp_vec3 centre; /* in cells */
} chip;

typedef struct corner {
    rp_vertex vertex;
    rp_vec3 place; /* in cells */
    chip chip;
} corner;

/* From -1 to 1. */
static float whim(uint32_t name, uint32_t which)
{
    uint32_t bits = (name + which * 0x632be5abU) * 0x9e3779b1U;
    bits = (bits ^ bits >> 15) * 0x85ebca6bU;
    return (float)((bits ^ bits >> 13) * 0xc2b2ae35U >> 16) / 32768 - 1;
}

/* The cells are tall, and lean, so that no wall lies along them. */
static rp_vec3 in_cells(rp_vec3 at, float size)
{
    return rp_scale(rp_v3(0.9f * at.x + 0.25f * at.y + 0.45f * at.z, 0.6f * at.y - 0.2f * at.x,
                          0.9f * at.z - 0.45f * at.x - 0.2f * at.y),
                    1 / size);
}

static chip chip_at(rp_vec3 place)
{
    chip nearest = {0};
    float least = INFINITY;
    for (int i = 0; i < 8; i++) {
        int x = (int)floorf(place.x) + (i & 1), y = (int)floorf(place.y) + (i >> 1 & 1);
        int z = (int)floorf(place.z) + (i >> 2);
        uint32_t name = x + 1013U * y + 1048583U * z;
        rp_vec3 stray = {whim(name, 0), whim(name, 1), whim(name, 2)};
        rp_vec3 centre = rp_add_scaled(rp_v3(x, y, z), stray, SCATTER);
        float distance = rp_distance(centre, place);
        if (distance < least) {
            least = distance;
            nearest = (chip){name, centre};
        }
    }
    return nearest;
}

static uint32_t add_corner(rp_mesh *mesh, corner at, chip of)
{
    rp_vec3 slant = {whim(of.name, 3), whim(of.name, 4), whim(of.name, 5)};
    float height = rp_clamp(at.place.y - of.centre.y, -1, 1);
    at.vertex.normal = rp_unit(rp_add_scaled(at.vertex.normal, slant, SLANT));
    at.vertex.color = rp_color_scale(at.vertex.color, 1 + TONE * whim(of.name, 6) - FADE * height);
    return rp_mesh_vertex(mesh, at.vertex);
}

static corner between(const corner *a, const corner *b, float share)
{
    return (corner){{rp_lerp(a->vertex.position, b->vertex.position, share),
                     rp_lerp(a->vertex.normal, b->vertex.normal, share),
                     rp_color_mix(a->vertex.color, b->vertex.color, share)},
                    .place = rp_lerp(a->place, b->place, share)};
}

/* Where an edge goes from one chip to another: the very same point, from either end. */
static corner crossing(const corner *a, const corner *b)
{
    if (a->chip.name > b->chip.name)
        return crossing(b, a);
    rp_vec3 across = rp_sub(b->chip.centre, a->chip.centre);
    rp_vec3 border = rp_lerp(a->chip.centre, b->chip.centre, 0.5f);
    float before = fabsf(rp_dot(rp_sub(border, a->place), across));
    float after = fabsf(rp_dot(rp_sub(b->place, border), across));
    return between(a, b, before > 0 ? before / (before + after) : 0);
}

/* Each corner of the source is already in the mesh, at the same index. */
static void add_face(rp_mesh *mesh, const corner *corners, const uint32_t *face)
{
    const uint32_t at[] = {face[0], face[1], face[2], face[0], face[1]};
    for (int i = 0; i < 3; i++) {
        const corner *a = &corners[at[i]], *b = &corners[at[i + 1]], *c = &corners[at[i + 2]];
        if (b->chip.name != c->chip.name)
            continue;
        if (a->chip.name == b->chip.name) {
            rp_mesh_triangle(mesh, face[0], face[1], face[2]);
            return;
        }
        corner ab = crossing(a, b), ca = crossing(c, a);
        uint32_t first = add_corner(mesh, ab, a->chip);
        add_corner(mesh, ca, a->chip);
        add_corner(mesh, ab, b->chip);
        add_corner(mesh, ca, b->chip);
        rp_mesh_triangle(mesh, at[i], first, first + 1);
        rp_mesh_quad(mesh, first + 2, at[i + 1], at[i + 2], first + 3);
        return;
    }
    corner cuts[3];
    for (int i = 0; i < 3; i++)
        cuts[i] = crossing(&corners[at[i]], &corners[at[i + 1]]);
    corner half = between(&cuts[0], &cuts[1], 0.5f), middle = between(&half, &cuts[2], 1 / 3.0f);
    for (int i = 0; i < 3; i++) {
        chip own = corners[at[i]].chip;
        uint32_t first = add_corner(mesh, cuts[i], own);
        add_corner(mesh, middle, own);
        add_corner(mesh, cuts[(i + 2) % 3], own);
        rp_mesh_quad(mesh, at[i], first, first + 1, first + 2);
    }
}

void rp_relief_chip(rp_mesh *mesh, float size)
{
    rp_mesh chipped = {0};
    corner *corners = rp_alloc(mesh->vertex_count, sizeof *corners);
    for (int i = 0; i < mesh->vertex_count; i++) {
        rp_vec3 place = in_cells(mesh->vertices[i].position, size);
        corners[i] = (corner){mesh->vertices[i], place, chip_at(place)};
        add_corner(&chipped, corners[i], corners[i].chip);
    }
    for (int i = 0; i < mesh->index_count; i += 3)
        add_face(&chipped, corners, &mesh->indices[i]);
    free(corners);
    rp_mesh_free(mesh);
    *mesh = chipped;
}
