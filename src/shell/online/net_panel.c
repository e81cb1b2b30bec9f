#include "shell/online/net_panel.h"

#include "shell/online/line_marks.h"
#include "shell/shell.h"

static const float MARGIN = 16, PADDING = 12, LINE = 20, TEXT = 15; /* points */
static const float MILLISECONDS = 1000, KILOBYTE = 1000;

typedef struct figure {
    const char *title;
    rp_label value;
} figure;

static rp_link_facts bytes_so_far(const rp_meeting *meeting)
{
    const rp_room_view *room = meeting->room;
    if (!room->is_host)
        return meeting->online.socket->facts(meeting->online.socket, 0);
    rp_link_facts sum = {0};
    for (int i = 1; i < room->machine_count; i++) {
        rp_link_facts facts = rp_room_facts(meeting->online.room, room->machines[i].number);
        sum.bytes_up += facts.bytes_up;
        sum.bytes_down += facts.bytes_down;
    }
    return sum;
}

/* A host's sum falls when a guest leaves. */
static float rate(uint64_t before, uint64_t after, double seconds)
{
    return after > before ? (float)((after - before) / seconds) : 0;
}

void rp_net_traffic_update(rp_net_traffic *traffic, const rp_meeting *meeting, double now)
{
    double seconds = now - traffic->measured_at;
    if (!meeting->room) {
        *traffic = (rp_net_traffic){.measured_at = now};
    } else if (seconds >= 1) {
        rp_link_facts facts = bytes_so_far(meeting);
        *traffic = (rp_net_traffic){now, facts.bytes_up, facts.bytes_down,
                                    rate(traffic->bytes_up, facts.bytes_up, seconds),
                                    rate(traffic->bytes_down, facts.bytes_down, seconds)};
    }
}

/* A guest's own, or the worst of a host's. */
static rp_machine line_of(const rp_room_view *room)
{
    rp_machine line = {0};
    for (int i = 1; i < room->machine_count; i++) {
        const rp_machine *machine = &room->machines[i];
        if (room->is_host || machine->number == room->machine) {
            line.ping = rp_max_int(line.ping, machine->ping);
            line.loss = rp_max_int(line.loss, machine->loss);
        }
    }
    return line;
}

static rp_label route_of(const rp_meeting *meeting)
{
    rp_socket_status socket = rp_socket_status_of(meeting->online.socket);
    if (meeting->room->is_host)
        return rp_label_of("host, on port %d", socket.port);
    return rp_label_of("%s", socket.route ? socket.route : "none");
}

static rp_label people_at(const rp_room_view *room, const rp_machine *machine)
{
    int seats[RP_MAX_LOCAL_SEATS];
    int count = rp_lineup_seats_of(&room->lineup, machine->number, seats);
    if (count == 0)
        return rp_label_of("%s", machine->number == RP_HOST_MACHINE ? machine->name : "A watcher");
    rp_label names = {""};
    for (int i = 0; i < count; i++)
        names = rp_label_of("%s%s%s", names.text, i ? ", " : "",
                            room->lineup.setup.seats[seats[i]].name);
    return names;
}

static void draw_machine(rp_ui *ui, const rp_room_view *room, const rp_machine *machine,
                         rp_vec2 left)
{
    rp_vec2 right = {left.x + RP_NET_PANEL_WIDTH - 2 * PADDING, left.y};
    if (machine->number == RP_HOST_MACHINE)
        rp_tag_draw(ui, "HOST", RP_INK_GOLD, right);
    else
        rp_line_mark_draw(ui, room, machine, right);
    rp_ui_text(ui, left, people_at(room, machine).text,
               (rp_text_style){.size = TEXT,
                               .ink = machine->number == room->machine ? RP_INK_GOLD : RP_INK_TEXT,
                               .width = right.x - left.x - RP_LINE_MARK_WIDTH - PADDING});
}

static void draw_card(const rp_shell *shell, const figure *figures, int count, rp_rect screen,
                      rp_vec2 corner)
{
    const rp_room_view *room = shell->meeting.room;
    rp_ui *ui = shell->ui;
    float right = corner.x, fixed = count * LINE + 3 * PADDING;
    int lines = rp_min_int(room->machine_count, (int)((screen.height - 2 * MARGIN - fixed) / LINE));
    int listed = lines < room->machine_count ? lines - 1 : lines;
    float height = listed > 0 ? fixed + lines * LINE : fixed - PADDING;
    rp_rect card = {right - RP_NET_PANEL_WIDTH, rp_min(corner.y, screen.height - MARGIN - height),
                    RP_NET_PANEL_WIDTH, height};
    rp_vec2 at = {card.x + PADDING, card.y + PADDING + LINE / 2};
    const rp_text_style quiet = {.size = TEXT, .ink = RP_INK_QUIET};
    rp_ui_box(ui, card, MARGIN, RP_INK_DARK);
    for (int i = 0; i < count; i++, at.y += LINE) {
        rp_ui_text(ui, at, figures[i].title, quiet);
        rp_ui_text(ui, (rp_vec2){right - PADDING, at.y}, figures[i].value.text,
                   (rp_text_style){
                       .size = TEXT, .align = RP_ALIGN_RIGHT, .width = RP_NET_PANEL_WIDTH * 0.62f});
    }
    if (listed <= 0)
        return;
    rp_ui_box(ui, (rp_rect){at.x, at.y + (PADDING - LINE) / 2, RP_NET_PANEL_WIDTH - 2 * PADDING, 1},
              0, RP_INK_TRACK);
    at.y += PADDING;
    for (int i = 0; i < listed; i++, at.y += LINE)
        draw_machine(ui, room, &room->machines[i], at);
    if (listed < room->machine_count)
        rp_ui_text(ui, at, rp_label_of("and %d more", room->machine_count - listed).text, quiet);
}

void rp_net_panel_draw(const rp_shell *shell, rp_rect screen, rp_vec2 corner)
{
    const rp_room_view *room = shell->meeting.room;
    rp_net_figures net = room->round ? room->round->figures : (rp_net_figures){0};
    int delay = (room->round ? &room->round->lineup : &room->lineup)->terms.input_delay;
    rp_machine line = line_of(room);
    const char *whose = room->is_host ? " at worst" : "";
    const figure figures[] = {
        {"Round trip",
         line.ping ? rp_label_of("%d ms%s", line.ping, whose) : rp_label_of("not known yet")},
        {"Loss", rp_label_of("%d%%%s", line.loss, whose)},
        {"kB/s", rp_label_of("%.1f down, %.1f up", shell->traffic.down / KILOBYTE,
                             shell->traffic.up / KILOBYTE)},
        {"Rollbacks", rp_label_of("%d, longest %d ticks", net.rollbacks, net.max_rollback_ticks)},
        {"Resyncs", rp_label_of("%d", net.resyncs)},
        {"Stalls", rp_label_of("%d ticks", net.stalled_ticks)},
        {"Input delay", rp_label_of("%.0f ms", delay * RP_TICK * MILLISECONDS)},
        {"Route", route_of(&shell->meeting)},
    };
    draw_card(shell, figures, RP_COUNT(figures), screen, corner);
}
