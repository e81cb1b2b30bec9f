/* The reliable messages of a room: a kind, a packed struct, and for some a tail of bytes. */
#ifndef RP_NET_ROOM_MESSAGES_H
#define RP_NET_ROOM_MESSAGES_H

#include "base/buffer.h"
#include "net/room.h"

enum { RP_TOKEN_SIZE = 16, RP_MAX_EDITIONS = 24 };

typedef enum rp_message_kind {
    /* From a guest. */
    RP_MESSAGE_HELLO,
    RP_MESSAGE_PLAYERS,
    RP_MESSAGE_READY,
    RP_MESSAGE_LOADED, /* the round's latest snapshot has come */
    RP_MESSAGE_LEAVE,
    /* From the host. */
    RP_MESSAGE_WELCOME,
    RP_MESSAGE_GOODBYE,
    RP_MESSAGE_NEWS,
    RP_MESSAGE_MACHINES,
    RP_MESSAGE_LINEUP, /* tail: the line-up */
    RP_MESSAGE_ROUND,  /* tail: its line-up */
    RP_MESSAGE_STOP,
    RP_MESSAGE_SNAPSHOT, /* tail: the snapshot */
    RP_MESSAGE_TICKS,    /* tail: the round's last inputs, as in a beat */
    RP_MESSAGE_END,      /* tail: the last tick's snapshot, for a guest that ends otherwise */
    /* Before a guest is ready. */
    RP_MESSAGE_FETCH, /* from a guest: how much of an attachment it has; with no hash, that it wants
                         none */
    RP_MESSAGE_PIECE, /* from the host; tail: the packed bytes from that offset */
    RP_MESSAGE_BUILDING, /* from a guest: the round's world is taking a while */
    /* In a cup. */
    RP_MESSAGE_CUP,   /* from the host: all of it, whenever it changes */
    RP_MESSAGE_GO_ON, /* from a guest: which of its players are ready to */
    RP_MESSAGE_KIND_COUNT
} rp_message_kind;

/* Which rules a machine has of one game. */
typedef struct rp_edition {
    char game[64];
    int32_t rules_version;
    uint32_t layout; /* stands for the game's schemas */
} rp_edition;

typedef struct rp_players {
    int32_t count;
    rp_seat seats[RP_MAX_LOCAL_SEATS];
} rp_players;

typedef struct rp_hello {
    char program[32];             /* its version */
    char name[64];                /* for when it has no player */
    uint8_t token[RP_TOKEN_SIZE]; /* from its last welcome, or zeros */
    rp_players players;
    int32_t edition_count;
    rp_edition editions[RP_MAX_EDITIONS];
} rp_hello;

typedef struct rp_welcome {
    uint32_t machine;
    uint8_t token[RP_TOKEN_SIZE];
} rp_welcome;

/* Of GOODBYE and NEWS. */
typedef struct rp_notice_words {
    uint8_t parting; /* an rp_parting */
    char text[256];
} rp_notice_words;

typedef struct rp_machines {
    uint8_t max_players;
    bool is_dedicated;
    char status[sizeof(rp_room_view){0}.status];
    int32_t count;
    rp_machine items[1 + RP_MAX_GUESTS];
} rp_machines;

/* Of all the messages that are about one round. */
typedef struct rp_round_note {
    int32_t round, tick;
    uint32_t hash[2]; /* the world's for READY, and the tick's for END; low half first */
} rp_round_note;

/* A place in a packed attachment, in bytes. */
typedef struct rp_portion {
    char hash[RP_ATTACHMENT_HASH_SIZE];
    uint32_t offset, total;
} rp_portion;

typedef struct rp_message {
    rp_message_kind kind;
    union {
        rp_hello hello;
        rp_players players;
        rp_welcome welcome;
        rp_notice_words words;
        rp_machines machines;
        rp_round_note note;
        rp_portion portion;
        rp_cup cup;
        rp_cup_readiness readiness;
    };
    rp_bytes tail;
} rp_message;

void rp_message_write(const rp_message *message, rp_buffer *out);
/* False if it is malformed. Its texts are made safe to show; its tail points into the bytes. */
bool rp_message_read(rp_bytes bytes, rp_message *message);

rp_message rp_message_of_words(rp_message_kind kind, rp_parting parting, const char *text);
rp_message rp_message_of_round(rp_message_kind kind, int round, int tick, uint64_t hash);
uint64_t rp_note_hash(const rp_round_note *note);

rp_edition rp_edition_of(const rp_game *game);
bool rp_same_edition(const rp_edition *a, const rp_edition *b);

void rp_lineup_write(const rp_lineup *lineup, rp_buffer *out);
/* Of one of the games, which NULL ends. The structs of its setup live in the arena. */
bool rp_lineup_read(rp_bytes bytes, const rp_game *const *games, rp_lineup *lineup, rp_arena *arena,
                    rp_error *error);

#endif
