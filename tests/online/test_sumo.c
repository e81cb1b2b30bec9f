/* A game that knows nothing of the network. */
#include "machines.h"

SCRATCH_TEST(sumo_is_played_online_with_no_code_of_its_own)
{
    scratch *host = machine_named(home, "host"), *guest = machine_named(home, "guest");
    const char *address = host_on(host, STAY, "sumo", "play", "--autopilot", "--wait", "1",
                                  "--seconds", "1", "--json");
    start(guest, STAY, "sumo", "join", address, "--autopilot", "--json", "--lag", "60");
    finish(guest); /* when the host leaves */
    finish(host);
    assert_same_result(host, guest);
    assert_json(guest, ".stdout", "game", "sumo");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        online_test(sumo_is_played_online_with_no_code_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
