/* Shoulders, arms, hands and fingers: where the key has them, or on their targets. */
#include "figure/ik.h"
#include "figure/stance.h"

static const float SHOULDER_RISE = 0.035f; /* with the arm overhead */
static const float SHOULDER_DROP = 0.018f; /* with the arm hanging */
static const float ELBOW_RADIUS = 0.06f;
static const float HAND_RADIUS = 0.08f;

/* Degrees at each joint of a fist. */
static const float THUMB_CURL[RP_FINGER_JOINTS] = {22, 32, 45};
static const float FINGER_CURL[RP_FINGER_JOINTS] = {82, 92, 55};

typedef struct arm_goal {
    rp_pose wrist;
    rp_vec3 bend;
} arm_goal;

static arm_goal keyed_goal(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                           rp_pose shoulder)
{
    const rp_arm_key *key = rp_key_arm(&stance->key, side);
    float out = rp_outward(side) * RP_DEGREE;
    rp_quat swing = rp_quat_mul(rp_pitch(key->swing.x * RP_DEGREE), rp_roll(key->swing.y * out));
    rp_quat upper = rp_quat_mul(shoulder.rotation, swing);
    upper = rp_quat_mul(upper, rp_quat_yaw(-key->swing.z * out));
    rp_quat lower = rp_quat_mul(upper, rp_pitch(rp_max(key->elbow, 0) * RP_DEGREE));
    rp_quat cock = rp_quat_mul(rp_roll(-key->wrist.x * out), rp_pitch(key->wrist.y * RP_DEGREE));
    rp_vec3 bone = {0, -skeleton->arm_bone, 0};
    rp_vec3 wrist =
        rp_add(shoulder.position, rp_add(rp_rotate(upper, bone), rp_rotate(lower, bone)));
    return (arm_goal){
        .wrist = {rp_add_scaled(wrist, stance->rock.normal,
                                rp_stance_overlap(stance, wrist, HAND_RADIUS)),
                  rp_quat_mul(lower, rp_quat_mul(rp_quat_yaw(key->wrist.z * out), cock))},
        .bend = rp_rotate(upper, rp_v3(0, 0, 1)),
    };
}

/* Down and out, and further out the higher the hand. It is carried round from one easy reach, so
 * it is never in line with the arm unless the hand is behind the back. */
static rp_vec3 easy_bend(const rp_stance *stance, rp_side side, rp_vec3 line)
{
    const rp_vec3 easy_line = {0.5f, 0, -0.866f}, wide = {0.866f, 0, 0.5f};
    float swivel = rp_mix(32, 62, rp_smoothstep(0.1f, 0.9f, fabsf(line.y))) * RP_DEGREE;
    rp_vec3 bend = rp_add_scaled(rp_v3(0, -rp_cos(swivel), 0), wide, rp_sin(swivel));
    return rp_rotate(rp_quat_between(rp_stance_way(stance, side, easy_line), line),
                     rp_stance_way(stance, side, bend));
}

static rp_limb_chain clear_of_rock(const rp_stance *stance, rp_limb_chain arm)
{
    return rp_limb_swivel(arm, stance->rock.normal,
                          rp_stance_overlap(stance, arm.middle, ELBOW_RADIUS));
}

/* The hand lies between the way up over its hold and the way the forearm comes. */
static rp_pose hand_on_hold(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                            rp_vec3 forearm, float stretch)
{
    const rp_limb_target *target = &stance->hands[side];
    rp_vec3 over = rp_unit(rp_across(rp_stance_way(stance, side, rp_v3(0, 1, -1)), target->normal));
    rp_vec3 fingers = rp_unit(rp_lerp(over, forearm, rp_mix(0.42f, 0.8f, stretch)));
    rp_vec3 back = rp_unit(rp_across(rp_add_scaled(target->normal, over, 0.5f), fingers));
    rp_vec3 thumb = rp_scale(rp_cross(back, fingers), rp_outward(side));
    rp_quat turn = rp_quat_look(thumb, rp_scale(fingers, -1));
    return (rp_pose){rp_sub(target->position, rp_rotate(turn, skeleton->knuckles[side])), turn};
}

static arm_goal held_goal(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                          rp_vec3 shoulder)
{
    const rp_proportions *size = &skeleton->proportions;
    rp_vec3 reach = rp_sub(stance->hands[side].position, shoulder), line = rp_unit(reach);
    float stretch = rp_smoothstep(size->arm - size->hand, size->arm + size->hand, rp_length(reach));
    rp_vec3 bend = easy_bend(stance, side, line);
    rp_pose wrist = hand_on_hold(stance, skeleton, side, line, stretch);
    rp_limb_chain trial =
        clear_of_rock(stance, rp_limb_reach(shoulder, wrist.position, skeleton->arm_bone, bend));
    rp_vec3 forearm = rp_unit(rp_sub(trial.end, trial.middle));
    return (arm_goal){hand_on_hold(stance, skeleton, side, forearm, stretch), bend};
}

rp_vec3 rp_arm_shortfall(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                         const rp_pose *joints)
{
    const rp_limb_target *target = &stance->hands[side];
    rp_vec3 shoulder = joints[rp_bone_of(side, RP_BONE_ARM)].position;
    float reach = skeleton->proportions.arm;
    if (target->weight <= 0 || rp_distance(shoulder, target->position) < reach - HAND_RADIUS)
        return rp_v3(0, 0, 0);
    rp_vec3 wrist = held_goal(stance, skeleton, side, shoulder).wrist.position;
    return rp_scale(rp_shortfall(shoulder, wrist, reach), rp_smoothstep(0.6f, 1, target->weight));
}

/* Swings the collar bone to follow, and returns where the shoulder ends up. */
static rp_vec3 move_shoulder(const rp_skeleton *skeleton, rp_side side, rp_vec3 shift,
                             rp_pose *joints)
{
    rp_pose *collar = &joints[rp_bone_of(side, RP_BONE_COLLAR)];
    int arm = rp_bone_of(side, RP_BONE_ARM);
    rp_vec3 shoulder = rp_add(joints[arm].position, shift);
    rp_quat swing = rp_quat_between(rp_unit(rp_sub(joints[arm].position, collar->position)),
                                    rp_unit(rp_sub(shoulder, collar->position)));
    collar->rotation = rp_quat_mul(swing, collar->rotation);
    collar->position = rp_sub(shoulder, rp_rotate(collar->rotation, skeleton->rest[arm].position));
    return shoulder;
}

/* `tilt` is how far the hand itself already points into the hold. */
static void curl_fingers(const rp_skeleton *skeleton, rp_side side, float grip, float tilt,
                         rp_pose *joints)
{
    const float slack = 0.22f; /* a loose hand closes further towards its little finger */
    for (int finger = 0; finger < RP_FINGER_COUNT; finger++) {
        const float *curl = finger == RP_THUMB ? THUMB_CURL : FINGER_CURL;
        float closed = grip * (1 + slack * (finger - 2) * (1 - grip));
        for (int joint = 0; joint < RP_FINGER_JOINTS; joint++) {
            float angle = closed * curl[joint] * RP_DEGREE;
            if (joint == 0 && finger != RP_THUMB)
                angle -= tilt;
            rp_skeleton_attach(skeleton, joints, rp_bone_of(side, rp_finger_bone(finger, joint)),
                               rp_roll(-rp_outward(side) * angle));
        }
    }
}

void rp_arm_solve(const rp_stance *stance, const rp_skeleton *skeleton, rp_side side,
                  rp_pose *joints)
{
    const rp_limb_target *target = &stance->hands[side];
    rp_pose *bones = &joints[rp_bone_of(side, RP_BONE_ARM)], resting = bones[0];
    float held = target->weight;
    arm_goal goal = keyed_goal(stance, skeleton, side, resting);
    if (held > 0) {
        arm_goal hold = held_goal(stance, skeleton, side, resting.position);
        /* On the way there the hand swings wide of the shoulder. */
        float detour = held * (1 - held) * rp_distance(goal.wrist.position, hold.wrist.position);
        goal.wrist.position =
            rp_add_scaled(rp_lerp(goal.wrist.position, hold.wrist.position, held),
                          rp_stance_way(stance, side, rp_v3(0.7f, 0, -0.7f)), detour);
        goal.wrist.rotation = rp_quat_mix(goal.wrist.rotation, hold.wrist.rotation, held);
        goal.bend = rp_lerp(goal.bend, hold.bend, held);
    }

    rp_vec3 reach = rp_sub(goal.wrist.position, resting.position), line = rp_unit(reach);
    rp_vec3 up = rp_rotate(resting.rotation, rp_v3(0, 1, 0));
    float rise =
        rp_mix(-SHOULDER_DROP, SHOULDER_RISE, rp_smoothstep(-0.7f, 0.9f, rp_dot(line, up)));
    float stretch = rp_smoothstep(0.7f, 1, rp_length(reach) / skeleton->proportions.arm);
    rp_vec3 shrug = rp_scale(up, (rise + stance->key.shrug) * (1 - held * stretch));
    rp_vec3 shoulder = move_shoulder(
        skeleton, side, rp_add_scaled(shrug, line, RP_SHOULDER_TRAVEL * stretch * held), joints);

    rp_vec3 wrist = rp_add_scaled(goal.wrist.position, shrug, 1 - held);
    rp_limb_chain arm =
        clear_of_rock(stance, rp_limb_reach(shoulder, wrist, skeleton->arm_bone, goal.bend));
    rp_limb_bones(&arm, 1, bones);
    bones[2] = (rp_pose){arm.end, goal.wrist.rotation};

    float into_hold = rp_dot(rp_rotate(goal.wrist.rotation, rp_v3(0, 1, 0)), target->normal);
    float grip = rp_mix(rp_key_arm(&stance->key, side)->grip, target->grip, held);
    curl_fingers(skeleton, side, rp_clamp(grip, 0, 1), held * rp_max(into_hold, 0), joints);
}
