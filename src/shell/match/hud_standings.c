/* The list of who stands where, during a match. */
#include "shell/match/hud.h"

#include "shell/match/rivals.h"
#include "shell/online/line_marks.h"

static const float MARGIN = 16, TOP_BAND = 64; /* points */
static const float MOST_LIST_WIDTH = 200, LIST_SHARE = 0.33f, LIST_ROW = 22, LIST_TEXT = 16;
enum { MOST_LISTED = 9, MOST_IN_A_QUARTER = 5 };

static void draw_list_row(const rp_shell *shell, const rp_rival *rival, rp_vec2 at, float width)
{
    rp_ui *ui = shell->ui;
    bool is_player = shell->session->desc.round
                         ? rp_session_is_local(shell->session, rival->seat)
                         : rival->seat != RP_NO_SEAT && rival->who->kind == RP_SEAT_PLAYER;
    rp_ink ink = is_player ? RP_INK_TEXT : RP_INK_QUIET;
    rp_rival_draw_place(ui, rival, (rp_vec2){at.x + 20, at.y}, 10);
    float taken =
        rp_ui_text(ui, (rp_vec2){at.x + width - 8, at.y},
                   rival->standing->out ? "Out" : rp_rival_outcome(shell->session, rival).text,
                   (rp_text_style){.size = LIST_TEXT,
                                   .ink = rival->standing->finished ? RP_INK_GOLD : ink,
                                   .align = RP_ALIGN_RIGHT});
    rp_ui_text(ui, (rp_vec2){at.x + 36, at.y},
               rival->seat == RP_NO_SEAT ? "Ghost" : rival->who->name,
               (rp_text_style){.size = LIST_TEXT, .ink = ink, .width = width - 48 - taken});
}

static bool has_pane(const rp_session *session, int seat)
{
    for (int i = 0; i < session->pane_count; i++)
        if (seat != RP_NO_SEAT && session->panes[i].seat == seat)
            return true;
    return false;
}

/* The leaders, and those with a pane wherever they stand. In quarters there is room only for those
 * without one. Returns how many are left. */
static int shorten(const rp_session *session, rp_rivals *rivals)
{
    bool in_quarters = session->pane_count > 2;
    int listed = 0, others = in_quarters ? MOST_IN_A_QUARTER : MOST_LISTED - session->pane_count;
    for (int i = 0; i < rivals->count; i++)
        if (has_pane(session, rivals->list[i].seat) ? !in_quarters : others-- > 0)
            rivals->list[listed++] = rivals->list[i];
    return listed;
}

static float marks_width(const rp_shell *shell)
{
    return shell->session->desc.round ? RP_LINE_MARK_WIDTH : 0;
}

/* In the last pane's top right corner. */
static rp_rect standings_card(const rp_shell *shell, int listed)
{
    rp_rect pane = shell->session->panes[shell->session->pane_count - 1].area;
    float width = rp_min(pane.width * LIST_SHARE, MOST_LIST_WIDTH), marks = marks_width(shell);
    float margin = width < MOST_LIST_WIDTH ? MARGIN / 2 : MARGIN;
    rp_rect card = {pane.x + pane.width - margin - width - marks, pane.y + margin, width + marks,
                    listed * LIST_ROW + MARGIN};
    if (marks > 0 && card.width > pane.width * LIST_SHARE) /* the rest of the top is the view's */
        card.y += TOP_BAND;
    return card;
}

rp_rect rp_hud_standings_card(const rp_shell *shell)
{
    rp_rivals rivals = rp_rivals_of(shell->session);
    return standings_card(shell, shorten(shell->session, &rivals));
}

void rp_hud_draw_standings(const rp_shell *shell)
{
    rp_rivals rivals = rp_rivals_of(shell->session);
    int listed = shorten(shell->session, &rivals);
    if (rivals.count == 1 || listed == 0 || shell->view->shows_standings ||
        shell->view->game->teams || shell->session->match->contest.is_endless)
        return;

    rp_rect card = standings_card(shell, listed);
    float marks = marks_width(shell), width = card.width - marks;
    rp_ui_card(shell->ui, card);
    for (int i = 0; i < listed; i++) {
        float y = card.y + MARGIN / 2 + (i + 0.5f) * LIST_ROW;
        draw_list_row(shell, &rivals.list[i], (rp_vec2){card.x, y}, width);
        if (marks > 0)
            rp_hud_draw_line_mark(shell, rivals.list[i].seat,
                                  (rp_vec2){card.x + card.width - MARGIN / 2, y});
    }
}
