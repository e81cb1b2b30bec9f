/* Free Climb's scenery and topo, on a shipped crag. */
#include "games/crag/view/topo.h"

#include "games/crag/view/scenery_site.h"
#include "party/levels.h"
#include "render/relief_chunks.h"
#include "render/studio.h"
#include "rumpus/match.h"
#include "shell/match/cast.h"

enum { SEATS = 3 };

static rp_arena arena;
static rp_match *match;
static const crag_world *world;

static int open_all(void **state)
{
    rp_level level;
    const char *path = TEST_SOURCE_DIR "/games/crag/data/crags/chimney.yaml";
    if (!rp_level_load(&level, &crag_game, path, &arena))
        return 1;
    rp_setup setup = {.seed = 1, .mode = CRAG_MODE_RACE, .level = level.data, .seat_count = SEATS};
    match = rp_match_create(&crag_game, &setup, NULL);
    world = match ? match->world : NULL;
    return !match || studio_open(state);
}

static int close_all(void **state)
{
    rp_match_destroy(match);
    rp_arena_free(&arena);
    return studio_close(state);
}

static int triangles_seen(studio *set, rp_vec3 eye, rp_vec3 target)
{
    rp_viewport wide = {0, 0, STUDIO_SIZE, STUDIO_SIZE * 9 / 16, {.eye = eye, .target = target}};
    /* Ranges shrink with a view's share of the window's height. */
    rp_scene_stretch_ranges(set->scene, (float)STUDIO_SIZE / wide.height);
    studio_shoot_views(set, &wide, 1);
    return set->triangles;
}

STUDIO_TEST(a_view_of_a_climber_keeps_to_its_budget_of_triangles)
{
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    rp_setup setup = *match->setup;
    setup.mode = CRAG_MODE_FREE;
    crag_show show = {0};
    rp_stage stage = {&setup,
                      world,
                      .state = rp_match_state(match),
                      .scene = set->scene,
                      .own = &show,
                      .cast = &(struct rp_cast){0}};
    crag_scenery_open(&stage);
    const rp_ascent *ascent = world->ascents[0];
    triangles_seen(set, world->starts[0], ascent->start); /* draws the land's shadows, once */
    for (int i = 0; i < ascent->step_count - 1; i += ascent->step_count / 4) {
        rp_vec3 hold = rp_place_point(ascent->steps[i].move.aim);
        int triangles = triangles_seen(set, rp_add_scaled(hold, rp_heading(ascent->yaw), -4), hold);
        print_message("%d triangles at %.1f m\n", triangles, hold.y);
        assert_between(triangles, 8000, 45000);
    }
    crag_scenery_close(&stage);
}

/* The share of the rock's vertices around the holds that are over a centimetre from what is drawn.
 */
static float stray_share(const rp_chunks *chunks, int detail)
{
    const float around = 0.6f; /* m */
    rp_arena scratch = {0};
    rp_mesh drawn = {0};
    for (int i = 0; i < chunks->count; i++)
        rp_mesh_append(&drawn, &chunks->items[i].details[detail], (rp_pose){0}, rp_v3(1, 1, 1));
    const rp_stone *stone = rp_stone_build(&drawn, &scratch);
    const rp_ascent *ascent = world->ascents[0];
    int count = 0, strays = 0;
    for (int i = 0; i < world->mesh.vertex_count; i++) {
        rp_vec3 point = world->mesh.vertices[i].position;
        bool is_by_route = false;
        for (int step = 0; step < ascent->step_count - 1; step += 3)
            is_by_route |=
                rp_distance(point, rp_place_point(ascent->steps[step].move.aim)) < around;
        rp_stone_point nearest = {.distance = 1};
        if (!is_by_route)
            continue;
        rp_stone_nearest(stone, point, 1, &nearest);
        count++;
        strays += fabsf(nearest.distance) > 0.01f;
    }
    rp_mesh_free(&drawn);
    rp_arena_free(&scratch);
    assert_between(count, 1000, INFINITY);
    return (float)strays / count;
}

STUDIO_TEST(the_rock_by_the_route_is_drawn_within_a_centimetre_of_its_shape)
{
    studio_scene(set, RP_QUALITY_LOW, studio_mood());
    rp_stage stage = {match->setup, world, .scene = set->scene, .cast = &(struct rp_cast){0}};
    crag_site site = crag_site_survey(&stage);
    rp_relief *rock = crag_place_rocks(&site);
    assert_between(stray_share(rp_relief_chunks(rock), 0), 0, 0.001);
    assert_between(stray_share(rp_relief_chunks(rock), RP_CHUNK_DETAILS - 1), 0.1, 1);
    rp_relief_destroy(rock);
}

TEST(a_race_sets_its_rocks_in_a_row_across_the_way_that_climbers_face)
{
    rp_bounds rock = rp_stone_bounds(world->boulder->stone);
    rp_vec3 size = rp_sub(rock.high, rock.low);
    for (int quarter = 0; quarter < 4; quarter++) {
        rp_ascent ascent = {.yaw = quarter * RP_PI / 2 + 0.2f};
        crag_world turned = *world;
        turned.ascents[0] = &ascent;
        rp_stage stage = {.setup = match->setup, .world = &turned};
        rp_vec3 step = rp_sub(crag_rock_origin(&stage, 2), crag_rock_origin(&stage, 1));
        assert_between(rp_dot(rp_unit(step), rp_heading(ascent.yaw - RP_PI / 2)), 0.9, 1.01);
        assert_between(rp_length(step) - (quarter % 2 ? size.z : size.x), 2, 5);
    }
}

static int count_of(const crag_topo *topo, crag_topo_sign sign)
{
    int count = 0;
    for (int i = 0; i < topo->mark_count; i++)
        count += topo->marks[i].sign == sign;
    return count;
}

static crag_topo laid_out(const rp_ascent *ascent, rp_rect page)
{
    crag_topo topo = {world, ascent, 1.8f, .arena = &arena};
    crag_topo_lay_out(&topo, page);
    return topo;
}

TEST(a_topo_shows_the_whole_rock_and_no_number_hides_another)
{
    const rp_rect pages[] = {{0, 0, 1280, 720}, {0, 0, 960, 1280}};
    for (const rp_rect *page = pages; page < pages + RP_COUNT(pages); page++) {
        crag_topo topo = laid_out(world->ascents[0], *page);
        for (int i = 0; i < world->mesh.vertex_count; i += 7) {
            rp_vec3 point = world->mesh.vertices[i].position;
            rp_projection seen = rp_camera_project(topo.camera, *page, point);
            assert_true(point.y < 0 || (seen.visible && seen.at.x < topo.column.x));
        }
        int number = 0;
        for (const crag_topo_mark *a = topo.marks; a < topo.marks + topo.mark_count; a++) {
            number += a->sign <= CRAG_SIGN_RIGHT_HAND;
            assert_int_equal(a->number, a->sign <= CRAG_SIGN_RIGHT_HAND ? number : 0);
            for (const crag_topo_mark *b = topo.marks; a->number && b < a; b++)
                if (!crag_is_foothold(b->sign))
                    assert_between(rp_length2d((rp_vec2){a->at.x - b->at.x, a->at.y - b->at.y}),
                                   2 * CRAG_TOPO_BADGE * topo.sign_scale, 2000);
        }
        assert_between(number, 8, world->ascents[0]->step_count);
        assert_int_equal(count_of(&topo, CRAG_SIGN_CRUX), 1);
        assert_int_equal(count_of(&topo, CRAG_SIGN_STUCK), 0);
    }
}

TEST(a_topo_of_a_failed_search_marks_how_far_it_got)
{
    rp_ascent failed = *world->ascents[0];
    failed.found = false;
    failed.step_count /= 2;
    crag_topo topo = laid_out(&failed, (rp_rect){0, 0, 1280, 720});
    assert_int_equal(count_of(&topo, CRAG_SIGN_STUCK), 1);
    assert_int_equal(count_of(&topo, CRAG_SIGN_CRUX), 0);
    failed.step_count = 0;
    assert_int_equal(laid_out(&failed, topo.page).mark_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_of_a_climber_keeps_to_its_budget_of_triangles),
        cmocka_unit_test(the_rock_by_the_route_is_drawn_within_a_centimetre_of_its_shape),
        cmocka_unit_test(a_race_sets_its_rocks_in_a_row_across_the_way_that_climbers_face),
        cmocka_unit_test(a_topo_shows_the_whole_rock_and_no_number_hides_another),
        cmocka_unit_test(a_topo_of_a_failed_search_marks_how_far_it_got),
    };
    return cmocka_run_group_tests(tests, open_all, close_all);
}
