/* Saving a level or a mood shows it in the start menu, and a rule file counts from the next match.
 */
#ifndef RP_SHELL_RELOADING_H
#define RP_SHELL_RELOADING_H

#include "data/watch.h"
#include <stdbool.h>

typedef struct rp_shell rp_shell;

typedef struct rp_reloading {
    rp_sighting levels, moods, rules;
    double looked_at;
} rp_reloading;

/* Notes the files as they are now, for a game whose levels have just been read. */
void rp_reloading_begin(rp_shell *shell);
void rp_reloading_free(rp_reloading *reloading);

/* True if the scene must be built again. A toast names the file and its first problem. */
bool rp_reloading_update(rp_shell *shell);
/* The same for the rule files alone, and at once. */
bool rp_reloading_update_rules(rp_shell *shell);

#endif
