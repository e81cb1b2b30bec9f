#include "shell/couch/couch.h"

#include <assert.h>

const rp_action rp_menu_actions[RP_MAX_ACTIONS] = {
    [RP_MENU_UP] = {"up", .keyboard = {"repeat Up", "repeat W"},
                    .pad = {"repeat dpup", "repeat -lefty"},
                    .joystick = {"repeat hat up", "repeat stick up", "brake pedal"},
                    .second_keys = {"repeat Up"}},
    [RP_MENU_DOWN] = {"down", .keyboard = {"repeat Down", "repeat S"},
                      .pad = {"repeat dpdown", "repeat +lefty"},
                      .joystick = {"repeat hat down", "repeat stick down", "gas pedal"},
                      .second_keys = {"repeat Down"}},
    [RP_MENU_LEFT] = {"left", .keyboard = {"repeat Left", "repeat A"},
                      .pad = {"repeat dpleft", "repeat -leftx"},
                      .joystick = {"repeat hat left", "repeat stick left"},
                      .second_keys = {"repeat Left"}},
    [RP_MENU_RIGHT] = {"right", .keyboard = {"repeat Right", "repeat D"},
                       .pad = {"repeat dpright", "repeat +leftx"},
                       .joystick = {"repeat hat right", "repeat stick right"},
                       .second_keys = {"repeat Right"}},
    [RP_MENU_ACCEPT] = {"accept", .keyboard = {"Return", "Space", "Keypad Enter"}, .pad = {"a"},
                        .joystick = {"button 1"}, .second_keys = {"Right Shift", "Keypad Enter"}},
    [RP_MENU_BACK] = {"back", .keyboard = {"Escape", "Backspace"}, .pad = {"b"},
                      .joystick = {"button 2"}, .second_keys = {"Backspace"}},
    [RP_MENU_START] = {"start", .keyboard = {"Tab"}, .pad = {"start"}, .joystick = {"button 10"}},
    [RP_MENU_SELECT] = {"select", .keyboard = {NULL}, .pad = {"back"}, .joystick = {"button 9"}},
    [RP_MENU_EDIT] = {"edit", .keyboard = {"F2"}, .pad = {"x"}, .joystick = {"button 3"},
                      .second_keys = {"F3"}},
    [RP_MENU_CLEAR] = {"clear", .keyboard = {"Delete"}, .pad = {"y"}, .joystick = {"button 4"}},
    [RP_MENU_PREVIOUS_TAB] = {"previous_tab", .keyboard = {"Q", "PageUp"}, .pad = {"leftshoulder"},
                              .joystick = {"button 5"}},
    [RP_MENU_NEXT_TAB] = {"next_tab", .keyboard = {"E", "PageDown"}, .pad = {"rightshoulder"},
                          .joystick = {"button 6"}},
};

const rp_action rp_shortcut_actions[RP_MAX_ACTIONS] = {
    [RP_SHORTCUT_PAUSE] = {"pause", .keyboard = {"Escape"}, .pad = {"back"},
                           .joystick = {"button 9"}},
    [RP_SHORTCUT_AGAIN] = {"again", .keyboard = {"R"}, .pad = {"start"}, .joystick = {"button 10"}},
    [RP_SHORTCUT_NEXT] = {"next", .keyboard = {"N"}, .pad = {"y", "dpright"},
                          .joystick = {"button 11"}},
    [RP_SHORTCUT_HELP] = {"help", .keyboard = {"H"}, .pad = {"x", "dpdown"},
                          .joystick = {"button 12"}},
    [RP_SHORTCUT_LOBBY] = {"lobby", .keyboard = {"M"}, .pad = {NULL}},
    [RP_SHORTCUT_PING] = {"ping", .keyboard = {"G"}, .pad = {NULL}},
    [RP_SHORTCUT_PANEL] = {"panel", .keyboard = {"F1"}, .pad = {NULL}},
    [RP_SHORTCUT_SWAP] = {"swap", .keyboard = {"F2"}, .pad = {NULL}},
};

bool rp_shortcut_applies(const rp_view *view, rp_shortcut shortcut)
{
    if (shortcut == RP_SHORTCUT_NEXT)
        return view->game->level.schema != NULL;
    return shortcut != RP_SHORTCUT_SWAP || view->swaps_seats;
}

/* A device without a seat has the default shortcuts. */
static void bind_shortcuts(rp_couch *couch, int device)
{
    const rp_keymap *keymap = &couch->keymap;
    int player = device == RP_SECOND_KEYS ? RP_SECOND_KEYS_SEAT : rp_couch_player_of(couch, device);
    const rp_bindings *contexts = player == RP_NO_SEAT ? keymap->defaults : keymap->seats[player];
    rp_controls_init(&couch->shortcuts[device], &contexts[RP_CONTEXT_SHORTCUTS], &couch->devices,
                     device);
}

/* A menu's bindings are all of them or a part, so their count tells whether they have changed. If
 * not, a button that is held goes on repeating. */
static void bind_menu(rp_couch *couch, int device, const rp_bindings *bindings)
{
    rp_controls *menu = &couch->menus[device];
    if (menu->devices && menu->bindings.count == bindings->count)
        return;
    rp_controls_init(menu, bindings, &couch->devices, device);
    rp_controls_flush(menu);
}

/* Until they are seated, the second keys have only those that the keyboard's menus do not use. */
static void share_menu_keys(rp_couch *couch)
{
    const rp_device *second_keys = &couch->devices.list[RP_SECOND_KEYS];
    rp_bindings first = couch->idle_menu.bindings, second = couch->second_menu;
    if (!second_keys->connected)
        second.count = 0;
    if (second_keys->seated)
        rp_bindings_yield(&first, &second);
    else
        rp_bindings_yield(&second, &first);
    bind_menu(couch, RP_KEYBOARD, &first);
    bind_menu(couch, RP_SECOND_KEYS, &second);
}

/* A later seat that waits for a device prompts with the second keys, which would take it. */
static void bind_player(rp_couch *couch, int player, int device)
{
    const rp_keymap *keymap = &couch->keymap;
    rp_bindings bindings = keymap->seats[player][RP_CONTEXT_GAME];
    const rp_bindings *second = &keymap->seats[RP_SECOND_KEYS_SEAT][RP_CONTEXT_GAME];
    bool has_second_keys = device == RP_SECOND_KEYS || (device == RP_NO_DEVICE && player > 0 &&
                                                        rp_keymap_has_second_keys(keymap));
    for (int action = 0; has_second_keys && action < bindings.action_count; action++) {
        rp_slots keys = rp_bindings_of(second, action, RP_ON_KEYS);
        rp_bindings_set(&bindings, action, RP_ON_KEYS, &keys);
    }
    rp_controls_init(&couch->players[player], &bindings, &couch->devices, device);
}

void rp_couch_rebind(rp_couch *couch)
{
    for (int player = 0; player < RP_MAX_LOCAL_SEATS; player++) {
        bind_player(couch, player,
                    player < couch->player_count ? couch->players[player].device : RP_NO_DEVICE);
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
        !rp_bindings_make(&menu, rp_menu_actions, error) ||
        !rp_bindings_make_second(&couch->second_menu, rp_menu_actions, error))
        return false;

    rp_devices *devices = &couch->devices;
    const rp_bindings *defaults = couch->keymap.defaults;
    devices->list[RP_SECOND_KEYS].connected = rp_keymap_has_second_keys(&couch->keymap);
    rp_controls_init(&couch->idle, &defaults[RP_CONTEXT_GAME], devices, RP_NO_DEVICE);
    rp_controls_init(&couch->idle_menu, &menu, devices, RP_NO_DEVICE);
    rp_controls_init(&couch->idle_shortcuts, &defaults[RP_CONTEXT_SHORTCUTS], devices,
                     RP_NO_DEVICE);
    for (int device = RP_FIRST_PAD; rp_device_is_pad(device); device++)
        bind_menu(couch, device, &menu);
    share_menu_keys(couch);
    rp_couch_rebind(couch);
    return true;
}

static void mark_seated_devices(rp_couch *couch)
{
    for (int device = 0; device < RP_MAX_DEVICES; device++) {
        bool *seated = &couch->devices.list[device].seated;
        if (*seated == (rp_couch_player_of(couch, device) != RP_NO_SEAT))
            continue;
        *seated = !*seated;
        bind_shortcuts(couch, device);
        if (device == RP_SECOND_KEYS)
            share_menu_keys(couch);
    }
}

void rp_couch_give(rp_couch *couch, int player, int device)
{
    bind_player(couch, player, device);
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

void rp_couch_drop_last(rp_couch *couch)
{
    rp_couch_give(couch, --couch->player_count, RP_NO_DEVICE);
}

int rp_couch_player_of(const rp_couch *couch, int device)
{
    for (int player = 0; player < couch->player_count; player++)
        if (couch->players[player].device == device)
            return player;
    return RP_NO_SEAT;
}

rp_hardware rp_couch_hardware(const rp_couch *couch, int device)
{
    return device == RP_NO_DEVICE ? RP_ON_KEYS
                                  : rp_family_hardware(couch->devices.list[device].family);
}

bool rp_couch_is_free(const rp_couch *couch, int device)
{
    const rp_device *list = couch->devices.list;
    return list[device].connected && !list[device].seated &&
           (device != RP_SECOND_KEYS || list[RP_KEYBOARD].seated);
}

int rp_couch_free_device(const rp_couch *couch)
{
    if (rp_device_is_pad(couch->last_used) && rp_couch_is_free(couch, couch->last_used))
        return couch->last_used;
    for (int pad = RP_FIRST_PAD; rp_device_is_pad(pad); pad++)
        if (rp_couch_is_free(couch, pad))
            return pad;
    if (rp_couch_is_free(couch, RP_KEYBOARD))
        return RP_KEYBOARD;
    return rp_couch_is_free(couch, RP_SECOND_KEYS) ? RP_SECOND_KEYS : RP_NO_DEVICE;
}

int rp_couch_spare_device(const rp_couch *couch)
{
    bool is_wanted = rp_couch_player_of(couch, RP_NO_DEVICE) != RP_NO_SEAT;
    return is_wanted ? RP_NO_DEVICE : rp_couch_free_device(couch);
}

bool rp_couch_is_unplugged(const rp_couch *couch, int player)
{
    int device = couch->players[player].device;
    return rp_device_is_pad(device) && !couch->devices.list[device].connected;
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
    if (device == RP_SECOND_KEYS) /* both players can reach the keyboard's */
        device = RP_KEYBOARD;
    return device == RP_NO_DEVICE ? &couch->idle_shortcuts : &couch->shortcuts[device];
}

bool rp_couch_any_pressed(const rp_couch *couch, rp_menu_action action)
{
    for (int device = 0; device < RP_MAX_DEVICES; device++)
        if (rp_pressed(&couch->menus[device], action))
            return true;
    return false;
}

bool rp_couch_any_shortcut(const rp_couch *couch, rp_shortcut shortcut)
{
    for (int device = 0; device < RP_MAX_DEVICES; device++)
        if (rp_pressed(&couch->shortcuts[device], shortcut))
            return true;
    return false;
}

static void update_device(rp_couch *couch, int device, double now)
{
    rp_controls_update(&couch->menus[device], now);
    rp_controls_update(&couch->shortcuts[device], now);
    int player = rp_couch_player_of(couch, device);
    if (player != RP_NO_SEAT)
        rp_controls_update(&couch->players[player], now);
}

static int presser_of(const rp_couch *couch, rp_signal signal)
{
    bool is_second = couch->devices.list[RP_SECOND_KEYS].seated &&
                     rp_bindings_use(&couch->menus[RP_SECOND_KEYS].bindings, signal.source);
    return is_second ? RP_SECOND_KEYS : signal.device;
}

/* A pad takes the pointer from the mouse once a stick is well out of its middle. */
static void follow_hand(rp_couch *couch, rp_signal signal, double now)
{
    const float taking = 12000.0f / SDL_JOYSTICK_AXIS_MAX;
    bool is_mouse = rp_source_is_mouse(signal.source);
    for (int player = 0; player < couch->player_count; player++) {
        rp_controls *controls = &couch->players[player];
        if (is_mouse ? !rp_controls_hold_mouse(controls) : controls->device != signal.device)
            continue;
        if (couch->devices.list[signal.device].values[signal.source] > taking)
            controls->hand = is_mouse ? RP_HAND_ON_MOUSE : RP_HAND_ON_DEVICE;
        if (controls->device != signal.device)
            rp_controls_update(controls, now);
    }
}

void rp_couch_hear(rp_couch *couch, rp_signal signal, double now)
{
    if (signal.device == RP_NO_DEVICE)
        return;
    if (signal.kind == RP_SIGNAL_PRESSED)
        couch->last_used = presser_of(couch, signal);
    if (couch->devices.pointer.is_free &&
        (signal.kind == RP_SIGNAL_PRESSED || signal.kind == RP_SIGNAL_CHANGED))
        follow_hand(couch, signal, now);
    update_device(couch, signal.device, now);
    if (signal.device == RP_KEYBOARD)
        update_device(couch, RP_SECOND_KEYS, now);
}

/* A press that works an occasional action is not also a shortcut's. */
static void take_back_lent_presses(rp_controls *shortcuts, const rp_controls *player)
{
    const rp_bindings *game = &player->bindings, *lenders = &shortcuts->bindings;
    for (const rp_binding *binding = game->list; binding < game->list + game->count; binding++) {
        int action = binding->action;
        if (!game->actions[action].is_occasional || player->withheld[action] ||
            !rp_pressed(player, action))
            continue;
        for (int i = 0; i < lenders->count; i++)
            if (rp_bindings_clash(binding, &lenders->list[i]))
                shortcuts->action_states[lenders->list[i].action].pressed_in_frame = false;
    }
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
    for (int player = 0; player < couch->player_count; player++) {
        int device = couch->players[player].device;
        if (device != RP_NO_DEVICE)
            take_back_lent_presses(
                &couch->shortcuts[rp_device_is_pad(device) ? device : RP_KEYBOARD],
                &couch->players[player]);
    }
}

void rp_couch_flush(rp_couch *couch)
{
    rp_pointer_spend_fingers(&couch->devices.pointer);
    for (int player = 0; player < RP_MAX_LOCAL_SEATS; player++)
        rp_controls_flush(&couch->players[player]);
    for (int device = 0; device < RP_MAX_DEVICES; device++) {
        rp_controls_flush(&couch->menus[device]);
        rp_controls_flush(&couch->shortcuts[device]);
    }
}
