#include "figure/fingers.h"

/* Degrees at each joint, from the knuckle out. */
static const float THUMB_FIST[RP_FINGER_JOINTS] = {16, 30, 46};
static const float FINGER_FIST[RP_FINGER_JOINTS] = {82, 108, 72};
static const float THUMB_OPEN = -12, FINGER_OPEN = -29;

static const float FINGER_RADIUS = 0.009f, LAST_BONE = 0.75f; /* metres, and of the other bones */
static const float GIVE = 0.004f;                             /* of a fingertip */
static const float KNOB_HARDNESS = 0.2f; /* a finger with no room sinks into a hold, not the rock */
static const float HAND_SPAN = 0.2f;     /* from the wrist */

typedef struct finger {
    const rp_skeleton *skeleton;
    const rp_rock *rock;
    rp_side side;
    int root;
    float open, closed[RP_FINGER_JOINTS]; /* degrees */
} finger;

/* From 0 to 1 the finger hooks, with its knuckle right back, and from 1 to 2 the knuckle closes. */
static void curl(const finger *digit, float stage, rp_pose *bones)
{
    for (int joint = 0; joint < RP_FINGER_JOINTS; joint++) {
        float degrees = joint ? digit->closed[joint] * rp_min(stage, 1)
                              : rp_mix(digit->open, digit->closed[0], rp_max(stage - 1, 0));
        rp_skeleton_attach(digit->skeleton, bones, digit->root + joint,
                           rp_quat_roll(-rp_outward(digit->side) * degrees * RP_DEGREE));
    }
}

static rp_vec3 tip_of(const finger *digit, const rp_pose *bones)
{
    int last = digit->root + RP_FINGER_JOINTS - 1;
    return rp_pose_apply(bones[last], rp_scale(digit->skeleton->rest[last].position, LAST_BONE));
}

static float open_angle(int index)
{
    return index == RP_THUMB ? THUMB_OPEN : FINGER_OPEN;
}

rp_vec3 rp_open_fingertip(const rp_skeleton *skeleton, int index)
{
    const finger digit = {.skeleton = skeleton,
                          .side = RP_RIGHT,
                          .root = rp_bone_of(RP_RIGHT, rp_finger_bone(index, 0)),
                          .open = open_angle(index)};
    rp_pose bones[RP_BONE_COUNT];
    bones[rp_bone_of(RP_RIGHT, RP_BONE_HAND)] = (rp_pose){.rotation = RP_NO_ROTATION};
    curl(&digit, 0, bones);
    return tip_of(&digit, bones);
}

/* Of the two outer joints and the tip. */
static float clearance(const finger *digit, const rp_pose *bones)
{
    int last = digit->root + RP_FINGER_JOINTS - 1;
    const rp_vec3 points[] = {bones[last - 1].position, bones[last].position, tip_of(digit, bones)};
    float gap = RP_FAR_FROM_ROCK;
    for (int i = 0; i < RP_FINGER_JOINTS; i++) {
        float to_knob = rp_knob_gap(digit->rock, points[i], HAND_SPAN, NULL) - FINGER_RADIUS;
        gap = rp_min(gap, rp_rock_gap(digit->rock, points[i]) - FINGER_RADIUS + GIVE);
        gap = rp_min(gap, KNOB_HARDNESS * (to_knob + GIVE));
    }
    return gap;
}

/* Opens from closed until it is clear. If it never is, it takes the stage that is least in. */
static void close_until_touching(const finger *digit, rp_pose *bones)
{
    enum { STAGES = 8 };
    const float step = 2.0f / STAGES;
    float best_stage = 2, best = -INFINITY, before = 0;
    for (int i = STAGES; i >= 0; i--) {
        curl(digit, i * step, bones);
        float room = clearance(digit, bones);
        if (room >= 0) {
            if (i < STAGES)
                curl(digit, (i + room / (room - before)) * step, bones);
            return;
        }
        if (room > best) {
            best = room;
            best_stage = i * step;
        }
        before = room;
    }
    curl(digit, best_stage, bones);
}

void rp_fingers_close(const rp_skeleton *skeleton, const rp_rock *rock, rp_side side, float grip,
                      float clasp, rp_pose *bones)
{
    const float slack = 0.22f; /* a loose hand closes further towards its little finger */
    rp_rock near;
    rp_rock_narrow(rock, bones[rp_bone_of(side, RP_BONE_HAND)].position, HAND_SPAN, &near);
    for (int index = 0; index < RP_FINGER_COUNT; index++) {
        const float *fist = index == RP_THUMB ? THUMB_FIST : FINGER_FIST;
        float closed = grip * (1 + slack * (index - 2) * (1 - grip));
        const finger digit = {
            skeleton,
            &near,
            side,
            rp_bone_of(side, rp_finger_bone(index, 0)),
            open_angle(index),
            {rp_mix(closed, 1, clasp) * fist[0], closed * fist[1], closed * fist[2]},
        };
        close_until_touching(&digit, bones);
    }
}
