/* A round's commands. A machine repeats its own until the host has taken them; the host gives each
 * a tick, and repeats that tick's to a guest for as long as it does the tick's attendance. */
#ifndef RP_NET_ROUND_POST_H
#define RP_NET_ROUND_POST_H

#include "net/round/batch.h"
#include "net/round/stream.h"

enum { RP_RECEIPT_BITS = 16 }; /* of a machine's count of its commands, which wraps */

typedef struct rp_post {
    int seat_count;
    rp_command_queue outbox; /* that have no tick yet: on the host, from every machine */
    uint16_t taken;          /* a guest's: how many the host has had, before those */
    struct rp_dated_batch {
        int tick;
        rp_batch batch;
    } * fixed;              /* by tick, as far back as a stream; NULL in a game without commands */
    rp_command_queue spare; /* for reading */
} rp_post;

rp_post rp_post_make(const rp_match *match, rp_arena *arena);

/* The host's: moves as much of the outbox as fits to that tick, and returns how many. */
int rp_post_fix(rp_post *post, int tick);
/* NULL if that tick has none. */
const rp_batch *rp_post_at(const rp_post *post, int tick);
/* Gives the match those of its next tick. */
void rp_post_deliver(rp_post *post, rp_match *match);

/* Those of the ticks after `from`, up to `to`. Reading keeps only those after the tick `known`. */
void rp_post_write_fixed(const rp_post *post, int from, int to, rp_bit_writer *out);
void rp_post_read_fixed(rp_post *post, int from, int to, int known, rp_bit_reader *in);

/* The oldest of a guest's outbox. */
typedef struct rp_parcel {
    uint16_t first; /* the count of its commands before these */
    rp_batch batch;
} rp_parcel;

void rp_post_write_parcel(const rp_post *post, rp_bit_writer *out);
void rp_post_read_parcel(const rp_post *post, rp_bit_reader *in, rp_parcel *parcel);
/* A guest's: the host has taken that many in all. One that is out of date does nothing. */
void rp_post_take_receipt(rp_post *post, uint16_t taken);

#endif
