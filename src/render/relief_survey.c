/* The surface is blurred by spreading it over the corners of a sparse grid and reading it back.
 * A point's height over that blur is how proud it stands, however the surface is cut up. */
#include "render/relief_survey.h"

#include "rumpus/memory.h"
#include <meshoptimizer.h>
#include <stdlib.h>

enum { CORNERS = 8, KEY_BITS = 21, FIRST_SLOTS = 4096 };

static const float CELLS[RP_RELIEF_SCALE_COUNT] = {0.06f, 0.18f, 0.6f}; /* m */
static const float SQUARE_EDGE = 0.3f;    /* cells by which one stands over its blur */
static const float FROM_ABOVE = 2.2f;     /* the weight of what is above, against what is below */
static const float LEAST_WEIGHT = 1e-12f; /* m² */
static const float FINEST_EDGE = 0.09f;   /* m: shorter ones are never split */
static const float SPLIT_BUDGET = 5e4f; /* squares with the side of the longest edge that is left */

static float squared_distance(const rp_mesh *mesh, uint32_t a, uint32_t b)
{
    rp_vec3 edge = rp_sub(mesh->vertices[a].position, mesh->vertices[b].position);
    return rp_dot(edge, edge);
}

/* Whether and where an edge is split depends on that edge alone, so neighbours agree. */
static void add_split(rp_mesh *mesh, uint32_t a, uint32_t b, uint32_t c, float most_squared)
{
    const uint32_t corners[] = {a, b, c, a, b};
    int longest = -1;
    float length = most_squared;
    for (int i = 0; i < 3; i++) {
        float edge = squared_distance(mesh, corners[i], corners[i + 1]);
        if (edge > length) {
            length = edge;
            longest = i;
        }
    }
    if (longest < 0) {
        rp_mesh_triangle(mesh, a, b, c);
        return;
    }
    const uint32_t *turned = &corners[longest];
    rp_vertex from = mesh->vertices[turned[0]], to = mesh->vertices[turned[1]];
    uint32_t middle = rp_mesh_vertex(
        mesh, (rp_vertex){.position = rp_scale(rp_add(from.position, to.position), 0.5f),
                          .color = rp_color_mix(from.color, to.color, 0.5f)});
    add_split(mesh, turned[0], middle, turned[2], most_squared);
    add_split(mesh, middle, turned[1], turned[2], most_squared);
}

rp_mesh rp_relief_canvas(const rp_mesh *mesh)
{
    rp_mesh canvas = {0};
    if (mesh->vertex_count <= 0 || mesh->index_count <= 0)
        return canvas;
    float squares = 0;
    for (int i = 0; i < mesh->index_count; i += 3) {
        const uint32_t *at = &mesh->indices[i];
        squares +=
            rp_max(squared_distance(mesh, at[0], at[1]), squared_distance(mesh, at[1], at[2]));
    }
    for (int i = 0; i < mesh->vertex_count; i++)
        rp_mesh_vertex(&canvas, mesh->vertices[i]);
    for (int i = 0; i < mesh->index_count; i += 3)
        add_split(&canvas, mesh->indices[i], mesh->indices[i + 1], mesh->indices[i + 2],
                  rp_max(FINEST_EDGE * FINEST_EDGE, squares / SPLIT_BUDGET));
    meshopt_generateShadowIndexBuffer(canvas.indices, canvas.indices, canvas.index_count,
                                      canvas.vertices, canvas.vertex_count, sizeof(rp_vec3),
                                      sizeof(rp_vertex));
    canvas.vertex_count =
        (int)meshopt_optimizeVertexFetch(canvas.vertices, canvas.indices, canvas.index_count,
                                         canvas.vertices, canvas.vertex_count, sizeof(rp_vertex));
    return canvas;
}

/* Sums over part of the surface, each weighted by area. */
typedef struct blur {
    rp_vec3 position, normal;
    rp_color color;
    float weight;
} blur;

typedef struct node {
    uint64_t key;
    blur sum;
    /* Of the cell whose low corner it is. The last is 0 until they have been looked up. */
    int corners[CORNERS];
} node;

typedef struct grid {
    float cell;
    node *nodes; /* from 1 */
    int node_count, node_capacity;
    int *slots;        /* an open hash table of nodes; 0: empty */
    size_t slot_count; /* a power of two */
} grid;

static int *slot_of(const grid *lattice, uint64_t key)
{
    for (size_t at = key * 0x9e3779b97f4a7c15u >> 36;; at++) {
        int *slot = &lattice->slots[at & (lattice->slot_count - 1)];
        if (*slot == 0 || lattice->nodes[*slot].key == key)
            return slot;
    }
}

static int node_of(grid *lattice, uint64_t key)
{
    if (2 * (size_t)lattice->node_count > lattice->slot_count) {
        free(lattice->slots);
        lattice->slot_count *= 4;
        lattice->slots = rp_alloc(lattice->slot_count, sizeof *lattice->slots);
        for (int i = 1; i < lattice->node_count; i++)
            *slot_of(lattice, lattice->nodes[i].key) = i;
    }
    int *slot = slot_of(lattice, key);
    if (*slot == 0) {
        lattice->nodes = rp_grow(lattice->nodes, &lattice->node_capacity, lattice->node_count + 1,
                                 sizeof *lattice->nodes);
        *slot = lattice->node_count++;
        lattice->nodes[*slot] = (node){.key = key};
    }
    return *slot;
}

static uint64_t key_of(int64_t x, int64_t y, int64_t z)
{
    return (uint64_t)x + ((uint64_t)y << KEY_BITS) + ((uint64_t)z << 2 * KEY_BITS);
}

/* The cell around a point, and the share of that point which each of its corners has. */
static const node *cell_at(grid *lattice, rp_vec3 point, float shares[CORNERS])
{
    rp_vec3 at = rp_scale(point, 1 / lattice->cell);
    rp_vec3 low = {floorf(at.x), floorf(at.y), floorf(at.z)}, part = rp_sub(at, low);
    uint64_t key = key_of((int64_t)low.x, (int64_t)low.y, (int64_t)low.z);
    int cell = node_of(lattice, key);
    for (int i = 0; lattice->nodes[cell].corners[CORNERS - 1] == 0; i++) {
        int corner = node_of(lattice, key + key_of(i & 1, i >> 2, i >> 1 & 1));
        lattice->nodes[cell].corners[i] = corner;
    }
    const float level[] = {(1 - part.x) * (1 - part.z), part.x * (1 - part.z),
                           (1 - part.x) * part.z, part.x * part.z};
    for (int i = 0; i < CORNERS / 2; i++) {
        shares[i] = level[i] * (1 - part.y);
        shares[i + CORNERS / 2] = level[i] * part.y;
    }
    return &lattice->nodes[cell];
}

static void add_blur(blur *sum, const blur *part, float share)
{
    sum->position = rp_add_scaled(sum->position, part->position, share);
    sum->normal = rp_add_scaled(sum->normal, part->normal, share);
    sum->color =
        (rp_color){sum->color.r + share * part->color.r, sum->color.g + share * part->color.g,
                   sum->color.b + share * part->color.b};
    sum->weight += part->weight * share;
}

/* By vertex: its share of the triangles around it. */
static blur *patches_of(const rp_mesh *canvas)
{
    blur *patches = rp_alloc(canvas->vertex_count, sizeof *patches);
    for (int i = 0; i < canvas->index_count; i += 3) {
        const uint32_t *at = &canvas->indices[i];
        rp_vec3 a = canvas->vertices[at[0]].position, b = canvas->vertices[at[1]].position,
                c = canvas->vertices[at[2]].position;
        rp_vec3 span = rp_cross(rp_sub(b, a), rp_sub(c, a));
        float area = rp_length(span);
        blur triangle = {rp_scale(rp_add(rp_add(a, b), c), area / 3), span, .weight = area};
        for (int corner = 0; corner < 3; corner++)
            add_blur(&patches[at[corner]], &triangle, 1);
    }
    for (int i = 0; i < canvas->vertex_count; i++)
        patches[i].color = rp_color_scale(canvas->vertices[i].color, patches[i].weight);
    return patches;
}

static grid spread(const rp_mesh *canvas, const blur *patches, float cell_size)
{
    grid lattice = {.cell = cell_size,
                    .nodes = rp_alloc(FIRST_SLOTS / 2, sizeof(node)),
                    .node_count = 1,
                    .node_capacity = FIRST_SLOTS / 2,
                    .slots = rp_alloc(FIRST_SLOTS, sizeof(int)),
                    .slot_count = FIRST_SLOTS};
    for (int i = 0; i < canvas->vertex_count; i++) {
        float shares[CORNERS];
        const node *cell = cell_at(&lattice, canvas->vertices[i].position, shares);
        for (int corner = 0; corner < CORNERS; corner++)
            add_blur(&lattice.nodes[cell->corners[corner]].sum, &patches[i], shares[corner]);
    }
    return lattice;
}

/* The means around a vertex; its own values, if its triangles have no area. */
static rp_vertex blurred(grid *lattice, rp_vertex vertex)
{
    float shares[CORNERS];
    const node *cell = cell_at(lattice, vertex.position, shares);
    blur sum = {0};
    for (int corner = 0; corner < CORNERS; corner++)
        add_blur(&sum, &lattice->nodes[cell->corners[corner]].sum,
                 shares[corner] * (corner < CORNERS / 2 ? 1 : FROM_ABOVE));
    if (sum.weight < LEAST_WEIGHT)
        return vertex;
    float each = 1 / sum.weight;
    return (rp_vertex){rp_scale(sum.position, each), rp_scale(sum.normal, each),
                       rp_color_scale(sum.color, each)};
}

static void free_grid(grid *lattice)
{
    free(lattice->nodes);
    free(lattice->slots);
}

rp_relief_spot *rp_relief_survey(const rp_mesh *canvas)
{
    rp_relief_spot *spots = rp_alloc(canvas->vertex_count, sizeof *spots);
    blur *patches = patches_of(canvas);
    for (int i = 0; i < canvas->vertex_count; i++) {
        spots[i].vertex = canvas->vertices[i];
        spots[i].vertex.normal = rp_unit(patches[i].normal);
    }
    for (rp_relief_scale scale = 0; scale < RP_RELIEF_SCALE_COUNT; scale++) {
        grid lattice = spread(canvas, patches, CELLS[scale]);
        for (rp_relief_spot *spot = spots; spot < spots + canvas->vertex_count; spot++) {
            /* Among triangles wider than a cell, the blur is as wide as they are. */
            float coarseness = 0.55f * sqrtf(patches[spot - spots].weight);
            rp_vertex around = blurred(&lattice, spot->vertex);
            /* In a crack the walls' normals cancel, and the point's own is what is left. */
            rp_vec3 out = rp_unit(rp_add_scaled(around.normal, spot->vertex.normal, 0.4f));
            spot->proud[scale] = rp_dot(rp_sub(spot->vertex.position, around.position), out) /
                                 (SQUARE_EDGE * rp_max(lattice.cell, coarseness));
            spot->lie = rp_unit(around.normal);
        }
        free_grid(&lattice);
    }
    free(patches);
    return spots;
}

rp_color *rp_relief_soften(const rp_mesh *canvas)
{
    rp_color *colors = rp_alloc(canvas->vertex_count, sizeof *colors);
    blur *patches = patches_of(canvas);
    grid lattice = spread(canvas, patches, CELLS[RP_RELIEF_ARM]);
    for (int i = 0; i < canvas->vertex_count; i++)
        colors[i] = blurred(&lattice, canvas->vertices[i]).color;
    free_grid(&lattice);
    free(patches);
    return colors;
}
