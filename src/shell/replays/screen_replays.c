/* The Replays menu: the user's folder of them, and what can be done with the one chosen. */
#include "shell/couch/seating.h"
#include "shell/flow.h"
#include "shell/match/hud.h"
#include "shell/match/rivals.h"
#include "shell/replays/viewer.h"
#include "shell/sounds/sounds.h"
#include "ui/canvas.h"
#include <time.h>

typedef enum item { WATCH, RACE, KEEP } item;

static const float MOST_WIDTH = 912, SIDE_WIDTH = 288, PADDING = 16, HEADING = 72, FOOTING = 56;
static const float ROW_HEIGHT = 56, SMALL = 15, SCROLL_BAR = 4;
enum { MOST_ROWS = 8, LEAST_ROWS = 6 }; /* the side needs as much height as those */

typedef struct layout {
    rp_rect card, list, side, back;
} layout;

static rp_vec2 least_room(const rp_shell *shell)
{
    (void)shell;
    return (rp_vec2){2.5f * SIDE_WIDTH, HEADING + LEAST_ROWS * ROW_HEIGHT + FOOTING + PADDING};
}

static int rows_shown(const rp_shell *shell)
{
    float room = shell->area.height - HEADING - FOOTING - PADDING;
    return rp_clamp_int((int)(room / ROW_HEIGHT), LEAST_ROWS, MOST_ROWS);
}

static const rp_shelf_item *chosen_item(const rp_shell *shell)
{
    const rp_browser *browser = &shell->replays.browser;
    return browser->shelf.count ? &browser->shelf.items[browser->cursor] : NULL;
}

static void choose(rp_shell *shell, int row)
{
    rp_browser *browser = &shell->replays.browser;
    browser->cursor = rp_max_int(rp_min_int(row, browser->shelf.count - 1), 0);
    browser->top =
        rp_clamp_int(browser->top, browser->cursor - rows_shown(shell) + 1, browser->cursor);
    shell->menu = (rp_menu){.unlit = true};
    const rp_shelf_item *replay = chosen_item(shell);
    if (!replay || !replay->game)
        return;
    rp_menu_add(&shell->menu, WATCH, "Watch", NULL);
    if (replay->has_run && rp_ghost_mode(replay->game) >= 0)
        rp_menu_add(&shell->menu, RACE, "Race its ghost", NULL);
    if (replay->is_recent)
        rp_menu_add(&shell->menu, KEEP, "Keep for good", NULL);
}

static void enter(rp_shell *shell)
{
    rp_browser *browser = &shell->replays.browser;
    rp_error error;
    if (!rp_shelf_list(&browser->shelf, shell->invocation->program->games, &error))
        rp_shell_warn(shell, &error);
    choose(shell, browser->cursor);
}

static layout place(rp_shell *shell)
{
    float width = rp_min(shell->area.width - PADDING, MOST_WIDTH);
    float height = HEADING + rows_shown(shell) * ROW_HEIGHT + FOOTING;
    rp_rect card = {(shell->area.width - width) / 2, (shell->area.height - height) / 2, width,
                    height};
    rp_rect list = {card.x + PADDING, card.y + HEADING, width - SIDE_WIDTH - 3.5f * PADDING,
                    rows_shown(shell) * ROW_HEIGHT};
    rp_rect side = {card.x + width - PADDING - SIDE_WIDTH, list.y, SIDE_WIDTH, list.height};
    rp_menu_place(&shell->menu, side.x + PADDING / 2,
                  side.y + side.height - PADDING / 2 - rp_menu_height(&shell->menu),
                  side.width - PADDING);
    return (layout){card, list, side, {side.x + SIDE_WIDTH / 2, card.y, SIDE_WIDTH / 2, HEADING}};
}

static rp_rect row_box(const rp_browser *browser, rp_rect list, int row)
{
    return (rp_rect){list.x, list.y + (row - browser->top) * ROW_HEIGHT, list.width, ROW_HEIGHT};
}

static int end_of_rows(const rp_shell *shell)
{
    const rp_browser *browser = &shell->replays.browser;
    return rp_min_int(browser->top + rows_shown(shell), browser->shelf.count);
}

static bool race(rp_shell *shell, rp_replay *replay, rp_error *error)
{
    if (!rp_shell_turn_to(shell, replay->game))
        return true;
    if (!rp_replays_challenge(shell, replay, false, error))
        return false;
    rp_error trouble;
    if (!rp_choices_load_records(&shell->choices, &trouble))
        rp_shell_warn(shell, &trouble);
    const char *runner = replay->setup.seats[rp_replay_best_run(replay)].name;
    rp_toast_show(&shell->toasts, rp_label_of("%s's ghost is waiting", runner).text, NULL);
    rp_seating_gather(shell);
    rp_shell_go_to_lobby(shell);
    return true;
}

static void act(rp_shell *shell, item wanted)
{
    rp_error error;
    bool done;
    rp_replay *replay =
        rp_replay_open(chosen_item(shell)->path, shell->invocation->program->games, &error);
    if (wanted == KEEP) {
        done = rp_shelf_keep(chosen_item(shell)->name, &error) &&
               (!replay || rp_replay_embed_attachment(replay, &error));
        enter(shell);
    } else {
        done = replay && (wanted == RACE ? race(shell, replay, &error)
                                         : rp_viewer_open(shell, replay, true, &error));
    }
    rp_replay_close(replay);
    if (!done)
        rp_shell_warn(shell, &error);
}

/* A click on the first or last row in view brings the next one in. */
static void follow_pointer(rp_shell *shell, const layout *parts)
{
    rp_browser *browser = &shell->replays.browser;
    const rp_pointer *pointer = &shell->couch.devices.pointer;
    if (pointer->scrolled)
        choose(shell, browser->cursor + pointer->scrolled);
    if (pointer->moved || pointer->clicked)
        shell->menu.unlit = !rp_pointer_is_over(pointer, shell->area, shell->menu.area);
    for (int row = browser->top; pointer->clicked && row < end_of_rows(shell); row++) {
        if (rp_pointer_is_over(pointer, shell->area, row_box(browser, parts->list, row))) {
            choose(shell, row - 1);
            choose(shell, row + 1);
            choose(shell, row);
            return;
        }
    }
}

static void update(rp_shell *shell, float seconds)
{
    rp_browser *browser = &shell->replays.browser;
    const rp_couch *couch = &shell->couch;
    const rp_pointer *pointer = &couch->devices.pointer;
    layout parts = place(shell);
    follow_pointer(shell, &parts);
    bool back = rp_couch_any_pressed(couch, RP_MENU_BACK);
    int step = rp_couch_any_pressed(couch, RP_MENU_DOWN) - rp_couch_any_pressed(couch, RP_MENU_UP);
    if (!shell->menu.unlit) {
        int wanted = rp_menu_update(&shell->menu, couch, shell->area, seconds);
        if (wanted != RP_NOTHING_CHOSEN)
            act(shell, wanted);
        else if (back || rp_couch_any_pressed(couch, RP_MENU_LEFT))
            choose(shell, browser->cursor);
    } else if (back || (pointer->clicked && rp_pointer_is_over(pointer, shell->area, parts.back))) {
        browser->cursor = browser->top = 0;
        rp_shell_go_back(shell);
    } else if (step && browser->shelf.count) {
        choose(shell, (browser->cursor + step + browser->shelf.count) % browser->shelf.count);
        rp_sounds_tone(shell, RP_TONE_FOCUS);
    } else if (rp_couch_any_pressed(couch, RP_MENU_ACCEPT) ||
               rp_couch_any_pressed(couch, RP_MENU_RIGHT)) {
        shell->menu.unlit = shell->menu.count == 0;
    }
}

static rp_label date_of(const rp_shelf_item *replay)
{
    rp_label label = {0};
    struct tm local;
    if (localtime_r(&(time_t){(time_t)replay->date}, &local))
        strftime(label.text, sizeof label.text, "%e %b, %H:%M", &local);
    return label;
}

static rp_label title_of(const rp_shelf_item *replay)
{
    if (!replay->game)
        return rp_label_of("%s", replay->name);
    const char *place = replay->level_name[0] ? replay->level_name : replay->game->title;
    if (rp_game_mode_count(replay->game) == 1)
        return rp_label_of("%s", place);
    return rp_label_of("%s  ·  %s", place, rp_game_mode(replay->game, replay->mode).title);
}

static rp_label outcome_of(const rp_shelf_item *replay)
{
    if (replay->fault)
        return rp_label_of("It %s", replay->fault);
    if (replay->is_scored && replay->is_over && !replay->is_tie)
        return rp_label_of("%s with %s", replay->podium[0].name,
                           rp_label_of_points(replay->podium_standings[0].score).text);
    if (replay->podium_standings[0].finished && !replay->is_tie)
        return rp_label_of("%s in %s", replay->podium[0].name,
                           rp_label_of_time(replay->podium_standings[0].time).text);
    if (!replay->is_over)
        return rp_label_of("Not finished");
    return replay->is_tie
               ? rp_label_of(replay->podium_standings[0].finished ? "A dead heat" : "A draw")
               : rp_label_of("%s won", replay->podium[0].name);
}

static void draw_row(const rp_shell *shell, rp_rect list, int row)
{
    const rp_browser *browser = &shell->replays.browser;
    const rp_shelf_item *replay = &browser->shelf.items[row];
    rp_ui *ui = shell->ui;
    rp_rect box = row_box(browser, list, row);
    bool lit = row == browser->cursor && shell->menu.unlit;
    if (row == browser->cursor)
        rp_ui_box(ui, box, PADDING - 4, lit ? RP_INK_GOLD : RP_INK_TRACK);
    float left = box.x + PADDING, right = box.x + box.width - PADDING;
    float upper = box.y + 18, lower = box.y + 40;

    rp_text_style small = {.size = SMALL, .ink = lit ? RP_INK_DARK : RP_INK_QUIET};
    small.align = RP_ALIGN_RIGHT;
    float taken = rp_ui_text(ui, (rp_vec2){right, upper}, date_of(replay).text, small);
    if (!replay->is_recent && replay->game)
        rp_ui_text(ui, (rp_vec2){right, lower}, "Kept", small);
    small.align = RP_ALIGN_LEFT;
    small.width = right - left - taken - PADDING;
    small.ink = replay->fault && !lit ? RP_INK_WARNING : small.ink;
    rp_ui_text(ui, (rp_vec2){left, lower}, outcome_of(replay).text, small);
    rp_ui_text(ui, (rp_vec2){left, upper}, title_of(replay).text,
               (rp_text_style){.ink = lit ? RP_INK_DARK : RP_INK_TEXT, .width = small.width});
}

static void draw_list(const rp_shell *shell, rp_rect list)
{
    const rp_browser *browser = &shell->replays.browser;
    for (int row = browser->top; row < end_of_rows(shell); row++)
        draw_row(shell, list, row);
    if (browser->shelf.count <= rows_shown(shell))
        return;
    rp_rect bar = {list.x + list.width + PADDING / 2, list.y, SCROLL_BAR, list.height};
    rp_ui_box(shell->ui, bar, SCROLL_BAR / 2, RP_INK_TRACK);
    bar.y += list.height * browser->top / browser->shelf.count;
    bar.height = list.height * rows_shown(shell) / browser->shelf.count;
    rp_ui_box(shell->ui, bar, SCROLL_BAR / 2, RP_INK_QUIET);
}

static void draw_podium(const rp_shell *shell, const rp_shelf_item *replay, rp_rect room)
{
    const rp_view *view = rp_view_of(shell->invocation->program, replay->game);
    for (int i = 0; i < replay->podium_count; i++) {
        rp_rival rival = {i, &replay->podium[i], &replay->podium_standings[i],
                          .ink = rp_ink_of_seat(&replay->podium[i])};
        float y = room.y + (i + 0.5f) * 32;
        rp_rival_draw_place(shell->ui, &rival, (rp_vec2){room.x + 12, y}, 12);
        float taken = rp_ui_text(shell->ui, (rp_vec2){room.x + room.width, y},
                                 rival.standing->out && !replay->is_scored
                                     ? rp_rival_why_out(replay->game, &rival)
                                     : rp_rival_state(view, &rival, replay->is_scored).text,
                                 (rp_text_style){.size = 18, .align = RP_ALIGN_RIGHT});
        rp_ui_text(shell->ui, (rp_vec2){room.x + 32, y}, rival.who->name,
                   (rp_text_style){.size = 18, .width = room.width - 40 - taken});
    }
}

static void draw_side(const rp_shell *shell, rp_rect side)
{
    const rp_shelf_item *replay = chosen_item(shell);
    rp_ui *ui = shell->ui;
    rp_ui_box(ui, side, PADDING - 4, rp_ink_faded(RP_INK_TRACK, 0.5f));
    rp_rect room = {side.x + PADDING, side.y + 28, side.width - 2 * PADDING, 0};
    rp_text_style small = {.size = SMALL, .ink = RP_INK_QUIET, .width = room.width};
    rp_ui_text(ui, (rp_vec2){room.x, room.y},
               replay->game ? replay->game->title : "Cannot be played",
               (rp_text_style){.size = 24, .width = room.width});
    room.y += 28;
    if (!replay->game) {
        rp_ui_paragraph(ui, (rp_vec2){room.x, room.y}, outcome_of(replay).text, small);
        return;
    }
    rp_ui_text(ui, (rp_vec2){room.x, room.y}, replay->name, small);
    room.y += 24;
    draw_podium(shell, replay, room);

    rp_menu_draw(&shell->menu, &shell->couch, ui);
}

static void draw(rp_shell *shell)
{
    layout parts = place(shell);
    rp_ui *ui = shell->ui;
    rp_hud_dim(shell);
    rp_ui_card(ui, parts.card);
    float left = parts.list.x + PADDING, top = parts.card.y + HEADING / 2;
    rp_ui_text(ui, (rp_vec2){left, top}, "Replays", (rp_text_style){.size = 32});
    rp_ui_text(ui, (rp_vec2){parts.side.x + SIDE_WIDTH - PADDING, top}, "{back} Back",
               (rp_text_style){.ink = RP_INK_QUIET,
                               .align = RP_ALIGN_RIGHT,
                               .prompts = rp_couch_menu(&shell->couch, shell->couch.last_used)});
    if (chosen_item(shell)) {
        draw_list(shell, parts.list);
        draw_side(shell, parts.side);
    } else {
        rp_ui_text(ui, (rp_vec2){shell->area.width / 2, shell->area.height / 2},
                   "Nothing here yet: play a match first",
                   (rp_text_style){.size = 24, .align = RP_ALIGN_CENTRE});
    }

    rp_arena arena = {0};
    rp_ui_text(ui, (rp_vec2){left, parts.card.y + parts.card.height - FOOTING / 2},
               rp_format(&arena, "Your last ten matches. A friend's replay goes in %s",
                         rp_shelf_folder(&arena)),
               (rp_text_style){
                   .size = SMALL, .ink = RP_INK_QUIET, .width = parts.card.width - 4 * PADDING});
    rp_arena_free(&arena);
}

const rp_screen rp_replays_screen = {
    .name = "replays", .enter = enter, .update = update, .draw = draw, .least_room = least_room};
