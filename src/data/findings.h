/* What `check` has found in a model. */
#ifndef RP_DATA_FINDINGS_H
#define RP_DATA_FINDINGS_H

#include "data/tree.h"
#include "rumpus/assets.h"

struct rp_findings {
    rp_arena *arena;
    rp_report *report;
    const char *kind; /* NULL while it is not known */
    rp_node values;   /* a map */
    rp_node *last;
};

rp_findings rp_findings_make(rp_arena *arena, rp_report *report);

#endif
