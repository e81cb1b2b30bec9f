/* A small offscreen window with a renderer, a scene and the last picture taken of it. */
#ifndef TEST_RENDER_STUDIO_H
#define TEST_RENDER_STUDIO_H

#include "platform/window.h"
#include "render/picture.h"
#include "render/renderer.h"
#include "support/test.h"

enum { STUDIO_SIZE = 96, STUDIO_MIDDLE = STUDIO_SIZE / 2 };

typedef struct studio {
    rp_window *window;
    rp_renderer *renderers[RP_QUALITY_HIGH + 1]; /* made when first needed */
    rp_scene *scene;
    rp_quality quality;
    rp_picture picture;
    int triangles; /* sent to OpenGL for the picture */
} studio;

/* STUDIO_TEST(name) { ... } gives its body `studio *set`. One studio serves a whole group. */
#define STUDIO_TEST(name)                 \
    static void name##_body(studio *set); \
    static void name(void **state)        \
    {                                     \
        name##_body(*state);              \
    }                                     \
    static void name##_body(studio *set)

int studio_open(void **state);
int studio_close(void **state);

/* A white sun 45 degrees up at +x, under a plain blue sky, with no fog and no grade. */
rp_mood studio_mood(void);
/* Starts a new scene, and its first frame. */
void studio_scene(studio *set, rp_quality quality, rp_mood mood);
/* A box about the origin, uploaded with desc's settings. */
rp_drawable studio_box(studio *set, rp_vec3 half_size, rp_color color, rp_drawable_desc desc);

void studio_shoot_views(studio *set, const rp_viewport *viewports, int count);
void studio_shoot(studio *set, rp_vec3 eye, rp_vec3 target);

/* Each channel from 0 to 255. */
rp_color studio_pixel(const studio *set, int x, int y);
float studio_brightness(const studio *set, int x, int y);
bool studio_is_red(const studio *set, int x, int y);

#endif
