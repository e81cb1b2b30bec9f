/* The user's folder of replays: the last ten matches, and whatever else has been put there. */
#ifndef RP_REPLAY_SHELF_H
#define RP_REPLAY_SHELF_H

#include "replay/recorder.h"

enum { RP_RECENT_REPLAYS = 10, RP_PODIUM_SIZE = 6 };

const char *rp_shelf_folder(rp_arena *arena);
const char *rp_shelf_path(const char *name, rp_arena *arena);

/* Saves a match as the newest of the last ten, and deletes the one that this pushes out. Those ten
 * are listed in a file of their own, and no other file is ever deleted. */
bool rp_shelf_add(const rp_recorder *recorder, const rp_result *result, rp_error *error);

const char *rp_shelf_newest(rp_arena *arena); /* the path of the last one added, or NULL */

/* Takes a file off that list, so that it stays for good. */
bool rp_shelf_keep(const char *name, rp_error *error);

typedef struct rp_shelf_item {
    const char *name, *path;
    const char *fault; /* follows the name; NULL if there is none */
    double date;       /* seconds since 1970 */
    double modified;
    bool is_recent;
    /* The rest is zero if none of it can be played. */
    const rp_game *game;
    const char *level_name;
    int mode;
    bool is_scored;
    bool is_over, is_tie, has_run; /* a run that could be raced as a ghost */
    int podium_count;              /* the first seats, best first */
    rp_seat podium[RP_PODIUM_SIZE];
    rp_standing podium_standings[RP_PODIUM_SIZE];
} rp_shelf_item;

typedef struct rp_shelf {
    rp_shelf_item *items; /* newest first */
    int count;
    rp_arena arena;
} rp_shelf;

/* Replaces what the shelf held. After a failure it holds what could be listed. */
bool rp_shelf_list(rp_shelf *shelf, const rp_game *const *games, rp_error *error);
void rp_shelf_free(rp_shelf *shelf);

#endif
