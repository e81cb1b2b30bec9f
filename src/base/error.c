#include "rumpus/error.h"

#include "base/text.h"
#include <stdarg.h>
#include <stdio.h>

enum { LONGEST_LOG_LINE = 8192 }; /* bytes: two of the longest paths */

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
    char line[LONGEST_LOG_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    /* A file's name could otherwise start a line of its own, or work the terminal. */
    rp_text_scrub(line);
    fprintf(stderr, "%s\n", line);
}
