/* One pad, and nothing else, from launch to Quit. */
#include "base/text.h"
#include "presses.h"

typedef struct evening {
    scratch *home;
    const char *script;
    double now;
} evening;

static void add(evening *e, const char *action, const char *what)
{
    e->now += 0.25;
    e->script = rp_format(&e->home->arena, "%s%f %s %s\n", e->script, e->now, action, what);
}

static void tap(evening *e, const char *button, int times)
{
    for (int i = 0; i < times; i++)
        add(e, "pad1 tap", button);
}

/* The countdown began with the last tap. */
static void climb(evening *e, const char *mountain)
{
    presses made = climb_presses(
        e->home, (climb_plan){.mountain = mountain, .pace = RP_EXPERT, .starts_at = e->now});
    e->script = rp_format(&e->home->arena, "%s%s", e->script, made.lines);
    e->now = made.ends_at + 2;
}

SCRATCH_TEST(a_race_the_settings_a_second_race_and_quit)
{
    evening e = {home, "", 0};
    add(&e, "pad1", "plug");
    add(&e, "dump", "logo.json");
    tap(&e, "x", 1);
    tap(&e, "a", 1); /* Play */
    tap(&e, "start", 1);
    tap(&e, "a", 1); /* past the sheet */
    climb(&e, "pebble_hill");
    add(&e, "dump", "first.json");

    tap(&e, "back", 1);
    tap(&e, "dpdown", 3);
    tap(&e, "a", 1);
    add(&e, "dump", "settings.dump.json");
    tap(&e, "rightshoulder", 1);
    tap(&e, "dpleft", 2);
    tap(&e, "b", 2);
    tap(&e, "y", 1);
    climb(&e, "meadow_crag");
    add(&e, "dump", "second.json");

    tap(&e, "back", 1);
    tap(&e, "dpup", 1);
    tap(&e, "a", 1);
    add(&e, "dump", "never.json");
    play(home, e.script, "RUMPUS_NO_LOGO=0", "rumpus");

    assert_json(home, "logo.json", "screen", "logo");
    assert_json(home, "first.json", "screen", "results");
    assert_json(home, "first.json", "match.seats.0.finished", "true");
    assert_json(home, "settings.dump.json", "screen", "settings");
    assert_json(home, "settings.json", "audio.master", "70");
    assert_json(home, "second.json", "match.level", "meadow_crag");
    assert_json(home, "second.json", "match.seats.0.finished", "true");
    assert_json(home, "climb_progress.json", "mountains", "2");
    assert_null(scratch_read(home, "never.json"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_race_the_settings_a_second_race_and_quit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
