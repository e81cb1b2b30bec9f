/* The keyboard with its mouse, and pads and joysticks that come and go. */
#ifndef RP_PLATFORM_DEVICES_H
#define RP_PLATFORM_DEVICES_H

#include "platform/joysticks.h"
#include "platform/pointer.h"
#include "rumpus/error.h"
#include "rumpus/maths.h"

enum {
    RP_NO_DEVICE = -1,
    RP_KEYBOARD,
    RP_FIRST_PAD,
    /* The keyboard again, for a second player. It has no values or signals of its own, and is
     * connected while the game has keys for it. */
    RP_SECOND_KEYS = RP_FIRST_PAD + 16,
    RP_MAX_DEVICES
};

/* Or a joystick: they share the places. */
static inline bool rp_device_is_pad(int device)
{
    return device >= RP_FIRST_PAD && device < RP_SECOND_KEYS;
}

/* What tells one pad from another; any part may be empty. */
typedef struct rp_pad_identity {
    char model[RP_MODEL_SIZE], serial[64], port[96];
} rp_pad_identity;

/* A pad that is unplugged keeps its place in the list, and returns to it. */
typedef struct rp_device {
    bool connected;
    bool seated; /* set by whoever seats it: a stranger will not be given its place */
    rp_device_family family;
    char name[64];
    rp_pad_identity identity;
    SDL_GameController *pad;       /* NULL for a joystick */
    float values[RP_SOURCE_COUNT]; /* 0 to 1; a source that never moved is released */
} rp_device;

typedef struct rp_devices {
    rp_device list[RP_MAX_DEVICES];
    rp_pointer pointer;
    const rp_finger *touch; /* the latest to do anything; NULL if it counts for nothing */
    bool touch_began;       /* it came down */
    rp_joysticks joysticks;
    bool typing; /* keys make text, and press nothing */
    char typed[1024], dropped[4096];
    char composing[SDL_TEXTEDITINGEVENT_TEXT_SIZE]; /* what an input method has not settled yet */
    bool scripted; /* real pads are ignored, and the real mouse is left alone */
} rp_devices;

typedef enum rp_signal_kind {
    RP_SIGNAL_CHANGED,     /* one of the device's values */
    RP_SIGNAL_PRESSED,     /* the same, and it passed half way */
    RP_SIGNAL_TYPED,       /* or pasted: rp_devices.typed has the text */
    RP_SIGNAL_EDITING_KEY, /* while typing, a key went down or repeated */
    RP_SIGNAL_TOUCHED,     /* a finger came down, moved or was lifted: see rp_devices.touch */
    RP_SIGNAL_PLUGGED,
    RP_SIGNAL_UNPLUGGED,
    RP_SIGNAL_PEDALS_PLUGGED, /* on a plug of their own; the device is their wheel or stick */
    RP_SIGNAL_PEDALS_UNPLUGGED,
    RP_SIGNAL_FOCUS_LOST,
    RP_SIGNAL_FOCUS_GAINED,
    RP_SIGNAL_DROPPED, /* a file, on the window: rp_devices.dropped has its path */
    RP_SIGNAL_FULLSCREEN,
    RP_SIGNAL_QUIT,
} rp_signal_kind;

typedef struct rp_signal {
    rp_signal_kind kind;
    int device;
    int source; /* that changed, or the key of an RP_SIGNAL_EDITING_KEY */
} rp_signal;

bool rp_devices_open(rp_devices *devices, bool scripted, rp_error *error);
void rp_devices_close(rp_devices *devices);

/* Applies the system's next event. One at a time, so that no press is too short to be seen. */
bool rp_devices_poll(rp_devices *devices, rp_signal *signal);
void rp_devices_end_frame(rp_devices *devices);
void rp_devices_capture_mouse(rp_devices *devices, bool captured);
void rp_devices_set_typing(rp_devices *devices, bool typing);
/* Where an input method should show its choices: under this share of the window. */
void rp_devices_place_typing(rp_vec2 at);

/* After a change to the joysticks' profiles or gain. */
void rp_devices_reread_joysticks(rp_devices *devices);

/* Whether that wheel or stick had pedals on a plug of their own, which is now out. */
bool rp_devices_lacks_pedals(const rp_devices *devices, int place);

/* The place in the list for a pad that has just been plugged in; RP_NO_DEVICE if there is none. */
int rp_devices_place_for(const rp_devices *devices, const rp_pad_identity *identity);

#endif
