#include "shell/badges.h"

enum { STAR_POINTS = 5 };

static const float STAR_WAIST = 0.45f; /* of its radius */

rp_ink rp_medal_ink(rp_medal medal)
{
    static const rp_ink inks[] = {RP_INK_QUIET, 0xe39a5cffu, 0xdfe7f2ffu, RP_INK_GOLD};
    return inks[medal];
}

const char *rp_medal_title(rp_medal medal)
{
    static const char *const titles[] = {"", "Bronze", "Silver", "Gold"};
    return titles[medal];
}

/* The angle is clockwise from straight up. */
static rp_vec2 around(rp_vec2 centre, float distance, float angle)
{
    return (rp_vec2){centre.x + distance * rp_sin(angle), centre.y - distance * rp_cos(angle)};
}

static void draw_star(rp_ui *ui, rp_vec2 centre, float radius, rp_ink ink)
{
    const float half_step = RP_PI / STAR_POINTS;
    rp_ui_disc(ui, centre, radius * STAR_WAIST, ink);
    for (int i = 0; i < STAR_POINTS; i++) {
        float angle = 2 * i * half_step;
        rp_vec2 point[] = {around(centre, radius * STAR_WAIST, angle - half_step),
                           around(centre, radius, angle),
                           around(centre, radius * STAR_WAIST, angle + half_step)};
        rp_ui_polygon(ui, point, RP_COUNT(point), ink);
    }
}

void rp_badge_medal(rp_ui *ui, rp_vec2 centre, float radius, rp_medal medal)
{
    if (medal == RP_NO_MEDAL) {
        rp_ui_ring(ui, centre, radius * 0.7f, 2, 1, RP_INK_QUIET);
        return;
    }
    rp_ui_disc(ui, centre, radius, rp_medal_ink(medal));
    int stars = medal;
    float first = stars == 2 ? RP_PI / 2 : 0;
    for (int i = 0; i < stars; i++)
        draw_star(ui, around(centre, stars > 1 ? radius * 0.44f : 0, first + 2 * RP_PI * i / stars),
                  radius * (stars > 1 ? 0.42f : 0.68f), RP_INK_DARK);
}

void rp_badge_lock(rp_ui *ui, rp_vec2 centre, float radius)
{
    const rp_ink ink = 0x76839cffu;
    rp_ui_ring(ui, (rp_vec2){centre.x, centre.y - radius * 0.25f}, radius * 0.38f, 2, 1, ink);
    rp_ui_box(ui,
              (rp_rect){centre.x - radius * 0.6f, centre.y - radius * 0.2f, radius * 1.2f,
                        radius * 0.95f},
              2, ink);
}

void rp_badge_tick(rp_ui *ui, rp_vec2 centre, float radius)
{
    rp_vec2 corner = {centre.x - radius * 0.15f, centre.y + radius * 0.45f};
    rp_ui_line(ui, (rp_vec2){centre.x - radius * 0.6f, centre.y}, corner, 3, RP_INK_GOOD);
    rp_ui_line(ui, corner, (rp_vec2){centre.x + radius * 0.6f, centre.y - radius * 0.5f}, 3,
               RP_INK_GOOD);
}
