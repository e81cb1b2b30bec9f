/* Sign-writing: flat shapes and block capitals, in a plane whose +z is its front. */
#ifndef RUMPUS_SIGNS_H
#define RUMPUS_SIGNS_H

#include "rumpus/mesh.h"

/* `plane`, moved along its own axes. */
static inline rp_pose rp_pose_shifted(rp_pose plane, float right, float up, float out)
{
    return (rp_pose){rp_pose_apply(plane, rp_v3(right, up, out)), plane.rotation};
}

void rp_mesh_paint_patch(rp_mesh *mesh, rp_pose plane, rp_vec2 low, rp_vec2 high, rp_color color);
/* Between two radii. */
void rp_mesh_paint_band(rp_mesh *mesh, rp_pose plane, float inner, float outer, rp_color color);
void rp_mesh_paint_star(rp_mesh *mesh, rp_pose plane, float radius, rp_color color);

#define RP_LETTER_PITCH 0.884f /* from one letter to the next, as a share of their height */

/* Capitals and digits, centred on the plane's origin. A "*" is a star, and anything else a gap. */
void rp_mesh_paint_words(rp_mesh *mesh, rp_pose plane, const char *words, float height,
                         rp_color color);

#endif
