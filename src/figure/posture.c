#include "figure/posture.h"

#include "figure/fingers.h"

enum { ROUNDS = 6, ROUNDS_AFRESH = 24 };

/* Per second, at which a joint returns to its wish: with a footing, and with none. */
static const float RELAX_RATE = 24, LOOSE_RELAX_RATE = 13;
static const float STIFFEST = 4; /* the tone of a very short frame */
static const float FINEST_STEP = 0.002f, COARSEST_STEP = 0.012f,
                   UNSEEN_SPEED = 0.7f; /* rad, and rad/s */
static const float SHAKEN_SECONDS = 0.3f;
static const float BAD_FAULT = 0.01f;        /* metres: worth a second try */
static const float TOLERATED_FAULT = 0.018f; /* likewise, with rock all round */
static const float FASTEST_JOINT = 13, FASTEST_CLINGING_JOINT = 6; /* m/s, about the root */
static const float SLIPPING_SECONDS = 0.12f;
static const float STAND_OFF = 0.3f; /* from the rock, where a fresh try starts */

/* Weights of pulls. */
static const float MOVING_HAND = 4, MOVING_FOOT = 6, FOOTHOLD = 12, PLANTED_FOOT = 6,
                   HAND_SET = 0.9f;

static const float MOUTH_OPENING = 0.022f, BROW_RISE = 0.013f;

/* Where a limb's end is drawn to. It goes over to its target as that gains weight, and a limp one
 * glides there from where it was. */
static rp_vec3 aim_for(const rp_limb_target *target, rp_vec3 wished, rp_vec3 was, float glide)
{
    if (target->holding)
        return target->position;
    return rp_lerp(was, rp_lerp(wished, target->position, rp_smoothstep(0.7f, 1, target->weight)),
                   glide);
}

/* The wrist and the thumb's side are drawn to their wished places too, which steadies the hand. */
static void pull_hand(rp_goal *goal, const rp_limb_target *target, rp_side side, rp_vec3 aim,
                      float steadiness, const rp_pose *wished)
{
    const rp_vec3 steadied[] = {{0, 0, 0}, {0, -0.05f, -0.06f}};
    int wrist = rp_joint_of(side, RP_JOINT_WRIST);
    rp_pose hand = wished[rp_bone_of(side, RP_BONE_HAND)];
    rp_vec3 knuckles = goal->skeleton->knuckles[side];
    float weight = target->weight * target->weight;
    rp_goal_pull(goal, (rp_pull){wrist, knuckles, aim,
                                 target->holding ? RP_FIRM_PULL : MOVING_HAND * weight});
    hand.position = rp_sub(aim, rp_rotate(hand.rotation, knuckles));
    for (int i = 0; i < 2; i++)
        rp_goal_pull(goal, (rp_pull){wrist, steadied[i], rp_pose_apply(hand, steadied[i]),
                                     HAND_SET * weight * steadiness});
}

/* The nearest ground to a planted foot, whether it slopes or the foot is over its edge. */
static rp_vec3 onto_ground(const rp_rock *rock, rp_vec3 ball, float lifted)
{
    const float near = 0.2f, far = 0.35f;
    rp_vec3 sole = {ball.x, ball.y - lifted, ball.z};
    float gap = rp_rock_gap(rock, sole);
    return rp_add_scaled(ball, rp_rock_way_out(rock, sole),
                         -gap * rp_smoothstep(far, near, fabsf(gap)));
}

static void pull_foot(rp_goal *goal, const rp_stance *stance, rp_side side, rp_vec3 aim,
                      const rp_pose *wished)
{
    const rp_skeleton *skeleton = goal->skeleton;
    const rp_limb_target *target = &stance->feet[side];
    int ankle = rp_joint_of(side, RP_JOINT_ANKLE);
    float weight = target->holding ? FOOTHOLD : MOVING_FOOT * target->weight * target->weight;
    rp_goal_pull(goal, (rp_pull){ankle, skeleton->toe_tip, aim, weight});

    float planted = rp_leg_planted(stance, side) * (stance->pins_feet ? 1 : stance->steadiness);
    if (planted <= 0)
        return;
    rp_vec3 ball = wished[rp_bone_of(side, RP_BONE_TOES)].position;
    rp_vec3 ground = onto_ground(goal->rock, ball, ball.y - stance->root.position.y);
    ball = stance->pins_feet ? rp_lerp(ball, ground, stance->steadiness) : ground;
    rp_goal_pull(goal, (rp_pull){ankle, skeleton->ball, ball, PLANTED_FOOT * planted * planted});
}

static void pull_limbs(rp_goal *goal, const rp_posture *posture, const rp_stance *stance,
                       float seconds, const rp_pose *wished)
{
    const rp_skeleton *skeleton = goal->skeleton;
    float limp_for = posture->taken ? posture->ragdoll.limpness * RP_GRAB_SECONDS : 0;
    float glide = limp_for > 0 ? seconds / (limp_for + seconds) : 1;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        const rp_limb_target *hand = &stance->hands[side], *foot = &stance->feet[side];
        rp_vec3 knuckles = rp_knuckles(skeleton, wished, side),
                toes = rp_toe_tip(skeleton, wished, side);
        pull_hand(goal, hand, side, aim_for(hand, knuckles, posture->knuckles[side], glide),
                  1 - posture->shaken, wished);
        pull_foot(goal, stance, side, aim_for(foot, toes, posture->toes[side], glide), wished);
    }
}

/* What the solver changed dies away in its own time. On the rock the wish is eased too, since
 * targets alone can swing an elbow round in an instant; a clip is followed exactly. The solver
 * starts from its last answer, which is what keeps a resting body from trembling. */
static void carry_on(rp_posture *posture, const rp_stance *stance, float seconds, rp_goal *goal)
{
    bool limp = posture->ragdoll.limpness > 0;
    float rate = rp_mix(LOOSE_RELAX_RATE, RELAX_RATE, rp_max(stance->grounded, stance->clinging));
    float relaxed = rp_ease(rate, seconds), exact = limp ? 0 : 1 - stance->clinging;
    for (int joint = 0; joint < RP_JOINT_COUNT; joint++) {
        rp_vec3 wish = goal->wish.of[joint], *angles = &posture->angles.of[joint];
        *angles = rp_add_scaled(*angles, rp_sub(wish, posture->wish.of[joint]), exact);
        posture->wish.of[joint] = wish;
        if (!limp)
            goal->wish.of[joint] = rp_lerp(*angles, wish, relaxed);
    }
    goal->settled = rp_clamp(UNSEEN_SPEED * seconds, FINEST_STEP, COARSEST_STEP);
    goal->tone = rp_min(1 / sqrtf(rp_max(relaxed, 1e-6f)), STIFFEST);
}

/* Starts in the open, so that nothing begins on the wrong side of a ledge. */
static float solve_afresh(const rp_goal *goal, rp_angles *angles)
{
    rp_vec3 out = rp_rotate(rp_quat_inverse(goal->root.rotation), goal->rock->normal);
    rp_angles apart = *angles = goal->wish;
    float fault = rp_solve(goal, ROUNDS_AFRESH, angles);
    if (fault < BAD_FAULT)
        return fault;
    apart.of[RP_JOINT_PLACE] = rp_add_scaled(apart.of[RP_JOINT_PLACE], out, STAND_OFF);
    float apart_fault = rp_solve(goal, ROUNDS_AFRESH, &apart);
    if (apart_fault < fault)
        *angles = apart;
    return rp_min(fault, apart_fault);
}

/* A limb can get caught behind something, where no small move frees it. */
static void solve_onwards(rp_posture *posture, rp_goal *goal, float tolerated)
{
    float fault = rp_solve(goal, ROUNDS, &posture->angles);
    if (fault > tolerated)
        fault = rp_solve(goal, ROUNDS_AFRESH, &posture->angles);
    if (fault <= tolerated)
        return;
    rp_angles fresh;
    goal->wish = posture->wish;
    goal->tone = 1;
    if (solve_afresh(goal, &fresh) < fault - BAD_FAULT / 2)
        posture->angles = fresh;
}

static float furthest_apart(const rp_goal *goal, const rp_angles *first, const rp_angles *second)
{
    rp_rig rigs[2];
    rp_rig_pose(&rigs[0], goal->skeleton, goal->root, first);
    rp_rig_pose(&rigs[1], goal->skeleton, goal->root, second);
    float furthest = 0;
    for (int joint = 0; joint < RP_JOINT_COUNT; joint++)
        furthest = rp_max(
            furthest, rp_distance(rigs[0].frames[joint].position, rigs[1].frames[joint].position));
    return furthest;
}

/* Among rock on all sides, limbs are often a little caught. One that must go another way round is
 * walked there over several frames, pressing past flesh, and leaps only to get out of rock. */
static void solve_smoothly(rp_posture *posture, rp_goal *goal, float clinging, float seconds)
{
    rp_angles before = posture->angles;
    rp_goal lenient = *goal;
    lenient.is_yielding = true;
    lenient.pull_count = 0;
    for (const rp_pull *pull = goal->pulls; pull < goal->pulls + goal->pull_count; pull++)
        if (pull->weight >= FOOTHOLD)
            rp_goal_pull(&lenient, *pull);
    posture->slipping = rp_max(posture->slipping - seconds, 0);
    goal->is_yielding = posture->slipping > 0;
    solve_onwards(posture, goal, TOLERATED_FAULT);
    float leap = furthest_apart(goal, &before, &posture->angles);
    float most = rp_mix(FASTEST_JOINT, FASTEST_CLINGING_JOINT, clinging) * seconds;
    if (leap <= most)
        return;
    for (int joint = 0; joint < RP_JOINT_COUNT; joint++)
        lenient.wish.of[joint] = rp_lerp(before.of[joint], posture->angles.of[joint], most / leap);
    rp_angles between = lenient.wish;
    if (rp_solve(&lenient, ROUNDS, &between) < TOLERATED_FAULT) {
        posture->angles = between;
        posture->slipping = SLIPPING_SECONDS;
    }
}

/* A paused body is left alone, since each solving would move it on a little. */
static bool is_as_before(const rp_posture *posture, const rp_goal *goal)
{
    const float same = 1e-4f;
    float change = rp_distance(posture->place, goal->root.position);
    for (int joint = 0; joint < RP_JOINT_COUNT; joint++)
        change = rp_max(change, rp_distance(posture->wish.of[joint], goal->wish.of[joint]));
    return change < same;
}

static void slide_down(const rp_skeleton *skeleton, rp_pose *bones, int bone, float distance)
{
    rp_skeleton_attach(skeleton, bones, bone, RP_NO_ROTATION);
    bones[bone].position = rp_pose_apply(bones[bone], rp_v3(0, -distance, 0));
}

static void finish(const rp_stance *stance, const rp_skeleton *skeleton, rp_pose *bones)
{
    slide_down(skeleton, bones, RP_BONE_LIDS, RP_EYE_HEIGHT * stance->blink);
    slide_down(skeleton, bones, RP_BONE_LIP, MOUTH_OPENING * rp_clamp(stance->key.mouth, 0, 1));
    slide_down(skeleton, bones, RP_BONE_BROWS, -BROW_RISE * stance->worry);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        const rp_limb_target *hand = &stance->hands[side];
        float grip = rp_mix(rp_key_arm(&stance->key, side)->grip, hand->grip, hand->weight);
        float clasp = hand->weight * rp_smoothstep(0.1f, 0.3f, hand->grip);
        rp_fingers_close(skeleton, &stance->rock, side, rp_clamp(grip, 0, 1), clasp, bones);
    }
}

void rp_posture_sketch(rp_posture *posture, const rp_stance *stance, const rp_skeleton *skeleton,
                       rp_pose *bones)
{
    posture->taken = false;
    rp_stance_sketch(stance, skeleton, bones);
    finish(stance, skeleton, bones);
}

void rp_posture_take(rp_posture *posture, const rp_stance *stance, const rp_skeleton *skeleton,
                     const rp_hull *hull, rp_vec3 carrier, float seconds, rp_pose *bones)
{
    rp_stance_sketch(stance, skeleton, bones);
    rp_goal goal = {skeleton,
                    hull,
                    &stance->rock,
                    stance->root,
                    rp_rig_measure(skeleton, stance->root, bones),
                    .tone = 1,
                    .settled = FINEST_STEP,
                    .striding = stance->grounded > 0};
    posture->shaken = posture->ragdoll.limpness > 0
                          ? 1
                          : rp_approach(posture->shaken, 0, seconds / SHAKEN_SECONDS);
    pull_limbs(&goal, posture, stance, seconds, bones);
    if (posture->taken && (seconds > 0 || !is_as_before(posture, &goal))) {
        carry_on(posture, stance, seconds, &goal);
        if (posture->ragdoll.limpness > 0)
            rp_ragdoll_pull(&posture->ragdoll, &posture->angles, carrier, seconds, &goal);
        if (stance->rock.is_all_round)
            solve_smoothly(posture, &goal, stance->clinging, seconds);
        else
            solve_onwards(posture, &goal, BAD_FAULT);
    } else if (!posture->taken) {
        posture->taken = true;
        posture->wish = goal.wish;
        solve_afresh(&goal, &posture->angles);
        seconds = 0;
    }

    posture->place = stance->root.position;
    rp_angles shown;
    for (int joint = 0; joint < RP_JOINT_COUNT; joint++)
        shown.of[joint] = rp_joint_in_range(joint, posture->angles.of[joint]);
    rp_rig rig;
    rp_rig_pose(&rig, skeleton, stance->root, &shown);
    rp_ragdoll_note(&posture->ragdoll, &rig, &stance->rock, carrier, seconds);
    rp_rig_place_bones(&rig, skeleton, bones);
    finish(stance, skeleton, bones);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        posture->knuckles[side] = rp_knuckles(skeleton, bones, side);
        posture->toes[side] = rp_toe_tip(skeleton, bones, side);
    }
}
