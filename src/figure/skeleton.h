/* A person's bones. With no joint turned the person stands upright facing -z, every limb hangs
 * along its bone's -y, the palms face the thighs and the thumbs are in front. */
#ifndef RP_FIGURE_SKELETON_H
#define RP_FIGURE_SKELETON_H

#include "rumpus/person.h"

enum { RP_FINGER_COUNT = 5, RP_FINGER_JOINTS = 3, RP_THUMB = 0 };

/* Parents come before their children. */
typedef enum rp_bone {
    RP_BONE_PELVIS,
    RP_BONE_WAIST,
    RP_BONE_CHEST,
    RP_BONE_NECK,
    RP_BONE_HEAD,
    RP_BONE_LIDS,  /* slides down to blink */
    RP_BONE_LIP,   /* slides down to open the mouth */
    RP_BONE_BROWS, /* slides their inner ends */

    /* These are the left side's: rp_bone_of gives either side's. */
    RP_BONE_COLLAR,
    RP_BONE_ARM,
    RP_BONE_FOREARM,
    RP_BONE_HAND,
    RP_BONE_FINGERS, /* from the thumb to the little finger, each from its root */
    RP_BONE_THIGH = RP_BONE_FINGERS + RP_FINGER_COUNT * RP_FINGER_JOINTS,
    RP_BONE_SHIN,
    RP_BONE_FOOT,
    RP_BONE_TOES,
    /* Halfway bones turn part of the way with a joint, so that the skin there keeps its bulk. */
    RP_BONE_SHOULDER,
    RP_BONE_ELBOW,
    RP_BONE_WRIST,
    RP_BONE_HIP,
    RP_BONE_KNEE,

    RP_BONES_A_SIDE = RP_BONE_KNEE + 1 - RP_BONE_COLLAR,
    RP_BONE_COUNT = RP_BONE_COLLAR + 2 * RP_BONES_A_SIDE,
} rp_bone;

#define RP_SHOULDER_TRAVEL 0.085f /* how far a shoulder follows a long reach */
#define RP_GLOVE_LENGTH 0.18f     /* from the wrist */
#define RP_EYE_HEIGHT 0.044f      /* a blink's travel */
#define RP_HEEL_LENGTH 0.19f      /* behind the ball of the foot */

typedef struct rp_skeleton {
    rp_proportions proportions;
    float arm_bone, leg_bone; /* the length of each half of a limb */
    rp_vec3 knuckles[2];      /* the point that is put on a hold, from each wrist */
    bool is_gloved;
    rp_vec3 ball, toe_tip; /* on the sole, from an ankle */
    rp_vec3 skull;         /* its centre, from the head's joint */
    uint8_t parents[RP_BONE_COUNT];
    rp_pose rest[RP_BONE_COUNT]; /* in the parent's frame */
    rp_pose bind[RP_BONE_COUNT]; /* where the skin is built: arms half raised, soles at 0 */
} rp_skeleton;

void rp_skeleton_build(rp_skeleton *skeleton, const rp_proportions *proportions);

/* Works out the usual bind pose again, after a change to `rest`. */
void rp_skeleton_bind(rp_skeleton *skeleton);

/* Hangs a joint from its parent, which must be in place, and turns it in its own frame. */
void rp_skeleton_attach(const rp_skeleton *skeleton, rp_pose *joints, int bone, rp_quat turn);

/* From joints in the world to what rp_scene_draw_skinned takes. Fills in the halfway bones. */
void rp_skeleton_skin(const rp_skeleton *skeleton, const rp_pose *joints, rp_pose *skin);

/* Of a vertex's weight for each bone, gives what two share across a joint to its halfway bone. */
void rp_skeleton_share_halfway(float weights[RP_BONE_COUNT]);

rp_vec3 rp_skeleton_landmark(const rp_skeleton *skeleton, const rp_pose *joints,
                             rp_landmark landmark);

/* From a wrist to the front of the fist, or of its glove. */
static inline float rp_fist_length(const rp_skeleton *skeleton)
{
    return skeleton->is_gloved ? RP_GLOVE_LENGTH : skeleton->proportions.hand;
}

/* Of a hand, a knee or a foot. */
static inline rp_side rp_landmark_side(rp_landmark landmark)
{
    return (landmark - RP_LANDMARK_LEFT_HAND) % 2 ? RP_RIGHT : RP_LEFT;
}

static inline int rp_bone_of(rp_side side, int bone)
{
    return bone >= RP_BONE_COLLAR && side == RP_RIGHT ? bone + RP_BONES_A_SIDE : bone;
}

static inline int rp_finger_bone(int finger, int joint)
{
    return RP_BONE_FINGERS + finger * RP_FINGER_JOINTS + joint;
}

/* The points of a posed skeleton that are put on holds. */
static inline rp_vec3 rp_knuckles(const rp_skeleton *skeleton, const rp_pose *joints, rp_side side)
{
    return rp_pose_apply(joints[rp_bone_of(side, RP_BONE_HAND)], skeleton->knuckles[side]);
}
static inline rp_vec3 rp_toe_tip(const rp_skeleton *skeleton, const rp_pose *joints, rp_side side)
{
    return rp_pose_apply(joints[rp_bone_of(side, RP_BONE_FOOT)], skeleton->toe_tip);
}

/* The sign of x on that side. */
static inline float rp_outward(rp_side side)
{
    return side == RP_RIGHT ? 1 : -1;
}

/* The hollow of a hand, where it holds things. */
static inline rp_pose rp_palm(const rp_skeleton *skeleton, const rp_pose *joints, rp_side side)
{
    const float depth = 0.035f;
    rp_pose hand = joints[rp_bone_of(side, RP_BONE_HAND)];
    rp_vec3 hollow = {-rp_outward(side) * depth, -skeleton->proportions.hand, 0};
    return (rp_pose){rp_pose_apply(hand, hollow), hand.rotation};
}

/* What strikes in a landmark's place when that cannot reach: a knee's foot, or else itself. */
static inline rp_landmark rp_landmark_tip(rp_landmark landmark)
{
    if (landmark == RP_LANDMARK_LEFT_KNEE)
        return RP_LANDMARK_LEFT_FOOT;
    return landmark == RP_LANDMARK_RIGHT_KNEE ? RP_LANDMARK_RIGHT_FOOT : landmark;
}

#endif
