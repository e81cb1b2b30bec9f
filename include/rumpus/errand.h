/* Slow work for a view, such as reading somebody's model, done on another thread while the frames
 * go on. No tick uses one. With no window, as in a shot or a script, the work is done at once,
 * so that the pictures are the same every time. */
#ifndef RUMPUS_ERRAND_H
#define RUMPUS_ERRAND_H

#include <stdbool.h>

typedef struct rp_errand rp_errand;

/* Starts the work, which must not draw or upload. What it writes is its own until it is done. */
rp_errand *rp_errand_create(void (*work)(void *context, const rp_errand *errand), void *context);
/* Asks the work to stop, and waits until it has. Accepts NULL. */
void rp_errand_destroy(rp_errand *errand);

bool rp_errand_is_done(const rp_errand *errand);
void rp_errand_wait(rp_errand *errand); /* until it is done */

/* For the work to ask now and then: false once it should stop. */
bool rp_errand_is_wanted(const rp_errand *errand);

#endif
