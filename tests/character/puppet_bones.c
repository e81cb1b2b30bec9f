#include "puppet_bones.h"

#include "rumpus/random.h"
#include <stdio.h>

enum {
    HIPS,
    SPINE,
    CHEST,
    NECK,
    HEAD,
    COLLAR,
    ARM,
    FOREARM,
    HAND,
    DIGIT,
    THIGH,
    SHIN,
    FOOT,
    TOES,
    OTHER
};

/* In the order above. A "<" is the side's word, and a "^" its letter. */
static const char *const NAMES[NAMINGS] = {
    [AS_MIXAMO] =
        "mixamorig:Hips,mixamorig:Spine,mixamorig:Spine1,mixamorig:Neck,mixamorig:Head,"
        "mixamorig:<Shoulder,mixamorig:<Arm,mixamorig:<ForeArm,mixamorig:<Hand,"
        "mixamorig:<HandIndex#,mixamorig:<UpLeg,mixamorig:<Leg,mixamorig:<Foot,mixamorig:<ToeBase",
    [AS_BARE_MIXAMO] = "Hips,Spine,Spine1,Neck,Head,<Shoulder,<Arm,<ForeArm,<Hand,<HandIndex#,<"
                       "UpLeg,<Leg,<Foot,<ToeBase",
    [AS_RIGIFY] =
        "DEF-spine,DEF-spine.001,DEF-spine.003,DEF-spine.004,DEF-spine.006,DEF-shoulder.^,"
        "DEF-upper_arm.^,DEF-forearm.^,DEF-hand.^,DEF-f_index.#.^,DEF-thigh.^,DEF-shin.^,DEF-foot.^"
        ",DEF-toe.^",
    [AS_UNREAL] = "pelvis,spine_01,spine_03,neck_01,head,clavicle_^,upperarm_^,lowerarm_^,hand_^,"
                  "index_#_^,thigh_^,calf_^,foot_^,ball_^",
    [AS_UNITY] = "Hips,Spine,Chest,Neck,Head,<Shoulder,<UpperArm,<LowerArm,<Hand,<Index#,<UpperLeg,"
                 "<LowerLeg,<Foot,<Toes",
    [AS_VRM] =
        "J_Bip_C_Hips,J_Bip_C_Spine,J_Bip_C_Chest,J_Bip_C_Neck,J_Bip_C_Head,J_Bip_^_Shoulder,"
        "J_Bip_^_UpperArm,J_Bip_^_LowerArm,J_Bip_^_Hand,J_Bip_^_Index#,J_Bip_^_UpperLeg,"
        "J_Bip_^_LowerLeg,J_Bip_^_Foot,J_Bip_^_ToeBase",
    [AS_BIPED] = "Bip01 Pelvis,Bip01 Spine,Bip01 Spine1,Bip01 Neck,Bip01 Head,Bip01 ^ Clavicle,"
                 "Bip01 ^ UpperArm,Bip01 ^ Forearm,Bip01 ^ Hand,Bip01 ^ Finger#,Bip01 ^ Thigh,"
                 "Bip01 ^ Calf,Bip01 ^ Foot,Bip01 ^ Toe0",
    [AS_CREATOR] =
        "CC_Base_Hip,CC_Base_Waist,CC_Base_Spine02,CC_Base_NeckTwist01,CC_Base_Head,"
        "CC_Base_^_Clavicle,CC_Base_^_Upperarm,CC_Base_^_Forearm,CC_Base_^_Hand,"
        "CC_Base_^_Index#,CC_Base_^_Thigh,CC_Base_^_Calf,CC_Base_^_Foot,CC_Base_^_ToeBase",
    [AS_KAYKIT] = "hips,spine,chest,neck,head,collar.^,upperarm.^,lowerarm.^,wrist.^,finger#.^,"
                  "upperleg.^,lowerleg.^,foot.^,toes.^",
    [AS_DAZ] = "hip,abdomenLower,chestUpper,neckLower,head,^Collar,^ShldrBend,^ForearmBend,^Hand,"
               "^Index#,^ThighBend,^Shin,^Foot,^Toe",
    [AS_ROKOKO] = "Hips,Spine1,Spine4,Neck,Head,<Shoulder,<Arm,<ForeArm,<Hand,<Finger#,<Thigh,<"
                  "Shin,<Foot,<Toe",
    [AS_NUMBERS] = "",
    [AS_MISLEADING] =
        "Head,Neck,Hips,Spine,Chest,<Toe,<UpLeg,Head#,<Foot,<Leg#,<Hand,<ForeArm,<Arm,<Shoulder",
};

typedef struct rigger {
    const puppet *desc;
    puppet_bones bones;
    rp_random random;
    rp_side side;
} rigger;

static void spell(const rigger *r, int role, char name[64])
{
    const char *at = NAMES[r->desc->naming];
    for (int i = 0; at && i < role; i++)
        at = strchr(at, ',') ? strchr(at, ',') + 1 : NULL;
    bool is_small =
        r->desc->naming == AS_UNREAL || r->desc->naming == AS_KAYKIT || r->desc->naming == AS_DAZ;
    name[0] = '\0';
    for (at = at && *at ? at : "Bone.#"; *at && *at != ','; at++) {
        char *end = name + strlen(name);
        if (*at == '#')
            sprintf(end, "%03d", r->bones.count);
        else if (*at == '<')
            sprintf(end, "%s", r->side == RP_LEFT ? "Left" : "Right");
        else
            sprintf(end, "%c", *at == '^' ? (is_small ? "lr" : "LR")[r->side] : *at);
    }
}

/* Its place is in its parent's frame. */
static int add(rigger *r, int role, int parent, rp_pose place, float length, float radius)
{
    static const int MARKS[OTHER + 1] = {[ARM] = RP_BONE_ARM,
                                         [FOREARM] = RP_BONE_FOREARM,
                                         [HAND] = RP_BONE_HAND,
                                         [THIGH] = RP_BONE_THIGH,
                                         [SHIN] = RP_BONE_SHIN};
    rp_pose above = parent < 0 ? (rp_pose){0} : r->bones.each[parent].pose;
    puppet_bone *bone = &r->bones.each[r->bones.count];
    *bone = (puppet_bone){
        .parent = parent,
        .marked_as = MARKS[role] ? rp_bone_of(r->side, MARKS[role]) : UNMARKED,
        .pose = {rp_pose_apply(above, place.position), rp_quat_mul(above.rotation, place.rotation)},
        .roll = rp_quat_yaw(rp_random_range(&r->random, -RP_PI, RP_PI)),
        .length = length,
        .radius = radius};
    bone->roll = rp_quat_mul(bone->roll, rp_quat_pitch(rp_random_range(&r->random, -RP_PI, RP_PI)));
    spell(r, role, bone->name);
    return r->bones.count++;
}

static rp_pose below(float length, rp_quat turn)
{
    return (rp_pose){{0, -length, 0}, turn};
}

/* Twist bones lie in the chain in Daz's and Rigify's rigs, and beside it in others. */
static int add_long(rigger *r, int role, int parent, rp_pose place, float length, float radius,
                    float *left)
{
    *left = length;
    if (!r->desc->has_helpers)
        return add(r, role, parent, place, length, radius);
    int bone = add(r, role, parent, place, 0.6f * length, radius);
    int twist = add(r, OTHER, bone, below(0.6f * length, RP_NO_ROTATION), 0.4f * length, radius);
    if (r->desc->seed % 2)
        return bone;
    *left = 0.4f * length;
    return twist;
}

static void add_fingers(rigger *r, int hand)
{
    const float bone = 0.028f;
    for (int finger = 0; finger < RP_FINGER_COUNT; finger++) {
        rp_pose root = finger ? (rp_pose){.position = {0, -0.09f, 0.02f * finger - 0.04f}}
                              : (rp_pose){{0, -0.03f, -0.03f}, rp_quat_pitch(0.7f)};
        int last = add(r, DIGIT, hand, root, bone, 0.008f);
        for (int joint = 1; joint < RP_FINGER_JOINTS; joint++)
            last = add(r, DIGIT, last, below(bone, RP_NO_ROTATION), bone, 0.008f);
    }
}

static void add_arm(rigger *r, int chest, float swing)
{
    const puppet *desc = r->desc;
    float out = rp_outward(r->side), length = desc->is_chibi ? 0.2f : 0.28f, left;
    rp_quat raised = desc->is_on_all_fours ? rp_quat_pitch(RP_PI / 2)
                     : swing != 0 ? rp_quat_mul(rp_quat_pitch(swing), rp_quat_roll(out * 0.2f))
                                  : rp_quat_roll(out * (90 - desc->arm_drop) * RP_DEGREE);
    rp_pose shoulder = {{out * 0.19f, 0.2f, 0}, raised};
    if (!desc->is_simple) {
        rp_quat across = rp_quat_roll(out * RP_PI / 2);
        chest = add(r, COLLAR, chest, (rp_pose){{out * 0.03f, 0.2f, 0}, across}, 0.16f, 0.04f);
        shoulder = below(0.16f, rp_quat_mul(rp_quat_inverse(across), raised));
    }
    int arm = add_long(r, ARM, chest, shoulder, length, 0.05f, &left);
    rp_pose elbow = below(left, rp_quat_pitch(desc->elbow * RP_DEGREE));
    int forearm = add_long(r, FOREARM, arm, elbow, 0.92f * length, 0.04f, &left);
    r->bones.hand =
        add(r, HAND, forearm, below(left, RP_NO_ROTATION), desc->is_simple ? 0.18f : 0.09f, 0.03f);
    if (!desc->is_simple)
        add_fingers(r, r->bones.hand);
}

static void add_leg(rigger *r, int hips, float stride)
{
    const puppet *desc = r->desc;
    float length = desc->is_chibi ? 0.22f : 0.43f, left,
          phase = 2 * RP_PI * stride + RP_PI * r->side;
    float swing = stride < 0 ? desc->knee * RP_DEGREE / 2 : 0.4f * rp_cos(phase);
    float knee = stride < 0 ? desc->knee * RP_DEGREE : 1.1f * rp_max(-rp_sin(phase), 0);
    rp_pose hip = {{rp_outward(r->side) * 0.1f, -0.04f, 0},
                   rp_quat_pitch(desc->is_on_all_fours ? RP_PI / 2 : swing)};
    int thigh = add_long(r, THIGH, hips, hip, length, 0.075f, &left);
    int shin = add(r, SHIN, thigh, below(left, rp_quat_pitch(-knee)), 0.95f * length, 0.055f);
    int foot = add(r, FOOT, shin, below(0.95f * length, rp_quat_pitch(knee - swing + 1.05f)),
                   desc->is_simple ? 0.2f : 0.14f, 0.03f);
    if (!desc->is_simple)
        foot = add(r, TOES, foot, below(0.14f, rp_quat_pitch(0.5f)), 0.07f, 0.015f);
    if (desc->has_helpers) {
        add(r, OTHER, foot, below(0.07f, RP_NO_ROTATION), 0, 0);
        int pole = add(r, OTHER, 0,
                       (rp_pose){.position = {rp_outward(r->side) * 0.1f, 0.5f, -0.6f}}, 0, 0);
        add(r, OTHER, add(r, OTHER, pole, below(0.2f, RP_NO_ROTATION), 0, 0),
            below(0.2f, RP_NO_ROTATION), 0, 0);
    }
}

/* The trunk's tubes have negative lengths, as they rise from their joints. */
puppet_bones puppet_pose(const puppet *desc, float stride)
{
    rigger r = {desc, .random = rp_random_seeded(desc->seed, 0)};
    float leg = desc->is_chibi ? 0.43f : 0.84f, phase = 2 * RP_PI * stride;
    float height = 0.12f + leg * (stride < 0 ? 1 : rp_cos(0.4f * rp_cos(phase)));
    rp_pose place = {{0, height, -1.6f * leg * rp_max(stride, 0)},
                     rp_quat_pitch(desc->is_on_all_fours ? -RP_PI / 2 : 0)};
    int hips =
        add(&r, HIPS, add(&r, OTHER, -1, (rp_pose){0}, 0, 0), place, -0.12f, 0.14f + desc->belly);
    int spine = add(&r, SPINE, hips, below(-0.12f, RP_NO_ROTATION), -0.16f, 0.13f + desc->belly);
    int chest = add(&r, CHEST, spine, below(-0.16f, RP_NO_ROTATION), -0.24f, 0.15f + desc->belly);
    int neck = desc->is_simple ? chest
                               : add(&r, NECK, chest, below(-0.24f, RP_NO_ROTATION), -0.08f, 0.05f);
    r.bones.head = add(&r, HEAD, neck, below(desc->is_simple ? -0.3f : -0.08f, RP_NO_ROTATION),
                       desc->is_chibi ? -0.8f : -0.24f, desc->is_chibi ? 0.45f : 0.11f);
    for (r.side = RP_LEFT; r.side <= RP_RIGHT; r.side++) {
        add_arm(&r, chest, stride < 0 ? 0 : rp_outward(r.side) * 0.7f * rp_cos(phase) + 0.001f);
        add_leg(&r, hips, stride);
    }
    return r.bones;
}
