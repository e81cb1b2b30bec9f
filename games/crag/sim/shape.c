/* Lays the relief on the skin. Where an edge of the relief runs between two corners, both are drawn
 * up to it, so that the triangles between them make a clean step and no staircase. */
#include "shape.h"

#include <stdlib.h>

/* The longest edges, in metres: on the face and off it; on plain rock and at a feature. */
static const float FACE_PLAIN = 0.115f, FACE_EDGED = 0.06f, FACE_CURVED = 0.043f;
static const float BACK_PLAIN = 0.23f, BACK_FINE = 0.115f;

static const float UNDERCUT = 0.2f, STEEP_UNDERCUT = 0.75f; /* m uphill, for each m of a hold */
enum { HALVINGS = 4 };

typedef struct carving {
    crag_skin skin;
    crag_relief relief;
    crag_sample *samples; /* by site */
    int sample_count, sample_capacity;
} carving;

static void sample_new_sites(carving *work)
{
    work->samples = rp_grow(work->samples, &work->sample_capacity, work->skin.site_count,
                            sizeof *work->samples);
    for (; work->sample_count < work->skin.site_count; work->sample_count++)
        work->samples[work->sample_count] =
            crag_relief_at(&work->relief, &work->skin.sites[work->sample_count]);
}

static bool is_too_large(const carving *work, const int corners[3])
{
    const crag_site *from = &work->skin.sites[corners[1]], *to = &work->skin.sites[corners[2]];
    const crag_sample *a = &work->samples[corners[0]], *b = &work->samples[corners[1]];
    const crag_sample *c = &work->samples[corners[2]];
    if (rp_max(from->point.y, to->point.y) < -0.1f)
        return false;
    bool is_face = from->face + to->face > 0.6f;
    bool is_plain = a->facet == b->facet && a->facet == c->facet && !a->is_curved;
    float on_face = a->is_curved ? FACE_CURVED : is_plain ? FACE_PLAIN : FACE_EDGED;
    float longest = is_face ? on_face : is_plain ? BACK_PLAIN : BACK_FINE;
    rp_vec3 edge = rp_sub(from->point, to->point);
    return rp_dot(edge, edge) > longest * longest;
}

/* Splitting one triangle may find a feature in another that had been passed. */
static void refine(carving *work)
{
    const int passes = 3;
    sample_new_sites(work);
    for (int pass = 0; pass < passes; pass++)
        for (int i = 0; i < work->skin.triangle_count; i++)
            while (is_too_large(work, work->skin.triangles[i].corners)) {
                crag_skin_split(&work->skin, i);
                sample_new_sites(work);
            }
}

typedef struct pull {
    crag_site towards;
    float drop; /* m, between the two; 0: no edge is near */
} pull;

/* Moves a site as far as it can go on its own facet. */
static void draw_up(carving *work, int index, const crag_site *towards)
{
    crag_site from = work->skin.sites[index];
    float share = 0, step = 1;
    for (int i = 0; i < HALVINGS; i++) {
        step /= 2;
        crag_site probe = crag_site_between(&from, towards, share + step);
        crag_sample there = crag_relief_at(&work->relief, &probe);
        if (there.facet == work->samples[index].facet) {
            share += step;
            work->skin.sites[index] = probe;
            work->samples[index] = there;
        }
    }
}

/* A site between two edges goes to the higher step. */
static void draw_up_to_edges(carving *work)
{
    const float least_drop = 1e-4f; /* m: a mere crease is an edge too */
    crag_skin *skin = &work->skin;
    pull *pulls = rp_alloc(skin->site_count, sizeof *pulls);
    for (int edge = 0; edge < 3 * skin->triangle_count; edge++) {
        const int *corners = skin->triangles[edge / 3].corners;
        int from = corners[edge % 3], to = corners[(edge + 1) % 3];
        float drop = least_drop + fabsf(work->samples[from].rise - work->samples[to].rise);
        if (work->samples[from].facet != work->samples[to].facet && drop > pulls[from].drop)
            pulls[from] = (pull){skin->sites[to], drop};
    }
    for (int i = 0; i < skin->site_count; i++)
        if (pulls[i].drop > 0)
            draw_up(work, i, &pulls[i].towards);
    free(pulls);
}

/* What stands out also stands further uphill, which gives holds a lip. Under a roof, uphill is out
 * towards the front. */
static rp_vec3 carved(const carving *work, int index)
{
    const crag_site *site = &work->skin.sites[index];
    const crag_sample *sample = &work->samples[index];
    float rise = sample->rise + crag_relief_swell(&work->relief, site);
    float overhang = rp_max(-site->normal.y, 0);
    rp_vec3 up = {0, 1, overhang};
    rp_vec3 uphill = rp_square_to(up, site->normal);
    return rp_add_scaled(rp_add_scaled(site->point, site->normal, rise), uphill,
                         sample->hold * rp_mix(UNDERCUT, STEEP_UNDERCUT, overhang));
}

/* Puts it about the origin, and sways it from side to side, so that no upright line is straight. */
static void stand(rp_mesh *mesh, uint32_t seed)
{
    const float sway = 0.17f, sway_height = 2.3f; /* m */
    float back = INFINITY, front = -INFINITY;
    for (int i = 0; i < mesh->vertex_count; i++) {
        back = rp_min(back, mesh->vertices[i].position.z);
        front = rp_max(front, mesh->vertices[i].position.z);
    }
    for (int i = 0; i < mesh->vertex_count; i++) {
        rp_vec3 *at = &mesh->vertices[i].position;
        at->x += sway * rp_noise(seed, at->y / sway_height, 0);
        at->z -= (back + front) / 2;
    }
}

void crag_shape(const crag_level *level, rp_mesh *mesh)
{
    crag_form *form = rp_alloc(1, sizeof *form);
    crag_form_make(level, form);
    carving work = {.skin = crag_skin_of(form)};
    work.relief = crag_relief_make(level, &work.skin);
    crag_relief_file(&work.relief, form->bounds);
    free(form);
    refine(&work);
    draw_up_to_edges(&work);

    rp_color grey = rp_hex(0x9a938a);
    for (int i = 0; i < work.skin.site_count; i++)
        rp_mesh_vertex(mesh, (rp_vertex){.position = carved(&work, i), .color = grey});
    for (int i = 0; i < work.skin.triangle_count; i++) {
        const int *corners = work.skin.triangles[i].corners;
        rp_mesh_triangle(mesh, corners[0], corners[1], corners[2]);
    }
    stand(mesh, level->seed);
    rp_mesh_smooth(mesh);
    free(work.samples);
    crag_relief_free(&work.relief);
    crag_skin_free(&work.skin);
}
