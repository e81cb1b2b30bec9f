#include "pet/visit.h"

#include "games/pet/sim/agility.h"

#include "party/levels.h"
#include "support/scratch.h"
#include <stdio.h>

static void send_over(visit *v, int obstacle)
{
    visit_command(v, (pet_command){PET_SEND_OVER, obstacle, .order = rp_order_make(RP_ORDER_NONE)});
    visit_until(v, 15, v->state->agility.is_crossing);
}

static void land(visit *v)
{
    visit_until(v, 5, !v->state->agility.is_crossing);
}

static rp_standings standings_of(const visit *v)
{
    rp_standings standings;
    rp_match_standings(v->match, &standings);
    return standings;
}

TEST(each_obstacle_is_crossed_at_its_own_speed_and_height)
{
    const float leap = 0.8f * pet_breeds[PET_BEAGLE].run_speed;
    const float speeds[] = {leap, leap, 1.9f, 1.7f, leap, 1.7f, leap, leap};
    const float heights[] = {0.55f, 0.5f, 0, 1.3f, 0.55f, 0.47f, 0.5f, 0.55f};
    visit v = visit_open((visit_plan){.mode = PET_AGILITY});
    const pet_world *world = v.match->world;
    int began = 0;
    for (int i = 0; i < RP_COUNT(speeds); i++) {
        send_over(&v, i);
        began = i == 0 ? v.match->tick : began;
        float highest = 0;
        while (v.state->agility.is_crossing) {
            rp_vec3 before = v.dog->body.position;
            visit_tick(&v);
            assert_between(rp_distance(before, v.dog->body.position), 0, 0.2);
            assert_near(rp_dot(v.dog->body.velocity, world->course.obstacles[i].way), speeds[i],
                        0.01);
            highest = rp_max(highest, v.dog->body.position.y);
        }
        assert_near(highest, heights[i], 0.04);
    }
    assert_int_equal(v.events[PET_EVENT_SEESAW], 2); /* down, and back again */
    assert_int_equal(v.events[PET_EVENT_JOY], 1);
    assert_near(standings_of(&v).seats[0].time, (v.match->tick - began) * RP_TICK, 0.02);
    visit_until(&v, 5, standings_of(&v).over);
    assert_true(standings_of(&v).seats[0].finished);
    visit_close(&v);
}

TEST(a_wrong_obstacle_adds_five_seconds_and_a_slower_run_keeps_the_best_time)
{
    pet_save save = new_dog();
    save.best_time = 20;
    visit v = visit_open((visit_plan){.mode = PET_AGILITY, .save = &save});
    const int taken[] = {0, 6, 1, 2, 3, 4, 5, 6, 7};
    for (int i = 0; i < RP_COUNT(taken); i++) {
        send_over(&v, taken[i]);
        land(&v);
    }
    assert_near(standings_of(&v).seats[0].time, v.state->agility.ticks * RP_TICK + 5, 1e-4);
    assert_int_equal(v.events[PET_EVENT_JOY], 0);
    assert_true(v.state->agility.best_time == 20);
    visit_close(&v);
}

TEST(running_past_sends_it_over_and_the_garden_abandons_the_run)
{
    visit v = visit_open((visit_plan){0});
    visit_command(&v, (pet_command){PET_LINE_UP, .order = rp_order_make(RP_ORDER_NONE)});
    visit_walk_to(&v, 16, -1.8f);
    visit_walk_to(&v, 21, -6);
    visit_until(&v, 5, v.state->agility.next == 2);
    visit_walk_to(&v, 13, -2);
    visit_walk_to(&v, 10, -1);
    assert_int_equal(v.events[PET_EVENT_RUN_ABANDONED], 1);
    assert_int_equal(v.events[PET_EVENT_FAULT], 0);
    assert_true(v.state->agility.phase == PET_NO_RUN && v.state->agility.best_time == 0);
    visit_wait(&v, 200);
    assert_false(standings_of(&v).over);
    visit_close(&v);
}

TEST(a_cpu_of_any_level_takes_any_breed_round_clean)
{
    for (int breed = 0; breed < PET_BREED_COUNT; breed++) {
        pet_save save = new_dog();
        snprintf(save.breed, sizeof save.breed, "%s", pet_breeds[breed].id);
        visit v =
            visit_open((visit_plan){breed, PET_AGILITY, .cpus = 1 + breed % 3,
                                    .difficulty = breed % RP_DIFFICULTY_COUNT, .save = &save});
        visit_until(&v, 45, standings_of(&v).over);
        assert_int_equal(v.state->agility.faults, 0);
        assert_true(v.state->agility.best_time == standings_of(&v).seats[0].time);
        visit_close(&v);
    }
}

TEST(cpus_in_the_garden_do_a_little_of_everything_and_then_go_home)
{
    for (int seed = 0; seed < 4; seed++) {
        visit v = visit_open((visit_plan){seed, .cpus = 1 + seed, .difficulty = seed});
        visit_until(&v, 181, standings_of(&v).over);
        assert_between(v.state->owners[0].stats[PET_STAT_FETCHES], 2, 100);
        assert_between(v.events[PET_EVENT_FILL], 2, 100);
        assert_true(v.state->agility.best_time > 0);
        assert_in_range(pet_mood_of(&v.state->dog.care), PET_OVERJOYED, PET_HAPPY);
        visit_close(&v);
    }
}

SCRATCH_TEST(an_impossible_garden_is_put_right_and_its_course_can_be_run)
{
    rp_level level;
    const char *path = scratch_write(
        home, "out.yaml",
        "food: [50, 50]\nwater: [5, 5]\nstart: [60, 0]\n"
        "obstacles: [{kind: jump, at: [70, 0]}, {kind: tyre, at: [70, 0]}, {at: [5, 5]}]\n"
        "site: {size: [30, 30], props: [{name: house, at: [5, 5]}]}\n");
    assert_true(rp_level_load(&level, &pet_game, path, &home->arena));
    const pet_garden *garden = level.data;
    assert_between(garden->food.x, 14, 15);
    assert_between(rp_flat_distance(rp_on_ground(garden->water), rp_v3(5, 0, 5)), 2, 7);
    assert_int_equal(garden->obstacle_count, 3);
    visit v = visit_open((visit_plan){.mode = PET_AGILITY, .cpus = 1, .garden = garden});
    visit_until(&v, 45, v.state->agility.phase == PET_RUN_OVER);
    visit_close(&v);
}

TEST(a_dead_dog_stays_in_the_garden_and_the_one_adopted_is_lined_up)
{
    pet_save save = new_dog();
    save.care.is_dead = true;
    visit v = visit_open((visit_plan){.mode = PET_AGILITY, .save = &save});
    assert_true(v.dog->body.position.x < shipped_garden()->gate_x);
    visit_command(&v, (pet_command){PET_ADOPT, .order = rp_order_make(RP_ORDER_NONE)});
    assert_between(dog_range(&v, rp_on_ground(shipped_garden()->start)), 0, 0.1);
    visit_close(&v);
}

TEST(an_owner_with_full_hands_kicks_the_football)
{
    visit v = visit_open((visit_plan){0});
    const rp_creature *football = &v.state->things[PET_FIRST_TOY + PET_FOOTBALL].body;
    rp_vec3 lay = football->position;
    visit_walk_to(&v, lay.x, lay.z);
    visit_wait(&v, 1);
    assert_int_equal(pet_held_by(v.state, PET_FIRST_OWNER), PET_FIRST_TOY + PET_TENNIS_BALL);
    assert_between(rp_flat_distance(football->position, lay), 1, 8);
    visit_close(&v);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_obstacle_is_crossed_at_its_own_speed_and_height),
        cmocka_unit_test(a_wrong_obstacle_adds_five_seconds_and_a_slower_run_keeps_the_best_time),
        cmocka_unit_test(running_past_sends_it_over_and_the_garden_abandons_the_run),
        scratch_test(an_impossible_garden_is_put_right_and_its_course_can_be_run),
        cmocka_unit_test(a_dead_dog_stays_in_the_garden_and_the_one_adopted_is_lined_up),
        cmocka_unit_test(an_owner_with_full_hands_kicks_the_football),
        cmocka_unit_test(a_cpu_of_any_level_takes_any_breed_round_clean),
        cmocka_unit_test(cpus_in_the_garden_do_a_little_of_everything_and_then_go_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
