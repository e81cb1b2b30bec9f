/* `sim`: matches of CPU players, as fast as they go. */
#include "cli/commands.h"

#include "base/clock.h"
#include "base/terminal.h"
#include "rumpus/match.h"

enum { VERBOSE_TICKS = 5 * RP_TICK_RATE };

static bool is_done(const rp_match *match, const rp_options *options)
{
    rp_standings standings;
    rp_match_standings(match, &standings);
    return standings.over || (options->seconds > 0 && match->clock >= options->seconds) ||
           match->tick >= RP_MAX_MATCH_TICKS || rp_interrupted();
}

static void log_if_due(const rp_match *match)
{
    int since_go = match->tick - match->game->countdown * RP_TICK_RATE;
    if (since_go > 0 && since_go % VERBOSE_TICKS == 0) {
        rp_result result;
        rp_result_take(&result, match, 0);
        rp_result_log(&result);
    }
}

static bool play(const rp_invocation *invocation, const rp_setup *setup, rp_result *result,
                 rp_error *error)
{
    const rp_options *options = &invocation->options;
    rp_match *match = rp_match_create(invocation->game, setup, error);
    if (!match)
        return false;
    rp_sync_test *test = options->sync_test ? rp_sync_test_create(match) : NULL;

    bool in_sync = true;
    double started = rp_cpu_seconds();
    while (in_sync && !is_done(match, options)) {
        if (test)
            in_sync = rp_sync_test_step(test, NULL, error);
        else
            rp_match_step(match, NULL);
        if (options->verbose)
            log_if_due(match);
    }
    rp_result_take(result, match, rp_cpu_seconds() - started);
    rp_sync_test_destroy(test);
    rp_match_destroy(match);
    return in_sync;
}

static void print(const rp_result *result, const rp_options *options, bool is_first)
{
    if (options->json) {
        rp_result_write_json(result, stdout);
        putchar('\n');
    } else {
        fputs(is_first ? "" : "\n", stdout);
        rp_result_write_table(result, stdout);
    }
    fflush(stdout);
    if (options->sync_test)
        rp_log("sync test: all %d ticks repeated exactly", result->ticks);
}

static rp_exit run(const rp_invocation *invocation)
{
    const rp_options *options = &invocation->options;
    if (options->audit_pose)
        return invocation->program->audit_pose
                   ? invocation->program->audit_pose(invocation)
                   : rp_usage_error(invocation,
                                    "--audit-pose needs a program that draws the bodies");
    rp_match_plan plan;
    rp_exit status = rp_match_plan_make(&plan, invocation, 0);
    bool shows_progress = options->runs > 1 && !options->verbose;
    for (int i = 0; status == RP_EXIT_DONE && i < options->runs && !rp_interrupted(); i++) {
        rp_match_plan_reseed(&plan, invocation->game, options->seed + i);
        if (shows_progress)
            rp_progress_show(i, options->runs);
        rp_result result;
        rp_error error;
        bool played = play(invocation, &plan.setup, &result, &error);
        if (shows_progress)
            rp_progress_hide();
        if (played) {
            print(&result, options, i == 0);
        } else {
            rp_log("%s: seed %u: %s", invocation->program_name, plan.setup.seed, error.message);
            status = RP_EXIT_FAILED;
        }
    }
    rp_match_plan_free(&plan);
    return status;
}

const rp_command rp_sim_command = {
    .name = "sim",
    .summary = "Run a match of CPU players with no display, as fast as it goes",
    .takes_game = true,
    .option_groups =
        RP_OPTIONS_MATCH | RP_OPTIONS_SIM | RP_OPTIONS_RECORD | RP_OPTIONS_TRACE | RP_OPTIONS_JSON,
    .run = run,
};
