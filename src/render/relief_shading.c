#include "render/relief_shading.h"

#include "rumpus/memory.h"

/* Cosines. Faces that are this nearly alike are shaded as one curved surface. */
static const float LIKE_VERTEX = 0.97f, LIKE_EACH_OTHER = 0.92f;
static const float NOISY_LIKE_VERTEX = 0.6f;
static const float SMALL_FACE = 0.07f, LARGE_FACE = 0.3f; /* m across */

/* Where faces meet at a crease, the vertex between them has a copy for each side. */
typedef struct copy {
    uint32_t source;
    rp_vec3 normal;    /* of any length */
    int earlier;       /* of the same source. Copies count from 1, and 0 is none */
    float area, sizes; /* sums over its faces; the second is weighted by the first */
} copy;

typedef struct creaser {
    const rp_vertex *sources;
    float like_vertex;
    rp_mesh mesh; /* its triangles; the vertices are added last, from the copies */
    copy *copies;
    int copy_count;
    int *rounded; /* by source: its copy with its own normal */
    int *newest;  /* by source: the latest of its other copies */
} creaser;

static int add_copy(creaser *crease, uint32_t source, rp_vec3 normal, int earlier)
{
    crease->copies[++crease->copy_count] = (copy){source, normal, .earlier = earlier};
    return crease->copy_count;
}

/* `span` is along the face's normal, and as long as the face is large. */
static int copy_for(creaser *crease, uint32_t source, rp_vec3 span)
{
    rp_vec3 normal = rp_unit(span), own = crease->sources[source].normal;
    if (rp_dot(normal, own) > crease->like_vertex) {
        if (!crease->rounded[source])
            crease->rounded[source] = add_copy(crease, source, own, 0);
        return crease->rounded[source];
    }
    for (int number = crease->newest[source]; number; number = crease->copies[number].earlier) {
        rp_vec3 *sum = &crease->copies[number].normal;
        if (rp_dot(normal, *sum) > LIKE_EACH_OTHER * rp_length(*sum)) {
            *sum = rp_add(*sum, span);
            return number;
        }
    }
    crease->newest[source] = add_copy(crease, source, span, crease->newest[source]);
    return crease->newest[source];
}

static void add_face(creaser *crease, const uint32_t *sources)
{
    rp_vec3 first = crease->sources[sources[0]].position;
    rp_vec3 span = rp_cross(rp_sub(crease->sources[sources[1]].position, first),
                            rp_sub(crease->sources[sources[2]].position, first));
    float area = rp_length(span);
    int corners[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = copy_for(crease, sources[i], span);
        crease->copies[corners[i]].area += area;
        crease->copies[corners[i]].sizes += area * sqrtf(area);
    }
    rp_mesh_triangle(&crease->mesh, corners[0] - 1, corners[1] - 1, corners[2] - 1);
}

rp_mesh rp_relief_shaded(const rp_mesh *mesh, const rp_dab *dabs, bool is_noisy)
{
    rp_arena scratch = {0};
    creaser crease = {.sources = mesh->vertices,
                      .like_vertex = is_noisy ? NOISY_LIKE_VERTEX : LIKE_VERTEX,
                      .copies = rp_arena_alloc(&scratch, mesh->index_count + 1, sizeof(copy)),
                      .rounded = rp_arena_alloc(&scratch, mesh->vertex_count, sizeof(int)),
                      .newest = rp_arena_alloc(&scratch, mesh->vertex_count, sizeof(int))};
    for (int i = 0; i < mesh->index_count; i += 3)
        add_face(&crease, &mesh->indices[i]);
    for (int number = 1; number <= crease.copy_count; number++) {
        copy one = crease.copies[number];
        float size = one.area > 0 ? one.sizes / one.area : 0;
        rp_color color = rp_color_mix(dabs[one.source].own, dabs[one.source].broad,
                                      rp_smoothstep(SMALL_FACE, LARGE_FACE, size));
        rp_mesh_vertex(&crease.mesh, (rp_vertex){mesh->vertices[one.source].position,
                                                 rp_unit(one.normal), color});
    }
    rp_arena_free(&scratch);
    return crease.mesh;
}
