/* Scenery and steps that the physics tests share. */
#ifndef TEST_PHYSICS_YARD_H
#define TEST_PHYSICS_YARD_H

#include "rumpus/physics.h"

rp_physics *empty_world(void);
void run(rp_physics *physics, int ticks);

rp_collider box_of(float half_x, float half_y, float half_z);
rp_collider ball_of(float radius);

/* Both have their tops at y = 0, and reach half_width from the origin. */
rp_body add_floor(rp_physics *physics, float half_width);
rp_body add_mesh_floor(rp_physics *physics, int half_width); /* two triangles a square metre */

rp_body add_free(rp_physics *physics, rp_collider collider, rp_vec3 position, rp_vec3 velocity);
rp_vec3 position_of(const rp_physics *physics, rp_body body);

#endif
