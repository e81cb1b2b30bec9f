/* How far the rock stands out from its form at a place, and which facet of it is there. */
#include "shape.h"

#include <stdlib.h>

static const float FILE_CELL = 0.5f;              /* m */
static const float RAGGED = 0.014f, WAVY = 0.09f; /* m by which edges wander, finely and broadly */

enum { SWELL, RIPPLE, RAGGED_X, RAGGED_Y, WAVE_X, WAVE_Y, FLUTE, COLUMN, SEAM, NOISES = 128 };

/* A site as the features see it: bent, so that none of them is straight. */
typedef struct probe {
    const crag_relief *relief;
    const crag_site *site;
    rp_vec3 ragged, wavy;
    float steep; /* 0 on top, and 1 on a wall */
    crag_sample sample;
} probe;

static float noise(const probe *at, int which, float x, float y)
{
    return rp_noise(at->relief->seed * NOISES + which, x, y);
}

/* Two slanting views of flat noise, so that no wall sees it drawn out. */
static float solid_noise(const probe *at, int which, float size)
{
    rp_vec3 p = rp_scale(at->site->point, 1 / size);
    return 0.6f * (noise(at, which, p.x + 0.6f * p.z, p.y - 0.35f * p.x) +
                   noise(at, which, p.z - 0.5f * p.x + 40, p.y + 0.45f * p.z + 0.2f * p.x));
}

static void name_facet(probe *at, uint32_t part)
{
    at->sample.facet = (at->sample.facet ^ part) * 0x9e3779b1U + 1;
}

static int cell_along(const crag_relief *relief, int axis, float metres)
{
    return rp_clamp_int((int)(metres / FILE_CELL), 0, relief->cells[axis] - 1);
}

static void cell_of(const crag_relief *relief, rp_vec3 point, float beyond, int cell[3])
{
    rp_vec3 in = rp_sub(point, relief->corner);
    cell[0] = cell_along(relief, 0, in.x + beyond);
    cell[1] = cell_along(relief, 1, in.y + beyond);
    cell[2] = cell_along(relief, 2, in.z + beyond);
}

static int index_of(const crag_relief *relief, int x, int y, int z)
{
    return x + relief->cells[0] * (y + relief->cells[1] * z);
}

/* Counts the mark in each cell that it may touch; or, once there is room, files it there. */
static void file_mark(crag_relief *relief, int mark)
{
    int low[3], high[3];
    cell_of(relief, relief->marks[mark].centre, -relief->marks[mark].reach, low);
    cell_of(relief, relief->marks[mark].centre, relief->marks[mark].reach, high);
    for (int z = low[2]; z <= high[2]; z++)
        for (int y = low[1]; y <= high[1]; y++)
            for (int x = low[0]; x <= high[0]; x++) {
                int *start = &relief->starts[index_of(relief, x, y, z)];
                if (relief->filed)
                    relief->filed[--*start] = mark;
                else
                    ++*start;
            }
}

void crag_relief_file(crag_relief *relief, rp_bounds bounds)
{
    rp_vec3 span = rp_scale(rp_sub(bounds.high, bounds.low), 1 / FILE_CELL);
    relief->corner = bounds.low;
    relief->cells[0] = (int)span.x;
    relief->cells[1] = (int)span.y;
    relief->cells[2] = (int)span.z;
    int count = index_of(relief, 0, 0, relief->cells[2]);
    relief->starts = rp_alloc(count + 1, sizeof *relief->starts);
    for (int i = 0; i < relief->mark_count; i++)
        file_mark(relief, i);
    for (int i = 0; i < count; i++)
        relief->starts[i + 1] += relief->starts[i];
    relief->filed = rp_alloc(relief->starts[count] + 1, sizeof *relief->filed);
    for (int i = 0; i < relief->mark_count; i++)
        file_mark(relief, i);
}

void crag_relief_free(crag_relief *relief)
{
    free(relief->marks);
    free(relief->starts);
    free(relief->filed);
}

/* A share of the mark's depth; 0 or less outside it. */
static float wedge_at(const crag_mark *mark, float x, float y)
{
    for (int i = 0; i < RP_COUNT(mark->lips); i++)
        if (rp_dot(mark->lips[i], rp_v3(x, y, 1)) < 0)
            return 0;
    return 1 - y + mark->taper * x - 0.25f * x * x;
}

/* Its floor is deepest at the bottom, and runs out towards the top. */
static float pocket_at(probe *at, const crag_mark *mark, float x, float y)
{
    y -= 0.3f * mark->taper * x;
    float off = x * x + y * y * (y < 0 ? 2.2f : 0.8f);
    at->sample.is_curved |= off < 1.3f;
    return off < 1 ? (1 - 0.55f * off) * rp_min(1 - 0.7f * y, 1) : 0;
}

/* Of each kind of mark, the deepest here counts. */
static void add_marks(probe *at)
{
    const crag_relief *relief = at->relief;
    float depths[CRAG_POCKET + 1] = {0};
    int deepest[CRAG_POCKET + 1] = {0}, cell[3];
    cell_of(relief, at->ragged, 0, cell);
    const int *start = &relief->starts[index_of(relief, cell[0], cell[1], cell[2])];
    for (int i = start[0]; i < start[1]; i++) {
        const crag_mark *mark = &relief->marks[relief->filed[i]];
        rp_vec3 way = rp_sub(at->ragged, mark->centre);
        float off = rp_dot(way, way) / (mark->reach * mark->reach);
        if (off > 1)
            continue;
        float x = rp_dot(way, mark->across), y = rp_dot(way, mark->along);
        float share = mark->kind == CRAG_POCKET ? pocket_at(at, mark, x, y) : wedge_at(mark, x, y);
        if (share <= 0)
            continue;
        float depth = mark->depth * share * rp_min(4 - 4 * off, 1) *
                      rp_smoothstep(0.2f, 0.7f, rp_dot(mark->normal, at->site->normal));
        if (depth > depths[mark->kind]) {
            depths[mark->kind] = depth;
            deepest[mark->kind] = relief->filed[i] + 1;
        }
    }
    for (int kind = 0; kind < RP_COUNT(deepest); kind++)
        name_facet(at, deepest[kind]);
    at->sample.hold += depths[CRAG_FLAKE] - rp_max(depths[CRAG_EDGE], depths[CRAG_POCKET]);
    at->sample.rise -= depths[CRAG_SCAR] * rp_mix(1, relief->face_scars, at->site->face);
}

/* A rounded groove: 1 deep in the middle, and level from 1 outwards. */
static float groove(float off)
{
    float within = rp_max(1 - off, 0);
    return within * within;
}

/* On the face its floor is a hold. Elsewhere the bed below slopes gently in under the one above. */
static void add_break(probe *at, const crag_seam *seam, float off, float openness)
{
    const float slope = 0.14f, apron = 0.9f; /* m deep for each m down; m */
    float face = at->site->face * openness * at->steep;
    float shadow = rp_min(1.2f * seam->gape, slope * apron / 2) * openness * at->steep *
                   rp_mix(1, at->relief->face_scars, at->site->face);
    float rounded = groove(fabsf(off) / (seam->gape * (off < 0 ? 1 : 2)));
    at->sample.rise -= shadow * (off < 0 ? groove(-off / apron) : rounded);
    at->sample.hold -= face * at->relief->break_depth * seam->depth * rounded;
    at->sample.is_curved |= rounded > 0 && face > 0.2f && at->relief->break_depth > 0.03f;
}

static void add_fissure(probe *at, const crag_seam *seam, int index, float off, float openness)
{
    float begun = rp_smoothstep(seam->from - 0.2f, seam->from + 0.2f, at->wavy.y);
    float gape = seam->gape * rp_mix(0.8f, 1.35f, openness);
    if (begun == 0 || fabsf(off) > 6 * gape)
        return;
    float depth = seam->depth * begun * rp_mix(0.15f, 1, rp_smoothstep(0, 0.6f, at->site->face));
    bool is_inside = fabsf(off) < gape;
    at->sample.is_curved |= fabsf(off) < 2 * gape;
    at->sample.rise -= is_inside ? depth : 0.15f * depth * groove(fabsf(off) / (5 * gape));
    if (is_inside)
        name_facet(at, index + 1);
}

static void add_seams(probe *at)
{
    const float furthest = 0.9f; /* m at which a seam shows */
    const crag_relief *relief = at->relief;
    rp_vec3 point = at->site->point;
    uint32_t sides = 0;
    for (int i = 0; i < relief->seam_count; i++) {
        const crag_seam *seam = &relief->seams[i];
        float off = rp_dot(seam->normal, at->wavy) - seam->offset;
        if (seam->kind != CRAG_FISSURE && off > 0)
            sides |= 1U << i;
        if (off < (seam->kind == CRAG_BREAK ? -furthest : -0.3f) || off > 2 * seam->gape + 0.2f)
            continue;
        float openness = rp_smoothstep(
            -0.7f, 0.3f, noise(at, SEAM + i, 0.7f * (point.x + point.y), 0.7f * point.z));
        if (seam->kind == CRAG_BREAK)
            add_break(at, seam, off, openness);
        else if (seam->kind == CRAG_FISSURE)
            add_fissure(at, seam, i, off, openness);
        else
            at->sample.rise -= seam->depth * openness * groove(fabsf(off) / (1.5f * seam->gape)) *
                               rp_mix(1, 0.5f * relief->face_scars, at->site->face);
    }
    name_facet(at, sides);
}

/* Prisms on a jittered plan. Each is a plane of its own, with worn corners. */
static void add_columns(probe *at)
{
    float width = at->relief->geology->columns, nearest = INFINITY, second = INFINITY;
    float x = (at->ragged.x + 0.04f * at->ragged.y) / width, z = at->ragged.z / width;
    uint32_t own = 0;
    for (int i = 0; i < 4; i++) {
        int row = (int)floorf(z) + i / 2, column = (int)floorf(x - 0.5f * (row & 1)) + i % 2;
        uint32_t bits = (at->relief->seed + 7919U * row + column) * 0x9e3779b1U;
        bits = (bits ^ bits >> 15) * 0x85ebca6bU;
        rp_vec2 way = {column + 0.5f * (row & 1) + (bits >> 24) / 640.0f - 0.2f - x,
                       row + (bits >> 16 & 255) / 640.0f - 0.2f - z};
        float distance = way.x * way.x + way.y * way.y;
        second = rp_min(second, rp_max(distance, nearest));
        own = distance < nearest ? bits : own;
        nearest = rp_min(nearest, distance);
    }
    float share = rp_mix(1, at->relief->face_scars, at->site->face);
    at->sample.rise +=
        share * width *
        ((own >> 8 & 255) / 255.0f * 0.16f - 0.08f - 0.08f * groove(3 * (second - nearest)));
    name_facet(at, own);
}

/* Runnels, deepest near the top, with sharp ribs between them. */
static void add_flutes(probe *at)
{
    rp_vec3 point = at->wavy;
    float wet = rp_smoothstep(0.35f, 1, point.y / at->relief->height) * at->steep *
                rp_smoothstep(-0.5f, 0, at->site->normal.y);
    if (wet > 0)
        at->sample.rise -= at->relief->geology->flutes * wet *
                           fabsf(noise(at, FLUTE, 3.3f * point.x + 0.1f * point.y, 3.3f * point.z));
}

crag_sample crag_relief_at(const crag_relief *relief, const crag_site *site)
{
    const crag_geology *stone = relief->geology;
    probe at = {relief, site, .steep = rp_smoothstep(0.95f, 0.7f, fabsf(site->normal.y))};
    rp_vec3 point = site->point;
    float round = point.x + 0.8f * point.z, up = point.y + 0.3f * point.z;
    float aside = noise(&at, RAGGED_X, 5 * round, 7 * up),
          lift = noise(&at, RAGGED_Y, 7 * round, 5 * up);
    at.ragged = rp_add_scaled(point, rp_v3(aside, lift, aside), RAGGED);
    aside = noise(&at, WAVE_X, 0.6f * round, 1.3f * up);
    lift = noise(&at, WAVE_Y, 0.7f * round, 0.5f * up);
    at.wavy = rp_add_scaled(at.ragged, rp_v3(1.5f * aside, lift, 0), WAVY);

    at.sample.rise =
        stone->swell * (solid_noise(&at, SWELL, 1.9f) + 0.13f * solid_noise(&at, RIPPLE, 0.5f));
    add_marks(&at);
    add_seams(&at);
    if (stone->columns > 0)
        add_columns(&at);
    if (stone->flutes > 0)
        add_flutes(&at);
    at.sample.rise += at.sample.hold;
    return at.sample;
}
