#include "orders/yard.h"

#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 32, CELLS_A_METRE = 8, CELLS = SIDE * CELLS_A_METRE, SQUAD = 6 };
/* A point counts as reachable with this much to spare, which covers the mesh's coarseness. */
static const float SPARE = 0.25f;

TEST(a_word_in_a_name_gives_a_props_kind_and_collider)
{
    const rp_site site = {.size = {30, 30},
                          .prop_count = 4,
                          .props = {{"SM_Env_Tree_01", .at = {0, 0}},
                                    {"streetSign", .at = {8, 0}},
                                    {"PicketFence", .at = {-8, 0}},
                                    {"flowers", .at = {0, 8}}}};
    assert_int_equal(rp_prop_kind_of(&site.props[1]), RP_PROP_CRATE);
    assert_int_equal(rp_prop_kind_of(&(rp_prop){.name = "pine_tree"}), RP_PROP_PINE);
    yard *y = yard_open(&site);
    const rp_grounds *grounds = y->troop.grounds;
    assert_true(
        rp_grounds_is_open(grounds, rp_v3(1, 0, -5), rp_v3(1, 0, 12))); /* under its crown */
    assert_false(rp_grounds_is_open(grounds, rp_v3(0.3f, 0, -5), rp_v3(0.3f, 0, 5)));
    assert_false(rp_grounds_is_open(grounds, rp_v3(-8, 0, -5), rp_v3(-8, 0, 5)));
    assert_null(rp_grounds_blocker(grounds, rp_v3(-8, 0.5f, -5), rp_v3(-8, 0.5f, 5), NULL));
    assert_null(rp_grounds_blocker(grounds, rp_v3(8, 1.6f, -5), rp_v3(8, 1.6f, 5), NULL));
    float share = 0;
    assert_int_equal(rp_grounds_blocker(grounds, rp_v3(8, 1, -5), rp_v3(8, 1, 5), &share)->prop, 1);
    assert_near(share, 0.425, 1e-5);
    yard_close(y);
}

TEST(a_site_with_no_room_holds_everyone_still)
{
    const rp_site full = {.size = {4, 4}, .block_count = 1, .blocks = {{.size = {9, 1, 9}}}};
    yard *y = yard_open(&full);
    give(y, order_to(RP_ORDER_MOVE, put_unit(y, 1, 1, 1), 90, 0));
    assert_between(yard_finish(y, 5), 0, 1);
    assert_near(range_to(y, 0, rp_v3(1, 0, 1)), 0, 0);
    yard_close(y);
}

/* A fence from side to side with one gate, and clutter at any angle. */
static void generate(rp_site *site, rp_random *random)
{
    *site = (rp_site){.size = {SIDE, SIDE}};
    float gate = rp_random_range(random, -10, 10);
    float width = rp_random_range(random, 1.3f, 2.5f);
    for (int side = -1; side <= 1; side += 2)
        site->props[site->prop_count++] =
            (rp_prop){"fence", {gate + side * (width + SIDE) / 2, 0}, .size = {SIDE, 0, 0}};
    const char *const names[] = {"crate",     "barrier", "wall",  "tree",
                                 "container", "fence",   "barrel"};
    for (int left = 10 + rp_random_below(random, 30); left > 0; left--) {
        rp_prop *prop = &site->props[site->prop_count++];
        snprintf(prop->name, sizeof prop->name, "%s",
                 names[rp_random_below(random, RP_COUNT(names))]);
        prop->at.x = rp_random_range(random, -SIDE / 2.0f, SIDE / 2.0f);
        prop->at.y = rp_random_range(random, 4, SIDE / 2.0f) * (left % 2 ? 1 : -1);
        prop->turn = rp_random_range(random, 0, 180);
    }
}

static float clearance(const rp_grounds *grounds, rp_vec3 point)
{
    int count = 0;
    const rp_solid *solids = rp_grounds_solids(grounds, &count);
    float least = SIDE / 2.0f - fmaxf(fabsf(point.x), fabsf(point.z));
    for (const rp_solid *solid = solids; solid < solids + count; solid++) {
        rp_vec3 off = rp_sub(point, solid->base);
        float along = fabsf(rp_dot(off, solid->right)) - solid->size.x / 2;
        if (along < least) {
            float across = fabsf(rp_cross(off, solid->right).y) - solid->size.z / 2;
            least = rp_min(least, rp_length2d((rp_vec2){rp_max(along, 0), rp_max(across, 0)}));
        }
    }
    return least;
}

static rp_vec3 middle_of(int cell)
{
    int row = cell / CELLS;
    return rp_v3((cell % CELLS + 0.5f) / CELLS_A_METRE - SIDE / 2.0f, 0,
                 (row + 0.5f) / CELLS_A_METRE - SIDE / 2.0f);
}

/* A flood over a grid, which knows nothing of the navigation mesh. It starts beside the fence. */
static int find_reachable(const rp_grounds *grounds, int *cells)
{
    bool *is_seen = rp_alloc(CELLS, CELLS * sizeof *is_seen);
    int count = 0, start = (CELLS / 2 + 6) * CELLS + CELLS / 2;
    while (clearance(grounds, middle_of(start)) < WALKER_RADIUS + SPARE)
        start++;
    cells[count++] = start;
    for (int i = 0; i < count; i++) {
        const int around[] = {cells[i] - 1, cells[i] + 1, cells[i] - CELLS, cells[i] + CELLS};
        for (int side = 0; side < RP_COUNT(around); side++) {
            int next = around[side];
            if (!is_seen[next] && clearance(grounds, middle_of(next)) >= WALKER_RADIUS + SPARE)
                cells[count++] = next;
            is_seen[next] = true;
        }
    }
    free(is_seen);
    return count;
}

/* Each has a goal of its own, so they meet head on in the gate. */
static void march(yard *y, const int *cells, int count, rp_random *random, int seed)
{
    rp_vec3 goals[SQUAD];
    for (int i = 0; i < SQUAD; i++) {
        goals[i] = middle_of(cells[rp_random_below(random, count)]);
        give(y, order_to(RP_ORDER_MOVE, i, goals[i].x, goals[i].z));
    }
    for (int half_seconds = 0; yard_finish(y, 0.5f) > 0.5f; half_seconds++)
        for (int i = 0; i < SQUAD; i++) {
            rp_vec3 at = y->things[i].body.position;
            assert_between(clearance(y->troop.grounds, at), WALKER_RADIUS - 0.15f, SIDE);
            if (half_seconds > 120 && y->things[i].duty.kind != RP_ORDER_NONE)
                fail_msg("field %d: unit %d is stuck at %.2f, %.2f on its way to %.2f, %.2f", seed,
                         i, at.x, at.z, goals[i].x, goals[i].z);
        }
    yard_run(y, 1);
    for (int i = 0; i < SQUAD; i++)
        assert_between(range_to(y, i, goals[i]), 0, 1.5);
}

TEST(units_reach_every_reachable_point_of_100_generated_fields)
{
    rp_site *site = rp_alloc(1, sizeof *site);
    int *cells = rp_alloc(CELLS + 1, CELLS * sizeof *cells);
    for (int seed = 0; seed < 100; seed++) {
        rp_random random = rp_random_seeded(seed, 0);
        generate(site, &random);
        yard *y = yard_open(site);
        int count = find_reachable(y->troop.grounds, cells);
        for (int i = 0; i < count; i += 211) { /* one to every 3 m² */
            rp_route route =
                rp_route_plan(y->troop.grounds, middle_of(cells[0]), middle_of(cells[i]));
            if (rp_distance(route.end, middle_of(cells[i])) > 0.01f)
                fail_msg("field %d: no way to %.2f, %.2f", seed, route.goal.x, route.goal.z);
        }
        for (int i = 0; i < SQUAD; i++) {
            rp_vec3 at = middle_of(cells[rp_random_below(&random, count)]);
            put_unit(y, 1, at.x, at.z);
        }
        march(y, cells, count, &random, seed);
        march(y, cells, count, &random, seed);
        yard_close(y);
    }
    free(cells);
    free(site);
}

TEST(two_crowds_pass_each_other_and_a_sentry_in_a_gate_for_one)
{
    const rp_site gated = {.size = {30, 40},
                           .prop_count = 2,
                           .props = {{"wall", {-8.1f, 0}, .size = {15, 0, 0}},
                                     {"wall", {8.1f, 0}, .size = {15, 0, 0}}}};
    yard *y = yard_open(&gated);
    rp_order orders[] = {order_to(RP_ORDER_MOVE, RP_NO_THING, 0, -14),
                         order_to(RP_ORDER_MOVE, RP_NO_THING, 0, 14)};
    give(y, order_to(RP_ORDER_MOVE, put_unit(y, 1, 0, 0), 0, 0));
    for (int i = 0; i < 24; i++)
        rp_units_add(&orders[i % 2].units, put_unit(y, 1, i - 12, i % 2 ? -8 : 8));
    give(y, orders[0]);
    give(y, orders[1]);
    assert_between(yard_finish(y, 60), 5, 20);
    for (int i = 0; i < 24; i++)
        assert_between(y->things[1 + i].body.position.z * (i % 2 ? 1 : -1), 5, 16);
    yard_close(y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_word_in_a_name_gives_a_props_kind_and_collider),
        cmocka_unit_test(a_site_with_no_room_holds_everyone_still),
        cmocka_unit_test(units_reach_every_reachable_point_of_100_generated_fields),
        cmocka_unit_test(two_crowds_pass_each_other_and_a_sentry_in_a_gate_for_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
