/* Comparing names loosely, and finding the one that was meant. */
#include "base/text.h"

#include "rumpus/maths.h"
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_WORD = 48, SHORTEST_PREFIX = 3, NO_BREAK_SPACE = 0xa0 };

/* Covers the Latin, Greek and Cyrillic alphabets. towlower would depend on the locale. */
static uint32_t lower_case(uint32_t code)
{
    static const struct {
        uint32_t first, last, to_lower;
    } capitals[] = {
        {'A', 'Z', 32},     {0xc0, 0xd6, 32},   {0xd8, 0xde, 32},  {0x391, 0x3a9, 32},
        {0x400, 0x40f, 80}, {0x410, 0x42f, 32}, {0x100, 0x137, 1}, {0x139, 0x148, 1},
        {0x14a, 0x177, 1},  {0x179, 0x17e, 1},
    };
    for (int i = 0; i < RP_COUNT(capitals); i++) {
        if (code < capitals[i].first || code > capitals[i].last)
            continue;
        bool alternates = capitals[i].to_lower == 1; /* capital, small, capital, small... */
        return alternates && (code - capitals[i].first) % 2 ? code : code + capitals[i].to_lower;
    }
    return code;
}

/* The next character that tells names apart; 0 at the end. */
static uint32_t next_letter(const char **name)
{
    while (**name) {
        uint32_t code = rp_utf8_next(name);
        if (code != '_' && code != '-' && code != ' ' && code != NO_BREAK_SPACE)
            return lower_case(code);
    }
    return 0;
}

bool rp_same_name(const char *a, const char *b)
{
    for (;;) {
        uint32_t letter = next_letter(&a);
        if (letter != next_letter(&b))
            return false;
        if (!letter)
            return true;
    }
}

typedef struct letters {
    uint32_t at[LONGEST_WORD];
    int count;
} letters;

static letters letters_of(const char *name)
{
    letters word = {0};
    while (word.count < LONGEST_WORD && (word.at[word.count] = next_letter(&name)))
        word.count++;
    return word;
}

/* Letters added, dropped, changed, or swapped with their neighbour. */
static int edit_distance(const letters *a, const letters *b)
{
    int edits[LONGEST_WORD + 1][LONGEST_WORD + 1] = {0};
    for (int i = 0; i <= a->count; i++) {
        for (int j = 0; j <= b->count; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            int least = rp_min_int(edits[i - 1][j], edits[i][j - 1]) + 1;
            least = rp_min_int(least, edits[i - 1][j - 1] + (a->at[i - 1] != b->at[j - 1]));
            if (i > 1 && j > 1 && a->at[i - 1] == b->at[j - 2] && a->at[i - 2] == b->at[j - 1])
                least = rp_min_int(least, edits[i - 2][j - 2] + 1);
            edits[i][j] = least;
        }
    }
    return edits[a->count][b->count];
}

static bool are_alike(const letters *a, const letters *b, int distance)
{
    int shorter = rp_min_int(a->count, b->count), longer = rp_max_int(a->count, b->count);
    bool one_starts_the_other =
        shorter >= SHORTEST_PREFIX && memcmp(a->at, b->at, shorter * sizeof a->at[0]) == 0;
    letters start = *b; /* a word may be a misspelling of just the start of a name */
    start.count = rp_min_int(a->count + 1, b->count);
    bool nearly_starts_it = a->count > SHORTEST_PREFIX + 1 && edit_distance(a, &start) <= 1;
    return one_starts_the_other || nearly_starts_it || distance <= (longer + 1) / 3;
}

static const char ONE_OF[] = "expected one of: ";

static void add_to_list(rp_phrase *list, const char *name)
{
    static const char more[] = ", ...";
    size_t size = strlen(list->text), room = sizeof list->text - strlen(ONE_OF);
    if (strstr(list->text, more))
        return;
    if (size + strlen(", ") + strlen(name) + sizeof more <= room)
        snprintf(list->text + size, sizeof list->text - size, "%s%s", size ? ", " : "", name);
    else
        memcpy(list->text + size, more, sizeof more);
}

bool rp_name_offer(rp_name_search *search, const char *name)
{
    letters word = letters_of(search->word), offered = letters_of(name);
    int distance = edit_distance(&word, &offered);
    if (are_alike(&word, &offered, distance) && (!search->nearest || distance < search->distance)) {
        search->nearest = name;
        search->distance = distance;
    }
    search->offered++;
    add_to_list(&search->names, name);
    return rp_same_name(search->word, name);
}

int rp_name_find(rp_name_search *search, const char *const *names)
{
    for (int i = 0; names[i]; i++) /* "-x" is not "x" where there are both */
        if (strcasecmp(search->word, names[i]) == 0)
            return i;
    for (int i = 0; names[i]; i++)
        if (rp_name_offer(search, names[i]))
            return i;
    return -1;
}

rp_phrase rp_name_advice(const rp_name_search *search)
{
    char advice[2 * sizeof(rp_phrase)] = "there are none";
    if (search->nearest)
        snprintf(advice, sizeof advice, "did you mean %s?", rp_quoted(search->nearest).text);
    else if (search->offered)
        snprintf(advice, sizeof advice, "%s%s", search->offered > 1 ? ONE_OF : "expected ",
                 search->names.text);
    rp_phrase phrase;
    rp_text_copy(phrase.text, sizeof phrase.text, advice);
    return phrase;
}
