#include "orders/yard.h"

/* A fence along z = 0, with a gate at its east end, and a walled pen in the north-west. */
static const rp_site FENCED = {.size = {40, 40},
                               .prop_count = 3,
                               .props = {{"fence", {-3, 0}, .size = {34, 0, 0}},
                                         {"wall", {-15, -10}, .size = {10, 0, 0}},
                                         {"wall", {-10, -15}, 90, .size = {10, 0, 0}}}};

static rp_order fetch_for(int issuer, int item)
{
    rp_order order = order_about(RP_ORDER_FETCH, 0, item);
    order.issuer = issuer;
    return order;
}

TEST(a_fetch_goes_round_by_the_gate_and_ends_at_the_issuer)
{
    yard *y = yard_open(&FENCED);
    put_unit(y, 1, 0, 0.6f);
    int owner = put_thing(y, RP_THING_PERSON, 1, 2, 4);
    int ball = put_thing(y, RP_THING_ITEM, 0, 0, -0.2f); /* within reach, but for the fence */
    give(y, fetch_for(owner, ball));
    assert_between(yard_finish(y, 30), 12, 17);
    assert_news(y, "ordered 0 fetch, took 0 fetch, dropped 0 drop, done 0 fetch");
    assert_between(range_to(y, ball, y->things[owner].body.position), 0, 1.2);
    assert_int_equal(y->things[ball].holder, RP_NO_THING);
    yard_close(y);
}

TEST(a_fetch_fails_if_the_thing_cannot_be_picked_up)
{
    for (int trouble = 0; trouble < 4; trouble++) {
        yard *y = yard_open(&FENCED);
        put_unit(y, 1, -5, -5);
        int owner = put_thing(y, RP_THING_PERSON, 1, 0, -5);
        int ball = put_thing(y, RP_THING_ITEM, 0, trouble == 0 ? -15 : -5, -15);
        y->things[ball].body.position.y = trouble == 1 ? 3 : 0;
        y->things[ball].holder = trouble == 2 ? owner : RP_NO_THING;
        give(y, fetch_for(owner, trouble == 3 ? owner : ball));
        assert_between(yard_finish(y, 30), 0, 10);
        assert_news(y, "ordered 0 fetch, failed 0 fetch");
        yard_close(y);
    }
}

TEST(a_unit_keeps_what_it_carries_until_it_is_told_to_drop_it)
{
    yard *y = yard_open(NULL);
    put_unit(y, 1, 0, 0);
    int ball = put_thing(y, RP_THING_ITEM, 0, 3, 0);
    give(y, fetch_for(put_thing(y, RP_THING_PERSON, 1, -20, 0), ball));
    yard_run(y, 2);
    give(y, order_for(RP_ORDER_SIT, 0));
    yard_run(y, 2);
    assert_int_equal(rp_thing_held_by(y->things, y->troop.count, 0), ball);
    assert_between(range_to(y, ball, y->things[0].body.position), 0.3, 0.4);
    assert_true(y->things[0].stage == RP_DUTY_THERE && rp_length(y->things[0].body.velocity) == 0);
    give(y, order_for(RP_ORDER_DROP, 0));
    assert_int_equal(y->things[ball].holder, RP_NO_THING);
    yard_close(y);
}

TEST(a_pat_is_given_at_the_issuer_and_lasts_its_time)
{
    yard *y = yard_open(NULL);
    put_unit(y, 1, 0, 0);
    rp_order order = order_for(RP_ORDER_PET, 0);
    order.issuer = put_thing(y, RP_THING_PERSON, 1, 9, 0);
    give(y, order);
    for (int tick = 0; tick < 600 && y->things[0].stage != RP_DUTY_THERE; tick++)
        yard_run(y, RP_TICK);
    assert_near(yard_finish(y, 10), 3.2, 0.02);
    assert_news(y, "ordered 0 pet, patted 0 pet, done 0 pet");
    assert_between(range_to(y, 0, rp_v3(9, 0, 0)), 0.7, 1.2);
    yard_close(y);
}

TEST(a_follower_steps_out_of_its_leaders_way_and_keeps_beside_it)
{
    yard *y = yard_open(NULL);
    put_unit(y, 1, 0.1f, 17);
    int leader = put_thing(y, RP_THING_PERSON, 1, 0, 20);
    const rp_creature *ahead = &y->things[leader].body;
    y->things[leader].body.velocity.z = -2.5f;
    give(y, order_about(RP_ORDER_FOLLOW, 0, leader));
    for (int tick = 0; tick < 600; tick++) {
        yard_run(y, RP_TICK);
        assert_between(range_to(y, 0, ahead->position), 0.9, 3.2);
    }
    assert_between(y->things[0].body.position.x, 1.2, 2.6);
    yard_close(y);
}

TEST(focus_fire_passes_a_foe_that_an_attack_answers)
{
    for (rp_order_kind kind = RP_ORDER_ATTACK; kind <= RP_ORDER_FOCUS; kind++) {
        yard *y = yard_open(NULL);
        put_unit(y, 1, 0, 20);
        int near = put_thing(y, RP_THING_PERSON, 2, 3, 5);
        int far = put_thing(y, RP_THING_PERSON, 2, 0, -15);
        give(y, order_about(kind, 0, far));
        yard_run(y, 12);
        assert_int_equal(y->attacks[near] > 0, kind == RP_ORDER_ATTACK);
        assert_int_equal(y->attacks[far] > 0, kind == RP_ORDER_FOCUS);
        yard_close(y);
    }
}

TEST(an_attacker_goes_round_what_hides_its_target_and_a_holder_does_not)
{
    const rp_site walled = {
        .size = {40, 40}, .prop_count = 1, .props = {{"wall", .size = {10, 0, 0}}}};
    yard *y = yard_open(&walled);
    put_unit(y, 1, 0, 3);
    int foe = put_thing(y, RP_THING_PERSON, 2, 0, -3);
    give(y, order_for(RP_ORDER_STAY, 0));
    yard_run(y, 5);
    assert_true(y->attacks[foe] == 0 && range_to(y, 0, rp_v3(0, 0, 3)) < 0.1f);
    give(y, order_about(RP_ORDER_ATTACK, 0, foe));
    yard_run(y, 5);
    assert_between(y->attacks[foe], 2, 3);
    assert_between(fabsf(y->things[0].body.position.x), 4, 7);
    yard_close(y);
}

TEST(a_soldier_among_a_hundred_friends_still_sees_one_foe)
{
    yard *y = yard_open(NULL);
    put_unit(y, 1, 0, 0);
    for (int i = 0; i < 100; i++) {
        int row = i / 10;
        put_thing(y, RP_THING_PERSON, 1, i % 10 - 4.5f, 1.5f + row * 0.8f);
    }
    int foe = put_thing(y, RP_THING_PERSON, 2, 0, -10);
    give(y, order_for(RP_ORDER_STAY, 0));
    yard_run(y, 3);
    assert_true(y->attacks[foe] > 0);
    yard_close(y);
}

TEST(a_site_joins_what_can_be_walked_between)
{
    const rp_vec2 north = {0, -5}, south = {0, 5}, penned = {-15, -15}, on_fence = {0, 0},
                  outside = {30, 5};
    assert_true(rp_site_joins(&FENCED, 0.3f, (rp_vec2[]){north, south}, 2));
    assert_false(rp_site_joins(&FENCED, 3, (rp_vec2[]){north, south}, 2)); /* wider than the gate */
    assert_false(rp_site_joins(&FENCED, 0.3f, (rp_vec2[]){north, south, penned}, 3));
    assert_false(rp_site_joins(&FENCED, 0.3f, (rp_vec2[]){north, on_fence}, 2));
    assert_false(rp_site_joins(&FENCED, 0.3f, (rp_vec2[]){south, outside}, 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_site_joins_what_can_be_walked_between),
        cmocka_unit_test(a_fetch_goes_round_by_the_gate_and_ends_at_the_issuer),
        cmocka_unit_test(a_fetch_fails_if_the_thing_cannot_be_picked_up),
        cmocka_unit_test(a_unit_keeps_what_it_carries_until_it_is_told_to_drop_it),
        cmocka_unit_test(a_pat_is_given_at_the_issuer_and_lasts_its_time),
        cmocka_unit_test(a_follower_steps_out_of_its_leaders_way_and_keeps_beside_it),
        cmocka_unit_test(focus_fire_passes_a_foe_that_an_attack_answers),
        cmocka_unit_test(an_attacker_goes_round_what_hides_its_target_and_a_holder_does_not),
        cmocka_unit_test(a_soldier_among_a_hundred_friends_still_sees_one_foe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
