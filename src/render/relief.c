#include "rumpus/relief.h"

#include "render/relief_chunks.h"
#include "render/relief_survey.h"
#include "render/scene_lists.h"
#include <stdlib.h>

enum { NO_CHUNK = -1 };

/* Metres to which each detail is drawn on `low`. The last has no limit. */
static const float RANGES[RP_CHUNK_DETAILS] = {4.6f, 8, 16, 0};

/* What is drawn for one detail of a chunk. */
typedef struct twin {
    rp_drawable shown;
    rp_drawable spare; /* the coat that is not shown; none until the overlay is painted */
    bool shows_overlay;
} twin;

typedef struct chunk_twins {
    twin details[RP_CHUNK_DETAILS];
    int overlaid; /* how many of them, from the finest */
} chunk_twins;

struct rp_relief {
    rp_scene *scene;
    float top_light;
    rp_chunks chunks; /* their vertices' normals are the lie of the surface */
    chunk_twins *twins;
    int facet_count, facets_overlaid;
    int in_hand;   /* the chunk whose overlay is being painted, or NO_CHUNK */
    rp_mesh draft; /* of its next detail, so far */
};

/* Adds the triangle that starts at an index, in its first coat or else in an overlay. */
static void add_facet(rp_mesh *facets, const rp_relief *relief, const rp_mesh *mesh, int index,
                      const rp_overlay_desc *overlay)
{
    const uint32_t *at = &mesh->indices[index];
    rp_vertex a = mesh->vertices[at[0]], b = mesh->vertices[at[1]], c = mesh->vertices[at[2]];
    rp_vertex facet = {
        rp_scale(rp_add(rp_add(a.position, b.position), c.position), 1 / 3.0f),
        rp_unit(rp_cross(rp_sub(b.position, a.position), rp_sub(c.position, a.position))),
        rp_color_mix(rp_color_mix(a.color, b.color, 0.5f), c.color, 1 / 3.0f)};
    float tilt = rp_clamp(facet.normal.y - (a.normal.y + b.normal.y + c.normal.y) / 3, -1, 1);
    facet.color = rp_color_scale(facet.color, 1 + relief->top_light * tilt);
    rp_mesh_facet(facets, a.position, b.position, c.position,
                  overlay ? overlay->paint(overlay->context, facet) : facet.color);
}

/* Leaves the draft empty. */
static rp_drawable upload_draft(rp_relief *relief, rp_drawable_desc desc)
{
    desc.mesh = &relief->draft;
    rp_drawable drawable = rp_scene_upload(relief->scene, &desc);
    relief->draft.vertex_count = relief->draft.index_count = 0;
    return drawable;
}

static void upload_chunk(rp_relief *relief, int chunk)
{
    rp_drawable far = {0};
    for (int detail = RP_CHUNK_DETAILS - 1; detail >= 0; detail--) {
        const rp_mesh *mesh = &relief->chunks.items[chunk].details[detail];
        for (int i = 0; i < mesh->index_count; i += 3)
            add_facet(&relief->draft, relief, mesh, i, NULL);
        float range = RANGES[detail] * rp_scene_range_scale(relief->scene);
        far = upload_draft(relief, (rp_drawable_desc){.range = range, .far = far});
        relief->twins[chunk].details[detail].shown = far;
        relief->facet_count += mesh->index_count / 3;
    }
}

rp_relief *rp_relief_create(rp_scene *scene, const rp_relief_desc *desc)
{
    rp_mesh canvas = rp_relief_canvas(desc->mesh);
    rp_relief_spot *spots = rp_relief_survey(&canvas);
    for (int i = 0; i < canvas.vertex_count; i++) {
        canvas.vertices[i].color = desc->paint(desc->context, &spots[i]);
        canvas.vertices[i].normal = spots[i].lie;
    }
    free(spots);
    rp_relief *relief = rp_alloc(1, sizeof *relief);
    *relief = (rp_relief){scene, desc->top_light, rp_chunks_of(&canvas), .in_hand = NO_CHUNK};
    rp_mesh_free(&canvas);
    relief->twins = rp_alloc(relief->chunks.count, sizeof *relief->twins);
    for (int chunk = 0; chunk < relief->chunks.count; chunk++)
        upload_chunk(relief, chunk);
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
    for (int chunk = 0; chunk < relief->chunks.count; chunk++)
        rp_scene_place(relief->scene, relief->twins[chunk].details[0].shown,
                       &(rp_instance){.pose = pose});
}

static int nearest_unpainted(const rp_relief *relief, rp_vec3 focus)
{
    int nearest = NO_CHUNK;
    float least = INFINITY;
    for (int chunk = 0; chunk < relief->chunks.count; chunk++) {
        float distance = rp_distance(relief->chunks.items[chunk].middle, focus);
        if (relief->twins[chunk].overlaid < RP_CHUNK_DETAILS && distance < least) {
            least = distance;
            nearest = chunk;
        }
    }
    return nearest;
}

float rp_relief_paint_overlay(rp_relief *relief, const rp_overlay_desc *desc)
{
    for (int left = desc->facets; left > 0;) {
        if (relief->in_hand == NO_CHUNK)
            relief->in_hand = nearest_unpainted(relief, desc->focus);
        if (relief->in_hand == NO_CHUNK)
            return 1;
        chunk_twins *twins = &relief->twins[relief->in_hand];
        const rp_mesh *mesh = &relief->chunks.items[relief->in_hand].details[twins->overlaid];
        rp_mesh *draft = &relief->draft;
        for (; left > 0 && draft->index_count < mesh->index_count; left--) {
            add_facet(draft, relief, mesh, draft->index_count, desc);
            relief->facets_overlaid++;
        }
        if (draft->index_count == mesh->index_count)
            twins->details[twins->overlaid++].spare = upload_draft(relief, (rp_drawable_desc){0});
        if (twins->overlaid == RP_CHUNK_DETAILS)
            relief->in_hand = NO_CHUNK;
    }
    return (float)relief->facets_overlaid / rp_max_int(relief->facet_count, 1);
}

void rp_relief_show_overlay(rp_relief *relief, bool is_shown)
{
    for (int chunk = 0; chunk < relief->chunks.count; chunk++) {
        for (int detail = 0; detail < relief->twins[chunk].overlaid; detail++) {
            twin *one = &relief->twins[chunk].details[detail];
            if (one->shows_overlay != is_shown)
                rp_scene_swap_paint(relief->scene, one->shown, one->spare);
            one->shows_overlay = is_shown;
        }
    }
}
