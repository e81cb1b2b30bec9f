#include "shell/settings/controls_rows.h"

#include "shell/flow.h"
#include "shell/lobby/rows.h"
#include "ui/prompt_art.h"

enum { MOST_ROWS = RP_CONTEXT_COUNT * RP_MAX_ACTIONS + RP_CONTROLS_TABS };

static const float PADDING = 12, RADIUS = 8, TITLE_SHARE = 0.3f;
static const float PROMPT_HEIGHT = 24, PROMPT_GAP = 2, MARK_RADIUS = 8;
static const rp_ink LIT_ROW = 0xffffff1cu, FILLED_SLOT = 0xffffff14u;

/* A shortcut that means nothing in the game has no row, nor has an action that the second keys
 * leave to the first. */
static bool has_row(const rp_shell *shell, rp_keymap_entry entry)
{
    if (entry.player == RP_SECOND_KEYS_SEAT)
        return rp_keymap_default(&shell->couch.keymap, entry).count > 0;
    return entry.context == RP_CONTEXT_GAME || rp_shortcut_applies(shell->view, entry.action);
}

static int list_rows(const rp_shell *shell, rp_controls_row rows[MOST_ROWS])
{
    const rp_rebinding *rebinding = &shell->rebinding;
    rp_keymap_entry all = {.player = rebinding->on_second_keys ? RP_SECOND_KEYS_SEAT
                                                               : shell->sheet.tabs.chosen,
                           .hardware = rebinding->hardware};
    int count = 0;
    if (shell->views[1] && shell->showcase.running)
        rows[count++] = (rp_controls_row){RP_CONTROLS_GAME, all};
    rows[count++] = (rp_controls_row){RP_CONTROLS_DEVICE, all};
    for (rp_keymap_entry entry = all; entry.context < RP_CONTEXT_COUNT; entry.context++)
        for (entry.action = 0;
             entry.action < shell->couch.keymap.defaults[entry.context].action_count;
             entry.action++)
            if (has_row(shell, entry))
                rows[count++] = (rp_controls_row){RP_CONTROLS_ACTION, entry};
    if (!rebinding->on_second_keys && rebinding->hardware != RP_ON_JOYSTICK)
        rows[count++] = (rp_controls_row){RP_CONTROLS_LEFT_HANDED, all};
    rows[count++] = (rp_controls_row){RP_CONTROLS_RESET, all};
    return count;
}

int rp_controls_row_count(const rp_shell *shell)
{
    rp_controls_row rows[MOST_ROWS];
    return list_rows(shell, rows);
}

rp_controls_row rp_controls_row_at(const rp_shell *shell, int index)
{
    rp_controls_row rows[MOST_ROWS];
    int count = list_rows(shell, rows);
    return index < 0 ? (rp_controls_row){RP_CONTROLS_TABS, rows[0].entry}
                     : rows[rp_min_int(index, count - 1)];
}

static rp_rect slots_box(rp_rect row)
{
    float title = row.width * TITLE_SHARE;
    return (rp_rect){row.x + title, row.y, row.width - title, row.height};
}

rp_rect rp_controls_slot_box(rp_rect row, int slot)
{
    return rp_rect_column(slots_box(row), slot, RP_MAX_DEFAULT_BINDINGS);
}

static rp_label title_of(const rp_shell *shell, rp_keymap_entry entry)
{
    static const char *const shortcuts[RP_MAX_ACTIONS] = {
        [RP_SHORTCUT_NEXT] = "Next level", [RP_SHORTCUT_HELP] = "How to play",
        [RP_SHORTCUT_LOBBY] = "Main menu", [RP_SHORTCUT_PING] = "Sound ping",
        [RP_SHORTCUT_PANEL] = "Timings",   [RP_SHORTCUT_SWAP] = "Player or CPU",
    };
    if (entry.context == RP_CONTEXT_SHORTCUTS && entry.action == RP_SHORTCUT_AGAIN)
        return rp_label_of("%s%s", rp_shell_again_label(shell),
                           entry.hardware == RP_ON_KEYS ? "" : "; pause");
    if (entry.context == RP_CONTEXT_SHORTCUTS && shortcuts[entry.action])
        return rp_title_of(shortcuts[entry.action]);
    return rp_title_of(shell->couch.keymap.defaults[entry.context].actions[entry.action].id);
}

/* The player's own pad, or else the one in hand. */
static rp_device_family family_shown(const rp_shell *shell)
{
    const rp_couch *couch = &shell->couch;
    int own = couch->players[shell->sheet.tabs.chosen].device;
    int pad = rp_device_is_pad(own) ? own : couch->last_used;
    rp_hardware hardware = shell->rebinding.hardware;
    if (hardware == RP_ON_KEYS)
        return RP_FAMILY_KEYBOARD;
    if (rp_couch_hardware(couch, pad) == hardware)
        return couch->devices.list[pad].family;
    return hardware == RP_ON_PAD ? RP_FAMILY_XBOX : RP_FAMILY_STICK;
}

static float prompts_width(rp_ui *ui, const rp_prompt *prompts, int count, float height)
{
    float width = 0;
    for (int i = 0; i < count; i++)
        width += rp_prompt_width(ui, &prompts[i], height) + PROMPT_GAP;
    return width;
}

static void draw_binding(const rp_shell *shell, const rp_binding *binding, rp_rect box, rp_ink ink)
{
    static const char *const triggers[] = {
        [RP_TRIGGER_HELD] = "",    [RP_TRIGGER_TOGGLE] = " toggle", [RP_TRIGGER_HOLD] = " hold",
        [RP_TRIGGER_TAP] = " tap", [RP_TRIGGER_DOUBLE] = " twice",  [RP_TRIGGER_REPEAT] = "",
    };
    rp_ui *ui = shell->ui;
    rp_prompt prompts[RP_MAX_PROMPTS];
    int count = rp_prompts_of(binding, family_shown(shell), prompts);
    const char *word = triggers[binding->trigger];
    rp_text_style style = {.size = 14, .ink = ink};
    float word_width = rp_ui_text_width(ui, word, style);
    float room = box.width - RADIUS - word_width, height = PROMPT_HEIGHT;
    height *= rp_min(room / prompts_width(ui, prompts, count, height), 1);

    rp_vec2 at = rp_rect_centre(box);
    at.x -= (prompts_width(ui, prompts, count, height) + word_width) / 2;
    for (int i = 0; i < count; i++) {
        float width = rp_prompt_width(ui, &prompts[i], height);
        rp_prompt_draw(ui, &prompts[i], (rp_rect){at.x, at.y - height / 2, width, height});
        at.x += width + PROMPT_GAP;
    }
    rp_ui_text(ui, at, word, style);
}

static void draw_warning_mark(rp_ui *ui, rp_vec2 at)
{
    rp_ui_disc(ui, at, MARK_RADIUS, RP_INK_BAD);
    rp_ui_text(ui, at, "!",
               (rp_text_style){.size = 14, .ink = RP_INK_DARK, .align = RP_ALIGN_CENTRE});
}

static bool is_unbound(const rp_keymap *keymap, rp_keymap_entry entry)
{
    return rp_keymap_get(keymap, entry).count == 0 && rp_keymap_default(keymap, entry).count > 0;
}

static void draw_slot(const rp_shell *shell, rp_keymap_entry entry, int slot, rp_rect box, bool lit)
{
    const rp_keymap *keymap = &shell->couch.keymap;
    rp_slots slots = rp_keymap_get(keymap, entry);
    rp_keymap_entry other;
    bool filled = slot < slots.count, listening = lit && shell->rebinding.listening_until > 0;
    bool clashes = filled && rp_keymap_find_clash(keymap, entry, &slots.list[slot], &other);
    rp_ink ink = lit ? RP_INK_DARK : RP_INK_QUIET;
    box = rp_rect_inset(box, 2, 2);
    if (lit || filled)
        rp_ui_box(shell->ui, box, RADIUS,
                  lit       ? RP_INK_GOLD
                  : clashes ? rp_ink_faded(RP_INK_BAD, 0.45f)
                            : FILLED_SLOT);
    if (filled && !listening)
        draw_binding(shell, &slots.list[slot], box, ink);
    else
        rp_ui_text(shell->ui, rp_rect_centre(box),
                   listening ? "Press…"
                   : lit     ? "+"
                             : "–",
                   (rp_text_style){.size = 16, .ink = ink, .align = RP_ALIGN_CENTRE});
    if (clashes && !listening)
        draw_warning_mark(shell->ui, (rp_vec2){box.x + 2, box.y + MARK_RADIUS - 2});
}

static void draw_row(const rp_shell *shell, int index)
{
    rp_ui *ui = shell->ui;
    rp_controls_row row = rp_controls_row_at(shell, index);
    rp_rect box = rp_sheet_row(&shell->sheet, index);
    bool lit = index == shell->sheet.cursor, is_action = row.kind == RP_CONTROLS_ACTION;
    rp_vec2 at = {box.x + PADDING, rp_rect_centre(box).y};
    rp_text_style style = {.size = 18, .ink = lit && !is_action ? RP_INK_DARK : RP_INK_TEXT};
    if (lit)
        rp_ui_box(ui, box, RADIUS, is_action ? LIT_ROW : RP_INK_GOLD);
    if (is_action) {
        style.width = box.width * TITLE_SHARE - 1.5f * PADDING;
        style.ink = is_unbound(&shell->couch.keymap, row.entry) ? RP_INK_WARNING : style.ink;
        rp_ui_text(ui, at, title_of(shell, row.entry).text, style);
        for (int slot = 0; slot < RP_MAX_DEFAULT_BINDINGS; slot++)
            draw_slot(shell, row.entry, slot, rp_controls_slot_box(box, slot),
                      lit && slot == shell->rebinding.slot);
    } else if (row.kind == RP_CONTROLS_GAME) {
        rp_ui_text(ui, at, "Game", style);
        rp_sheet_draw_choice(ui, slots_box(box), shell->view->game->title, true, true, style.ink);
    } else if (row.kind == RP_CONTROLS_DEVICE) {
        static const char *const TITLES[RP_HARDWARE_COUNT] = {"Keyboard and mouse", "Pad",
                                                              "Flight stick or wheel"};
        const char *title =
            shell->rebinding.on_second_keys ? "Second keys" : TITLES[row.entry.hardware];
        rp_ui_text(ui, at, "Device", style);
        rp_sheet_draw_choice(ui, slots_box(box), title, true, true, style.ink);
    } else {
        rp_ui_text(ui, at,
                   row.kind == RP_CONTROLS_RESET ? "Reset to defaults"
                                                 : "Use the left-handed layout",
                   style);
    }
}

static rp_label listening_help(const rp_shell *shell, rp_keymap_entry entry)
{
    static const char *const directions[RP_TILT_COUNT] = {"up", "left", "down", "right"};
    const rp_capture *capture = &shell->rebinding.capture;
    static const char *const CANCELS[RP_HARDWARE_COUNT] = {"Esc", "Select", "Button 9"};
    const char *thing = entry.hardware == RP_ON_KEYS ? "key" : "button",
               *cancel = CANCELS[entry.hardware];
    int seconds = (int)ceil(shell->rebinding.listening_until - shell->now);
    if (!capture->wants_stick)
        return rp_label_of("Press the %s for \"%s\". %s cancels (%d).", thing,
                           title_of(shell, entry).text, cancel, seconds);
    int heard = capture->binding.source_count;
    const char *instead = heard > 0                      ? ""
                          : entry.hardware != RP_ON_KEYS ? ", or move a stick"
                          : capture->takes_mouse         ? ", or click for the mouse"
                                                         : "";
    return rp_label_of("Press the %s for %s%s. %s cancels (%d).", thing, directions[heard], instead,
                       cancel, seconds);
}

/* Empty if the row has no fault. That of the slot under the cursor comes first. */
static rp_label fault_of(const rp_shell *shell, rp_keymap_entry entry)
{
    const rp_keymap *keymap = &shell->couch.keymap;
    rp_slots slots = rp_keymap_get(keymap, entry);
    for (int i = 0; i < slots.count; i++) {
        rp_keymap_entry other;
        const rp_binding *binding = &slots.list[(shell->rebinding.slot + i) % slots.count];
        if (rp_keymap_find_clash(keymap, entry, binding, &other))
            return rp_label_of(
                "\"%s\" clashes with %s\"%s\": one press works both.", title_of(shell, entry).text,
                other.player == entry.player ? "" : "player 1's ", title_of(shell, other).text);
    }
    return is_unbound(keymap, entry)
               ? rp_label_of("Nothing works \"%s\" now.", title_of(shell, entry).text)
               : (rp_label){""};
}

static const char *help_of(const rp_shell *shell, rp_controls_row row)
{
    switch (row.kind) {
    case RP_CONTROLS_GAME:
    case RP_CONTROLS_TABS: return "Each player has their own controls, in each game.";
    case RP_CONTROLS_DEVICE:
        return shell->rebinding.on_second_keys
                   ? "For whoever shares the keyboard with another player."
                   : "Each player has a set for each kind of device.";
    case RP_CONTROLS_RESET: return "For this player, on this kind of device.";
    case RP_CONTROLS_LEFT_HANDED:
        return row.entry.hardware == RP_ON_PAD ? "The defaults, with the sticks swapped."
                                               : "The defaults, on the other side of the keyboard.";
    case RP_CONTROLS_ACTION: break;
    }
    return shell->rebinding.slot < rp_keymap_fixed_slots(row.entry)
               ? "This one always pauses, so that the menus are never out of reach."
               : "Hold one input and press another to need both.";
}

void rp_controls_draw(const rp_shell *shell)
{
    const rp_sheet *sheet = &shell->sheet;
    rp_controls_row row = rp_controls_row_at(shell, sheet->cursor);
    bool listening = shell->rebinding.listening_until > 0;
    rp_label urgent = listening                        ? listening_help(shell, row.entry)
                      : row.kind == RP_CONTROLS_ACTION ? fault_of(shell, row.entry)
                                                       : (rp_label){""};
    rp_ink ink = listening ? RP_INK_GOLD : urgent.text[0] ? RP_INK_WARNING : RP_INK_QUIET;
    rp_sheet_draw(sheet, &shell->couch, shell->ui,
                  urgent.text[0] ? urgent.text : help_of(shell, row), ink);
    for (int i = sheet->first_shown; i < rp_sheet_rows_end(sheet); i++)
        draw_row(shell, i);
}
