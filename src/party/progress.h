/* Best times, medals and finishes, and the file that keeps them. A record belongs to a level's
 * shape, so it follows a level that is renamed and waits for one that is altered. */
#ifndef RP_PARTY_PROGRESS_H
#define RP_PARTY_PROGRESS_H

#include "party/levels.h"

enum { RP_MOST_FINISHES = 1000000000 };

typedef struct rp_record {
    float best; /* seconds, or points; 0: none yet */
    int32_t finishes;
    uint8_t medal; /* rp_medal: the best so far */
    char name[64]; /* who set the best time; may be empty */
    bool assisted; /* and whether they had Assist on */
    bool early;    /* every finish came before the tour had opened the level */
    char shape[17];
    bool is_scored; /* by its level, so it is not saved */
} rp_record;

/* Zeroed but for its game, it is ready. It holds only the levels that it has been asked to track.
 */
typedef struct rp_progress {
    const rp_game *game;
    struct rp_tracked_level *first;
    rp_arena arena;
} rp_progress;

void rp_progress_free(rp_progress *progress);

/* The level's record, which lasts as long as the progress. A random level's is never saved. */
rp_record *rp_progress_track(rp_progress *progress, const rp_level *level);

/* Improves the tracked records by what is saved, so it may be called at any time. */
bool rp_progress_load(rp_progress *progress, rp_error *error);
/* Leaves the file's other records as they are. */
bool rp_progress_save(const rp_progress *progress, rp_error *error);

/* Keeps the best of both. True if the other has the better time or score. */
bool rp_record_improve(rp_record *record, const rp_record *other);

#endif
