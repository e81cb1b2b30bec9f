#include "shell/match/hud.h"

#include "shell/flow.h"
#include "shell/lobby/badges.h"
#include "shell/match/rivals.h"
#include "shell/match/seat_titles.h"
#include "ui/canvas.h"

static const float MARGIN = 16, DIVIDER = 4, FINISH_HALF_WIDTH = 128;
static const float OVER_HINT = 88, OVER_LOW_BUTTONS = 60;
static const float GO_SECONDS = 0.8f, NOTICE_SECONDS = 3, FADE_SECONDS = 0.15f;
static const double SKIP_AFTER_SECONDS = 1.5; /* a thumb that is still driving skips nothing */
static const rp_ink DIM = 0x0a102099u, VEIL = 0x0a1020f2u;

void rp_hud_dim(rp_shell *shell)
{
    shell->ui->opacity = rp_smoothstep(0, FADE_SECONDS, rp_shell_screen_age(shell));
    rp_ui_box(shell->ui, shell->area, 0, DIM);
}

void rp_hud_draw_dividers(const rp_shell *shell)
{
    rp_rect screen = shell->area;
    bool is_stacked = rp_session_is_stacked(shell->session);
    if (shell->session->pane_count > 1 && !is_stacked)
        rp_ui_box(shell->ui, (rp_rect){(screen.width - DIVIDER) / 2, 0, DIVIDER, screen.height}, 0,
                  RP_INK_DARK);
    if (shell->session->pane_count > 2 || is_stacked)
        rp_ui_box(shell->ui, (rp_rect){0, (screen.height - DIVIDER) / 2, screen.width, DIVIDER}, 0,
                  RP_INK_DARK);
}

static const rp_vec2 ROOMY = {600, 540}; /* points */

/* There is no room for the countdown between the panels along its top. */
static bool is_cramped(rp_rect area)
{
    return area.width < ROOMY.x && area.height < ROOMY.y;
}

void rp_hud_draw_countdown(const rp_shell *shell, rp_rect pane)
{
    float clock = shell->session->stage.clock;
    if (shell->session->match->contest.countdown == 0 || shell->view->shows_countdown ||
        clock >= GO_SECONDS || rp_hud_online_notice(shell).text[0])
        return;
    rp_ui *ui = shell->ui;

    float scale = pane.height < ROOMY.y ? 0.625f : 1;
    float drop = is_cramped(pane) ? 0.55f : 0.3f * scale;
    rp_vec2 centre = {pane.x + pane.width / 2, pane.y + pane.height * drop};
    float into_second = clock - floorf(clock);
    float pulse = ui->reduced_motion ? 0 : 1 - rp_smoothstep(0, FADE_SECONDS, into_second);
    float radius = scale * (64 + 16 * pulse);
    ui->opacity = rp_smoothstep(GO_SECONDS, GO_SECONDS - 2 * FADE_SECONDS, clock) * (1 - ui->wheel);
    rp_ui_disc(ui, centre, radius, clock < 0 ? RP_INK_CARD : RP_INK_GOOD);
    if (clock < 0)
        rp_ui_ring(ui, centre, radius - 8, 6, 1 - into_second, RP_INK_GOLD);
    rp_ui_text(ui, centre, clock < 0 ? rp_label_of("%d", (int)ceilf(-clock)).text : "GO",
               (rp_text_style){.size = scale * (clock < 0 ? 80 : 64),
                               .ink = clock < 0 ? RP_INK_TEXT : RP_INK_DARK,
                               .align = RP_ALIGN_CENTRE});
    ui->opacity = 1;
}

static void draw_ghost_notice(const rp_shell *shell)
{
    const rp_stage *stage = &shell->session->stage;
    const rp_round *round = shell->session->desc.round;
    bool is_waiting = round && round->phase == RP_ROUND_WAITING; /* that notice has its place */
    bool counts_down = shell->session->match->contest.countdown > 0;
    if (!shell->honours.at_stake || is_waiting ||
        stage->clock >= (counts_down ? GO_SECONDS : NOTICE_SECONDS) ||
        !rp_game_mode(shell->view->game, stage->setup->mode).has_ghost)
        return;
    rp_label notice = rp_label_of("Nothing random keeps a ghost");
    if (rp_choices_level(&shell->choices)->path)
        notice = rp_label_of("No ghost yet: set a %s, and it races you next time",
                             shell->honours.record->is_scored ? "score" : "time");
    if (stage->ghost)
        notice = rp_label_of("You are racing %s's ghost", stage->ghost->who.name);
    float y = shell->area.height * (is_cramped(shell->area) ? 0.75f : 0.5f);
    if (!counts_down && shell->session->pane_count <= 2) /* the players are off already */
        y = shell->area.height - OVER_HINT;
    rp_ui_pill(shell->ui, (rp_vec2){shell->area.width / 2, y}, notice.text,
               (rp_text_style){.width = shell->area.width - 4 * MARGIN}, RP_INK_CARD);
}

static void draw_honour(rp_ui *ui, rp_honour honour, rp_vec2 at)
{
    const char *medal = rp_medal_title(honour.medal), *best = honour.is_best ? "New best!" : "";
    if (honour.medal || honour.is_best)
        rp_ui_pill(ui, at, rp_label_of("%s%s%s", medal, *medal && *best ? "  ·  " : "", best).text,
                   (rp_text_style){.ink = RP_INK_DARK},
                   honour.medal ? rp_medal_ink(honour.medal) : RP_INK_GOOD);
    if (honour.medal)
        rp_badge_medal(ui, (rp_vec2){at.x, at.y - 48}, 28, honour.medal);
}

static bool is_any_going(const rp_session *session)
{
    for (int seat = 0; seat < session->setup.seat_count; seat++)
        if (!session->standings.seats[seat].finished && !session->standings.seats[seat].out)
            return true;
    return false;
}

static rp_label finish_words(const rp_session *session, int seat)
{
    const rp_standing *standing = &session->standings.seats[seat];
    const rp_contest *contest = &session->match->contest;
    rp_rival rival = {seat, &session->setup.seats[seat], standing, .has_left = false};
    rp_label outcome = rp_rival_outcome(session, &rival);
    if (rp_rivals_of(session).count == 1)
        return outcome;
    bool may_drop =
        (contest->has_own_clocks || contest->is_scored) && !session->ended && is_any_going(session);
    return rp_label_of("%s%s  ·  %s", rp_label_of_place(standing->place).text,
                       may_drop ? " so far" : "", outcome.text);
}

static void draw_finish_hint(const rp_shell *shell, const rp_pane *pane)
{
    const char *going = "The others are still going";
    const rp_couch *couch = &shell->couch;
    if (shell->session->desc.round || (rp_shell_is_in_cup(shell) && !rp_shell_can_skip(shell)))
        rp_ui_hint(shell->ui, pane->area, going, NULL);
    else if (rp_controls_family(pane->controls) == RP_FAMILY_TOUCH)
        rp_ui_hint(shell->ui, pane->area,
                   rp_hud_offers_skip(shell) ? "Pause to skip to the results" : going, NULL);
    else if (rp_hud_offers_skip(shell))
        rp_ui_hint(shell->ui, pane->area, "{accept} Skip to the results",
                   rp_couch_menu(couch, pane->controls->device));
    else if (!rp_shell_can_skip(shell))
        rp_ui_hint(shell->ui, pane->area,
                   rp_label_of("%s  ·  {again} %s", going, rp_shell_again_label(shell)).text,
                   rp_couch_shortcuts(couch, pane->controls->device));
}

bool rp_hud_offers_skip(const rp_shell *shell)
{
    return rp_shell_can_skip(shell) && shell->now - shell->skippable_since > SKIP_AFTER_SECONDS;
}

void rp_hud_draw_finish(const rp_shell *shell, const rp_pane *pane)
{
    if (pane->seat == RP_NO_SEAT || shell->session->standings.seats[pane->seat].team)
        return;
    const rp_standing *standing = &shell->session->standings.seats[pane->seat];
    bool is_told = standing->finished || rp_standing_why_out(shell->view->game, standing);
    if (is_told && !shell->session->ended && pane->is_played && !shell->ui->has_hint)
        draw_finish_hint(shell, pane);
    /* The view says what has put it out; and one with buttons along the bottom, how it has done. */
    if (!standing->finished || shell->view->frees_mouse)
        return;
    rp_label words = finish_words(shell->session, pane->seat);
    rp_text_style style = {.size = 32, .ink = RP_INK_DARK};
    rp_vec2 at = {pane->area.x + pane->area.width / 2,
                  pane->area.y + pane->area.height - OVER_HINT};
    if (pane->area.height < ROOMY.y &&
        shell->view->shows_standings) /* its corners are the view's */
        style.size = 22;
    else if (pane->area.height < ROOMY.y) /* in the middle it would hide the winner */
        at.x = pane->area.x + pane->area.width - FINISH_HALF_WIDTH - MARGIN;
    rp_ui_pill(shell->ui, at, words.text, style, standing->place == 1 ? RP_INK_GOLD : RP_INK_TEXT);
    draw_honour(shell->ui, shell->honours.seats[pane->seat], (rp_vec2){at.x, at.y - 48});
}

/* Under the standings, or else low in the last pane: beside a gauge, over a hint. */
rp_rect rp_hud_toast_room(const rp_shell *shell)
{
    const float width = 304, gauge = 152, hint = rp_hud_is_watching(shell) ? 96 : 60,
                low_height = 56;
    const rp_session *session = shell->session;
    if (shell->view->shares_pane)
        return rp_hud_shared_toast_room(shell);
    rp_rect pane = session->panes[session->pane_count - 1].area;
    if (session->pane_count == 1 && pane.width >= 3 * width && pane.height >= ROOMY.y) {
        rp_rect card = rp_hud_standings_card(shell);
        return (rp_rect){pane.width - MARGIN - width, card.y + card.height + MARGIN / 2, width,
                         RP_TOAST_ROOM + 2 * MARGIN};
    }
    if (shell->view->frees_mouse) { /* over its buttons, or in a low pane under an open wheel */
        bool has_buttons = session->panes[session->pane_count - 1].is_played;
        float rise = pane.height < ROOMY.y ? OVER_LOW_BUTTONS * (1 - shell->ui->wheel) : OVER_HINT;
        float bottom = pane.y + pane.height - has_buttons * rise;
        return (rp_rect){pane.x + MARGIN, bottom - low_height, pane.width - 2 * MARGIN, low_height};
    }
    return (rp_rect){pane.x + gauge, pane.y + pane.height - hint - low_height,
                     pane.width - gauge - MARGIN / 2, low_height};
}

void rp_hud_draw(rp_shell *shell)
{
    const rp_session *session = shell->session;
    if (shell->view->shares_pane) {
        rp_hud_draw_shared(shell);
        return;
    }
    for (int i = 0; i < session->pane_count; i++) {
        const rp_pane *pane = &session->panes[i];
        rp_hud_draw_name_tags(shell, pane, session->stage.setup, pane->seat);
        shell->ui->has_hint = false; /* a view's own, for one who has finished, comes first */
        shell->ui->wheel = 0;
        shell->ui->no_hints = shell->view->frees_mouse && i == session->pane_count - 1 && i > 0 &&
                              shell->toasts.count > 0;
        shell->session->cast.marker = shell->view->shows_standings ? shell : NULL;
        if (pane->seat != RP_NO_SEAT || shell->view->shows_standings)
            rp_hud_draw_views(shell, pane);
        shell->session->cast.marker = NULL;
        shell->ui->no_hints = false;
        if (pane->seat == RP_NO_SEAT)
            continue;
        if (!rp_hud_is_watching(shell))
            rp_hud_draw_finish(shell, pane);
        rp_hud_draw_countdown(shell, pane->area);
    }
    rp_hud_draw_dividers(shell);
    rp_hud_draw_standings(shell);
    draw_ghost_notice(shell);
    if (session->is_hurried) {
        rp_ui_box(shell->ui, shell->area, 0, VEIL);
        rp_ui_text(shell->ui, rp_rect_centre(shell->area), "The others are finishing…",
                   (rp_text_style){.size = 32, .align = RP_ALIGN_CENTRE});
    }
    if (session->desc.round || rp_shell_is_in_cup(shell))
        rp_hud_draw_online(shell);
}
