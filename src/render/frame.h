/* The plan of one frame: what each pass draws, and in what order. It is made before any drawing, so
 * that all its data goes to the GPU once, however many views there are. */
#ifndef RP_RENDER_FRAME_H
#define RP_RENDER_FRAME_H

#include "render/renderer.h"
#include "render/scene_lists.h"

/* The land's shadow map; then for each viewport its own shadow maps and its picture. */
#define RP_MAX_PASSES (1 + RP_MAX_VIEWPORTS * RP_MAX_SHADOW_MAPS)

/* Instances of one drawable: one draw call. */
typedef struct rp_draw_batch {
    rp_drawable drawable;
    int skeleton;
    bool mirrored;
    int first, count; /* in the frame's instances */
} rp_draw_batch;

typedef struct rp_quad_span {
    int first, count;
} rp_quad_span;

typedef struct rp_pass {
    rp_view_block view;
    mat4s clip_from_world;
    const rp_viewport *viewport; /* NULL: it draws a shadow map */
    int shadow_layer;
    rp_vec3 heading;   /* the way that it looks */
    float range_scale; /* multiplies distances from view.eye when twins are chosen */
    bool scenery_only; /* leaves out what moves, and chooses twins for RP_LAND_DISTANCE */
    bool sees_sky;
    int first_batch, batch_count; /* nearest first */
    rp_quad_span marks, wisps;    /* in the plan of veils */
} rp_pass;

/* A zeroed frame is empty and ready, and keeps its memory from one use to the next. */
typedef struct rp_frame {
    rp_pass passes[RP_MAX_PASSES];
    int pass_count;
    rp_draw_batch *batches;
    int batch_count, batch_capacity;
    rp_lit_instance *instances; /* the scene's blobs, footprints and glows come first */
    int instance_count, instance_capacity;
    struct rp_seen_item *sightings;
    int sighting_count, sighting_capacity;
    int *batch_of_model;
    int batch_of_model_capacity;
} rp_frame;

/* Scenery casts its shadow on the land as it looks from this many metres, so small things do not.
 */
#define RP_LAND_DISTANCE 70.0f

void rp_frame_begin(rp_frame *frame, const rp_scene *scene);
/* Culls and sorts the scene for a pass, and adds the pass with its batches. */
void rp_frame_add_pass(rp_frame *frame, const rp_scene *scene, rp_pass pass);
void rp_frame_free(rp_frame *frame);

#endif
