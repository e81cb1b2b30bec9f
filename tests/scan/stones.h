/* Made-up scans, in metres with y up. */
#ifndef TEST_SCAN_STONES_H
#define TEST_SCAN_STONES_H

#include "rumpus/mesh.h"

/* Each adds about that many triangles. */

/* About 5 by 4 by 4.5 m, with lumps, ledges, and ripples that are 10 cm long and 1 cm deep. */
void add_boulder(rp_mesh *mesh, int triangles);
/* One side of a wall that is 8 m wide and 6 m high, faces +z and is hollow in the middle. */
void add_cliff(rp_mesh *mesh, int triangles);
/* A dome 3 m high and 5 m wide, in a disc of rough, sloping ground 14 m wide. */
void add_dome_on_ground(rp_mesh *mesh, int triangles);

#endif
