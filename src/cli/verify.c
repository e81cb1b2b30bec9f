/* `replay --verify`: whether replays follow from their inputs. */
#include "cli/commands.h"

#include "replay/verify.h"

static void print(const rp_result *result, const rp_options *options, const char *doubt)
{
    if (options->json) {
        rp_result_write_json_members(result, stdout);
        printf(", \"verified\": %s", rp_json_bool(!doubt));
        rp_json_write_member(", ", "reason", doubt, stdout);
        puts("}");
    } else if (!doubt) {
        rp_result_write_table(result, stdout);
    }
    fflush(stdout);
}

static bool verify(const rp_invocation *invocation, rp_replay *replay, rp_error *error)
{
    const rp_options *options = &invocation->options;
    rp_trace *trace = options->trace[0] ? rp_trace_open(options->trace, replay->game, error) : NULL;
    if (options->trace[0] && !trace)
        return false;
    rp_result result;
    rp_error doubt;
    bool verified = rp_replay_verify(replay, trace, &result, &doubt);
    print(&result, options, verified ? NULL : doubt.message);
    if (verified)
        rp_log("%s: verified: all %d ticks follow from its inputs", replay->path, result.ticks);
    return rp_trace_close(trace, error) && (verified || rp_fail(error, "%s", doubt.message));
}

rp_exit rp_verify_run(const rp_invocation *invocation)
{
    const rp_options *options = &invocation->options;
    if (!options->verify)
        return rp_usage_error(invocation, "this program cannot show a replay; add --verify");
    if (options->trace[0] && invocation->file_count > 1)
        return rp_usage_error(invocation, "--trace takes one replay at a time");

    rp_exit status = RP_EXIT_DONE;
    for (int i = 0; i < invocation->file_count; i++) {
        rp_error error;
        rp_replay *replay =
            rp_replay_open(invocation->files[i], invocation->program->games, &error);
        if (!replay || !verify(invocation, replay, &error)) {
            rp_log("%s", error.message);
            status = RP_EXIT_FAILED;
        }
        rp_replay_close(replay);
    }
    return status;
}

const rp_command rp_verify_command = {
    .name = "replay",
    .summary = "With --verify, check that replays follow from their inputs",
    .takes_files = true,
    .option_groups = RP_OPTIONS_REPLAY | RP_OPTIONS_TRACE | RP_OPTIONS_JSON,
    .run = rp_verify_run,
};
