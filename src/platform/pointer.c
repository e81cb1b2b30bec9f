/* The mouse's motion, and fingers. */
#include "platform/pointer.h"

static const float NUDGE = 0.03f; /* of the window: what a hand that is letting go still does */
static const float NOTCH = 0.06f; /* of its height: a finger's drag that scrolls by one row */

static rp_vec2 within_margin(const rp_pointer *pointer, float x, float y)
{
    float inner = 1 - 2 * pointer->margin;
    return (rp_vec2){(x - pointer->margin) / inner, (y - pointer->margin) / inner};
}

void rp_pointer_point_at(rp_pointer *pointer, float x, float y)
{
    int width = 1, height = 1;
    SDL_GetWindowSize(SDL_GL_GetCurrentWindow(), &width, &height);
    pointer->at = within_margin(pointer, x / rp_max_int(width, 1), y / rp_max_int(height, 1));
    pointer->mouse_at = pointer->at;
}

rp_vec2 rp_pointer_in_points(const rp_pointer *pointer, rp_vec2 share)
{
    return (rp_vec2){share.x * pointer->screen.x, share.y * pointer->screen.y};
}

void rp_pointer_move(rp_pointer *pointer, const SDL_MouseMotionEvent *event)
{
    rp_vec2 was_at = pointer->at;
    rp_pointer_point_at(pointer, event->x, event->y);
    if (pointer->resting && pointer->frames_to_reappear == 0) {
        pointer->resting =
            fabsf(pointer->at.x - was_at.x) + fabsf(pointer->at.y - was_at.y) < NUDGE;
        pointer->at = pointer->resting ? was_at : pointer->at;
    }
    pointer->moved = !pointer->captured && !pointer->resting;
    pointer->motion = (rp_vec2){pointer->motion.x + event->xrel, pointer->motion.y + event->yrel};
    pointer->travel = (rp_vec2){pointer->travel.x + event->xrel, pointer->travel.y + event->yrel};
}

/* The finger that is down with that id, or else a free one. NULL if there is neither. */
static rp_finger *finger_for(rp_pointer *pointer, SDL_FingerID id)
{
    rp_finger *spare = NULL;
    for (int i = RP_MAX_FINGERS - 1; i >= 0; i--) {
        rp_finger *finger = &pointer->fingers[i];
        if (finger->is_down && finger->id == id)
            return finger;
        spare = finger->is_down ? spare : finger;
    }
    return spare;
}

/* A drag up or down scrolls a list, and is then no click. */
static void scroll(rp_pointer *pointer, rp_finger *finger)
{
    float down = finger->at.y - finger->began_at.y, across = finger->at.x - finger->began_at.x;
    int notches = (int)(-down / NOTCH);
    if (notches == finger->notches || (!finger->has_scrolled && fabsf(across) > fabsf(down)))
        return;
    pointer->scrolled += notches - finger->notches;
    finger->notches = notches;
    finger->has_scrolled = true;
}

const rp_finger *rp_pointer_touch(rp_pointer *pointer, const SDL_TouchFingerEvent *event)
{
    rp_finger *finger = finger_for(pointer, event->fingerId);
    rp_vec2 at = within_margin(pointer, event->x, event->y);
    if (!finger || (!finger->is_down && event->type != SDL_FINGERDOWN))
        return NULL;
    if (event->type == SDL_FINGERDOWN) {
        *finger = (rp_finger){.id = event->fingerId, .began_at = at};
        pointer->pressed_at = at;
    }
    finger->at = at;
    finger->is_down = event->type != SDL_FINGERUP;
    pointer->is_finger = true;
    if (finger->is_spent)
        return NULL;
    scroll(pointer, finger);
    pointer->at = at;
    pointer->moved = !finger->has_scrolled;
    pointer->clicked |= !finger->is_down && !finger->has_scrolled;
    pointer->held = event->type == SDL_FINGERMOTION && !finger->has_scrolled;
    return finger;
}

void rp_pointer_spend_fingers(rp_pointer *pointer)
{
    for (int i = 0; i < RP_MAX_FINGERS; i++)
        pointer->fingers[i].is_spent = true;
    pointer->held &= !pointer->is_finger;
}
