#include "shell/online/line_marks.h"

#include "ui/canvas.h"

enum { BARS = 3, GOOD_PING = 80, GOOD_LOSS = 3, FAIR_PING = 180, FAIR_LOSS = 8 }; /* ms and % */

static const float BAR_PITCH = 5, BARS_WIDTH = 18, BAR_STEP = 4, CROSS = 4,
                   TAG_HEIGHT = 15; /* points */

static int bars_of(const rp_machine *machine)
{
    if (machine->ping < GOOD_PING && machine->loss < GOOD_LOSS)
        return BARS;
    return machine->ping < FAIR_PING && machine->loss < FAIR_LOSS ? 2 : 1;
}

static void draw_cross(rp_ui *ui, rp_vec2 right)
{
    float middle = right.x - (BARS * BAR_PITCH - 1) / 2;
    for (int way = -1; way <= 1; way += 2)
        rp_ui_line(ui, (rp_vec2){middle - CROSS, right.y - way * CROSS},
                   (rp_vec2){middle + CROSS, right.y + way * CROSS}, 2.5f, RP_INK_BAD);
}

static void draw_bars(rp_ui *ui, const rp_machine *machine, rp_vec2 right)
{
    static const rp_ink inks[BARS] = {RP_INK_BAD, RP_INK_WARNING, RP_INK_GOOD};
    float left = right.x - BARS * BAR_PITCH + 1;
    int bars = bars_of(machine);
    for (int i = 0; i < BARS; i++) {
        float height = (i + 1) * BAR_STEP, bottom = right.y + BARS * BAR_STEP / 2;
        rp_ui_box(ui, (rp_rect){left + i * BAR_PITCH, bottom - height, BAR_PITCH - 1, height}, 1,
                  i < bars ? inks[bars - 1] : RP_INK_TRACK);
    }
}

void rp_line_mark_draw(rp_ui *ui, const rp_room_view *room, const rp_machine *machine,
                       rp_vec2 right)
{
    bool is_rejoining =
        room->phase == RP_ROOM_REJOINING; /* so what it knows of the others is old */
    if (is_rejoining ? machine->number == room->machine : machine->is_cut_off) {
        draw_cross(ui, right);
    } else if (!is_rejoining && machine->ping > 0) {
        draw_bars(ui, machine, right);
        rp_ui_text(ui, (rp_vec2){right.x - BARS_WIDTH, right.y},
                   rp_label_of("%d", machine->ping).text,
                   (rp_text_style){.size = 13,
                                   .ink = RP_INK_QUIET,
                                   .align = RP_ALIGN_RIGHT,
                                   .width = RP_LINE_MARK_WIDTH - BARS_WIDTH});
    }
}

float rp_tag_draw(rp_ui *ui, const char *word, rp_ink patch, rp_vec2 right)
{
    const rp_text_style style = {.size = 11, .ink = RP_INK_DARK, .align = RP_ALIGN_CENTRE};
    float width = rp_ui_text_width(ui, word, style) + 8;
    rp_ui_box(ui, (rp_rect){right.x - width, right.y - TAG_HEIGHT / 2, width, TAG_HEIGHT}, 4,
              rp_ui_legible(ui, patch));
    rp_ui_text(ui, (rp_vec2){right.x - width / 2, right.y}, word, style);
    return width;
}
