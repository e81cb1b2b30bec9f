#include "ui/text_field.h"

#include "base/text.h"
#include "ui/unicode.h"
#include <string.h>

enum { LAST_ASCII = 0x7f, LONGEST_CHARACTER = 4 };

bool rp_text_field_allows(const rp_text_field *field, uint32_t character)
{
    return rp_is_typeable(character) &&
           (!field->allowed || (character <= LAST_ASCII && strchr(field->allowed, character)));
}

rp_typed_outcome rp_text_field_type(rp_text_field *field, const char *text)
{
    /* With room to spare, which shows whether the last grapheme that fits is whole. */
    char joined[2 * sizeof field->text] = "";
    int length = strlen(field->text);
    memcpy(joined, field->text, length + 1);
    bool refused = false;
    while (*text && length + LONGEST_CHARACTER < (int)sizeof joined) {
        const char *start = text;
        if (rp_text_field_allows(field, rp_utf8_next(&text))) {
            memcpy(joined + length, start, text - start);
            length += text - start;
        } else {
            refused = true;
        }
    }
    rp_text_compose(joined);
    length = strlen(joined);
    int kept = rp_graphemes_fit(joined, field->most_characters, field->most_bytes);
    memcpy(field->text, joined, kept);
    field->text[kept] = '\0';
    return kept < length ? RP_TYPING_FULL : refused ? RP_TYPING_REFUSED : RP_TYPED;
}

void rp_text_field_erase(rp_text_field *field)
{
    int count = rp_graphemes_count(field->text);
    field->text[rp_graphemes_fit(field->text, count - 1, RP_MAX_FIELD_BYTES)] = '\0';
}

void rp_text_field_trim(rp_text_field *field)
{
    int first = -1, end = 0; /* of the graphemes that show */
    for (int start = 0; field->text[start];) {
        const char *grapheme = field->text + start;
        int next = start + rp_graphemes_fit(grapheme, 1, RP_MAX_FIELD_BYTES);
        if (next == start)
            break;
        if (!rp_is_blank(rp_utf8_next(&grapheme))) {
            first = first < 0 ? start : first;
            end = next;
        }
        start = next;
    }
    field->text[end] = '\0';
    if (first > 0)
        memmove(field->text, field->text + first, end - first + 1);
}
