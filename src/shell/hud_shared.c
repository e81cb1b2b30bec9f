/* The HUD of a pane that all players share. The view draws most of it. */
#include "shell/hud.h"

#include "shell/line_marks.h"
#include "shell/swapping.h"
#include "ui/canvas.h"

static const float MARGIN = 16, MARK_HEIGHT = 28, MOST_TOAST_WIDTH = 440,
                   HINT_ROOM = 104; /* points */
static const float OFFER_SECONDS = 6, FADE_SECONDS = 0.4f;

void rp_hud_draw_views(const rp_shell *shell, const rp_pane *pane)
{
    shell->ui->no_prompts = shell->session->player_count == 0; /* they are for whoever plays */
    if (shell->view->hud)
        shell->view->hud(&shell->session->stage, pane, shell->ui);
    shell->ui->no_prompts = false;
}

/* The seats share out the foot of the view's HUD, and leave the screen's edges to it. */
static rp_vec2 place_of_seat(const rp_shell *shell, int seat)
{
    return (rp_vec2){shell->area.width * (seat + 0.5f) / shell->session->stage.setup->seat_count,
                     RP_SHARED_HUD_HEIGHT + MARK_HEIGHT / 2};
}

static void draw_line_marks(const rp_shell *shell)
{
    const rp_setup *setup = shell->session->stage.setup;
    const float width = RP_LINE_MARK_WIDTH + MARGIN;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        if (!rp_hud_has_line_mark(shell, seat))
            continue;
        rp_rect card = {place_of_seat(shell, seat).x - width / 2, RP_SHARED_HUD_HEIGHT, width,
                        MARK_HEIGHT};
        rp_ui_box(shell->ui, card, MARK_HEIGHT / 2, RP_INK_CARD);
        rp_hud_draw_line_mark(shell, seat,
                              (rp_vec2){card.x + width - MARGIN / 2, card.y + MARK_HEIGHT / 2});
    }
}

/* As a match begins, and all through one that nobody plays. */
static void draw_offer(const rp_shell *shell)
{
    const rp_couch *couch = &shell->couch;
    float left =
        couch->player_count == 0 ? OFFER_SECONDS : OFFER_SECONDS - (float)shell->session->age;
    if (!rp_swapping_can_take(shell) || left <= 0)
        return;
    int device = rp_couch_free_device(couch);
    bool is_pad = rp_device_is_pad(device);
    rp_label words = rp_label_of("{%s} %s", is_pad ? "accept" : "swap",
                                 couch->player_count == 0 ? "Play" : "Join in");
    rp_text_style style = {.size = 15,
                           .prompts = is_pad ? rp_couch_menu(couch, device)
                                             : rp_couch_shortcuts(couch, RP_KEYBOARD)};
    shell->ui->opacity = rp_smoothstep(0, FADE_SECONDS, left);
    rp_ui_pill(shell->ui, place_of_seat(shell, couch->player_count), words.text, style,
               RP_INK_CARD);
    shell->ui->opacity = 1;
}

void rp_hud_draw_shared(const rp_shell *shell)
{
    rp_hud_draw_views(shell, &shell->session->panes[0]);
    rp_hud_draw_countdown(shell, shell->area);
    draw_offer(shell);
    if (!shell->session->desc.round)
        return;
    draw_line_marks(shell);
    rp_hud_draw_online(shell);
}

rp_rect rp_hud_shared_toast_room(const rp_shell *shell)
{
    float width = rp_min(shell->area.width - 2 * MARGIN, MOST_TOAST_WIDTH);
    float top = shell->area.height - HINT_ROOM - RP_TOAST_ROOM; /* clear of the view's banners */
    return (rp_rect){(shell->area.width - width) / 2, top, width, RP_TOAST_ROOM};
}
