/* The gap between a capsule's axis and a triangle. Bullet's general search for it is too slow to
 * run on every triangle beside a walker, and does not tell a triangle's front from its back. */
#ifndef RP_PHYSICS_TRIANGLE_H
#define RP_PHYSICS_TRIANGLE_H

#include "rumpus/maths.h"

/* The shortest vector from the triangle to the segment from a to b; zero if they cross.
 * `normal` is the triangle's, and one unit long. */
rp_vec3 rp_triangle_gap(const rp_vec3 corners[3], rp_vec3 normal, rp_vec3 a, rp_vec3 b);

#endif
