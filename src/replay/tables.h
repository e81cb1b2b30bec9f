/* What a replay holds: tables, each with rows of one struct. docs/replays.md has the format. */
#ifndef RP_REPLAY_TABLES_H
#define RP_REPLAY_TABLES_H

#include "match/attachment.h"
#include "match/attendance.h"
#include "match/commands.h"
#include "replay/columns.h"
#include "rumpus/game.h"

enum {
    RP_FRAME_TICKS = 3,  /* from one stored frame to the next; the last tick has one too */
    RP_SPAN_TICKS = 300, /* in one chunk of a table that runs through the match */
};

typedef enum rp_table {
    /* One row each. */
    RP_TABLE_HEAD,
    RP_TABLE_LEVEL,
    RP_TABLE_OPTIONS,
    RP_TABLE_RULES, /* only for a game that has rule files */
    RP_TABLE_SAVE,  /* likewise */
    RP_TABLE_RESULT,
    /* A row for each tick from 0. */
    RP_TABLE_INPUTS,
    RP_TABLE_HASHES,
    /* A row for each frame. */
    RP_TABLE_SHOWN,
    RP_TABLE_STANDINGS,
    /* A row for each event. */
    RP_TABLE_EVENTS,
    /* A row for each command that a tick was given; only for a game that has them. */
    RP_TABLE_COMMANDS,
    RP_TABLE_COUNT,
    RP_FIRST_RUNNING_TABLE = RP_TABLE_INPUTS,
} rp_table;

/* Each is also the kind of its table's chunks. */
extern const char *const rp_table_names[RP_TABLE_COUNT];
#define RP_COLUMNS_CHUNK "cols"
#define RP_ATTACHMENT_CHUNK "atch" /* the level's, in a replay that has been exported */
/* False if the file would pass its limit. */
bool rp_attachment_chunk_write(rp_buffer *file, const rp_attachment *attachment);

typedef struct rp_replay_head {
    char game[64];
    int32_t rules_version;
    char program[32];  /* the version of Rumpus that wrote it */
    uint32_t recorded; /* seconds since 1970 */
    uint32_t seed;
    char mode[64], level_id[128];
    int32_t countdown, ticks;
    uint32_t hash[2]; /* of the last tick; the low half first */
    int32_t runner;   /* the seat that it was saved as a ghost of, or RP_NO_SEAT */
    int32_t seat_count;
    rp_seat seats[RP_MAX_SEATS];
} rp_replay_head;

extern const rp_schema rp_replay_head_schema;

/* The struct of the inputs' table is every seat's input, and then the attendance. */
void rp_inputs_store(const rp_match *match, char *stored);
rp_attendance rp_inputs_attendance(const rp_match *match, const char *stored);
void rp_inputs_play(rp_match *match, const char *stored);

typedef struct rp_stored_event {
    int32_t tick, kind, seat;
    uint32_t serial;
    int32_t detail;
    char detail_name[32]; /* if its kind names its details */
    rp_vec3 position;
    float strength;
} rp_stored_event;

rp_stored_event rp_event_store(const rp_game *game, const rp_event *event, int tick);
rp_event rp_event_restore(const rp_game *game, const rp_stored_event *stored);

typedef struct rp_stored_command {
    int32_t tick, seat;
    _Alignas(max_align_t) char command[RP_MAX_COMMAND_SIZE]; /* the game's struct */
} rp_stored_command;

/* Today's struct for each table's rows; NULL for what the game has not got. */
typedef struct rp_table_schemas {
    const rp_schema *of[RP_TABLE_COUNT];
} rp_table_schemas;

rp_table_schemas rp_table_schemas_of(const rp_game *game, int seat_count, rp_arena *arena);

/* The columns that a table is written with today. */
rp_column rp_table_columns(const rp_table_schemas *schemas, rp_table table, int seat_count,
                           rp_arena *arena);

/* The first frame at or after a tick. */
static inline int rp_frame_of(int tick)
{
    return (tick + RP_FRAME_TICKS - 1) / RP_FRAME_TICKS;
}

#endif
