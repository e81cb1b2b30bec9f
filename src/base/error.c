#include "rumpus/error.h"

#include <stdarg.h>
#include <stdio.h>

bool rp_fail(rp_error *error, const char *format, ...)
{
    if (error) {
        /* Through a copy, so that an error can be wrapped in more words of its own. */
        rp_error filled = {.brief = ""};
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(filled.message, sizeof filled.message, format, arguments);
        va_end(arguments);
        *error = filled;
    }
    return false;
}

bool rp_fail_briefly(rp_error *error, const char *format, ...)
{
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(error->brief, sizeof error->brief, format, arguments);
        va_end(arguments);
    }
    return false;
}

void rp_log(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
}
