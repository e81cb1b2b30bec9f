/* The game around the climber: the lane, the finish, standings and snapshots. */
#include "races.h"
#include "support/test.h"

static rp_match *start_player(const char *id)
{
    climb_mountain mountain = shipped_mountain(id);
    return start_race(&mountain, 1, RP_SEAT_PLAYER, &(rp_difficulty){RP_NORMAL}, 1);
}

static const climb_racer *racer_of(const rp_match *match)
{
    const climb_state *state = rp_match_state(match);
    return &state->racers[0];
}

/* Returns how many events of a kind there were. */
static int play(rp_match *match, climb_input input, float seconds, climb_event kind)
{
    int seen = 0;
    for (int tick = 0; tick < seconds * RP_TICK_RATE; tick++) {
        rp_match_step(match, &input);
        int count;
        const rp_event *events = rp_match_events(match, &count);
        for (int i = 0; i < count; i++)
            seen += events[i].kind == (int)kind;
    }
    return seen;
}

TEST(six_climbers_on_crumble_peak_pass_the_sync_test)
{
    const rp_difficulty levels[] = {RP_EASY, RP_NORMAL, RP_HARD, RP_EXPERT, RP_NORMAL, RP_HARD};
    climb_mountain mountain = shipped_mountain("crumble_peak");
    rp_match *match = start_race(&mountain, 1, RP_SEAT_CPU, levels, RP_COUNT(levels));
    rp_sync_test *sync = rp_sync_test_create(match);
    rp_standings standings = {0};
    while (!standings.over) {
        rp_error error;
        if (!rp_sync_test_step(sync, NULL, &error))
            fail_msg("%s", error.message);
        rp_match_standings(match, &standings);
        assert_true(match->clock < TIME_ALLOWED);
    }
    /* The same with every compiler. When the rules change it, raise their version. */
    assert_int_equal(rp_match_hash(match), 0x532998bd217e86edu);
    rp_sync_test_destroy(sync);
    rp_match_destroy(match);
}

TEST(an_idle_racer_stands_on_the_start_line)
{
    rp_match *match = start_player("granite_tower");
    const climb_world *world = match->world;
    assert_int_equal(racer_of(match)->walker.phase, RP_WALK_GROUND);
    play(match, (climb_input){0}, 10, CLIMB_EVENT_LAND);
    assert_near(rp_distance(racer_of(match)->walker.position, world->start), 0, 0.005);
    assert_near(world->start.z, CLIMB_START_LINE, 0);
    rp_match_destroy(match);
}

TEST(a_racer_cannot_leave_the_lane)
{
    rp_match *match = start_player("pebble_hill");
    for (int side = -1; side <= 1; side += 2) {
        rp_stick away = rp_stick_from_ground(rp_v3(side, 0, 1));
        play(match, (climb_input){.walk = {.move = away, .sprint = true}}, 10, CLIMB_EVENT_LAND);
        assert_near(racer_of(match)->walker.position.x, side * 7.7, 0.001);
        assert_near(racer_of(match)->walker.position.z, CLIMB_LANE_DEPTH, 0.001);
    }
    rp_match_destroy(match);
}

/* Walks at the rock and pulls each trigger in turn, with no aim and no feet. */
static void climb_like_a_newcomer(rp_match *match, float to_height)
{
    const climb_world *world = match->world;
    const climb_racer *racer = racer_of(match);
    float deadline = match->clock + 60;
    for (int move = 0; !racer->finished && racer->walker.position.y < to_height; move++) {
        climb_input input = {.walk.move = rp_stick_from_ground(rp_v3(0, 0, -1))};
        input.rock.reach[move % 2] = true;
        input.rock.jump = input.walk.jump = rp_climber_can_mantle(&racer->climber, world->wall);
        play(match, input, 1, CLIMB_EVENT_GRAB);
        assert_true(match->clock < deadline);
    }
}

TEST(a_newcomer_gets_up_pebble_hill_and_turns_to_the_view)
{
    rp_match *match = start_player("pebble_hill");
    const climb_world *world = match->world;
    const climb_racer *racer = racer_of(match);
    climb_like_a_newcomer(match, 100);
    rp_standings standings;
    rp_match_standings(match, &standings);
    assert_true(standings.over && standings.seats[0].finished);
    assert_between(standings.seats[0].time, match->clock - 1, match->clock);
    assert_near(standings.seats[0].stats[CLIMB_STAT_HEIGHT], 12, 0);
    assert_near(standings.seats[0].stats[CLIMB_STAT_FALLS], 0, 0);

    climb_input towards_the_drop = {.walk.move = rp_stick_from_ground(rp_v3(0, 0, 1))};
    assert_int_equal(play(match, towards_the_drop, 5, CLIMB_EVENT_FINISH), 0);
    assert_near(racer->walker.position.y, 12, 0.01);
    assert_between(rp_wall_depth(world->wall, 0, 12) - racer->walker.position.z, 1, 2);
    assert_near(fabsf(racer->walker.yaw), RP_PI, 0.001);
    rp_match_destroy(match);
}

TEST(a_fall_is_counted_with_its_cause_and_ends_on_the_ground)
{
    static const struct {
        climb_input input;
        float seconds;
        climb_fall_cause cause;
    } CASES[] = {{{.rock.let_go = true}, 0.1f, CLIMB_FALL_LET_GO},
                 {{.rock.jump = true}, 0.5f, CLIMB_FALL_MISSED_CATCH},
                 {{.rock.jump = false}, 60, CLIMB_FALL_PUMPED}};
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        rp_match *match = start_player("pebble_hill");
        const climb_racer *racer = racer_of(match);
        climb_like_a_newcomer(match, 2);
        int falls = play(match, CASES[i].input, CASES[i].seconds, CLIMB_EVENT_FALL);
        falls += play(match, (climb_input){0}, 7, CLIMB_EVENT_FALL);
        assert_int_equal(falls, 1);
        assert_int_equal(racer->falls, 1);
        assert_int_equal(racer->lunges, CASES[i].cause == CLIMB_FALL_MISSED_CATCH);
        assert_int_equal(racer->fall_cause, CASES[i].cause);
        assert_near(racer->walker.position.y, 0, 0.01);
        assert_near(racer->climber.stamina, RP_FULL_STAMINA, 0);
        climb_like_a_newcomer(match, 1);
        assert_int_equal(racer->fall_cause, CLIMB_FALL_NONE);
        rp_match_destroy(match);
    }
}

/* Steps a state of the test's own making, as the match would. */
static void step_state(rp_match *match, climb_state *state, climb_input input, float seconds)
{
    for (int tick = 0; tick < seconds * RP_TICK_RATE; tick++)
        climb_game.step(match, state, &input);
}

TEST(climbing_up_onto_the_summit_on_foot_finishes_too)
{
    rp_match *match = start_player("overhang_cove");
    const climb_world *world = match->world;
    climb_state state;
    rp_schema_reset(climb_game.state, &state);
    rp_vec3 under_lip = {0, 26 - 1.0f, rp_wall_depth(world->wall, 0, 26) + 0.48f};
    state.racers[0].walker = rp_walker_make(under_lip, rp_v3(0, 1, 0), 0);
    step_state(match, &state, (climb_input){.walk.move = rp_stick_from_ground(rp_v3(0, 0, -1))}, 2);
    assert_true(state.racers[0].finished);
    rp_match_destroy(match);
}

TEST(a_fall_after_a_hold_broke_blames_the_hold)
{
    rp_match *match = start_player("crumble_peak");
    const climb_world *world = match->world;
    int loose = rp_wall_first_hold_from(world->wall, 3);
    while (world->wall->holds[loose].loose < 0)
        loose++;
    climb_state state;
    rp_schema_reset(climb_game.state, &state);
    rp_climber *climber = &state.racers[0].climber;
    climber->phase = RP_CLIMB_FLYING;
    climber->seconds = 0.3f;
    climber->hips = rp_add(world->wall->holds[loose].grip, rp_v3(0, -0.8f, 0.3f));
    step_state(match, &state, (climb_input){.rock = {.picked = loose + 1, .reach = {true}}}, 0.5f);
    assert_true(rp_climber_has_broken(climber, &world->wall->holds[loose]));
    assert_int_equal(state.racers[0].fall_cause, CLIMB_FALL_HOLD_BROKE);
    rp_match_destroy(match);
}

TEST(the_race_is_over_when_the_players_are_done)
{
    static const struct {
        rp_seat_kind kinds[2];
        bool finished[2], over;
    } CASES[] = {
        {{RP_SEAT_PLAYER, RP_SEAT_CPU}, {true, false}, true},
        {{RP_SEAT_PLAYER, RP_SEAT_CPU}, {false, true}, false},
        {{RP_SEAT_PLAYER, RP_SEAT_PLAYER}, {true, false}, false},
        {{RP_SEAT_CPU, RP_SEAT_CPU}, {true, false}, false},
        {{RP_SEAT_CPU, RP_SEAT_CPU}, {true, true}, true},
    };
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        rp_setup setup = {.seat_count = 2};
        climb_state state;
        rp_schema_reset(climb_game.state, &state);
        for (int seat = 0; seat < 2; seat++) {
            setup.seats[seat].kind = CASES[i].kinds[seat];
            state.racers[seat].finished = CASES[i].finished[seat];
        }
        rp_match *match = rp_match_create(&climb_game, &setup, NULL);
        rp_standings standings = {0};
        climb_game.standings(match, &state, &standings);
        assert_int_equal(standings.over, CASES[i].over);
        rp_match_destroy(match);
    }
}

TEST(a_state_with_a_bad_hold_is_refused)
{
    rp_match *match = start_player("pebble_hill");
    const climb_world *world = match->world;
    climb_like_a_newcomer(match, 2);
    const climb_state *sound = rp_match_state(match);
    assert_true(climb_game.valid(match, sound));

    int chip = 0, beyond = world->wall->hold_count;
    while (world->wall->holds[chip].kind != RP_HOLD_CHIP)
        chip++;
    const rp_limb bad_hands[] = {
        {.phase = RP_LIMB_ON, .hold = beyond, .last_hold = RP_NO_HOLD},
        {.phase = RP_LIMB_ON, .hold = RP_NO_HOLD, .last_hold = RP_NO_HOLD},
        {.phase = RP_LIMB_MOVING, .hold = chip, .last_hold = RP_NO_HOLD},
        {.phase = RP_LIMB_FREE, .hold = beyond, .last_hold = RP_NO_HOLD},
        {.phase = RP_LIMB_FREE, .hold = RP_NO_HOLD, .last_hold = beyond},
    };
    for (int i = 0; i < RP_COUNT(bad_hands); i++) {
        climb_state state = *sound;
        state.racers[0].climber.hands[RP_RIGHT] = bad_hands[i];
        assert_false(climb_game.valid(match, &state));
    }
    climb_state state = *sound;
    state.racers[0].climber.feet[RP_LEFT] = bad_hands[0];
    assert_false(climb_game.valid(match, &state));
    rp_match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(six_climbers_on_crumble_peak_pass_the_sync_test),
        cmocka_unit_test(an_idle_racer_stands_on_the_start_line),
        cmocka_unit_test(a_racer_cannot_leave_the_lane),
        cmocka_unit_test(a_newcomer_gets_up_pebble_hill_and_turns_to_the_view),
        cmocka_unit_test(a_fall_is_counted_with_its_cause_and_ends_on_the_ground),
        cmocka_unit_test(climbing_up_onto_the_summit_on_foot_finishes_too),
        cmocka_unit_test(a_fall_after_a_hold_broke_blames_the_hold),
        cmocka_unit_test(the_race_is_over_when_the_players_are_done),
        cmocka_unit_test(a_state_with_a_bad_hold_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
