/* A finger or the click's button, from when it comes down to when it is lifted. */
#include "command/desk_parts.h"

static const float DRAG_POINTS = 12;
static const float DOUBLE_CLICK_SECONDS = 0.35f, DOUBLE_CLICK_POINTS = 24;
static const float PAD_BOX_AFTER_SECONDS = 0.25f, PAD_BOX_LEAST = 32; /* points from its middle */
static const float PAD_BOX_GROWTH = 0.5f; /* of the pane's height, in a second */
static const float PAD_BOX_ASPECT = 1.5f;
static const float LEAST_PINCH = 16;        /* points between fingers, for a size and an angle */
static const float THUMB_DEAD_ZONE = 0.12f; /* of the stick's radius */

const rp_screen_contact *rp_desk_contact(const rp_command_desk *desk, rp_contact_use use)
{
    for (int i = 0; i < RP_CONTACT_COUNT; i++)
        if (desk->contacts[i].use == use)
            return &desk->contacts[i];
    return NULL;
}

bool rp_contact_may_open_wheel(const rp_screen_contact *contact, const rp_command_hud *hud)
{
    return contact->use == RP_CONTACT_UNDECIDED && contact->aim != RP_AIM_PAD &&
           hud->wheel[0].label && rp_distance2d(contact->began_at, contact->at) <= DRAG_POINTS;
}

/* The fingers on the thumb stick and the buttons carry on. */
void rp_desk_drop_world_contacts(rp_command_desk *desk)
{
    for (rp_screen_contact *each = desk->contacts; each < desk->contacts + RP_CONTACT_COUNT; each++)
        if (each->use != RP_CONTACT_STICK && each->use != RP_CONTACT_TILE)
            each->use = RP_CONTACT_NONE;
}

rp_rect rp_contact_box(const rp_screen_contact *contact, rp_rect pane)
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
static rp_screen_contact *partner_of(rp_command_desk *desk, const rp_screen_contact *contact)
{
    for (rp_screen_contact *each = desk->contacts; each < desk->contacts + RP_MAX_FINGERS; each++)
        if (each != contact && (each->use == RP_CONTACT_UNDECIDED || each->use == RP_CONTACT_BOX ||
                                each->use == RP_CONTACT_DRAG || each->use == RP_CONTACT_PAIRED))
            return each;
    return NULL;
}

static void land_on_world(rp_desk_reading *now, rp_screen_contact *contact)
{
    rp_screen_contact *partner = partner_of(now->desk, contact);
    if (!partner) {
        contact->use = RP_CONTACT_UNDECIDED;
    } else if (partner->use != RP_CONTACT_PAIRED &&
               contact != &now->desk->contacts[RP_CLICK_CONTACT]) {
        contact->use = partner->use = RP_CONTACT_PAIRED;
    }
}

void rp_contact_land(rp_desk_reading *now, rp_screen_contact *contact, rp_desk_aim aim, rp_vec2 at)
{
    *contact = (rp_screen_contact){.aim = aim, .began_at = at, .at = at};
    bool points = aim == RP_AIM_POINTER;
    contact->tile = points ? rp_hud_tile_at(&now->layout, at) : RP_NO_ITEM;
    if (points && contact->tile == RP_NO_ITEM && rp_hud_is_on_stick(&now->layout, at))
        contact->use =
            rp_desk_contact(now->desk, RP_CONTACT_STICK) ? RP_CONTACT_NONE : RP_CONTACT_STICK;
    else if (now->desk->picking.is_open)
        return;
    else if (contact->tile != RP_NO_ITEM)
        contact->use = RP_CONTACT_TILE;
    else if (!points || !rp_reading_is_off_world(now, at))
        land_on_world(now, contact);
}

static void drag(rp_desk_reading *now, rp_vec2 from, rp_vec2 to, float share)
{
    now->meant.dragged.x += share * (to.x - from.x);
    now->meant.dragged.y += share * (to.y - from.y);
}

static void pinch(rp_desk_reading *now, rp_vec2 still, rp_vec2 from, rp_vec2 to)
{
    rp_vec2 before = rp_way_between(still, from), after = rp_way_between(still, to);
    drag(now, from, to, 0.5f);
    now->meant.zoomed +=
        rp_ln(rp_max(rp_length2d(after), LEAST_PINCH) / rp_max(rp_length2d(before), LEAST_PINCH));
    if (rp_min(rp_length2d(before), rp_length2d(after)) >= LEAST_PINCH) /* y is downwards */
        now->meant.twisted -=
            rp_wrap_angle(rp_atan2(after.y, after.x) - rp_atan2(before.y, before.x));
}

void rp_contact_move(rp_desk_reading *now, rp_screen_contact *contact, rp_vec2 to)
{
    rp_vec2 from = contact->at;
    contact->at = to;
    if (contact->use == RP_CONTACT_UNDECIDED && contact->aim == RP_AIM_POINTER &&
        rp_distance2d(contact->began_at, to) > DRAG_POINTS) {
        contact->use = now->hud->drags_box ? RP_CONTACT_BOX : RP_CONTACT_DRAG;
        from = contact->began_at;
    }
    const rp_screen_contact *partner = partner_of(now->desk, contact);
    if (contact->use == RP_CONTACT_PAIRED && partner)
        pinch(now, partner->at, from, to);
    else if (contact->use == RP_CONTACT_DRAG)
        drag(now, from, to, 1);
    else if (contact->use == RP_CONTACT_WHEEL && !now->is_tilting)
        rp_picking_point(&now->desk->picking, to);
}

static void click(rp_desk_reading *now, const rp_screen_contact *contact)
{
    rp_command_desk *desk = now->desk;
    rp_reading_place(now, contact->aim, contact->at);
    now->meant.clicked = true;
    now->meant.double_clicked =
        desk->double_click_left > 0 &&
        rp_distance2d(desk->clicked_at, now->meant.pointer) <= DOUBLE_CLICK_POINTS;
    desk->double_click_left = now->meant.double_clicked ? 0 : DOUBLE_CLICK_SECONDS;
    desk->clicked_at = now->meant.pointer;
}

static void press_tile(rp_desk_reading *now, int tile)
{
    if (tile == now->layout.button_count)
        now->desk->is_queueing ^= true;
    else if (!now->hud->buttons[tile].is_off)
        now->meant.button = tile;
}

/* The finger that is left of a pair goes on dragging. */
void rp_contact_lift(rp_desk_reading *now, rp_screen_contact *contact)
{
    rp_screen_contact *partner = partner_of(now->desk, contact);
    if (contact->use == RP_CONTACT_UNDECIDED) {
        click(now, contact);
    } else if (contact->use == RP_CONTACT_BOX) {
        rp_reading_place(now, contact->aim, contact->at);
        now->meant.boxed = true;
        now->meant.box = rp_contact_box(contact, now->pane);
    } else if (contact->use == RP_CONTACT_TILE &&
               rp_hud_tile_at(&now->layout, contact->at) == contact->tile) {
        press_tile(now, contact->tile);
    } else if (contact->use == RP_CONTACT_WHEEL) {
        rp_reading_close_wheel(now, true);
    } else if (contact->use == RP_CONTACT_PAIRED && partner) {
        partner->use = RP_CONTACT_DRAG;
    }
    contact->use = RP_CONTACT_NONE;
}

void rp_contact_age(rp_desk_reading *now, rp_screen_contact *contact)
{
    const float rounding = RP_TICK / 2;
    if (rp_contact_may_open_wheel(contact, now->hud) &&
        contact->age >= RP_LONG_PRESS_SECONDS - rounding) {
        rp_reading_open_wheel(now, contact->aim, contact->at);
        contact->use = RP_CONTACT_WHEEL;
    } else if (contact->use == RP_CONTACT_UNDECIDED && contact->aim == RP_AIM_PAD &&
               now->hud->drags_box && contact->age >= PAD_BOX_AFTER_SECONDS) {
        contact->use = RP_CONTACT_BOX;
    }
    contact->age += RP_TICK;
}

/* The stick's middle is wherever the thumb came down. */
rp_vec2 rp_contact_tilt(const rp_screen_contact *thumb, float radius)
{
    rp_vec2 way = rp_way_between(thumb->began_at, thumb->at);
    float length = rp_length2d(way);
    if (radius == 0 || length <= THUMB_DEAD_ZONE * radius)
        return (rp_vec2){0, 0};
    float scale = (rp_min(length / radius, 1) - THUMB_DEAD_ZONE) / (1 - THUMB_DEAD_ZONE) / length;
    return (rp_vec2){way.x * scale, -way.y * scale};
}
