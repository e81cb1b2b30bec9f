#include "studio.h"

#include "rumpus/memory.h"

/* From ABOVE, a slab 3 m up at x = 0 casts its shadow on IN_SHADE, at x = -3. */
enum { MIDDLE = STUDIO_MIDDLE, IN_SHADE = MIDDLE - 21, IN_SUN = MIDDLE + 21 };

static const rp_color GREY = {0.4f, 0.4f, 0.4f};
static const rp_vec3 ORIGIN = {0, 0, 0}, ABOVE = {0, 12, 0}, SLAB = {1.5f, 0.1f, 1.5f};
static const rp_instance ALOFT = {.pose.position.y = 3};

static void lay_floor(studio *set, rp_quality quality, rp_mood mood)
{
    studio_scene(set, quality, mood);
    rp_drawable tile = studio_box(set, rp_v3(0.5f, 0.1f, 0.5f), GREY, (rp_drawable_desc){0});
    for (int x = -8; x <= 8; x++)
        for (int z = -8; z <= 8; z++)
            rp_scene_place(set->scene, tile, &(rp_instance){.pose.position = {x, -0.1f, z}});
}

static float shade_depth(studio *set)
{
    studio_shoot(set, ABOVE, ORIGIN);
    return studio_brightness(set, IN_SUN, MIDDLE) - studio_brightness(set, IN_SHADE, MIDDLE);
}

STUDIO_TEST(scenery_casts_a_cool_shadow_on_every_preset)
{
    for (rp_quality quality = RP_QUALITY_LOW; quality <= RP_QUALITY_HIGH; quality++) {
        lay_floor(set, quality, studio_mood());
        assert_near(shade_depth(set), 0, 1);
        rp_scene_place(set->scene, studio_box(set, SLAB, GREY, (rp_drawable_desc){0}), &ALOFT);
        assert_between(shade_depth(set), 50, 200);
        rp_color shade = studio_pixel(set, IN_SHADE, MIDDLE);
        assert_true(shade.b > 1.15f * shade.r);
    }
}

STUDIO_TEST(what_moves_casts_a_shadow_or_a_blob_but_not_both)
{
    for (rp_quality quality = RP_QUALITY_LOW; quality <= RP_QUALITY_HIGH; quality++) {
        lay_floor(set, quality, studio_mood());
        rp_scene_draw(set->scene, studio_box(set, SLAB, GREY, (rp_drawable_desc){0}), &ALOFT);
        assert_int_equal(shade_depth(set) > 40, quality != RP_QUALITY_LOW);
        rp_scene_begin_frame(set->scene, 0);
        rp_scene_draw_blob(set->scene, rp_v3(-3, 0, 0), rp_v3(0, 1, 0), 1, 0.6f);
        assert_int_equal(shade_depth(set) > 40, quality == RP_QUALITY_LOW);
    }
}

STUDIO_TEST(a_footprint_darkens_and_a_glow_lightens_on_every_preset)
{
    const rp_pose there = {.position.x = -3};
    for (rp_quality quality = RP_QUALITY_LOW; quality <= RP_QUALITY_HIGH; quality++) {
        lay_floor(set, quality, studio_mood());
        rp_scene_draw_footprint(set->scene, there, rp_v3(1, 0.5f, 2), 0.7f);
        assert_between(shade_depth(set), 60, 200);
        rp_scene_begin_frame(set->scene, 0);
        rp_scene_draw_glow(set->scene, there, (rp_vec2){1, 2}, (rp_color){0.5f, 0, 0});
        assert_between(shade_depth(set), -60, -15);
        assert_near(studio_pixel(set, IN_SHADE, MIDDLE).b, studio_pixel(set, IN_SUN, MIDDLE).b, 2);
    }
}

/* A dark slab, seen from low down so that it would mirror the sky. */
static rp_color coated(studio *set, rp_coat coat, rp_color paint, const float lamps[RP_MAX_LAMPS])
{
    rp_coat coats[36];
    for (int i = 0; i < RP_COUNT(coats); i++)
        coats[i] = coat;
    rp_drawable slab =
        studio_box(set, SLAB, paint, (rp_drawable_desc){.finish = RP_FINISH_GLOSSY, .coat = coats});
    rp_scene_begin_frame(set->scene, 0);
    rp_scene_draw_lit(set->scene, slab, &(rp_instance){0}, lamps);
    studio_shoot(set, rp_v3(0, 2, 4), ORIGIN);
    return studio_pixel(set, MIDDLE, MIDDLE);
}

STUDIO_TEST(gloss_mirrors_the_sky_and_each_lamp_lights_its_own_vertices)
{
    const rp_color dark = {0.03f, 0.03f, 0.03f};
    const float off[RP_MAX_LAMPS] = {0}, second[RP_MAX_LAMPS] = {0, 20, 0};
    for (rp_quality quality = RP_QUALITY_LOW; quality <= RP_QUALITY_HIGH; quality++) {
        studio_scene(set, quality, studio_mood());
        rp_color matt = coated(set, (rp_coat){0}, dark, off);
        rp_color glossy = coated(set, (rp_coat){.gloss = 255}, dark, off);
        assert_between(glossy.b - glossy.r, matt.b - matt.r + 20, 255);
        assert_between(coated(set, (rp_coat){.lamps = {0, 255, 0}}, dark, second).r, matt.r + 80,
                       255);
        assert_near(coated(set, (rp_coat){.lamps = {255, 0, 255}}, dark, second).r, matt.r, 1);
    }
}

STUDIO_TEST(shadowless_and_glowing_things_cast_none)
{
    lay_floor(set, RP_QUALITY_MEDIUM, studio_mood());
    rp_scene_place(set->scene, studio_box(set, SLAB, GREY, (rp_drawable_desc){.shadowless = true}),
                   &ALOFT);
    rp_scene_place(set->scene,
                   studio_box(set, SLAB, GREY, (rp_drawable_desc){.finish = RP_FINISH_GLOWING}),
                   &ALOFT);
    assert_near(shade_depth(set), 0, 1);
}

STUDIO_TEST(a_floor_never_shadows_itself)
{
    for (rp_quality quality = RP_QUALITY_LOW; quality <= RP_QUALITY_HIGH; quality++) {
        for (int elevation = 5; elevation <= 90; elevation += 85) {
            rp_mood mood = studio_mood();
            mood.sun = (rp_mood_sun){130, elevation, {1, 1, 1}, 4};
            lay_floor(set, quality, mood);
            studio_shoot(set, rp_v3(0, 5, 0), ORIGIN);
            for (int i = 0; i < STUDIO_SIZE * STUDIO_SIZE; i++)
                assert_near(studio_brightness(set, i % STUDIO_SIZE, i / STUDIO_SIZE),
                            studio_brightness(set, 0, 0), 1);
        }
    }
}

STUDIO_TEST(shadows_hold_still_when_the_camera_turns_and_moves)
{
    lay_floor(set, RP_QUALITY_MEDIUM, studio_mood());
    rp_scene_place(set->scene, studio_box(set, SLAB, GREY, (rp_drawable_desc){0}), &ALOFT);
    float first = 0;
    for (int step = 0; step < 6; step++) {
        /* So close that the middle pixel is far smaller than a texel of the shadow's edge. */
        rp_vec3 edge = {-3, 0, 1.5f}, eye = {-3 + 0.07f * step, 0.5f, 1.5f};
        studio_shoot_views(
            set,
            &(rp_viewport){0, 0, STUDIO_SIZE, STUDIO_SIZE, {eye, edge, .field_of_view = RP_DEGREE}},
            1);
        if (step == 0)
            first = studio_brightness(set, MIDDLE, MIDDLE);
        assert_near(studio_brightness(set, MIDDLE, MIDDLE), first, 3);
    }
}

/* How bright black paint looks, through the fog alone. */
static float veil(studio *set, rp_mood_fog fog, float distance, float height)
{
    rp_mood mood = studio_mood();
    mood.fog = fog;
    studio_scene(set, RP_QUALITY_LOW, mood);
    rp_vec3 spot = {0, height, -distance};
    rp_drawable box = studio_box(set, rp_scale(rp_v3(1, 1, 1), distance / 30), (rp_color){0},
                                 (rp_drawable_desc){0});
    rp_scene_place(set->scene, box, &(rp_instance){.pose.position = spot});
    studio_shoot(set, rp_v3(0, height, 0), spot);
    return studio_brightness(set, MIDDLE, MIDDLE);
}

STUDIO_TEST(fog_grows_with_distance_thins_with_height_and_meets_the_horizon)
{
    rp_mood_fog fog = {
        .density = 0.02f, .height_falloff = 0.1f, .max_opacity = 1, .color = {0.6f, 0.6f, 0.6f}};
    float near = veil(set, fog, 10, 0), far = veil(set, fog, 80, 0), high = veil(set, fog, 80, 40);
    assert_true(far > near + 60 && far > high + 60);
    float farthest = veil(set, fog, 1500, 0);
    assert_near(farthest, studio_brightness(set, MIDDLE + 20, MIDDLE), 2);
    fog.max_opacity = 0.2f;
    assert_true(veil(set, fog, 1500, 0) < farthest - 60);
    fog.density = 0;
    assert_near(veil(set, fog, 1500, 0), 0, 2);
}

STUDIO_TEST(the_sun_stands_where_its_mood_says)
{
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    studio_shoot(set, ORIGIN, rp_v3(1, 1, 0));
    assert_between(studio_brightness(set, MIDDLE, MIDDLE), 250, 255);
    assert_between(studio_brightness(set, MIDDLE + 8, MIDDLE), 0, 200);
}

static int bright_pixels(studio *set, rp_mood mood, float level)
{
    studio_scene(set, RP_QUALITY_LOW, mood);
    studio_shoot(set, ORIGIN, rp_v3(-1, 0.9f, 0));
    int count = 0;
    for (int i = 0; i < STUDIO_SIZE * STUDIO_SIZE; i++)
        count += studio_pixel(set, i % STUDIO_SIZE, i / STUDIO_SIZE).r > level;
    return count;
}

STUDIO_TEST(clouds_and_stars_come_as_asked)
{
    rp_mood mood = studio_mood();
    assert_int_equal(bright_pixels(set, mood, 150), 0);
    mood.sky.clouds = 0.4f;
    assert_between(bright_pixels(set, mood, 150), 500, 7000);
    mood.sky = (rp_mood_sky){.horizon_falloff = 2};
    assert_int_equal(bright_pixels(set, mood, 30), 0);
    mood.sky.stars = 1;
    assert_between(bright_pixels(set, mood, 30), 50, 2000);
}

STUDIO_TEST(exposure_and_the_look_grade_the_picture)
{
    rp_mood moods[] = {studio_mood(), studio_mood(), studio_mood(), studio_mood()};
    moods[1].exposure = 2;
    moods[2].look.saturation = 0;
    moods[3].look.slope.x = 2;
    rp_color skies[RP_COUNT(moods)];
    for (int i = 0; i < RP_COUNT(moods); i++) {
        studio_scene(set, RP_QUALITY_LOW, moods[i]);
        studio_shoot(set, ORIGIN, rp_v3(-1, 1, 0));
        skies[i] = studio_pixel(set, MIDDLE, MIDDLE);
    }
    assert_true(skies[1].g > skies[0].g + 25);
    assert_near(skies[2].r, skies[2].b, 1);
    assert_true(skies[3].r > skies[0].r + 25);
    assert_near(skies[3].b, skies[0].b, 3);
}

static float picture_difference(const rp_picture *a, const rp_picture *b)
{
    float sum = 0;
    for (int i = 0; i < 3 * a->width * a->height; i++)
        sum += fabsf((float)a->pixels[i] - b->pixels[i]);
    return sum / (3 * a->width * a->height);
}

STUDIO_TEST(the_nine_moods_look_unlike_each_other)
{
    static const char *const names[] = {"morning",     "clear_day",     "noon",
                                        "golden_hour", "sunset",        "dusk",
                                        "overcast",    "misty_morning", "arena_night"};
    rp_picture pictures[RP_COUNT(names)];
    for (int i = 0; i < RP_COUNT(names); i++) {
        rp_mood mood;
        assert_true(rp_mood_find(names[i], &mood, NULL));
        lay_floor(set, RP_QUALITY_LOW, mood);
        studio_shoot(set, rp_v3(0, 1, 7), rp_v3(0, 2, 0));
        pictures[i] = set->picture;
        set->picture = (rp_picture){0};
        for (int other = 0; other < i; other++) {
            float difference = picture_difference(&pictures[i], &pictures[other]);
            if (difference < 12)
                fail_msg("%s and %s differ by only %g", names[i], names[other], difference);
        }
    }
    for (int i = 0; i < RP_COUNT(names); i++)
        rp_picture_free(&pictures[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scenery_casts_a_cool_shadow_on_every_preset),
        cmocka_unit_test(what_moves_casts_a_shadow_or_a_blob_but_not_both),
        cmocka_unit_test(a_footprint_darkens_and_a_glow_lightens_on_every_preset),
        cmocka_unit_test(gloss_mirrors_the_sky_and_each_lamp_lights_its_own_vertices),
        cmocka_unit_test(shadowless_and_glowing_things_cast_none),
        cmocka_unit_test(a_floor_never_shadows_itself),
        cmocka_unit_test(shadows_hold_still_when_the_camera_turns_and_moves),
        cmocka_unit_test(fog_grows_with_distance_thins_with_height_and_meets_the_horizon),
        cmocka_unit_test(the_sun_stands_where_its_mood_says),
        cmocka_unit_test(clouds_and_stars_come_as_asked),
        cmocka_unit_test(exposure_and_the_look_grade_the_picture),
        cmocka_unit_test(the_nine_moods_look_unlike_each_other),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
