/* Text as people write it: UTF-8, names in any case, misspellings, and numbers. Nothing here
 * depends on the locale. */
#ifndef RP_BASE_TEXT_H
#define RP_BASE_TEXT_H

#include "rumpus/error.h"
#include "rumpus/memory.h"
#include <stdint.h>

#define RP_BAD_CHARACTER UINT32_MAX

/* Reads one character and moves *text past it. A byte that is not UTF-8 is RP_BAD_CHARACTER. */
uint32_t rp_utf8_next(const char **text);
bool rp_utf8_continues(char byte); /* it is not the first of its character */
bool rp_utf8_valid(const char *text);
int rp_utf8_length(const char *text);   /* in characters */
bool rp_is_control(uint32_t character); /* a terminal would obey it rather than show it */

/* Puts "?" for each byte that is not UTF-8, and spaces for what a terminal would obey. */
void rp_text_scrub(char *text);

/* Copies as many whole characters as fit, and terminates. False if that is not all of them. */
bool rp_text_copy(char *to, size_t capacity, const char *from);

/* Makes the first letter a capital if it is one of a to z, and returns text. */
char *rp_capitalise(char *text);

/* printf into the arena. */
char *rp_format(rp_arena *arena, const char *format, ...) RP_PRINTF(2, 3);

/* A piece of a message, returned by value: rp_log("%s", rp_quoted(name).text). */
typedef struct rp_phrase {
    char text[256];
} rp_phrase;

/* In quotes, shortened if it is long, and with nothing that a terminal would obey. */
rp_phrase rp_quoted(const char *text);

/* Names */

/* Whatever their case, and whichever of "_", "-", a space or nothing parts their words. */
bool rp_same_name(const char *a, const char *b);

/* Looks for a word among names that are offered one by one. Start from {.word = word}. */
typedef struct rp_name_search {
    const char *word;
    const char *nearest; /* NULL while no name is like the word */
    int distance;        /* edits from the word to the nearest */
    int offered;
    rp_phrase names; /* "a, b, c" */
} rp_name_search;

/* Whether name is the word, as rp_same_name has it. name must outlive the search. */
bool rp_name_offer(rp_name_search *search, const char *name);
/* Offers each of names, which NULL ends. The word's index, or -1. */
int rp_name_find(rp_name_search *search, const char *const *names);
/* To end a message with: `did you mean "hard"?`, or else `expected one of: easy, hard`. */
rp_phrase rp_name_advice(const rp_name_search *search);

/* Numbers */

/* Takes 12, +12.50, .5, 5., 007, 1e3, 0x10, 1_000, 1 000, 1,000.5 and the decimal comma of 12,5.
 * The result is finite. False for anything else, and then number is unchanged. */
bool rp_parse_number(const char *text, double *number);
/* Whether the comma in a number may part thousands, as in 1,250. It is parsed as 1.25. */
bool rp_number_is_ambiguous(const char *text);

/* With a decimal point and no needless digits. */
rp_phrase rp_number_text(double number);
rp_phrase rp_float_text(float number); /* the shortest that reads back as the same float */

#endif
