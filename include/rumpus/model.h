/* People's own 3D models: OBJ, PLY, STL, glTF, GLB and FBX. Rules never read these, only what an
 * importer has baked of them. */
#ifndef RUMPUS_MODEL_H
#define RUMPUS_MODEL_H

#include "rumpus/error.h"
#include "rumpus/image.h"
#include "rumpus/memory.h"
#include "rumpus/mesh.h"
#include <stddef.h>

#define RP_MODEL_FORMATS "OBJ, PLY, STL, glTF, GLB or FBX"
#define RP_MAX_MODEL_TRIANGLES 10000000
#define RP_MAX_ASSEMBLY_TRIANGLES 1000000
#define RP_MODEL_NAME_SIZE 96

typedef struct rp_model {
    /* All of its parts where the file puts them, in its units, but moved to about the origin.
     * Corners at one place share a vertex. There are no normals. */
    rp_mesh mesh;
    bool has_colors; /* from its vertices, faces or textures; without any it is white */
    char format[8];  /* "PLY" */
    rp_vec3 up;      /* the axis that is usual in that format, or that the file states */
    bool states_up;
    float unit; /* metres; 0 unless the file states it */
} rp_model;

/* Both functions are optional. */
typedef struct rp_model_listener {
    void *context;
    void (*warn)(void *context, const char *message);
    bool (*goes_on)(void *context, float share_done); /* false gives up */
} rp_model_listener;

/* From a file's first few thousand bytes, which are terminated, or else from its name. It includes
 * the kinds of model that rp_model_read can only give advice about. */
bool rp_model_recognises(const char *path, const char *start, size_t size);

/* Reads in a process of its own, with bounded memory and time, so that no file can end the program.
 * Free the mesh. The error gives the place and the cause, but not the path. */
bool rp_model_read(const char *path, const rp_model_listener *listener, rp_model *model,
                   rp_error *error);

typedef struct rp_model_node {
    char name[RP_MODEL_NAME_SIZE];
    int parent;   /* an earlier node; -1 for the first, which is the root */
    rp_pose pose; /* in the model, not in its parent */
} rp_model_node;

/* The triangles of one node that share a material. */
typedef struct rp_model_part {
    int node;
    char material[RP_MODEL_NAME_SIZE];
    rp_mesh mesh;            /* in the model, not in its node. Copy it to change or free it */
    const rp_image *texture; /* multiplies its vertices' colours; may be NULL */
    rp_vec2 *uvs;            /* one for each vertex, if it has a texture */
    float clearness;         /* 0 to 1, as for a drawable */
    bool is_two_sided;
} rp_model_part;

/* A model with its parts kept apart, such as a car's body and wheels, in the file's own units. */
typedef struct rp_assembly {
    rp_model_node *nodes;
    rp_model_part *parts; /* at least one */
    rp_image *images;
    int node_count, part_count, image_count;
    char format[8];             /* "GLB" */
    rp_vec3 up;                 /* the axis that is usual in that format, or that the file states */
    float unit;                 /* metres; 0 unless the file states it */
    struct rp_rigging *rigging; /* the engine's own */
} rp_assembly;

/* Reads as rp_model_read does, for 30 seconds at most. listener may be NULL; it hears of textures
 * that are missing. NULL on failure. */
const rp_assembly *rp_assembly_build(const char *path, const rp_model_listener *listener,
                                     rp_arena *arena, rp_error *error);

#endif
