/* Plainer words for the syntax errors that people make most. */
#include "data/source.h"

#include "base/text.h"
#include <string.h>

static const char *text_at(const char *text, rp_file_place place)
{
    for (int line = 1; line < place.line && *text; text++)
        line += *text == '\n';
    for (int column = 1; column < place.column && *text && *text != '\n'; column++)
        rp_utf8_next(&text);
    return text;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

const char *rp_source_explain(const char *text, rp_file_place place, const char *complaint)
{
    static const struct {
        const char *part_of_complaint, *explanation;
    } usual[] = {
        {"tab character", "indent with spaces, not tabs"},
        {"mapping on the same line", "text with a colon in it needs quotes"},
        {"multiline plain key", "the next line is indented further than it should be"},
        {"could not find expected ':'", "expected `key: value`, with a space after the colon"},
        {"value after mapping", "expected `key: value`, with a space after the colon"},
        {"start with '`'", "remove the ``` lines round it, or put this text in quotes"},
        {"Multi line plain", "there is a comma missing after this value"},
        {"Multi line double", "this text has no closing quote on its line"},
    };
    const char *at = text_at(text, place);
    if (at - text >= 2 && is_digit(at[-2]) && at[-1] == ',' && is_digit(at[0]))
        return "between braces, write a decimal comma as a point";
    if (place.line && !at[strspn(at, " \t\n")])
        return "the file ends with a bracket, a brace or a quote still open";
    for (int i = 0; i < RP_COUNT(usual); i++)
        if (strstr(complaint, usual[i].part_of_complaint))
            return usual[i].explanation;
    return complaint;
}
