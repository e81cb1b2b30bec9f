/* Reading a controller script. Every fault is found before the first step is played. */
#include "platform/script.h"

#include "base/files.h"
#include "base/text.h"
#include "data/source.h"
#include "platform/pointer.h"
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 8 << 20 };
static const double MOST_SECONDS = 24 * 60 * 60, MOST_PIXELS = 1e6, MOST_NOTCHES = 100;
static const char BLANKS[] = " \t\r";

static const char *const verb_names[] = {
    "plug", "unplug", "tap",  "press", "release", "axis", "move", "down", "up",   "scroll",
    "type", "paste",  "blur", "focus", "drop",    "shot", "dump", "wait", "quit", NULL};

#define VERB(name) (1u << RP_SCRIPT_##name)
#define BUTTON_VERBS (VERB(TAP) | VERB(PRESS) | VERB(RELEASE))

static const unsigned verbs_of[] = {
    [RP_SCRIPT_PAD] = BUTTON_VERBS | VERB(PLUG) | VERB(UNPLUG) | VERB(AXIS),
    [RP_SCRIPT_JOYSTICK] = BUTTON_VERBS | VERB(PLUG) | VERB(UNPLUG) | VERB(AXIS),
    [RP_SCRIPT_KEY] = BUTTON_VERBS | VERB(TYPE) | VERB(PASTE),
    [RP_SCRIPT_MOUSE] = BUTTON_VERBS | VERB(MOVE) | VERB(SCROLL),
    [RP_SCRIPT_FINGER] = VERB(DOWN) | VERB(MOVE) | VERB(UP),
    [RP_SCRIPT_WINDOW] = VERB(BLUR) | VERB(FOCUS) | VERB(DROP),
};

/* Ends the next word, and moves past it. Empty at the end of the line. */
static char *next_word(char **line)
{
    char *word = *line + strspn(*line, BLANKS);
    *line = word + strcspn(word, BLANKS);
    if (**line)
        *(*line)++ = '\0';
    return word;
}

static char *rest_of(char **line)
{
    char *rest = *line + strspn(*line, BLANKS), *end = rest + strlen(rest);
    while (end > rest && strchr(BLANKS, end[-1]))
        end--;
    *end = '\0';
    *line = end;
    return rest;
}

/* A comment starts at a # that stands after a blank, so "Keypad #" cannot be named. */
static void drop_comment(char *line)
{
    for (char *mark = strchr(line, '#'); mark; mark = strchr(mark + 1, '#')) {
        if (mark == line || strchr(BLANKS, mark[-1])) {
            *mark = '\0';
            return;
        }
    }
}

static bool read_number(char **line, const char *what, double min, double max, double *number,
                        rp_error *error)
{
    const char *word = next_word(line);
    if (rp_parse_number(word, number) && *number >= min && *number <= max)
        return true;
    return rp_fail(error, "%s must be a number from %s to %s, not %s", what,
                   rp_number_text(min).text, rp_number_text(max).text, rp_quoted(word).text);
}

static rp_phrase advise_source(const char *name, rp_script_device device)
{
    rp_name_search search = {.word = name};
    if (device == RP_SCRIPT_MOUSE)
        rp_name_find(&search, (const char *const[]){"left", "middle", "right", NULL});
    for (int key = 1; device == RP_SCRIPT_KEY && key < SDL_NUM_SCANCODES; key++)
        if (SDL_GetScancodeName(key)[0])
            rp_name_offer(&search, SDL_GetScancodeName(key));
    for (int button = 0; device == RP_SCRIPT_PAD && button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
         button++)
        rp_name_offer(&search, SDL_GameControllerGetStringForButton(button));
    for (int axis = 0; device == RP_SCRIPT_PAD && axis < SDL_CONTROLLER_AXIS_MAX; axis++)
        rp_name_offer(&search, SDL_GameControllerGetStringForAxis(axis));
    return rp_name_advice(&search);
}

static bool read_source(rp_script_step *step, const char *name, rp_error *error)
{
    char full_name[80];
    snprintf(full_name, sizeof full_name, step->device == RP_SCRIPT_MOUSE ? "mouse %s" : "%s",
             name);
    step->source =
        rp_source_named(full_name, step->device == RP_SCRIPT_PAD ? RP_ON_PAD : RP_ON_KEYS);
    if (step->source != RP_NO_SOURCE &&
        rp_source_is_mouse(step->source) == (step->device == RP_SCRIPT_MOUSE))
        return true;
    return rp_fail(error, "there is no %s %s; %s", step->device == RP_SCRIPT_KEY ? "key" : "button",
                   rp_quoted(name).text, advise_source(name, step->device).text);
}

static bool read_joystick_button(rp_script_step *step, const char *name, rp_error *error)
{
    int source = step->source = rp_source_named(name, RP_ON_JOYSTICK);
    if (step->pad >= RP_FIRST_SCRIPT_PEDALS)
        return rp_fail(error, "pedals have no buttons: move an axis");
    if ((source >= RP_SOURCE_TRIGGER && source < RP_SOURCE_TRIGGER + RP_SCRIPT_BUTTONS) ||
        (source >= RP_SOURCE_HAT_UP && source <= RP_SOURCE_HAT_RIGHT))
        return true;
    return rp_fail(error, "there is no button %s; use \"button 1\" to \"button %d\", or \"hat up\"",
                   rp_quoted(name).text, RP_SCRIPT_BUTTONS);
}

static bool read_joystick_arguments(rp_script_step *step, char **line, rp_error *error)
{
    double axis = 0, value = 0;
    if (1u << step->verb & BUTTON_VERBS)
        return read_joystick_button(step, rest_of(line), error);
    if (step->verb == RP_SCRIPT_AXIS) {
        if (!read_number(line, "the axis", 1, RP_SCRIPT_AXES, &axis, error) ||
            !read_number(line, "its value", -1, 1, &value, error))
            return false;
        step->source = (int)axis - 1;
        step->value = (float)value;
    }
    for (int i = 0;
         step->verb == RP_SCRIPT_PLUG && i < RP_SCRIPT_AXES && (*line)[strspn(*line, BLANKS)];
         i++) {
        if (!read_number(line, "where an axis rests", -1, 1, &value, error))
            return false;
        step->rests[i] = (float)value;
    }
    return true;
}

static bool read_arguments(rp_script_step *step, char **line, rp_error *error)
{
    double first = 0, second = 0;
    if (step->verb == RP_SCRIPT_TYPE || step->verb == RP_SCRIPT_PASTE) {
        step->text = rest_of(line);
        return step->text[0] || rp_fail(error, "%s needs some text", verb_names[step->verb]);
    }
    if (step->verb == RP_SCRIPT_DROP) {
        step->path = rest_of(line);
        return step->path[0] || rp_fail(error, "drop needs a file");
    }
    drop_comment(*line);
    if (step->device == RP_SCRIPT_JOYSTICK)
        return read_joystick_arguments(step, line, error);
    if (1u << step->verb & BUTTON_VERBS)
        return read_source(step, rest_of(line), error);
    if (step->verb == RP_SCRIPT_AXIS) {
        const char *name = next_word(line);
        if (!read_source(step, name, error))
            return false;
        if (step->source < RP_SOURCE_FIRST_AXIS)
            return rp_fail(error, "%s is a button: tap, press or release it", rp_quoted(name).text);
        if (!read_number(line, "an axis", -1, 1, &first, error))
            return false;
        step->value = (float)first;
    } else if (step->verb == RP_SCRIPT_SCROLL) {
        if (!read_number(line, "the notches", -MOST_NOTCHES, MOST_NOTCHES, &first, error))
            return false;
        step->value = (float)first;
    } else if (step->device == RP_SCRIPT_MOUSE || step->device == RP_SCRIPT_FINGER) {
        if (!read_number(line, "x", -MOST_PIXELS, MOST_PIXELS, &first, error) ||
            !read_number(line, "y", -MOST_PIXELS, MOST_PIXELS, &second, error))
            return false;
        step->at = (rp_vec2){(float)first, (float)second};
    }
    return true;
}

static bool read_verb(rp_script_step *step, char **line, rp_error *error)
{
    rp_name_search search = {.word = next_word(line)};
    for (int verb = 0; verb_names[verb]; verb++) {
        if (verbs_of[step->device] & 1u << verb && rp_name_offer(&search, verb_names[verb])) {
            step->verb = verb;
            return read_arguments(step, line, error);
        }
    }
    return rp_fail(error, "that device cannot %s; %s", rp_quoted(search.word).text,
                   rp_name_advice(&search).text);
}

rp_phrase rp_script_plug_name(int plug)
{
    static const char *const KINDS[] = {"stick", "wheel", "pedals"};
    int joystick = plug - RP_MAX_SCRIPT_PADS;
    rp_phrase name;
    snprintf(name.text, sizeof name.text, "%s%d",
             joystick < 0 ? "pad" : KINDS[joystick / RP_SCRIPT_ALIKE],
             (joystick < 0 ? plug : joystick % RP_SCRIPT_ALIKE) + 1);
    return name;
}

/* Fills in a plug or a finger that has a number. Returns its kind of device, or -1. */
static int read_numbered(rp_script_step *step, const char *word)
{
    step->pad = -1;
    for (int plug = 0; plug < RP_MAX_SCRIPT_PLUGS; plug++) {
        if (rp_same_name(word, rp_script_plug_name(plug).text)) {
            step->pad = plug;
            return plug < RP_MAX_SCRIPT_PADS ? RP_SCRIPT_PAD : RP_SCRIPT_JOYSTICK;
        }
    }
    for (int finger = 0; finger < RP_MAX_FINGERS; finger++) {
        char name[24];
        snprintf(name, sizeof name, "finger%d", finger + 1);
        if (rp_same_name(word, name)) {
            step->finger = finger;
            return RP_SCRIPT_FINGER;
        }
    }
    return -1;
}

static bool read_action(rp_script_step *step, char **line, rp_error *error)
{
    static const char *const subjects[] = {"pad1", "stick1", "key",  "mouse", "finger", "window",
                                           "shot", "dump",   "wait", "quit",  NULL};
    rp_name_search search = {.word = next_word(line)};
    int subject = read_numbered(step, search.word);
    subject = subject >= 0 ? subject : rp_name_find(&search, subjects);
    if (subject < 0)
        return rp_fail(error, "there is no device or action %s; %s", rp_quoted(search.word).text,
                       rp_name_advice(&search).text);
    if (subject <= RP_SCRIPT_WINDOW) {
        step->device = subject;
        return read_verb(step, line, error);
    }
    step->verb = RP_SCRIPT_SHOT + subject - RP_SCRIPT_WINDOW - 1;
    if (step->verb == RP_SCRIPT_QUIT) {
        drop_comment(*line);
        return true;
    }
    if (step->verb == RP_SCRIPT_WAIT) {
        step->path = next_word(line);
        step->text = rest_of(line);
        return step->text[0] ||
               rp_fail(error, "wait needs a key and a value, as in: wait screen lobby");
    }
    step->path = rest_of(line);
    return step->path[0] || rp_fail(error, "%s needs a file to write", search.word);
}

static bool read_line(rp_script *script, char *line, int number, rp_error *error)
{
    line += strspn(line, BLANKS);
    if (!*line || *line == '#')
        return true;
    rp_script_step step = {.line = number};
    if (!read_number(&line, "the time", 0, MOST_SECONDS, &step.seconds, error) ||
        !read_action(&step, &line, error))
        return false;
    const char *extra = rest_of(&line);
    if (*extra)
        return rp_fail(error, "%s is more than that action takes", rp_quoted(extra).text);
    script->steps = rp_grow(script->steps, &script->capacity, script->count + 1, sizeof step);
    script->steps[script->count++] = step;
    return true;
}

static int by_time(const void *a, const void *b)
{
    const rp_script_step *first = a, *second = b;
    if (first->seconds != second->seconds)
        return first->seconds < second->seconds ? -1 : 1;
    return first->line - second->line;
}

static bool check_plugs(const rp_script *script, rp_error *error)
{
    bool plugged[RP_MAX_SCRIPT_PLUGS] = {0};
    for (int i = 0; i < script->count; i++) {
        const rp_script_step *step = &script->steps[i];
        if (step->pad < 0)
            continue;
        if (plugged[step->pad] == (step->verb == RP_SCRIPT_PLUG))
            return rp_fail(error, "%s:%d: %s is %s plugged in", script->path, step->line,
                           rp_script_plug_name(step->pad).text,
                           plugged[step->pad] ? "already" : "not");
        plugged[step->pad] = step->verb != RP_SCRIPT_UNPLUG;
    }
    return true;
}

static char *read_text(rp_script *script, rp_error *error)
{
    size_t size;
    const char *bytes = rp_file_read(script->path, MOST_BYTES + 1, &size, &script->arena, error);
    if (!bytes)
        return NULL;
    if (size > MOST_BYTES) {
        rp_fail(error, "a script may be %d MiB at most", MOST_BYTES >> 20);
        return NULL;
    }
    rp_report report = {0};
    char *text = rp_source_decode(bytes, size, &script->arena, &report);
    if (!text)
        rp_fail(error, "%s", report.problems[report.count - 1].message);
    rp_report_free(&report);
    return text;
}

static bool read_file(rp_script *script, rp_error *error)
{
    char *text = read_text(script, error);
    if (!text)
        return rp_fail(error, "%s: %s", script->path, error->message);
    for (int number = 1; text; number++) {
        char *line = text;
        text = strchr(line, '\n');
        if (text)
            *text++ = '\0';
        if (!read_line(script, line, number, error))
            return rp_fail(error, "%s:%d: %s", script->path, number, error->message);
    }
    if (script->count == 0)
        return rp_fail(error, "%s: the script has no steps", script->path);
    qsort(script->steps, script->count, sizeof script->steps[0], by_time);
    return check_plugs(script, error);
}

bool rp_script_load(rp_script *script, const char *path, rp_error *error)
{
    *script = (rp_script){.path = path};
    if (read_file(script, error))
        return true;
    rp_script_free(script);
    return false;
}

void rp_script_free(rp_script *script)
{
    free(script->steps);
    rp_arena_free(&script->arena);
    *script = (rp_script){0};
}
