/* A guest's part in a round: it keeps to the host's clock, takes the host's inputs and snapshots,
 * and reports its own presses and hashes. */
#ifndef RP_NET_ROOM_FOLLOWER_H
#define RP_NET_ROOM_FOLLOWER_H

#include "net/room/messages.h"
#include "net/round/beats.h"

/* Start from {.timeline = timeline}. */
typedef struct rp_follower {
    rp_timeline *timeline;
    bool has_serial;
    uint32_t serial, slips; /* of the latest beat that was taken */
    int reported_tick;      /* of the last hash that was sent */
    int changes_sent;

    /* When tick 0 was, by this machine's clock. The beat that came quickest says it best, so the
     * earliest is kept for this span of time and for the last. */
    double earliest[2], span_began_at;
    double origin; /* as it is played by, which only creeps */
    double updated_at;
} rp_follower;

/* Each is false if what came is malformed. */
bool rp_follower_hear_beat(rp_follower *follower, rp_bit_reader *in, double now);
bool rp_follower_hear_ticks(rp_follower *follower, rp_bytes ticks);
bool rp_follower_hear_end(rp_follower *follower, const rp_message *end, double now);

/* Plays and settles the ticks that are due. */
void rp_follower_update(rp_follower *follower, double now, double round_trip);

bool rp_follower_has_news(const rp_follower *follower);
void rp_follower_write_beat(rp_follower *follower, rp_bit_writer *out);

#endif
