#include "figure/stance.h"

#include "figure/rock.h"

enum { PASSES_WITH_ROOM = 3, PASSES_WITH_LEGS = 7, SETTLING_PASSES = 10 };

static const float SETTLED = 1e-4f;
static const float HEAD_RADIUS = 0.14f, ARM_RADIUS = 0.03f;
static const float HEAD_RANGE = 72 * RP_DEGREE; /* from the chest's facing, in any direction */
static const float HEAD_LEAN = 16 * RP_DEGREE;
static const float NECK_SHARE = 0.45f; /* of the head's turn */
static const float KNEE_ROOM = 0.08f;  /* that the hips give a fully folded leg */

float rp_stance_overlap(const rp_stance *stance, rp_vec3 centre, float radius)
{
    const rp_rock *rock = &stance->rock;
    if (!rock->gap || stance->clinging <= 0)
        return 0;
    float gap = rock->gap(rock->shape, rp_sub(centre, rock->origin));
    return stance->clinging * rp_max(radius - gap, 0);
}

rp_vec3 rp_stance_way_out(const rp_stance *stance, rp_vec3 centre)
{
    return stance->rock.is_all_round ? rp_rock_way_out(&stance->rock, centre) : stance->rock.normal;
}

static rp_quat trunk_turn(rp_vec3 degrees, float share)
{
    rp_vec3 angles = rp_scale(degrees, share * RP_DEGREE);
    return rp_quat_mul(rp_quat_mul(rp_quat_pitch(-angles.x), rp_quat_roll(-angles.z)),
                       rp_quat_yaw(angles.y));
}

/* Radians to the left, away from an arm that goes up past the head. */
static float head_lean(const rp_stance *stance, rp_pose chest)
{
    float lean = 0;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        const rp_limb_target *hand = &stance->hands[side];
        rp_vec3 way =
            rp_rotate(rp_quat_inverse(chest.rotation), rp_sub(hand->position, chest.position));
        lean += rp_outward(side) * hand->weight * rp_smoothstep(0.4f, 0.75f, way.y) *
                rp_smoothstep(0.45f, 0.1f, rp_outward(side) * way.x);
    }
    return HEAD_LEAN * lean;
}

static rp_quat head_turn(const rp_stance *stance, rp_pose chest)
{
    rp_quat gaze = rp_quat_mul(rp_quat_yaw(stance->gaze.y), rp_quat_pitch(stance->gaze.x));
    gaze = rp_quat_mul(rp_quat_inverse(chest.rotation), rp_quat_mul(stance->root.rotation, gaze));
    if (stance->acting > 0)
        gaze = rp_quat_mul(gaze, trunk_turn(stance->key.head, stance->acting));
    rp_quat turn = rp_quat_mix(trunk_turn(stance->key.head, 1), gaze, stance->attention);
    turn = rp_quat_mul(rp_quat_roll(head_lean(stance, chest)), turn);
    float angle = 2 * rp_acos(fabsf(turn.w));
    return angle > HEAD_RANGE ? rp_quat_mix(RP_NO_ROTATION, turn, HEAD_RANGE / angle) : turn;
}

static void place_trunk(const rp_stance *stance, const rp_skeleton *skeleton, rp_pose *joints)
{
    const rp_key *key = &stance->key;
    rp_vec3 hips = {key->hips.x, skeleton->proportions.hips_height + key->hips.y, -key->hips.z};
    joints[RP_BONE_PELVIS] = (rp_pose){
        rp_pose_apply(stance->root, hips),
        rp_quat_mul(stance->root.rotation, trunk_turn(key->pelvis, 1)),
    };
    rp_quat half_bend = trunk_turn(key->chest, 0.5f);
    rp_skeleton_attach(skeleton, joints, RP_BONE_WAIST, half_bend);
    rp_skeleton_attach(skeleton, joints, RP_BONE_CHEST, half_bend);

    rp_quat head = head_turn(stance, joints[RP_BONE_CHEST]);
    rp_quat neck = rp_quat_mix(RP_NO_ROTATION, head, NECK_SHARE);
    rp_skeleton_attach(skeleton, joints, RP_BONE_NECK, neck);
    rp_skeleton_attach(skeleton, joints, RP_BONE_HEAD, rp_quat_mul(rp_quat_inverse(neck), head));

    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_skeleton_attach(skeleton, joints, rp_bone_of(side, RP_BONE_COLLAR), RP_NO_ROTATION);
        rp_skeleton_attach(skeleton, joints, rp_bone_of(side, RP_BONE_ARM), RP_NO_ROTATION);
        rp_skeleton_attach(skeleton, joints, rp_bone_of(side, RP_BONE_THIGH), RP_NO_ROTATION);
    }
}

static void move_trunk(rp_pose *joints, rp_vec3 shift)
{
    for (int bone = 0; bone < RP_BONE_COUNT; bone++)
        joints[bone].position = rp_add(joints[bone].position, shift);
}

/* How much further the trunk should stand off the rock, for its own sake and for the hands'. */
static float room_wanted(const rp_stance *stance, const rp_skeleton *skeleton,
                         const rp_pose *joints)
{
    float half = skeleton->proportions.chest_half;
    rp_vec3 skull = rp_pose_apply(joints[RP_BONE_HEAD], skeleton->skull);
    float room = rp_max(rp_stance_overlap(stance, skull, HEAD_RADIUS),
                        rp_stance_overlap(stance, joints[RP_BONE_PELVIS].position, half));
    room = rp_max(room, rp_stance_overlap(stance, joints[RP_BONE_CHEST].position, half));
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        float cramp = rp_arm_cramp(stance, side, joints[rp_bone_of(side, RP_BONE_ARM)].position);
        room = rp_max(room, stance->hands[side].weight * stance->clinging * cramp);
    }
    return room;
}

/* The way the trunk must dodge for a straight arm to pass it on the way down to a low hold. */
static rp_vec3 arm_dodge(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                         const rp_pose *joints)
{
    const rp_proportions *size = &skeleton->proportions;
    const rp_limb_target *hand = &stance->hands[side];
    rp_pose chest = joints[RP_BONE_CHEST];
    rp_vec3 shoulder = joints[rp_bone_of(side, RP_BONE_ARM)].position;
    rp_vec3 elbow = rp_rotate(rp_quat_inverse(chest.rotation),
                              rp_sub(rp_lerp(shoulder, hand->position, 0.55f), chest.position));
    rp_vec3 oval = {elbow.x / (size->shoulder_half + ARM_RADIUS), 0,
                    elbow.z / (size->chest_half + ARM_RADIUS)};
    float depth = size->chest_half * rp_max(1 - rp_length(oval), 0);
    float straight =
        rp_smoothstep(0.8f * size->arm, size->arm, rp_distance(shoulder, hand->position));
    float low = rp_smoothstep(size->shoulders_up / 2, 0, elbow.y);
    return rp_scale(rp_rotate(chest.rotation, rp_unit(oval)),
                    -depth * straight * low * hand->weight * stance->clinging);
}

/* The hips sit back from a high foot. */
static float knee_room(const rp_stance *stance, const rp_skeleton *skeleton, const rp_pose *joints)
{
    float folded = 0;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        const rp_limb_target *foot = &stance->feet[side];
        float span = rp_distance(joints[rp_bone_of(side, RP_BONE_THIGH)].position, foot->position);
        folded += foot->weight * rp_smoothstep(2 * skeleton->leg_bone, skeleton->leg_bone, span);
    }
    return KNEE_ROOM * folded * stance->clinging;
}

/* Each demand moves the trunk in turn, and the hands have the last word. With rock all round,
 * standing off it may be no help, so that is left to the solver. */
static void settle_trunk(const rp_stance *stance, const rp_skeleton *skeleton, rp_pose *joints)
{
    bool stands_off = !stance->rock.is_all_round;
    if (stands_off)
        move_trunk(joints, rp_scale(stance->rock.normal, knee_room(stance, skeleton, joints)));
    for (int pass = 0; pass < SETTLING_PASSES; pass++) {
        rp_vec3 before = joints[RP_BONE_PELVIS].position;
        if (stands_off && pass < PASSES_WITH_ROOM)
            move_trunk(joints,
                       rp_scale(stance->rock.normal, room_wanted(stance, skeleton, joints)));
        for (rp_side side = RP_LEFT; side <= RP_RIGHT && pass < PASSES_WITH_LEGS; side++) {
            move_trunk(joints, arm_dodge(stance, skeleton, side, joints));
            move_trunk(joints, rp_leg_shortfall(stance, skeleton, side, joints));
        }
        for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
            move_trunk(joints, rp_arm_shortfall(stance, skeleton, side, joints));
        if (rp_distance(before, joints[RP_BONE_PELVIS].position) < SETTLED)
            break;
    }
}

void rp_stance_sketch(const rp_stance *stance, const rp_skeleton *skeleton, rp_pose *joints)
{
    for (int bone = 0; bone < RP_BONE_COUNT; bone++)
        joints[bone] = stance->root;
    place_trunk(stance, skeleton, joints);
    settle_trunk(stance, skeleton, joints);
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        rp_arm_solve(stance, skeleton, side, joints);
        rp_leg_solve(stance, skeleton, side, joints);
    }
}
