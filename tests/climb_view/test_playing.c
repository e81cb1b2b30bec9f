/* One device alone plays the real program. */
#include "base/text.h"
#include "presses.h"
#include <stdlib.h>

static void climbs_to_the_top(scratch *home, bool keyboard)
{
    presses climb = climb_presses(home, (climb_plan){keyboard, .pace = RP_NORMAL, .starts_at = 1});
    play(home,
         rp_format(&home->arena, "%s%s%f dump top.json\n",
                   keyboard ? "1 key tap Space\n" : "0.5 pad1 plug\n1 pad1 tap a\n", climb.lines,
                   climb.ends_at + 1),
         "rumpus", "play", "climb", "--level", "pebble_hill");
    assert_json(home, "top.json", "screen", "results");
    assert_json(home, "top.json", "seats.0.device", keyboard ? "key" : "pad1");
    assert_json(home, "top.json", "match.seats.0.kind", "player");
    assert_json(home, "top.json", "match.seats.0.finished", "true");
    assert_near(json_number(home, "top.json", "match.seats.0.time"), climb.time, 0.002);
}

SCRATCH_TEST(a_pad_alone_climbs_pebble_hill)
{
    climbs_to_the_top(home, false);
}

SCRATCH_TEST(a_keyboard_alone_climbs_pebble_hill)
{
    climbs_to_the_top(home, true);
}

SCRATCH_TEST(with_assist_a_pad_climbs_without_ever_pressing_a_foot)
{
    climb_plan plan = {
        .mountain = "meadow_crag", .pace = RP_NORMAL, .assist = true, .starts_at = 1};
    presses climb = climb_presses(home, plan);
    assert_null(strstr(climb.lines, "shoulder"));
    const char *script =
        rp_format(&home->arena, "0.5 pad1 plug\n1 pad1 tap a\n%s%f dump top.json\n", climb.lines,
                  climb.ends_at + 1);
    play(home, script, "rumpus", "play", "climb", "--level", "meadow_crag", "--assist");
    assert_json(home, "top.json", "match.seats.0.finished", "true");
    assert_json(home, "top.json", "match.seats.0.stats.falls", "0");

    play(home, script, "rumpus", "play", "climb", "--level", "meadow_crag");
    assert_json(home, "top.json", "match.seats.0.finished", "false");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_pad_alone_climbs_pebble_hill),
        scratch_test(a_keyboard_alone_climbs_pebble_hill),
        scratch_test(with_assist_a_pad_climbs_without_ever_pressing_a_foot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
