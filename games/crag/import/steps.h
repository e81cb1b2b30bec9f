/* The steps from a scan to a rock, in their order. Each needs a mesh with triangles. */
#ifndef CRAG_IMPORT_STEPS_H
#define CRAG_IMPORT_STEPS_H

#include "surface.h"
#include <rumpus/import.h>
#include <rumpus/model.h>

/* tidy.c. Each returns how many it changed. */

int crag_drop_bad_faces(rp_mesh *mesh);              /* repeats, and those with a repeated corner */
int crag_drop_strays(rp_mesh *mesh, float furthest); /* triangles that reach that far out */
int crag_weld(rp_mesh *mesh);                        /* vertices of open edges that nearly meet */
int crag_drop_flaps(rp_mesh *mesh);                  /* triangles that lie back to back */
/* Small shells, unless they are knobs on a large one. Lone pairing counts fins among them. */
int crag_drop_specks(rp_mesh *mesh, crag_pairing pairing);

/* winding.c */

/* Turns triangles to agree with most of their shell. Returns how many. */
int crag_wind_alike(rp_mesh *mesh);
/* Turns the shells that are inside out, and returns how many. A sheet has no inside to tell by, so
 * it is left if its winding `is_trusted`, and otherwise made to bulge outwards. */
int crag_wind_outwards(rp_mesh *mesh, bool is_trusted);

/* thin.c. Both return how far 99% of the surface has moved at most, in the mesh's units. */

/* Brings a dense mesh down to what the other steps are quick on, in linear time. It stops early if
 * the import is given up. */
float crag_thin_roughly(rp_mesh *mesh, rp_import *import, float progress_from, float progress_to);
float crag_thin(rp_mesh *mesh); /* in metres, to what a level may have */

/* stand.c */

typedef struct crag_up {
    rp_vec3 way;
    const char *reason;
} crag_up;

/* A mound with a level rim: a boulder that was scanned down to the ground. */
bool crag_is_mound(const rp_mesh *mesh, const crag_surface *surface, int shell);
crag_up crag_guess_up(const rp_model *model);
void crag_turn_up(rp_mesh *mesh, rp_vec3 up);
void crag_face_front(rp_mesh *mesh); /* turns a one-sided scan to +z */

/* ground.c */

bool crag_cut_skirt(rp_mesh *mesh); /* whether there was ground around it */
float crag_ground_level(const rp_mesh *mesh);

/* seal.c */

typedef enum crag_closing {
    CRAG_LEAVE,
    CRAG_PATCH,
    CRAG_BASE,
    CRAG_BACK,
    CRAG_CLOSINGS
} crag_closing;

crag_closing crag_closing_of(const crag_surface *surface, const crag_loop *loop);
/* Closes a rock that is in metres and on the ground, and counts the loops by how. */
void crag_seal(rp_mesh *mesh, int counts[CRAG_CLOSINGS]);

#endif
