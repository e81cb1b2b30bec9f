/* A game's levels: the shipped ones, the user's own, and "random". */
#ifndef RP_PARTY_LEVELS_H
#define RP_PARTY_LEVELS_H

#include "data/tree.h"
#include "rumpus/game.h"

#define RP_RANDOM_LEVEL_ID "random"
#define RP_ONLY_LEVEL_ID "default" /* shown for a game that has no levels */

typedef enum rp_medal { RP_NO_MEDAL, RP_BRONZE, RP_SILVER, RP_GOLD } rp_medal;

extern const char *const rp_medal_ids[]; /* NULL ends them */

typedef struct rp_level {
    const char *id;
    const char *path;                /* NULL for the random level; empty if it has no file */
    const char *name, *about, *mood; /* never NULL */
    int order;
    float medal_times[RP_GOLD + 1]; /* seconds; 0: there is no such medal */
    bool is_users, is_shipped;      /* which folder it is from, if either */
    const void *data;               /* the game's level struct */
} rp_level;

typedef struct rp_levels {
    rp_level *items; /* by order, then id */
    int count;
    const char **broken_ids; /* of files that could not be used */
    int broken_count;
    rp_error unattached; /* of the last of those whose attachment is the trouble; or empty */
    rp_arena arena;
} rp_levels;

/* Logs each file's problems; a broken file loses only itself. A user's level takes the place of a
 * shipped one with the same id. If none loads, there is the game's built-in one, or none. */
void rp_levels_load(rp_levels *levels, const rp_game *game);
void rp_levels_free(rp_levels *levels);

/* By id, or else by name, in any case. NULL if there is none. */
const rp_level *rp_levels_find(const rp_levels *levels, const char *word);

const char *rp_shipped_levels_folder(const rp_game *game, rp_arena *arena);
const char *rp_user_levels_folder(const rp_game *game, rp_arena *arena);

/* One file, wherever it is. Logs its problems. The level lives in the arena. */
bool rp_level_load(rp_level *level, const rp_game *game, const char *path, rp_arena *arena);
/* The same from the file's tree, with its problems left in the report. One is an error if the
 * attachment that it names is missing or damaged. */
rp_level rp_level_read(const rp_game *game, const char *path, const rp_node *map, rp_arena *arena,
                       rp_report *report);
rp_file_place rp_level_attachment_place(const rp_game *game, const rp_node *map); /* for messages */

/* The level that the game's generator makes of a seed. It lives in the arena. */
rp_level rp_level_random(const rp_game *game, uint32_t seed, rp_arena *arena);

/* A level's struct from anywhere, as a level with no file. It lives in the arena, as does a copy.
 */
rp_level rp_level_of(const rp_game *game, const char *id, const void *data, rp_arena *arena);
rp_level rp_level_copy(const rp_game *game, const rp_level *level, rp_arena *arena);

/* Stands for all that shapes a level's struct, and for none of its labels. It is saved with
 * records, so it never changes: a key that is added later counts only where it is not at its
 * default. */
uint64_t rp_level_shape(const rp_game *game, const void *level);

/* The value of a level's field that an option follows. */
int rp_level_own_value(const rp_game *game, const void *level, const rp_field *option);
/* The level as the options that follow it make it, such as with more laps. It has an id of its own
 * where that differs, and lives in the arena. options may be NULL. */
rp_level rp_level_with_options(const rp_game *game, const rp_level *level, const void *options,
                               rp_arena *arena);

rp_medal rp_level_medal(const rp_level *level, float time);

#endif
