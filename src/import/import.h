/* What an import gathers as it runs. */
#ifndef RP_IMPORT_IMPORT_H
#define RP_IMPORT_IMPORT_H

#include "base/buffer.h"
#include "data/report.h"
#include "rumpus/import.h"

/* Zeroed, it is ready. */
typedef struct rp_import_core {
    rp_report report, notes;
    void (*show_progress)(int percent); /* optional */
    int percent_done;
    rp_buffer level; /* YAML, not terminated */
    const void *attachment;
    size_t attachment_size;
} rp_import_core;

void rp_import_core_free(rp_import_core *core);

#endif
