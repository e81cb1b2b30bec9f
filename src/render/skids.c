#include "rumpus/skids.h"

#include "base/misuse.h"
#include "rumpus/memory.h"
#include <stdlib.h>

static const float FADING = 0.25f;   /* of its capacity */
static const float SHORTEST = 0.03f; /* m: any less has no clear direction */

typedef struct stretch {
    rp_mark_end from, to;
    float clock;
} stretch;

struct rp_skids {
    rp_scene *scene;
    stretch *ring;
    int capacity, first, count;
};

rp_skids *rp_skids_create(rp_scene *scene, int capacity)
{
    RP_REQUIRE(capacity > 0, "rp_skids_create needs a capacity above 0");
    rp_skids *skids = rp_alloc(1, sizeof *skids);
    *skids = (rp_skids){scene, rp_alloc(capacity, sizeof *skids->ring), .capacity = capacity};
    return skids;
}

void rp_skids_destroy(rp_skids *skids)
{
    if (skids)
        free(skids->ring);
    free(skids);
}

/* Counted from the oldest. */
static stretch *stretch_at(const rp_skids *skids, int index)
{
    return &skids->ring[(skids->first + index) % skids->capacity];
}

static void lay(rp_skids *skids, rp_skid_pen *pen)
{
    *stretch_at(skids, skids->count) = (stretch){pen->laid, pen->tip, pen->clock};
    if (skids->count < skids->capacity)
        skids->count++;
    else
        skids->first = (skids->first + 1) % skids->capacity;
    pen->laid = pen->tip;
}

void rp_skids_drag(rp_skids *skids, rp_skid_pen *pen, const rp_skid *skid)
{
    if (!pen->is_down) {
        rp_mark_end start = {.middle = skid->point, .normal = skid->normal};
        *pen = (rp_skid_pen){true, start, start, skid->clock};
    }
    rp_vec3 way = rp_sub(skid->point, pen->laid.middle);
    if (rp_length(way) < SHORTEST)
        return;
    rp_vec3 to_edge = rp_scale(rp_unit(rp_cross(way, skid->normal)), skid->width / 2);
    if (rp_dot(to_edge, pen->laid.to_edge) < 0) /* it has turned back */
        to_edge = rp_scale(to_edge, -1);
    if (rp_length(pen->laid.to_edge) == 0)
        pen->laid.to_edge = to_edge;
    pen->tip = (rp_mark_end){skid->point, skid->normal, to_edge, skid->taken};
    pen->clock = skid->clock;
    if (rp_length(way) >= skid->step)
        lay(skids, pen);
    else
        rp_scene_draw_mark(skids->scene, &pen->laid, &pen->tip);
}

void rp_skids_lift(rp_skids *skids, rp_skid_pen *pen)
{
    if (pen->is_down && rp_distance(pen->laid.middle, pen->tip.middle) >= SHORTEST) {
        pen->tip.taken = (rp_color){0};
        lay(skids, pen);
    }
    pen->is_down = false;
}

void rp_skids_rewind(rp_skids *skids, float clock)
{
    while (skids->count > 0 && stretch_at(skids, skids->count - 1)->clock > clock)
        skids->count--;
}

int rp_skids_draw(const rp_skids *skids)
{
    int room = skids->capacity - skids->count;
    for (int i = 0; i < skids->count; i++) {
        stretch one = *stretch_at(skids, i);
        float strength = rp_min((room + i + 1) / (FADING * skids->capacity), 1);
        one.from.taken = rp_color_scale(one.from.taken, strength);
        one.to.taken = rp_color_scale(one.to.taken, strength);
        rp_scene_draw_mark(skids->scene, &one.from, &one.to);
    }
    return skids->count;
}
