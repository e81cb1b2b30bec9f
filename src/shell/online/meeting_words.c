/* What the start menu says of being online. */
#include "shell/shell.h"

#include <stdarg.h>

const char *rp_round_noun(const rp_game *game)
{
    return game->round_noun ? game->round_noun : rp_game_mode(game, 0).id;
}

static rp_label hosts_status(const rp_meeting *meeting)
{
    if (!meeting->room)
        return rp_label_of("Cannot host");
    int players = rp_meeting_players_elsewhere(meeting);
    return rp_label_of("Hosting on port %d: %d player%s online",
                       rp_socket_status_of(meeting->online.socket).port, players,
                       players == 1 ? "" : "s");
}

static rp_label guests_status(const rp_room_view *room, const char *noun)
{
    int seats[RP_MAX_LOCAL_SEATS];
    int count = rp_lineup_seats_of(&room->lineup, room->machine, seats);
    if (room->phase == RP_ROOM_REJOINING)
        return rp_label_of("Reconnecting…");
    rp_label who = rp_label_of("watching");
    if (count == 1)
        who = rp_label_of("connected as player %d", seats[0] + 1);
    if (count > 1)
        who = rp_label_of("connected as players %d %s %d", seats[0] + 1, count == 2 ? "and" : "to",
                          seats[count - 1] + 1);
    if (room->is_dedicated)
        return rp_label_of("Online, %s on %s", who.text, room->machines[0].name);
    return rp_label_of("Online, %s: the host starts the %s", who.text, noun);
}

rp_label rp_meeting_status(const rp_shell *shell)
{
    const rp_meeting *meeting = &shell->meeting;
    if (meeting->role == RP_ROLE_OFF)
        return (rp_label){""};
    if (meeting->role == RP_ROLE_HOST)
        return hosts_status(meeting);
    if (meeting->room)
        return guests_status(meeting->room, rp_round_noun(shell->view->game));
    if (rp_meeting_is_dialling(meeting))
        return rp_label_of("Joining %s…", meeting->dialled.name.text);
    if (meeting->trouble.message[0])
        return rp_label_of("Could not join %s", meeting->dialled.name.text);
    if (meeting->found_count == 0)
        return rp_label_of("Looking for games on this network…");
    return rp_label_of("%d game%s on this network", meeting->found_count,
                       meeting->found_count == 1 ? "" : "s");
}

/* What was last heard is old once the line is down. */
static const char *hosts_words(const rp_room_view *room)
{
    return room->phase == RP_ROOM_OPEN ? room->status : "";
}

rp_label rp_meeting_awaited(const rp_meeting *meeting, const char *of_a_person)
{
    const rp_room_view *room = meeting->room;
    if (hosts_words(room)[0])
        return rp_label_of("%s", room->status);
    return rp_label_of("%s", room->is_dedicated ? "Waiting for the server" : of_a_person);
}

static RP_PRINTF(2, 3) rp_remark remark_of(bool is_warning, const char *format, ...)
{
    rp_remark remark = {.is_warning = is_warning};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(remark.words.text, sizeof remark.words.text, format, arguments);
    va_end(arguments);
    rp_capitalise(remark.words.text);
    return remark;
}

static rp_remark hosts_remark(const rp_shell *shell)
{
    const rp_meeting *meeting = &shell->meeting;
    const rp_game *game = shell->view->game;
    rp_socket_status socket = rp_socket_status_of(meeting->online.socket);
    rp_mode mode = rp_game_mode(game, rp_choices_mode(&shell->choices));
    rp_label code = socket.code[0]
                        ? rp_label_of("Join code %s@%s", socket.code, meeting->picks.relay)
                        : (rp_label){""};
    if (mode.has_ghost && rp_choices_mode(&shell->choices) != 0)
        return remark_of(true, "%s%s%s is played as %s online", code.text,
                         code.text[0] ? "  ·  " : "", mode.title, rp_game_mode(game, 0).title);
    if (socket.relay_fault[0])
        return remark_of(true, "%s", socket.relay_fault);
    if (socket.code[0])
        return remark_of(false, "%s", code.text);
    return remark_of(false, meeting->picks.relay[0] ? "Asking the relay for a join code…"
                                                    : "No join code: that needs a relay");
}

rp_remark rp_meeting_remark(const rp_shell *shell)
{
    const rp_meeting *meeting = &shell->meeting;
    const rp_room_view *room = meeting->room;
    const rp_error *trouble = &meeting->trouble;
    if (!room)
        return remark_of(true, "%s", trouble->brief[0] ? trouble->brief : trouble->message);
    int seated = room->player_count - rp_meeting_players_elsewhere(meeting);
    if (!meeting->watches && seated < shell->couch.player_count &&
        room->player_count >= room->max_players)
        return remark_of(true, "The game is full: %s has no seat",
                         shell->choices.picks.players[seated].name);
    return room->is_host ? hosts_remark(shell) : remark_of(false, "%s", hosts_words(room));
}
