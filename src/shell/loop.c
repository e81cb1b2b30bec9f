#include "shell/loop.h"

#include "base/clock.h"
#include "base/files.h"
#include "shell/dump.h"
#include <string.h>

static const double LONGEST_FRAME = 0.25; /* seconds; after a stall the match slows instead */
static const double LONGEST_WAIT = 120;   /* real seconds, for a script's condition */

/* Counted from when the last frame was due, so that oversleeping does not add up. */
static double sleep_until_next(double *due, double seconds)
{
    double now = rp_real_seconds();
    *due = fmax(*due + seconds, now);
    if (*due > now)
        rp_sleep(*due - now);
    return rp_real_seconds();
}

/* A room needs a frame for each tick, however few of them are drawn. */
void rp_loop_run(rp_shell *shell)
{
    double last = rp_real_seconds(), due = last, picture_due = last;
    while (!shell->quitting) {
        double between_pictures = rp_settings_frame_seconds(shell);
        bool is_online = shell->meeting.online.room != NULL;
        bool is_unseen = rp_window_is_minimised(shell->window);
        bool skips_pictures = is_unseen || (is_online && between_pictures > RP_TICK);
        double now = sleep_until_next(&due, skips_pictures ? RP_TICK : between_pictures);
        rp_shell_listen(shell);
        rp_shell_update(shell, fmin(now - last, LONGEST_FRAME));
        last = now;
        if (shell->quitting || is_unseen || (skips_pictures && now < picture_due))
            continue;
        picture_due = fmax(picture_due + between_pictures, now);
        rp_shell_draw(shell);
        rp_window_swap(shell->window);
    }
}

static bool shoot(rp_shell *shell, const char *path, rp_error *error)
{
    rp_picture picture = rp_shell_capture(shell);
    bool saved = rp_picture_save_png(&picture, path, error);
    rp_picture_free(&picture);
    return saved;
}

static bool is_above(const char *value, const char *least)
{
    double number, bound;
    return rp_parse_number(value, &number) && rp_parse_number(least, &bound) && number > bound;
}

/* Whether a `wait` is over. One that has lasted too long ends the program. */
static bool has_waited(rp_shell *shell, rp_script *script, const rp_script_step *step)
{
    bool is_file = strcmp(step->path, "file") == 0;
    rp_phrase value = is_file ? (rp_phrase){"absent"} : rp_dump_value(shell, script, step->path);
    bool is_over = is_file                ? rp_file_exists(step->text)
                   : step->text[0] == '>' ? is_above(value.text, step->text + 1)
                                          : strcmp(value.text, step->text) == 0;
    double now = rp_real_seconds();
    script->waiting_since = is_over ? 0 : script->waiting_since > 0 ? script->waiting_since : now;
    if (!is_over && now - script->waiting_since > LONGEST_WAIT) {
        rp_error error;
        rp_fail(&error, "%s:%d: waited %.0f s for %s %s, but it is %s", script->path, step->line,
                LONGEST_WAIT, step->path, step->text, rp_quoted(value.text).text);
        rp_shell_fail(shell, &error);
    }
    return is_over;
}

/* So that what a script sees does not depend on how fast another thread is. */
static void let_scene_catch_up(rp_shell *shell)
{
    while (shell->grid.is_behind && !shell->meeting.room && !shell->quitting) {
        rp_sleep(RP_TICK);
        rp_grid_follow(shell);
        if (!shell->grid.is_behind)
            rp_shell_update(shell, 0);
    }
}

static void perform(rp_shell *shell, rp_script *script, const rp_script_step *step)
{
    if (step->verb == RP_SCRIPT_SHOT || step->verb == RP_SCRIPT_DUMP)
        let_scene_catch_up(shell);
    rp_error error;
    bool done = true;
    switch (step->verb) {
    case RP_SCRIPT_SHOT: done = shoot(shell, step->path, &error); break;
    case RP_SCRIPT_DUMP: done = rp_dump_save(shell, script, step->path, &error); break;
    case RP_SCRIPT_WAIT: break;
    case RP_SCRIPT_QUIT: shell->quitting = true; break;
    default: done = rp_script_perform(script, step, &error); rp_shell_listen(shell);
    }
    if (!done) {
        rp_fail(&error, "%s:%d: %s", script->path, step->line, error.message);
        rp_shell_fail(shell, &error);
    }
}

/* Plays the steps that are due, as far as they are all for devices or all for the program. */
static int perform_due(rp_shell *shell, rp_script *script, int next, int frame, bool for_devices)
{
    for (; next < script->count && !shell->quitting; next++) {
        const rp_script_step *step = &script->steps[next];
        if (round(step->seconds * RP_TICK_RATE) > frame ||
            (step->verb < RP_SCRIPT_SHOT) != for_devices ||
            (step->verb == RP_SCRIPT_WAIT && !has_waited(shell, script, step)))
            break;
        perform(shell, script, step);
    }
    return next;
}

/* For a file, an import or the network, which no amount of playing brings sooner. */
static bool awaits_outside(const rp_script *script, const rp_script_step *step)
{
    return script->waiting_since > 0 && (strcmp(step->path, "file") == 0 ||
                                         strncmp(step->path, "import", strlen("import")) == 0 ||
                                         strncmp(step->path, "online", strlen("online")) == 0);
}

/* A shot or a dump comes after the frame, and so shows what the lines above it did. Other machines
 * live by the real clock, so no frame is shorter than a tick while they matter. */
void rp_loop_run_script(rp_shell *shell, rp_script *script)
{
    double due = 0, seconds = 0;
    for (int frame = 0, next = 0; !shell->quitting && next < script->count;) {
        if (rp_meeting_is_live(&shell->meeting) || awaits_outside(script, &script->steps[next]))
            sleep_until_next(&due, RP_TICK);
        rp_shell_listen(shell);
        next = perform_due(shell, script, next, frame, true);
        rp_shell_update(shell, seconds);
        next = perform_due(shell, script, next, frame, false);
        frame += script->waiting_since == 0;
        seconds = 1.0 / RP_TICK_RATE;
    }
}
