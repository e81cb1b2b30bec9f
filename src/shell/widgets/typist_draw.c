/* Where a typist's parts stand, and how they look. */
#include "shell/widgets/typist.h"

#include "shell/widgets/sheet.h"
#include "ui/canvas.h"
#include "ui/unicode.h"
#include <string.h>

/* Points. */
static const float MARGIN = 8, PADDING = 16, GAP = 8, RADIUS = 8, MOST_WIDTH = 704;
static const float HEADING = 48, FIELD = 48, TABS = 32, FOOTER = 32, MOST_KEY_HEIGHT = 44;
static const float TYPED_SIZE = 28, BLINK_SECONDS = 1;
static const rp_ink KEY_CAP = 0xffffff1cu;

void rp_typist_place(rp_typist *typist, rp_rect screen)
{
    float fixed = HEADING + FIELD + TABS + FOOTER + 3 * GAP + PADDING;
    float keys = rp_min(screen.height - 2 * MARGIN - fixed, RP_KEY_ROWS * MOST_KEY_HEIGHT);
    float width = rp_min(screen.width - 2 * MARGIN, MOST_WIDTH), inner = width - 2 * PADDING;
    rp_rect card = {(screen.width - width) / 2, (screen.height - fixed - keys) / 2, width,
                    fixed + keys};
    float left = card.x + PADDING, top = card.y + HEADING;
    typist->screen = screen;
    typist->card = card;
    typist->field_box = (rp_rect){left, top, inner, FIELD};
    typist->tabs.box = (rp_rect){left, top + FIELD + GAP, inner, TABS};
    typist->keys = (rp_rect){left, top + FIELD + TABS + 2 * GAP, inner, keys};
    typist->footer.box = (rp_rect){left, typist->keys.y + keys + GAP, inner, FOOTER};
}

rp_rect rp_typist_key_box(const rp_typist *typist, int key)
{
    rp_rect box = rp_rect_column(typist->keys, key % RP_KEY_COLUMNS, RP_KEY_COLUMNS);
    int row = key / RP_KEY_COLUMNS;
    box.height /= RP_KEY_ROWS;
    box.y += row * box.height;
    return box;
}

/* As much of the text's end as fits, since that is where the typing is. */
static const char *visible_end(rp_ui *ui, const char *text, rp_text_style style, float room)
{
    while (rp_ui_text_width(ui, text, style) > room && *text)
        text += rp_max_int(rp_graphemes_fit(text, 1, RP_MAX_FIELD_BYTES), 1);
    return text;
}

static void draw_field(const rp_typist *typist, const char *composing, rp_ui *ui, float seconds)
{
    rp_rect box = typist->field_box;
    rp_vec2 centre = rp_rect_centre(box);
    rp_ui_box(ui, box, RADIUS, typist->ink);
    rp_ui_box(ui, rp_rect_inset(box, 2, 2), RADIUS - 2, RP_INK_DARK);

    rp_text_style style = {.size = TYPED_SIZE},
                  unsettled = {.size = TYPED_SIZE, .ink = RP_INK_GOLD};
    float extra = rp_ui_text_width(ui, composing, unsettled);
    const char *text = visible_end(ui, typist->field.text, style, box.width - 2 * PADDING - extra);
    float width = rp_ui_text_width(ui, text, style), left = centre.x - (width + extra) / 2;
    if (typist->selected) {
        rp_ui_box(ui, (rp_rect){left - 4, box.y + 6, width + 8, box.height - 12}, 4, RP_INK_TEXT);
        style.ink = RP_INK_DARK;
    }
    rp_ui_text(ui, (rp_vec2){left, centre.y}, text, style);
    rp_ui_text(ui, (rp_vec2){left + width, centre.y}, composing, unsettled);

    float caret =
        rp_text_reads_from_right(text, strlen(text)) ? left - 4 : left + width + extra + 2;
    if (!typist->selected &&
        (ui->reduced_motion || fmodf(seconds, BLINK_SECONDS) < BLINK_SECONDS / 2))
        rp_ui_box(ui, (rp_rect){caret, box.y + GAP, 2, box.height - 2 * GAP}, 1, RP_INK_TEXT);
    rp_devices_place_typing(
        (rp_vec2){caret / typist->screen.width, (box.y + box.height) / typist->screen.height});
}

static void draw_keys(const rp_typist *typist, rp_ui *ui, bool has_cursor)
{
    for (int key = 0; key < RP_KEY_COUNT; key++) {
        uint32_t character = rp_typist_character(typist, key);
        if (!character)
            continue;
        rp_rect box = rp_rect_inset(rp_typist_key_box(typist, key), 2, 2);
        bool lit = has_cursor && key == typist->key;
        rp_ui_box(ui, box, RADIUS, lit ? RP_INK_GOLD : KEY_CAP);
        rp_ui_text(ui, rp_rect_centre(box), rp_letter_of(character).text,
                   (rp_text_style){.size = 20,
                                   .ink = lit ? RP_INK_DARK : RP_INK_TEXT,
                                   .align = RP_ALIGN_CENTRE});
    }
}

void rp_typist_draw(rp_typist *typist, const rp_couch *couch, rp_ui *ui, rp_rect screen,
                    float seconds)
{
    rp_typist_place(typist, screen);
    rp_rect card = typist->card;
    bool on_pad = rp_device_is_pad(typist->device) && couch->devices.list[typist->device].connected;
    const rp_controls *pad = on_pad ? rp_couch_menu(couch, typist->device) : NULL;
    bool noticed = typist->notice.text[0] != '\0';
    rp_sheet_draw_card(ui, card);
    rp_ui_text(ui, (rp_vec2){rp_rect_centre(card).x, card.y + HEADING / 2},
               noticed ? typist->notice.text : typist->title.text,
               (rp_text_style){.size = 22,
                               .ink = noticed ? RP_INK_WARNING : RP_INK_TEXT,
                               .align = RP_ALIGN_CENTRE,
                               .width = typist->keys.width});
    draw_field(typist, couch->devices.composing, ui, seconds);
    rp_tabs_draw(&typist->tabs, ui, false, pad);
    draw_keys(typist, ui,
              on_pad || rp_pointer_is_over(&couch->devices.pointer, screen, typist->keys));
    rp_footer_draw(&typist->footer, ui, pad ? pad : &typist->keyboard_prompts);
}
