#include "platform/mirror.h"

#include <string.h>

static const char *const KEY_PAIRS[][2] = {
    {"Q", "P"},
    {"W", "O"},
    {"E", "I"},
    {"R", "U"},
    {"T", "Y"},
    {"A", ";"},
    {"S", "L"},
    {"D", "K"},
    {"F", "J"},
    {"G", "H"},
    {"Z", "/"},
    {"X", "."},
    {"C", ","},
    {"V", "M"},
    {"B", "N"},
    {"Tab", "["},
    {"Left Shift", "Right Shift"},
    {"Left Ctrl", "Right Ctrl"},
    {"Left Alt", "Right Alt"},
    {NULL, NULL},
};

static const char *const PAD_PAIRS[][2] = {
    {"-leftx", "-rightx"}, {"+leftx", "+rightx"},       {"-lefty", "-righty"},
    {"+lefty", "+righty"}, {"leftstick", "rightstick"}, {NULL, NULL},
};

static int opposite(int source, rp_hardware hardware)
{
    for (const char *const(*pair)[2] = hardware == RP_ON_PAD ? PAD_PAIRS : KEY_PAIRS; (*pair)[0];
         pair++)
        for (int side = 0; side < 2; side++)
            if (source == rp_source_named((*pair)[side], hardware))
                return rp_source_named((*pair)[!side], hardware);
    return source;
}

static bool has_crossed(int source)
{
    return opposite(source, RP_ON_KEYS) != source;
}

/* Mirrored, a left key lies to the right of its right one. */
static void uncross(int *left, int *right)
{
    if (!has_crossed(*left) || !has_crossed(*right))
        return;
    int was_left = *left;
    *left = *right;
    *right = was_left;
}

static bool are_left_and_right(const char *left, const char *right)
{
    const char *ending = strrchr(left, '_');
    size_t stem = ending ? ending + 1 - left : 0;
    return strcmp(left + stem, "left") == 0 && strncmp(left, right, stem) == 0 &&
           strcmp(right + stem, "right") == 0;
}

static void uncross_actions(rp_bindings *bindings, int left, int right)
{
    rp_slots lefts = rp_bindings_of(bindings, left, RP_ON_KEYS);
    rp_slots rights = rp_bindings_of(bindings, right, RP_ON_KEYS);
    for (int i = 0; i < lefts.count && i < rights.count; i++)
        uncross(&lefts.list[i].sources[0], &rights.list[i].sources[0]);
    rp_bindings_set(bindings, left, RP_ON_KEYS, &lefts);
    rp_bindings_set(bindings, right, RP_ON_KEYS, &rights);
}

void rp_bindings_mirror(rp_bindings *bindings, rp_hardware hardware)
{
    for (int i = 0; hardware != RP_ON_JOYSTICK && i < bindings->count; i++) {
        rp_binding *binding = &bindings->list[i];
        binding->modifier = opposite(binding->modifier, hardware);
        for (int j = 0; j < binding->source_count; j++)
            binding->sources[j] = opposite(binding->sources[j], hardware);
        if (hardware == RP_ON_KEYS && binding->source_count == RP_TILT_COUNT)
            uncross(&binding->sources[RP_TILT_LEFT], &binding->sources[RP_TILT_RIGHT]);
    }
    for (int left = 0; hardware == RP_ON_KEYS && left < bindings->action_count; left++)
        for (int right = 0; right < bindings->action_count; right++)
            if (are_left_and_right(bindings->actions[left].id, bindings->actions[right].id))
                uncross_actions(bindings, left, right);
}
