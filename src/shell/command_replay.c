#include "shell/commands.h"

static rp_exit run(const rp_invocation *invocation)
{
    return rp_usage_error(invocation, "no replay");
}
const rp_command rp_replay_command = {.name = "replay", .summary = "Watch a replay", .run = run};
