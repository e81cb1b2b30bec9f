/* Lays the relief on the skin. Where an edge of the relief runs between two corners, both are drawn
 * up to it, so that the triangles between them make a clean step and no staircase. */
#include "shape.h"

#include <stdlib.h>

/* The longest edges, in metres: on the face and off it; on plain rock and at a feature. */
static const float FACE_PLAIN = 0.115f, FACE_EDGED = 0.06f, FACE_CURVED = 0.043f;
static const float BACK_PLAIN = 0.23f, BACK_FINE = 0.115f;
static const float DRAWN_UP =
    0.8f; /* of a corner's way to an edge; all of it would fold triangles */
static const float UNDERCUT = 0.2f, STEEP_UNDERCUT = 0.75f; /* m uphill, for each m of a hold */
enum { HALVINGS = 3 };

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

static rp_vec3 edge_between(const carving *work, int from, int to)
{
    crag_site probe = work->skin.sites[from];
    rp_vec3 near = probe.point, far = work->skin.sites[to].point;
    for (int i = 0; i < HALVINGS; i++) {
        probe.point = rp_lerp(near, far, 0.5f);
        bool is_near = crag_relief_at(&work->relief, &probe).facet == work->samples[from].facet;
        *(is_near ? &near : &far) = probe.point;
    }
    return rp_lerp(near, far, 0.5f);
}

static void draw_up_to_edges(carving *work)
{
    crag_skin *skin = &work->skin;
    struct pull {
        rp_vec3 sum;
        int count;
    } *pulls = rp_alloc(skin->site_count, sizeof *pulls);
    for (int edge = 0; edge < 3 * skin->triangle_count; edge++) {
        const int *corners = skin->triangles[edge / 3].corners;
        int ends[2] = {corners[edge % 3], corners[(edge + 1) % 3]};
        if (work->samples[ends[0]].facet >= work->samples[ends[1]].facet)
            continue;
        rp_vec3 crossing = edge_between(work, ends[0], ends[1]);
        for (int i = 0; i < 2; i++)
            pulls[ends[i]] =
                (struct pull){rp_add(pulls[ends[i]].sum, crossing), pulls[ends[i]].count + 1};
    }
    for (int i = 0; i < skin->site_count; i++) {
        if (!pulls[i].count)
            continue;
        crag_site *site = &skin->sites[i];
        site->point = rp_lerp(site->point, rp_scale(pulls[i].sum, 1.0f / pulls[i].count), DRAWN_UP);
        crag_sample moved = crag_relief_at(&work->relief, site);
        if (moved.facet == work->samples[i].facet)
            work->samples[i] = moved;
    }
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
    rp_vec3 uphill = rp_add_scaled(up, site->normal, -rp_dot(up, site->normal));
    return rp_add_scaled(rp_add_scaled(site->point, site->normal, rise), uphill,
                         sample->hold * rp_mix(UNDERCUT, STEEP_UNDERCUT, overhang));
}

static void centre(rp_mesh *mesh)
{
    float back = INFINITY, front = -INFINITY;
    for (int i = 0; i < mesh->vertex_count; i++) {
        back = rp_min(back, mesh->vertices[i].position.z);
        front = rp_max(front, mesh->vertices[i].position.z);
    }
    for (int i = 0; i < mesh->vertex_count; i++)
        mesh->vertices[i].position.z -= (back + front) / 2;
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
    centre(mesh);
    rp_mesh_smooth(mesh);
    free(work.samples);
    crag_relief_free(&work.relief);
    crag_skin_free(&work.skin);
}
