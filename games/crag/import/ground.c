/* Where an upright scan meets the ground. Heights here are shares of the scan's own. */
#include "steps.h"

#include <stdlib.h>

static const float GENTLE = 0.8f;    /* the least upward part of the ground's normals */
static const float LOW_DOWN = 0.45f; /* it is looked for below this */
static const float LEAST_CUT = 0.01f, MOST_CUT = 0.12f, SPREADS_CUT = 2.5f; /* above its plane */
static const float STEEPEST = 0.6f;                                         /* slope of that */
/* Of the scan as it is seen from above. A closed one needs more, as it may be a low ledge. */
static const float SKIRT_IF_OPEN = 0.15f, SKIRT_IF_CLOSED = 0.6f;
static const float RIM_ON_SKIRT = 0.25f;

static const float LEAST_SUNK = 0.01f, MOST_SUNK = 0.2f;
static const float BEDDED = 0.55f; /* its cut by the ground, of its widest */
enum { FITS = 4, LAYERS = 200 };

typedef struct plane {
    rp_vec3 middle, slope; /* slope.y is unused */
    float margin;          /* what is this near counts as on it */
    float area;            /* of that, seen from above */
} plane;

static float height_over(const plane *ground, rp_vec3 at)
{
    rp_vec3 way = rp_sub(at, ground->middle);
    return way.y - ground->slope.x * way.x - ground->slope.z * way.z;
}

/* Least squares, through the gentle triangles that are near the last plane. */
static plane fit(const rp_mesh *mesh, const plane *last, float height)
{
    double area = 0, x = 0, y = 0, z = 0, xx = 0, xz = 0, zz = 0, xy = 0, zy = 0, yy = 0;
    for (int triangle = 0; triangle < mesh->index_count / 3; triangle++) {
        rp_vec3 facing = crag_facing(mesh, triangle), at = crag_middle(mesh, triangle);
        if (facing.y <= GENTLE * rp_length(facing) || fabsf(height_over(last, at)) > last->margin)
            continue;
        double weight = facing.y;
        area += weight;
        x += weight * at.x, y += weight * at.y, z += weight * at.z;
        xx += weight * at.x * at.x, xz += weight * at.x * at.z, zz += weight * at.z * at.z;
        xy += weight * at.x * at.y, zy += weight * at.z * at.y, yy += weight * at.y * at.y;
    }
    if (area <= 0)
        return (plane){0};
    x /= area, y /= area, z /= area;
    xx = xx / area - x * x, xz = xz / area - x * z, zz = zz / area - z * z;
    xy = xy / area - x * y, zy = zy / area - z * y, yy = yy / area - y * y;
    double determinant = xx * zz - xz * xz;
    bool is_spread = determinant > 1e-6 * (xx + zz) * (xx + zz);
    double along_x = is_spread ? (xy * zz - zy * xz) / determinant : 0;
    double along_z = is_spread ? (zy * xx - xy * xz) / determinant : 0;
    float spread = (float)sqrt(fmax(yy - along_x * xy - along_z * zy, 0));
    return (plane){.middle = {(float)x, (float)y, (float)z},
                   .slope = {(float)along_x, 0, (float)along_z},
                   .margin = rp_clamp(SPREADS_CUT * spread, LEAST_CUT * height, MOST_CUT * height),
                   .area = (float)area};
}

static bool is_skirt(const rp_mesh *mesh, const crag_surface *surface, const plane *ground)
{
    double from_above = 0;
    for (int triangle = 0; triangle < mesh->index_count / 3; triangle++)
        from_above += rp_max(crag_facing(mesh, triangle).y, 0);
    if (ground->area <= SKIRT_IF_OPEN * from_above || rp_length(ground->slope) > STEEPEST)
        return false;
    int index = surface->shells[surface->largest].rim, on_it = 0;
    const crag_loop *rim = index < 0 ? NULL : &surface->loops[index];
    for (int i = 0; rim && i < rim->count; i++)
        on_it +=
            fabsf(height_over(ground, mesh->vertices[rim->vertices[i]].position)) <= ground->margin;
    return ground->area > SKIRT_IF_CLOSED * from_above ||
           (rim && on_it > RIM_ON_SKIRT * rim->count);
}

bool crag_cut_skirt(rp_mesh *mesh)
{
    crag_surface surface = crag_surface_of(mesh, CRAG_PAIR_OPPOSED);
    float height = surface.bounds.high.y - surface.bounds.low.y;
    plane ground = {.middle = surface.bounds.low, .margin = LOW_DOWN * height};
    for (int i = 0; i < FITS && ground.margin > 0; i++)
        ground = fit(mesh, &ground, height);
    bool has_skirt = is_skirt(mesh, &surface, &ground);
    crag_surface_free(&surface);
    if (!has_skirt)
        return false;
    bool *is_ground = rp_alloc(mesh->index_count / 3, sizeof *is_ground);
    float highest = 0;
    for (int triangle = 0; triangle < mesh->index_count / 3; triangle++) {
        float top = -INFINITY;
        for (int corner = 0; corner < 3; corner++)
            top = rp_max(top, height_over(&ground, crag_corner(mesh, triangle, corner)));
        is_ground[triangle] = top <= ground.margin;
        highest = rp_max(highest, top);
    }
    has_skirt = highest > 3 * ground.margin; /* or the ground is all that there is */
    if (has_skirt)
        crag_drop_triangles(mesh, is_ground);
    free(is_ground);
    return has_skirt;
}

/* The area of a level cut is that of all above it, seen from above, less its undersides. */
static float bedded_share(const rp_mesh *mesh, rp_bounds bounds)
{
    double cuts[LAYERS + 1] = {0}, widest = 0;
    for (int triangle = 0; triangle < mesh->index_count / 3; triangle++) {
        float share =
            (crag_middle(mesh, triangle).y - bounds.low.y) / (bounds.high.y - bounds.low.y);
        cuts[rp_clamp_int((int)(share * LAYERS), 0, LAYERS - 1)] += crag_facing(mesh, triangle).y;
    }
    for (int layer = LAYERS - 1; layer >= 0; layer--) {
        cuts[layer] += cuts[layer + 1];
        widest = fmax(widest, cuts[layer]);
    }
    int layer = 0;
    while (cuts[layer] < BEDDED * widest)
        layer++;
    return (float)layer / LAYERS;
}

/* A height that buries much of a base's ragged rim, or most of a wall's lower edge. */
static float rim_level(const rp_mesh *mesh, const crag_loop *rim, bool is_wall)
{
    const float lengthways = 0.7f;
    rp_vec3 right = rp_unit(rp_cross(rp_v3(0, 1, 0), rim->facing));
    float *heights = rp_alloc(rim->count, sizeof *heights);
    int count = 0;
    for (int i = 0; i < rim->count; i++) {
        rp_vec3 from = mesh->vertices[rim->vertices[i]].position;
        rp_vec3 to = mesh->vertices[rim->vertices[(i + 1) % rim->count]].position;
        if (!is_wall ||
            (rp_dot(rp_unit(rp_sub(to, from)), right) > lengthways && from.y < rim->middle.y))
            heights[count++] = rp_max(from.y, to.y);
    }
    float level = count > 0 ? crag_quantile(heights, count, is_wall ? 0.85f : 0.4f) : rim->lowest;
    free(heights);
    return level;
}

float crag_ground_level(const rp_mesh *mesh)
{
    crag_surface surface = crag_surface_of(mesh, CRAG_PAIR_OPPOSED);
    float low = surface.bounds.low.y, high = surface.bounds.high.y, level = low;
    int rim = surface.shells[surface.largest].rim;
    crag_closing closing = rim < 0 ? CRAG_LEAVE : crag_closing_of(&surface, &surface.loops[rim]);
    if (closing != CRAG_BACK && high > low)
        level = rp_mix(low, high, bedded_share(mesh, surface.bounds));
    if (closing == CRAG_BACK || closing == CRAG_BASE)
        level = rp_max(level, rim_level(mesh, &surface.loops[rim], closing == CRAG_BACK));
    crag_surface_free(&surface);
    return rp_clamp(level, rp_mix(low, high, LEAST_SUNK), rp_mix(low, high, MOST_SUNK));
}
