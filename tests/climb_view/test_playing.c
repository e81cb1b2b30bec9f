/* One device alone climbs Pebble Hill in the real program. A CPU's brain works out the presses
 * first, held to what that device can do. */
#include "games/climb/sim/climb.h"
#include "match/pilot.h"
#include "party/levels.h"
#include "party/roster.h"
#include "rumpus/match.h"
#include "support/dump.h"
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_FRAME = 60, MOST_TICKS = 120 * RP_TICK_RATE };
enum { UP, LEFT, DOWN, RIGHT, GRAB_LEFT, GRAB_RIGHT, FOOT_LEFT, FOOT_RIGHT, JUMP, CONTROLS };

typedef struct device {
    const char *name, *opening;
    const char *controls[CONTROLS];
} device;

static const device PAD = {"pad1",
                           "0.5 pad1 plug\n1 pad1 tap a\n",
                           {"-lefty", "-leftx", "+lefty", "+leftx", "lefttrigger", "righttrigger",
                            "leftshoulder", "rightshoulder", "a"}};
static const device KEYBOARD = {
    "key", "1 key tap Space\n", {"W", "A", "S", "D", "Q", "E", "Z", "X", "Space"}};

/* The nearest of eight directions. */
static void choose_presses(const climb_input *wish, bool on_foot, bool down[CONTROLS])
{
    rp_vec2 tilt = rp_stick_tilt(on_foot ? wish->walk.move : wish->rock.aim);
    float least = 0.38f * rp_length2d(tilt), up = on_foot ? -tilt.y : tilt.y;
    const bool presses[CONTROLS] = {up > least,
                                    tilt.x < -least,
                                    up<-least, tilt.x>
                                        least,
                                    wish->rock.reach[0],
                                    wish->rock.reach[1],
                                    wish->rock.step[0],
                                    wish->rock.step[1],
                                    wish->rock.jump || wish->walk.jump};
    memcpy(down, presses, sizeof presses);
}

static climb_input input_of(const bool down[CONTROLS])
{
    rp_vec2 tilt = {down[RIGHT] - down[LEFT], down[UP] - down[DOWN]};
    return (climb_input){
        .walk = {.move = rp_stick_from((rp_vec2){tilt.x, -tilt.y}), .jump = down[JUMP]},
        .rock = {.aim = rp_stick_from(tilt),
                 .reach = {down[GRAB_LEFT], down[GRAB_RIGHT]},
                 .step = {down[FOOT_LEFT], down[FOOT_RIGHT]},
                 .jump = down[JUMP]},
    };
}

static void write_changes(FILE *script, const device *hands, int frame, const bool was[CONTROLS],
                          const bool down[CONTROLS])
{
    for (int pressing = 0; pressing < 2; pressing++) /* releases first: halves share an axis */
        for (int i = 0; i < CONTROLS; i++)
            if (down[i] != was[i] && down[i] == pressing)
                fprintf(script, "%.4f %s %s %s\n", frame * RP_TICK, hands->name,
                        pressing ? "press" : "release", hands->controls[i]);
}

/* Returns the finishing time. */
static float write_climb(scratch *home, const device *hands, FILE *script)
{
    rp_level level;
    assert_true(rp_level_load(&level, &climb_game,
                              TEST_SOURCE_DIR "/games/climb/data/mountains/pebble_hill.yaml",
                              &home->arena));
    rp_setup setup = {.seed = 1, .level = level.data};
    rp_roster_add(&setup, RP_SEAT_PLAYER, RP_NORMAL);
    rp_match *match = rp_match_create(&climb_game, &setup, NULL);
    const climb_state *state = rp_match_state(match);
    const climb_racer *racer = &state->racers[0];
    rp_pilot pilot = rp_pilot_make(match, 0, &home->arena);

    bool was[CONTROLS] = {0}, down[CONTROLS];
    fputs(hands->opening, script);
    while (!racer->finished && match->tick < MOST_TICKS) {
        climb_input input;
        rp_pilot_think(&pilot, match, &input);
        choose_presses(&input, racer->climber.phase == RP_CLIMB_OFF, down);
        write_changes(script, hands, FIRST_FRAME + match->tick, was, down);
        memcpy(was, down, sizeof down);
        input = input_of(down);
        rp_match_step(match, &input);
    }
    fprintf(script, "%.4f dump top.json\n", (FIRST_FRAME + match->tick) * RP_TICK + 1);
    assert_true(racer->finished);
    float time = racer->time;
    rp_match_destroy(match);
    return time;
}

static void climbs_to_the_top(scratch *home, const device *hands)
{
    FILE *script = fopen(scratch_path(home, "climb.txt"), "w");
    float time = write_climb(home, hands, script);
    fclose(script);
    play(home, scratch_read(home, "climb.txt"), "rumpus", "play", "climb", "--level",
         "pebble_hill");
    assert_json(home, "top.json", "screen", "results");
    assert_json(home, "top.json", "seats.0.device", hands->name);
    assert_json(home, "top.json", "match.seats.0.kind", "player");
    assert_json(home, "top.json", "match.seats.0.finished", "true");
    assert_near(strtod(json_at(home, "top.json", "match.seats.0.time"), NULL), time, 0.002);
}

SCRATCH_TEST(a_pad_alone_climbs_pebble_hill)
{
    climbs_to_the_top(home, &PAD);
}

SCRATCH_TEST(a_keyboard_alone_climbs_pebble_hill)
{
    climbs_to_the_top(home, &KEYBOARD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_pad_alone_climbs_pebble_hill),
        scratch_test(a_keyboard_alone_climbs_pebble_hill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
