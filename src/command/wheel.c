#include "command/wheel.h"

#include "command/hud_layout.h"

static const float RING = 120, RIM = 168, SMALL_RING = 98, SMALL_RIM = 140,
                   MARGIN = 12; /* points */
static const float HYSTERESIS = 6 * RP_DEGREE;

rp_order_wheel rp_order_wheel_at(rp_rect pane, rp_vec2 at, int count)
{
    bool is_low = pane.height < RP_ROOMY_PANE_HEIGHT;
    float rim = is_low ? SMALL_RIM : RIM, reach = rim + MARGIN;
    return (rp_order_wheel){
        .count = count,
        .centre = {rp_clamp(at.x, pane.x + reach, pane.x + pane.width - reach),
                   rp_clamp(at.y, pane.y + reach, pane.y + pane.height - reach)},
        .ring = is_low ? SMALL_RING : RING,
        .rim = rim};
}

float rp_order_wheel_angle(const rp_order_wheel *wheel, float item)
{
    return 2 * RP_PI * item / wheel->count;
}

rp_vec2 rp_order_wheel_place(const rp_order_wheel *wheel, float item, float radius)
{
    float angle = rp_order_wheel_angle(wheel, item);
    return (rp_vec2){wheel->centre.x + radius * rp_sin(angle),
                     wheel->centre.y - radius * rp_cos(angle)};
}

int rp_order_wheel_pick(const rp_order_wheel *wheel, rp_vec2 way, int picked)
{
    float angle = rp_atan2(way.x, -way.y), sector = rp_order_wheel_angle(wheel, 1);
    if (picked != RP_NO_ITEM &&
        fabsf(rp_wrap_angle(angle - picked * sector)) <= sector / 2 + HYSTERESIS)
        return picked;
    return ((int)roundf(angle / sector) + wheel->count) % wheel->count;
}
