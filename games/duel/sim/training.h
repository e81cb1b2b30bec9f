/* Training: no clock and no score, a dummy in the red corner, and figures for every blow. */
#ifndef DUEL_TRAINING_H
#define DUEL_TRAINING_H

#include "duel.h"

void duel_training_start(const rp_match *match, duel_state *state);
void duel_training_step(rp_match *match, duel_state *state, const duel_input inputs[DUEL_CORNERS]);

/* Fills the input of a dummy that does not fight. False if the corner is to fight as usual. */
bool duel_dummy_acts(const rp_match *match, const duel_state *state, duel_corner corner,
                     duel_input *input);

#endif
