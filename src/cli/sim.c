/* `sim`: matches of CPU players, as fast as they go. */
#include "cli/commands.h"

#include "base/clock.h"
#include "base/terminal.h"
#include "party/cup_steward.h"
#include "replay/recorder.h"
#include "replay/trace.h"
#include "rumpus/match.h"
#include "script/scripts.h"

/* What --record, --trace and --audit-pose write. */
typedef struct outputs {
    rp_record_names names;
    rp_trace *trace;
    rp_recorder *recorder; /* of the match in play, as are the rest */
    const rp_pose_auditor *auditor;
    void *audit;
    rp_pose_report pose;
    int printed; /* results */
} outputs;

bool rp_sim_is_done(const rp_match *match, const rp_options *options)
{
    rp_standings standings;
    rp_match_standings(match, &standings);
    return standings.over || (options->seconds > 0 && match->clock >= options->seconds) ||
           match->tick >= RP_MAX_MATCH_TICKS || rp_interrupted();
}

static void log_if_due(const rp_match *match)
{
    int since_go = match->tick - match->contest.countdown * RP_TICK_RATE;
    if (since_go > 0 && since_go % RP_VERBOSE_TICKS == 0) {
        rp_result result;
        rp_result_take(&result, match, 0);
        rp_result_log(&result);
    }
}

static void write_tick(const outputs *out, const rp_match *match)
{
    if (out->recorder && match->tick > 0)
        rp_recorder_take(out->recorder);
    if (out->trace)
        rp_trace_write(out->trace, match);
    if (out->auditor)
        out->auditor->measure(out->audit);
}

static bool save_replay(outputs *out, const rp_result *result, rp_error *error)
{
    rp_arena arena = {0};
    const char *path = rp_record_names_next(&out->names, &arena);
    bool saved = rp_recorder_export(out->recorder, result, path, error);
    if (saved && path != out->names.path) {
        rp_progress_hide();
        rp_log("seed %u is recorded in %s", result->setup.seed, path);
    }
    rp_arena_free(&arena);
    return saved;
}

static bool play(const rp_invocation *invocation, const rp_setup *setup, outputs *out,
                 rp_result *result, rp_error *error)
{
    const rp_options *options = &invocation->options;
    rp_match *match = rp_match_create(invocation->game, setup, error);
    if (!match)
        return false;
    out->pose = (rp_pose_report){0};
    out->audit = out->auditor ? out->auditor->open(invocation, match, &out->pose, error) : NULL;
    if (out->auditor && !out->audit) {
        rp_match_destroy(match);
        return false;
    }
    rp_sync_test *test = options->sync_test ? rp_sync_test_create(match) : NULL;

    out->recorder = options->record[0] ? rp_recorder_create(match) : NULL;
    write_tick(out, match);

    rp_scripts *scripts =
        rp_scripts_open(&(rp_scripts_desc){.game = match->game, .named = options->lua});
    rp_scripts_follow(scripts, match);

    bool in_sync = true;
    double started = rp_cpu_seconds();
    while (in_sync && !rp_sim_is_done(match, options)) {
        if (test)
            in_sync = rp_sync_test_step(test, NULL, error);
        else
            rp_match_step(match, NULL);
        if (in_sync && (out->recorder || out->trace || out->audit)) {
            double paused = rp_cpu_seconds();
            write_tick(out, match);
            started += rp_cpu_seconds() - paused; /* only the ticks are timed */
        }
        rp_scripts_follow(scripts, match);
        if (options->verbose)
            log_if_due(match);
    }
    rp_result_take(result, match, rp_cpu_seconds() - started);
    bool done = in_sync && (!out->recorder || save_replay(out, result, error));
    if (out->auditor)
        out->auditor->close(out->audit);
    rp_recorder_destroy(out->recorder);
    rp_scripts_close(scripts);
    rp_sync_test_destroy(test);
    rp_match_destroy(match);
    return done;
}

static void print(const rp_result *result, outputs *out, const rp_options *options)
{
    const rp_pose_report *pose = &out->pose;
    bool is_first = out->printed++ == 0;
    rp_progress_hide();
    if (options->json) {
        rp_result_write_json_members(result, stdout);
        if (options->audit_pose) {
            fputs(", \"pose\": ", stdout);
            rp_pose_report_write_json(pose, stdout);
        }
        puts("}");
    } else {
        fputs(is_first ? "" : "\n", stdout);
        rp_result_write_table(result, stdout);
        if (options->audit_pose)
            rp_pose_report_write_text(pose, stdout);
    }
    fflush(stdout);
    if (options->sync_test && result->game != &rp_cup_game)
        rp_log("sync test: all %d ticks repeated exactly", result->ticks);
}

static bool play_match(const rp_invocation *invocation, const rp_setup *setup, outputs *out,
                       rp_result *result, rp_error *error)
{
    if (!play(invocation, setup, out, result, error))
        return false;
    print(result, out, &invocation->options);
    return true;
}

/* Each of its matches as `sim` plays any, and then its own result. */
static bool play_cup(const rp_invocation *invocation, const rp_setup *setup, outputs *out,
                     rp_result *result, rp_error *error)
{
    rp_steward_desc desc = {invocation->program->games, setup, .all_open = true,
                            .most_seconds = invocation->options.seconds};
    rp_steward *steward = rp_steward_create(&desc, error);
    bool is_well = steward != NULL;
    while (is_well && steward->cup.phase != RP_CUP_PODIUM && !rp_interrupted()) {
        rp_cup_match match;
        rp_steward_next(steward, &match);
        rp_steward_begin(steward, &match, 0);
        rp_invocation of_match = *invocation;
        of_match.game = match.fixture->game;
        of_match.options.seconds = match.time_limit;
        is_well = play_match(&of_match, &match.setup, out, result, error);
        if (is_well && !rp_interrupted()) {
            rp_steward_end(steward, result);
            rp_steward_hurry(steward);
        }
    }
    if (is_well) {
        rp_cup_result(&steward->cup, steward->cpu_seconds, result);
        print(result, out, &invocation->options);
    }
    rp_steward_destroy(steward);
    return is_well;
}

static rp_exit fail(const rp_error *error)
{
    rp_log("%s", error->message);
    return RP_EXIT_FAILED;
}

static rp_exit run(const rp_invocation *invocation)
{
    const rp_options *options = &invocation->options;
    if (options->audit_pose && !invocation->program->auditor)
        return rp_usage_error(invocation, "--audit-pose needs a program that draws the bodies");
    rp_match_plan plan;
    rp_exit status = rp_match_plan_for_cpus(&plan, invocation);
    outputs out = {.names.path = options->record,
                   .auditor = options->audit_pose ? invocation->program->auditor : NULL};
    rp_error error;
    if (status == RP_EXIT_DONE && options->trace[0]) {
        out.trace = rp_trace_open(options->trace, invocation->game, &error);
        status = out.trace ? status : fail(&error);
    }
    bool shows_progress = options->runs > 1 && !options->verbose;
    for (int i = 0; status == RP_EXIT_DONE && i < options->runs && !rp_interrupted(); i++) {
        rp_match_plan_reseed(&plan, invocation->game, options->seed + i);
        if (shows_progress)
            rp_progress_show(i, options->runs);
        rp_result result;
        if (!(invocation->game == &rp_cup_game ? play_cup : play_match)(invocation, &plan.setup,
                                                                        &out, &result, &error)) {
            rp_progress_hide();
            rp_log("%s: seed %u: %s", invocation->program_name, plan.setup.seed, error.message);
            status = RP_EXIT_FAILED;
        }
    }
    rp_match_plan_free(&plan);
    return rp_trace_close(out.trace, &error) ? status : fail(&error);
}

const rp_command rp_sim_command = {
    .name = "sim",
    .summary = "Run a match of CPU players with no display, as fast as it goes",
    .takes_game = true,
    .option_groups = RP_OPTIONS_MATCH | RP_OPTIONS_SIM | RP_OPTIONS_RECORD | RP_OPTIONS_TRACE |
                     RP_OPTIONS_JSON | RP_OPTIONS_LUA,
    .run = run,
};
