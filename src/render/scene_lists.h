/* The inside of a scene, for the renderer to read. */
#ifndef RP_RENDER_SCENE_LISTS_H
#define RP_RENDER_SCENE_LISTS_H

#include "render/blocks.h"
#include "render/geometry.h"
#include "render/textures.h"

#define RP_RIGID (-1)

/* What an rp_drawable names. */
typedef struct rp_upload {
    rp_geometry geometry;
    GLuint texture; /* one of the scene's, or 0 */
    rp_finish finish;
    bool shadowless, is_two_sided;
    bool placed; /* it is part of the scenery, itself or as a twin */
    float clearness;
    float range;
    rp_drawable far;
} rp_upload;

typedef struct rp_item {
    rp_drawable drawable;
    rp_extent bounds;     /* in the world */
    rp_instance instance; /* with its defaults filled in */
    float lamps[RP_MAX_LAMPS];
    int skeleton; /* its place in the scene's skeletons, or RP_RIGID */
} rp_item;

typedef struct rp_items {
    rp_item *items;
    int count, capacity;
} rp_items;

typedef struct rp_bone_set {
    rp_shader_bone bones[RP_MAX_BONES];
} rp_bone_set;

/* On the ground. A dark one's tint is the light that it lets by, and a glow's is what it adds. */
typedef struct rp_patches {
    rp_instance *items;
    int count, capacity;
} rp_patches;

typedef struct rp_occluder {
    rp_vec3 corners[4];
} rp_occluder;

typedef struct rp_ground_mark {
    rp_mark_end from, to;
} rp_ground_mark;

struct rp_scene {
    rp_quality quality;
    float range_stretch;
    bool unseen; /* its meshes never reach OpenGL */
    rp_light_block light;
    rp_upload *models; /* a drawable's id is one more than its index */
    int model_count, model_capacity;
    rp_textures textures;
    rp_items placed, drawn;
    bool scenery_changed; /* since its shadows were last drawn */
    rp_occluder *occluders;
    int occluder_count, occluder_capacity;
    rp_bone_set *skeletons;
    int skeleton_count, skeleton_capacity;
    rp_patches blobs, footprints, glows; /* each is scaled by its half size */
    rp_ground_mark *marks;
    int mark_count, mark_capacity;
    rp_wisp *wisps;
    int wisp_count, wisp_capacity;
};

rp_scene *rp_scene_empty(rp_quality quality, const rp_mood *mood);

/* The drawable, or the twin that stands in for it at that distance; none if nothing does. */
rp_drawable rp_scene_twin_at(const rp_scene *scene, rp_drawable drawable, float distance);

/* Exchanges the colours and finishes of two drawables of one shape. No shadow is drawn anew. */
void rp_scene_swap_paint(rp_scene *scene, rp_drawable first, rp_drawable second);

static inline const rp_upload *rp_scene_model(const rp_scene *scene, rp_drawable drawable)
{
    return &scene->models[drawable.id - 1];
}

#endif
