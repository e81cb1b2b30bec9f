#include "platform/devices_parts.h"

#include <stdio.h>
#include <string.h>

static const float HALF_WAY = 0.5f;

bool rp_devices_open(rp_devices *devices, bool scripted, rp_error *error)
{
    *devices = (rp_devices){
        .scripted = scripted, .joysticks.wheel_gain = 1, .pointer.mouse_at = {0.5f, 0.5f}};
    devices->list[RP_KEYBOARD] = (rp_device){.connected = true, .name = "key"};
    devices->list[RP_SECOND_KEYS] = (rp_device){.name = "key2"};
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); /* "a" is the south button */
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    rp_devices_set_typing(devices, false); /* or an input method would take the game's keys */
    if (!scripted)
        SDL_InitSubSystem(SDL_INIT_HAPTIC); /* without it, wheels only lack their force */
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0 ||
           rp_fail(error, "cannot use pads: %s", SDL_GetError());
}

void rp_devices_close(rp_devices *devices)
{
    for (int i = 0; i < RP_MAX_DEVICES; i++)
        if (devices->list[i].pad)
            SDL_GameControllerClose(devices->list[i].pad);
    for (int i = 0; i < RP_MAX_JOYSTICKS; i++)
        rp_joystick_close(&devices->joysticks.list[i]);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER | SDL_INIT_HAPTIC);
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

static rp_pad_identity identify(SDL_Joystick *handle)
{
    rp_pad_identity identity = {0};
    const char *name = SDL_JoystickName(handle), *serial = SDL_JoystickGetSerial(handle);
    snprintf(identity.model, sizeof identity.model, "%04x:%04x %s", SDL_JoystickGetVendor(handle),
             SDL_JoystickGetProduct(handle), name ? name : "");
    snprintf(identity.serial, sizeof identity.serial, "%s", serial ? serial : "");
    read_port(SDL_JoystickPath(handle), identity.port, sizeof identity.port);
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

/* Returns its place, or RP_NO_DEVICE. */
static int take_place(rp_devices *devices, SDL_Joystick *handle)
{
    rp_pad_identity identity = identify(handle);
    int place = rp_devices_place_for(devices, &identity);
    if (place == RP_NO_DEVICE)
        return place;
    rp_device *device = &devices->list[place];
    *device = (rp_device){.connected = true, .seated = device->seated, .identity = identity};
    const char *name = SDL_JoystickName(handle);
    snprintf(device->name, sizeof device->name, "%s", name ? name : "pad");
    return place;
}

static int plug_pad(rp_devices *devices, int system_index)
{
    if (device_of(devices, SDL_JoystickGetDeviceInstanceID(system_index)) != RP_NO_DEVICE)
        return RP_NO_DEVICE;
    SDL_GameController *pad = SDL_GameControllerOpen(system_index);
    int place = pad ? take_place(devices, SDL_GameControllerGetJoystick(pad)) : RP_NO_DEVICE;
    if (place != RP_NO_DEVICE) {
        devices->list[place].pad = pad;
        devices->list[place].family = family_of(pad);
    } else if (pad) {
        SDL_GameControllerClose(pad);
    }
    return place;
}

/* The place of the wheel or stick that they serve, a seated one first; or RP_NO_DEVICE. */
static int owner_of(const rp_devices *devices, const rp_joystick *pedals)
{
    int owner = RP_NO_DEVICE;
    for (int i = 0; i < RP_MAX_JOYSTICKS; i++) {
        const rp_joystick *joystick = &devices->joysticks.list[i];
        if (joystick->handle && joystick->device != RP_NO_DEVICE &&
            rp_joystick_borrows(&devices->joysticks, joystick, pedals) &&
            (owner == RP_NO_DEVICE || devices->list[joystick->device].seated))
            owner = joystick->device;
    }
    return owner;
}

bool rp_devices_lacks_pedals(const rp_devices *devices, int place)
{
    for (int i = 0; i < RP_MAX_JOYSTICKS && place != RP_NO_DEVICE; i++) {
        const rp_joystick *pedals = &devices->joysticks.list[i];
        if (!pedals->handle && owner_of(devices, pedals) == place)
            return true;
    }
    return false;
}

static bool plug_joystick(rp_devices *devices, int system_index, rp_signal *signal)
{
    rp_joystick *joystick = rp_joysticks_open(&devices->joysticks, system_index);
    if (!joystick)
        return false;
    joystick->device = RP_NO_DEVICE;
    rp_devices_reread_joysticks(devices);
    *signal = joystick->device == RP_NO_DEVICE
                  ? (rp_signal){RP_SIGNAL_PEDALS_PLUGGED, owner_of(devices, joystick), RP_NO_SOURCE}
                  : (rp_signal){RP_SIGNAL_PLUGGED, joystick->device, RP_NO_SOURCE};
    return signal->device != RP_NO_DEVICE;
}

/* SDL has a pad's layout for some wheels, which would lose them their pedals and their motor. */
static bool is_pad(int system_index)
{
    SDL_JoystickType type = SDL_JoystickGetDeviceType(system_index);
    return SDL_IsGameController(system_index) && type != SDL_JOYSTICK_TYPE_WHEEL &&
           type != SDL_JOYSTICK_TYPE_FLIGHT_STICK;
}

static bool plug(rp_devices *devices, int system_index, rp_signal *signal)
{
    if (devices->scripted && !SDL_JoystickIsVirtual(system_index))
        return false;
    if (!is_pad(system_index))
        return plug_joystick(devices, system_index, signal);
    int place = plug_pad(devices, system_index);
    *signal = (rp_signal){RP_SIGNAL_PLUGGED, place, RP_NO_SOURCE};
    return place != RP_NO_DEVICE;
}

static bool unplug(rp_devices *devices, int place, rp_signal *signal)
{
    if (place == RP_NO_DEVICE)
        return false;
    rp_device *device = &devices->list[place];
    if (device->pad)
        SDL_GameControllerClose(device->pad);
    device->pad = NULL;
    device->connected = false;
    memset(device->values, 0, sizeof device->values);
    *signal = (rp_signal){RP_SIGNAL_UNPLUGGED, place, RP_NO_SOURCE};
    return true;
}

bool rp_devices_set_value(rp_devices *devices, int place, int source, float value,
                          rp_signal *signal)
{
    if (place == RP_NO_DEVICE || source >= RP_SOURCE_COUNT)
        return false;
    float *stored = &devices->list[place].values[source];
    bool pressed = *stored <= HALF_WAY && value > HALF_WAY;
    *stored = value;
    devices->pointer.is_finger &= !pressed;
    *signal = (rp_signal){pressed ? RP_SIGNAL_PRESSED : RP_SIGNAL_CHANGED, place, source};
    return true;
}

static bool move_axis(rp_devices *devices, const SDL_ControllerAxisEvent *event, rp_signal *signal)
{
    const float full = SDL_JOYSTICK_AXIS_MAX;
    int place = device_of(devices, event->which);
    bool positive = event->value > 0;
    rp_devices_set_value(devices, place, rp_axis_source(event->axis, !positive), 0, signal);
    return rp_devices_set_value(devices, place, rp_axis_source(event->axis, positive),
                                rp_min(fabsf(event->value / full), 1), signal);
}

/* True if a value changed. The signal is that of a press, if there was one. */
static bool read_joysticks(rp_devices *devices, rp_signal *signal)
{
    bool changed = false;
    for (int i = 0; i < RP_MAX_JOYSTICKS; i++) {
        const rp_joystick *joystick = &devices->joysticks.list[i];
        if (!joystick->handle || joystick->device == RP_NO_DEVICE)
            continue;
        float values[RP_SOURCE_COUNT];
        rp_joystick_read(&devices->joysticks, joystick, values);
        for (int source = RP_SOURCE_STICK_UP; source <= RP_SOURCE_BRAKE; source++) {
            rp_signal news;
            if (values[source] == devices->list[joystick->device].values[source] ||
                !rp_devices_set_value(devices, joystick->device, source, values[source], &news))
                continue;
            if (!changed || news.kind == RP_SIGNAL_PRESSED)
                *signal = news;
            changed = true;
        }
    }
    return changed;
}

static bool unplug_pedals(rp_devices *devices, const rp_joystick *pedals, rp_signal *signal)
{
    read_joysticks(devices, signal);
    *signal = (rp_signal){RP_SIGNAL_PEDALS_UNPLUGGED, owner_of(devices, pedals), RP_NO_SOURCE};
    return signal->device != RP_NO_DEVICE;
}

void rp_devices_reread_joysticks(rp_devices *devices)
{
    rp_joysticks *joysticks = &devices->joysticks;
    rp_signal unheard;
    for (int i = 0; i < RP_MAX_JOYSTICKS; i++) {
        rp_joystick *joystick = &joysticks->list[i];
        if (!joystick->handle)
            continue;
        if (rp_joystick_is_accessory(joysticks, joystick)) {
            unplug(devices, joystick->device, &unheard);
            joystick->device = RP_NO_DEVICE;
        } else if (joystick->device == RP_NO_DEVICE) {
            joystick->device = take_place(devices, joystick->handle);
        }
        if (joystick->device != RP_NO_DEVICE)
            devices->list[joystick->device].family =
                rp_joystick_is_wheel(joysticks, joystick) ? RP_FAMILY_WHEEL : RP_FAMILY_STICK;
    }
    read_joysticks(devices, &unheard);
}

static bool move_hat(rp_devices *devices, int place, int hat, rp_signal *signal)
{
    bool changed = false;
    for (int source = RP_SOURCE_HAT_UP; source <= RP_SOURCE_HAT_RIGHT; source++) {
        rp_signal news;
        bool is_on = hat & rp_hat_bit(source);
        if (is_on == (devices->list[place].values[source] > 0) ||
            !rp_devices_set_value(devices, place, source, is_on, &news))
            continue;
        if (!changed || is_on)
            *signal = news;
        changed = true;
    }
    return changed;
}

/* Every joystick event has the instance in the same place. */
static bool hear_joystick(rp_devices *devices, const SDL_Event *event, rp_signal *signal)
{
    rp_joystick *joystick = rp_joysticks_find(&devices->joysticks, event->jdevice.which);
    if (!joystick)
        return event->type == SDL_JOYDEVICEREMOVED &&
               unplug(devices, device_of(devices, event->jdevice.which), signal);
    int place = joystick->device;
    switch (event->type) {
    case SDL_JOYDEVICEREMOVED:
        rp_joystick_close(joystick);
        return place == RP_NO_DEVICE ? unplug_pedals(devices, joystick, signal)
                                     : unplug(devices, place, signal);
    case SDL_JOYAXISMOTION:
        rp_joystick_move(joystick, event->jaxis.axis, event->jaxis.value);
        return read_joysticks(devices, signal);
    case SDL_JOYHATMOTION:
        return place != RP_NO_DEVICE && event->jhat.hat == 0 &&
               move_hat(devices, place, event->jhat.value, signal);
    default:
        return event->jbutton.button < RP_JOYSTICK_BUTTONS &&
               rp_devices_set_value(devices, place, RP_SOURCE_TRIGGER + event->jbutton.button,
                                    event->jbutton.state == SDL_PRESSED, signal);
    }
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
    case SDL_KEYUP: return rp_devices_hear_key(devices, &event->key, signal);
    case SDL_TEXTINPUT: return rp_devices_hear_text(devices, event->text.text, signal);
    case SDL_TEXTEDITING:
        rp_text_copy(devices->composing, sizeof devices->composing, event->edit.text);
        return false;
    case SDL_MOUSEMOTION:
        if (event->motion.which != SDL_TOUCH_MOUSEID)
            rp_pointer_move(&devices->pointer, &event->motion);
        return false;
    case SDL_MOUSEWHEEL:
        devices->pointer.scrolled -= event->wheel.y;
        devices->pointer.rolled += event->wheel.preciseY;
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return rp_devices_hear_click(devices, &event->button, signal);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        devices->touch = rp_pointer_touch(&devices->pointer, &event->tfinger);
        devices->touch_began = event->type == SDL_FINGERDOWN;
        *signal = (rp_signal){RP_SIGNAL_TOUCHED, RP_NO_DEVICE, RP_NO_SOURCE};
        return true;
    case SDL_DROPFILE:
        rp_text_copy(devices->dropped, sizeof devices->dropped, event->drop.file);
        SDL_free(event->drop.file);
        *signal = (rp_signal){RP_SIGNAL_DROPPED, RP_NO_DEVICE, RP_NO_SOURCE};
        return true;
    case SDL_DROPTEXT: SDL_free(event->drop.file); return false;
    case SDL_JOYDEVICEADDED: return plug(devices, event->jdevice.which, signal);
    case SDL_JOYDEVICEREMOVED:
    case SDL_JOYAXISMOTION:
    case SDL_JOYHATMOTION:
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP: return hear_joystick(devices, event, signal);
    case SDL_CONTROLLERAXISMOTION: return move_axis(devices, &event->caxis, signal);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX &&
               rp_devices_set_value(devices, device_of(devices, event->cbutton.which),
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
    pointer->rolled = 0;
    pointer->frames_to_reappear -= pointer->frames_to_reappear > 0;
    pointer->moved = pointer->clicked = false;
}
