#include "render/frame.h"

#include "render/sight.h"
#include "rumpus/memory.h"
#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { NO_BATCH = -1 };

/* An item that a pass draws. */
typedef struct rp_seen_item {
    const rp_item *item;
    rp_drawable twin;
    float depth;
    int order; /* breaks ties, so that every run gives the same picture */
    int batch;
} rp_seen_item;

static void reserve_instances(rp_frame *frame, int more)
{
    frame->instances = rp_grow(frame->instances, &frame->instance_capacity,
                               frame->instance_count + more, sizeof *frame->instances);
}

static void add_patches(rp_frame *frame, const rp_patches *patches)
{
    reserve_instances(frame, patches->count);
    for (int i = 0; i < patches->count; i++)
        frame->instances[frame->instance_count++] =
            (rp_lit_instance){.instance = patches->items[i]};
}

void rp_frame_begin(rp_frame *frame, const rp_scene *scene)
{
    frame->pass_count = frame->batch_count = frame->instance_count = 0;
    add_patches(frame, &scene->blobs);
    add_patches(frame, &scene->footprints);
    add_patches(frame, &scene->glows);
}

void rp_frame_free(rp_frame *frame)
{
    free(frame->batches);
    free(frame->instances);
    free(frame->sightings);
    free(frame->batch_of_model);
    *frame = (rp_frame){0};
}

static float distance_to(rp_extent bounds, rp_vec3 point)
{
    rp_vec3 offset = rp_sub(point, bounds.middle);
    return rp_length(rp_v3(rp_max(fabsf(offset.x) - bounds.half_size.x, 0),
                           rp_max(fabsf(offset.y) - bounds.half_size.y, 0),
                           rp_max(fabsf(offset.z) - bounds.half_size.z, 0)));
}

static void look_through(rp_frame *frame, const rp_scene *scene, const rp_items *list,
                         const rp_pass *pass, const rp_sight *sight)
{
    frame->sightings = rp_grow(frame->sightings, &frame->sighting_capacity,
                               frame->sighting_count + list->count, sizeof *frame->sightings);
    float range_scale = pass->range_scale / scene->range_stretch;
    for (int i = 0; i < list->count; i++) {
        const rp_item *item = &list->items[i];
        float distance = pass->scenery_only
                             ? RP_LAND_DISTANCE
                             : distance_to(item->bounds, pass->view.eye) * range_scale;
        rp_drawable twin = rp_scene_twin_at(scene, item->drawable, distance);
        if (!twin.id || (!pass->viewport && rp_scene_model(scene, twin)->shadowless) ||
            !rp_sight_reaches(sight, item->bounds))
            continue;
        float depth = pass->viewport ? distance : rp_dot(item->bounds.middle, pass->heading);
        int order = frame->sighting_count++;
        frame->sightings[order] = (rp_seen_item){item, twin, depth, order, NO_BATCH};
    }
}

static int nearest_first(const void *first, const void *second)
{
    const rp_seen_item *a = first, *b = second;
    if (a->depth != b->depth)
        return a->depth < b->depth ? -1 : 1;
    return a->order - b->order;
}

/* Rigid instances of a drawable share a batch, and their mirror images share another. */
static int join_batch(rp_frame *frame, const rp_scene *scene, const rp_seen_item *sighting)
{
    rp_vec3 scale = sighting->item->instance.scale;
    rp_draw_batch batch = {
        .drawable = sighting->twin,
        .skeleton = rp_scene_model(scene, sighting->twin)->geometry.skin ? sighting->item->skeleton
                                                                         : RP_RIGID,
        .mirrored = scale.x * scale.y * scale.z < 0,
    };
    int alone = NO_BATCH;
    int *index = batch.skeleton == RP_RIGID
                     ? &frame->batch_of_model[2 * (batch.drawable.id - 1) + batch.mirrored]
                     : &alone;
    if (*index == NO_BATCH) {
        frame->batches = rp_grow(frame->batches, &frame->batch_capacity, frame->batch_count + 1,
                                 sizeof *frame->batches);
        *index = frame->batch_count++;
        frame->batches[*index] = batch;
    }
    frame->batches[*index].count++;
    return *index;
}

static void make_batches(rp_frame *frame, const rp_scene *scene)
{
    int first_batch = frame->batch_count;
    frame->batch_of_model = rp_grow(frame->batch_of_model, &frame->batch_of_model_capacity,
                                    2 * scene->model_count, sizeof *frame->batch_of_model);
    for (int i = 0; i < 2 * scene->model_count; i++)
        frame->batch_of_model[i] = NO_BATCH;
    for (int i = 0; i < frame->sighting_count; i++)
        frame->sightings[i].batch = join_batch(frame, scene, &frame->sightings[i]);

    reserve_instances(frame, frame->sighting_count);
    for (int i = first_batch; i < frame->batch_count; i++) {
        rp_draw_batch *batch = &frame->batches[i];
        batch->first = frame->instance_count;
        frame->instance_count += batch->count;
        batch->count = 0;
    }
    for (int i = 0; i < frame->sighting_count; i++) {
        rp_draw_batch *batch = &frame->batches[frame->sightings[i].batch];
        rp_lit_instance *lit = &frame->instances[batch->first + batch->count++];
        lit->instance = frame->sightings[i].item->instance;
        memcpy(lit->lamps, frame->sightings[i].item->lamps, sizeof lit->lamps);
    }
}

void rp_frame_add_pass(rp_frame *frame, const rp_scene *scene, rp_pass pass)
{
    assert(frame->pass_count < RP_MAX_PASSES);
    frame->sighting_count = 0;
    rp_sight sight = rp_sight_through(pass.clip_from_world);
    if (pass.viewport)
        rp_sight_add_occluders(&sight, scene, pass.view.eye);
    pass.sees_sky = rp_sight_reaches_sky(&sight);
    look_through(frame, scene, &scene->placed, &pass, &sight);
    if (!pass.scenery_only)
        look_through(frame, scene, &scene->drawn, &pass, &sight);
    if (frame->sighting_count > 1)
        qsort(frame->sightings, frame->sighting_count, sizeof *frame->sightings, nearest_first);
    pass.first_batch = frame->batch_count;
    make_batches(frame, scene);
    pass.batch_count = frame->batch_count - pass.first_batch;
    frame->passes[frame->pass_count++] = pass;
}
