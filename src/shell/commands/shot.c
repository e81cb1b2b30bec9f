/* `shot`: one frame of a match, or a contact sheet of several, with no display. */
#include "shell/commands/commands.h"

enum { MOST_SHEET_WIDTH = 2560, SHEET_GAP = 4 }; /* pixels */

/* A cup's runs from its start, through all its screens and matches. */
static float clock_of(const rp_shell *shell)
{
    return rp_shell_is_in_cup(shell) ? (float)shell->cup.clock : shell->session->stage.clock;
}

/* A tick a frame, as bodies and cameras ease from one frame to the next. */
static void play_until(rp_shell *shell, float clock)
{
    const double tick = 1.0 / RP_TICK_RATE, near_enough = tick / 100;
    double left;
    do {
        left = fmax(clock - clock_of(shell), 0);
        rp_shell_update(shell, fmin(left, tick));
        shell->quitting |= rp_cli_interrupted();
    } while (left > tick + near_enough && !shell->quitting);
}

static void add_to_sheet(rp_picture *sheet, const rp_picture *frame, int index, int count)
{
    int columns = (int)ceilf(sqrtf(count)), rows = (count + columns - 1) / columns;
    int width = rp_min_int(frame->width, (MOST_SHEET_WIDTH + SHEET_GAP) / columns - SHEET_GAP);
    int height = rp_max_int(frame->height * width / frame->width, 1);
    if (index == 0)
        *sheet = rp_picture_blank(columns * (width + SHEET_GAP) - SHEET_GAP,
                                  rows * (height + SHEET_GAP) - SHEET_GAP);
    rp_picture_paste(sheet, frame, index % columns * (width + SHEET_GAP),
                     index / columns * (height + SHEET_GAP), width, height);
}

void rp_shell_take_pictures(rp_shell *shell, const rp_options *options)
{
    rp_picture picture = {0};
    int frames = rp_max_int(options->frames, 1), taken = 0;
    for (; taken < frames && !shell->quitting; taken++) {
        float share = frames > 1 ? taken / (frames - 1.0f) : 0;
        play_until(shell, rp_mix(options->at_from, options->at_to, share));
        rp_picture frame = rp_shell_capture(shell);
        if (frames == 1) {
            picture = frame;
        } else {
            add_to_sheet(&picture, &frame, taken, frames);
            rp_picture_free(&frame);
        }
    }
    rp_error error;
    if (!shell->quitting && !rp_picture_save_png(&picture, options->out, &error))
        rp_shell_fail(shell, &error);
    rp_picture_free(&picture);
}

static rp_exit run(const rp_invocation *given)
{
    if (!given->options.out[0])
        return rp_usage_error(given, "shot needs --out FILE.png");
    rp_invocation invocation = *given;
    invocation.options.autopilot = true;
    if (invocation.game != &rp_cup_game)
        invocation.options.seconds = 0; /* --at says when it ends */
    rp_launch launch;
    rp_exit status = rp_launch_prepare(&launch, &invocation);
    if (status == RP_EXIT_DONE) {
        rp_shell *shell = rp_shell_create(&(rp_shell_desc){&invocation, .offscreen = true});
        if (shell) {
            shell->stays_on_results = shell->replays.unshelved = true;
            rp_launch_apply(&launch, shell);
            rp_shell_take_pictures(shell, &invocation.options);
        }
        status = shell ? rp_shell_destroy(shell) : RP_EXIT_FAILED;
    }
    rp_match_plan_free(&launch.plan);
    return status;
}

const rp_command rp_shot_command = {
    .name = "shot",
    .summary = "Save a frame of a match, or a contact sheet, with no display",
    .takes_game = true,
    .option_groups = RP_OPTIONS_MATCH | RP_OPTIONS_PLAYERS | RP_OPTIONS_GHOST | RP_OPTIONS_PICTURE |
                     RP_OPTIONS_SHOT | RP_OPTIONS_LUA,
    .run = run,
};
