/* Finding ledges, hanging from them, and getting onto or over them. Levels need no markup. */
#ifndef RP_KITS_WALK_LEDGE_H
#define RP_KITS_WALK_LEDGE_H

#include "kits/walk/body.h"

typedef struct walk_ledge {
    rp_body body;
    rp_vec3 edge;    /* on its top */
    rp_vec3 inwards; /* level, and square to its face */
} walk_ledge;

/* The lowest ledge that is more than a step and at most `highest` above the soles, and within
 * `reach` of them along the unit vector `way`. */
bool rp_walk_find_ledge(const rp_physics *physics, rp_vec3 soles, rp_vec3 way, float reach,
                        float highest, walk_ledge *ledge);

/* The ledge near a spot where a hand might go next, if it is much the same height. */
bool rp_walk_find_grip(const rp_physics *physics, rp_vec3 spot, rp_vec3 way, walk_ledge *ledge);

/* Each starts its move if there is room for it. */
bool rp_walk_try_vault(rp_walker *walker, const rp_physics *physics, const walk_ledge *ledge);
bool rp_walk_try_climb_up(rp_walker *walker, const rp_physics *physics, const walk_ledge *ledge);
bool rp_walk_try_hang(rp_walker *walker, const rp_physics *physics, const walk_ledge *ledge);

/* Each plays a tick of its phase. */
void rp_walk_climb_up(rp_walker *walker);
void rp_walk_hang(rp_walker *walker, const rp_physics *physics, const rp_walk_input *input,
                  rp_walk_news *news);

/* Turns towards the ledge by this tick's part of the seconds that are left, and returns that part.
 */
float rp_walk_square_up(rp_walker *walker, float seconds_left);

#endif
