/* What was wrong with a file, place by place. */
#ifndef RP_DATA_REPORT_H
#define RP_DATA_REPORT_H

#include "rumpus/error.h"

#define RP_MAX_WARNINGS 100 /* a report says that there were more, and drops them */

typedef struct rp_file_place {
    int line, column; /* from 1 */
} rp_file_place;

#define RP_WHOLE_FILE ((rp_file_place){0, 0})

typedef struct rp_problem {
    int line, column; /* from 1; 0 if it is about the whole file */
    bool is_error;    /* the file could not be used; otherwise a warning */
    char message[512];
} rp_problem;

/* A zeroed report is empty and ready. Its problems are in the file's order. */
typedef struct rp_report {
    rp_problem *problems;
    int count, capacity;
} rp_report;

/* report may be NULL. Both are always false, like rp_fail. */
bool rp_report_warning(rp_report *report, rp_file_place place, const char *format, ...)
    RP_PRINTF(3, 4);
bool rp_report_error(rp_report *report, rp_file_place place, const char *format, ...)
    RP_PRINTF(3, 4);

bool rp_report_has_error(const rp_report *report);
/* Whether another warning would be dropped. */
bool rp_report_is_full(const rp_report *report);

/* One "file:line:column: warning: ..." line for each problem, on standard error. */
void rp_report_log(const rp_report *report, const char *file);
/* Fills error with the report's error and its place. Always false. */
bool rp_report_fail(const rp_report *report, const char *file, rp_error *error);
void rp_report_free(rp_report *report);

#endif
