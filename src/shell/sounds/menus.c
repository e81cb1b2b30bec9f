/* Menus' tones. They follow from what a frame's presses did, so a new screen has them already. */
#include "shell/sounds/state.h"

static bool presses_any(const rp_controls *controls)
{
    for (int action = 0; action < RP_MAX_ACTIONS; action++)
        if (rp_pressed(controls, action))
            return true;
    return false;
}

static bool has_cursor_moved(const rp_shell *shell, const rp_menu_moment *was)
{
    bool moved = shell->menu.cursor != was->cursor || shell->sheet.cursor != was->sheet_row ||
                 shell->sheet.tabs.chosen != was->tab || shell->rebinding.slot != was->slot;
    for (int player = 0; player < shell->couch.player_count; player++)
        moved |= shell->cursors[player].row != was->rows[player];
    return moved;
}

static void hear_pings(rp_shell *shell)
{
    const rp_couch *couch = &shell->couch;
    for (int device = 0; device < RP_MAX_DEVICES; device++) {
        int player = rp_couch_player_of(couch, device);
        if (rp_pressed(&couch->shortcuts[device], RP_SHORTCUT_PING))
            shell->sounds->pings[shell->view->shares_pane ? 0 : rp_max_int(player, 0)] = true;
    }
}

void rp_sounds_hear_menus(rp_shell *shell)
{
    const rp_couch *couch = &shell->couch;
    rp_menu_moment *moment = &shell->sounds->menus;
    moment->screen = shell->screen;
    moment->screen_since = shell->screen_since;
    moment->cursor = shell->menu.cursor;
    moment->sheet_row = shell->sheet.cursor;
    moment->tab = shell->sheet.tabs.chosen;
    moment->slot = shell->rebinding.slot;
    for (int player = 0; player < RP_MAX_LOCAL_SEATS; player++)
        moment->rows[player] = shell->cursors[player].row;
    moment->pressed = couch->devices.pointer.clicked;
    for (int device = 0; device < RP_MAX_DEVICES; device++)
        moment->pressed |=
            presses_any(&couch->menus[device]) || presses_any(&couch->shortcuts[device]);
    if (shell->screen == &rp_match_screen) { /* where the menus' buttons are the game's */
        hear_pings(shell);
        return;
    }
    moment->accepted = rp_couch_any_pressed(couch, RP_MENU_ACCEPT);
    moment->backed = rp_couch_any_pressed(couch, RP_MENU_BACK);
}

void rp_sounds_tone(rp_shell *shell, rp_tone tone)
{
    if (!shell->sounds)
        return;
    rp_menu_moment *moment = &shell->sounds->menus;
    if (!moment->asked || moment->tone != RP_TONE_ERROR)
        moment->tone = tone;
    moment->asked = true;
}

void rp_sounds_answer_menus(rp_shell *shell)
{
    rp_menu_moment was = shell->sounds->menus;
    shell->sounds->menus = (rp_menu_moment){0};
    bool moved_on = shell->screen != was.screen || shell->screen_since != was.screen_since;
    bool match_ended = was.screen == &rp_match_screen && shell->screen == &rp_results_screen;
    if (was.asked)
        rp_sound_tone(shell->audio, was.tone);
    else if (was.backed)
        rp_sound_tone(shell->audio, RP_TONE_BACK);
    else if (was.accepted || (was.pressed && moved_on && !match_ended))
        rp_sound_tone(shell->audio, RP_TONE_ACTIVATE);
    else if (!moved_on && has_cursor_moved(shell, &was))
        rp_sound_tone(shell->audio, RP_TONE_FOCUS);
}
