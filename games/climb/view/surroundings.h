/* The mountain, as something for a drawn body to keep out of. */
#ifndef CLIMB_SURROUNDINGS_H
#define CLIMB_SURROUNDINGS_H

#include <rumpus/climber.h>
#include <rumpus/person.h>

/* To the nearest of the face, the ground, the ledges and the summit; negative inside them. */
float climb_rock_gap(const rp_wall *wall, rp_vec3 point);

/* With the holds that a body could touch. `hips` are in the wall's coordinates. */
rp_rock climb_rock_around(const rp_wall *wall, const rp_climber *climber, rp_vec3 hips,
                          rp_vec3 origin);

#endif
