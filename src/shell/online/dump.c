/* The "online" part of a script's dump. */
#include "shell/dump.h"

#include "match/palettes.h"
#include "shell/errand.h"
#include "shell/flow.h"
#include "shell/match/hud.h"

static const char *phase_of(const rp_meeting *meeting)
{
    if (!meeting->room)
        return rp_meeting_is_dialling(meeting) ? "joining" : "offline";
    if (meeting->is_last_round)
        return "closed";
    return meeting->room->phase == RP_ROOM_REJOINING ? "rejoining" : "open";
}

static void write_found(const rp_meeting *meeting, FILE *out)
{
    fputs(", \"found\": [", out);
    for (int i = 0; i < meeting->found_count; i++) {
        const rp_advert *advert = &meeting->found[i].advert;
        rp_json_write_member(i ? ", {" : "{", "name", advert->name, out);
        rp_json_write_member(", ", "target", meeting->found[i].target, out);
        fprintf(out, ", \"players\": %d, \"max_players\": %d}", advert->players,
                advert->max_players);
    }
    fputc(']', out);
}

static void write_lineup(const rp_shell *shell, const rp_lineup *lineup, FILE *out)
{
    const rp_level *level = rp_shell_level(shell);
    const rp_game *game = shell->view->game;
    rp_json_write_member("{", "game", game->id, out);
    rp_json_write_member(", ", "level", level ? level->name : "", out);
    rp_json_write_member(", ", "mood", shell->session->mood.title, out);
    rp_json_write_member(", ", "mode", rp_game_mode(game, shell->session->stage.setup->mode).id,
                         out);
    fprintf(out, ", \"input_delay\": %d, \"scenes\": %d, \"seats\": [", lineup->terms.input_delay,
            shell->meeting.scenes_built);
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        const rp_seat *who = &lineup->setup.seats[seat];
        rp_json_write_member(seat ? ", {" : "{", "name", who->name, out);
        rp_json_write_member(", ", "kind", rp_seat_kind_ids[who->kind], out);
        rp_json_write_member(", ", "top", rp_palettes[RP_LOOK_TOP].names[who->look.top], out);
        rp_json_write_member(", ", "character", who->look.character, out);
        fprintf(out, ", \"machine\": %u}", lineup->machines[seat]);
    }
    fputs("]}", out);
}

static void write_round(const rp_shell *shell, const rp_round *round, FILE *out)
{
    static const char *const phases[] = {"waiting", "playing", "ended"};
    const char *const *presences = rp_attendance_schema.fields[0].choices;
    const rp_session *session = shell->session;
    fprintf(out, "{\"number\": %d, \"phase\": \"%s\", \"players\": %d, \"panes\": [", round->number,
            phases[round->phase], round->player_count);
    for (int i = 0; i < session->pane_count; i++)
        fprintf(out, "%s%d", i ? ", " : "", session->panes[i].seat + 1);
    fputs("], \"attendance\": [", out);
    for (int seat = 0; seat < round->lineup.setup.seat_count; seat++)
        fprintf(out, "%s\"%s\"", seat ? ", " : "", presences[round->attendance.seats[seat]]);
    rp_json_write_member("], ", "notice", rp_hud_online_notice(shell).text, out);
    float left = rp_hud_seconds_left(shell);
    fprintf(out, ", \"seconds_left\": %s", isinf(left) ? "null" : rp_label_of("%.0f", left).text);
    fputc('}', out);
}

void rp_dump_online(const rp_shell *shell, FILE *out)
{
    const rp_meeting *meeting = &shell->meeting;
    const rp_round *round = shell->session->desc.round;
    rp_socket_status socket = {0};
    if (rp_meeting_is_host(meeting))
        socket = rp_socket_status_of(meeting->online.socket);
    rp_json_write_member(", \"online\": {", "role", rp_role_ids[meeting->role], out);
    rp_json_write_member(", ", "phase", phase_of(meeting), out);
    fprintf(out, ", \"port\": %d", socket.port);
    rp_json_write_member(", ", "code", socket.code, out);
    rp_json_write_member(", ", "status", rp_meeting_status(shell).text, out);
    rp_json_write_member(", ", "remark", rp_meeting_remark(shell).words.text, out);
    rp_json_write_member(", ", "errand", rp_shell_errand(shell).words.text, out);
    write_found(meeting, out);
    rp_json_write_member(", ", "chosen", rp_meeting_destination(meeting).name.text, out);
    fputs(meeting->room ? ", \"lineup\": " : ", \"lineup\": null", out);
    if (meeting->room)
        write_lineup(shell, &meeting->room->lineup, out);
    fputs(round ? ", \"round\": " : ", \"round\": null", out);
    if (round)
        write_round(shell, round, out);
    fputc('}', out);
}
