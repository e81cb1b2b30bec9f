/* Versioned files that the program saves for the user, such as the start menu's choices. */
#ifndef RP_DATA_USER_FILES_H
#define RP_DATA_USER_FILES_H

#include "data/tree.h"
#include "rumpus/schema.h"

#define RP_VERSION_KEY "version"

typedef struct rp_user_file {
    const char *name; /* from the user's settings folder, without an extension: "climb/menu" */
    int version;
    const rp_schema *schema;
    /* In place of a schema, for a layout that none describes. earlier is NULL for a new file. */
    void (*read)(const rp_node *map, void *value, rp_report *report);
    rp_node *(*write)(const void *value, const rp_node *earlier, rp_arena *arena);
} rp_user_file;

/* Gives the defaults if there is no such file. A damaged one is set aside, and the error says so.
 */
bool rp_user_file_load(const rp_user_file *file, void *value, rp_error *error);

/* Never leaves half a file, keeps keys it does not know, and refuses to replace a newer version. */
bool rp_user_file_save(const rp_user_file *file, const void *value, rp_error *error);

/* Renames a damaged file of any kind. Either way, `what` tells of the damage and where it is now.
 */
bool rp_set_aside_damaged(const char *path, const rp_error *damage, rp_error *what);

#endif
