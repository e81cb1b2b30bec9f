/* What sets the drift, the drag, the derby and the rally apart. */
#include "race.h"

static const race_plan DOCKS = {"harbour_drift", .players = 1, .damage = RACING_DAMAGE_NORMAL};
static const race_plan STRIP = {"quarter_mile", .players = 2};
static const race_plan PEN = {"scrapyard_bowl", .players = 3};
static const race_plan STAGE = {"forest_stage", .players = 3};

/* Keeps a car at an angle to the opening straight, as no tyres could. */
static void hold_sideways(race *r, float degrees, float speed, float seconds)
{
    for (int tick = 0; tick < seconds * RP_TICK_RATE; tick++) {
        race_put(r, 0, r->racers[0].distance, 0, degrees, speed);
        rp_body_state body = rp_body_get(r->match->physics, r->world->entries[0].body);
        body.velocity =
            rp_scale(racing_course_at(r->world->course, r->racers[0].spot.along).forward, speed);
        rp_body_set(r->match->physics, r->world->entries[0].body, &body);
        race_tick(r);
    }
}

TEST(drift_cars_leave_three_seconds_apart)
{
    race *r = race_started((race_plan){"harbour_drift", .cpus = 3, .level = RP_HARD});
    race_run(r, 2.9f);
    assert_int_equal(r->racers[0].status, RACING_RUNNING);
    assert_int_equal(r->racers[1].status, RACING_WAITING);
    race_run(r, 0.2f);
    assert_int_equal(r->racers[1].status, RACING_RUNNING);
    assert_int_equal(r->racers[2].status, RACING_WAITING);
    race_close(r);
}

TEST(a_slide_scores_angle_times_speed_times_combo_and_a_second_straight_banks_it)
{
    race *r = race_started(DOCKS);
    hold_sideways(r, 30, 10, 11);
    assert_int_equal(r->racers[0].slide.combo, 5);
    float chain = r->racers[0].slide.chain,
          expected = 0.25f * 30 * 10 * (2 * (1 + 2 + 3 + 4) + 3 * 5);
    assert_near(chain, expected, 0.03f * expected);
    hold_sideways(r, 0, 10, 0.9f);
    assert_near(r->racers[0].points, 0, 0);
    hold_sideways(r, 0, 10, 0.2f);
    assert_int_equal(race_standings(r).seats[0].score, (int)chain);
    assert_int_equal(r->racers[0].slide.combo, 1);
    race_close(r);
}

TEST(a_slide_must_be_wide_enough_fast_enough_and_not_a_spin)
{
    static const float CASES[][3] = {
        {11, 15, 0}, {14, 15, 1}, {78, 15, 1}, {84, 15, 0}, {30, 6.5f, 0}};
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        race *r = race_started(DOCKS);
        hold_sideways(r, CASES[i][0], CASES[i][1], 0.5f);
        assert_int_equal(r->racers[0].slide.chain > 0, CASES[i][2] > 0);
        race_close(r);
    }
}

TEST(a_wall_takes_the_chain)
{
    race *r = race_started(DOCKS);
    hold_sideways(r, 30, 15, 1);
    race_put(r, 0, 30, -4.4f, -90, 10);
    race_run(r, 1.5f);
    assert_near(r->details[0][RACING_NEWS_CHAIN_LOST], 112, 5);
    assert_near(r->racers[0].points, 0, 0);
    assert_near(r->racers[0].harm.health, 100 - 0.35 * 11.8, 0.4);
    race_close(r);
}

TEST(a_burnout_heats_the_driven_tyres_and_does_not_move_the_car)
{
    race *r = race_open(STRIP);
    r->inputs[0] = racing_input_of(0, 1, 1);
    race_run(r, 3.95f);
    assert_int_equal(r->racers[0].status, RACING_WAITING);
    assert_between(r->racers[0].vehicle.wheels[RP_REAR_LEFT].tyre.tread, 70, 200);
    assert_between(r->racers[1].vehicle.wheels[RP_REAR_LEFT].tyre.tread, 30, 40);
    race_close(r);
}

TEST(the_brake_is_the_drivers_from_the_ambers_and_leaving_early_is_a_red_light)
{
    race *r = race_open(STRIP);
    r->inputs[0] = racing_input_of(0, 1, 0);
    race_run(r, 2.45f);
    assert_near(r->racers[0].distance, -2.8, 0.02);
    race_run(r, 1);
    assert_int_equal(r->racers[0].status, RACING_RED_LIGHT);
    assert_between(r->racers[0].launch.reaction, -1.4, -0.6);
    rp_standings table = race_standings(r);
    assert_true(table.seats[0].out && !table.seats[1].out);
    race_close(r);
}

static void shift_at(race *r, float revs)
{
    while (r->racers[0].vehicle.rpm < revs * r->world->entries[0].car.max_rpm ||
           r->racers[0].vehicle.shifting > 0) {
        assert_between(r->match->clock, 0, 30);
        race_tick(r);
    }
    r->inputs[0].shift_up = true;
    race_run(r, 0.2f);
    r->inputs[0].shift_up = false;
}

TEST(a_drag_racer_shifts_by_hand_and_has_a_reaction_time)
{
    race *r = race_started(STRIP);
    race_run(r, 0.5f);
    r->inputs[0] = racing_input_of(0, 0.5f, 0);
    r->inputs[1] = racing_input_of(0, 0.5f, 0);
    shift_at(r, 0.92f);
    assert_int_equal(r->details[0][RACING_NEWS_SHIFT], RACING_SHIFT_PERFECT);
    shift_at(r, 0.8f);
    assert_int_equal(r->details[0][RACING_NEWS_SHIFT], RACING_SHIFT_GOOD);
    shift_at(r, 0.65f);
    assert_int_equal(r->details[0][RACING_NEWS_SHIFT], RACING_SHIFT_EARLY);
    assert_int_equal(r->racers[0].vehicle.gear, 4);
    assert_int_equal(r->racers[1].vehicle.gear, 1);
    rp_standings table = race_finish(r);
    assert_between(table.seats[0].stats[RACING_STAT_REACTION], 0.5, 0.75);
    assert_between(table.seats[0].stats[RACING_STAT_TRAP_SPEED], 110, 220);
    assert_true(table.seats[0].time < table.seats[1].time);
    race_close(r);
}

/* The first car drives into the second, which stands turned by so much. */
static void ram(race *r, float victim_yaw, float gap)
{
    race_put_in_pen(r, 0, 0, gap, 0, 15);
    race_put_in_pen(r, 1, 0, 0, victim_yaw, 0);
    race_run(r, 0.1f);
}

TEST(a_derby_always_hurts_the_front_most_and_pays_the_car_that_drove_in)
{
    const float whole = 0.55f * 0.8f * 24.3f; /* at 15 m/s */
    const float yaws[] = {180, 0, 90}, shares[] = {1.4f, 0.6f, 1}, gaps[] = {5.5f, 5.5f, 3.8f};
    for (int i = 0; i < RP_COUNT(yaws); i++) {
        race *r = race_started(PEN);
        ram(r, yaws[i], gaps[i]);
        assert_near(100 - r->racers[1].harm.health, whole * shares[i], 0.5);
        assert_near(100 - r->racers[0].harm.health, whole * 1.4f, 0.5);
        assert_near(r->racers[0].points, whole * shares[i], 0.5);
        assert_near(r->racers[1].points, 0, 0);
        race_close(r);
    }
}

TEST(finishing_a_car_off_is_worth_fifty_and_the_last_one_running_wins)
{
    race_plan plan = PEN;
    plan.players = 2;
    race *r = race_started(plan);
    r->racers[1].harm.health = 3;
    ram(r, 0, 5.5f);
    assert_true(r->state->is_over);
    rp_standings table = race_standings(r);
    assert_int_equal(table.seats[0].score, 53);
    assert_true(table.seats[0].finished && table.seats[1].out);
    race_close(r);
}

TEST(ninety_idle_seconds_put_a_car_out_until_two_are_left_and_the_clock_ends_the_rest)
{
    race *r = race_started(PEN);
    race_run(r, 10);
    ram(r, 0, 5.5f);
    race_run(r, 79.5f);
    assert_int_equal(r->racers[1].status, RACING_RUNNING);
    race_run(r, 1);
    assert_int_equal(r->racers[0].status, RACING_RUNNING);
    assert_int_equal(r->racers[1].status, RACING_IDLED);
    rp_standings table = race_finish(r);
    assert_near(r->match->clock, 240, 0.02);
    assert_true(table.seats[0].finished && table.seats[2].finished);
    assert_true(table.seats[0].score > table.seats[2].score);
    race_close(r);
}

TEST(rally_cars_roll_up_to_the_line_and_each_has_its_own_clock)
{
    race *r = race_started(STAGE);
    r->inputs[0] = r->inputs[1] = racing_input_of(0, 0.3f, 0);
    race_run(r, 7.9f);
    assert_int_equal(r->racers[1].status, RACING_WAITING);
    assert_near(r->racers[1].distance, -2.8, 0.8);
    race_run(r, 4);
    assert_between(r->racers[0].timing.began, 0.5, 3);
    assert_near(r->racers[1].timing.began, r->racers[0].timing.began + 8, 0.4);
    race_put(r, 1, r->world->goal - 1, 0, 0, 20);
    race_run(r, 0.2f);
    assert_near(race_standings(r).seats[1].time, 11.95f - r->racers[1].timing.began, 0.05);
    race_run(r, 6);
    assert_between(racing_edge_room(r->world->course, r->racers[1].spot), -4, -1.5);
    assert_near(race_speed(r, 1), 0, 0.1);
    race_close(r);
}

TEST(a_tree_is_solid)
{
    race_plan plan = {"forest_stage", .players = 1, .damage = RACING_DAMAGE_NORMAL};
    race *r = race_started(plan);
    const racing_obstacle *tree = r->world->course->obstacles + 20;
    while (tree->kind != RACING_TREE)
        tree++;
    racing_spot spot = racing_locate(r->world->course, tree->foot);
    race_put(r, 0, spot.along - r->world->course->start - 4, spot.across, 0, 15);
    race_run(r, 0.5f);
    assert_int_equal(r->details[0][RACING_NEWS_HIT], RACING_STRUCK_OBSTACLE);
    assert_between(r->racers[0].harm.health, 70, 90);
    race_close(r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drift_cars_leave_three_seconds_apart),
        cmocka_unit_test(
            a_slide_scores_angle_times_speed_times_combo_and_a_second_straight_banks_it),
        cmocka_unit_test(a_slide_must_be_wide_enough_fast_enough_and_not_a_spin),
        cmocka_unit_test(a_wall_takes_the_chain),
        cmocka_unit_test(a_burnout_heats_the_driven_tyres_and_does_not_move_the_car),
        cmocka_unit_test(the_brake_is_the_drivers_from_the_ambers_and_leaving_early_is_a_red_light),
        cmocka_unit_test(a_drag_racer_shifts_by_hand_and_has_a_reaction_time),
        cmocka_unit_test(a_derby_always_hurts_the_front_most_and_pays_the_car_that_drove_in),
        cmocka_unit_test(finishing_a_car_off_is_worth_fifty_and_the_last_one_running_wins),
        cmocka_unit_test(
            ninety_idle_seconds_put_a_car_out_until_two_are_left_and_the_clock_ends_the_rest),
        cmocka_unit_test(rally_cars_roll_up_to_the_line_and_each_has_its_own_clock),
        cmocka_unit_test(a_tree_is_solid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
