#include "figure/wall_rock.h"
#include "games/climb/view/scenery.h"
#include "games/climb/view/scenery_face.h"
#include "platform/window.h"
#include "render/picture.h"
#include "render/renderer.h"
#include "support/test.h"
#include <stdlib.h>

enum { SIZE = 160 };

static const rp_wall_desc WALLS[] = {
    {7, 36, 3, 22, 24, 1.1f, 0, 0, 0.3f, 1.2f},
    {1, 6, 0, 0, 35, 0.4f, 0, 0, 0.3f, 1.2f},
    {2, 80, 8, 35, 0, 1, 0, 0, 0.3f, 1.2f},
    {3, 80, 2, 0, 35, 1, 0, 0, 0.3f, 1.2f},
};

typedef struct stage {
    rp_window *window;
    rp_renderer *renderer;
    rp_scene *scene;
    climb_scenery *scenery;
    rp_arena arena;
    climb_world world;
    climb_mountain mountain;
    rp_setup setup;
    climb_state state;
    rp_picture picture;
} stage;

static int open_stage(void **state)
{
    stage *set = *state = rp_alloc(1, sizeof *set);
    set->window = rp_window_create(
        &(rp_window_desc){.title = "", .width = SIZE, .height = SIZE, .offscreen = true}, NULL);
    set->renderer = set->window ? rp_renderer_create(RP_QUALITY_LOW, NULL) : NULL;
    return !set->renderer;
}

static void clear_stage(stage *set)
{
    rp_picture_free(&set->picture);
    climb_scenery_destroy(set->scenery);
    rp_scene_destroy(set->scene);
    rp_arena_free(&set->arena);
}

static int close_stage(void **state)
{
    stage *set = *state;
    clear_stage(set);
    rp_renderer_destroy(set->renderer);
    rp_window_destroy(set->window);
    free(set);
    return 0;
}

/* The sky is black and all else is evenly lit, so that a hole shows. */
static const rp_wall *build(stage *set, const rp_wall_desc *desc, int lanes)
{
    clear_stage(set);
    const rp_mood mood = {
        .exposure = 1,
        .sky = {.horizon_falloff = 1, .ambient_strength = 1},
        .fog.height_falloff = 1,
        .look = {.slope = {1, 1, 1}, .power = {1, 1, 1}, .saturation = 1},
    };
    set->world.wall = rp_wall_build(desc, &set->arena);
    set->mountain.seed = desc->seed;
    set->setup = (rp_setup){.level = &set->mountain, .seat_count = lanes};
    set->scene = rp_scene_create(set->renderer, &mood);
    set->scenery = climb_scenery_create(set->scene, &set->world, &set->setup);
    return set->world.wall;
}

static void shoot(stage *set, rp_vec3 target, rp_vec3 offset)
{
    rp_scene_begin_frame(set->scene, 0);
    climb_scenery_draw(set->scenery, set->scene, &set->state, 0);
    rp_renderer_draw(set->renderer, set->scene, SIZE, SIZE,
                     &(rp_viewport){0, 0, SIZE, SIZE, {rp_add(target, offset), .target = target}},
                     1);
    rp_picture_free(&set->picture);
    set->picture = rp_picture_capture(SIZE, SIZE);
}

static const uint8_t *middle_pixel(const stage *set)
{
    return &set->picture.pixels[3 * (SIZE * SIZE / 2 + SIZE / 2)];
}

static int sky_pixels(const stage *set)
{
    int count = 0;
    for (int i = 0; i < SIZE * SIZE; i++)
        count += set->picture.pixels[3 * i] + set->picture.pixels[3 * i + 1] < 4;
    return count;
}

/* Every cut's middle is as far from its corners, which are on the wall, as a point can be. */
static void the_drawn_face_follows_the_wall(void **state)
{
    stage *set = *state;
    for (int i = 0; i < RP_COUNT(WALLS); i++) {
        const rp_wall *wall = build(set, &WALLS[i], 1);
        climb_site site;
        climb_site_survey(&site, set->scene, wall, &set->setup);
        rp_mesh mesh = {0};
        climb_patch_surface(&(climb_patch){&site, &mesh, 0, site.row_count, 0, CLIMB_FACE_COLUMNS,
                                           CLIMB_FINEST_CUTS});
        float area = 0, astray = 0, error_sum = 0;
        for (int first = 0; first < mesh.vertex_count; first += 3) {
            rp_vec3 a = mesh.vertices[first].position, b = mesh.vertices[first + 1].position,
                    c = mesh.vertices[first + 2].position;
            rp_vec3 middle = rp_scale(rp_add(rp_add(a, b), c), 1 / 3.0f);
            float size = fabsf(rp_cross(rp_sub(b, a), rp_sub(c, a)).z) / 2;
            float error = fabsf(middle.z - rp_wall_depth(wall, middle.x, middle.y));
            area += size;
            error_sum += size * error;
            astray += error > 0.02f ? size : 0;
        }
        rp_mesh_free(&mesh);
        assert_near(area / (RP_WALL_WIDTH * wall->height), 1, 0.002);
        assert_between(error_sum / area, 0, 0.005);
        assert_between(astray / area, 0, 0.02);
    }
}

static void a_drawn_ledge_stays_in_the_rock_that_bodies_keep_out_of(void **state)
{
    stage *set = *state;
    const rp_wall *wall = build(set, &WALLS[2], 1);
    climb_site site;
    climb_site_survey(&site, set->scene, wall, &set->setup);
    assert_int_equal(wall->ledge_count, 8);
    for (int i = 0; i < wall->ledge_count; i++) {
        rp_mesh mesh = climb_shelf_mesh(&site, wall->ledges[i], site.rock);
        float furthest_out = -INFINITY;
        for (int v = 0; v < mesh.vertex_count; v++)
            furthest_out = rp_max(furthest_out, rp_wall_gap(wall, mesh.vertices[v].position));
        rp_mesh_free(&mesh);
        assert_near(furthest_out, 0, 0.001);
    }
}

static void no_sky_shows_through_the_mountain(void **state)
{
    stage *set = *state;
    const int lanes[] = {3, 1, CLIMB_MAX_RACERS, 2};
    for (int i = 0; i < RP_COUNT(WALLS); i++) {
        const rp_wall *wall = build(set, &WALLS[i], lanes[i]);
        for (int spot = 0; spot < 12; spot++) {
            float x = spot % 2 ? CLIMB_FACE_HALF : -CLIMB_FACE_HALF,
                  y = 1 + (wall->height - 5) * spot / 12;
            rp_vec3 seam =
                rp_add(climb_lane_origin(0, lanes[i]), rp_v3(x, y, rp_wall_depth(wall, x, y)));
            shoot(set, seam, rp_v3(spot % 3 - 1, 1, 3.5f));
            /* Two meshes that meet edge to edge may miss the odd pixel. */
            assert_between(sky_pixels(set), 0, 1);
        }
    }
}

static void holds_show_their_colour_where_they_are_gripped(void **state)
{
    stage *set = *state;
    const rp_wall *wall = build(set, &WALLS[0], 2);
    const int strongest[] = {[RP_HOLD_JUG] = 1, [RP_HOLD_CRIMP] = 0, [RP_HOLD_SLOPER] = 2};
    for (int i = 0; i < wall->line_count; i++) {
        const rp_hold *hold = &wall->holds[wall->line[i]];
        if (hold->kind == RP_HOLD_EDGE)
            continue;
        rp_vec3 under_grip =
            rp_add(rp_lerp(hold->grip, hold->base, 0.3f), climb_lane_origin(i % 2, 2));
        shoot(set, under_grip, rp_scale(hold->normal, 0.6f));
        const uint8_t *pixel = middle_pixel(set);
        int channel = strongest[hold->kind];
        assert_true(pixel[channel] >
                    1.15f * rp_max(pixel[(channel + 1) % 3], pixel[(channel + 2) % 3]));
    }
}

static void a_broken_hold_is_gone_from_its_own_lane_only(void **state)
{
    stage *set = *state;
    const rp_wall *wall = build(set, &WALLS[0], 2);
    int index = 0;
    while (wall->holds[index].loose < 0 || wall->holds[index].kind != RP_HOLD_JUG)
        index++;
    const rp_hold *hold = &wall->holds[index];
    set->state.racers[1].climber.broken[hold->loose / 32] = 1u << hold->loose % 32;
    for (int lane = 0; lane < 2; lane++) {
        rp_vec3 beside_crack = rp_v3(0.6f * hold->half_width, 0, 0);
        shoot(set, rp_add(rp_add(hold->base, beside_crack), climb_lane_origin(lane, 2)),
              hold->normal);
        const uint8_t *pixel = middle_pixel(set);
        assert_int_equal(pixel[1] > 1.15f * rp_max(pixel[0], pixel[2]), lane == 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_drawn_face_follows_the_wall),
        cmocka_unit_test(a_drawn_ledge_stays_in_the_rock_that_bodies_keep_out_of),
        cmocka_unit_test(no_sky_shows_through_the_mountain),
        cmocka_unit_test(holds_show_their_colour_where_they_are_gripped),
        cmocka_unit_test(a_broken_hold_is_gone_from_its_own_lane_only),
    };
    return cmocka_run_group_tests(tests, open_stage, close_stage);
}
