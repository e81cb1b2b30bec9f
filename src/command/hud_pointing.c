/* What follows the hand: the box, the reticle, the ring of a long press, and the thumb stick. */
#include "command/hud_parts.h"

static const float RETICLE = 12, STROKE = 3, SHADE_STROKE = 6, STICK_RIM = 2; /* points */
static const float MOUSE_RING = 20, FINGER_RING = 40; /* a finger's shows round the finger */
static const float RING_AFTER_SECONDS = 0.15f;        /* longer than a click */
static const rp_ink BOX_FILL = 0xffd23f24u, GLASS = 0x131b2e73u, RIM = 0xffffff8cu;

static void draw_box(rp_ui *ui, rp_rect box)
{
    float right = box.x + box.width, bottom = box.y + box.height;
    const rp_vec2 corners[] = {{box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}};
    rp_ui_box(ui, box, 0, BOX_FILL);
    if (rp_min(box.width, box.height) < 1) { /* it has no corners to turn */
        rp_ui_line(ui, corners[0], corners[2], STROKE, RP_INK_GOLD);
        return;
    }
    rp_ui_outline(ui, corners, 4, SHADE_STROKE, RP_INK_SHADE);
    rp_ui_outline(ui, corners, 4, STROKE, RP_INK_GOLD);
}

/* It grows ticks while an order would be forced. */
static void draw_reticle(rp_ui *ui, rp_vec2 at, float force)
{
    const float tick = 8, dot = 2;
    for (int pass = 0; pass < 2; pass++) {
        rp_ink ink = pass == 0 ? RP_INK_SHADE : rp_ink_between(RP_INK_TEXT, RP_INK_GOLD, force);
        float width = pass == 0 ? SHADE_STROKE : STROKE;
        rp_ui_ring(ui, at, RETICLE, width, 1, ink);
        rp_hud_draw_dot(ui, at, dot + (width - STROKE) / 2, ink);
        for (int i = 0; i < 4 && force * tick > 1; i++) {
            rp_vec2 way = {rp_sin(i * RP_PI / 2), rp_cos(i * RP_PI / 2)};
            float from = RETICLE + width / 2, to = from + force * tick;
            rp_ui_line(ui, (rp_vec2){at.x + way.x * from, at.y + way.y * from},
                       (rp_vec2){at.x + way.x * to, at.y + way.y * to}, width, ink);
        }
    }
}

static void draw_long_press(const rp_hud_page *page, const rp_screen_contact *contact)
{
    const float width = 5, fading = 4; /* it is all there a quarter of the way round */
    float share =
        (contact->age - RING_AFTER_SECONDS) / (RP_LONG_PRESS_SECONDS - RING_AFTER_SECONDS);
    if (share <= 0)
        return;
    rp_vec2 at = contact->aim == RP_AIM_POINTER ? contact->at : rp_rect_centre(page->pane->area);
    float radius = page->is_touch ? FINGER_RING : MOUSE_RING;
    rp_ui_ring(page->ui, at, radius, width + STROKE, 1, rp_ink_faded(RP_INK_CARD, share * fading));
    rp_ui_ring(page->ui, at, radius, width, share, RP_INK_GOLD);
}

static void draw_thumb_stick(const rp_hud_page *page)
{
    const float knob = 0.42f, travel = 0.7f; /* of its radius */
    const rp_screen_contact *thumb = rp_desk_contact(page->desk, RP_CONTACT_STICK);
    rp_vec2 at = thumb ? thumb->began_at : page->layout.stick, tilt = page->desk->latest.walk;
    float radius = page->layout.stick_radius;
    rp_ui_disc(page->ui, at, radius, GLASS);
    rp_ui_ring(page->ui, at, radius, STICK_RIM, 1, RIM);
    rp_ui_disc(page->ui,
               (rp_vec2){at.x + tilt.x * travel * radius, at.y - tilt.y * travel * radius},
               knob * radius, thumb ? RP_INK_GOLD : RIM);
}

void rp_hud_draw_pointing(const rp_hud_page *page)
{
    rp_command_desk *desk = page->desk;
    const rp_screen_contact *undecided = rp_desk_contact(desk, RP_CONTACT_UNDECIDED);
    float force = rp_hud_ease(page, &desk->motion.force, desk->latest.force);
    if (desk->latest.is_boxing)
        draw_box(page->ui, desk->latest.box);
    if (desk->latest.is_reticle && !desk->picking.is_open)
        draw_reticle(page->ui, rp_rect_centre(page->pane->area), force);
    if (undecided && rp_contact_may_open_wheel(undecided, page->hud))
        draw_long_press(page, undecided);
    if (page->layout.stick_radius > 0)
        draw_thumb_stick(page);
}
