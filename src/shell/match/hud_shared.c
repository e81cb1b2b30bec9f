/* The HUD of a pane that all players share. The view draws most of it. */
#include "shell/match/hud.h"

#include "shell/match/swapping.h"
#include "shell/online/line_marks.h"
#include "ui/canvas.h"

static const float MARGIN = 16, MOST_TOAST_WIDTH = 760, TOAST_HEIGHT = 56; /* points */
static const float MARK_ZOOM = 1.25f; /* over its size in a list */
static const float OFFER_SECONDS = 6, FADE_SECONDS = 0.4f;

void rp_hud_draw_views(const rp_shell *shell, const rp_pane *pane)
{
    shell->ui->no_prompts = shell->session->player_count == 0; /* they are for whoever plays */
    if (shell->view->hud)
        shell->view->hud(&shell->session->stage, pane, shell->ui);
    shell->ui->no_prompts = false;
}

static float left_edge(rp_rect room, rp_align align, float width)
{
    return align == RP_ALIGN_RIGHT ? room.x + room.width - width : room.x;
}

static float draw_line_mark(const rp_shell *shell, int seat, rp_rect room, rp_align align)
{
    rp_ui *ui = shell->ui;
    float scale = ui->scale, width = MARK_ZOOM * RP_LINE_MARK_WIDTH;
    rp_vec2 right = {left_edge(room, align, width) + width, rp_rect_centre(room).y};
    ui->scale *= MARK_ZOOM;
    rp_hud_draw_line_mark(shell, seat, (rp_vec2){right.x / MARK_ZOOM, right.y / MARK_ZOOM});
    ui->scale = scale;
    return width;
}

/* As a match begins, and all through one that nobody plays. */
static float draw_offer(const rp_shell *shell, rp_rect room, rp_align align)
{
    const rp_couch *couch = &shell->couch;
    float left =
        couch->player_count == 0 ? OFFER_SECONDS : OFFER_SECONDS - (float)shell->session->age;
    if (!rp_swapping_can_take(shell) || left <= 0)
        return 0;
    int device = rp_couch_free_device(couch);
    bool is_pad = rp_device_is_pad(device);
    rp_label words = rp_label_of("{%s} %s", is_pad ? "accept" : "swap",
                                 couch->player_count == 0 ? "Play" : "Join in");
    rp_text_style style = {.size = 16,
                           .ink = RP_INK_GOLD,
                           .width = room.width,
                           .align = align,
                           .prompts = is_pad ? rp_couch_menu(couch, device)
                                             : rp_couch_shortcuts(couch, RP_KEYBOARD)};
    rp_ui *ui = shell->ui;
    bool had_no_prompts = ui->no_prompts;
    ui->no_prompts = false; /* this one is for whoever does not play */
    ui->opacity = rp_smoothstep(0, FADE_SECONDS, left);
    float width = rp_ui_text(ui, (rp_vec2){left_edge(room, align, 0), rp_rect_centre(room).y},
                             words.text, style);
    ui->opacity = 1;
    ui->no_prompts = had_no_prompts;
    return width;
}

float rp_stage_draw_mark(const rp_stage *stage, int seat, rp_rect room, rp_align align)
{
    const rp_shell *shell = stage->cast->marker;
    if (!shell)
        return 0;
    if (shell->session->desc.round)
        return seat != RP_NO_SEAT && rp_hud_has_line_mark(shell, seat)
                   ? draw_line_mark(shell, seat, room, align)
                   : 0;
    return seat == shell->couch.player_count ? draw_offer(shell, room, align) : 0;
}

void rp_hud_draw_shared(const rp_shell *shell)
{
    rp_session *session = shell->session;
    session->cast.marker = shell;
    shell->ui->wheel = 0;
    shell->ui->no_hints = shell->toasts.count > 0;
    rp_hud_draw_views(shell, &session->panes[0]);
    shell->ui->no_hints = false;
    session->cast.marker = NULL;
    rp_hud_draw_countdown(shell, shell->area);
    if (session->desc.round)
        rp_hud_draw_online(shell);
}

/* In place of the hints: any higher, it would be among the players' feet. */
rp_rect rp_hud_shared_toast_room(const rp_shell *shell)
{
    float width = rp_min(shell->area.width - 2 * MARGIN, MOST_TOAST_WIDTH);
    return (rp_rect){(shell->area.width - width) / 2, shell->area.height - TOAST_HEIGHT, width,
                     TOAST_HEIGHT};
}
