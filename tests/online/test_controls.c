/* Whose controls reach which seat. */
#include "machines.h"

/* Runs to the rock, and reaches for it with each hand in turn. */
#define GET_ON(pad) pad " axis lefty -1; +1.5;" REACH(pad) REACH(pad)
#define REACH(pad) pad " tap lefttrigger; +0.5;" pad " tap righttrigger; +0.5;"

SCRATCH_TEST(a_guests_pad_works_its_own_seat_but_not_under_a_menu)
{
    scratch *host = machine_named(home, "host"), *guest = machine_named(home, "guest");
    const char *address = host_on(host,
                                  "wait match.seats.2.stats.height >0; dump climbed.json; wait "
                                  "online.round.attendance.1 gone",
                                  "rumpus", "play", "climb", "--wait", "2");
    start(guest,
          SIT_DOWN "pad2 plug; pad2 tap a; wait match.ticks >180; pad1 tap start;" GET_ON(
              "pad1") "pad1 axis lefty 0; pad1 tap start;" GET_ON("pad2") "wait file "
                                                                          "../host/climbed.json",
          "rumpus", "join", address, "--players", "2");
    finish(guest);
    finish(host);
    assert_json(host, "climbed.json", "match.seats.0.stats.height", "0");
    assert_json(host, "climbed.json", "match.seats.1.stats.height", "0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        online_test(a_guests_pad_works_its_own_seat_but_not_under_a_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
