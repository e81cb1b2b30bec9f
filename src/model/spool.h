/* A file of any size, read once from its start, in lines or in bytes. */
#ifndef RP_MODEL_SPOOL_H
#define RP_MODEL_SPOOL_H

#include "model/intake.h"
#include <stdio.h>

typedef struct rp_spool {
    rp_intake *intake;
    FILE *file;
    uint64_t size, loaded; /* bytes */
    char *buffer, *at, *end;
    int line;      /* that was last taken, from 1 */
    bool after_cr; /* that line ended in one, so a line feed may follow */
    bool is_quiet; /* it does not count as progress */
} rp_spool;

bool rp_spool_open(rp_spool *spool, rp_intake *intake, const char *path);
void rp_spool_close(rp_spool *spool);
/* Opens the model's own file for a reader. */
bool rp_spool_read(rp_intake *intake, bool (*read)(rp_intake *intake, rp_spool *spool));

/* Both last until the next call, and are NULL at the file's end. Lines end in any way; one of over
 * a megabyte comes in parts. */
char *rp_spool_line(rp_spool *spool);
const void *rp_spool_take(rp_spool *spool, size_t size);

/* These move past what they take from a line, and past blanks before it. */
bool rp_take_word(char **line, const char *word); /* if it is next, in any case */
char *rp_take_any_word(char **line);              /* empty at the line's end */
char *rp_take_rest(char **line);
/* Much quicker than strtod, and the same in any locale. It takes a decimal comma, and "nan". */
bool rp_take_numbers(char **line, double *numbers, int count);

/* The value of up to eight bytes. */
uint64_t rp_unsigned_at(const void *bytes, int size, bool is_big_endian);
double rp_real_at(const void *bytes, int size, bool is_big_endian);

#endif
