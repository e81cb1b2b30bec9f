/* Listening for the input that a player wants an action on. */
#ifndef RP_PLATFORM_CAPTURE_H
#define RP_PLATFORM_CAPTURE_H

#include "platform/bindings.h"
#include "platform/devices.h"

/* Start with the binding's action, trigger and hardware, and the next three fields. */
typedef struct rp_capture {
    rp_binding binding;
    int device;       /* the only one heard; RP_NO_DEVICE: the first of that kind to be pressed */
    bool wants_stick; /* a whole stick, or else four presses: up, left, down and right */
    bool takes_mouse; /* a click then stands for the mouse's motion */
} rp_capture;

typedef enum rp_capture_news {
    RP_CAPTURE_NOTHING,
    RP_CAPTURE_PROGRESS,
    RP_CAPTURE_DONE,
    RP_CAPTURE_CANCELLED, /* by Esc or Select, on any device */
} rp_capture_news;

/* A button counts once it is released. One that was held before it becomes its modifier. */
rp_capture_news rp_capture_hear(rp_capture *capture, const rp_devices *devices, rp_signal signal);

#endif
