/* Wisps and marks, and the smoke and skids that are made of them. */
#include "render/scene_lists.h"
#include "rumpus/skids.h"
#include "rumpus/smoke.h"
#include "studio.h"

static const rp_vec3 EYE = {0, 0, 10}, ORIGIN = {0};

static void add_wisp(studio *set, float z, float radius, rp_color color)
{
    rp_scene_draw_wisp(set->scene, &(rp_wisp){{0, 0, z}, radius, color, .opacity = 1, .glow = 1});
}

STUDIO_TEST(the_nearest_wisp_shows_unless_it_would_blind)
{
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    add_wisp(set, 1, 2, (rp_color){1, 0, 0});
    add_wisp(set, 0, 2, (rp_color){0, 0, 0.2f});
    add_wisp(set, 8, 2, (rp_color){0, 1, 0});
    studio_shoot(set, EYE, ORIGIN);
    assert_true(studio_is_red(set, STUDIO_MIDDLE, STUDIO_MIDDLE));
}

STUDIO_TEST(thick_smoke_is_rationed_by_the_share_of_the_view_that_it_covers)
{
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    studio_shoot(set, EYE, ORIGIN);
    int bare = set->triangles;
    rp_smoke *smoke = rp_smoke_create(set->scene);
    for (int i = 0; i < 2 * RP_MAX_BILLOWS; i++)
        rp_smoke_add(smoke, &(rp_billow){.vapour = {0xff0000, 0, 1, 1, 1, 1, .drag = 1}});
    assert_int_equal(rp_smoke_draw(smoke), RP_MAX_BILLOWS);
    studio_shoot(set, EYE, ORIGIN);
    assert_between((set->triangles - bare) / 2.0f, 10, 25); /* each covers 3% */
    assert_true(studio_is_red(set, STUDIO_MIDDLE, STUDIO_MIDDLE));
    rp_smoke_age(smoke, 1);
    assert_int_equal(rp_smoke_draw(smoke), 0);
    rp_smoke_destroy(smoke);
}

STUDIO_TEST(no_amount_of_smoke_hides_what_the_camera_looks_at)
{
    studio_scene(set, RP_QUALITY_HIGH, studio_mood());
    rp_drawable box = studio_box(set, rp_v3(1, 1, 1), rp_hex(0xffffff), (rp_drawable_desc){0});
    rp_scene_place(set->scene, box, &(rp_instance){0});
    studio_shoot(set, EYE, ORIGIN);
    float clear = studio_brightness(set, STUDIO_MIDDLE, STUDIO_MIDDLE);
    for (int i = 0; i < 40; i++)
        rp_scene_draw_wisp(set->scene, &(rp_wisp){{0, 0, 5}, 1, .opacity = 1});
    studio_shoot(set, EYE, ORIGIN);
    assert_between(studio_brightness(set, STUDIO_MIDDLE, STUDIO_MIDDLE) / clear, 0.3f, 0.9f);
}

STUDIO_TEST(a_skid_shows_over_paint_and_its_oldest_part_fades)
{
    enum { ROOM = 20 };
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    rp_drawable paint =
        studio_box(set, rp_v3(50, 0.03f, 50), rp_hex(0xffffff), (rp_drawable_desc){0});
    rp_scene_place(set->scene, paint, &(rp_instance){0});
    studio_shoot(set, rp_v3(0, 2, 6), ORIGIN);
    float clean = studio_brightness(set, STUDIO_MIDDLE, STUDIO_MIDDLE);
    rp_skids *skids = rp_skids_create(set->scene, ROOM);
    rp_skid_pen pen = {0};
    for (int z = -40; z < 5; z++)
        rp_skids_drag(skids, &pen,
                      &(rp_skid){{0, 0, z}, {0, 1, 0}, 1, {0.5f, 0.5f, 0.5f}, .step = 0.5f});
    assert_int_equal(rp_skids_draw(skids), ROOM);
    assert_true(set->scene->marks[0].to.taken.r < 0.15f);
    studio_shoot(set, rp_v3(0, 2, 6), ORIGIN);
    assert_between(studio_brightness(set, STUDIO_MIDDLE, STUDIO_MIDDLE) / clean, 0.5f, 0.65f);
    rp_skids_destroy(skids);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_wisp_shows_unless_it_would_blind),
        cmocka_unit_test(thick_smoke_is_rationed_by_the_share_of_the_view_that_it_covers),
        cmocka_unit_test(no_amount_of_smoke_hides_what_the_camera_looks_at),
        cmocka_unit_test(a_skid_shows_over_paint_and_its_oldest_part_fades),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
