/* Textures, pivots and bad files, from the disk to the screen. */
#include "puppet.h"

#include "base/errand.h"
#include "data/assets.h"
#include "figure/character/character.h"
#include "figure/character/wardrobe.h"
#include "render/studio.h"
#include <stdio.h>
#include <time.h>

enum { BLUE_TOP, RED_TOP };

/* A TGA of 4 by 4 greys, but for a green at 0.75, 0.25 that the puppet's transform leads to. */
static void write_texture(scratch *home, const char *name)
{
    enum { HEADER = 18, SIDE = 4 };
    uint8_t file[HEADER + 3 * SIDE * SIDE] = {[2] = 2, [12] = SIDE, [14] = SIDE, [16] = 24, 0x20};
    memset(file + HEADER, 0x80, sizeof file - HEADER);
    for (int pixel = 0; pixel < 2 * SIDE; pixel++)
        if (pixel % SIDE >= SIDE / 2)
            memcpy(&file[HEADER + 3 * pixel], (uint8_t[]){0, 0xff, 0}, 3);
    scratch_write_bytes(home, name, file, sizeof file);
}

SCRATCH_TEST(a_texture_is_found_in_any_case_and_its_transform_is_applied)
{
    write_texture(home, "textures/Old Coat.TGA");
    const char *path = puppet_write(home, "clad", (puppet){.texture = "Textures/old%20coat.tga"});
    const rp_assembly *model = rp_assembly_build(path, NULL, &home->arena, NULL);
    assert_int_equal(model->image_count, 1);
    const rp_model_part *part = &model->parts[0];
    assert_near(part->uvs[0].x, 0.75, 1e-4);
    assert_near(part->uvs[0].y, 0.25, 1e-4);
    assert_int_equal(rp_hex_of(rp_image_color(part->texture, part->uvs[0])), 0x00ff00);
}

/* As Mixamo writes its bones: moved, turned beforehand, and then turned by a clip. */
static const char PIVOTED[] =
    "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nObjects: {\n"
    "Geometry: 1, \"Geometry::\", \"Mesh\" {\nVertices: *9 {\na: 0,0,0,1,0,0,0,1,0\n}\n"
    "PolygonVertexIndex: *3 {\na: 0,1,-3\n}\n}\n"
    "Model: 2, \"Model::Tip\", \"Mesh\" {\nProperties70: {\nP: \"Lcl Translation\", \"Lcl "
    "Translation\", \"\", \"A\",1,0,0\n}\n}\n"
    "Model: 3, \"Model::Arm\", \"LimbNode\" {\nProperties70: {\nP: \"PreRotation\", \"Vector3D\", "
    "\"Vector\", \"\",0,0,90\n"
    "P: \"Lcl Translation\", \"Lcl Translation\", \"\", \"A\",0,5,0\n}\n}\n"
    "AnimationStack: 4, \"AnimStack::Turn\", \"\" {\n}\nAnimationLayer: 5, \"AnimLayer::\", \"\" "
    "{\n}\n"
    "AnimationCurveNode: 6, \"AnimCurveNode::R\", \"\" {\n}\n"
    "AnimationCurve: 7, \"AnimCurve::\", \"\" {\nKeyTime: *2 {\na: "
    "0,46186158000\n}\nKeyValueFloat: *2 {\na: 0,90\n}\n}\n}\n"
    "Connections: {\nC: \"OO\",3,0\nC: \"OO\",2,3\nC: \"OO\",1,2\nC: \"OO\",5,4\nC: \"OO\",6,5\n"
    "C: \"OP\",6,3,\"Lcl Rotation\"\nC: \"OP\",7,6,\"d|Z\"\n}\n";

SCRATCH_TEST(an_fbx_clip_applies_its_pivots_once)
{
    const rp_assembly *model =
        rp_assembly_build(scratch_write(home, "arm.fbx", PIVOTED), NULL, &home->arena, NULL);
    assert_non_null(model);
    rp_affine *placed = rp_arena_alloc(&home->arena, model->node_count, sizeof *placed);
    const rp_vec3 tips[] = {{0, 6, 0}, {-1, 5, 0}};
    for (int second = 0; second < RP_COUNT(tips); second++) {
        rp_model_clip_sample(model, &model->rigging->clips[0], second, placed);
        assert_near(rp_distance(placed[model->parts[0].node].origin, tips[second]), 0, 1e-3);
    }
}

static void open_wardrobe(bool waits)
{
    rp_assets_configure("", false, NULL);
    rp_errands_allow_threads(!waits);
    rp_wardrobe_open("climb");
}

SCRATCH_TEST(an_unusable_model_is_refused_with_the_reason)
{
    const char *whole = puppet_write(home, "characters/whole", (puppet){0});
    const char *text = scratch_read(home, "characters/whole.gltf");
    scratch_write_bytes(home, "characters/cut.gltf", text, strlen(text) / 2);
    scratch_write(home, "characters/letter.fbx", "Dear reader,\n");
    puppet_write(home, "characters/statue", (puppet){.has_no_skin = true});
    puppet_write(home, "characters/dog", (puppet){.is_on_all_fours = true});
    puppet_write(home, "characters/stray", (puppet){AS_NUMBERS, .is_on_all_fours = true});
    const char *const reasons[][2] = {{"cut", "cut short"},
                                      {"letter", "not FBX"},
                                      {"statue", "no skin"},
                                      {"dog", "not a person"},
                                      {"stray", "not a person"}};
    open_wardrobe(true);
    for (int i = 0; i < RP_COUNT(reasons); i++) {
        rp_hanger *hanger = rp_wardrobe_take(reasons[i][0]);
        assert_null(rp_hanger_character(hanger));
        assert_int_equal(rp_wardrobe_readiness(reasons[i][0]), RP_HANGER_UNUSABLE);
        assert_non_null(strstr(rp_assets_take_notice(), reasons[i][1]));
        rp_wardrobe_give_back(hanger);
    }
    assert_null(rp_wardrobe_take(whole)); /* a name is never a path */
    assert_null(rp_wardrobe_take("../characters/whole"));
    rp_wardrobe_close();
}

SCRATCH_TEST(reading_goes_on_between_frames_and_stops_when_nobody_waits)
{
    puppet_write(home, "characters/Passed Over", (puppet){0});
    puppet_write(home, "characters/Sir Tube", (puppet){0});
    open_wardrobe(false);
    rp_hanger *passed = rp_wardrobe_take("Passed Over"), *hanger = rp_wardrobe_take("sir_tube");
    assert_null(rp_hanger_character(passed));
    rp_wardrobe_give_back(passed);
    for (int frame = 0; frame < 6000 && !rp_hanger_character(hanger); frame++)
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    assert_int_equal(rp_wardrobe_readiness("Sir Tube"), RP_HANGER_READY);
    assert_null(rp_assets_take_notice());
    rp_wardrobe_give_back(hanger);
    rp_wardrobe_close();
}

static rp_color chest_color(studio *set, rp_look look)
{
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    rp_person *person = rp_person_create(set->scene, look);
    rp_person_draw(person, &(rp_motion){.yaw = -RP_PI / 2}, 0);
    studio_shoot(set, rp_v3(2, 1.3f, 0), rp_v3(0, 1.3f, 0));
    rp_person_destroy(person);
    return studio_pixel(set, STUDIO_MIDDLE, STUDIO_MIDDLE);
}

SCRATCH_TEST(two_seats_in_one_model_differ_in_colour)
{
    write_texture(home, "characters/coat.tga");
    puppet_write(home, "characters/textured", (puppet){.texture = "coat.tga"});
    puppet_write(home, "characters/painted", (puppet){0});
    open_wardrobe(true);
    void *set = NULL;
    assert_int_equal(studio_open(&set), 0);
    rp_look looks[] = {{.character = "textured"}, {.character = "painted"}};
    for (int i = 0; i < RP_COUNT(looks); i++) {
        rp_color blue = chest_color(set, looks[i]);
        looks[i].top = RED_TOP;
        rp_color red = chest_color(set, looks[i]);
        assert_int_equal(rp_wardrobe_readiness(looks[i].character), RP_HANGER_READY);
        assert_true(blue.b > 1.5f * blue.r && red.r > 1.5f * red.b);
    }
    studio_close(&set);
    rp_wardrobe_close();
}

SCRATCH_TEST(a_buffer_is_found_by_its_escaped_name_and_a_missing_one_is_named)
{
    const char *path = puppet_write(home, "Zo%C3%AB%20B", (puppet){0});
    const char *buffer = scratch_path(home, "Zo\u00eb b.BIN");
    assert_int_equal(rename(scratch_path(home, "Zo%C3%AB%20B.bin"), buffer), 0);
    assert_non_null(rp_assembly_build(path, NULL, &home->arena, NULL));
    assert_int_equal(remove(buffer), 0);
    rp_error error;
    assert_null(rp_assembly_build(path, NULL, &home->arena, &error));
    assert_non_null(strstr(error.message, " B.bin\" is missing"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_texture_is_found_in_any_case_and_its_transform_is_applied),
        scratch_test(an_fbx_clip_applies_its_pivots_once),
        scratch_test(an_unusable_model_is_refused_with_the_reason),
        scratch_test(reading_goes_on_between_frames_and_stops_when_nobody_waits),
        scratch_test(two_seats_in_one_model_differ_in_colour),
        scratch_test(a_buffer_is_found_by_its_escaped_name_and_a_missing_one_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
