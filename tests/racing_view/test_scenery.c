#include "games/racing/view/scenery/scenery.h"
#include "party/levels.h"
#include "platform/window.h"
#include "render/picture.h"
#include "render/renderer.h"
#include "render/scene_lists.h"
#include "road_audit.h"
#include "support/test.h"
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 96, HEIGHT = 54, CARS = 4 };

static const char *const SHIPPED[] = {"speedway", "harbour_drift", "quarter_mile", "scrapyard_bowl",
                                      "forest_stage"};

typedef struct set {
    rp_window *window;
    rp_renderer *renderer;
    rp_arena arena;
    racing_track track;
    racing_world world;
    racing_state state;
    rp_setup setup;
    rp_stage stage;
    racing_scenery *scenery;
    rp_picture picture;
} set;

static int open_set(void **state)
{
    set *s = *state = rp_alloc(1, sizeof *s);
    s->window = rp_window_create(
        &(rp_window_desc){.title = "", .width = WIDTH, .height = HEIGHT, .offscreen = true}, NULL);
    s->renderer = s->window ? rp_renderer_create(RP_QUALITY_LOW, NULL) : NULL;
    /* Shadows would take most of the time. */
    return !s->renderer ||
           !rp_renderer_configure(
               s->renderer, &(rp_render_options){.no_shadows = true, .scale = 1, .brightness = 1},
               NULL);
}

static void clear_set(set *s)
{
    rp_picture_free(&s->picture);
    racing_scenery_close(s->scenery);
    rp_scene_destroy(s->stage.scene);
    rp_arena_free(&s->arena);
}

static int close_set(void **state)
{
    set *s = *state;
    clear_set(s);
    rp_renderer_destroy(s->renderer);
    rp_window_destroy(s->window);
    free(s);
    return 0;
}

/* The sky is black and all else is evenly lit, so that a hole shows. */
static const racing_course *build(set *s)
{
    const rp_mood mood = {
        .exposure = 1,
        .sky = {.horizon_falloff = 1, .ambient_strength = 1},
        .fog.height_falloff = 1,
        .look = {.slope = {1, 1, 1}, .power = {1, 1, 1}, .saturation = 1},
    };
    clear_set(s);
    s->world.course = racing_course_build(&s->track, &s->arena);
    s->state = (racing_state){0};
    s->setup.seat_count = CARS;
    for (int seat = 0; seat < CARS; seat++)
        s->world.entries[seat].slot = seat;
    s->stage = (rp_stage){&s->setup, &s->world, .state = &s->state,
                          .scene = rp_scene_create(s->renderer, &mood)};
    s->scenery = racing_scenery_open(&s->stage);
    return s->world.course;
}

static void load(set *s, const char *id)
{
    char path[512];
    rp_level level;
    snprintf(path, sizeof path, TEST_SOURCE_DIR "/games/racing/data/tracks/%s.yaml", id);
    assert_true(rp_level_load(&level, &racing_game, path, &s->arena));
    s->track = *(const racing_track *)level.data;
}

static void assert_clear(const set *s)
{
    assert_road_is_paved_and_clear(s->world.course, s->stage.scene);
}

static void begin_frame(set *s, float clock)
{
    s->stage.clock = clock;
    rp_scene_begin_frame(s->stage.scene, 0);
    racing_scenery_draw(s->scenery, &s->stage);
}

/* Returns how many triangles were drawn. */
static int shoot(set *s, rp_camera camera)
{
    GLuint query, triangles;
    glGenQueries(1, &query);
    glBeginQuery(GL_PRIMITIVES_GENERATED, query);
    rp_renderer_draw(s->renderer, s->stage.scene, WIDTH, HEIGHT,
                     &(rp_viewport){0, 0, WIDTH, HEIGHT, camera}, 1);
    glEndQuery(GL_PRIMITIVES_GENERATED);
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &triangles);
    glDeleteQueries(1, &query);
    rp_picture_free(&s->picture);
    s->picture = rp_picture_capture(WIDTH, HEIGHT);
    return (int)triangles;
}

static int pixels_like(const set *s, int first_row, const uint8_t color[3])
{
    int count = 0;
    for (int i = first_row * WIDTH; i < WIDTH * HEIGHT; i++)
        count += memcmp(&s->picture.pixels[3 * i], color, 3) == 0;
    return count;
}

static rp_camera level_camera(const racing_course *course, float along, float height)
{
    bool is_pen = course->track->shape == RACING_SHAPE_ARENA;
    rp_pose pose =
        racing_course_pose(course, (racing_spot){racing_wrap(course, along), is_pen ? 8 : 0});
    rp_vec3 eye = rp_add(pose.position, rp_v3(0, height, 0));
    return (rp_camera){eye, rp_add(eye, rp_flat(rp_rotate(pose.rotation, rp_v3(0, 0, -1)))),
                       .field_of_view = 64 * RP_DEGREE};
}

static void assert_views_are_whole_and_cheap(set *s)
{
    const int views = 5, most_triangles = 32000;
    const uint8_t sky[3] = {0};
    const racing_course *course = s->world.course;
    begin_frame(s, 0);
    for (int i = 0; i < views; i++) {
        float along = course->start - 20 + i * course->length / views;
        assert_between(shoot(s, level_camera(course, along, i % 2 ? 25 : 2.3f)), 1000,
                       most_triangles);
        assert_int_equal(pixels_like(s, HEIGHT / 2 + 1, sky), 0);
        assert_between(pixels_like(s, 0, sky), 1, WIDTH * HEIGHT / 2.0);
    }
}

static void assert_cameras_see_the_cars(set *s)
{
    const int cars = 12;
    const uint8_t magenta[3] = {255, 0, 255};
    rp_mesh box = {0};
    rp_mesh_box(&box, (rp_pose){.position.y = 0.7f}, rp_v3(0.9f, 0.6f, 2), (rp_color){1, 0, 1});
    rp_drawable car = rp_scene_upload(
        s->stage.scene, &(rp_drawable_desc){.mesh = &box, .finish = RP_FINISH_GLOWING});
    rp_mesh_free(&box);
    int seen = 0;
    for (int i = 0; i < cars; i++) {
        racing_spot spot = {s->world.course->length * (i + 0.3f) / cars, 2};
        rp_pose pose = racing_course_pose(s->world.course, spot);
        rp_vec3 eye = racing_scenery_vantage(s->scenery, spot.along);
        assert_between(rp_distance(eye, pose.position), 2, 70);
        begin_frame(s, 0);
        rp_scene_draw(s->stage.scene, car, &(rp_instance){.pose = pose});
        shoot(s, (rp_camera){eye, pose.position,
                             .field_of_view = 2 * rp_atan2(3, rp_distance(eye, pose.position))});
        seen += pixels_like(s, 0, magenta) > 100;
    }
    assert_between(seen, cars - 1, cars);
}

static void the_shipped_places_are_sound(void **state)
{
    set *s = *state;
    for (int i = 0; i < RP_COUNT(SHIPPED); i++) {
        load(s, SHIPPED[i]);
        build(s);
        assert_clear(s);
        assert_views_are_whole_and_cheap(s);
        assert_cameras_see_the_cars(s);
    }
}

static void draw_figure_of_eight(racing_track *track)
{
    const int points = 12;
    track->point_count = points;
    for (int i = 0; i < points; i++) {
        float angle = 2 * RP_PI * (i + 1.5f) / points;
        track->points[i] = (racing_point){130 * rp_sin(angle), 55 * rp_sin(2 * angle), 0.5f * i, 0};
    }
}

static void a_road_that_crosses_itself_is_clear_above_and_below(void **state)
{
    static const struct {
        const char *like;
        racing_event event;
    } cases[] = {{"harbour_drift", RACING_DRIFT},
                 {"harbour_drift", RACING_OVAL},
                 {"forest_stage", RACING_RALLY}};
    set *s = *state;
    for (int i = 0; i < RP_COUNT(cases); i++) {
        load(s, cases[i].like);
        draw_figure_of_eight(&s->track);
        s->track.event = cases[i].event;
        s->track.bank = cases[i].event == RACING_OVAL ? 8 : 0;
        const racing_course *course = build(s);
        int raised = 0;
        for (int sample = 0; sample < course->count; sample++)
            raised += course->samples[sample].is_bridge;
        assert_true(raised > 0);
        assert_clear(s);
    }
}

static void cramped_tracks_are_clear(void **state)
{
    set *s = *state;
    load(s, "speedway");
    s->track.straight = s->track.radius = 20;
    s->track.width = 8;
    s->track.ground = RP_GROUND_MUD;
    build(s);
    assert_clear(s);

    load(s, "harbour_drift");
    s->track.event = RACING_OVAL;
    s->track.apron = 20; /* wider than its hairpin has room for */
    build(s);
    assert_clear(s);

    load(s, "quarter_mile");
    s->track.length = 60;
    s->track.width = 8;
    s->track.wall = 4;
    build(s);
    assert_clear(s);

    load(s, "scrapyard_bowl");
    s->track.size = (rp_vec2){30, 90};
    s->track.verge = RP_GROUND_SNOW;
    build(s);
    assert_clear(s);
}

static int floor_brightness(set *s, rp_ground ground)
{
    load(s, "scrapyard_bowl");
    s->track.ground = ground;
    build(s);
    begin_frame(s, 0);
    shoot(s, (rp_camera){{0, 8, 2}, {0, 0, 0}, .field_of_view = 64 * RP_DEGREE});
    int sum = 0;
    for (int i = 0; i < 3 * WIDTH * HEIGHT; i++)
        sum += s->picture.pixels[i];
    return sum / (3 * WIDTH * HEIGHT);
}

static void a_pens_floor_looks_like_its_ground(void **state)
{
    assert_true(floor_brightness(*state, RP_GROUND_CONCRETE) >
                floor_brightness(*state, RP_GROUND_TARMAC) + 20);
}

static void a_stage_that_runs_downhill_does_not_sink_into_the_fog(void **state)
{
    set *s = *state;
    load(s, "forest_stage");
    s->track.point_count = 6;
    for (int i = 0; i < s->track.point_count; i++)
        s->track.points[i].y = -12.0f * i;
    build(s);
    assert_near(s->stage.scene->light.fog_height, -60, 2);
}

typedef struct lamps {
    int red, amber, green;
} lamps;

/* Those that are lit within `reach` of the line that a car is on. */
static lamps lamps_at(set *s, float clock, int seat, float reach)
{
    const rp_scene *scene = s->stage.scene;
    float x = racing_grid_pose(s->world.course, seat, CARS).position.x;
    lamps lit = {0};
    begin_frame(s, clock);
    for (const rp_item *item = scene->drawn.items; item < scene->drawn.items + scene->drawn.count;
         item++) {
        rp_color tint = item->instance.tint;
        if (rp_scene_model(scene, item->drawable)->finish != RP_FINISH_GLOWING ||
            fabsf(item->instance.pose.position.x - x) > reach || tint.b > 0.5f)
            continue;
        lit.red += tint.r > 0.5f && tint.g < 0.2f;
        lit.amber += tint.r > 0.5f && tint.g >= 0.2f;
        lit.green += tint.r < 0.2f && tint.g > 0.5f;
    }
    return lit;
}

#define assert_lamps(shown, reds, ambers, greens) \
    do {                                          \
        lamps shown_ = (shown);                   \
        assert_int_equal(shown_.red, reds);       \
        assert_int_equal(shown_.amber, ambers);   \
        assert_int_equal(shown_.green, greens);   \
    } while (0)

static void each_lane_has_a_tree_of_its_own(void **state)
{
    set *s = *state;
    load(s, "quarter_mile");
    build(s);
    assert_lamps(lamps_at(s, -2, 1, 1), 0, 0, 0);
    assert_lamps(lamps_at(s, -1.4f, 1, 1), 0, 2, 0);
    assert_lamps(lamps_at(s, -0.1f, 1, 1), 0, 6, 0);
    s->state.racers[0].status = RACING_RED_LIGHT;
    assert_lamps(lamps_at(s, 0.1f, 0, 1), 2, 0, 0);
    assert_lamps(lamps_at(s, 0.1f, 1, 1), 0, 0, 2);
    assert_lamps(lamps_at(s, 0.1f, 1, 100), 2, 0, 2 * (CARS - 1));
}

static void the_gantry_counts_down_for_each_car_that_leaves(void **state)
{
    set *s = *state;
    load(s, "harbour_drift");
    build(s);
    for (int seat = 0; seat < CARS; seat++)
        s->state.racers[seat].timing.release = 8.0f * seat;
    assert_lamps(lamps_at(s, -2.2f, 0, 100), 1, 0, 0);
    assert_lamps(lamps_at(s, -0.1f, 0, 100), 5, 0, 0);
    assert_lamps(lamps_at(s, 0.1f, 0, 100), 0, 0, 5);
    assert_lamps(lamps_at(s, 4, 0, 100), 0, 0, 0);
    assert_lamps(lamps_at(s, 7.9f, 0, 100), 5, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_places_are_sound),
        cmocka_unit_test(a_road_that_crosses_itself_is_clear_above_and_below),
        cmocka_unit_test(cramped_tracks_are_clear),
        cmocka_unit_test(a_pens_floor_looks_like_its_ground),
        cmocka_unit_test(a_stage_that_runs_downhill_does_not_sink_into_the_fog),
        cmocka_unit_test(each_lane_has_a_tree_of_its_own),
        cmocka_unit_test(the_gantry_counts_down_for_each_car_that_leaves),
    };
    return cmocka_run_group_tests(tests, open_set, close_set);
}
