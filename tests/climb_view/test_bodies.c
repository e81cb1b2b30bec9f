/* Poses CPU climbers as the view does, and measures the skeleton that would be drawn. */
#include "climb/races.h"
#include "figure/animator.h"
#include "games/climb/view/bodies.h"
#include "support/test.h"

static const rp_vec3 ORIGIN = {30, 0, 0};
static const float CENTIMETRES = 100;

typedef struct tally {
    double sum;
    float worst;
    int count;
} tally;

typedef struct audit {
    tally knuckles, toes; /* cm from their holds */
    tally sunk;           /* cm of a head or a joint in the rock */
    tally hips;           /* cm from where the rules have them */
    tally chests;         /* cm of a forearm in the trunk */
    tally wrists;         /* degrees of bend */
    tally turns;          /* degrees that a hand turns in a tick */
    int cheers;
} audit;

static void count(tally *total, float value)
{
    total->sum += value;
    total->worst = value <= total->worst ? total->worst : value; /* keeps a NaN */
    total->count++;
}

static float angle_between(rp_quat a, rp_quat b)
{
    return 2 * rp_acos(fabsf(rp_quat_mul(rp_quat_inverse(a), b).w)) / RP_DEGREE;
}

static void count_sinking(audit *found, const rp_wall *wall, rp_vec3 centre, float radius)
{
    centre = rp_sub(centre, ORIGIN);
    float depth = rp_wall_depth(wall, centre.x, centre.y) + radius - centre.z;
    count(&found->sunk, centre.y < wall->height ? CENTIMETRES * rp_max(depth, 0) : 0);
}

/* The trunk counts as an oval tube, widened by the forearm's thickness. */
static float depth_in_trunk(const rp_animator *body, rp_vec3 elbow, rp_vec3 wrist)
{
    const float half_width = 0.19f, half_depth = 0.15f, top = 0.28f, bottom = -0.35f;
    rp_pose chest = body->joints[RP_BONE_CHEST];
    float deepest = 0;
    for (int i = 0; i <= 4; i++) {
        rp_vec3 at = rp_rotate(rp_quat_inverse(chest.rotation),
                               rp_sub(rp_lerp(elbow, wrist, i / 4.0f), chest.position));
        float out = rp_length2d((rp_vec2){at.x / half_width, at.z / half_depth});
        if (at.y > bottom && at.y < top)
            deepest = rp_max(deepest, (1 - out) * half_depth);
    }
    return deepest;
}

static void measure(audit *found, const rp_animator *body, const rp_climber *climber,
                    const rp_wall *wall)
{
    const float head_radius = 0.125f, knee_radius = 0.065f, elbow_radius = 0.04f,
                ankle_radius = 0.04f;
    const rp_skeleton *skeleton = &body->skeleton;
    count_sinking(found, wall, rp_pose_apply(body->joints[RP_BONE_HEAD], skeleton->skull),
                  head_radius);
    count(&found->hips, CENTIMETRES * rp_distance(body->joints[RP_BONE_PELVIS].position,
                                                  rp_add(climber->hips, ORIGIN)));
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_vec3 knuckles = rp_sub(rp_knuckles(skeleton, body->joints, side), ORIGIN);
        rp_vec3 toes = rp_sub(rp_toe_tip(skeleton, body->joints, side), ORIGIN);
        if (climber->hands[side].phase == RP_LIMB_ON)
            count(&found->knuckles, CENTIMETRES * rp_distance(knuckles, climber->hands[side].grip));
        if (climber->feet[side].phase == RP_LIMB_ON)
            count(&found->toes, CENTIMETRES * rp_distance(toes, climber->feet[side].grip));

        rp_pose forearm = body->joints[rp_bone_of(side, RP_BONE_FOREARM)];
        rp_pose hand = body->joints[rp_bone_of(side, RP_BONE_HAND)];
        const rp_vec3 along = {0, 1, 0};
        float straight =
            rp_dot(rp_rotate(forearm.rotation, along), rp_rotate(hand.rotation, along));
        count(&found->wrists, rp_acos(straight) / RP_DEGREE);
        count(&found->chests, CENTIMETRES * depth_in_trunk(body, forearm.position, hand.position));
        count_sinking(found, wall, forearm.position, elbow_radius);
        count_sinking(found, wall, body->joints[rp_bone_of(side, RP_BONE_FOOT)].position,
                      ankle_radius);
        count_sinking(found, wall, body->joints[rp_bone_of(side, RP_BONE_SHIN)].position,
                      knee_radius);
    }
}

static rp_match *start_solo(const char *id, rp_difficulty difficulty)
{
    climb_mountain mountain = shipped_mountain(id);
    rp_match *match = start_race(&mountain, 1, RP_SEAT_CPU, &difficulty, 1);
    assert_non_null(match);
    return match;
}

static void audit_climb(audit *found, const char *id, rp_difficulty difficulty)
{
    rp_match *match = start_solo(id, difficulty);
    const climb_world *world = match->world;
    const climb_state *state = rp_match_state(match);
    rp_animator body;
    rp_animator_init(&body, &rp_standard_proportions, 0);
    rp_motion motion = {0};
    for (int tick = 0; match->clock < TIME_ALLOWED && !motion.gesture; tick++) {
        rp_match_step(match, NULL);
        const rp_climber *climber = &state->racers[0].climber;
        rp_quat hand = body.joints[RP_BONE_HAND].rotation;
        motion = climb_racer_motion(&state->racers[0], world->wall, ORIGIN);
        rp_animator_advance(&body, &motion, RP_TICK);
        if (tick > 0)
            count(&found->turns, angle_between(hand, body.joints[RP_BONE_HAND].rotation));
        if (climber->phase == RP_CLIMB_HOLDING || climber->phase == RP_CLIMB_FLYING)
            measure(found, &body, climber, world->wall);
    }
    found->cheers +=
        state->racers[0].finished && motion.gesture && strcmp(motion.gesture, "cheer") == 0;
    rp_animator_free(&body);
    rp_match_destroy(match);
}

static double report(const char *what, const tally *total)
{
    assert_true(total->count > 1000);
    print_message("%s: mean %.2f, worst %.2f\n", what, total->sum / total->count, total->worst);
    return total->sum / total->count;
}

TEST(bodies_keep_to_their_holds_up_every_mountain)
{
    audit found = {0};
    for (int i = 0; i < SHIPPED_MOUNTAINS; i++) {
        audit_climb(&found, SHIPPED_IDS[i], RP_NORMAL);
        audit_climb(&found, SHIPPED_IDS[i], RP_EXPERT);
    }
    assert_between(report("knuckles off their holds, cm", &found.knuckles), 0, 1);
    assert_between(report("toes off their holds, cm", &found.toes), 0, 1);
    report("head, elbows, knees and ankles in the rock, cm", &found.sunk);
    report("forearms in the trunk, cm", &found.chests);
    assert_between(report("hips off the rules' place, cm", &found.hips), 0, 15);
    report("wrist bend, degrees", &found.wrists);
    report("a hand's turn in a tick, degrees", &found.turns);
    assert_between(found.knuckles.worst, 0, 3);
    assert_between(found.toes.worst, 0, 3);
    assert_between(found.sunk.worst, 0, 2);
    assert_between(found.chests.worst, 0, 2);

    assert_between(found.wrists.worst, 0, 85);
    assert_between(found.turns.worst, 0, 70);
    assert_int_equal(found.cheers, 2 * SHIPPED_MOUNTAINS);
}

TEST(a_racer_shows_a_lunge_a_fall_and_its_tiredness)
{
    rp_match *match = start_solo(SHIPPED_IDS[0], RP_HARD);
    const rp_wall *wall = ((const climb_world *)match->world)->wall;
    const climb_state *state = rp_match_state(match);
    while (state->racers[0].climber.hands[RP_LEFT].phase != RP_LIMB_ON &&
           match->clock < TIME_ALLOWED)
        rp_match_step(match, NULL);
    climb_racer racer = state->racers[0];
    rp_motion holding = climb_racer_motion(&racer, wall, ORIGIN);
    assert_int_equal(holding.activity, RP_ACTIVITY_CLIMBING);
    assert_between(holding.hands[RP_LEFT].grip, 0.4, 1);
    assert_near(holding.tiredness, 0, 0);

    racer.climber.charge = 1;
    racer.climber.stamina = 0;
    assert_near(climb_racer_motion(&racer, wall, ORIGIN).coil, 1, 0);
    assert_near(climb_racer_motion(&racer, wall, ORIGIN).tiredness, 1, 0);

    racer.climber.phase = RP_CLIMB_FLYING;
    racer.climber.hands[RP_LEFT] = (rp_limb){.phase = RP_LIMB_FREE, .hold = RP_NO_HOLD};
    rp_motion flying = climb_racer_motion(&racer, wall, ORIGIN);
    assert_near(flying.hands[RP_LEFT].weight, 1, 0);
    assert_between(flying.hands[RP_LEFT].grip, 0, 0.1);

    racer.climber.phase = RP_CLIMB_PEELING;
    assert_int_equal(climb_racer_motion(&racer, wall, ORIGIN).activity, RP_ACTIVITY_AIRBORNE);
    rp_match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bodies_keep_to_their_holds_up_every_mountain),
        cmocka_unit_test(a_racer_shows_a_lunge_a_fall_and_its_tiredness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
