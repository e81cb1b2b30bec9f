/* Picks out the models that suit a game. Those that lie loose in --assets must be read to tell,
 * and a pack may hold hundreds, so that is done on another thread. */
#ifndef RP_SHELL_SIEVE_H
#define RP_SHELL_SIEVE_H

#include "rumpus/assets.h"
#include "rumpus/view.h"

typedef struct rp_sieve rp_sieve;

rp_sieve *rp_sieve_create(const rp_view *view);
void rp_sieve_destroy(rp_sieve *sieve); /* accepts NULL */

/* Those so far; later ones are added at the end. Accepts NULL. */
rp_assets rp_sieve_passed(const rp_sieve *sieve);

#endif
