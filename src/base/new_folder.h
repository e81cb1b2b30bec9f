/* Writing a whole folder of files, or nothing. */
#ifndef RP_BASE_NEW_FOLDER_H
#define RP_BASE_NEW_FOLDER_H

#include "rumpus/error.h"
#include "rumpus/memory.h"

typedef struct rp_new_file {
    const char *name; /* from the folder: "data/one.yaml" */
    const char *bytes;
    size_t size;
    struct rp_new_file *next;
} rp_new_file;

/* The folder must be missing, or hold nothing but .git. No file is ever replaced, and a failure
 * takes back every file and folder that was made. The error names the path. */
bool rp_new_folder_write(const char *path, const rp_new_file *files, rp_error *error);

/* The name of the folder that a path such as "games/dash/" or "." stands for; "" for the root. */
const char *rp_folder_name(const char *path, rp_arena *arena);

#endif
