/* One end's sense of a link: its round trip and its loss, from stamps that ride on the beats; and
 * when the next beat may leave. A beat is the one unreliable message that an end sends in a tick.
 */
#ifndef RP_NET_ROOM_PULSE_H
#define RP_NET_ROOM_PULSE_H

#include "base/bits.h"

enum { RP_PULSE_SAMPLES = 16 };

/* Zeroed, it is ready for a new link. Times are seconds. */
typedef struct rp_pulse {
    double round_trip;                /* smoothed; 0 until it is known */
    double least_round_trip;          /* that the link has ever had */
    double loss;                      /* of the other end's beats, smoothed */
    double samples[RP_PULSE_SAMPLES]; /* the latest round trips */
    int sample_count;

    double stamped_at, their_stamp_at;
    bool has_stamped, has_their_stamp;
    uint32_t their_stamp, their_beats; /* as of that stamp */
    uint32_t beats_sent, beats_heard;  /* the second, since that stamp */

    double sent_at;
    double credit; /* the time that the budget is ahead of what has been sent */
} rp_pulse;

/* Whether a beat should leave now. In a round one leaves every other tick: every tick if it has
 * news and the link is within its budget of bytes a second, and every third if it is well over. */
bool rp_pulse_is_due(const rp_pulse *pulse, double now, bool in_round, bool has_news);
void rp_pulse_charge(rp_pulse *pulse, double now, size_t beat_size, double budget);

/* The start of every beat. */
void rp_pulse_write(rp_pulse *pulse, double now, rp_bit_writer *out);
void rp_pulse_read(rp_pulse *pulse, double now, rp_bit_reader *in);

/* The least of the latest round trips, which has the least waiting in it. */
double rp_pulse_best_round_trip(const rp_pulse *pulse);
/* The lesser of the last two, so that one late beat does not count. There must be a sample. */
double rp_pulse_latest_round_trip(const rp_pulse *pulse);

#endif
