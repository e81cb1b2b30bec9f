/* Which of a model's nodes are which parts of a person. Places are in the model, as it was bound.
 */
#ifndef RP_FIGURE_ANATOMY_H
#define RP_FIGURE_ANATOMY_H

#include "figure/skeleton.h"
#include "model/rigging.h"

enum { RP_NO_NODE = -1, RP_NO_BONE = -1, RP_LIMB_JOINTS = 3 };

typedef enum rp_limb_kind { RP_LIMB_ARM, RP_LIMB_LEG, RP_LIMB_KINDS } rp_limb_kind;
typedef enum rp_matching { RP_MATCHED_NOT, RP_MATCHED_BY_NAME, RP_MATCHED_BY_SHAPE } rp_matching;

/* The skin that a node moves. Control bones and end bones have none. */
typedef struct rp_flesh {
    float area, whole_area; /* its own, and with all below it */
    rp_vec3 middle, tip;    /* of its own: the tip is furthest from its joint */
    float reach;            /* the longest way to a tip, by the joints below it */
    int onward;             /* the child that leads furthest, or RP_NO_NODE */
} rp_flesh;

/* From a shoulder to a wrist, or from a hip to an ankle. */
typedef struct rp_model_limb {
    int nodes[RP_LIMB_JOINTS]; /* the last may be RP_NO_NODE */
    rp_vec3 joints[RP_LIMB_JOINTS];
} rp_model_limb;

typedef struct rp_anatomy {
    const rp_assembly *model;
    rp_flesh *flesh; /* of each node */
    int *owners;     /* of each node: our bone that it moves with. All the trunk's is the chest */
    rp_model_limb limbs[RP_LIMB_KINDS][2];
    rp_quat frame;            /* takes our axes to the model's */
    int nodes[RP_BONE_COUNT]; /* that stands for each of our bones, or RP_NO_NODE */
    rp_matching matchings[RP_BONE_COUNT];
} rp_anatomy;

bool rp_anatomy_build(rp_anatomy *anatomy, const rp_assembly *model, rp_arena *arena,
                      rp_error *error);

/* Its steps. The two ways to find limbs leave it open which side is which. */
void rp_flesh_survey(const rp_assembly *model, rp_flesh *flesh);
/* A copy in which each rigid part is skinned to the bone that carries it, as a robot's are. */
const rp_assembly *rp_flesh_out(const rp_assembly *model, rp_arena *arena);
bool rp_limbs_by_name(rp_anatomy *anatomy);
bool rp_limbs_by_shape(rp_anatomy *anatomy);
void rp_match_fingers(rp_anatomy *anatomy, rp_side side);

/* Whether `node` is `top`, or below it. */
bool rp_node_is_within(const rp_assembly *model, int node, int top);
/* One that assimp has added for an FBX's pivots. */
bool rp_node_is_pivot(const rp_assembly *model, int node);

static inline rp_vec3 rp_joint_place(const rp_anatomy *anatomy, int node)
{
    return anatomy->model->nodes[node].pose.position;
}

/* Midway between a joint of both arms, or of both legs. */
static inline rp_vec3 rp_between_limbs(const rp_anatomy *anatomy, rp_limb_kind kind, int joint)
{
    const rp_model_limb *pair = anatomy->limbs[kind];
    return rp_lerp(pair[0].joints[joint], pair[1].joints[joint], 0.5f);
}

static inline int rp_limb_bone(rp_limb_kind kind, rp_side side, int joint)
{
    return rp_bone_of(side, kind == RP_LIMB_ARM ? RP_BONE_ARM : RP_BONE_THIGH) + joint;
}

#endif
