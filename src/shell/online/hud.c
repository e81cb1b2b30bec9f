/* What the HUD adds in an online match. */
#include "shell/match/hud.h"

#include "shell/online/line_marks.h"
#include "ui/canvas.h"

static const float MARGIN = 16, WATCHING_LINE = 76; /* points; the second is from the bottom */
static const float LAST_CALL_LINE = 96, LEAST_ROOMY_WIDTH = 700; /* points */
static const float HURRY_SECONDS = 10, CUP_WARNING_SECONDS = 30;
static const float SHOWN_BEHIND = 2 * RP_TICK; /* seconds that the clock may trail the standings */

bool rp_hud_is_watching(const rp_shell *shell)
{
    return shell->session->desc.round && shell->session->player_count == 0;
}

bool rp_hud_has_line_mark(const rp_shell *shell, int seat)
{
    return shell->session->desc.round->lineup.setup.seats[seat].kind != RP_SEAT_CPU;
}

void rp_hud_draw_line_mark(const rp_shell *shell, int seat, rp_vec2 right)
{
    const rp_round *round = shell->session->desc.round;
    uint32_t number = round->lineup.machines[seat];
    const rp_machine *machine = rp_room_machine(shell->meeting.online.room, number);
    rp_presence presence = round->attendance.seats[seat];
    if (!rp_hud_has_line_mark(shell, seat))
        return;
    if (presence == RP_GONE)
        rp_tag_draw(shell->ui, "LEFT", RP_INK_BAD, right);
    else if (presence == RP_AWAY)
        rp_tag_draw(shell->ui, "CPU", RP_INK_WARNING, right);
    else if (number == RP_HOST_MACHINE)
        rp_tag_draw(shell->ui, "HOST", RP_INK_QUIET, right);
    else if (machine)
        rp_line_mark_draw(shell->ui, shell->meeting.room, machine, right);
}

rp_label rp_hud_online_notice(const rp_shell *shell)
{
    const rp_round *round = shell->session->desc.round;
    if (!shell->meeting.room || (!round && !rp_shell_is_in_cup(shell)))
        return (rp_label){""};
    if (shell->meeting.room->phase == RP_ROOM_REJOINING)
        return rp_label_of("Reconnecting…");
    if (shell->meeting.is_last_round) {
        rp_label reason = rp_label_of("%s", shell->meeting.room->reason);
        rp_capitalise(reason.text);
        return reason;
    }
    return rp_label_of("%s",
                       round && round->phase == RP_ROUND_WAITING ? "Waiting for the others" : "");
}

float rp_hud_seconds_left(const rp_shell *shell)
{
    const rp_session *session = shell->session;
    float limit = rp_shell_is_in_cup(shell) ? session->desc.time_limit : INFINITY;
    float last_call = session->desc.round ? rp_last_call(session->match->game, session->stage.setup,
                                                         &session->standings)
                                          : INFINITY;
    if (limit - session->stage.clock <= CUP_WARNING_SECONDS && !shell->view->shares_pane)
        last_call = rp_min(last_call, limit);
    if (session->ended || last_call > limit)
        return INFINITY;
    return rp_max(ceilf(last_call - session->stage.clock - SHOWN_BEHIND), 0);
}

/* Under what the view has along the top; in a narrow pane, clear of the standings too. */
static void draw_seconds_left(rp_ui *ui, rp_rect pane, float left)
{
    bool is_narrow = pane.width < LEAST_ROOMY_WIDTH;
    rp_vec2 at = {pane.x + pane.width / 2 - (is_narrow ? MARGIN : 0), pane.y + LAST_CALL_LINE};
    rp_ui_pill(ui, at, rp_label_of("%.0f s left", left).text,
               (rp_text_style){.size = is_narrow ? 16 : 24, .ink = RP_INK_DARK},
               left > HURRY_SECONDS ? RP_INK_WARNING : RP_INK_BAD);
}

static void draw_watching(const rp_shell *shell)
{
    const rp_session *session = shell->session;
    const rp_seat *seat = &session->stage.setup->seats[session->panes[0].seat];
    rp_rect screen = shell->area;
    bool is_shared = shell->view->shares_pane;
    rp_label words = is_shared ? rp_label_of("Watching") : rp_label_of("Watching %s", seat->name);
    if (!shell->meeting.watches && !rp_shell_is_in_cup(shell))
        words = rp_label_of("%s  ·  you play the next %s", words.text,
                            rp_round_noun(shell->view->game));
    rp_ui_pill(shell->ui, (rp_vec2){screen.width / 2, screen.height - WATCHING_LINE}, words.text,
               (rp_text_style){.ink = RP_INK_DARK, .width = screen.width - 4 * MARGIN},
               is_shared ? RP_INK_QUIET : rp_ink_of_seat(seat));
    if (session->stage.setup->seat_count > 1 && !is_shared)
        rp_ui_hint(shell->ui, screen, "{left} {right} Watch another",
                   rp_couch_menu(&shell->couch, shell->couch.last_used));
}

void rp_hud_draw_online(const rp_shell *shell)
{
    if (rp_hud_is_watching(shell))
        draw_watching(shell);
    float left = rp_hud_seconds_left(shell);
    for (int i = 0; !isinf(left) && i < shell->session->pane_count; i++)
        if (shell->session->panes[i].seat != RP_NO_SEAT)
            draw_seconds_left(shell->ui, shell->session->panes[i].area, left);
    rp_label notice = rp_hud_online_notice(shell);
    bool is_cut_off = shell->meeting.room && shell->meeting.room->phase == RP_ROOM_REJOINING;
    if (notice.text[0])
        rp_ui_pill(shell->ui, rp_rect_centre(shell->area), notice.text,
                   (rp_text_style){.size = 28, .ink = is_cut_off ? RP_INK_DARK : RP_INK_TEXT},
                   is_cut_off ? RP_INK_WARNING : RP_INK_CARD);
}
