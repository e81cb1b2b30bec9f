/* An assembly, from the child that reads it. */
#include "model/child.h"
#include "model/intake.h"
#include "model/rigging.h"
#include <string.h>

enum { MOST_SECONDS = 30, MOST_ARRAY_BYTES = 1 << 30 };

typedef struct cargo {
    rp_assembly *assembly;
    rp_arena *arena;
    rp_passage *passage;
    bool is_broken; /* nothing more is passed */
} cargo;

/* The child's array, or the parent's copy of it. It is NULL once something has failed. */
static void *pass(cargo *c, void *items, int64_t count, size_t item_size)
{
    c->is_broken |= count < 0 || count > MOST_ARRAY_BYTES / (int64_t)item_size;
    if (c->is_broken)
        return NULL;
    if (rp_passage_receives(c->passage))
        items = rp_arena_alloc(c->arena, count + 1, item_size);
    c->is_broken = !rp_pass_bytes(c->passage, items, count * item_size);
    return c->is_broken ? NULL : items;
}

static void pass_part(cargo *c, rp_model_part *part, rp_skin_pull **pulls)
{
    rp_mesh *mesh = &part->mesh;
    mesh->vertices = pass(c, mesh->vertices, mesh->vertex_count, sizeof *mesh->vertices);
    mesh->indices = pass(c, mesh->indices, mesh->index_count, sizeof *mesh->indices);
    if (part->uvs)
        part->uvs = pass(c, part->uvs, mesh->vertex_count, sizeof *part->uvs);
    if (*pulls)
        *pulls = pass(c, *pulls, mesh->vertex_count, sizeof **pulls);
    ptrdiff_t image = part->texture && !rp_passage_receives(c->passage)
                          ? part->texture - c->assembly->images
                          : -1;
    c->is_broken |= !rp_pass_bytes(c->passage, &image, sizeof image);
    part->texture =
        image >= 0 && image < c->assembly->image_count ? &c->assembly->images[image] : NULL;
}

static void pass_clip(cargo *c, rp_model_clip *clip)
{
    clip->tracks = pass(c, clip->tracks, clip->track_count, sizeof *clip->tracks);
    for (int i = 0; !c->is_broken && i < clip->track_count; i++) {
        rp_model_track *track = &clip->tracks[i];
        for (int kind = 0; kind < RP_KEY_KINDS; kind++)
            track->keys[kind] =
                pass(c, track->keys[kind], track->key_counts[kind], sizeof(rp_model_key));
    }
}

static bool pass_assembly(rp_passage *passage, void *result)
{
    cargo *c = result;
    c->passage = passage;
    rp_assembly *whole = c->assembly = pass(c, c->assembly, 1, sizeof *whole);
    rp_rigging *rigging = whole ? pass(c, whole->rigging, 1, sizeof *rigging) : NULL;
    if (!rigging)
        return false;
    whole->rigging = rigging;
    whole->nodes = pass(c, whole->nodes, whole->node_count, sizeof *whole->nodes);
    whole->parts = pass(c, whole->parts, whole->part_count, sizeof *whole->parts);
    whole->images = pass(c, whole->images, whole->image_count, sizeof *whole->images);
    rigging->nodes = pass(c, rigging->nodes, whole->node_count, sizeof *rigging->nodes);
    rigging->pulls = pass(c, rigging->pulls, whole->part_count, sizeof(rp_skin_pull *));
    rigging->clips = pass(c, rigging->clips, rigging->clip_count, sizeof *rigging->clips);
    for (int i = 0; !c->is_broken && i < whole->image_count; i++) {
        rp_image *image = &whole->images[i];
        image->pixels = pass(c, image->pixels, (int64_t)image->width * image->height, 4);
    }
    for (int i = 0; !c->is_broken && i < whole->part_count; i++)
        pass_part(c, &whole->parts[i], &rigging->pulls[i]);
    for (int i = 0; !c->is_broken && i < rigging->clip_count; i++)
        pass_clip(c, &rigging->clips[i]);
    return !c->is_broken;
}

static bool read_assembly(const char *path, const rp_model_listener *listener, void *result,
                          rp_error *error)
{
    rp_model model = {0};
    rp_intake intake = {.path = path, .listener = listener, .model = &model, .error = error};
    cargo *c = result;
    rp_intake_begin(&intake, RP_MAX_ASSEMBLY_TRIANGLES);
    c->assembly =
        rp_intake_identify(&intake) && rp_intake_vet(&intake) ? rp_read_assembly(&intake) : NULL;
    return c->assembly; /* the intake's memory goes with the process */
}

const rp_assembly *rp_assembly_build(const char *path, const rp_model_listener *listener,
                                     rp_arena *arena, rp_error *error)
{
    cargo c = {.arena = arena};
    rp_child_job job = {path, MOST_SECONDS, &c, read_assembly, pass_assembly};
    return rp_child_run(&job, listener, error) ? c.assembly : NULL;
}
