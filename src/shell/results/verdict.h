/* Who has won, in the words that head the results. */
#ifndef RP_SHELL_VERDICT_H
#define RP_SHELL_VERDICT_H

#include "shell/match/rivals.h"

typedef struct rp_verdict {
    rp_label words;
    rp_ink ink;
} rp_verdict;

rp_verdict rp_verdict_of(const rp_session *session);

/* Of one of the list: alone in first place, or with its team. */
bool rp_has_won(const rp_rivals *rivals, int index);

#endif
