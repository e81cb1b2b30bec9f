/* The inside of a host's room. */
#ifndef RP_NET_ROOM_HOST_H
#define RP_NET_ROOM_HOST_H

#include "match/attachment.h"
#include "net/room/feed.h"
#include "net/room/pulse.h"

/* An attachment on its way to one guest. Zeroed, there is none. */
typedef struct rp_delivery {
    rp_portion had; /* as the guest has last said */
    uint32_t sent, offset_at_look;
    double moved_at;            /* when it last had more */
    double speed;               /* bytes a second that get there */
    double credit, credited_at; /* bytes that may leave */
} rp_delivery;

/* A guest, from the moment that its link opens. */
typedef struct rp_member {
    int link;         /* 0 while it is cut off */
    uint32_t machine; /* RP_HOST_MACHINE until it has been let in */
    bool is_leaving;  /* it is forgotten at the end of the update */
    rp_link_facts facts;
    double opened_at, heard_at;
    double recent_messages; /* less those that time has forgiven */
    bool is_silent;         /* for long enough to be left out of the line-up */
    int strikes;
    rp_pulse pulse;

    bool has_greeted;
    rp_hello hello;      /* with its players as it last asked for them, and its present token */
    char greeted_as[64]; /* its first player's name, before any change */
    rp_players players;  /* as they are seated */
    char name[64];
    bool is_in_round, is_away;
    rp_feed feed;
    rp_delivery delivery;
    rp_cup_readiness readiness;
} rp_member;

/* What a person must show to have their seat in a cup again, once the room has forgotten them. */
typedef struct rp_entry {
    rp_link_facts facts;
    char asked_name[64]; /* which the host may have had to change */
} rp_entry;

typedef struct rp_host {
    rp_room room;
    rp_member *members[RP_MAX_LINKS + RP_MAX_GUESTS]; /* in the order that they came */
    int member_count;
    uint32_t last_machine;

    rp_lineup proposal; /* its setup's structs are the view's */
    rp_buffer packed_proposal;
    bool lineup_is_unsent;
    double lineup_sent_at, machines_sent_at, updated_at;

    int last_round;
    rp_judge judge;         /* of the room's timeline, if it has one */
    rp_buffer packed_round; /* its line-up */
    double started_at;
    double held_at; /* when a guest was last fetching or building it */

    rp_attachment *offered;         /* the proposal's; held */
    double rate_in_play, looked_at; /* of all deliveries together, in bytes a second */

    rp_entry entries[RP_CUP_SEATS]; /* by entrant, of the view's cup */
} rp_host;

static inline bool rp_member_is_in(const rp_member *member)
{
    return member->machine != RP_HOST_MACHINE && !member->is_leaving;
}

static inline bool rp_member_is_linked(const rp_member *member)
{
    return rp_member_is_in(member) && member->link;
}

static inline bool rp_host_is_in_play(const rp_host *host)
{
    return host->room.timeline && host->room.timeline->round.phase == RP_ROUND_PLAYING;
}

/* host.c */
rp_member *rp_host_member(const rp_host *host, uint32_t machine); /* NULL unless it is in */
void rp_host_set_line(rp_host *host, const rp_member *member, rp_presence line);
bool rp_host_has_seated(const rp_host *host, const rp_member *member); /* in the room's round */

/* hearing.c */
void rp_host_listen(rp_host *host);

/* telling.c */
void rp_host_announce(rp_host *host, const char *format, ...) RP_PRINTF(2, 3);
/* Tells a guest that has just been let in what is being played. */
void rp_host_catch_up(rp_host *host, rp_member *member);
void rp_host_tell_round(rp_host *host, rp_member *member);
/* Each sends only what is due. */
void rp_host_tell_changes(rp_host *host);
void rp_host_send_beat(rp_host *host, rp_member *member);

/* cup.c */
void rp_host_tell_cup(rp_host *host, const rp_member *member);

/* The seats of a cup's people who have gone, as one member finds them. */
typedef struct rp_kept_seats {
    const rp_seat *own[RP_MAX_LOCAL_SEATS]; /* that each of its players comes back to, or NULL */
    const rp_seat *others[RP_CUP_SEATS];
    int other_count;
} rp_kept_seats;

rp_kept_seats rp_host_kept_seats(const rp_host *host, const rp_member *member);

/* delivery.c */
void rp_delivery_offer(rp_host *host); /* after the proposal has changed */
/* False for what no honest guest says. */
bool rp_delivery_hear(rp_host *host, rp_member *member, const rp_portion *had);
void rp_delivery_update(rp_host *host);
bool rp_member_is_fetching(const rp_member *member);

/* door.c */
void rp_door_open(rp_host *host, int link);
void rp_door_greet(rp_host *host, rp_member *member, const rp_hello *hello);
void rp_door_change_players(rp_host *host, rp_member *member, const rp_players *players);
void rp_door_cut_off(rp_host *host, rp_member *member);
/* With no reason it is told nothing. `news` follows its name; NULL: there is none. */
void rp_door_show_out(rp_host *host, rp_member *member, rp_parting parting, const char *reason,
                      const char *news);
/* Shows out those who have not got the proposed game. */
void rp_door_check_editions(rp_host *host);
/* Decides on those who are waiting, and forgets those who have gone. */
void rp_door_update(rp_host *host);

/* seats.c */
/* How many more people there is room for, if this member's were not counted. */
int rp_seats_room_for(const rp_host *host, const rp_member *member);
/* Seats the first `count` of the players that it asks for. */
void rp_seats_give(rp_host *host, rp_member *member, int count);
/* Fills the view's line-up and machines from the proposal and the members. */
void rp_seats_arrange(rp_host *host);
rp_machines rp_seats_machines(const rp_host *host);

#endif
