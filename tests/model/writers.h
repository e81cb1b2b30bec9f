/* Writing a mesh as the files that scanners and modelling programs write. */
#ifndef TEST_MODEL_WRITERS_H
#define TEST_MODEL_WRITERS_H

#include "rumpus/mesh.h"
#include <stdbool.h>

typedef enum model_format {
    AS_OBJ,
    AS_PLY,
    AS_BIG_ENDIAN_PLY,
    AS_TEXT_PLY,
    AS_STL,
    AS_TEXT_STL,
    AS_GLTF,
    AS_GLB,
    AS_FBX,
    MODEL_FORMATS
} model_format;

extern const char *const model_file_names[MODEL_FORMATS]; /* one for each, such as "text.ply" */

#define TEXTURE_NAME "rock face.png"
#define TEXTURE_BLUE 0x40 /* the texture has every red and green, with this */

typedef struct model_desc {
    model_format format;
    double offset[3]; /* added in double precision where the format has that, or else by a node */
    bool is_textured; /* in place of vertex colours. It is inside a GLB or an FBX */
} model_desc;

/* Any files that go with it are put in its folder. */
void write_model(const char *path, const rp_mesh *mesh, model_desc desc);

#endif
