#include "platform/trail.h"

#include <string.h>

void rp_trail_add(rp_trail *trail, rp_stroke stroke)
{
    for (int i = trail->count - 1; i >= 0 && stroke.kind == RP_STROKE_FINGER_MOVED; i--) {
        if (trail->list[i].kind != RP_STROKE_FINGER_MOVED)
            break;
        if (trail->list[i].finger == stroke.finger) {
            trail->list[i] = stroke;
            return;
        }
    }
    if (trail->count == RP_MAX_STROKES)
        *trail = (rp_trail){.count = 1, .list = {{.kind = RP_STROKE_BREAK, .held = stroke.held}}};
    trail->list[trail->count++] = stroke;
}

rp_trail rp_trail_take(rp_trail *trail)
{
    rp_trail taken = {.rolled = trail->rolled};
    for (bool has_ended = false; !has_ended && taken.count < trail->count; taken.count++) {
        taken.list[taken.count] = trail->list[taken.count];
        has_ended = taken.list[taken.count].ends;
    }
    trail->count -= taken.count;
    trail->rolled = 0;
    memmove(trail->list, trail->list + taken.count, trail->count * sizeof trail->list[0]);
    return taken;
}
