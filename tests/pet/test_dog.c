/* Orders, toys, and what the dog makes of its owner. */
#include "pet/visit.h"

#include "games/pet/sim/owners.h"
#include "games/pet/sim/toys.h"

enum { BALL = PET_FIRST_TOY + PET_TENNIS_BALL, FRISBEE = PET_FIRST_TOY + PET_FRISBEE };

static void throw_towards(visit *v, float yaw)
{
    int thrown = v->events[PET_EVENT_THROW];
    visit_until(v, 3, pet_held_by(v->state, PET_FIRST_OWNER) != RP_NO_THING);
    v->inputs[0].look = pet_look_of(yaw, 0.7f);
    visit_press(v, &v->inputs[0].toy);
    visit_until(v, 1, v->events[PET_EVENT_THROW] > thrown);
}

static void have_fetched(visit *v, int toy)
{
    pet_command fetch = order_of(RP_ORDER_FETCH);
    fetch.order.target = toy;
    visit_command(v, fetch);
    visit_until(v, 30, v->state->things[toy].holder == PET_FIRST_OWNER);
}

TEST(a_thrown_ball_is_fetched_unasked_and_earns_a_jump_for_joy)
{
    visit v = visit_open((visit_plan){0});
    throw_towards(&v, RP_PI / 2);
    assert_near(v.state->things[BALL].body.velocity.x, -10, 0.01);
    assert_near(v.state->things[BALL].body.velocity.y, 4, 0.2);
    visit_until(&v, 10, v.state->things[BALL].holder == PET_DOG);
    visit_until(&v, 10, v.state->dog.deed == PET_JUMPING_FOR_JOY);
    int began = v.match->tick;
    visit_until(&v, 2, v.state->dog.deed != PET_JUMPING_FOR_JOY);
    assert_int_equal(v.match->tick - began, 72);
    assert_int_equal(v.state->things[BALL].holder, PET_FIRST_OWNER);
    assert_int_equal(v.state->owners[0].stats[PET_STAT_FETCHES], 1);
    assert_int_equal(v.state->owners[0].stats[PET_STAT_ORDERS_DONE], 0);
    visit_close(&v);
}

TEST(a_sitting_dog_lets_it_bounce_and_it_lands_where_the_mark_said)
{
    visit v = visit_open((visit_plan){0});
    visit_command(&v, order_of(RP_ORDER_SIT));
    throw_towards(&v, -RP_PI / 2);
    const rp_creature *ball = &v.state->things[BALL].body;
    pet_flight flight = pet_throw_from(feet_of(&v), -RP_PI / 2);
    while (flight.position.y > 0.11f)
        flight = pet_flight_step(flight, PET_TENNIS_BALL);
    visit_until(&v, 2, v.events[PET_EVENT_BOUNCE] == 1);
    assert_between(rp_flat_distance(ball->position, flight.position), 0, 0.35);
    assert_near(ball->velocity.y / -flight.velocity.y, 0.6, 0.03);
    visit_until(&v, 15, !v.state->toys[PET_TENNIS_BALL].is_in_play);
    assert_int_equal(v.state->dog.deed, PET_SITTING);
    visit_close(&v);
}

TEST(every_toy_comes_to_rest_and_the_frisbee_glides_furthest)
{
    float carries[PET_TOY_COUNT];
    for (int kind = 0; kind < PET_TOY_COUNT; kind++) {
        visit v = visit_open((visit_plan){0});
        visit_command(&v, order_of(RP_ORDER_SIT));
        if (kind != PET_TENNIS_BALL) {
            throw_towards(&v, 0);
            have_fetched(&v, PET_FIRST_TOY + kind);
            visit_command(&v, order_of(RP_ORDER_SIT));
        }
        visit_walk_to(&v, -12, 3);
        visit_wait(&v, 6);
        throw_towards(&v, -RP_PI / 2);
        const pet_toy *toy = &v.state->toys[kind];
        visit_until(&v, 4, toy->pose.position.y < 0.3f);
        carries[kind] = rp_flat_distance(toy->pose.position, feet_of(&v));
        visit_until(&v, 12, !toy->is_in_play);
        assert_between(toy->pose.position.y, 0, 0.2);
        visit_close(&v);
    }
    for (int kind = 0; kind < PET_TOY_COUNT; kind++)
        assert_near(carries[kind], kind == PET_FRISBEE ? 15 : 11, kind == PET_FRISBEE ? 2 : 0.7);
}

TEST(a_toy_over_the_fence_is_fetched_through_the_gate_and_one_over_the_hedge_comes_back)
{
    visit v = visit_open((visit_plan){0});
    visit_walk_to(&v, 7, 4);
    throw_towards(&v, -RP_PI / 2);
    visit_until(&v, 10, v.dog->body.position.x > 11);
    assert_between(v.dog->body.position.z, -2.6, 0.6);
    visit_until(&v, 30, v.state->owners[0].stats[PET_STAT_FETCHES] == 1);

    visit_walk_to(&v, 0, 9);
    visit_command(&v, order_of(RP_ORDER_SIT));
    throw_towards(&v, RP_PI);
    visit_until(&v, 2, v.events[PET_EVENT_TOY_BACK] == 1);
    assert_near(rp_flat_distance(v.state->things[BALL].body.position,
                                 rp_on_ground(shipped_garden()->centre)),
                0, 0.01);
    visit_close(&v);
}

TEST(go_there_turns_into_stay_and_come_keeps_to_heel)
{
    visit v = visit_open((visit_plan){0});
    pet_command go = order_of(RP_ORDER_MOVE);
    go.order.point = rp_v3(5, 0, 4);
    go.order.has_point = true;
    visit_command(&v, go);
    visit_until(&v, 5, v.dog->duty.kind == RP_ORDER_STAY);
    visit_walk_to(&v, -8, 0);
    assert_between(dog_range(&v, go.order.point), 0, 1);
    visit_command(&v, order_of(RP_ORDER_FOLLOW));
    visit_wait(&v, 8);
    assert_near(dog_range(&v, feet_of(&v)), 1.6, 0.6);
    assert_int_equal(v.state->owners[0].stats[PET_STAT_ORDERS_DONE], 2);
    visit_close(&v);
}

TEST(a_pat_holds_its_owner_still_for_as_long_as_it_lasts)
{
    visit v = visit_open((visit_plan){0});
    visit_press(&v, &v.inputs[0].tend);
    visit_until(&v, 5, v.state->owners[0].gesture == PET_PATTING);
    int began = v.match->tick;
    rp_vec3 feet = feet_of(&v);
    v.inputs[0].walk.move = rp_stick_from_ground(rp_v3(1, 0, 0));
    visit_until(&v, 4, v.state->owners[0].gesture != PET_PATTING);
    assert_near(v.match->tick - began, 192, 1);
    assert_near(rp_flat_distance(feet, feet_of(&v)), 0, 0.01);
    assert_between(dog_range(&v, feet), 0.7, 1);
    assert_int_equal(pet_mood_of(&v.state->dog.care), PET_OVERJOYED);
    visit_close(&v);
}

TEST(with_no_order_it_reads_its_owner)
{
    visit v = visit_open((visit_plan){0});
    v.inputs[0].walk.stroll = true;
    visit_walk_to(&v, -10, 6);
    assert_int_equal(v.state->dog.deed, PET_FOLLOWING);
    assert_int_equal(v.dog->duty.kind, RP_ORDER_NONE);
    assert_near(dog_range(&v, feet_of(&v)), 1.8, 0.8);

    visit_wait(&v, 0.5f);
    rp_vec3 frisbee = v.state->things[FRISBEE].body.position;
    for (int tick = 0; tick < 5 * RP_TICK_RATE; tick++) {
        rp_vec3 way = rp_sub(frisbee, pet_pivot_of(feet_of(&v), pet_look_yaw(v.inputs[0].look)));
        v.inputs[0].look = pet_look_of(rp_yaw_of(way), rp_atan2(way.y, rp_length(rp_flat(way))));
        visit_tick(&v);
    }
    assert_int_equal(v.state->dog.deed, PET_HAVING_A_LOOK);
    assert_near(dog_range(&v, frisbee), 1, 0.15);

    rp_vec3 dog = v.dog->body.position, near = rp_lerp(feet_of(&v), dog, 0.7f);
    visit_walk_to(&v, near.x, near.z);
    assert_int_equal(v.state->dog.deed, PET_WAITING);

    visit_command(&v, order_of(RP_ORDER_FREE));
    visit_walk_to(&v, 5, 0);
    assert_int_not_equal(v.state->dog.deed, PET_FOLLOWING);
    visit_close(&v);
}

TEST(left_to_itself_it_finds_the_hedgehog)
{
    visit v = visit_open((visit_plan){0});
    visit_walk_to(&v, 2, 5);
    visit_until(&v, 60,
                v.state->dog.deed == PET_INVESTIGATING &&
                    dog_range(&v, v.state->things[PET_HEDGEHOG].body.position) < 1.2f);
    assert_true(v.events[PET_EVENT_BARK] > 0);
    visit_close(&v);
}

TEST(it_brings_a_toy_to_whichever_owner_asked_but_only_the_first_may_change_it)
{
    visit v = visit_open((visit_plan){.players = 2});
    pet_command fetch = order_of(RP_ORDER_FETCH),
                breed = {PET_NEXT_BREED, 1, .order = rp_order_make(RP_ORDER_NONE)};
    fetch.order.issuer = PET_FIRST_OWNER;
    assert_true(rp_match_command(v.match, 1, &fetch) && rp_match_command(v.match, 1, &breed));
    visit_until(&v, 15, v.state->owners[1].stats[PET_STAT_FETCHES] == 1);
    assert_between(dog_range(&v, v.state->owners[1].walker.position), 0, 1.3);
    assert_int_equal(v.state->owners[0].stats[PET_STAT_FETCHES], 0);
    assert_int_equal(v.state->dog.breed, PET_BEAGLE);
    visit_command(&v, breed);
    assert_int_equal(v.state->dog.breed, PET_BEAGLE + 1);
    visit_close(&v);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thrown_ball_is_fetched_unasked_and_earns_a_jump_for_joy),
        cmocka_unit_test(a_sitting_dog_lets_it_bounce_and_it_lands_where_the_mark_said),
        cmocka_unit_test(every_toy_comes_to_rest_and_the_frisbee_glides_furthest),
        cmocka_unit_test(
            a_toy_over_the_fence_is_fetched_through_the_gate_and_one_over_the_hedge_comes_back),
        cmocka_unit_test(go_there_turns_into_stay_and_come_keeps_to_heel),
        cmocka_unit_test(a_pat_holds_its_owner_still_for_as_long_as_it_lasts),
        cmocka_unit_test(with_no_order_it_reads_its_owner),
        cmocka_unit_test(left_to_itself_it_finds_the_hedgehog),
        cmocka_unit_test(it_brings_a_toy_to_whichever_owner_asked_but_only_the_first_may_change_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
