/* A knock-out round's bracket, between its bouts. */
#include "shell/cup/cards.h"
#include "shell/flow.h"
#include "ui/canvas.h"

/* Points. */
static const float TOP = 160, PLATE = 48, MOST_PLATE_WIDTH = 256, JOINT = 48, LINE = 3;
static const float MOST_PITCH = 88, HEADING_Y = 56, TROPHY = 96, TROPHY_RISE = 60;
static const float ARRIVAL_SECONDS = 0.45f;
static const rp_ink BACKDROP = 0x1e2f62ffu, RAY = 0x5a82f01cu, GROUND = 0x111a33ffu,
                    FAINT = 0x7183b0ffu;

static int column_count(const rp_cup *cup)
{
    return cup->seat_count > RP_CUP_LEAST_BRACKET ? 4 : 3;
}

/* A winner's slot stands in the next column, midway between the two that it comes from. */
static rp_rect plate_of(const rp_shell *shell, int slot)
{
    const rp_cup *cup = &shell->cup.cup;
    int columns = column_count(cup), column = 0, across = cup->seat_count;
    for (; slot >= across; across /= 2, column++)
        slot -= across;
    float width =
        rp_min((shell->area.width - 4 * RP_CUP_MARGIN + JOINT) / columns - JOINT, MOST_PLATE_WIDTH);
    float room = shell->area.height - TOP - RP_CUP_FOOTER;
    float height = rp_min(room, MOST_PITCH * cup->seat_count);
    return (rp_rect){
        (shell->area.width - columns * (width + JOINT) + JOINT) / 2 + column * (width + JOINT),
        TOP + (room - height) / 2 + height * (slot + 0.5f) / across - PLATE / 2, width, PLATE};
}

static int slot_after(const rp_cup *cup, int slot)
{
    return cup->seat_count + slot / 2;
}

static bool has_gone_on(const rp_cup *cup, int slot)
{
    int after = slot_after(cup, slot);
    return after < cup->slot_count && cup->slots[after] == cup->slots[slot];
}

static void draw_joint(const rp_shell *shell, int slot, rp_ink ink)
{
    rp_rect from = plate_of(shell, slot), to = plate_of(shell, slot_after(&shell->cup.cup, slot));
    float bend = to.x - JOINT / 2, from_y = from.y + PLATE / 2, to_y = to.y + PLATE / 2;
    const rp_vec2 points[] = {
        {from.x + from.width, from_y}, {bend, from_y}, {bend, to_y}, {to.x, to_y}};
    rp_ui_path(shell->ui, points, RP_COUNT(points), LINE, ink);
}

static void draw_plate(const rp_shell *shell, int slot, rp_rect box)
{
    const float corner = 10, padding = 12, rim = 4;
    const rp_cup *cup = &shell->cup.cup;
    const rp_cup_seat *seat = &cup->seats[cup->slots[slot]];
    rp_ui *ui = shell->ui;
    bool is_out = slot_after(cup, slot) < cup->slot_count && !has_gone_on(cup, slot);
    if (slot / 2 == rp_cup_next_bout(cup))
        rp_ui_box(ui, rp_rect_inset(box, -rim, -rim), corner + rim, RP_INK_TEXT);
    rp_ui_box(ui, box, corner, is_out ? GROUND : rp_ink_of_seat(&seat->who));
    const char *tag = is_out                                   ? "OUT"
                      : cup->slots[slot] >= cup->entrant_count ? "EXTRA"
                      : rp_cup_seat_is_played(seat)            ? ""
                                                               : "CPU";
    rp_ink ink = is_out ? RP_INK_QUIET : RP_INK_DARK;
    float y = box.y + PLATE / 2;
    float taken = rp_ui_text(ui, (rp_vec2){box.x + box.width - padding, y + 1}, tag,
                             (rp_text_style){.size = 12, .ink = ink, .align = RP_ALIGN_RIGHT});
    rp_ui_text(ui, (rp_vec2){box.x + padding, y}, seat->who.name,
               (rp_text_style){.size = 24, .ink = ink, .width = box.width - taken - 3 * padding});
}

/* The latest winner slides in from where they stood. */
static rp_rect arriving(const rp_shell *shell, int slot)
{
    const rp_cup *cup = &shell->cup.cup;
    rp_rect box = plate_of(shell, slot);
    if (slot != cup->slot_count - 1 || slot < cup->seat_count || shell->ui->reduced_motion ||
        cup->phase != RP_CUP_BRACKET)
        return box;
    int pair = 2 * (slot - cup->seat_count);
    rp_rect from = plate_of(shell, has_gone_on(cup, pair) ? pair : pair + 1);
    float share = rp_smoothstep(0, ARRIVAL_SECONDS, rp_cup_run_age(shell));
    return (rp_rect){rp_mix(from.x, box.x, share), rp_mix(from.y, box.y, share), box.width, PLATE};
}

/* A slow sunburst from behind the trophy. */
static void draw_rays(const rp_shell *shell)
{
    enum { RAYS = 14 };
    const float turns_a_second = 0.006f, half = RP_PI / (2 * RAYS);
    rp_rect winner = plate_of(shell, 2 * shell->cup.cup.seat_count - 2);
    rp_vec2 hub = {winner.x + winner.width / 2, winner.y - TROPHY_RISE};
    float reach = shell->area.width + shell->area.height;
    float turn = shell->ui->reduced_motion ? 0 : turns_a_second * (float)shell->cup.clock;
    for (int ray = 0; ray < RAYS; ray++) {
        rp_vec2 corners[3] = {hub};
        for (int side = 0; side < 2; side++) {
            float angle = 2 * RP_PI * (turn + (float)ray / RAYS) + (side ? half : -half);
            corners[1 + side] =
                (rp_vec2){hub.x + reach * rp_cos(angle), hub.y + reach * rp_sin(angle)};
        }
        rp_ui_polygon(shell->ui, corners, RP_COUNT(corners), RAY);
    }
}

static void draw_tree(const rp_shell *shell)
{
    const rp_cup *cup = &shell->cup.cup;
    int last = 2 * cup->seat_count - 2;
    for (int slot = 0; slot < last; slot++)
        draw_joint(shell, slot, FAINT);
    for (int slot = 0; slot < rp_min_int(cup->slot_count, last); slot++)
        if (has_gone_on(cup, slot))
            draw_joint(shell, slot, rp_ink_of_seat(&cup->seats[cup->slots[slot]].who));
    for (int slot = 0; slot <= last; slot++)
        rp_ui_box(shell->ui, plate_of(shell, slot), 10, GROUND);
    for (int slot = 0; slot < cup->slot_count; slot++)
        draw_plate(shell, slot, arriving(shell, slot));

    rp_rect winner = plate_of(shell, last);
    rp_cup_draw_trophy(shell->ui, (rp_vec2){winner.x + winner.width / 2, winner.y - TROPHY_RISE},
                       TROPHY);
    int champion = cup->slot_count > last ? cup->slots[last] : 0;
    if (champion < cup->entrant_count)
        rp_ui_text(shell->ui, (rp_vec2){winner.x + winner.width / 2, winner.y + PLATE + 24},
                   rp_label_of("+%d points", rp_cup_award(cup, cup->round, 1)).text,
                   (rp_text_style){.size = 20, .ink = RP_INK_GOLD, .align = RP_ALIGN_CENTRE});
}

static void update(rp_shell *shell, float seconds)
{
    (void)seconds;
    rp_cup_hear_couch(shell, false);
}

static void draw(rp_shell *shell)
{
    const rp_cup *cup = &shell->cup.cup;
    rp_ui_box(shell->ui, shell->area, 0, BACKDROP);
    draw_rays(shell);
    rp_cup_draw_heading(shell, (rp_vec2){shell->area.width / 2, HEADING_Y},
                        shell->area.width - 4 * RP_CUP_MARGIN, cup->legs[cup->round].game,
                        rp_cup_bracket_news(cup).text);
    draw_tree(shell);
    rp_cup_draw_footer(shell, rp_cup_next_bout(cup) < 0 ? "{accept} Continue" : "{accept} Ready");
}

const rp_screen rp_cup_bracket_screen = {
    .name = "bracket", .update = update, .draw = draw, .toast_room = rp_cup_toast_room};
