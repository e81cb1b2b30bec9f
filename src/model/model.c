/* A model as one mesh, from the child that reads it. */
#include "model/child.h"
#include "model/intake.h"

static bool read_model(const char *path, const rp_model_listener *listener, void *model,
                       rp_error *error)
{
    return rp_model_read_here(path, listener, model, error);
}

static bool pass_model(rp_passage *passage, void *result)
{
    rp_model *model = result, head = *model;
    if (!rp_pass_bytes(passage, &head, sizeof head))
        return false;
    rp_mesh *mesh = &model->mesh;
    if (rp_passage_receives(passage)) {
        *model = head;
        mesh->vertex_capacity = mesh->vertex_count;
        mesh->index_capacity = mesh->index_count;
        mesh->vertices = rp_alloc(mesh->vertex_count, sizeof *mesh->vertices);
        mesh->indices = rp_alloc(mesh->index_count, sizeof *mesh->indices);
    }
    return rp_pass_bytes(passage, mesh->vertices, mesh->vertex_count * sizeof *mesh->vertices) &&
           rp_pass_bytes(passage, mesh->indices, mesh->index_count * sizeof *mesh->indices);
}

bool rp_model_read(const char *path, const rp_model_listener *listener, rp_model *model,
                   rp_error *error)
{
    *model = (rp_model){0};
    rp_child_job job = {.path = path, .result = model, .read = read_model, .pass = pass_model};
    if (rp_child_run(&job, listener, error))
        return true;
    rp_mesh_free(&model->mesh);
    return false;
}
