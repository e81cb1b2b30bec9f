/* Picking from the open wheel. */
#include "command/desk_parts.h"

static const float STICK_IN_USE = 0.3f, STICK_PICKS = 0.45f; /* of its reach */

rp_picking rp_picking_open(rp_rect pane, int count, rp_desk_aim aim, rp_vec2 at)
{
    rp_vec2 target = aim == RP_AIM_POINTER ? at : rp_rect_centre(pane);
    return (rp_picking){.is_open = true,
                        .aim = aim,
                        .wheel = rp_order_wheel_at(pane, target, count),
                        .target = target,
                        .began_at = at,
                        .item = RP_NO_ITEM};
}

void rp_picking_point(rp_picking *picking, rp_vec2 at)
{
    picking->has_moved |= rp_distance2d(picking->began_at, at) >= RP_WHEEL_HUB;
    if (picking->aim == RP_AIM_PAD || (picking->aim == RP_AIM_POINTER && !picking->has_moved))
        return;
    rp_vec2 way = rp_way_between(
        picking->aim == RP_AIM_POINTER ? picking->wheel.centre : picking->began_at, at);
    float length = rp_length2d(way), share = picking->wheel.ring / rp_max(length, 1);
    if (picking->aim == RP_AIM_CAPTURED && share < 1) { /* unseen, it must not stray far */
        way = (rp_vec2){way.x * share, way.y * share};
        picking->began_at = rp_way_between(way, at);
    }
    if (picking->has_moved)
        picking->item = length < RP_WHEEL_HUB
                            ? RP_NO_ITEM
                            : rp_order_wheel_pick(&picking->wheel, way, picking->item);
    picking->at = way;
}

bool rp_picking_tilt(rp_picking *picking, rp_vec2 tilt)
{
    float reach = rp_mix(RP_STICK_DEAD_ZONE, 1, rp_length2d(tilt));
    if (reach >= STICK_PICKS)
        picking->item =
            rp_order_wheel_pick(&picking->wheel, (rp_vec2){tilt.x, -tilt.y}, picking->item);
    return reach > STICK_IN_USE;
}
