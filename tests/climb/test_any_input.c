/* Whatever a player does, the body stays whole, and a CPU can take over and finish. */
#include "base/compare.h"
#include "kits/climb/body.h"
#include "match/pilot.h"
#include "races.h"
#include "support/test.h"

#include <stdlib.h>

enum { RACES = 36, SPELL = 2 * RP_TICK_RATE };
static const float UNRULY_SECONDS = 70;

/* Changes a little each tick, as hands on a controller do, and leans towards up. */
static void fidget(climb_input *input, rp_random *random, const rp_wall *wall, float height)
{
    rp_climber_input *rock = &input->rock;
    if (rp_random_chance(random, 0.08f)) {
        float x = rp_random_range(random, -1, 1);
        float y = rp_random_range(random, -0.6f, 1);
        rock->aim = rp_stick_from((rp_vec2){x, y});
        input->walk.move = rp_stick_from((rp_vec2){x, -y});
        input->walk.sprint = rp_random_chance(random, 0.3f);
        int near = rp_wall_first_hold_from(wall, height + 1) + rp_random_below(random, 60);
        rock->picked = rp_random_chance(random, 0.1f) ? near : 0;
    }
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rock->reach[side] = rp_random_chance(random, 0.06f);
        rock->step[side] = rp_random_chance(random, 0.04f);
    }
    rock->jump = rock->jump != rp_random_chance(random, rock->jump ? 0.04f : 0.008f);
    rock->let_go = rp_random_chance(random, 0.001f);
    input->walk.jump = rock->jump;
    input->walk.drop = rock->let_go;
}

static void check_limbs(const rp_climber *now, const rp_climber *before)
{
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        const rp_limb *hand = &now->hands[side], *foot = &now->feet[side];
        assert_between(rp_distance(hand->position, rp_shoulder(rp_chest(now), side)), 0,
                       RP_ARM_REACH + 0.002);
        if (foot->phase == RP_LIMB_ON)
            assert_between(rp_distance(foot->position, rp_hip_joint(now->hips, side)), 0,
                           RP_BODY.leg + 0.001);
        if (before->phase != RP_CLIMB_OFF) {
            assert_between(rp_distance(hand->position, before->hands[side].position), 0, 0.4);
            assert_between(rp_distance(foot->position, before->feet[side].position), 0, 0.4);
        }
    }
}

/* Head, chest and hips, as balls; a graze of 4 cm is allowed. */
static void check_clearance(const rp_climber *climber, const rp_wall *wall)
{
    static const struct {
        float along, radius;
    } PARTS[] = {{0.7f, 0.12f}, {0.5f, 0.14f}, {0, 0.14f}};
    for (int i = 0; i < RP_COUNT(PARTS); i++) {
        rp_vec3 at = rp_add_scaled(climber->hips, climber->spine, PARTS[i].along);
        float gap = at.y < wall->height ? at.z - rp_wall_depth(wall, at.x, at.y) : 1;
        for (int l = 0; l < wall->ledge_count; l++) {
            const rp_ledge *ledge = &wall->ledges[l];
            rp_vec3 nearest = {rp_clamp(at.x, ledge->left, ledge->right),
                               rp_clamp(at.y, ledge->top - RP_LEDGE_THICKNESS, ledge->top),
                               rp_min(at.z, ledge->front)};
            gap = rp_min(gap, rp_distance(at, nearest));
        }
        assert_between(gap, PARTS[i].radius - 0.04, 100);
    }
}

static void check_queries_need_only_shown_fields(const climb_racer *racer, const rp_wall *wall,
                                                 const rp_climber_input *input)
{
    const rp_climber *whole = &racer->climber;
    rp_climber shown;
    rp_schema_blend(&rp_climber_schema, whole, whole, 1, &shown);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        assert_int_equal(rp_climber_hand_target(&shown, wall, side, input),
                         rp_climber_hand_target(whole, wall, side, input));
        assert_int_equal(rp_climber_foot_target(&shown, wall, side, NULL),
                         rp_climber_foot_target(whole, wall, side, NULL));
    }
    assert_int_equal(rp_climber_lunge_target(&shown, wall, input),
                     rp_climber_lunge_target(whole, wall, input));
    assert_int_equal(rp_climber_can_grab(&shown, wall, racer->walker.position),
                     rp_climber_can_grab(whole, wall, racer->walker.position));
    assert_int_equal(rp_climber_can_mantle(&shown, wall), rp_climber_can_mantle(whole, wall));
    assert_near(rp_climber_stamina_rate(&shown, wall), rp_climber_stamina_rate(whole, wall), 0);
    assert_memory_equal(shown.broken, whole->broken, sizeof shown.broken);
}

static void check_tick(const climb_racer *now, const climb_racer *before, const rp_wall *wall)
{
    rp_vec3 at = now->walker.position;
    assert_between(at.x, -CLIMB_LANE_HALF_WIDTH, CLIMB_LANE_HALF_WIDTH);
    assert_between(at.y, -0.5, wall->height + 2);
    if (now->climber.phase != RP_CLIMB_OFF || before->climber.phase != RP_CLIMB_OFF)
        assert_between(rp_distance(at, before->walker.position), 0, 0.25);
    if (now->climber.phase != RP_CLIMB_OFF) {
        check_limbs(&now->climber, &before->climber);
        if (before->climber.phase != RP_CLIMB_OFF)
            check_clearance(&now->climber, wall);
    }
}

/* Loading checks every range, and the game's own `valid`. */
static void check_snapshot(rp_match *match)
{
    uint8_t *snapshot = rp_alloc(rp_match_snapshot_capacity(match), 1);
    rp_error error;
    bool loads = rp_match_load(match, snapshot, rp_match_save(match, snapshot), &error);
    free(snapshot);
    if (!loads)
        fail_msg("%s", error.message);
}

static void race_unruly_then_finish(const climb_mountain *mountain, uint32_t seed)
{
    rp_match *match = start_race(mountain, seed, RP_SEAT_PLAYER, &(rp_difficulty){seed % 4}, 1);
    const climb_world *world = match->world;
    const climb_state *state = rp_match_state(match);
    const climb_racer *racer = &state->racers[0];
    rp_random random = rp_random_seeded(seed, 0);
    rp_arena arena = {0};
    rp_pilot pilot = rp_pilot_make(match, 0, &arena);
    climb_input input = {0};
    bool is_unruly = false;
    while (!racer->finished) {
        if (match->tick % SPELL == 0)
            is_unruly = match->clock < UNRULY_SECONDS && rp_random_chance(&random, 0.5f);
        if (is_unruly)
            fidget(&input, &random, world->wall, racer->walker.position.y);
        else
            rp_pilot_think(&pilot, match, &input);
        climb_racer before = *racer;
        rp_match_step(match, &input);
        check_tick(racer, &before, world->wall);
        if (is_unruly && match->tick % 5 == 0) {
            check_queries_need_only_shown_fields(racer, world->wall, &input.rock);
            check_snapshot(match);
        }
        assert_true(match->clock < 2 * TIME_ALLOWED);
    }
    rp_arena_free(&arena);
    rp_match_destroy(match);
}

TEST(bodies_stay_whole_and_a_cpu_finishes_from_anywhere)
{
    for (int seed = 0; seed < RACES; seed++) {
        climb_mountain mountain = seed % 3 == 0 ? shipped_mountain(SHIPPED_IDS[seed / 3 % 6])
                                  : seed % 3 == 1
                                      ? any_mountain(seed)
                                      : corner_mountain(seed * 197 % CORNER_MOUNTAINS, seed);
        race_unruly_then_finish(&mountain, seed);
    }
}

TEST(random_inputs_pass_the_sync_test)
{
    enum { SEATS = 3 };
    climb_mountain mountain = shipped_mountain("crumble_peak");
    rp_match *match = start_race(&mountain, 1, RP_SEAT_PLAYER, (rp_difficulty[SEATS]){0}, SEATS);
    const climb_world *world = match->world;
    rp_sync_test *sync = rp_sync_test_create(match);
    rp_random random = rp_random_seeded(1, 0);
    climb_input inputs[SEATS] = {0};
    while (match->clock < 30) {
        for (int seat = 0; seat < SEATS; seat++)
            fidget(&inputs[seat], &random, world->wall, 0);
        rp_error error;
        if (!rp_sync_test_step(sync, inputs, &error))
            fail_msg("%s", error.message);
    }
    rp_sync_test_destroy(sync);
    rp_match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bodies_stay_whole_and_a_cpu_finishes_from_anywhere),
        cmocka_unit_test(random_inputs_pass_the_sync_test),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
