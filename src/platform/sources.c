#include "platform/sources.h"

#include "rumpus/memory.h"
#include <stdio.h>
#include <string.h>

static const char *const MOUSE_NAMES[] = {"mouse left", "mouse middle", "mouse right", "mouse"};
static const char *const JOYSTICK_NAMES[] = {"hat up",    "hat left",   "hat down",   "hat right",
                                             "stick up",  "stick left", "stick down", "stick right",
                                             "gas pedal", "brake pedal"};
static const char NUMBERED_KEY[] = "key ";

static int keyboard_source(const char *name)
{
    for (int i = 0; i < RP_COUNT(MOUSE_NAMES); i++)
        if (SDL_strcasecmp(name, MOUSE_NAMES[i]) == 0)
            return RP_SOURCE_MOUSE_LEFT + i;
    double code;
    if (SDL_strncasecmp(name, NUMBERED_KEY, strlen(NUMBERED_KEY)) == 0 &&
        rp_parse_number(name + strlen(NUMBERED_KEY), &code))
        return code > 0 && code < SDL_NUM_SCANCODES ? (int)code : RP_NO_SOURCE;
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

static int joystick_source(const char *name)
{
    for (int source = RP_SOURCE_TRIGGER; source < RP_SOURCE_COUNT; source++)
        if (SDL_strcasecmp(name, rp_source_name(source).text) == 0)
            return source;
    return SDL_strcasecmp(name, "trigger") == 0 ? RP_SOURCE_TRIGGER : RP_NO_SOURCE;
}

int rp_source_on_joystick(int source, bool hat_is_dpad)
{
    static const char *const BUTTONS[] = {"a",
                                          "b",
                                          "x",
                                          "y",
                                          "leftshoulder",
                                          "rightshoulder",
                                          "lefttrigger",
                                          "righttrigger",
                                          "back",
                                          "start",
                                          "leftstick",
                                          "rightstick"};
    static const char *const STICK[] = {"-lefty", "-leftx", "+lefty", "+leftx"};
    static const char *const HAT[][4] = {{"-righty", "-rightx", "+righty", "+rightx"},
                                         {"dpup", "dpleft", "dpdown", "dpright"}};
    for (int i = 0; i < RP_COUNT(BUTTONS); i++)
        if (source == pad_source(BUTTONS[i]))
            return RP_SOURCE_TRIGGER + i;
    for (int i = 0; i < RP_COUNT(STICK); i++) {
        if (source == pad_source(STICK[i]))
            return RP_SOURCE_STICK_UP + i;
        if (source == pad_source(HAT[hat_is_dpad][i]))
            return RP_SOURCE_HAT_UP + i;
    }
    return RP_NO_SOURCE;
}

int rp_source_named(const char *name, rp_hardware hardware)
{
    if (hardware == RP_ON_JOYSTICK)
        return joystick_source(name);
    return hardware == RP_ON_PAD ? pad_source(name) : keyboard_source(name);
}

rp_phrase rp_source_name(int source)
{
    const char *sign = "", *word;
    char number[16];
    if (source >= RP_SOURCE_HAT_UP) {
        word = JOYSTICK_NAMES[source - RP_SOURCE_HAT_UP];
    } else if (source >= RP_SOURCE_TRIGGER) {
        snprintf(number, sizeof number, "%d", source - RP_SOURCE_TRIGGER + 1);
        sign = "button ";
        word = number;
    } else if (source >= RP_SOURCE_FIRST_AXIS) {
        int half = source - RP_SOURCE_FIRST_AXIS;
        sign = half % 2 == 0 ? "-" : rp_source_is_stick(source) ? "+" : "";
        word = SDL_GameControllerGetStringForAxis(half / 2);
    } else if (source >= RP_SOURCE_FIRST_BUTTON) {
        word = SDL_GameControllerGetStringForButton(source - RP_SOURCE_FIRST_BUTTON);
    } else if (rp_source_is_mouse(source)) {
        word = MOUSE_NAMES[source - RP_SOURCE_MOUSE_LEFT];
    } else {
        word = SDL_GetScancodeName(source);
    }
    rp_phrase name;
    /* Bindings are written with these two marks, and some keys have no name or share one. */
    if (source < SDL_NUM_SCANCODES && (strpbrk(word, "+|") || keyboard_source(word) != source))
        snprintf(name.text, sizeof name.text, "%s%d", NUMBERED_KEY, source);
    else
        snprintf(name.text, sizeof name.text, "%s%s", sign, word);
    return name;
}
