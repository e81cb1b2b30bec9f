#include "shell/shell.h"

#include "data/user_files.h"
#include "ui/canvas.h"

static const rp_user_file FILE_OF_SETTINGS = {
    .name = "settings", .version = 1, .schema = &rp_settings_schema};
static const double SAVE_AFTER_SECONDS = 0.5; /* so that a slider is not saved at every step */
static const rp_vec2 USUAL_ROOM = {960, 720}, PANE_ROOM = {480, 360}; /* points */
enum { LEAST_RATE = 15, LEAST_BACKGROUND_RATE = 5 };
enum { MOST_SYNCED_RATE = 500 }; /* for drivers that do not wait for the display after all */

void rp_settings_open(rp_shell *shell)
{
    rp_error error;
    if (!rp_user_file_load(&FILE_OF_SETTINGS, &shell->settings, &error))
        rp_shell_warn(shell, &error);
}

static void save(rp_shell *shell)
{
    rp_error error;
    shell->settings_due = 0;
    if (!rp_user_file_save(&FILE_OF_SETTINGS, &shell->settings, &error))
        rp_shell_warn(shell, &error);
}

static void save_keymap(rp_shell *shell)
{
    rp_couch *couch = &shell->couch;
    rp_error error;
    if (couch->keymap_unsaved && !rp_keymap_save(&couch->keymap, shell->view->game->id, &error))
        rp_shell_warn(shell, &error);
    couch->keymap_unsaved = false;
}

void rp_settings_close(rp_shell *shell)
{
    save_keymap(shell);
    if (shell->settings_due > 0)
        save(shell);
}

rp_quality rp_settings_quality(const rp_shell *shell)
{
    int32_t flagged = shell->invocation->options.quality, chosen = shell->settings.graphics.quality;
    if (flagged >= 0)
        return flagged;
    if (chosen != RP_AUTOMATIC)
        return chosen - 1;
    /* A picture that nobody waits for may as well be the best. */
    bool awaited = !shell->couch.devices.scripted;
    return awaited && rp_window_draws_in_software(shell->window) ? RP_QUALITY_LOW : RP_QUALITY_HIGH;
}

bool rp_settings_apply(rp_shell *shell)
{
    const rp_graphics_settings *graphics = &shell->settings.graphics;
    const rp_controls_settings *controls = &shell->settings.controls;
    const rp_accessibility_settings *access = &shell->settings.accessibility;
    rp_color_filter filter =
        rp_vision_correction(access->color_vision, access->color_strength / 100.0f);

    rp_window_set_fullscreen(shell->window, graphics->fullscreen);
    rp_window_set_vsync(shell->window, graphics->vsync && !shell->invocation->options.no_vsync);
    shell->couch.look_scale = (rp_vec2){
        controls->look_speed, controls->invert_look ? -controls->look_speed : controls->look_speed};
    shell->couch.devices.pointer.margin = graphics->safe_margin / 100.0f;
    shell->couch.devices.joysticks.wheel_gain = shell->settings.driving.wheel_sensitivity;
    rp_devices_reread_joysticks(&shell->couch.devices);
    shell->ui->filter = filter;
    shell->ui->high_contrast = access->high_contrast;
    shell->ui->reduced_motion = access->reduced_motion;

    rp_render_options picture = {
        .quality = rp_settings_quality(shell),
        .samples = graphics->msaa,
        .no_shadows = !graphics->shadows,
        .scale = shell->settings.performance.render_scale,
        .brightness = graphics->brightness,
        .filter = filter,
    };
    rp_error error;
    if (!rp_renderer_configure(shell->renderer, &picture, &error))
        rp_shell_fail(shell, &error);
    return !shell->quitting;
}

void rp_settings_changed(rp_shell *shell)
{
    shell->settings_due = shell->now + SAVE_AFTER_SECONDS;
    rp_settings_apply(shell);
}

void rp_settings_update(rp_shell *shell)
{
    save_keymap(shell);
    if (shell->settings_due > 0 && shell->now >= shell->settings_due)
        save(shell);
    /* A camera with a lens of its own, and the line-up's, have been framed to fit something. */
    rp_session *session = shell->session;
    for (int i = 0; i < session->pane_count && !session->desc.lined_up; i++)
        if (session->panes[i].camera.field_of_view == 0)
            session->panes[i].camera.field_of_view =
                shell->settings.graphics.field_of_view * RP_DEGREE;
}

static double seconds_at(int rate, int least_rate)
{
    return rate > 0 ? 1.0 / rp_max_int(rate, least_rate) : 0;
}

double rp_settings_frame_seconds(const rp_shell *shell)
{
    const rp_settings *settings = &shell->settings;
    if (shell->invocation->options.no_vsync)
        return 0;
    double seconds = seconds_at(settings->graphics.frame_rate_limit, LEAST_RATE);
    if (shell->unfocused)
        seconds = fmax(seconds, seconds_at(settings->performance.background_frame_rate,
                                           LEAST_BACKGROUND_RATE));
    return settings->graphics.vsync && seconds == 0 ? 1.0 / MOST_SYNCED_RATE : seconds;
}

static rp_vec2 room_needed(const rp_shell *shell)
{
    if (shell->screen == &rp_match_screen) {
        int panes = shell->session->pane_count;
        return (rp_vec2){PANE_ROOM.x * (panes > 1 ? 2 : 1), PANE_ROOM.y * (panes > 2 ? 2 : 1)};
    }
    if (shell->screen && shell->screen->least_room)
        return shell->screen->least_room(shell);
    if (!shell->screen || shell->screen->room.x == 0)
        return USUAL_ROOM;
    rp_vec2 room = shell->screen->room;
    room.y += rp_menu_height(&shell->menu);
    room.y = rp_min(room.y, USUAL_ROOM.y);
    return room;
}

float rp_settings_ui_zoom(const rp_shell *shell, int width, int height)
{
    rp_rect screen = rp_ui_screen(width, height);
    rp_vec2 needed = room_needed(shell);
    return rp_min(shell->settings.graphics.ui_scale,
                  rp_min(screen.width / needed.x, screen.height / needed.y));
}
