#include "figure/skeleton.h"

#include "rumpus/memory.h"
#include "rumpus/scene.h"

_Static_assert(RP_BONE_COUNT <= RP_MAX_BONES, "the renderer could not skin this skeleton");

static const float ANKLE_HEIGHT = 0.085f;
static const float HIP_JOINT_DROP = 0.03f;
static const float PALM_HALF_THICKNESS = 0.015f;
/* The skin is built between the hanging arm and the one overhead, which is also turned out. */
static const float BIND_ARM_RAISE = 65 * RP_DEGREE, BIND_ARM_TURN = 30 * RP_DEGREE;

/* In hand lengths, for a right hand. */
static const struct finger {
    rp_vec3 root;
    float bone_length;
    float splay; /* degrees towards the thumb's side */
} FINGERS[RP_FINGER_COUNT] = {
    {{-0.04f, -0.26f, -0.18f}, 0.35f, 44}, {{0, -0.97f, -0.345f}, 0.31f, 5},
    {{0, -1.00f, -0.115f}, 0.34f, 1},      {{0, -0.98f, 0.115f}, 0.32f, -3},
    {{0, -0.92f, 0.335f}, 0.26f, -9},
};

/* Each sits on its second bone's joint, and turns that share of the way from the first. */
static const struct halfway {
    rp_bone bone, first, second;
    float share;
} HALFWAYS[] = {
    {RP_BONE_SHOULDER, RP_BONE_COLLAR, RP_BONE_ARM, 0.5f},
    {RP_BONE_ELBOW, RP_BONE_ARM, RP_BONE_FOREARM, 0.5f},
    {RP_BONE_WRIST, RP_BONE_FOREARM, RP_BONE_HAND, 0.55f},
    {RP_BONE_HIP, RP_BONE_PELVIS, RP_BONE_THIGH, 0.5f},
    {RP_BONE_KNEE, RP_BONE_THIGH, RP_BONE_SHIN, 0.5f},
};

/* The offset is the right side's. */
static rp_pose *add_bone(rp_skeleton *skeleton, rp_side side, int bone, int parent, rp_vec3 offset)
{
    int index = rp_bone_of(side, bone);
    offset.x *= rp_outward(side);
    skeleton->parents[index] = rp_bone_of(side, parent);
    skeleton->rest[index] = (rp_pose){offset, RP_NO_ROTATION};
    return &skeleton->rest[index];
}

static void add_spine(rp_skeleton *skeleton)
{
    const rp_proportions *size = &skeleton->proportions;
    float back = size->shoulders_up, above_shoulders = size->crown_up - back;
    const float rises[] = {size->hips_height, 0.20f * back, 0.36f * back, 0.53f * back,
                           0.25f * above_shoulders};
    for (int bone = RP_BONE_PELVIS; bone <= RP_BONE_HEAD; bone++)
        add_bone(skeleton, RP_RIGHT, bone, rp_max_int(bone - 1, 0), rp_v3(0, rises[bone], 0));
    skeleton->skull = rp_v3(0, 0.29f * above_shoulders, -0.012f);
    for (int bone = RP_BONE_LIDS; bone <= RP_BONE_BROWS; bone++)
        add_bone(skeleton, RP_RIGHT, bone, RP_BONE_HEAD, skeleton->skull);
}

static void add_fingers(rp_skeleton *skeleton, rp_side side)
{
    const float thumb_turn = 42 * RP_DEGREE; /* so that it closes across the palm */
    float hand = skeleton->proportions.hand;
    for (int finger = 0; finger < RP_FINGER_COUNT; finger++) {
        const struct finger *shape = &FINGERS[finger];
        int root = rp_finger_bone(finger, 0);
        float turn = finger == RP_THUMB ? rp_outward(side) * thumb_turn : 0;
        add_bone(skeleton, side, root, RP_BONE_HAND, rp_scale(shape->root, hand))->rotation =
            rp_quat_mul(rp_quat_pitch(shape->splay * RP_DEGREE), rp_quat_yaw(turn));
        for (int bone = root + 1; bone < root + RP_FINGER_JOINTS; bone++)
            add_bone(skeleton, side, bone, bone - 1, rp_v3(0, -shape->bone_length * hand, 0));
    }
    skeleton->knuckles[side] = rp_v3(-rp_outward(side) * PALM_HALF_THICKNESS, -hand, 0);
}

static void add_limbs(rp_skeleton *skeleton, rp_side side)
{
    const rp_proportions *size = &skeleton->proportions;
    rp_vec3 arm = {0, -skeleton->arm_bone, 0}, leg = {0, -skeleton->leg_bone, 0};
    add_bone(skeleton, side, RP_BONE_COLLAR, RP_BONE_CHEST,
             rp_v3(0.1f * size->shoulder_half, 0.44f * size->shoulders_up, 0));
    add_bone(skeleton, side, RP_BONE_ARM, RP_BONE_COLLAR, rp_v3(0.9f * size->shoulder_half, 0, 0));
    add_bone(skeleton, side, RP_BONE_FOREARM, RP_BONE_ARM, arm);
    add_bone(skeleton, side, RP_BONE_HAND, RP_BONE_FOREARM, arm);
    add_fingers(skeleton, side);
    add_bone(skeleton, side, RP_BONE_THIGH, RP_BONE_PELVIS,
             rp_v3(size->hip_half, -HIP_JOINT_DROP, 0));
    add_bone(skeleton, side, RP_BONE_SHIN, RP_BONE_THIGH, leg);
    add_bone(skeleton, side, RP_BONE_FOOT, RP_BONE_SHIN, leg);
    add_bone(skeleton, side, RP_BONE_TOES, RP_BONE_FOOT, skeleton->ball);
    for (int i = 0; i < RP_COUNT(HALFWAYS); i++)
        add_bone(skeleton, side, HALFWAYS[i].bone, HALFWAYS[i].second, rp_v3(0, 0, 0));
}

void rp_skeleton_build(rp_skeleton *skeleton, const rp_proportions *proportions)
{
    const float spare_reach = 0.005f; /* so that no elbow locks */
    *skeleton = (rp_skeleton){
        .proportions = *proportions,
        .arm_bone = (proportions->arm + spare_reach - RP_SHOULDER_TRAVEL) / 2,
        .leg_bone = (proportions->hips_height - HIP_JOINT_DROP - ANKLE_HEIGHT) / 2,
        .ball = {0, -ANKLE_HEIGHT, -0.125f},
        .toe_tip = {0, -ANKLE_HEIGHT, -0.175f},
    };
    add_spine(skeleton);
    add_limbs(skeleton, RP_LEFT);
    add_limbs(skeleton, RP_RIGHT);
    rp_skeleton_bind(skeleton);
}

void rp_skeleton_bind(rp_skeleton *skeleton)
{
    skeleton->bind[RP_BONE_PELVIS] = skeleton->rest[RP_BONE_PELVIS];
    for (int bone = RP_BONE_WAIST; bone < RP_BONE_COUNT; bone++) {
        int raise = (bone == rp_bone_of(RP_RIGHT, RP_BONE_ARM)) - (bone == RP_BONE_ARM);
        rp_quat turn =
            rp_quat_mul(rp_quat_roll(raise * BIND_ARM_RAISE), rp_quat_yaw(-raise * BIND_ARM_TURN));
        rp_skeleton_attach(skeleton, skeleton->bind, bone, turn);
    }
}

void rp_skeleton_attach(const rp_skeleton *skeleton, rp_pose *joints, int bone, rp_quat turn)
{
    rp_pose parent = joints[skeleton->parents[bone]], rest = skeleton->rest[bone];
    joints[bone] = (rp_pose){rp_pose_apply(parent, rest.position),
                             rp_quat_mul(parent.rotation, rp_quat_mul(rest.rotation, turn))};
}

rp_vec3 rp_skeleton_landmark(const rp_skeleton *skeleton, const rp_pose *joints,
                             rp_landmark landmark)
{
    const rp_vec3 breast = {0, 0.1f, 0}, kneecap = {0, 0.03f, -0.055f};
    rp_side side = rp_landmark_side(landmark);
    switch (landmark) {
    case RP_LANDMARK_HEAD: return rp_pose_apply(joints[RP_BONE_HEAD], skeleton->skull);
    case RP_LANDMARK_CHEST: return rp_pose_apply(joints[RP_BONE_CHEST], breast);
    case RP_LANDMARK_LEFT_HAND:
    case RP_LANDMARK_RIGHT_HAND:
        return rp_pose_apply(joints[rp_bone_of(side, RP_BONE_HAND)],
                             rp_v3(0, -rp_fist_length(skeleton), 0));
    case RP_LANDMARK_LEFT_KNEE:
    case RP_LANDMARK_RIGHT_KNEE:
        return rp_pose_apply(joints[rp_bone_of(side, RP_BONE_SHIN)], kneecap);
    case RP_LANDMARK_LEFT_FOOT:
    case RP_LANDMARK_RIGHT_FOOT: return joints[rp_bone_of(side, RP_BONE_TOES)].position;
    default: return joints[RP_BONE_WAIST].position;
    }
}

/* Turns the skin about `from`, and carries that point to `to`. */
static rp_pose carry(rp_vec3 from, rp_vec3 to, rp_quat turn)
{
    return (rp_pose){rp_sub(to, rp_rotate(turn, from)), turn};
}

void rp_skeleton_skin(const rp_skeleton *skeleton, const rp_pose *joints, rp_pose *skin)
{
    const rp_pose *bind = skeleton->bind;
    for (int bone = 0; bone < RP_BONE_COUNT; bone++)
        skin[bone] =
            carry(bind[bone].position, joints[bone].position,
                  rp_quat_mul(joints[bone].rotation, rp_quat_inverse(bind[bone].rotation)));
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        for (int i = 0; i < RP_COUNT(HALFWAYS); i++) {
            const struct halfway *halfway = &HALFWAYS[i];
            int first = rp_bone_of(side, halfway->first);
            int second = rp_bone_of(side, halfway->second);
            skin[rp_bone_of(side, halfway->bone)] =
                carry(bind[second].position, joints[second].position,
                      rp_quat_mix(skin[first].rotation, skin[second].rotation, halfway->share));
        }
    }
}

void rp_skeleton_share_halfway(float weights[RP_BONE_COUNT])
{
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++)
        for (const struct halfway *of = HALFWAYS; of < HALFWAYS + RP_COUNT(HALFWAYS); of++) {
            float *first = &weights[rp_bone_of(side, of->first)];
            float *second = &weights[rp_bone_of(side, of->second)];
            if (*first <= 0 && of->first == RP_BONE_COLLAR) /* not every model has one */
                first = &weights[RP_BONE_CHEST];
            float shared = rp_min(*first, *second);
            *first -= shared;
            *second -= shared;
            weights[rp_bone_of(side, of->bone)] += 2 * shared;
        }
}
