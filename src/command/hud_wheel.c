/* The order wheel: petals round a hub. */
#include "command/hud_parts.h"

static const float PETAL_GAP = 3, PETAL_SWELL = 8; /* points */
static const float LABEL_LIFT = 0.6f;              /* of its letters, at the top */
static const float CLOSED_SIZE = 0.8f, UNSEEN = 0.01f;
static const rp_ink PETAL = 0x131b2ee6u, DEAD_PETAL = 0x34425fe6u, HUB_RIM = 0x55668cffu;
enum { SIDES = 72 }; /* all the way round */

static void draw_petal(rp_ui *ui, const rp_order_wheel *wheel, int item, float radius, rp_ink ink)
{
    if (wheel->count == 1) {
        rp_hud_draw_dot(ui, wheel->centre, radius, ink);
        return;
    }
    float half = rp_order_wheel_angle(wheel, 0.5f);
    float reach = 0.5f * (1 - PETAL_GAP / 2 / radius / half); /* in items */
    int sides = SIDES / wheel->count;
    rp_vec2 corners[SIDES / 2 + 2];
    for (int i = 0; i <= sides; i++)
        corners[i] = rp_order_wheel_place(wheel, item + reach * (2.0f * i / sides - 1), radius);
    corners[sides + 1] = rp_order_wheel_place(wheel, item, PETAL_GAP / 2 / rp_sin(half));
    rp_ui_polygon(ui, corners, sides + 2, ink);
}

static void draw_item(const rp_hud_page *page, int index, float size)
{
    const rp_picking *picking = &page->desk->picking;
    const rp_order_wheel *wheel = &picking->wheel;
    const rp_command_item *item = &page->hud->wheel[index];
    rp_ui *ui = page->ui;
    float picked = rp_hud_ease(page, &page->desk->motion.sectors[index], picking->item == index);
    float swell = ui->reduced_motion || item->is_off ? 0 : PETAL_SWELL * picked;
    rp_ink chosen = item->is_off ? DEAD_PETAL : rp_ui_legible(ui, RP_INK_GOLD);
    rp_ink ink = item->is_off
                     ? RP_INK_OFF
                     : rp_ink_between(item->is_on ? RP_INK_GOLD : RP_INK_TEXT, RP_INK_DARK, picked);
    draw_petal(ui, wheel, index, size * wheel->rim + swell, rp_ink_between(PETAL, chosen, picked));

    bool is_low = page->pane->area.height < RP_ROOMY_PANE_HEIGHT;
    float icon = is_low ? 28 : 36, letters = is_low ? 12 : 14;
    rp_vec2 at = rp_order_wheel_place(wheel, index, size * wheel->ring + swell / 2);
    /* A label is wider than its icon, so the two are moved until it is in the wider part. */
    at.y -= LABEL_LIFT * letters * (1 + rp_cos(rp_order_wheel_angle(wheel, index))) / 2;
    float room = wheel->ring * rp_min(0.9f * rp_order_wheel_angle(wheel, 1), 0.8f);
    rp_hud_draw_icon(ui, item, (rp_vec2){at.x, at.y - 0.75f * letters}, icon, ink);
    rp_ui_text(
        ui, (rp_vec2){at.x, at.y + 0.55f * icon}, item->label,
        (rp_text_style){.size = letters, .ink = ink, .align = RP_ALIGN_CENTRE, .width = room});
}

/* It is the dead zone, and lights up while letting go would give nothing. */
static void draw_hub(const rp_hud_page *page)
{
    const float cross = 20, prompt = 18, stroke = 2; /* points */
    const rp_picking *picking = &page->desk->picking;
    rp_vec2 centre = picking->wheel.centre;
    rp_ink ink = picking->item == RP_NO_ITEM ? RP_INK_TEXT : HUB_RIM;
    rp_hud_draw_dot(page->ui, centre, RP_WHEEL_HUB + PETAL_GAP + stroke, RP_INK_DARK);
    rp_ui_ring(page->ui, centre, RP_WHEEL_HUB, stroke, 1, ink);
    if (picking->aim == RP_AIM_PAD && rp_device_is_pad(page->pane->controls->device))
        rp_ui_text(page->ui, centre, picking->item == RP_NO_ITEM ? "{pick}" : "{cancel}",
                   (rp_text_style){
                       .size = prompt, .align = RP_ALIGN_CENTRE, .prompts = page->pane->controls});
    else
        rp_ui_symbol(page->ui, RP_SYMBOL_CANCEL, centre, cross, ink);
}

static void draw_mark(rp_ui *ui, rp_vec2 at, rp_ink ink)
{
    const float radius = 4, edge = 2; /* points */
    rp_hud_draw_dot(ui, at, radius + edge, RP_INK_DARK);
    rp_hud_draw_dot(ui, at, radius, ink);
}

void rp_hud_draw_wheel(const rp_hud_page *page)
{
    const rp_picking *picking = &page->desk->picking;
    rp_hud_motion *motion = &page->desk->motion;
    rp_ui *ui = page->ui;
    if (motion->wheel < UNSEEN) {
        for (int i = 0; i < RP_MAX_WHEEL_ITEMS; i++)
            motion->sectors[i] = 0;
        return;
    }
    float opacity = ui->opacity;
    rp_vec2 centre = picking->wheel.centre;
    ui->opacity *= motion->wheel;
    for (int i = 0; i < picking->wheel.count && page->hud->wheel[i].label; i++)
        draw_item(page, i, rp_mix(CLOSED_SIZE, 1, motion->wheel));
    draw_hub(page);
    if (rp_distance2d(centre, picking->target) > RP_WHEEL_HUB)
        draw_mark(ui, picking->target, RP_INK_GOLD);
    if (picking->aim == RP_AIM_CAPTURED)
        draw_mark(ui, (rp_vec2){centre.x + picking->at.x, centre.y + picking->at.y}, RP_INK_TEXT);
    ui->opacity = opacity;
}
