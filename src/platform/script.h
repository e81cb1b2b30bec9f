/* Controller scripts: timed presses that reach the program through SDL, as real ones do. */
#ifndef RP_PLATFORM_SCRIPT_H
#define RP_PLATFORM_SCRIPT_H

#include "platform/sources.h"
#include "rumpus/error.h"
#include "rumpus/maths.h"
#include "rumpus/memory.h"

/* The plugs are the pads, and then the flight sticks, the wheels and the sets of pedals. */
enum { RP_MAX_SCRIPT_PADS = 16, RP_SCRIPT_ALIKE = 4, RP_SCRIPT_AXES = 6, RP_SCRIPT_BUTTONS = 16 };
enum {
    RP_FIRST_SCRIPT_WHEEL = RP_MAX_SCRIPT_PADS + RP_SCRIPT_ALIKE,
    RP_FIRST_SCRIPT_PEDALS = RP_FIRST_SCRIPT_WHEEL + RP_SCRIPT_ALIKE,
    RP_MAX_SCRIPT_PLUGS = RP_FIRST_SCRIPT_PEDALS + RP_SCRIPT_ALIKE
};

typedef enum rp_script_verb {
    RP_SCRIPT_PLUG,
    RP_SCRIPT_UNPLUG,
    RP_SCRIPT_TAP,
    RP_SCRIPT_PRESS,
    RP_SCRIPT_RELEASE,
    RP_SCRIPT_AXIS,
    RP_SCRIPT_MOVE,
    RP_SCRIPT_DOWN,
    RP_SCRIPT_UP,
    RP_SCRIPT_SCROLL,
    RP_SCRIPT_TYPE,
    RP_SCRIPT_PASTE,
    RP_SCRIPT_BLUR,
    RP_SCRIPT_FOCUS,
    RP_SCRIPT_DROP,
    /* These are for the program to carry out. */
    RP_SCRIPT_SHOT,
    RP_SCRIPT_DUMP,
    RP_SCRIPT_WAIT,
    RP_SCRIPT_QUIT,
} rp_script_verb;

typedef enum rp_script_device {
    RP_SCRIPT_PAD,
    RP_SCRIPT_JOYSTICK,
    RP_SCRIPT_KEY,
    RP_SCRIPT_MOUSE,
    RP_SCRIPT_FINGER,
    RP_SCRIPT_WINDOW
} rp_script_device;

typedef struct rp_script_step {
    int line;
    double seconds;
    rp_script_verb verb;
    rp_script_device device;
    int pad;                     /* the plug, from 0; -1 for other devices */
    int finger;                  /* from 0 */
    int source;                  /* or the axis of a joystick, from 0 */
    float rests[RP_SCRIPT_AXES]; /* where its axes are as it is plugged in */
    float value;                 /* of an axis, or the notches scrolled */
    rp_vec2 at;                  /* pixels */
    const char *path, *text;     /* a wait's are what to watch, and the value that ends it */
} rp_script_step;

typedef struct rp_script {
    const char *path;
    rp_script_step *steps; /* in order of time, then of line */
    int count, capacity;
    rp_arena arena;
    SDL_Joystick *pads[RP_MAX_SCRIPT_PLUGS]; /* while plugged in */
    rp_vec2
        motors[RP_MAX_SCRIPT_PADS]; /* each pad's heavy one and light one, as SDL has set them */
    rp_vec2 mouse;
    double waiting_since; /* on the real clock; 0 unless a wait is holding it up */
} rp_script;

/* The error names the file and the line. */
bool rp_script_load(rp_script *script, const char *path, rp_error *error);
void rp_script_free(rp_script *script);

rp_phrase rp_script_plug_name(int plug); /* "pad1", "wheel2" */

/* Carries out a step of a device. SDL's pads and a window must be open. */
bool rp_script_perform(rp_script *script, const rp_script_step *step, rp_error *error);

#endif
