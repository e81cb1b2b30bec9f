/* The start menu's list of everyone in an online game. */
#include "shell/lobby/layout.h"
#include "shell/match/seat_titles.h"
#include "shell/online/line_marks.h"
#include "ui/canvas.h"

static const float PADDING = 8, SWATCH_RADIUS = 6, GAP = 6; /* points */

static void draw_seat(const rp_shell *shell, int seat, rp_rect box)
{
    const rp_room_view *room = shell->meeting.room;
    const rp_seat *who = &room->lineup.setup.seats[seat];
    uint32_t number = room->lineup.machines[seat];
    const rp_machine *machine = rp_room_machine(shell->meeting.online.room, number);
    rp_ui *ui = shell->ui;
    bool is_cpu = who->kind == RP_SEAT_CPU;
    float y = box.y + box.height / 2;
    if (!is_cpu && number == room->machine)
        rp_ui_box(ui, (rp_rect){box.x + 2, box.y + 1, box.width - 4, box.height - 2}, GAP,
                  RP_INK_TRACK);

    rp_vec2 swatch = {box.x + PADDING + SWATCH_RADIUS, y}, right = {box.x + box.width - PADDING, y};
    rp_ui_disc(ui, swatch, SWATCH_RADIUS, rp_ui_legible(ui, rp_seat_ink(shell->view, seat, who)));
    if (is_cpu)
        rp_tag_draw(ui, "CPU", RP_INK_QUIET, right);
    else if (number == RP_HOST_MACHINE)
        rp_tag_draw(ui, "HOST", RP_INK_GOLD, right);
    else if (machine)
        rp_line_mark_draw(ui, room, machine, right);
    float left = swatch.x + SWATCH_RADIUS + GAP;
    rp_ui_text(ui, (rp_vec2){left, y}, who->name,
               (rp_text_style){.size = 15,
                               .ink = is_cpu ? RP_INK_QUIET : RP_INK_TEXT,
                               .width = right.x - RP_LINE_MARK_WIDTH - left});
}

static rp_label heading_of(const rp_room_view *room)
{
    int watchers = 0;
    for (int i = 1; i < room->machine_count; i++)
        watchers += room->machines[i].player_count == 0;
    rp_label heading = rp_label_of("Players %d/%d", room->player_count, room->max_players);
    return watchers ? rp_label_of("%s  ·  %d watching", heading.text, watchers) : heading;
}

void rp_lobby_draw_roster(const rp_shell *shell)
{
    rp_roster_layout roster = rp_lobby_roster(shell);
    if (roster.rows == 0)
        return;
    const rp_room_view *room = shell->meeting.room;
    rp_rect first = roster.first_seat;
    rp_ui_card(shell->ui, roster.card);
    rp_ui_text(shell->ui, (rp_vec2){first.x + PADDING, first.y - first.height / 2},
               heading_of(room).text,
               (rp_text_style){.size = 14, .ink = RP_INK_QUIET, .width = first.width - PADDING});
    for (int seat = 0; seat < rp_lobby_roster_length(shell); seat++) {
        int column = seat / roster.rows, row = seat % roster.rows;
        draw_seat(shell, seat,
                  (rp_rect){first.x + column * first.width, first.y + row * first.height,
                            first.width, first.height});
    }
}
