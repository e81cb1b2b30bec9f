#include "command/scenery/prop.h"

#include "rumpus/assets.h"
#include <string.h>

static const uint32_t UNPAINTED = 0xc9b99c;
static const float THINNEST = 1e-3f;    /* of its longest side */
static const float FINE_SIZES = 10;     /* it is drawn in full from within so many times its size */
static const float WORTH_A_TURN = 1.3f; /* times as large */
enum { FAR_TRIANGLES = 300 };

static void warn(void *path, const char *message)
{
    rp_log("%s: warning: %s", *(const char **)path, message);
}

static void paint_if_bare(rp_merged_model *model)
{
    rp_vertex *first = model->mesh.vertices, *end = first + model->mesh.vertex_count;
    for (const rp_vertex *vertex = first; vertex < end; vertex++)
        if (model->texture || rp_hex_of(vertex->color) != 0xffffff)
            return;
    for (rp_vertex *vertex = first; vertex < end; vertex++)
        vertex->color = rp_hex(UNPAINTED);
}

/* A model's front is at +z. Returns its size. */
static rp_vec3 stand_up(rp_mesh *mesh, rp_vec3 up)
{
    rp_quat turn = rp_quat_mul(rp_quat_yaw(RP_PI), rp_quat_between(up, rp_v3(0, 1, 0)));
    rp_vec3 low = {INFINITY, INFINITY, INFINITY}, high = rp_scale(low, -1);
    for (rp_vertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count;
         vertex++) {
        rp_vec3 at = vertex->position = rp_rotate(turn, vertex->position);
        vertex->normal = rp_rotate(turn, vertex->normal);
        low = rp_v3(rp_min(low.x, at.x), rp_min(low.y, at.y), rp_min(low.z, at.z));
        high = rp_v3(rp_max(high.x, at.x), rp_max(high.y, at.y), rp_max(high.z, at.z));
    }
    rp_vec3 size = rp_sub(high, low), base = {(low.x + high.x) / 2, low.y, (low.z + high.z) / 2};
    for (int i = 0; i < mesh->vertex_count; i++)
        mesh->vertices[i].position = rp_sub(mesh->vertices[i].position, base);
    float least = rp_max(THINNEST * rp_max(size.x, rp_max(size.y, size.z)), 1e-12f);
    return rp_v3(rp_max(size.x, least), rp_max(size.y, least), rp_max(size.z, least));
}

bool rp_prop_model_build(const char *path, rp_prop_model *model, rp_arena *arena)
{
    rp_error error;
    const rp_assembly *assembly =
        rp_assembly_build(path, &(rp_model_listener){&path, .warn = warn}, arena, &error);
    if (!assembly) {
        rp_asset_warn(path, "a stand-in", &error);
        return false;
    }
    model->merged = rp_merged_model_build(assembly, arena);
    rp_mesh *mesh = &model->merged.mesh;
    model->size = stand_up(mesh, assembly->up);
    paint_if_bare(&model->merged);
    mesh->index_count = rp_merged_model_reduce(&model->merged, mesh->indices, mesh->index_count,
                                               RP_MOST_PROP_TRIANGLES);
    return true;
}

/* With only the vertices that those triangles use. */
static rp_drawable upload_some(rp_scene *scene, const rp_merged_model *model,
                               const uint32_t *indices, int count, rp_drawable_desc desc)
{
    rp_arena arena = {0};
    uint32_t *numbers =
        rp_arena_alloc(&arena, model->mesh.vertex_count, sizeof *numbers); /* from 1 */
    rp_vec2 *uvs = rp_arena_alloc(&arena, count + 1, sizeof *uvs);
    rp_mesh mesh = {0};
    for (const uint32_t *corners = indices; corners < indices + count; corners += 3) {
        for (int k = 0; k < 3; k++) {
            if (numbers[corners[k]])
                continue;
            uvs[mesh.vertex_count] = model->uvs[corners[k]];
            numbers[corners[k]] = rp_mesh_vertex(&mesh, model->mesh.vertices[corners[k]]) + 1;
        }
        rp_mesh_triangle(&mesh, numbers[corners[0]] - 1, numbers[corners[1]] - 1,
                         numbers[corners[2]] - 1);
    }
    desc.mesh = &mesh;
    desc.finish = RP_FINISH_MATT;
    desc.texture = model->texture;
    desc.uvs = model->texture ? uvs : NULL;
    desc.is_two_sided = model->is_two_sided;
    rp_drawable drawable = rp_scene_upload(scene, &desc);
    rp_mesh_free(&mesh);
    rp_arena_free(&arena);
    return drawable;
}

static void stretch(rp_prop_model *model, rp_vec3 size)
{
    rp_mesh *mesh = &model->merged.mesh;
    rp_vec3 by = {size.x / model->size.x, size.y / model->size.y, size.z / model->size.z};
    for (rp_vertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count;
         vertex++) {
        rp_vec3 at = vertex->position, normal = vertex->normal;
        vertex->position = rp_v3(at.x * by.x, at.y * by.y, at.z * by.z);
        vertex->normal = rp_unit(rp_v3(normal.x, normal.y * by.x / by.y, normal.z * by.x / by.z));
    }
    model->size = size;
}

rp_drawable rp_prop_model_upload_at(rp_scene *scene, rp_prop_model *model, rp_vec3 size,
                                    rp_drawable_desc desc)
{
    const rp_mesh *mesh = &model->merged.mesh;
    stretch(model, size);
    rp_arena arena = {0};
    uint32_t *few = rp_arena_copy(&arena, mesh->indices, mesh->index_count * sizeof *few);
    int count = rp_merged_model_reduce(&model->merged, few, mesh->index_count, FAR_TRIANGLES);
    float fine = FINE_SIZES * rp_length(size) * rp_scene_range_scale(scene);
    if (count > 0 && count < mesh->index_count && (desc.range == 0 || fine < desc.range)) {
        desc.far = upload_some(scene, &model->merged, few, count, desc);
        desc.range = fine;
    }
    rp_arena_free(&arena);
    return upload_some(scene, &model->merged, mesh->indices, mesh->index_count, desc);
}

static void turn_by_a_quarter(rp_prop_model *model)
{
    rp_mesh *mesh = &model->merged.mesh;
    rp_quat turn = rp_quat_yaw(RP_PI / 2);
    for (rp_vertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count; vertex++)
        *vertex = (rp_vertex){rp_rotate(turn, vertex->position), rp_rotate(turn, vertex->normal),
                              vertex->color};
    model->size = rp_v3(model->size.z, model->size.y, model->size.x);
}

static float scale_within(rp_vec3 room, rp_vec3 size)
{
    return rp_min(room.x / size.x, rp_min(room.y / size.y, room.z / size.z));
}

rp_drawable rp_prop_model_upload(rp_scene *scene, const rp_prop_model_desc *desc)
{
    rp_arena arena = {0};
    rp_prop_model model;
    rp_drawable drawable = {0};
    if (rp_prop_model_build(desc->path, &model, &arena)) {
        rp_vec3 room = desc->room;
        if (scale_within(rp_v3(room.z, room.y, room.x), model.size) >
            WORTH_A_TURN * scale_within(room, model.size))
            turn_by_a_quarter(&model);
        drawable = rp_prop_model_upload_at(
            scene, &model, rp_scale(model.size, scale_within(room, model.size)),
            (rp_drawable_desc){.range = desc->range, .shadowless = desc->shadowless});
    }
    rp_arena_free(&arena);
    return drawable;
}
