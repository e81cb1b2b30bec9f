#include "support/scratch.h"

#include "base/embedded.h"
#include "data/mood.h"

extern const rp_embedded_file rp_mood_files[];

static rp_mood read_mood(const char *text, int warnings)
{
    rp_arena arena = {0};
    rp_report report = {0};
    rp_mood mood;
    const rp_node *map = rp_tree_parse("mood.yaml", text, strlen(text), &arena, &report);
    assert_non_null(map);
    rp_mood_read(map, &mood, &report);
    if (report.count != warnings)
        fail_msg("%d warnings: %s", report.count, report.count ? report.problems[0].message : "");
    rp_report_free(&report);
    rp_arena_free(&arena);
    return mood;
}

static rp_mood find_mood(const char *name)
{
    rp_mood mood = {0};
    rp_error error;
    if (!rp_mood_find(name, &mood, &error))
        fail_msg("%s", error.message);
    return mood;
}

static bool same_color(rp_color a, rp_color b)
{
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

TEST(the_schema_covers_the_struct)
{
    rp_error error;
    if (!rp_schema_verify(&rp_mood_schema, &error))
        fail_msg("%s", error.message);
}

TEST(the_built_in_moods_have_no_faults)
{
    int count = 0;
    for (const rp_embedded_file *file = rp_mood_files; file->name; file++, count++)
        assert_true(read_mood(file->text, 0).title[0]);
    assert_int_equal(count, 9);
}

TEST(every_key_loads)
{
    rp_mood mood = read_mood(
        "title: T\ndescription: D\nexposure: 2\nambience: wind_soft\n"
        "sky: {zenith: [0, 0, 3], horizon: '#ffffff', ground: [0, 1, 0], horizonFalloff: 4,\n"
        "  sunColor: [5, 0, 0], sunSize: 6, sunDisc: 7, sunGlow: 8, yaw: -9, intensity: 10,\n"
        "  ambientStrength: 0.5, ambientSaturation: 1.5, lightsScene: false, clouds: 1, stars: 1}\n"
        "sun: {azimuth: -90, elevation: -5, intensity: 11}\n"
        "fill: {color: [0, 12, 0], intensity: 13}\n"
        "fog: {density: 1, heightFalloff: 2, height: -3, maxOpacity: 0.5, sunScatter: 4,\n"
        "  color: [0, 0, 0]}\n",
        0);
    assert_true(mood.exposure == 2 && mood.sky.zenith.b == 3 && mood.sky.horizon_falloff == 4);
    assert_true(mood.sky.sun_color.r == 5 && mood.sky.yaw == -9 && !mood.sky.lights_scene);
    assert_true(mood.sun.elevation == -5 && mood.sun.color.g == 0.96f && mood.fill.color.g == 12);
    assert_true(mood.fog.height == -3 && mood.fog.max_opacity == 0.5f && mood.fog.color.b == 0);
}

TEST(an_ambience_is_the_base_for_the_sounds_keys)
{
    rp_mood_sound sound = read_mood("sound: {wind: 1}\nambience: Meadow day", 0).sound;
    assert_true(sound.wind == 1 && sound.birds == 0.8f && sound.crickets == 0);
    assert_true(read_mood("{}", 0).sound.wind == 0);
    assert_true(read_mood("ambience: meadow", 1).sound.birds == 0);
}

TEST(there_is_fog_only_with_a_fog_section)
{
    assert_true(read_mood("{}", 0).fog.density == 0);
    assert_true(read_mood("fog: {}", 0).fog.density == 0.01f);
}

TEST(fog_takes_its_colour_from_the_sky)
{
    const char *cases[] = {"sky: {horizon: [1, 0, 0], zenith: [0, 0, 1]}\nfog: {color: sky}",
                           "fog: {}\nsky: {horizon: [1, 0, 0], zenith: [0, 0, 1]}"};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        assert_near(read_mood(cases[i], 0).fog.color.r, 0.65, 1e-6);
        assert_near(read_mood(cases[i], 0).fog.color.b, 0.35, 1e-6);
    }
}

TEST(the_suns_colour_overrides_the_discs)
{
    assert_true(
        read_mood("sky: {sunColor: [2, 2, 2]}\nsun: {color: [3, 3, 3]}", 0).sky.sun_color.r == 3);
}

TEST(a_preset_is_the_base_for_the_looks_other_keys)
{
    rp_mood_look look = read_mood("look: Punchy", 0).look;
    assert_true(look.power.y == 1.2f && look.saturation == 1.3f);

    look = read_mood("look: {power: 2, offset: [0, 0.5, 0], preset: golden}", 0).look;
    assert_true(look.slope.z == 0.78f && look.saturation == 1.2f);
    assert_true(look.power.x == 2 && look.power.z == 2 && look.offset.y == 0.5f);

    assert_true(read_mood("look: punchey", 1).look.saturation == 1);
}

TEST(a_mood_is_clamped_like_any_other_file)
{
    rp_mood mood = read_mood("exposure: 100\nsun: {color: [-1, 1, 1], azimut: 3}", 3);
    assert_true(mood.exposure == 64 && mood.sun.color.r == 0 && mood.sun.color.g == 1);
}

SCRATCH_TEST(a_built_in_sky_stands_in_for_an_image)
{
    const char *cases[][2] = {{"sky: {image: sunset}", "sunset"},
                              {"sky: {image: late_afternoon}", "golden_hour"},
                              {"sky: {image: skies/Night.hdr}", "arena_night"}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        rp_mood mood = read_mood(cases[i][0], 0), like = find_mood(cases[i][1]);
        assert_true(same_color(mood.sky.zenith, like.sky.zenith));
        assert_true(same_color(mood.sun.color, like.sun.color));
        assert_true(mood.sky.clouds == like.sky.clouds && mood.sun.elevation == like.sun.elevation);
        assert_true(mood.sun.azimuth == 215 && mood.sky.ambient_strength == 1);
    }
    assert_true(read_mood("sky: {image: sunset}\nsun: {elevation: 70}", 0).sun.elevation == 70);
}

TEST(any_other_image_gives_the_gradient_and_one_warning)
{
    rp_mood mood = read_mood("sky: {image: desert.hdr}", 1);
    assert_true(mood.sky.zenith.b == 0.75f && mood.sun.elevation == 35);
}

SCRATCH_TEST(a_path_comes_first_then_the_users_moods_then_ours)
{
    assert_string_equal(find_mood("Golden Hour").title, find_mood("golden_hour").title);
    scratch_write(home, "moods/Golden_Hour.JSON", "{\"title\": \"Mine\"}");
    assert_string_equal(find_mood("golden_hour").title, "Mine");
    assert_string_equal(find_mood(scratch_write(home, "golden_hour.yml", "title: Here")).title,
                        "Here");
}

SCRATCH_TEST(a_missing_or_broken_mood_changes_nothing)
{
    scratch_write(home, "moods/mine.yaml", "exposure: 3\ntitle: [");
    rp_mood mood = {.exposure = 7};
    rp_error error;
    assert_false(rp_mood_find("mine", &mood, &error));
    assert_contains(error.message, "mine.yaml:");
    assert_false(rp_mood_find("stormy", &mood, &error));
    assert_contains(error.message, "no such mood as \"stormy\"; the moods are: arena_night, ");
    assert_contains(error.message, "sunset, mine");
    assert_false(rp_mood_find("sunst", &mood, &error));
    assert_contains(error.message, "did you mean \"sunset\"?");
    assert_true(mood.exposure == 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_schema_covers_the_struct),
        cmocka_unit_test(the_built_in_moods_have_no_faults),
        cmocka_unit_test(every_key_loads),
        cmocka_unit_test(an_ambience_is_the_base_for_the_sounds_keys),
        cmocka_unit_test(there_is_fog_only_with_a_fog_section),
        cmocka_unit_test(fog_takes_its_colour_from_the_sky),
        cmocka_unit_test(the_suns_colour_overrides_the_discs),
        cmocka_unit_test(a_preset_is_the_base_for_the_looks_other_keys),
        cmocka_unit_test(a_mood_is_clamped_like_any_other_file),
        scratch_test(a_built_in_sky_stands_in_for_an_image),
        cmocka_unit_test(any_other_image_gives_the_gradient_and_one_warning),
        scratch_test(a_path_comes_first_then_the_users_moods_then_ours),
        scratch_test(a_missing_or_broken_mood_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
