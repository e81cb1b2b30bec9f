/* The data files in a folder. Files whose names differ only in case or in a .json, .yml or .yaml
 * extension are twins: together they are one item, and the newest is the one that is read. */
#ifndef RP_DATA_CATALOG_H
#define RP_DATA_CATALOG_H

#include "rumpus/memory.h"
#include "rumpus/schema.h"

typedef struct rp_data_file {
    const char *id; /* its name without the extension */
    const char *path;
    struct rp_data_file *older_twin;
    struct rp_data_file *next; /* item in the folder */
} rp_data_file;

bool rp_has_data_extension(const char *path);

/* The first item, or NULL if there is none. Logs why a folder that exists cannot be read. */
const rp_data_file *rp_catalog(const char *folder, rp_arena *arena);

/* The item with that id, or else one with the same name spelled another way, or NULL. */
const rp_data_file *rp_catalog_find(const rp_data_file *first, const char *id);

/* Logs a warning for each twin that says something else. */
void rp_catalog_compare_twins(const rp_data_file *file, const rp_schema *schema);

#endif
