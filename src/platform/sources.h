/* A source is one thing that can be pressed on a device: a key, a button, or half an axis. */
#ifndef RP_PLATFORM_SOURCES_H
#define RP_PLATFORM_SOURCES_H

#include "base/text.h"
#include <SDL.h>
#include <stdbool.h>

enum { RP_JOYSTICK_BUTTONS = 64 };

enum {
    RP_NO_SOURCE = 0, /* keys are their scancodes */
    RP_SOURCE_MOUSE_LEFT = SDL_NUM_SCANCODES,
    RP_SOURCE_MOUSE_MIDDLE,
    RP_SOURCE_MOUSE_RIGHT,
    RP_SOURCE_MOUSE_MOTION,
    RP_SOURCE_FIRST_BUTTON,
    RP_SOURCE_FIRST_AXIS = RP_SOURCE_FIRST_BUTTON + SDL_CONTROLLER_BUTTON_MAX, /* -, + of each */
    /* From here on they are a joystick's. The trigger is the first of its buttons. */
    RP_SOURCE_TRIGGER = RP_SOURCE_FIRST_AXIS + 2 * SDL_CONTROLLER_AXIS_MAX,
    RP_SOURCE_JOYSTICK_PAUSE = RP_SOURCE_TRIGGER + 8, /* where wheels have their Select */
    RP_SOURCE_HAT_UP = RP_SOURCE_TRIGGER + RP_JOYSTICK_BUTTONS,
    RP_SOURCE_HAT_LEFT,
    RP_SOURCE_HAT_DOWN,
    RP_SOURCE_HAT_RIGHT,
    RP_SOURCE_STICK_UP,
    RP_SOURCE_STICK_LEFT, /* or a wheel's */
    RP_SOURCE_STICK_DOWN,
    RP_SOURCE_STICK_RIGHT,
    RP_SOURCE_GAS,
    RP_SOURCE_BRAKE,
    RP_SOURCE_COUNT,
};

/* Each has bindings of its own. */
typedef enum rp_hardware { RP_ON_KEYS, RP_ON_PAD, RP_ON_JOYSTICK, RP_HARDWARE_COUNT } rp_hardware;

typedef enum rp_device_family {
    RP_FAMILY_KEYBOARD,
    RP_FAMILY_XBOX,
    RP_FAMILY_PLAYSTATION,
    RP_FAMILY_SWITCH,
    RP_FAMILY_STICK,
    RP_FAMILY_WHEEL,
    RP_FAMILY_TOUCH, /* only for prompts: fingers are not among the devices */
} rp_device_family;

static inline rp_hardware rp_family_hardware(rp_device_family family)
{
    if (family == RP_FAMILY_STICK || family == RP_FAMILY_WHEEL)
        return RP_ON_JOYSTICK;
    return family == RP_FAMILY_KEYBOARD || family == RP_FAMILY_TOUCH ? RP_ON_KEYS : RP_ON_PAD;
}

static inline int rp_hat_bit(int source)
{
    static const int BITS[] = {SDL_HAT_UP, SDL_HAT_LEFT, SDL_HAT_DOWN, SDL_HAT_RIGHT};
    return BITS[source - RP_SOURCE_HAT_UP];
}

static inline int rp_axis_source(int axis, bool positive)
{
    return RP_SOURCE_FIRST_AXIS + 2 * axis + positive;
}

static inline bool rp_source_is_mouse(int source)
{
    return source >= RP_SOURCE_MOUSE_LEFT && source <= RP_SOURCE_MOUSE_MOTION;
}

/* Half of one of a stick's axes. */
static inline bool rp_source_is_stick(int source)
{
    return (source >= RP_SOURCE_FIRST_AXIS &&
            source < rp_axis_source(SDL_CONTROLLER_AXIS_TRIGGERLEFT, false)) ||
           (source >= RP_SOURCE_STICK_UP && source <= RP_SOURCE_STICK_RIGHT);
}

/* Esc and Select always pause, so that no binding can shut a player out of the menus. */
static inline bool rp_source_is_reserved(int source)
{
    return source == SDL_SCANCODE_ESCAPE || source == RP_SOURCE_JOYSTICK_PAUSE ||
           source == RP_SOURCE_FIRST_BUTTON + SDL_CONTROLLER_BUTTON_BACK;
}

/* By the names that rumpus/controls.h describes; RP_NO_SOURCE if there is none. */
int rp_source_named(const char *name, rp_hardware hardware);
/* What stands for a pad's source on a joystick, or RP_NO_SOURCE. The hat stands for the right
 * stick, or else for the D-pad. */
int rp_source_on_joystick(int pad_source, bool hat_is_dpad);
/* A name that reads back as the source. A key without a plain one is "key" and its scancode. */
rp_phrase rp_source_name(int source);

#endif
