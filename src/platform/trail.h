/* What one player's hands did, in order and in place. A frame may hold a whole click or drag, so
 * whoever points needs more than how things stood at its end. */
#ifndef RP_PLATFORM_TRAIL_H
#define RP_PLATFORM_TRAIL_H

#include "rumpus/controls.h"
#include <stdint.h>

enum { RP_MAX_STROKES = 32 };
_Static_assert(RP_MAX_ACTIONS <= 64, "a stroke has a bit for each action");

typedef enum rp_stroke_kind {
    RP_STROKE_ACTIONS, /* which are held, and where the mouse is */
    RP_STROKE_FINGER_DOWN,
    RP_STROKE_FINGER_MOVED,
    RP_STROKE_FINGER_UP,
    RP_STROKE_BREAK, /* whatever was under way is off */
} rp_stroke_kind;

typedef struct rp_stroke {
    rp_stroke_kind kind;
    int finger;
    rp_vec2 at;     /* of that finger, or of the mouse: points on the screen */
    rp_vec2 travel; /* as a pointer's */
    uint64_t held;  /* a bit for each action */
    bool ends;      /* a finger or an action was let go */
} rp_stroke;

typedef struct rp_trail {
    int count;
    rp_stroke list[RP_MAX_STROKES];
    float rolled; /* notches of the mouse's wheel, upwards */
} rp_trail;

/* A finger's moves run together. A trail that is full starts again, with a break. */
void rp_trail_add(rp_trail *trail, rp_stroke stroke);
/* Takes the oldest strokes up to the first that ends something, so that no tick has two clicks. */
rp_trail rp_trail_take(rp_trail *trail);

#endif
