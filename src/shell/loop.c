#include "shell/loop.h"

#include "base/clock.h"
#include <errno.h>
#include <string.h>

static const double LONGEST_FRAME = 0.25; /* seconds; after a stall the match slows instead */

void rp_loop_run(rp_shell *shell)
{
    double last = rp_real_seconds(), due = last;
    while (!shell->quitting) {
        /* Counted from when the last frame was due, so that oversleeping does not add up. */
        double now = rp_real_seconds();
        due = fmax(due + rp_settings_frame_seconds(shell), now);
        if (due > now) {
            rp_sleep(due - now);
            now = rp_real_seconds();
        }
        rp_shell_listen(shell);
        rp_shell_update(shell, fmin(now - last, LONGEST_FRAME));
        last = now;
        if (!shell->quitting) {
            rp_shell_draw(shell);
            rp_window_swap(shell->window);
        }
    }
}

static void write_seats(const rp_shell *shell, FILE *out)
{
    const rp_couch *couch = &shell->couch;
    for (int player = 0; player < couch->player_count; player++) {
        int device = couch->players[player].device;
        fputs(player ? ", {\"name\": " : "{\"name\": ", out);
        rp_json_write_text(shell->choices.picks.players[player].name, out);
        fputs(", \"device\": ", out);
        if (device == RP_NO_DEVICE)
            fputs("null", out);
        else
            rp_json_write_text(couch->devices.list[device].name, out);
        fputc('}', out);
    }
}

static void write_rumble(const rp_script *script, FILE *out)
{
    for (int pad = 0, written = 0; pad < RP_MAX_SCRIPT_PADS; pad++)
        if (script->pads[pad])
            fprintf(out, "%s\"pad%d\": [%ld, %ld]", written++ ? ", " : "", pad + 1,
                    lrintf(100 * script->motors[pad].x), lrintf(100 * script->motors[pad].y));
}

static bool dump(const rp_shell *shell, const rp_script *script, const char *path, rp_error *error)
{
    FILE *out = fopen(path, "w");
    if (!out)
        return rp_fail(error, "%s: %s", path, strerror(errno));
    fprintf(out, "{\"screen\": \"%s\", \"seats\": [", shell->screen->name);
    write_seats(shell, out);
    fputs("], \"rumble\": {", out);
    write_rumble(script, out);
    fputs("}, \"match\": ", out);
    if (shell->session->desc.lined_up || shell->showcase.running) {
        fputs("null", out);
    } else {
        rp_result result;
        rp_session_result(shell->session, &result);
        rp_result_write_json(&result, out);
    }
    rp_replays_dump(shell, out);
    fputs("}\n", out);
    return fclose(out) == 0 || rp_fail(error, "%s: %s", path, strerror(errno));
}

static bool shoot(rp_shell *shell, const char *path, rp_error *error)
{
    rp_picture picture = rp_shell_capture(shell);
    bool saved = rp_picture_save_png(&picture, path, error);
    rp_picture_free(&picture);
    return saved;
}

static void perform(rp_shell *shell, rp_script *script, const rp_script_step *step)
{
    rp_error error;
    bool done = true;
    switch (step->verb) {
    case RP_SCRIPT_SHOT: done = shoot(shell, step->path, &error); break;
    case RP_SCRIPT_DUMP: done = dump(shell, script, step->path, &error); break;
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
            (step->verb < RP_SCRIPT_SHOT) != for_devices)
            break;
        perform(shell, script, step);
    }
    return next;
}

/* A shot or a dump comes after the frame, and so shows what the lines above it did. */
void rp_loop_run_script(rp_shell *shell, rp_script *script)
{
    for (int frame = 0, next = 0; !shell->quitting && next < script->count; frame++) {
        rp_shell_listen(shell);
        next = perform_due(shell, script, next, frame, true);
        rp_shell_update(shell, frame == 0 ? 0 : 1.0 / RP_TICK_RATE);
        next = perform_due(shell, script, next, frame, false);
    }
}
