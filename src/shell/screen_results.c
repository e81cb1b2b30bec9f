/* The results, over the match as it plays on. */
#include "shell/flow.h"
#include "shell/hud.h"
#include "shell/seating.h"
#include "ui/canvas.h"

typedef enum item { AGAIN, NEXT, LOBBY } item;

/* The finish gets a moment to itself, and a thumb still jumping chooses nothing. */
static const float CARD_AFTER_SECONDS = 1.2f, FADE_SECONDS = 0.25f;
static const float AUTOPILOT_REMATCH_SECONDS = 6;
static const float LEAST_WIDTH = 440, STAT_WIDTH = 72, PADDING = 16, MARGIN = 24;
static const float HEADING = 112, MOST_ROW_HEIGHT = 40;

typedef struct layout {
    rp_rect card;
    float row_height;
} layout;

static void enter(rp_shell *shell)
{
    rp_menu_add(&shell->menu, AGAIN, rp_shell_again_label(shell), "{again}");
    if (shell->choices.tour.count > 1)
        rp_menu_add(&shell->menu, NEXT, rp_label_of("Next %s", shell->view->game->level.id).text,
                    "{next}");
    rp_menu_add(&shell->menu, LOBBY, "Main menu", "{lobby}");
}

static layout place(rp_shell *shell)
{
    int seats = shell->session->result.setup.seat_count;
    float fixed = HEADING + rp_menu_height(&shell->menu) + 2 * PADDING;
    float row_height = rp_min((shell->area.height - MARGIN - fixed) / seats, MOST_ROW_HEIGHT);
    float width =
        rp_min(LEAST_WIDTH - STAT_WIDTH + rp_game_stat_count(shell->view->game) * STAT_WIDTH,
               shell->area.width - 2 * MARGIN);
    width = rp_max(width, LEAST_WIDTH);
    float height = fixed + seats * row_height;
    /* Beside the player, if there is only one to keep in view. */
    float x = shell->session->pane_count == 1 ? shell->area.width - MARGIN - width
                                              : (shell->area.width - width) / 2;
    rp_rect card = {x, (shell->area.height - height) / 2, width, height};
    rp_menu_place(&shell->menu, x + PADDING,
                  card.y + height - PADDING - rp_menu_height(&shell->menu), width - 2 * PADDING);
    return (layout){card, row_height};
}

static int shortcut_pressed(const rp_couch *couch, int otherwise)
{
    for (int device = 0; device < RP_MAX_DEVICES; device++) {
        const rp_controls *shortcuts = &couch->shortcuts[device];
        if (rp_pressed(shortcuts, RP_SHORTCUT_AGAIN))
            return AGAIN;
        if (rp_pressed(shortcuts, RP_SHORTCUT_NEXT))
            return NEXT;
        if (rp_pressed(shortcuts, RP_SHORTCUT_LOBBY))
            return LOBBY;
    }
    return otherwise;
}

static void update(rp_shell *shell, float seconds)
{
    const rp_couch *couch = &shell->couch;
    float age = rp_shell_screen_age(shell);
    rp_seating_admit_late(shell);
    place(shell);
    int chosen = age > CARD_AFTER_SECONDS
                     ? rp_menu_update(&shell->menu, couch, shell->area, seconds)
                     : RP_NOTHING_CHOSEN;
    if (shell->autopilot && !shell->stays_on_results && age > AUTOPILOT_REMATCH_SECONDS)
        chosen = AGAIN;
    switch (shortcut_pressed(couch, chosen)) {
    case AGAIN: rp_shell_start_match(shell); return;
    case NEXT: rp_shell_start_next_level(shell); return;
    case LOBBY: rp_shell_go_to_lobby(shell); return;
    default: break;
    }
    for (int device = 0; device < RP_MAX_DEVICES; device++)
        if (rp_pressed(&couch->shortcuts[device], RP_SHORTCUT_PAUSE))
            rp_shell_show(shell, &rp_pause_screen);
}

static float stat_x(rp_rect card, int stat, int stat_count)
{
    return card.x + card.width - 2 * PADDING - (stat_count - 1 - stat) * STAT_WIDTH;
}

static void draw_heading(const rp_shell *shell, rp_rect card, const int *order)
{
    const rp_result *result = &shell->session->result;
    const rp_game *game = result->game;
    const rp_level *level = rp_choices_level(&shell->choices);
    bool tied = result->setup.seat_count > 1 && result->standings.seats[order[1]].place == 1;
    const char *winner = result->setup.seats[order[0]].name;
    rp_label words =
        tied ? rp_label_of("A dead heat!")
             : rp_label_of(result->setup.seat_count > 1 ? "%s wins!" : "Well done, %s!", winner);
    float middle = card.x + card.width / 2, width = card.width - 2 * PADDING;
    rp_ui_text(
        shell->ui, (rp_vec2){middle, card.y + 40}, words.text,
        (rp_text_style){.size = 36,
                        .ink = tied ? RP_INK_TEXT : rp_ink_of_seat(&result->setup.seats[order[0]]),
                        .align = RP_ALIGN_CENTRE,
                        .width = width});
    rp_ui_text(
        shell->ui, (rp_vec2){middle, card.y + 72}, level ? level->name : game->title,
        (rp_text_style){.size = 16, .ink = RP_INK_QUIET, .align = RP_ALIGN_CENTRE, .width = width});
    int stats = rp_game_stat_count(game);
    for (int stat = 0; stat < stats; stat++)
        rp_ui_text(
            shell->ui, (rp_vec2){stat_x(card, stat, stats), card.y + HEADING - 12},
            game->stats[stat].title,
            (rp_text_style){
                .size = 14, .ink = RP_INK_QUIET, .align = RP_ALIGN_RIGHT, .width = STAT_WIDTH - 8});
}

static void draw_row(const rp_shell *shell, layout sheet, int row, int seat)
{
    const rp_result *result = &shell->session->result;
    const rp_standing *standing = &result->standings.seats[seat];
    const rp_seat *who = &result->setup.seats[seat];
    rp_ui *ui = shell->ui;
    rp_rect box = {sheet.card.x + PADDING, sheet.card.y + HEADING + row * sheet.row_height,
                   sheet.card.width - 2 * PADDING, sheet.row_height - 2};
    float y = box.y + box.height / 2, size = rp_min(20, sheet.row_height * 0.75f);
    if (who->kind == RP_SEAT_PLAYER)
        rp_ui_box(ui, box, PADDING / 2, RP_INK_TRACK);
    rp_ui_disc(ui, (rp_vec2){box.x + 24, y}, size * 0.7f, rp_ink_of_seat(who));
    rp_ui_text(ui, (rp_vec2){box.x + 24, y}, rp_label_of("%d", standing->place).text,
               (rp_text_style){.size = size * 0.9f, .ink = RP_INK_DARK, .align = RP_ALIGN_CENTRE});

    int stats = rp_game_stat_count(result->game);
    float right = stat_x(sheet.card, -1, stats);
    right -= rp_ui_text(ui, (rp_vec2){right, y}, rp_hud_describe(shell->view, standing).text,
                        (rp_text_style){.size = size,
                                        .ink = standing->place == 1 ? RP_INK_GOLD : RP_INK_TEXT,
                                        .align = RP_ALIGN_RIGHT});
    rp_ui_text(ui, (rp_vec2){box.x + 48, y}, who->name,
               (rp_text_style){.size = size, .width = right - box.x - 56});
    for (int stat = 0; stat < stats; stat++) {
        const char *unit = result->game->stats[stat].unit;
        rp_label value = unit ? rp_label_of("%.1f %s", standing->stats[stat], unit)
                              : rp_label_of("%.0f", standing->stats[stat]);
        rp_ui_text(ui, (rp_vec2){stat_x(sheet.card, stat, stats), y}, value.text,
                   (rp_text_style){.size = size * 0.8f,
                                   .ink = RP_INK_QUIET,
                                   .align = RP_ALIGN_RIGHT,
                                   .width = STAT_WIDTH - 8});
    }
}

static void draw(rp_shell *shell)
{
    const rp_result *result = &shell->session->result;
    int order[RP_MAX_SEATS];
    rp_standings_order(&result->standings, result->setup.seat_count, order);
    layout sheet = place(shell);
    rp_hud_draw_dividers(shell);
    float age = rp_shell_screen_age(shell);
    shell->ui->opacity = rp_smoothstep(CARD_AFTER_SECONDS, CARD_AFTER_SECONDS - FADE_SECONDS, age);
    for (int i = 0; i < shell->session->pane_count; i++)
        rp_hud_draw_finish(shell, &shell->session->panes[i]);
    shell->ui->opacity = 1 - shell->ui->opacity;
    rp_ui_card(shell->ui, sheet.card);
    draw_heading(shell, sheet.card, order);
    for (int row = 0; row < result->setup.seat_count; row++)
        draw_row(shell, sheet, row, order[row]);
    rp_menu_draw(&shell->menu, &shell->couch, shell->ui);
}

const rp_screen rp_results_screen = {
    .name = "results", .enter = enter, .update = update, .draw = draw};
