#include "figure/body/sculpt.h"

#include "rumpus/memory.h"
#include <assert.h>
#include <stdlib.h>

enum { FULL_WEIGHT = 255 };

void rp_sculpt_free(rp_sculpt *sculpt)
{
    rp_mesh_free(&sculpt->mesh);
    free(sculpt->skin);
    free(sculpt->points);
    *sculpt = (rp_sculpt){0};
}

rp_skin rp_skin_of(int bone)
{
    return (rp_skin){.bones = {bone}, .weights = {FULL_WEIGHT}};
}

rp_skin rp_skin_share(rp_skin skin, int bone, float share)
{
    rp_skin shared = {0};
    int used = 0, left = FULL_WEIGHT;
    for (int i = 0; i < RP_COUNT(skin.bones); i++) {
        int weight = (int)roundf(skin.weights[i] * (1 - share));
        if (weight == 0)
            continue;
        shared.bones[used] = skin.bones[i];
        shared.weights[used++] = weight;
        left -= weight;
    }
    if (left > 0) {
        assert(used < RP_COUNT(skin.bones));
        shared.bones[used] = bone;
        shared.weights[used] = left;
    }
    return shared;
}

void rp_sculpt_point(rp_sculpt *sculpt, rp_loop *loop, rp_point point)
{
    assert(loop->count < RP_MAX_LOOP);
    sculpt->points =
        rp_grow(sculpt->points, &sculpt->point_capacity, sculpt->point_count + 1, sizeof point);
    sculpt->points[sculpt->point_count] = point;
    loop->points[loop->count++] = sculpt->point_count++;
}

static rp_color color_at(const rp_sculpt *sculpt, const rp_point *point, rp_paint paint)
{
    rp_color color = rp_color_scale(sculpt->paints[paint], point->light);
    if (paint != RP_PAINT_SKIN)
        return color;
    float redness = point->blush + (1 - point->light) / 2; /* skin is warm in its shadows */
    return (rp_color){color.r, color.g * (1 - 0.38f * redness), color.b * (1 - 0.34f * redness)};
}

static uint32_t vertex_at(rp_sculpt *sculpt, const rp_loop *loop, int index, rp_paint paint)
{
    rp_point *point = &sculpt->points[loop->points[index % loop->count]];
    if (!point->vertices[paint]) {
        rp_vertex vertex = {.position = point->position, .color = color_at(sculpt, point, paint)};
        uint32_t made = rp_mesh_vertex(&sculpt->mesh, vertex);
        sculpt->skin = rp_grow(sculpt->skin, &sculpt->skin_capacity, sculpt->mesh.vertex_count,
                               sizeof *sculpt->skin);
        sculpt->skin[made] = point->skin;
        point->vertices[paint] = made + 1;
    }
    return point->vertices[paint] - 1;
}

/* The way from the middle of a loop to one of its points. */
static rp_vec3 spoke(const rp_sculpt *sculpt, const rp_loop *loop, int index)
{
    rp_vec3 way = sculpt->points[loop->points[index % loop->count]].position;
    for (int i = 0; i < loop->count; i++)
        way = rp_add_scaled(way, sculpt->points[loop->points[i]].position, -1.0f / loop->count);
    return rp_unit(way);
}

/* By bearing and not by place, so that loops of unlike sizes are joined without a twist. */
static float gap_between(const rp_sculpt *sculpt, const rp_loop *upper, int above,
                         const rp_loop *lower, int below)
{
    return rp_distance(spoke(sculpt, upper, above), spoke(sculpt, lower, below));
}

void rp_sculpt_panel(rp_sculpt *sculpt, const rp_loop *upper, const rp_loop *lower, int column,
                     rp_paint paint)
{
    uint32_t a = vertex_at(sculpt, upper, column, paint);
    uint32_t b = vertex_at(sculpt, upper, column + 1, paint);
    uint32_t c = vertex_at(sculpt, lower, column + 1, paint);
    uint32_t d = vertex_at(sculpt, lower, column, paint);
    if (column < upper->count / 2) /* mirrored diagonals shade both halves alike */
        rp_mesh_quad(&sculpt->mesh, a, b, c, d);
    else
        rp_mesh_quad(&sculpt->mesh, b, c, d, a);
}

/* Walks round both loops from where they are close, always taking the shorter diagonal. */
static void stitch(rp_sculpt *sculpt, const rp_loop *upper, const rp_loop *lower, rp_paint paint)
{
    if (upper->count == 0 || lower->count == 0)
        return;
    int above = 0, below = 0;
    for (int i = 1; i < upper->count; i++)
        if (gap_between(sculpt, upper, i, lower, 0) < gap_between(sculpt, upper, above, lower, 0))
            above = i;
    int last_above = upper->count > 1 ? above + upper->count : above;
    int last_below = lower->count > 1 ? lower->count : 0;
    while (above < last_above || below < last_below) {
        bool along_upper =
            below == last_below ||
            (above < last_above && gap_between(sculpt, upper, above + 1, lower, below) <
                                       gap_between(sculpt, upper, above, lower, below + 1));
        uint32_t a = vertex_at(sculpt, upper, above, paint);
        uint32_t c = vertex_at(sculpt, lower, below, paint);
        uint32_t b = along_upper ? vertex_at(sculpt, upper, ++above, paint)
                                 : vertex_at(sculpt, lower, ++below, paint);
        rp_mesh_triangle(&sculpt->mesh, a, b, c);
    }
}

void rp_sculpt_join(rp_sculpt *sculpt, const rp_loop *upper, const rp_loop *lower, rp_paint paint)
{
    if (upper->count != lower->count) {
        stitch(sculpt, upper, lower, paint);
        return;
    }
    for (int column = 0; column < upper->count; column++)
        rp_sculpt_panel(sculpt, upper, lower, column, paint);
}

rp_loop rp_sculpt_ring(rp_sculpt *sculpt, const rp_loft *loft, const rp_ring *ring)
{
    rp_skin skin = rp_skin_share(rp_skin_of(rp_bone_of(loft->side, ring->bone)),
                                 rp_bone_of(loft->side, ring->next_bone), ring->share);
    int sides = ring->half_width > 0 ? loft->sides[sculpt->detail] : 1;
    float bulk = 1 + 2.5f / (sides * sides); /* makes up for what flat sides cut off a circle */
    rp_loop loop = {0};
    for (int i = 0; i < sides; i++) {
        float across = rp_sin(2 * RP_PI * i / sides), ahead = rp_cos(2 * RP_PI * i / sides);
        float radius = bulk * (1 + loft->boxiness * across * across * ahead * ahead);
        float depth = ahead > 0 ? ring->front : ring->back;
        rp_point point = {
            .position = {radius * across * ring->half_width, ring->y, -radius * ahead * depth},
            .skin = skin,
            .light = ring->light,
        };
        if (loft->refine)
            loft->refine(&point, loft->side, sculpt->build);
        rp_vec3 at = point.position, scale = loft->scale;
        point.position =
            rp_pose_apply(loft->frame, rp_v3(at.x * scale.x, at.y * scale.y, at.z * scale.z));
        rp_sculpt_point(sculpt, &loop, point);
    }
    return loop;
}

rp_loop rp_sculpt_loft(rp_sculpt *sculpt, const rp_loft *loft, const rp_loop *opening,
                       const rp_ring *rings, int ring_count)
{
    rp_loop upper = opening ? *opening : (rp_loop){0};
    for (int i = 0; i < ring_count; i++) {
        if (rings[i].detail > sculpt->detail)
            continue;
        rp_loop lower = rp_sculpt_ring(sculpt, loft, &rings[i]);
        if (opening)
            stitch(sculpt, &upper, &lower, rings[i].paint);
        else
            rp_sculpt_join(sculpt, &upper, &lower, rings[i].paint);
        upper = lower;
        opening = NULL;
    }
    return upper;
}

void rp_sculpt_lump(rp_sculpt *sculpt, const rp_loft *loft, int bone, rp_paint paint)
{
    rp_ring rings[RP_MAX_LOOP];
    int bands = rp_max_int(loft->sides[sculpt->detail] * 2 / 3, 3);
    for (int i = 0; i <= bands; i++) {
        float y = rp_cos(RP_PI * i / bands), radius = i % bands ? rp_sin(RP_PI * i / bands) : 0;
        float light = 0.92f + 0.08f * y;
        rings[i] = (rp_ring){RP_DETAIL_FAR, y, radius, radius, radius, bone, bone, 0, paint, light};
    }
    rp_sculpt_loft(sculpt, loft, NULL, rings, bands + 1);
}
