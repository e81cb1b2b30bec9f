/* Commands as they travel: for each, a byte for its seat and then its packed struct. */
#ifndef RP_NET_ROUND_BATCH_H
#define RP_NET_ROUND_BATCH_H

#include "base/bits.h"
#include "match/commands.h"

enum { RP_MAX_BATCH_SIZE = 1024 }; /* bytes, for one tick or in one guest's beat */

typedef struct rp_batch {
    int size;
    uint8_t bytes[RP_MAX_BATCH_SIZE];
} rp_batch;

/* Fills it with the oldest of the commands that fit, and returns their count. */
int rp_batch_pack(rp_batch *batch, const rp_command_queue *commands);
/* Replaces what the queue holds. False if one is malformed, or for a seat beyond that count. */
bool rp_batch_unpack(const rp_batch *batch, int seat_count, rp_command_queue *commands);

void rp_batch_write(const rp_batch *batch, rp_bit_writer *out);
void rp_batch_read(rp_batch *batch, rp_bit_reader *in);

#endif
