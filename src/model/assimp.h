/* assimp, loaded only when a model needs it, as linking it adds 5 MiB to every launch. */
#ifndef RP_MODEL_ASSIMP_H
#define RP_MODEL_ASSIMP_H

#include "model/intake.h"
#include <assimp/scene.h>

typedef struct rp_assimp {
    const struct aiScene *scene;
    void (*release)(const struct aiScene *scene);
} rp_assimp;

/* The intake's file, in the format that its model names. Faces may have any number of corners. */
bool rp_assimp_open(rp_assimp *assimp, rp_intake *intake);
void rp_assimp_close(rp_assimp *assimp);

#endif
