/* Machines that play together: a host, its guests, and one round after another. A room takes
 * messages and a clock and gives messages, so it runs the same over sockets and in virtual time.
 * docs/protocol.md has the method. */
#ifndef RP_NET_ROOM_H
#define RP_NET_ROOM_H

#include "base/text.h"
#include "net/round.h"
#include "net/transport.h"
#include "party/cup.h"

typedef struct rp_room rp_room;

typedef struct rp_room_desc {
    const rp_game *const *games; /* all that this program has; NULL ends them */
    bool records;                /* each round gets a recorder */

    const char *name; /* a host's or a watcher's; NULL or empty: its first player's */
    const char
        *home; /* a guest's store of attachments; NULL: the user's. It must outlast the room */

    /* A host's. */
    const char *welcome; /* optional: news for each guest that joins */
    int max_players;     /* people; 0: as many as the game has seats */
    bool shows_nothing;  /* it has no players and no screen, so it plays only final ticks */
    /* Optional: whether to turn a guest away. It is asked of each name, which may be empty. */
    bool (*is_banned)(void *context, const char *name, const char *address);
    void *context;
} rp_room_desc;

/* Both take the transport over. A host lets guests in once it has proposed a match. */
rp_room *rp_room_host(rp_transport *transport, const rp_room_desc *desc);
rp_room *rp_room_join(rp_transport *transport, const rp_room_desc *desc);
/* Tells the others that this machine has left. Accepts NULL. */
void rp_room_destroy(rp_room *room);

/* Hears what has come, plays the ticks that are due, and sends. Call it at least once a frame. */
void rp_room_update(rp_room *room, double now);

/* The people at this machine, for the next round; with none, it watches. The host gives a name and
 * a look to one whose name is empty. Nothing is sent unless they have changed. */
void rp_room_set_players(rp_room *room, const rp_seat *players, int count);

typedef enum rp_room_phase {
    RP_ROOM_JOINING,
    RP_ROOM_OPEN,
    RP_ROOM_REJOINING, /* the line is down, and it keeps dialling */
    RP_ROOM_CLOSED,
} rp_room_phase;

typedef struct rp_machine {
    uint32_t number;
    char name[64]; /* its first player's, or the host's own */
    uint8_t player_count;
    bool is_cut_off;
    uint16_t ping;    /* ms, to the host and back; 0 for the host, and until it is known */
    uint8_t loss;     /* percent */
    bool is_fetching; /* the level's attachment */
    uint8_t fetched;  /* percent */
} rp_machine;

/* All text in it is UTF-8, with nothing that a terminal would obey. */
typedef struct rp_room_view {
    bool is_host;
    rp_room_phase phase;
    rp_parting parting; /* once it has closed */
    char reason[256];   /* likewise: a sentence */
    uint32_t machine;   /* this one's number */

    /* The next round, if it began now. Its game is NULL until one is known. Its setup's structs
     * last until the version changes. */
    rp_lineup lineup;
    int lineup_version;
    int player_count, max_players; /* people in it, and how many there is room for */

    bool is_dedicated; /* the host is a server, with nobody at it to start a round */
    char status[96];   /* what the host is waiting for, such as "Next round in 8 s"; or empty */

    int machine_count;
    rp_machine machines[1 + RP_MAX_GUESTS]; /* the host first */

    /* A guest's, of the level of the host's round or else of the line-up. */
    bool is_fetching;             /* its attachment */
    uint32_t fetched, fetch_size; /* bytes; 0 until the first have come */
    bool is_building;             /* the host's round, which `round` is not yet */

    rp_round *round; /* NULL while the host is in its start menu, or has yet to start one */
    rp_cup cup;      /* that its rounds are part of; the line-up is then of the next cup */
} rp_room_view;

/* It stays where it is, and changes with any call on the room. */
const rp_room_view *rp_room_view_of(const rp_room *room);
/* NULL if that machine has gone. */
const rp_machine *rp_room_machine(const rp_room *room, uint32_t number);

/* Whether the next round would seat somebody whom the one in hand does not. */
bool rp_room_has_newcomers(const rp_room_view *view);

/* What this machine, or else the slowest guest, has yet to do before it can play. */
typedef struct rp_room_errand {
    rp_phrase words; /* "Sending the rock to Rook"; empty if there is nothing */
    float share;     /* that is done; NAN if there is no telling */
} rp_room_errand;

rp_room_errand rp_room_errand_of(const rp_room_view *view);

/* The oldest sentence that has not been taken, such as "Rook joined". False if there is none. */
bool rp_room_take_news(rp_room *room, rp_phrase *news);

/* In a cup: a bit for each player here who is ready to go on from its present step. */
void rp_room_say_ready(rp_room *room, unsigned players);

/* The rest are for a host. */

/* What the next round is to be. Of the setup's seats only the CPUs count: people take their places
 * as seats run short, and more are added up to the game's least. A mode with a ghost becomes the
 * game's first. Nothing is sent unless it has changed. */
void rp_room_propose(rp_room *room, const rp_game *game, const rp_setup *setup, rp_terms terms);
/* Starts a round of the line-up, in place of any that is under way. Unless rp_groundwork_is_ready
 * says so of the line-up, this may take long enough to lose the guests. */
bool rp_room_start(rp_room *room, rp_error *error);
/* The same with a line-up of the caller's own, which has every struct that its game does. */
bool rp_room_start_as(rp_room *room, const rp_lineup *lineup, rp_error *error);
/* Drops the round and any cup, and takes everyone back to the start menu. */
void rp_room_stop(rp_room *room);

typedef struct rp_cup_readiness {
    uint32_t step;
    uint8_t players; /* a bit each */
} rp_cup_readiness;

/* Nothing is sent unless it has changed. A round does not go while its cup is at the briefing. The
 * places and names of its people are kept for them, however long they are gone. */
void rp_room_set_cup(rp_room *room, const rp_cup *cup);
rp_cup_readiness rp_room_readiness(const rp_room *room, uint32_t machine); /* as it last said */

void rp_room_set_status(rp_room *room, const char *status);
void rp_room_say(rp_room *room, const char *text); /* news for everyone */
/* Its seats are out. False if there is no such guest. */
bool rp_room_kick(rp_room *room, uint32_t machine, const char *reason);
rp_link_facts rp_room_facts(const rp_room *room, uint32_t machine); /* zeros for no guest */

#endif
