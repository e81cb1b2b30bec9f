#include "shell/lobby/layout.h"

#include "shell/flow.h"
#include "ui/canvas.h"

enum { LEAST_ROWS = 3, USUAL_ROSTER_ROWS = 6 };

/* Points. */
static const float MARGIN = 16, GAP = 8, PADDING = 8, LEAST_HEIGHT = 360;
static const float HEADING = 120, BRIEF_HEADING = 72, LEAST_FOR_FULL_HEADING = 540;
static const float CARD_HEADER = 32, CARD_ROW = 28, MOST_CARD_WIDTH = 304;
static const float LEAST_CARD_PITCH = 173, JOIN_PITCH = 120;
static const float PANEL_ROW = 36, START_ROW = 48, LEAST_PANEL_WIDTH = 235;
static const float NOTE_ROOM = 72; /* under a wide heading, for help or a toast */
static const float REMARK = 24;    /* the line that a heading gains online */
static const float ROSTER_ROW = 20, ROSTER_COLUMN = 200, LEAST_ROSTER_COLUMN = 176;
/* Of the screen. */
static const float ONLINE_HEADING_SHARE = 0.55f;
static const float HEADING_SHARE = 0.6f, PANEL_SHARE = 0.245f, LINE_UP_SHARE = 0.33f;

static bool is_enlarged(const rp_shell *shell)
{
    return shell->ui->zoom > 1;
}

static float join_pitch(const rp_shell *shell)
{
    return shell->couch.player_count < rp_shell_local_seats(shell) ? JOIN_PITCH : 0;
}

rp_vec2 rp_lobby_least_room(const rp_shell *shell)
{
    float cards = shell->couch.player_count * LEAST_CARD_PITCH + join_pitch(shell);
    return (rp_vec2){2 * MARGIN + cards + LEAST_PANEL_WIDTH,
                     LEAST_HEIGHT + (shell->meeting.role != RP_ROLE_OFF ? REMARK : 0)};
}

bool rp_lobby_heading_is_brief(const rp_shell *shell)
{
    return shell->area.height < LEAST_FOR_FULL_HEADING;
}

rp_rect rp_lobby_heading(const rp_shell *shell)
{
    float width = shell->area.width;
    float share = shell->meeting.room ? ONLINE_HEADING_SHARE : HEADING_SHARE;
    float height = rp_lobby_heading_is_brief(shell) ? BRIEF_HEADING : HEADING;
    return (rp_rect){MARGIN, MARGIN,
                     is_enlarged(shell) ? width - 2 * MARGIN : width * share + 2 * MARGIN,
                     height + (shell->meeting.role != RP_ROLE_OFF ? REMARK : 0)};
}

int rp_lobby_roster_length(const rp_shell *shell)
{
    const rp_setup *setup = &shell->meeting.room->lineup.setup;
    int count = setup->seat_count;
    while (rp_game_has_field(shell->view->game) && count > 0 &&
           setup->seats[count - 1].kind == RP_SEAT_CPU)
        count--;
    return count;
}

rp_roster_layout rp_lobby_roster(const rp_shell *shell)
{
    if (!shell->meeting.room || is_enlarged(shell))
        return (rp_roster_layout){0};
    int seats = rp_max_int(rp_lobby_roster_length(shell), 1);
    float room = shell->area.width - 2 * MARGIN - rp_lobby_heading(shell).width - 2 * GAP;
    int columns = rp_clamp_int((int)(room / LEAST_ROSTER_COLUMN), 1,
                               (seats + USUAL_ROSTER_ROWS - 1) / USUAL_ROSTER_ROWS);
    int rows = (seats + columns - 1) / columns;
    float panel = shell->area.width - MARGIN - rp_lobby_panel_left(shell);
    float width = rp_clamp(columns * ROSTER_COLUMN, panel - PADDING, room);
    rp_rect card = {shell->area.width - MARGIN - width - PADDING, MARGIN, width + PADDING,
                    (rows + 1) * ROSTER_ROW + 2 * PADDING};
    return (rp_roster_layout){
        card,
        {card.x + PADDING / 2, card.y + PADDING + ROSTER_ROW, width / columns, ROSTER_ROW},
        rows};
}

static float heading_bottom(const rp_shell *shell)
{
    return MARGIN + rp_lobby_heading(shell).height;
}

rp_rect rp_lobby_toast_room(const rp_shell *shell)
{
    rp_rect heading = rp_lobby_heading(shell);
    float right = shell->area.width - MARGIN;
    if (is_enlarged(shell)) {
        rp_rect card = rp_lobby_card(shell, 0);
        float left = card.x + card.width / 2 + LEAST_CARD_PITCH / 2; /* player 1 stays in sight */
        return (rp_rect){left, heading_bottom(shell) + GAP / 2, right - left, NOTE_ROOM - GAP};
    }
    rp_rect roster = rp_lobby_roster(shell).card;
    if (roster.height > 0) {
        float left = rp_lobby_panel_left(shell);
        return (rp_rect){left, roster.y + roster.height + GAP, right - left, NOTE_ROOM - GAP};
    }
    float left = heading.x + heading.width + GAP;
    return (rp_rect){left, MARGIN, right - left, HEADING + NOTE_ROOM / 2};
}

static float panel_width(rp_rect screen)
{
    return rp_clamp(screen.width * PANEL_SHARE, LEAST_PANEL_WIDTH, MOST_CARD_WIDTH + 2 * MARGIN);
}

float rp_lobby_panel_left(const rp_shell *shell)
{
    return shell->area.width - MARGIN - panel_width(shell->area);
}

static int rows_that_fit(float room, float row_height, int count)
{
    return rp_min_int(rp_max_int((int)(room / row_height), LEAST_ROWS), count);
}

static int card_rows_shown(const rp_shell *shell)
{
    float room = shell->area.height * (1 - LINE_UP_SHARE) - heading_bottom(shell) - MARGIN;
    return rows_that_fit(room - CARD_HEADER - 2 * PADDING, CARD_ROW,
                         rp_lobby_card_row_count(shell->view) +
                             (rp_sieve_passed(shell->choices.models).count > 0));
}

int rp_lobby_seat_of_card(const rp_shell *shell, int player)
{
    const rp_room_view *room = shell->meeting.room;
    if (!room)
        return player;
    int seats[RP_MAX_LOCAL_SEATS], seated = rp_lineup_seats_of(&room->lineup, room->machine, seats);
    if (player < seated)
        return seats[player];
    return rp_shell_is_head_to_head(shell) && seated == 1 && player == 1 ? 1 - seats[0]
                                                                         : RP_NO_SEAT;
}

rp_rect rp_lobby_card(const rp_shell *shell, int player)
{
    rp_rect screen = shell->area;
    float height = CARD_HEADER + card_rows_shown(shell) * CARD_ROW + 2 * PADDING;
    float top = screen.height - MARGIN - height;
    float room = screen.width - 2 * MARGIN - panel_width(screen);
    int places = rp_shell_is_head_to_head(shell) ? 2 : RP_MAX_LOCAL_SEATS;
    if (room >= places * LEAST_CARD_PITCH) {
        float pitch = rp_min(room / places, MOST_CARD_WIDTH + GAP);
        float left = MARGIN + (room - pitch * places) / 2;
        bool is_swapped = places == 2 && rp_lobby_seat_of_card(shell, 0) == 1; /* a guest's */
        return (rp_rect){left + (is_swapped ? 1 - player : player) * pitch, top, pitch - GAP,
                         height};
    }
    int players = rp_max_int(shell->couch.player_count, 1);
    float pitch = rp_min((room - join_pitch(shell)) / players, MOST_CARD_WIDTH + GAP);
    float width = player < players ? pitch : player == players ? room - players * pitch : 0;
    return (rp_rect){MARGIN + player * pitch, top, rp_max(width - GAP, 0), height};
}

rp_rect rp_lobby_clear(const rp_shell *shell)
{
    float top = heading_bottom(shell);
    return (rp_rect){0, top, rp_lobby_panel_left(shell),
                     rp_lobby_card(shell, 0).y - NOTE_ROOM / 2 - top};
}

static void place_list(rp_rows *rows, rp_row_list *list, int scrolled, int cursor)
{
    int at = cursor - list->first;
    if (at >= 0 && at < list->count)
        scrolled = rp_clamp_int(scrolled, at - list->shown + 1, at);
    list->scrolled = rp_clamp_int(scrolled, 0, list->count - list->shown);
    float height = list->box.height / rp_max_int(list->shown, 1);
    for (int i = 0; i < list->shown; i++)
        rows->list[list->first + list->scrolled + i].box =
            (rp_rect){list->box.x, list->box.y + i * height, list->box.width, height};
}

/* Start stays in view, under the rows that scroll. */
static rp_row_list place_panel(const rp_shell *shell, rp_rows *rows)
{
    rp_rect screen = shell->area;
    float width = panel_width(screen), fixed = GAP + START_ROW + 2 * PADDING;
    float top = is_enlarged(shell) ? heading_bottom(shell) + NOTE_ROOM : MARGIN;
    rp_rect roster = rp_lobby_roster(shell).card;
    if (roster.height > 0)
        top = roster.y + roster.height + NOTE_ROOM + GAP;
    int count = rows->count - rows->on_card - 1;
    int shown = rows_that_fit(screen.height - MARGIN - top - fixed, PANEL_ROW, count);
    float height = shown * PANEL_ROW + fixed;
    rows->panel =
        (rp_rect){screen.width - MARGIN - width, screen.height - MARGIN - height, width, height};
    rp_rect box = {rows->panel.x + PADDING, rows->panel.y + PADDING, width - 2 * PADDING,
                   shown * PANEL_ROW};
    rows->list[rows->count - 1].box =
        (rp_rect){box.x, box.y + box.height + GAP, box.width, START_ROW};
    return (rp_row_list){.box = box, .first = rows->on_card, .count = count, .shown = shown};
}

void rp_lobby_place_rows(const rp_shell *shell, int player, rp_rows *rows)
{
    rp_rect card = rp_lobby_card(shell, player);
    int shown = rp_min_int(card_rows_shown(shell), rows->on_card);
    rows->list_count = 0;
    rows->lists[rows->list_count++] =
        (rp_row_list){.box = {card.x + PADDING, card.y + CARD_HEADER + PADDING,
                              card.width - 2 * PADDING, shown * CARD_ROW},
                      .count = rows->on_card,
                      .shown = shown};
    if (rows->count > rows->on_card)
        rows->lists[rows->list_count++] = place_panel(shell, rows);
    const rp_lobby_cursor *cursor = &shell->cursors[player];
    for (int i = 0; i < rows->list_count; i++)
        place_list(rows, &rows->lists[i], cursor->scrolled[i], cursor->row);
}
