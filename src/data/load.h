/* Reading YAML and JSON into a struct, by its schema, as tolerantly as people write them. */
#ifndef RP_DATA_LOAD_H
#define RP_DATA_LOAD_H

#include "rumpus/schema.h"

typedef struct rp_problem {
    int line, column; /* from 1; 0 if it is about the whole file */
    bool is_error;    /* the file could not be used; otherwise a warning */
    char message[320];
} rp_problem;

/* A zeroed report is empty and ready. */
typedef struct rp_report {
    rp_problem *problems;
    int count, capacity;
} rp_report;

void rp_report_free(rp_report *report);
/* One "file:line:column: warning: ..." line for each problem, on standard error. */
void rp_report_log(const rp_report *report, const char *file);

/* Both reset value to its defaults, then read what they can. False if the file is unusable. */
bool rp_load_file(const char *path, const rp_schema *schema, void *value, rp_report *report);
/* name's extension tells the format. */
bool rp_load_text(const char *name, const char *text, size_t size, const rp_schema *schema,
                  void *value, rp_report *report);

#endif
