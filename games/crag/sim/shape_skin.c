/* Surface nets: a corner in each cell of a grid that the form's surface crosses, and two triangles
 * round each of the grid's edges that it cuts. They are refined by halving their newest edge. */
#include "shape.h"

#include <stdlib.h>

static const float CELL = 0.2f;                     /* m */
static const float UNEVEN = 0.09f, JITTER = 0.035f; /* a share of an edge; m */
enum { SOFTENING_ROUNDS = 5 };

typedef struct grid {
    const crag_form *form;
    rp_vec3 corner;
    int size[3], strides[3];
    bool *is_solid;
    int *sites; /* of the cell that starts at each point, plus one */
} grid;

static rp_vec3 point_of(const grid *net, int index)
{
    int x = index % net->size[0], y = index / net->strides[1] % net->size[1];
    int z = index / net->strides[2];
    return rp_add_scaled(net->corner, rp_v3(x, y, z), CELL);
}

/* A point's distance also says how many of the next are on the same side. The rim stays empty. */
static void fill(grid *net)
{
    crag_site near;
    for (int z = 1; z < net->size[2] - 1; z++)
        for (int y = 1; y < net->size[1] - 1; y++)
            for (int x = 1, row = y * net->strides[1] + z * net->strides[2];
                 x < net->size[0] - 1;) {
                float distance = crag_form_at(net->form, point_of(net, row + x), &near);
                int end = rp_min_int(x + 1 + (int)(fabsf(distance) / CELL), net->size[0] - 1);
                for (; x < end; x++)
                    net->is_solid[row + x] = distance < 0;
            }
}

static int add_site(crag_skin *skin, crag_site site)
{
    skin->sites = rp_grow(skin->sites, &skin->site_capacity, skin->site_count + 1, sizeof site);
    skin->sites[skin->site_count] = site;
    return skin->site_count++;
}

static int add_triangle(crag_skin *skin, crag_triangle triangle)
{
    skin->triangles = rp_grow(skin->triangles, &skin->triangle_capacity, skin->triangle_count + 1,
                              sizeof triangle);
    skin->triangles[skin->triangle_count] = triangle;
    return skin->triangle_count++;
}

static int site_in(grid *net, crag_skin *skin, int cell)
{
    if (!net->sites[cell]) {
        rp_vec3 middle = rp_add_scaled(point_of(net, cell), rp_v3(1, 1, 1), CELL / 2);
        net->sites[cell] = 1 + add_site(skin, (crag_site){.point = middle});
    }
    return net->sites[cell] - 1;
}

static void add_quad(grid *net, crag_skin *skin, int point, int axis)
{
    int u = net->strides[(axis + 1) % 3], v = net->strides[(axis + 2) % 3];
    bool is_forward = net->is_solid[point];
    int a = site_in(net, skin, point), c = site_in(net, skin, point - u - v);
    int b = site_in(net, skin, point - (is_forward ? u : v));
    int d = site_in(net, skin, point - (is_forward ? v : u));
    add_triangle(skin, (crag_triangle){.corners = {b, c, a}});
    add_triangle(skin, (crag_triangle){.corners = {d, a, c}});
}

static int root_of(int *parents, int site)
{
    while (parents[site] != site)
        site = parents[site] = parents[parents[site]];
    return site;
}

/* Blocks may leave a crumb in the air, or a bubble between them, which would count as grip. */
static void keep_largest_piece(crag_skin *skin)
{
    int *parents = rp_alloc(skin->site_count, sizeof *parents);
    int *sizes = rp_alloc(skin->site_count, sizeof *sizes), largest = 0;
    for (int i = 0; i < skin->site_count; i++)
        parents[i] = i;
    for (int i = 0; i < 3 * skin->triangle_count; i++) {
        const int *corners = skin->triangles[i / 3].corners;
        int root = root_of(parents, corners[0]);
        parents[root_of(parents, corners[i % 3])] = root;
    }
    for (int i = 0; i < skin->site_count; i++)
        if (++sizes[root_of(parents, i)] > sizes[largest])
            largest = root_of(parents, i);

    int *places = rp_alloc(skin->site_count, sizeof *places);
    crag_skin kept = {0};
    for (int i = 0; i < skin->site_count; i++)
        places[i] = root_of(parents, i) == largest ? add_site(&kept, skin->sites[i]) : -1;
    for (int i = 0; i < skin->triangle_count; i++) {
        const int *old = skin->triangles[i].corners;
        if (places[old[0]] >= 0)
            add_triangle(&kept, (crag_triangle){
                                    .corners = {places[old[0]], places[old[1]], places[old[2]]}});
    }
    crag_skin_free(skin);
    *skin = kept;
    free(parents);
    free(sizes);
    free(places);
}

/* A quad's triangles are a pair. Each of its outer edges waits in a list, by its first corner, for
 * the one that runs back. */
static void join(crag_skin *skin)
{
    int *heads = rp_alloc(skin->site_count, sizeof *heads);
    int *nexts = rp_alloc(3 * (size_t)skin->triangle_count, sizeof *nexts);
    for (int edge = 0; edge < 3 * skin->triangle_count; edge++) {
        crag_triangle *own = &skin->triangles[edge / 3];
        if (edge % 3 == 0) {
            own->beside[0] = (edge / 3) ^ 1;
            continue;
        }
        int from = own->corners[(edge + 1) % 3], *link = &heads[own->corners[(edge + 2) % 3]];
        while (*link && skin->triangles[*link / 3].corners[(*link + 2) % 3] != from)
            link = &nexts[*link];
        if (*link) {
            own->beside[edge % 3] = *link / 3;
            skin->triangles[*link / 3].beside[*link % 3] = edge / 3;
            *link = nexts[*link];
        } else {
            nexts[edge] = heads[from];
            heads[from] = edge;
        }
    }
    free(heads);
    free(nexts);
}

/* Gives each site the mean of its neighbours along the grid. */
static void soften(crag_skin *skin, bool moves)
{
    struct sum {
        crag_site site;
        int count;
    } *sums = rp_alloc(skin->site_count, sizeof *sums);
    for (const crag_triangle *each = skin->triangles; each < skin->triangles + skin->triangle_count;
         each++)
        for (int i = 1; i < 3; i++) {
            struct sum *sum = &sums[each->corners[(i + 1) % 3]];
            const crag_site *next = &skin->sites[each->corners[(i + 2) % 3]];
            sum->site =
                (crag_site){rp_add(sum->site.point, next->point),
                            rp_add(sum->site.normal, next->normal), sum->site.face + next->face};
            sum->count++;
        }
    for (int i = 0; i < skin->site_count; i++) {
        crag_site *site = &skin->sites[i];
        if (moves)
            site->point = rp_scale(sums[i].site.point, 1.0f / sums[i].count);
        site->normal = rp_unit(rp_add(sums[i].site.normal, site->normal));
        site->face = (sums[i].site.face + site->face) / (sums[i].count + 1);
    }
    free(sums);
}

static void jitter(crag_skin *skin)
{
    for (int i = 0; i < skin->site_count; i++)
        skin->sites[i].point = rp_add_scaled(
            skin->sites[i].point,
            rp_v3(crag_scrambled(3 * i), crag_scrambled(3 * i + 1), crag_scrambled(3 * i + 2)),
            JITTER);
}

static void settle(crag_skin *skin, const crag_form *form)
{
    for (int round = 0; round < 3; round++) {
        if (round < 2)
            soften(skin, true);
        if (round == 1)
            jitter(skin);
        for (int i = 0; i < skin->site_count; i++)
            crag_form_at(form, skin->sites[i].point, &skin->sites[i]);
    }
    for (int round = 0; round < SOFTENING_ROUNDS; round++)
        soften(skin, false);
}

crag_skin crag_skin_of(const crag_form *form)
{
    rp_vec3 span = rp_scale(rp_sub(form->bounds.high, form->bounds.low), 1 / CELL);
    grid net = {form, form->bounds.low, .size = {(int)span.x, (int)span.y, (int)span.z}};
    int count = 1;
    for (int axis = 0; axis < 3; axis++) {
        net.strides[axis] = count;
        count *= net.size[axis];
    }
    net.is_solid = rp_alloc(count, sizeof *net.is_solid);
    net.sites = rp_alloc(count, sizeof *net.sites);
    fill(&net);
    crag_skin skin = {0};
    for (int axis = 0; axis < 3; axis++)
        for (int point = 0; point < count - net.strides[axis]; point++)
            if (net.is_solid[point] != net.is_solid[point + net.strides[axis]])
                add_quad(&net, &skin, point, axis);
    free(net.is_solid);
    free(net.sites);
    keep_largest_piece(&skin);
    join(&skin);
    settle(&skin, form);
    return skin;
}

/* The half that stays in place and the new one lie against the same halves of the other. */
static void halve(crag_skin *skin, int index, int middle, int other, int other_half)
{
    crag_triangle old = skin->triangles[index];
    int half = add_triangle(skin, (crag_triangle){{middle, old.corners[2], old.corners[0]},
                                                  {old.beside[1], index, other}});
    skin->triangles[index] = (crag_triangle){{middle, old.corners[0], old.corners[1]},
                                             {old.beside[2], other_half, half}};
    crag_triangle *outer = &skin->triangles[old.beside[1]];
    for (int i = 0; i < 3; i++)
        if (outer->beside[i] == index && outer->corners[(i + 1) % 3] == old.corners[0])
            outer->beside[i] = half;
}

/* On the curve that the two normals imply, and a little off the middle so that no grid shows. */
static crag_site halfway(const crag_site *a, const crag_site *b, uint32_t whim)
{
    float share = 0.5f + UNEVEN * crag_scrambled(whim);
    float bulge = rp_dot(rp_sub(b->point, a->point), rp_sub(b->normal, a->normal)) / 2;
    crag_site site = crag_site_between(a, b, share);
    site.normal = rp_unit(site.normal);
    site.point = rp_add_scaled(site.point, site.normal, bulge * share * (1 - share));
    return site;
}

void crag_skin_split(crag_skin *skin, int triangle)
{
    int other = skin->triangles[triangle].beside[0];
    if (skin->triangles[other].beside[0] != triangle) {
        crag_skin_split(skin, other);
        other = skin->triangles[triangle].beside[0];
    }
    const int *corners = skin->triangles[triangle].corners;
    int middle = add_site(
        skin, halfway(&skin->sites[corners[1]], &skin->sites[corners[2]], skin->site_count));
    int half = skin->triangle_count;
    halve(skin, triangle, middle, other, half + 1);
    halve(skin, other, middle, triangle, half);
}

void crag_skin_free(crag_skin *skin)
{
    free(skin->sites);
    free(skin->triangles);
}
