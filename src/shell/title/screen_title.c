/* The title: the program's games, in front of CPU players at the one in hand. */
#include "shell/couch/seating.h"
#include "shell/flow.h"
#include "shell/lobby/rows.h"
#include "shell/widgets/lettering.h"
#include "ui/canvas.h"
#include <string.h>

/* Other items are indices of views, and from FOUND on, of games that can be joined. */
enum { REPLAYS = -5, SETTINGS, CONTROLS, QUIT, FOUND = RP_MAX_MENU_ITEMS };
enum { FIXED_ITEMS = 4, ITEMS_THAT_FIT = 14 };

static const float LEFT = 64, MENU_WIDTH = 320, PADDING = 8;
static const float NAME_SIZE = 104, NAME_Y = 96, FADE_SECONDS = 0.2f;
enum { ABOVE_MENU = 184, BELOW_MENU = 40 }; /* points, at least */

static void list_items(rp_shell *shell)
{
    const rp_meeting *meeting = &shell->meeting;
    rp_menu *menu = &shell->menu;
    menu->count = 0;
    for (int i = 0; shell->views[i] && i < RP_MAX_MENU_ITEMS - FIXED_ITEMS - 1; i++)
        rp_menu_add(menu, i, shell->views[1] ? shell->views[i]->game->title : "Play", NULL);
    int room = rp_max_int(ITEMS_THAT_FIT - FIXED_ITEMS - menu->count, 1);
    for (int i = 0; i < rp_min_int(meeting->found_count, room); i++) {
        rp_menu_add(menu, FOUND + i,
                    rp_label_of("Join %s", rp_found_game_label(&meeting->found[i]).text).text,
                    NULL);
        menu->items[menu->count - 1].ends_in_count = true;
    }
    rp_menu_add(&shell->menu, REPLAYS, "Replays", NULL);
    rp_menu_add(&shell->menu, SETTINGS, "Settings", NULL);
    rp_menu_add(&shell->menu, CONTROLS, "Controls", NULL);
    rp_menu_add(&shell->menu, QUIT, "Quit", NULL);
}

/* The id that the item under the cursor has now: a game moves up when one before it goes. */
static int id_now(const rp_shell *shell)
{
    const rp_meeting *meeting = &shell->meeting;
    int id = shell->menu.items[shell->menu.cursor].id;
    for (int i = 0; id >= FOUND && i < meeting->found_count; i++)
        if (strcmp(meeting->found[i].target, meeting->chosen) == 0)
            return FOUND + i;
    return id >= FOUND ? 0 : id;
}

/* The cursor stays on its item as games come and go. */
static void list_again(rp_shell *shell)
{
    rp_menu *menu = &shell->menu;
    int before = menu->cursor, id = id_now(shell);
    list_items(shell);
    menu->cursor = 0;
    for (int i = 0; i < menu->count; i++)
        if (menu->items[i].id == id)
            menu->cursor = i;
    menu->highlight += menu->cursor - before;
}

static void enter(rp_shell *shell)
{
    list_items(shell);
    for (int i = 0; shell->views[i]; i++)
        if (shell->views[i] == shell->view)
            shell->menu.highlight = shell->menu.cursor = i;
}

static void place(rp_shell *shell)
{
    shell->menu.most_height = shell->area.height - ABOVE_MENU - BELOW_MENU;
    rp_menu_place(&shell->menu, LEFT + PADDING,
                  shell->area.height - BELOW_MENU - rp_menu_height(&shell->menu), MENU_WIDTH);
}

static void play(rp_shell *shell, const rp_view *view)
{
    if (!rp_shell_turn_to(shell, view->game))
        return;
    rp_seating_gather(shell);
    rp_shell_go_to_lobby(shell);
}

static void join(rp_shell *shell, const rp_found_game *game)
{
    rp_destination destination = rp_destination_of(game);
    rp_seating_gather(shell);
    rp_shell_go_to_lobby(shell);
    if (shell->quitting)
        return;
    rp_meeting_join(shell, destination, NULL);
    rp_lobby_point_at(shell, RP_ROW_JOIN);
}

/* That the item under the cursor plays or joins, or NULL. */
static const rp_game *lit_game(const rp_shell *shell)
{
    int lit = shell->menu.items[shell->menu.cursor].id;
    if (lit < FOUND)
        return lit >= 0 ? shell->views[lit]->game : NULL;
    bool is_listed = lit - FOUND < shell->meeting.found_count;
    return is_listed ? rp_game_played_at(shell, &shell->meeting.found[lit - FOUND]) : NULL;
}

static void update(rp_shell *shell, float seconds)
{
    list_again(shell);
    place(shell);
    int chosen = rp_menu_update(&shell->menu, &shell->couch, shell->area, seconds);
    int lit = shell->menu.items[shell->menu.cursor].id;
    rp_meeting *meeting = &shell->meeting;
    if (lit >= FOUND)
        rp_text_copy(meeting->chosen, sizeof meeting->chosen, meeting->found[lit - FOUND].target);
    rp_showcase_turn_to(shell, lit_game(shell));
    if (chosen == RP_NOTHING_CHOSEN && rp_couch_any_pressed(&shell->couch, RP_MENU_START))
        chosen = lit;
    if (chosen == QUIT)
        shell->quitting = true;
    else if (chosen == REPLAYS)
        rp_shell_open_over(shell, &rp_replays_screen);
    else if (chosen == SETTINGS || chosen == CONTROLS)
        rp_shell_open_over(shell, chosen == SETTINGS ? &rp_settings_screen : &rp_controls_screen);
    else if (chosen >= FOUND)
        join(shell, &shell->meeting.found[chosen - FOUND]);
    else if (chosen != RP_NOTHING_CHOSEN)
        play(shell, shell->views[chosen]);
}

static float bob(int letter, float seconds)
{
    const float height = 0.04f, bobs_a_second = 0.4f, lag = 0.7f;
    return height * rp_sin(2 * RP_PI * bobs_a_second * seconds - letter * lag);
}

static void draw_name(const rp_shell *shell)
{
    rp_lettering name = {rp_shell_title(shell), NAME_SIZE,
                         shell->settings.accessibility.reduced_motion ? NULL : bob,
                         rp_shell_screen_age(shell)};
    name.size *= rp_min(1, (shell->area.width - 2 * LEFT) / rp_lettering_width(shell->ui, &name));
    rp_lettering_draw(shell->ui, (rp_vec2){LEFT, NAME_Y}, &name);
}

/* Beside the menu, of the game that the cursor is on. */
static void draw_about(const rp_shell *shell)
{
    const rp_game *game = lit_game(shell);
    bool is_found = shell->menu.items[shell->menu.cursor].id >= FOUND;
    const char *about = !game ? NULL : is_found ? game->title : game->about;
    rp_text_style style = {.size = 20, .width = MENU_WIDTH - 2 * PADDING};
    if (!about || !shell->views[1])
        return;
    float height = rp_ui_paragraph_height(shell->ui, about, style) + 2 * PADDING;
    rp_rect menu = shell->menu.area;
    rp_rect card = {menu.x + menu.width + 2 * PADDING, menu.y + menu.height + PADDING - height,
                    MENU_WIDTH + 2 * PADDING, height};
    if (card.x + card.width > shell->area.width)
        return;
    rp_ui_card(shell->ui, card);
    rp_ui_paragraph(shell->ui,
                    (rp_vec2){card.x + 2 * PADDING, card.y + 2 * PADDING + style.size / 4}, about,
                    style);
}

static void draw(rp_shell *shell)
{
    place(shell);
    draw_name(shell);
    shell->ui->opacity = rp_smoothstep(0, FADE_SECONDS, rp_shell_screen_age(shell));
    rp_rect menu = shell->menu.area;
    rp_ui_card(shell->ui, rp_rect_inset(menu, -PADDING, -PADDING));
    rp_menu_draw(&shell->menu, &shell->couch, shell->ui);
    draw_about(shell);
}

const rp_screen rp_title_screen = {.name = "title",
                                   .enter = enter,
                                   .update = update,
                                   .draw = draw,
                                   .room = {640, ABOVE_MENU + BELOW_MENU}};
