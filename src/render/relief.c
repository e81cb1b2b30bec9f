#include "rumpus/relief.h"

#include "render/relief_chunks.h"
#include "render/relief_survey.h"
#include "render/scene_lists.h"
#include <stdlib.h>

enum { NO_CHUNK = -1 };

/* Metres to which each detail is drawn on `low`. The last has no limit. */
static const float RANGES[RP_CHUNK_DETAILS] = {4.6f, 8, 16, 0};

/* Cosines. Faces that are this nearly alike are shaded as one curved surface. */
static const float LIKE_VERTEX = 0.97f, LIKE_EACH_OTHER = 0.92f;

/* What is drawn for a chunk. */
typedef struct twins {
    rp_drawable shown[RP_CHUNK_DETAILS];
    rp_drawable spare[RP_CHUNK_DETAILS]; /* the other coat; none until the overlay is painted */
    bool shows_overlay;
} twins;

struct rp_relief {
    rp_scene *scene;
    float top_light;
    rp_chunks chunks;
    twins *twins; /* by chunk */
    int vertex_count, vertices_overlaid;
    int in_hand;   /* the chunk whose overlay is being painted, or NO_CHUNK */
    rp_mesh draft; /* its vertices that are done */
};

/* Where faces meet at a crease, the vertex between them has a copy for each side. */
typedef struct creaser {
    const rp_vertex *sources;
    rp_mesh mesh;
    int *rounded; /* by source: its copy with its own normal. Copies count from 1, and 0 is none */
    int *newest;  /* by source: the latest of its other copies */
    int *earlier; /* by copy */
} creaser;

/* `span` is along the face's normal, and as long as the face is large. */
static uint32_t corner_for(creaser *crease, uint32_t source, rp_vec3 span)
{
    rp_vertex vertex = crease->sources[source];
    rp_vec3 normal = rp_unit(span);
    if (rp_dot(normal, vertex.normal) > LIKE_VERTEX) {
        if (!crease->rounded[source])
            crease->rounded[source] = rp_mesh_vertex(&crease->mesh, vertex) + 1;
        return crease->rounded[source] - 1;
    }
    for (int copy = crease->newest[source]; copy; copy = crease->earlier[copy]) {
        rp_vec3 *sum = &crease->mesh.vertices[copy - 1].normal;
        if (rp_dot(normal, *sum) > LIKE_EACH_OTHER * rp_length(*sum)) {
            *sum = rp_add(*sum, span);
            return copy - 1;
        }
    }
    vertex.normal = span;
    uint32_t index = rp_mesh_vertex(&crease->mesh, vertex);
    crease->earlier[index + 1] = crease->newest[source];
    crease->newest[source] = index + 1;
    return index;
}

static rp_mesh creased(const rp_mesh *mesh, const rp_vertex *vertices)
{
    rp_arena scratch = {0};
    creaser crease = {.sources = vertices,
                      .rounded = rp_arena_alloc(&scratch, mesh->vertex_count, sizeof(int)),
                      .newest = rp_arena_alloc(&scratch, mesh->vertex_count, sizeof(int)),
                      .earlier = rp_arena_alloc(&scratch, mesh->index_count + 1, sizeof(int))};
    for (int i = 0; i < mesh->index_count; i += 3) {
        const uint32_t *at = &mesh->indices[i];
        rp_vec3 first = vertices[at[0]].position;
        rp_vec3 span = rp_cross(rp_sub(vertices[at[1]].position, first),
                                rp_sub(vertices[at[2]].position, first));
        uint32_t corners[3];
        for (int corner = 0; corner < 3; corner++)
            corners[corner] = corner_for(&crease, at[corner], span);
        rp_mesh_triangle(&crease.mesh, corners[0], corners[1], corners[2]);
    }
    rp_arena_free(&scratch);
    return crease.mesh;
}

static float top_light_on(float top_light, rp_vec3 normal)
{
    return 1 + top_light * normal.y;
}

static void upload_coat(const rp_relief *relief, const rp_chunk *chunk, const rp_vertex *vertices,
                        rp_drawable drawables[RP_CHUNK_DETAILS])
{
    rp_drawable far = {0};
    for (int detail = RP_CHUNK_DETAILS - 1; detail >= 0; detail--) {
        rp_mesh mesh = creased(&chunk->details[detail], vertices);
        for (int i = 0; i < mesh.vertex_count; i++) {
            rp_vertex *vertex = &mesh.vertices[i];
            vertex->normal = rp_unit(vertex->normal);
            vertex->color =
                rp_color_scale(vertex->color, top_light_on(relief->top_light, vertex->normal));
        }
        rp_drawable_desc desc = {.mesh = &mesh,
                                 .finish = RP_FINISH_MATT,
                                 .range = RANGES[detail] * rp_scene_range_scale(relief->scene),
                                 .far = far};
        drawables[detail] = far = rp_scene_upload(relief->scene, &desc);
        rp_mesh_free(&mesh);
    }
}

rp_relief *rp_relief_create(rp_scene *scene, const rp_relief_desc *desc)
{
    rp_mesh canvas = rp_relief_canvas(desc->mesh);
    rp_relief_spot *spots = rp_relief_survey(&canvas);
    for (int i = 0; i < canvas.vertex_count; i++) {
        canvas.vertices[i].normal = spots[i].vertex.normal;
        canvas.vertices[i].color = rp_color_scale(desc->paint(desc->context, &spots[i]),
                                                  1 / top_light_on(desc->top_light, spots[i].lie));
    }
    free(spots);
    rp_relief *relief = rp_alloc(1, sizeof *relief);
    *relief = (rp_relief){scene, desc->top_light, rp_chunks_of(&canvas), .in_hand = NO_CHUNK};
    rp_mesh_free(&canvas);
    relief->twins = rp_alloc(relief->chunks.count, sizeof *relief->twins);
    for (int i = 0; i < relief->chunks.count; i++) {
        const rp_chunk *chunk = &relief->chunks.items[i];
        upload_coat(relief, chunk, chunk->details[0].vertices, relief->twins[i].shown);
        relief->vertex_count += chunk->details[0].vertex_count;
    }
    return relief;
}

void rp_relief_destroy(rp_relief *relief)
{
    if (!relief)
        return;
    rp_chunks_free(&relief->chunks);
    rp_mesh_free(&relief->draft);
    free(relief->twins);
    free(relief);
}

void rp_relief_place(const rp_relief *relief, rp_pose pose)
{
    for (int i = 0; i < relief->chunks.count; i++)
        rp_scene_place(relief->scene, relief->twins[i].shown[0], &(rp_instance){.pose = pose});
}

static int nearest_unpainted(const rp_relief *relief, rp_vec3 focus)
{
    int nearest = NO_CHUNK;
    float least = INFINITY;
    for (int i = 0; i < relief->chunks.count; i++) {
        float distance = rp_distance(relief->chunks.items[i].middle, focus);
        if (!relief->twins[i].spare[0].id && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

float rp_relief_paint_overlay(rp_relief *relief, const rp_overlay_desc *desc)
{
    rp_mesh *draft = &relief->draft;
    for (int left = desc->vertices; left > 0;) {
        if (relief->in_hand == NO_CHUNK)
            relief->in_hand = nearest_unpainted(relief, desc->focus);
        if (relief->in_hand == NO_CHUNK)
            return 1;
        const rp_chunk *chunk = &relief->chunks.items[relief->in_hand];
        const rp_mesh *finest = &chunk->details[0];
        for (; left > 0 && draft->vertex_count < finest->vertex_count; left--) {
            rp_vertex vertex = finest->vertices[draft->vertex_count];
            vertex.color = desc->paint(desc->context, vertex);
            rp_mesh_vertex(draft, vertex);
            relief->vertices_overlaid++;
        }
        if (draft->vertex_count == finest->vertex_count) {
            upload_coat(relief, chunk, draft->vertices, relief->twins[relief->in_hand].spare);
            draft->vertex_count = 0;
            relief->in_hand = NO_CHUNK;
        }
    }
    return (float)relief->vertices_overlaid / rp_max_int(relief->vertex_count, 1);
}

void rp_relief_show_overlay(rp_relief *relief, bool is_shown)
{
    for (twins *chunk = relief->twins; chunk < relief->twins + relief->chunks.count; chunk++) {
        if (!chunk->spare[0].id || chunk->shows_overlay == is_shown)
            continue;
        chunk->shows_overlay = is_shown;
        for (int detail = 0; detail < RP_CHUNK_DETAILS; detail++)
            rp_scene_swap_paint(relief->scene, chunk->shown[detail], chunk->spare[detail]);
    }
}
