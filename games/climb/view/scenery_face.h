/* The mesh of the rock that is climbed, in the wall's coordinates. It is a grid of cells about a
 * metre across, by rows of strata and by columns. */
#ifndef CLIMB_SCENERY_FACE_H
#define CLIMB_SCENERY_FACE_H

#include "scenery_site.h"

#define CLIMB_FACE_COLUMNS 15
/* Cuts along a cell's edge that keep the mesh close enough to the wall for hands and feet. */
#define CLIMB_FINEST_CUTS 6

#define CLIMB_MARKED_CUTS 4 /* enough to carry small marks */

/* Some cells, on their way into a mesh. */
typedef struct climb_patch {
    const climb_site *site;
    rp_mesh *mesh;
    int first_row, end_row, first_column, end_column;
    int cuts;
} climb_patch;

typedef struct climb_shading {
    rp_vec3 normal;
    rp_color color;
} climb_shading;

/* scenery_face.c */
void climb_patch_surface(const climb_patch *patch);
rp_vec2 climb_cell_corner(const climb_site *site, int column, int row);
/* Whether a joint runs up a cell's left side. Joints part a bed into blocks. */
bool climb_cell_has_joint(const climb_site *site, int column, int row);
/* The surface's vertex that is `cut` cuts along the edge between two corners. */
rp_vec3 climb_patch_edge_point(const climb_patch *patch, rp_vec2 from, rp_vec2 to, int cut);
void climb_patch_facet(const climb_patch *patch, rp_vec3 a, rp_vec3 b, rp_vec3 c,
                       climb_shading look);

/* scenery_marks.c: what lies on the surface. */
void climb_patch_cracks(const climb_patch *patch);
void climb_patch_lichen(const climb_patch *patch);
void climb_patch_hold_shadows(const climb_patch *patch);
void climb_patch_hold_specks(const climb_patch *patch);

#endif
