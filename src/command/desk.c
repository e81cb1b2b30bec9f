/* From what the hands did to what the player meant. */
#include "command/desk_wheel.h"

#include "rumpus/memory.h"
#include "shell/strip.h"
#include <stdlib.h>

static const float DRAG_POINTS = 12;
static const float DOUBLE_CLICK_SECONDS = 0.35f, DOUBLE_CLICK_POINTS = 24;
static const float PAD_BOX_AFTER_SECONDS = 0.25f, PAD_BOX_LEAST = 32; /* points from its middle */
static const float PAD_BOX_GROWTH = 0.5f; /* of the pane's height, in a second */
static const float PAD_BOX_ASPECT = 1.5f;
static const float ZOOM_PER_NOTCH = 0.12f;
static const float LEAST_PINCH = 16;        /* points between fingers, for a size and an angle */
static const float THUMB_DEAD_ZONE = 0.12f; /* of the stick's radius */

/* One call of rp_command_read. */
typedef struct reading {
    rp_command_desk *desk;
    const rp_command_hud *hud;
    rp_rect pane;
    rp_hud_layout layout;
    rp_aim aim;
    bool is_tilting; /* a stick is picking from the wheel */
    bool has_placed; /* something was meant at the pointer, so that stays there */
    rp_intentions meant;
} reading;

rp_command_desk *rp_command_desk_create(void)
{
    return rp_alloc(1, sizeof(rp_command_desk));
}

void rp_command_desk_destroy(rp_command_desk *desk)
{
    free(desk);
}

void rp_command_toast(rp_command_desk *desk, const char *text)
{
    desk->toast = (rp_command_notice){.text = rp_label_of("%s", text)};
}

const rp_contact *rp_desk_contact(const rp_command_desk *desk, rp_contact_use use)
{
    for (int i = 0; i < RP_CONTACT_COUNT; i++)
        if (desk->contacts[i].use == use)
            return &desk->contacts[i];
    return NULL;
}

bool rp_contact_may_open_wheel(const rp_contact *contact, const rp_command_hud *hud)
{
    return contact->use == RP_CONTACT_UNDECIDED && contact->aim != RP_AIM_PAD &&
           hud->wheel[0].label && rp_distance2d(contact->began_at, contact->at) <= DRAG_POINTS;
}

static bool has_action(uint64_t actions, int action)
{
    return actions >> action & 1;
}

static bool is_off_world(const reading *now, rp_vec2 at)
{
    return !rp_rect_holds(now->pane, at) || rp_hud_covers(&now->layout, at);
}

static void read_modifiers(reading *now)
{
    const rp_command_desk *desk = now->desk;
    now->meant.force = has_action(desk->held, RP_COMMAND_FORCE);
    now->meant.queue =
        now->hud->offers_queue && (has_action(desk->held, RP_COMMAND_QUEUE) || desk->is_queueing);
}

/* The pointer and the modifiers as they were when something was meant. */
static void place(reading *now, rp_aim aim, rp_vec2 at)
{
    now->meant.pointer = aim == RP_AIM_POINTER ? at : rp_rect_centre(now->pane);
    now->has_placed = true;
    read_modifiers(now);
}

/* The fingers on the thumb stick and the buttons carry on. */
static void drop_world_contacts(rp_command_desk *desk)
{
    for (rp_contact *each = desk->contacts; each < desk->contacts + RP_CONTACT_COUNT; each++)
        if (each->use != RP_CONTACT_STICK && each->use != RP_CONTACT_TILE)
            each->use = RP_CONTACT_NONE;
}

/* Opened over the HUD, it is about the middle of the pane. */
static void open_wheel(reading *now, rp_aim aim, rp_vec2 at)
{
    rp_picking *picking = &now->desk->picking;
    drop_world_contacts(now->desk);
    *picking = rp_picking_open(now->pane,
                               rp_command_item_count(now->hud->wheel, RP_MAX_WHEEL_ITEMS), aim, at);
    if (aim == RP_AIM_POINTER && is_off_world(now, at))
        picking->target = rp_rect_centre(now->pane);
    now->meant.wheel_opened = true;
    place(now, aim, picking->target);
}

static void close_wheel(reading *now, bool gives)
{
    rp_picking *picking = &now->desk->picking;
    picking->is_open = false;
    drop_world_contacts(now->desk);
    if (!gives || picking->item == RP_NO_ITEM || !now->hud->wheel[picking->item].label ||
        now->hud->wheel[picking->item].is_off)
        return;
    now->meant.wheel_item = picking->item;
    place(now, RP_AIM_POINTER, picking->target);
}

static rp_rect box_of(const rp_contact *contact, rp_rect pane)
{
    rp_vec2 a = contact->began_at, b = contact->at;
    if (contact->aim != RP_AIM_POINTER) {
        rp_vec2 middle = rp_rect_centre(pane);
        float half =
            PAD_BOX_LEAST + PAD_BOX_GROWTH * pane.height * (contact->age - PAD_BOX_AFTER_SECONDS);
        a = (rp_vec2){middle.x - PAD_BOX_ASPECT * half, middle.y - half};
        b = (rp_vec2){middle.x + PAD_BOX_ASPECT * half, middle.y + half};
    }
    float left = rp_max(rp_min(a.x, b.x), pane.x), top = rp_max(rp_min(a.y, b.y), pane.y);
    return (rp_rect){left, top, rp_min(rp_max(a.x, b.x), pane.x + pane.width) - left,
                     rp_min(rp_max(a.y, b.y), pane.y + pane.height) - top};
}

/* Another finger that is on the world, or NULL. */
static rp_contact *partner_of(rp_command_desk *desk, const rp_contact *contact)
{
    for (rp_contact *each = desk->contacts; each < desk->contacts + RP_MAX_FINGERS; each++)
        if (each != contact && (each->use == RP_CONTACT_UNDECIDED || each->use == RP_CONTACT_BOX ||
                                each->use == RP_CONTACT_DRAG || each->use == RP_CONTACT_PAIRED))
            return each;
    return NULL;
}

static void land_on_world(reading *now, rp_contact *contact)
{
    rp_contact *partner = partner_of(now->desk, contact);
    if (!partner) {
        contact->use = RP_CONTACT_UNDECIDED;
    } else if (partner->use != RP_CONTACT_PAIRED &&
               contact != &now->desk->contacts[RP_CLICK_CONTACT]) {
        contact->use = partner->use = RP_CONTACT_PAIRED;
    }
}

static void land(reading *now, rp_contact *contact, rp_aim aim, rp_vec2 at)
{
    *contact = (rp_contact){.aim = aim, .began_at = at, .at = at};
    bool points = aim == RP_AIM_POINTER;
    contact->tile = points ? rp_hud_tile_at(&now->layout, at) : RP_NO_ITEM;
    if (points && contact->tile == RP_NO_ITEM && rp_hud_is_on_stick(&now->layout, at))
        contact->use =
            rp_desk_contact(now->desk, RP_CONTACT_STICK) ? RP_CONTACT_NONE : RP_CONTACT_STICK;
    else if (now->desk->picking.is_open)
        return;
    else if (contact->tile != RP_NO_ITEM)
        contact->use = RP_CONTACT_TILE;
    else if (!points || !is_off_world(now, at))
        land_on_world(now, contact);
}

static void drag(reading *now, rp_vec2 from, rp_vec2 to, float share)
{
    now->meant.dragged.x += share * (to.x - from.x);
    now->meant.dragged.y += share * (to.y - from.y);
}

static void pinch(reading *now, rp_vec2 still, rp_vec2 from, rp_vec2 to)
{
    rp_vec2 before = rp_way_between(still, from), after = rp_way_between(still, to);
    drag(now, from, to, 0.5f);
    now->meant.zoomed +=
        rp_ln(rp_max(rp_length2d(after), LEAST_PINCH) / rp_max(rp_length2d(before), LEAST_PINCH));
    if (rp_min(rp_length2d(before), rp_length2d(after)) >= LEAST_PINCH) /* y is downwards */
        now->meant.twisted -=
            rp_wrap_angle(rp_atan2(after.y, after.x) - rp_atan2(before.y, before.x));
}

static void move(reading *now, rp_contact *contact, rp_vec2 to)
{
    rp_vec2 from = contact->at;
    contact->at = to;
    if (contact->use == RP_CONTACT_UNDECIDED && contact->aim == RP_AIM_POINTER &&
        rp_distance2d(contact->began_at, to) > DRAG_POINTS) {
        contact->use = now->hud->drags_box ? RP_CONTACT_BOX : RP_CONTACT_DRAG;
        from = contact->began_at;
    }
    const rp_contact *partner = partner_of(now->desk, contact);
    if (contact->use == RP_CONTACT_PAIRED && partner)
        pinch(now, partner->at, from, to);
    else if (contact->use == RP_CONTACT_DRAG)
        drag(now, from, to, 1);
    else if (contact->use == RP_CONTACT_WHEEL && !now->is_tilting)
        rp_picking_point(&now->desk->picking, to);
}

static void click(reading *now, const rp_contact *contact)
{
    rp_command_desk *desk = now->desk;
    place(now, contact->aim, contact->at);
    now->meant.clicked = true;
    now->meant.double_clicked =
        desk->double_click_left > 0 &&
        rp_distance2d(desk->clicked_at, now->meant.pointer) <= DOUBLE_CLICK_POINTS;
    desk->double_click_left = now->meant.double_clicked ? 0 : DOUBLE_CLICK_SECONDS;
    desk->clicked_at = now->meant.pointer;
}

static void press_tile(reading *now, int tile)
{
    if (tile == now->layout.button_count)
        now->desk->is_queueing ^= true;
    else if (!now->hud->buttons[tile].is_off)
        now->meant.button = tile;
}

/* The finger that is left of a pair goes on dragging. */
static void lift(reading *now, rp_contact *contact)
{
    rp_contact *partner = partner_of(now->desk, contact);
    if (contact->use == RP_CONTACT_UNDECIDED) {
        click(now, contact);
    } else if (contact->use == RP_CONTACT_BOX) {
        place(now, contact->aim, contact->at);
        now->meant.boxed = true;
        now->meant.box = box_of(contact, now->pane);
    } else if (contact->use == RP_CONTACT_TILE &&
               rp_hud_tile_at(&now->layout, contact->at) == contact->tile) {
        press_tile(now, contact->tile);
    } else if (contact->use == RP_CONTACT_WHEEL) {
        close_wheel(now, true);
    } else if (contact->use == RP_CONTACT_PAIRED && partner) {
        partner->use = RP_CONTACT_DRAG;
    }
    contact->use = RP_CONTACT_NONE;
}

static rp_vec2 place_of(const rp_stroke *stroke, rp_aim aim)
{
    return aim == RP_AIM_POINTER    ? stroke->at
           : aim == RP_AIM_CAPTURED ? stroke->travel
                                    : (rp_vec2){0, 0};
}

static void hear_orders(reading *now, uint64_t pressed, uint64_t released, rp_vec2 at)
{
    rp_picking *picking = &now->desk->picking;
    if (picking->is_open) {
        if (has_action(pressed, RP_COMMAND_CANCEL) || has_action(pressed, RP_COMMAND_CONTEXT))
            close_wheel(now, false);
        else if (picking->is_by_button && has_action(released, RP_COMMAND_WHEEL))
            close_wheel(now, true);
    } else if (has_action(pressed, RP_COMMAND_WHEEL) && now->hud->wheel[0].label) {
        open_wheel(now, now->aim, at);
        picking->is_by_button = true;
    } else if (has_action(pressed, RP_COMMAND_CONTEXT) &&
               (now->aim != RP_AIM_POINTER || !is_off_world(now, at))) {
        drop_world_contacts(now->desk);
        place(now, now->aim, at);
        now->meant.context = true;
    }
}

static void hear_actions(reading *now, const rp_stroke *stroke)
{
    rp_command_desk *desk = now->desk;
    rp_contact *button = &desk->contacts[RP_CLICK_CONTACT];
    uint64_t pressed = stroke->held & ~desk->held, released = desk->held & ~stroke->held;
    desk->held = stroke->held;
    if (!now->meant.is_touch)
        desk->pointer = stroke->at;
    move(now, button, place_of(stroke, button->aim));
    if (desk->picking.is_open && desk->picking.is_by_button && !now->is_tilting)
        rp_picking_point(&desk->picking, place_of(stroke, desk->picking.aim));
    if (has_action(pressed, RP_COMMAND_CLICK))
        land(now, button, now->aim, place_of(stroke, now->aim));
    if (has_action(released, RP_COMMAND_CLICK))
        lift(now, button);
    hear_orders(now, pressed, released, place_of(stroke, now->aim));
}

static void hear(reading *now, const rp_stroke *stroke)
{
    rp_command_desk *desk = now->desk;
    rp_contact *finger = &desk->contacts[stroke->finger];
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
        land(now, finger, RP_AIM_POINTER, stroke->at);
    else
        move(now, finger, stroke->at);
    if (finger->use != RP_CONTACT_NONE && finger->use != RP_CONTACT_STICK &&
        finger->use != RP_CONTACT_TILE)
        desk->pointer = stroke->at;
    if (stroke->kind == RP_STROKE_FINGER_UP)
        lift(now, finger);
}

static void let_contact_age(reading *now, rp_contact *contact)
{
    const float rounding = RP_TICK / 2;
    if (rp_contact_may_open_wheel(contact, now->hud) &&
        contact->age >= RP_LONG_PRESS_SECONDS - rounding) {
        open_wheel(now, contact->aim, contact->at);
        contact->use = RP_CONTACT_WHEEL;
    } else if (contact->use == RP_CONTACT_UNDECIDED && contact->aim == RP_AIM_PAD &&
               now->hud->drags_box && contact->age >= PAD_BOX_AFTER_SECONDS) {
        contact->use = RP_CONTACT_BOX;
    }
    contact->age += RP_TICK;
}

/* The stick's middle is wherever the thumb came down. */
static rp_vec2 tilt_of(const rp_contact *thumb, float radius)
{
    rp_vec2 way = rp_way_between(thumb->began_at, thumb->at);
    float length = rp_length2d(way);
    if (radius == 0 || length <= THUMB_DEAD_ZONE * radius)
        return (rp_vec2){0, 0};
    float scale = (rp_min(length / radius, 1) - THUMB_DEAD_ZONE) / (1 - THUMB_DEAD_ZONE) / length;
    return (rp_vec2){way.x * scale, -way.y * scale};
}

static void read_what_lasts(reading *now)
{
    const rp_command_desk *desk = now->desk;
    rp_intentions *meant = &now->meant;
    const rp_contact *box = rp_desk_contact(desk, RP_CONTACT_BOX);
    const rp_contact *thumb = rp_desk_contact(desk, RP_CONTACT_STICK);
    meant->is_wheel_open = desk->picking.is_open;
    meant->wheel_target = desk->picking.target;
    meant->is_boxing = box && !meant->boxed;
    if (meant->is_boxing)
        meant->box = box_of(box, now->pane);
    if (thumb)
        meant->walk = tilt_of(thumb, now->layout.stick_radius);
    if (now->has_placed)
        return;
    if (meant->is_wheel_open)
        place(now, RP_AIM_POINTER, desk->picking.target);
    else
        place(now, now->aim, desk->pointer);
    meant->is_on_hud = now->aim == RP_AIM_POINTER && is_off_world(now, meant->pointer);
}

static rp_aim aim_of(const rp_controls *controls, bool is_touch)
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

rp_intentions rp_command_read(rp_command_desk *desk, const rp_pane *pane, const rp_command_hud *hud)
{
    const rp_controls *controls = pane->controls;
    bool is_touch = rp_controls_family(controls) == RP_FAMILY_TOUCH;
    reading now = {.desk = desk,
                   .hud = hud,
                   .pane = pane->area,
                   .layout = rp_hud_lay_out(hud, pane->area, is_touch),
                   .aim = aim_of(controls, is_touch),
                   .meant = {.is_touch = is_touch, .wheel_item = RP_NO_ITEM, .button = RP_NO_ITEM}};
    now.meant.is_reticle = now.aim != RP_AIM_POINTER;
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
        let_contact_age(&now, &desk->contacts[i]);
    read_what_lasts(&now);
    if (!now.meant.is_wheel_open &&
        (now.meant.is_reticle || rp_rect_holds(pane->area, desk->pointer)))
        now.meant.zoomed += ZOOM_PER_NOTCH * trail->rolled;
    return desk->latest = now.meant;
}
