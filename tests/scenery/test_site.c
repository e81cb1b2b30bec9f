/* Stand-ins, the ground, and models by name. Nothing here is drawn. */
#include "base/text.h"
#include "command/scenery/land.h"
#include "command/scenery/models.h"
#include "command/scenery/prop.h"
#include "data/assets.h"
#include "render/renderer.h"
#include "support/scratch.h"
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char *const NAMES[RP_PROP_KIND_COUNT] = {
    "crate", "barrier", "sandbags", "barrel", "container", "wall", "fence",
    "hedge", "tree",    "pine",     "bush",   "flowers",   "rock", "house",
    "shed",  "kennel",  "tent",     "tower",  "bench",     "lamp", "flag"};

static const char GREEN_PYRAMID[] =
    "v 10 5 0 0 1 0\nv 30 5 0 0 1 0\nv 20 5 8 0 1 0\nv 20 9 4 0 1 0\n"
    "f 1 2 3\nf 1 4 2\nf 2 4 3\nf 3 4 1\n";

static rp_prop prop_of(const char *name, rp_vec3 size)
{
    rp_prop prop = {.size = size};
    rp_text_copy(prop.name, sizeof prop.name, name);
    return prop;
}

static rp_mesh stand_in(const rp_prop *prop, uint32_t seed, bool is_coarse)
{
    return rp_stand_in_mesh(prop, rp_nature_colors_of((rp_nature_palette){0}), seed, is_coarse);
}

/* The furthest that it reaches each way, among its vertices below a height. */
static rp_vec3 reach_of(const rp_mesh *mesh, float below)
{
    rp_vec3 reach = {0};
    for (int i = 0; i < mesh->vertex_count; i++) {
        rp_vertex at = mesh->vertices[i];
        assert_true(isfinite(rp_length(at.position) + rp_length(at.normal) + at.color.r));
        if (at.position.y < below)
            reach = rp_v3(rp_max(reach.x, fabsf(at.position.x)), rp_max(reach.y, at.position.y),
                          rp_max(reach.z, fabsf(at.position.z)));
    }
    return reach;
}

TEST(every_stand_in_keeps_within_any_size_and_fills_its_usual_one)
{
    static const rp_vec3 SIZES[] = {
        {0, 0, 0},       {30, 0, 0},         {0, 0, 30},      {0.05f, 0.05f, 0.05f},
        {200, 200, 200}, {200, 0.05f, 0.3f}, {0.1f, 40, 0.1f}};
    for (int kind = 0; kind < RP_PROP_KIND_COUNT; kind++)
        for (int i = 0; i < 2 * RP_COUNT(SIZES); i++) {
            rp_prop prop = prop_of(NAMES[kind], SIZES[i / 2]);
            assert_int_equal(rp_prop_kind_of(&prop), kind);
            rp_mesh mesh = stand_in(&prop, i, i % 2);
            rp_vec3 reach = reach_of(&mesh, INFINITY), size = rp_prop_size(&prop);
            double least = i < 2 ? 0.7 : 0, most = 1.001;
            assert_in_range(mesh.index_count / 3, 8, 12000);
            assert_between(2 * reach.x / size.x, least, most);
            assert_between(reach.y / size.y, least, most);
            assert_between(2 * reach.z / size.z, least, most);
            rp_mesh_free(&mesh);
        }
}

TEST(at_the_height_of_a_walker_a_tree_or_a_pole_is_no_wider_than_its_collider)
{
    static const char *const LOFTY[] = {"tree", "pine", "lamp", "flag"};
    rp_site *site = rp_alloc(1, sizeof *site);
    site->size = (rp_vec2){6, 6};
    for (int i = 0; i < RP_COUNT(LOFTY); i++)
        site->props[site->prop_count++] = prop_of(LOFTY[i], rp_v3(0, 0, 0));
    rp_arena arena = {0};
    int count;
    const rp_solid *solids = rp_grounds_solids(rp_grounds_build(site, 0.3f, &arena), &count);
    assert_int_equal(count, RP_COUNT(LOFTY));
    for (int i = 0; i < count; i++) {
        rp_mesh mesh = stand_in(&site->props[solids[i].prop], 1, false);
        rp_vec3 reach = reach_of(&mesh, 1.7f);
        assert_between(2 * rp_max(reach.x, reach.z), 0.05, solids[i].size.x + 0.001);
        rp_mesh_free(&mesh);
    }
    rp_arena_free(&arena);
    free(site);
}

TEST(a_longer_fence_has_more_pickets_and_a_seed_has_its_own_rock)
{
    rp_prop fences[] = {prop_of("fence", rp_v3(3, 0, 0)), prop_of("fence", rp_v3(30, 0, 0))};
    rp_prop rock = prop_of("rock", rp_v3(0, 0, 0));
    rp_mesh meshes[] = {stand_in(&fences[0], 1, false), stand_in(&fences[1], 1, false),
                        stand_in(&rock, 1, false), stand_in(&rock, 1, false),
                        stand_in(&rock, 2, false)};
    assert_between((double)meshes[1].index_count / meshes[0].index_count, 6, 12);
    assert_memory_equal(meshes[2].vertices, meshes[3].vertices, 30 * sizeof(rp_vertex));
    assert_memory_not_equal(meshes[2].vertices, meshes[4].vertices, 30 * sizeof(rp_vertex));
    for (int i = 0; i < RP_COUNT(meshes); i++)
        rp_mesh_free(&meshes[i]);
}

static float light_at(const rp_shade_map *map, float x, float z)
{
    return rp_shaded(map, rp_v3(x, 0, z), (rp_color){1, 1, 1}).r;
}

TEST(a_block_darkens_the_ground_at_its_foot_and_away_from_the_sun)
{
    rp_shade_map map = {{-8, 0, -8}, 0.25f, 64, 64, .to_sun = rp_unit(rp_v3(1, 1, 0))};
    rp_mesh block = rp_block_mesh(&(rp_block){.size = {2, 3, 2}});
    rp_shade_begin(&map);
    rp_shade_cast(&map, &block, &(rp_instance){0}, INFINITY);
    rp_shade_finish(&map);
    assert_between(light_at(&map, 1.25f, 0), 0.6, 0.85);
    assert_near(light_at(&map, 3, 0), 1, 0.001);
    assert_between(light_at(&map, -3, 0), 0.3, 0.5);
    assert_near(light_at(&map, -5, 0), 1, 0.001);
    rp_shade_free(&map);
    rp_mesh_free(&block);
}

TEST(a_later_patch_lies_over_an_earlier_one_and_rough_grass_lies_beyond_the_site)
{
    rp_site *site = rp_alloc(1, sizeof *site);
    site->size = (rp_vec2){30, 30};
    site->patches[site->patch_count++] = (rp_patch){RP_PATCH_LAWN, {-8, 0}, {8, 0}, 6};
    site->patches[site->patch_count++] = (rp_patch){RP_PATCH_DIRT, {0, -8}, {0, 8}, 2};
    rp_site_land land = {.desc = &(rp_scenery_desc){.site = site, .seed = 3}};
    assert_int_equal(rp_layer_at(&land, rp_v3(6, 0, 0)), RP_LAYER_PATCHES);
    assert_int_equal(rp_layer_at(&land, rp_v3(0, 0, 0)), RP_LAYER_PATCHES + 1);
    for (int z = -14; z <= 14; z++) {
        assert_true(rp_layer_at(&land, rp_v3(14.9f, 0, z)) < RP_LAYER_ROUGH);
        assert_int_equal(rp_layer_at(&land, rp_v3(15.7f, 0, z)), RP_LAYER_ROUGH);
    }
    free(site);
}

SCRATCH_TEST(a_model_is_fitted_to_a_metre_and_keeps_its_colours)
{
    rp_prop_model model;
    assert_true(
        rp_prop_model_build(scratch_write(home, "a.obj", GREEN_PYRAMID), &model, &home->arena));
    const rp_mesh *mesh = &model.merged.mesh;
    rp_scene *scene = rp_scene_create(NULL, &(rp_mood){.sun.elevation = 40});
    rp_prop_model_upload_at(scene, &model, rp_v3(1, 1, 1), (rp_drawable_desc){0});
    assert_int_equal(mesh->index_count, 12);
    assert_near(rp_distance(reach_of(mesh, INFINITY), rp_v3(0.5f, 1, 0.5f)), 0, 1e-4);
    assert_true(mesh->vertices[0].color.g > 0.9f && mesh->vertices[0].color.r < 0.1f);
    rp_scene_destroy(scene);
}

TEST(a_long_fence_is_a_row_of_its_model_and_a_long_crate_is_one)
{
    rp_prop fence = prop_of("fence", rp_v3(0.2f, 1, 12)), crate = prop_of("crate", rp_v3(12, 1, 1));
    rp_prop_run run = rp_prop_run_of(&fence, rp_v3(200, 100, 10));
    assert_int_equal(run.count, 6);
    assert_true(run.is_turned);
    assert_near(rp_distance(run.size, rp_v3(2, 1, 0.2f)) + rp_distance(run.step, rp_v3(0, 0, 2)), 0,
                1e-5);
    run = rp_prop_run_of(&crate, rp_v3(1, 1, 1));
    assert_true(run.count == 1 && !run.is_turned);
}

/* Returns what was logged. */
static const char *dress(scratch *home, const char *assets, rp_scenery_report *report)
{
    static const char *const PROPS[] = {"Old_Crate", "statue", "OLD_CRATE", "rock", "bench"};
    rp_site *site = rp_alloc(1, sizeof *site);
    site->size = (rp_vec2){6, 6};
    for (int i = 0; i < RP_COUNT(PROPS); i++)
        site->props[site->prop_count++] = prop_of(PROPS[i], rp_v3(0, 0, 0));
    for (rp_patch_kind kind = RP_PATCH_DIRT; kind <= RP_PATCH_LAWN; kind++)
        site->patches[site->patch_count++] = (rp_patch){kind, {kind, 0}, {kind, 3.0f * kind}, 1};
    rp_scene *scene = rp_scene_create(NULL, &(rp_mood){.sun.elevation = 40});
    FILE *log = fopen(scratch_path(home, "log"), "w");
    int usual = dup(STDERR_FILENO);
    assert_true(log && usual >= 0);
    dup2(fileno(log), STDERR_FILENO);
    assert_true(rp_assets_configure(scratch_path(home, assets), true, NULL));
    rp_scene_place_site(scene, &(rp_scenery_desc){site, .game_id = "made_up"}, report);
    rp_assets_configure("", false, NULL);
    dup2(usual, STDERR_FILENO);
    close(usual);
    fclose(log);
    rp_scene_destroy(scene);
    free(site);
    return scratch_read(home, "log");
}

SCRATCH_TEST(props_take_the_models_of_their_names_and_a_broken_one_is_named)
{
    const char *crate = scratch_write(home, "pack/deep/down/old_crate.OBJ", GREEN_PYRAMID);
    const char *statue = scratch_write(home, "props/Statue.obj", GREEN_PYRAMID);
    const char *broken = scratch_write(home, "made_up/props/rock.ply", "ply\nformat ascii");
    scratch_write(home, "props/old_crate.obj", GREEN_PYRAMID);
    scratch_write(home, "pack/bench.txt", "not a model");
    assert_int_equal(symlink("..", scratch_path(home, "pack/deep/loop")), 0);
    rp_scenery_report *report = rp_arena_alloc(&home->arena, 1, sizeof *report);
    const char *log = dress(home, "pack", report);
    assert_int_equal(report->use_count, 4);
    assert_int_equal(report->uses[0].count, 2);
    assert_string_equal(report->uses[0].path, crate);
    assert_string_equal(report->uses[1].path, statue);
    assert_string_equal(report->uses[2].path, "");
    assert_string_equal(report->uses[3].path, "");
    assert_contains(log, rp_format(&home->arena, "%s: warning: a stand-in is used: ", broken));
    assert_contains(log, "1 of \"bench\": a stand-in");
    assert_null(strstr(log, "looked at"));
}

TEST(a_coarsened_ribbon_has_fewer_triangles_and_all_of_its_vertices)
{
    rp_mesh fine = {0};
    for (int i = 0; i <= 200; i++) {
        rp_vec3 foot = rp_heading(RP_PI * i / 200);
        uint32_t low = rp_mesh_vertex(&fine, (rp_vertex){.position = foot});
        rp_mesh_vertex(&fine, (rp_vertex){.position = {foot.x, 1, foot.z}});
        if (i > 0)
            rp_mesh_quad(&fine, low - 2, low, low + 1, low - 1);
    }
    rp_mesh coarse = rp_mesh_coarsened(&fine, 0.02f), empty = rp_mesh_coarsened(&(rp_mesh){0}, 1);
    assert_int_equal(coarse.vertex_count, fine.vertex_count);
    assert_in_range(coarse.index_count, 3 * 8, fine.index_count / 2);
    assert_int_equal(empty.index_count, 0);
    rp_mesh_free(&fine);
    rp_mesh_free(&coarse);
    rp_mesh_free(&empty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stand_in_keeps_within_any_size_and_fills_its_usual_one),
        cmocka_unit_test(at_the_height_of_a_walker_a_tree_or_a_pole_is_no_wider_than_its_collider),
        cmocka_unit_test(a_longer_fence_has_more_pickets_and_a_seed_has_its_own_rock),
        cmocka_unit_test(a_block_darkens_the_ground_at_its_foot_and_away_from_the_sun),
        cmocka_unit_test(
            a_later_patch_lies_over_an_earlier_one_and_rough_grass_lies_beyond_the_site),
        cmocka_unit_test(a_coarsened_ribbon_has_fewer_triangles_and_all_of_its_vertices),
        cmocka_unit_test(a_long_fence_is_a_row_of_its_model_and_a_long_crate_is_one),
        scratch_test(a_model_is_fitted_to_a_metre_and_keeps_its_colours),
        scratch_test(props_take_the_models_of_their_names_and_a_broken_one_is_named),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
