#include "shell/match/hud.h"

#include "shell/flow.h"
#include "shell/lobby/badges.h"
#include "shell/match/rivals.h"
#include "shell/match/seat_titles.h"
#include "shell/online/line_marks.h"
#include "ui/canvas.h"

static const float MARGIN = 16, DIVIDER = 4, TAG_HEIGHT = 23, FINISH_HALF_WIDTH = 128;
static const float MOST_LIST_WIDTH = 200, LIST_SHARE = 0.33f, LIST_ROW = 22, LIST_TEXT = 16;
static const float MOST_TAG_RISE = 80, TOP_BAND = 64, OVER_HINT = 88, OVER_LOW_BUTTONS = 60;
static const float GO_SECONDS = 0.8f, NOTICE_SECONDS = 3, FADE_SECONDS = 0.15f;
static const double SKIP_AFTER_SECONDS = 1.5; /* a thumb that is still driving skips nothing */
static const float SPECK = 0.05f; /* of a pane's height, for a metre: too small to know anyone by */
static const rp_ink DIM = 0x0a102099u, VEIL = 0x0a1020f2u;
enum { MOST_LISTED = 9, MOST_IN_A_QUARTER = 5, CROWD = 10, FACE_BOXES = 2 };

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

/* Online, a crowd may stand behind the players. Fills boxes that its tags must avoid, and returns
 * their count. */
static int keep_faces_clear(const rp_shell *shell, const rp_pane *pane, rp_rect *boxes)
{
    const float face_width = 0.3f, below_tag = 9; /* metres, and points */
    int count = 0;
    if (!shell->meeting.room || !rp_shell_is_lined_up(shell) || shell->meeting.watches)
        return 0;
    for (int player = 0; player < shell->couch.player_count; player++) {
        rp_projection tag = rp_camera_project(pane->camera, pane->area,
                                              shell->session->cast.members[player].overhead);
        float width = face_width * tag.per_metre;
        for (int i = 0; i < FACE_BOXES; i++)
            boxes[count++] = (rp_rect){tag.at.x - width / 2, tag.at.y + below_tag + i * TAG_HEIGHT,
                                       width, TAG_HEIGHT};
    }
    return count;
}

/* How much shows of a tag there. It gives way to the pane's own climber, and to whatever the view
 * draws round their limbs. */
static float tag_opacity(const rp_shell *shell, const rp_pane *pane, int own_seat, rp_rect tag)
{
    const float room = 0.35f, fading = 16; /* metres round each landmark, and points */
    if (own_seat == RP_NO_SEAT)
        return 1;
    const rp_cast_member *own = &shell->session->cast.members[own_seat];
    if (!own->drawn || own->motion.activity != RP_ACTIVITY_CLIMBING)
        return 1;
    float opacity = 1;
    rp_vec2 middle = rp_rect_centre(tag);
    for (rp_landmark part = RP_LANDMARK_HEAD; part <= RP_LANDMARK_RIGHT_FOOT; part++) {
        rp_projection seen =
            rp_camera_project(pane->camera, pane->area, rp_person_landmark(own->person, part));
        rp_vec2 apart = {rp_max(fabsf(seen.at.x - middle.x) - tag.width / 2, 0),
                         rp_max(fabsf(seen.at.y - middle.y) - tag.height / 2, 0)};
        if (seen.visible)
            opacity = rp_min(opacity,
                             rp_smoothstep(0, fading, rp_length2d(apart) - room * seen.per_metre));
    }
    return opacity;
}

/* A view on the Command kit has its panel at the top left. */
static bool is_under_panel(const rp_shell *shell, const rp_pane *pane, rp_rect tag)
{
    const rp_vec2 roomy = {288, 312}, in_halves = {216, 228}, in_quarters = {216, 120}; /* points */
    int panes = shell->session->pane_count;
    rp_vec2 panel = panes > 2 ? in_quarters : panes == 2 ? in_halves : roomy;
    return shell->view->frees_mouse && !rp_shell_is_lined_up(shell) &&
           tag.x < pane->area.x + panel.x && tag.y < pane->area.y + panel.y;
}

/* In the cup's start menu a player's tag would cover the sign, and their card names them. */
static bool goes_untagged(const rp_shell *shell, int seat)
{
    return shell->screen == &rp_lobby_screen && shell->view == &rp_cup_view &&
           seat < rp_shell_entrants(shell);
}

void rp_hud_draw_name_tags(const rp_shell *shell, const rp_pane *pane, const rp_setup *setup,
                           int except_seat)
{
    const rp_text_style style = {
        .size = 14, .ink = RP_INK_DARK, .width = setup->seat_count > CROWD ? 80 : 120};
    rp_rect placed[RP_MAX_SEATS + RP_MAX_LOCAL_SEATS * FACE_BOXES];
    int placed_count = keep_faces_clear(shell, pane, placed);
    float opacity = shell->ui->opacity;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        const rp_cast_member *member = &shell->session->cast.members[seat];
        rp_projection tag = rp_camera_project(pane->camera, pane->area, member->overhead);
        bool is_obvious = seat == except_seat && tag.per_metre > pane->area.height * SPECK;
        if (is_obvious || !member->drawn || !tag.visible || goes_untagged(shell, seat))
            continue;
        const char *name = setup->seats[seat].name;
        float half_width = rp_ui_text_width(shell->ui, name, style) / 2 + MARGIN;
        tag.at.x = rp_clamp(tag.at.x, pane->area.x + half_width,
                            pane->area.x + pane->area.width - half_width);
        rp_rect box = {tag.at.x - half_width + 4, tag.at.y - style.size, 2 * half_width - 8,
                       TAG_HEIGHT};
        placed[placed_count] = raised_clear_of(box, placed, placed_count);
        if (setup->seat_count > CROWD && box.y - placed[placed_count].y > MOST_TAG_RISE)
            continue; /* nobody could tell whose it is */
        if (is_under_panel(shell, pane, placed[placed_count]))
            continue;
        if (seat != except_seat)
            shell->ui->opacity *= tag_opacity(shell, pane, except_seat, placed[placed_count]);
        tag.at.y = rp_max(placed[placed_count++].y, pane->area.y + MARGIN);
        /* Online, a line-up of more than two is in an order of its own. */
        bool is_in_order = !shell->meeting.room || rp_shell_is_head_to_head(shell);
        rp_ui_pill(shell->ui, tag.at, name, style,
                   rp_seat_ink(shell->view, is_in_order ? seat : RP_NO_SEAT, &setup->seats[seat]));
        shell->ui->opacity = opacity;
    }
}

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
        rp_rivals rivals = rp_rivals_of(session);
        rp_rect card = standings_card(shell, shorten(session, &rivals));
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
