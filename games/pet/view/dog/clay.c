/* The lumps make a distance field, and surface nets turn that into triangles. */
#include "clay.h"

#include <assert.h>
#include <rumpus/memory.h>
#include <stdlib.h>

#define FAR_AWAY 1e3f

void dog_clay_add(dog_clay *clay, dog_lump lump)
{
    assert(clay->count < DOG_MAX_LUMPS && lump.melt > 0);
    lump.width = lump.width > 0 ? lump.width : 1;
    clay->lumps[clay->count++] = lump;
}

static float lump_distance(const dog_lump *lump, rp_vec3 point)
{
    rp_vec3 axis = rp_sub(lump->to, lump->from), away = rp_sub(point, lump->from);
    float along = rp_clamp(rp_dot(away, axis) / (rp_dot(axis, axis) + 1e-9f), 0, 1);
    away = rp_add_scaled(away, axis, -along);
    away.x /= lump->width;
    return rp_length(away) - rp_mix(lump->from_radius, lump->to_radius, along);
}

/* Negative inside. */
static float distance_to(const dog_clay *clay, rp_vec3 point)
{
    float nearest = FAR_AWAY;
    for (int i = 0; i < clay->count; i++) {
        const dog_lump *lump = &clay->lumps[i];
        float distance = lump_distance(lump, point);
        float overlap = lump->melt - fabsf(distance - nearest);
        nearest = rp_min(nearest, distance);
        if (overlap > 0)
            nearest -= overlap * overlap / (4 * lump->melt);
    }
    return nearest;
}

static rp_vec3 normal_at(const dog_clay *clay, rp_vec3 point, float spread)
{
    static const rp_vec3 TETRAHEDRON[] = {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};
    rp_vec3 sum = {0};
    for (int i = 0; i < RP_COUNT(TETRAHEDRON); i++)
        sum = rp_add_scaled(sum, TETRAHEDRON[i],
                            distance_to(clay, rp_add_scaled(point, TETRAHEDRON[i], spread)));
    return rp_unit(sum);
}

rp_vec3 dog_clay_surface(const dog_clay *clay, rp_vec3 inside, rp_vec3 way)
{
    for (int i = 0; i < 16; i++)
        inside = rp_add_scaled(inside, way, -0.6f * distance_to(clay, inside));
    return inside;
}

/* Keeps the four strongest of each bone's pull. Clears those from `pulls`. */
static rp_skin strongest(float pulls[RP_MAX_BONES])
{
    rp_skin skin = {0};
    float kept[4], total = 0;
    for (int slot = 0; slot < 4; slot++) {
        int best = 0;
        for (int bone = 1; bone < RP_MAX_BONES; bone++)
            best = pulls[bone] > pulls[best] ? bone : best;
        skin.bones[slot] = best;
        kept[slot] = pulls[best];
        total += pulls[best];
        pulls[best] = 0;
    }
    skin.weights[0] = 255;
    for (int slot = 1; slot < 4; slot++) {
        skin.weights[slot] = (uint8_t)(255 * kept[slot] / total);
        skin.weights[0] -= skin.weights[slot];
    }
    return skin;
}

rp_skin dog_clay_skin(const dog_clay *clay, rp_vec3 point)
{
    const float PULL_RANGE = 0.55f; /* of a lump's radius */
    float distances[DOG_MAX_LUMPS], nearest = FAR_AWAY, pulls[RP_MAX_BONES] = {0};
    for (int i = 0; i < clay->count; i++) {
        distances[i] = lump_distance(&clay->lumps[i], point);
        nearest = rp_min(nearest, distances[i]);
    }
    for (int i = 0; i < clay->count; i++) {
        const dog_lump *lump = &clay->lumps[i];
        float range = PULL_RANGE * (lump->from_radius + lump->to_radius) / 2;
        float pull = rp_max(0, 1 - (distances[i] - nearest) / range);
        pulls[lump->bone] = rp_max(pulls[lump->bone], pull * pull);
    }
    return strongest(pulls);
}

typedef struct casting {
    const dog_clay *clay;
    dog_painter painter;
    dog_hide *hide;
    float cell;
    rp_vec3 corner;
    int size[3], stride[3];
    float *distances; /* at each point of the grid */
    int *vertices;    /* in the cell beyond each point */
} casting;

/* Settles a point on the surface, and paints it, darker where the surface folds. */
static int add_vertex(const casting *cast, rp_vec3 point)
{
    rp_vec3 normal = normal_at(cast->clay, point, 0.35f * cast->cell);
    point = rp_add_scaled(point, normal, -0.8f * distance_to(cast->clay, point));
    float probe = 2.5f * cast->cell;
    float openness = distance_to(cast->clay, rp_add_scaled(point, normal, probe)) / probe;
    rp_color color = cast->painter.paint(cast->painter.context, point, normal);
    color = rp_color_scale(color, rp_mix(0.62f, 1, rp_clamp(openness, 0, 1)));
    int index = cast->hide->mesh.vertex_count;
    rp_mesh_vertex(&cast->hide->mesh, (rp_vertex){point, normal, color});
    dog_hide_bind(cast->hide, index, dog_clay_skin(cast->clay, point));
    return index;
}

/* The grid is the same on both sides of x = 0, so that the dog is too. */
static void lay_grid(casting *cast)
{
    rp_vec3 low = {0, FAR_AWAY, FAR_AWAY}, high = {0, -FAR_AWAY, -FAR_AWAY};
    for (int i = 0; i < 2 * cast->clay->count; i++) {
        const dog_lump *lump = &cast->clay->lumps[i / 2];
        rp_vec3 end = i % 2 ? lump->to : lump->from;
        float reach = (i % 2 ? lump->to_radius : lump->from_radius) * rp_max(1, lump->width) +
                      lump->melt / 2 + 2 * cast->cell;
        high = rp_v3(rp_max(high.x, fabsf(end.x) + reach), rp_max(high.y, end.y + reach),
                     rp_max(high.z, end.z + reach));
        low = rp_v3(0, rp_min(low.y, end.y - reach), rp_min(low.z, end.z - reach));
    }
    int half = (int)ceilf(high.x / cast->cell);
    cast->corner = rp_v3(-(half - 0.5f) * cast->cell, low.y, low.z);
    cast->size[0] = 2 * half;
    cast->size[1] = (int)ceilf((high.y - low.y) / cast->cell) + 1;
    cast->size[2] = (int)ceilf((high.z - low.z) / cast->cell) + 1;
    cast->stride[0] = 1;
    cast->stride[1] = cast->size[0];
    cast->stride[2] = cast->size[0] * cast->size[1];
}

static rp_vec3 grid_point(const casting *cast, int index)
{
    int x = index % cast->size[0], y = index / cast->stride[1] % cast->size[1];
    int z = index / cast->stride[2];
    return rp_add_scaled(cast->corner, rp_v3(x, y, z), cast->cell);
}

/* Far from the surface only the sign matters, so a neighbour's distance will do. */
static void sample(casting *cast, int count)
{
    const float STEEPEST = 1.6f; /* of the field, beside a narrow lump */
    float step = STEEPEST * cast->cell;
    for (int i = 0; i < count; i++) {
        float before = i % cast->size[0] ? cast->distances[i - 1] : 0;
        cast->distances[i] = fabsf(before) > 2 * step
                                 ? before - copysignf(step, before)
                                 : distance_to(cast->clay, grid_point(cast, i));
    }
}

/* Puts a vertex amid the places where the surface cuts a cell's edges, if it does. */
static void fill_cell(casting *cast, int index)
{
    rp_vec3 sum = {0};
    int cuts = 0;
    for (int corner = 0; corner < 8; corner++) {
        int from = index + (corner & 1) + (corner >> 1 & 1) * cast->stride[1] +
                   (corner >> 2) * cast->stride[2];
        for (int axis = 0; axis < 3; axis++) {
            if (corner >> axis & 1)
                continue;
            int to = from + cast->stride[axis];
            float here = cast->distances[from], there = cast->distances[to];
            if ((here < 0) == (there < 0))
                continue;
            sum = rp_add(
                sum, rp_lerp(grid_point(cast, from), grid_point(cast, to), here / (here - there)));
            cuts++;
        }
    }
    if (cuts)
        cast->vertices[index] = add_vertex(cast, rp_scale(sum, 1.0f / cuts));
}

/* A new vertex half way along an edge whose ends differ in colour, or else -1. */
static int split_edge(const casting *cast, int a, int b)
{
    const float CONTRAST = 0.17f;
    rp_vertex from = cast->hide->mesh.vertices[a], to = cast->hide->mesh.vertices[b];
    float change = rp_max(fabsf(sqrtf(from.color.g) - sqrtf(to.color.g)),
                          fabsf(sqrtf(from.color.b) - sqrtf(to.color.b)));
    return change > CONTRAST ? add_vertex(cast, rp_scale(rp_add(from.position, to.position), 0.5f))
                             : -1;
}

/* Both quads beside an edge split it at the same point, so no crack opens. */
static void add_quad(const casting *cast, const int corners[4])
{
    rp_mesh *mesh = &cast->hide->mesh;
    int rim[8], count = 0;
    rp_vec3 middle = {0};
    for (int i = 0; i < 4; i++) {
        rim[count++] = corners[i];
        middle = rp_add_scaled(middle, mesh->vertices[corners[i]].position, 0.25f);
        int between = split_edge(cast, corners[i], corners[(i + 1) % 4]);
        if (between >= 0)
            rim[count++] = between;
    }
    if (count == 4) {
        rp_mesh_quad(mesh, rim[0], rim[1], rim[2], rim[3]);
        return;
    }
    int hub = add_vertex(cast, middle);
    for (int i = 0; i < count; i++)
        rp_mesh_triangle(mesh, hub, rim[i], rim[(i + 1) % count]);
}

/* Joins the four cells round each edge that the surface cuts. */
static void join_cells(const casting *cast, int index)
{
    bool is_inside = cast->distances[index] < 0;
    for (int axis = 0; axis < 3; axis++) {
        if (is_inside == (cast->distances[index + cast->stride[axis]] < 0))
            continue;
        int u = cast->stride[(axis + (is_inside ? 1 : 2)) % 3];
        int v = cast->stride[(axis + (is_inside ? 2 : 1)) % 3];
        const int *cell = &cast->vertices[index];
        add_quad(cast, (int[]){cell[0], cell[-u], cell[-u - v], cell[-v]});
    }
}

void dog_clay_cast(const dog_clay *clay, float cell, dog_painter painter, dog_hide *hide)
{
    casting cast = {.clay = clay, .painter = painter, .hide = hide, .cell = cell};
    lay_grid(&cast);
    int count = cast.stride[2] * cast.size[2], margin = cast.stride[2] + cast.stride[1] + 1;
    cast.distances = rp_alloc(count, sizeof *cast.distances);
    cast.vertices = rp_alloc(count, sizeof *cast.vertices);
    sample(&cast, count);
    /* The grid's faces are all outside, so a cell that wraps round to the next row is empty. */
    for (int i = 0; i < count - margin; i++)
        if (fabsf(cast.distances[i]) < 4 * cell)
            fill_cell(&cast, i);
    for (int i = margin; i < count - margin; i++)
        join_cells(&cast, i);
    free(cast.distances);
    free(cast.vertices);
}
