#include "rumpus/ui.h"

rp_vec2 rp_rect_centre(rp_rect box)
{
    return (rp_vec2){box.x + box.width / 2, box.y + box.height / 2};
}

rp_rect rp_rect_inset(rp_rect box, float across, float down)
{
    return (rp_rect){box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down};
}

bool rp_rect_holds(rp_rect box, rp_vec2 at)
{
    return at.x >= box.x && at.x < box.x + box.width && at.y >= box.y && at.y < box.y + box.height;
}

bool rp_rect_overlaps(rp_rect a, rp_rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}
