/* Reading in a child process, with bounded memory and time. It sends its news down a pipe, and then
 * what it has read. */
#ifndef RP_MODEL_CHILD_H
#define RP_MODEL_CHILD_H

#include "rumpus/model.h"

/* One end of the pipe. */
typedef struct rp_passage rp_passage;

typedef struct rp_child_job {
    const char *path;
    unsigned most_seconds; /* by the clock; 0: only the processor's time is bounded */
    void *result;
    bool (*read)(const char *path, const rp_model_listener *listener, void *result,
                 rp_error *error);
    /* Runs in both processes, so that what one sends is what the other expects. */
    bool (*pass)(rp_passage *passage, void *result);
} rp_child_job;

/* listener may be NULL. */
bool rp_child_run(const rp_child_job *job, const rp_model_listener *listener, rp_error *error);

bool rp_passage_receives(const rp_passage *passage);
/* The child sends the bytes, and the parent fills them. */
bool rp_pass_bytes(rp_passage *passage, void *bytes, size_t size);

#endif
