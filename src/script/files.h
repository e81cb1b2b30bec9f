/* Where scripts are kept, and reading them. */
#ifndef RP_SCRIPT_FILES_H
#define RP_SCRIPT_FILES_H

#include "data/report.h"
#include "rumpus/game.h"

bool rp_is_script_path(const char *path); /* by its extension */

const char *rp_user_scripts_folder(const rp_game *game, rp_arena *arena);   /* these all run */
const char *rp_sample_scripts_folder(const rp_game *game, rp_arena *arena); /* these, by name */
/* The paths of a folder's scripts, in the order of their names. NULL ends them. */
const char **rp_scripts_in(const char *folder, rp_arena *arena);

/* The file that a word stands for: a path, or the name of a sample. NULL if there is none. */
const char *rp_script_find(const rp_game *game, const char *word, rp_arena *arena, rp_error *error);

/* NULL and an error if it is not text. */
const char *rp_script_read(const char *path, rp_arena *arena, rp_report *report);
/* Its first line, if that is a comment; or else "". */
const char *rp_script_about(const char *path, rp_arena *arena);
/* Reports whatever keeps it from compiling, and runs none of it. */
bool rp_script_check(const char *path, rp_report *report);

#endif
