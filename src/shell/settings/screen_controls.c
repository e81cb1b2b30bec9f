/* The Controls screen: each seat's bindings in the game in hand. The menus' own never change. */
#include "shell/flow.h"
#include "shell/match/hud.h"
#include "shell/settings/controls_rows.h"
#include "shell/sounds/sounds.h"

static const double LISTENING_SECONDS = 6; /* a pointer alone has no other way out */

static void enter(rp_shell *shell)
{
    static const char *const titles[RP_MAX_LOCAL_SEATS] = {"Player 1", "Player 2", "Player 3",
                                                           "Player 4"};
    const rp_couch *couch = &shell->couch;
    int device = couch->devices.pointer.clicked ? RP_KEYBOARD : couch->last_used;
    int opener = device == RP_NO_DEVICE ? RP_NO_SEAT : rp_couch_player_of(couch, device);
    shell->rebinding = (rp_rebinding){.hardware = rp_couch_hardware(couch, device),
                                      .on_second_keys = device == RP_SECOND_KEYS &&
                                                        couch->devices.list[device].connected};
    shell->sheet = (rp_sheet){
        .title = "Controls",
        .tabs = {.count = rp_shell_local_seats(shell),
                 .chosen = opener >= 0 && opener < rp_shell_local_seats(shell) ? opener : 0}};
    shell->sheet.row_count = rp_controls_row_count(shell);
    for (int player = 0; player < shell->sheet.tabs.count; player++)
        shell->sheet.tabs.titles[player] =
            player < couch->player_count && couch->players[player].device != RP_NO_DEVICE
                ? shell->choices.picks.players[player].name
                : titles[player];
}

static rp_controls_row row_in_hand(const rp_shell *shell)
{
    return rp_controls_row_at(shell, shell->sheet.cursor);
}

static bool is_open_slot(const rp_shell *shell, rp_controls_row row)
{
    return row.kind == RP_CONTROLS_ACTION &&
           shell->rebinding.slot >= rp_keymap_fixed_slots(row.entry);
}

static bool is_filled_slot(const rp_shell *shell, rp_controls_row row)
{
    return is_open_slot(shell, row) &&
           shell->rebinding.slot < rp_keymap_get(&shell->couch.keymap, row.entry).count;
}

/* Whether it is a game's button that can be held, or else switched on and off. */
static bool may_toggle(const rp_shell *shell, rp_controls_row row)
{
    if (!is_filled_slot(shell, row) || row.entry.context != RP_CONTEXT_GAME)
        return false;
    rp_binding binding = rp_keymap_get(&shell->couch.keymap, row.entry).list[shell->rebinding.slot];
    return !rp_binding_is_stick(&binding) &&
           (binding.trigger == RP_TRIGGER_HELD || binding.trigger == RP_TRIGGER_TOGGLE);
}

static void place(rp_shell *shell)
{
    rp_sheet *sheet = &shell->sheet;
    sheet->row_count = rp_controls_row_count(shell);
    sheet->cursor = rp_min_int(sheet->cursor, sheet->row_count - 1);
    rp_sheet_place(sheet, shell->area, sheet->row_count);
    rp_controls_row row = row_in_hand(shell);
    sheet->footer.count = 0;
    if (shell->rebinding.listening_until > 0)
        return;
    if (may_toggle(shell, row))
        rp_footer_add(&sheet->footer, RP_MENU_EDIT, "Toggle");
    if (is_filled_slot(shell, row))
        rp_footer_add(&sheet->footer, RP_MENU_CLEAR, "Clear");
    if (row.kind == RP_CONTROLS_ACTION ? is_open_slot(shell, row) : row.kind != RP_CONTROLS_TABS)
        rp_footer_add(&sheet->footer, RP_MENU_ACCEPT,
                      row.kind <= RP_CONTROLS_ACTION ? "Change" : "Choose");
    rp_footer_add(&sheet->footer, RP_MENU_BACK, "Back");
}

static void put_into_effect(rp_couch *couch)
{
    couch->keymap_unsaved = true;
    rp_couch_rebind(couch);
}

/* A NULL binding empties the slot, and those after it move up. */
static void fill_slot(rp_shell *shell, const rp_binding *binding)
{
    rp_keymap_entry entry = row_in_hand(shell).entry;
    rp_slots before = rp_keymap_get(&shell->couch.keymap, entry), after = {0};
    int slot = rp_min_int(shell->rebinding.slot, before.count);
    for (int i = 0; i < rp_max_int(before.count, slot + 1); i++)
        if (i != slot || binding)
            after.list[after.count++] = i == slot ? *binding : before.list[i];
    rp_keymap_set(&shell->couch.keymap, entry, &after);
    shell->rebinding.slot = slot;
    put_into_effect(&shell->couch);
    rp_sounds_tone(shell, binding ? RP_TONE_TOGGLE_ON : RP_TONE_TOGGLE_OFF);
}

/* The new binding is held, tapped or toggled as the one that it replaces was. */
static rp_trigger trigger_for(const rp_shell *shell, rp_controls_row row)
{
    const rp_keymap *keymap = &shell->couch.keymap;
    if (is_filled_slot(shell, row))
        return rp_keymap_get(keymap, row.entry).list[shell->rebinding.slot].trigger;
    return rp_keymap_default(keymap, row.entry).list[0].trigger;
}

static void start_listening(rp_shell *shell, rp_controls_row row)
{
    rp_couch *couch = &shell->couch;
    bool is_in_hand = row.entry.hardware != RP_ON_KEYS && !couch->devices.pointer.clicked &&
                      rp_couch_hardware(couch, couch->last_used) == row.entry.hardware;
    shell->rebinding.capture = (rp_capture){
        .binding = {.action = row.entry.action,
                    .hardware = row.entry.hardware,
                    .trigger = trigger_for(shell, row)},
        .device = is_in_hand ? couch->last_used : RP_NO_DEVICE,
        .wants_stick = rp_keymap_is_stick(&couch->keymap, row.entry),
        .takes_mouse = rp_keymap_takes_mouse(&couch->keymap, row.entry),
    };
    shell->rebinding.listening_until = shell->now + LISTENING_SECONDS;
    rp_devices_capture_mouse(&couch->devices, row.entry.hardware == RP_ON_KEYS);
}

static void stop_listening(rp_shell *shell)
{
    shell->rebinding.listening_until = 0;
    rp_devices_capture_mouse(&shell->couch.devices, false);
}

static bool hear(rp_shell *shell, rp_signal signal)
{
    rp_rebinding *rebinding = &shell->rebinding;
    if (rebinding->listening_until == 0)
        return false;
    rp_capture_news news = rp_capture_hear(&rebinding->capture, &shell->couch.devices, signal);
    if (news == RP_CAPTURE_PROGRESS)
        rebinding->listening_until = shell->now + LISTENING_SECONDS;
    if (news == RP_CAPTURE_DONE)
        fill_slot(shell, &rebinding->capture.binding);
    if (news == RP_CAPTURE_DONE || news == RP_CAPTURE_CANCELLED ||
        signal.kind == RP_SIGNAL_FOCUS_LOST)
        stop_listening(shell);
    rp_couch_flush(&shell->couch); /* the press is not also for a menu */
    return signal.kind == RP_SIGNAL_PRESSED || signal.kind == RP_SIGNAL_CHANGED;
}

/* True if the pointer clicked the row in hand, or on an action's row one of its slots. */
static bool follow_pointer(rp_shell *shell, rp_controls_row row)
{
    const rp_pointer *pointer = &shell->couch.devices.pointer;
    rp_rect box = rp_sheet_row(&shell->sheet, shell->sheet.cursor);
    if (row.kind != RP_CONTROLS_ACTION)
        return pointer->clicked && rp_pointer_is_over(pointer, shell->area, box);
    for (int slot = 0; (pointer->moved || pointer->clicked) && slot < RP_MAX_DEFAULT_BINDINGS;
         slot++) {
        if (rp_pointer_is_over(pointer, shell->area, rp_controls_slot_box(box, slot))) {
            shell->rebinding.slot = slot;
            return pointer->clicked;
        }
    }
    return false;
}

static void work_action(rp_shell *shell, rp_controls_row row, bool chosen)
{
    const rp_sheet *sheet = &shell->sheet;
    const rp_couch *couch = &shell->couch;
    int *slot = &shell->rebinding.slot;
    *slot = rp_clamp_int(*slot + rp_sheet_sideways(sheet, couch), 0, RP_MAX_DEFAULT_BINDINGS - 1);
    if (chosen && is_open_slot(shell, row)) {
        start_listening(shell, row);
    } else if (rp_sheet_pressed(sheet, couch, RP_MENU_CLEAR) && is_filled_slot(shell, row)) {
        fill_slot(shell, NULL);
    } else if (rp_sheet_pressed(sheet, couch, RP_MENU_EDIT) && may_toggle(shell, row)) {
        rp_binding binding = rp_keymap_get(&couch->keymap, row.entry).list[*slot];
        binding.trigger = binding.trigger == RP_TRIGGER_HELD ? RP_TRIGGER_TOGGLE : RP_TRIGGER_HELD;
        fill_slot(shell, &binding);
    }
}

static void reset(rp_shell *shell, rp_controls_row row)
{
    bool left_handed = row.kind == RP_CONTROLS_LEFT_HANDED;
    rp_keymap_reset(&shell->couch.keymap, row.entry.player, row.entry.hardware, left_handed);
    put_into_effect(&shell->couch);
    const char *owner = shell->rebinding.on_second_keys
                            ? "The second player"
                            : shell->sheet.tabs.titles[row.entry.player];
    rp_toast_show(&shell->toasts,
                  rp_label_of("%s has the %s %s", owner, left_handed ? "left-handed" : "default",
                              row.entry.hardware == RP_ON_KEYS ? "keys" : "buttons")
                      .text,
                  NULL);
}

/* The keyboard, a pad, a joystick if one is plugged in, and the second keys if the game has any. */
static void step_device(rp_shell *shell, int step)
{
    enum { SECOND_KEYS = RP_HARDWARE_COUNT, CHOICES };
    rp_rebinding *rebinding = &shell->rebinding;
    const bool offered[CHOICES] = {true, true, rp_joysticks_any(&shell->couch.devices.joysticks),
                                   rp_keymap_has_second_keys(&shell->couch.keymap)};
    int choice = rebinding->hardware;
    choice = rebinding->on_second_keys ? SECOND_KEYS : choice;
    do
        choice = (choice + step + CHOICES) % CHOICES;
    while (step != 0 && !offered[choice]);
    rebinding->on_second_keys = choice == SECOND_KEYS;
    rebinding->hardware = choice == SECOND_KEYS ? RP_ON_KEYS : choice;
}

/* A player's tab opens on the keys that they have. */
static void follow_tab(rp_shell *shell)
{
    rp_rebinding *rebinding = &shell->rebinding;
    rebinding->on_second_keys =
        rebinding->hardware == RP_ON_KEYS && shell->couch.devices.list[RP_SECOND_KEYS].connected &&
        shell->couch.players[shell->sheet.tabs.chosen].device == RP_SECOND_KEYS;
}

static void step_game(rp_shell *shell, int step)
{
    int count = 0, index = 0;
    do
        index = shell->views[count] == shell->view ? count : index;
    while (shell->views[++count] && shell->views[count] != &rp_cup_view); /* it has no controls */
    if (step == 0 || !rp_shell_turn_to(shell, shell->views[(index + step + count) % count]->game))
        return;
    rp_showcase_open(shell);
    enter(shell);
}

static void update(rp_shell *shell, float seconds)
{
    (void)seconds;
    rp_sheet *sheet = &shell->sheet;
    const rp_couch *couch = &shell->couch;
    place(shell);
    if (shell->rebinding.listening_until > 0) {
        if (shell->now >= shell->rebinding.listening_until)
            stop_listening(shell);
        return;
    }
    if (rp_sheet_pressed(sheet, couch, RP_MENU_BACK)) {
        rp_shell_go_back(shell);
        return;
    }
    int tab = sheet->tabs.chosen;
    bool is_handled = rp_sheet_update(sheet, couch);
    if (sheet->tabs.chosen != tab)
        follow_tab(shell);
    if (is_handled || sheet->cursor == RP_ON_TABS)
        return;
    rp_controls_row row = row_in_hand(shell);
    bool chosen = follow_pointer(shell, row) || rp_sheet_pressed(sheet, couch, RP_MENU_ACCEPT);
    int step = chosen ? 1 : rp_sheet_sideways(sheet, couch);
    if (row.kind == RP_CONTROLS_ACTION)
        work_action(shell, row, chosen);
    else if (row.kind == RP_CONTROLS_DEVICE)
        step_device(shell, step);
    else if (row.kind == RP_CONTROLS_GAME)
        step_game(shell, step);
    else if (chosen)
        reset(shell, row);
}

static void draw(rp_shell *shell)
{
    shell->sheet.has_toast = shell->toasts.count > 0;
    place(shell);
    rp_hud_draw_dividers(shell);
    rp_controls_draw(shell);
}

static rp_rect toast_room(const rp_shell *shell)
{
    return rp_sheet_toast_room(&shell->sheet);
}

const rp_screen rp_controls_screen = {.name = "controls",
                                      .freezes = true,
                                      .enter = enter,
                                      .update = update,
                                      .draw = draw,
                                      .toast_room = toast_room,
                                      .hear = hear,
                                      .room = {RP_SHEET_LEAST_WIDTH, RP_SHEET_LEAST_HEIGHT}};
