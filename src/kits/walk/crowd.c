/* Walkers among each other. */
#include "rumpus/walk.h"

static const float ELBOW_ROOM = 2 * RP_WALKER_RADIUS + 0.1f; /* m between two middles */
static const float PARTING_SPEED = 1;                        /* m/s */
static const float AHEAD = 0.3f;                             /* the cosine of the widest angle */

void rp_walker_make_way(rp_walker *walker, const rp_walker *other)
{
    rp_vec3 gap = rp_sub(walker->position, other->position), away = rp_unit(rp_flat(gap));
    float lacking = PARTING_SPEED - rp_dot(walker->velocity, away);
    if (rp_length(gap) < ELBOW_ROOM && lacking > 0)
        walker->velocity = rp_add_scaled(walker->velocity, away, lacking);
}

bool rp_walker_faces(const rp_walker *walker, rp_vec3 point, float reach)
{
    rp_vec3 gap = rp_sub(point, walker->position);
    return rp_length(gap) < reach && rp_dot(rp_unit(gap), rp_heading(walker->yaw)) > AHEAD;
}
