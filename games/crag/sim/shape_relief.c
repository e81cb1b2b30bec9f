/* How far the rock stands out from its form at a place, and which facet of it is there. */
#include "shape.h"

#include <stdlib.h>

static const float FILE_CELL = 0.5f;              /* m */
static const float RAGGED = 0.014f, WAVY = 0.09f; /* m by which edges wander, finely and broadly */

static const float SHIFTED = 0.09f;   /* m by which a block between seams may stand out */
static const float WORN_BROW = 0.45f; /* m above a break, over which its bed is rounded */
static const float BLANK_BAND = 3.3f; /* m above the ground, that keep climbers off the sides */

enum { SWELL, RIBS, RIPPLE, RAG, WAVE, FLUTE, LOBE, ZIGZAG, SEAM, NOISES = 64 };

/* A site as the features see it: bent, so that none of them is straight. */
typedef struct probe {
    const crag_relief *relief;
    const crag_site *site;
    rp_vec3 ragged, wavy;
    float steep; /* 0 on top, and 1 on a wall */
    float wild;  /* 1 where no climb goes: high up, and round the side or behind */
    float tame;  /* the share of their depth that features keep, less on the face, and low down */
    crag_sample sample;
} probe;

static float noise(const crag_relief *relief, int which, float x, float y)
{
    return rp_noise(relief->seed * NOISES + which, x, y);
}

/* Solid noise made of flat facets: it is linear in each tetrahedron of a slanting lattice. */
static float crumple(const crag_relief *relief, int which, rp_vec3 point, float width, float height)
{
    static const uint32_t STRIDES[] = {1, 1013, 1048583};
    rp_vec3 p = {point.x / width, point.y / height, point.z / width};
    float in[] = {0.8f * p.x + 0.4f * p.y + 0.5f * p.z, p.y - 0.3f * p.x - 0.2f * p.z,
                  0.8f * p.z - 0.5f * p.x - 0.3f * p.y};
    uint32_t corner = (relief->seed * NOISES + which) * 7919;
    int first = 0, last = 0;
    for (int axis = 0; axis < 3; axis++) {
        int whole = (int)floorf(in[axis]);
        corner += whole * STRIDES[axis];
        in[axis] -= whole;
        first = in[axis] > in[first] ? axis : first;
        last = in[axis] <= in[last] ? axis : last;
    }
    const int order[] = {first, (first + 1) % 3 == last ? (last + 1) % 3 : (first + 1) % 3, last};
    float before = crag_scrambled(corner), value = before;
    for (int i = 0; i < 3; i++) {
        corner += STRIDES[order[i]];
        value += in[order[i]] * (crag_scrambled(corner) - before);
        before = crag_scrambled(corner);
    }
    return value;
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
    return 1 - y + mark->taper * x - mark->bow * fabsf(x);
}

/* Its floor is deepest at the bottom, and runs out towards the top. */
static float pocket_at(probe *at, const crag_mark *mark, float x, float y)
{
    y -= 0.4f * mark->taper * x;
    float off = (x * x + y * y * (y < 0 ? 2.2f : 0.8f)) *
                (1.15f + 0.45f * noise(at->relief, LOBE, 1.3f * x + 99 * mark->bow, 1.3f * y));
    at->sample.is_curved |= off < 1.3f;
    return off < 1 ? (1 - (y < 0 ? 0.4f : 0.8f) * off) * rp_min(1 - 0.5f * y, 1) : 0;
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
    at->sample.rise -= depths[CRAG_SCAR] * at->tame;
}

/* A rounded groove: 1 deep in the middle, and level from 1 outwards. */
static float groove(float off)
{
    float within = rp_max(1 - off, 0);
    return within * within;
}

/* On a face with holds it is a groove, whose floor is one. Elsewhere the triangles are too large
 * for that, so the bed below slopes gently in, and the one above juts over it in a clean step. */
static void add_break(probe *at, const crag_seam *seam, float off, float openness)
{
    const float slope = 0.14f, apron = 0.9f; /* m deep for each m down; m */
    const float worn = 0.3f;                 /* the share of the step that has weathered away */
    float open = openness * at->steep, face = at->relief->break_depth > 0 ? at->site->face : 0;
    float shadow = rp_min(1.2f * seam->gape, slope * apron / 2) * at->tame + at->wild * seam->gape;
    float rounded = groove(fabsf(off) / (seam->gape * (off < 0 ? 1 : 2)));
    float above = rp_mix(worn * groove(off / WORN_BROW), rounded, face);
    at->sample.rise -= open * shadow * (off > 0 ? above : groove(-off / apron));
    at->sample.hold -= face * open * at->relief->break_depth * seam->depth * rounded;
    at->sample.is_curved |= rounded > 0.02f && face * open > 0.2f && seam->gape < 0.16f;
}

/* One side of it has weathered back, which leaves a corner. High up, frost has deepened that. */
static void add_joint(probe *at, const crag_seam *seam, float off, float openness)
{
    const float apron = 0.6f; /* m */
    if (off <= 0)
        at->sample.rise -=
            seam->gape * openness * 0.6f * (at->tame + at->wild) * groove(-off / apron);
}

/* Returns its depth here. It zigzags, swells into pods, and has worn lips. */
static float fissure_at(probe *at, const crag_seam *seam, int index, float off)
{
    rp_vec3 point = at->site->point;
    off += 0.07f * crumple(at->relief, ZIGZAG, rp_v3(index, point.y, 0), 1, 0.45f);
    float begun = rp_smoothstep(seam->from - 0.2f, seam->from + 0.2f, at->wavy.y);
    float gape = seam->gape * (1.1f + 0.3f * noise(at->relief, SEAM + index, 2.1f * point.y, 0));
    float depth = seam->depth * begun * rp_mix(0.15f, 1, rp_smoothstep(0, 0.6f, at->site->face));
    at->sample.is_curved |= begun > 0 && fabsf(off) < 2 * gape;
    return fabsf(off) < gape ? depth : 0.15f * depth * groove(fabsf(off) / (5 * gape));
}

static void add_seams(probe *at)
{
    const float furthest = 0.9f; /* m at which a seam shows */
    const crag_relief *relief = at->relief;
    rp_vec3 point = at->site->point;
    uint32_t sides = 0;
    float fissure = 0;
    for (int i = 0; i < relief->seam_count; i++) {
        const crag_seam *seam = &relief->seams[i];
        float off = rp_dot(seam->normal, at->wavy) - seam->offset;
        if (seam->kind != CRAG_FISSURE && off > 0)
            sides |= 1U << i;
        if (off < -furthest || off > rp_max(2 * seam->gape, WORN_BROW))
            continue;
        if (seam->kind == CRAG_FISSURE) {
            fissure = rp_max(fissure, fissure_at(at, seam, i, off));
            continue;
        }
        float openness = rp_smoothstep(
            -0.7f, 0.3f, noise(relief, SEAM + i, 0.7f * (point.x + point.y), 0.7f * point.z));
        if (seam->kind == CRAG_BREAK)
            add_break(at, seam, off, openness);
        else
            add_joint(at, seam, off, openness);
    }
    at->sample.rise += SHIFTED * at->wild * crag_scrambled(sides + relief->seed) - fissure;
    name_facet(at, sides);
    name_facet(at, fissure > 0.16f * relief->seams[0].depth);
}

/* Prisms on a jittered plan, each with a plane of its own. */
static void add_columns(probe *at)
{
    float width = at->relief->geology->columns, nearest = INFINITY;
    float x = (at->ragged.x + 0.04f * at->ragged.y) / width, z = at->ragged.z / width;
    uint32_t own = 0;
    rp_vec2 axis = {0, 0};
    for (int i = 0; i < 4; i++) {
        int row = (int)floorf(z) + i / 2, column = (int)floorf(x - 0.5f * (row & 1)) + i % 2;
        uint32_t name = 8 * (at->relief->seed + 7919U * row + column);
        rp_vec2 way = {column + 0.5f * (row & 1) + 0.2f * crag_scrambled(name) - x,
                       row + 0.2f * crag_scrambled(name + 1) - z};
        float distance = way.x * way.x + way.y * way.y;
        if (distance < nearest) {
            nearest = distance;
            own = name;
            axis = way;
        }
    }
    float aside = axis.x * at->site->normal.z - axis.y * at->site->normal.x;
    float rib = aside + 0.25f * crag_scrambled(own + 2);
    at->sample.rise +=
        at->tame * width * (0.06f + 0.07f * crag_scrambled(own + 3) - 0.3f * fabsf(rib));
    name_facet(at, own + (rib > 0));
}

float crag_relief_swell(const crag_relief *relief, const crag_site *site)
{
    const crag_geology *stone = relief->geology;
    rp_vec3 at = site->point;
    float bulge = noise(relief, SWELL, 0.5f * at.x + 0.3f * at.z, 0.4f * at.y - 0.2f * at.x) +
                  noise(relief, SWELL, 0.5f * at.z - 0.25f * at.x + 40, 0.4f * at.y + 0.2f * at.z);
    float ribs =
        crumple(relief, RIBS, at, 0.9f, 2.4f) + 0.22f * crumple(relief, RIPPLE, at, 0.33f, 0.6f);
    /* Runnels are deepest near the top, and have sharp ribs between them. */
    float wet = rp_smoothstep(0.35f, 1, at.y / relief->height) *
                rp_smoothstep(0.95f, 0.7f, site->normal.y) *
                rp_smoothstep(-0.3f, 0, site->normal.y);
    float runnel = noise(relief, FLUTE, 3 * at.x + 0.3f * bulge, 3 * at.z);
    return 0.6f * stone->swell * bulge + stone->crumple * ribs -
           stone->flutes * wet * sqrtf(runnel * runnel + 0.02f);
}

crag_sample crag_relief_at(const crag_relief *relief, const crag_site *site)
{
    const crag_geology *stone = relief->geology;
    probe at = {relief, site, .steep = rp_smoothstep(0.95f, 0.7f, fabsf(site->normal.y))};
    rp_vec3 point = site->point;
    float round = point.x + 0.8f * point.z, up = point.y + 0.3f * point.z;
    float ragged = noise(relief, RAG, 6.5f * round, 6 * up);
    float wave = noise(relief, WAVE, 0.65f * round, 0.9f * up);
    at.ragged = rp_add_scaled(point, rp_v3(0.8f, 1, 0.8f), RAGGED * ragged);
    at.wavy = rp_add_scaled(at.ragged, rp_v3(1.5f, 1, 0), WAVY * wave);

    float high = rp_smoothstep(BLANK_BAND - 0.4f, BLANK_BAND + 0.4f, point.y);
    at.tame = rp_mix(rp_mix(0.55f, 1, high), relief->face_scars, site->face);
    at.wild = high * (1 - site->face) * rp_smoothstep(0.45f, 0.15f, site->normal.z);
    add_marks(&at);
    add_seams(&at);
    if (stone->columns > 0)
        add_columns(&at);

    at.sample.rise += at.sample.hold;
    return at.sample;
}
