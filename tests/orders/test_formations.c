#include "orders/yard.h"

static void assert_slots(rp_formation formation, int count, const rp_vec2 *expected)
{
    const rp_ranks ranks = {formation, count, {10, 0, 20}, .spacing = 2};
    for (int i = 0; i < count; i++) {
        assert_near(rp_ranks_slot(&ranks, i).x, 10 + expected[i].x, 1e-4);
        assert_near(rp_ranks_slot(&ranks, i).z, 20 + expected[i].y, 1e-4);
    }
}

TEST(each_formation_has_its_shape)
{
    assert_slots(RP_FORMATION_WEDGE, 4,
                 (rp_vec2[]){{0, 0}, {1.4f, 1.6f}, {-1.4f, 1.6f}, {2.8f, 3.2f}});
    assert_slots(RP_FORMATION_LINE, 3, (rp_vec2[]){{0, 0}, {2, 0}, {-2, 0}});
    assert_slots(RP_FORMATION_LINE, 4, (rp_vec2[]){{1, 0}, {-1, 0}, {3, 0}, {-3, 0}});
    assert_slots(RP_FORMATION_COLUMN, 4, (rp_vec2[]){{0, 0}, {0, 2}, {0, 4}, {0, 6}});
    assert_slots(RP_FORMATION_COLUMN, 5, (rp_vec2[]){{1, 0}, {-1, 0}, {1, 2}, {-1, 2}, {1, 4}});
    assert_slots(RP_FORMATION_CIRCLE, 1, (rp_vec2[]){{0, 0}});
    assert_slots(RP_FORMATION_CIRCLE, 4, (rp_vec2[]){{0, -2}, {2, 0}, {0, 2}, {-2, 0}});
    rp_ranks wide = {RP_FORMATION_CIRCLE, 20, .facing = -RP_PI / 2, .spacing = 2};
    assert_near(rp_ranks_slot(&wide, 0).x, 40 / (2 * RP_PI), 1e-4);
}

enum { MOST = 7 };

/* Tries every way of giving out the slots, as the digits of a number. */
static double least_by_brute_force(const rp_vec3 *positions, const rp_vec3 *slots, int count)
{
    int ways = 1;
    for (int i = 2; i <= count; i++)
        ways *= i;
    double least = INFINITY;
    for (int way = 0; way < ways; way++) {
        int free_slots[MOST] = {0, 1, 2, 3, 4, 5, 6};
        double total = 0;
        for (int left = count, digits = way; left > 0; digits /= left--) {
            total += rp_distance(positions[left - 1], slots[free_slots[digits % left]]);
            free_slots[digits % left] = free_slots[left - 1];
        }
        least = fmin(least, total);
    }
    return least;
}

TEST(matching_equals_brute_force_up_to_seven_units)
{
    rp_random random = rp_random_seeded(7, 0);
    for (int trial = 0; trial < 700; trial++) {
        rp_ranks ranks = {trial % RP_FORMATION_COUNT, 1 + trial % MOST, .spacing = 1.6f};
        ranks.facing = rp_random_range(&random, -RP_PI, RP_PI);
        rp_vec3 positions[MOST] = {0}, slots[MOST] = {0};
        int slot_of[MOST], taken = 0;
        for (int i = 0; i < ranks.count; i++) { /* on a coarse grid, so that there are ties */
            positions[i].x = rp_random_below(&random, 9) - 4;
            positions[i].z = rp_random_below(&random, 9) - 4;
            slots[i] = rp_ranks_slot(&ranks, i);
        }
        rp_assign_slots(positions, slots, ranks.count, slot_of);
        double total = 0;
        for (int i = 0; i < ranks.count; i++) {
            total += rp_distance(positions[i], slots[slot_of[i]]);
            taken |= 1 << slot_of[i];
        }
        assert_int_equal(taken, (1 << ranks.count) - 1);
        assert_near(total, least_by_brute_force(positions, slots, ranks.count), 1e-9);
    }
}

TEST(a_squad_forms_up_facing_the_way_that_it_went)
{
    yard *y = yard_open(NULL);
    rp_order order = order_to(RP_ORDER_MOVE, RP_NO_THING, 20, 0);
    for (int i = 0; i < 3; i++)
        rp_units_add(&order.units, put_unit(y, 1, 0, 2 * i - 2));
    give(y, order);
    const rp_vec3 slots[] = {{18.72f, 0, -1.12f}, {20, 0, 0}, {18.72f, 0, 1.12f}};
    assert_between(yard_finish(y, 20), 4, 6); /* at a run */
    yard_run(y, 3);
    for (int i = 0; i < 3; i++) {
        assert_between(range_to(y, i, slots[i]), 0, 0.6);
        assert_near(y->things[i].body.yaw, -RP_PI / 2, 0.01);
    }
    yard_close(y);
}

TEST(regrouping_rings_the_issuer)
{
    yard *y = yard_open(NULL);
    rp_order order = rp_order_make(RP_ORDER_REGROUP);
    for (int i = 0; i < 5; i++)
        rp_units_add(&order.units, put_unit(y, 1, 3 * i, 9));
    order.issuer = put_thing(y, RP_THING_PERSON, 1, 0, 0);
    give(y, order);
    for (int i = 0; i < 5; i++)
        assert_near(rp_length(y->things[i].duty.point), 1.6, 1e-3);
    assert_between(yard_finish(y, 20), 1, 10);
    yard_close(y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_formation_has_its_shape),
        cmocka_unit_test(matching_equals_brute_force_up_to_seven_units),
        cmocka_unit_test(a_squad_forms_up_facing_the_way_that_it_went),
        cmocka_unit_test(regrouping_rings_the_issuer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
