/* The kinds of data file that a program knows. */
#ifndef RP_CLI_FILE_KINDS_H
#define RP_CLI_FILE_KINDS_H

#include "cli/cli.h"

/* Its games' levels, moods, species, servers' config files, and then its own. A NULL id ends them.
 */
const rp_file_kind *rp_file_kinds(const rp_program *program, rp_arena *arena);
/* NULL if none has the id that is searched for. */
const rp_file_kind *rp_file_kind_find(const rp_file_kind *kinds, rp_name_search *search);
/* By the file's keys and folder; NULL if nothing tells. root is NULL if it could not be parsed. */
const rp_file_kind *rp_file_kind_guess(const rp_file_kind *kinds, const char *path,
                                       const rp_node *root);

#endif
