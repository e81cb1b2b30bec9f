/* Whether joints are within the ranges of a supple person. Angles are worked out afresh from the
 * bones, in degrees, as if each limb were the right one. */
#include "figure/audit.h"

#include "rumpus/memory.h"

static const float SLACK = 0.5f;     /* degrees, for rounding */
static const float STRETCH = 0.002f; /* metres by which a bone may be off its length */

typedef struct range {
    float low, high;
} range;

/* A bone's turn from another: where its length points, and how far it is twisted about that. */
typedef struct bend {
    float forwards, outwards, twist;
} bend;

static const struct limit {
    int bone, from;
    range forwards, outwards, twist; /* forwards is where a hanging limb would go */
} LIMITS[] = {
    {RP_BONE_CHEST, RP_BONE_PELVIS, {-80, 38}, {-42, 42}, {-55, 55}},
    {RP_BONE_HEAD, RP_BONE_CHEST, {-65, 75}, {-55, 55}, {-90, 90}},
    {RP_BONE_FOREARM, RP_BONE_ARM, {0, 150}, {0, 0}, {0, 0}},
    {RP_BONE_THIGH, RP_BONE_PELVIS, {-40, 140}, {-40, 72}, {-60, 45}},
    {RP_BONE_SHIN, RP_BONE_THIGH, {-155, 0}, {0, 0}, {0, 0}},
    {RP_BONE_FOOT, RP_BONE_SHIN, {-60, 42}, {-30, 30}, {-35, 35}},
    {RP_BONE_TOES, RP_BONE_FOOT, {-30, 80}, {0, 0}, {0, 0}},
};

static bool within(float degrees, range allowed)
{
    return degrees >= allowed.low - SLACK && degrees <= allowed.high + SLACK;
}

static rp_quat turn_between(const rp_pose *bones, rp_side side, int from, int bone)
{
    rp_quat turn = rp_quat_mul(rp_quat_inverse(bones[rp_bone_of(side, from)].rotation),
                               bones[rp_bone_of(side, bone)].rotation);
    return (rp_quat){turn.x, turn.y * rp_outward(side), turn.z * rp_outward(side), turn.w};
}

static float twist_of(rp_quat turn)
{
    return rp_wrap_angle(2 * rp_atan2(turn.y, turn.w)) / RP_DEGREE;
}

static float degrees_of_sine(float sine)
{
    return 90 - rp_acos(sine) / RP_DEGREE;
}

static bend bend_of(rp_quat turn)
{
    rp_vec3 along = rp_rotate(turn, rp_v3(0, -1, 0));
    return (bend){rp_atan2(-along.z, -along.y) / RP_DEGREE, degrees_of_sine(along.x),
                  twist_of(turn)};
}

/* An arm goes further behind the back when it is low, and it turns through about a half circle,
 * measured from the arm held out to the side with the forearm pointing forwards. */
static bool shoulder_is_in_range(rp_quat turn)
{
    rp_vec3 along = rp_rotate(turn, rp_v3(0, -1, 0));
    rp_vec3 level = rp_unit(rp_v3(1, 0, -1));
    rp_vec3 forearm = rp_rotate(rp_quat_between(along, level), rp_rotate(turn, rp_v3(0, 0, -1)));
    float raised = rp_atan2(forearm.y, rp_dot(forearm, rp_unit(rp_v3(-1, 0, -1)))) / RP_DEGREE;
    return degrees_of_sine(along.z) <= rp_mix(62, 38, rp_smoothstep(-0.5f, 0.3f, along.y)) &&
           degrees_of_sine(-along.x) <= 65 && within(raised, (range){-75, 130});
}

/* The forearm's twist, and then the hand's bend to the thumb and to the back. */
static bool wrist_is_in_range(rp_quat turn)
{
    float twist = twist_of(turn);
    rp_vec3 along = rp_rotate(rp_quat_mul(rp_quat_yaw(-twist * RP_DEGREE), turn), rp_v3(0, -1, 0));
    return within(twist, (range){-90, 90}) && within(degrees_of_sine(-along.z), (range){-35, 25}) &&
           within(rp_atan2(along.x, -along.y) / RP_DEGREE, (range){-80, 80});
}

static int count_bent_fingers(const rp_skeleton *skeleton, const rp_pose *bones, rp_side side)
{
    static const range CURLS[RP_FINGER_JOINTS] = {{-30, 90}, {0, 110}, {0, 80}};
    int count = 0;
    for (int i = 0; i < RP_FINGER_COUNT * RP_FINGER_JOINTS; i++) {
        int bone = rp_bone_of(side, RP_BONE_FINGERS + i);
        rp_quat straight =
            rp_quat_mul(bones[skeleton->parents[bone]].rotation, skeleton->rest[bone].rotation);
        rp_vec3 along = rp_rotate(rp_quat_mul(rp_quat_inverse(straight), bones[bone].rotation),
                                  rp_v3(0, -1, 0));
        float curl = rp_atan2(-rp_outward(side) * along.x, -along.y) / RP_DEGREE;
        count += !within(curl, CURLS[i % RP_FINGER_JOINTS]);
    }
    return count;
}

/* A shoulder slides over the chest, and everything else hangs where the skeleton has it. */
static int count_dislocations(const rp_skeleton *skeleton, const rp_pose *bones, rp_side side)
{
    int count = 0;
    for (int left = side == RP_LEFT ? RP_BONE_WAIST : RP_BONE_COLLAR; left <= RP_BONE_TOES;
         left++) {
        int bone = rp_bone_of(side, left);
        if (left > RP_BONE_HEAD && left < RP_BONE_COLLAR)
            continue;
        rp_vec3 hung = rp_pose_apply(bones[skeleton->parents[bone]], skeleton->rest[bone].position);
        float play = left == RP_BONE_COLLAR ? RP_SHOULDER_TRAVEL : 0;
        count += !(rp_distance(hung, bones[bone].position) <= play + STRETCH);
    }
    return count;
}

int rp_audit_joints(const rp_skeleton *skeleton, const rp_pose *bones)
{
    int count = 0;
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        for (const struct limit *limit = LIMITS; limit < LIMITS + RP_COUNT(LIMITS); limit++) {
            if (limit->bone < RP_BONE_COLLAR && side == RP_LEFT)
                continue;
            bend found = bend_of(turn_between(bones, side, limit->from, limit->bone));
            count += !within(found.forwards, limit->forwards) ||
                     !within(found.outwards, limit->outwards) || !within(found.twist, limit->twist);
        }
        count += !shoulder_is_in_range(turn_between(bones, side, RP_BONE_CHEST, RP_BONE_ARM));
        count += !wrist_is_in_range(turn_between(bones, side, RP_BONE_FOREARM, RP_BONE_HAND));
        count +=
            count_bent_fingers(skeleton, bones, side) + count_dislocations(skeleton, bones, side);
    }
    return count;
}
