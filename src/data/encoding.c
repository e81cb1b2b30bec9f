#include "data/source.h"

#include "base/text.h"
#include <iconv.h>
#include <string.h>

#define UTF8_MARK "\xef\xbb\xbf"

enum { MOST_GROWTH = 3 }; /* bytes of UTF-8 for one of any other encoding */

/* By the byte order mark, or else by where the first character has its zeros. NULL if neither. */
static const char *wide_encoding(const char *bytes, size_t size)
{
    if (size >= 4 && memcmp(bytes, "\xff\xfe\0\0", 4) == 0)
        return "UTF-32LE";
    if (size >= 4 && memcmp(bytes, "\0\0\xfe\xff", 4) == 0)
        return "UTF-32BE";
    if (size >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || (bytes[0] && !bytes[1])))
        return "UTF-16LE";
    if (size >= 2 && (memcmp(bytes, "\xfe\xff", 2) == 0 || (!bytes[0] && bytes[1])))
        return "UTF-16BE";
    return NULL;
}

/* Updates size. NULL if the text is not in that encoding. */
static char *to_utf8(char *text, size_t *size, const char *encoding, rp_arena *arena)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return NULL;
    size_t left = *size, room = left * MOST_GROWTH;
    char *converted = rp_arena_alloc(arena, room + 1, 1), *end = converted;
    iconv(converter, &text, &left, &end, &room);
    iconv_close(converter);
    *size = end - converted;
    return left ? NULL : converted;
}

static void unify_line_ends(char *text)
{
    char *to = text;
    for (const char *from = text; *from; from++) {
        if (*from != '\r')
            *to++ = *from;
        else if (from[1] != '\n')
            *to++ = '\n';
    }
    *to = '\0';
}

char *rp_source_decode(const char *bytes, size_t size, rp_arena *arena, rp_report *report)
{
    char *text = memcpy(rp_arena_alloc(arena, size + 1, 1), bytes, size);
    const char *wide = wide_encoding(bytes, size);
    if (wide)
        text = to_utf8(text, &size, wide, arena);
    bool is_text = text && strlen(text) == size;
    if (is_text && !rp_utf8_valid(text)) {
        text = to_utf8(text, &size, "WINDOWS-1252", arena);
        is_text = text != NULL;
        if (is_text)
            rp_report_warning(report, RP_WHOLE_FILE,
                              "read as Windows-1252; save it as UTF-8 if letters come out wrong");
    }
    if (!is_text) {
        rp_report_error(report, RP_WHOLE_FILE, "this is not text in UTF-8 or UTF-16");
        return NULL;
    }
    while (strncmp(text, UTF8_MARK, strlen(UTF8_MARK)) == 0)
        text += strlen(UTF8_MARK);
    unify_line_ends(text);
    return text;
}
