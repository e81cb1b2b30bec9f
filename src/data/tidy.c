/* One pass that knows just enough of YAML, and so of JSON, to tell comments from text. */
#include "data/source.h"

#include "data/tree.h"
#include <string.h>

#define NO_BREAK_SPACE "\xc2\xa0"
#define SPARE_BYTE '\xff' /* never found in UTF-8 */

typedef struct scan {
    char *at;
    rp_file_place place;
    int indent;       /* of this line */
    int depth;        /* of brackets */
    int items;        /* no more than there are values */
    int counted_line; /* outside brackets, a line counts once */
    bool before_item;
    bool in_words; /* within unquoted text, where quotes and slashes are only text */
    bool in_scalar;
} scan;

static void advance(scan *s)
{
    if (*s->at++ == '\n') {
        s->place = (rp_file_place){s->place.line + 1, 1};
        s->indent = strspn(s->at, " ");
    } else if (!rp_utf8_continues(*s->at)) {
        s->place.column++;
    }
}

static void skip_to(scan *s, const char *end)
{
    while (s->at < end)
        advance(s);
}

static char *line_end(char *text)
{
    return text + strcspn(text, "\n");
}

/* One space for each character, so that what follows keeps its column. */
static void blank_to(scan *s, const char *end)
{
    while (s->at < end) {
        if (*s->at != '\n')
            *s->at = rp_utf8_continues(*s->at) ? SPARE_BYTE : ' ';
        advance(s);
    }
}

static void drop_spare_bytes(char *text)
{
    char *to = text;
    for (const char *from = text; *from; from++)
        if (*from != SPARE_BYTE)
            *to++ = *from;
    *to = '\0';
}

static void skip_quoted(scan *s)
{
    char quote = *s->at;
    advance(s);
    while (*s->at && *s->at != quote) {
        if (quote == '"' && s->at[0] == '\\' && s->at[1])
            advance(s);
        advance(s);
    }
    if (*s->at)
        advance(s);
}

/* After "|" or ">", text runs on through every line that is empty or indented further. */
static void skip_block_text(scan *s)
{
    char *end = line_end(s->at);
    while (*end) {
        int indent = strspn(end + 1, " ");
        if (indent <= s->indent && end[1 + indent] != '\n')
            break;
        end = line_end(end + 1);
    }
    skip_to(s, end);
}

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '\0' || c == SPARE_BYTE;
}

static bool ends_scalar(const scan *s)
{
    char c = *s->at;
    if (c == '\n' || (s->depth > 0 && strchr(",[]{}", c)))
        return true;
    if (c == ':')
        return is_blank(s->at[1]) || (s->depth > 0 && !s->in_scalar);
    return !s->in_scalar && (c == '[' || c == '{' || (c == '-' && is_blank(s->at[1])));
}

static void take_punctuation(scan *s)
{
    char c = *s->at;
    s->in_words = s->in_scalar = false;
    s->depth += (c == '[' || c == '{') - (c == ']' || c == '}');
    if (s->depth == 0 && (c == '-' || c == ':') && s->counted_line != s->place.line) {
        s->counted_line = s->place.line;
        s->items++;
    }
    s->before_item |= c == '[' || c == '{' || c == ',';
    advance(s);
    /* The parser takes minutes over a vast gap after a closing bracket. */
    const size_t widest_gap = 256;
    size_t gap = c == ']' || c == '}' ? strspn(s->at, " \t") : 0;
    if (gap > widest_gap) {
        memset(s->at, SPARE_BYTE, gap - 1);
        s->at += gap - 1;
    }
}

static void take_unquoted(scan *s)
{
    if (*s->at == '\t' && s->depth > 0 && !s->in_scalar)
        *s->at = ' ';
    if (!is_blank(*s->at)) {
        bool in_number =
            strchr("0123456789+-.,_", *s->at) || (s->in_scalar && strchr("eE", *s->at));
        s->in_words |= !in_number;
        s->in_scalar = true;
    }
    advance(s);
}

bool rp_source_within_limits(int depth, int values, rp_file_place place, rp_report *report)
{
    if (depth > RP_MAX_DATA_DEPTH)
        return rp_report_error(report, place, "nested deeper than the limit of %d levels",
                               RP_MAX_DATA_DEPTH);
    if (values > RP_MAX_DATA_VALUES)
        return rp_report_error(report, place, "more than the limit of %d values",
                               RP_MAX_DATA_VALUES);
    return true;
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Text copied from a web page has these in its indents and after its colons. */
static void plain_space(char *at)
{
    if (starts_with(at, NO_BREAK_SPACE)) {
        at[0] = ' ';
        at[1] = SPARE_BYTE;
    }
}

/* Takes a character, or all of a text in quotes or in a block. */
static void take(scan *s)
{
    char c = *s->at;
    if (s->before_item && !is_blank(c)) {
        s->items += c != ']' && c != '}';
        s->before_item = false;
    }
    if (!s->in_scalar && (c == '"' || c == '\''))
        skip_quoted(s);
    else if (!s->in_scalar && (c == '&' || c == '!')) /* an anchor or a tag */
        skip_to(s, s->at + strcspn(s->at, " \t\n,[]{}"));
    else if (!s->in_scalar && s->depth == 0 && (c == '|' || c == '>'))
        skip_block_text(s);
    else if (ends_scalar(s))
        take_punctuation(s);
    else
        take_unquoted(s);
}

bool rp_source_tidy(char *text, rp_report *report)
{
    scan s = {.place = {1, 1}, .indent = strspn(text, " ")};
    for (s.at = text; *s.at;) {
        if (!s.in_words || *s.at == ':')
            plain_space(s.at + (*s.at == ':' || *s.at == '-'));
        char c = s.at[0], next = s.at[1];
        rp_file_place place = s.place;
        bool may_comment = c == '/' && (!s.in_words || (s.depth > 0 && s.at[-1] != ':'));
        /* Directives change nothing that is read, and the parser is slow with many. */
        bool is_directive =
            place.column == 1 && (starts_with(s.at, "%YAML") || starts_with(s.at, "%TAG"));
        if ((may_comment && next == '/') || is_directive) {
            blank_to(&s, line_end(s.at));
        } else if (may_comment && next == '*') {
            const char *end = strstr(s.at + 2, "*/");
            if (!end)
                return rp_report_error(report, place, "this comment is never closed with */");
            blank_to(&s, end + 2);
        } else if (c == '#' && (s.at == text || is_blank(s.at[-1]))) {
            skip_to(&s, line_end(s.at));
        } else {
            take(&s);
        }
        if (!rp_source_within_limits(s.depth, s.items, place, report))
            return false;
    }
    drop_spare_bytes(text);
    return true;
}
