/* Sending a level's attachment to the guests that ask for it. */
#include "net/room/host.h"

#include "match/core.h"
#include "match/store.h"
#include <string.h>

enum { LEAST_PIECE = 1 << 10, MOST_PIECE = 8 << 10 };      /* bytes */
enum { LEAST_WINDOW = 32 << 10, MOST_WINDOW = 512 << 10 }; /* bytes */

/* Bytes a second. The first is for each guest, whose acknowledgements would otherwise be a flood.
 * The others are for all together, while a round is being played. */
static const double MOST_RATE = 2e6;
static const double LEAST_IN_PLAY = 24e3, FIRST_IN_PLAY = 64e3, MOST_IN_PLAY = 1e6;
static const double GROWTH = 1.08, RETREAT = 0.7; /* of that, at each look */
static const double WELL_USED = 0.8; /* the share of it that must get through for it to grow */

/* In seconds. */
static const double LOOK_EVERY = 0.25;
static const double QUEUE_LIMIT = 0.04;  /* that the pieces may add to a round trip, in play */
static const double WINDOW_SPAN = 0.25;  /* of pieces, beyond two round trips */
static const double ANSWER_DELAY = 0.06; /* that a guest takes to say what has come */
static const double MOST_CREDIT = 0.05;
static const double STALL_LIMIT = 20;

static const double SPEED_GAIN = 0.3; /* at each look */

void rp_delivery_offer(rp_host *host)
{
    const rp_lineup *proposal = &host->proposal;
    const char *hash = rp_attachment_named(proposal->game, proposal->setup.level);
    rp_attachment *before = host->offered;
    host->offered = hash ? rp_attachment_find(proposal->game, hash, NULL) : NULL;
    rp_attachment_release(before);
}

/* Only the line-up's or the round's: a guest cannot ask what else this machine has. */
static const rp_attachment *on_offer(const rp_host *host, const char *hash)
{
    const rp_timeline *timeline = host->room.timeline;
    const rp_attachment *both[] = {timeline ? timeline->settled->core->attachment : NULL,
                                   host->offered};
    for (int i = 0; i < RP_COUNT(both); i++)
        if (both[i] && strcmp(both[i]->hash, hash) == 0)
            return both[i];
    return NULL;
}

bool rp_delivery_hear(rp_host *host, rp_member *member, const rp_portion *had)
{
    rp_delivery *delivery = &member->delivery;
    const rp_attachment *attachment = on_offer(host, had->hash);
    double now = host->room.now;
    if (!attachment || had->offset > attachment->packed_size) {
        if (delivery->had.hash[0])
            host->machines_sent_at = -INFINITY;
        *delivery = (rp_delivery){0};
        return !attachment;
    }
    if (strcmp(delivery->had.hash, had->hash) != 0)
        *delivery = (rp_delivery){*had, .offset_at_look = had->offset, .moved_at = now};
    if (had->offset > delivery->had.offset) {
        delivery->had.offset = had->offset;
        delivery->moved_at = now;
    }
    delivery->had.total = attachment->packed_size;
    delivery->sent = delivery->sent > had->offset ? delivery->sent : had->offset;
    return true;
}

bool rp_member_is_fetching(const rp_member *member)
{
    return rp_member_is_linked(member) && member->delivery.had.hash[0];
}

/* Returns the bytes a second that have got there since the last look. */
static double measure(rp_member *member, double seconds)
{
    rp_delivery *delivery = &member->delivery;
    double speed = (delivery->had.offset - delivery->offset_at_look) / seconds;
    delivery->speed += (speed - delivery->speed) * SPEED_GAIN;
    delivery->offset_at_look = delivery->had.offset;
    return speed;
}

/* Whether the pieces seem to be waiting in a queue on their way. */
static bool is_queueing(const rp_member *member)
{
    const rp_pulse *pulse = &member->pulse;
    return pulse->sample_count > 0 &&
           rp_pulse_latest_round_trip(pulse) > pulse->least_round_trip + QUEUE_LIMIT;
}

/* The host's line is the players' too, so in a round it takes only what makes no queue. */
static void look(rp_host *host)
{
    double seconds = host->room.now - host->looked_at, speed = 0, rate = host->rate_in_play;
    if (seconds < LOOK_EVERY)
        return;
    host->looked_at = host->room.now;
    bool is_busy = false, has_queue = false;
    for (int i = 0; i < host->member_count; i++) {
        if (!rp_member_is_fetching(host->members[i]))
            continue;
        speed += measure(host->members[i], seconds);
        has_queue |= is_queueing(host->members[i]);
        is_busy = true;
    }
    rate *= has_queue ? RETREAT : speed >= WELL_USED * rate ? GROWTH : 1;
    host->rate_in_play = is_busy && rp_host_is_in_play(host)
                             ? fmin(fmax(rate, LEAST_IN_PLAY), MOST_IN_PLAY)
                             : FIRST_IN_PLAY;
    if (is_busy)
        host->machines_sent_at = -INFINITY; /* they carry the progress */
}

/* The bytes that may be sent and unanswered. It follows what gets through, so that a slow line or a
 * relay's cap is not swamped. In a round it is only what the rate needs, which bounds any queue. */
static uint32_t window_for(const rp_host *host, const rp_member *member, double rate)
{
    const rp_pulse *pulse = &member->pulse;
    if (rp_host_is_in_play(host))
        return (uint32_t)fmin(rate * (pulse->least_round_trip + ANSWER_DELAY) + LEAST_PIECE,
                              MOST_WINDOW);
    double window = member->delivery.speed * (2 * pulse->least_round_trip + WINDOW_SPAN);
    return (uint32_t)fmin(fmax(window, LEAST_WINDOW), MOST_WINDOW);
}

static void send_pieces(rp_host *host, rp_member *member, const rp_attachment *attachment,
                        double rate)
{
    rp_delivery *delivery = &member->delivery;
    double now = host->room.now;
    uint32_t end = delivery->had.offset + window_for(host, member, rate);
    end = end < attachment->packed_size ? end : attachment->packed_size;
    delivery->credit = fmin(delivery->credit + (now - delivery->credited_at) * rate,
                            MOST_CREDIT * rate + LEAST_PIECE);
    delivery->credited_at = now;
    while (delivery->sent < end && delivery->credit >= LEAST_PIECE) {
        uint32_t size = (uint32_t)fmin(fmin(delivery->credit, MOST_PIECE), end - delivery->sent);
        rp_message piece = {RP_MESSAGE_PIECE, .portion = delivery->had,
                            .tail = rp_bytes_of(attachment->packed + delivery->sent, size)};
        piece.portion.offset = delivery->sent;
        rp_room_send(&host->room, member->link, &piece);
        delivery->sent += size;
        delivery->credit -= size;
    }
}

static void drop(rp_host *host, rp_member *member)
{
    const rp_round *round = host->room.view.round;
    const char *key = host->proposal.game->level.attachment.key;
    key = key ? key : round->lineup.game->level.attachment.key;
    rp_error reason, news;
    rp_fail(&reason, "The %s stopped reaching you, so the host went on without you.", key);
    rp_fail(&news, "was dropped, as the %s stopped reaching them", key);
    rp_door_show_out(host, member, RP_PARTING_KICKED, reason.message, news.message);
}

void rp_delivery_update(rp_host *host)
{
    look(host);
    int count = 0;
    for (int i = 0; i < host->member_count; i++)
        count += rp_member_is_fetching(host->members[i]);
    for (int i = 0; i < host->member_count; i++) {
        rp_member *member = host->members[i];
        if (!rp_member_is_fetching(member))
            continue;
        const rp_attachment *attachment = on_offer(host, member->delivery.had.hash);
        if (!attachment)
            member->delivery = (rp_delivery){0};
        else if (host->room.now - member->delivery.moved_at > STALL_LIMIT)
            drop(host, member);
        else
            send_pieces(host, member, attachment,
                        rp_host_is_in_play(host) ? host->rate_in_play / count : MOST_RATE);
    }
}
