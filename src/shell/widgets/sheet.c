#include "shell/widgets/sheet.h"

#include "ui/prompt_art.h"

/* Points. */
static const float MARGIN = 8, PADDING = 16, GAP = 8, MOST_WIDTH = 704;
static const float HEADING = 56, TABS = 32, ROW = 36, HELP = 48, FOOTER = 32;
static const float SCROLL_BAR = 4, ARROW_ROOM = 24;
static const float LEAST_FOR_HEADING = 440; /* of the screen's height */

void rp_sheet_place(rp_sheet *sheet, rp_rect screen, int most_rows)
{
    float heading = screen.height < LEAST_FOR_HEADING ? PADDING : HEADING;
    float fixed = heading + TABS + GAP + HELP + FOOTER + PADDING;
    sheet->shown = rp_clamp_int((int)((screen.height - 2 * MARGIN - fixed) / ROW), 1, most_rows);
    float width = rp_min(screen.width - 2 * MARGIN, MOST_WIDTH),
          height = fixed + sheet->shown * ROW;
    rp_rect card = {(screen.width - width) / 2, (screen.height - height) / 2, width, height};
    float left = card.x + PADDING, inner = width - 2 * PADDING;
    sheet->screen = screen;
    sheet->card = card;
    sheet->tabs.box = (rp_rect){left, card.y + heading, inner, TABS};
    sheet->rows = (rp_rect){left, card.y + heading + TABS + GAP, inner, sheet->shown * ROW};
    sheet->footer.box = (rp_rect){left, card.y + height - PADDING - FOOTER, inner, FOOTER};

    sheet->cursor = rp_min_int(sheet->cursor, sheet->row_count - 1);
    int first = rp_clamp_int(sheet->first_shown, sheet->cursor - sheet->shown + 1, sheet->cursor);
    sheet->first_shown = rp_clamp_int(first, 0, rp_max_int(sheet->row_count - sheet->shown, 0));
}

rp_rect rp_sheet_row(const rp_sheet *sheet, int row)
{
    rp_rect rows = sheet->rows;
    return (rp_rect){rows.x, rows.y + (row - sheet->first_shown) * ROW, rows.width, ROW};
}

static bool has_room_above_tabs(const rp_sheet *sheet)
{
    return sheet->tabs.box.y - GAP >= HELP;
}

rp_rect rp_sheet_toast_room(const rp_sheet *sheet)
{
    rp_rect rows = sheet->rows;
    if (has_room_above_tabs(sheet))
        return (rp_rect){rows.x, MARGIN, rows.width, sheet->tabs.box.y - GAP - MARGIN};
    return (rp_rect){rows.x, rows.y + rows.height, rows.width, HELP};
}

int rp_sheet_rows_end(const rp_sheet *sheet)
{
    return rp_min_int(sheet->first_shown + sheet->shown, sheet->row_count);
}

static rp_rect scroll_track(const rp_sheet *sheet)
{
    rp_rect rows = sheet->rows;
    return (rp_rect){rows.x + rows.width, rows.y, PADDING, rows.height};
}

static void scroll_to(rp_sheet *sheet, int first)
{
    sheet->first_shown = rp_clamp_int(first, 0, rp_max_int(sheet->row_count - sheet->shown, 0));
    sheet->cursor = rp_clamp_int(sheet->cursor, sheet->first_shown, rp_sheet_rows_end(sheet) - 1);
}

static void follow_pointer(rp_sheet *sheet, const rp_pointer *pointer)
{
    rp_rect track = scroll_track(sheet);
    if (pointer->scrolled)
        scroll_to(sheet, sheet->first_shown + pointer->scrolled);
    if ((pointer->clicked || pointer->held) && rp_pointer_is_over(pointer, sheet->screen, track)) {
        float share = (pointer->at.y * sheet->screen.height - track.y) / track.height;
        scroll_to(sheet, (int)roundf(share * sheet->row_count - sheet->shown / 2.0f));
    }
    /* A drag stays with the row that it began on. */
    if (!pointer->clicked && (!pointer->moved || pointer->held))
        return;
    for (int row = sheet->first_shown; row < rp_sheet_rows_end(sheet); row++)
        if (rp_pointer_is_over(pointer, sheet->screen, rp_sheet_row(sheet, row)))
            sheet->cursor = row;
}

static int pressed_between(const rp_couch *couch, rp_menu_action less, rp_menu_action more)
{
    return rp_couch_any_pressed(couch, more) - rp_couch_any_pressed(couch, less);
}

/* A stick held at a slant moves the cursor, and changes nothing. */
static int sideways(const rp_couch *couch)
{
    return pressed_between(couch, RP_MENU_UP, RP_MENU_DOWN)
               ? 0
               : pressed_between(couch, RP_MENU_LEFT, RP_MENU_RIGHT);
}

bool rp_sheet_update(rp_sheet *sheet, const rp_couch *couch)
{
    int places = sheet->row_count + 1, down = pressed_between(couch, RP_MENU_UP, RP_MENU_DOWN);
    sheet->cursor = (sheet->cursor - RP_ON_TABS + down + places) % places + RP_ON_TABS;
    follow_pointer(sheet, &couch->devices.pointer);

    int turn = pressed_between(couch, RP_MENU_PREVIOUS_TAB, RP_MENU_NEXT_TAB);
    if (sheet->cursor == RP_ON_TABS && turn == 0)
        turn = sideways(couch);
    return rp_tabs_update(&sheet->tabs, turn, &couch->devices.pointer, sheet->screen);
}

bool rp_sheet_pressed(const rp_sheet *sheet, const rp_couch *couch, rp_menu_action action)
{
    return rp_couch_any_pressed(couch, action) ||
           rp_footer_clicked(&sheet->footer, action, &couch->devices.pointer, sheet->screen);
}

int rp_sheet_sideways(const rp_sheet *sheet, const rp_couch *couch)
{
    return sheet->cursor == RP_ON_TABS ? 0 : sideways(couch);
}

static void draw_scroll_bar(const rp_sheet *sheet, rp_ui *ui)
{
    rp_rect bar = rp_rect_inset(scroll_track(sheet), (PADDING - SCROLL_BAR) / 2, 0);
    rp_ui_box(ui, bar, SCROLL_BAR / 2, RP_INK_TRACK);
    bar.y += bar.height * sheet->first_shown / sheet->row_count;
    bar.height *= (float)sheet->shown / sheet->row_count;
    rp_ui_box(ui, bar, SCROLL_BAR / 2, RP_INK_QUIET);
}

void rp_sheet_draw_card(rp_ui *ui, rp_rect card)
{
    rp_ui_card(ui, card);
    rp_ui_box(ui, card, PADDING, rp_ink_faded(RP_INK_DARK, 0.6f));
}

void rp_sheet_draw(const rp_sheet *sheet, const rp_couch *couch, rp_ui *ui, const char *help,
                   rp_ink help_ink)
{
    const rp_controls *menu = rp_couch_menu(couch, couch->last_used);
    rp_rect card = sheet->card, rows = sheet->rows;
    rp_sheet_draw_card(ui, card);
    if (sheet->screen.height >= LEAST_FOR_HEADING)
        rp_ui_text(ui, (rp_vec2){rp_rect_centre(card).x, card.y + HEADING / 2}, sheet->title,
                   (rp_text_style){.size = 28, .align = RP_ALIGN_CENTRE, .width = rows.width});
    rp_tabs_draw(&sheet->tabs, ui, sheet->cursor == RP_ON_TABS, menu);
    if (sheet->row_count > sheet->shown)
        draw_scroll_bar(sheet, ui);

    rp_text_style style = {
        .size = 16, .ink = help_ink, .width = rows.width - 2 * GAP, .regular = true};
    float height = rp_ui_paragraph_height(ui, help, style);
    float first_line = rows.y + rows.height + (HELP - height) / 2 + style.size * 0.72f;
    if (!sheet->has_toast || has_room_above_tabs(sheet))
        rp_ui_paragraph(ui, (rp_vec2){rows.x + GAP, first_line}, help, style);
    rp_footer_draw(&sheet->footer, ui, menu);
}

void rp_sheet_draw_choice(rp_ui *ui, rp_rect box, const char *value, bool has_less, bool has_more,
                          rp_ink ink)
{
    const float radius = 6;
    rp_vec2 centre = rp_rect_centre(box);
    float reach = (box.width - ARROW_ROOM) / 2;
    if (has_less)
        rp_ui_arrow(ui, (rp_vec2){centre.x - reach, centre.y}, radius, RP_TILT_LEFT, ink);
    if (has_more)
        rp_ui_arrow(ui, (rp_vec2){centre.x + reach, centre.y}, radius, RP_TILT_RIGHT, ink);
    rp_ui_text(
        ui, centre, value,
        (rp_text_style){
            .size = 18, .ink = ink, .align = RP_ALIGN_CENTRE, .width = box.width - 2 * ARROW_ROOM});
}
