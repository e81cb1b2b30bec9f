/* The inside of a round: the inputs that are known, a match that plays only final ticks, and one
 * that runs ahead on guesses and is rolled back when they prove wrong. Host and guest share it. */
#ifndef RP_NET_ROUND_TIMELINE_H
#define RP_NET_ROUND_TIMELINE_H

#include "base/buffer.h"
#include "match/pilot.h"
#include "net/round.h"
#include "net/round/post.h"

enum {
    RP_MOST_PREDICTED = 30, /* ticks beyond the last final one */
    RP_CHECK_EVERY = 15,    /* final ticks from one compared hash to the next */
    RP_KEPT_CHECKS = 32,
    RP_MAX_STREAMS = 1 + RP_MAX_SEATS,
};

typedef struct rp_check {
    int tick;
    uint32_t hash; /* the low half */
} rp_check;

/* How far the events of one kind and seat have been shown. */
typedef struct rp_event_mark {
    uint32_t next_serial;
    int tick; /* of the latest */
} rp_event_mark;

typedef struct rp_timeline {
    rp_round round;
    rp_arena arena;
    int sharers;
    rp_match *settled, *shown; /* the second is NULL if nothing is shown */
    uint64_t world_hash;

    /* As the host has fixed them: the attendance, whose head is the last final tick, and then the
     * inputs of each person's seat. */
    int stream_count;
    rp_stream streams[RP_MAX_STREAMS];
    int stream_seats[RP_MAX_STREAMS];
    /* For each player here, what they have pressed, and which of those streams it is meant for. */
    rp_stream pressed[RP_MAX_LOCAL_SEATS];
    int player_streams[RP_MAX_LOCAL_SEATS];

    rp_post post;

    int present; /* the last tick that has been played here, if only as a guess */
    double due;  /* the ticks that the clock has asked for */
    rp_check checks[RP_KEPT_CHECKS];

    bool is_driven, must_roll_back;
    rp_round_driver driver;
    rp_pilot pilots[RP_MAX_LOCAL_SEATS];
    uint8_t *guesses; /* every stream's row, as each tick since the settled one was played */
    bool had_commands[RP_STREAM_TICKS]; /* likewise */
    size_t guess_size;
    char *inputs;
    void *previous_state, *mistaken_state, *offset;
    rp_event_mark marks[1 + RP_MAX_SEATS][RP_MAX_EVENT_KINDS];
} rp_timeline;

typedef struct rp_timeline_desc {
    int number;
    const rp_lineup *lineup; /* copied */
    uint32_t machine;        /* this one */
    bool records, shows_nothing;
} rp_timeline_desc;

/* Release it as a round. */
rp_timeline *rp_timeline_create(const rp_timeline_desc *desc, rp_error *error);

/* The last tick that every stream has reached. */
int rp_timeline_known(const rp_timeline *timeline);

/* Mends wrong guesses, and plays on to the tick that is due, as far as it may guess. */
void rp_timeline_play(rp_timeline *timeline, double due);
/* Plays the next final tick. False if it is not known yet, or has not been shown. */
bool rp_timeline_settle(rp_timeline *timeline);
/* The settled match is the result. */
void rp_timeline_end(rp_timeline *timeline);

/* NULL if that tick's is not kept. */
const rp_check *rp_timeline_check(const rp_timeline *timeline, int tick);

/* The settled match and each stream's row at its tick, compressed. */
void rp_timeline_save(const rp_timeline *timeline, rp_buffer *out);
/* Checks it all first; one that is refused changes nothing. */
bool rp_timeline_load(rp_timeline *timeline, rp_bytes saved, rp_error *error);

#endif
