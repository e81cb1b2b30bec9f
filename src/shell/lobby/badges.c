#include "shell/lobby/badges.h"

static const rp_ink RIBBON[] = {0x4f9dffffu, 0xff5f57ffu};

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

void rp_badge_medal(rp_ui *ui, rp_vec2 centre, float radius, rp_medal medal)
{
    if (medal == RP_NO_MEDAL) {
        rp_ui_ring(ui, centre, radius * 0.7f, 2, 1, RP_INK_QUIET);
        return;
    }
    for (int i = 0; i < RP_COUNT(RIBBON); i++) {
        float out = radius * (i ? 1 : -1), top = centre.y - radius * 1.2f;
        rp_vec2 strip[] = {{centre.x + out * 0.2f, top},
                           {centre.x + out * 0.85f, top},
                           {centre.x + out * 0.3f, centre.y},
                           {centre.x - out * 0.35f, centre.y}};
        rp_ui_polygon(ui, strip, RP_COUNT(strip), RIBBON[i]);
    }
    centre.y += radius * 0.2f;
    rp_ui_disc(ui, centre, radius * 0.85f, rp_medal_ink(medal));
    rp_ui_text(
        ui, centre, rp_label_of("%d", 1 + RP_GOLD - medal).text,
        (rp_text_style){.size = radius * 1.2f, .ink = RP_INK_DARK, .align = RP_ALIGN_CENTRE});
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
