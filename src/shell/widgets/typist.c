#include "shell/widgets/typist.h"

#include "ui/unicode.h"

/* What the keyboard has for the footer's prompts. It works them as editing keys. */
static const rp_action KEYBOARD_PROMPTS[RP_MAX_ACTIONS] = {
    {"clear", .keyboard = {"Left Shift"}, .pad = {NULL}},
    {"edit", .keyboard = {"Space"}, .pad = {NULL}},
    {"back", .keyboard = {"Backspace"}, .pad = {NULL}},
    {"select", .keyboard = {"Escape"}, .pad = {NULL}},
    {"start", .keyboard = {"Return"}, .pad = {NULL}},
};

static bool has_use_for(const rp_text_field *field, const rp_key_page *page)
{
    for (int key = 0; key < RP_KEY_COUNT; key++)
        if (rp_text_field_allows(field, rp_key_page_character(page, key, false)))
            return true;
    return false;
}

void rp_typist_open(rp_typist *typist, rp_couch *couch)
{
    typist->selected = typist->field.text[0] != '\0';
    typist->shifted = !typist->field.allowed;
    for (int i = 0; i < RP_KEY_PAGE_COUNT; i++) {
        if (i == 0 || has_use_for(&typist->field, &rp_key_pages[i])) {
            typist->pages[typist->tabs.count] = &rp_key_pages[i];
            typist->tabs.titles[typist->tabs.count++] = rp_key_pages[i].title;
        }
    }
    rp_footer_add(&typist->footer, RP_MENU_CLEAR, "Capital");
    if (rp_text_field_allows(&typist->field, ' '))
        rp_footer_add(&typist->footer, RP_MENU_EDIT, "Space");
    rp_footer_add(&typist->footer, RP_MENU_BACK, "Erase");
    rp_footer_add(&typist->footer, RP_MENU_SELECT, "Cancel");
    rp_footer_add(&typist->footer, RP_MENU_START, "Done");

    rp_bindings keys;
    rp_bindings_make(&keys, KEYBOARD_PROMPTS, NULL);
    rp_controls_init(&typist->keyboard_prompts, &keys, &couch->devices, RP_KEYBOARD);
    rp_devices_set_typing(&couch->devices, true);
}

static void drop_selection(rp_typist *typist)
{
    if (typist->selected)
        typist->field.text[0] = '\0';
    typist->selected = false;
    typist->notice = (rp_label){""};
}

static void type(rp_typist *typist, const char *text)
{
    if (!text[0])
        return;
    drop_selection(typist);
    rp_typed_outcome result = rp_text_field_type(&typist->field, text);
    if (result != RP_TYPED)
        typist->notice = rp_label_of(result == RP_TYPING_FULL ? "There is no room for more."
                                                              : "Some of that cannot go here.");
}

static void erase(rp_typist *typist)
{
    drop_selection(typist);
    rp_text_field_erase(&typist->field);
}

static void press_editing_key(rp_typist *typist, int key)
{
    switch (key) {
    case SDL_SCANCODE_BACKSPACE: erase(typist); break;
    case SDL_SCANCODE_DELETE: drop_selection(typist); break;
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_END: typist->selected = false; break;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER: typist->keyboard_news = RP_TYPING_DONE; break;
    case SDL_SCANCODE_ESCAPE: typist->keyboard_news = RP_TYPING_CANCELLED; break;
    default: break;
    }
}

bool rp_typist_hear(rp_typist *typist, rp_couch *couch, rp_signal signal)
{
    if (signal.kind == RP_SIGNAL_TYPED)
        type(typist, couch->devices.typed);
    else if (signal.kind == RP_SIGNAL_EDITING_KEY)
        press_editing_key(typist, signal.source);
    else
        return false;
    return true;
}

static bool listens_to(const rp_typist *typist, const rp_couch *couch, int device)
{
    return rp_device_is_pad(device) &&
           (device == typist->device || typist->device == RP_NO_DEVICE ||
            !couch->devices.list[typist->device].connected);
}

static bool pressed(const rp_typist *typist, const rp_couch *couch, rp_menu_action action)
{
    for (int device = 0; device < RP_MAX_DEVICES; device++)
        if (listens_to(typist, couch, device) && rp_pressed(&couch->menus[device], action))
            return true;
    return rp_footer_clicked(&typist->footer, action, &couch->devices.pointer, typist->screen);
}

uint32_t rp_typist_character(const rp_typist *typist, int key)
{
    uint32_t character =
        rp_key_page_character(typist->pages[typist->tabs.chosen], key, typist->shifted);
    return rp_text_field_allows(&typist->field, character) ? character : 0;
}

/* To the next key that types something, round the edges. */
static void move_cursor(rp_typist *typist, int right, int down)
{
    int column = typist->key % RP_KEY_COLUMNS, row = typist->key / RP_KEY_COLUMNS;
    for (int tries = 0; tries < RP_KEY_COLUMNS; tries++) {
        column = (column + right + RP_KEY_COLUMNS) % RP_KEY_COLUMNS;
        row = (row + down + RP_KEY_ROWS) % RP_KEY_ROWS;
        if (rp_typist_character(typist, row * RP_KEY_COLUMNS + column)) {
            typist->key = row * RP_KEY_COLUMNS + column;
            return;
        }
    }
}

static void type_key(rp_typist *typist)
{
    type(typist, rp_letter_of(rp_typist_character(typist, typist->key)).text);
    /* A capital is for one letter, but a second alphabet stays. */
    typist->shifted &= typist->pages[typist->tabs.chosen]->shifted != NULL;
}

static void follow_pointer(rp_typist *typist, const rp_pointer *pointer)
{
    for (int key = 0; (pointer->moved || pointer->clicked) && key < RP_KEY_COUNT; key++) {
        if (rp_typist_character(typist, key) &&
            rp_pointer_is_over(pointer, typist->screen, rp_typist_key_box(typist, key))) {
            typist->key = key;
            if (pointer->clicked)
                type_key(typist);
        }
    }
    if (pointer->clicked && rp_pointer_is_over(pointer, typist->screen, typist->field_box))
        typist->selected = false;
}

static int pressed_between(const rp_typist *typist, const rp_couch *couch, rp_menu_action less,
                           rp_menu_action more)
{
    return pressed(typist, couch, more) - pressed(typist, couch, less);
}

static void work_keys(rp_typist *typist, const rp_couch *couch)
{
    int turn = pressed_between(typist, couch, RP_MENU_PREVIOUS_TAB, RP_MENU_NEXT_TAB);
    if (rp_tabs_update(&typist->tabs, turn, &couch->devices.pointer, typist->screen)) {
        typist->shifted &= typist->pages[typist->tabs.chosen]->shifted == NULL;
        typist->key = rp_typist_character(typist, typist->key) ? typist->key : 0;
    }
    move_cursor(typist, pressed_between(typist, couch, RP_MENU_LEFT, RP_MENU_RIGHT),
                pressed_between(typist, couch, RP_MENU_UP, RP_MENU_DOWN));
    follow_pointer(typist, &couch->devices.pointer);
    typist->shifted ^= pressed(typist, couch, RP_MENU_CLEAR);
    if (pressed(typist, couch, RP_MENU_ACCEPT))
        type_key(typist);
    if (pressed(typist, couch, RP_MENU_EDIT))
        type(typist, " ");
}

rp_typist_news rp_typist_update(rp_typist *typist, const rp_couch *couch, rp_rect screen)
{
    rp_typist_place(typist, screen);
    work_keys(typist, couch);
    rp_typist_news news = typist->keyboard_news;
    typist->keyboard_news = RP_STILL_TYPING;
    if (pressed(typist, couch, RP_MENU_SELECT))
        news = RP_TYPING_CANCELLED;
    else if (pressed(typist, couch, RP_MENU_START))
        news = RP_TYPING_DONE;
    else if (pressed(typist, couch, RP_MENU_BACK))
        erase(typist);
    if (news == RP_TYPING_DONE)
        rp_text_field_trim(&typist->field);
    return news;
}
