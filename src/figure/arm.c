/* Shoulders, arms and hands: where the key has them, or on their targets. */
#include "figure/ik.h"
#include "figure/stance.h"

static const float SHOULDER_RISE = 0.035f; /* with the arm overhead */
static const float SHOULDER_DROP = 0.024f; /* with the arm hanging */
static const float WRIST_RANGE = 50 * RP_DEGREE, SET_WRIST_RANGE = 70 * RP_DEGREE;
static const float ELBOW_ROOM = 0.34f;              /* from a shoulder to a hand in front of it */
static const rp_vec3 FROM_BELLY = {0.18f, 0.5f, 0}; /* to a right shoulder */
static const float ELBOW_RADIUS = 0.06f;
static const float CRIMP_LIFT = 0.1f;    /* of the hand off the rock, for each unit along it */
static const float PRESSING_TURN = 1.6f; /* inwards, for each unit forwards */

typedef struct arm_goal {
    rp_pose wrist;
    rp_vec3 bend;
} arm_goal;

/* Each joint's turn from its parent, the shoulder's from the chest, and how far the shoulder has
 * moved in the chest's frame. */
typedef struct arm_pose {
    rp_quat shoulder, elbow, wrist;
    rp_vec3 shift;
} arm_pose;

/* `rise` runs from -1 for a hanging arm to 1 for one overhead. */
static rp_vec3 shrug_for(const rp_stance *stance, rp_side side, float rise)
{
    const float inwards = 0.6f;
    float lift = rp_mix(-SHOULDER_DROP, SHOULDER_RISE, rp_smoothstep(-0.7f, 0.9f, rise));
    return rp_v3(-rp_outward(side) * inwards * rp_max(lift, -lift / 3), lift + stance->key.shrug,
                 0);
}

static rp_quat turn_from(rp_quat parent, rp_quat child)
{
    return rp_quat_mul(rp_quat_inverse(parent), child);
}

static arm_pose keyed_pose(const rp_stance *stance, rp_side side)
{
    const rp_arm_key *key = rp_key_arm(&stance->key, side);
    float out = rp_outward(side) * RP_DEGREE;
    rp_quat swing =
        rp_quat_mul(rp_quat_pitch(key->swing.x * RP_DEGREE), rp_quat_roll(key->swing.y * out));
    rp_quat cock =
        rp_quat_mul(rp_quat_roll(-key->wrist.x * out), rp_quat_pitch(key->wrist.y * RP_DEGREE));
    return (arm_pose){
        .shoulder = rp_quat_mul(swing, rp_quat_yaw(-key->swing.z * out)),
        .elbow = rp_quat_pitch(rp_clamp(key->elbow, 0, RP_MOST_ELBOW) * RP_DEGREE),
        .wrist = rp_quat_mul(rp_quat_yaw(key->wrist.z * out), cock),
        .shift = shrug_for(stance, side, rp_rotate(swing, rp_v3(0, -1, 0)).y),
    };
}

/* The fist goes where the key places it, in line with the forearm. The shoulder follows a punch. */
static arm_pose placed_pose(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                            const rp_pose *joints)
{
    const float locked = 0.998f, folded = 0.36f; /* of the arm's length */
    const rp_arm_key *key = rp_key_arm(&stance->key, side);
    rp_pose resting = joints[rp_bone_of(side, RP_BONE_ARM)];
    rp_vec3 fist =
        rp_add(rp_skeleton_landmark(skeleton, joints, RP_LANDMARK_HEAD),
               rp_stance_way(stance, side, rp_v3(key->hand.x, key->hand.y, -key->hand.z)));
    float upper = skeleton->arm_bone, lower = upper + rp_fist_length(skeleton),
          length = upper + lower;
    rp_vec3 reach = rp_sub(fist, resting.position);
    rp_vec3 in_chest = rp_rotate(rp_quat_inverse(resting.rotation), rp_unit(reach));
    float stretch = rp_smoothstep(0.6f * length, length + RP_SHOULDER_TRAVEL, rp_length(reach));
    rp_vec3 shift =
        rp_lerp(shrug_for(stance, side, 0), rp_scale(in_chest, RP_SHOULDER_TRAVEL), stretch);

    rp_vec3 shoulder = rp_pose_apply(resting, shift), line = rp_unit(rp_sub(fist, shoulder));
    float span = rp_clamp(rp_distance(shoulder, fist), folded * length, locked * length);
    float along = (span * span + upper * upper - lower * lower) / (2 * span);
    float flare = key->flare * RP_DEGREE;
    rp_vec3 bend = rp_rotate(rp_quat_between(rp_stance_way(stance, side, rp_v3(0, 0, -1)), line),
                             rp_stance_way(stance, side, rp_v3(rp_sin(flare), -rp_cos(flare), 0)));
    rp_vec3 elbow = rp_add_scaled(rp_add_scaled(shoulder, line, along), bend,
                                  sqrtf(rp_max(upper * upper - along * along, 0)));
    rp_pose bones[2];
    rp_limb_bones(&(rp_limb_chain){shoulder, elbow, rp_add_scaled(shoulder, line, span), bend}, 1,
                  bones);
    return (arm_pose){.shoulder = turn_from(resting.rotation, bones[0].rotation),
                      .elbow = turn_from(bones[0].rotation, bones[1].rotation),
                      .shift = shift};
}

/* Down and out, and further out the higher the hand. It is carried round from one easy reach, so
 * it is never in line with the arm unless the hand is behind the back. */
static rp_vec3 easy_bend(const rp_stance *stance, rp_side side, rp_vec3 line)
{
    const rp_vec3 easy_line = {0.5f, 0, -0.866f}, wide = {0.866f, 0, 0.5f};
    float rise = rp_dot(line, rp_stance_way(stance, side, rp_v3(0, 1, 0)));
    float swivel = rp_mix(22, 50, rp_smoothstep(0.1f, 0.9f, fabsf(rise))) * RP_DEGREE;
    rp_vec3 bend = rp_add_scaled(rp_v3(0, -rp_cos(swivel), 0), wide, rp_sin(swivel));
    return rp_rotate(rp_quat_between(rp_stance_way(stance, side, easy_line), line),
                     rp_stance_way(stance, side, bend));
}

static rp_limb_chain clear_of_rock(const rp_stance *stance, rp_limb_chain arm)
{
    return rp_limb_swivel(arm, rp_stance_way_out(stance, arm.middle),
                          rp_stance_overlap(stance, arm.middle, ELBOW_RADIUS));
}

/* The hand starts flat on its hold, pointing up and over it, and gives way towards the forearm: the
 * more so at full stretch, and always enough to spare the wrist. */
static rp_pose hand_on_hold(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                            const rp_limb_target *target, rp_vec3 forearm, float stretch)
{
    rp_vec3 pointing = {-PRESSING_TURN * stance->pressing, 1, -1};
    bool is_set = rp_target_is_set(target);
    pointing = is_set ? target->along : rp_stance_way(stance, side, pointing);
    rp_vec3 over = rp_unit(rp_square_to(pointing, target->normal));
    rp_vec3 thumb = rp_scale(rp_cross(target->normal, over), rp_outward(side));
    rp_quat flat = rp_quat_look(thumb, rp_scale(over, -1));
    /* A forearm that comes from above turns the hand over the hold, never round behind it. */
    float inwards = 0.5f * rp_smoothstep(0, -0.8f, rp_dot(forearm, over));
    forearm = rp_unit(rp_add_scaled(forearm, target->normal, -inwards));
    rp_quat turn =
        is_set ? rp_give_way(flat, over, forearm, stretch / 2, SET_WRIST_RANGE)
               : rp_give_way(flat, over, forearm, rp_mix(0.3f, 0.92f, stretch), WRIST_RANGE);
    /* A crimp cocks the wrist, which lifts the knuckles off the rock and gives the fingers room. */
    rp_vec3 along = rp_rotate(turn, rp_v3(0, -1, 0));
    rp_vec3 cocked =
        rp_unit(rp_add_scaled(rp_square_to(along, target->normal), target->normal, CRIMP_LIFT));
    turn = rp_give_way(turn, along, cocked,
                       rp_smoothstep(0.85f, 1, target->grip) * (1 - stretch / 2), RP_PI);
    return (rp_pose){rp_sub(target->position, rp_rotate(turn, skeleton->knuckles[side])), turn};
}

float rp_arm_cramp(const rp_stance *stance, rp_side side, rp_vec3 shoulder)
{
    rp_vec3 way = rp_sub(shoulder, stance->hands[side].position), out = stance->rock.normal;
    rp_vec3 from_belly = rp_square_to(rp_stance_way(stance, side, FROM_BELLY), out);
    float down = rp_clamp(rp_dot(way, from_belly) / rp_dot(FROM_BELLY, FROM_BELLY), 0, 1);
    rp_vec3 beside = rp_add_scaled(rp_square_to(way, out), from_belly, -down);
    float near = rp_smoothstep(0.5f, 0.12f, rp_length(beside));
    return near * rp_max(ELBOW_ROOM - rp_dot(way, out), 0);
}

/* A hand that is still on its way goes round in front of the shoulder, not through it. */
static arm_goal held_goal(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                          rp_vec3 shoulder)
{
    const rp_proportions *size = &skeleton->proportions;
    rp_limb_target target = stance->hands[side];
    float detour = rp_arm_cramp(stance, side, shoulder) * rp_smoothstep(1, 0.8f, target.weight);
    target.position = rp_add_scaled(target.position, stance->rock.normal, -detour);
    rp_vec3 reach = rp_sub(target.position, shoulder), line = rp_unit(reach);
    float stretch = rp_smoothstep(size->arm - size->hand, size->arm + size->hand, rp_length(reach));
    rp_vec3 bend = easy_bend(stance, side, line);
    rp_pose wrist = hand_on_hold(stance, skeleton, side, &target, line, stretch);
    rp_limb_chain trial =
        clear_of_rock(stance, rp_limb_reach(shoulder, wrist.position, skeleton->arm_bone, bend));
    rp_vec3 forearm = rp_unit(rp_sub(trial.end, trial.middle));
    return (arm_goal){hand_on_hold(stance, skeleton, side, &target, forearm, stretch), bend};
}

rp_vec3 rp_arm_shortfall(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                         const rp_pose *joints)
{
    const rp_limb_target *target = &stance->hands[side];
    rp_vec3 shoulder = joints[rp_bone_of(side, RP_BONE_ARM)].position;
    float reach = skeleton->proportions.arm;
    if (target->weight <= 0 ||
        rp_distance(shoulder, target->position) < reach - skeleton->proportions.hand)
        return rp_v3(0, 0, 0);
    rp_vec3 wrist = held_goal(stance, skeleton, side, shoulder).wrist.position;
    return rp_scale(rp_shortfall(shoulder, wrist, reach), rp_smoothstep(0.6f, 1, target->weight));
}

static arm_pose held_pose(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                          rp_pose resting)
{
    arm_goal goal = held_goal(stance, skeleton, side, resting.position);
    rp_vec3 reach =
        rp_rotate(rp_quat_inverse(resting.rotation), rp_sub(goal.wrist.position, resting.position));
    rp_vec3 line = rp_unit(reach);
    float stretch = rp_smoothstep(0.7f, 1, rp_length(reach) / skeleton->proportions.arm);
    rp_vec3 shift =
        rp_lerp(shrug_for(stance, side, line.y), rp_scale(line, RP_SHOULDER_TRAVEL), stretch);
    rp_limb_chain arm = rp_limb_reach(rp_pose_apply(resting, shift), goal.wrist.position,
                                      skeleton->arm_bone, goal.bend);
    arm = clear_of_rock(stance, arm);
    rp_pose bones[2];
    rp_limb_bones(&arm, 1, bones);
    return (arm_pose){turn_from(resting.rotation, bones[0].rotation),
                      turn_from(bones[0].rotation, bones[1].rotation),
                      turn_from(bones[1].rotation, goal.wrist.rotation), shift};
}

/* Goes by way of `middle`, even if that is longer, so the choice of way never flips. */
static rp_quat mix_via(rp_quat middle, rp_quat from, rp_quat to, float share)
{
    rp_quat a = turn_from(middle, from), b = turn_from(middle, to);
    float of_a = copysignf(1 - share, a.w), of_b = copysignf(share, b.w);
    return rp_quat_mul(middle,
                       rp_quat_unit((rp_quat){a.x * of_a + b.x * of_b, a.y * of_a + b.y * of_b,
                                              a.z * of_a + b.z * of_b, a.w * of_a + b.w * of_b}));
}

/* The collar bone swings after the shoulder. */
static void place_arm(const rp_skeleton *skeleton, rp_side side, const arm_pose *pose,
                      rp_pose *joints)
{
    int arm = rp_bone_of(side, RP_BONE_ARM);
    rp_vec3 span = skeleton->rest[arm].position;
    joints[arm] = (rp_pose){rp_pose_apply(joints[arm], pose->shift),
                            rp_quat_mul(joints[arm].rotation, pose->shoulder)};
    rp_pose *collar = &joints[rp_bone_of(side, RP_BONE_COLLAR)];
    collar->rotation = rp_quat_mul(
        collar->rotation, rp_quat_between(rp_unit(span), rp_unit(rp_add(span, pose->shift))));
    collar->position = rp_sub(joints[arm].position, rp_rotate(collar->rotation, span));
    rp_skeleton_attach(skeleton, joints, rp_bone_of(side, RP_BONE_FOREARM), pose->elbow);
    rp_skeleton_attach(skeleton, joints, rp_bone_of(side, RP_BONE_HAND), pose->wrist);
}

void rp_arm_solve(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                  rp_pose *joints)
{
    const rp_limb_target *target = &stance->hands[side];
    int arm = rp_bone_of(side, RP_BONE_ARM);
    float held = target->weight;
    arm_pose pose = keyed_pose(stance, side);
    float placed = rp_min(rp_key_arm(&stance->key, side)->placed, 1);
    if (placed > 0) {
        arm_pose put = placed_pose(stance, skeleton, side, joints);
        pose.shoulder = mix_via(skeleton->bind[arm].rotation, pose.shoulder, put.shoulder, placed);
        pose.elbow = rp_quat_mix(pose.elbow, put.elbow, placed);
        pose.shift = rp_lerp(pose.shift, put.shift, placed);
    }
    if (held > 0) {
        arm_pose hold = held_pose(stance, skeleton, side, joints[arm]);
        pose = (arm_pose){
            mix_via(skeleton->bind[arm].rotation, pose.shoulder, hold.shoulder, held),
            rp_quat_mix(pose.elbow, hold.elbow, held),
            mix_via(RP_NO_ROTATION, pose.wrist, hold.wrist, rp_smoothstep(0.3f, 1, held)),
            rp_lerp(pose.shift, hold.shift, held),
        };
    }
    place_arm(skeleton, side, &pose, joints);
}
