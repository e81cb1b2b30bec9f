/* Cutting a mesh into chunks, and simplifying each without moving its border. */
#ifndef RP_RENDER_RELIEF_CHUNKS_H
#define RP_RENDER_RELIEF_CHUNKS_H

#include "rumpus/memory.h"
#include "rumpus/relief.h"

enum { RP_CHUNK_DETAILS = 4 };

typedef struct rp_relief_chunk {
    rp_mesh details[RP_CHUNK_DETAILS]; /* the finest first; they share their vertices */
    const uint32_t *sources;           /* by vertex: its index in the whole mesh */
    rp_vec3 middle;
} rp_relief_chunk;

typedef struct rp_chunks {
    rp_relief_chunk *items;
    int count, capacity;
    rp_arena arena; /* of the meshes */
} rp_chunks;

/* The mesh's triangles must share their corners. Vertices are kept where its shape needs them, and
 * where the lightness of its paint does; for that, each needs a guide: a normal that turns slowly.
 * A fineness above 1 makes the finest detail finer. */
rp_chunks rp_chunks_of(const rp_mesh *mesh, const rp_vec3 *guides, float fineness);
void rp_chunks_free(rp_chunks *chunks);

const rp_chunks *rp_relief_chunks(const rp_relief *relief);

#endif
