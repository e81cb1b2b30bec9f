#include "studio.h"

#include "rumpus/memory.h"
#include <epoxy/gl.h>
#include <stdlib.h>

int studio_open(void **state)
{
    rp_error error;
    rp_window *window = rp_window_create(
        &(rp_window_desc){
            .title = "", .width = STUDIO_SIZE, .height = STUDIO_SIZE, .offscreen = true},
        &error);
    if (!window)
        fail_msg("%s", error.message);
    studio *set = rp_alloc(1, sizeof *set);
    set->window = window;
    *state = set;
    return 0;
}

int studio_close(void **state)
{
    studio *set = *state;
    rp_picture_free(&set->picture);
    rp_scene_destroy(set->scene);
    for (int i = 0; i < RP_COUNT(set->renderers); i++)
        rp_renderer_destroy(set->renderers[i]);
    rp_window_destroy(set->window);
    free(set);
    return 0;
}

rp_mood studio_mood(void)
{
    return (rp_mood){
        .exposure = 1,
        .sky = {.zenith = {0.1f, 0.25f, 0.7f},
                .horizon = {0.3f, 0.45f, 0.8f},
                .ground = {0.1f, 0.1f, 0.3f},
                .horizon_falloff = 2,
                .sun_color = {1, 1, 1},
                .sun_size = 4,
                .sun_disc = 40,
                .ambient_strength = 0.2f,
                .ambient_saturation = 0.6f,
                .lights_scene = true},
        .sun = {.azimuth = 90, .elevation = 45, .color = {1, 1, 1}, .intensity = 2.5f},
        .fog = {.height_falloff = 0.08f, .max_opacity = 1},
        .look = {.slope = {1, 1, 1}, .power = {1, 1, 1}, .saturation = 1},
    };
}

void studio_scene(studio *set, rp_quality quality, rp_mood mood)
{
    rp_error error;
    if (!set->renderers[quality])
        set->renderers[quality] = rp_renderer_create(quality, &error);
    if (!set->renderers[quality])
        fail_msg("%s", error.message);
    rp_scene_destroy(set->scene);
    set->quality = quality;
    set->scene = rp_scene_create(set->renderers[quality], &mood);
    rp_scene_begin_frame(set->scene, 0);
}

rp_drawable studio_box(studio *set, rp_vec3 half_size, rp_color color, rp_drawable_desc desc)
{
    rp_mesh mesh = {0};
    rp_mesh_box(&mesh, (rp_pose){0}, half_size, color);
    desc.mesh = &mesh;
    rp_drawable box = rp_scene_upload(set->scene, &desc);
    rp_mesh_free(&mesh);
    return box;
}

void studio_shoot_views(studio *set, const rp_viewport *viewports, int count)
{
    GLuint query;
    glGenQueries(1, &query);
    glBeginQuery(GL_PRIMITIVES_GENERATED, query);
    rp_renderer_draw(set->renderers[set->quality], set->scene, STUDIO_SIZE, STUDIO_SIZE, viewports,
                     count);
    glEndQuery(GL_PRIMITIVES_GENERATED);
    glGetQueryObjectiv(query, GL_QUERY_RESULT, &set->triangles);
    glDeleteQueries(1, &query);
    rp_picture_free(&set->picture);
    set->picture = rp_picture_capture(STUDIO_SIZE, STUDIO_SIZE);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

void studio_shoot(studio *set, rp_vec3 eye, rp_vec3 target)
{
    studio_shoot_views(set, &(rp_viewport){0, 0, STUDIO_SIZE, STUDIO_SIZE, {eye, .target = target}},
                       1);
}

rp_color studio_pixel(const studio *set, int x, int y)
{
    const uint8_t *pixel = &set->picture.pixels[3 * (y * STUDIO_SIZE + x)];
    return (rp_color){pixel[0], pixel[1], pixel[2]};
}

float studio_brightness(const studio *set, int x, int y)
{
    rp_color pixel = studio_pixel(set, x, y);
    return (pixel.r + pixel.g + pixel.b) / 3;
}

bool studio_is_red(const studio *set, int x, int y)
{
    rp_color pixel = studio_pixel(set, x, y);
    return pixel.r > 1.5f * pixel.b && pixel.r > 1.5f * pixel.g;
}
