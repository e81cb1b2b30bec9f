/* Making an assembly of assimp's scene: what the readers of its nodes, meshes and clips share. */
#ifndef RP_MODEL_PARTS_H
#define RP_MODEL_PARTS_H

#include "model/assimp.h"
#include "model/rigging.h"

typedef struct rp_assembler {
    rp_intake *intake; /* all is made in its arena */
    const struct aiScene *scene;
    rp_assembly *assembly;
    const struct aiNode **sources; /* of the assembly's nodes */
} rp_assembler;

rp_affine rp_affine_of(const struct aiMatrix4x4 *matrix);
/* Of the first node with that name, or -1. */
int rp_assembler_find(const rp_assembler *assembler, const struct aiString *name);

/* Once its nodes are read. */
bool rp_assemble_parts(rp_assembler *assembler);

#endif
