#include "data/report.h"

#include "base/text.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static bool comes_after(const rp_problem *a, const rp_problem *b)
{
    return a->line != b->line ? a->line > b->line : a->column > b->column;
}

static void insert(rp_report *report, const rp_problem *problem)
{
    report->problems =
        rp_grow(report->problems, &report->capacity, report->count + 1, sizeof *problem);
    int at = report->count++;
    for (; at > 0 && comes_after(&report->problems[at - 1], problem); at--)
        report->problems[at] = report->problems[at - 1];
    report->problems[at] = *problem;
}

RP_PRINTF(4, 0)
static void add(rp_report *report, rp_file_place place, bool is_error, const char *format,
                va_list arguments)
{
    if (!report || (rp_report_is_full(report) && !is_error))
        return;
    rp_problem problem = {.line = place.line, .column = place.column, .is_error = is_error};
    char whole[sizeof problem.message + 1]; /* a byte more shows whether a character was cut */
    vsnprintf(whole, sizeof whole, format, arguments);
    rp_text_copy(problem.message, sizeof problem.message, whole);
    if (report->count == RP_MAX_WARNINGS && !is_error)
        problem = (rp_problem){.message = "there are more warnings than those shown"};
    insert(report, &problem);
}

bool rp_report_warning(rp_report *report, rp_file_place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(report, place, false, format, arguments);
    va_end(arguments);
    return false;
}

bool rp_report_error(rp_report *report, rp_file_place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(report, place, true, format, arguments);
    va_end(arguments);
    return false;
}

bool rp_report_has_error(const rp_report *report)
{
    for (int i = 0; i < report->count; i++)
        if (report->problems[i].is_error)
            return true;
    return false;
}

bool rp_report_is_full(const rp_report *report)
{
    return !report || report->count > RP_MAX_WARNINGS;
}

static rp_phrase place_suffix(const rp_problem *problem)
{
    rp_phrase suffix = {""};
    if (problem->line)
        snprintf(suffix.text, sizeof suffix.text, ":%d:%d", problem->line, problem->column);
    return suffix;
}

void rp_report_log(const rp_report *report, const char *file)
{
    for (int i = 0; i < report->count; i++) {
        const rp_problem *problem = &report->problems[i];
        rp_log("%s%s: %s: %s", file, place_suffix(problem).text,
               problem->is_error ? "error" : "warning", problem->message);
    }
}

bool rp_report_fail(const rp_report *report, const char *file, rp_error *error)
{
    for (int i = 0; i < report->count; i++) {
        const rp_problem *problem = &report->problems[i];
        if (problem->is_error)
            return rp_fail(error, "%s%s: %s", file, place_suffix(problem).text, problem->message);
    }
    return rp_fail(error, "%s cannot be used", file);
}

void rp_report_free(rp_report *report)
{
    free(report->problems);
    *report = (rp_report){0};
}
