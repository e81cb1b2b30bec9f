/* The start menu: every player has a cursor of their own, and player 1 also sets up the match. */
#include "shell/couch/seating.h"
#include "shell/flow.h"
#include "shell/lobby/layout.h"
#include "shell/sounds/sounds.h"

/* What a frame's presses ask for. The later ones outrank the earlier. */
typedef enum outcome {
    STAY,
    REBUILD,
    PRESS_ONLINE_ROW,
    TYPE_NAME,
    GO_TO_TITLE,
    PAUSE,
    START
} outcome;

static outcome stronger(outcome a, outcome b)
{
    return a > b ? a : b;
}

static outcome change(rp_shell *shell, int player, const rp_row *row, int step)
{
    if (row->locked) {
        rp_sounds_tone(shell, RP_TONE_ERROR);
        return STAY;
    }
    bool is_shown_off =
        shell->view->films_line_up &&
        (row->kind == RP_ROW_PICK || row->kind == RP_ROW_MODEL || row->kind == RP_ROW_LOOK);
    if (row->kind == RP_ROW_NAME || row->kind == RP_ROW_BODY || is_shown_off)
        shell->cursors[player].changed_at = shell->now;
    rp_sounds_tone(shell, RP_TONE_TICK);
    return rp_row_change(shell, player, row, step) ? REBUILD : STAY;
}

static outcome press(const rp_row *row)
{
    if (row->kind == RP_ROW_QUESTION || row->kind == RP_ROW_JOIN)
        return row->locked ? STAY : PRESS_ONLINE_ROW;
    return row->kind == RP_ROW_START ? START : row->kind == RP_ROW_PAUSE ? PAUSE : STAY;
}

static outcome type_name(rp_shell *shell, int player)
{
    shell->naming = player;
    return TYPE_NAME;
}

static outcome go_back(rp_shell *shell, int player)
{
    if (player > 0) {
        rp_seating_remove(shell, player);
        rp_sounds_tone(shell, RP_TONE_TOGGLE_OFF);
        return REBUILD;
    }
    /* Player 1 cannot leave the others behind by a slip of the thumb. */
    return shell->couch.player_count == 1 && !shell->meeting.room ? GO_TO_TITLE : PAUSE;
}

static outcome work_rows(rp_shell *shell, int player, const rp_rows *rows)
{
    const rp_controls *menu = rp_couch_menu(&shell->couch, shell->couch.players[player].device);
    int *cursor = &shell->cursors[player].row;
    int down = rp_pressed(menu, RP_MENU_DOWN) - rp_pressed(menu, RP_MENU_UP);
    int right = rp_pressed(menu, RP_MENU_RIGHT) - rp_pressed(menu, RP_MENU_LEFT);
    *cursor = (rp_min_int(*cursor, rows->count - 1) + down + rows->count) % rows->count;
    const rp_row *row = &rows->list[*cursor];

    if (rp_pressed(menu, RP_MENU_START) && player == 0)
        return START;
    if (rp_pressed(menu, RP_MENU_EDIT) && rows->on_card > 0)
        return type_name(shell, player);
    if (rp_pressed(menu, RP_MENU_SELECT))
        return PAUSE;
    if (rp_pressed(menu, RP_MENU_BACK))
        return go_back(shell, player);
    if (rp_pressed(menu, RP_MENU_ACCEPT)) {
        if (press(row) != STAY)
            return press(row);
        /* "Next" leads to Start, and not into the pause menu on the way. */
        *cursor = (*cursor + 1) % rows->count;
        *cursor += rows->list[*cursor].kind == RP_ROW_PAUSE;
    }
    /* A stick held at a slant moves the cursor, and changes nothing. */
    return right && !down ? change(shell, player, row, right) : STAY;
}

static outcome click_rows(rp_shell *shell, int player, const rp_rows *rows)
{
    const rp_pointer *pointer = &shell->couch.devices.pointer;
    for (int i = 0; i < rows->count; i++) {
        const rp_row *row = &rows->list[i];
        if (!rp_pointer_is_over(pointer, shell->area, row->box))
            continue;
        shell->cursors[player].row = i;
        rp_rect value = rp_row_value_box(row);
        if (row->kind == RP_ROW_NAME && !rp_pointer_is_over(pointer, shell->area, value))
            return type_name(shell, player);
        if (press(row) != STAY || !rp_pointer_is_over(pointer, shell->area, value))
            return press(row);
        value.width /= 2;
        return change(shell, player, row, rp_pointer_is_over(pointer, shell->area, value) ? -1 : 1);
    }
    return STAY;
}

/* Keeps how far each list has scrolled. The wheel moves the one under the pointer, and takes the
 * cursor along. */
static void scroll_rows(rp_shell *shell, int player, const rp_rows *rows)
{
    const rp_pointer *pointer = &shell->couch.devices.pointer;
    rp_lobby_cursor *cursor = &shell->cursors[player];
    for (int i = 0; i < rows->list_count; i++) {
        const rp_row_list *list = &rows->lists[i];
        int turned = rp_pointer_is_over(pointer, shell->area, list->box) ? pointer->scrolled : 0;
        cursor->scrolled[i] = rp_clamp_int(list->scrolled + turned, 0, list->count - list->shown);
        int top = list->first + cursor->scrolled[i];
        if (cursor->scrolled[i] != list->scrolled)
            cursor->row = rp_clamp_int(cursor->row, top, top + list->shown - 1);
    }
}

/* The keyboard can always reach the pause menu, seated or not. */
static bool keyboard_wants_pause(const rp_couch *couch)
{
    return rp_couch_player_of(couch, RP_KEYBOARD) == RP_NO_SEAT &&
           rp_pressed(&couch->menus[RP_KEYBOARD], RP_MENU_BACK);
}

static void press_online_row(rp_shell *shell)
{
    rp_rows rows;
    rp_lobby_rows(shell, 0, &rows);
    const rp_row *row = &rows.list[rp_min_int(shell->cursors[0].row, rows.count - 1)];
    if (press(row) == PRESS_ONLINE_ROW)
        rp_online_row_press(shell, row);
}

static void update(rp_shell *shell, float seconds)
{
    (void)seconds;
    outcome result = keyboard_wants_pause(&shell->couch) ? PAUSE : STAY;
    bool rebuild = rp_seating_admit(shell, !shell->meeting.watches);
    bool has_reloaded = rp_reloading_update(shell);
    /* From the last, as those after a leaver move up. */
    for (int player = shell->couch.player_count - 1; player >= 0; player--) {
        rp_rows rows;
        rp_lobby_rows(shell, player, &rows);
        rp_lobby_cursor *cursor = &shell->cursors[player];
        int row_before = cursor->row;
        scroll_rows(shell, player, &rows);
        outcome asked =
            shell->couch.devices.pointer.clicked ? click_rows(shell, player, &rows) : STAY;
        asked = stronger(asked, work_rows(shell, player, &rows));
        cursor->moved_at = cursor->row != row_before ? shell->now : cursor->moved_at;
        rebuild |= asked == REBUILD;
        result = stronger(result, asked);
    }
    if (result >= GO_TO_TITLE)
        rp_shell_save_choices(shell);
    rebuild = has_reloaded || (rebuild && !shell->view->films_line_up); /* a grid keeps up itself */
    rebuild &= !rp_meeting_is_guest(&shell->meeting); /* its scene follows the host's */
    if (rebuild && result != START && result != GO_TO_TITLE)
        rp_shell_line_up(shell);
    if (result == PRESS_ONLINE_ROW)
        press_online_row(shell);
    if (result == TYPE_NAME)
        rp_shell_open_over(shell, &rp_name_screen);
    if (result == GO_TO_TITLE)
        rp_shell_go_to_title(shell);
    if (result == PAUSE)
        rp_shell_show(shell, &rp_pause_screen);
    if (result == START)
        rp_shell_start_match(shell);
}

const rp_screen rp_lobby_screen = {.name = "lobby",
                                   .update = update,
                                   .draw = rp_lobby_draw,
                                   .least_room = rp_lobby_least_room,
                                   .toast_room = rp_lobby_toast_room};
