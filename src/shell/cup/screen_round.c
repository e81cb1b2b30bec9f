/* Before a cup's round, and after it; and the question before a cup is left. */
#include "shell/cup/cards.h"
#include "shell/flow.h"
#include "shell/lobby/badges.h"
#include "shell/match/hud.h"
#include "shell/match/rivals.h"
#include "ui/canvas.h"

typedef enum item { STAY, LEAVE } item;
enum { CARDS_A_PAGE = 3 };

/* Points. */
static const float GAP = 16, CARD_HEIGHT = 272, MOST_WIDTH = 1200, BRIEFING_HEIGHT = 640;
static const float CHIP = 40, MOST_CHIP_WIDTH = 184;
/* Seconds. */
static const float PAGE_SECONDS = 9, CARD_AFTER = 1.2f, FADE_SECONDS = 0.25f;

static int card_count(const rp_shell *shell)
{
    const rp_how_to_card *cards = rp_how_to_cards(shell);
    int count = 0;
    while (count < RP_MAX_HOW_TO_CARDS && cards[count].title)
        count++;
    return count;
}

static int page_count(const rp_shell *shell)
{
    return rp_max_int((card_count(shell) + CARDS_A_PAGE - 1) / CARDS_A_PAGE, 1);
}

static void enter_briefing(rp_shell *shell)
{
    shell->cup.page = 0;
    shell->cup.turned_at = shell->cup.clock;
}

static void update_briefing(rp_shell *shell, float seconds)
{
    (void)seconds;
    rp_cup_run *run = &shell->cup;
    int step = rp_couch_any_pressed(&shell->couch, RP_MENU_RIGHT) -
               rp_couch_any_pressed(&shell->couch, RP_MENU_LEFT);
    if (step != 0 || run->clock - run->turned_at > PAGE_SECONDS) {
        run->page = (run->page + (step ? step : 1) + page_count(shell)) % page_count(shell);
        run->turned_at = run->clock;
    }
    rp_cup_hear_couch(shell, true);
}

static void draw_cards(const rp_shell *shell, float top)
{
    const float dot = 4, dot_pitch = 16;
    int first = shell->cup.page * CARDS_A_PAGE, pages = page_count(shell);
    int shown = rp_min_int(card_count(shell) - first, CARDS_A_PAGE);
    float pitch = (rp_min(shell->area.width - 3 * GAP, MOST_WIDTH) + GAP) / CARDS_A_PAGE;
    float middle = shell->area.width / 2, left = middle - (shown * pitch - GAP) / 2;
    for (int i = 0; i < shown; i++)
        rp_how_to_draw_card(shell, first + i,
                            (rp_rect){left + i * pitch, top, pitch - GAP, CARD_HEIGHT});
    float y = top + CARD_HEIGHT + 1.5f * GAP, half = pages * dot_pitch / 2;
    if (pages == 1)
        return;
    for (int page = 0; page < pages; page++)
        rp_ui_disc(shell->ui, (rp_vec2){middle - half + (page + 0.5f) * dot_pitch, y}, dot,
                   page == shell->cup.page ? RP_INK_TEXT : rp_ink_faded(RP_INK_TEXT, 0.35f));
    rp_text_style style = {.size = 16, .prompts = rp_cup_prompts(shell)};
    rp_ui_text(shell->ui, (rp_vec2){middle + half + GAP / 2, y}, "{right}", style);
    style.align = RP_ALIGN_RIGHT;
    rp_ui_text(shell->ui, (rp_vec2){middle - half - GAP / 2, y}, "{left}", style);
}

static void draw_readiness(const rp_shell *shell, float y)
{
    const float badge = 11;
    const rp_cup *cup = &shell->cup.cup;
    rp_ui *ui = shell->ui;
    int people = rp_cup_people(cup);
    float pitch = rp_min((shell->area.width - 2 * GAP) / rp_max_int(people, 1), MOST_CHIP_WIDTH);
    rp_rect box = {(shell->area.width - people * pitch + GAP / 2) / 2, y, pitch - GAP / 2, CHIP};
    for (const rp_cup_seat *seat = cup->seats; seat < cup->seats + cup->entrant_count; seat++) {
        if (!rp_cup_seat_is_played(seat))
            continue;
        rp_ink ink = rp_ink_of_seat(&seat->who);
        rp_vec2 mark = {box.x + CHIP / 2, y + CHIP / 2};
        rp_ui_box(ui, box, CHIP / 2, seat->is_ready ? ink : RP_INK_DARK);
        rp_ui_disc(ui, mark, badge + 3, RP_INK_DARK);
        if (seat->is_ready)
            rp_badge_tick(ui, mark, badge);
        else
            rp_ui_ring(ui, mark, badge - 1, 3, 1, ink);
        rp_ui_text(ui, (rp_vec2){box.x + CHIP, mark.y}, seat->who.name,
                   (rp_text_style){.ink = seat->is_ready ? RP_INK_DARK : RP_INK_TEXT,
                                   .width = box.width - CHIP - GAP / 2});
        box.x += pitch;
    }
}

static void draw_briefing(rp_shell *shell)
{
    const rp_cup *cup = &shell->cup.cup;
    const rp_cup_leg *leg = &cup->legs[cup->round];
    float middle = shell->area.width / 2;
    float top = (shell->area.height - RP_CUP_FOOTER - BRIEFING_HEIGHT) / 2;
    int limit = (int)ceilf(rp_min(shell->session->desc.time_limit, RP_MAX_MATCH_TICKS * RP_TICK));
    rp_hud_draw_dividers(shell);
    rp_hud_dim(shell);
    rp_ui_pill(shell->ui, (rp_vec2){middle, top + 40}, rp_cup_round_label(cup, cup->round).text,
               (rp_text_style){.size = 18, .ink = RP_INK_DARK}, RP_INK_GOLD);
    rp_label place = cup->slot_count > 0
                         ? rp_cup_bracket_news(cup)
                         : rp_label_of("%s%s%d:%02d at most", leg->level,
                                       leg->level[0] ? "  ·  " : "", limit / 60, limit % 60);
    rp_cup_draw_heading(shell, (rp_vec2){middle, top + 100}, shell->area.width - 4 * GAP, leg->game,
                        place.text);
    rp_ui_text(shell->ui, (rp_vec2){middle, top + 208}, leg->goal,
               (rp_text_style){.size = 26,
                               .align = RP_ALIGN_CENTRE,
                               .width = shell->area.width - 4 * GAP,
                               .shadow = true});
    draw_cards(shell, top + 248);
    draw_readiness(shell, top + BRIEFING_HEIGHT - CHIP - 1.5f * GAP);
    rp_cup_draw_footer(shell, shell->couch.player_count > 1 ? "{accept} Ready   {start} All ready"
                                                            : "{accept} Ready");
}

static void update_result(rp_shell *shell, float seconds)
{
    (void)seconds;
    if (rp_cup_run_age(shell) > CARD_AFTER) /* until then, thumbs are still playing */
        rp_cup_hear_couch(shell, false);
    else if (rp_couch_any_pressed(&shell->couch, RP_MENU_START))
        rp_shell_show(shell, &rp_pause_screen);
}

static void draw_placings(const rp_shell *shell)
{
    const rp_cup *cup = &shell->cup.cup;
    const rp_cup_leg *leg = &cup->legs[cup->round];
    const rp_session *session = shell->session;
    rp_rivals rivals = rp_rivals_of(session);
    rp_rect card = rp_cup_table_card(shell, cup->entrant_count, shell->area.height);
    if (session->pane_count > 1)
        card.x = (shell->area.width - card.width) / 2;
    rp_cup_draw_table_card(shell->ui, card, leg->level[0] ? leg->level : leg->game,
                           session->standings.over ? "Points" : "Time's up");
    for (int rank = 0; rank < rp_min_int(rivals.count, cup->entrant_count); rank++) {
        const rp_rival *rival = &rivals.list[rank];
        if (rival->seat == RP_NO_SEAT || rival->seat >= cup->seated_count)
            continue;
        int entrant = cup->seated[rival->seat];
        int place = entrant < cup->entrant_count ? leg->places[entrant] : 0;
        rp_cup_row row = {entrant, place, .note = rp_rival_outcome(session, rival)};
        if (rival->standing->out && !session->match->contest.is_scored)
            row.note = rp_label_of("%s", rp_rival_why_out(shell->view->game, rival));
        if (place > 0)
            row.figure = rp_label_of("+%d", rp_cup_award(cup, cup->round, place));
        row.share = place == 1;
        rp_cup_draw_row(shell, rp_cup_table_row(card, rank), &row);
    }
}

/* A bout has no card: its game says who has won, and then the bracket does. */
static void draw_result(rp_shell *shell)
{
    const rp_session *session = shell->session;
    bool is_bout = shell->cup.cup.slot_count > 0;
    float shown =
        is_bout ? 0 : rp_smoothstep(CARD_AFTER - FADE_SECONDS, CARD_AFTER, rp_cup_run_age(shell));
    rp_hud_draw_dividers(shell);
    if (shell->view->shares_pane && shown == 0)
        rp_hud_draw_views(shell, &session->panes[0]);
    shell->ui->opacity = 1 - shown;
    for (int i = 0; !shell->view->shares_pane && i < session->pane_count; i++)
        rp_hud_draw_finish(shell, &session->panes[i]);
    if (!session->standings.over)
        rp_ui_pill(shell->ui, rp_rect_centre(shell->area), "Time's up!",
                   (rp_text_style){.size = 48, .ink = RP_INK_DARK}, RP_INK_GOLD);
    if (shown == 0)
        return;
    shell->ui->opacity = shown;
    draw_placings(shell);
    rp_cup_draw_footer(shell, "{accept} Continue");
}

static void enter_leaving(rp_shell *shell)
{
    rp_menu_add(&shell->menu, STAY, "Stay in the cup", NULL);
    rp_menu_add(&shell->menu, LEAVE,
                rp_meeting_is_guest(&shell->meeting) ? "Leave the cup" : "End the cup", NULL);
}

/* Returns the card. */
static rp_rect place_leaving(rp_shell *shell)
{
    const float width = 440, above = 128;
    float height = above + rp_menu_height(&shell->menu) + GAP;
    rp_rect card = {(shell->area.width - width) / 2, (shell->area.height - height) / 2, width,
                    height};
    rp_menu_place(&shell->menu, card.x + GAP, card.y + above, width - 2 * GAP);
    return card;
}

static void update_leaving(rp_shell *shell, float seconds)
{
    place_leaving(shell);
    int chosen = rp_menu_update(&shell->menu, &shell->couch, shell->area, seconds);
    if (chosen == STAY || rp_couch_any_pressed(&shell->couch, RP_MENU_BACK))
        rp_shell_resume(shell);
    else if (chosen == LEAVE && rp_meeting_is_guest(&shell->meeting))
        rp_meeting_leave(shell);
    else if (chosen == LEAVE)
        rp_shell_go_to_lobby(shell);
}

static void draw_leaving(rp_shell *shell)
{
    const char *cost = rp_meeting_is_guest(&shell->meeting) ? "A CPU plays on for you"
                       : rp_meeting_has_company(&shell->meeting)
                           ? "It ends for everyone, and the points are lost"
                           : "The points so far are lost";
    rp_rect card = place_leaving(shell);
    rp_text_style style = {.size = 32, .align = RP_ALIGN_CENTRE, .width = card.width - 2 * GAP};
    rp_hud_draw_dividers(shell);
    rp_hud_dim(shell);
    rp_ui_card(shell->ui, card);
    rp_ui_text(shell->ui, (rp_vec2){card.x + card.width / 2, card.y + 40}, "Leave the cup?", style);
    style.size = 18;
    style.ink = RP_INK_WARNING;
    rp_ui_text(shell->ui, (rp_vec2){card.x + card.width / 2, card.y + 88}, cost, style);
    rp_menu_draw(&shell->menu, &shell->couch, shell->ui);
}

const rp_screen rp_cup_briefing_screen = {.name = "briefing",
                                          .freezes = true,
                                          .enter = enter_briefing,
                                          .update = update_briefing,
                                          .draw = draw_briefing,
                                          .toast_room = rp_cup_toast_room};

const rp_screen rp_cup_result_screen = {.name = "results",
                                        .update = update_result,
                                        .draw = draw_result,
                                        .toast_room = rp_cup_toast_room};

const rp_screen rp_cup_leaving_screen = {.name = "leave_cup",
                                         .freezes = true,
                                         .enter = enter_leaving,
                                         .update = update_leaving,
                                         .draw = draw_leaving,
                                         .room = {472, 272}};
