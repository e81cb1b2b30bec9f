/* Which boxes a pass can see: those in its frustum that no occluder hides. */
#ifndef RP_RENDER_SIGHT_H
#define RP_RENDER_SIGHT_H

#include "render/scene_lists.h"

enum { RP_FRUSTUM_PLANES = 6, RP_MOST_HIDEOUTS = 4 };

/* Points p for which dot(inwards, p) + offset is not negative. */
typedef struct rp_half_space {
    rp_vec3 inwards;
    float offset;
} rp_half_space;

/* The space behind an occluder, without those of its sides that are out of view anyway. */
typedef struct rp_hideout {
    rp_half_space sides[5];
    int side_count;
    float distance;
} rp_hideout;

typedef struct rp_sight {
    rp_half_space frustum[RP_FRUSTUM_PLANES];
    rp_hideout hideouts[RP_MOST_HIDEOUTS]; /* those that hide the most */
    int hideout_count;
} rp_sight;

rp_sight rp_sight_through(mat4s clip_from_world);
/* For a camera's view only. */
void rp_sight_add_occluders(rp_sight *sight, const rp_scene *scene, rp_vec3 eye);

bool rp_sight_reaches(const rp_sight *sight, rp_extent bounds);
bool rp_sight_reaches_sky(const rp_sight *sight);

#endif
