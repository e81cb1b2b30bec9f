/* A tiny game, a recording of it, and a forger of replays. Its rules and structs are pinned by
 * samples/dash.replay. */
#ifndef TEST_REPLAY_DASH_H
#define TEST_REPLAY_DASH_H

#include "replay/ghost.h"
#include "rumpus/match.h"
#include "support/scratch.h"

enum { DASH_SEATS = 2, DASH_EVENT_STUMBLE = 0, DASH_EVENT_FINISH };
typedef enum dash_gait { DASH_STANDING, DASH_RUNNING } dash_gait;

typedef struct dash_level {
    char name[16];
    float length;
} dash_level;

typedef struct dash_input {
    int8_t effort;
} dash_input;

typedef struct dash_runner {
    float distance, time;
    dash_gait gait;
    int32_t strides; /* not shown */
} dash_runner;

typedef struct dash_state {
    dash_runner runners[DASH_SEATS];
} dash_state;

extern const rp_game dash_game;
extern float dash_stride; /* a rule's number: metres a tick, at full effort */
extern int dash_steps;    /* played by any match so far */

typedef struct dash_plan {
    int ticks;        /* 0: until the player finishes */
    int8_t effort;    /* the player's, on most ticks; 0: 50. The CPU tries harder */
    dash_level level; /* a length of 0: the default */
} dash_plan;

/* A player and a CPU, with all that happened. */
typedef struct dash_recording {
    rp_match *match;
    rp_recorder *recorder;
    rp_result result;
    dash_state *states; /* by tick */
    int *event_counts;
} dash_recording;

dash_recording dash_record(scratch *home, dash_plan plan);
void dash_free(dash_recording *recording);
/* Records, saves under that name, and frees all but the states and counts. */
dash_recording dash_save(scratch *home, const char *name, dash_plan plan);

rp_replay *try_replay(scratch *home, const char *name, const rp_game *game, rp_error *error);
rp_playback *open_playback(scratch *home, const char *name, const rp_game *game);
/* Why it cannot be opened or vouched for; empty if it verifies. */
const char *doubt_of(scratch *home, const char *name, const rp_game *game);

rp_bytes bytes_of(scratch *home, const char *name);
void write_unsynced(scratch *home, const char *name, const void *bytes, size_t size);

/* Copies a replay with right checksums, having let `alter` change each chunk and its rows. */
typedef void forger(rp_chunk *chunk, rp_buffer *rows, void *context);
void forge(scratch *home, const char *from, const char *to, forger *alter, void *context);

#endif
