/* The marker on plain blocks, seen from +z. */
#include "games/crag/view/aim.h"
#include "support/test.h"

typedef struct block {
    rp_vec3 low, high;
} block;

typedef struct scene {
    rp_arena arena;
    rp_boulderer body;
    crag_subject subject;
    crag_aim aim;
} scene;

static const rp_camera CAMERA = {.eye = {0, 1.5f, 5}, .target = {0, 1.5f, 0}};

/* With the marker on the rock nearest to `start`. */
static void open_scene(scene *test, const block *blocks, int count, rp_vec3 start)
{
    rp_mesh mesh = {0};
    for (const block *each = blocks; each < blocks + count; each++)
        rp_mesh_box(&mesh, (rp_pose){.position = rp_lerp(each->low, each->high, 0.5f)},
                    rp_scale(rp_sub(each->high, each->low), 0.5f), (rp_color){1, 1, 1});
    *test = (scene){.body = rp_boulderer_make(rp_v3(0, 0, 0.45f), 0, RP_STANDARD_HEIGHT)};
    test->subject =
        (crag_subject){.boulder = rp_boulder_build(&(rp_boulder_desc){.mesh = &mesh}, &test->arena),
                       .body = &test->body};
    rp_mesh_free(&mesh);
    rp_stone_point rock;
    assert_true(rp_stone_nearest(test->subject.boulder->stone, start, 1, &rock));
    test->aim =
        (crag_aim){RP_RIGHT_HAND, rock.point, rock.normal, .settled = rp_place_from(rock.point)};
}

static void push(scene *test, rp_vec2 tilt, float seconds)
{
    for (int tick = 0; tick < seconds * RP_TICK_RATE; tick++)
        crag_aim_steer(&test->aim, test->subject, CAMERA, tilt);
}

TEST(up_leads_out_under_a_roof_round_its_lip_and_onto_the_top_and_down_leads_back)
{
    const block blocks[] = {{{-1, 0, -2}, {1, 1.8f, 0}}, {{-1, 1.8f, -2}, {1, 2.1f, 0.5f}}};
    scene test;
    open_scene(&test, blocks, RP_COUNT(blocks), rp_v3(0.2f, 1.5f, 0.1f));
    push(&test, (rp_vec2){0, 1}, 1.2f);
    assert_near(test.aim.point.y, 2.1, 0.001);
    assert_between(test.aim.point.z, -1, 0.4);
    push(&test, (rp_vec2){0, -1}, 1.6f);
    assert_near(test.aim.point.z, 0, 0.001);
    assert_between(test.aim.point.y, 0, 1.5);
    assert_near(test.aim.point.x, 0.2, 0.01);
    rp_arena_free(&test.arena);
}

TEST(right_leads_round_an_arete_and_no_further_than_a_jump_could_go)
{
    const block blocks[] = {{{-1, 0, -4}, {0.5f, 3, 0}}};
    scene test;
    open_scene(&test, blocks, RP_COUNT(blocks), rp_v3(0.2f, 1.5f, 0.1f));
    push(&test, (rp_vec2){1, 0}, 4);
    assert_near(test.aim.point.x, 0.5, 0.001);
    assert_between(test.aim.point.z, -1.6, -1);
    rp_arena_free(&test.arena);
}

TEST(it_hops_across_a_chimney_that_has_no_back)
{
    const block blocks[] = {{{-2, 0, -4}, {-0.5f, 3, 1}}, {{0.5f, 0, -4}, {2, 3, 1}}};
    scene test;
    open_scene(&test, blocks, RP_COUNT(blocks), rp_v3(0.4f, 1.5f, 0.3f));
    push(&test, (rp_vec2){-1, 0}, 0.3f);
    assert_near(test.aim.point.x, -0.5, 0.001);
    rp_arena_free(&test.arena);
}

TEST(it_settles_on_a_3_cm_edge_from_near_by_but_not_from_afar)
{
    const block blocks[] = {{{-1, 0, -2}, {1, 3, 0}}, {{0, 1.65f, 0}, {0.4f, 1.7f, 0.03f}}};
    const float below[] = {0.06f, 0.3f};
    float supports[2];
    for (int i = 0; i < 2; i++) {
        scene test;
        open_scene(&test, blocks, RP_COUNT(blocks), rp_v3(0.2f, 1.7f - below[i], 0.01f));
        crag_aim_settle(&test.aim, test.subject, 32);
        assert_between(rp_distance(test.aim.forecast.point, test.aim.point), 0, CRAG_SETTLE_RADIUS);
        supports[i] = test.aim.forecast.support.value;
        rp_arena_free(&test.arena);
    }
    assert_between(supports[0], 2 * supports[1], 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            up_leads_out_under_a_roof_round_its_lip_and_onto_the_top_and_down_leads_back),
        cmocka_unit_test(right_leads_round_an_arete_and_no_further_than_a_jump_could_go),
        cmocka_unit_test(it_hops_across_a_chimney_that_has_no_back),
        cmocka_unit_test(it_settles_on_a_3_cm_edge_from_near_by_but_not_from_afar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
