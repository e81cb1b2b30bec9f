/* A mesh baked for rules to use: it opens to the same floats on every machine. docs/scans.md has
 * the layout. It is not compressed, but is laid out to compress well. */
#ifndef RUMPUS_ROCK_FILE_H
#define RUMPUS_ROCK_FILE_H

#include "rumpus/error.h"
#include "rumpus/memory.h"
#include "rumpus/mesh.h"

#define RP_MAX_ROCK_TRIANGLES 500000
#define RP_ROCK_REACH 64           /* m from the origin, along each axis */
#define RP_ROCK_STEPS_A_METRE 2048 /* positions are rounded to these */
#define RP_MAX_ROCK_BYTES 25000000 /* no file is larger */

/* Keeps the order of the vertices and triangles. Returns the file's bytes, or NULL if the mesh is
 * empty or beyond the limits. */
const void *rp_rock_file_encode(const rp_mesh *mesh, bool has_colors, size_t *size, rp_arena *arena,
                                rp_error *error);

/* Takes any bytes. Fills an empty mesh, which has smooth normals, and is white unless it
 * `has_colors` (which may be NULL). On failure the mesh stays empty, and the error gives the cause
 * alone. */
bool rp_rock_file_decode(const void *bytes, size_t size, rp_mesh *mesh, bool *has_colors,
                         rp_error *error);

#endif
