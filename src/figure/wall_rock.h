/* A wall, as something for a drawn body to keep out of. */
#ifndef RP_FIGURE_WALL_ROCK_H
#define RP_FIGURE_WALL_ROCK_H

#include "rumpus/climber_view.h"

/* To the nearest of the face, the ground, the ledges and the summit; negative inside them. */
float rp_wall_gap(const rp_wall *wall, rp_vec3 point);

/* The hold with that index, which is no edge, as the body feels it. */
rp_knob rp_knob_of_hold(const rp_wall *wall, int index);

/* With the holds that a body could touch. `hips` are in the wall's coordinates. */
rp_rock rp_rock_of_wall(const rp_wall *wall, const rp_climber *climber, rp_vec3 hips,
                        rp_vec3 origin);

#endif
