/* What a host hears from its guests. */
#include "net/room/host.h"

/* Twice what an honest guest sends, with room for all that piles up while the host stalls. */
static const double MESSAGE_RATE = 2 * RP_TICK_RATE, MESSAGE_BURST = 1000;

/* Each of these is false for a message that no honest guest sends. */

static bool hear_beat(rp_host *host, rp_member *member, rp_bytes bytes)
{
    rp_bit_reader in = {.bytes = bytes};
    rp_pulse_read(&member->pulse, host->room.now, &in);
    if (!rp_take_flag(&in))
        return rp_bits_are_all_taken(&in);
    if (!rp_host_is_in_play(host) || !member->feed.is_ready)
        return true;
    rp_guest_beat beat;
    if (rp_guest_beat_read(host->room.timeline, member->machine, &in, &beat,
                           host->judge.last_words) == RP_BEAT_MALFORMED)
        return false;
    rp_feed *feed = &member->feed;
    rp_feed_hear(feed, &host->judge, &beat);
    bool has_parcel = beat.parcel.batch.size > 0;
    feed->owes_receipt = has_parcel && rp_judge_take_parcel(&host->judge, member->machine,
                                                            &beat.parcel, &feed->receipt);
    return feed->owes_receipt == has_parcel;
}

static bool hear_of_round(rp_host *host, rp_member *member, const rp_message *message)
{
    const rp_timeline *timeline = host->room.timeline;
    rp_feed *feed = &member->feed;
    if (!member->is_in_round || message->note.round != timeline->round.number)
        return rp_member_is_in(member) && message->note.round <= host->last_round;
    if (message->kind == RP_MESSAGE_LOADED) {
        feed->is_loading = false;
    } else if (message->kind == RP_MESSAGE_BUILDING) {
        feed->building_since = feed->is_building ? feed->building_since : host->room.now;
        feed->is_building = true;
    } else if (!feed->is_ready) {
        feed->is_ready = true;
        feed->has_strayed = rp_note_hash(&message->note) != timeline->world_hash;
        if (feed->has_strayed)
            rp_host_announce(host,
                             "%s built the level otherwise than the host, whose result counts",
                             member->name);
    }
    return true;
}

static bool hear_message(rp_host *host, rp_member *member, rp_bytes bytes)
{
    rp_message message;
    if (!rp_message_read(bytes, &message) ||
        member->has_greeted == (message.kind == RP_MESSAGE_HELLO))
        return false;
    switch (message.kind) {
    case RP_MESSAGE_HELLO: rp_door_greet(host, member, &message.hello); return true;
    case RP_MESSAGE_PLAYERS: rp_door_change_players(host, member, &message.players); return true;
    case RP_MESSAGE_FETCH:
        return rp_member_is_in(member) && rp_delivery_hear(host, member, &message.portion);
    case RP_MESSAGE_BUILDING:
    case RP_MESSAGE_READY:
    case RP_MESSAGE_LOADED: return hear_of_round(host, member, &message);
    case RP_MESSAGE_GO_ON: member->readiness = message.readiness; return true;
    case RP_MESSAGE_LEAVE: rp_door_show_out(host, member, 0, NULL, "left"); return true;
    default: return false;
    }
}

static void hear(rp_host *host, rp_member *member, const rp_arrival *arrival)
{
    if (++member->recent_messages > MESSAGE_BURST) {
        rp_door_show_out(host, member, RP_PARTING_KICKED, "This program sent the host too much.",
                         "was dropped for flooding");
        return;
    }
    if (rp_member_is_in(member))
        member->heard_at = host->room.now;
    bool is_sound = rp_bytes_size(arrival->message) <= RP_MAX_GUEST_MESSAGE &&
                    (arrival->channel == RP_RELIABLE ? hear_message : hear_beat)(host, member,
                                                                                 arrival->message);
    host->room.malformed_count += !is_sound;
    if (!is_sound && ++member->strikes == RP_MOST_STRIKES)
        rp_door_show_out(host, member, RP_PARTING_KICKED,
                         "The host could not understand this program.",
                         "was dropped for sending nonsense");
}

static rp_member *member_on(const rp_host *host, int link)
{
    for (int i = 0; link > 0 && i < host->member_count; i++)
        if (host->members[i]->link == link)
            return host->members[i];
    return NULL;
}

void rp_host_listen(rp_host *host)
{
    rp_room *room = &host->room;
    double forgiven = (room->now - host->updated_at) * MESSAGE_RATE;
    host->updated_at = room->now;
    for (int i = 0; i < host->member_count; i++)
        host->members[i]->recent_messages = fmax(host->members[i]->recent_messages - forgiven, 0);

    rp_arrival arrival;
    for (int count = 0;
         count < RP_MOST_ARRIVALS && room->transport->receive(room->transport, room->now, &arrival);
         count++) {
        rp_member *member = member_on(host, arrival.link);
        if (arrival.kind == RP_LINK_OPENED)
            rp_door_open(host, arrival.link);
        else if (member && arrival.kind == RP_LINK_CLOSED)
            rp_door_cut_off(host, member);
        else if (member)
            hear(host, member, &arrival);
    }
}
