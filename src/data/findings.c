#include "data/findings.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

enum { LONGEST_TEXT = 512 };

rp_findings rp_findings_make(rp_arena *arena, rp_report *report)
{
    return (rp_findings){arena, report, .values = {.kind = RP_NODE_MAP}};
}

static void add(rp_findings *findings, rp_node_kind kind, const char *key, const char *text)
{
    rp_node *node = rp_arena_alloc(findings->arena, 1, sizeof *node);
    *node = (rp_node){.kind = kind,
                      .key = rp_format(findings->arena, "%s", key),
                      .text = rp_format(findings->arena, "%s", text)};
    *(findings->last ? &findings->last->next : &findings->values.first) = node;
    findings->last = node;
    findings->values.count++;
}

void rp_findings_text(rp_findings *findings, const char *key, const char *format, ...)
{
    if (!findings)
        return;
    char text[LONGEST_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    rp_text_scrub(text);
    add(findings, RP_NODE_QUOTED, key, text);
}

void rp_findings_number(rp_findings *findings, const char *key, double number)
{
    const double steps = 1000; /* in each unit */
    if (findings && isfinite(number))
        add(findings, RP_NODE_PLAIN, key, rp_number_text(round(number * steps) / steps).text);
}

void rp_findings_warn(rp_findings *findings, const char *format, ...)
{
    if (!findings)
        return;
    char text[LONGEST_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    rp_text_scrub(text);
    rp_report_warning(findings->report, RP_WHOLE_FILE, "%s", text);
}
