#include "ui/canvas.h"

#include "ui/contrast.h"

static const rp_vec3 LUMINANCE = {0.2126f, 0.7152f, 0.0722f};
static const float DARK = 0.1f, BRIGHT_ENOUGH = 0.36f; /* luminances */
enum { STEPS_TO_WHITE = 16 };

/* As the interface's shader works it out. */
static float luminance(rp_ink ink, rp_color_filter filter)
{
    rp_vec3 c = rp_scale(rp_v3(ink >> 24, ink >> 16 & 0xff, ink >> 8 & 0xff), 1.0f / 0xff);
    rp_vec3 light = rp_v3(c.x * c.x, c.y * c.y, c.z * c.z);
    light = rp_add(light, rp_scale(filter.push, rp_dot(light, filter.measure)));
    return rp_dot(LUMINANCE,
                  rp_v3(rp_clamp(light.x, 0, 1), rp_clamp(light.y, 0, 1), rp_clamp(light.z, 0, 1)));
}

static rp_ink paler(rp_ink ink, int steps)
{
    for (int shift = 8; shift < 32; shift += 8)
        ink += (0xff - (ink >> shift & 0xff)) * steps / STEPS_TO_WHITE << shift;
    return ink;
}

rp_ink rp_ui_legible(const rp_ui *ui, rp_ink ink)
{
    rp_ink meant = ui->high_contrast ? rp_ink_in_high_contrast(ink) : ink;
    float usual = luminance(meant, (rp_color_filter){0});
    if (usual < DARK || luminance(meant, ui->filter) >= usual)
        return ink;
    int steps = 0;
    while (steps < STEPS_TO_WHITE && luminance(paler(meant, steps), ui->filter) < BRIGHT_ENOUGH)
        steps++;
    return steps > 0 ? paler(meant, steps) : ink;
}
