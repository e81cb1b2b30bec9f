/* The results, over the match as it plays on. */
#include "shell/couch/seating.h"
#include "shell/flow.h"
#include "shell/match/hud.h"
#include "shell/results/card.h"
#include "ui/canvas.h"

typedef enum item { AGAIN, NEXT, REPLAY, LOBBY, STAY, LEAVE } item;

/* The finish gets a moment to itself, and a thumb still jumping chooses nothing. */
static const float CARD_AFTER_SECONDS = 1.2f, FADE_SECONDS = 0.25f;
static const float AUTOPILOT_REMATCH_SECONDS = 6, CPUS_REMATCH_SECONDS = 4;

/* Listed anew in each frame, as what a guest waits for changes. */
static void list_guests_items(rp_shell *shell)
{
    rp_menu *menu = &shell->menu;
    menu->count = 0;
    if (shell->meeting.is_last_round) {
        rp_menu_add(menu, LEAVE, "Main menu", NULL);
        menu->highlight = menu->cursor = 0;
        return;
    }
    /* A stray press must not be the one that leaves. */
    rp_menu_add(menu, STAY, rp_meeting_awaited(&shell->meeting, "Wait for the host").text, NULL);
    rp_menu_add(menu, LEAVE, "Leave", NULL);
}

static void enter(rp_shell *shell)
{
    if (rp_meeting_is_guest(&shell->meeting)) {
        list_guests_items(shell);
        return;
    }
    rp_menu_add(&shell->menu, AGAIN, rp_shell_again_label(shell), "{again}");
    if (rp_shell_has_next_level(shell))
        rp_menu_add(&shell->menu, NEXT, rp_label_of("Next %s", shell->view->game->level.id).text,
                    "{next}");
    if (shell->view->offers_replay && shell->replays.is_shelved && !shell->meeting.room)
        rp_menu_add(&shell->menu, REPLAY, "Watch the replay", NULL);
    rp_menu_add(&shell->menu, LOBBY, "Main menu", "{lobby}");
    if (shell->honours.opened)
        shell->menu.highlight = shell->menu.cursor = NEXT;
}

static int shortcut_pressed(const rp_shell *shell)
{
    const rp_couch *couch = &shell->couch;
    /* A press that was meant for an occasional action may come a moment late. */
    if (shell->view->offers && rp_shell_screen_age(shell) <= CARD_AFTER_SECONDS)
        return RP_NOTHING_CHOSEN;
    if (rp_couch_any_shortcut(couch, RP_SHORTCUT_AGAIN))
        return AGAIN;
    if (rp_couch_any_shortcut(couch, RP_SHORTCUT_NEXT))
        return NEXT;
    return rp_couch_any_shortcut(couch, RP_SHORTCUT_LOBBY) ? LOBBY : RP_NOTHING_CHOSEN;
}

/* Two CPUs go on by themselves, unless whoever watches them has reached for the menu. */
static bool is_due_again(const rp_shell *shell)
{
    float age = rp_shell_screen_age(shell);
    if (shell->stays_on_results)
        return false;
    if (shell->autopilot)
        return age > AUTOPILOT_REMATCH_SECONDS;
    return rp_shell_is_head_to_head(shell) && shell->couch.player_count == 0 &&
           !shell->meeting.room && shell->pressed_at < shell->screen_since &&
           age > CPUS_REMATCH_SECONDS;
}

/* In a shared pane the winner would stand behind the card. */
static void make_room_for(rp_shell *shell, const rp_results_card *card)
{
    rp_session *session = shell->session;
    float age = rp_shell_screen_age(shell), width = shell->area.width - card->box.x;
    float share = session->stage.reduced_motion ? age > CARD_AFTER_SECONDS - FADE_SECONDS
                                                : rp_smoothstep(0, CARD_AFTER_SECONDS, age);
    float below = card->menu_box.height > 0 ? shell->area.height - card->menu_box.y : 0;
    if (session->pane_count == 1)
        session->clear =
            (rp_rect){0, 0, shell->area.width - share * width, shell->area.height - share * below};
    if (shell->view->shares_pane) /* a pause restarts the age */
        session->covered = rp_clamp(session->covered, share * width, width);
}

static void update(rp_shell *shell, float seconds)
{
    const rp_couch *couch = &shell->couch;
    float age = rp_shell_screen_age(shell);
    bool decides = !rp_meeting_is_guest(&shell->meeting);
    if (!decides)
        list_guests_items(shell);
    rp_seating_admit_late(shell);
    rp_results_card card = rp_results_card_place(shell);
    make_room_for(shell, &card);
    int chosen = age > CARD_AFTER_SECONDS
                     ? rp_menu_update(&shell->menu, couch, shell->area, seconds)
                     : RP_NOTHING_CHOSEN;
    if (decides && is_due_again(shell))
        chosen = AGAIN;
    /* A shortcut may have been bound to the button that chooses. */
    switch (decides && chosen == RP_NOTHING_CHOSEN ? shortcut_pressed(shell) : chosen) {
    case LEAVE: rp_meeting_leave(shell); return;
    case AGAIN: rp_shell_start_match(shell); return;
    case NEXT: rp_shell_start_next_level(shell); return;
    case REPLAY: rp_replays_watch_again(shell); return;
    case LOBBY: rp_shell_go_to_lobby(shell); return;
    default: break;
    }
    if (rp_couch_any_shortcut(couch, RP_SHORTCUT_PAUSE))
        rp_shell_show(shell, &rp_pause_screen);
}

static void draw(rp_shell *shell)
{
    rp_results_card card = rp_results_card_place(shell);
    rp_hud_draw_dividers(shell);
    float age = rp_shell_screen_age(shell);
    shell->ui->opacity = rp_smoothstep(CARD_AFTER_SECONDS, CARD_AFTER_SECONDS - FADE_SECONDS, age);
    if (shell->view->shares_pane && shell->ui->opacity == 1)
        rp_hud_draw_views(shell, &shell->session->panes[0]);
    for (int i = 0; !shell->view->shares_pane && i < shell->session->pane_count; i++)
        rp_hud_draw_finish(shell, &shell->session->panes[i]);
    shell->ui->opacity = 1 - shell->ui->opacity;
    rp_results_card_draw(shell, &card);
}

const rp_screen rp_results_screen = {.name = "results",
                                     .enter = enter,
                                     .update = update,
                                     .draw = draw,
                                     .toast_room = rp_results_toast_room,
                                     .least_room = rp_results_least_room};
