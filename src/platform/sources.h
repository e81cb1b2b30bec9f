/* A source is one thing that can be pressed on a device: a key, a button, or half an axis. */
#ifndef RP_PLATFORM_SOURCES_H
#define RP_PLATFORM_SOURCES_H

#include "base/text.h"
#include <SDL.h>
#include <stdbool.h>

enum {
    RP_NO_SOURCE = 0, /* keys are their scancodes */
    RP_SOURCE_MOUSE_LEFT = SDL_NUM_SCANCODES,
    RP_SOURCE_MOUSE_MIDDLE,
    RP_SOURCE_MOUSE_RIGHT,
    RP_SOURCE_MOUSE_MOTION,
    RP_SOURCE_FIRST_BUTTON,
    RP_SOURCE_FIRST_AXIS = RP_SOURCE_FIRST_BUTTON + SDL_CONTROLLER_BUTTON_MAX, /* -, + of each */
    RP_SOURCE_COUNT = RP_SOURCE_FIRST_AXIS + 2 * SDL_CONTROLLER_AXIS_MAX,
};

typedef enum rp_device_family {
    RP_FAMILY_KEYBOARD,
    RP_FAMILY_XBOX,
    RP_FAMILY_PLAYSTATION,
    RP_FAMILY_SWITCH
} rp_device_family;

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
    return source >= RP_SOURCE_FIRST_AXIS &&
           source < rp_axis_source(SDL_CONTROLLER_AXIS_TRIGGERLEFT, false);
}

/* Esc and Select always pause, so that no binding can shut a player out of the menus. */
static inline bool rp_source_is_reserved(int source)
{
    return source == SDL_SCANCODE_ESCAPE ||
           source == RP_SOURCE_FIRST_BUTTON + SDL_CONTROLLER_BUTTON_BACK;
}

/* By the names that rumpus/controls.h describes; RP_NO_SOURCE if there is none. */
int rp_source_named(const char *name, bool on_pad);
/* A name that reads back as the source. A key without a plain one is "key" and its scancode. */
rp_phrase rp_source_name(int source);

#endif
