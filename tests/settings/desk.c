#include "settings/desk.h"

#include "cli/flags.h"
#include "games/climb/view/view.h"
#include "shell/loop.h"
#include "shell/settings/rows.h"
#include <stdlib.h>

static const double STEP_SECONDS = 1.0 / 30;

static struct {
    scratch *home;
    rp_invocation invocation;
    rp_script script; /* its pads and mouse last from one desk_do to the next */
} desk;

rp_shell *desk_open(scratch *home, desk_desc desc)
{
    static const rp_view *views[2];
    static const rp_game *games[2];
    static const rp_program program = {.games = games, .context = views};
    views[0] = desc.view ? desc.view : &climb_view;
    games[0] = views[0]->game;
    memset(&desk, 0, sizeof desk);
    desk.home = home;
    desk.invocation = (rp_invocation){.program = &program, .options = rp_default_options()};
    rp_options *options = &desk.invocation.options;
    options->width = DESK_WIDTH;
    options->height = DESK_HEIGHT;
    options->no_vsync = desc.no_vsync;
    options->quality = desc.quality_flag ? RP_QUALITY_LOW : -1;

    rp_shell *shell = rp_shell_create(&(rp_shell_desc){&desk.invocation, !desc.on_display});
    assert_non_null(shell);
    assert_true(rp_shell_take_game(shell, views[0], NULL));
    rp_shell_recall_choices(shell);
    rp_couch_reset(&shell->couch, rp_max_int(desc.players, 1));
    shell->explained = true;
    if (desc.in_lobby)
        rp_shell_go_to_lobby(shell);
    else
        rp_shell_start_match(shell);
    desk_do(shell, "wait %d", desc.in_lobby ? 0 : views[0]->game->countdown + 1);
    return shell;
}

void desk_close(rp_shell *shell)
{
    assert_int_equal(rp_shell_destroy(shell), RP_EXIT_DONE);
}

static const char *timed_lines(char *steps)
{
    const char *lines = "";
    double seconds = 0;
    for (char *step = strtok(steps, ";"); step; step = strtok(NULL, ";")) {
        step += strspn(step, " ");
        seconds += STEP_SECONDS;
        if (strncmp(step, "wait ", strlen("wait ")) == 0)
            seconds += strtod(step + strlen("wait "), NULL);
        else
            lines = rp_format(&desk.home->arena, "%s%f %s\n", lines, seconds, step);
    }
    return rp_format(&desk.home->arena, "%s%f mouse scroll 0\n", lines, seconds + STEP_SECONDS);
}

void desk_do(rp_shell *shell, const char *format, ...)
{
    char steps[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(steps, sizeof steps, format, arguments);
    va_end(arguments);

    /* A script is checked alone, so it has to plug in the pads that are there already. */
    const char *plugs = "";
    int plugged = 0;
    for (int pad = 0; pad < RP_MAX_SCRIPT_PLUGS; pad++) {
        if (desk.script.pads[pad]) {
            plugs =
                rp_format(&desk.home->arena, "%s0 %s plug\n", plugs, rp_script_plug_name(pad).text);
            plugged++;
        }
    }
    const char *text = rp_format(&desk.home->arena, "%s%s", plugs, timed_lines(steps));
    rp_script loaded;
    rp_error error;
    if (!rp_script_load(&loaded, scratch_write(desk.home, "steps.txt", text), &error))
        fail_msg("%s", error.message);
    desk.script.path = loaded.path;
    desk.script.steps = loaded.steps + plugged;
    desk.script.count = loaded.count - plugged;
    rp_loop_run_script(shell, &desk.script);
    rp_script_free(&loaded);
}

void desk_click(rp_shell *shell, rp_vec2 point)
{
    float pixels = DESK_WIDTH / shell->area.width;
    desk_do(shell, "mouse move %.0f %.0f; mouse tap left", point.x * pixels, point.y * pixels);
}

void desk_open_screen(rp_shell *shell, const char *device, const char *label)
{
    bool keys = strcmp(device, "key") == 0;
    if (shell->screen != &rp_pause_screen)
        desk_do(shell, "%s tap %s", device, keys ? "Escape" : "back");
    assert_screen(shell, "pause");
    const rp_menu *menu = &shell->menu;
    for (int tries = 0; strcmp(menu->items[menu->cursor].label.text, label) != 0; tries++) {
        assert_true(tries < menu->count);
        desk_do(shell, "%s tap %s", device, keys ? "Down" : "dpdown");
    }
    desk_do(shell, "%s tap %s", device, keys ? "Return" : "a");
}

void desk_go_to_setting(rp_shell *shell, const char *title)
{
    assert_screen(shell, "settings");
    for (int page = 0; page < RP_SETTINGS_PAGE_COUNT; page++) {
        for (int row = 0; row < rp_settings_pages[page].count; row++) {
            if (strcmp(rp_settings_pages[page].rows[row].title, title) != 0)
                continue;
            for (int i = 0; i < RP_SETTINGS_PAGE_COUNT && shell->sheet.tabs.chosen != page; i++)
                desk_do(shell, "key tap E");
            for (int i = 0; i <= shell->sheet.row_count && shell->sheet.cursor != row; i++)
                desk_do(shell, "key tap Down");
            assert_true(shell->sheet.tabs.chosen == page && shell->sheet.cursor == row);
            return;
        }
    }
    fail_msg("there is no row called %s", title);
}

void desk_change(rp_shell *shell, const char *title, const char *key, int times)
{
    desk_open_screen(shell, "key", "Settings");
    desk_go_to_setting(shell, title);
    for (int i = 0; i < times; i++)
        desk_do(shell, "key tap %s", key);
    desk_do(shell, "key tap Escape; wait 0.5");
    assert_screen(shell, "pause");
}
