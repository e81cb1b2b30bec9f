#include "command/scenery/land.h"

#include "base/text.h"
#include "command/scenery/models.h"
#include "command/scenery/prop.h"
#include "data/assets.h"
#include <meshoptimizer.h>
#include <stdlib.h>

static const float MARGIN = 13;                           /* m of ground round the site, at least */
static const float FINEST_CELL = 0.25f, MOST_CELLS = 512; /* m; along the longer side */
static const float FINE_RANGE = 15, FINE_RANGE_FROM_ABOVE = 32; /* m, on `low` */
static const float FINE_HEIGHTS = 4;     /* a tall prop is fine from so many times its height */
static const float COUNTRY_DROP = 0.04f; /* m below the site's ground, where the two overlap */
static const float TRUNK_CONTACT = 1;    /* m up a tree or a pole that darken the ground under it */

rp_drawable rp_scenery_upload(rp_scene *scene, rp_mesh *mesh, rp_drawable_desc desc)
{
    rp_drawable drawable = {0};
    if (mesh->index_count > 0) {
        uint32_t *remap = rp_alloc(mesh->vertex_count, sizeof *remap);
        size_t count =
            meshopt_generateVertexRemap(remap, mesh->indices, mesh->index_count, mesh->vertices,
                                        mesh->vertex_count, sizeof *mesh->vertices);
        meshopt_remapIndexBuffer(mesh->indices, mesh->indices, mesh->index_count, remap);
        meshopt_remapVertexBuffer(mesh->vertices, mesh->vertices, mesh->vertex_count,
                                  sizeof *mesh->vertices, remap);
        mesh->vertex_count = (int)count;
        free(remap);
        desc.mesh = mesh;
        desc.finish = RP_FINISH_MATT;
        drawable = rp_scene_upload(scene, &desc);
    }
    rp_mesh_free(mesh);
    return drawable;
}

rp_mesh rp_mesh_coarsened(const rp_mesh *mesh, float metres)
{
    rp_mesh twin = {0};
    rp_mesh_append(&twin, mesh, (rp_pose){0}, rp_v3(1, 1, 1));
    if (twin.index_count == 0)
        return twin;
    const float *places = &twin.vertices->position.x;
    float size = meshopt_simplifyScale(places, twin.vertex_count, sizeof *twin.vertices);
    twin.index_count =
        (int)meshopt_simplify(twin.indices, twin.indices, twin.index_count, places,
                              twin.vertex_count, sizeof *twin.vertices, 0, metres / size, 0, NULL);
    return twin;
}

/* On `low` the sun's shadows are painted on the ground, and the renderer casts none of them. */
static rp_shade_map shade_map_for(const rp_scene *scene, const rp_site *site)
{
    rp_vec2 size = {site->size.x + 2 * MARGIN, site->size.y + 2 * MARGIN};
    float cell = rp_max(FINEST_CELL, rp_max(size.x, size.y) / MOST_CELLS),
          tile = RP_TILE_CELLS * cell;
    rp_shade_map map = {.cell = cell,
                        .columns = RP_TILE_CELLS * (int)ceilf(size.x / tile),
                        .rows = RP_TILE_CELLS * (int)ceilf(size.y / tile)};
    map.corner =
        rp_v3(site->middle.x - map.columns * cell / 2, 0, site->middle.y - map.rows * cell / 2);
    if (rp_scene_quality(scene) == RP_QUALITY_LOW)
        map.to_sun = rp_scene_to_sun(scene);
    rp_shade_begin(&map);
    return map;
}

static rp_drawable_desc standing(const rp_site_land *land)
{
    return (rp_drawable_desc){.shadowless = land->shade.to_sun.y > 0};
}

static float contact_height_of(const rp_prop *prop)
{
    rp_prop_kind kind = rp_prop_kind_of(prop);
    bool is_lofty = kind == RP_PROP_TREE || kind == RP_PROP_PINE || kind == RP_PROP_TOWER ||
                    kind == RP_PROP_FLAG;
    return is_lofty ? TRUNK_CONTACT : INFINITY;
}

static void place_stand_in(rp_site_land *land, const rp_prop *prop)
{
    uint32_t seed = land->desc->seed * RP_MAX_PROPS + (uint32_t)(prop - land->desc->site->props);
    rp_instance instance = {.pose = rp_site_pose(prop->at, prop->turn)};
    rp_mesh coarse = rp_stand_in_mesh(prop, land->colors, seed, true);
    rp_mesh fine = rp_stand_in_mesh(prop, land->colors, seed, false);
    rp_shade_cast(&land->shade, &fine, &instance, contact_height_of(prop));
    rp_drawable_desc desc = standing(land);
    desc.far = rp_scenery_upload(land->scene, &coarse, desc);
    float range = rp_max(land->desc->is_seen_from_above ? FINE_RANGE_FROM_ABOVE : FINE_RANGE,
                         FINE_HEIGHTS * rp_prop_size(prop).y);
    desc.range = range * rp_scene_range_scale(land->scene);
    rp_scene_place(land->scene, rp_scenery_upload(land->scene, &fine, desc), &instance);
}

/* `shape` is the model's size in its file. */
static void place_model(rp_site_land *land, const rp_prop *prop, const rp_prop_model *model,
                        rp_vec3 shape, rp_drawable drawable)
{
    rp_prop_run run = rp_prop_run_of(prop, shape);
    rp_pose pose = rp_site_pose(prop->at, prop->turn);
    for (int i = 0; i < run.count; i++) {
        rp_instance instance = {
            {rp_pose_apply(pose, rp_scale(run.step, i - (run.count - 1) / 2.0f)),
             rp_quat_mul(pose.rotation, rp_quat_yaw(run.is_turned ? RP_PI / 2 : 0))},
            .scale = {run.size.x / model->size.x, run.size.y / model->size.y,
                      run.size.z / model->size.z}};
        rp_scene_place(land->scene, drawable, &instance);
        rp_shade_cast(&land->shade, &model->merged.mesh, &instance, contact_height_of(prop));
    }
}

/* All the props of one name. A model that cannot be read is struck from the report. */
static void place_props(rp_site_land *land, rp_scenery_use *use)
{
    const rp_site *site = land->desc->site;
    rp_arena arena = {0};
    rp_prop_model model = {0};
    if (use->path[0] && !rp_prop_model_build(use->path, &model, &arena))
        use->path[0] = '\0';
    rp_vec3 shape = model.size;
    rp_drawable drawable = {0};
    for (const rp_prop *prop = site->props; prop < site->props + site->prop_count; prop++) {
        if (!rp_same_name(prop->name, use->name))
            continue;
        if (use->path[0] && !drawable.id)
            drawable = rp_prop_model_upload_at(land->scene, &model,
                                               rp_prop_run_of(prop, shape).size, standing(land));
        if (drawable.id)
            place_model(land, prop, &model, shape, drawable);
        else
            place_stand_in(land, prop);
    }
    rp_arena_free(&arena);
    if (rp_assets_are_listed())
        rp_log("scenery: %d of %s: %s", use->count, rp_quoted(use->name).text,
               drawable.id ? use->path : "a stand-in");
}

static void place_block(rp_site_land *land, const rp_block *block)
{
    rp_instance instance = {.pose = rp_site_pose(block->at, block->turn)};
    rp_mesh mesh = rp_block_mesh(block);
    rp_shade_cast(&land->shade, &mesh, &instance, INFINITY);
    rp_scene_place(land->scene, rp_scenery_upload(land->scene, &mesh, standing(land)), &instance);
}

/* The woods have glades, and on `low` more of them. */
static rp_land_use use_of_country(const void *context, rp_vec3 point)
{
    const float glade_size = 20; /* m */
    const rp_site_land *land = context;
    float openness = rp_noise(land->desc->seed, point.x / glade_size, point.z / glade_size);
    bool is_glade = openness > (rp_scene_quality(land->scene) == RP_QUALITY_LOW ? -0.2f : 0.4f);
    return (rp_land_use){.covered = rp_beyond_land(land, point) < 0, .barren = is_glade};
}

/* A valley's clearing is round and has no trees, so those parts of it that the site leaves get
 * some. */
static void plant_clearing(const rp_site_land *land, const rp_valley_desc *valley,
                           rp_nature *nature)
{
    const float density = 0.011f, pine_share = 0.65f; /* for each m² */
    rp_vec2 half = {valley->clear_radius + valley->half_length, valley->clear_radius};
    for (int i = 0; i < 4 * half.x * half.y * density; i++) {
        float x = rp_random_range(&nature->random, -half.x, half.x);
        float z = rp_random_range(&nature->random, -half.y, half.y);
        rp_vec3 point = rp_add(valley->middle, rp_v3(x, 0, z));
        bool is_level =
            rp_length2d((rp_vec2){rp_max(fabsf(x) - valley->half_length, 0), z}) < half.y;
        if (is_level && rp_beyond_site(land->desc->site, point) > MARGIN &&
            !use_of_country(land, point).barren)
            rp_nature_place(nature,
                            rp_random_chance(&nature->random, pine_share) ? RP_NATURE_PINE
                                                                          : RP_NATURE_BROADLEAF,
                            point, 1);
    }
}

static rp_nature place_country(const rp_site_land *land)
{
    const rp_scenery_desc *desc = land->desc;
    const rp_shade_map *map = &land->shade;
    rp_valley_desc valley = {
        .middle = {desc->site->middle.x, -COUNTRY_DROP, desc->site->middle.y},
        .clear_radius = rp_length2d((rp_vec2){map->columns, map->rows}) * map->cell / 2,
        .seed = desc->seed,
        .palette = desc->palette,
        .use = use_of_country,
        .context = land,
    };
    rp_nature nature = rp_scene_place_valley(land->scene, &valley);
    plant_clearing(land, &valley, &nature);
    return nature;
}

rp_nature rp_scene_place_site(rp_scene *scene, const rp_scenery_desc *desc,
                              rp_scenery_report *report)
{
    const rp_site *site = desc->site;
    rp_site_land land = {scene, desc, rp_nature_colors_of(desc->palette),
                         shade_map_for(scene, site)};
    rp_scenery_report *uses = report ? report : rp_alloc(1, sizeof *uses);
    rp_find_prop_models(site, desc->game_id, uses);
    for (int i = 0; i < uses->use_count; i++)
        place_props(&land, &uses->uses[i]);
    if (!report)
        free(uses);
    for (int i = 0; i < site->block_count; i++)
        place_block(&land, &site->blocks[i]);
    rp_place_wilds(&land);
    rp_shade_finish(&land.shade);
    rp_place_ground(&land);
    rp_place_ground_cover(&land);
    rp_nature nature = place_country(&land);
    rp_shade_free(&land.shade);
    return nature;
}
