#include "command/scenery_models.h"

#include "base/files.h"
#include "base/text.h"
#include "data/assets.h"
#include "rumpus/model.h"
#include <meshoptimizer.h>
#include <stdlib.h>

static const uint32_t UNPAINTED = 0xc9b99c;

static rp_scenery_use *use_named(rp_scenery_report *report, const char *name)
{
    for (int i = 0; i < report->use_count; i++)
        if (rp_same_name(report->uses[i].name, name))
            return &report->uses[i];
    return NULL;
}

void rp_find_prop_models(const rp_site *site, const char *game_id, rp_scenery_report *report)
{
    report->use_count = 0;
    for (const rp_prop *prop = site->props; prop < site->props + site->prop_count; prop++) {
        rp_scenery_use *use = use_named(report, prop->name);
        if (!use) {
            use = &report->uses[report->use_count++];
            *use = (rp_scenery_use){0};
            rp_text_copy(use->name, sizeof use->name, prop->name);
        }
        use->count++;
    }
    rp_arena arena = {0};
    rp_assets assets = rp_assets_build(game_id, "props", &arena);
    for (rp_scenery_use *use = report->uses; use < report->uses + report->use_count; use++) {
        const rp_asset *asset = rp_assets_find(assets, use->name);
        if (asset && !rp_text_copy(use->path, sizeof use->path, asset->path)) {
            rp_log("%s: warning: its path is too long, so a stand-in is used", asset->path);
            use->path[0] = '\0';
        }
    }
    rp_arena_free(&arena);
}

static void warn(void *path, const char *message)
{
    rp_log("%s: warning: %s", *(const char **)path, message);
}

static void simplify(rp_mesh *mesh)
{
    const size_t most = (size_t)3 * RP_MOST_PROP_TRIANGLES;
    if ((size_t)mesh->index_count <= most)
        return;
    uint32_t *kept = rp_alloc(mesh->index_count, sizeof *kept);
    size_t count = meshopt_simplifySloppy(kept, mesh->indices, mesh->index_count, &mesh->vertices->position.x,
                                          mesh->vertex_count, sizeof *mesh->vertices, most, 1, NULL);
    free(mesh->indices);
    mesh->indices = kept;
    mesh->index_count = (int)count;
}

static void fit_to_a_metre(rp_model *model)
{
    const float thinnest = 1e-9f;
    rp_mesh *mesh = &model->mesh;
    rp_quat upright = rp_quat_between(model->up, rp_v3(0, 1, 0));
    rp_vec3 low = {INFINITY, INFINITY, INFINITY}, high = rp_scale(low, -1);
    for (int i = 0; i < mesh->vertex_count; i++) {
        rp_vec3 at = mesh->vertices[i].position = rp_rotate(upright, mesh->vertices[i].position);
        low = rp_v3(rp_min(low.x, at.x), rp_min(low.y, at.y), rp_min(low.z, at.z));
        high = rp_v3(rp_max(high.x, at.x), rp_max(high.y, at.y), rp_max(high.z, at.z));
    }
    rp_vec3 size = rp_sub(high, low), base = {(low.x + high.x) / 2, low.y, (low.z + high.z) / 2};
    for (rp_vertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count; vertex++) {
        rp_vec3 at = rp_sub(vertex->position, base);
        vertex->position = rp_v3(at.x / rp_max(size.x, thinnest), at.y / rp_max(size.y, thinnest), at.z / rp_max(size.z, thinnest));
        vertex->color = model->has_colors ? vertex->color : rp_hex(UNPAINTED);
    }
}

rp_mesh rp_prop_model_mesh(const char *path)
{
    rp_model model;
    rp_error error;
    if (!rp_model_read(path, &(rp_model_listener){&path, .warn = warn}, &model, &error)) {
        rp_log("%s: warning: a stand-in is used: %s", path, error.message);
        return (rp_mesh){0};
    }
    fit_to_a_metre(&model);
    simplify(&model.mesh);
    return model.mesh;
}
