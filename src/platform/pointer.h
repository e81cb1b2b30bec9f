/* What points at the screen. */
#ifndef RP_PLATFORM_POINTER_H
#define RP_PLATFORM_POINTER_H

#include "rumpus/maths.h"
#include <SDL.h>
#include <stdbool.h>

enum { RP_MAX_FINGERS = 10 };

typedef struct rp_finger {
    SDL_FingerID id;
    rp_vec2 at, began_at; /* as a pointer's */
    int notches;          /* that it has scrolled */
    bool is_down, has_scrolled;
    bool is_spent; /* it came down on another screen, and is nothing to the menus */
} rp_finger;

/* The mouse, or a finger. */
typedef struct rp_pointer {
    rp_vec2 at;          /* as a share of the safe area, from its top left */
    rp_vec2 pressed_at;  /* likewise: where the latest click or touch began */
    rp_vec2 motion;      /* pixels in this frame */
    int scrolled;        /* notches downwards in this frame */
    bool held;           /* since that click or touch */
    bool moved, clicked; /* in this frame */
    bool captured;       /* only then is the mouse a control, but for its right button */
    /* A mouse that has just been let go reappears somewhere, and points at nothing until it is
     * moved from there. */
    bool resting;
    int frames_to_reappear;
    float margin;   /* the share of the window at each edge that is outside the safe area */
    bool is_finger; /* nothing has been pressed since the screen was touched */
    rp_finger fingers[RP_MAX_FINGERS];

    bool is_free;     /* a view points with it, so the mouse's buttons are controls even so */
    int mouse_holder; /* the device of the player whom the mouse then points for */
    rp_vec2 screen;   /* the safe area's size, in points */
    rp_vec2 mouse_at; /* like `at`, but no finger moves it */
    rp_vec2 travel;   /* all of its motion so far */
    float rolled;     /* notches upwards in this frame, with a trackpad's fractions */
} rp_pointer;

void rp_pointer_point_at(rp_pointer *pointer, float x, float y); /* in the window's pixels */
void rp_pointer_move(rp_pointer *pointer, const SDL_MouseMotionEvent *event);
/* Returns the finger, or NULL if the event is of none that is followed. */
const rp_finger *rp_pointer_touch(rp_pointer *pointer, const SDL_TouchFingerEvent *event);
rp_vec2 rp_pointer_in_points(const rp_pointer *pointer, rp_vec2 share);
void rp_pointer_spend_fingers(rp_pointer *pointer);

#endif
