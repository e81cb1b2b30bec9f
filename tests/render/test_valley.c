#include "studio.h"

#include "render/scene_lists.h"
#include "rumpus/nature.h"

static bool is_kind(const rp_nature *nature, const rp_item *item, rp_nature_kind kind)
{
    for (int variant = 0; variant < RP_NATURE_VARIANTS; variant++)
        if (item->drawable.id == nature->drawables[kind][variant].id)
            return true;
    return false;
}

static rp_land_use treeless_to_the_east(const void *context, rp_vec3 point)
{
    return (rp_land_use){.treeless = point.x > *(const float *)context};
}

STUDIO_TEST(trees_keep_out_of_the_clearing_and_off_treeless_land)
{
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    const float border = 30;
    rp_nature nature = rp_scene_place_valley(
        set->scene,
        &(rp_valley_desc){.clear_radius = 15, .use = treeless_to_the_east, .context = &border});
    int pines = 0, tufts_within = 0;
    for (int i = 0; i < set->scene->placed.count; i++) {
        const rp_item *item = &set->scene->placed.items[i];
        rp_vec3 root = item->instance.pose.position;
        tufts_within += is_kind(&nature, item, RP_NATURE_GRASS) && rp_length(root) < 15;
        if (is_kind(&nature, item, RP_NATURE_PINE)) {
            pines++;
            assert_true(rp_length(root) > 15 && root.x <= border);
        }
    }
    assert_true(pines > 100 && tufts_within > 100);
}

STUDIO_TEST(scatter_has_the_density_asked_for_and_shuns_steep_ground)
{
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    rp_nature nature = rp_nature_upload(set->scene, (rp_nature_palette){0}, 1);
    rp_mesh block = {0};
    rp_mesh_box(&block, (rp_pose){0}, rp_v3(10, 5, 10), (rp_color){0});
    rp_nature_scatter(
        &nature, &(rp_scatter_desc){.kind = RP_NATURE_STONES, .ground = &block, .density = 0.5f});
    rp_mesh_free(&block);
    const rp_items *placed = &set->scene->placed;
    assert_near(placed->count, 200, 2);
    for (int i = 1; i < placed->count; i++) {
        rp_instance stone = placed->items[i].instance;
        assert_near(stone.pose.position.y, 5, 1e-4);
        assert_between(rp_max(fabsf(stone.pose.position.x), fabsf(stone.pose.position.z)), 0, 10);
        assert_true(stone.scale.x != placed->items[i - 1].instance.scale.x);
    }
}

STUDIO_TEST(the_valley_has_no_edge_or_hole_from_high_above)
{
    rp_mood mood = studio_mood();
    mood.sky.ground = mood.sky.horizon = mood.sky.zenith = (rp_color){1, 0, 0};
    mood.sky.lights_scene = false;
    studio_scene(set, RP_QUALITY_LOW, mood);
    rp_scene_place_valley(set->scene, &(rp_valley_desc){.half_length = 60, .seed = 5});
    rp_vec3 eye = {0, 85, 0};
    for (int turn = 0; turn < 6; turn++) {
        studio_shoot(set, eye, rp_add(eye, rp_heading(turn * RP_PI / 3)));
        assert_true(studio_is_red(set, STUDIO_MIDDLE, 0));
        for (int i = STUDIO_SIZE * (STUDIO_MIDDLE + 1); i < STUDIO_SIZE * STUDIO_SIZE; i++)
            assert_true(studio_pixel(set, i % STUDIO_SIZE, i / STUDIO_SIZE).r < 200 ||
                        !studio_is_red(set, i % STUDIO_SIZE, i / STUDIO_SIZE));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trees_keep_out_of_the_clearing_and_off_treeless_land),
        cmocka_unit_test(scatter_has_the_density_asked_for_and_shuns_steep_ground),
        cmocka_unit_test(the_valley_has_no_edge_or_hole_from_high_above),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
