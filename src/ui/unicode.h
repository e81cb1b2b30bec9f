/* What Unicode says of UTF-8 text: which way it runs, and where one character ends for a reader. */
#ifndef RP_UI_UNICODE_H
#define RP_UI_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

enum { RP_MAX_TEXT_RUNS = 64 };

typedef struct rp_text_run {
    int start, length; /* bytes */
    bool right_to_left;
} rp_text_run;

/* A line's runs, from left to right on the screen. Returns how many. The line as a whole reads from
 * the right only if all of its letters do. */
int rp_text_runs(const char *text, int length, rp_text_run runs[RP_MAX_TEXT_RUNS]);
bool rp_text_reads_from_right(const char *text, int length);

/* A grapheme is a letter with its accents, a syllable, a flag or an emoji, however it is encoded.
 * This gives the bytes in as many of the first ones as keep within both limits. */
int rp_graphemes_fit(const char *text, int most_graphemes, int most_bytes);
int rp_graphemes_count(const char *text);

/* False for what breaks a line, turns text round, or is no character at all. */
bool rp_is_typeable(uint32_t character);
bool rp_is_blank(uint32_t character);
uint32_t rp_capital_of(uint32_t character);
bool rp_is_emoji(uint32_t character, uint32_t following); /* it is meant to be drawn in colour */

typedef struct rp_letter {
    char text[5];
} rp_letter;

rp_letter rp_letter_of(uint32_t character);

/* Joins letters with their accents where Unicode has one character for both. It never grows. */
void rp_text_compose(char *text);

#endif
