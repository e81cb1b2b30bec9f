/* What a host's room and a guest's have in common. */
#ifndef RP_NET_ROOM_CORE_H
#define RP_NET_ROOM_CORE_H

#include "net/room/messages.h"
#include "net/round/timeline.h"

enum {
    RP_KEPT_NEWS = 16,
    RP_MOST_ARRIVALS = 4096, /* in one update */
    RP_MOST_STRIKES = 20,    /* malformed messages, at which a peer is given up */
};

#define RP_SILENCE_LIMIT 10.0 /* seconds, after which a link is hung up */
#define RP_RETURN_LIMIT 60.0  /* seconds that a seat waits for a guest that was cut off */

/* Each kind of room begins with this. */
struct rp_room {
    rp_room_view view;
    rp_room_desc desc; /* its texts point at the copies below */
    char name[64], welcome[256];
    rp_transport *transport;
    double now;
    int malformed_count; /* of messages, from all its peers */

    rp_timeline *timeline; /* the view's round */
    rp_arena lineup_arena; /* the structs of the view's setup */
    rp_players players;    /* at this machine */
    rp_phrase news[RP_KEPT_NEWS];
    int news_count;
    rp_buffer outgoing;
    rp_cup_readiness readiness; /* of the players here */

    void (*update)(rp_room *room);
    void (*players_changed)(rp_room *room);
    void (*readiness_changed)(rp_room *room); /* optional */
    void (*leave)(rp_room *room);             /* says goodbye, and frees what is the kind's own */
};

void rp_room_begin(rp_room *room, rp_transport *transport, const rp_room_desc *desc);
void rp_room_send(rp_room *room, int link, const rp_message *message);
void rp_room_add_news(rp_room *room, const char *text);
/* Takes it over, in place of the last. It may be NULL. */
void rp_room_set_timeline(rp_room *room, rp_timeline *timeline);
void rp_room_set_lineup(rp_room *room, const rp_lineup *lineup);
/* Those at this machine, under the names that they have in the cup, if it is in one. */
rp_players rp_room_players_as_entered(const rp_room *room);
void rp_room_take_cup(rp_room *room, const rp_cup *cup);
void rp_room_set_machines(rp_room *room, const rp_machines *machines);

#endif
