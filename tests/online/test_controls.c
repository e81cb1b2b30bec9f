/* Whose controls reach which seat. */
#include "machines.h"

/* Steps that run to the rock from one tick on, and reach for it with each hand. */
static const char *get_on(scratch *home, int pad, int tick)
{
    return rp_format(&home->arena,
                     "wait match.ticks >%d; pad%d axis lefty -1; wait match.ticks >%d;"
                     "pad%d tap lefttrigger; wait match.ticks >%d; pad%d tap righttrigger;",
                     tick, pad, tick + 110, pad, tick + 170, pad);
}

SCRATCH_TEST(a_guests_pad_works_its_own_seat_but_not_under_a_menu)
{
    scratch *host = machine_named(home, "host"), *guest = machine_named(home, "guest");
    const char *address = host_on(host, "wait match.seats.2.stats.height >0; dump climbed.json",
                                  "rumpus", "play", "climb", "--wait", "2");
    start(guest,
          rp_format(&home->arena,
                    SIT_DOWN "pad2 plug; pad2 tap a; wait screen match; pad1 tap start; %s"
                             "pad1 axis lefty 0; pad1 tap start; %s wait file ../host/climbed.json",
                    get_on(home, 1, 180), get_on(home, 2, 360)),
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
