#include "shell/hud.h"

#include "shell/flow.h"
#include "ui/canvas.h"

static const float MARGIN = 16, DIVIDER = 4, TAG_HEIGHT = 23;
static const float MOST_LIST_WIDTH = 200, LIST_SHARE = 0.33f, LIST_ROW = 22, LIST_TEXT = 16;
static const float GO_SECONDS = 0.8f, FADE_SECONDS = 0.15f;
static const rp_ink DIM = 0x0a102099u;
enum { MOST_LISTED = 9 };

rp_label rp_hud_describe(const rp_view *view, const rp_standing *standing)
{
    if (standing->finished)
        return rp_label_of_time(standing->time);
    return view->describe ? view->describe(standing) : rp_label_of("%d", standing->score);
}

void rp_hud_dim(rp_shell *shell)
{
    shell->ui->opacity = rp_smoothstep(0, FADE_SECONDS, rp_shell_screen_age(shell));
    rp_ui_box(shell->ui, shell->area, 0, DIM);
}

void rp_hud_draw_dividers(const rp_shell *shell)
{
    rp_rect screen = shell->area;
    if (shell->session->pane_count > 1)
        rp_ui_box(shell->ui, (rp_rect){(screen.width - DIVIDER) / 2, 0, DIVIDER, screen.height}, 0,
                  RP_INK_DARK);
    if (shell->session->pane_count > 2)
        rp_ui_box(shell->ui, (rp_rect){0, (screen.height - DIVIDER) / 2, screen.width, DIVIDER}, 0,
                  RP_INK_DARK);
}

static rp_rect raised_clear_of(rp_rect box, const rp_rect *others, int count)
{
    for (int i = 0; i < count; i++) {
        rp_rect other = others[i];
        if (box.x < other.x + other.width && other.x < box.x + box.width &&
            fabsf(box.y - other.y) < box.height - 1) {
            box.y = other.y - box.height;
            i = -1; /* it may have risen into an earlier one */
        }
    }
    return box;
}

void rp_hud_draw_name_tags(const rp_shell *shell, const rp_pane *pane, const rp_setup *setup,
                           int except_seat)
{
    const rp_text_style style = {.size = 14, .ink = RP_INK_DARK, .width = 120};
    rp_rect placed[RP_MAX_SEATS];
    int placed_count = 0;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        const rp_cast_member *member = &shell->session->cast.members[seat];
        rp_projection tag = rp_camera_project(pane->camera, pane->area, member->overhead);
        if (seat == except_seat || !member->drawn || !tag.visible)
            continue;
        const char *name = setup->seats[seat].name;
        float half_width = rp_ui_text_width(shell->ui, name, style) / 2 + MARGIN;
        tag.at.x = rp_clamp(tag.at.x, pane->area.x + half_width,
                            pane->area.x + pane->area.width - half_width);
        rp_rect box = {tag.at.x - half_width + 4, tag.at.y - style.size, 2 * half_width - 8,
                       TAG_HEIGHT};
        placed[placed_count] = raised_clear_of(box, placed, placed_count);
        tag.at.y = rp_max(placed[placed_count++].y, pane->area.y + MARGIN);
        rp_ui_pill(shell->ui, tag.at, name, style, rp_ink_of_seat(&setup->seats[seat]));
    }
}

static void draw_list_row(const rp_shell *shell, int seat, rp_vec2 at, float width)
{
    const rp_seat *who = &shell->session->stage.setup->seats[seat];
    const rp_standing *standing = &shell->session->standings.seats[seat];
    rp_ui *ui = shell->ui;
    rp_ink ink = who->kind == RP_SEAT_PLAYER ? RP_INK_TEXT : RP_INK_QUIET;
    rp_ui_disc(ui, (rp_vec2){at.x + 20, at.y}, 10, rp_ink_of_seat(who));
    rp_ui_text(ui, (rp_vec2){at.x + 20, at.y}, rp_label_of("%d", standing->place).text,
               (rp_text_style){.size = 14, .ink = RP_INK_DARK, .align = RP_ALIGN_CENTRE});
    float taken = rp_ui_text(ui, (rp_vec2){at.x + width - 8, at.y},
                             rp_hud_describe(shell->view, standing).text,
                             (rp_text_style){.size = LIST_TEXT,
                                             .ink = standing->finished ? RP_INK_GOLD : ink,
                                             .align = RP_ALIGN_RIGHT});
    rp_ui_text(ui, (rp_vec2){at.x + 36, at.y}, who->name,
               (rp_text_style){.size = LIST_TEXT, .ink = ink, .width = width - 48 - taken});
}

/* In the last pane's top right corner. In quarters there is room only for the CPUs. */
static void draw_standings(const rp_shell *shell)
{
    const rp_session *session = shell->session;
    int seat_count = session->stage.setup->seat_count, order[RP_MAX_SEATS], listed = 0;
    bool cpus_only = session->pane_count > 2;
    rp_standings_order(&session->standings, seat_count, order);
    for (int i = 0; i < seat_count && listed < MOST_LISTED; i++)
        if (!cpus_only || order[i] >= session->player_count)
            order[listed++] = order[i];
    if (seat_count == 1 || listed == 0)
        return;

    rp_rect pane = session->panes[session->pane_count - 1].area;
    float width = rp_min(pane.width * LIST_SHARE, MOST_LIST_WIDTH);
    float margin = width < MOST_LIST_WIDTH ? MARGIN / 2 : MARGIN;
    rp_rect card = {pane.x + pane.width - margin - width, pane.y + margin, width,
                    listed * LIST_ROW + MARGIN};
    rp_ui_card(shell->ui, card);
    for (int i = 0; i < listed; i++)
        draw_list_row(shell, order[i],
                      (rp_vec2){card.x, card.y + MARGIN / 2 + (i + 0.5f) * LIST_ROW}, width);
}

static void draw_countdown(const rp_shell *shell, rp_rect pane)
{
    float clock = shell->session->stage.clock;
    if (shell->view->game->countdown == 0 || clock >= GO_SECONDS)
        return;
    rp_ui *ui = shell->ui;
    float scale = shell->session->pane_count > 2 ? 0.625f : 1;
    rp_vec2 centre = {pane.x + pane.width / 2, pane.y + pane.height * 0.3f * scale};
    float into_second = clock - floorf(clock);
    float radius = scale * (64 + 16 * (1 - rp_smoothstep(0, FADE_SECONDS, into_second)));
    ui->opacity = rp_smoothstep(GO_SECONDS, GO_SECONDS - 2 * FADE_SECONDS, clock);
    rp_ui_disc(ui, centre, radius, clock < 0 ? RP_INK_CARD : RP_INK_GOOD);
    if (clock < 0)
        rp_ui_ring(ui, centre, radius - 8, 6, 1 - into_second, RP_INK_GOLD);
    rp_ui_text(ui, centre, clock < 0 ? rp_label_of("%d", (int)ceilf(-clock)).text : "GO",
               (rp_text_style){.size = scale * (clock < 0 ? 80 : 64),
                               .ink = clock < 0 ? RP_INK_TEXT : RP_INK_DARK,
                               .align = RP_ALIGN_CENTRE});
    ui->opacity = 1;
}

void rp_hud_draw_finish(const rp_shell *shell, const rp_pane *pane)
{
    if (pane->seat == RP_NO_SEAT || !shell->session->standings.seats[pane->seat].finished)
        return;
    const rp_standing *standing = &shell->session->standings.seats[pane->seat];
    rp_vec2 at = {pane->area.x + pane->area.width / 2, pane->area.y + pane->area.height - 88};
    rp_label words = rp_label_of("%s  ·  %s", rp_label_of_place(standing->place).text,
                                 rp_label_of_time(standing->time).text);
    rp_ui_pill(shell->ui, at, words.text, (rp_text_style){.size = 32, .ink = RP_INK_DARK},
               standing->place == 1 ? RP_INK_GOLD : RP_INK_TEXT);
    if (!shell->session->ended)
        rp_ui_hint(
            shell->ui, pane->area,
            rp_label_of("The others are still going  ·  {again} %s", rp_shell_again_label(shell))
                .text,
            rp_couch_shortcuts(&shell->couch, pane->controls->device));
}

void rp_hud_draw(rp_shell *shell)
{
    const rp_session *session = shell->session;
    for (int i = 0; i < session->pane_count; i++) {
        const rp_pane *pane = &session->panes[i];
        rp_hud_draw_name_tags(shell, pane, session->stage.setup, pane->seat);
        if (pane->seat == RP_NO_SEAT)
            continue;
        if (shell->view->hud)
            shell->view->hud(&session->stage, pane, shell->ui);
        rp_hud_draw_finish(shell, pane);
        draw_countdown(shell, pane->area);
    }
    rp_hud_draw_dividers(shell);
    draw_standings(shell);
}
