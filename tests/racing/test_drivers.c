/* CPU drivers, and how the cars answer a person's keys. racing_sweep plays far more races. */
#include "series.h"

#include "games/racing/sim/driver.h"

static series field(const char *track, int cpus, rp_difficulty level, int laps)
{
    series s = {0};
    series_play(&s, (race_plan){track, .cpus = cpus, .level = level, .seed = 1, .laps = laps,
                                .damage = RACING_DAMAGE_NORMAL});
    return s;
}

TEST(each_level_is_quicker_than_the_one_below)
{
    const char *tracks[] = {"speedway", "quarter_mile"};
    for (int i = 0; i < RP_COUNT(tracks); i++) {
        double slower = 1e9;
        for (rp_difficulty level = 0; level < RP_DIFFICULTY_COUNT; level++) {
            series s = field(tracks[i], 1, level, 1);
            assert_int_equal(s.finished, 1);
            assert_between(s.best_laps, 10, slower - 0.05);
            slower = s.best_laps;
        }
    }
}

TEST(they_finish_a_new_loop_and_a_new_stage)
{
    for (uint32_t seed = 40; seed <= 41; seed++) {
        series s = {0};
        series_play(&s, (race_plan){.track = generated_track(seed),
                                    .cpus = 2,
                                    .level = RP_HARD,
                                    .laps = 1,
                                    .damage = RACING_DAMAGE_NORMAL});
        assert_int_equal(s.finished, 2);
        assert_int_equal(s.resets, 0);
    }
}

TEST(on_gravel_all_but_easy_go_round_sideways_and_keep_to_the_road)
{
    const struct {
        const char *car;
        rp_difficulty level;
        float least, most; /* seconds at over 12 degrees */
    } cases[] = {{"muscle", RP_HARD, 5, 20}, {"hatch", RP_HARD, 1, 10}, {"muscle", RP_EASY, 0, 0}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        race *r = race_started(
            (race_plan){"forest_stage", .cpus = 1, .level = cases[i].level, .car = cases[i].car});
        int sideways = 0;
        while (r->match->clock < 35) {
            race_tick(r);
            sideways += race_speed(r, 0) > 7 &&
                        fabsf(rp_vehicle_drift(&r->racers[0].vehicle)) > 12 * RP_DEGREE;
            assert_true(racing_edge_room(r->world->course, r->racers[0].spot) > 0);
        }
        assert_between(sideways * RP_TICK, cases[i].least, cases[i].most);
        race_close(r);
    }
}

/* Where the banking unwinds, the inside rear wheel is light. It smokes from a slip of about 0.2. */
TEST(one_wheel_is_not_left_to_spin_out_of_a_banked_turn)
{
    race *r = race_started((race_plan){"speedway", .cpus = 1, .level = RP_HARD, .car = "muscle"});
    race_run(r, 6);
    int spinning = 0;
    while (r->match->clock < 35) {
        race_tick(r);
        spinning += r->racers[0].vehicle.wheels[RP_REAR_LEFT].slip > 0.22f;
    }
    assert_between(spinning * RP_TICK, 0, 0.2);
    race_close(r);
}

static bool is_pushing(const race *r, int seat, int other)
{
    racing_spot own = r->racers[seat].spot, ahead = r->racers[other].spot;
    float lengths = r->world->entries[seat].car.length + r->world->entries[other].car.length;
    float gap = racing_ahead(r->world->course, own.along, ahead.along) - lengths / 2;
    return fabsf(gap) < 0.1f && fabsf(own.across - ahead.across) < 1 && race_speed(r, seat) > 20;
}

TEST(hard_drivers_push_one_another_down_the_straights_and_do_no_harm)
{
    enum { CARS = 24 };
    race *r = race_started((race_plan){"speedway", .cpus = CARS, .level = RP_HARD, .seed = 1,
                                       .damage = RACING_DAMAGE_NORMAL});
    int pushing = 0;
    while (r->match->clock < 75) {
        race_tick(r);
        for (int pair = 0; pair < CARS * CARS; pair++)
            pushing += is_pushing(r, pair / CARS, pair % CARS);
    }
    print_message("%.1f s of pushing\n", pushing * RP_TICK);
    assert_between(pushing * RP_TICK, 1, 200);
    for (int seat = 0; seat < CARS; seat++)
        assert_between(r->racers[seat].harm.health, 97, 100);
    race_close(r);
}

TEST(a_field_goes_round_a_parked_car)
{
    race *r = race_started((race_plan){"speedway", .players = 1, .cpus = 6, .level = RP_HARD});
    race_put(r, 0, 110, 2, 80, 0);
    race_run(r, 16);
    assert_int_equal(r->news[0][RACING_NEWS_HIT], 0);
    for (int seat = 1; seat <= 6; seat++)
        assert_between(r->racers[seat].distance, 150, 600);
    race_close(r);
}

TEST(one_that_faces_a_wall_or_the_wrong_way_gets_going_with_no_reset)
{
    const float turns[] = {-90, 180, -140};
    for (int i = 0; i < RP_COUNT(turns); i++) {
        race *r = race_started((race_plan){"speedway", .cpus = 1, .level = RP_NORMAL});
        race_put(r, 0, 20, -6.4f, turns[i], 0);
        race_run(r, 16);
        assert_int_equal(r->racers[0].resets, 0);
        assert_between(r->racers[0].distance, 60, 500);
        race_close(r);
    }
}

TEST(they_use_a_pit_whose_apron_begins_and_ends)
{
    static racing_track track;
    track = *shipped_track("speedway");
    track.apron = track.bank = 0;
    track.pit = 7;
    race *r = race_started((race_plan){
        .track = &track, .cpus = 1, .level = RP_HARD, .laps = 2, .damage = RACING_DAMAGE_NORMAL});
    assert_near(racing_course_at(r->world->course, 400).apron, 0, 0);
    r->racers[0].harm.health = 40;
    race_run(r, 75);
    assert_int_equal(r->racers[0].pit_stops, 1);
    assert_near(r->racers[0].harm.health, RACING_FULL_HEALTH, 0);
    assert_between(r->racers[0].distance, 1200, 2500);
    race_close(r);
}

TEST(hurt_ones_pit_and_rejoin)
{
    race *r = race_started((race_plan){"speedway", .cpus = 3, .level = RP_HARD, .laps = 2,
                                       .damage = RACING_DAMAGE_NORMAL});
    r->racers[0].harm.health = 40;
    r->racers[1].vehicle.wheels[RP_FRONT_LEFT].tyre.air = 0;
    race_run(r, 75);
    for (int seat = 0; seat < 3; seat++) {
        assert_int_equal(r->racers[seat].pit_stops, seat < 2);
        assert_false(racing_needs_pit(&r->racers[seat]));
        assert_between(r->racers[seat].distance, 1100, 2500);
    }
    race_close(r);
}

TEST(a_drifter_holds_long_slides_and_easy_does_not)
{
    series hard = field("harbour_drift", 1, RP_HARD, 1);
    assert_between(hard.longest_slide, 2.5, 30);
    assert_between(hard.angles / hard.sliding, 20, 40);
    assert_between(hard.points, 2500, 50000);
    assert_between(field("harbour_drift", 1, RP_EASY, 1).points, 0, hard.points / 10);
}

TEST(only_the_better_rammers_score_in_reverse)
{
    float backwards[RP_DIFFICULTY_COUNT] = {0};
    for (rp_difficulty level = RP_EASY; level <= RP_HARD; level += RP_HARD) {
        race *r = race_started((race_plan){"scrapyard_bowl", .cpus = 4, .level = level, .seed = 2});
        while (r->match->clock < 45) {
            float points = r->racers[0].points + r->racers[1].points;
            bool reverse = race_speed(r, 0) < -6 || race_speed(r, 1) < -6;
            race_tick(r);
            backwards[level] += reverse * (r->racers[0].points + r->racers[1].points - points);
        }
        race_close(r);
    }
    assert_between(backwards[RP_HARD], 5 + backwards[RP_EASY], 500);
}

TEST(a_pile_up_leaves_every_car_above_the_floor_and_inside_the_wall)
{
    race *r = race_started((race_plan){"scrapyard_bowl", .cpus = 24, .mode = RACING_MODE_PILEUP});
    race_run(r, 4);
    for (int seat = 0; seat < 24; seat++) {
        assert_between(r->news[seat][RACING_NEWS_HIT], 1, 50);
        assert_between(r->racers[seat].vehicle.pose.position.y, 0.3, 10);
        assert_between(r->racers[seat].spot.across, 0.5, 30);
    }
    race_close(r);
}

enum { REACTION_TICKS = 12, TAP_TICKS = 4 };

/* What someone at a keyboard does: all or nothing, a fifth of a second late, and no quicker than
 * fingers can tap. Without Assist they lift and brake for bends. */
static racing_input keys_for(const race *r, bool has_assist)
{
    racing_driver driver = racing_driver_of(r->match, r->state, 0);
    float ahead = 8 + 0.8f * rp_max(driver.speed, 0);
    rp_vec3 aim = racing_course_at(r->world->course, r->racers[0].spot.along + ahead).point;
    float turn = racing_bearing(&driver, aim) - 0.35f * driver.turning;
    float over = has_assist ? -1 : driver.speed - racing_safe_speed(&driver, 0.8f, 1);
    bool is_loose = !has_assist && driver.speed > 5 && fabsf(driver.drift) > 6 * RP_DEGREE;
    float slack = 0.6f / rp_max(driver.speed, 3); /* radians that are let pass */
    return racing_input_of((turn > slack) - (turn < -slack), over < 0 && !is_loose, over > 2);
}

static void lap_by_keys(const char *track, const char *car, bool has_assist)
{
    race *r = race_started((race_plan){track, .players = 1, .laps = 1, .car = car,
                                       .assist = has_assist, .damage = RACING_DAMAGE_NORMAL});
    racing_input seen[REACTION_TICKS] = {0};
    float widest = 0;
    for (int tick = 0; !r->state->is_over && tick < 150 * RP_TICK_RATE; tick++) {
        if (tick % TAP_TICKS == 0)
            r->inputs[0] = seen[tick % REACTION_TICKS];
        seen[tick % REACTION_TICKS] = keys_for(r, has_assist);
        race_tick(r);
        if (race_speed(r, 0) > 5 && r->racers[0].status == RACING_RUNNING)
            widest = rp_max(widest, fabsf(rp_vehicle_drift(&r->racers[0].vehicle)) / RP_DEGREE);
    }
    assert_int_equal(r->racers[0].status, RACING_FINISHED);
    assert_between(widest, 0, 20);
    assert_between(r->racers[0].harm.health, 95, 100);
    race_close(r);
}

TEST(keys_can_drive_every_car_round_with_no_spin)
{
    for (int i = 0; i < shipped_cars()->car_count; i++) {
        lap_by_keys("speedway", shipped_cars()->cars[i].id, i % 2);
        lap_by_keys("forest_stage", shipped_cars()->cars[i].id, i % 2 == 0);
    }
}

TEST(a_key_held_at_150_km_h_turns_the_car_hard_and_does_not_spin_it)
{
    for (int i = 0; i < shipped_cars()->car_count; i++) {
        race *r = race_started(
            (race_plan){"quarter_mile", .players = 1, .car = shipped_cars()->cars[i].id});
        race_put(r, 0, 0, 14, 0, 150 / 3.6f);
        r->inputs[0] = racing_input_of(1, 0.3f, 0);
        race_run(r, 1.5f);
        assert_between(r->racers[0].spot.across, 2, 9);
        assert_between(rp_vehicle_drift(&r->racers[0].vehicle) / RP_DEGREE, -15, 0);
        race_close(r);
    }
}

TEST(a_held_key_and_throttle_hold_a_slide_and_letting_go_ends_it)
{
    static racing_track field;
    field = *shipped_track("scrapyard_bowl");
    field.size = (rp_vec2){300, 300};
    field.ground = field.verge = RP_GROUND_TARMAC;
    race *r = race_started((race_plan){.track = &field, .players = 1, .car = "muscle"});
    race_put_in_pen(r, 0, -50, 60, 0, 15);
    r->inputs[0] = racing_input_of(1, 1, 0);
    race_run(r, 2);
    for (int second = 0; second < 3; second++) {
        assert_between(rp_vehicle_drift(&r->racers[0].vehicle) / RP_DEGREE, -35, -20);
        race_run(r, 1);
    }
    r->inputs[0] = racing_input_of(0, 0.3f, 0);
    race_run(r, 2);
    assert_near(rp_vehicle_drift(&r->racers[0].vehicle) / RP_DEGREE, 0, 2);
    race_close(r);
}

TEST(a_car_that_never_starts_or_blocks_the_stage_holds_nobody_up)
{
    race *r = race_started((race_plan){"forest_stage", .players = 2, .cpus = 2, .level = RP_HARD});
    race_run(r, 1);
    race_put(r, 0, 150, 0, 90, 0);
    race_run(r, 56);
    assert_between(racing_edge_room(r->world->course, r->racers[1].spot), -4, -1.5);
    for (int seat = 2; seat < 4; seat++) {
        assert_between(r->racers[seat].distance, 200, 1000);
        assert_int_equal(r->racers[seat].resets + r->news[seat][RACING_NEWS_HIT], 0);
    }
    race_close(r);
}

TEST(a_full_field_at_speed_misses_a_car_left_on_the_grid)
{
    race *r = race_started(
        (race_plan){"speedway", .players = 1, .cpus = 23, .level = RP_HARD, .seed = 1});
    race_run(r, 55);
    assert_int_equal(r->news[0][RACING_NEWS_HIT], 0);
    race_close(r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_is_quicker_than_the_one_below),
        cmocka_unit_test(they_finish_a_new_loop_and_a_new_stage),
        cmocka_unit_test(on_gravel_all_but_easy_go_round_sideways_and_keep_to_the_road),
        cmocka_unit_test(one_wheel_is_not_left_to_spin_out_of_a_banked_turn),
        cmocka_unit_test(hard_drivers_push_one_another_down_the_straights_and_do_no_harm),
        cmocka_unit_test(a_field_goes_round_a_parked_car),
        cmocka_unit_test(one_that_faces_a_wall_or_the_wrong_way_gets_going_with_no_reset),
        cmocka_unit_test(they_use_a_pit_whose_apron_begins_and_ends),
        cmocka_unit_test(hurt_ones_pit_and_rejoin),
        cmocka_unit_test(a_drifter_holds_long_slides_and_easy_does_not),
        cmocka_unit_test(only_the_better_rammers_score_in_reverse),
        cmocka_unit_test(a_pile_up_leaves_every_car_above_the_floor_and_inside_the_wall),
        cmocka_unit_test(keys_can_drive_every_car_round_with_no_spin),
        cmocka_unit_test(a_key_held_at_150_km_h_turns_the_car_hard_and_does_not_spin_it),
        cmocka_unit_test(a_held_key_and_throttle_hold_a_slide_and_letting_go_ends_it),
        cmocka_unit_test(a_car_that_never_starts_or_blocks_the_stage_holds_nobody_up),
        cmocka_unit_test(a_full_field_at_speed_misses_a_car_left_on_the_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
