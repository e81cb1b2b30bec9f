/* The two boxers as they are seen. All that they do follows from the shown state and none of it
 * from events, so rollbacks, replays and late joiners look right. */
#ifndef DUEL_BOXERS_H
#define DUEL_BOXERS_H

#include "../sim/duel.h"

#include <rumpus/view.h>

typedef struct duel_boxers duel_boxers;

duel_boxers *duel_boxers_open(const rp_stage *stage);
void duel_boxers_close(duel_boxers *boxers); /* accepts NULL */

/* Draws both, once a frame. The state need not be the stage's: `clock` is the match's when it was
 * so, and `seconds` how much of the match's time this frame shows. After a jump of the clock, or of
 * a boxer's `placings`, nothing is blended, and a boxer who is down already lies. */
void duel_boxers_draw(duel_boxers *boxers, const rp_stage *stage, const duel_state *state,
                      float clock, float seconds);

/* Where the latest blow at a boxer meets its face, belly or guard, as they were last drawn. */
rp_vec3 duel_boxers_contact(const duel_boxers *boxers, const duel_state *state, duel_corner struck);

#endif
