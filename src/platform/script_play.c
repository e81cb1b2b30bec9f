/* A script's steps as SDL's virtual pads and pushed events. */
#include "platform/script.h"

#include <stdio.h>
#include <string.h>

static bool is_trigger(int axis)
{
    return axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
}

static void set_raw_axis(SDL_Joystick *joystick, int axis, float value)
{
    SDL_JoystickSetVirtualAxis(
        joystick, axis,
        (Sint16)(value < 0 ? -value * SDL_JOYSTICK_AXIS_MIN : value * SDL_JOYSTICK_AXIS_MAX));
}

/* A trigger goes from 0 to 1 over the whole of its joystick axis. */
static void set_axis(SDL_Joystick *pad, int axis, float value)
{
    if (is_trigger(axis))
        value = 2 * rp_max(value, 0) - 1;
    set_raw_axis(pad, axis, value);
}

static int note_rumble(void *motors, Uint16 low, Uint16 high)
{
    *(rp_vec2 *)motors = (rp_vec2){low / (float)UINT16_MAX, high / (float)UINT16_MAX};
    return 0;
}

static SDL_VirtualJoystickDesc describe(rp_script *script, int plug)
{
    if (plug < RP_MAX_SCRIPT_PADS)
        return (SDL_VirtualJoystickDesc){.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                         .naxes = SDL_CONTROLLER_AXIS_MAX,
                                         .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                         .userdata = &script->motors[plug],
                                         .Rumble = note_rumble};
    if (plug >= RP_FIRST_SCRIPT_PEDALS)
        return (SDL_VirtualJoystickDesc){.naxes = RP_SCRIPT_AXES};
    return (SDL_VirtualJoystickDesc){.type = plug >= RP_FIRST_SCRIPT_WHEEL
                                                 ? SDL_JOYSTICK_TYPE_WHEEL
                                                 : SDL_JOYSTICK_TYPE_FLIGHT_STICK,
                                     .naxes = RP_SCRIPT_AXES,
                                     .nbuttons = RP_SCRIPT_BUTTONS,
                                     .nhats = 1};
}

static bool plug(rp_script *script, const rp_script_step *step, rp_error *error)
{
    rp_phrase name = rp_script_plug_name(step->pad);
    SDL_VirtualJoystickDesc desc = describe(script, step->pad);
    desc.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    desc.name = name.text;
    int index = SDL_JoystickAttachVirtualEx(&desc);
    SDL_Joystick *opened = script->pads[step->pad] = index >= 0 ? SDL_JoystickOpen(index) : NULL;
    if (!opened)
        return rp_fail(error, "cannot plug in %s: %s", name.text, SDL_GetError());
    for (int axis = 0; axis < desc.naxes; axis++) {
        if (step->device == RP_SCRIPT_PAD)
            set_axis(opened, axis, 0);
        else
            set_raw_axis(opened, axis, step->rests[axis]);
    }
    return true;
}

static void unplug(rp_script *script, int pad)
{
    SDL_JoystickID instance = SDL_JoystickInstanceID(script->pads[pad]);
    SDL_JoystickClose(script->pads[pad]);
    script->pads[pad] = NULL;
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        if (SDL_JoystickGetDeviceInstanceID(index) == instance)
            SDL_JoystickDetachVirtual(index);
}

static void set_pad_source(SDL_Joystick *pad, int source, float value)
{
    int half_axis = source - RP_SOURCE_FIRST_AXIS;
    if (half_axis >= 0)
        set_axis(pad, half_axis / 2, half_axis % 2 ? value : -value);
    else
        SDL_JoystickSetVirtualButton(pad, source - RP_SOURCE_FIRST_BUTTON, value > 0);
    SDL_PumpEvents(); /* or a press and its release would cancel out */
}

static void set_joystick_source(SDL_Joystick *joystick, int source, bool down)
{
    if (source < RP_SOURCE_HAT_UP) {
        SDL_JoystickSetVirtualButton(joystick, source - RP_SOURCE_TRIGGER, down);
    } else {
        int others = SDL_JoystickGetHat(joystick, 0) & ~rp_hat_bit(source);
        SDL_JoystickSetVirtualHat(joystick, 0, down ? others | rp_hat_bit(source) : others);
    }
    SDL_PumpEvents();
}

static void set_button(const rp_script *script, const rp_script_step *step, bool down)
{
    SDL_Event event = {0};
    if (step->device == RP_SCRIPT_PAD) {
        set_pad_source(script->pads[step->pad], step->source, down);
        return;
    }
    if (step->device == RP_SCRIPT_JOYSTICK) {
        set_joystick_source(script->pads[step->pad], step->source, down);
        return;
    }
    if (step->device == RP_SCRIPT_KEY) {
        event.key = (SDL_KeyboardEvent){
            .type = down ? SDL_KEYDOWN : SDL_KEYUP,
            .state = down,
            .keysym = {.scancode = step->source, .sym = SDL_GetKeyFromScancode(step->source)}};
    } else {
        event.button =
            (SDL_MouseButtonEvent){.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                   .button = SDL_BUTTON_LEFT + step->source - RP_SOURCE_MOUSE_LEFT,
                                   .state = down,
                                   .x = (int)script->mouse.x,
                                   .y = (int)script->mouse.y};
    }
    SDL_PushEvent(&event);
}

static void move_mouse(rp_script *script, rp_vec2 to)
{
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                          .x = (int)to.x,
                                          .y = (int)to.y,
                                          .xrel = (int)(to.x - script->mouse.x),
                                          .yrel = (int)(to.y - script->mouse.y)}});
    script->mouse = to;
}

static void touch(const rp_script_step *step)
{
    int width = 1, height = 1;
    SDL_GetWindowSize(SDL_GL_GetCurrentWindow(), &width, &height);
    Uint32 type = step->verb == RP_SCRIPT_DOWN ? SDL_FINGERDOWN
                  : step->verb == RP_SCRIPT_UP ? SDL_FINGERUP
                                               : SDL_FINGERMOTION;
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = type,
                                           .fingerId = step->finger,
                                           .x = step->at.x / width,
                                           .y = step->at.y / height,
                                           .pressure = 1}});
}

static void set_focus(bool focused)
{
    Uint8 change = focused ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST;
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = change}});
}

/* A character at a time, as from a keyboard. */
static void type(const char *text)
{
    while (*text) {
        SDL_Event event = {.text.type = SDL_TEXTINPUT};
        const char *start = text;
        rp_utf8_next(&text);
        memcpy(event.text.text, start, text - start);
        SDL_PushEvent(&event);
    }
}

static void paste(const char *text)
{
    SDL_SetClipboardText(text);
    SDL_Keysym key = {.scancode = SDL_SCANCODE_V, .sym = SDLK_v, .mod = KMOD_LCTRL};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = key}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .state = SDL_RELEASED, .keysym = key}});
}

/* Whoever takes the event frees its path. */
static void drop(const char *path)
{
    SDL_Event event = {.type = SDL_DROPFILE};
    if (SDL_asprintf(&event.drop.file, "%s", path) >= 0 && SDL_PushEvent(&event) != 1)
        SDL_free(event.drop.file);
}

bool rp_script_perform(rp_script *script, const rp_script_step *step, rp_error *error)
{
    if (step->verb == RP_SCRIPT_PLUG)
        return plug(script, step, error);
    if (step->verb == RP_SCRIPT_UNPLUG) {
        unplug(script, step->pad);
    } else if (step->verb == RP_SCRIPT_AXIS && step->device == RP_SCRIPT_JOYSTICK) {
        set_raw_axis(script->pads[step->pad], step->source, step->value);
    } else if (step->verb == RP_SCRIPT_AXIS) {
        set_pad_source(script->pads[step->pad], step->source, step->value);
    } else if (step->verb == RP_SCRIPT_TYPE) {
        type(step->text);
    } else if (step->verb == RP_SCRIPT_PASTE) {
        paste(step->text);
    } else if (step->verb == RP_SCRIPT_DROP) {
        drop(step->path);
    } else if (step->verb == RP_SCRIPT_SCROLL) {
        SDL_PushEvent(&(SDL_Event){
            .wheel = {.type = SDL_MOUSEWHEEL, .y = -(int)step->value, .preciseY = -step->value}});
    } else if (step->device == RP_SCRIPT_FINGER) {
        touch(step);
    } else if (step->device == RP_SCRIPT_WINDOW) {
        set_focus(step->verb == RP_SCRIPT_FOCUS);
    } else if (step->verb == RP_SCRIPT_MOVE) {
        move_mouse(script, step->at);
    } else {
        set_button(script, step, step->verb != RP_SCRIPT_RELEASE);
        if (step->verb == RP_SCRIPT_TAP)
            set_button(script, step, false);
    }
    return true;
}
