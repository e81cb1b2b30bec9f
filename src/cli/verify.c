#include "cli/commands.h"

static rp_exit run(const rp_invocation *invocation)
{
    return rp_usage_error(invocation, "none");
}
const rp_command rp_verify_command = {.name = "replay", .summary = "", .run = run};
