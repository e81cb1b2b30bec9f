/* Numbers packed bit by bit, lowest first. A stream that runs out fails once and for all, so its
 * user need only look at the end. */
#ifndef RP_BASE_BITS_H
#define RP_BASE_BITS_H

#include "base/pack.h"

typedef struct rp_bit_writer {
    uint8_t *bytes;
    size_t capacity; /* bytes */
    size_t count;    /* bits */
    bool failed;
} rp_bit_writer;

void rp_put_bits(rp_bit_writer *out, uint32_t value, int count); /* its lowest; 32 at most */
bool rp_put_flag(rp_bit_writer *out, bool flag);                 /* returns the flag */
/* Exp-Golomb codes, short near zero. Magnitudes are below 2^29. */
void rp_put_count(rp_bit_writer *out, int count);
void rp_put_offset(rp_bit_writer *out, int offset);
rp_bytes rp_bits_written(const rp_bit_writer *out);

typedef struct rp_bit_reader {
    rp_bytes bytes;
    size_t count; /* bits taken */
    bool failed;  /* and from then on, all reads as zero */
} rp_bit_reader;

uint32_t rp_take_bits(rp_bit_reader *in, int count);
bool rp_take_flag(rp_bit_reader *in);
int rp_take_count(rp_bit_reader *in, int most);      /* fails beyond the most */
int rp_take_offset(rp_bit_reader *in, int most);     /* likewise, either way */
bool rp_bits_are_all_taken(const rp_bit_reader *in); /* up to the last byte, and none failed */

#endif
