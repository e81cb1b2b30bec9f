/* assimp, loaded only when a model needs it, as linking it adds 5 MiB to every launch. */
#ifndef RP_MODEL_ASSIMP_H
#define RP_MODEL_ASSIMP_H

#include "model/intake.h"
#include <assimp/scene.h>

typedef struct rp_assimp {
    const struct aiScene *scene;
    void (*release)(const struct aiScene *scene);
} rp_assimp;

typedef enum rp_assimp_faces { RP_ASSIMP_POLYGONS, RP_ASSIMP_TRIANGLES } rp_assimp_faces;

/* The intake's file, in the format that its model names. */
bool rp_assimp_open(rp_assimp *assimp, rp_intake *intake, rp_assimp_faces faces);
/* Fills in the model's up and unit, for glTF and FBX. */
void rp_assimp_read_conventions(const rp_assimp *assimp, rp_intake *intake);
void rp_assimp_close(rp_assimp *assimp);

#endif
