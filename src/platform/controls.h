/* Turning one device's sources into actions, for frames and for ticks. */
#ifndef RP_PLATFORM_CONTROLS_H
#define RP_PLATFORM_CONTROLS_H

#include "platform/bindings.h"
#include "platform/devices.h"
#include "platform/trail.h"

#define RP_STICK_DEAD_ZONE 0.18f /* of its reach; a tilt is measured from there */

/* What a player last used, while the pointer is free. */
typedef enum rp_hand {
    RP_HAND_UNKNOWN,
    RP_HAND_ON_DEVICE,
    RP_HAND_ON_MOUSE,
    RP_HAND_ON_SCREEN
} rp_hand;

typedef struct rp_binding_state {
    bool down;        /* its source is */
    bool spent;       /* it does nothing until released */
    bool on;          /* it works its action */
    bool tap_waiting; /* to see whether a double tap comes of it */
    double pressed_at, repeats_at;
} rp_binding_state;

typedef struct rp_action_state {
    bool held;
    bool is_untraced; /* it has a press that the trail lacks */
    float pressure, pressure_in_tick;
    rp_vec2 tilt;
    int frame_presses, tick_presses; /* not handed on yet */
    rp_vec2 unseen_tilt;             /* the last one, if no tick has had it */
    bool pressed_in_frame, held_in_tick;
    rp_vec2 turned_in_frame, pointed_in_frame, tilt_in_tick;
} rp_action_state;

/* Zeroed but for its bindings and devices, with RP_NO_DEVICE, it is idle. */
struct rp_controls {
    rp_bindings bindings; /* a copy of its own */
    const rp_devices *devices;
    int device;
    rp_vec2 look_scale;            /* multiplies what rp_turned gives */
    bool withheld[RP_MAX_ACTIONS]; /* occasional actions that do not count just now */
    float touches[RP_MAX_ACTIONS]; /* how far fingers press each action */
    rp_binding_state binding_states[RP_MAX_BINDINGS];
    rp_action_state action_states[RP_MAX_ACTIONS];
    rp_hand hand;
    uint64_t traced; /* the actions that were held at the trail's end */
    rp_trail trail, trail_in_tick;
};

void rp_controls_init(rp_controls *controls, const rp_bindings *bindings, const rp_devices *devices,
                      int device);

/* Call it after each of the device's signals. `now` is in seconds. */
void rp_controls_update(rp_controls *controls, double now);
void rp_controls_begin_frame(rp_controls *controls, double now, float seconds);
void rp_controls_begin_tick(rp_controls *controls);

/* Whether the mouse points for this player: one with a pad has it while nobody has the keyboard. */
bool rp_controls_hold_mouse(const rp_controls *controls);
/* Takes note of the latest touch, which is this player's. */
void rp_controls_touch(rp_controls *controls);

/* Forgets all presses, and ignores the buttons that are down until they are released. */
void rp_controls_flush(rp_controls *controls);

bool rp_pressed(const rp_controls *controls, int action); /* in this frame */

rp_device_family rp_controls_family(const rp_controls *controls);
/* The binding to show for an action, on the device in hand; NULL if there is none. */
const rp_binding *rp_controls_binding(const rp_controls *controls, const char *action_id,
                                      size_t id_length);
/* Its name on a touch screen; NULL if it has none. */
const char *rp_controls_touch_name(const rp_controls *controls, const char *action_id,
                                   size_t id_length);
/* Whether the action comes with a binding on that device. */
bool rp_controls_has_default(const rp_controls *controls, const char *action_id, size_t id_length);
bool rp_controls_has_action(const rp_controls *controls, const char *action_id, size_t id_length);
bool rp_controls_withholds(const rp_controls *controls, const char *action_id, size_t id_length);

#endif
