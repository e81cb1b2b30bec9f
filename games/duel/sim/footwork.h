/* Boxers are circles in a square ring. Both move from where both stood, so neither has an edge. */
#ifndef DUEL_FOOTWORK_H
#define DUEL_FOOTWORK_H

#include "duel.h"

void duel_face_each_other(duel_boxer boxers[DUEL_CORNERS]);
void duel_move(rp_match *match, duel_boxer boxers[DUEL_CORNERS],
               const duel_input inputs[DUEL_CORNERS]);

/* Back or sideways, as the stick has it, and never forward. */
rp_vec3 duel_dodge_way(float yaw, rp_stick stick);

static inline rp_vec3 duel_right_of(float yaw)
{
    return rp_cross(rp_heading(yaw), rp_v3(0, 1, 0));
}

#endif
