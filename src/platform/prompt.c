#include "platform/prompt.h"

#include "rumpus/memory.h"
#include <stdio.h>

enum {
    GREEN = 0x6fdc6a,
    RED = 0xff6b5e,
    BLUE = 0x62b0ff,
    YELLOW = 0xffd23f,
    PINK = 0xff9ad5,
    WHITE = 0xffffff
};

/* South, east, west and north, for each family of pad. */
static const rp_prompt face_buttons[][4] = {
    [RP_FAMILY_XBOX] = {{RP_PROMPT_FACE, "A", 0, GREEN},
                        {RP_PROMPT_FACE, "B", 0, RED},
                        {RP_PROMPT_FACE, "X", 0, BLUE},
                        {RP_PROMPT_FACE, "Y", 0, YELLOW}},
    [RP_FAMILY_PLAYSTATION] = {{RP_PROMPT_CROSS, "", 0, BLUE},
                               {RP_PROMPT_CIRCLE, "", 0, RED},
                               {RP_PROMPT_SQUARE, "", 0, PINK},
                               {RP_PROMPT_TRIANGLE, "", 0, GREEN}},
    [RP_FAMILY_SWITCH] = {{RP_PROMPT_FACE, "B", 0, WHITE},
                          {RP_PROMPT_FACE, "A", 0, WHITE},
                          {RP_PROMPT_FACE, "Y", 0, WHITE},
                          {RP_PROMPT_FACE, "X", 0, WHITE}},
};

#define BUTTON(name) (RP_SOURCE_FIRST_BUTTON + SDL_CONTROLLER_BUTTON_##name)
#define PULLED(name) (RP_SOURCE_FIRST_AXIS + 2 * SDL_CONTROLLER_AXIS_##name + 1)

static const struct {
    int source;
    rp_prompt_shape shape;
    const char *labels[3]; /* Xbox, PlayStation, Switch */
} labelled_buttons[] = {
    {BUTTON(LEFTSHOULDER), RP_PROMPT_SHOULDER, {"LB", "L1", "L"}},
    {BUTTON(RIGHTSHOULDER), RP_PROMPT_SHOULDER, {"RB", "R1", "R"}},
    {PULLED(TRIGGERLEFT), RP_PROMPT_TRIGGER, {"LT", "L2", "ZL"}},
    {PULLED(TRIGGERRIGHT), RP_PROMPT_TRIGGER, {"RT", "R2", "ZR"}},
    {BUTTON(LEFTSTICK), RP_PROMPT_STICK, {"L3", "L3", "L3"}},
    {BUTTON(RIGHTSTICK), RP_PROMPT_STICK, {"R3", "R3", "R3"}},
    {BUTTON(START), RP_PROMPT_SHOULDER, {"Start", "Options", "+"}},
    {BUTTON(BACK), RP_PROMPT_SHOULDER, {"Select", "Share", "−"}},
};

rp_prompt rp_prompt_labelled(rp_prompt_shape shape, const char *label)
{
    rp_prompt prompt = {.shape = shape, .part = -1};
    snprintf(prompt.label, sizeof prompt.label, "%s", label);
    return prompt;
}

static int index_of(int source, const int directions[RP_TILT_COUNT])
{
    for (int i = 0; i < RP_TILT_COUNT; i++)
        if (source == directions[i])
            return i;
    return -1;
}

static rp_prompt keyboard_prompt(int source)
{
    static const int arrows[] = {SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN,
                                 SDL_SCANCODE_RIGHT};
    if (rp_source_is_mouse(source))
        return (rp_prompt){
            .shape = RP_PROMPT_MOUSE,
            .part = source == RP_SOURCE_MOUSE_MOTION ? -1 : source - RP_SOURCE_MOUSE_LEFT};
    if (index_of(source, arrows) >= 0)
        return (rp_prompt){.shape = RP_PROMPT_ARROW, .part = index_of(source, arrows)};
    switch (source) {
    case SDL_SCANCODE_RETURN: return rp_prompt_labelled(RP_PROMPT_KEY, "Enter");
    case SDL_SCANCODE_ESCAPE: return rp_prompt_labelled(RP_PROMPT_KEY, "Esc");
    case SDL_SCANCODE_LSHIFT: return rp_prompt_labelled(RP_PROMPT_KEY, "Shift");
    case SDL_SCANCODE_LCTRL: return rp_prompt_labelled(RP_PROMPT_KEY, "Ctrl");
    case SDL_SCANCODE_LALT: return rp_prompt_labelled(RP_PROMPT_KEY, "Alt");
    case SDL_SCANCODE_RSHIFT: return rp_prompt_labelled(RP_PROMPT_KEY, "R Shift");
    case SDL_SCANCODE_RCTRL: return rp_prompt_labelled(RP_PROMPT_KEY, "R Ctrl");
    case SDL_SCANCODE_RALT: return rp_prompt_labelled(RP_PROMPT_KEY, "R Alt");
    case SDL_SCANCODE_KP_ENTER: return rp_prompt_labelled(RP_PROMPT_KEY, "Num Enter");
    case SDL_SCANCODE_DELETE: return rp_prompt_labelled(RP_PROMPT_KEY, "Del");
    default: break;
    }
    if (source >= SDL_SCANCODE_KP_1 && source <= SDL_SCANCODE_KP_0) {
        rp_prompt digit = rp_prompt_labelled(RP_PROMPT_KEY, "");
        snprintf(digit.label, sizeof digit.label, "Num %d", (source - SDL_SCANCODE_KP_1 + 1) % 10);
        return digit;
    }
    /* What is printed on that key in the player's own layout. */
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode(source));
    if (printed[0] == ',' || printed[0] == '.') /* too small to tell apart */
        return rp_prompt_labelled(RP_PROMPT_KEY, printed[0] == ',' ? "Comma" : "Dot");
    return rp_prompt_labelled(RP_PROMPT_KEY, printed[0] ? printed : rp_source_name(source).text);
}

static rp_prompt leaning_stick(int source)
{
    static const int directions[] = {RP_TILT_LEFT, RP_TILT_RIGHT, RP_TILT_UP, RP_TILT_DOWN};
    bool is_left = source < rp_axis_source(SDL_CONTROLLER_AXIS_RIGHTX, false);
    rp_prompt prompt = rp_prompt_labelled(RP_PROMPT_STICK, is_left ? "L" : "R");
    prompt.part = directions[(source - RP_SOURCE_FIRST_AXIS) % RP_TILT_COUNT];
    return prompt;
}

static rp_prompt pad_prompt(int source, rp_device_family family)
{
    static const int dpad[] = {BUTTON(DPAD_UP), BUTTON(DPAD_LEFT), BUTTON(DPAD_DOWN),
                               BUTTON(DPAD_RIGHT)};
    if (source <= BUTTON(Y))
        return face_buttons[family][source - BUTTON(A)];
    if (source == BUTTON(START) && family == RP_FAMILY_XBOX)
        return (rp_prompt){.shape = RP_PROMPT_MENU, .srgb = WHITE};
    if (index_of(source, dpad) >= 0)
        return (rp_prompt){.shape = RP_PROMPT_DPAD, .part = index_of(source, dpad)};
    for (int i = 0; i < RP_COUNT(labelled_buttons); i++)
        if (labelled_buttons[i].source == source)
            return rp_prompt_labelled(labelled_buttons[i].shape,
                                      labelled_buttons[i].labels[family - RP_FAMILY_XBOX]);
    if (source >= RP_SOURCE_FIRST_AXIS)
        return leaning_stick(source);
    return rp_prompt_labelled(
        RP_PROMPT_SHOULDER, SDL_GameControllerGetStringForButton(source - RP_SOURCE_FIRST_BUTTON));
}

static rp_prompt joystick_prompt(int source, bool is_wheel)
{
    if (source >= RP_SOURCE_GAS)
        return (rp_prompt){.shape = RP_PROMPT_PEDAL, .part = source - RP_SOURCE_GAS};
    if (source >= RP_SOURCE_STICK_UP) {
        bool turns =
            is_wheel && (source == RP_SOURCE_STICK_LEFT || source == RP_SOURCE_STICK_RIGHT);
        return (rp_prompt){.shape = turns ? RP_PROMPT_WHEEL : RP_PROMPT_JOYSTICK,
                           .part = source - RP_SOURCE_STICK_UP};
    }
    if (source >= RP_SOURCE_HAT_UP)
        return (rp_prompt){.shape = RP_PROMPT_DPAD, .part = source - RP_SOURCE_HAT_UP};
    if (source == RP_SOURCE_TRIGGER && !is_wheel)
        return rp_prompt_labelled(RP_PROMPT_TRIGGER, "Trigger");
    rp_prompt button = {.shape = RP_PROMPT_FACE, .srgb = WHITE};
    snprintf(button.label, sizeof button.label, "%d", source - RP_SOURCE_TRIGGER + 1);
    return button;
}

static rp_prompt prompt_of(int source, rp_device_family family)
{
    if (source >= RP_SOURCE_TRIGGER)
        return joystick_prompt(source, family == RP_FAMILY_WHEEL);
    return family == RP_FAMILY_KEYBOARD ? keyboard_prompt(source) : pad_prompt(source, family);
}

int rp_prompts_of(const rp_binding *binding, rp_device_family family,
                  rp_prompt prompts[RP_MAX_PROMPTS])
{
    int count = 0;
    if (binding->modifier != RP_NO_SOURCE)
        prompts[count++] = prompt_of(binding->modifier, family);
    if (rp_binding_stick_name(binding)) {
        prompts[count] = prompt_of(binding->sources[0], family);
        prompts[count++].part = -1;
        return count;
    }
    for (int i = 0; i < binding->source_count; i++)
        prompts[count++] = prompt_of(binding->sources[i], family);
    return count;
}
