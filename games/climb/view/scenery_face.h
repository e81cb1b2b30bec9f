/* The mesh of the rock that is climbed, in the wall's coordinates. */
#ifndef CLIMB_SCENERY_FACE_H
#define CLIMB_SCENERY_FACE_H

#include "scenery_site.h"

/* Cuts along a plane's edge that keep the mesh close enough to the wall for hands and feet. */
#define CLIMB_FINEST_CUTS 6

/* The bare surface of some rows. */
void climb_face_surface(rp_mesh *mesh, const climb_site *site, int first_row, int end_row,
                        int cuts);

#endif
