/* What every event shares: laps, cuts, resets, damage and the pit. */
#include "race.h"

static const race_plan SPEEDWAY = {"speedway", .players = 1, .damage = RACING_DAMAGE_NORMAL};
static const race_plan STRIP = {"quarter_mile", .players = 1, .damage = RACING_DAMAGE_NORMAL};

static race_plan with(race_plan plan, int players, racing_damage damage)
{
    plan.players = players;
    plan.damage = damage;
    return plan;
}

TEST(cars_are_held_until_green_and_people_start_behind_the_field)
{
    race *r = race_open((race_plan){"speedway", .players = 1, .cpus = 3});
    r->inputs[0] = racing_input_of(0, 1, 0);
    race_run(r, 2.9f);
    assert_near(race_speed(r, 0), 0, 0.05);
    assert_between(r->racers[0].vehicle.rpm, 5000, 7200);
    assert_near(r->racers[1].distance, -8, 0.1);
    assert_near(r->racers[0].distance, -17, 0.1);
    race_run(r, 1.1f);
    assert_between(race_speed(r, 0), 2, 9);
    assert_int_equal(r->news[0][RACING_NEWS_GO], 1);
    race_close(r);
}

TEST(crossing_the_line_backwards_and_again_is_no_lap)
{
    race *r = race_started(SPEEDWAY);
    race_put(r, 0, 10, 0, 180, 20);
    race_run(r, 1.5f);
    assert_between(r->racers[0].distance, -25, -10);
    assert_int_equal(r->racers[0].trouble, RACING_WRONG_WAY);
    race_put(r, 0, -10, 0, 0, -15);
    race_tick(r);
    assert_int_equal(r->racers[0].trouble, RACING_WRONG_WAY);
    race_put(r, 0, -10, 0, 0, 20);
    race_run(r, 1);
    assert_int_equal(r->racers[0].timing.laps, 0);
    race_close(r);
}

TEST(after_the_winner_each_finishes_at_the_line_and_the_rest_have_a_minute)
{
    race_plan plan = with(SPEEDWAY, 3, RACING_DAMAGE_OFF);
    plan.laps = 2;
    race *r = race_started(plan);
    float lap = r->world->course->length;
    r->racers[0].timing.laps = 1;
    race_put(r, 0, 2 * lap - 3, 0, 0, 20);
    race_put(r, 1, lap - 30, -7, 0, 20);
    rp_standings table = race_finish(r);
    assert_near(r->match->clock, 60.2, 0.1);
    assert_true(table.seats[0].finished && table.seats[1].finished);
    assert_near(table.seats[1].stats[RACING_STAT_LAPS], 1, 0);
    assert_true(table.seats[0].merit > table.seats[1].merit);
    assert_int_equal(r->racers[2].status, RACING_TIMED_OUT);
    race_close(r);
}

/* Two legs, 60 m apart, and the bend between them. */
static const racing_track *horseshoe(void)
{
    static racing_track track;
    const racing_point points[] = {{0, 0, 0, 0},    {0, 200, 0, 0},  {9, 221, 0, 0},
                                   {30, 230, 0, 0}, {51, 221, 0, 0}, {60, 200, 0, 0},
                                   {60, 0, 0, 0}};
    track = *shipped_track("forest_stage");
    track.point_count = RP_COUNT(points);
    memcpy(track.points, points, sizeof points);
    track.trees = track.hills = 0;
    return &track;
}

TEST(cutting_a_bend_costs_more_than_it_saves)
{
    race *r = race_started((race_plan){.track = horseshoe(), .players = 1});
    race_put(r, 0, 0, 0, 0, 10);
    race_run(r, 0.2f);
    race_put(r, 0, 118, 0, 75, 15);
    r->inputs[0] = racing_input_of(0, 0.2f, 0);
    float from = r->racers[0].distance, began = r->match->clock;
    while (r->news[0][RACING_NEWS_CUT] == 0 && r->match->clock < 10)
        race_tick(r);
    assert_int_equal(r->news[0][RACING_NEWS_CUT], 1);
    /* No car takes a 30 m bend on gravel at under 10 m/s. */
    float honest = (r->racers[0].distance - from) / 15;
    assert_between(r->match->clock - began + r->racers[0].timing.penalty, honest + 0.5f, 30);
    race_close(r);
}

TEST(a_short_cut_to_another_stretch_ends_back_where_it_began)
{
    race *r = race_started((race_plan){.track = horseshoe(), .players = 1});
    race_put(r, 0, 20, 0, 90, 18);
    r->inputs[0] = racing_input_of(0, 0.2f, 0);
    while (r->racers[0].resets == 0 && r->match->clock < 10)
        race_tick(r);
    assert_int_equal(r->details[0][RACING_NEWS_RESET], RACING_OFF_COURSE);
    assert_near(r->racers[0].distance, 20, 1);
    assert_between(racing_edge_room(r->world->course, r->racers[0].spot), 1, 5);
    race_close(r);
}

TEST(an_overturned_car_is_put_back_after_four_seconds)
{
    race *r = race_started(SPEEDWAY);
    rp_body_state body = rp_body_get(r->match->physics, r->world->entries[0].body);
    body.pose.rotation = rp_quat_mul(body.pose.rotation, rp_quat_axis(rp_v3(0, 0, 1), RP_PI));
    body.pose.position.y += 0.5f;
    rp_body_set(r->match->physics, r->world->entries[0].body, &body);
    race_run(r, 3.9f);
    assert_int_equal(r->racers[0].resets, 0);
    assert_between(r->racers[0].vehicle.pose.position.y, 0.3, 1);
    race_run(r, 0.3f);
    assert_int_equal(r->details[0][RACING_NEWS_RESET], RACING_OVERTURNED);
    assert_near(rp_rotate(r->racers[0].vehicle.pose.rotation, rp_v3(0, 1, 0)).y, 1, 0.01);
    race_close(r);
}

TEST(a_reset_in_a_crowd_touches_nobody)
{
    race *r = race_started(with(SPEEDWAY, 12, RACING_DAMAGE_NORMAL));
    race_run(r, 2.1f);
    for (int seat = 0; seat < 12; seat++)
        r->inputs[seat].reset = true;
    race_run(r, 1);
    for (int seat = 0; seat < 12; seat++) {
        assert_int_equal(r->racers[seat].resets, 1);
        assert_int_equal(r->news[seat][RACING_NEWS_HIT], 0);
        assert_near(rp_length(r->racers[seat].vehicle.velocity), 0, 0.3);
    }
    race_close(r);
}

/* Square into the strip's right wall, from just short of it. */
static race *hit_wall(racing_damage damage, float speed)
{
    race *r = race_started(with(STRIP, 1, damage));
    race_put(r, 0, 100, -13.5f, -90, speed);
    race_run(r, 0.15f);
    return r;
}

TEST(a_wall_takes_health_by_closing_speed)
{
    static const struct {
        racing_damage damage;
        float speed, lost;
    } CASES[] = {{RACING_DAMAGE_NORMAL, 2.4f, 0},   {RACING_DAMAGE_NORMAL, 5, 2.2f},
                 {RACING_DAMAGE_NORMAL, 10, 11.8f}, {RACING_DAMAGE_NORMAL, 20, 39},
                 {RACING_DAMAGE_NORMAL, 30, 72.7f}, {RACING_DAMAGE_BRUTAL, 15, 53.5f},
                 {RACING_DAMAGE_OFF, 30, 0}};
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        race *r = hit_wall(CASES[i].damage, CASES[i].speed);
        float health = r->racers[0].harm.health;
        assert_near(100 - health, CASES[i].lost, 0.05f * CASES[i].lost);
        assert_near(r->racers[0].vehicle.power, 0.5f + health / 200, 1e-4);
        race_close(r);
    }
}

TEST(a_totalled_car_is_out_and_comes_to_rest)
{
    race *r = hit_wall(RACING_DAMAGE_BRUTAL, 30);
    assert_int_equal(r->racers[0].status, RACING_TOTALLED);
    r->inputs[0] = racing_input_of(1, 1, 0);
    r->racers[0].vehicle.wheels[RP_FRONT_LEFT].tyre.condition = RP_TYRE_WHEEL_OFF;
    r->racers[0].vehicle.wheels[RP_REAR_LEFT].tyre.air = 0;
    race_run(r, 5);
    rp_vec3 rest = r->racers[0].vehicle.pose.position;
    race_run(r, 3);
    assert_near(rp_distance(rest, r->racers[0].vehicle.pose.position), 0, 0.02);
    race_close(r);
}

TEST(a_tap_in_the_pack_costs_little_at_any_speed)
{
    race *r = race_started(with(STRIP, 2, RACING_DAMAGE_NORMAL));
    race_put(r, 0, 100, 0, 0, 55);
    race_put(r, 1, 105.7f, 0, 0, 50);
    race_run(r, 0.3f);
    assert_int_equal(r->details[1][RACING_NEWS_HIT], RACING_STRUCK_CAR);
    assert_near(r->racers[0].harm.health, 100 - 0.8 * 2.2, 0.4);
    assert_between(r->racers[0].harm.crushes[RACING_ZONE_NOSE].depth +
                       r->racers[0].harm.crushes[RACING_ZONE_FRONT_LEFT].depth +
                       r->racers[0].harm.crushes[RACING_ZONE_FRONT_RIGHT].depth,
                   0.02, 0.12);
    race_close(r);
}

TEST(scraping_wears_a_car_slowly)
{
    race *r = race_started(STRIP);
    race_put(r, 0, 50, -15.2f, -1, 20);
    r->inputs[0] = racing_input_of(0.3f, 0.15f, 0);
    race_run(r, 1);
    float before = r->racers[0].harm.health, speed = race_speed(r, 0);
    race_run(r, 1);
    assert_near(before - r->racers[0].harm.health, 1.2f * speed / 20, 0.45);
    race_close(r);
}

TEST(hits_at_a_corner_bend_puncture_and_tear_off_its_wheel)
{
    int punctures = 0, torn = 0, tries = 40;
    race *r = race_started(STRIP);
    rp_tyre *tyre = &r->racers[0].vehicle.wheels[RP_FRONT_RIGHT].tyre;
    for (int i = 0; i < 2 * tries; i++) {
        *tyre = rp_tyre_make(70, 55);
        tyre->bend = i % 2;
        r->racers[0].harm = (racing_harm){.health = 100, .since_hit = 1};
        race_put(r, 0, 100, -13.4f, -50, 26);
        race_run(r, 0.1f);
        punctures += i % 2 == 0 && tyre->leak > 0;
        torn += tyre->condition == RP_TYRE_WHEEL_OFF;
        if (i % 2 == 0)
            assert_near(tyre->bend, 0.025 * (20 - 6), 0.03);
    }
    assert_near(punctures, tries * (20 - 8) / 30.0, 8);
    assert_near(torn, tries * 0.3, 8);
    assert_near(r->racers[0].vehicle.wheels[RP_REAR_LEFT].tyre.bend, 0, 0);
    race_close(r);
}

TEST(the_pit_lane_limits_speed_and_mends_a_stopped_car)
{
    race *r = race_started(SPEEDWAY);
    racing_racer *racer = &r->racers[0];
    racer->harm.health = 10;
    racer->harm.crushes[RACING_ZONE_NOSE].depth = 0.3f;
    race_put(r, 0, -115, 14, 0, 25);
    r->inputs[0] = racing_input_of(0, 1, 0);
    race_run(r, 3);
    assert_near(race_speed(r, 0), 13.7, 0.6);
    assert_near(racer->harm.health, 10, 0);
    racer->vehicle.wheels[RP_REAR_LEFT].tyre.condition = RP_TYRE_WHEEL_OFF;
    r->inputs[0] = (racing_input){0};
    race_put(r, 0, -50, 14, 0, 0);
    race_run(r, 2);
    assert_near(racer->harm.health, 70, 1);
    race_run(r, 1.1f);
    assert_near(racer->harm.crushes[RACING_ZONE_NOSE].depth, 0, 0);
    assert_int_equal(racer->vehicle.wheels[RP_REAR_LEFT].tyre.condition, RP_TYRE_INFLATED);
    assert_int_equal(racer->pit_stops, 1);
    race_close(r);
}

TEST(a_car_in_a_slipstream_gains_on_one_in_clear_air)
{
    race *r = race_started(with(STRIP, 3, RACING_DAMAGE_OFF));
    race_put(r, 0, 15, 8, 0, 70);
    race_put(r, 1, 0, 8, 0, 70);
    race_put(r, 2, 0, -8, 0, 70);
    race_run(r, 1.5f);
    assert_between(r->racers[1].shelter, 0.3, 1);
    assert_between(race_speed(r, 1) - race_speed(r, 2), 0.3, 3);
    race_close(r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cars_are_held_until_green_and_people_start_behind_the_field),
        cmocka_unit_test(crossing_the_line_backwards_and_again_is_no_lap),
        cmocka_unit_test(after_the_winner_each_finishes_at_the_line_and_the_rest_have_a_minute),
        cmocka_unit_test(cutting_a_bend_costs_more_than_it_saves),
        cmocka_unit_test(a_short_cut_to_another_stretch_ends_back_where_it_began),
        cmocka_unit_test(an_overturned_car_is_put_back_after_four_seconds),
        cmocka_unit_test(a_reset_in_a_crowd_touches_nobody),
        cmocka_unit_test(a_wall_takes_health_by_closing_speed),
        cmocka_unit_test(a_totalled_car_is_out_and_comes_to_rest),
        cmocka_unit_test(a_tap_in_the_pack_costs_little_at_any_speed),
        cmocka_unit_test(scraping_wears_a_car_slowly),
        cmocka_unit_test(hits_at_a_corner_bend_puncture_and_tear_off_its_wheel),
        cmocka_unit_test(the_pit_lane_limits_speed_and_mends_a_stopped_car),
        cmocka_unit_test(a_car_in_a_slipstream_gains_on_one_in_clear_air),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
