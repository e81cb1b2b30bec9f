/* What the generator promises of every mountain. */
#include "kits/climb/targets.h"
#include "races.h"
#include "support/test.h"

enum { SAMPLES = 120 };

typedef void wall_check(const climb_mountain *mountain, const rp_wall *wall);

static void check_samples(wall_check *check)
{
    for (int i = 0; i < SAMPLES; i++) {
        climb_mountain mountain =
            i % 2 ? any_mountain(i) : corner_mountain(i / 2 * 197 % CORNER_MOUNTAINS, i);
        rp_arena arena = {0};
        check(&mountain, climb_mountain_wall(&mountain, &arena));
        rp_arena_free(&arena);
    }
}

static float lean_at(const rp_wall *wall, float y)
{
    return asinf(rp_wall_up(wall, y).z) / RP_DEGREE;
}

static void check_shape(const climb_mountain *mountain, const rp_wall *wall)
{
    for (int row = 0; row < wall->rows; row++)
        assert_between(lean_at(wall, wall->height * row / (wall->rows - 1)), -mountain->slab - 0.01,
                       mountain->overhang + 0.01);
    assert_between(lean_at(wall, 0), -0.6 * mountain->slab - 0.01, 0);
    assert_between(lean_at(wall, wall->height), -mountain->slab - 0.01, 0);
    for (int x = -8; x <= 8; x++) {
        assert_near(rp_wall_depth(wall, x, 0), 0, 0.001);
        assert_near(rp_wall_depth(wall, x, wall->height), rp_wall_depth(wall, 0, wall->height),
                    0.001);
    }

    assert_int_equal(wall->ledge_count, mountain->ledges);
    for (int i = 0; i < wall->ledge_count; i++) {
        const rp_ledge *ledge = &wall->ledges[i];
        assert_near(ledge->top, wall->height * (i + 1) / (wall->ledge_count + 1), 1.2 + 0.21);
        assert_between(ledge->right - ledge->left, 2.799, 4.801);
        assert_true(ledge->left >= -6.401f && ledge->right <= 6.401f);
        float rock = rp_wall_depth(wall, (ledge->left + ledge->right) / 2, ledge->top);
        assert_true(ledge->front >= rock + 0.899f && ledge->back <= rock - 0.349f);
    }
}

TEST(the_rock_keeps_to_its_keys)
{
    check_samples(check_shape);
}

TEST(a_mountain_that_may_overhang_has_a_crux)
{
    for (uint32_t seed = 1; seed <= 20; seed++) {
        rp_arena arena = {0};
        const rp_wall *wall = rp_wall_build(
            &(rp_wall_desc){.seed = seed, .height = 18 + seed, .overhang = 30, .step = 1}, &arena);
        float steepest = 0;
        for (int y = (int)(wall->height * 0.4f); y < wall->height; y++)
            steepest = rp_max(steepest, lean_at(wall, y));
        assert_between(steepest, 18, 30.01);
        rp_arena_free(&arena);
    }
}

static void check_holds(const climb_mountain *mountain, const rp_wall *wall)
{
    int loose = 0;
    for (int i = 0; i < wall->hold_count; i++) {
        const rp_hold *hold = &wall->holds[i];
        assert_true(i == 0 || hold[-1].grip.y <= hold->grip.y);
        loose += hold->loose >= 0;
        if (hold->on_line || hold->kind >= RP_HOLD_EDGE || mountain->loose == 0)
            assert_int_equal(hold->loose, -1);
        if (hold->kind == RP_HOLD_EDGE)
            continue;
        assert_between(hold->base.x, -6.401, 6.401);
        assert_near(hold->base.z, rp_wall_depth(wall, hold->base.x, hold->base.y), 0.001);
        for (int l = 0; l < wall->ledge_count; l++) {
            const rp_ledge *ledge = &wall->ledges[l];
            assert_false(hold->base.x > ledge->left && hold->base.x < ledge->right &&
                         hold->base.y < ledge->top &&
                         hold->base.y > ledge->top - RP_LEDGE_THICKNESS);
        }
    }
    assert_int_equal(loose, wall->loose_count);
}

TEST(holds_lie_on_open_rock_and_only_scattered_ones_are_loose)
{
    check_samples(check_holds);
}

static rp_climber matched_on(const rp_wall *wall, int hold)
{
    rp_climber climber;
    rp_schema_reset(&rp_climber_schema, &climber);
    climber.phase = RP_CLIMB_HOLDING;
    const rp_hold *held = &wall->holds[hold];
    assert_true(rp_can_match(wall, held, held->grip.x, &climber.stance));
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
        climber.hands[side] = (rp_limb){
            .phase = RP_LIMB_ON, .hold = hold, .grip = rp_grip_on(held, side, held->grip.x)};
    return climber;
}

static bool has_two_footholds(rp_climber climber, const rp_wall *wall)
{
    climber.feet[RP_LEFT].hold = rp_climber_foot_target(&climber, wall, RP_LEFT, NULL);
    return climber.feet[RP_LEFT].hold != RP_NO_HOLD &&
           rp_climber_foot_target(&climber, wall, RP_RIGHT, NULL) != RP_NO_HOLD;
}

static bool is_offered_the_line(const rp_climber *climber, const rp_wall *wall, rp_side side)
{
    int hold = rp_climber_hand_target(climber, wall, side, &(rp_climber_input){0});
    return hold > climber->hands[side].hold &&
           (wall->holds[hold].on_line || wall->holds[hold].kind == RP_HOLD_EDGE);
}

static void check_line(const climb_mountain *mountain, const rp_wall *wall)
{
    const rp_hold *first = &wall->holds[wall->line[0]];
    const rp_hold *last = &wall->holds[wall->line[wall->line_count - 1]];
    assert_true(first->kind == RP_HOLD_JUG && first->base.y == 1.2f);
    assert_true(last->kind == RP_HOLD_EDGE && last->ledge == wall->ledge_count);

    float last_rest = 0;
    int lips = 0;
    for (int i = 0; i + 1 < wall->line_count; i++) {
        const rp_hold *hold = &wall->holds[wall->line[i]], *next = &wall->holds[wall->line[i + 1]];
        rp_climber climber = matched_on(wall, wall->line[i]);
        if (hold->kind == RP_HOLD_EDGE) {
            assert_true(rp_climber_can_mantle(&climber, wall));
            assert_int_equal(next->kind, RP_HOLD_JUG);
            assert_near(next->base.y - hold->base.y, 1.75, 0.001);
            lips++;
        } else {
            assert_between(rp_wall_reach_distance(hold->grip, next->grip), 0.3,
                           next->kind == RP_HOLD_EDGE ? 1.55 : mountain->step);
            assert_true(is_offered_the_line(&climber, wall, RP_LEFT) ||
                        is_offered_the_line(&climber, wall, RP_RIGHT));
        }
        if (hold->kind == RP_HOLD_EDGE || has_two_footholds(climber, wall))
            last_rest = hold->base.y;
        assert_between(next->base.y - last_rest, 0, 3);
    }
    if (wall->height / (wall->ledge_count + 1) >= 4)
        assert_int_equal(lips, wall->ledge_count);
}

TEST(the_line_can_be_climbed_with_no_aim_and_has_a_rest_every_three_metres)
{
    check_samples(check_line);
}

static float share_of(const rp_wall_desc *desc, rp_hold_kind kind, int *handholds)
{
    rp_arena arena = {0};
    const rp_wall *wall = rp_wall_build(desc, &arena);
    float count = 0;
    *handholds = 0;
    for (int i = 0; i < wall->hold_count; i++) {
        count += wall->holds[i].kind == kind;
        *handholds += wall->holds[i].kind < RP_HOLD_EDGE;
    }
    rp_arena_free(&arena);
    return count / *handholds;
}

TEST(the_keys_weight_the_kinds)
{
    static const struct {
        float jugs, crimps;
        rp_hold_kind kind;
        float share;
    } CASES[] = {{0, 0, RP_HOLD_JUG, 0.35f},
                 {0, 0, RP_HOLD_SLOPER, 0.25f},
                 {1, 0, RP_HOLD_JUG, 1.35f / 2},
                 {0, 1, RP_HOLD_CRIMP, 1.4f / 2},
                 {0, -0.5f, RP_HOLD_CRIMP, 0.02f / 0.62f}};
    for (int i = 0; i < RP_COUNT(CASES); i++) {
        rp_wall_desc upright = {.height = 36, .holds = 1.1f, .step = 1.2f};
        upright.jugs = CASES[i].jugs;
        upright.crimps = CASES[i].crimps;
        int handholds;
        assert_near(share_of(&upright, CASES[i].kind, &handholds), CASES[i].share, 0.06);
        assert_true(handholds > 300);
    }
}

/* Records and replays belong to the rock. A generator that makes other rock needs a new key. */
TEST(the_shipped_mountains_never_change)
{
    static const uint64_t HASHES[SHIPPED_MOUNTAINS] = {0xbddc1523f6fa44c8u, 0x363eb41f2c5def8u,
                                                       0x34155e648e6e37bau, 0x89c157d0c09b5771u,
                                                       0x9496cf94f582f9d6u, 0xee93b1fde48b4766u};
    for (int i = 0; i < SHIPPED_MOUNTAINS; i++) {
        climb_mountain mountain = shipped_mountain(SHIPPED_IDS[i]);
        rp_arena arena = {0};
        assert_int_equal(rp_wall_hash(climb_mountain_wall(&mountain, &arena)), HASHES[i]);
        rp_arena_free(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rock_keeps_to_its_keys),
        cmocka_unit_test(a_mountain_that_may_overhang_has_a_crux),
        cmocka_unit_test(holds_lie_on_open_rock_and_only_scattered_ones_are_loose),
        cmocka_unit_test(the_line_can_be_climbed_with_no_aim_and_has_a_rest_every_three_metres),
        cmocka_unit_test(the_keys_weight_the_kinds),
        cmocka_unit_test(the_shipped_mountains_never_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
