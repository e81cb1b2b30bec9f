/* The keyboard, typing and the mouse. */
#include "platform/devices_parts.h"

#include <stdio.h>
#include <string.h>

enum { REAPPEARING_FRAMES = 3 };

bool rp_devices_hear_text(rp_devices *devices, const char *text, rp_signal *signal)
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
        rp_devices_hear_text(devices, clipboard ? clipboard : "", signal);
        SDL_free(clipboard);
    } else {
        *signal = (rp_signal){RP_SIGNAL_EDITING_KEY, RP_KEYBOARD, key};
    }
    return true;
}

bool rp_devices_hear_key(rp_devices *devices, const SDL_KeyboardEvent *event, rp_signal *signal)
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
           rp_devices_set_value(devices, RP_KEYBOARD, key, down, signal);
}

bool rp_devices_hear_click(rp_devices *devices, const SDL_MouseButtonEvent *event,
                           rp_signal *signal)
{
    rp_pointer *pointer = &devices->pointer;
    bool down = event->state == SDL_PRESSED;
    if (event->button > SDL_BUTTON_RIGHT || event->which == SDL_TOUCH_MOUSEID)
        return false;
    pointer->is_finger = false;
    if (event->button == SDL_BUTTON_LEFT)
        pointer->held = down && !pointer->captured;
    if (pointer->is_free && !pointer->captured)
        rp_pointer_point_at(pointer, event->x, event->y);
    /* The menus have no use for the right button, so a game may drag with it at any time. */
    if (down && !pointer->captured && !pointer->is_free && event->button != SDL_BUTTON_RIGHT) {
        rp_pointer_point_at(pointer, event->x, event->y);
        pointer->pressed_at = pointer->at;
        pointer->clicked |= event->button == SDL_BUTTON_LEFT;
        return false;
    }
    return rp_devices_set_value(
        devices, RP_KEYBOARD, RP_SOURCE_MOUSE_LEFT + event->button - SDL_BUTTON_LEFT, down, signal);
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
