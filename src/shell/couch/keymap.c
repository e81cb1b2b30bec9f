#include "shell/couch/keymap.h"

#include "platform/mirror.h"
#include "shell/couch/couch.h"
#include <string.h>

static const rp_bindings *defaults_of(const rp_keymap *keymap, int player)
{
    return player == RP_SECOND_KEYS_SEAT ? keymap->second_defaults : keymap->defaults;
}

static void take_defaults(rp_keymap *keymap)
{
    for (int player = 0; player < RP_KEYMAP_SEATS; player++)
        for (int context = 0; context < RP_CONTEXT_COUNT; context++)
            keymap->seats[player][context] = defaults_of(keymap, player)[context];
}

static bool leaves_pause_alone(const rp_bindings *game, rp_error *error)
{
    for (int i = 0; i < game->count; i++)
        if (rp_binding_is_reserved(&game->list[i]))
            return rp_fail(error, "the action \"%s\" is bound to Esc or Select, which always pause",
                           game->actions[game->list[i].action].id);
    return true;
}

bool rp_keymap_make(rp_keymap *keymap, const rp_action actions[RP_MAX_ACTIONS], rp_error *error)
{
    rp_bindings *game = &keymap->defaults[RP_CONTEXT_GAME];
    rp_bindings *second = &keymap->second_defaults[RP_CONTEXT_GAME];
    rp_bindings *shortcuts = &keymap->defaults[RP_CONTEXT_SHORTCUTS];
    if (!rp_bindings_make(game, actions, error) || !leaves_pause_alone(game, error) ||
        !rp_bindings_make_second(second, actions, error) || !leaves_pause_alone(second, error) ||
        !rp_bindings_make(shortcuts, rp_shortcut_actions, error))
        return false;
    keymap->second_defaults[RP_CONTEXT_SHORTCUTS] = (rp_bindings){.actions = rp_shortcut_actions};
    rp_bindings_yield(shortcuts, game);
    rp_bindings_yield(shortcuts, second);
    take_defaults(keymap);
    return true;
}

void rp_keymap_forgo(rp_keymap *keymap, int shortcut)
{
    for (rp_hardware hardware = 0; hardware < RP_HARDWARE_COUNT; hardware++)
        rp_bindings_set(&keymap->defaults[RP_CONTEXT_SHORTCUTS], shortcut, hardware,
                        &(rp_slots){0});
    take_defaults(keymap);
}

bool rp_keymap_has_second_keys(const rp_keymap *keymap)
{
    return keymap->second_defaults[RP_CONTEXT_GAME].count > 0;
}

rp_slots rp_keymap_get(const rp_keymap *keymap, rp_keymap_entry entry)
{
    return rp_bindings_of(&keymap->seats[entry.player][entry.context], entry.action,
                          entry.hardware);
}

rp_slots rp_keymap_default(const rp_keymap *keymap, rp_keymap_entry entry)
{
    return rp_bindings_of(&defaults_of(keymap, entry.player)[entry.context], entry.action,
                          entry.hardware);
}

int rp_keymap_fixed_slots(rp_keymap_entry entry)
{
    return entry.context == RP_CONTEXT_SHORTCUTS && entry.action == RP_SHORTCUT_PAUSE;
}

void rp_keymap_set(rp_keymap *keymap, rp_keymap_entry entry, const rp_slots *slots)
{
    rp_slots kept = rp_keymap_default(keymap, entry);
    kept.count = rp_keymap_fixed_slots(entry);
    for (int i = 0; i < slots->count && kept.count < RP_COUNT(kept.list); i++) {
        bool wanted = !rp_binding_is_reserved(&slots->list[i]);
        for (int j = 0; j < kept.count; j++)
            wanted &= !rp_bindings_clash(&slots->list[i], &kept.list[j]);
        if (wanted)
            kept.list[kept.count++] = slots->list[i];
    }
    rp_bindings_set(&keymap->seats[entry.player][entry.context], entry.action, entry.hardware,
                    &kept);
}

void rp_keymap_reset(rp_keymap *keymap, int player, rp_hardware hardware, bool left_handed)
{
    for (int context = 0; context < RP_CONTEXT_COUNT; context++) {
        rp_bindings preset = defaults_of(keymap, player)[context];
        if (left_handed)
            rp_bindings_mirror(&preset, hardware);
        for (int action = 0; action < preset.action_count; action++) {
            rp_slots slots = rp_bindings_of(&preset, action, hardware);
            rp_bindings_set(&keymap->seats[player][context], action, hardware, &slots);
        }
    }
}

bool rp_keymap_takes_mouse(const rp_keymap *keymap, rp_keymap_entry entry)
{
    entry.hardware = RP_ON_KEYS;
    rp_slots slots = rp_keymap_default(keymap, entry);
    for (int i = 0; i < slots.count; i++)
        if (slots.list[i].sources[0] == RP_SOURCE_MOUSE_MOTION)
            return true;
    return false;
}

bool rp_keymap_is_stick(const rp_keymap *keymap, rp_keymap_entry entry)
{
    const rp_bindings *defaults = &keymap->defaults[entry.context];
    for (int i = 0; i < defaults->count; i++)
        if (defaults->list[i].action == entry.action && rp_binding_is_stick(&defaults->list[i]))
            return true;
    return false;
}

/* An occasional action only borrows its buttons from a shortcut, and a modal one from the
 * other actions. */
static bool may_share(const rp_keymap *keymap, rp_keymap_entry a, rp_keymap_entry b)
{
    const rp_action *actions = keymap->defaults[a.context].actions;
    if (a.context == b.context)
        return a.player == b.player &&
               (a.action == b.action || actions[a.action].is_modal != actions[b.action].is_modal);
    int action = a.context == RP_CONTEXT_GAME ? a.action : b.action;
    return keymap->defaults[RP_CONTEXT_GAME].actions[action].is_occasional;
}

static bool find_clash_with(const rp_keymap *keymap, int player, rp_keymap_entry entry,
                            const rp_binding *binding, rp_keymap_entry *other)
{
    for (rp_context context = 0; context < RP_CONTEXT_COUNT; context++) {
        const rp_bindings *bindings = &keymap->seats[player][context];
        for (int i = 0; i < bindings->count; i++) {
            *other = (rp_keymap_entry){player, context, bindings->list[i].action, entry.hardware};
            if (!may_share(keymap, entry, *other) && rp_bindings_clash(binding, &bindings->list[i]))
                return true;
        }
    }
    return false;
}

bool rp_keymap_find_clash(const rp_keymap *keymap, rp_keymap_entry entry, const rp_binding *binding,
                          rp_keymap_entry *other)
{
    return find_clash_with(keymap, entry.player, entry, binding, other) ||
           (entry.player == RP_SECOND_KEYS_SEAT &&
            find_clash_with(keymap, 0, entry, binding, other));
}

bool rp_keymap_is_default(const rp_keymap *keymap, rp_keymap_entry entry)
{
    rp_slots now = rp_keymap_get(keymap, entry), usual = rp_keymap_default(keymap, entry);
    bool same = now.count == usual.count;
    for (int i = 0; same && i < now.count; i++)
        same =
            strcmp(rp_binding_text(&now.list[i]).text, rp_binding_text(&usual.list[i]).text) == 0;
    return same;
}

static bool has_changes(const rp_keymap *keymap, int player)
{
    for (rp_context context = 0; context < RP_CONTEXT_COUNT; context++)
        for (int action = 0; action < keymap->defaults[context].action_count; action++)
            for (rp_hardware hardware = 0; hardware < RP_HARDWARE_COUNT; hardware++)
                if (!rp_keymap_is_default(keymap,
                                          (rp_keymap_entry){player, context, action, hardware}))
                    return true;
    return false;
}

bool rp_keymap_leave(rp_keymap *keymap, int player_count, int player)
{
    bool changed = false;
    for (; player + 1 < player_count; player++) {
        changed |= has_changes(keymap, player) || has_changes(keymap, player + 1);
        for (int context = 0; context < RP_CONTEXT_COUNT; context++) {
            rp_bindings leavers = keymap->seats[player][context];
            keymap->seats[player][context] = keymap->seats[player + 1][context];
            keymap->seats[player + 1][context] = leavers;
        }
    }
    return changed;
}
