/* A game's own command, such as `rumpus route LEVEL`. Its view lists it. The engine reads the
 * command line, finds the level as --level would, and builds a match of it for the tool to look at.
 */
#ifndef RUMPUS_TOOL_H
#define RUMPUS_TOOL_H

#include "rumpus/view.h"

/* One run of a tool. */
typedef struct rp_job {
    const rp_match *match; /* not started, with as few seats as the game allows, all CPUs */
    const void *options;   /* the tool's own struct, if it has one */
    const char *picture;   /* the path of --out; NULL if none is wanted */
    rp_arena *arena;       /* lasts as long as the run */
    struct rp_job_core *core;
} rp_job;

typedef struct rp_tool {
    const char *name, *summary;
    const rp_schema *options; /* optional: flags, besides --seed and --json */
    bool takes_picture;       /* it has --out, --size, --quality and --camera */
    /* Optional: changes the setup before the match is built, as to give its seats their picks. */
    void (*prepare)(rp_setup *setup, const void *options);
    bool (*run)(rp_job *job, rp_error *error); /* failing makes the exit status 1 */
} rp_tool;

double rp_job_cpu_seconds(const rp_job *job); /* since the match began to be built */

/* A tool gives its answer in both forms. One is printed, and only if the run does not fail. */

/* A line for people. Numbers have a decimal point in any locale. */
void rp_job_say(rp_job *job, const char *format, ...) RP_PRINTF(2, 3);

/* Members of the object that --json prints. In a list the key is NULL. */
void rp_job_text(rp_job *job, const char *key, const char *text);              /* NULL: null */
void rp_job_number(rp_job *job, const char *key, double number, int decimals); /* NAN: null */
void rp_job_bool(rp_job *job, const char *key, bool value);
void rp_job_begin_list(rp_job *job, const char *key);
void rp_job_begin_object(rp_job *job, const char *key);
void rp_job_end(rp_job *job); /* the latest of those two */

/* One frame of the match. The view opens its stage; each of these is optional. */
typedef struct rp_still {
    void (*draw)(const rp_stage *stage, void *context); /* in place of the view's */
    rp_camera (*film)(const rp_stage *stage, const rp_pane *pane, void *context); /* likewise */
    void (*hud)(const rp_stage *stage, const rp_pane *pane, rp_ui *ui, void *context);
    void *context;
} rp_still;

/* Draws it with no display, and saves it as the job's picture, which must not be NULL. */
bool rp_job_save_picture(rp_job *job, const rp_still *still, rp_error *error);

#endif
