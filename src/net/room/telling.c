/* What a host tells its guests. */
#include "net/room/host.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double MACHINES_EVERY = 1, LINEUP_EVERY = 0.1, LINEUP_EVERY_IN_PLAY = 1; /* seconds */
static const double BUDGET = 6500; /* bytes a second, for each guest's beats */

static void broadcast(rp_host *host, const rp_message *message)
{
    for (int i = 0; i < host->member_count; i++)
        if (rp_member_is_linked(host->members[i]))
            rp_room_send(&host->room, host->members[i]->link, message);
}

void rp_room_say(rp_room *room, const char *text)
{
    rp_message news = rp_message_of_words(RP_MESSAGE_NEWS, 0, text);
    broadcast((rp_host *)room, &news);
    rp_room_add_news(room, text);
}

void rp_room_set_status(rp_room *room, const char *status)
{
    if (strncmp(room->view.status, status, sizeof room->view.status - 1) == 0)
        return;
    rp_text_copy(room->view.status, sizeof room->view.status, status);
    ((rp_host *)room)->machines_sent_at = -INFINITY;
}

void rp_host_announce(rp_host *host, const char *format, ...)
{
    rp_phrase news;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(news.text, sizeof news.text, format, arguments);
    va_end(arguments);
    rp_room_say(&host->room, news.text);
}

/* To one guest, or with NULL to all. */
static void tell(rp_host *host, const rp_member *member, const rp_message *message)
{
    if (member)
        rp_room_send(&host->room, member->link, message);
    else
        broadcast(host, message);
}

static void tell_machines(rp_host *host, const rp_member *member)
{
    rp_message message = {RP_MESSAGE_MACHINES, .machines = rp_seats_machines(host)};
    rp_room_set_machines(&host->room, &message.machines);
    tell(host, member, &message);
}

static void tell_lineup(rp_host *host, const rp_member *member)
{
    rp_buffer packed = {0};
    rp_lineup_write(&host->room.view.lineup, &packed);
    tell_machines(host, member);
    tell(host, member, &(rp_message){RP_MESSAGE_LINEUP, .tail = rp_buffer_bytes(&packed)});
    free(packed.bytes);
}

void rp_host_tell_round(rp_host *host, rp_member *member)
{
    const rp_timeline *timeline = host->room.timeline;
    rp_message message = {.kind = RP_MESSAGE_STOP};
    member->is_in_round =
        timeline && (timeline->round.phase != RP_ROUND_ENDED || rp_host_has_seated(host, member));
    member->feed = (rp_feed){0};
    if (timeline && member->is_in_round) {
        message = rp_message_of_round(RP_MESSAGE_ROUND, timeline->round.number, 0, 0);
        message.tail = rp_buffer_bytes(&host->packed_round);
    }
    tell(host, member, &message);
}

void rp_host_catch_up(rp_host *host, rp_member *member)
{
    if (host->proposal.game == &rp_cup_game || host->room.view.cup.phase != RP_CUP_NONE)
        rp_host_tell_cup(host, member);
    tell_lineup(host, member);
    rp_host_tell_round(host, member);
}

void rp_host_tell_changes(rp_host *host)
{
    double now = host->room.now,
           pause = rp_host_is_in_play(host) ? LINEUP_EVERY_IN_PLAY : LINEUP_EVERY;
    if (host->lineup_is_unsent && now - host->lineup_sent_at >= pause) {
        tell_lineup(host, NULL);
        host->lineup_is_unsent = false;
        host->lineup_sent_at = host->machines_sent_at = now;
    } else if (now - host->machines_sent_at >= MACHINES_EVERY) {
        tell_machines(host, NULL);
        host->machines_sent_at = now;
    }
}

void rp_host_send_beat(rp_host *host, rp_member *member)
{
    rp_room *room = &host->room;
    bool in_round = member->is_in_round && rp_feed_is_running(&member->feed, &host->judge);
    bool has_news = in_round && rp_feed_has_news(&member->feed, &host->judge);
    if (!rp_pulse_is_due(&member->pulse, room->now, in_round, has_news))
        return;
    uint8_t bytes[RP_MAX_UNRELIABLE_MESSAGE];
    rp_bit_writer out = {bytes, sizeof bytes, .count = 0};
    rp_pulse_write(&member->pulse, room->now, &out);
    if (rp_put_flag(&out, in_round))
        rp_feed_write_beat(&member->feed, &host->judge, &out);
    rp_bytes beat = rp_bits_written(&out);
    rp_pulse_charge(&member->pulse, room->now, rp_bytes_size(beat), BUDGET);
    room->transport->send(room->transport, member->link, RP_UNRELIABLE, beat);
}
