/* `new`: a game of one's own, copied from the template or from one of the program's. */
#ifndef RP_CLI_NEW_H
#define RP_CLI_NEW_H

#include "base/new_folder.h"
#include "cli/cli.h"

#define RP_TEMPLATE_ID "sumo"
#define RP_TEMPLATE_TITLE "Sumo"
#define RP_TEMPLATES_FOLDER "templates" /* beside the games' shipped folders */

const rp_command *rp_new_command_build(const rp_game *const *games, rp_arena *arena);

typedef struct rp_new_names {
    const char *id;    /* "tug-of-war": also the program's name */
    const char *title; /* "Tug Of War": needs no escape in C or Markdown */
    const char *taken; /* the id that it could not have, or NULL */
} rp_new_names;

/* Names a game after its folder, or its id after `word` unless that is empty. The id is none of
 * the games', which NULL ends. */
bool rp_new_names_choose(rp_new_names *names, const char *folder_name, const char *word,
                         const rp_game *const *games, rp_arena *arena, rp_error *error);

/* What starts the template's C names, underscore included, so that none is in `source` already. */
const char *rp_new_c_prefix(const char *id, const char *source, rp_arena *arena);

/* All the files of a new game. `from` is NULL for the template. NULL on failure. */
const rp_new_file *rp_new_files_build(const rp_new_names *names, const rp_game *from,
                                      rp_arena *arena, rp_error *error);

#endif
