/* The pause menu, over a match or the start menu. Any device can work it. */
#include "shell/couch/seating.h"
#include "shell/flow.h"
#include "shell/match/hud.h"
#include "shell/match/pause_rows.h"
#include "shell/match/swapping.h"

typedef enum item {
    RESUME,
    SKIP,
    AGAIN,
    SWAP,
    HAND_OVER,
    HOW_TO,
    SETTINGS,
    CONTROLS,
    WHEEL,
    LOBBY,
    LEAVE,
    LEAVE_CUP,
    TITLE,
    QUIT,
    FIRST_OF_GAME
} item;

static const float WIDTH = 400, PADDING = 16, HEADING = 72, NOTICE = 80, ONLINE_NOTE = 28;
static const float WIDTH_WITH_VALUES = 464;

static void enter(rp_shell *shell)
{
    rp_menu *menu = &shell->menu;
    bool in_match = !rp_shell_is_lined_up(shell);
    rp_menu_add(menu, RESUME, "Resume", NULL);
    rp_pause_rows_add(shell, FIRST_OF_GAME);
    if (rp_shell_can_skip(shell))
        rp_menu_add(menu, SKIP, "Skip to the results", NULL);
    bool is_guest = rp_meeting_is_guest(&shell->meeting);
    const rp_cup_phase in_cup = shell->cup.cup.phase;
    if (in_match && !is_guest && in_cup == RP_CUP_NONE &&
        !shell->session->match->contest.is_endless)
        rp_menu_add(menu, AGAIN, rp_shell_again_label(shell), NULL);
    if (rp_swapping_can_take(shell))
        rp_menu_add(menu, SWAP, rp_swapping_take_label(shell).text, "{swap}");
    if (rp_swapping_can_hand_over(shell))
        rp_menu_add(menu, HAND_OVER, rp_swapping_hand_over_label(shell).text,
                    rp_swapping_can_take(shell) ? NULL : "{swap}");
    if (rp_how_to_cards(shell)->title)
        rp_menu_add(menu, HOW_TO, "How to play", NULL);
    rp_menu_add(menu, SETTINGS, "Settings", NULL);
    rp_menu_add(menu, CONTROLS, "Controls", NULL);
    if (rp_joysticks_any(&shell->couch.devices.joysticks))
        rp_menu_add(menu, WHEEL, "Set up a wheel or stick", NULL);
    if (in_cup != RP_CUP_NONE && in_cup != RP_CUP_PODIUM) { /* no one press gives it up */
        rp_menu_add(menu, LEAVE_CUP, "Leave the cup", NULL);
        return;
    }
    if (is_guest)
        rp_menu_add(menu, LEAVE, "Leave", NULL);
    else
        rp_menu_add(menu, in_match ? LOBBY : TITLE, in_match ? "Main menu" : "Title screen", NULL);
    rp_menu_add(menu, QUIT, "Quit", NULL);
}

static bool match_goes_on(const rp_shell *shell)
{
    if (rp_shell_is_in_cup(shell))
        return shell->meeting.room && shell->cup.cup.phase != RP_CUP_PODIUM;
    return shell->session->desc.round && !shell->session->ended;
}

static float heading_height(const rp_shell *shell)
{
    return HEADING + (match_goes_on(shell) ? ONLINE_NOTE : 0);
}

static bool has_values(const rp_menu *menu)
{
    for (int i = 0; i < menu->count; i++)
        if (menu->items[i].has_value)
            return true;
    return false;
}

/* Returns the card. It stands aside if its rows change what is behind it. */
static rp_rect place(rp_shell *shell)
{
    float above =
        heading_height(shell) + (rp_seating_first_cut_off(shell) != RP_NO_SEAT ? NOTICE : 0);
    shell->menu.most_height = shell->area.height - above - 2 * PADDING;
    float height = above + rp_menu_height(&shell->menu) + PADDING;
    rp_rect card = {(shell->area.width - WIDTH) / 2, (shell->area.height - height) / 2, WIDTH,
                    height};
    if (has_values(&shell->menu))
        card = (rp_rect){PADDING, card.y,
                         rp_min(WIDTH_WITH_VALUES, shell->area.width - 2 * PADDING), height};
    rp_menu_place(&shell->menu, card.x + PADDING, card.y + above, card.width - 2 * PADDING);
    return card;
}

static void update(rp_shell *shell, float seconds)
{
    const rp_couch *couch = &shell->couch;
    rp_seating_admit(shell, false);
    place(shell);
    int chosen = rp_menu_update(&shell->menu, couch, shell->area, seconds);
    if (rp_couch_any_pressed(couch, RP_MENU_BACK) || rp_couch_any_pressed(couch, RP_MENU_START) ||
        rp_couch_any_pressed(couch, RP_MENU_SELECT))
        chosen = RESUME;
    if (rp_swapping_can_take(shell) || rp_swapping_can_hand_over(shell))
        chosen = rp_couch_any_shortcut(couch, RP_SHORTCUT_SWAP) ? SWAP : chosen;
    switch (chosen) {
    case RESUME: rp_shell_resume(shell); break;
    case SKIP:
        shell->session->is_hurried = true;
        rp_shell_resume(shell);
        break;
    case AGAIN: rp_shell_start_match(shell); break;
    case SWAP:
        rp_swapping_toggle(shell);
        rp_shell_resume(shell);
        break;
    case HAND_OVER:
        rp_swapping_hand_over(shell);
        rp_shell_resume(shell);
        break;
    case HOW_TO: rp_shell_show(shell, &rp_how_to_screen); break;
    case SETTINGS: rp_shell_open_over(shell, &rp_settings_screen); break;
    case CONTROLS: rp_shell_open_over(shell, &rp_controls_screen); break;
    case WHEEL: rp_wheels_set_up(shell); break;
    case LOBBY: rp_shell_go_to_lobby(shell); break;
    case LEAVE: rp_meeting_leave(shell); break;
    case LEAVE_CUP: rp_shell_show(shell, &rp_cup_leaving_screen); break;
    case TITLE: rp_shell_go_to_title(shell); break;
    case QUIT: shell->quitting = true; break;
    default:
        if (chosen >= FIRST_OF_GAME)
            rp_pause_rows_choose(shell, chosen - FIRST_OF_GAME);
        break;
    }
}

static void draw(rp_shell *shell)
{
    rp_hud_draw_dividers(shell);
    if (!shell->menu.items[shell->menu.cursor].has_value)
        rp_hud_dim(shell);
    rp_pause_rows_show_values(shell, FIRST_OF_GAME);
    rp_rect card = place(shell);
    rp_vec2 at = {card.x + card.width / 2, card.y + HEADING / 2};
    rp_ui_card(shell->ui, card);
    rp_ui_text(shell->ui, at, shell->meeting.room ? "Menu" : "Paused",
               (rp_text_style){.size = 32, .align = RP_ALIGN_CENTRE});
    if (match_goes_on(shell))
        rp_ui_text(
            shell->ui, (rp_vec2){at.x, card.y + HEADING},
            rp_label_of("You are online: the %s goes on", rp_round_noun(shell->view->game)).text,
            (rp_text_style){.size = 18,
                            .ink = RP_INK_WARNING,
                            .align = RP_ALIGN_CENTRE,
                            .width = WIDTH - 2 * PADDING});
    int unplugged = rp_seating_first_cut_off(shell);
    if (unplugged != RP_NO_SEAT) {
        rp_text_style style = {
            .ink = RP_INK_WARNING, .align = RP_ALIGN_CENTRE, .width = WIDTH - 2 * PADDING};
        rp_ui_text(shell->ui, (rp_vec2){at.x, card.y + heading_height(shell) + 16},
                   rp_seating_loss(shell, unplugged).text, style);
        style.size = 16;
        style.ink = RP_INK_QUIET;
        style.prompts = rp_couch_menu(&shell->couch, shell->couch.players[unplugged].device);
        rp_ui_text(shell->ui, (rp_vec2){at.x, card.y + heading_height(shell) + 48},
                   rp_couch_is_unplugged(&shell->couch, unplugged)
                       ? "Plug it in, or press {accept} on a spare one"
                       : "Put the plug back in, and carry on",
                   style);
    }
    rp_menu_draw(&shell->menu, &shell->couch, shell->ui);
}

const rp_screen rp_pause_screen = {.name = "pause",
                                   .freezes = true,
                                   .enter = enter,
                                   .update = update,
                                   .draw = draw,
                                   .room = {432, 212}};
