/* The part of a beat that is about a round. Each end sends all the inputs that the other is not
 * known to have, so a lost beat needs no answer. docs/protocol.md has the layouts. */
#ifndef RP_NET_ROUND_BEATS_H
#define RP_NET_ROUND_BEATS_H

#include "net/round/timeline.h"

enum {
    RP_SERIAL_BITS = 12,
    RP_SLIP_BITS = 3,
    RP_LONGEST_RUN = 192, /* ticks of one stream in one beat */
};

typedef enum rp_beat_reading {
    RP_BEAT_TAKEN,
    RP_BEAT_STALE, /* of another round, or it builds on what the reader has not got */
    RP_BEAT_MALFORMED,
} rp_beat_reading;

/* Whether the first of two wrapping serials is the later. */
bool rp_serial_is_after(uint32_t serial, uint32_t other);

typedef struct rp_host_beat {
    uint32_t serial;
    double clock;   /* the host's, in ticks */
    uint32_t slips; /* counts the times that its clock has been put back */
    bool has_receipt;
    uint16_t receipt; /* how many of the guest's commands it has taken */
} rp_host_beat;

/* Sends each stream from the tick in `from` up to the one in `to`. */
void rp_host_beat_write(const rp_timeline *timeline, const rp_host_beat *beat, const int *from,
                        const int *to, rp_bit_writer *out);
/* Adds to the streams. */
rp_beat_reading rp_host_beat_read(rp_timeline *timeline, rp_bit_reader *in, rp_host_beat *beat);

typedef struct rp_guest_beat {
    bool has_serial;
    uint32_t serial;  /* of the latest host's beat that it took */
    rp_check check;   /* of tick 0: none */
    rp_parcel parcel; /* set by reading, and still to be checked */
} rp_guest_beat;

/* The newest input that has come for a seat, whether or not it came in time. */
typedef struct rp_last_word {
    int tick;
    uint8_t *row;
} rp_last_word;

/* Sends what the players here have pressed, and their commands. */
void rp_guest_beat_write(const rp_timeline *timeline, const rp_guest_beat *beat,
                         rp_bit_writer *out);
/* Adds to the streams of that machine's seats, and to their last words, which go by stream. */
rp_beat_reading rp_guest_beat_read(rp_timeline *timeline, uint32_t machine, rp_bit_reader *in,
                                   rp_guest_beat *beat, rp_last_word *last_words);

#endif
