#include "physics/triangle.h"

#include <stdbool.h>

static float share_of(float part, float whole)
{
    return whole > 1e-12f ? rp_clamp(part / whole, 0, 1) : 0;
}

/* The shortest vector from the edge to the segment. */
static rp_vec3 edge_gap(rp_vec3 edge_start, rp_vec3 edge_end, rp_vec3 a, rp_vec3 b)
{
    rp_vec3 edge = rp_sub(edge_end, edge_start), segment = rp_sub(b, a);
    rp_vec3 offset = rp_sub(a, edge_start);
    float edge_squared = rp_dot(edge, edge), segment_squared = rp_dot(segment, segment);
    float shared = rp_dot(edge, segment);
    float on_edge = rp_dot(offset, edge), on_segment = rp_dot(offset, segment);

    float along_segment = share_of(shared * on_edge - edge_squared * on_segment,
                                   edge_squared * segment_squared - shared * shared);
    float along_edge = share_of(on_edge + shared * along_segment, edge_squared);
    along_segment = share_of(shared * along_edge - on_segment, segment_squared);
    return rp_add_scaled(rp_add_scaled(offset, segment, along_segment), edge, -along_edge);
}

static bool is_over(const rp_vec3 corners[3], rp_vec3 normal, rp_vec3 point)
{
    for (int i = 0; i < 3; i++) {
        rp_vec3 edge = rp_sub(corners[(i + 1) % 3], corners[i]);
        if (rp_dot(rp_cross(edge, rp_sub(point, corners[i])), normal) < 0)
            return false;
    }
    return true;
}

static rp_vec3 shorter(rp_vec3 a, rp_vec3 b)
{
    return rp_dot(b, b) < rp_dot(a, a) ? b : a;
}

rp_vec3 rp_triangle_gap(const rp_vec3 corners[3], rp_vec3 normal, rp_vec3 a, rp_vec3 b)
{
    float a_height = rp_dot(rp_sub(a, corners[0]), normal);
    float b_height = rp_dot(rp_sub(b, corners[0]), normal);
    if (a_height * b_height < 0 &&
        is_over(corners, normal, rp_lerp(a, b, a_height / (a_height - b_height))))
        return rp_v3(0, 0, 0);

    rp_vec3 gap = edge_gap(corners[0], corners[1], a, b);
    gap = shorter(gap, edge_gap(corners[1], corners[2], a, b));
    gap = shorter(gap, edge_gap(corners[2], corners[0], a, b));
    if (is_over(corners, normal, a))
        gap = shorter(gap, rp_scale(normal, a_height));
    if (is_over(corners, normal, b))
        gap = shorter(gap, rp_scale(normal, b_height));
    return gap;
}
