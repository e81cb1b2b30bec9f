#include "render/facets.h"

#include "rumpus/memory.h"
#include <stdlib.h>
#include <string.h>

static const uint32_t NONE = UINT32_MAX;

/* Corners that are sure to stay together: in one place, and moved by the same bones. */
typedef struct corner_key {
    uint32_t position[3];
    rp_skin skin;
} corner_key;

typedef struct corner_slot {
    corner_key key;
    uint32_t vertex; /* in the facets, or NONE */
} corner_slot;

typedef struct builder {
    const rp_mesh *mesh;
    const rp_skin *skin;
    bool own_normals;
    rp_facets facets;
    bool *lights_a_triangle; /* by vertex of the facets */
    corner_slot *slots;      /* an open hash table */
    size_t slot_count;       /* a power of two */
} builder;

static uint32_t add_vertex(builder *build, uint32_t source)
{
    uint32_t index = build->facets.vertex_count++;
    rp_vertex vertex = build->mesh->vertices[source];
    build->facets.vertices[index] = (rp_facet_vertex){vertex, vertex.position};
    if (build->skin)
        build->facets.skin[index] = build->skin[source];
    return index;
}

static uint32_t shared_vertex(builder *build, uint32_t source)
{
    corner_key key = {0};
    if (build->skin)
        key.skin = build->skin[source];
    memcpy(key.position, &build->mesh->vertices[source].position, sizeof key.position);
    uint64_t hash = 0;
    for (int i = 0; i < RP_COUNT(key.position); i++)
        hash = (hash ^ hash >> 32 ^ key.position[i]) * 0x9e3779b97f4a7c15u;
    for (size_t at = hash >> 32;; at++) {
        corner_slot *slot = &build->slots[at & (build->slot_count - 1)];
        if (slot->vertex == NONE)
            *slot = (corner_slot){key, add_vertex(build, source)};
        if (memcmp(&slot->key, &key, sizeof key) == 0)
            return slot->vertex;
    }
}

static void add_triangle(builder *build, int first_index)
{
    const uint32_t *sources = &build->mesh->indices[first_index];
    uint32_t corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = shared_vertex(build, sources[i]);
    int last = 0;
    while (last < 2 && build->lights_a_triangle[corners[last]])
        last++;
    if (build->lights_a_triangle[corners[last]])
        corners[last] = add_vertex(build, sources[last]);
    build->lights_a_triangle[corners[last]] = true;
    for (int i = 0; i < 3; i++)
        build->facets.indices[first_index + i] = corners[(last + 1 + i) % 3];

    const rp_vertex *vertices = build->mesh->vertices;
    rp_vertex a = vertices[sources[0]], b = vertices[sources[1]], c = vertices[sources[2]];
    rp_facet_vertex *lit = &build->facets.vertices[corners[last]];
    lit->vertex.normal = rp_unit(build->own_normals ? rp_add(rp_add(a.normal, b.normal), c.normal)
                                                    : rp_cross(rp_sub(b.position, a.position),
                                                               rp_sub(c.position, a.position)));
    lit->vertex.color = rp_color_mix(rp_color_mix(a.color, b.color, 0.5f), c.color, 1 / 3.0f);
    lit->middle = rp_lerp(rp_lerp(a.position, b.position, 0.5f), c.position, 1 / 3.0f);
}

rp_facets rp_facets_of(const rp_drawable_desc *desc)
{
    const rp_mesh *mesh = desc->mesh;
    const rp_skin *skin = desc->skin;
    size_t most_vertices = mesh->vertex_count + mesh->index_count / 3;
    builder build = {.mesh = mesh, .skin = skin, .own_normals = desc->own_normals, .slot_count = 1};
    build.facets.vertices = rp_alloc(most_vertices, sizeof *build.facets.vertices);
    build.facets.skin = skin ? rp_alloc(most_vertices, sizeof *skin) : NULL;
    build.facets.indices = rp_alloc(mesh->index_count, sizeof *build.facets.indices);
    build.lights_a_triangle = rp_alloc(most_vertices, sizeof *build.lights_a_triangle);
    while (build.slot_count < 2 * (size_t)mesh->vertex_count)
        build.slot_count *= 2;
    build.slots = rp_alloc(build.slot_count, sizeof *build.slots);
    for (size_t i = 0; i < build.slot_count; i++)
        build.slots[i].vertex = NONE;

    for (int i = 0; i + 2 < mesh->index_count; i += 3)
        add_triangle(&build, i);
    free(build.slots);
    free(build.lights_a_triangle);
    return build.facets;
}

void rp_facets_free(rp_facets *facets)
{
    free(facets->vertices);
    free(facets->skin);
    free(facets->indices);
    *facets = (rp_facets){0};
}
