/* A server that vanishes. */
#include "server/machines.h"

#include <signal.h>

SCRATCH_TEST(a_guest_dials_again_and_at_last_fails_with_the_reason)
{
    machine *server = serve(home, "--wait", "2"), *guest = join(home, server, "--json");
    await_log(guest, "Joined");
    kill(server->process, SIGSTOP); /* it keeps its port, which another test might take */
    run_result result = machine_end(guest, 0);
    assert_status(result, 1);
    assert_contains(result.err, "The line is down");
    assert_contains(result.err, "was lost");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        machine_test(a_guest_dials_again_and_at_last_fails_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
