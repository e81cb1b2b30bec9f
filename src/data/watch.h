/* Noticing that data files have been saved, added or removed, by looking now and then. */
#ifndef RP_DATA_WATCH_H
#define RP_DATA_WATCH_H

#include "rumpus/memory.h"

/* The files as they were at one moment. Zeroed, it is empty. */
typedef struct rp_sighting {
    struct rp_seen_file *first;
    rp_arena arena;
} rp_sighting;

void rp_sighting_add_file(rp_sighting *sighting, const char *path);
void rp_sighting_add_folder(rp_sighting *sighting, const char *path); /* its data files */
void rp_sighting_free(rp_sighting *sighting);

/* A file that is new or changed in `now`, or else one that has gone, or else NULL. */
const char *rp_sighting_change(const rp_sighting *before, const rp_sighting *now);

#endif
