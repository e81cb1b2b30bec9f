#include "render/vision.h"

/* Each measure sets the missing cone's colour against the others, and adds up to zero. The figures
 * come from a search under simulated vision, for those that best part the seats' colours and the
 * greens, oranges and blues of things in play, while text stays bright enough to read. */
static const rp_color_filter CORRECTIONS[RP_VISION_COUNT] = {
    [RP_VISION_PROTANOPIA] = {.measure = {1, -1.1f, 0.1f}, .push = {0.15f, -0.75f, 0.6f}},
    [RP_VISION_DEUTERANOPIA] = {.measure = {1, -1.75f, 0.75f}, .push = {-0.7f, 1.6f, 0.2f}},
    [RP_VISION_TRITANOPIA] = {.measure = {-0.5f, -0.5f, 1}, .push = {0.25f, 0, 0.3f}},
};

rp_color_filter rp_vision_correction(rp_vision vision, float strength)
{
    rp_color_filter filter = CORRECTIONS[vision];
    filter.push = rp_scale(filter.push, strength);
    return filter;
}
