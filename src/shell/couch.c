#include "shell/couch.h"

#include "rumpus/game.h"
#include <assert.h>

const rp_action rp_menu_actions[RP_MAX_ACTIONS] = {
    [RP_MENU_UP] = {"up", .keyboard = {"repeat Up", "repeat W"},
                    .pad = {"repeat dpup", "repeat -lefty"}},
    [RP_MENU_DOWN] = {"down", .keyboard = {"repeat Down", "repeat S"},
                      .pad = {"repeat dpdown", "repeat +lefty"}},
    [RP_MENU_LEFT] = {"left", .keyboard = {"repeat Left", "repeat A"},
                      .pad = {"repeat dpleft", "repeat -leftx"}},
    [RP_MENU_RIGHT] = {"right", .keyboard = {"repeat Right", "repeat D"},
                       .pad = {"repeat dpright", "repeat +leftx"}},
    [RP_MENU_ACCEPT] = {"accept", .keyboard = {"Return", "Space", "Keypad Enter"}, .pad = {"a"}},
    [RP_MENU_BACK] = {"back", .keyboard = {"Escape", "Backspace"}, .pad = {"b"}},
    [RP_MENU_START] = {"start", .keyboard = {"Tab"}, .pad = {"start"}},
    [RP_MENU_SELECT] = {"select", .keyboard = {NULL}, .pad = {"back"}},
    [RP_MENU_EDIT] = {"edit", .keyboard = {"F2"}, .pad = {"x"}},
    [RP_MENU_CLEAR] = {"clear", .keyboard = {"Delete"}, .pad = {"y"}},
    [RP_MENU_PREVIOUS_TAB] = {"previous_tab", .keyboard = {"Q", "PageUp"}, .pad = {"leftshoulder"}},
    [RP_MENU_NEXT_TAB] = {"next_tab", .keyboard = {"E", "PageDown"}, .pad = {"rightshoulder"}},
};

const rp_action rp_shortcut_actions[RP_MAX_ACTIONS] = {
    [RP_SHORTCUT_PAUSE] = {"pause", .keyboard = {"Escape"}, .pad = {"back"}},
    [RP_SHORTCUT_AGAIN] = {"again", .keyboard = {"R"}, .pad = {"start"}},
    [RP_SHORTCUT_NEXT] = {"next", .keyboard = {"N"}, .pad = {"y"}},
    [RP_SHORTCUT_HELP] = {"help", .keyboard = {"H"}, .pad = {"x"}},
    [RP_SHORTCUT_LOBBY] = {"lobby", .keyboard = {"M"}, .pad = {NULL}},
    [RP_SHORTCUT_PING] = {"ping", .keyboard = {"G"}, .pad = {NULL}},
    [RP_SHORTCUT_PANEL] = {"panel", .keyboard = {"F1"}, .pad = {NULL}},
};

/* A device without a seat has the default shortcuts. */
static void bind_shortcuts(rp_couch *couch, int device)
{
    const rp_keymap *keymap = &couch->keymap;
    int player = rp_couch_player_of(couch, device);
    const rp_bindings *contexts = player == RP_NO_SEAT ? keymap->defaults : keymap->seats[player];
    rp_controls_init(&couch->shortcuts[device], &contexts[RP_CONTEXT_SHORTCUTS], &couch->devices,
                     device);
}

void rp_couch_rebind(rp_couch *couch)
{
    for (int player = 0; player < RP_MAX_LOCAL_SEATS; player++) {
        int device = player < couch->player_count ? couch->players[player].device : RP_NO_DEVICE;
        rp_controls_init(&couch->players[player], &couch->keymap.seats[player][RP_CONTEXT_GAME],
                         &couch->devices, device);
        rp_controls_flush(&couch->players[player]);
    }
    for (int device = 0; device < RP_MAX_DEVICES; device++) {
        bind_shortcuts(couch, device);
        rp_controls_flush(&couch->shortcuts[device]);
    }
}

bool rp_couch_bind(rp_couch *couch, const rp_action actions[RP_MAX_ACTIONS], rp_error *error)
{
    rp_bindings menu;
    if (!rp_keymap_make(&couch->keymap, actions, error) ||
        !rp_bindings_make(&menu, rp_menu_actions, error))
        return false;

    const rp_devices *devices = &couch->devices;
    const rp_bindings *defaults = couch->keymap.defaults;
    rp_controls_init(&couch->idle, &defaults[RP_CONTEXT_GAME], devices, RP_NO_DEVICE);
    rp_controls_init(&couch->idle_menu, &menu, devices, RP_NO_DEVICE);
    rp_controls_init(&couch->idle_shortcuts, &defaults[RP_CONTEXT_SHORTCUTS], devices,
                     RP_NO_DEVICE);
    for (int device = 0; device < RP_MAX_DEVICES; device++)
        rp_controls_init(&couch->menus[device], &menu, devices, device);
    rp_couch_rebind(couch);
    rp_couch_flush(couch);
    return true;
}

static void mark_seated_devices(rp_couch *couch)
{
    for (int device = 0; device < RP_MAX_DEVICES; device++) {
        bool *seated = &couch->devices.list[device].seated;
        if (*seated != (rp_couch_player_of(couch, device) != RP_NO_SEAT)) {
            *seated = !*seated;
            bind_shortcuts(couch, device);
        }
    }
}

void rp_couch_give(rp_couch *couch, int player, int device)
{
    couch->players[player].device = device;
    mark_seated_devices(couch);
}

void rp_couch_reset(rp_couch *couch, int player_count)
{
    couch->player_count = player_count;
    for (int player = 0; player < RP_MAX_LOCAL_SEATS; player++)
        rp_couch_give(couch, player, RP_NO_DEVICE);
}

void rp_couch_join(rp_couch *couch, int device)
{
    assert(couch->player_count < RP_MAX_LOCAL_SEATS);
    rp_couch_give(couch, couch->player_count++, device);
}

void rp_couch_leave(rp_couch *couch, int player)
{
    couch->keymap_unsaved |= rp_keymap_leave(&couch->keymap, couch->player_count, player);
    couch->player_count--;
    for (; player < couch->player_count; player++)
        couch->players[player] = couch->players[player + 1];
    rp_couch_give(couch, couch->player_count, RP_NO_DEVICE);
    rp_couch_rebind(couch);
}

int rp_couch_player_of(const rp_couch *couch, int device)
{
    for (int player = 0; player < couch->player_count; player++)
        if (couch->players[player].device == device)
            return player;
    return RP_NO_SEAT;
}

bool rp_couch_is_unplugged(const rp_couch *couch, int player)
{
    int device = couch->players[player].device;
    return device != RP_NO_DEVICE && !couch->devices.list[device].connected;
}

int rp_couch_first_unplugged(const rp_couch *couch)
{
    for (int player = 0; player < couch->player_count; player++)
        if (rp_couch_is_unplugged(couch, player))
            return player;
    return RP_NO_SEAT;
}

const rp_controls *rp_couch_menu(const rp_couch *couch, int device)
{
    return device == RP_NO_DEVICE ? &couch->idle_menu : &couch->menus[device];
}

const rp_controls *rp_couch_shortcuts(const rp_couch *couch, int device)
{
    return device == RP_NO_DEVICE ? &couch->idle_shortcuts : &couch->shortcuts[device];
}

bool rp_couch_any_pressed(const rp_couch *couch, rp_menu_action action)
{
    for (int device = 0; device < RP_MAX_DEVICES; device++)
        if (rp_pressed(&couch->menus[device], action))
            return true;
    return false;
}

void rp_couch_hear(rp_couch *couch, rp_signal signal, double now)
{
    if (signal.device == RP_NO_DEVICE)
        return;
    if (signal.kind == RP_SIGNAL_PRESSED)
        couch->last_used = signal.device;
    rp_controls_update(&couch->menus[signal.device], now);
    rp_controls_update(&couch->shortcuts[signal.device], now);
    int player = rp_couch_player_of(couch, signal.device);
    if (player != RP_NO_SEAT)
        rp_controls_update(&couch->players[player], now);
}

void rp_couch_begin_frame(rp_couch *couch, double now, float seconds)
{
    for (int player = 0; player < couch->player_count; player++) {
        couch->players[player].look_scale = couch->look_scale;
        rp_controls_begin_frame(&couch->players[player], now, seconds);
    }
    for (int device = 0; device < RP_MAX_DEVICES; device++) {
        rp_controls_begin_frame(&couch->menus[device], now, seconds);
        rp_controls_begin_frame(&couch->shortcuts[device], now, seconds);
    }
}

void rp_couch_flush(rp_couch *couch)
{
    for (int player = 0; player < RP_MAX_LOCAL_SEATS; player++)
        rp_controls_flush(&couch->players[player]);
    for (int device = 0; device < RP_MAX_DEVICES; device++) {
        rp_controls_flush(&couch->menus[device]);
        rp_controls_flush(&couch->shortcuts[device]);
    }
}
