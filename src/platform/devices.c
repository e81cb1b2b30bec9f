#include "platform/devices.h"

#include <stdio.h>
#include <string.h>

static const float HALF_WAY = 0.5f;

bool rp_devices_open(rp_devices *devices, bool scripted, rp_error *error)
{
    *devices = (rp_devices){.scripted = scripted};
    devices->list[RP_KEYBOARD] = (rp_device){.connected = true, .name = "key"};
    devices->list[RP_SECOND_KEYS] = (rp_device){.name = "key2"};
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); /* "a" is the south button */
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    rp_devices_set_typing(devices, false); /* or an input method would take the game's keys */
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0 ||
           rp_fail(error, "cannot use pads: %s", SDL_GetError());
}

void rp_devices_close(rp_devices *devices)
{
    for (int i = 0; i < RP_MAX_DEVICES; i++)
        if (devices->list[i].pad)
            SDL_GameControllerClose(devices->list[i].pad);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

/* Linux says which socket an input device is plugged into, unlike SDL. */
static void read_port(const char *device_path, char *port, int size)
{
    const char *node = device_path ? strrchr(device_path, '/') : NULL;
    if (!node)
        return;
    char path[256];
    snprintf(path, sizeof path, "/sys/class/input%s/device/phys", node);
    FILE *file = fopen(path, "r");
    if (!file)
        return;
    if (!fgets(port, size, file))
        port[0] = '\0';
    fclose(file);
}

static rp_pad_identity identify(SDL_GameController *pad)
{
    rp_pad_identity identity = {0};
    const char *name = SDL_GameControllerName(pad), *serial = SDL_GameControllerGetSerial(pad);
    snprintf(identity.model, sizeof identity.model, "%04x:%04x %s",
             SDL_GameControllerGetVendor(pad), SDL_GameControllerGetProduct(pad), name ? name : "");
    snprintf(identity.serial, sizeof identity.serial, "%s", serial ? serial : "");
    read_port(SDL_GameControllerPath(pad), identity.port, sizeof identity.port);
    return identity;
}

static rp_device_family family_of(SDL_GameController *pad)
{
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return RP_FAMILY_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return RP_FAMILY_SWITCH;
    default: return RP_FAMILY_XBOX;
    }
}

typedef enum claim { NO_CLAIM, VACANT, SAME_MODEL, SAME_PORT, SAME_SERIAL } claim;

static claim claim_on(const rp_device *place, const rp_pad_identity *pad)
{
    const rp_pad_identity *last = &place->identity;
    if (place->connected)
        return NO_CLAIM;
    if (!place->seated)
        return VACANT;
    if (strcmp(last->model, pad->model) != 0)
        return NO_CLAIM;
    if (last->serial[0] && pad->serial[0])
        return strcmp(last->serial, pad->serial) == 0 ? SAME_SERIAL : NO_CLAIM;
    return pad->port[0] && strcmp(last->port, pad->port) == 0 ? SAME_PORT : SAME_MODEL;
}

int rp_devices_place_for(const rp_devices *devices, const rp_pad_identity *identity)
{
    int best = RP_NO_DEVICE;
    claim strongest = NO_CLAIM;
    for (int i = RP_FIRST_PAD; rp_device_is_pad(i); i++) {
        claim strength = claim_on(&devices->list[i], identity);
        if (strength > strongest) {
            strongest = strength;
            best = i;
        }
    }
    return best;
}

static int device_of(const rp_devices *devices, SDL_JoystickID instance)
{
    const SDL_GameController *pad = SDL_GameControllerFromInstanceID(instance);
    for (int i = 0; pad && i < RP_MAX_DEVICES; i++)
        if (devices->list[i].pad == pad)
            return i;
    return RP_NO_DEVICE;
}

static bool plug(rp_devices *devices, int system_index, rp_signal *signal)
{
    if ((devices->scripted && !SDL_JoystickIsVirtual(system_index)) ||
        device_of(devices, SDL_JoystickGetDeviceInstanceID(system_index)) != RP_NO_DEVICE)
        return false;
    SDL_GameController *pad = SDL_GameControllerOpen(system_index);
    if (!pad)
        return false;
    rp_pad_identity identity = identify(pad);
    int place = rp_devices_place_for(devices, &identity);
    if (place == RP_NO_DEVICE) {
        SDL_GameControllerClose(pad);
        return false;
    }
    rp_device *device = &devices->list[place];
    *device = (rp_device){.connected = true,
                          .seated = device->seated,
                          .family = family_of(pad),
                          .identity = identity,
                          .pad = pad};
    const char *name = SDL_JoystickName(SDL_GameControllerGetJoystick(pad));
    snprintf(device->name, sizeof device->name, "%s", name ? name : "pad");
    *signal = (rp_signal){RP_SIGNAL_PLUGGED, place, RP_NO_SOURCE};
    return true;
}

static bool unplug(rp_devices *devices, int place, rp_signal *signal)
{
    if (place == RP_NO_DEVICE)
        return false;
    rp_device *device = &devices->list[place];
    SDL_GameControllerClose(device->pad);
    device->pad = NULL;
    device->connected = false;
    memset(device->values, 0, sizeof device->values);
    *signal = (rp_signal){RP_SIGNAL_UNPLUGGED, place, RP_NO_SOURCE};
    return true;
}

static bool set_value(rp_devices *devices, int place, int source, float value, rp_signal *signal)
{
    if (place == RP_NO_DEVICE || source >= RP_SOURCE_COUNT)
        return false;
    float *stored = &devices->list[place].values[source];
    bool pressed = *stored <= HALF_WAY && value > HALF_WAY;
    *stored = value;
    *signal = (rp_signal){pressed ? RP_SIGNAL_PRESSED : RP_SIGNAL_CHANGED, place, source};
    return true;
}

static bool move_axis(rp_devices *devices, const SDL_ControllerAxisEvent *event, rp_signal *signal)
{
    const float full = SDL_JOYSTICK_AXIS_MAX;
    int place = device_of(devices, event->which);
    bool positive = event->value > 0;
    set_value(devices, place, rp_axis_source(event->axis, !positive), 0, signal);
    return set_value(devices, place, rp_axis_source(event->axis, positive),
                     rp_min(fabsf(event->value / full), 1), signal);
}

static bool type(rp_devices *devices, const char *text, rp_signal *signal)
{
    rp_text_copy(devices->typed, sizeof devices->typed, text);
    devices->composing[0] = '\0';
    *signal = (rp_signal){RP_SIGNAL_TYPED, RP_KEYBOARD, RP_NO_SOURCE};
    return devices->typing;
}

static bool is_paste(SDL_Keysym key)
{
    bool has_latin_letter = key.sym >= SDLK_a && key.sym <= SDLK_z;
    bool is_v = has_latin_letter ? key.sym == SDLK_v : key.scancode == SDL_SCANCODE_V;
    return (is_v && (key.mod & KMOD_CTRL)) ||
           (key.scancode == SDL_SCANCODE_INSERT && (key.mod & KMOD_SHIFT));
}

static bool edit(rp_devices *devices, const SDL_KeyboardEvent *event, rp_signal *signal)
{
    SDL_Scancode key = event->keysym.scancode;
    /* The key that opened the field may still be down, and an input method has keys of its own. */
    if (devices->composing[0] || (event->repeat && key != SDL_SCANCODE_BACKSPACE))
        return false;
    if (is_paste(event->keysym)) {
        char *clipboard = SDL_GetClipboardText();
        type(devices, clipboard ? clipboard : "", signal);
        SDL_free(clipboard);
    } else {
        *signal = (rp_signal){RP_SIGNAL_EDITING_KEY, RP_KEYBOARD, key};
    }
    return true;
}

static bool press_key(rp_devices *devices, const SDL_KeyboardEvent *event, rp_signal *signal)
{
    bool down = event->state == SDL_PRESSED;
    SDL_Scancode key = event->keysym.scancode;
    if (down && !event->repeat &&
        (key == SDL_SCANCODE_F11 ||
         (key == SDL_SCANCODE_RETURN && (event->keysym.mod & KMOD_ALT)))) {
        *signal = (rp_signal){RP_SIGNAL_FULLSCREEN, RP_KEYBOARD, RP_NO_SOURCE};
        return true;
    }
    if (down && devices->typing)
        return edit(devices, event, signal);
    return !event->repeat && key != SDL_SCANCODE_UNKNOWN &&
           set_value(devices, RP_KEYBOARD, key, down, signal);
}

static void point_at(rp_pointer *pointer, float x, float y)
{
    int width = 1, height = 1;
    SDL_GetWindowSize(SDL_GL_GetCurrentWindow(), &width, &height);
    pointer->at = (rp_vec2){x / rp_max_int(width, 1), y / rp_max_int(height, 1)};
}

static const float NUDGE = 0.03f; /* of the window: what a hand that is letting go still does */
enum { REAPPEARING_FRAMES = 3 };

static void move_mouse(rp_pointer *pointer, const SDL_MouseMotionEvent *event)
{
    rp_vec2 was_at = pointer->at;
    point_at(pointer, event->x, event->y);
    if (pointer->resting && pointer->frames_to_reappear == 0) {
        pointer->resting =
            fabsf(pointer->at.x - was_at.x) + fabsf(pointer->at.y - was_at.y) < NUDGE;
        pointer->at = pointer->resting ? was_at : pointer->at;
    }
    pointer->moved = !pointer->captured && !pointer->resting;
    pointer->motion = (rp_vec2){pointer->motion.x + event->xrel, pointer->motion.y + event->yrel};
}

static bool click(rp_devices *devices, const SDL_MouseButtonEvent *event, rp_signal *signal)
{
    rp_pointer *pointer = &devices->pointer;
    bool down = event->state == SDL_PRESSED;
    if (event->button > SDL_BUTTON_RIGHT)
        return false;
    if (event->button == SDL_BUTTON_LEFT)
        pointer->held = down && !pointer->captured;
    /* The menus have no use for the right button, so a game may drag with it at any time. */
    if (down && !pointer->captured && event->button != SDL_BUTTON_RIGHT) {
        point_at(pointer, event->x, event->y);
        pointer->pressed_at = pointer->at;
        pointer->clicked |= event->button == SDL_BUTTON_LEFT;
        return false;
    }
    return set_value(devices, RP_KEYBOARD, RP_SOURCE_MOUSE_LEFT + event->button - SDL_BUTTON_LEFT,
                     down, signal);
}

static void touch(rp_pointer *pointer, const SDL_TouchFingerEvent *event)
{
    pointer->at = (rp_vec2){event->x, event->y};
    pointer->moved = true;
    pointer->clicked |= event->type == SDL_FINGERUP;
    pointer->held = event->type == SDL_FINGERMOTION;
    if (event->type == SDL_FINGERDOWN)
        pointer->pressed_at = pointer->at;
}

static bool change_focus(const SDL_WindowEvent *event, rp_signal *signal)
{
    bool lost = event->event == SDL_WINDOWEVENT_FOCUS_LOST;
    *signal = (rp_signal){lost ? RP_SIGNAL_FOCUS_LOST : RP_SIGNAL_FOCUS_GAINED, RP_NO_DEVICE,
                          RP_NO_SOURCE};
    return lost || event->event == SDL_WINDOWEVENT_FOCUS_GAINED;
}

/* False if the event is nothing that the caller needs to hear of. */
static bool apply(rp_devices *devices, const SDL_Event *event, rp_signal *signal)
{
    switch (event->type) {
    case SDL_QUIT: *signal = (rp_signal){RP_SIGNAL_QUIT, RP_NO_DEVICE, RP_NO_SOURCE}; return true;
    case SDL_WINDOWEVENT: return change_focus(&event->window, signal);
    case SDL_KEYDOWN:
    case SDL_KEYUP: return press_key(devices, &event->key, signal);
    case SDL_TEXTINPUT: return type(devices, event->text.text, signal);
    case SDL_TEXTEDITING:
        rp_text_copy(devices->composing, sizeof devices->composing, event->edit.text);
        return false;
    case SDL_MOUSEMOTION: move_mouse(&devices->pointer, &event->motion); return false;
    case SDL_MOUSEWHEEL: devices->pointer.scrolled -= event->wheel.y; return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return click(devices, &event->button, signal);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: touch(&devices->pointer, &event->tfinger); return false;
    case SDL_CONTROLLERDEVICEADDED: return plug(devices, event->cdevice.which, signal);
    case SDL_CONTROLLERDEVICEREMOVED:
        return unplug(devices, device_of(devices, event->cdevice.which), signal);
    case SDL_CONTROLLERAXISMOTION: return move_axis(devices, &event->caxis, signal);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX &&
               set_value(devices, device_of(devices, event->cbutton.which),
                         RP_SOURCE_FIRST_BUTTON + event->cbutton.button,
                         event->cbutton.state == SDL_PRESSED, signal);
    default: return false;
    }
}

bool rp_devices_poll(rp_devices *devices, rp_signal *signal)
{
    SDL_Event event;
    while (SDL_PollEvent(&event))
        if (apply(devices, &event, signal))
            return true;
    return false;
}

void rp_devices_end_frame(rp_devices *devices)
{
    rp_pointer *pointer = &devices->pointer;
    pointer->motion = (rp_vec2){0, 0};
    pointer->scrolled = 0;
    pointer->frames_to_reappear -= pointer->frames_to_reappear > 0;
    pointer->moved = pointer->clicked = false;
}

void rp_devices_capture_mouse(rp_devices *devices, bool captured)
{
    if (captured != devices->pointer.captured && !devices->scripted)
        SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
    if (devices->pointer.captured && !captured) {
        devices->pointer.resting = true;
        devices->pointer.frames_to_reappear = REAPPEARING_FRAMES;
    }
    devices->pointer.captured = captured;
}

void rp_devices_set_typing(rp_devices *devices, bool typing)
{
    devices->typing = typing;
    devices->composing[0] = '\0';
    if (typing)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}

void rp_devices_place_typing(rp_vec2 at)
{
    int width = 1, height = 1;
    SDL_GetWindowSize(SDL_GL_GetCurrentWindow(), &width, &height);
    SDL_SetTextInputRect(&(SDL_Rect){(int)(at.x * width), (int)(at.y * height), 1, 1});
}
