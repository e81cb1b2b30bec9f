#include "base/misuse.h"

#include "base/text.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WARNINGS = 16 };

void rp_misuse(const char *format, ...)
{
    rp_phrase mistake;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(mistake.text, sizeof mistake.text, format, arguments);
    va_end(arguments);
    rp_log("error in the program: %s", mistake.text);
    abort();
}

void rp_warn_once(const char *format, ...)
{
    static rp_phrase given[MOST_WARNINGS];
    static int count;
    if (count == MOST_WARNINGS)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(given[count].text, sizeof given[count].text, format, arguments);
    va_end(arguments);
    for (int i = 0; i < count; i++)
        if (strcmp(given[i].text, given[count].text) == 0)
            return;
    rp_log("warning: %s", given[count++].text);
}
