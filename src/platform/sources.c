#include "platform/sources.h"

#include "rumpus/memory.h"

static int keyboard_source(const char *name)
{
    static const char *const mouse_names[] = {"mouse left", "mouse middle", "mouse right", "mouse"};
    for (int i = 0; i < RP_COUNT(mouse_names); i++)
        if (SDL_strcasecmp(name, mouse_names[i]) == 0)
            return RP_SOURCE_MOUSE_LEFT + i;
    return SDL_GetScancodeFromName(name);
}

static int pad_source(const char *name)
{
    SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name);
    if (button != SDL_CONTROLLER_BUTTON_INVALID)
        return RP_SOURCE_FIRST_BUTTON + button;
    SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(name); /* skips a sign */
    return axis == SDL_CONTROLLER_AXIS_INVALID ? RP_NO_SOURCE
                                               : rp_axis_source(axis, name[0] != '-');
}

int rp_source_named(const char *name, bool on_pad)
{
    return on_pad ? pad_source(name) : keyboard_source(name);
}
