/* The Settings screen. A change takes effect at once, on the scene behind it too. */
#include "shell/flow.h"
#include "shell/match/hud.h"
#include "shell/settings/rows.h"
#include "shell/sounds/sounds.h"
#include "ui/canvas.h"
#include "ui/prompt_art.h"

static const float PADDING = 12, RADIUS = 8, NUMBER_ROOM = 72; /* points */
static const float VALUE_SHARE = 0.5f, IDLE_OPACITY = 0.45f;

static const rp_settings_page *page_of(const rp_shell *shell)
{
    return &rp_settings_pages[shell->sheet.tabs.chosen];
}

static const char *obstacle_of(const rp_shell *shell, const rp_setting_row *row)
{
    return row->obstacle ? row->obstacle(shell) : NULL;
}

/* NULL unless the cursor is on a row that can be changed. */
static const rp_setting_row *live_row(const rp_shell *shell)
{
    if (shell->sheet.cursor == RP_ON_TABS)
        return NULL;
    const rp_setting_row *row = &page_of(shell)->rows[shell->sheet.cursor];
    return obstacle_of(shell, row) ? NULL : row;
}

static void place(rp_shell *shell)
{
    rp_sheet *sheet = &shell->sheet;
    int most_rows = 0;
    for (int page = 0; page < RP_SETTINGS_PAGE_COUNT; page++)
        most_rows = rp_max_int(most_rows, rp_settings_pages[page].count);
    sheet->row_count = page_of(shell)->count;
    rp_sheet_place(sheet, shell->area, most_rows);
    sheet->footer.count = 0;
    const rp_setting_row *row = live_row(shell);
    if (row && row->kind == RP_SETTING_DOOR)
        rp_footer_add(&sheet->footer, RP_MENU_ACCEPT, "Begin");
    else if (row)
        rp_footer_add(&sheet->footer, RP_MENU_CLEAR, "Default");
    rp_footer_add(&sheet->footer, RP_MENU_BACK, "Back");
}

static void enter(rp_shell *shell)
{
    shell->sheet = (rp_sheet){.title = "Settings", .tabs.count = RP_SETTINGS_PAGE_COUNT};
    for (int page = 0; page < RP_SETTINGS_PAGE_COUNT; page++)
        shell->sheet.tabs.titles[page] = rp_settings_pages[page].title;
}

static rp_rect value_box(rp_rect row)
{
    float width = row.width * VALUE_SHARE;
    return (rp_rect){row.x + row.width - width - PADDING / 2, row.y, width, row.height};
}

static rp_rect slider_box(rp_rect row)
{
    rp_rect box = value_box(row);
    return (rp_rect){box.x + PADDING, box.y, box.width - PADDING - NUMBER_ROOM, box.height};
}

/* "Accept" goes on from the last value to the first. */
static double cycle(const rp_setting_row *row, double value)
{
    double next = rp_setting_next(row, value, 1);
    return next != value ? next : rp_setting_next(row, -1, 1);
}

static double follow_pointer(const rp_shell *shell, const rp_setting_row *row, double value)
{
    const rp_pointer *pointer = &shell->couch.devices.pointer;
    rp_rect box = rp_sheet_row(&shell->sheet, shell->sheet.cursor), track = slider_box(box);
    float x = pointer->at.x * shell->area.width;
    if (row->kind == RP_SETTING_SLIDER) {
        rp_pointer grip = {.at = pointer->pressed_at};
        if (!(pointer->clicked || (pointer->held && pointer->moved)) ||
            !rp_pointer_is_over(&grip, shell->area, rp_rect_inset(track, -PADDING, 0)))
            return value;
        double along = rp_clamp((x - track.x) / track.width, 0, 1) * (row->most - row->least);
        return fmin(row->least + round(along / row->step) * row->step, row->most);
    }
    if (!pointer->clicked || !rp_pointer_is_over(pointer, shell->area, box))
        return value;
    if (row->kind == RP_SETTING_SWITCH)
        return cycle(row, value);
    if (!rp_pointer_is_over(pointer, shell->area, value_box(box)))
        return value;
    return rp_setting_next(row, value, x < rp_rect_centre(value_box(box)).x ? -1 : 1);
}

static double wanted_value(const rp_shell *shell, const rp_setting_row *row, double value)
{
    const rp_sheet *sheet = &shell->sheet;
    int step = rp_sheet_sideways(sheet, &shell->couch);
    if (rp_sheet_pressed(sheet, &shell->couch, RP_MENU_CLEAR)) {
        rp_settings usual;
        rp_schema_reset(&rp_settings_schema, &usual);
        return rp_setting_get(row, &usual);
    }
    if (rp_sheet_pressed(sheet, &shell->couch, RP_MENU_ACCEPT) && row->kind != RP_SETTING_SLIDER)
        return cycle(row, value);
    return step ? rp_setting_next(row, value, step) : follow_pointer(shell, row, value);
}

static void update(rp_shell *shell, float seconds)
{
    (void)seconds;
    rp_sheet *sheet = &shell->sheet;
    place(shell);
    if (rp_sheet_pressed(sheet, &shell->couch, RP_MENU_BACK)) {
        rp_shell_go_back(shell);
        return;
    }
    if (rp_sheet_update(sheet, &shell->couch)) {
        sheet->cursor = rp_min_int(sheet->cursor, 0);
        return;
    }
    const rp_setting_row *row = live_row(shell);
    if (!row)
        return;
    if (row->kind == RP_SETTING_DOOR) {
        const rp_pointer *pointer = &shell->couch.devices.pointer;
        if (rp_sheet_pressed(sheet, &shell->couch, RP_MENU_ACCEPT) ||
            (pointer->clicked &&
             rp_pointer_is_over(pointer, shell->area, rp_sheet_row(sheet, sheet->cursor))))
            row->open(shell);
        return;
    }
    double value = rp_setting_get(row, &shell->settings), wanted = wanted_value(shell, row, value);
    if (wanted != value) {
        rp_setting_set(row, &shell->settings, wanted);
        rp_settings_changed(shell);
        rp_tone thrown = wanted != 0 ? RP_TONE_TOGGLE_ON : RP_TONE_TOGGLE_OFF;
        rp_sounds_tone(shell, row->kind == RP_SETTING_SWITCH ? thrown : RP_TONE_TICK);
    }
}

static void draw_switch(rp_ui *ui, rp_rect row, bool on, bool lit)
{
    const float width = 44, height = 22;
    rp_vec2 centre = rp_rect_centre(value_box(row));
    rp_rect slot = {centre.x - width, centre.y - height / 2, width, height};
    rp_ui_box(ui, slot, height / 2, lit ? RP_INK_DARK : on ? RP_INK_GOOD : RP_INK_TRACK);
    rp_ui_disc(ui, (rp_vec2){on ? slot.x + width - height / 2 : slot.x + height / 2, centre.y},
               height / 2 - 3,
               !on   ? RP_INK_QUIET
               : lit ? RP_INK_GOOD
                     : RP_INK_DARK);
}

static void draw_slider(rp_ui *ui, rp_rect row, float share, rp_ink ink)
{
    const float thickness = 6, knob = 8;
    rp_rect track = rp_rect_inset(slider_box(row), 0, (row.height - thickness) / 2);
    rp_ui_box(ui, track, thickness / 2, rp_ink_faded(ink, 0.25f));
    track.width *= rp_clamp(share, 0, 1);
    rp_ui_box(ui, track, thickness / 2, ink);
    rp_ui_disc(ui, (rp_vec2){track.x + track.width, rp_rect_centre(track).y}, knob, ink);
}

static void draw_row(const rp_shell *shell, const rp_setting_row *row, rp_rect box, bool lit)
{
    rp_ui *ui = shell->ui;
    bool idle = obstacle_of(shell, row) != NULL;
    if (lit)
        rp_ui_box(ui, box, RADIUS, idle ? RP_INK_TRACK : RP_INK_GOLD);
    lit &= !idle;
    ui->opacity = idle ? IDLE_OPACITY : 1;

    double value = row->kind == RP_SETTING_DOOR ? 0 : rp_setting_get(row, &shell->settings);
    rp_label text = rp_setting_text(row, value);
    rp_rect right = value_box(box);
    rp_vec2 centre = rp_rect_centre(right);
    rp_text_style style = {
        .size = 18, .ink = lit ? RP_INK_DARK : RP_INK_TEXT, .width = right.x - box.x - 2 * PADDING};
    rp_ui_text(ui, (rp_vec2){box.x + PADDING, centre.y}, row->title, style);
    switch (row->kind) {
    case RP_SETTING_DOOR:
        rp_ui_arrow(ui, (rp_vec2){right.x + right.width - PADDING, centre.y}, PADDING / 2,
                    RP_TILT_RIGHT, style.ink);
        break;
    case RP_SETTING_SWITCH:
        draw_switch(ui, box, value != 0, lit);
        rp_ui_text(ui, (rp_vec2){centre.x + PADDING, centre.y}, text.text, style);
        break;
    case RP_SETTING_CHOICE:
        rp_sheet_draw_choice(ui, right, text.text, rp_setting_next(row, value, -1) != value,
                             rp_setting_next(row, value, 1) != value, style.ink);
        break;
    case RP_SETTING_SLIDER:
        draw_slider(ui, box, (float)((value - row->least) / (row->most - row->least)), style.ink);
        style.align = RP_ALIGN_RIGHT;
        rp_ui_text(ui, (rp_vec2){right.x + right.width - PADDING / 2, centre.y}, text.text, style);
        break;
    }
    ui->opacity = 1;
}

static void draw(rp_shell *shell)
{
    shell->sheet.has_toast = shell->toasts.count > 0;
    const rp_sheet *sheet = &shell->sheet;
    place(shell);
    const rp_setting_row *rows = page_of(shell)->rows;
    const char *obstacle = NULL, *help = "Settings are shared by all players and all games.";
    if (sheet->cursor != RP_ON_TABS) {
        obstacle = obstacle_of(shell, &rows[sheet->cursor]);
        help = obstacle ? obstacle : rows[sheet->cursor].help;
    }
    rp_hud_draw_dividers(shell);
    rp_sheet_draw(sheet, &shell->couch, shell->ui, help, obstacle ? RP_INK_WARNING : RP_INK_QUIET);
    for (int i = sheet->first_shown; i < rp_sheet_rows_end(sheet); i++)
        draw_row(shell, &rows[i], rp_sheet_row(sheet, i), i == sheet->cursor);
}

static rp_rect toast_room(const rp_shell *shell)
{
    return rp_sheet_toast_room(&shell->sheet);
}

const rp_screen rp_settings_screen = {.name = "settings",
                                      .freezes = true,
                                      .enter = enter,
                                      .update = update,
                                      .draw = draw,
                                      .toast_room = toast_room,
                                      .room = {RP_SHEET_LEAST_WIDTH, RP_SHEET_LEAST_HEIGHT}};
