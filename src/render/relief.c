#include "rumpus/relief.h"

#include "render/relief_chips.h"
#include "render/relief_chunks.h"
#include "render/relief_shading.h"
#include "render/relief_survey.h"
#include "render/scene_lists.h"
#include <stdlib.h>

enum { NO_CHUNK = -1 };

/* Metres to which each detail is drawn on `low`. The last has no limit. */
static const float RANGES[RP_CHUNK_DETAILS] = {4.2f, 6.5f, 20, 0};

static const float BROAD_CHIP = 1, MIDDLING_CHIP = 0.5f, FINE_CHIP = 0.38f; /* m */

/* What is drawn for a chunk. */
typedef struct twins {
    rp_drawable shown[RP_CHUNK_DETAILS];
    rp_drawable spare[RP_CHUNK_DETAILS]; /* the other coat; none until the overlay is painted */
    bool shows_overlay;
} twins;

struct rp_relief {
    rp_scene *scene;
    float top_light;
    bool is_chipped;
    rp_chunks chunks;
    twins *twins; /* by chunk */
    int vertex_count, vertices_overlaid;

    /* The chunk whose overlay is being painted, or NO_CHUNK. */
    int in_hand;
    rp_vertex *faces; /* by vertex: the middle of its largest face */
    rp_dab *draft;
    int drafted;
};

static float top_light_on(float top_light, rp_vec3 normal)
{
    return 1 + top_light * normal.y;
}

/* Two sizes that overlap look more natural than one, but take more triangles. */
static void chip(rp_mesh *mesh, rp_quality quality)
{
    if (quality == RP_QUALITY_LOW) {
        rp_relief_chip(mesh, MIDDLING_CHIP);
        return;
    }
    rp_relief_chip(mesh, BROAD_CHIP);
    rp_relief_chip(mesh, FINE_CHIP);
}

static void upload_coat(const rp_relief *relief, const rp_relief_chunk *chunk, const rp_dab *dabs,
                        rp_finish finish, rp_drawable drawables[RP_CHUNK_DETAILS])
{
    rp_drawable far = {0};
    for (int detail = RP_CHUNK_DETAILS - 1; detail >= 0; detail--) {
        rp_mesh mesh = rp_relief_shaded(&chunk->details[detail], dabs, relief->is_chipped);
        if (relief->is_chipped && finish == RP_FINISH_MATT)
            chip(&mesh, rp_scene_quality(relief->scene));
        for (int i = 0; i < mesh.vertex_count; i++) {
            rp_vertex *vertex = &mesh.vertices[i];
            vertex->color =
                rp_color_scale(vertex->color, top_light_on(relief->top_light, vertex->normal));
        }
        rp_drawable_desc desc = {.mesh = &mesh,
                                 .finish = finish,
                                 .range = RANGES[detail] * rp_scene_range_scale(relief->scene),
                                 .far = far};
        drawables[detail] = far = rp_scene_upload(relief->scene, &desc);
        rp_mesh_free(&mesh);
    }
}

static void upload_first_coat(rp_relief *relief, int index, const rp_color *broad)
{
    const rp_relief_chunk *chunk = &relief->chunks.items[index];
    const rp_mesh *finest = &chunk->details[0];
    rp_dab *dabs = rp_alloc(finest->vertex_count, sizeof *dabs);
    for (int i = 0; i < finest->vertex_count; i++)
        dabs[i] = (rp_dab){finest->vertices[i].color, broad[chunk->sources[i]]};
    upload_coat(relief, chunk, dabs, RP_FINISH_MATT, relief->twins[index].shown);
    relief->vertex_count += finest->vertex_count;
    free(dabs);
}

rp_relief *rp_relief_create(rp_scene *scene, const rp_relief_desc *desc)
{
    rp_mesh canvas = rp_relief_canvas(desc->mesh);
    rp_relief_spot *spots = rp_relief_survey(&canvas);
    rp_vec3 *lies = rp_alloc(canvas.vertex_count, sizeof *lies);
    for (int i = 0; i < canvas.vertex_count; i++) {
        lies[i] = spots[i].lie;
        canvas.vertices[i].normal = spots[i].vertex.normal;
        canvas.vertices[i].color = rp_color_scale(desc->paint(desc->context, &spots[i]),
                                                  1 / top_light_on(desc->top_light, spots[i].lie));
    }
    free(spots);
    rp_chunks chunks = rp_chunks_of(&canvas, lies, rp_scene_range_scale(scene));
    free(lies);
    rp_color *broad = rp_relief_soften(&canvas);
    rp_relief *relief = rp_alloc(1, sizeof *relief);
    *relief = (rp_relief){scene, desc->top_light, desc->is_chipped, chunks, .in_hand = NO_CHUNK};
    rp_mesh_free(&canvas);
    relief->twins = rp_alloc(relief->chunks.count, sizeof *relief->twins);
    for (int i = 0; i < relief->chunks.count; i++)
        upload_first_coat(relief, i, broad);
    free(broad);
    return relief;
}

void rp_relief_destroy(rp_relief *relief)
{
    if (!relief)
        return;
    rp_chunks_free(&relief->chunks);
    free(relief->faces);
    free(relief->draft);
    free(relief->twins);
    free(relief);
}

const rp_chunks *rp_relief_chunks(const rp_relief *relief)
{
    return &relief->chunks;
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

static void take_in_hand(rp_relief *relief, int chunk)
{
    const rp_mesh *mesh = &relief->chunks.items[chunk].details[0];
    free(relief->faces);
    free(relief->draft);
    relief->in_hand = chunk;
    relief->faces = rp_alloc(mesh->vertex_count, sizeof *relief->faces);
    relief->draft = rp_alloc(mesh->vertex_count, sizeof *relief->draft);
    relief->drafted = 0;
    float *largest = rp_alloc(mesh->vertex_count, sizeof *largest);
    for (int i = 0; i < mesh->index_count; i += 3) {
        const uint32_t *at = &mesh->indices[i];
        rp_vertex a = mesh->vertices[at[0]], b = mesh->vertices[at[1]], c = mesh->vertices[at[2]];
        rp_vec3 span = rp_cross(rp_sub(b.position, a.position), rp_sub(c.position, a.position));
        rp_vertex middle = {rp_lerp(rp_lerp(a.position, b.position, 0.5f), c.position, 1 / 3.0f),
                            rp_unit(span),
                            rp_color_mix(rp_color_mix(a.color, b.color, 0.5f), c.color, 1 / 3.0f)};
        for (int corner = 0; corner < 3; corner++) {
            if (rp_length(span) >= largest[at[corner]]) {
                largest[at[corner]] = rp_length(span);
                relief->faces[at[corner]] = middle;
            }
        }
    }
    free(largest);
}

float rp_relief_paint_overlay(rp_relief *relief, const rp_overlay_desc *desc)
{
    for (int left = desc->vertices; left > 0; left--) {
        if (relief->in_hand == NO_CHUNK) {
            int next = nearest_unpainted(relief, desc->focus);
            if (next == NO_CHUNK)
                return 1;
            take_in_hand(relief, next);
        }
        const rp_relief_chunk *chunk = &relief->chunks.items[relief->in_hand];
        int i = relief->drafted++;
        relief->draft[i] = (rp_dab){desc->paint(desc->context, chunk->details[0].vertices[i]),
                                    desc->paint(desc->context, relief->faces[i])};
        relief->vertices_overlaid++;
        if (relief->drafted == chunk->details[0].vertex_count) {
            upload_coat(relief, chunk, relief->draft, RP_FINISH_GLOWING,
                        relief->twins[relief->in_hand].spare);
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
