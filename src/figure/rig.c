#include "figure/rig.h"

#include "figure/ik.h"

typedef enum joint_kind {
    SLIDE,
    BALL,  /* swings, then twists */
    WRIST, /* twists first, as the forearm does */
} joint_kind;

/* A swing's range is a rounded box, so that two limits cannot be reached at once. */
typedef struct joint_shape {
    int parent, bone;
    joint_kind kind;
    float stiffness;
    rp_vec3 low, high; /* degrees */
    float skew;        /* degrees by which z's range falls, for each degree of x */
} joint_shape;

/* clang-format off */
static const joint_shape SHAPES[] = {
    /* parent           bone             kind   stiffness  low                high */
    {-1,                RP_BONE_PELVIS,  SLIDE, 1,     {0, 0, 0},          {0, 0, 0},       0},
    {RP_JOINT_PLACE,    RP_BONE_PELVIS,  BALL,  0.6f,  {-125, -120, -110}, {125, 120, 110}, 0},
    {RP_JOINT_PELVIS,   RP_BONE_WAIST,   BALL,  0.5f,  {-35, -22, -18},    {16, 22, 18},    0},
    {RP_JOINT_WAIST,    RP_BONE_CHEST,   BALL,  0.5f,  {-35, -22, -18},    {16, 22, 18},    0},
    {RP_JOINT_CHEST,    RP_BONE_NECK,    BALL,  0.13f, {-28, -36, -21},    {30, 36, 21},    0},
    {RP_JOINT_NECK,     RP_BONE_HEAD,    BALL,  0.13f, {-28, -42, -21},    {36, 42, 21},    0},
    {RP_JOINT_CHEST,    RP_BONE_ARM,     SLIDE, 1.6f,  {0, 0, 0},          {0, 0, 0},       0},
    {RP_JOINT_SHRUG,    RP_BONE_ARM,     BALL,  0.16f, {-125, -35, -100},  {105, 160, 76},  0.2f},
    {RP_JOINT_SHOULDER, RP_BONE_FOREARM, BALL,  0.1f,  {0, 0, 0},          {148, 0, 0},     0},
    {RP_JOINT_ELBOW,    RP_BONE_HAND,    WRIST, 0.06f, {-33, -86, -72},    {23, 86, 76},    0},
    {RP_JOINT_PELVIS,   RP_BONE_THIGH,   BALL,  0.22f, {-36, -58, -34},    {126, 40, 56},   -0.15f},
    {RP_JOINT_HIP,      RP_BONE_SHIN,    BALL,  0.12f, {-152, 0, 0},       {0, 0, 0},       0},
    {RP_JOINT_KNEE,     RP_BONE_FOOT,    BALL,  0.09f, {-58, -33, -28},    {40, 33, 28},    0},
    {RP_JOINT_ANKLE,    RP_BONE_TOES,    BALL,  0.1f,  {0, 0, 0},          {75, 0, 0},      0},
};
/* clang-format on */

static rp_side side_of(int joint)
{
    return joint >= RP_JOINT_SHRUG && joint <= RP_JOINT_TOES ? RP_LEFT : RP_RIGHT;
}

static const joint_shape *shape_of(int joint)
{
    return &SHAPES[joint > RP_JOINT_TOES ? joint - RP_JOINTS_A_SIDE : joint];
}

static int bone_of(int joint)
{
    return rp_bone_of(side_of(joint), shape_of(joint)->bone);
}

int rp_joint_parent(int joint)
{
    return rp_joint_of(side_of(joint), shape_of(joint)->parent);
}

bool rp_joint_slides(int joint)
{
    return shape_of(joint)->kind == SLIDE;
}

float rp_joint_stiffness(int joint)
{
    return shape_of(joint)->stiffness;
}

rp_vec3 rp_joint_in_range(int joint, rp_vec3 angles)
{
    const joint_shape *shape = shape_of(joint);
    if (shape->kind == SLIDE)
        return joint == RP_JOINT_PLACE ? angles : rp_at_most(angles, RP_SHOULDER_TRAVEL);
    rp_vec3 middle = rp_scale(rp_add(shape->low, shape->high), RP_DEGREE / 2);
    rp_vec3 half = rp_scale(rp_sub(shape->high, shape->low), RP_DEGREE / 2);
    float x = (angles.x - middle.x) / half.x;
    float z = half.z > 0 ? (angles.z + shape->skew * angles.x - middle.z) / half.z : 0;
    float out = x * x * x * x + z * z * z * z;
    if (out > 1) {
        out = sqrtf(sqrtf(out));
        angles.x = middle.x + half.x * x / out;
        angles.z = middle.z + half.z * z / out - shape->skew * angles.x;
    }
    angles.y = rp_clamp(angles.y, middle.y - half.y, middle.y + half.y);
    angles.z = half.z > 0 ? angles.z : 0;
    return angles;
}

/* A shoulder's angles are zero in the middle of its range: level, and half way out to the side. */
static rp_quat with_neutral(int joint, rp_quat parent)
{
    static const rp_quat NEUTRAL = {0.6532815f, -0.2705981f, 0.2705981f, 0.6532815f};
    if (shape_of(joint) != &SHAPES[RP_JOINT_SHOULDER])
        return parent;
    float out = rp_outward(side_of(joint));
    return rp_quat_mul(parent, (rp_quat){NEUTRAL.x, out * NEUTRAL.y, out * NEUTRAL.z, NEUTRAL.w});
}

/* From its parent, when its angles are zero. */
static rp_vec3 offset_of(const rp_skeleton *skeleton, int joint)
{
    const joint_shape *shape = shape_of(joint);
    rp_vec3 offset = skeleton->rest[bone_of(joint)].position;
    if (shape == &SHAPES[RP_JOINT_SHRUG])
        return rp_add(offset, skeleton->rest[skeleton->parents[bone_of(joint)]].position);
    return shape->parent >= 0 && SHAPES[shape->parent].kind == SLIDE ? rp_v3(0, 0, 0) : offset;
}

static rp_vec3 angles_of_turn(int joint, rp_quat turn)
{
    const joint_shape *shape = shape_of(joint);
    float twist = 2 * rp_atan2(turn.y, turn.w), out = rp_outward(side_of(joint));
    rp_quat untwist = rp_quat_yaw(-twist);
    rp_quat swing = shape->kind == WRIST ? rp_quat_mul(untwist, turn) : rp_quat_mul(turn, untwist);
    rp_vec3 axis = {swing.x, 0, swing.z};
    axis = rp_scale(rp_unit(axis), 2 * rp_atan2(rp_length(axis), swing.w));
    float middle = (shape->low.y + shape->high.y) * RP_DEGREE / 2;
    return rp_v3(axis.x, middle + rp_wrap_angle(out * twist - middle), out * axis.z);
}

rp_angles rp_rig_measure(const rp_skeleton *skeleton, rp_pose root, const rp_pose *bones)
{
    rp_angles angles;
    rp_pose frames[RP_JOINT_COUNT];
    for (int joint = 0; joint < RP_JOINT_COUNT; joint++) {
        rp_pose parent = joint ? frames[rp_joint_parent(joint)] : root;
        rp_quat undo = rp_quat_inverse(with_neutral(joint, parent.rotation));
        rp_vec3 found;
        frames[joint] = bones[bone_of(joint)];
        if (rp_joint_slides(joint)) {
            frames[joint].rotation = parent.rotation;
            found = rp_sub(rp_rotate(undo, rp_sub(frames[joint].position, parent.position)),
                           offset_of(skeleton, joint));
            found.x *= rp_outward(side_of(joint));
        } else {
            found = angles_of_turn(joint, rp_quat_mul(undo, frames[joint].rotation));
        }
        angles.of[joint] = rp_joint_in_range(joint, found);
    }
    return angles;
}

/* The axis that a swung joint turns about, as its rotation vector grows along `way`. */
static rp_vec3 swing_axis(rp_vec3 swing, rp_vec3 way)
{
    float square = rp_dot(swing, swing);
    float first = 0.5f - square / 24 * (1 - square / 30 * (1 - square / 56));
    float second = 1.0f / 6 - square / 120 * (1 - square / 42 * (1 - square / 72));
    rp_vec3 across = rp_cross(swing, way);
    return rp_add_scaled(rp_add_scaled(way, across, first), rp_cross(swing, across), second);
}

static rp_quat turn_joint(int joint, rp_quat base, rp_vec3 angles, rp_vec3 axes[3])
{
    const joint_shape *shape = shape_of(joint);
    if (shape->high.z == 0) { /* a hinge */
        axes[0] = rp_rotate(base, rp_v3(1, 0, 0));
        axes[1] = axes[2] = rp_v3(0, 0, 0);
        return rp_quat_mul(base, rp_quat_pitch(angles.x));
    }
    float out = rp_outward(side_of(joint));
    rp_vec3 swing = {angles.x, 0, out * angles.z};
    rp_quat twist = rp_quat_yaw(out * angles.y);
    if (shape->kind == WRIST)
        base = rp_quat_mul(base, twist);
    rp_quat swung = rp_quat_mul(base, rp_quat_axis(rp_unit(swing), rp_length(swing)));
    axes[0] = rp_rotate(base, swing_axis(swing, rp_v3(1, 0, 0)));
    axes[1] = rp_rotate(shape->kind == WRIST ? base : swung, rp_v3(0, out, 0));
    axes[2] = rp_rotate(base, swing_axis(swing, rp_v3(0, 0, out)));
    return shape->kind == WRIST ? swung : rp_quat_mul(swung, twist);
}

void rp_rig_pose(rp_rig *rig, const rp_skeleton *skeleton, rp_pose root, const rp_angles *angles)
{
    for (int joint = 0; joint < RP_JOINT_COUNT; joint++) {
        rp_pose frame = joint ? rig->frames[rp_joint_parent(joint)] : root;
        rp_vec3 offset = offset_of(skeleton, joint), own = angles->of[joint];
        rp_vec3 *axes = rig->axes[joint];
        if (rp_joint_slides(joint)) {
            float out = rp_outward(side_of(joint));
            frame.position = rp_pose_apply(frame, rp_add(offset, rp_v3(out * own.x, own.y, own.z)));
            axes[0] = rp_rotate(frame.rotation, rp_v3(out, 0, 0));
            axes[1] = rp_rotate(frame.rotation, rp_v3(0, 1, 0));
            axes[2] = rp_rotate(frame.rotation, rp_v3(0, 0, 1));
        } else {
            frame.position = rp_pose_apply(frame, offset);
            frame.rotation = turn_joint(joint, with_neutral(joint, frame.rotation), own, axes);
        }
        rig->frames[joint] = frame;
    }
}

/* The collar bone swings after the shoulder. */
void rp_rig_place_bones(const rp_rig *rig, const rp_skeleton *skeleton, rp_pose *bones)
{
    for (int joint = 0; joint < RP_JOINT_COUNT; joint++)
        bones[bone_of(joint)] = rig->frames[joint];
    for (rp_side side = RP_LEFT; side <= RP_RIGHT; side++) {
        int collar = rp_bone_of(side, RP_BONE_COLLAR), arm = rp_bone_of(side, RP_BONE_ARM);
        rp_vec3 span = skeleton->rest[arm].position, shoulder = bones[arm].position;
        rp_skeleton_attach(skeleton, bones, collar, RP_NO_ROTATION);
        rp_quat swing = rp_quat_between(rp_unit(rp_rotate(bones[collar].rotation, span)),
                                        rp_unit(rp_sub(shoulder, bones[collar].position)));
        rp_quat turned = rp_quat_mul(swing, bones[collar].rotation);
        bones[collar] = (rp_pose){rp_sub(shoulder, rp_rotate(turned, span)), turned};
    }
}
