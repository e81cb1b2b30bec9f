/* People's own 3D models: OBJ, PLY, STL, glTF, GLB and FBX. Rules never read these, only what an
 * importer has baked of them. */
#ifndef RUMPUS_MODEL_H
#define RUMPUS_MODEL_H

#include "rumpus/error.h"
#include "rumpus/mesh.h"
#include <stddef.h>

#define RP_MODEL_FORMATS "OBJ, PLY, STL, glTF, GLB or FBX"
#define RP_MAX_MODEL_TRIANGLES 10000000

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

#endif
