/* The title: the program's games, in front of the first one's line-up. */
#include "shell/flow.h"

enum { REPLAYS = -5, SETTINGS, CONTROLS, QUIT }; /* other items are indices of views */

static const float LEFT = 64, MENU_WIDTH = 320, PADDING = 8;
static const float LOGO_SIZE = 104, LOGO_Y = 160;

static void enter(rp_shell *shell)
{
    for (int i = 0; shell->views[i] && i < RP_MAX_MENU_ITEMS - 4; i++)
        rp_menu_add(&shell->menu, i, rp_label_of("Play %s", shell->views[i]->game->title).text,
                    NULL);
    rp_menu_add(&shell->menu, REPLAYS, "Replays", NULL);
    rp_menu_add(&shell->menu, SETTINGS, "Settings", NULL);
    rp_menu_add(&shell->menu, CONTROLS, "Controls", NULL);
    rp_menu_add(&shell->menu, QUIT, "Quit", NULL);
}

static void place(rp_shell *shell)
{
    rp_menu_place(&shell->menu, LEFT + PADDING,
                  shell->area.height - LEFT - rp_menu_height(&shell->menu), MENU_WIDTH);
}

static void play(rp_shell *shell, const rp_view *view)
{
    if (view != shell->view) {
        if (!rp_shell_take_game(shell, view, NULL))
            return;
        rp_shell_recall_choices(shell);
    }
    /* A click leaves the seat open for the first pad or key to be pressed. */
    if (!shell->couch.devices.pointer.clicked)
        rp_couch_give(&shell->couch, 0, shell->couch.last_used);
    rp_shell_go_to_lobby(shell);
}

static void update(rp_shell *shell, float seconds)
{
    place(shell);
    int chosen = rp_menu_update(&shell->menu, &shell->couch, shell->area, seconds);
    if (chosen == RP_NOTHING_CHOSEN && rp_couch_any_pressed(&shell->couch, RP_MENU_START))
        chosen = shell->menu.items[shell->menu.cursor].id;
    if (chosen == QUIT)
        shell->quitting = true;
    else if (chosen == REPLAYS)
        rp_shell_open_over(shell, &rp_replays_screen);
    else if (chosen == SETTINGS || chosen == CONTROLS)
        rp_shell_open_over(shell, chosen == SETTINGS ? &rp_settings_screen : &rp_controls_screen);
    else if (chosen != RP_NOTHING_CHOSEN)
        play(shell, shell->views[chosen]);
}

/* Each letter in a seat's colour, bobbing in turn. */
static void draw_logo(const rp_shell *shell)
{
    static const char letters[][2] = {"R", "u", "m", "p", "u", "s"};
    const float outline = 5, bob = 4, bobs_a_second = 0.4f;
    for (int layer = 0; layer < 2; layer++) {
        float x = LEFT;
        for (int i = 0; i < RP_COUNT(letters); i++) {
            float y = LOGO_Y + bob * rp_sin((float)fmod(shell->now * bobs_a_second, 1) * 2 * RP_PI -
                                            i * 0.7f);
            rp_text_style style = {.size = LOGO_SIZE,
                                   .ink = layer ? rp_ink_of_seat(&(rp_seat){.look.top = i})
                                                : RP_INK_DARK};
            for (int turn = 0; layer == 0 && turn < 12; turn++) {
                rp_vec3 way = rp_heading(turn * RP_PI / 6);
                rp_ui_text(shell->ui, (rp_vec2){x + way.x * outline, y + 2 + way.z * (outline + 2)},
                           letters[i], style);
            }
            x += rp_ui_text(shell->ui, (rp_vec2){x, y}, letters[i], style);
        }
    }
}

static void draw(rp_shell *shell)
{
    place(shell);
    draw_logo(shell);
    rp_rect menu = shell->menu.area;
    rp_ui_card(shell->ui, (rp_rect){menu.x - PADDING, menu.y - PADDING, menu.width + 2 * PADDING,
                                    menu.height + 2 * PADDING});
    rp_menu_draw(&shell->menu, &shell->couch, shell->ui);
}

const rp_screen rp_title_screen = {.name = "title", .enter = enter, .update = update, .draw = draw};
