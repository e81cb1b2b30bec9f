#include "shell/shell.h"

#include "base/clock.h"
#include "base/errand.h"
#include "data/assets.h"
#include "figure/character/wardrobe.h"
#include "shell/couch/seating.h"
#include "shell/couch/touch.h"
#include "shell/errand.h"
#include "shell/flow.h"
#include "shell/lobby/line_up.h"
#include "shell/match/scripting.h"
#include "shell/sounds/sounds.h"
#include "ui/canvas.h"
#include <stdlib.h>
#include <time.h>

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, SEED_RANGE = 1000000000 };

static bool open_devices(rp_shell *shell, bool offscreen, rp_error *error)
{
    const rp_options *options = &shell->invocation->options;
    rp_window_desc window = {
        .title = rp_shell_title(shell),
        .width = options->width ? options->width : USUAL_WIDTH,
        .height = options->height ? options->height : USUAL_HEIGHT,
        .offscreen = offscreen,
    };
    shell->area = rp_ui_screen(window.width, window.height);
    shell->window = rp_window_create(&window, error);
    if (!shell->window || !rp_devices_open(&shell->couch.devices, offscreen, error))
        return false;
    rp_wheels_load(shell);
    shell->renderer = rp_renderer_create(rp_settings_quality(shell), error);
    shell->ui = shell->renderer ? rp_ui_create(error) : NULL;
    return shell->ui != NULL;
}

rp_shell *rp_shell_create(const rp_shell_desc *desc)
{
    const rp_options *options = &desc->invocation->options;
    rp_shell *shell = rp_alloc(1, sizeof *shell);
    shell->invocation = desc->invocation;
    shell->views = desc->invocation->program->context;
    shell->autopilot = options->autopilot;

    shell->couch.last_used = RP_NO_DEVICE;
    shell->pressed_at = -INFINITY;
    bool repeatable = options->seed_given || options->autopilot || desc->offscreen;
    shell->match_seed = shell->level_seed = repeatable ? options->seed : time(NULL) % SEED_RANGE;

    rp_errands_allow_threads(!desc->offscreen);
    rp_settings_open(shell);
    rp_meeting_open(shell);
    rp_error error;
    if (open_devices(shell, desc->offscreen, &error) &&
        rp_sounds_open(shell, desc->offscreen, &error))
        rp_settings_apply(shell);
    else
        rp_shell_fail(shell, &error);
    if (!shell->quitting)
        return shell;
    rp_shell_destroy(shell);
    return NULL;
}

rp_exit rp_shell_destroy(rp_shell *shell)
{
    rp_dropping_close(&shell->dropping);
    rp_keeping_close(shell);
    rp_replays_keep(shell);
    rp_meeting_close(shell);
    rp_cup_run_free(&shell->cup);
    rp_session_destroy(shell->session);
    rp_wardrobe_close();
    rp_replays_close(shell);
    rp_sounds_close(shell);
    rp_settings_close(shell);
    rp_exit status = shell->status;
    rp_choices_close(&shell->choices);
    rp_reloading_free(&shell->reloading);
    rp_ui_destroy(shell->ui);
    rp_renderer_destroy(shell->renderer);
    rp_devices_close(&shell->couch.devices);
    rp_window_destroy(shell->window);
    free(shell);
    return status;
}

const rp_view *rp_view_of(const rp_program *program, const rp_game *game)
{
    const rp_view *const *views = program->context;
    while ((*views)->game != game)
        views++;
    return *views;
}

const char *rp_shell_title(const rp_shell *shell)
{
    return shell->views[1] ? "Rumpus" : shell->views[0]->game->title;
}

void rp_shell_warn(rp_shell *shell, const rp_error *error)
{
    rp_log("%s", error->message);
    rp_toast_show(&shell->toasts, error->brief[0] ? error->brief : error->message, NULL);
    rp_sounds_tone(shell, RP_TONE_ERROR);
}

void rp_shell_fail(rp_shell *shell, const rp_error *error)
{
    rp_log("%s", error->message);
    shell->status = RP_EXIT_FAILED;
    shell->quitting = true;
}

static void toggle_fullscreen(rp_shell *shell)
{
    shell->settings.graphics.fullscreen = !shell->settings.graphics.fullscreen;
    rp_settings_changed(shell);
}

void rp_shell_listen(rp_shell *shell)
{
    rp_signal signal;
    while (rp_devices_poll(&shell->couch.devices, &signal)) {
        if (signal.kind == RP_SIGNAL_FOCUS_LOST || signal.kind == RP_SIGNAL_FOCUS_GAINED)
            shell->unfocused = signal.kind == RP_SIGNAL_FOCUS_LOST;
        if (signal.kind == RP_SIGNAL_PRESSED)
            shell->pressed_at = shell->now;
        if (signal.kind == RP_SIGNAL_QUIT)
            shell->quitting = true;
        else if (signal.kind == RP_SIGNAL_FULLSCREEN)
            toggle_fullscreen(shell);
        else if (signal.kind == RP_SIGNAL_DROPPED)
            rp_dropping_add(&shell->dropping, shell->couch.devices.dropped);
        else if (signal.kind == RP_SIGNAL_TOUCHED)
            rp_touch_hear(shell);
        else if (!shell->screen || !shell->screen->hear || !shell->screen->hear(shell, signal))
            rp_seating_hear(shell, signal);
    }
    shell->quitting |= rp_cli_interrupted();
}

static void measure_window(const rp_shell *shell, int *width, int *height)
{
    rp_window_size(shell->window, width, height);
    *width = rp_max_int(*width, 1);
    *height = rp_max_int(*height, 1);
}

static void measure_area(rp_shell *shell)
{
    int width, height;
    measure_window(shell, &width, &height);
    rp_rect screen = rp_ui_screen(width, height);
    float zoom = shell->ui->zoom = rp_settings_ui_zoom(shell, width, height);
    shell->area = (rp_rect){0, 0, screen.width / zoom, screen.height / zoom};
    shell->couch.devices.pointer.screen = (rp_vec2){shell->area.width, shell->area.height};
}

static rp_rect toast_room(const rp_shell *shell)
{
    bool has_own = shell->screen && shell->screen->toast_room && shell->session;
    return has_own ? shell->screen->toast_room(shell)
                   : rp_toasts_along_top(shell->area, RP_TOAST_ROOM);
}

void rp_shell_update(rp_shell *shell, double seconds)
{
    rp_timings_begin_frame(&shell->timings);
    measure_area(shell);
    shell->now += seconds;
    rp_touch_update(shell);
    rp_couch_begin_frame(&shell->couch, shell->now, (float)seconds);
    for (const char *notice; (notice = rp_assets_take_notice());)
        rp_toast_show(&shell->toasts, notice, NULL);
    rp_toasts_update(&shell->toasts, toast_room(shell), (float)seconds);
    rp_sounds_hear_menus(shell);
    rp_timings_hear(&shell->timings, &shell->couch);
    if (!shell->quitting)
        rp_meeting_follow(shell);
    if (!shell->quitting)
        rp_cup_run_update(shell, seconds);
    if (!shell->quitting)
        rp_dropping_update(shell);
    if (!shell->quitting)
        shell->screen->update(shell, (float)seconds);
    if (!shell->quitting)
        rp_shell_renew(shell);
    rp_devices_end_frame(&shell->couch.devices);
    if (shell->quitting)
        return;

    measure_area(shell); /* of what may now be another screen */
    rp_grid_follow(shell);
    if (shell->quitting)
        return;
    shell->session->stage.reduced_motion = shell->settings.accessibility.reduced_motion;
    shell->session->stage.field_of_view = shell->settings.graphics.field_of_view * RP_DEGREE;
    shell->session->hands_off = shell->screen != &rp_match_screen;
    rp_meeting_update(shell);
    rp_net_traffic_update(&shell->traffic, &shell->meeting, rp_real_seconds());
    bool frozen = shell->screen->freezes && !shell->session->desc.round;
    rp_session_advance(shell->session, frozen ? 0 : seconds, shell->area);
    rp_keeping_update(shell);
    rp_scripting_update(shell);
    rp_honours_update(shell);
    if (rp_shell_is_lined_up(shell) && !shell->view->films_line_up)
        rp_line_up_pose(shell);
    else if (shell->showcase.running)
        rp_showcase_update(shell, frozen ? 0 : (float)seconds);
    else if (shell->session->ended && !shell->session->concluded)
        rp_shell_end_match(shell);
    rp_touch_free_pointer(shell);
    rp_settings_update(shell);
    rp_sounds_update(shell, seconds);
    rp_wheels_push(shell, (float)seconds);
    rp_timings_end_update(&shell->timings, shell->session);
}

/* They keep their size in a larger interface, where they would cover the match. In quarters they
 * are smaller, and take a corner of each upper view. */
static void draw_panels(const rp_shell *shell)
{
    const float gap = 8, quarters_size = 0.65f, figures_height = 240, low_line = 256;
    rp_ui *ui = shell->ui;
    bool in_quarters = shell->session->pane_count > 2;
    float scale = ui->scale, shrinking = ui->zoom / (in_quarters ? quarters_size : 1);
    rp_rect screen = {0, 0, shell->area.width * shrinking, shell->area.height * shrinking};
    ui->scale /= shrinking;
    rp_vec2 corner = {screen.width - 2 * gap, in_quarters ? 2 * gap : screen.height / 2};
    if (shell->view->shares_pane) /* its HUD hangs from the top */
        corner.y = screen.height - low_line;
    corner.x = rp_timings_draw(&shell->timings, ui, corner).x - gap;
    if (in_quarters) {
        corner.x = screen.width / 2 - 2 * gap;
        screen.height = figures_height;
    }
    if (shell->view->shares_pane) /* the match is in the middle */
        corner.x = 2 * gap + RP_NET_PANEL_WIDTH;
    if (shell->meeting.room)
        rp_net_panel_draw(shell, screen, corner);
    ui->scale = scale;
}

void rp_shell_draw(rp_shell *shell)
{
    int width, height;
    measure_window(shell, &width, &height);
    float margin = shell->couch.devices.pointer.margin;
    rp_rect safe = {roundf(margin * width), roundf(margin * height), 0, 0};
    safe.width = width - 2 * safe.x;
    safe.height = height - 2 * safe.y;
    rp_session_render_within(shell->session, width, height, safe);
    rp_ui_begin_within(shell->ui, safe);
    if (shell->showcase.running)
        rp_showcase_draw(shell);
    shell->screen->draw(shell);
    shell->ui->opacity = 1;
    rp_shell_draw_errand(shell);
    rp_sounds_draw_ring(shell);
    rp_dropping_draw(shell);
    rp_toasts_draw(&shell->toasts, shell->ui, toast_room(shell));
    if (shell->timings.shown)
        draw_panels(shell);
    rp_ui_flush(shell->ui);
}

rp_picture rp_shell_capture(rp_shell *shell)
{
    int width, height;
    measure_window(shell, &width, &height);
    rp_shell_draw(shell);
    return rp_picture_capture(width, height);
}
