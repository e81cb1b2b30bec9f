#include "rumpus/nature.h"

#include "render/nature_shapes.h"

enum { DETAIL_COUNT = RP_DETAIL_LEAST + 1 };

static const float STEEPEST_GROUND = 0.62f; /* the least height of its unit normal */

/* Metres to which each detail is drawn on `low`. A detail with no range is left out. */
static const struct {
    float ranges[DETAIL_COUNT];
    bool shadowless;
} KINDS[RP_NATURE_KIND_COUNT] = {
    [RP_NATURE_PINE] = {.ranges = {32, 95, 900}},
    [RP_NATURE_BROADLEAF] = {.ranges = {32, 95, 900}},
    [RP_NATURE_SHRUB] = {.ranges = {12, 30, 69}},
    [RP_NATURE_CRAG] = {.ranges = {600}},
    [RP_NATURE_BOULDER] = {.ranges = {35, 200}},
    [RP_NATURE_STONES] = {.ranges = {11, 24}},
    [RP_NATURE_TUFT] = {.ranges = {10, 22}},
    [RP_NATURE_GRASS] = {.ranges = {10, 22}, .shadowless = true},
    [RP_NATURE_FLOWERS] = {.ranges = {9, 22}, .shadowless = true},
};

static rp_drawable upload_twins(rp_scene *scene, rp_nature_shape shape)
{
    rp_drawable twin = {0};
    for (int detail = RP_DETAIL_LEAST; detail >= RP_DETAIL_FINE; detail--) {
        float range = KINDS[shape.kind].ranges[detail] * rp_scene_range_scale(scene);
        if (range == 0)
            continue;
        shape.detail = detail;
        rp_mesh mesh = rp_nature_mesh(&shape);
        twin =
            rp_scene_upload(scene, &(rp_drawable_desc){.mesh = &mesh,
                                                       .own_normals = true,
                                                       .shadowless = KINDS[shape.kind].shadowless,
                                                       .range = range,
                                                       .far = twin});
        rp_mesh_free(&mesh);
    }
    return twin;
}

rp_nature rp_nature_upload(rp_scene *scene, rp_nature_palette palette, uint32_t seed)
{
    rp_nature nature = {.scene = scene, .random = rp_random_seeded(seed, UINT32_MAX)};
    rp_nature_shape shape = {.seed = seed, .colors = rp_nature_colors_of(palette)};
    for (shape.kind = 0; shape.kind < RP_NATURE_KIND_COUNT; shape.kind++)
        for (shape.variant = 0; shape.variant < RP_NATURE_VARIANTS; shape.variant++)
            nature.drawables[shape.kind][shape.variant] = upload_twins(scene, shape);
    return nature;
}

void rp_nature_place(rp_nature *nature, rp_nature_kind kind, rp_vec3 point, float size)
{
    rp_random *random = &nature->random;
    int variant = rp_random_below(random, RP_NATURE_VARIANTS);
    float yaw = rp_random_range(random, 0, 2 * RP_PI);
    float width = size * rp_random_range(random, 0.7f, 1.25f);
    float height = width * rp_random_range(random, 0.85f, 1.2f);
    float light = rp_random_range(random, 0.85f, 1.15f);
    bool leafy = kind == RP_NATURE_PINE || kind == RP_NATURE_BROADLEAF || kind == RP_NATURE_SHRUB;
    float warmth = rp_random_range(random, -1, 1) * (leafy ? 0.2f : 0.04f);
    rp_scene_place(nature->scene, nature->drawables[kind][variant],
                   &(rp_instance){.pose = {point, rp_quat_yaw(yaw)},
                                  .scale = {width, height, width},
                                  .tint = {light * (1 + warmth), light, light * (1 - warmth)}});
}

static float share_at(const rp_scatter_desc *desc, rp_vec3 point)
{
    float share = desc->share ? desc->share(desc->context, desc->kind, point) : 1;
    if (desc->clump_size <= 0 || share <= 0)
        return share;
    float noise = rp_noise(desc->kind, point.x / desc->clump_size, point.z / desc->clump_size);
    return share * rp_smoothstep(-0.15f, 0.35f, noise);
}

static void scatter_on_triangle(rp_nature *nature, const rp_scatter_desc *desc, rp_vec3 a,
                                rp_vec3 b, rp_vec3 c)
{
    rp_vec3 to_b = rp_sub(b, a), to_c = rp_sub(c, a), normal = rp_cross(to_b, to_c);
    if (normal.y <= STEEPEST_GROUND * rp_length(normal))
        return;
    float expected = desc->density * normal.y / 2;
    int tries = (int)(expected + rp_random_range(&nature->random, 0, 1));
    for (int i = 0; i < tries; i++) {
        float u = rp_random_range(&nature->random, 0, 1);
        float v = rp_random_range(&nature->random, 0, 1);
        bool folded = u + v > 1;
        rp_vec3 point =
            rp_add_scaled(rp_add_scaled(a, to_b, folded ? 1 - u : u), to_c, folded ? 1 - v : v);
        if (rp_random_chance(&nature->random, share_at(desc, point)))
            rp_nature_place(nature, desc->kind, point, desc->size > 0 ? desc->size : 1);
    }
}

void rp_nature_scatter(rp_nature *nature, const rp_scatter_desc *desc)
{
    const rp_vertex *vertices = desc->ground->vertices;
    for (int i = 0; i + 2 < desc->ground->index_count; i += 3) {
        const uint32_t *corners = &desc->ground->indices[i];
        scatter_on_triangle(nature, desc, vertices[corners[0]].position,
                            vertices[corners[1]].position, vertices[corners[2]].position);
    }
}
