#include "presses.h"

#include "games/climb/sim/climb.h"
#include "match/pilot.h"
#include "party/levels.h"
#include "party/roster.h"
#include "rumpus/match.h"
#include <stdio.h>
#include <stdlib.h>

enum { MOST_TICKS = 200 * RP_TICK_RATE };
enum { UP, LEFT, DOWN, RIGHT, GRAB_LEFT, GRAB_RIGHT, FOOT_LEFT, FOOT_RIGHT, JUMP, CONTROLS };

typedef struct device {
    const char *name;
    const char *controls[CONTROLS];
} device;

static const device PAD = {"pad1",

                           {"-lefty", "-leftx", "+lefty", "+leftx", "lefttrigger", "righttrigger",
                            "leftshoulder", "rightshoulder", "a"}};
static const device KEYBOARD = {"key", {"W", "A", "S", "D", "Q", "E", "Z", "X", "Space"}};

/* The nearest of eight directions. */
static void choose_presses(const climb_input *wish, bool on_foot, bool down[CONTROLS])
{
    rp_vec2 tilt = rp_stick_tilt(on_foot ? wish->walk.move : wish->rock.aim);
    float least = 0.38f * rp_length2d(tilt), up = on_foot ? -tilt.y : tilt.y;
    const bool wanted[CONTROLS] = {up > least,
                                   tilt.x < -least,
                                   up<-least, tilt.x>
                                       least,
                                   wish->rock.reach[0],
                                   wish->rock.reach[1],
                                   wish->rock.step[0],
                                   wish->rock.step[1],
                                   wish->rock.jump || wish->walk.jump};
    memcpy(down, wanted, sizeof wanted);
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

presses climb_presses(scratch *home, climb_plan plan)
{
    const device *hands = plan.keyboard ? &KEYBOARD : &PAD;
    const char *path = rp_format(&home->arena, "%s/games/climb/data/mountains/%s.yaml",
                                 TEST_SOURCE_DIR, plan.mountain ? plan.mountain : "pebble_hill");
    rp_level level;
    assert_true(rp_level_load(&level, &climb_game, path, &home->arena));
    rp_setup setup = {.seed = 1, .level = level.data};
    rp_roster_add(&setup, RP_SEAT_PLAYER, plan.pace)->assist = plan.assist;
    rp_match *match = rp_match_create(&climb_game, &setup, NULL);
    const climb_state *state = rp_match_state(match);
    const climb_racer *racer = &state->racers[0];
    rp_pilot pilot = rp_pilot_make(match, 0, &home->arena);

    bool was[CONTROLS] = {0}, down[CONTROLS];
    int first_frame = (int)lround(plan.starts_at * RP_TICK_RATE);
    FILE *script = fopen(scratch_path(home, "presses.txt"), "w");
    while (!racer->finished && match->tick < MOST_TICKS) {
        climb_input input;
        rp_pilot_think(&pilot, match, &input);
        choose_presses(&input, racer->climber.phase == RP_CLIMB_OFF, down);
        down[FOOT_LEFT] &= !plan.assist;
        down[FOOT_RIGHT] &= !plan.assist;
        write_changes(script, hands, first_frame + match->tick, was, down);
        memcpy(was, down, sizeof down);
        input = input_of(down);
        rp_match_step(match, &input);
    }
    write_changes(script, hands, first_frame + match->tick, was, (const bool[CONTROLS]){0});
    fclose(script);
    assert_true(racer->finished);
    presses made = {scratch_read(home, "presses.txt"), racer->time,
                    (first_frame + match->tick) * RP_TICK};
    rp_match_destroy(match);
    return made;
}
