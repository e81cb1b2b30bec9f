/* The standings. Of a field too large for the card: the leaders, and those round one's own car. */
#include "show.h"

static const float PADDING = 8, ROW = 25, TEXT = 18;
static const float PLACE_RIGHT = 32, CHIP_X = 38, NAME_X = 50, END_PADDING = 12;
static const float LEAST_NAME = 32;

static rp_label distance_behind(const racing_hud *hud, int seat)
{
    const racing_show *show = hud->stage->own;
    const racing_racer *racer = racing_racer_of(hud->stage, seat);
    int leader = show->order[0];
    float metres = racing_racer_of(hud->stage, leader)->distance - racer->distance, seconds;
    int laps = hud->world->course->is_closed ? (int)(metres / hud->world->course->length) : 0;
    if (laps > 0)
        return rp_label_of("+%d lap%s", laps, laps > 1 ? "s" : "");
    if (seat == leader || !racing_time_gap(hud->stage, seat, leader, &seconds))
        return (rp_label){""};
    return racing_label_of_gap(hud->world->event == RACING_RALLY ? seconds : rp_max(seconds, 0));
}

static racing_figure figure_of(const racing_hud *hud, int seat, rp_ink usual)
{
    const racing_racer *racer = racing_racer_of(hud->stage, seat);
    bool is_scored = hud->world->event == RACING_DRIFT || hud->world->event == RACING_DERBY;
    bool has_finished = racer->status == RACING_FINISHED;
    if (racing_is_out(racer) && !racing_awaits_round(hud->stage->setup, racer))
        return (racing_figure){.value = rp_label_of("Out"), .ink = RP_INK_BAD};
    if (is_scored)
        return (racing_figure){.value = racing_label_of_points(racer->points),
                               .ink = has_finished ? RP_INK_GOLD : usual};
    if (has_finished)
        return (racing_figure){.value = rp_label_of_time(racer->timing.time), .ink = RP_INK_GOLD};
    if (racer->is_in_pit)
        return (racing_figure){.value = rp_label_of("Pit"), .ink = RACING_INK_COOL};
    return (racing_figure){.value = distance_behind(hud, seat), .ink = usual};
}

/* In a derby the chip drains with its car's health. */
static void draw_chip(const racing_hud *hud, racing_plate plate, int seat, float y)
{
    const float width = 6, height = 17;
    float health = racing_racer_of(hud->stage, seat)->harm.health / RACING_FULL_HEALTH;
    rp_ink ink = rp_ink_of_seat(&hud->stage->setup->seats[seat]);
    float filled = height * (hud->world->event == RACING_DERBY ? health : 1);
    racing_plate_box(plate, (rp_rect){CHIP_X, y - height / 2, width, height}, 2,
                     rp_ink_faded(ink, 0.35f));
    racing_plate_box(plate, (rp_rect){CHIP_X, y + height / 2 - filled, width, filled}, 2, ink);
}

static void draw_row(const racing_hud *hud, racing_plate plate, int seat, float y)
{
    const rp_seat *who = &hud->stage->setup->seats[seat];
    rp_ink ink = seat == hud->seat || who->kind == RP_SEAT_PLAYER ? RP_INK_TEXT : RP_INK_QUIET;
    if (seat == hud->seat)
        racing_plate_box(plate, (rp_rect){5, y - ROW / 2, plate.width - 10, ROW}, 9, RP_INK_TRACK);
    racing_plate_text(plate, PLACE_RIGHT, y,
                      rp_label_of("%d", racing_place_of(hud->stage, seat)).text,
                      (rp_text_style){TEXT, ink, .align = RP_ALIGN_RIGHT});
    draw_chip(hud, plate, seat, y);
    racing_figure figure = figure_of(hud, seat, ink);
    float right = plate.width - END_PADDING;
    right -= racing_plate_text(plate, right, y, figure.value.text,
                               (rp_text_style){TEXT, figure.ink, RP_ALIGN_RIGHT,
                                               .width = right - NAME_X - LEAST_NAME}) +
             6;
    if (hud->is_roomy)
        right -= rp_stage_draw_mark(
            hud->stage, seat,
            racing_plate_rect(plate, (rp_rect){NAME_X, y - ROW / 2, right - NAME_X, ROW}),
            RP_ALIGN_RIGHT);
    racing_plate_text(plate, NAME_X, y, who->name,
                      (rp_text_style){TEXT, ink, .width = right - NAME_X});
}

void racing_draw_list(const racing_hud *hud, racing_plate plate)
{
    const int around = 3; /* rows: one's own, and one to each side */
    const racing_show *show = hud->stage->own;
    int count = hud->stage->setup->seat_count;
    int rows = rp_min_int((int)((plate.height - 2 * PADDING) / ROW), count);
    if (count == 1)
        return;
    int last = rp_clamp_int(racing_rank_of(hud->stage, hud->seat) + 1, rows - 1, count - 1);
    int skipped = last + 1 - rows, leaders = rp_max_int(rp_min_int(rows - around, around), 0);
    racing_plate_card(plate, (rp_rect){0, 0, plate.width, rows * ROW + 2 * PADDING});
    if (skipped > 0)
        racing_plate_box(
            plate,
            (rp_rect){END_PADDING, PADDING + leaders * ROW - 1, plate.width - 2 * END_PADDING, 2},
            0, RP_INK_TRACK);
    for (int row = 0; row < rows; row++)
        draw_row(hud, plate, show->order[row < leaders ? row : row + skipped],
                 PADDING + (row + 0.5f) * ROW);
}
