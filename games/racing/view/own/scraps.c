/* Cuts a model into scraps, and measures how round each is. */
#include "survey.h"

static const float MIDDLE_BAND = 0.01f; /* of the model's width, on each side */

static int root_of(int *parents, int vertex)
{
    while (parents[vertex] != vertex)
        vertex = parents[vertex] = parents[parents[vertex]];
    return vertex;
}

typedef struct cutting {
    const racing_survey *survey;
    racing_cut cut;
    rp_vec3 *points; /* by vertex, turned */
    float middle, band;
    int *parents; /* by vertex: a tree for each island */
} cutting;

/* -1 or 1, or 0 for a triangle that reaches the middle. */
static int side_of(const cutting *work, const uint32_t corners[3])
{
    int sum = 0;
    for (int k = 0; k < 3; k++) {
        float x = work->points[corners[k]].x - work->middle;
        sum += (x > work->band) - (x < -work->band);
    }
    return work->cut == RACING_CUT_WHOLE_ISLANDS ? 1 : sum / 3;
}

static void join_islands(cutting *work)
{
    const rp_merged_model *model = &work->survey->model;
    for (int i = 0; i < model->mesh.vertex_count; i++)
        work->parents[i] = (int)model->places[i];
    const uint32_t *end = model->mesh.indices + model->mesh.index_count;
    for (const uint32_t *corners = model->mesh.indices; corners < end; corners += 3) {
        for (int k = 1; k < 3 && side_of(work, corners) != 0; k++) {
            int root = root_of(work->parents, (int)corners[0]);
            work->parents[root_of(work->parents, (int)corners[k])] = root;
        }
    }
}

static int node_of(const racing_survey *survey, uint32_t vertex)
{
    return survey->assembly->parts[survey->model.parts[vertex]].node;
}

static void label(cutting *work, racing_scraps *scraps, rp_arena *arena)
{
    const rp_mesh *mesh = &work->survey->model.mesh;
    int keys = rp_max_int(mesh->vertex_count, 2 * work->survey->assembly->node_count);
    int *numbers = rp_arena_alloc(arena, keys, sizeof *numbers); /* from 1 */
    for (int first = 0; first < mesh->index_count; first += 3) {
        const uint32_t *corners = mesh->indices + first;
        int side = side_of(work, corners);
        int key = work->cut == RACING_CUT_NODES ? 2 * node_of(work->survey, corners[0]) + (side > 0)
                                                : root_of(work->parents, (int)corners[0]);
        if (side != 0 && !numbers[key])
            numbers[key] = ++scraps->count;
        scraps->of_triangle[first / 3] = side != 0 ? numbers[key] - 1 : RACING_NO_SCRAP;
    }
}

static void add_triangle(racing_scrap *scrap, const rp_vec3 corners[3],
                         const rp_vec3 ways[RACING_GAUGES])
{
    if (scrap->triangles++ == 0) {
        scrap->box = RACING_NO_BOUNDS;
        for (int i = 0; i < RACING_GAUGES; i++)
            scrap->least[i] = scrap->most[i] = rp_dot(corners[0], ways[i]);
    }
    float area =
        rp_length(rp_cross(rp_sub(corners[1], corners[0]), rp_sub(corners[2], corners[0]))) / 2;
    scrap->area += area;
    for (int k = 0; k < 3; k++) {
        racing_bounds_add(&scrap->box, corners[k]);
        scrap->centroid = rp_add_scaled(scrap->centroid, corners[k], area / 3);
        for (int i = 0; i < RACING_GAUGES; i++) {
            scrap->least[i] = rp_min(scrap->least[i], rp_dot(corners[k], ways[i]));
            scrap->most[i] = rp_max(scrap->most[i], rp_dot(corners[k], ways[i]));
        }
    }
}

static void finish(racing_scrap *scrap, const rp_vec3 ways[RACING_GAUGES])
{
    float narrowest = INFINITY, widest = 0;
    scrap->middle = rp_v3((scrap->box.low.x + scrap->box.high.x) / 2, 0, 0);
    for (int i = 0; i < RACING_GAUGES; i++) {
        scrap->middle = rp_add_scaled(scrap->middle, ways[i],
                                      (scrap->least[i] + scrap->most[i]) / RACING_GAUGES);
        narrowest = rp_min(narrowest, scrap->most[i] - scrap->least[i]);
        widest = rp_max(widest, scrap->most[i] - scrap->least[i]);
    }
    scrap->radius = widest / 2;
    scrap->roundness = widest > 0 ? narrowest / widest : 0;
    scrap->centroid = scrap->area > 0 ? rp_scale(scrap->centroid, 1 / scrap->area) : scrap->middle;
}

racing_scraps racing_scraps_build(const racing_survey *survey, rp_quat turn, racing_cut cut,
                                  rp_arena *arena)
{
    const rp_mesh *mesh = &survey->model.mesh;
    cutting work = {survey, cut, rp_arena_alloc(arena, mesh->vertex_count, sizeof(rp_vec3)),
                    .parents = rp_arena_alloc(arena, mesh->vertex_count, sizeof(int))};
    racing_bounds box = RACING_NO_BOUNDS;
    for (int i = 0; i < mesh->vertex_count; i++)
        racing_bounds_add(&box, work.points[i] = rp_rotate(turn, mesh->vertices[i].position));
    work.middle = (box.low.x + box.high.x) / 2;
    work.band = MIDDLE_BAND * (box.high.x - box.low.x);
    if (cut != RACING_CUT_NODES)
        join_islands(&work);

    racing_scraps scraps = {.of_triangle =
                                rp_arena_alloc(arena, mesh->index_count / 3, sizeof(int)),
                            .middle = work.middle};
    label(&work, &scraps, arena);
    scraps.items = rp_arena_alloc(arena, scraps.count + 1, sizeof *scraps.items);
    rp_vec3 ways[RACING_GAUGES];
    for (int i = 0; i < RACING_GAUGES; i++)
        ways[i] = rp_v3(0, rp_cos(RP_PI * i / RACING_GAUGES), rp_sin(RP_PI * i / RACING_GAUGES));
    for (int first = 0; first < mesh->index_count; first += 3) {
        const uint32_t *corners = mesh->indices + first;
        if (scraps.of_triangle[first / 3] == RACING_NO_SCRAP)
            continue;
        racing_scrap *scrap = &scraps.items[scraps.of_triangle[first / 3]];
        scrap->node = node_of(survey, corners[0]);
        add_triangle(
            scrap,
            (rp_vec3[]){work.points[corners[0]], work.points[corners[1]], work.points[corners[2]]},
            ways);
    }
    for (int i = 0; i < scraps.count; i++)
        finish(&scraps.items[i], ways);
    return scraps;
}
