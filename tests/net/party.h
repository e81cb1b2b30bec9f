/* A host and its guests in one process, in virtual time, over encrypted and seeded bad lines. */
#ifndef TEST_NET_PARTY_H
#define TEST_NET_PARTY_H

#include "net/bad_line.h"
#include "net/room.h"
#include "net/virtual.h"
#include "support/test.h"

typedef enum hands {
    HANDS_AUTOPILOT,
    HANDS_IDLE,
    HANDS_MASHING, /* any input at all, changing about ten times a second */
} hands;

typedef struct machine_plan {
    const char *name, *address; /* NULL: the host gives one; one of its own */
    int players;
    hands hands;
    rp_line_faults faults;
    double frame;                /* seconds; 0: a tick */
    const rp_game *const *games; /* NULL: the party's */
    bool records;
    const char *home; /* a guest's store of attachments; NULL: the user's */
} machine_plan;

typedef struct machine {
    machine_plan plan;
    rp_room *room; /* NULL once it has gone */
    const rp_room_view *view;
    rp_transport *cable, *top; /* the lowest of its transports, and the room's own */
    double last_frame, next_frame, clock_offset;
    bool is_frozen, is_building;                /* it does nothing at all; it never becomes ready */
    void (*before_frame)(struct machine *self); /* optional */
    void (*control)(struct machine *self, int player, void *input); /* in place of its hands */
    void (*hear)(struct machine *self, const rp_event *event);      /* optional */

    rp_round *driven; /* shared */
    rp_random random;
    uint8_t held[RP_MAX_LOCAL_SEATS][64];
    int events[RP_MAX_EVENT_KINDS]; /* shown in this round, by kind */
    char news[2048];                /* a line each */
} machine;

typedef struct party {
    const rp_game *games[2];
    rp_virtual_network *network;
    rp_random random;
    double now;
    int count;
    machine machines[RP_MAX_LINKS]; /* the host first */
} party;

/* With no players, the host is a dedicated server. desc may be NULL. */
party *party_open(const rp_game *game, uint32_t seed, machine_plan host, const rp_room_desc *desc);
void party_close(party *all);

/* It has yet to be let in. */
machine *party_add(party *all, machine_plan plan);
/* Runs until it is in. */
machine *party_join(party *all, machine_plan plan);
void machine_quit(machine *one);
/* It goes with no word to anyone. */
void machine_crash(machine *one);

void party_propose(party *all, rp_setup setup, int cpus, rp_terms terms);
void party_start(party *all);

void party_step(party *all); /* to the next frame of any machine */
void party_run(party *all, double seconds);
#define party_run_until(all, seconds, condition)                   \
    for (double limit_ = (all)->now + (seconds); !(condition);) {  \
        if ((all)->now > limit_)                                   \
            fail_msg("not within %s s: %s", #seconds, #condition); \
        party_step(all);                                           \
    }

/* Whether every machine that is running and in the room has the host's round in that phase. */
bool party_is(const party *all, rp_round_phase phase);
/* Runs the round to its end, and checks that all those machines have the host's result. */
void party_finish(party *all, double most_seconds);

#endif
