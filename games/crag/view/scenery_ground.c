/* The valley, the bare earth round the rock's foot, and what grows and lies there. Walkers pass
 * through all of it, so nothing within their roaming is higher than a knee. */
#include "scenery_site.h"

#include <stdlib.h>

static const float EARTH_STEP = 0.42f, EARTH_LIFT = 0.006f; /* m */
static const float EARTH_MOST_STEPS = 70;                   /* across, for a very wide rock */
static const float FOOT_WIDTH = 0.55f, LANDING_RADIUS = 2.1f, PATH_LENGTH = 6.5f; /* m */
static const float CAMERA_ROOM = 3.5f; /* m beyond the roaming, before anything tall */
static const float VISTA_YAW = 35 * RP_DEGREE, VISTA_HALF_WIDTH = 30 * RP_DEGREE;
static const float VISTA_LENGTH = 150; /* m */

/* Strewn within so many metres of the rock, and at least so far outside the landing. */
static const struct strewing {
    rp_nature_kind kind;
    float nearest, furthest, off_landing;
    float density; /* per m² */
    float size;
} STREWINGS[] = {
    {RP_NATURE_TUFT, 0.02f, 0.25f, -0.3f, 5, 1.15f},
    {RP_NATURE_STONES, 0.05f, 0.9f, -0.7f, 1.1f, 0.7f},
    {RP_NATURE_BOULDER, 0, 0.45f, 0.2f, 0.8f, 0.22f},
    {RP_NATURE_SHRUB, 0.1f, 0.5f, 1, 0.35f, 0.5f},
    {RP_NATURE_GRASS, 0.6f, 1.5f, 0.1f, 1.1f, 1},
    {RP_NATURE_FLOWERS, 0.6f, 1.8f, 0.3f, 0.3f, 0.9f},
};

typedef struct earth_point {
    rp_vertex vertex;
    float bare; /* about how many metres it is inside the edge of the grass */
} earth_point;

static rp_vec3 on_landing(const crag_site *site, rp_vec3 point)
{
    return rp_rotate(rp_quat_inverse(site->landing.rotation),
                     rp_sub(point, site->landing.position));
}

/* Metres inside the landing, or the path that peters out behind it. */
static float trodden(const crag_site *site, rp_vec3 point)
{
    rp_vec3 at = on_landing(site, point);
    float landing = LANDING_RADIUS - rp_length2d((rp_vec2){0.75f * at.x, at.z - 0.2f});
    float path = 0.75f * (1 - at.z / PATH_LENGTH) - fabsf(at.x - 0.6f * rp_sin(at.z * 0.7f));
    return at.z > 0 ? rp_max(landing, path) : landing;
}

static float bareness(const crag_site *site, rp_vec3 point, float from_rock)
{
    return rp_max(FOOT_WIDTH - from_rock, trodden(site, point)) +
           0.3f * crag_noise(site, CRAG_LAYER_SOIL, point.x / 1.4f, point.z / 1.4f) +
           0.14f * crag_noise(site, CRAG_LAYER_JITTER, point.x / 0.4f, point.z / 0.4f);
}

static earth_point earth_at(const crag_site *site, rp_vec3 point)
{
    const rp_nature_palette *colors = &site->country.nature;
    float from_rock = crag_from_rock(site, point), bare = bareness(site, point, from_rock);
    rp_color verge = rp_color_mix(rp_hex(colors->grass), rp_hex(colors->dry_grass), 0.75f);
    rp_color color = rp_color_mix(verge, rp_hex(colors->soil), rp_smoothstep(-0.1f, 0.5f, bare));
    float light = rp_mix(0.4f, 1, rp_smoothstep(-0.2f, 0.9f, from_rock)) *
                  (1 + 0.13f * crag_noise(site, CRAG_LAYER_STAIN, point.x / 0.5f, point.z / 0.5f));
    return (earth_point){{point, {0, 1, 0}, rp_color_scale(color, light)}, bare};
}

/* Adds the part of a triangle that is bare. */
static void add_earth(rp_mesh *mesh, earth_point a, earth_point b, earth_point c)
{
    const earth_point corners[] = {a, b, c, a};
    uint32_t first = mesh->vertex_count;
    for (int i = 0; i < 3; i++) {
        earth_point from = corners[i], to = corners[i + 1];
        if (from.bare > 0)
            rp_mesh_vertex(mesh, from.vertex);
        if ((from.bare > 0) == (to.bare > 0))
            continue;
        float share = from.bare / (from.bare - to.bare);
        rp_mesh_vertex(mesh, (rp_vertex){rp_lerp(from.vertex.position, to.vertex.position, share),
                                         from.vertex.normal,
                                         rp_color_mix(from.vertex.color, to.vertex.color, share)});
    }
    for (int last = first + 2; last < mesh->vertex_count; last++)
        rp_mesh_triangle(mesh, first, last - 1, last);
}

static rp_bounds widened(rp_bounds bounds, float metres)
{
    rp_vec3 margin = {metres, 0, metres};
    return (rp_bounds){rp_flat(rp_sub(bounds.low, margin)), rp_flat(rp_add(bounds.high, margin))};
}

static void place_earth(const crag_site *site)
{
    rp_bounds area = widened(site->bounds, PATH_LENGTH + 2);
    rp_vec3 size = rp_sub(area.high, area.low);
    float step = rp_max(EARTH_STEP, rp_max(size.x, size.z) / EARTH_MOST_STEPS);
    int columns = (int)(size.x / step) + 1;
    earth_point *points = rp_alloc(2 * (size_t)columns, sizeof *points);
    rp_mesh mesh = {0};
    for (int row = 0; row * step < size.z; row++) {
        earth_point *near = &points[row % 2 ? columns : 0], *far = &points[row % 2 ? 0 : columns];
        for (int i = 0; i < columns; i++) {
            rp_vec3 at = {i + 0.3f * crag_noise(site, CRAG_LAYER_JITTER, i, row), 0,
                          row + 0.3f * crag_noise(site, CRAG_LAYER_JITTER, -1 - i, row)};
            near[i] = earth_at(site, rp_raised(rp_add_scaled(area.low, at, step), EARTH_LIFT));
            if (row > 0 && i > 0) {
                add_earth(&mesh, near[i - 1], near[i], far[i]);
                add_earth(&mesh, near[i - 1], far[i], far[i - 1]);
            }
        }
    }
    free(points);
    crag_place_by_rocks(site, &mesh, (rp_drawable_desc){.own_normals = true, .shadowless = true});
}

static rp_vec3 random_point(rp_random *random, rp_bounds area)
{
    float x = rp_random_range(random, area.low.x, area.high.x);
    return rp_v3(x, 0, rp_random_range(random, area.low.z, area.high.z));
}

static void strew_foot(const crag_site *site, rp_nature *nature)
{
    const float tries_a_square_metre = 8, most_tries = 3000;
    rp_bounds area = widened(site->bounds, CRAG_NEAR_ROCK);
    rp_vec3 size = rp_sub(area.high, area.low);
    for (int i = 0; i < rp_min(tries_a_square_metre * size.x * size.z, most_tries); i++) {
        rp_vec3 point = random_point(&nature->random, area);
        float from_rock = crag_from_rock(site, point);
        for (const struct strewing *it = STREWINGS; it < STREWINGS + RP_COUNT(STREWINGS); it++) {
            if (from_rock > it->nearest && from_rock < it->furthest &&
                -trodden(site, point) > it->off_landing &&
                rp_random_chance(&nature->random, it->density / tries_a_square_metre)) {
                crag_plant_by_rocks(site, nature, it->kind, point, it->size);
                break;
            }
        }
    }
}

static rp_bounds row_of_rocks(const crag_site *site)
{
    rp_vec3 last = rp_scale(site->row_step, site->rock_count - 1);
    return (rp_bounds){rp_add(site->bounds.low, rp_v3(rp_min(last.x, 0), 0, rp_min(last.z, 0))),
                       rp_add(site->bounds.high, rp_v3(rp_max(last.x, 0), 0, rp_max(last.z, 0)))};
}

static float outside(rp_bounds box, rp_vec3 point)
{
    return rp_length2d((rp_vec2){point.x - rp_clamp(point.x, box.low.x, box.high.x),
                                 point.z - rp_clamp(point.z, box.low.z, box.high.z)});
}

/* The far cameras stand back from the route's side, and the start menu's stands on +z. Past the
 * rock, a gap in the woods shows the ridges. */
static bool is_looked_over(const crag_site *site, rp_vec3 point)
{
    rp_bounds row = row_of_rocks(site);
    rp_vec3 from_rocks = rp_flat(rp_sub(point, rp_lerp(row.low, row.high, 0.5f)));
    rp_vec3 back = rp_rotate(site->landing.rotation, rp_v3(0, 0, 1));
    float aside = fabsf(rp_wrap_angle(rp_yaw_of(from_rocks) - rp_yaw_of(back) - RP_PI - VISTA_YAW));
    return rp_distance(point, site->line_up) < 9 ||
           (aside < VISTA_HALF_WIDTH && outside(row, point) < VISTA_LENGTH) ||
           (rp_dot(rp_unit(from_rocks), back) > 0.3f &&
            outside(row, point) < 12 + 1.5f * rp_distance(row.low, row.high));
}

static rp_land_use land_use(const void *context, rp_vec3 point)
{
    const crag_site *site = context;
    rp_land_use use = {.treeless = is_looked_over(site, point)};
    for (int rock = 0; rock < site->rock_count; rock++) {
        rp_vec3 at = rp_add_scaled(point, site->row_step, -rock);
        if (outside(site->bounds, at) < PATH_LENGTH + 2)
            use.barren |= bareness(site, at, crag_from_rock(site, at)) > -0.2f;
    }
    return use;
}

/* The clearing is round and the roaming is not. Groves and boulders fill what is left between. */
static void plant_surroundings(const crag_site *site, rp_nature *nature)
{
    const float depth = 7, spacing = 3.2f; /* m */
    rp_bounds roamed = widened(row_of_rocks(site), CRAG_ROAMING);
    rp_bounds area = widened(roamed, CAMERA_ROOM + depth);
    rp_vec3 size = rp_sub(area.high, area.low);
    for (int i = 0; i < size.x * size.z / (spacing * spacing); i++) {
        rp_vec3 point = random_point(&nature->random, area);
        float beyond = outside(roamed, point), pick = rp_random_range(&nature->random, 0, 1);
        float wooded = crag_noise(site, CRAG_LAYER_MOSS, point.x / 9, point.z / 9);
        if (beyond < 1 || rp_distance(point, site->line_up) < 7)
            continue;
        if (beyond < CAMERA_ROOM || is_looked_over(site, point)) {
            if (pick < 0.5f)
                rp_nature_place(nature, pick < 0.2f ? RP_NATURE_BOULDER : RP_NATURE_SHRUB, point,
                                pick < 0.2f ? 0.55f : 0.9f);
        } else if (wooded > 0) {
            bool is_broadleaf = pick < site->country.broadleaves;
            rp_nature_place(nature, is_broadleaf ? RP_NATURE_BROADLEAF : RP_NATURE_PINE, point,
                            0.6f + 0.5f * wooded);
        } else if (pick < 0.3f) {
            rp_nature_place(nature, RP_NATURE_BOULDER, point, 0.8f + 4 * pick);
        }
    }
}

rp_nature crag_place_ground(const crag_site *site)
{
    rp_bounds roamed = widened(row_of_rocks(site), CRAG_ROAMING);
    rp_vec3 half = rp_scale(rp_sub(roamed.high, roamed.low), 0.5f);
    float half_length = rp_max(half.x - half.z, 0);
    rp_valley_desc valley = {
        .middle = rp_lerp(roamed.low, roamed.high, 0.5f),
        .clear_radius = rp_length2d((rp_vec2){half.x - half_length, half.z}),
        .half_length = half_length,
        .seed = site->seed,
        .palette = site->country.nature,
        .use = land_use,
        .context = site,
    };
    rp_nature nature = rp_scene_place_valley(site->scene, &valley);
    place_earth(site);
    strew_foot(site, &nature);
    plant_surroundings(site, &nature);
    return nature;
}
