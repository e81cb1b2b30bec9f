/* Closing a surface, so that every point is either inside the rock or outside it. */
#include "steps.h"

#include <rumpus/random.h>
#include <stdlib.h>
#include <string.h>

static const float UPWARD = 0.8f;                                       /* a cosine */
static const float AT_THE_FOOT = 0.12f;                                 /* of its height */
static const float LEAST_BASE = 0.01f, LEAST_BACK = 0.2f, FLAT = 0.95f; /* of a shell's area */
static const float BASE_DEPTH = 0.3f;                                   /* m below the ground */
static const float LEAST_DEPTH = 2.5f, MOST_DEPTH = 8; /* m behind a wall: room to stand on top */
static const float FLARE = 0.6f, SAG = 0.25f; /* of its width and its height, at a back's end */
static const float LUMPS = 0.07f;             /* m high, for each m from the rim */
static const float SMOOTHING = 2.5f;       /* m along a ring, for each m that it is from the rim */
static const float MOST_SMOOTHING = 0.04f; /* of its length */
static const float LEAST_LIP = 0.03f, LIP_REACH = 0.7f; /* m */
enum { MOST_LIP_REACH = 100 };                          /* vertices */
enum { BASE_RINGS = 4, BACK_RINGS = 10, RING_VERTICES = 30000, MOST_EAR_CORNERS = 12000 };

crag_closing crag_closing_of(const crag_surface *surface, const crag_loop *loop)
{
    const crag_shell *shell = &surface->shells[loop->shell];
    bool is_large = crag_shell_is_large(surface, loop->shell);
    bool is_rim = loop == &surface->loops[shell->rim];
    rp_bounds bounds = is_large ? shell->bounds : surface->bounds;
    float area = rp_length(loop->facing);
    /* Tiles with cracks between them are open one by one, but not as a whole. */
    bool is_whole_open = rp_dot(surface->facing, loop->facing) > LEAST_BACK * area * area;
    if (loop->facing.y > UPWARD * area && area > LEAST_BASE * shell->area &&
        loop->lowest <= rp_mix(bounds.low.y, bounds.high.y, AT_THE_FOOT) &&
        (is_whole_open || area < LEAST_BACK * shell->area))
        return CRAG_BASE;
    if (is_large && is_rim && is_whole_open && area > LEAST_BACK * shell->area &&
        loop->facing.y > -UPWARD * area)
        return CRAG_BACK;
    return is_rim && area > FLAT * shell->area ? CRAG_LEAVE : CRAG_PATCH;
}

/* Of a polygon that is being cut into triangles. */
typedef struct corner {
    uint32_t vertex;
    rp_vec3 at;
    struct corner *before, *after;
    float length; /* of the cut */
    bool is_ear;  /* the cut stays inside the polygon */
} corner;

static float turn_of(rp_vec3 a, rp_vec3 b, rp_vec3 c, rp_vec3 normal)
{
    return rp_dot(rp_cross(rp_sub(b, a), rp_sub(c, a)), normal);
}

static void judge(corner *tip, rp_vec3 normal)
{
    const float least_sine = 1e-3f;
    rp_vec3 a = tip->before->at, b = tip->at, c = tip->after->at;
    tip->length = rp_distance(a, c);
    tip->is_ear = turn_of(a, b, c, normal) > least_sine * rp_distance(a, b) * rp_distance(b, c);
    for (const corner *other = tip->after->after; tip->is_ear && other != tip->before;
         other = other->after)
        tip->is_ear = turn_of(c, a, other->at, normal) < 0 ||
                      turn_of(a, b, other->at, normal) <= 0 ||
                      turn_of(b, c, other->at, normal) <= 0;
}

static void fill_with_fan(rp_mesh *mesh, const uint32_t *vertices, int count)
{
    rp_vertex hub = mesh->vertices[vertices[0]];
    for (int i = 1; i < count; i++)
        hub.position = rp_lerp(hub.position, mesh->vertices[vertices[i]].position, 1.0f / (i + 1));
    uint32_t middle = rp_mesh_vertex(mesh, hub);
    for (int i = 0; i < count; i++)
        rp_mesh_triangle(mesh, vertices[(i + 1) % count], vertices[i], middle);
}

/* Cuts off the ear with the shortest cut, again and again. */
static void fill(rp_mesh *mesh, const uint32_t *vertices, int count, rp_vec3 facing)
{
    if (count > MOST_EAR_CORNERS) {
        fill_with_fan(mesh, vertices, count);
        return;
    }
    corner *corners = rp_alloc(count, sizeof *corners), *any = corners;
    for (int i = 0; i < count; i++)
        corners[i] = (corner){vertices[i], mesh->vertices[vertices[i]].position,
                              .before = &corners[(i + count - 1) % count],
                              .after = &corners[(i + 1) % count]};
    rp_vec3 normal = rp_unit(facing);
    for (int i = 0; count >= 3 && i < count; i++)
        judge(&corners[i], normal);
    for (; count >= 3; count--) {
        corner *best = any;
        for (corner *other = any->after; other != any; other = other->after)
            if (other->is_ear != best->is_ear ? other->is_ear : other->length < best->length)
                best = other;
        rp_mesh_triangle(mesh, best->after->vertex, best->vertex, best->before->vertex);
        any = best->before;
        any->after = best->after;
        any->after->before = any;
        if (count > 3) {
            judge(any, normal);
            judge(any->after, normal);
        }
    }
    free(corners);
}

/* Each point of a ring moves sideways to the mean of those within `reach` places of it. */
static void smooth(rp_vertex *line, int count, int reach, rp_vec3 facing)
{
    rp_vec3 *sums = rp_alloc(count + 2 * reach + 1, sizeof *sums), origin = line->position;
    for (int i = 0; i < count + 2 * reach; i++)
        sums[i + 1] = rp_add(sums[i], rp_sub(line[(i + count - reach) % count].position, origin));
    for (int i = 0; i < count; i++) {
        rp_vec3 mean = rp_scale(rp_sub(sums[i + 2 * reach + 1], sums[i]), 1.0f / (2 * reach + 1));
        rp_vec3 way = rp_sub(rp_add(origin, mean), line[i].position);
        line[i].position = rp_add(line[i].position, rp_square_to(way, facing));
    }
    free(sums);
}

/* Within the ring's own plane. */
static void roughen(rp_vertex *ring, int count, rp_vec3 facing, float height)
{
    for (int i = 0; i < count; i++) {
        rp_vec3 at = ring[i].position;
        rp_vec3 way = {rp_noise(1, at.y, at.z), rp_noise(2, at.z, at.x), rp_noise(3, at.x, at.y)};
        ring[i].position = rp_add_scaled(at, rp_square_to(way, facing), height);
    }
}

/* Straight back from a vertex of the rim until it is behind its neighbours, as going sideways any
 * sooner might cut through the scan. */
static rp_vec3 lip_of(const rp_mesh *mesh, const crag_loop *loop, int index, int reach,
                      rp_vec3 facing)
{
    rp_vec3 at = mesh->vertices[loop->vertices[index]].position;
    float back = 0;
    for (int i = index + loop->count - reach; i <= index + loop->count + reach; i++) {
        rp_vec3 way = rp_sub(at, mesh->vertices[loop->vertices[i % loop->count]].position);
        back = rp_max(back, rp_dot(way, facing));
    }
    return rp_add_scaled(at, facing, -back - LEAST_LIP);
}

/* Joins a loop to its `ends` by rings of triangles, and closes those. The rings grow smoother, or a
 * ragged rim would make a ladder of ledges. The first is thin, to spare the scan's shading. */
static void extend(rp_mesh *mesh, const crag_loop *loop, const rp_vec3 *ends, rp_vec3 facing,
                   int most_rings, rp_color paint)
{
    const float paint_reach = 0.3f;
    int count = loop->count, rings = rp_clamp_int(RING_VERTICES / count, 2, most_rings);
    float length = 0, depth = 0;
    for (int i = 0; i < count; i++) {
        rp_vec3 at = mesh->vertices[loop->vertices[i]].position;
        length += rp_distance(at, mesh->vertices[loop->vertices[(i + 1) % count]].position);
        depth += rp_distance(at, ends[i]) / count;
    }
    uint32_t *ring = rp_alloc(count, sizeof *ring);
    memcpy(ring, loop->vertices, count * sizeof *ring);
    rp_vec3 *lips = rp_alloc(count, sizeof *lips);
    int lip_reach = (int)rp_min(count * rp_min(LIP_REACH / length, MOST_SMOOTHING), MOST_LIP_REACH);
    for (int i = 0; i < count; i++)
        lips[i] = lip_of(mesh, loop, i, lip_reach, facing);
    for (int done = 0; done <= rings; done++) {
        float share = (float)(done * done) / (rings * rings);
        uint32_t first = mesh->vertex_count;
        for (int i = 0; i < count; i++) {
            rp_vertex vertex = mesh->vertices[loop->vertices[i]];
            vertex.position = rp_lerp(lips[i], ends[i], share);
            vertex.color = rp_color_mix(vertex.color, paint, rp_min(share / paint_reach, 1));
            rp_mesh_vertex(mesh, vertex);
        }
        int reach = (int)(count * rp_min(SMOOTHING * share * depth / length, MOST_SMOOTHING));
        for (int pass = 0; pass < 2; pass++)
            smooth(&mesh->vertices[first], count, reach, facing);
        roughen(&mesh->vertices[first], count, facing, LUMPS * rp_min(share * depth, LEAST_DEPTH));
        for (int i = 0; i < count; i++)
            rp_mesh_quad(mesh, ring[(i + 1) % count], ring[i], first + i, first + (i + 1) % count);
        for (int i = 0; i < count; i++)
            ring[i] = first + i;
    }
    fill(mesh, ring, count, facing);
    free(ring);
    free(lips);
}

static void add_base(rp_mesh *mesh, const crag_loop *loop, rp_color paint)
{
    rp_vec3 *ends = rp_alloc(loop->count, sizeof *ends);
    for (int i = 0; i < loop->count; i++) {
        ends[i] = mesh->vertices[loop->vertices[i]].position;
        ends[i].y = rp_min(loop->lowest, 0) - BASE_DEPTH;
    }
    extend(mesh, loop, ends, rp_v3(0, 1, 0), BASE_RINGS, paint);
    free(ends);
}

/* It widens behind a hollow wall, so that no side is thin, and narrows behind a bulging one. */
static void add_back(rp_mesh *mesh, const crag_surface *surface, const crag_loop *loop,
                     rp_color paint)
{
    const float least_relief = 1; /* m */
    rp_vec3 front = rp_unit(rp_flat(loop->facing)), right = {front.z, 0, -front.x};
    float top = surface->shells[loop->shell].bounds.high.y, middle = rp_dot(loop->middle, front);
    float rearmost = middle, foremost = middle;
    for (int i = 0; i < surface->edge_count; i++) {
        if (surface->shell_of[i / 3] != loop->shell)
            continue;
        float forward = rp_dot(mesh->vertices[mesh->indices[i]].position, front);
        rearmost = rp_min(rearmost, forward);
        foremost = rp_max(foremost, forward);
    }
    float hollowness = (2 * middle - rearmost - foremost) / (foremost - rearmost + least_relief);
    rp_vec3 behind = rp_scale(front, rearmost - rp_clamp(top / 2, LEAST_DEPTH, MOST_DEPTH));
    rp_vec3 *ends = rp_alloc(loop->count, sizeof *ends);
    for (int i = 0; i < loop->count; i++) {
        rp_vec3 at = mesh->vertices[loop->vertices[i]].position;
        float aside = rp_dot(rp_sub(at, loop->middle), right);
        ends[i] = rp_add_scaled(behind, right, rp_dot(at, right) + FLARE * hollowness * aside);
        ends[i].y = at.y - SAG * (top - at.y);
    }
    extend(mesh, loop, ends, front, BACK_RINGS, paint);
    free(ends);
}

void crag_seal(rp_mesh *mesh, int counts[CRAG_CLOSINGS])
{
    crag_surface surface = crag_surface_of(mesh, CRAG_PAIR_OPPOSED);
    rp_color paint = {0};
    for (int i = 0; i < mesh->vertex_count; i++)
        paint = rp_color_mix(paint, mesh->vertices[i].color, 1.0f / (i + 1));
    for (int i = 0; i < surface.loop_count; i++) {
        const crag_loop *loop = &surface.loops[i];
        crag_closing closing = crag_closing_of(&surface, loop);
        counts[closing]++;
        if (closing == CRAG_PATCH)
            fill(mesh, loop->vertices, loop->count, loop->facing);
        else if (closing == CRAG_BASE)
            add_base(mesh, loop, paint);
        else if (closing == CRAG_BACK)
            add_back(mesh, &surface, loop, paint);
    }
    crag_surface_free(&surface);
}
