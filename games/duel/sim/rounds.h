/* The intro, the round, the break, and who has won. */
#ifndef DUEL_ROUNDS_H
#define DUEL_ROUNDS_H

#include "duel.h"

void duel_rounds_step(rp_match *match, duel_state *state, const duel_input inputs[DUEL_CORNERS]);

/* For training, which has rounds of its own kind. */
void duel_enter(duel_state *state, duel_phase phase);
bool duel_end_round_by_knockout(rp_match *match, duel_state *state); /* false if nobody is out */
bool duel_break_is_over(const rp_match *match, const duel_state *state,
                        const duel_input inputs[DUEL_CORNERS]);

#endif
