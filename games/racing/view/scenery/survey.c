/* Measuring from the road. */
#include "site.h"

static const float NO_ROAD = 1e6f, BRIDGE_REACH = 30;   /* m */
static const float EXACT_REACH = 25, ROUGHNESS = 0.06f; /* m, and the error in the rest of a gap */
static const float SAMPLE_REACH = 0.65f; /* of the spacing: samples overlap, to cover a bend */

rp_vec3 racing_road_point(const racing_sample *sample, float across)
{
    rp_vec3 left = rp_unit(rp_v3(sample->forward.z, 0, -sample->forward.x));
    rp_vec3 point = rp_add_scaled(sample->point, left, across);
    point.y -= rp_clamp(across, -sample->half_width, sample->half_width) * rp_tan(sample->bank);
    return point;
}

float racing_edge_across(const racing_site *site, const racing_sample *sample, int side)
{
    if (site->place == RACING_SCRAPYARD)
        return 0;
    return side > 0 ? sample->half_width + sample->apron : -sample->half_width;
}

rp_vec3 racing_beside(const racing_site *site, float along, int side, float out)
{
    racing_sample sample = racing_course_at(site->course, along);
    return racing_road_point(&sample, racing_edge_across(site, &sample, side) + side * out);
}

typedef struct search {
    const racing_site *site;
    rp_vec3 point;
    float floor, ceiling; /* only road between them counts */
    float gap;
} search;

static void try_sample(search *hunt, const racing_sample *sample)
{
    if (sample->point.y > hunt->ceiling || sample->point.y < hunt->floor)
        return;
    rp_vec3 offset = rp_sub(hunt->point, sample->point), way = rp_unit(rp_flat(sample->forward));
    float across = offset.x * way.z - offset.z * way.x;
    float aside = rp_max(across - racing_edge_across(hunt->site, sample, 1),
                         racing_edge_across(hunt->site, sample, -1) - across);
    float ahead = fabsf(rp_dot(offset, way)) - SAMPLE_REACH * hunt->site->course->spacing;
    hunt->gap = rp_min(hunt->gap, rp_length2d((rp_vec2){rp_max(aside, 0), rp_max(ahead, 0)}));
}

/* No road of those samples can be nearer than this. */
static float least_gap(const search *hunt, int first, int count)
{
    const racing_course *course = hunt->site->course;
    rp_vec3 offset = rp_sub(hunt->point, course->samples[first + count / 2].point);
    return rp_length(rp_flat(offset)) - (count + 2) * course->spacing / 2 - hunt->site->widest;
}

static void search_among(search *hunt, int first, int count)
{
    const int few = 4;
    if (count <= few) {
        for (int i = first; i < first + count; i++)
            try_sample(hunt, &hunt->site->course->samples[i]);
        return;
    }
    const int firsts[] = {first, first + count / 2}, counts[] = {count / 2, count - count / 2};
    const float least[] = {least_gap(hunt, firsts[0], counts[0]),
                           least_gap(hunt, firsts[1], counts[1])};
    for (int turn = 0, half = least[1] < least[0]; turn < 2; turn++, half = !half)
        if (rp_max(least[half], 0) < hunt->gap - ROUGHNESS * rp_max(hunt->gap - EXACT_REACH, 0))
            search_among(hunt, firsts[half], counts[half]);
}

static float gap_of(search hunt)
{
    search_among(&hunt, 0, hunt.site->course->count);
    return hunt.gap;
}

float racing_gap(const racing_site *site, rp_vec3 point)
{
    if (site->place == RACING_SCRAPYARD) {
        rp_vec3 offset = rp_sub(point, site->middle);
        rp_vec2 size = site->track->size;
        if (rp_length2d((rp_vec2){offset.x / size.x, offset.z / size.y}) < 0.5f)
            return 0;
    }
    return gap_of((search){site, point, -NO_ROAD, NO_ROAD, NO_ROAD});
}

float racing_gap_below(const racing_site *site, rp_vec3 point)
{
    return gap_of((search){site, point, -NO_ROAD, point.y, BRIDGE_REACH});
}

float racing_gap_above(const racing_site *site, rp_vec3 point)
{
    return gap_of((search){site, point, point.y, NO_ROAD, BRIDGE_REACH});
}

float racing_bend_near(const racing_site *site, float along, float reach)
{
    const int steps = 6;
    float bend = 0;
    for (int i = -steps; i <= steps; i++) {
        float curvature = racing_course_at(site->course, along + reach * i / steps).curvature;
        if (fabsf(curvature) > fabsf(bend))
            bend = curvature;
    }
    return bend;
}

float racing_offshore(const racing_site *site, rp_vec3 point)
{
    return site->place == RACING_DOCKS ? rp_dot(point, site->seaward) - site->quay : -NO_ROAD;
}
