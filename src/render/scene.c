#include "base/misuse.h"
#include "render/renderer.h"
#include "render/scene_lists.h"
#include "rumpus/memory.h"
#include <stdlib.h>
#include <string.h>

static const float CLOUD_SPEED = 0.0007f; /* repeats of the cloud pattern a second */
static const float DARK_SKY = 0.3f;       /* the mean of its zenith's and horizon's channels */

rp_scene *rp_scene_empty(rp_quality quality, const rp_mood *mood)
{
    rp_scene *scene = rp_alloc(1, sizeof *scene);
    scene->quality = quality;
    scene->range_stretch = 1;
    scene->light = rp_light_of_mood(mood);
    scene->scenery_changed = true;
    return scene;
}

void rp_scene_destroy(rp_scene *scene)
{
    if (!scene)
        return;
    for (int i = 0; i < scene->model_count; i++)
        rp_geometry_free(&scene->models[i].geometry);
    rp_textures_free(&scene->textures);
    free(scene->models);
    free(scene->placed.items);
    free(scene->drawn.items);
    free(scene->occluders);
    free(scene->skeletons);
    free(scene->blobs.items);
    free(scene->footprints.items);
    free(scene->glows.items);
    free(scene->marks);
    free(scene->wisps);
    free(scene);
}

void rp_scene_begin_frame(rp_scene *scene, float seconds)
{
    scene->drawn.count = scene->skeleton_count = 0;
    scene->blobs.count = scene->footprints.count = scene->glows.count = 0;
    scene->mark_count = scene->wisp_count = 0;
    scene->light.cloud_drift = fmodf(seconds * CLOUD_SPEED, 1);
}

rp_quality rp_scene_quality(const rp_scene *scene)
{
    return scene->quality;
}

float rp_scene_range_scale(const rp_scene *scene)
{
    static const float scales[] = {
        [RP_QUALITY_LOW] = 1, [RP_QUALITY_MEDIUM] = 1.3f, [RP_QUALITY_HIGH] = 2.4f};
    return scales[scene->quality];
}

void rp_scene_stretch_ranges(rp_scene *scene, float times)
{
    scene->range_stretch = times;
}

bool rp_scene_is_dark(const rp_scene *scene)
{
    rp_color sky = rp_color_mix(scene->light.zenith, scene->light.horizon, 0.5f);
    return (sky.r + sky.g + sky.b) / 3 < DARK_SKY;
}

void rp_scene_raise_fog(rp_scene *scene, float metres)
{
    scene->light.fog_height += metres;
}

void rp_scene_turn_sun(rp_scene *scene, float yaw)
{
    rp_light_block *light = &scene->light;
    rp_vec3 *directions[] = {&light->to_sun, &light->sun_across, &light->sun_up, &light->to_fill};
    for (int i = 0; i < RP_COUNT(directions); i++)
        *directions[i] = rp_rotate(rp_quat_yaw(yaw), *directions[i]);
    scene->scenery_changed = true;
}

rp_vec3 rp_scene_to_sun(const rp_scene *scene)
{
    return scene->light.to_sun;
}

static rp_upload *model_of(rp_scene *scene, rp_drawable drawable)
{
    RP_REQUIRE(drawable.id >= 1 && drawable.id <= (uint32_t)scene->model_count,
               "the drawable %u is not one of this scene's", drawable.id);
    return &scene->models[drawable.id - 1];
}

rp_drawable rp_scene_twin_at(const rp_scene *scene, rp_drawable drawable, float distance)
{
    /* Counted, as replacing drawables can make twins into a ring. */
    for (int i = 0; drawable.id && i < scene->model_count; i++) {
        const rp_upload *model = rp_scene_model(scene, drawable);
        if (model->range <= 0 || distance <= model->range)
            return drawable;
        drawable = model->far;
    }
    return (rp_drawable){0};
}

static rp_extent posed_bounds(rp_extent bounds, rp_pose pose, rp_vec3 scale)
{
    rp_vec3 x = rp_rotate(pose.rotation, rp_v3(scale.x, 0, 0));
    rp_vec3 y = rp_rotate(pose.rotation, rp_v3(0, scale.y, 0));
    rp_vec3 z = rp_rotate(pose.rotation, rp_v3(0, 0, scale.z));
    rp_vec3 to_x = rp_v3(x.x, y.x, z.x), to_y = rp_v3(x.y, y.y, z.y), to_z = rp_v3(x.z, y.z, z.z);
    rp_vec3 middle = bounds.middle;
    return (rp_extent){
        rp_add(pose.position,
               rp_v3(rp_dot(to_x, middle), rp_dot(to_y, middle), rp_dot(to_z, middle))),
        rp_v3(rp_extent_reach(bounds, to_x), rp_extent_reach(bounds, to_y),
              rp_extent_reach(bounds, to_z)),
    };
}

static rp_extent item_bounds(const rp_scene *scene, const rp_item *item)
{
    return posed_bounds(rp_scene_model(scene, item->drawable)->geometry.bounds, item->instance.pose,
                        item->instance.scale);
}

static rp_upload uploaded(rp_scene *scene, const rp_drawable_desc *given)
{
    rp_drawable_desc filled = *given;
    const rp_drawable_desc *desc = &filled;
    RP_REQUIRE(desc->mesh, "an rp_drawable_desc needs .mesh");
    RP_REQUIRE(!desc->texture || desc->uvs, "an rp_drawable_desc with .texture needs .uvs");
    if (desc->texture && desc->finish == RP_FINISH_FACETED)
        filled.finish = RP_FINISH_MATT;
    RP_REQUIRE((desc->finish == RP_FINISH_GLOSSY) == (desc->coat != NULL),
               "in an rp_drawable_desc, .coat and RP_FINISH_GLOSSY go together");
    return (rp_upload){
        .geometry = scene->unseen ? (rp_geometry){0} : rp_geometry_upload(desc),
        .texture = scene->unseen ? 0 : rp_textures_take(&scene->textures, desc->texture),
        .is_two_sided = desc->is_two_sided,
        .finish = desc->finish,
        .shadowless = desc->shadowless || desc->finish == RP_FINISH_GLOWING || desc->clearness > 0,
        .clearness = desc->clearness,
        .range = desc->range,
        .far = desc->far,
    };
}

rp_drawable rp_scene_upload(rp_scene *scene, const rp_drawable_desc *desc)
{
    scene->models = rp_grow(scene->models, &scene->model_capacity, scene->model_count + 1,
                            sizeof *scene->models);
    scene->models[scene->model_count++] = uploaded(scene, desc);
    return (rp_drawable){scene->model_count};
}

rp_drawable rp_scene_take_mesh(rp_scene *scene, rp_mesh *mesh)
{
    return rp_scene_take_mesh_as(scene, mesh, (rp_drawable_desc){0});
}

rp_drawable rp_scene_take_mesh_as(rp_scene *scene, rp_mesh *mesh, rp_drawable_desc desc)
{
    desc.mesh = mesh;
    rp_drawable drawable = rp_scene_upload(scene, &desc);
    rp_mesh_free(mesh);
    return drawable;
}

static void mark_placed(rp_scene *scene, rp_drawable drawable)
{
    for (; drawable.id && !model_of(scene, drawable)->placed;
         drawable = model_of(scene, drawable)->far)
        model_of(scene, drawable)->placed = true;
    scene->scenery_changed = true;
}

void rp_scene_replace(rp_scene *scene, rp_drawable drawable, const rp_drawable_desc *desc)
{
    rp_upload *model = model_of(scene, drawable);
    bool placed = model->placed;
    rp_geometry_free(&model->geometry);
    GLuint old_texture = model->texture;
    *model = uploaded(scene, desc);
    rp_textures_release(&scene->textures, old_texture);
    if (!placed)
        return;
    mark_placed(scene, drawable);
    for (int i = 0; i < scene->placed.count; i++)
        scene->placed.items[i].bounds = item_bounds(scene, &scene->placed.items[i]);
}

void rp_scene_swap_paint(rp_scene *scene, rp_drawable first, rp_drawable second)
{
    rp_upload *a = model_of(scene, first), *b = model_of(scene, second), was = *a;
    a->geometry = b->geometry;
    a->finish = b->finish;
    b->geometry = was.geometry;
    b->finish = was.finish;
}

static rp_item *add_item(rp_scene *scene, rp_items *list, rp_drawable drawable,
                         const rp_instance *given)
{
    rp_instance instance = given ? *given : (rp_instance){0};
    instance.pose.rotation = rp_quat_unit(instance.pose.rotation);
    if (rp_dot(instance.scale, instance.scale) == 0)
        instance.scale = rp_v3(1, 1, 1);
    if (instance.tint.r == 0 && instance.tint.g == 0 && instance.tint.b == 0)
        instance.tint = (rp_color){1, 1, 1};
    list->items = rp_grow(list->items, &list->capacity, list->count + 1, sizeof *list->items);
    rp_item *item = &list->items[list->count++];
    *item = (rp_item){.drawable = drawable, .instance = instance, .skeleton = RP_RIGID};
    item->bounds =
        posed_bounds(model_of(scene, drawable)->geometry.bounds, instance.pose, instance.scale);
    return item;
}

void rp_scene_place(rp_scene *scene, rp_drawable drawable, const rp_instance *instance)
{
    if (!drawable.id)
        return;
    mark_placed(scene, drawable);
    add_item(scene, &scene->placed, drawable, instance);
}

void rp_scene_place_occluder(rp_scene *scene, const rp_vec3 corners[4])
{
    scene->occluders = rp_grow(scene->occluders, &scene->occluder_capacity,
                               scene->occluder_count + 1, sizeof *scene->occluders);
    scene->occluders[scene->occluder_count++] =
        (rp_occluder){{corners[0], corners[1], corners[2], corners[3]}};
}

void rp_scene_draw(rp_scene *scene, rp_drawable drawable, const rp_instance *instance)
{
    if (drawable.id)
        add_item(scene, &scene->drawn, drawable, instance);
}

void rp_scene_draw_lit(rp_scene *scene, rp_drawable drawable, const rp_instance *instance,
                       const float lamps[RP_MAX_LAMPS])
{
    if (!drawable.id)
        return;
    rp_item *item = add_item(scene, &scene->drawn, drawable, instance);
    memcpy(item->lamps, lamps, sizeof item->lamps);
}

void rp_scene_draw_skinned(rp_scene *scene, rp_drawable drawable, const rp_pose *bones,
                           int bone_count)
{
    RP_REQUIRE(bone_count >= 1 && bone_count <= RP_MAX_BONES,
               "rp_scene_draw_skinned takes 1 to %d bones, not %d", RP_MAX_BONES, bone_count);
    if (!drawable.id)
        return;
    scene->skeletons = rp_grow(scene->skeletons, &scene->skeleton_capacity,
                               scene->skeleton_count + 1, sizeof *scene->skeletons);
    rp_item *item = add_item(scene, &scene->drawn, drawable, NULL);
    item->skeleton = scene->skeleton_count++;
    rp_extent at_rest = item->bounds;
    for (int i = 0; i < bone_count; i++) {
        scene->skeletons[item->skeleton].bones[i] =
            (rp_shader_bone){.turn = rp_quat_unit(bones[i].rotation), .place = bones[i].position};
        /* Every vertex lies among the places that single bones would take it to. */
        rp_extent moved = posed_bounds(at_rest, bones[i], rp_v3(1, 1, 1));
        item->bounds = i == 0 ? moved : rp_extent_around(item->bounds, moved);
    }
}

static rp_color let_by(float darkness)
{
    return rp_color_scale((rp_color){1, 1, 1}, 1 - rp_clamp(darkness, 0, 1));
}

static void add_patch(rp_patches *patches, rp_pose pose, rp_vec3 scale, rp_color tint)
{
    pose.rotation = rp_quat_unit(pose.rotation);
    patches->items =
        rp_grow(patches->items, &patches->capacity, patches->count + 1, sizeof *patches->items);
    patches->items[patches->count++] = (rp_instance){pose, scale, tint};
}

void rp_scene_draw_blob(rp_scene *scene, rp_vec3 point, rp_vec3 normal, float radius,
                        float darkness)
{
    add_patch(&scene->blobs, (rp_pose){point, rp_quat_between(rp_v3(0, 1, 0), rp_unit(normal))},
              rp_v3(radius, radius, radius), let_by(darkness));
}

void rp_scene_draw_footprint(rp_scene *scene, rp_pose ground, rp_vec3 half_size, float darkness)
{
    add_patch(&scene->footprints, ground, half_size, let_by(darkness));
}

void rp_scene_draw_glow(rp_scene *scene, rp_pose ground, rp_vec2 half_size, rp_color color)
{
    add_patch(&scene->glows, ground, rp_v3(half_size.x, 1, half_size.y), color);
}

void rp_scene_draw_mark(rp_scene *scene, const rp_mark_end *from, const rp_mark_end *to)
{
    scene->marks =
        rp_grow(scene->marks, &scene->mark_capacity, scene->mark_count + 1, sizeof *scene->marks);
    scene->marks[scene->mark_count++] = (rp_ground_mark){*from, *to};
}

void rp_scene_draw_wisp(rp_scene *scene, const rp_wisp *wisp)
{
    scene->wisps =
        rp_grow(scene->wisps, &scene->wisp_capacity, scene->wisp_count + 1, sizeof *scene->wisps);
    scene->wisps[scene->wisp_count++] = *wisp;
}
