#include "shell/widgets/lettering.h"

#include "base/text.h"
#include <string.h>

enum { COLOURS = 6, OUTLINE_COPIES = 12 };

static const float OUTLINE = 0.05f, DROP = 0.02f; /* shares of the size */

/* Letters of other scripts may join, so a text that has any stays in one piece. */
static rp_label take_letter(const char **text)
{
    int size = strlen(*text);
    size = rp_utf8_length(*text) == size ? 1 : size;
    rp_label letter = rp_label_of("%.*s", size, *text);
    *text += size;
    return letter;
}

float rp_lettering_width(rp_ui *ui, const rp_lettering *lettering)
{
    float width = 0;
    for (const char *text = lettering->text; *text;)
        width +=
            rp_ui_text_width(ui, take_letter(&text).text, (rp_text_style){.size = lettering->size});
    return width;
}

static void draw_layer(rp_ui *ui, rp_vec2 at, const rp_lettering *lettering, bool is_outline)
{
    float size = lettering->size;
    const char *text = lettering->text;
    for (int i = 0; *text; i++) {
        rp_label letter = take_letter(&text);
        float y = at.y - (lettering->lift ? size * lettering->lift(i, lettering->seconds) : 0);
        rp_text_style style = {
            .size = size,
            .ink = is_outline ? RP_INK_DARK : rp_ink_of_seat(&(rp_seat){.look.top = i % COLOURS})};
        for (int copy = 0; is_outline && copy < OUTLINE_COPIES; copy++) {
            rp_vec3 way = rp_heading(2 * RP_PI * copy / OUTLINE_COPIES);
            rp_vec2 beside = {at.x + size * way.x * OUTLINE,
                              y + size * (DROP + way.z * (OUTLINE + DROP))};
            rp_ui_text(ui, beside, letter.text, style);
        }
        at.x += rp_ui_text(ui, (rp_vec2){at.x, y}, letter.text, style);
    }
}

void rp_lettering_draw(rp_ui *ui, rp_vec2 left, const rp_lettering *lettering)
{
    draw_layer(ui, left, lettering, true);
    draw_layer(ui, left, lettering, false);
}
