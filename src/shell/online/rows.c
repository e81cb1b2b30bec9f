/* The start menu's rows for hosting and joining. */
#include "shell/lobby/rows.h"

static void add_question(rp_rows *rows, rp_question question, const char *title, const char *answer,
                         const char *help)
{
    rp_rows_add(rows, RP_ROW_QUESTION, question, title, answer[0] ? answer : "None")->help = help;
}

static void add_relay(rp_rows *rows, const rp_meeting *meeting)
{
    add_question(rows, RP_ASK_RELAY, "Relay", meeting->picks.relay,
                 "{accept} Type the address of a relay. Join codes need one");
}

static rp_row *add_delay(rp_rows *rows, int ticks)
{
    return rp_rows_add(rows, RP_ROW_INPUT_DELAY, 0, "Input delay",
                       rp_label_of("%.0f ms", 1000 * ticks * RP_TICK).text);
}

static void add_hosts_rows(rp_rows *rows, const rp_meeting *meeting)
{
    add_delay(rows, meeting->picks.input_delay)->help =
        "From a press to its effect. More makes the others move more smoothly on a slow line";
    add_question(rows, RP_ASK_NEW_PASSWORD, "Password", meeting->password[0] ? "Set" : "",
                 "{accept} Type a password. It is never saved");
    add_relay(rows, meeting);
    for (int i = rows->count - 2; rp_meeting_has_company(meeting) && i < rows->count; i++)
        rp_row_lock(&rows->list[i], "This stays as it is while others are in the game");
}

static void add_joiners_rows(rp_rows *rows, const rp_shell *shell)
{
    const rp_meeting *meeting = &shell->meeting;
    rp_rows_add(rows, RP_ROW_GAME, 0, "Game", rp_meeting_destination_label(meeting).text)->help =
        shell->views[1] ? rp_meeting_destination_game(shell) : NULL;
    add_question(rows, RP_ASK_ADDRESS, "Address or code", meeting->picks.address,
                 "{accept} Type the host's address, or its join code");
    add_relay(rows, meeting);
    rp_destination destination = rp_meeting_destination(meeting);
    rp_row *join = rp_rows_add(rows, RP_ROW_JOIN, 0, "Join", "");
    if (rp_meeting_is_dialling(meeting))
        join->title = rp_label_of("Stop joining");
    else if (destination.target[0])
        join->title = rp_label_of("Join %s", destination.label.text);
    else
        rp_row_lock(join, "Wait for a game to be found, or type an address");
}

void rp_online_rows_add(rp_rows *rows, const rp_shell *shell)
{
    const rp_meeting *meeting = &shell->meeting;
    rp_rows_add(rows, RP_ROW_ONLINE, 0, "Online", rp_title_of(rp_role_ids[meeting->role]).text);
    if (meeting->role == RP_ROLE_HOST)
        add_hosts_rows(rows, meeting);
    else if (meeting->room)
        rp_row_lock(add_delay(rows, meeting->room->lineup.terms.input_delay), RP_HOST_CHOOSES);
    else if (meeting->role == RP_ROLE_JOIN)
        add_joiners_rows(rows, shell);
}

bool rp_online_row_change(rp_shell *shell, const rp_row *row, int step)
{
    rp_meeting *meeting = &shell->meeting;
    bool had_company = rp_meeting_has_company(meeting);
    if (row->kind == RP_ROW_GAME) {
        rp_meeting_step_destination(meeting, step);
    } else if (row->kind == RP_ROW_INPUT_DELAY) {
        int32_t *delay = &meeting->picks.input_delay;
        *delay = rp_clamp_int(*delay + step, 0, RP_MAX_INPUT_DELAY);
        rp_meeting_save(shell);
    } else {
        rp_meeting_take_role(shell, (meeting->role + step + RP_ROLE_COUNT) % RP_ROLE_COUNT);
        rp_lobby_point_at(shell, RP_ROW_ONLINE);
        return had_company;
    }
    return false;
}

void rp_online_row_press(rp_shell *shell, const rp_row *row)
{
    rp_meeting *meeting = &shell->meeting;
    if (row->kind == RP_ROW_QUESTION)
        rp_meeting_ask(shell, row->index);
    else if (rp_meeting_is_dialling(meeting))
        rp_meeting_take_role(shell, RP_ROLE_JOIN);
    else
        rp_meeting_join(shell, rp_meeting_destination(meeting), NULL);
}
