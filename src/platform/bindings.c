#include "platform/bindings.h"

#include "rumpus/memory.h"
#include <stdio.h>
#include <string.h>

static const char MODIFIER_MARK[] = " + ";

static const char *const TRIGGER_WORDS[] = {
    [RP_TRIGGER_HELD] = "",    [RP_TRIGGER_TOGGLE] = "toggle ", [RP_TRIGGER_HOLD] = "hold ",
    [RP_TRIGGER_TAP] = "tap ", [RP_TRIGGER_DOUBLE] = "double ", [RP_TRIGGER_REPEAT] = "repeat ",
};

static const struct {
    const char *name, *parts[RP_TILT_COUNT];
    rp_hardware hardware;
} STICKS[] = {
    {"left stick", {"-lefty", "-leftx", "+lefty", "+leftx"}, RP_ON_PAD},
    {"right stick", {"-righty", "-rightx", "+righty", "+rightx"}, RP_ON_PAD},
    {"dpad", {"dpup", "dpleft", "dpdown", "dpright"}, RP_ON_PAD},
    {"stick", {"stick up", "stick left", "stick down", "stick right"}, RP_ON_JOYSTICK},
    {"hat", {"hat up", "hat left", "hat down", "hat right"}, RP_ON_JOYSTICK},
};

static const char *skip_trigger(const char *text, rp_trigger *trigger)
{
    for (int i = RP_TRIGGER_TOGGLE; i < RP_COUNT(TRIGGER_WORDS); i++) {
        if (SDL_strncasecmp(text, TRIGGER_WORDS[i], strlen(TRIGGER_WORDS[i])) == 0) {
            *trigger = i;
            return text + strlen(TRIGGER_WORDS[i]);
        }
    }
    return text;
}

static bool become_stick(rp_binding *binding, int stick)
{
    binding->source_count = RP_TILT_COUNT;
    for (int i = 0; i < RP_TILT_COUNT; i++)
        binding->sources[i] = rp_source_named(STICKS[stick].parts[i], STICKS[stick].hardware);
    return true;
}

bool rp_binding_take_stick(rp_binding *binding, int source)
{
    for (int stick = 0; stick < RP_COUNT(STICKS); stick++)
        for (int i = 0; i < RP_TILT_COUNT; i++)
            if (source == rp_source_named(STICKS[stick].parts[i], STICKS[stick].hardware))
                return become_stick(binding, stick);
    return false;
}

const char *rp_binding_stick_name(const rp_binding *binding)
{
    for (int stick = 0; stick < RP_COUNT(STICKS); stick++) {
        /* Every prompt asks this in every frame, and looking up names is slow. */
        if (binding->source_count != RP_TILT_COUNT || binding->hardware != STICKS[stick].hardware)
            continue;
        rp_binding whole;
        become_stick(&whole, stick);
        if (memcmp(whole.sources, binding->sources, sizeof whole.sources) == 0)
            return STICKS[stick].name;
    }
    return NULL;
}

static int source_of(const char *text, int length, rp_hardware hardware)
{
    char name[64];
    snprintf(name, sizeof name, "%.*s", length, text);
    return rp_source_named(name, hardware);
}

bool rp_binding_parse(rp_binding *binding, const char *text)
{
    text = skip_trigger(text, &binding->trigger);
    const char *mark = strstr(text, MODIFIER_MARK);
    if (mark) {
        binding->modifier = source_of(text, mark - text, binding->hardware);
        if (binding->modifier == RP_NO_SOURCE || binding->modifier == RP_SOURCE_MOUSE_MOTION)
            return false;
        text = mark + strlen(MODIFIER_MARK);
    }
    for (int stick = 0; stick < RP_COUNT(STICKS); stick++)
        if (binding->hardware == STICKS[stick].hardware &&
            SDL_strcasecmp(text, STICKS[stick].name) == 0)
            return become_stick(binding, stick);
    while (*text && binding->source_count < RP_TILT_COUNT) {
        int length = strcspn(text, "|");
        int source = source_of(text, length, binding->hardware);
        if (source == RP_NO_SOURCE)
            return false;
        binding->sources[binding->source_count++] = source;
        text += length + (text[length] == '|');
    }
    return !*text && (binding->source_count == 1 || binding->source_count == RP_TILT_COUNT);
}

static void append(rp_phrase *phrase, const char *before, const char *word)
{
    size_t length = strlen(phrase->text);
    snprintf(phrase->text + length, sizeof phrase->text - length, "%s%s", before, word);
}

rp_phrase rp_binding_text(const rp_binding *binding)
{
    rp_phrase words = {""};
    append(&words, "", TRIGGER_WORDS[binding->trigger]);
    if (binding->modifier != RP_NO_SOURCE)
        append(&words, rp_source_name(binding->modifier).text, MODIFIER_MARK);
    const char *stick = rp_binding_stick_name(binding);
    if (stick)
        append(&words, "", stick);
    for (int i = 0; !stick && i < binding->source_count; i++)
        append(&words, i > 0 ? "|" : "", rp_source_name(binding->sources[i]).text);
    return words;
}

bool rp_binding_is_stick(const rp_binding *binding)
{
    return binding->source_count == RP_TILT_COUNT || binding->sources[0] == RP_SOURCE_MOUSE_MOTION;
}

bool rp_binding_is_reserved(const rp_binding *binding)
{
    bool reserved = rp_source_is_reserved(binding->modifier);
    for (int i = 0; i < binding->source_count; i++)
        reserved |= rp_source_is_reserved(binding->sources[i]);
    return reserved;
}

rp_slots rp_bindings_of(const rp_bindings *bindings, int action, rp_hardware hardware)
{
    rp_slots slots = {0};
    for (int i = 0; i < bindings->count; i++)
        if (bindings->list[i].action == action && bindings->list[i].hardware == hardware)
            slots.list[slots.count++] = bindings->list[i];
    return slots;
}

void rp_bindings_set(rp_bindings *bindings, int action, rp_hardware hardware, const rp_slots *slots)
{
    int kept = 0;
    for (int i = 0; i < bindings->count; i++)
        if (bindings->list[i].action != action || bindings->list[i].hardware != hardware)
            bindings->list[kept++] = bindings->list[i];
    for (int i = 0; i < slots->count; i++)
        bindings->list[kept++] = slots->list[i];
    bindings->count = kept;
}

/* "a pad" */
static const char *hardware_noun(rp_hardware hardware)
{
    static const char *const NOUNS[RP_HARDWARE_COUNT] = {"the keyboard", "a pad", "a joystick"};
    return NOUNS[hardware];
}

static bool add_defaults(rp_bindings *bindings, int action, const char *const *texts,
                         rp_hardware hardware, rp_error *error)
{
    const rp_action *described = &bindings->actions[action];
    for (int i = 0; i < RP_MAX_DEFAULT_BINDINGS && texts[i]; i++) {
        rp_binding *binding = &bindings->list[bindings->count++];
        *binding = (rp_binding){.action = action, .hardware = hardware};
        if (!rp_binding_parse(binding, texts[i]))
            return rp_fail(error, "the action \"%s\" is bound to \"%s\", which %s does not have",
                           described->id, texts[i], hardware_noun(hardware));
    }
    return true;
}

/* For actions that name nothing on a joystick: the pad's bindings, as far as it has their like. */
static void copy_pad_to_joystick(rp_bindings *bindings)
{
    bool hat_is_dpad = !rp_bindings_use(bindings, rp_axis_source(SDL_CONTROLLER_AXIS_RIGHTX, true));
    for (int i = 0; i < bindings->count; i++) /* buttons matter more than looking round */
        hat_is_dpad |= bindings->list[i].sources[0] ==
                       RP_SOURCE_FIRST_BUTTON + SDL_CONTROLLER_BUTTON_DPAD_LEFT;
    for (int i = 0, count = bindings->count; i < count; i++) {
        rp_binding copy = bindings->list[i];
        copy.hardware = RP_ON_JOYSTICK;
        copy.modifier = rp_source_on_joystick(copy.modifier, hat_is_dpad);
        bool is_whole =
            (copy.modifier == RP_NO_SOURCE) == (bindings->list[i].modifier == RP_NO_SOURCE);
        for (int j = 0; j < copy.source_count; j++) {
            copy.sources[j] = rp_source_on_joystick(copy.sources[j], hat_is_dpad);
            is_whole &= copy.sources[j] != RP_NO_SOURCE;
        }
        if (is_whole)
            bindings->list[bindings->count++] = copy;
    }
}

bool rp_bindings_make(rp_bindings *bindings, const rp_action actions[RP_MAX_ACTIONS],
                      rp_error *error)
{
    *bindings = (rp_bindings){.actions = actions};
    for (int action = 0; action < RP_MAX_ACTIONS && actions[action].id; action++) {
        bindings->action_count++;
        if (!add_defaults(bindings, action, actions[action].keyboard, RP_ON_KEYS, error) ||
            !add_defaults(bindings, action, actions[action].pad, RP_ON_PAD, error) ||
            !add_defaults(bindings, action, actions[action].joystick, RP_ON_JOYSTICK, error))
            return false;
    }
    for (int action = 0; action < bindings->action_count; action++)
        if (actions[action].joystick[0])
            return true;
    copy_pad_to_joystick(bindings);
    return true;
}

bool rp_bindings_make_second(rp_bindings *bindings, const rp_action actions[RP_MAX_ACTIONS],
                             rp_error *error)
{
    *bindings = (rp_bindings){.actions = actions};
    for (int action = 0; action < RP_MAX_ACTIONS && actions[action].id; action++) {
        bindings->action_count++;
        if (!add_defaults(bindings, action, actions[action].second_keys, RP_ON_KEYS, error))
            return false;
    }
    return true;
}

bool rp_bindings_use(const rp_bindings *bindings, int source)
{
    for (int i = 0; i < bindings->count; i++)
        for (int j = 0; j < bindings->list[i].source_count; j++)
            if (bindings->list[i].sources[j] == source)
                return true;
    return false;
}

/* A tap, a hold and a double tap can share a source, as only one of them ever fires. */
static bool is_timed(rp_trigger trigger)
{
    return trigger == RP_TRIGGER_TAP || trigger == RP_TRIGGER_HOLD || trigger == RP_TRIGGER_DOUBLE;
}

bool rp_bindings_clash(const rp_binding *a, const rp_binding *b)
{
    if (a->modifier != b->modifier ||
        (a->trigger != b->trigger && is_timed(a->trigger) && is_timed(b->trigger)))
        return false;
    for (int i = 0; i < a->source_count; i++)
        for (int j = 0; j < b->source_count; j++)
            if (a->sources[i] == b->sources[j])
                return true;
    return false;
}

void rp_bindings_yield(rp_bindings *bindings, const rp_bindings *others)
{
    int kept = 0;
    for (int i = 0; i < bindings->count; i++) {
        bool clashes = false;
        for (int j = 0; j < others->count; j++)
            clashes |= !others->actions[others->list[j].action].is_occasional &&
                       rp_bindings_clash(&bindings->list[i], &others->list[j]);
        if (!clashes)
            bindings->list[kept++] = bindings->list[i];
    }
    bindings->count = kept;
}
