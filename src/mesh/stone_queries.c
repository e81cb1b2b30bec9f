/* Nearest points, rays and balls. Each walks the tree, nearer branch first where that helps. */
#include "mesh/stone.h"

/* Triangles that are this nearly as near, as a share of the squared distance, meet at that point.
 */
static const float TIE = 1e-4f, LEAST_TIE = 1e-11f;
static const float SHALLOW = 0.015f;    /* m: no deeper in, no rays are cast */
static const float RIGHT_THROUGH = 100; /* m of a ray, for any stone */

static float squared(rp_vec3 v)
{
    return rp_dot(v, v);
}

static inline float squared_gap(const rp_bounds *box, rp_vec3 point)
{
    return squared(rp_v3(rp_max(rp_max(box->low.x - point.x, point.x - box->high.x), 0),
                         rp_max(rp_max(box->low.y - point.y, point.y - box->high.y), 0),
                         rp_max(rp_max(box->low.z - point.z, point.z - box->high.z), 0)));
}

/* Corners are given from the point in question, so that it is the origin. */
static rp_stone_triangle seen_from(const rp_stone_triangle *triangle, rp_vec3 point)
{
    return (rp_stone_triangle){rp_sub(triangle->a, point), rp_sub(triangle->b, point),
                               rp_sub(triangle->c, point)};
}

static bool is_inside_edge(rp_vec3 from, rp_vec3 to, rp_vec3 span)
{
    return rp_dot(rp_cross(from, rp_sub(to, from)), span) >= 0;
}

static rp_vec3 nearest_on_edge(rp_vec3 from, rp_vec3 to)
{
    rp_vec3 edge = rp_sub(to, from);
    return rp_add_scaled(from, edge, rp_clamp(-rp_dot(from, edge) / squared(edge), 0, 1));
}

static rp_vec3 nearest_on(const rp_stone_triangle *triangle, rp_vec3 span)
{
    const rp_vec3 corners[4] = {triangle->a, triangle->b, triangle->c, triangle->a};
    rp_vec3 nearest = rp_scale(span, rp_dot(triangle->a, span) / squared(span));
    float least = INFINITY;
    for (int i = 0; i < 3; i++) {
        if (is_inside_edge(corners[i], corners[i + 1], span))
            continue;
        rp_vec3 point = nearest_on_edge(corners[i], corners[i + 1]);
        if (squared(point) < least) {
            least = squared(point);
            nearest = point;
        }
    }
    return nearest;
}

typedef struct nearest_search {
    rp_vec3 point;
    float limit;   /* squared: what is further cannot matter */
    float nearest; /* squared */
    rp_vec3 way, normal;
    float height; /* of the point over that triangle's plane */
} nearest_search;

/* At an edge or a corner, the triangle that faces the point most squarely tells in from out. */
static void try_nearest(nearest_search *search, const rp_stone_triangle *in_world)
{
    rp_stone_triangle triangle = seen_from(in_world, search->point);
    rp_vec3 span = rp_stone_span(in_world);
    float off_plane = rp_dot(triangle.a, span);
    if (off_plane * off_plane > search->limit * squared(span))
        return;
    rp_vec3 way = nearest_on(&triangle, span);
    float distance = squared(way);
    if (distance > search->limit)
        return;
    rp_vec3 normal = rp_unit(span);
    float height = -rp_dot(triangle.a, normal);
    float limit = distance * (1 + TIE) + LEAST_TIE;
    if (limit >= search->nearest && fabsf(height) <= fabsf(search->height))
        return;
    *search = (nearest_search){search->point, limit, distance, way, normal, height};
}

static void add_facing(void *sum, rp_stone_piece piece)
{
    rp_vec3 *facing = sum;
    *facing = rp_add_scaled(*facing, piece.normal, piece.area);
}

/* One triangle can mislead at a jagged corner, or if it is a sliver, and would put rock in the open
 * air. So all of the surface round the nearest point has a say before a point counts as inside. */
static bool is_inside(const rp_stone *stone, const nearest_search *search, float distance)
{
    const float around = 0.05f; /* of the distance */
    if (search->height >= 0)
        return false;
    rp_vec3 facing = {0};
    rp_stone_visit(stone, rp_add(search->point, search->way), around * distance, add_facing,
                   &facing);
    return rp_dot(facing, search->way) >= 0;
}

/* A fold in the mesh can be larger than that, and turn its back on the open air. Rays that slant
 * past it then meet fronts or nothing, and from inside the stone they meet backs. */
static bool is_in_the_open(const rp_stone *stone, rp_vec3 point, rp_vec3 way)
{
    static const rp_vec3 SLANTS[] = {{1, 0, 0.35f},         {-1, 0, 0.35f},
                                     {0.5f, 0.87f, 0.35f},  {-0.5f, -0.87f, 0.35f},
                                     {-0.5f, 0.87f, 0.35f}, {0.5f, -0.87f, 0.35f}};
    rp_quat turn = rp_quat_between(rp_v3(0, 0, 1), rp_unit(way));
    int fronts = 0, backs = 0;
    for (int i = 0; i < RP_COUNT(SLANTS) && backs < 3 + fronts; i++) {
        rp_stone_point hit;
        if (rp_stone_ray(stone, point,
                         rp_add_scaled(point, rp_rotate(turn, SLANTS[i]), RIGHT_THROUGH), &hit))
            ++*(hit.distance < 0 ? &backs : &fronts);
    }
    return backs < RP_COUNT(SLANTS) / 2 || fronts >= backs;
}

/* A fold can also face into the stone. Only a ray that meets a back calls for more of them. */
bool rp_stone_buries(const rp_stone *stone, rp_vec3 point, rp_vec3 nearest)
{
    rp_vec3 away = rp_unit(rp_sub(point, nearest));
    rp_stone_point hit;
    return rp_stone_ray(stone, point, rp_add_scaled(point, away, RIGHT_THROUGH), &hit) &&
           hit.distance < 0 && !is_in_the_open(stone, point, away);
}

bool rp_stone_nearest(const rp_stone *stone, rp_vec3 point, float range, rp_stone_point *nearest)
{
    nearest_search search = {.point = point, .limit = range * range, .nearest = INFINITY};
    struct {
        int node;
        float gap;
    } stack[RP_STONE_DEPTH] = {{0, squared_gap(&stone->nodes[0].bounds, point)}};
    for (int depth = stone->triangle_count > 0; depth > 0;) {
        if (stack[--depth].gap > search.limit)
            continue;
        const rp_stone_node *node = &stone->nodes[stack[depth].node];
        for (int i = 0; i < node->count; i++)
            try_nearest(&search, &stone->triangles[node->first + i]);
        if (node->count > 0)
            continue;
        float gaps[2] = {squared_gap(&stone->nodes[node->first].bounds, point),
                         squared_gap(&stone->nodes[node->first + 1].bounds, point)};
        for (int i = 0, child = gaps[1] > gaps[0]; i < 2; i++, child = !child) {
            stack[depth].node = node->first + child;
            stack[depth++].gap = gaps[child];
        }
    }
    if (search.nearest == INFINITY)
        return false;
    float distance = sqrtf(search.nearest);
    bool is_in = is_inside(stone, &search, distance) &&
                 (distance < SHALLOW || !is_in_the_open(stone, point, search.way));
    *nearest =
        (rp_stone_point){rp_add(point, search.way), search.normal, is_in ? -distance : distance};
    return true;
}

/* Narrows `shares`, the part of a ray that is inside a box so far, by one axis. */
static void clip(float from, float way, float low, float high, float shares[2])
{
    const float margin = 1e-4f; /* m: a flat box must not lose a ray to rounding */
    if (way == 0) {
        if (from < low - margin || from > high + margin)
            shares[1] = -1;
        return;
    }
    float first = (low - margin - from) / way, second = (high + margin - from) / way;
    shares[0] = rp_max(shares[0], rp_min(first, second));
    shares[1] = rp_min(shares[1], rp_max(first, second));
}

static bool ray_meets(const rp_bounds *box, rp_vec3 from, rp_vec3 way, float most)
{
    float shares[2] = {0, most};
    clip(from.x, way.x, box->low.x, box->high.x, shares);
    clip(from.y, way.y, box->low.y, box->high.y, shares);
    clip(from.z, way.z, box->low.z, box->high.z, shares);
    return shares[0] <= shares[1];
}

/* The share of the way at which it is met, or else infinity. */
static float ray_share(const rp_stone_triangle *triangle, rp_vec3 from, rp_vec3 way)
{
    const float overlap = 1e-3f; /* of its size, so that no ray slips between two */
    rp_vec3 span = rp_stone_span(triangle);
    float closing = rp_dot(way, span);
    float share = closing == 0 ? -1 : rp_dot(rp_sub(triangle->a, from), span) / closing;
    if (share < 0 || share > 1)
        return INFINITY;
    rp_stone_triangle around = seen_from(triangle, rp_add_scaled(from, way, share));
    float least = rp_min(rp_min(rp_dot(rp_cross(around.a, around.b), span),
                                rp_dot(rp_cross(around.b, around.c), span)),
                         rp_dot(rp_cross(around.c, around.a), span));
    return least >= -overlap * squared(span) ? share : INFINITY;
}

bool rp_stone_ray(const rp_stone *stone, rp_vec3 from, rp_vec3 to, rp_stone_point *hit)
{
    rp_vec3 way = rp_sub(to, from);
    const rp_stone_triangle *first = NULL;
    float least = 1;
    int stack[RP_STONE_DEPTH] = {0};
    for (int depth = stone->triangle_count > 0; depth > 0;) {
        const rp_stone_node *node = &stone->nodes[stack[--depth]];
        if (!ray_meets(&node->bounds, from, way, least))
            continue;
        for (int i = node->first; i < node->first + node->count; i++) {
            float share = ray_share(&stone->triangles[i], from, way);
            if (share <= least) {
                least = share;
                first = &stone->triangles[i];
            }
        }
        for (int child = 0; node->count == 0 && child < 2; child++)
            stack[depth++] = node->first + child;
    }
    if (!first)
        return false;
    rp_vec3 normal = rp_unit(rp_stone_span(first));
    float distance = least * rp_length(way);
    *hit = (rp_stone_point){rp_add_scaled(from, way, least), normal,
                            rp_dot(way, normal) > 0 ? -distance : distance};
    return true;
}

/* Twice the signed area of a disc's sector between two directions from its middle. */
static float sector(rp_vec3 from, rp_vec3 to, rp_vec3 normal, float radius_squared)
{
    return radius_squared * rp_atan2(rp_dot(rp_cross(from, to), normal), rp_dot(from, to));
}

/* Twice the signed area that a disc shares with the triangle between its middle and an edge. */
static float fan(rp_vec3 from, rp_vec3 to, rp_vec3 normal, float radius_squared)
{
    rp_vec3 edge = rp_sub(to, from);
    float middle = -rp_dot(from, edge) / squared(edge);
    float half = (radius_squared - squared(rp_add_scaled(from, edge, middle))) / squared(edge);
    half = sqrtf(rp_max(half, 0));
    float in = rp_clamp(middle - half, 0, 1), out = rp_clamp(middle + half, 0, 1);
    if (in == out)
        return sector(from, to, normal, radius_squared);
    rp_vec3 enters = rp_add_scaled(from, edge, in), leaves = rp_add_scaled(from, edge, out);
    return (in > 0 ? sector(from, enters, normal, radius_squared) : 0) +
           rp_dot(rp_cross(enters, leaves), normal) +
           (out < 1 ? sector(leaves, to, normal, radius_squared) : 0);
}

/* Exact, so that cutting a triangle into smaller ones changes nothing. */
static rp_stone_piece piece_of(const rp_stone_triangle *in_world, rp_vec3 centre, float radius)
{
    rp_stone_triangle triangle = seen_from(in_world, centre);
    rp_vec3 span = rp_stone_span(in_world), normal = rp_unit(span);
    float most = radius * radius;
    if (squared(triangle.a) <= most && squared(triangle.b) <= most && squared(triangle.c) <= most)
        return (rp_stone_piece){normal, rp_length(span) / 2};
    if (squared(nearest_on(&triangle, span)) >= most)
        return (rp_stone_piece){normal, 0};
    float depth = rp_dot(triangle.a, normal), disc = most - depth * depth;
    triangle = seen_from(&triangle, rp_scale(normal, depth));
    float twice = fan(triangle.a, triangle.b, normal, disc) +
                  fan(triangle.b, triangle.c, normal, disc) +
                  fan(triangle.c, triangle.a, normal, disc);
    return (rp_stone_piece){normal, twice / 2};
}

int rp_stone_visit(const rp_stone *stone, rp_vec3 centre, float radius,
                   void (*visit)(void *context, rp_stone_piece piece), void *context)
{
    int stack[RP_STONE_DEPTH] = {0}, tried = 0;
    for (int depth = stone->triangle_count > 0; depth > 0;) {
        const rp_stone_node *node = &stone->nodes[stack[--depth]];
        if (squared_gap(&node->bounds, centre) > radius * radius)
            continue;
        for (int i = 0; i < node->count; i++, tried++) {
            rp_stone_piece piece = piece_of(&stone->triangles[node->first + i], centre, radius);
            if (piece.area > 0)
                visit(context, piece);
        }
        for (int child = 0; node->count == 0 && child < 2; child++)
            stack[depth++] = node->first + child;
    }
    return tried;
}
