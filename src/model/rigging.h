/* What an assembly has beyond its public parts: its skins and its clips. */
#ifndef RP_MODEL_RIGGING_H
#define RP_MODEL_RIGGING_H

#include "model/affine.h"
#include "rumpus/model.h"

#define RP_PIVOT_MARK "_$AssimpFbx$_" /* in the names of nodes that stand for an FBX's pivots */

enum { RP_PULLS = 4, RP_MAX_ASSEMBLY_NODES = 8192 };

/* The nodes that move one vertex, strongest first. The weights add up to 1. */
typedef struct rp_skin_pull {
    uint16_t nodes[RP_PULLS];
    float weights[RP_PULLS];
} rp_skin_pull;

typedef struct rp_node_rig {
    rp_affine local; /* within its parent, while no clip moves it */
    rp_affine bound; /* in the model, in the pose that the meshes were modelled in */
} rp_node_rig;

typedef struct rp_model_key {
    float seconds;
    rp_quat value; /* a position or a scale has no w */
} rp_model_key;

typedef enum rp_key_kind {
    RP_KEYS_POSITION,
    RP_KEYS_ROTATION,
    RP_KEYS_SCALE,
    RP_KEY_KINDS
} rp_key_kind;

typedef struct rp_model_track {
    int node;
    rp_model_key *keys[RP_KEY_KINDS];
    int key_counts[RP_KEY_KINDS];
} rp_model_track;

typedef struct rp_model_clip {
    char name[RP_MODEL_NAME_SIZE];
    float seconds;
    rp_model_track *tracks;
    int track_count;
} rp_model_clip;

typedef struct rp_rigging {
    rp_node_rig *nodes;   /* one for each of the assembly's */
    rp_skin_pull **pulls; /* for each part: one for each vertex, or NULL if it is rigid */
    rp_model_clip *clips;
    int clip_count;
} rp_rigging;

/* Fills `placed` with where a clip has each node at that time, in the model. */
void rp_model_clip_sample(const rp_assembly *assembly, const rp_model_clip *clip, float seconds,
                          rp_affine *placed);

#endif
