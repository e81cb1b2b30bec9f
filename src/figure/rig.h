/* The skeleton as joints with angles and ranges. Fingers and the face are not part of it. */
#ifndef RP_FIGURE_RIG_H
#define RP_FIGURE_RIG_H

#include "figure/skeleton.h"

/* Parents come before their children. */
typedef enum rp_joint {
    RP_JOINT_PLACE, /* slides the whole body */
    RP_JOINT_PELVIS,
    RP_JOINT_WAIST,
    RP_JOINT_CHEST,
    RP_JOINT_NECK,
    RP_JOINT_HEAD,

    /* These are the left side's: rp_joint_of gives either side's. */
    RP_JOINT_SHRUG, /* slides the shoulder over the chest */
    RP_JOINT_SHOULDER,
    RP_JOINT_ELBOW,
    RP_JOINT_WRIST,
    RP_JOINT_HIP,
    RP_JOINT_KNEE,
    RP_JOINT_ANKLE,
    RP_JOINT_TOES,

    RP_JOINTS_A_SIDE = RP_JOINT_TOES + 1 - RP_JOINT_SHRUG,
    RP_JOINT_COUNT = RP_JOINT_SHRUG + 2 * RP_JOINTS_A_SIDE,
} rp_joint;

/* Three for each joint, as if it were on the right: radians of swing about x and z, and of twist
 * about y. A sliding joint's are metres. */
typedef struct rp_angles {
    rp_vec3 of[RP_JOINT_COUNT];
} rp_angles;

/* Joints in the world, and the axis along or about which each angle moves what hangs from them.
 * The axis of an angle that is fixed is zero. */
typedef struct rp_rig {
    rp_pose frames[RP_JOINT_COUNT];
    rp_vec3 axes[RP_JOINT_COUNT][3];
} rp_rig;

static inline int rp_joint_of(rp_side side, int joint)
{
    return joint >= RP_JOINT_SHRUG && side == RP_RIGHT ? joint + RP_JOINTS_A_SIDE : joint;
}

int rp_joint_parent(int joint); /* -1 for the first */
bool rp_joint_slides(int joint);
/* How hard it is to move from where it would like to be: metres of strain for a unit of angle. */
float rp_joint_stiffness(int joint);
/* The nearest angles, more or less, that the joint can take. */
rp_vec3 rp_joint_in_range(int joint, rp_vec3 angles);

/* The angles of posed bones, each brought into its range. */
rp_angles rp_rig_measure(const rp_skeleton *skeleton, rp_pose root, const rp_pose *bones);
void rp_rig_pose(rp_rig *rig, const rp_skeleton *skeleton, rp_pose root, const rp_angles *angles);
/* Places the bones of the trunk, the head and the limbs. */
void rp_rig_place_bones(const rp_rig *rig, const rp_skeleton *skeleton, rp_pose *bones);

#endif
