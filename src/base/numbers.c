/* Numbers to and from text. */
#include "base/text.h"

#include <float.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum { LONGEST_NUMBER = 128, GROUP = 3 };

/* Until leave_c_locale, this thread's decimal mark is a point. */
static locale_t enter_c_locale(void)
{
    return uselocale(newlocale(LC_ALL_MASK, "C", NULL));
}

static void leave_c_locale(locale_t before)
{
    freelocale(uselocale(before));
}

/* Copies text in ASCII, without the spaces round it. Marks that only ever part thousands become
 * spaces. False if it is too long to be a number. */
static bool simplify(const char *text, char plain[LONGEST_NUMBER])
{
    int size = 0;
    while (*text) {
        char simple = *text;
        switch (rp_utf8_next(&text)) {
        case 0x2212: /* minus sign */
        case 0x2013: /* en dash */ simple = '-'; break;
        case '\t':
        case '\n':
        case '\'':
        case 0x2019: /* apostrophe */
        case 0xa0:   /* no-break space */
        case 0x2009: /* thin space */
        case 0x202f: /* narrow no-break space */ simple = ' '; break;
        default: break;
        }
        if (size == LONGEST_NUMBER - 1)
            return false;
        if (simple != '_' && (size > 0 || simple != ' '))
            plain[size++] = simple;
    }
    while (size > 0 && plain[size - 1] == ' ')
        size--;
    plain[size] = '\0';
    return true;
}

/* The last point or comma, unless it is one of several of its kind. NULL if there is none. */
static char *decimal_mark(char *digits)
{
    char *point = strrchr(digits, '.'), *comma = strrchr(digits, ',');
    char *last = !point || (comma && comma > point) ? comma : point;
    return last && strchr(digits, *last) == last ? last : NULL;
}

/* Leaves only digits, a point and the exponent. False unless thousands are in groups of three. */
static bool drop_grouping(char *digits)
{
    const char *mark = decimal_mark(digits);
    char *to = digits;
    for (const char *from = digits; *from; from++) {
        if (from == mark)
            *to++ = '.';
        else if (!strchr("., ", *from))
            *to++ = *from;
        else if (to == digits || (mark && from > mark) || strspn(from + 1, DIGITS) != GROUP)
            return false;
    }
    *to = '\0';
    return true;
}

bool rp_parse_number(const char *text, double *number)
{
    char plain[LONGEST_NUMBER] = "";
    if (!simplify(text, plain))
        return false;
    char *digits = plain + (plain[0] == '+' || plain[0] == '-');
    if (!drop_grouping(digits) || strspn(digits, DIGITS ".") == 0)
        return false;

    char *end;
    locale_t before = enter_c_locale();
    double parsed = strtod(plain, &end);
    leave_c_locale(before);
    if (*end)
        return false;
    *number = parsed == 0 ? 0 : fmax(-DBL_MAX, fmin(parsed, DBL_MAX)); /* never -0 */
    return true;
}

bool rp_number_is_ambiguous(const char *text)
{
    text += strspn(text, " +-");
    size_t whole = strspn(text, DIGITS);
    return whole > 0 && whole <= GROUP && text[0] != '0' && text[whole] == ',' &&
           strspn(text + whole + 1, DIGITS) == GROUP && !text[whole + 1 + GROUP];
}

rp_phrase rp_number_text(double number)
{
    rp_phrase phrase;
    locale_t before = enter_c_locale();
    snprintf(phrase.text, sizeof phrase.text, "%.*g", DBL_DIG, number);
    leave_c_locale(before);
    return phrase;
}

rp_phrase rp_float_text(float number)
{
    char text[32];
    locale_t before = enter_c_locale();
    for (int digits = FLT_DIG; digits <= FLT_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtof(text, NULL) == number)
            break;
    }
    double shortest = strtod(text, NULL);
    leave_c_locale(before);
    return rp_number_text(shortest); /* 2000000 rather than 2e+06 */
}
