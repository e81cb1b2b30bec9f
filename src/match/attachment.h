/* A level's attached bytes in memory, and the form that they take in a file, a replay or a message:
 * a zstd stream whose first frame, a skippable one, holds their hash and a checksum. */
#ifndef RP_MATCH_ATTACHMENT_H
#define RP_MATCH_ATTACHMENT_H

#include "base/pack.h"
#include "rumpus/match.h"

#define RP_MAX_ATTACHMENT_MIB 32

struct rp_attachment {
    char hash[RP_ATTACHMENT_HASH_SIZE];
    uint8_t *bytes, *packed;
    size_t size, packed_size;
    int holders;
    struct rp_attachment *next; /* among those that are held */
};

/* The hash that a level's struct names. NULL if it names none, or if level is NULL. */
const char *rp_attachment_named(const rp_game *game, const void *level);
bool rp_is_attachment_hash(const char *text); /* and so is safe in a file's name */

size_t rp_attachment_most_packed(const rp_game *game); /* bytes */

/* Quick: whether packed bytes are whole, and claim to be of that hash. */
bool rp_attachment_looks_whole(const char *hash, rp_bytes packed, rp_error *cause);
/* Checks the size, the hash and the game's `valid`. The caller holds it. NULL on failure. */
rp_attachment *rp_attachment_unpack(const rp_game *game, const char *hash, rp_bytes packed,
                                    rp_error *cause);
/* The hash that the start of a packed attachment claims. False if it is the start of none. */
#define RP_ATTACHMENT_HEAD_SIZE 48
bool rp_attachment_claim(rp_bytes packed, char hash[RP_ATTACHMENT_HASH_SIZE]);

/* Adds a holder. NULL if nobody holds such a one. */
rp_attachment *rp_attachment_held(const char *hash);

#endif
