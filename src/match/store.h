/* Where levels' attachments are kept: once each in the user's data, by hash, or beside a level. */
#ifndef RP_MATCH_STORE_H
#define RP_MATCH_STORE_H

#include "match/attachment.h"

/* Of those that no level of the user's own brought: a host's, or a replay's. The longest unused
 * give way to new ones. */
#define RP_MOST_RECENT_MIB 256
#define RP_MOST_RECENT_FILES 256

typedef enum rp_tenure {
    RP_FOR_GOOD,
    RP_FOR_NOW, /* among the recent ones */
} rp_tenure;

/* `home` stands for the user's data folder in all of these, and is that folder if it is NULL. */
const char *rp_store_path(const rp_game *game, const char *home, const char *hash, rp_tenure tenure,
                          rp_arena *arena);
/* Does nothing if it is there already, and whole. The error names the file. */
bool rp_store_put(const rp_game *game, const char *home, const rp_attachment *attachment,
                  rp_tenure tenure, rp_error *error);
/* From the store, or else from beside a level that has been read. The caller holds it. NULL on
 * failure, with an error that names the file. */
rp_attachment *rp_store_get(const rp_game *game, const char *home, const char *hash,
                            rp_error *error);

/* The one that is held already, or else as rp_store_get. */
rp_attachment *rp_attachment_find(const rp_game *game, const char *hash, rp_error *error);
/* Whether that would find what a level names. It is true of one that names nothing. */
bool rp_attachment_is_at_hand(const rp_game *game, const void *level, rp_error *error);

/* "crags/Big.yaml" becomes "crags/Big.rock". */
const char *rp_path_beside_level(const rp_game *game, const char *level_path, rp_arena *arena);
/* Finds a whole file of what a level file names, without unpacking it, and remembers where that is
 * for rp_store_get. The cause names the file that was looked for, and not the level's. */
bool rp_store_locate(const rp_game *game, const char *hash, const char *level_path,
                     rp_error *cause);

#endif
