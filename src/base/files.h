/* Files, and the folders that the program keeps them in. An error here gives the cause alone, for
 * the caller to put the path in front of. */
#ifndef RP_BASE_FILES_H
#define RP_BASE_FILES_H

#include "rumpus/error.h"
#include "rumpus/memory.h"

/* Of "rocks/Big.Top.yaml": "Big.Top.yaml", ".yaml" (or "") and "Big.Top". */
const char *rp_path_name(const char *path);
const char *rp_path_extension(const char *path);
char *rp_path_stem(const char *path, rp_arena *arena);

bool rp_file_exists(const char *path); /* as anything but a folder */
bool rp_folder_exists(const char *path);
bool rp_file_is_special(const char *path); /* a pipe or a device */
double rp_file_modified(const char *path); /* seconds since 1970; 0 if there is no such file */

/* At most `limit` bytes from the start of the file, terminated. NULL on failure. */
char *rp_file_read(const char *path, size_t limit, size_t *size, rp_arena *arena, rp_error *error);

/* Writes, syncs and renames, so that the file is either as it was or whole. Makes its folders. */
bool rp_file_replace(const char *path, const void *bytes, size_t size, rp_error *error);

/* Renames the file to a free name that starts with its own, and returns that. NULL on failure. */
const char *rp_file_set_aside(const char *path, rp_arena *arena, rp_error *error);

/* The names in a folder in byte order, hidden ones apart; NULL ends them. A folder that is not
 * there is empty. NULL on failure. */
const char **rp_folder_list(const char *path, rp_arena *arena, rp_error *error);

#define RP_RUMPUS_ID "rumpus"

/* Says whose the user's folders are, before any is used. The first claim stands, and with none they
 * are Rumpus's own. id must last as long as the program. */
void rp_program_claim(const char *id);
bool rp_program_is_rumpus(void); /* and not a game that was made with it */

/* Each has the program's id for its name, in an XDG folder. If $RUMPUS_HOME is set both are that,
 * or games/<id> in it for a program other than Rumpus. They may not exist yet. */
const char *rp_settings_folder(rp_arena *arena);
const char *rp_user_data_folder(rp_arena *arena);

/* The folder that the program is really in, whatever link started it, and the one above that. */
const char *rp_program_folder(rp_arena *arena);
const char *rp_install_prefix(rp_arena *arena);

/* Where a game's own files are, found from the program's place and never the current folder. */
const char *rp_shipped_folder(const char *game_id, rp_arena *arena);

#endif
