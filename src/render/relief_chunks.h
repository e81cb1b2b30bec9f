/* Cutting a mesh into chunks, and simplifying each without moving its border. */
#ifndef RP_RENDER_RELIEF_CHUNKS_H
#define RP_RENDER_RELIEF_CHUNKS_H

#include "rumpus/memory.h"
#include "rumpus/mesh.h"

enum { RP_CHUNK_DETAILS = 4 };

typedef struct rp_chunk {
    rp_mesh details[RP_CHUNK_DETAILS]; /* the finest first; they share their vertices */
    rp_vec3 middle;
} rp_chunk;

typedef struct rp_chunks {
    rp_chunk *items;
    int count, capacity;
    rp_arena arena; /* of the meshes */
} rp_chunks;

/* The mesh's triangles must share their corners. Vertices are kept where its shape needs them, and
 * where the lightness of its paint does. */
rp_chunks rp_chunks_of(const rp_mesh *mesh);
void rp_chunks_free(rp_chunks *chunks);

#endif
