#include "ui/unicode.h"

#include "base/text.h"
#include "rumpus/maths.h"
#include <string.h>
#include <unicode/ubidi.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>

enum { MOST_UNITS = 1024 }; /* of UTF-16, in a line that has right-to-left text */
enum {
    REPLACEMENT = 0xfffd,
    EMOJI_SELECTOR = 0xfe0f,
    FIRST_PICTURE = 0x1f000,
    LAST_PICTURE = 0x1faff
};
enum { ZERO_WIDTH_SPACE = 0x200b, BYTE_ORDER_MARK = 0xfeff };

static UChar32 next_character(const char **text)
{
    uint32_t character = rp_utf8_next(text);
    return character == RP_BAD_CHARACTER ? REPLACEMENT : (UChar32)character;
}

typedef struct directions {
    bool left_to_right, right_to_left;
} directions;

static directions directions_in(const char *text, int length)
{
    directions found = {0};
    for (const char *at = text; at < text + length;) {
        UCharDirection direction = u_charDirection(next_character(&at));
        found.left_to_right |= direction == U_LEFT_TO_RIGHT;
        found.right_to_left |= direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC;
    }
    return found;
}

bool rp_text_reads_from_right(const char *text, int length)
{
    directions found = directions_in(text, length);
    return found.right_to_left && !found.left_to_right;
}

/* ICU reorders UTF-16. */
typedef struct wide_text {
    int count;
    UChar units[MOST_UNITS];
    int offsets[MOST_UNITS + 1]; /* of each unit, and of the end, in the UTF-8 */
} wide_text;

static void widen(wide_text *wide, const char *text, int length)
{
    const char *at = text;
    for (wide->count = 0; at < text + length && wide->count + 1 < MOST_UNITS;) {
        wide->offsets[wide->count] = wide->offsets[wide->count + 1] = at - text;
        UChar32 character = next_character(&at);
        U16_APPEND_UNSAFE(wide->units, wide->count, character);
    }
    wide->offsets[wide->count] = rp_min_int(at - text, length);
}

int rp_text_runs(const char *text, int length, rp_text_run runs[RP_MAX_TEXT_RUNS])
{
    runs[0] = (rp_text_run){.length = length};
    directions found = directions_in(text, length);
    if (!found.right_to_left)
        return 1;

    wide_text wide;
    widen(&wide, text, length);
    UErrorCode status = U_ZERO_ERROR;
    UBiDi *order = ubidi_open();
    ubidi_setPara(order, wide.units, wide.count, found.left_to_right ? UBIDI_LTR : UBIDI_RTL, NULL,
                  &status);
    int count = rp_min_int(ubidi_countRuns(order, &status), RP_MAX_TEXT_RUNS);
    for (int i = 0; i < count; i++) {
        int32_t first, units;
        bool turned = ubidi_getVisualRun(order, i, &first, &units) == UBIDI_RTL;
        int start = wide.offsets[first];
        runs[i] = (rp_text_run){start, wide.offsets[first + units] - start, turned};
    }
    ubidi_close(order);
    return rp_max_int(count, 1);
}

/* Returns the bytes, and sets *count. */
static int walk_graphemes(const char *text, int most_graphemes, int most_bytes, int *count)
{
    UErrorCode status = U_ZERO_ERROR;
    UText *source = utext_openUTF8(NULL, text, -1, &status);
    UBreakIterator *breaks = ubrk_open(UBRK_CHARACTER, "", NULL, 0, &status);
    int fitting = 0;
    if (U_SUCCESS(status))
        ubrk_setUText(breaks, source, &status);
    for (*count = 0; U_SUCCESS(status) && *count < most_graphemes; ++*count) {
        int32_t end = ubrk_next(breaks);
        if (end == UBRK_DONE || end > most_bytes)
            break;
        fitting = end;
    }
    ubrk_close(breaks);
    utext_close(source);
    return fitting;
}

int rp_graphemes_fit(const char *text, int most_graphemes, int most_bytes)
{
    int count;
    return walk_graphemes(text, most_graphemes, most_bytes, &count);
}

int rp_graphemes_count(const char *text)
{
    int count;
    walk_graphemes(text, INT32_MAX, INT32_MAX, &count);
    return count;
}

bool rp_is_typeable(uint32_t character)
{
    const uint32_t refused = U_GC_CC_MASK | U_GC_CS_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK;
    if (character > UCHAR_MAX_VALUE || character == ZERO_WIDTH_SPACE ||
        character == BYTE_ORDER_MARK)
        return false;
    UChar32 code = character;
    return !(U_GET_GC_MASK(code) & refused) && !u_hasBinaryProperty(code, UCHAR_BIDI_CONTROL) &&
           !u_hasBinaryProperty(code, UCHAR_NONCHARACTER_CODE_POINT);
}

bool rp_is_blank(uint32_t character)
{
    return u_isUWhiteSpace(character) ||
           u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

bool rp_is_emoji(uint32_t character, uint32_t following)
{
    return following == EMOJI_SELECTOR ||
           (character >= FIRST_PICTURE && character <= LAST_PICTURE) ||
           u_hasBinaryProperty(character, UCHAR_EMOJI_PRESENTATION);
}

uint32_t rp_capital_of(uint32_t character)
{
    return u_toupper(character);
}

rp_letter rp_letter_of(uint32_t character)
{
    rp_letter letter = {0};
    int length = 0;
    U8_APPEND_UNSAFE(letter.text, length, character);
    return letter;
}

void rp_text_compose(char *text)
{
    wide_text wide;
    widen(&wide, text, strlen(text));
    UErrorCode status = U_ZERO_ERROR;
    UChar composed[MOST_UNITS];
    char narrow[MOST_UNITS];
    int32_t count = unorm2_normalize(unorm2_getNFCInstance(&status), wide.units, wide.count,
                                     composed, MOST_UNITS, &status);
    u_strToUTF8(narrow, sizeof narrow, &count, composed, count, &status);
    if (status == U_ZERO_ERROR && (size_t)count <= strlen(text))
        memcpy(text, narrow, count + 1);
}
