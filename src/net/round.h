/* One online match, as one machine has it. The room plays its ticks; this is for those who show it.
 */
#ifndef RP_NET_ROUND_H
#define RP_NET_ROUND_H

#include "match/attendance.h"
#include "net/lineup.h"
#include "replay/recorder.h"

typedef enum rp_round_phase {
    RP_ROUND_WAITING, /* for every machine to have built it; or for a snapshot, if it is under way
                       */
    RP_ROUND_PLAYING,
    RP_ROUND_ENDED, /* the result stands; what is shown plays on, with nobody at the controls */
} rp_round_phase;

/* Over one round. */
typedef struct rp_net_figures {
    uint64_t bytes_up, bytes_down; /* UDP payload; a guest's only */
    int rollbacks, max_rollback_ticks, resyncs, stalled_ticks;
} rp_net_figures;

typedef struct rp_round {
    int number; /* the host's count, from 1; a guest that joins anew may build one twice */
    rp_lineup lineup;
    rp_round_phase phase;
    int player_count;                /* at this machine; 0 if it only watches */
    int players[RP_MAX_LOCAL_SEATS]; /* their seats */

    /* At the present tick, which is partly a guess. It is `settled` in a room that shows nothing.
     */
    const rp_match *shown;
    const rp_match *settled;  /* at the last final tick: for records, results and hooks */
    rp_attendance attendance; /* at that tick */
    rp_recorder *recorder; /* of `settled`; NULL if unwanted, or once a snapshot has been loaded */
    rp_result result;      /* the host's, once it has ended */
    double cpu_seconds;    /* spent in ticks, those played again included */
    rp_net_figures figures;
} rp_round;

/* Who is at this machine. Its functions are called from within rp_room_update. */
typedef struct rp_round_driver {
    /* Once a tick for each player here: fills a zeroed input. NULL: they are on autopilot. */
    void (*control)(void *context, int player, void *input);
    /* Optional: once for each event, however often its tick is played. */
    void (*react)(void *context, const rp_event *event);
    void *context;
    /* Optional: after each final tick. A snapshot may pass over some. */
    void (*settle)(void *context, const rp_match *settled);
} rp_round_driver;

/* The first call tells the host that this machine is ready; no tick is played here before it. */
void rp_round_drive(rp_round *round, rp_round_driver driver);

/* Sends a command to the host, which gives it a tick. False unless the seat is played at this
 * machine, its values are in range, and fewer than RP_MOST_COMMANDS are on their way. */
bool rp_round_command(rp_round *round, int seat, const void *command);
/* Whether half of that room is taken. Scripts then wait, and leave the rest to people. */
bool rp_round_is_busy(const rp_round *round);

/* Fills `state` with the shown fields as of the last update: blended between two ticks, and with
 * what rollbacks have moved eased into place over the frames' seconds. Returns the match clock. */
float rp_round_show(rp_round *round, float seconds, void *state);

/* The match clock at which time is up: a minute after the first person finished. INFINITY until one
 * has. */
float rp_last_call(const rp_game *game, const rp_setup *setup, const rp_standings *standings);

/* A round lasts until its room has gone on to another and every sharer has released it. */
rp_round *rp_round_share(rp_round *round);
void rp_round_release(rp_round *round); /* accepts NULL */

#endif
