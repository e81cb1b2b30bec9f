#include "shell/commands.h"

rp_exit rp_audit_pose(const rp_invocation *invocation)
{
    return rp_usage_error(invocation, "no audit");
}
