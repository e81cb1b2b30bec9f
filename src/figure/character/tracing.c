#include "figure/character/tracing.h"

#include <stdlib.h>

static const rp_vec3 UP = {0, 1, 0}, DOWN = {0, -1, 0}, RIGHT = {1, 0, 0}, FRONT = {0, 0, -1};
static const float LEAST_LIFT = 0.015f; /* metres: a foot that is any lower is on the ground */
static const float LOOSE_GRIP = 0.3f, FIST_CURL = 150 * RP_DEGREE;

/* One moment of the clip. */
typedef struct moment {
    const rp_anatomy *anatomy;
    const rp_fitting *fitting;
    rp_affine *placed; /* of each node */
    rp_affine upright; /* from the model to our axes */
} moment;

/* From the bound pose to this one, upright. */
static rp_affine move_of(const moment *m, int node)
{
    rp_affine unbind = rp_affine_inverse(m->anatomy->model->rigging->nodes[node].bound);
    return rp_affine_mul(m->upright, rp_affine_mul(m->placed[node], unbind));
}

/* A bone that the model lacks turns with its parent. */
static int node_for(const moment *m, int bone)
{
    while (m->anatomy->nodes[bone] == RP_NO_NODE)
        bone = m->fitting->skeleton.parents[bone];
    return m->anatomy->nodes[bone];
}

static rp_quat turn_of(const moment *m, int bone)
{
    rp_pose bound = {.rotation =
                         rp_quat_mul(m->anatomy->frame, m->fitting->skeleton.bind[bone].rotation)};
    return rp_affine_rotation(
        rp_affine_mul(move_of(m, node_for(m, bone)), rp_affine_make(bound, rp_v3(1, 1, 1))));
}

static rp_vec3 joint_of(const moment *m, rp_limb_kind kind, rp_side side, int joint)
{
    return rp_affine_point(move_of(m, node_for(m, rp_limb_bone(kind, side, joint))),
                           m->anatomy->limbs[kind][side].joints[joint]);
}

static rp_vec3 between(const moment *m, rp_limb_kind kind)
{
    return rp_lerp(joint_of(m, kind, RP_LEFT, 0), joint_of(m, kind, RP_RIGHT, 0), 0.5f);
}

static rp_vec3 way_of(const moment *m, rp_limb_kind kind, rp_side side, int joint)
{
    return rp_unit(rp_sub(joint_of(m, kind, side, joint + 1), joint_of(m, kind, side, joint)));
}

static rp_quat within(rp_quat parent, rp_quat child)
{
    return rp_quat_mul(rp_quat_inverse(parent), child);
}

static float twist_of(rp_quat turn)
{
    return rp_wrap_angle(2 * rp_atan2(turn.y, turn.w));
}

static float arcsine(float sine)
{
    return RP_PI / 2 - rp_acos(sine);
}

static rp_vec3 in_degrees(float x, float y, float z)
{
    return rp_scale(rp_v3(x, y, z), 1 / RP_DEGREE);
}

static rp_vec3 trunk_angles(rp_quat turn)
{
    rp_vec3 up = rp_rotate(turn, UP);
    float bow = rp_atan2(-up.z, up.y), tilt = arcsine(up.x);
    return in_degrees(
        bow, twist_of(within(rp_quat_mul(rp_quat_pitch(-bow), rp_quat_roll(-tilt)), turn)), tilt);
}

/* Two sets of angles give any swing. The one nearer the last keeps the arm from spinning. */
static rp_vec3 swing_angles(rp_quat turn, float out, rp_vec3 last)
{
    rp_vec3 way = rp_rotate(turn, DOWN), both[2];
    for (int i = 0; i < 2; i++) {
        float forwards = rp_atan2(-way.z, -way.y) + i * RP_PI, aside = arcsine(out * way.x);
        aside = i ? RP_PI - aside : aside;
        float twist =
            twist_of(within(rp_quat_mul(rp_quat_pitch(forwards), rp_quat_roll(out * aside)), turn));
        both[i] =
            in_degrees(rp_wrap_angle(forwards - last.x * RP_DEGREE), aside - last.y * RP_DEGREE,
                       rp_wrap_angle(-out * twist - last.z * RP_DEGREE));
    }
    return rp_add(last, both[rp_length(both[1]) < rp_length(both[0])]);
}

static float grip_of(const moment *m, rp_side side)
{
    int bone = rp_bone_of(side, rp_finger_bone(1, 1));
    if (m->anatomy->nodes[bone] == RP_NO_NODE)
        return LOOSE_GRIP;
    rp_quat curl = within(turn_of(m, rp_bone_of(side, RP_BONE_HAND)), turn_of(m, bone));
    return rp_min(rp_acos(rp_dot(rp_rotate(curl, DOWN), DOWN)) / FIST_CURL, 1);
}

/* Our elbow is a hinge, so the upper arm rolls to bend it the way that the model's is bent. */
static rp_arm_key arm_of(const moment *m, rp_side side, rp_quat chest, const rp_arm_key *last)
{
    float out = rp_outward(side);
    rp_quat arm = turn_of(m, rp_bone_of(side, RP_BONE_ARM));
    rp_vec3 lower = rp_rotate(rp_quat_inverse(arm), way_of(m, RP_LIMB_ARM, side, 1));
    float elbow = rp_acos(-lower.y), plain = rp_smoothstep(8 * RP_DEGREE, 30 * RP_DEGREE, elbow);
    arm = rp_quat_mul(arm, rp_quat_yaw(plain * rp_yaw_of(lower)));
    rp_quat wrist =
        within(rp_quat_mul(arm, rp_quat_pitch(elbow)), turn_of(m, rp_bone_of(side, RP_BONE_HAND)));
    rp_vec3 fingers = rp_rotate(within(rp_quat_yaw(twist_of(wrist)), wrist), DOWN);
    return (rp_arm_key){
        .swing = swing_angles(within(chest, arm), out, last->swing),
        .elbow = elbow / RP_DEGREE,
        .wrist = in_degrees(arcsine(-out * fingers.x), arcsine(-fingers.z), out * twist_of(wrist)),
        .grip = grip_of(m, side),
    };
}

/* Its height is from the ground that our hips would stand over. */
static rp_leg_key leg_of(const moment *m, rp_side side, rp_quat pelvis)
{
    const rp_skeleton *skeleton = &m->fitting->skeleton;
    float out = rp_outward(side);
    rp_quat foot = turn_of(m, rp_bone_of(side, RP_BONE_FOOT));
    rp_vec3 ball = rp_rotate(pelvis, skeleton->rest[rp_bone_of(side, RP_BONE_THIGH)].position);
    for (int joint = 0; joint < 2; joint++)
        ball = rp_add_scaled(ball, way_of(m, RP_LIMB_LEG, side, joint), skeleton->leg_bone);
    ball = rp_add(ball, rp_rotate(foot, skeleton->ball));
    float yaw = rp_yaw_of(rp_cross(UP, rp_rotate(foot, RIGHT)));
    rp_vec3 toes = rp_rotate(within(rp_quat_yaw(yaw), foot), FRONT);
    float heel = rp_atan2(-toes.y, -toes.z), on_heel = RP_HEEL_LENGTH * rp_max(toes.y, 0);
    return (rp_leg_key){{out * ball.x - skeleton->proportions.hip_half,
                         skeleton->proportions.hips_height + ball.y - on_heel,
                         skeleton->ball.z - ball.z},
                        heel / RP_DEGREE,
                        -out * yaw / RP_DEGREE};
}

/* Of the model's own heels and toes, in its units. */
static float lowest_sole(const moment *m)
{
    const rp_skeleton *skeleton = &m->fitting->skeleton;
    float lowest = INFINITY;
    for (int i = 0; i < 4; i++) {
        int foot = rp_bone_of(i % 2, RP_BONE_FOOT);
        rp_vec3 sole = rp_add(skeleton->ball, rp_v3(0, 0, i < 2 ? 0 : RP_HEEL_LENGTH));
        sole = rp_affine_point(rp_affine_inverse(m->fitting->warps[foot]),
                               rp_pose_apply(skeleton->bind[foot], sole));
        lowest = rp_min(lowest, rp_affine_point(move_of(m, node_for(m, foot)), sole).y);
    }
    return lowest;
}

static rp_key key_of(const moment *m, const rp_key *last)
{
    rp_quat pelvis = turn_of(m, RP_BONE_PELVIS), chest = turn_of(m, RP_BONE_CHEST);
    rp_vec3 hips = rp_scale(between(m, RP_LIMB_LEG), m->fitting->scale);
    return (rp_key){
        .hips = {hips.x, 0, -hips.z},
        .pelvis = trunk_angles(pelvis),
        .chest = trunk_angles(within(pelvis, chest)),
        .head = trunk_angles(within(chest, turn_of(m, RP_BONE_HEAD))),
        .left_arm = arm_of(m, RP_LEFT, chest, &last->left_arm),
        .right_arm = arm_of(m, RP_RIGHT, chest, &last->right_arm),
        .left_leg = leg_of(m, RP_LEFT, pelvis),
        .right_leg = leg_of(m, RP_RIGHT, pelvis),
    };
}

static rp_vec3 nearest_axis(rp_vec3 way)
{
    float most = rp_max(fabsf(way.x), rp_max(fabsf(way.y), fabsf(way.z)));
    return rp_unit(rp_v3(fabsf(way.x) == most ? way.x : 0, fabsf(way.y) == most ? way.y : 0,
                         fabsf(way.z) == most ? way.z : 0));
}

/* A clip need not stand or face as the bound pose does. */
static rp_affine upright_for(moment m, const rp_model_clip *clip, float from, float to)
{
    enum { GLANCES = 12 };
    rp_vec3 up = {0}, right = {0};
    m.upright = RP_NO_AFFINE;
    for (int i = 0; i < GLANCES; i++) {
        rp_model_clip_sample(m.anatomy->model, clip, rp_mix(from, to, (float)i / GLANCES),
                             m.placed);
        up = rp_add(up, rp_sub(between(&m, RP_LIMB_ARM), joint_of(&m, RP_LIMB_LEG, i % 2, 2)));
        right = rp_add(right, rp_rotate(turn_of(&m, RP_BONE_HEAD), RIGHT));
    }
    up = nearest_axis(up);
    rp_pose facing = {.rotation = rp_quat_look(rp_cross(up, right), up)};
    return rp_affine_inverse(rp_affine_make(facing, rp_v3(1, 1, 1)));
}

/* Takes out its travel, and sets its feet as far off the ground as the model's are. */
static void settle(rp_traced_clip *trace, float ground)
{
    rp_vec3 travel = rp_sub(trace->keys[RP_TRACE_STEPS].hips, trace->keys[0].hips), mean = {0};
    for (int i = 0; i <= RP_TRACE_STEPS; i++) {
        rp_vec3 *hips = &trace->keys[i].hips;
        *hips = rp_add_scaled(*hips, travel, -(float)i / RP_TRACE_STEPS);
        mean = rp_lerp(mean, *hips, 1.0f / (i + 1));
    }
    for (int i = 0; i <= RP_TRACE_STEPS; i++) {
        rp_key *key = &trace->keys[i];
        trace->lifts[i] = rp_max(trace->lifts[i] - ground - LEAST_LIFT, 0);
        key->hips = rp_sub(key->hips, mean);
        key->hips.y = trace->lifts[i] - rp_min(key->left_leg.foot.y, key->right_leg.foot.y);
        key->left_leg.foot =
            rp_add(key->left_leg.foot, rp_v3(-key->hips.x, key->hips.y, key->hips.z));
        key->right_leg.foot = rp_add(key->right_leg.foot, key->hips);
    }
}

static bool is_finite(const rp_key *key)
{
    const float furthest = 10; /* metres */
    return rp_length(key->hips) < furthest &&
           isfinite(rp_length(key->chest) + rp_length(key->head) + rp_length(key->left_arm.wrist) +
                    rp_length(key->right_arm.wrist) + key->left_arm.grip + key->right_arm.grip +
                    rp_length(key->left_leg.foot) + rp_length(key->right_leg.foot));
}

bool rp_trace_take(rp_traced_clip *trace, const rp_anatomy *anatomy, const rp_fitting *fitting,
                   const rp_model_clip *clip, float from, float to)
{
    moment m = {anatomy, fitting,
                .placed = rp_alloc(anatomy->model->node_count, sizeof(rp_affine))};
    m.upright = upright_for(m, clip, from, to);
    float ground = INFINITY;
    for (int i = 0; i <= RP_TRACE_STEPS; i++) {
        rp_model_clip_sample(anatomy->model, clip, rp_mix(from, to, (float)i / RP_TRACE_STEPS),
                             m.placed);
        trace->keys[i] = key_of(&m, i ? &trace->keys[i - 1] : &(rp_key){0});
        trace->lifts[i] = fitting->scale * lowest_sole(&m);
        ground = rp_min(ground, trace->lifts[i]);
    }
    free(m.placed);
    settle(trace, ground);
    for (int i = 0; i <= RP_TRACE_STEPS; i++)
        if (!is_finite(&trace->keys[i]))
            return false;
    return true;
}
