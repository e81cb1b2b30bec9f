#include "studio.h"

#include "render/shader.h"
#include "rumpus/memory.h"

enum { MIDDLE = STUDIO_MIDDLE, LEFT = 24, RIGHT = 72, BOX_TRIANGLES = 12 };

static const rp_color RED = {1, 0, 0}, GREEN = {0, 1, 0}, WHITE = {1, 1, 1};
static const rp_vec3 ORIGIN = {0, 0, 0}, EYE = {0, 0, 10}, CUBE = {1, 1, 1};
static const rp_drawable_desc GLOWING = {.finish = RP_FINISH_GLOWING};
static const float ASIDE = 2.9f; /* m: lands on LEFT or RIGHT */

static rp_instance at(float x, float y, float z)
{
    return (rp_instance){.pose.position = {x, y, z}};
}

static void place(studio *set, rp_drawable drawable, rp_instance instance)
{
    rp_scene_place(set->scene, drawable, &instance);
}

STUDIO_TEST(every_preset_shows_glowing_paint_exactly)
{
    for (rp_quality quality = RP_QUALITY_LOW; quality <= RP_QUALITY_HIGH; quality++) {
        studio_scene(set, quality, studio_mood());
        assert_int_equal(rp_scene_quality(set->scene), quality);
        place(set, studio_box(set, CUBE, rp_hex(0xe07820), GLOWING), at(0, 0, 0));
        studio_shoot(set, EYE, ORIGIN);
        rp_color pixel = studio_pixel(set, MIDDLE, MIDDLE);
        assert_near(pixel.r, 0xe0, 1);
        assert_near(pixel.g, 0x78, 1);
        assert_near(pixel.b, 0x20, 1);
    }
}

STUDIO_TEST(instances_have_their_own_place_size_and_tint)
{
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    rp_drawable box = studio_box(set, CUBE, WHITE, GLOWING);
    place(set, box, (rp_instance){.pose.position.x = -ASIDE, .scale = {1, 4, 1}, .tint = RED});
    place(set, box, (rp_instance){.pose.position.x = ASIDE, .tint = GREEN});
    studio_shoot(set, EYE, ORIGIN);
    assert_true(studio_is_red(set, LEFT, MIDDLE) && studio_is_red(set, LEFT, MIDDLE - 28));
    assert_near(studio_pixel(set, RIGHT, MIDDLE).g, 255, 0);
    assert_true(studio_pixel(set, RIGHT, MIDDLE - 28).b > 100);
}

STUDIO_TEST(a_mirror_image_is_not_inside_out)
{
    float brightness[2];
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        studio_scene(set, RP_QUALITY_LOW, studio_mood());
        place(set, studio_box(set, CUBE, WHITE, (rp_drawable_desc){.shadowless = true}),
              (rp_instance){.scale = {mirrored ? -1 : 1, 1, 1}});
        studio_shoot(set, rp_v3(10, 0, 0), ORIGIN);
        brightness[mirrored] = studio_brightness(set, MIDDLE, MIDDLE);
    }
    assert_near(brightness[1], brightness[0], 1);
}

STUDIO_TEST(what_is_drawn_lasts_one_frame_and_what_is_placed_stays)
{
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    rp_drawable box = studio_box(set, CUBE, RED, GLOWING);
    place(set, box, at(-ASIDE, 0, 0));
    rp_scene_draw(set->scene, box, &(rp_instance){.pose.position.x = ASIDE});
    studio_shoot(set, EYE, ORIGIN);
    assert_true(studio_is_red(set, LEFT, MIDDLE) && studio_is_red(set, RIGHT, MIDDLE));
    rp_scene_begin_frame(set->scene, 1);
    studio_shoot(set, EYE, ORIGIN);
    assert_true(studio_is_red(set, LEFT, MIDDLE) && !studio_is_red(set, RIGHT, MIDDLE));
}

STUDIO_TEST(a_replaced_mesh_is_culled_by_its_new_size)
{
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    rp_drawable box = studio_box(set, CUBE, RED, GLOWING);
    place(set, box, at(30, 0, 0));
    rp_mesh beam = {0};
    rp_mesh_box(&beam, (rp_pose){0}, rp_v3(40, 1, 1), RED);
    rp_scene_replace(set->scene, box,
                     &(rp_drawable_desc){.mesh = &beam, .finish = RP_FINISH_GLOWING});
    rp_mesh_free(&beam);
    studio_shoot(set, EYE, ORIGIN);
    assert_true(studio_is_red(set, MIDDLE, MIDDLE));
}

STUDIO_TEST(vertices_past_65535_are_drawn)
{
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    rp_mesh mesh = {0};
    while (mesh.vertex_count <= UINT16_MAX)
        rp_mesh_box(&mesh, (rp_pose){.position = {30, 0, 0}}, CUBE, RED);
    rp_mesh_box(&mesh, (rp_pose){0}, CUBE, RED);
    place(set, rp_scene_take_mesh(set->scene, &mesh), at(0, 0, 0));
    studio_shoot(set, EYE, ORIGIN);
    assert_true(studio_is_red(set, MIDDLE, MIDDLE));
}

STUDIO_TEST(only_what_is_in_view_is_drawn)
{
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    studio_shoot(set, EYE, ORIGIN);
    int sky = set->triangles;
    rp_drawable box = studio_box(set, CUBE, RED, GLOWING);
    const rp_vec3 places[] = {{0, 0, 0},   {0, 0, 20}, {30, 0, 0},
                              {-30, 0, 0}, {0, 30, 0}, {6.5f, 0, 0}};
    for (int i = 0; i < RP_COUNT(places); i++)
        place(set, box, (rp_instance){.pose.position = places[i]});
    studio_shoot(set, EYE, ORIGIN);
    assert_int_equal(set->triangles - sky, 2 * BOX_TRIANGLES);
    assert_true(studio_is_red(set, STUDIO_SIZE - 1, MIDDLE));
}

STUDIO_TEST(twins_stand_in_by_distance)
{
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    rp_drawable_desc desc = {.finish = RP_FINISH_GLOWING, .range = 20};
    desc.far = studio_box(set, CUBE, GREEN, desc);
    desc.range = 10;
    place(set, studio_box(set, CUBE, RED, desc), at(0, 0, 0));
    studio_shoot(set, rp_v3(0, 0, 10.5f), ORIGIN);
    assert_true(studio_is_red(set, MIDDLE, MIDDLE));
    studio_shoot(set, rp_v3(0, 0, 11.5f), ORIGIN);
    assert_near(studio_pixel(set, MIDDLE, MIDDLE).g, 255, 0);
    studio_shoot(set, rp_v3(0, 0, 22), ORIGIN);
    assert_true(studio_pixel(set, MIDDLE, MIDDLE).b > 100);
}

STUDIO_TEST(an_occluder_hides_only_what_is_wholly_behind_its_front)
{
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    rp_drawable box = studio_box(set, CUBE, RED, GLOWING);
    rp_scene_place_occluder(set->scene,
                            (rp_vec3[]){{-9, -9, 3}, {2, -9, 3}, {2, 9, 3}, {-9, 9, 3}});
    place(set, box, at(-ASIDE, 0, 0));
    place(set, box, at(ASIDE, 0, 0));
    studio_shoot(set, EYE, ORIGIN);
    assert_true(!studio_is_red(set, LEFT, MIDDLE) && studio_is_red(set, RIGHT, MIDDLE));
    studio_shoot(set, rp_v3(0, 0, -10), ORIGIN);
    assert_true(studio_is_red(set, LEFT, MIDDLE) && studio_is_red(set, RIGHT, MIDDLE));
    studio_shoot(set, rp_v3(-ASIDE, 0, 5), rp_v3(-ASIDE, 0, 0));
    assert_int_equal(set->triangles, 0); /* not even the sky */
}

STUDIO_TEST(bones_carry_and_blend_a_skin)
{
    for (rp_finish finish = RP_FINISH_FACETED; finish <= RP_FINISH_GLOWING; finish++) {
        studio_scene(set, RP_QUALITY_MEDIUM, studio_mood());
        rp_mesh mesh = {0};
        rp_skin skin[3 * BOX_TRIANGLES];
        rp_mesh_box(&mesh, (rp_pose){.position.x = 50}, rp_v3(3, 0.5f, 0.5f), RED);
        for (int i = 0; i < RP_COUNT(skin); i++)
            skin[i] = (rp_skin){{0, RP_MAX_BONES - 1}, {51, 204}};
        rp_drawable bar = rp_scene_upload(
            set->scene, &(rp_drawable_desc){.mesh = &mesh, .skin = skin, .finish = finish});
        rp_mesh_free(&mesh);
        /* Both stand it upright and bring it into view; together they put it on the right. */
        rp_quat upright = rp_quat_axis(rp_v3(0, 0, 1), RP_PI / 2);
        rp_pose bones[RP_MAX_BONES] = {{{ASIDE - 8, -50, 0}, upright}};
        bones[RP_MAX_BONES - 1] = (rp_pose){{ASIDE + 2, -50, 0}, upright};
        rp_scene_draw_skinned(set->scene, bar, bones, RP_MAX_BONES);
        studio_shoot(set, EYE, ORIGIN);
        assert_true(studio_is_red(set, RIGHT, MIDDLE - 20) &&
                    studio_is_red(set, RIGHT, MIDDLE + 20));
        assert_false(studio_is_red(set, RIGHT - 12, MIDDLE));
    }
}

STUDIO_TEST(each_viewport_shows_its_own_camera)
{
    for (rp_quality quality = RP_QUALITY_LOW; quality <= RP_QUALITY_HIGH; quality++) {
        studio_scene(set, quality, studio_mood());
        rp_drawable box = studio_box(set, CUBE, WHITE, GLOWING);
        rp_viewport viewports[RP_MAX_VIEWPORTS];
        for (int i = 0; i < RP_MAX_VIEWPORTS; i++) {
            rp_vec3 spot = {100 * i, 0, 0};
            place(set, box, (rp_instance){.pose.position = spot, .tint = rp_hex(0x400000 * i + 1)});
            viewports[i] = (rp_viewport){i % 2 * MIDDLE,
                                         i / 2 * MIDDLE,
                                         MIDDLE,
                                         MIDDLE,
                                         {rp_add(spot, EYE), .target = spot}};
        }
        studio_shoot_views(set, viewports, RP_MAX_VIEWPORTS);
        for (int i = 0; i < RP_MAX_VIEWPORTS; i++)
            assert_near(studio_pixel(set, i % 2 ? RIGHT : LEFT, i / 2 ? RIGHT : LEFT).r, 0x40 * i,
                        1);
    }
}

STUDIO_TEST(a_camera_may_look_straight_down_or_nowhere)
{
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    place(set, studio_box(set, CUBE, RED, GLOWING), at(0, 0, 0));
    studio_shoot(set, rp_v3(0, 10, 0), ORIGIN);
    assert_true(studio_is_red(set, MIDDLE, MIDDLE));
    studio_shoot(set, EYE, EYE);
    assert_true(studio_is_red(set, MIDDLE, MIDDLE));
}

static int blended_pixels(studio *set, rp_quality quality)
{
    studio_scene(set, quality, studio_mood());
    place(set, studio_box(set, CUBE, RED, GLOWING),
          (rp_instance){.pose.rotation = rp_quat_axis(rp_v3(0, 0, 1), 0.3f)});
    studio_shoot(set, EYE, ORIGIN);
    int count = 0;
    for (int i = 0; i < STUDIO_SIZE * STUDIO_SIZE; i++) {
        rp_color pixel = studio_pixel(set, i % STUDIO_SIZE, i / STUDIO_SIZE);
        count += pixel.r > pixel.b && pixel.b > 0;
    }
    return count;
}

STUDIO_TEST(high_smooths_edges)
{
    assert_int_equal(blended_pixels(set, RP_QUALITY_LOW), 0);
    assert_between(blended_pixels(set, RP_QUALITY_HIGH), 15, 100);
}

STUDIO_TEST(a_frame_leaves_opengl_ready_for_the_interface)
{
    studio_scene(set, RP_QUALITY_HIGH, studio_mood());
    studio_shoot(set, EYE, ORIGIN);
    GLint framebuffer, viewport[4];
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    glGetIntegerv(GL_VIEWPORT, viewport);
    assert_int_equal(framebuffer, 0);
    assert_int_equal(viewport[2], STUDIO_SIZE);
    assert_false(glIsEnabled(GL_DEPTH_TEST) || glIsEnabled(GL_CULL_FACE) || glIsEnabled(GL_BLEND));
}

static int live_buffers(void)
{
    int count = 0;
    for (GLuint name = 1; name < 4096; name++)
        count += glIsBuffer(name) + glIsVertexArray(name);
    return count;
}

STUDIO_TEST(a_scene_takes_its_buffers_with_it)
{
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    studio_shoot(set, EYE, ORIGIN);
    int before = live_buffers();
    rp_drawable box = studio_box(set, CUBE, RED, GLOWING);
    rp_scene_replace(set->scene, box, &(rp_drawable_desc){.mesh = &(rp_mesh){0}});
    place(set, box, at(0, 0, 0));
    studio_shoot(set, EYE, ORIGIN);
    assert_true(live_buffers() > before);
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    assert_int_equal(live_buffers(), before);
}

TEST(a_bad_shader_is_named)
{
    const rp_embedded_file files[] = {{"bad.frag", "void main() { nonsense; }", 0},
                                      {"good.vert", "void main() { gl_Position = vec4(0); }", 0},
                                      {NULL, NULL, 0}};
    rp_error error;
    rp_shader_desc desc = {.files = files, .vertex = "good.vert", .fragment = "bad.frag"};
    assert_int_equal(rp_shader_build(&desc, &error), 0);
    assert_contains(error.message, "bad.frag: ");
    assert_contains(error.message, "nonsense");
    desc.common = "absent.glsl";
    assert_int_equal(rp_shader_build(&desc, &error), 0);
    assert_contains(error.message, "absent.glsl: no such shader");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_shows_glowing_paint_exactly),
        cmocka_unit_test(instances_have_their_own_place_size_and_tint),
        cmocka_unit_test(a_mirror_image_is_not_inside_out),
        cmocka_unit_test(what_is_drawn_lasts_one_frame_and_what_is_placed_stays),
        cmocka_unit_test(a_replaced_mesh_is_culled_by_its_new_size),
        cmocka_unit_test(vertices_past_65535_are_drawn),
        cmocka_unit_test(only_what_is_in_view_is_drawn),
        cmocka_unit_test(twins_stand_in_by_distance),
        cmocka_unit_test(an_occluder_hides_only_what_is_wholly_behind_its_front),
        cmocka_unit_test(bones_carry_and_blend_a_skin),
        cmocka_unit_test(each_viewport_shows_its_own_camera),
        cmocka_unit_test(a_camera_may_look_straight_down_or_nowhere),
        cmocka_unit_test(high_smooths_edges),
        cmocka_unit_test(a_frame_leaves_opengl_ready_for_the_interface),
        cmocka_unit_test(a_scene_takes_its_buffers_with_it),
        cmocka_unit_test(a_bad_shader_is_named),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
