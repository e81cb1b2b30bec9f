/* UTF-8, and text for messages. */
#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_QUOTE = 60 }; /* characters, of up to four bytes each */

bool rp_utf8_continues(char byte)
{
    return (byte & 0xc0) == 0x80;
}

uint32_t rp_utf8_next(const char **text)
{
    static const uint32_t least_of_length[] = {0x80, 0x800, 0x10000};
    uint32_t first = *(*text)++ & 0xff;
    if (first < 0x80)
        return first;
    if (first < 0xc0 || first >= 0xf8)
        return RP_BAD_CHARACTER;

    int more = 1 + (first >= 0xe0) + (first >= 0xf0);
    uint32_t code = first & (0x3f >> more);
    for (int i = 0; i < more; i++) {
        if (!rp_utf8_continues((*text)[i]))
            return RP_BAD_CHARACTER;
        code = code << 6 | ((*text)[i] & 0x3f);
    }
    bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    if (code < least_of_length[more - 1] || code > 0x10ffff || is_surrogate)
        return RP_BAD_CHARACTER;
    *text += more;
    return code;
}

bool rp_utf8_valid(const char *text)
{
    while (*text)
        if (rp_utf8_next(&text) == RP_BAD_CHARACTER)
            return false;
    return true;
}

int rp_utf8_length(const char *text)
{
    int length = 0;
    for (; *text; length++)
        rp_utf8_next(&text);
    return length;
}

bool rp_is_control(uint32_t character)
{
    return character < ' ' || (character >= 0x7f && character < 0xa0);
}

void rp_text_scrub(char *text)
{
    for (const char *next = text; *next;) {
        char *start = text + (next - text);
        uint32_t character = rp_utf8_next(&next);
        if (character == RP_BAD_CHARACTER || rp_is_control(character))
            memset(start, character == RP_BAD_CHARACTER ? '?' : ' ', next - start);
    }
}

bool rp_text_copy(char *to, size_t capacity, const char *from)
{
    size_t size = strnlen(from, capacity);
    bool fits = size < capacity;
    if (!fits) {
        size = capacity - 1;
        while (size > 0 && rp_utf8_continues(from[size]))
            size--;
    }
    memmove(to, from, size);
    memset(to + size, 0, capacity - size);
    return fits;
}

char *rp_capitalise(char *text)
{
    if (text[0] >= 'a' && text[0] <= 'z')
        text[0] += 'A' - 'a';
    return text;
}

char *rp_format(rp_arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t capacity = vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);

    char *text = rp_arena_alloc(arena, capacity, 1);
    va_start(arguments, format);
    vsnprintf(text, capacity, format, arguments);
    va_end(arguments);
    return text;
}

rp_phrase rp_quoted(const char *text)
{
    rp_phrase quoted = {"\""};
    size_t size = 1;
    for (int length = 0; *text && length < LONGEST_QUOTE; length++) {
        const char *start = text;
        uint32_t code = rp_utf8_next(&text);
        if (rp_is_control(code) || code == RP_BAD_CHARACTER) {
            quoted.text[size++] = '?';
        } else {
            memcpy(quoted.text + size, start, text - start);
            size += text - start;
        }
    }
    snprintf(quoted.text + size, sizeof quoted.text - size, "%s\"", *text ? "..." : "");
    return quoted;
}
