/* Climb kit, for a view: a climber as a person's motion, and plain meshes of a wall. */
#ifndef RUMPUS_CLIMBER_VIEW_H
#define RUMPUS_CLIMBER_VIEW_H

#include "rumpus/climber.h"
#include "rumpus/person.h"

/* On the rock or off it, for a wall that is drawn at `origin`. It reads only shown fields. The
 * motion points to the wall, which must last until it has been drawn. */
rp_motion rp_motion_of_climber(const rp_climber *climber, const rp_walker *walker,
                               const rp_wall *wall, rp_vec3 origin);

/* Where drawn fingers expect the hold with that index: on its base, with +z out of the rock. This
 * and the meshes are in the wall's coordinates. */
rp_pose rp_wall_hold_pose(const rp_wall *wall, int index);

/* Adds the face, its ledges and its summit, as a block with two sides and no back. */
void rp_mesh_wall(rp_mesh *mesh, const rp_wall *wall, rp_color color);
/* Adds one hold. An edge is a part of its ledge, and adds nothing. */
void rp_mesh_hold(rp_mesh *mesh, const rp_wall *wall, int index, rp_color color);

#endif
