/* What is strewn over the ground: tufts, flowers, pebbles and flagstones, and the wild growth that
 * shows where the site ends. */
#include "command/scenery/land.h"

#include "base/text.h"
#include "rumpus/memory.h"

enum { STREAM_COVER = 1, STREAM_WILDS, STREAM_FLAGSTONES };
enum { WILD_VARIANTS = 3, MOST_FLAGSTONES = 1500 };

static const float PLOT = 8;               /* m along a piece of cover */
static const float TRIES[] = {2.6f, 4, 6}; /* for each m², by quality */
static const float VERGE = 0.35f;          /* m of tufts beside a patch */
static const float NEAR_RANGE = 4, FAR_RANGE = 12, RANGE_FROM_ABOVE = 30; /* m, on `low` */
static const float FLAGSTONE = 0.66f, FLAGSTONE_HEIGHT = 0.008f;          /* m */
static const float ELBOW_ROOM = 1; /* m between a wild plant and a prop */
static const uint32_t MEADOW_PETALS[] = {0xfffaf0, 0xffd84a, 0xc39af0};

/* Bands round the site. Nothing tall is so near as to get in a camera's way. */
static const struct wild {
    const char *name;
    float from, to;    /* m beyond the site, to its middle */
    float density;     /* for each m² */
    float least, most; /* times its usual size */
    float fine_range;  /* m, on `low` */
} WILDS[] = {
    {"bush", 1.3f, 2.6f, 0.2f, 0.9f, 1.7f, 16}, {"rock", 1.2f, 2.4f, 0.07f, 0.35f, 0.85f, 16},
    {"bush", 3, 10, 0.014f, 1.1f, 2.1f, 16},    {"tree", 6.5f, 11, 0.013f, 0.75f, 1.2f, 24},
    {"pine", 6, 11, 0.017f, 0.7f, 1.2f, 24},
};

static rp_vec3 any_point(rp_random *random, rp_vec3 corner, rp_vec2 size)
{
    float x = rp_random_range(random, 0, size.x);
    return rp_add(corner, rp_v3(x, 0, rp_random_range(random, 0, size.y)));
}

static bool is_near_box(rp_vec3 point, rp_pose pose, rp_vec3 size, float margin)
{
    rp_vec3 at = rp_rotate(rp_quat_inverse(pose.rotation), rp_sub(point, pose.position));
    return fabsf(at.x) < size.x / 2 + margin && fabsf(at.z) < size.z / 2 + margin;
}

/* Props may stand beyond the site too, and paths may lead out of it. */
static bool is_taken(const rp_site_land *land, rp_vec3 point, float radius)
{
    const rp_site *site = land->desc->site;
    for (const rp_prop *prop = site->props; prop < site->props + site->prop_count; prop++)
        if (is_near_box(point, rp_site_pose(prop->at, prop->turn), rp_prop_size(prop),
                        radius + ELBOW_ROOM))
            return true;
    for (const rp_block *block = site->blocks; block < site->blocks + site->block_count; block++)
        if (is_near_box(point, rp_site_pose(block->at, block->turn), block->size, radius))
            return true;
    return rp_beyond_site(site, point) < radius;
}

static void place_wild(rp_site_land *land, const struct wild *wild, uint32_t seed)
{
    const rp_site *site = land->desc->site;
    rp_prop prop = {0};
    rp_text_copy(prop.name, sizeof prop.name, wild->name);
    rp_drawable_desc desc = {.shadowless = land->shade.to_sun.y > 0};
    rp_mesh outline = rp_stand_in_mesh(&prop, land->colors, seed, true);
    rp_mesh coarse = rp_stand_in_mesh(&prop, land->colors, seed, true);
    rp_mesh fine = rp_stand_in_mesh(&prop, land->colors, seed, false);
    desc.far = rp_scenery_upload(land->scene, &coarse, desc);
    desc.range = wild->fine_range * rp_scene_range_scale(land->scene);
    rp_drawable drawable = rp_scenery_upload(land->scene, &fine, desc);

    rp_random random = rp_random_seeded(seed, STREAM_WILDS);
    rp_vec2 area = {site->size.x + 2 * wild->to, site->size.y + 2 * wild->to};
    rp_vec3 corner = {site->middle.x - area.x / 2, 0, site->middle.y - area.y / 2};
    float radius = rp_prop_size(&prop).x / 2;
    for (int i = 0; i < area.x * area.y * wild->density / WILD_VARIANTS; i++) {
        rp_vec3 point = any_point(&random, corner, area);
        float beyond = rp_beyond_site(site, point),
              size = rp_random_range(&random, wild->least, wild->most);
        if (beyond < wild->from || beyond > wild->to || is_taken(land, point, 0.8f * size * radius))
            continue;
        float yaw = rp_random_range(&random, 0, 2 * RP_PI),
              tall = rp_random_range(&random, 0.85f, 1.15f);
        float light = rp_random_range(&random, 0.85f, 1.1f);
        rp_instance instance = {
            {point, rp_quat_yaw(yaw)}, {size, size * tall, size}, {light, light, light}};
        rp_scene_place(land->scene, drawable, &instance);
        rp_shade_cast(&land->shade, &outline, &instance, 1);
    }
    rp_mesh_free(&outline);
}

void rp_place_wilds(rp_site_land *land)
{
    rp_random seeds = rp_random_seeded(land->desc->seed, STREAM_WILDS);
    for (int i = 0; i < RP_COUNT(WILDS) * WILD_VARIANTS; i++)
        place_wild(land, &WILDS[i / WILD_VARIANTS], rp_random_bits(&seeds));
}

static void add_pebble(const rp_site_land *land, rp_workbench *bench, rp_vec3 point, float size)
{
    const rp_vec2 profile[] = {{size, 0}, {0.65f * size, 0.55f * size}, {0, 0.7f * size}};
    const rp_vec2 cone[] = {profile[0], profile[2]};
    rp_color color = rp_bench_varied(
        bench, rp_color_mix(land->colors.rock, land->colors.dry_grass, 0.2f), 0.25f);
    bench->frame = (rp_pose){point, rp_quat_yaw(point.x * point.z)};
    rp_part_lathe(bench, rp_v3(0, 0, 0), bench->is_coarse ? cone : profile,
                  bench->is_coarse ? RP_COUNT(cone) : RP_COUNT(profile), 5,
                  rp_shaded(&land->shade, point, color));
    bench->frame = (rp_pose){0};
}

/* Each colour keeps to its own part of the meadow. */
static void add_flowers(const rp_site_land *land, rp_workbench *bench, rp_vec3 point, float size,
                        rp_color grass)
{
    const int blooms = 3;
    float drift = rp_noise(land->desc->seed, point.x / 7, point.z / 7);
    rp_color petals = rp_hex(MEADOW_PETALS[(drift > 0) + (drift > 0.45f)]);
    for (int i = 0; i < blooms; i++) {
        rp_vec3 heart = rp_add_scaled(rp_v3(0, 0.19f - 0.04f * i, 0),
                                      rp_heading(2.4f * i + point.x), 0.05f + 0.06f * i);
        rp_part_bloom(bench, rp_add_scaled(point, heart, size), 0.048f * size,
                      rp_shaded(&land->shade, point, petals));
    }
    rp_part_tuft(bench, point, 0.2f * size, bench->is_coarse ? 0 : 4, grass);
}

/* A mower leaves only sprigs and daisies, which are seen from close by. */
static void strew_lawn(const rp_site_land *land, rp_workbench *bench, rp_vec3 point, float luck,
                       rp_color grass)
{
    bool has_daisies = rp_layer_gap(land, RP_LAYER_CLOVER, point) < 0.15f;
    if (luck < (has_daisies ? 0.2f : 0.012f))
        rp_part_bloom(bench, rp_v3(point.x, 0.04f, point.z), 0.034f + 0.06f * luck,
                      rp_shaded(&land->shade, point, rp_hex(MEADOW_PETALS[luck < 0.006f])));
    else if (!bench->is_coarse && luck < 0.62f)
        rp_part_tuft(bench, point, 0.07f + 0.1f * luck, 4, grass);
}

/* Grass is thickest where no mower or foot gets: against things, by paths, and in the rough. */
static float tuft_chance(const rp_site_land *land, int layer, rp_vec3 point)
{
    if (layer == RP_LAYER_ROUGH)
        return rp_mix(0.4f, 0.03f, rp_smoothstep(1, 3, rp_beyond_site(land->desc->site, point)));
    for (int over = RP_LAYER_PATCHES; over < rp_layer_count(land); over++)
        if (rp_layer_gap(land, over, point) < VERGE)
            return 0.6f;
    return layer == RP_LAYER_HAY ? 0.26f : 0.06f;
}

static void strew(const rp_site_land *land, rp_workbench *bench, rp_vec3 point)
{
    float luck = rp_bench_between(bench, 0, 1), contact = rp_shade_contact(&land->shade, point);
    float size = rp_bench_between(bench, 0.7f, 1.3f) * (land->desc->is_seen_from_above ? 1.5f : 1);
    if (contact > 0.6f)
        return;
    int layer = rp_layer_at(land, point), blades = bench->is_coarse ? 3 : 5;
    const rp_patch *patch = rp_layer_patch(land, layer);
    if (patch && patch->kind != RP_PATCH_LAWN) {
        if (patch->kind != RP_PATCH_PAVING && luck < 0.08f)
            add_pebble(land, bench, point, size * (0.03f + 0.7f * luck));
        return;
    }
    rp_color grass = rp_layer_color(land, layer, point);
    bool is_hemmed_in = contact > 0.2f && layer != RP_LAYER_ROUGH;
    if (patch && !is_hemmed_in)
        strew_lawn(land, bench, point, luck, grass);
    else if (is_hemmed_in || luck < tuft_chance(land, layer, point))
        rp_part_tuft(bench, point, (layer == RP_LAYER_ROUGH ? 0.4f : 0.24f) * size, blades,
                     rp_color_scale(grass, is_hemmed_in ? 1.2f : 1));
    else if (luck > 0.996f)
        add_pebble(land, bench, point, 0.12f * size);
    else if (luck > (layer == RP_LAYER_CLOVER ? 0.86f : 0.99f))
        add_flowers(land, bench, point, size, grass);
}

/* Each try has its own random numbers, so that both twins have the same things in them. */
static rp_drawable upload_plot(const rp_site_land *land, rp_vec3 corner, uint32_t seed,
                               bool is_coarse, rp_drawable_desc desc)
{
    rp_workbench bench = {.is_coarse = is_coarse};
    float tries = TRIES[rp_scene_quality(land->scene)] * PLOT * PLOT;
    for (int i = 0; i < tries; i++) {
        bench.random = rp_random_seeded(seed, i);
        rp_vec3 point = any_point(&bench.random, corner, (rp_vec2){PLOT, PLOT});
        strew(land, &bench, point);
    }
    desc.shadowless = true;
    desc.range *= rp_scene_range_scale(land->scene);
    return rp_scenery_upload(land->scene, &bench.mesh, desc);
}

/* Its corners are drawn in to the patch's edge. One that lies mostly outside is left out. */
static void add_flagstone(const rp_site_land *land, rp_workbench *bench, int layer, rp_pose middle,
                          float size)
{
    const float joint = 0.03f, verge = 0.06f;
    if (rp_layer_at(land, middle.position) != layer)
        return;
    rp_color stone =
        rp_color_mix(rp_hex(0xc9c2a8), rp_hex(0xcfba90), rp_bench_between(bench, 0, 1));
    stone = rp_bench_varied(bench, stone, 0.1f);
    uint32_t corners[4];
    for (int i = 0; i < 4; i++) {
        float reach = size / 2 - joint * rp_bench_between(bench, 0.6f, 1.6f);
        rp_vec3 at =
            rp_pose_apply(middle, rp_v3(i < 2 ? reach : -reach, 0, i % 3 ? -reach : reach));
        float over = rp_layer_gap(land, layer, at) + verge;
        at = rp_lerp(at, middle.position, rp_clamp(over / size, 0, 0.5f));
        at.y = FLAGSTONE_HEIGHT;
        corners[i] = rp_mesh_vertex(&bench->mesh,
                                    (rp_vertex){at, {0, 1, 0}, rp_shaded(&land->shade, at, stone)});
    }
    rp_mesh_quad(&bench->mesh, corners[0], corners[1], corners[2], corners[3]);
}

/* In courses across the patch. A vast one has larger stones. */
static void place_flagstones(const rp_site_land *land, int layer)
{
    const rp_patch *patch = rp_layer_patch(land, layer);
    rp_pose frame = rp_patch_frame(patch);
    float length = rp_distance(frame.position, rp_v3(patch->to.x, 0, patch->to.y)) + patch->width;
    float wanted = rp_max(FLAGSTONE, sqrtf(length * patch->width / MOST_FLAGSTONES));
    int across = rp_pieces_in(patch->width, wanted, MOST_FLAGSTONES);
    float size = patch->width / across;
    rp_workbench bench = {.random = rp_random_seeded(land->desc->seed + layer, STREAM_FLAGSTONES)};
    for (int row = 0; row < across; row++)
        for (int i = 0; i * size < length; i++) {
            rp_vec3 at = {(i + 0.5f * (row % 2)) * size - patch->width / 2, 0,
                          (row + 0.5f) * size - patch->width / 2};
            add_flagstone(land, &bench, layer, (rp_pose){rp_pose_apply(frame, at), frame.rotation},
                          size);
        }
    rp_drawable stones =
        rp_scenery_upload(land->scene, &bench.mesh, (rp_drawable_desc){.shadowless = true});
    if (stones.id)
        rp_scene_place(land->scene, stones, &(rp_instance){0});
}

void rp_place_ground_cover(const rp_site_land *land)
{
    const rp_shade_map *map = &land->shade;
    bool is_from_above = land->desc->is_seen_from_above;
    rp_random seeds = rp_random_seeded(land->desc->seed, STREAM_COVER);
    for (int row = 0; row * PLOT < map->rows * map->cell; row++)
        for (int column = 0; column * PLOT < map->columns * map->cell; column++) {
            rp_vec3 corner = rp_add_scaled(map->corner, rp_v3(column, 0, row), PLOT);
            uint32_t seed = rp_random_bits(&seeds);
            rp_drawable cover = upload_plot(
                land, corner, seed, true,
                (rp_drawable_desc){.range = is_from_above ? RANGE_FROM_ABOVE : FAR_RANGE});
            if (cover.id && !is_from_above)
                cover = upload_plot(land, corner, seed, false,
                                    (rp_drawable_desc){.range = NEAR_RANGE, .far = cover});
            if (cover.id)
                rp_scene_place(land->scene, cover, &(rp_instance){0});
        }
    for (int layer = RP_LAYER_PATCHES; layer < rp_layer_count(land); layer++)
        if (rp_layer_patch(land, layer)->kind == RP_PATCH_PAVING)
            place_flagstones(land, layer);
}
