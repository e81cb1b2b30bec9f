#include "import/import.h"

#include "base/terminal.h"
#include "base/text.h"
#include "rumpus/maths.h"
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static rp_file_place start_of(int line)
{
    return (rp_file_place){line, line > 0};
}

void rp_import_warn(rp_import *import, int line, const char *format, ...)
{
    rp_error remark;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(remark.message, sizeof remark.message, format, arguments);
    va_end(arguments);
    rp_report_warning(&import->core->report, start_of(line), "%s", remark.message);
}

bool rp_import_fail(rp_import *import, int line, const char *format, ...)
{
    rp_error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    return rp_report_error(&import->core->report, start_of(line), "%s", cause.message);
}

void rp_import_note(rp_import *import, const char *format, ...)
{
    rp_error remark;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(remark.message, sizeof remark.message, format, arguments);
    va_end(arguments);
    rp_report_warning(&import->core->notes, RP_WHOLE_FILE, "%s", remark.message);
}

bool rp_import_progress(rp_import *import, float share_done)
{
    rp_import_core *core = import->core;
    int percent = (int)(100 * share_done);
    if (percent > core->percent_done && core->show_progress)
        core->show_progress(percent);
    core->percent_done = rp_max_int(core->percent_done, percent);
    return !rp_interrupted();
}

void rp_import_write(rp_import *import, const char *format, ...)
{
    locale_t before = uselocale(newlocale(LC_ALL_MASK, "C", NULL));
    va_list arguments;
    va_start(arguments, format);
    size_t size = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *text = rp_alloc(size + 1, 1);
    va_start(arguments, format);
    vsnprintf(text, size + 1, format, arguments);
    va_end(arguments);
    freelocale(uselocale(before));
    rp_buffer_append(&import->core->level, text, size);
    free(text);
}

void rp_import_write_text(rp_import *import, const char *key, const char *text, size_t capacity)
{
    char *fitted = rp_arena_alloc(import->arena, capacity, 1);
    rp_text_copy(fitted, capacity, text);
    rp_text_scrub(fitted);
    rp_import_write(import, "%s: \"", key);
    for (const char *at = fitted; *at; at++)
        rp_import_write(import, "%s%c", *at == '"' || *at == '\\' ? "\\" : "", *at);
    rp_import_write(import, "\"\n");
}

void rp_import_attach(rp_import *import, const void *bytes, size_t size)
{
    import->core->attachment = bytes;
    import->core->attachment_size = size;
}

void rp_import_core_free(rp_import_core *core)
{
    rp_report_free(&core->report);
    rp_report_free(&core->notes);
    free(core->level.bytes);
}
