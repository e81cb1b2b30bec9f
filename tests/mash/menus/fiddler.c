#include "mash/menus/fiddler.h"

#include "support/test.h"

/* One pad more than there are seats. */
static const int PLUGS[] = {
    0, 0, 0, 1, 1, 2, 3, 4, RP_MAX_SCRIPT_PADS, RP_FIRST_SCRIPT_WHEEL, RP_FIRST_SCRIPT_PEDALS};
/* Those that go on and about come more often than those that go back. */
static const char *const MENU_KEYS[] = {
    "Return", "Return", "Return", "Return", "Down", "Down", "Down", "Down",   "Up",        "Up",
    "Left",   "Right",  "Right",  "Escape", "E",    "Q",    "F2",   "Delete", "Backspace", "Space"};
static const char *const MENU_BUTTONS[] = {
    "a", "a", "a", "dpdown", "dpdown", "dpdown", "dpup", "dpright", "dpright", "start", "back"};
static const char *const TEXTS[] = {"a", "Zoë", "%s%n", "{jump}", "../", "\"", "😀", "مرحبا", " "};
static const float MENU_CHANCE = 0.7f, HOLD_CHANCE = 0.15f, UNPLUG_CHANCE = 0.04f;
static const float LET_GO_CHANCE = 0.2f, PLUG_CHANCE = 0.3f;

#define ANY_OF(hands, list) (list)[rp_random_below(&(hands)->random, RP_COUNT(list))]

static void perform(fiddler *hands, rp_script_step step)
{
    bool needs_plug = step.device == RP_SCRIPT_PAD || step.device == RP_SCRIPT_JOYSTICK;
    if (needs_plug && step.verb != RP_SCRIPT_PLUG && !hands->devices.pads[step.pad])
        return;
    rp_error error;
    if (!rp_script_perform(&hands->devices, &step, &error))
        fail_msg("%s", error.message);
    hands->steps++;
}

static void let_go_of_oldest(fiddler *hands)
{
    perform(hands, hands->undoings[0]);
    memmove(hands->undoings, hands->undoings + 1, --hands->held_count * sizeof *hands->undoings);
}

static void hold(fiddler *hands, rp_script_step step, rp_script_verb undoing)
{
    if (hands->held_count == FIDDLER_MOST_HELD)
        let_go_of_oldest(hands);
    perform(hands, step);
    step.verb = undoing;
    step.value = 0;
    hands->undoings[hands->held_count++] = step;
}

static void press(fiddler *hands, rp_script_step step)
{
    step.verb = rp_random_chance(&hands->random, HOLD_CHANCE) ? RP_SCRIPT_PRESS : RP_SCRIPT_TAP;
    if (step.verb == RP_SCRIPT_PRESS)
        hold(hands, step, RP_SCRIPT_RELEASE);
    else
        perform(hands, step);
}

static rp_vec2 anywhere(fiddler *hands)
{
    float x = rp_random_range(&hands->random, -4, FIDDLER_WIDTH + 4);
    return (rp_vec2){x, rp_random_range(&hands->random, -4, FIDDLER_HEIGHT + 4)};
}

static void use_keys(fiddler *hands)
{
    rp_random *random = &hands->random;
    int key = rp_random_chance(random, MENU_CHANCE)
                  ? rp_source_named(ANY_OF(hands, MENU_KEYS), RP_ON_KEYS)
                  : SDL_SCANCODE_A + rp_random_below(random, SDL_SCANCODE_UP - SDL_SCANCODE_A + 1);
    press(hands, (rp_script_step){.device = RP_SCRIPT_KEY, .source = key});
}

static void work_plug(fiddler *hands, rp_script_step step)
{
    rp_random *random = &hands->random;
    bool is_pad = step.device == RP_SCRIPT_PAD;
    if (is_pad && rp_random_chance(random, MENU_CHANCE)) {
        step.source = rp_source_named(ANY_OF(hands, MENU_BUTTONS), RP_ON_PAD);
        press(hands, step);
    } else if (step.pad >= RP_FIRST_SCRIPT_PEDALS || rp_random_chance(random, 0.3f)) {
        int axis = rp_random_below(random, RP_SCRIPT_AXES);
        step.verb = RP_SCRIPT_AXIS;
        step.source = is_pad ? rp_axis_source(axis, true) : axis;
        step.value = rp_clamp(rp_random_range(random, -2, 2), -1, 1);
        hold(hands, step, RP_SCRIPT_AXIS);
    } else {
        step.source = is_pad ? RP_SOURCE_FIRST_BUTTON +
                                   rp_random_below(random, SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1)
                      : rp_random_chance(random, 0.5f)
                          ? RP_SOURCE_HAT_UP + rp_random_below(random, 4)
                          : RP_SOURCE_TRIGGER + rp_random_below(random, RP_SCRIPT_BUTTONS);
        press(hands, step);
    }
}

static void use_plug(fiddler *hands)
{
    rp_script_step step = {.pad = ANY_OF(hands, PLUGS)};
    step.device = step.pad < RP_MAX_SCRIPT_PADS ? RP_SCRIPT_PAD : RP_SCRIPT_JOYSTICK;
    bool is_plugged = hands->devices.pads[step.pad] != NULL;
    step.verb = is_plugged ? RP_SCRIPT_UNPLUG : RP_SCRIPT_PLUG;
    if (rp_random_chance(&hands->random, is_plugged ? UNPLUG_CHANCE : PLUG_CHANCE))
        perform(hands, step);
    else if (is_plugged)
        work_plug(hands, step);
}

static void use_mouse(fiddler *hands)
{
    rp_script_step step = {
        .device = RP_SCRIPT_MOUSE, .verb = RP_SCRIPT_MOVE, .at = anywhere(hands)};
    perform(hands, step);
    int choice = rp_random_below(&hands->random, 6);
    step.source = choice == 0 ? RP_SOURCE_MOUSE_RIGHT : RP_SOURCE_MOUSE_LEFT;
    step.verb = RP_SCRIPT_SCROLL;
    step.value = rp_random_below(&hands->random, 7) - 3;
    (choice == 1 ? perform : press)(hands, step);
}

static void do_something_rare(fiddler *hands)
{
    rp_script_step step = {.device = RP_SCRIPT_KEY, .text = ANY_OF(hands, TEXTS)};
    int choice = rp_random_below(&hands->random, 8);
    if (choice == 0) {
        hold(hands, (rp_script_step){.device = RP_SCRIPT_WINDOW, .verb = RP_SCRIPT_BLUR},
             RP_SCRIPT_FOCUS);
    } else if (choice < 3) {
        step =
            (rp_script_step){.device = RP_SCRIPT_FINGER, .verb = RP_SCRIPT_DOWN, .finger = choice};
        step.at = anywhere(hands);
        hold(hands, step, RP_SCRIPT_UP);
    } else {
        step.verb = choice == 3 ? RP_SCRIPT_PASTE : RP_SCRIPT_TYPE;
        perform(hands, step);
    }
}

void fiddler_act(fiddler *hands)
{
    static void (*const ACTS[])(fiddler *) = {use_keys,  use_keys,         use_keys, use_plug,
                                              use_plug,  use_plug,         use_plug, use_mouse,
                                              use_mouse, do_something_rare};
    if (hands->held_count > 0 && rp_random_chance(&hands->random, LET_GO_CHANCE))
        let_go_of_oldest(hands);
    else
        ANY_OF(hands, ACTS)(hands);
}

void fiddler_let_go(fiddler *hands)
{
    while (hands->held_count > 0)
        let_go_of_oldest(hands);
}

void fiddler_tap_key(fiddler *hands, SDL_Scancode key)
{
    perform(hands, (rp_script_step){.device = RP_SCRIPT_KEY, .verb = RP_SCRIPT_TAP, .source = key});
}
