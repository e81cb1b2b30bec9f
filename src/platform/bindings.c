#include "platform/bindings.h"

#include "rumpus/memory.h"
#include <stdio.h>
#include <string.h>

static const char MODIFIER_MARK[] = " + ";

static const char *skip_trigger(const char *text, rp_trigger *trigger)
{
    static const char *const words[] = {
        [RP_TRIGGER_TOGGLE] = "toggle ", [RP_TRIGGER_HOLD] = "hold ",     [RP_TRIGGER_TAP] = "tap ",
        [RP_TRIGGER_DOUBLE] = "double ", [RP_TRIGGER_REPEAT] = "repeat ",
    };
    for (int i = RP_TRIGGER_TOGGLE; i < RP_COUNT(words); i++) {
        if (strncmp(text, words[i], strlen(words[i])) == 0) {
            *trigger = i;
            return text + strlen(words[i]);
        }
    }
    return text;
}

static const char *spell_out(const char *text)
{
    static const struct {
        const char *name, *parts;
    } sticks[] = {
        {"left stick", "-lefty|-leftx|+lefty|+leftx"},
        {"right stick", "-righty|-rightx|+righty|+rightx"},
        {"dpad", "dpup|dpleft|dpdown|dpright"},
    };
    for (int i = 0; i < RP_COUNT(sticks); i++)
        if (strcmp(text, sticks[i].name) == 0)
            return sticks[i].parts;
    return text;
}

static int source_of(const char *text, int length, bool on_pad)
{
    char name[64];
    snprintf(name, sizeof name, "%.*s", length, text);
    return rp_source_named(name, on_pad);
}

static bool parse(rp_binding *binding, const char *text)
{
    text = skip_trigger(text, &binding->trigger);
    const char *mark = strstr(text, MODIFIER_MARK);
    if (mark) {
        binding->modifier = source_of(text, mark - text, binding->on_pad);
        if (binding->modifier == RP_NO_SOURCE)
            return false;
        text = mark + strlen(MODIFIER_MARK);
    }
    for (text = spell_out(text); *text && binding->source_count < RP_TILT_COUNT;) {
        int length = strcspn(text, "|");
        int source = source_of(text, length, binding->on_pad);
        if (source == RP_NO_SOURCE)
            return false;
        binding->sources[binding->source_count++] = source;
        text += length + (text[length] == '|');
    }
    return !*text && (binding->source_count == 1 || binding->source_count == RP_TILT_COUNT);
}

static bool add_defaults(rp_bindings *bindings, int action, bool on_pad, rp_error *error)
{
    const rp_action *described = &bindings->actions[action];
    const char *const *texts = on_pad ? described->pad : described->keyboard;
    for (int i = 0; i < RP_MAX_DEFAULT_BINDINGS && texts[i]; i++) {
        rp_binding *binding = &bindings->list[bindings->count++];
        *binding = (rp_binding){.action = action, .on_pad = on_pad};
        if (!parse(binding, texts[i]))
            return rp_fail(error, "the action \"%s\" is bound to \"%s\", which %s does not have",
                           described->id, texts[i], on_pad ? "a pad" : "the keyboard");
    }
    return true;
}

bool rp_bindings_make(rp_bindings *bindings, const rp_action actions[RP_MAX_ACTIONS],
                      rp_error *error)
{
    *bindings = (rp_bindings){.actions = actions};
    for (int action = 0; action < RP_MAX_ACTIONS && actions[action].id; action++) {
        bindings->action_count++;
        if (!add_defaults(bindings, action, false, error) ||
            !add_defaults(bindings, action, true, error))
            return false;
    }
    return true;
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
            clashes |= rp_bindings_clash(&bindings->list[i], &others->list[j]);
        if (!clashes)
            bindings->list[kept++] = bindings->list[i];
    }
    bindings->count = kept;
}
