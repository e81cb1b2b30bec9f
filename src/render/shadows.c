#include "render/shadows.h"

/* Metres. */
static const float LEAST_RADIUS = 8;   /* of the finest map: a climber and the rock around */
static const float CASTER_REACH = 250; /* towards the sun, beyond what a near map covers */
static const float LAND_MARGIN = 2;

static const float RADIUS_STEP = 1.6f;      /* a map changes its size only by whole steps */
static const float RADIUS_PER_METRE = 1.1f; /* between the camera and its target */
static const float COARSER_BY = 4;          /* each near map, than the one within it */
static const float LONE_MAP_GROWTH = 1.15f;
static const float LEAD = 0.6f; /* how far a map's middle is ahead of the camera, in radii */

rp_shadows rp_shadows_create(rp_preset preset)
{
    rp_shadows shadows = {.size = preset.shadow_size, .layer_count = 1 + preset.near_maps};
    glGenTextures(1, &shadows.texture);
    glBindTexture(GL_TEXTURE_2D_ARRAY, shadows.texture);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT16, shadows.size, shadows.size,
                 shadows.layer_count, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, NULL);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glGenFramebuffers(shadows.layer_count, shadows.framebuffers);
    for (int layer = 0; layer < shadows.layer_count; layer++) {
        glBindFramebuffer(GL_FRAMEBUFFER, shadows.framebuffers[layer]);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, shadows.texture, 0, layer);
        glDrawBuffers(1, (GLenum[]){GL_NONE});
        glReadBuffer(GL_NONE);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return shadows;
}

void rp_shadows_free(rp_shadows *shadows)
{
    glDeleteFramebuffers(shadows->layer_count, shadows->framebuffers);
    glDeleteTextures(1, &shadows->texture);
    *shadows = (rp_shadows){0};
}

void rp_shadows_begin_layer(const rp_shadows *shadows, int layer)
{
    glBindFramebuffer(GL_FRAMEBUFFER, shadows->framebuffers[layer]);
    glViewport(0, 0, shadows->size, shadows->size);
    glClear(GL_DEPTH_BUFFER_BIT);
}

static rp_vec3 on_sun_axes(const rp_light_block *light, rp_vec3 point)
{
    return rp_v3(rp_dot(point, light->sun_across), rp_dot(point, light->sun_up),
                 rp_dot(point, light->to_sun));
}

/* The box is on the sun's axes. Depth grows away from the sun. */
static rp_shadow_fit fit_to(const rp_shadows *shadows, rp_extent box, int layer)
{
    rp_vec3 half = box.half_size, scale = rp_v3(0.5f / half.x, 0.5f / half.y, -0.5f / half.z);
    return (rp_shadow_fit){
        .scale = scale,
        .offset = {0.5f - box.middle.x * scale.x, 0.5f - box.middle.y * scale.y,
                   0.5f - box.middle.z * scale.z},
        .texel = 2 * rp_max(half.x, half.y) / shadows->size,
        .layer = layer,
    };
}

static vec4s clip_row(rp_vec3 axis, float scale, float offset)
{
    axis = rp_scale(axis, 2 * scale);
    return (vec4s){{axis.x, axis.y, axis.z, 2 * offset - 1}};
}

static rp_pass shadow_pass(const rp_light_block *light, rp_shadow_fit fit, int layer)
{
    mat4s rows = {.col = {clip_row(light->sun_across, fit.scale.x, fit.offset.x),
                          clip_row(light->sun_up, fit.scale.y, fit.offset.y),
                          clip_row(light->to_sun, fit.scale.z, fit.offset.z),
                          {{0, 0, 0, 1}}}};
    return (rp_pass){.view.clip_from_eye = glms_mat4_transpose(rows),
                     .clip_from_world = glms_mat4_transpose(rows),
                     .shadow_layer = layer,
                     .heading = rp_scale(light->to_sun, -1)};
}

/* Around all the scenery that casts a shadow, with a clear rim that stands for what is beyond. */
static rp_extent land_box(const rp_scene *scene, int size)
{
    const rp_light_block *light = &scene->light;
    rp_extent land = {0};
    bool empty = true;
    for (int i = 0; i < scene->placed.count; i++) {
        const rp_item *item = &scene->placed.items[i];
        rp_drawable twin = rp_scene_twin_at(scene, item->drawable, RP_LAND_DISTANCE);
        if (!twin.id || rp_scene_model(scene, twin)->shadowless)
            continue;
        rp_extent box = {on_sun_axes(light, item->bounds.middle),
                         {rp_extent_reach(item->bounds, light->sun_across),
                          rp_extent_reach(item->bounds, light->sun_up),
                          rp_extent_reach(item->bounds, light->to_sun)}};
        land = empty ? box : rp_extent_around(land, box);
        empty = false;
    }
    land.half_size = rp_add_scaled(rp_v3(LAND_MARGIN, LAND_MARGIN, LAND_MARGIN), land.half_size,
                                   1 + 4.0f / size);
    return land;
}

void rp_shadows_plan_land(rp_shadows *shadows, rp_frame *frame, rp_scene *scene)
{
    if (shadows->land_scene == scene && !scene->scenery_changed)
        return;
    shadows->land_scene = scene;
    scene->scenery_changed = false;
    shadows->land = fit_to(shadows, land_box(scene, shadows->size), 0);
    rp_pass pass = shadow_pass(&scene->light, shadows->land, 0);
    pass.scenery_only = true;
    rp_frame_add_pass(frame, scene, pass);
}

/* A map keeps its size as the camera turns, and moves by whole texels, so that edges hold still. */
static rp_extent near_box(const rp_light_block *light, const rp_pass *picture, float radius,
                          int size)
{
    rp_vec3 middle =
        on_sun_axes(light, rp_add_scaled(picture->view.eye, picture->heading, LEAD * radius));
    float texel = 2 * radius / size;
    return (rp_extent){
        {roundf(middle.x / texel) * texel, roundf(middle.y / texel) * texel,
         roundf(middle.z) + CASTER_REACH / 2},
        {radius, radius, 2 * radius + CASTER_REACH / 2},
    };
}

void rp_shadows_plan_view(const rp_shadows *shadows, rp_frame *frame, const rp_scene *scene,
                          rp_pass *picture)
{
    rp_camera camera = picture->viewport->camera;
    float wanted = rp_min(rp_distance(camera.eye, camera.target) * RADIUS_PER_METRE, CASTER_REACH);
    float radius = LEAST_RADIUS;
    while (radius < wanted)
        radius *= RADIUS_STEP;
    if (shadows->layer_count == 2)
        radius *= LONE_MAP_GROWTH;
    picture->view.shadow_maps[0] = shadows->land;
    for (int layer = shadows->layer_count - 1; layer > 0; layer--) {
        rp_shadow_fit fit =
            fit_to(shadows, near_box(&scene->light, picture, radius, shadows->size), layer);
        picture->view.shadow_maps[layer] = fit;
        rp_pass pass = shadow_pass(&scene->light, fit, layer);
        /* The twins that the camera sees, or surfaces would shadow themselves. */
        rp_vec3 eye = pass.view.eye = picture->view.eye;
        pass.view.clip_from_eye =
            glms_translate(pass.clip_from_world, (vec3s){{eye.x, eye.y, eye.z}});
        pass.range_scale = picture->range_scale;
        rp_frame_add_pass(frame, scene, pass);
        radius *= COARSER_BY;
    }
}
