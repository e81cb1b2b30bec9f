/* Where models are found, and props in each format with their textures. */
#include "command/scenery/prop.h"
#include "data/assets.h"
#include "model/writers.h"
#include "support/scratch.h"

SCRATCH_TEST(each_name_is_listed_once_from_the_first_folder_and_the_best_format)
{
    static const char *const FILES[] = {"pack/CARS/deep/van.FBX",
                                        "pack/loose.obj",
                                        "pack/loose.glb",
                                        "pack/notes.txt",
                                        "made_up/Cars/VAN.obj",
                                        "made_up/Cars/a.obj",
                                        "cars/a.glb",
                                        "cars/b.Gltf",
                                        "props/c.obj"};
    for (int i = 0; i < RP_COUNT(FILES); i++)
        scratch_write(home, FILES[i], "");
    assert_true(rp_assets_configure(scratch_path(home, "pack"), false, NULL));
    rp_assets assets = rp_assets_build("made_up", "cars", &home->arena);
    assert_int_equal(assets.count, 4);
    static const int KEPT[] = {2, 0, 5, 7};
    for (int i = 0; i < RP_COUNT(KEPT); i++) {
        assert_string_equal(assets.items[i].path, scratch_path(home, FILES[KEPT[i]]));
        assert_int_equal(assets.items[i].is_unsorted, i == 0);
    }
    assert_true(rp_assets_configure(scratch_path(home, "pack/CARS/."), false, NULL));
    assert_false(rp_assets_build(NULL, "cars", &home->arena).items[0].is_unsorted);
    assert_false(rp_assets_configure(scratch_path(home, "nowhere"), false, NULL));
}

/* The writers' texture has every red and green, and each corner lies where it has its own colour.
 */
SCRATCH_TEST(a_textured_prop_keeps_its_picture_in_every_format)
{
    static const model_format FORMATS[] = {AS_OBJ, AS_GLTF, AS_GLB, AS_FBX};
    static const uint32_t CORNERS[] = {0x101040, 0xf01040, 0x10f040};
    rp_mesh mesh = {0};
    for (int i = 0; i < 3; i++)
        rp_mesh_vertex(&mesh, (rp_vertex){{i == 1, i == 2, 0}, {0, 0, 1}, rp_hex(CORNERS[i])});
    rp_mesh_triangle(&mesh, 0, 1, 2);
    for (int i = 0; i < RP_COUNT(FORMATS); i++) {
        const char *path = scratch_path(home, model_file_names[FORMATS[i]]);
        write_model(path, &mesh, (model_desc){FORMATS[i], .is_textured = true});
        rp_prop_model model;
        assert_true(rp_prop_model_build(path, &model, &home->arena));
        const rp_merged_model *merged = &model.merged;
        assert_non_null(merged->texture);
        assert_int_equal(rp_hex_of(rp_image_color(merged->texture, (rp_vec2){0})), 0xffffff);
        for (int k = 0; k < 3; k++) {
            uint32_t seen =
                rp_hex_of(rp_image_color(merged->texture, merged->uvs[merged->mesh.indices[k]]));
            rp_vec3 at = merged->mesh.vertices[merged->mesh.indices[k]].position; /* turned round */
            uint32_t expected = CORNERS[at.y > 0.5f ? 2 : at.x < 0];
            assert_near(seen >> 16, expected >> 16, 2);
            assert_near(seen >> 8 & 0xff, expected >> 8 & 0xff, 2);
        }
    }
    rp_mesh_free(&mesh);
}

SCRATCH_TEST(a_fine_faceted_prop_is_simplified_and_keeps_its_shape)
{
    enum { RINGS = 70 };
    rp_vec2 profile[RINGS + 1];
    for (int i = 0; i <= RINGS; i++)
        profile[i] = (rp_vec2){rp_sin(RP_PI * i / RINGS), -rp_cos(RP_PI * i / RINGS)};
    rp_mesh ball = {0};
    rp_mesh_lathe(&ball, (rp_pose){0}, profile, RINGS + 1, RINGS, rp_hex(0x336699));
    rp_model_part part = {.mesh = ball};
    rp_merged_model merged =
        rp_merged_model_build(&(rp_assembly){.parts = &part, .part_count = 1}, &home->arena);
    int count = rp_merged_model_reduce(&merged, merged.mesh.indices, merged.mesh.index_count, 500);
    assert_between(count, 3 * 400, 3 * 650);
    float volume = 0;
    for (const uint32_t *corners = merged.mesh.indices; corners < merged.mesh.indices + count;
         corners += 3)
        volume += rp_dot(ball.vertices[corners[0]].position,
                         rp_cross(ball.vertices[corners[1]].position,
                                  ball.vertices[corners[2]].position)) /
                  6;
    assert_near(volume, 4 * RP_PI / 3, 0.2);
    rp_mesh_free(&ball);
}

SCRATCH_TEST(packs_are_understood_as_they_are_downloaded)
{
    static const char *const FILES[] = {"cars/scene.glb", "cars/GLB format/taxi.glb",
                                        "cars/old_bus/scene.gltf", "cars/red_van/scene.gltf",
                                        "cars/FBX format/taxi.fbx"};
    static const char *const NAMES[] = {"scene", "taxi", "old_bus", "red_van"};
    for (int i = 0; i < RP_COUNT(FILES); i++)
        scratch_write(home, FILES[i], "");
    assert_true(rp_assets_configure("", false, NULL));
    rp_assets assets = rp_assets_build(NULL, "cars", &home->arena);
    assert_int_equal(assets.count, RP_COUNT(NAMES));
    for (int i = 0; i < RP_COUNT(NAMES); i++)
        assert_string_equal(rp_assets_find(assets, NAMES[i])->path, scratch_path(home, FILES[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_name_is_listed_once_from_the_first_folder_and_the_best_format),
        scratch_test(a_textured_prop_keeps_its_picture_in_every_format),
        scratch_test(a_fine_faceted_prop_is_simplified_and_keeps_its_shape),
        scratch_test(packs_are_understood_as_they_are_downloaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
