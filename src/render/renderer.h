/* Draws scenes with OpenGL. All of it needs a current context. */
#ifndef RP_RENDER_RENDERER_H
#define RP_RENDER_RENDERER_H

#include "data/mood.h"
#include "render/vision.h"
#include "rumpus/scene.h"

#define RP_MAX_VIEWPORTS 4

typedef struct rp_renderer rp_renderer;

rp_renderer *rp_renderer_create(rp_quality quality, rp_error *error);
void rp_renderer_destroy(rp_renderer *renderer); /* accepts NULL; destroy its scenes first */

typedef struct rp_render_options {
    rp_quality quality; /* a scene keeps the meshes of the quality that it was created at */
    int samples;        /* for each pixel; 0: as the quality has it */
    bool no_shadows;
    float scale;      /* of the picture's sides, against the window's: at most 1 */
    float brightness; /* multiplies the mood's exposure */
    rp_color_filter filter;
} rp_render_options;

/* At any time between frames. After a failure, the renderer can only be destroyed. */
bool rp_renderer_configure(rp_renderer *renderer, const rp_render_options *options,
                           rp_error *error);

/* With no renderer it needs no OpenGL, and takes everything that a view gives it but is never
 * drawn. */
rp_scene *rp_scene_create(rp_renderer *renderer, const rp_mood *mood);
void rp_scene_destroy(rp_scene *scene); /* accepts NULL */
/* Forgets what was drawn for the last frame. seconds drifts the clouds. */
void rp_scene_begin_frame(rp_scene *scene, float seconds);

typedef struct rp_viewport {
    int x, y, width, height; /* pixels from the top left */
    rp_camera camera;
} rp_viewport;

/* Draws the scene into the window's back buffer, which is left bound for the interface, holding
 * sRGB values. The viewports must cover it. Afterwards OpenGL's viewport is the whole window,
 * texture unit 0 is active, and depth testing, culling, blending and scissoring are off. */
void rp_renderer_draw(rp_renderer *renderer, rp_scene *scene, int width, int height,
                      const rp_viewport *viewports, int viewport_count);

#endif
