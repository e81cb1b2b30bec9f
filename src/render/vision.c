#include "render/vision.h"

/* Each measure adds up to zero, so greys stay. The figures come from a search under simulated
 * vision, for mild ones that part the nearest of the seats' colours, of the theme's, and of the
 * greens, oranges and blues of things in play, while text stays bright enough to read. */
static const rp_color_filter CORRECTIONS[RP_VISION_COUNT] = {
    [RP_VISION_PROTANOPIA] = {.measure = {1, -1.8f, 0.8f}, .push = {0.05f, -0.05f, -0.25f}},
    [RP_VISION_DEUTERANOPIA] = {.measure = {1, -0.95f, -0.05f}, .push = {-0.4f, -0.65f, 0.35f}},
    [RP_VISION_TRITANOPIA] = {.measure = {0.05f, -1.05f, 1}, .push = {0.25f, -0.35f, 0.65f}},
};

rp_color_filter rp_vision_correction(rp_vision vision, float strength)
{
    rp_color_filter filter = CORRECTIONS[vision];
    filter.push = rp_scale(filter.push, strength);
    return filter;
}
