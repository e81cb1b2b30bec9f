#include "surface.h"

#include <meshoptimizer.h>
#include <stdlib.h>
#include <string.h>

static const double LARGE = 0.1; /* of the largest shell's area */
static const rp_bounds NOWHERE = {{INFINITY, INFINITY, INFINITY},
                                  {-INFINITY, -INFINITY, -INFINITY}};

rp_vec3 crag_facing(const rp_mesh *mesh, int triangle)
{
    rp_vec3 first = crag_corner(mesh, triangle, 0);
    return rp_scale(rp_cross(rp_sub(crag_corner(mesh, triangle, 1), first),
                             rp_sub(crag_corner(mesh, triangle, 2), first)),
                    0.5f);
}

rp_vec3 crag_middle(const rp_mesh *mesh, int triangle)
{
    rp_vec3 two = rp_add(crag_corner(mesh, triangle, 0), crag_corner(mesh, triangle, 1));
    return rp_scale(rp_add(two, crag_corner(mesh, triangle, 2)), 1 / 3.0f);
}

static void enclose(rp_bounds *bounds, rp_vec3 at)
{
    rp_vec3 low = bounds->low, high = bounds->high;
    bounds->low = rp_v3(rp_min(low.x, at.x), rp_min(low.y, at.y), rp_min(low.z, at.z));
    bounds->high = rp_v3(rp_max(high.x, at.x), rp_max(high.y, at.y), rp_max(high.z, at.z));
}

rp_bounds crag_bounds_of(const rp_mesh *mesh)
{
    rp_bounds bounds = NOWHERE;
    for (int i = 0; i < mesh->vertex_count; i++)
        enclose(&bounds, mesh->vertices[i].position);
    return bounds;
}

int *crag_order_by_vertices(const uint32_t *keys, int width, int count, int vertex_count)
{
    int *order = rp_alloc(count, sizeof *order), *next = rp_alloc(count, sizeof *next);
    for (int i = 0; i < count; i++)
        order[i] = i;
    for (int column = width - 1; column >= 0; column--) {
        int *starts = rp_alloc(vertex_count + 1, sizeof *starts), *before = order;
        for (int i = 0; i < count; i++)
            starts[keys[i * width + column] + 1]++;
        for (int vertex = 0; vertex < vertex_count; vertex++)
            starts[vertex + 1] += starts[vertex];
        for (int i = 0; i < count; i++)
            next[starts[keys[order[i] * width + column]]++] = order[i];
        order = next;
        next = before;
        free(starts);
    }
    free(next);
    return order;
}

int crag_drop_triangles(rp_mesh *mesh, const bool *is_dropped)
{
    int before = mesh->index_count, kept = 0;
    for (int i = 0; i < before; i++)
        if (!is_dropped || !is_dropped[i / 3])
            mesh->indices[kept++] = mesh->indices[i];
    mesh->index_count = kept;
    mesh->vertex_count =
        (int)meshopt_optimizeVertexFetch(mesh->vertices, mesh->indices, kept, mesh->vertices,
                                         mesh->vertex_count, sizeof *mesh->vertices);
    return (before - kept) / 3;
}

static int by_size(const void *a, const void *b)
{
    const float *first = a, *second = b;
    return (*first > *second) - (*first < *second);
}

float crag_quantile(float *values, int count, float share)
{
    qsort(values, count, sizeof *values, by_size);
    return count > 0 ? values[(int)(share * (count - 1))] : 0;
}

/* `edges` all lie between the same two vertices. */
static void pair(const rp_mesh *mesh, const int *edges, int count, crag_pairing pairing, int *twins)
{
    if (pairing == CRAG_PAIR_LONE && count != 2)
        return;
    uint32_t start = mesh->indices[edges[0]];
    for (int there = 0, back = 1; there < count && back < count;) {
        if (mesh->indices[edges[there]] != start) {
            there++;
        } else if (pairing == CRAG_PAIR_OPPOSED && mesh->indices[edges[back]] == start) {
            back++;
        } else {
            twins[edges[there]] = edges[back];
            twins[edges[back++]] = edges[there++];
        }
    }
}

int *crag_twins_of(const rp_mesh *mesh, crag_pairing pairing)
{
    int count = mesh->index_count;
    uint32_t(*ends)[2] = rp_alloc(count, sizeof *ends);
    for (int edge = 0; edge < count; edge++) {
        uint32_t from = mesh->indices[edge], to = mesh->indices[crag_next_edge(edge)];
        ends[edge][from > to] = from;
        ends[edge][from <= to] = to;
    }
    int *order = crag_order_by_vertices((uint32_t *)ends, 2, count, mesh->vertex_count);
    int *twins = rp_alloc(count, sizeof *twins);
    for (int edge = 0; edge < count; edge++)
        twins[edge] = CRAG_NO_TWIN;
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && memcmp(ends[order[first]], ends[order[end]], sizeof *ends) == 0)
            end++;
        pair(mesh, order + first, end - first, pairing, twins);
    }
    free(order);
    free(ends);
    return twins;
}

/* `queue` has room for every triangle. */
static crag_shell flood(crag_surface *surface, const rp_mesh *mesh, int first, int *queue)
{
    crag_shell shell = {.triangles = 1, .bounds = NOWHERE, .rim = -1};
    surface->shell_of[first] = surface->shell_count;
    queue[0] = first;
    for (int done = 0; done < shell.triangles; done++) {
        int triangle = queue[done];
        rp_vec3 facing = crag_facing(mesh, triangle);
        shell.area += rp_length(facing);
        shell.facing = rp_add(shell.facing, facing);
        for (int corner = 0; corner < 3; corner++) {
            int twin = surface->twins[3 * triangle + corner];
            enclose(&shell.bounds, crag_corner(mesh, triangle, corner));
            if (twin != CRAG_NO_TWIN && surface->shell_of[twin / 3] < 0) {
                surface->shell_of[twin / 3] = surface->shell_count;
                queue[shell.triangles++] = twin / 3;
            }
        }
    }
    return shell;
}

static void find_shells(crag_surface *surface, const rp_mesh *mesh)
{
    int count = mesh->index_count / 3, capacity = 0, *queue = rp_alloc(count, sizeof *queue);
    surface->shell_of = rp_alloc(count, sizeof *surface->shell_of);
    for (int triangle = 0; triangle < count; triangle++)
        surface->shell_of[triangle] = -1;
    for (int triangle = 0; triangle < count; triangle++) {
        if (surface->shell_of[triangle] >= 0)
            continue;
        crag_shell shell = flood(surface, mesh, triangle, queue);
        surface->shells =
            rp_grow(surface->shells, &capacity, surface->shell_count + 1, sizeof shell);
        surface->shells[surface->shell_count] = shell;
        if (shell.area > surface->shells[surface->largest].area)
            surface->largest = surface->shell_count;
        surface->facing = rp_add(surface->facing, shell.facing);
        surface->shell_count++;
    }
    free(queue);
}

/* Turns about the edge's end, so that loops which touch there are told apart. */
static int next_open_edge(const crag_surface *surface, int edge)
{
    edge = crag_next_edge(edge);
    while (surface->twins[edge] != CRAG_NO_TWIN)
        edge = crag_next_edge(surface->twins[edge]);
    return edge;
}

static void measure(crag_loop *loop, const rp_mesh *mesh)
{
    rp_vec3 first = mesh->vertices[loop->vertices[0]].position, last = {0}, sum = {0};
    loop->lowest = first.y;
    float length = 0;
    for (int i = 1; i <= loop->count; i++) {
        rp_vec3 at = rp_sub(mesh->vertices[loop->vertices[i % loop->count]].position, first);
        float step = rp_distance(last, at);
        loop->facing = rp_add_scaled(loop->facing, rp_cross(last, at), 0.5f);
        loop->lowest = rp_min(loop->lowest, first.y + at.y);
        sum = rp_add_scaled(sum, rp_add(last, at), step / 2);
        length += step;
        last = at;
    }
    loop->middle = length > 0 ? rp_add_scaled(first, sum, 1 / length) : first;
}

static void find_loops(crag_surface *surface, const rp_mesh *mesh)
{
    bool *is_taken = rp_alloc(mesh->index_count, sizeof *is_taken);
    uint32_t *next = surface->loop_vertices = rp_alloc(mesh->index_count, sizeof *next);
    for (int first = 0, capacity = 0; first < mesh->index_count; first++) {
        if (surface->twins[first] != CRAG_NO_TWIN || is_taken[first])
            continue;
        crag_loop loop = {.vertices = next, .shell = surface->shell_of[first / 3]};
        for (int edge = first; !is_taken[edge]; edge = next_open_edge(surface, edge)) {
            is_taken[edge] = true;
            next[loop.count++] = mesh->indices[edge];
        }
        next += loop.count;
        measure(&loop, mesh);
        surface->loops = rp_grow(surface->loops, &capacity, surface->loop_count + 1, sizeof loop);
        int *rim = &surface->shells[loop.shell].rim;
        if (*rim < 0 || rp_length(loop.facing) > rp_length(surface->loops[*rim].facing))
            *rim = surface->loop_count;
        surface->loops[surface->loop_count++] = loop;
    }
    free(is_taken);
}

crag_surface crag_surface_of(const rp_mesh *mesh, crag_pairing pairing)
{
    crag_surface surface = {.twins = crag_twins_of(mesh, pairing),
                            .edge_count = mesh->index_count,
                            .bounds = crag_bounds_of(mesh)};
    find_shells(&surface, mesh);
    if (pairing == CRAG_PAIR_OPPOSED)
        find_loops(&surface, mesh);
    return surface;
}

void crag_surface_free(crag_surface *surface)
{
    free(surface->twins);
    free(surface->shell_of);
    free(surface->shells);
    free(surface->loops);
    free(surface->loop_vertices);
}

bool crag_shell_is_large(const crag_surface *surface, int shell)
{
    return surface->shells[shell].area >= LARGE * surface->shells[surface->largest].area;
}
