/* From what the hands did to what the player meant. */
#include "command/desk_parts.h"

#include "rumpus/memory.h"
#include <stdlib.h>

static const float ZOOM_PER_NOTCH = 0.12f;
static const float FORCE_AT = 0.4f; /* of a trigger's pull */

rp_command_desk *rp_command_desk_create(void)
{
    return rp_alloc(1, sizeof(rp_command_desk));
}

void rp_command_desk_destroy(rp_command_desk *desk)
{
    free(desk);
}

void rp_command_desk_toast(rp_command_desk *desk, const char *text)
{
    desk->toast = (rp_command_notice){.text = rp_label_of("%s", text)};
}

static bool has_action(uint64_t actions, int action)
{
    return actions >> action & 1;
}

bool rp_reading_is_off_world(const rp_desk_reading *now, rp_vec2 at)
{
    for (int i = 0; i < RP_MAX_OWN_CARDS; i++)
        if (rp_rect_holds(now->hud->own_cards[i], at))
            return true;
    return !rp_rect_holds(now->pane, at) || rp_hud_covers(&now->layout, at);
}

static void read_modifiers(rp_desk_reading *now)
{
    const rp_command_desk *desk = now->desk;
    now->meant.force = now->is_forcing || has_action(desk->held, RP_COMMAND_FORCE);
    now->meant.queue =
        now->hud->offers_queue && (has_action(desk->held, RP_COMMAND_QUEUE) || desk->is_queueing);
}

/* The pointer and the modifiers as they were when something was meant. */
void rp_reading_place(rp_desk_reading *now, rp_desk_aim aim, rp_vec2 at)
{
    now->meant.pointer = aim == RP_AIM_POINTER ? at : rp_rect_centre(now->pane);
    now->has_placed = true;
    read_modifiers(now);
}

/* Opened over the HUD, it is about the middle of the pane. */
void rp_reading_open_wheel(rp_desk_reading *now, rp_desk_aim aim, rp_vec2 at)
{
    rp_picking *picking = &now->desk->picking;
    rp_desk_drop_world_contacts(now->desk);
    *picking = rp_picking_open(now->pane,
                               rp_command_item_count(now->hud->wheel, RP_MAX_WHEEL_ITEMS), aim, at);
    if (aim == RP_AIM_POINTER && rp_reading_is_off_world(now, at))
        picking->target = rp_rect_centre(now->pane);
    now->meant.wheel_opened = true;
    rp_reading_place(now, aim, picking->target);
}

void rp_reading_close_wheel(rp_desk_reading *now, bool gives)
{
    rp_picking *picking = &now->desk->picking;
    picking->is_open = false;
    rp_desk_drop_world_contacts(now->desk);
    if (!gives || picking->item == RP_NO_ITEM || !now->hud->wheel[picking->item].label ||
        now->hud->wheel[picking->item].is_off)
        return;
    now->meant.wheel_item = picking->item;
    rp_reading_place(now, RP_AIM_POINTER, picking->target);
}

static rp_vec2 place_of(const rp_stroke *stroke, rp_desk_aim aim)
{
    return aim == RP_AIM_POINTER    ? stroke->at
           : aim == RP_AIM_CAPTURED ? stroke->travel
                                    : (rp_vec2){0, 0};
}

static void hear_orders(rp_desk_reading *now, uint64_t pressed, uint64_t released, rp_vec2 at)
{
    rp_picking *picking = &now->desk->picking;
    if (picking->is_open) {
        if (has_action(pressed, RP_COMMAND_CANCEL) || has_action(pressed, RP_COMMAND_CONTEXT))
            rp_reading_close_wheel(now, false);
        else if (picking->is_by_button && has_action(released, RP_COMMAND_WHEEL))
            rp_reading_close_wheel(now, true);
    } else if (has_action(pressed, RP_COMMAND_WHEEL) && now->hud->wheel[0].label) {
        rp_reading_open_wheel(now, now->aim, at);
        picking->is_by_button = true;
    } else if (has_action(pressed, RP_COMMAND_CONTEXT) &&
               (now->aim != RP_AIM_POINTER || !rp_reading_is_off_world(now, at))) {
        rp_desk_drop_world_contacts(now->desk);
        rp_reading_place(now, now->aim, at);
        now->meant.context = true;
    }
}

static void hear_actions(rp_desk_reading *now, const rp_stroke *stroke)
{
    rp_command_desk *desk = now->desk;
    rp_screen_contact *button = &desk->contacts[RP_CLICK_CONTACT];
    uint64_t pressed = stroke->held & ~desk->held, released = desk->held & ~stroke->held;
    desk->held = stroke->held;
    if (!now->meant.is_touch)
        desk->pointer = stroke->at;
    rp_contact_move(now, button, place_of(stroke, button->aim));
    if (desk->picking.is_open && desk->picking.is_by_button && !now->is_tilting)
        rp_picking_point(&desk->picking, place_of(stroke, desk->picking.aim));
    if (has_action(pressed, RP_COMMAND_CLICK))
        rp_contact_land(now, button, now->aim, place_of(stroke, now->aim));
    if (has_action(released, RP_COMMAND_CLICK))
        rp_contact_lift(now, button);
    hear_orders(now, pressed, released, place_of(stroke, now->aim));
}

static void hear(rp_desk_reading *now, const rp_stroke *stroke)
{
    rp_command_desk *desk = now->desk;
    rp_screen_contact *finger = &desk->contacts[stroke->finger];
    if (stroke->kind == RP_STROKE_ACTIONS) {
        hear_actions(now, stroke);
        return;
    }
    if (stroke->kind == RP_STROKE_BREAK) {
        for (int i = 0; i < RP_CONTACT_COUNT; i++)
            desk->contacts[i].use = RP_CONTACT_NONE;
        desk->picking.is_open = false;
        desk->held = stroke->held;
        return;
    }
    if (stroke->kind == RP_STROKE_FINGER_DOWN)
        rp_contact_land(now, finger, RP_AIM_POINTER, stroke->at);
    else
        rp_contact_move(now, finger, stroke->at);
    if (finger->use != RP_CONTACT_NONE && finger->use != RP_CONTACT_STICK &&
        finger->use != RP_CONTACT_TILE)
        desk->pointer = stroke->at;
    if (stroke->kind == RP_STROKE_FINGER_UP)
        rp_contact_lift(now, finger);
}

static void read_what_lasts(rp_desk_reading *now)
{
    const rp_command_desk *desk = now->desk;
    rp_intentions *meant = &now->meant;
    const rp_screen_contact *box = rp_desk_contact(desk, RP_CONTACT_BOX);
    const rp_screen_contact *thumb = rp_desk_contact(desk, RP_CONTACT_STICK);
    meant->is_wheel_open = desk->picking.is_open;
    meant->wheel_target = desk->picking.target;
    meant->is_boxing = box && !meant->boxed;
    if (meant->is_boxing)
        meant->box = rp_contact_box(box, now->pane);
    if (thumb)
        meant->walk = rp_contact_tilt(thumb, now->layout.stick_radius);
    if (now->has_placed)
        return;
    if (meant->is_wheel_open)
        rp_reading_place(now, RP_AIM_POINTER, desk->picking.target);
    else
        rp_reading_place(now, now->aim, desk->pointer);
    meant->is_on_hud = now->aim == RP_AIM_POINTER && rp_reading_is_off_world(now, meant->pointer);
}

static rp_desk_aim aim_of(const rp_controls *controls, bool is_touch)
{
    if (is_touch)
        return RP_AIM_POINTER;
    if (rp_has_mouse(controls))
        return RP_AIM_CAPTURED;
    bool has_pad = rp_controls_family(controls) != RP_FAMILY_KEYBOARD;
    return rp_controls_hold_mouse(controls) && (!has_pad || controls->hand == RP_HAND_ON_MOUSE)
               ? RP_AIM_POINTER
               : RP_AIM_PAD;
}

rp_intentions rp_command_desk_read(rp_command_desk *desk, const rp_pane *pane,
                                   const rp_command_hud *hud)
{
    const rp_controls *controls = pane->controls;
    bool is_touch = rp_controls_family(controls) == RP_FAMILY_TOUCH;
    rp_desk_reading now = {
        .desk = desk,
        .hud = hud,
        .pane = pane->area,
        .layout = rp_hud_lay_out(hud, pane->area, is_touch),
        .aim = aim_of(controls, is_touch),
        .meant = {.is_touch = is_touch, .wheel_item = RP_NO_ITEM, .button = RP_NO_ITEM}};
    now.meant.is_reticle = now.aim != RP_AIM_POINTER;
    now.is_forcing = now.aim == RP_AIM_PAD && rp_pressure(controls, RP_COMMAND_FORCE) >= FORCE_AT;
    if (!desk->has_read)
        desk->pointer = rp_rect_centre(pane->area);
    desk->has_read = true;
    desk->is_queueing &= is_touch;
    desk->double_click_left -= RP_TICK;
    desk->toast.seconds_read += RP_TICK;

    const rp_trail *trail = &controls->trail_in_tick;
    for (int i = 0; i < trail->count; i++) {
        now.is_tilting = desk->picking.is_open &&
                         rp_picking_tilt(&desk->picking, rp_tilt(controls, RP_COMMAND_PICK));
        hear(&now, &trail->list[i]);
    }
    for (int i = 0; i < RP_CONTACT_COUNT; i++)
        rp_contact_age(&now, &desk->contacts[i]);
    read_what_lasts(&now);
    if (!now.meant.is_wheel_open &&
        (now.meant.is_reticle || rp_rect_holds(pane->area, desk->pointer)))
        now.meant.zoomed += ZOOM_PER_NOTCH * trail->rolled;
    return desk->latest = now.meant;
}
