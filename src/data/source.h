/* Turning a file as an editor saved it into text that the parser takes. Every character keeps its
 * line and column. */
#ifndef RP_DATA_SOURCE_H
#define RP_DATA_SOURCE_H

#include "data/report.h"
#include "rumpus/memory.h"

/* UTF-8 with no byte order mark, whose lines end in "\n". NULL and an error if it is not text. */
char *rp_source_decode(const char *bytes, size_t size, rp_arena *arena, rp_report *report);

/* Overwrites comments in the style of C with spaces. Fails on one that never ends, and on brackets
 * that pass a limit of tree.h: the parser would look far ahead in those before it gave a value. */
bool rp_source_tidy(char *text, rp_report *report);

/* Fails with an error at that place if either count passes its limit. */
bool rp_source_within_limits(int depth, int values, rp_file_place place, rp_report *report);

/* The parser's complaint about that place, or plainer words where the cause is a usual one. */
const char *rp_source_explain(const char *text, rp_file_place place, const char *complaint);

#endif
