/* Online races for tests that are about something else. */
#ifndef TEST_NET_CLIMBING_H
#define TEST_NET_CLIMBING_H

#include "games/climb/sim/climb.h"
#include "party.h"

/* 150 ms and 5% loss. */
extern const rp_line_faults POOR_LINE;

/* A host called Hal with one player, and that many guests called Ann, Bea, Cat and so on, on poor
 * lines. All are on autopilot. */
party *party_of(int guests);

/* On a wall of that height, which is climbed at about half a metre a second. It runs until "go". */
void race_up(party *all, float height, rp_terms terms);

const climb_racer *racer_in(const rp_match *match, int seat);
rp_presence presence_of(const party *all, int seat); /* as the host has it */

#endif
