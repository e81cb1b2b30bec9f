/* How a racer's state becomes a person's motion. */
#ifndef CLIMB_BODIES_H
#define CLIMB_BODIES_H

#include "../sim/climb.h"
#include <rumpus/person.h>

/* Reads only shown fields. origin is the racer's lane's. */
rp_motion climb_racer_motion(const climb_racer *racer, const rp_wall *wall, rp_vec3 origin);

#endif
