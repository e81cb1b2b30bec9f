/* Keeping one guest in step with the host's round: inputs until they are acknowledged, a snapshot
 * when it has strayed or is too far behind for inputs, and the result. */
#ifndef RP_NET_ROOM_FEED_H
#define RP_NET_ROOM_FEED_H

#include "net/room/core.h"
#include "net/round/judge.h"

enum { RP_KEPT_BEATS = 128 };

/* Zeroed, it is of a guest that has yet to build the round. */
typedef struct rp_feed {
    bool is_ready, has_result;
    bool is_building; /* it has said so */
    double building_since;
    int acknowledged[RP_MAX_STREAMS]; /* the ticks that it is known to have */
    uint32_t serial;                  /* of the last beat */
    struct rp_sent_beat {
        uint32_t serial;
        int heads[RP_MAX_STREAMS];
    } sent[RP_KEPT_BEATS];
    int changes_sent;
    bool owes_receipt; /* its last beat had commands */
    uint16_t receipt;

    bool has_strayed, is_loading; /* the second, from sending a snapshot until it has come */
    int snapshot_tick;
    double next_snapshot_at;
} rp_feed;

/* Sends the reliable messages that are due: a snapshot, or the result. */
void rp_feed_update(rp_feed *feed, const rp_judge *judge, rp_room *room, int link);

/* Whether a beat can tell the guest of the round, and whether an input has changed since the last.
 */
bool rp_feed_is_running(const rp_feed *feed, const rp_judge *judge);
bool rp_feed_has_news(const rp_feed *feed, const rp_judge *judge);
void rp_feed_write_beat(rp_feed *feed, const rp_judge *judge, rp_bit_writer *out);
void rp_feed_hear(rp_feed *feed, const rp_judge *judge, const rp_guest_beat *beat);

#endif
