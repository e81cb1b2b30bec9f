#include "cli/commands.h"

static rp_exit run(const rp_invocation *invocation)
{
    return rp_usage_error(invocation, "none");
}
const rp_command rp_bench_command = {.name = "bench", .summary = "", .run = run};
